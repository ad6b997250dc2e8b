"""What steers a text: prices, choices, loops, amounts and conditions."""

import re

import pytest

from tests.games.frankenfur.scenario import HEAD, Position, Side, experiment, nearly_alive, volts
from tests.games.frankenfur.workbench import (
    ATTACK,
    BO_DREW,
    aide,
    cases,
    cast,
    check,
    kept,
    legs,
    played,
)


@cases(
    cast("You may draw a card.", "no", ""),
    cast("You may discard 2 cards. If you do, draw a card.",
         "Pen, Pal|Paws", "Pen Pal > Graveyard, One > hand"),
    cast("You may discard 2 cards. If you do, draw a card.", "no", ""),
    cast("You may discard 4 cards. If you do, draw a card.", "", ""),
    cast("You may discard a card and an Orange Energy to draw a card.", "", ""),
    cast("You may discard 2 Energy from one of your Body Parts to draw a card.",
         "Amp|Ohm|no", "Amp Ohm > Graveyard, One > hand"),
    cast("You may remove 3 Counters from your Torso to draw a card.", "", ""),
    cast("You may remove 2 Counters from your Torso to draw a card.",
         "Torso|no", "Torso counters -2, One > hand"),
    cast("Discard an Orange card. If you do, draw a card.", "", ""),
    cast("Discard a Green card. If you do, draw a card.", "", "Pal > Graveyard, One > hand"),
    cast("Your opponent may discard a card. If they don't, draw a card.", "no", "One > hand"),
    cast("Your opponent may discard a card. If they don't, draw a card.",
         "Ink", "Ink > Bo's Graveyard"),
    cast("Your opponent may discard 4 cards. If they don't, draw a card.", "", "One > hand"),
    cast("As an additional cost to play this card, discard 2 cards. Draw a card.",
         "Pen|Pal|Paws, Pal", "Pen Pal > Graveyard, One > hand"),
    kept("As an additional cost to play this card, discard 4 cards. Draw a card.",
         "can't play this", ""),
    kept("You may only play this card during Doomsday. Draw a card.", "can't play this", ""),
    cast("You may only play this card if you have 4 or more cards in your hand. "
         "As an additional cost to play this card, discard a card. Draw a card.",
         "Pen", "Pen > Graveyard, One > hand"),
    aide("To play this card, you must discard another Assistant from your Lab.",
         '"Put an Assistant from your Graveyard into your Lab.", play this, Ally|Ghost',
         "Ghost > Lab, Ally > Graveyard", "hand").among_three(),
    legs("Playing this card does not count as your Body Part for the turn.",
         "play Paws, play this", "", "hand"),
    legs("Playing this card does not count as your Body Part for the turn.",
         "play this, play Paws", "", "hand"),
)  # fmt: skip
def test_a_price_is_paid_whole_or_not_at_all(case):
    check(case)


@cases(
    cast("Choose one: draw a card; or discard a card.", "option 0", "One > hand"),
    cast("Choose one: draw a card; or discard an Orange card.", "", "One > hand"),
    cast("Choose two: draw a card; put a Counter on your Head; or discard a card.",
         "option 1, can't option 1, option 0", "One > hand, Head counters +1"),
    cast("Your opponent chooses: they discard a card, or you draw 2 cards.",
         "option 1", "One Two > hand"),
    cast("Name a Color. Your opponent reveals their hand and discards all cards of that Color.",
         "option 0", "Ink Fins > Bo's Graveyard"),
    cast("Name a card type. Your opponent reveals their hand and discards all cards of that "
         "type.", "option 0", "Fins > Bo's Graveyard"),
    cast("Choose a number from 1 to 3. Draw that many cards.",
         "can't option 4, option 2", "One Two > hand"),
    cast("For each Energy attached to your Torso, your opponent discards a card.",
         "Ink, Imp", "Ink Imp > Bo's Graveyard"),
    cast("Draw a card. You may discard a card to repeat this effect.",
         "Pen, Pal, no", "One Two Three > hand, Pen Pal > Graveyard"),
    cast("Each player with fewer cards in hand than you draws a card.",
         "", "Eins > Cy's hand").among_three(),
    cast("The player with the most Assistants draws a card.", "", BO_DREW).among_three(),
    cast("Do this 2 times: draw a card, then discard a card.",
         "Pen, One", "Pen One > Graveyard, Two > hand"),
    cast("Draw a card. Your turn ends.", "", f"One > hand, {BO_DREW}"),
    cast("Draw 1 card. If you have a Blue Assistant, draw 2 cards instead.", "", "One Two > hand"),
    cast("If you have an Orange Assistant, draw 2 cards. Otherwise, draw 1.", "", "One > hand"),
)  # fmt: skip
def test_choices_and_loops(case):
    check(case)


