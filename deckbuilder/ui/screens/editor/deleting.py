"""Deleting cards. One that is in use is deleted only after saying where."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QListWidget, QWidget

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import CardList
from deckbuilder.library import card_edits
from deckbuilder.phrases import counted
from deckbuilder.ui.dialogs.working import in_bulk
from deckbuilder.ui.widgets.basics import column, label
from deckbuilder.ui.widgets.popups import Dialog
from deckbuilder.ui.workspace import Workspace


def delete(workspace: Workspace, parent: QWidget, cards: Sequence[Card]) -> None:
    library, game = workspace.library, workspace.game
    what = cards[0].name if len(cards) == 1 else counted(len(cards), "card")

    def go_ahead() -> None:
        said = partial(workspace.say, f"Deleted {what}.", offer=("Undo", workspace.undo))
        gone = partial(card_edits.delete_cards, library, game)
        in_bulk(workspace, f"Delete {what}", cards, gone, said)

    keys = cards.keys if isinstance(cards, CardList) else [card.key for card in cards]
    uses = card_edits.uses(library, game, keys)
    places = [*([("Your collection", uses.owned)] if uses.owned else []), *uses.decks.items()]
    if not places:
        go_ahead()
        return
    where = QListWidget()
    where.setAccessibleName("Where it is used")
    where.addItems([f"{name}: {counted(copies, 'copy', 'copies')}" for name, copies in places])
    where.setFixedHeight(min(len(places), 8) * 29 + 8)
    dialog = Dialog(parent, f"Delete {what}")
    heading = f"{what} is in use" if len(cards) == 1 else f"Some of these {what} are in use"
    body = column(
        label(heading, "subtitle", wrap=True),
        where,
        label(
            "Each of these keeps its copies, as an unknown card, until you enter a card "
            "of the same name.",
            "muted",
            wrap=True,
        ),
    )
    dialog.lay_out(body, "Delete", go_ahead)
    dialog.setMinimumWidth(420)
    dialog.open()
