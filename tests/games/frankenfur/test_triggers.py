"""When an ability acts, and what "it" and "that player" then mean."""

import pytest

from tests.games.frankenfur.scenario import Position, Side, experiment, nearly_alive, part, volts
from tests.games.frankenfur.workbench import (
    ATTACK,
    BO_DREW,
    ROUND,
    SABOTAGE,
    aide,
    cases,
    cast,
    check,
    kept,
    legs,
)

MARK = "put a Counter on your Head."
ONCE, TWICE = "Head counters +1", "Head counters +2"


@cases(
    aide(f"During your Standby, {MARK}", "end, end", f"{ROUND}, {ONCE}"),
    aide(f"During each player's Standby, {MARK}", "end, end", f"{ROUND}, {TWICE}"),
    aide(f"At the end of your turn, {MARK}", "end, end", f"{ROUND}, {ONCE}"),
    aide("At the end of each opponent's turn, that player draws a card.",
         "end, mark, end", "Dos > Bo's hand, One > hand"),
    cast(f"At the end of this turn, {MARK}", "end, end, end, mark, end", "Two > hand"),
    cast(f"At the end of this turn, {MARK}", "end", f"{BO_DREW}, {ONCE}"),
    aide("During each player's Standby, the player whose turn it is draws a card.",
         "end", "Uno Dos > Bo's hand"),
    cast(f"During your next Standby, {MARK}", "end, end", f"{ROUND}, {ONCE}"),
    aide(f"When played, Sabotage this Assistant. At the end of this turn, {MARK}",
         "play this, end", f"this sabotaged +1, {BO_DREW}, {ONCE}", "hand"),
)  # fmt: skip
def test_moments_of_a_turn(case):
    check(case)


@cases(
    aide(f"When played, {MARK}", "play this, play Paws", ONCE, "hand"),
    aide(f"Whenever you play a card, {MARK}", "play this, play Paws, play Pen", TWICE, "hand"),
    aide("Whenever you play a Body Part, put a Counter on it.",
         "play Pal, play Paws", "Paws counters +1"),
    aide("Whenever an opponent plays an Experiment, they discard a card.",
         "play Pen, end, play Ink, Imp", f"{BO_DREW}, Imp > Bo's Graveyard"),
    aide("Whenever an opponent plays a card, that player draws a card.",
         "end, end, mark, play Cog", "Cy blanks +1").among_three(),
    aide(f"When this enters your Lab, {MARK}",
         '"Put an Assistant from your hand into your Lab.", this', f"this > Lab, {ONCE}", "hand"),
    aide("This Assistant enters your Lab with 2 Counters.",
         "play this", "this counters +2", "hand"),
    legs("Opposing Assistants enter the Battlefield Sabotaged.",
         'play Pal, end, "Discard one of your Assistants.", Brute, mark, play Imp',
         "Imp sabotaged +1"),
    aide(f"When this leaves your Lab, {MARK}",
         '"Return one of your Assistants to your hand.", this', f"this > hand, {ONCE}"),
    aide(f"When this is returned to your hand, {MARK}",
         '"Return one of your Assistants to your hand.", this', f"this > hand, {ONCE}"),
    aide(f"When this is returned to your hand, {MARK}",
         'energize Ally this, "Return an Energy in your Lab to your hand.", this', "this > hand",
         "hand"),
    aide(f"When this is discarded from your Lab, {MARK}",
         '"Discard a card.", this', "this > Graveyard", "hand"),
    legs(f"When this is discarded from your hand, {MARK}",
         "scrap this", f"One Two Three > hand, {ONCE}", "hand"),
    aide("When this is discarded, return it to your hand.",
         '"Discard one of your Assistants.", this', "this > hand"),
    aide(f"Whenever an opponent discards a card, {MARK}",
         '"Your opponent discards a card.", Ink, "Discard a card.", Pen',
         f"Ink > Bo's Graveyard, Pen > Graveyard, {ONCE}"),
    aide("Whenever one of your Assistants is discarded, return this card to your hand.",
         '"Discard one of your Assistants.", this', "this > hand"),
    aide(f"Whenever you discard a Body Part to draw, {MARK}",
         'scrap Paws, "Discard a card.", Three', f"One Two > hand, Three > Graveyard, {ONCE}"),
    legs(f"When this is discarded to draw 3 cards, {MARK}",
         "scrap this", f"One Two Three > hand, {ONCE}", "hand"),
    legs(f"When this is discarded to draw 3 cards, {MARK}",
         '"Discard a card.", this', "this > Graveyard", "hand"),
    aide(f"Whenever you draw a card, {MARK}", '"Each player draws a card."', f"{ROUND}, {ONCE}"),
    aide(f"Whenever an opponent draws cards outside of their Draw Phase, {MARK}",
         'end, "Draw a card."', f"Uno Dos > Bo's hand, {ONCE}"),
    aide(f"Whenever you search your Deck, {MARK}",
         '"Search your Deck for a Blue card.", Three', f"Three > hand, shuffles +1, {ONCE}"),
    aide(f"Whenever you roll a die or flip a coin, {MARK}",
         '"Roll a die. On a 1-6, draw a card."', f"One > hand, {ONCE}"),
)  # fmt: skip
def test_cards_that_come_and_go(case):
    check(case)


