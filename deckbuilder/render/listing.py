"""A deck as it is shown in a picture or on paper. This module needs no Qt."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.cards.game import Game


class Stack(NamedTuple):
    """The copies of one name."""

    name: str
    copies: int
    card: Card | None  # None if the catalog lacks it


class Listing(NamedTuple):
    game: Game
    title: str
    subtitle: str
    groups: Mapping[str, Sequence[Stack]]  # by heading
    maybeboard: Sequence[Stack] = ()

    @property
    def stacks(self) -> list[Stack]:
        return [stack for group in self.groups.values() for stack in group]

    @property
    def size(self) -> int:
        return sum(stack.copies for stack in self.stacks)


def heading(title: str, stacks: Sequence[Stack]) -> str:
    return f"{title} ({sum(stack.copies for stack in stacks):,})"
