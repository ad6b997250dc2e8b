"""The warning above the board about the deck that was dealt."""

from typing import Any

from PySide6.QtWidgets import QFrame

from deckbuilder.ui.screens.table.dealer import Dealer
from deckbuilder.ui.widgets.basics import ElidedLabel, button, row, set_role, tip


class Banner(QFrame):
    """Says that a deck is not legal, or has changed since it was dealt."""

    def __init__(self, dealer: Dealer[Any]) -> None:
        super().__init__()
        self._dealer = dealer
        set_role(self, "banner")
        self.text = ElidedLabel(role="warning")
        self.redeal = button("Deal it as it is now", self._redeal, "link")
        layout = row(self.text, self.redeal)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setContentsMargins(10, 0, 6, 0)
        self.setFixedHeight(26)

    def refresh(self) -> None:
        dealer, workspace = self._dealer, self._dealer.workspace
        dealt, decks = dealer.session.dealt, workspace.library.decks
        saved = decks.exists(workspace.game, dealt.deck_id)
        edited = saved and not dealer.is_dealt_from(decks.get(dealt.deck_id))
        notes = dealt.problems
        if edited:
            notes = ["The deck has changed since this game was dealt.", *notes]
        self.text.setText(" ".join(notes))
        self.text.setToolTip(tip("\n".join(notes)))
        self.redeal.setVisible(edited)
        self.setVisible(bool(notes))

    def _redeal(self) -> None:
        self._dealer.play_saved(self._dealer.session.dealt.deck_id)
