"""What other screens ask of the collection. The dialogs are imported late."""

from collections.abc import Sequence
from functools import partial

from deckbuilder.cards.collection import Lot, of_deck, total
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.stock import Stock
from deckbuilder.errors import UserError
from deckbuilder.phrases import counted
from deckbuilder.ui.workspace import Workspace

AT_ONCE = 1_000  # lots; more are added on a thread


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
    add_lots(workspace, lots, deck.name)


def add_lots(
    workspace: Workspace, lots: Sequence[Lot], source: str, built: Deck | None = None
) -> None:
    """Add what came from a deck or set, and mark a deck as `built` in the same step."""
    library, game = workspace.library, workspace.game

    def add(_: object = None) -> None:
        with library.database.edit(f"Add {source} to the collection"):
            library.collection.add(game, lots)
            if built:
                library.collection.set_built(built, True)

    def done(_: object = None) -> None:
        added = f"Added {counted(total(lots), 'card')} from {source} to your collection."
        workspace.say(added, offer=("Undo", workspace.undo))

    if len(lots) > AT_ONCE:
        workspace.jobs.start(f"Adding {source}", add, done)
    else:
        add()
        done()
