"""Finds that nothing moves, prices that are prevented, and effects with nothing to wait for."""

import pytest

from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.wording import parse_text
from tests.games.frankenfur.workbench import aide, cases, cast, check, played

SAVED = "If one of your Assistants would be discarded, you may discard a card instead."
SPARED = "If one of your Assistants would be Sabotaged, you may discard a card instead."


@cases(
    cast(
        "Draw a card. If you have an Assistant, you may search your Deck for an Assistant instead.",
        "yes, Two",
        "Two > hand, shuffles +1",
    ),
    aide(f"Discard this: Draw a card.\n{SAVED}", "use, Pen", "Pen > Graveyard"),
    aide(f"Discard this: Draw a card.\n{SAVED}", "use, no", "this > Graveyard, One > hand"),
    aide(f"Sabotage this: Draw a card.\n{SPARED}", "use, Pen", "Pen > Graveyard"),
)
def test_finds_are_taken_and_prevented_prices_buy_nothing(case):
    check(case)


@pytest.mark.parametrize(("kind", "waiting"), [("White", 0), ("Green", 1)])
def test_an_effect_waits_only_for_cards_that_there_are(kind, waiting):
    text = f"Gain control of an opposing {kind} Assistant until the end of your turn."
    table = played(cast(f"Draw a card. {text}", "", ""))
    assert table.state.lasting_count == len(table.logged("lasting")) == waiting


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Your opponent may let you draw 2 cards. If they don't, they discard a card.", "let you"),
        ("An opponent discards a card unless they let you draw a card.", "let you draw"),
        ("An opponent may let you search your Deck for a Head.", "[You search"),
        (
            "You and an opponent each choose a card from your hands and reveal them. Whoever"
            " revealed the higher VP attaches both cards to one of their Body Parts as Energy.",
            "as Energy and attaches",
        ),
        ("During Standby, draw a card. Upgrade: Search your Deck for a Head instead.", "your hand"),
    ],
)
def test_plays_as_says_who_gets_the_cards(text, said):
    card = aide(text if "Standby" in text else f"When played, {text}", "", "").card
    wording = FRANKENFUR.plays_as(card)
    assert said in wording
    assert parse_text(wording, card.type) == parse_text(card.text, card.type)
