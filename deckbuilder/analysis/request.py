"""What the simulator is asked about, by the window and the command line alike."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck

if TYPE_CHECKING:
    from deckbuilder.analysis.compiler import Kernel


class Opponents(NamedTuple):
    """The decks that a win rate is measured against."""

    name: str  # it follows the word "against"
    decks: Sequence[Deck]
    catalog: Catalog  # of their cards


class SimulationRequest(NamedTuple):
    """A deck, and what a worker may need of its library."""

    deck: Deck
    catalog: Catalog
    chosen: Sequence[Deck]  # the user's opponents for this deck; with none, the starters play
    starters: Callable[[], Opponents]  # as they ship, each with the id of the library's copy


class Run(Protocol):
    """Whoever waits for the games. Either method may raise, to cancel them."""

    def progress(self, done: float = 0, total: float = 0) -> None: ...

    def prepare(self, kernel: Kernel) -> None:
        """Load the compiled rules, compiling them first if need be."""


def holds(other: Deck, deck: Deck) -> bool:
    """Whether `other` is this saved deck, or a pool that follows its edits."""
    return bool(deck.id) and deck.id in (other.id, *(share.deck.id for share in other.shares))
