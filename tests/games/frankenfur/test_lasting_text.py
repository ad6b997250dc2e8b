"""Text that holds: changed numbers, protection and changed rules, and for how long."""

import pytest

from tests.games.frankenfur.scenario import (
    ALLY,
    BRUTE,
    GUARD,
    HEAD,
    Position,
    Side,
    assistant,
    experiment,
    held,
    part,
    volts,
)
from tests.games.frankenfur.workbench import (
    ATTACK,
    BO_DREW,
    ROUND,
    SABOTAGE,
    aide,
    cases,
    cast,
    check,
    legs,
    played,
)

DISCARD = '"Discard an opposing Assistant."'


def enters(text, moves, changes):
    """A Body Part, which is played first."""
    return legs(text, f"play this, {moves}", changes, "hand")


@cases(
    enters("Your Assistants have +2 HP.", "play Pal", "Ally hp +2, Pal hp +2"),
    enters("Opposing Assistants have -5 HP.", "", "Guard hp -4, Brute hp -5"),
    enters("Your Assistants' Defense Cost is 1.", "", "Ally defense -2"),
    enters("Opposing Assistants' Defense Costs are reduced by 3, to a minimum of 1.",
           "", "Guard defense -2, Brute defense -3"),
    enters("Your other Body Parts cost 5 less Energy.", "", "Head cost -1, Torso cost -1"),
    enters("This card's Completion Bonus is doubled. Your Legs have +1 Completion Bonus.",
           "", "this bonus +6"),
    enters("Your Assistants are worth +1 VP.", "", "Ally vp +1"),
    enters("Your Body Parts have +1 Completion Bonus for each Energy attached to them.",
           "energize Head Pen", "Head bonus +2, Torso bonus +2"),
    enters("Your Assistants have +1 HP for each card in your hand.", "play Pen", "Ally hp +2"),
    enters("During your turn, your Assistants have +1 HP.", "mark, end", f"{BO_DREW}, Ally hp -1"),
    enters("Your Assistants are Green. Your Green Assistants have +1 HP.", "", "Ally hp +1"),
    enters("While your Head is Fully Energized, your Assistants have +1 HP.",
           "mark, energize Head Pen", "Ally hp +1"),
    enters("At the end of the game, gain 1 point for each card in your Graveyard.",
           "play Pen", "Ann points +4"),
    cast("Gain 3 points. Your opponent loses 1 point.", "", "Ann points +3, Bo points -1"),
)  # fmt: skip
def test_numbers_change(case):
    check(case)


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("Your Red Energy is worth +1 VP.", 3),
        ("Energy attached to this card is worth double its VP.", 4),
        ("Each Energy attached to this card counts as 2 Energy.", 6),
        ("Each Counter on this card counts as 1 Energy toward its Energy Cost.", 6),
    ],
)
def test_text_changes_what_energy_counts_for(text, score):
    head = part("Head", text)
    table = Position(Side([volts(2)], [held(head, counters=1)]))
    table.energize(head, volts(2))
    assert table.you.score.total - 1 == score


@pytest.mark.parametrize(
    ("how_long", "turns"),
    [
        ("", "+++++"),
        (" this turn", "+----"),
        (" until your next turn", "++---"),
        (" until the end of your next turn", "+++--"),
        (" until the end of its owner's next turn", "++---"),
        (" during its owner's next turn", "-+---"),
    ],
)
def test_an_effect_lasts_as_long_as_it_says(how_long, turns):
    curse = experiment(f"An opposing Assistant gets -1 HP{how_long}.")
    table = Position(Side([curse]), Side(lab=[GUARD]))
    table.cast(curse)
    found = ""
    for _ in turns:
        found += "+" if table.at(GUARD).numbers["hp"] == 3 else "-"
        table.end()
    assert found == turns