@cases(
    legs(f"Whenever this is Energized, {MARK}", "energize this Pen", ONCE),
    legs(f"Whenever this is Energized, {MARK}", "energize Ally Pen", ""),
    legs("Whenever you Energize an Assistant, put a Counter on it.",
         "energize Ally Pen", "Ally counters +1"),
    legs(f"Whenever you Energize with a Green card, {MARK}", "energize Ally Pal", ONCE),
    legs(f"Whenever you Energize with a Green card, {MARK}", "energize Ally Pen", ""),
    legs(f"Whenever this is Energized, {MARK}",
         '"Move an Energy in your Lab to a different card.", Amp, this', "Amp > this"),
    legs("When this card is used as Energy, put a Counter on the card it is attached to.",
         "energize Ally this", "Ally counters +1", "hand"),
    legs("Whenever one of your Body Parts becomes Fully Energized, put a Counter on it.",
         "energize Head Pen", ONCE),
    legs(f"When this becomes Fully Energized, {MARK}", "energize this Pen", ""),
    legs(f"Whenever an opponent Fully Energizes a Body Part, {MARK}",
         "end, energize Skull Ink", f"{BO_DREW}, {ONCE}"),
    legs("Whenever you put Counters on an Assistant, draw that many cards.",
         '"Put 2 Counters on one of your Assistants."', "Ally counters +2, One Two > hand"),
    aide(f"When this is Sabotaged, {MARK}",
         '"Sabotage one of your Assistants.", this', f"this sabotaged +1, {ONCE}"),
    aide(f"When this is Unsabotaged, {MARK}",
         f"end, {SABOTAGE}, this, end, mark, end, yes",
         f"this sabotaged -1, Dos > Bo's hand, {ONCE}"),
    legs("Whenever you Sabotage an opposing Assistant, its owner draws a card.",
         f"{SABOTAGE}, Guard", f"Guard sabotaged +1, {BO_DREW}"),
)  # fmt: skip
def test_energy_counters_and_sabotage(case):
    check(case)


HIT, BLOCKED = "Brute > Bo's Graveyard", "Watt > Bo's Graveyard"


