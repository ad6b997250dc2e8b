"""The base of the collection screen's tabs."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLayout

from deckbuilder.cards.availability import CollectionSnapshot
from deckbuilder.ui.panels.rows import Rows
from deckbuilder.ui.widgets.basics import set_role
from deckbuilder.ui.workspace import Workspace


class CollectionPage(QFrame):
    looked = Signal(str)  # a card's name

    title: str
    rows: Rows[Any]  # a page without them overrides `take_focus`
    of_cards = True  # the pane of one card stands beside it

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace

    @property
    def collection(self) -> CollectionSnapshot:
        return self.workspace.collection

    def lay_out(self, layout: QLayout) -> None:
        set_role(self, "panel")
        layout.setContentsMargins(10, 10, 10, 10)
        self.setLayout(layout)

    def refresh(self) -> None:
        """Called when it comes to the front, and after each edit while it is there."""

    def take_focus(self) -> None:
        self.rows.take_focus()