@cases(
    cast("Your Assistants get +1 HP this turn.", "play Pal", "Ally hp +1, Pal hp +1"),
    cast("Your Assistants get +1 HP.", "play Pal", "Ally hp +1"),
    cast("One of your Assistants gets +1 HP until your next turn.",
         '"Return one of your Assistants to your hand.", play Ally', ""),
    enters("When played, choose an opposing Assistant. "
           "It has -1 HP as long as this card is in your Lab.",
           'Guard, mark, "Return your Legs to your hand."', "this > hand, Guard hp +1"),
    legs("Whenever you Attack an Assistant, its Defense Cost is increased by 2 for that Attack.",
         f"{ATTACK}, Guard", "Guard Erg > Bo's Graveyard"),
    legs("Whenever you Attack an Assistant, its Defense Cost is increased by 1 for that Attack.",
         f"{ATTACK}, Guard, Watt", "Watt Erg > Bo's Graveyard"),
    cast("Each opponent cannot Energize during their next turn.",
         "end, can't energize Skull Ink, end, can't energize Clerk Cog, end, "
         "energize Ally Pen, end, mark, energize Guard Ink", "").among_three(),
    cast("Until your next turn, whenever an opponent plays a card, draw a card.",
         "end, play Ink, play Fins, end, end, play Uno", "One Two Three > hand, Dos > Bo's hand"),
    cast("The next time you play an Assistant this turn, put a Counter on it.",
         "play Pal", "Pal counters +1"),
)  # fmt: skip
def test_a_lasting_effect_covers_what_it_should(case):
    check(case)


@cases(
    legs("Your Assistants cannot be Attacked.", f"end, {ATTACK}, can't cannon Ally", BO_DREW),
    legs("Your Assistants can't be targeted by the Cannon.",
         f"end, can't cannon Ally, {ATTACK}, no", f"{BO_DREW}, Ally > Graveyard"),
    legs("Your Assistants cannot be Sabotaged.", f"end, {SABOTAGE}", BO_DREW),
    legs("Opposing Assistants cannot be Unsabotaged.",
         f"{SABOTAGE}, Guard, end, end", f"{ROUND}, Guard sabotaged +1"),
    legs("Your Assistants cannot be discarded by your opponents' card effects.",
         f'end, {DISCARD}, end, "Discard one of your Assistants."', f"{ROUND}, Ally > Graveyard"),
    legs("Your Assistants cannot be discarded by card effects.",
         f"end, {ATTACK}, no", f"{BO_DREW}, Ally > Graveyard"),
    legs("Your Assistants cannot be returned to your hand.",
         '"Return one of your Assistants to your hand."', ""),
    legs("Your Assistants cannot be stolen.",
         'end, "Gain control of an opposing Assistant."', BO_DREW),
    legs("Your Assistants cannot be targeted by Experiments.",
         f'end, {DISCARD}, "Sabotage all opposing Assistants."', f"{BO_DREW}, Ally sabotaged +1"),
    legs("Your Assistants cannot be targeted by opposing Experiments.",
         f'"Put a Counter on one of your Assistants.", end, {DISCARD}',
         f"{BO_DREW}, Ally counters +1"),
    legs("This card cannot be Energized.",
         "can't energize this Pen, \"Energize your Legs with the top card of your Deck.\"", ""),
    legs("This card cannot be Energized from your hand.",
         "can't energize this Pen, \"Energize your Legs with the top card of your Deck.\"",
         "One > this"),
    legs("This card can only be Energized with Green cards.",
         "can't energize this Pen, energize this Pal", ""),
    enters("This card cannot be Energized on the turn it is played.",
           "can't energize this Pen, end, end, energize this Pen", ROUND),
    legs("Opposing Assistants cannot be defended.",
         f"{ATTACK}, Guard", "Guard Erg > Bo's Graveyard"),
    legs("Energy in your Lab cannot be discarded by opponents.",
         'end, "Discard an opposing Energy."', BO_DREW),
    legs("Energy attached to your Torso cannot be sacrificed to defend.",
         f"end, {ATTACK}", f"{BO_DREW}, Ally > Graveyard"),
    legs("Counters in your Lab cannot be removed by opponents.",
         'end, "Remove all Counters from an opposing card."', BO_DREW),
    legs("Opposing cards cannot gain Counters.",
         '"Put a Counter on each Assistant."', "Ally counters +1"),
)  # fmt: skip
def test_a_protected_card_is_passed_over(case):
    check(case)


