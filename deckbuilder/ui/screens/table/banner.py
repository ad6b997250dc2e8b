"""Above the felt: what is amiss with the deck that was dealt."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QFrame

from deckbuilder.ui import deck_actions
from deckbuilder.ui.widgets.basics import (
    ElidedLabel,
    button,
    row,
    set_role,
    tip,
)

if TYPE_CHECKING:
    from deckbuilder.ui.screens.table.table import Table


class Banner(QFrame):
    """Says that a deck is not legal, or has changed since it was dealt."""

    def __init__(self, table: Table[Any]) -> None:
        super().__init__()
        self._table = table
        set_role(self, "banner")
        self.text = ElidedLabel(role="warning")
        self.redeal = button("Deal it as it is now", self._redeal, "link")
        layout = row(self.text, self.redeal)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setContentsMargins(10, 0, 6, 0)
        self.setFixedHeight(26)

    def refresh(self) -> None:
        table, workspace = self._table, self._table.workspace
        sitting, decks = table.driver.sitting, workspace.library.decks
        saved = decks.exists(workspace.game, sitting.deck_id)
        edited = saved and not table.is_dealt_from(decks.get(sitting.deck_id))
        notes = ["The deck has changed since this game was dealt."] * edited + sitting.problems
        self.text.setText(" ".join(notes))
        self.text.setToolTip(tip("\n".join(notes)))
        self.redeal.setVisible(edited)
        self.setVisible(bool(notes))

    def _redeal(self) -> None:
        workspace = self._table.workspace
        with workspace.guard():
            deck = workspace.library.decks.get(self._table.driver.sitting.deck_id)
            deck_actions.play(workspace, deck)