@cases(
    cast("Put 2 Counters on each of your Body Parts.", "", "Head counters +2, Torso counters +2"),
    cast("Distribute 3 Counters among your Body Parts.",
         "Head, Torso, Head", "Head counters +2, Torso counters +1"),
    cast("Remove 2 Counters from an opposing card.", "Guard|Skull", "Guard counters -1"),
    cast("Remove all Counters from an opposing Body Part.", "", "Skull counters -3"),
    cast("Move up to 2 Counters from an opposing card to your Head.",
         "Skull, Skull|no", "Skull counters -2, Head counters +2"),
    cast("Remove any number of Counters from your Lab. Draw that many cards.",
         "Torso, no", "Torso counters -1, One > hand"),
    cast("Choose a card in your Lab and double the number of Counters on it.",
         "Torso", "Torso counters +2"),
    aide("When this leaves your Lab, move all of its Counters onto your Head.",
         '"Put 2 Counters on each of your Assistants.", "Discard all of your Assistants."',
         "this Ally > Graveyard, Head counters +2"),
    cast("Discard an opposing Assistant. Draw a card for each Energy that was attached to it.",
         "Guard", "Guard Erg > Bo's Graveyard, One > hand"),
)  # fmt: skip
def test_counters(case):
    check(case)


def counters_after(text, before="", after=""):
    case = kept(text, f"{before}, mark, play this, {after}", "")
    table = played(case)
    return next(each.counters for each in table.you.lab if each.card.name == "Head")


@pytest.mark.parametrize(
    ("amount", "number"),
    [
        ("for each card in your hand", 3),
        ("for every 2 cards in your hand", 1),
        ("for each card in your hand, up to a maximum of 2", 2),
        ("for each opposing Assistant", 2),
        ("for each Energy in your Lab", 3),
        ("for each Counter on opposing cards", 4),
        ("for each Fully Energized Body Part in your Lab", 1),
        ("for each different Color among the cards in your Graveyard", 2),
        ("for each card type in your Graveyard", 3),
        ("for each opponent", 1),
        ("equal to the total VP of the cards in your hand", 6),
        ("equal to the highest HP among opposing Assistants", 6),
        ("equal to the lowest Defense Cost among opposing Assistants", 3),
        ("equal to your Torso's Energy Cost", 2),
        ("equal to your Torso's Completion Bonus plus 1", 5),
        ("equal to twice the number of your Assistants", 2),
    ],
)
def test_an_amount_is_worked_out(amount, number):
    counters = "Counters" if amount.startswith("equal") else "a Counter"
    assert counters_after(f"Put {counters} on your Head {amount}.") == number