def test_a_card_that_has_lost_its_text_does_nothing_even_as_it_is_played():
    gag = part("Head", "Opposing Assistants lose their effects.")
    loud = assistant("Loud", "When played, draw a card. Your Assistants have +1 HP.")
    table = Position(Side([loud]), Side(lab=[gag]))
    table.cast(loud)
    assert (table.you.hand, table.at(loud).numbers["hp"]) == ((), 4)


@cases(
    legs("You may play an additional Body Part each turn.",
         '"Return your Head to your hand.", play Head, play Paws', "Volt > Graveyard"),
    legs("You may play an additional Assistant each turn.",
         '"Draw 2 cards.", play Pal, play Two', "One > hand"),
    cast("You may play another Experiment this turn.", "play Pen, end, end, play One", BO_DREW),
    legs("You may Energize 1 additional time each turn.",
         "energize Ally Pen, energize Ally Pal, can't energize Ally Paws", ""),
    cast("You may discard another Body Part to draw 3 this turn.",
         "scrap Paws, scrap Three", "One Two Four > hand, Ann blanks +2"),
    legs("Draw 1 additional card during your Draw Phase.", "end, end", f"{ROUND}, Two > hand"),
    legs("Opponents draw 1 less card when they discard a Body Part to draw.",
         "end, scrap Fins", "Uno Dos Tres > Bo's hand"),
    legs("Your Cannon Attacks require 1 less Voltage Point.",
         "cannon Guard, Paws, Watt", f"Paws > Graveyard, Watt > Bo's Graveyard, {BO_DREW}"),
    legs("Blue cards are worth +1 VP when spent on the Cannon.",
         "cannon Guard, Paws, Watt", f"Paws > Graveyard, Watt > Bo's Graveyard, {BO_DREW}"),
    legs("Your opponents must discard 2 cards in order to use the Cannon.",
         "end, cannon Ally, Imp|Fins|Uno, Uno|Fins, Ink, Ohm",
         "Imp Uno Ink > Bo's Graveyard, Ohm > Graveyard, One > hand"),
    legs("Your Cannon Attacks cannot be defended.",
         "cannon Guard, Pen, Paws", f"Pen Paws > Graveyard, Guard Erg > Bo's Graveyard, {BO_DREW}"),
    legs("Your Attacks cannot be defended.", f"{ATTACK}, Guard", "Guard Erg > Bo's Graveyard"),
    legs("Energy attached to this card counts as double its Voltage Points when used to defend.",
         f"energize this Pal, end, {ATTACK}, Pal", f"{BO_DREW}, Pal > Graveyard"),
    legs("You may remove Counters from your cards to defend, at 2 Voltage Points per Counter.",
         f"end, {ATTACK}, Torso, Volt", f"{BO_DREW}, Volt > Graveyard, Torso counters -1"),
    aide("You may have 1 more Assistant in your Lab.", "play Pal", "").among_three(),
    legs("You may play Experiments from your Graveyard.",
         "can't play Ghost, play Ash, can't play Ash", "One > hand"),
    legs("You may play Assistants from your Graveyard.", "can't play Bones, play Ghost", ""),
    legs("You may play Body Parts from your Graveyard.", "can't scrap Bones, play Bones", ""),
    legs("You may Energize with cards from your Graveyard.",
         "can't play Ash, energize Head Ash", ""),
    legs("You may play or Energize with the top card of your Deck as though it were in your "
         "hand.", "can't play Two, play One, play Two", ""),
)  # fmt: skip
def test_text_allows_more(case):
    check(case)


