"""Ordered piles of cards. A card is the number of its face; a pile's top is its end."""

from typing import Annotated

from deckbuilder.engine.chance import Chance, below
from deckbuilder.engine.records import NONE, ROOM, Record


class Pile(Record):
    count: int
    cards: Annotated[list[int], ROOM, "count"]


def push(pile: Pile, card: int) -> None:
    count = pile.count
    pile.cards[count] = card
    pile.count = count + 1


def pop(pile: Pile) -> int:
    pile.count -= 1
    return pile.cards[pile.count]


def insert(pile: Pile, at: int, card: int) -> None:
    for index in range(pile.count, at, -1):
        pile.cards[index] = pile.cards[index - 1]
    pile.cards[at] = card
    pile.count += 1


def find(pile: Pile, card: int) -> int:
    """Where the topmost copy lies, or NONE."""
    for index in range(pile.count - 1, -1, -1):
        if pile.cards[index] == card:
            return index
    return NONE


def remove_at(pile: Pile, index: int) -> None:
    pile.count -= 1
    for later in range(index, pile.count):
        pile.cards[later] = pile.cards[later + 1]


def remove(pile: Pile, card: int) -> None:
    """Take out the topmost copy, which must be there."""
    index = pile.count - 1
    above = pile.cards[index]
    while above != card:  # one pass finds the card and closes the gap
        index -= 1
        above, pile.cards[index] = pile.cards[index], above
    pile.count -= 1


def copy_pile(source: Pile, to: Pile) -> None:
    to.count = source.count
    for index in range(source.count):
        to.cards[index] = source.cards[index]


def shuffle_into(source: Pile, to: Pile, chance: Chance) -> None:
    """A shuffled copy, built from the top down.

    With the same chance, a list with one more card at its end gives the same order but for one
    swap. That lets the simulator see what adding a card does through far less noise.
    """
    to.count = source.count
    top = source.count - 1
    for index in range(source.count):
        other = top - below(chance, index + 1)
        to.cards[top - index] = to.cards[other]
        to.cards[other] = source.cards[index]


def shuffle(pile: Pile, chance: Chance) -> None:
    for index in range(pile.count - 1, 0, -1):
        other = below(chance, index + 1)
        pile.cards[index], pile.cards[other] = pile.cards[other], pile.cards[index]


def all_alike(pile: Pile) -> bool:
    index = 1
    while index < pile.count and pile.cards[index] == pile.cards[0]:
        index += 1
    return index >= pile.count