@pytest.mark.parametrize(
    ("condition", "how"),
    [
        ("you have played a Body Part this turn", "play Paws"),
        ("you have played an Assistant this turn", "play Pal"),
        ("you have played 2 or more Experiments this turn", '"Shuffle your Deck."'),
        ("you have Energized this turn", "energize Ally Pen"),
        ("you have discarded a Body Part to draw this turn", "scrap Paws"),
        ("you have Attacked this turn", f"{ATTACK}, Guard, Watt"),
        ("you have successfully Attacked this turn", f"{ATTACK}, Brute"),
        ("you have drawn 3 or more cards this turn", '"Draw 3 cards."'),
        ("you have discarded a card this turn", '"Discard a card.", Pen'),
        ("you have fewer points than an opponent", '"Your opponent gains 9 points."'),
        ("an opposing Assistant is Sabotaged", '"Sabotage an opposing Assistant.", Guard'),
        (
            "you have more Assistants than an opponent",
            'play Pal, "Discard an opposing Assistant.", Guard',
        ),
        ("you have exactly 2 Assistants", "play Pal"),
        ("you have no Red cards in your hand", "energize Ally Pen"),
        ("you have a Green Assistant and a Blue Assistant", "play Pal"),
        ("you have a Green Assistant or an Orange Assistant", "play Pal"),
    ],
)
def test_a_condition_is_met_only_when_it_says(condition, how):
    text = f"If {condition}, put a Counter on your Head."
    assert (counters_after(text), counters_after(text, how)) == (0, 1)


@cases(
    legs("At the end of your turn, if you did not use the Cannon this turn, "
         "put a Counter on this card.",
         "end, end, cannon Guard, Pen, Paws, Watt",
         "this counters +1, Uno Dos > Bo's hand, One > hand, Pen Paws > Graveyard, "
         "Watt > Bo's Graveyard"),
    cast("Discard an opposing Assistant with 4 or less HP.", "", "Guard Erg > Bo's Graveyard"),
    cast("Sabotage the opposing Assistant with the highest HP.", "", "Brute sabotaged +1"),
    cast("Sabotage an opposing Assistant with no Energy attached.", "", "Brute sabotaged +1"),
    cast("Sabotage each Assistant with a different name than this card.",
         "", "Guard sabotaged +1, Brute sabotaged +1, Ally sabotaged +1"),
    cast("If it is your first turn, draw a card.", "", ""),
    cast("Sabotage each non-Red Assistant.", "", "Brute sabotaged +1, Ally sabotaged +1"),
    cast("Discard a card. Sabotage an opposing Assistant of the same Color.",
         "Pal", "Pal > Graveyard, Brute sabotaged +1"),
    aide("Upgrade: This has +1 HP.",
         '"Put a Counter on each Assistant with an Upgrade."', "this counters +1"),
)  # fmt: skip
def test_cards_are_told_apart(case):
    check(case)


@pytest.mark.parametrize(
    ("condition", "counters"),
    [("Doomsday has begun", (0, 1)), ("you initiated Doomsday", (0, 1))],
)
def test_text_asks_about_doomsday(condition, counters):
    card = experiment(f"If {condition}, put a Counter on your Head.")
    for alive, expected in enumerate(counters):
        monster = nearly_alive()
        table = Position(Side([card, volts(0)], monster), Side())
        table.energize(monster[3 if alive else 0].card, volts(0))
        table.cast(card)
        assert table.at(HEAD).counters == expected


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("Roll a die and draw that many cards.", {roll: roll for roll in range(1, 7)}),
        (
            "Roll a die. On a 1-2, draw a card. On a 6, draw 3 cards.",
            {1: 1, 2: 1, 3: 0, 4: 0, 5: 0, 6: 3},
        ),
        ("Flip a coin. If heads, draw 2 cards. If tails, draw a card.", {0: 1, 1: 2}),
        ("Flip 2 coins. Draw a card for each heads.", {0: 0, 1: 1, 2: 2}),
    ],
)
def test_dice_and_coins_decide(text, drawn):
    card, found = experiment(text), set()
    for seed in range(4 * len(drawn)):
        table = Position(Side([card]), seed=seed)
        table.cast(card)
        (line,) = (entry.text for entry in table.logged("die"))
        result = line.count("heads") if "flip" in line else int(re.search(r"\b\d\b", line)[0])
        found.add((result, table.you.hand_size))
    assert found == set(drawn.items())
