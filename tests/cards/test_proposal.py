"""The nearest wording that runs. The search knows no game; these use Ferrball's small grammar."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckbuilder.cards.proposal.search import MAX_READINGS, Change, propose
from deckbuilder.games.ferrball.game import FERRBALL
from tests.games.ferrball.scenario import card, sample_catalog


def proposed(text, kind="Action"):
    return propose(FERRBALL, card(kind, text))


@pytest.mark.parametrize(
    ("text", "wording"),
    [
        ("Darw 2 cards.", "Draw 2 cards."),
        ("Each oponent discards a crad.", "Each opponent discards a card."),
        ("Destroy one of your folowers.", "Destroy one of your followers."),
        ("Immediately draw a a card.", "Draw a card."),
        ("Each enemy tosses a card.", "Each opponent discards a card."),
        ("Draw card.", "Draw a card."),
        ("Switch two slots.", "Swap two slots."),
        ("Heal 2 (you feel better).", "Heal 2."),
        ("What a night! Draw a card.", "Draw a card."),
        ("Draw a card. If it is raining, draw 3 cards instead.", "Draw a card."),
        ("Heal 1. You may sing. If you do, draw 2 cards.", "Heal 1."),
        ("Heal 1. Pay a coin to draw 2 cards.", "Heal 1."),
    ],
)
def test_the_nearest_wording_keeps_all_that_it_can(text, wording):
    assert proposed(text)[1:] == (wording, False)


@pytest.mark.parametrize(
    ("text", "wording"),
    [
        ("Draw a card. Sing a song. Heal 1.", "Draw a card. Heal 1."),
        ("Draw a card, sing, then heal 1.", "Draw a card, heal 1."),
        ("Sing and draw a card.", "Draw a card."),
        ("Heal 1. Roll a die. On 6, sing.", "Heal 1."),
        ("Draw 2 cards, then chuck a card.", "Draw 2 cards."),
        ("If it rains, draw 2 cards.", "Draw 2 cards."),
        ("Draw 2 cards if it rains.", "Draw 2 cards."),
        ("Pay a coin to draw 2 cards.", "Draw 2 cards."),
        ("Draw 5 cards. Skip a turn.", "Draw 5 cards."),
        ("Each player draws 2 cards, no more than 1 each.", "Each player draws 2 cards."),
        ("Swap two slots. Neither may be blank.", "Swap two slots."),
        ("Draw 5 cards and heal 1. Your turn ends at dusk.", "Draw 5 cards and heal 1."),
        ("Unless Dr. Paw is here, draw 2 cards and heal 1.", "Draw 2 cards and heal 1."),
        ("Draw 2 cards and heal 1, as long as it rains. Sing.", "Draw 2 cards and heal 1."),
        ("Steal a shiny item.", "Steal an item."),
        ("Steal an item with weight 1.", "Steal an item."),
    ],
)
def test_a_price_or_a_condition_goes_only_as_a_last_resort_and_that_is_said(text, wording):
    assert proposed(text)[1:] == (wording, True)


@pytest.mark.parametrize(
    "text",
    [
        "Juggle.",
        "Do not draw a card.",
        "You can't sing and draw a card.",
        "Never discard a card.",
        "Your neighbour draws 2 cards.",
        "Each opponent sings and draws a card.",
        "Each other player draws a card.",
        "Destroy a friendly follower.",
        "Discard the card.",
        "Discard 2 cards, then sing.",
        "Discard a card to sing.",
        "Roll a die. On 6, sing.",
        "Whenever you sing, draw 2 cards.",
        "Draw 2 cards when you sing.",
        "When you sing, hop. Draw 2 cards.",
        "Choose one: draw 2 cards; heal 3.",
        "If it rains, draw a card. If it snows, heal 2.",
        "Each player sings. On a tie, each player draws a card and heals 1.",
        "Sing. " * 200 + "Draw a card.",
    ],
    ids=lambda text: text[:40],
)
def test_none_is_better_than_another_meaning(text):
    assert proposed(text) is None


def test_what_is_kept_keeps_its_timing():
    assert proposed("Ability: Sing. Heal 1.", "Item").wording == "Ability: heal 1."
    text = "When played, heal 1. Whenever you sing, hop. Draw a card."
    assert proposed(text, "Item").wording == "When played, heal 1."


@pytest.mark.parametrize("text", ["", "Draw a card."])
def test_a_card_that_runs_needs_none(text):
    assert proposed(text) is None


def test_the_changes_are_told():
    summary = proposed("Darw a card. Sing a song.").summary()
    assert summary == "Left out: “Darw”. Added: “Draw”. Left out: “Sing a song.”."


def test_the_work_is_bounded(monkeypatch):
    readings = []
    read = type(FERRBALL).parse_failure
    monkeypatch.setattr(
        type(FERRBALL), "parse_failure", lambda *given: readings.append(1) or read(*given)
    )
    proposed("Heal 1, sing, really darw a crad, hop and skip. " * 12)
    assert len(readings) <= MAX_READINGS + 5


WORDS = sorted({word for each in sample_catalog() for word in each.text.split()})
ODD = ["if", "not", "(", ")", "—", "\n", "sing", ".", "🎲", "İ", "<b>", "and", "then", "½"]


@settings(max_examples=100, deadline=None)
@given(st.lists(st.sampled_from(WORDS) | st.sampled_from(ODD), max_size=8), st.booleans())
def test_a_proposal_runs_and_its_marks_hide_nothing(words, first):
    text = " ".join(["Draw a card.", *words] if first else [*words, "Draw a card."])
    if proposal := proposed(text):
        assert not FERRBALL.is_manual(card("Action", proposal.wording))
        for whole, other in ((text, Change.ADDED), (proposal.wording, Change.LEFT_OUT)):
            shown = "".join(piece for change, piece in proposal.changes() if change != other)
            assert "".join(shown.lower().split()) == "".join(whole.lower().split())
