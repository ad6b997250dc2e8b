"""What other screens ask of the collection. The dialogs are imported late."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from deckbuilder.cards.collection import of_deck, total
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.stock import Stock
from deckbuilder.errors import UserError
from deckbuilder.phrases import counted
from deckbuilder.ui.exchange.working import in_bulk
from deckbuilder.ui.widgets.counting import Named
from deckbuilder.ui.workspace import Workspace

T = TypeVar("T", bound=Named)


def stock_of(workspace: Workspace) -> Stock:
    return workspace.library.collection.stock(workspace.game)


def show_missing(workspace: Workspace, *decks: Deck) -> None:
    from deckbuilder.ui.collection.missing import MissingSheet

    MissingSheet(workspace, decks).open()


def party_night(workspace: Workspace, pool: Deck) -> None:
    from deckbuilder.ui.party.dialog import PartyNight

    if not workspace.game.mode(pool.mode).pooled:
        raise UserError(f"{pool.name} is not a pool: change its mode first.")
    PartyNight(workspace, pool).open()


def toggle_built(workspace: Workspace, deck: Deck) -> None:
    deck = workspace.library.collection.set_built(deck, not deck.built)
    stock = stock_of(workspace)
    if not deck.built:
        workspace.say(f"Took {deck.name} apart: its cards are free again.")
    elif stock.tracked and (missing := stock.shortfall(deck)[0]):
        workspace.say(
            f"{deck.name} is marked as built, but lacks {counted(missing, 'card')}.",
            offer=("Show them", partial(show_missing, workspace, deck)),
        )
    else:
        workspace.say(f"{deck.name} is built: it holds its cards.")


def add_deck(workspace: Workspace, deck: Deck) -> None:
    """Own one more of the deck, without what friends brought to it."""
    lots = of_deck(stock_of(workspace).needs(deck))
    if not lots:
        raise UserError(f"{deck.name} has no cards of yours.")
    label = f"Add {deck.name} to the collection"
    add = partial(workspace.library.collection.add, workspace.game, label=label)
    in_bulk(workspace, label, lots, add, partial(say_added, workspace, total(lots), deck.name))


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