@cases(
    legs(f"Whenever you Attack, {MARK}", f"{ATTACK}, Brute", f"{HIT}, {ONCE}"),
    legs(f"Whenever you use the Cannon, {MARK}", f"{ATTACK}, Brute", HIT),
    legs(f"Whenever you use the Cannon, {MARK}",
         "cannon Guard, Pen, Paws, Watt", f"Pen Paws > Graveyard, {BLOCKED}, {BO_DREW}, {ONCE}"),
    legs("Whenever you use the Cannon, return one of the cards you spent to your hand.",
         "cannon Guard, Pen, Paws, Watt, Paws|Pen", f"Pen > Graveyard, {BLOCKED}, {BO_DREW}"),
    legs(f"Whenever you successfully Attack an Assistant, {MARK}",
         f"{ATTACK}, Guard, Watt, {ATTACK}, Brute", f"{BLOCKED}, {HIT}, {ONCE}"),
    legs(f"Whenever one of your Attacks is blocked, {MARK}",
         f"{ATTACK}, Guard, Watt, {ATTACK}, Brute", f"{BLOCKED}, {HIT}, {ONCE}"),
    legs("Whenever one of your Assistants is Attacked, the attacking player draws a card.",
         f"end, {ATTACK}, no", "Uno Dos > Bo's hand, Ally > Graveyard"),
    legs("Whenever you defend an Assistant, draw a card for each Energy you sacrificed.",
         f"end, {ATTACK}, Volt, Amp", f"{BO_DREW}, Volt Amp > Graveyard, One Two > hand"),
    legs("When you sacrifice Energy to defend an Assistant, "
         "return one of the sacrificed cards to your hand.",
         f"end, {ATTACK}, Volt, Amp, Amp|Volt", f"{BO_DREW}, Volt > Graveyard, Amp > hand"),
    aide(f"When this Assistant is discarded by an Attack, {MARK}",
         f"end, {ATTACK}, this, no", f"{BO_DREW}, this > Graveyard, {ONCE}"),
    aide(f"When this Assistant is discarded by an Attack, {MARK}",
         '"Discard one of your Assistants.", this', "this > Graveyard"),
    aide(f"When this Assistant is discarded by a card effect, {MARK}",
         f"end, {ATTACK}, this, no", f"{BO_DREW}, this > Graveyard"),
    aide(f"When this is discarded by the Cannon, {MARK}",
         "end, cannon this, Ink, no", f"{ROUND}, Ink > Bo's Graveyard, this > Graveyard, {ONCE}"),
    aide(f"When this is discarded by the Cannon, {MARK}",
         f"end, {ATTACK}, this, no", f"{BO_DREW}, this > Graveyard"),
    aide(f"When this card is sacrificed to defend, {MARK}",
         f"energize Ally this, end, {ATTACK}, this, Amp",
         f"{BO_DREW}, this Amp > Graveyard, {ONCE}", "hand"),
    cast("Attack each opposing Assistant.", "no", f"Guard Erg > Bo's Graveyard, {HIT}"),
    cast("Attack an opposing Assistant. This Attack cannot be defended.",
         "Guard", "Guard Erg > Bo's Graveyard"),
    cast("Attack an opposing Assistant. If the Attack is successful, draw a card.",
         "Brute", f"{HIT}, One > hand"),
    cast("Attack an opposing Assistant. If the Attack is successful, draw a card.",
         "Guard, Watt", BLOCKED),
    cast("Attack an opposing Assistant. If it is defended, draw a card.",
         "Guard, Watt", f"{BLOCKED}, One > hand"),
)  # fmt: skip
def test_attacks(case):
    check(case)


NEGATE = "Play this card when an opponent plays an Experiment. Negate that Experiment."
BLOCK = "Play this card when one of your Assistants is Attacked. Block the Attack."


