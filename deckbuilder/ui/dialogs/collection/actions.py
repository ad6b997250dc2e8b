"""Edits of the collection that several screens make."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from deckbuilder.cards.collection import of_deck, total
from deckbuilder.cards.deck import Deck
from deckbuilder.errors import UserError
from deckbuilder.phrases import counted
from deckbuilder.ui.dialogs.working import in_bulk
from deckbuilder.ui.widgets.counting import Named
from deckbuilder.ui.workspace import Workspace

T = TypeVar("T", bound=Named)


def add_deck(workspace: Workspace, deck: Deck) -> None:
    """Own one more of the deck, without what friends brought to it."""
    records = of_deck(workspace.collection.needs(deck))
    if not records:
        raise UserError(f"{deck.name} has no cards of yours.")
    label = f"Add {deck.name} to the collection"
    add = partial(workspace.library.collection.add, workspace.game, label=label)
    done = partial(say_added, workspace, total(records), deck.name)
    in_bulk(workspace, label, records, add, done)


def say_added(workspace: Workspace, copies: int, source: str) -> None:
    added = f"Added {counted(copies, 'card')} from {source} to your collection."
    workspace.say(added, offer=("Undo", workspace.undo))


def wish_for(
    workspace: Workspace,
    cards: Sequence[T],
    copies: Callable[[T], int],
    done: Callable[[], object] = lambda: None,
) -> None:
    """Set how many more copies of each card are wanted."""

    def wish(some: Sequence[T]) -> None:
        workspace.library.collection.wish(workspace.game, {e.name: copies(e) for e in some})

    in_bulk(workspace, "Change the wish list", cards, wish, done)
