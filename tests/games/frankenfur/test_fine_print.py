"""Small words that change what a text does: "twice", "any 2", "Sabotaged", "from anywhere"."""

import pytest

from deckbuilder.games.frankenfur.effects import Act
from deckbuilder.games.frankenfur.rules.actions import actions_left
from tests.games.frankenfur.scenario import Position, Side, assistant, part
from tests.games.frankenfur.test_plays_as import assert_reads_back, plays_as
from tests.games.frankenfur.workbench import Case, aide, cases, cast, check, played

TWICE = "You may use the Cannon twice each turn."
RAISE = "Put an Assistant from your Graveyard into your Lab"
RANDOM = "Reveal the top 4 cards of your Deck. Put them on top of your Deck in a random order."
AUDIT = "The player with the most Energy in their Lab draws a card."
PASS = "Each player passes one Assistant to the player on their left."
COPY = "After an opponent's Experiment resolves, draw a card."


@pytest.mark.parametrize(
    ("other", "shots"), [(TWICE, 2), ("You may use the Cannon 1 additional time each turn.", 3)]
)
def test_twice_is_a_total(other, shots):
    table = Position(Side(lab=[part("Head", TWICE), part("Arms", other)]), Side())
    assert actions_left(table.state.seats[0], Act.CANNON) == shots


@pytest.mark.parametrize("ending", [" Sabotaged.", ". It enters Sabotaged."])
@pytest.mark.parametrize("moment", ["enters your Lab", "is Sabotaged"])
def test_a_card_that_arrives_sabotaged_is_silent(ending, moment):
    card = assistant("Zed", f"When this card {moment}, draw a card.")
    check(Case(card, "graveyard", f'"{RAISE}{ending}", this', "this > Lab, this sabotaged +1"))


@cases(
    cast(
        "Search your Deck for any 2 cards.",
        "can't no, One, can't no, Two",
        "One > hand, Two > hand, shuffles +1",
    ),
    aide(
        "Whenever a Green card is put into your Graveyard from anywhere, draw a card.",
        '"Discard an Energy from your Lab.", Amp',
        "Amp > Graveyard, One > hand",
    ),
    cast(
        f"{PASS} Players with no Assistants draw a card.",
        "Guard",
        "Ally > Bo's Lab, Guard > Lab, Erg > Bo's Graveyard, Guard counters -1",
    ),
)
def test_outcomes(case):
    check(case)


def test_those_who_had_none_to_pass_draw_first():
    said = plays_as(f"{PASS} Players with no Assistants draw a card.", "Experiment")
    assert said.index("draws") < said.index("left")
    said = plays_as(f"{PASS} Then each player with no Assistants draws a card.", "Experiment")
    assert said.index("draws") > said.index("left")


def test_a_random_order_is_shuffled_and_unknown():
    before, after = played(aide(TWICE, "", "")), played(cast(RANDOM, "", ""))
    assert after.state.shown_count == 0
    tops = [
        [table.cards[card].name for card in deck.cards[deck.count - 4 : deck.count]]
        for table in (before, after)
        for deck in [table.state.seats[0].deck]
    ]
    assert tops[0] != tops[1]
    assert sorted(tops[0]) == sorted(tops[1])


@cases(
    aide(
        "After an opponent's Experiment resolves, that player discards their hand.",
        'end, "Draw a card."',
        "Uno Dos Ink Imp Fins > Bo's Graveyard",
    ),
    aide(
        COPY,
        'end, "Discard the top card of your Deck."',
        "Uno > Bo's hand, Dos > Bo's Graveyard, One > hand",
    ),
    aide(
        f"{COPY}\nWhenever an opponent plays an Experiment, negate it.",
        'end, "Draw a card."',
        "Uno > Bo's hand",
    ),
)
def test_text_waits_until_an_experiment_has_resolved(case):
    check(case)


@pytest.mark.parametrize(
    ("card_type", "text", "said"),
    [
        ("Head", TWICE, "twice each turn"),
        ("Head", "You may play 3 Assistants each turn.", "3 Assistants each turn"),
        ("Head", "You may discard a Body Part to draw 3 twice each turn.", "twice each turn"),
        ("Experiment", "You may Energize 3 times this turn.", "3 times this turn"),
        ("Experiment", "You may play 2 Assistants this turn.", "2 Assistants in all this turn"),
        ("Head", "When a Head is put into a Graveyard from anywhere, draw a card.", "anywhere"),
        ("Experiment", RANDOM, "in a random order"),
        ("Experiment", "Remove a card in your Graveyard from the game.", "from the game"),
        ("Experiment", "Attack an Assistant. This Attack can't be defended.", "undefendable"),
        ("Experiment", "Until your next turn, you may Energize twice each turn.", "twice"),
        (
            "Experiment",
            "During your next turn, you may play 2 Assistants each turn.",
            "2 Assistants",
        ),
        ("Experiment", AUDIT, "(ties count)"),
    ],
)
def test_plays_as_says_it(card_type, text, said):
    assert said in plays_as(text, card_type)
    assert_reads_back(text, card_type)