@cases(
    legs("Your opponents cannot play Body Parts.", "play Paws, end, can't play Fins", BO_DREW),
    legs("Your opponents cannot play Assistants.",
         "end, can't play Imp, \"Play an Assistant from your hand.\"", BO_DREW),
    legs("Your opponents cannot play Experiments.", "end, can't play Ink", BO_DREW),
    legs("Your opponents cannot Energize.",
         "end, can't energize Skull Ink, \"Energize your Head with the top card of your Deck.\"",
         BO_DREW),
    legs("Your opponents cannot discard Body Parts to draw.", "end, can't scrap Fins", BO_DREW),
    legs("Your opponents cannot use the Cannon.", "end, can't cannon Ally", BO_DREW),
    legs("Your opponents cannot Attack.", f"end, can't cannon Ally, {ATTACK}", BO_DREW),
    legs("Your opponents cannot defend.", f"{ATTACK}, Guard", "Guard Erg > Bo's Graveyard"),
    legs("Your opponents cannot search their Decks.",
         'end, "Search your Deck for a card."', BO_DREW),
    legs("Your opponents cannot draw cards outside of their Draw Phase.",
         'end, "Draw a card."', BO_DREW),
    legs("Your opponents cannot search their Decks.",
         'end, "Search your Deck or Graveyard for a card.", Dust|no', "Uno Dust > Bo's hand"),
    legs("Your opponents cannot Sabotage.", f"end, {SABOTAGE}", BO_DREW),
    legs("Your opponents cannot Unsabotage.",
         f"{SABOTAGE}, Guard, end, end", f"{ROUND}, Guard sabotaged +1"),
    legs("Your opponents cannot take cards from their Graveyards.",
         'end, "Return a card from your Graveyard to your hand.", '
         '"Play an Experiment from your Graveyard."', BO_DREW),
)  # fmt: skip
def test_text_forbids(case):
    check(case)


@pytest.mark.parametrize(
    "text",
    [
        "You may use the Cannon twice each turn.",
        "Once per turn, when you successfully Attack, you may use the Cannon again this turn.",
    ],
)
def test_a_second_shot_is_all_that_can_follow_the_cannon(text):
    table = Position(Side([volts(4)] * 3, [part("Head", text)]), Side(lab=[ALLY, GUARD, BRUTE]))
    table.cannon(ALLY)
    table.refuses("Cannon", table.cast, volts(4))
    table.cannon(GUARD)
    assert (table.to_move, [each.card for each in table.foe.lab]) == (1, [BRUTE])


def test_a_toll_is_never_paid_with_what_the_shot_needs():
    toll = part("Head", "Your opponents must discard 2 cards in order to use the Cannon.")
    table = Position(Side([volts(1), volts(2), volts(4), volts(1)]), Side(lab=[toll, GUARD]))
    table.cannon(GUARD)
    assert set(table.choices) == {volts(1), volts(2)}


def test_text_keeps_an_experiment_from_being_negated():
    sure, draw = part("Head", "Your Experiments cannot be negated."), experiment("Draw a card.")
    spoiler = assistant("Spoiler", "Whenever an opponent plays an Experiment, negate it.")
    for lab, drawn in ((HEAD, 0), (sure, 1)):
        table = Position(Side([draw], [lab]), Side(lab=[spoiler]))
        table.cast(draw)
        assert table.you.hand_size == drawn


def test_text_keeps_a_player_in_until_a_draw_without_it():
    archivist = assistant("Archivist", "You do not lose the game when your Deck is empty.")
    draw, bounce = experiment("Draw 3 cards."), experiment("Discard an opposing Assistant.")
    table = Position(Side([draw], [archivist], blanks=2), Side([bounce]))
    table.cast(draw)
    table.end(3)
    table.cast(bounce)
    assert not table.over
    table.end()
    assert table.outcome.winners == (1,)


def test_text_opens_a_hand_to_all():
    table = played(legs("Your opponents play with their hands revealed.", "", ""))
    assert set(table.board(0).seats[1].known_hand) == set(table.foe.hand)
    assert table.board(1).seats[0].known_hand == ()
