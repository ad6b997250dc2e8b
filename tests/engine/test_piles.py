import pytest

from deckbuilder.engine import piles
from deckbuilder.engine.records import NONE


@pytest.mark.parametrize(
    ("change", "value", "left"),
    [
        (piles.push, 9, [1, 2, 1, 3, 9]),
        (piles.remove, 1, [1, 2, 3]),
        (piles.remove, 3, [1, 2, 1]),
        (piles.remove_at, 0, [2, 1, 3]),
    ],
)
def test_a_change_keeps_the_order_of_the_other_cards(change, value, left):
    pile = piles.Pile(count=4, cards=[1, 2, 1, 3, 0])
    change(pile, value)
    assert pile.cards[: pile.count] == left


def test_find_gives_the_topmost_copy_and_sees_nothing_above_the_top():
    pile = piles.Pile(count=3, cards=[1, 2, 1, 3])
    assert (piles.find(pile, 1), piles.find(pile, 3)) == (2, NONE)