@cases(
    kept(NEGATE, "can't play this, end, \"Draw a card.\", yes", f"{BO_DREW}, this > Graveyard"),
    kept(NEGATE, 'end, "Draw a card.", no', "Uno Dos > Bo's hand"),
    kept(BLOCK, f"end, {ATTACK}, yes", f"{BO_DREW}, this > Graveyard"),
    kept(BLOCK, "end, cannon Ally, Ink, yes", f"{ROUND}, Ink > Bo's Graveyard, this > Graveyard"),
    legs("When an opponent plays an Assistant, you may discard a card to negate it.",
         "end, play Imp, Pen", f"{BO_DREW}, Imp > Bo's Graveyard, Pen > Graveyard"),
    aide("If another one of your Assistants is Attacked, "
         "you may make this Assistant the target instead.",
         f"end, {ATTACK}, Ally, yes, no", f"{BO_DREW}, this > Graveyard"),
    aide("If this Assistant would be discarded, return it to your hand instead.",
         f"end, {ATTACK}, this, no", f"{BO_DREW}, this > hand"),
    legs("If one of your Assistants would be discarded, "
         "you may discard a card from your hand instead.",
         '"Discard one of your Assistants.", Pen', "Pen > Graveyard"),
    legs("If one of your Assistants would be discarded, "
         "you may discard a card from your hand instead.",
         '"Discard one of your Assistants.", no', "Ally > Graveyard"),
    legs("If one of your Assistants would be Sabotaged, put a Counter on it instead.",
         f"end, {SABOTAGE}", f"{BO_DREW}, Ally counters +1"),
    legs("Instead of drawing at the start of your turn, "
         "you may return a card from your Graveyard to your hand.",
         "end, end, Ash", f"{BO_DREW}, Ash > hand"),
    legs("Instead of drawing at the start of your turn, "
         "you may return a card from your Graveyard to your hand.", "end, end, no", ROUND),
    legs("When you discard a Body Part to draw 3 cards, "
         "you may search your Deck for a Blue card instead.",
         "scrap Paws, yes, Three", "Three > hand, shuffles +1"),
    aide("During your Standby, if this card is in your Graveyard, "
         "you may return it to your hand.", "end, end, yes", f"{ROUND}, this > hand", "graveyard"),
    aide("During your Standby, if this card is in your Graveyard, "
         "you may return it to your hand.", "end, end", ROUND),
)  # fmt: skip
def test_answers_and_replacements(case):
    check(case)


@cases(
    legs(f"Once per turn, when you play a card, {MARK}", "play Pen, play Pal", ONCE),
    legs(f"Once per turn, when you play a card, you may {MARK}",
         "play Pen, no, play Pal, Head, play Paws", ONCE),
    legs(f"The first time you play a card each turn, you may {MARK}", "play Pen, no, play Pal", ""),
    legs(f"The first time you play a card each turn, {MARK}",
         "play Pen, end, end, play Pal", f"{ROUND}, {TWICE}"),
    legs(f"Once per turn, {MARK}", "use, can't use, end, end, use", f"{ROUND}, {TWICE}"),
    legs(f"Twice per turn, {MARK}", "use, use, can't use", TWICE),
    legs(f"Once per game, {MARK}", "use, end, end, can't use", f"{ROUND}, {ONCE}"),
    aide(f"Upgrade: Once per turn, {MARK}", "can't use, energize this Pen, use", ONCE),
    aide(f"Once per turn, {MARK}",
         "\"Sabotage one of your Assistants.\", this, can't use", "this sabotaged +1"),
    legs(f"You may discard a card to {MARK}",
         "use, Pen, use, Pal, use, can't use", "Pen Pal Paws > Graveyard, Head counters +3"),
    aide(f"You may discard this card from your hand to {MARK}",
         "use, can't use", f"this > Graveyard, {ONCE}", "hand"),
)  # fmt: skip
def test_limits_and_abilities_used_at_will(case):
    check(case)


@pytest.mark.parametrize(
    ("text", "counters"),
    [
        ("When Doomsday begins, put a Counter on this card.", (1, 1)),
        ("When you initiate Doomsday, put a Counter on this card.", (1, 0)),
        ("When an opponent initiates Doomsday, put a Counter on this card.", (0, 1)),
        ("When your Frankenfur comes alive, put a Counter on this card.", (1, 0)),
        ("At the end of the game, put a Counter on this card.", (1, 1)),
    ],
)
def test_the_end_of_the_game(text, counters):
    head, monster = part("Head", text), nearly_alive()
    monster[0].card = head
    table = Position(Side([volts(0)], monster), Side(lab=[head]))
    table.energize(monster[3].card, volts(0))
    table.end(7)
    assert table.over
    assert (table.you.score.counters, table.foe.score.counters) == counters


@pytest.mark.parametrize(("change", "turns"), [("1 more round", 9), ("1 less round", 5)])
def test_text_changes_how_long_doomsday_lasts(change, turns):
    clock, monster = experiment(f"Doomsday lasts {change}."), nearly_alive()
    table = Position(Side([volts(0), clock], monster), Side())
    table.energize(monster[3].card, volts(0))
    table.cast(clock)
    table.end(turns - 1)
    assert not table.over
    table.end()
    assert table.over
