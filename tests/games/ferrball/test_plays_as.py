"""What Ferrball's Mansion says that a card does."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckbuilder.cards.game import ParseFailure
from deckbuilder.games.ferrball.game import FERRBALL
from deckbuilder.games.ferrball.wording import parse_text
from tests.games.ferrball.scenario import card, sample_catalog

ANYONE = [
    *("draw 2 cards", "discard a card", "discard their hand", "take 2d6-1 damage", "heal 1d6"),
    *("gain 3 health", "destroy one of their items", "destroy 2 of their followers"),
]
YOU = [
    *("deal 2 damage to an opponent", "deal 1d6+2 damage to each player", "gain a move"),
    *("end your turn", "destroy an opponent's item", "steal a follower", "steal a card at random"),
    *("set slot 2 to any digit", "set a slot to 5, 1 or 9", "swap two slots", "clear slot 3"),
    *("clear a slot", "clear the code", "roll a die", "destroy this"),
]
SUBJECTS = ["you", "an opponent", "that player", "each opponent", "each player"]
CLAUSES = st.sampled_from(
    [f"{who} {does}" for who in SUBJECTS for does in ANYONE] + [f"you {does}" for does in YOU] * 2
)
ROLLS = st.sampled_from(["", "", "On 6, ", "On a 1, ", "On 3 or less, ", "On 1 or more, "])
SENTENCES = st.builds(
    lambda roll, clauses: f"{roll}{' and '.join(clauses)}.",
    ROLLS,
    st.lists(CLAUSES, min_size=1, max_size=3),
)


def data(text, kind):
    read = parse_text(text, kind)
    assert not isinstance(read, ParseFailure), text
    steps = ([vars(step) for step in script] for script in (read.played, read.ability))
    return *steps, read.once, read.modifiers


@pytest.mark.parametrize(
    ("kind", "texts", "plays_as"),
    [
        (
            "Action",
            ["Deal 2 damage to an opponent.", "An opponent takes two damage"],
            "An opponent takes 2 damage.",
        ),
        (
            "Action",
            ["Each opponent discards a card and draws a card. Draw a card."],
            "Each opponent discards 1 card, then each opponent draws 1 card, then you draw 1 card.",
        ),
        (
            "Trap",
            ["Roll a die. On 2 or less, die. Heal 1."],
            "You roll a die. On 2 or less, you die. You heal 1.",
        ),
        (
            "Item",
            ["Ability, once per turn: Clear a slot. +1 Move. -2 Fight."],
            "You get -2 Fight and +1 Move. Ability, once a turn: you clear any slot.",
        ),
        ("Action", ["Juggle.", "", "."], None),
    ],
)
def test_plays_as_says_who_does_what(kind, texts, plays_as):
    assert {FERRBALL.plays_as(card(kind, text)) for text in texts} == {plays_as}


def test_every_sample_reads_the_same_from_its_plays_as():
    for sample in filter(lambda each: each.text, sample_catalog()):
        assert data(FERRBALL.plays_as(sample), sample.type) == data(sample.text, sample.type)


@settings(max_examples=150)
@given(st.sampled_from(["Ability:", "When played,"]), st.lists(SENTENCES, max_size=3))
def test_reading_plays_as_gives_the_same_data(timing, sentences):
    text = f"+1 Carry. {timing} An opponent heals 1 and you roll a die. {' '.join(sentences)}"
    assert data(FERRBALL.plays_as(card("Item", text)), "Item") == data(text, "Item")
