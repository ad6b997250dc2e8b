"""Which of the open deck's cards the user owns. Without a collection, none of this is shown."""

from PySide6.QtWidgets import QCheckBox, QWidget

from deckbuilder.cards.availability import CollectionSnapshot
from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Deck
from deckbuilder.phrases import counted
from deckbuilder.ui import deck_actions
from deckbuilder.ui.panels.catalog.views import Mark
from deckbuilder.ui.widgets.basics import button, row
from deckbuilder.ui.workspace import Workspace


class Holdings:
    """The figures that the catalog and the deck show by each card."""

    def __init__(self, collection: CollectionSnapshot, deck: Deck | None) -> None:
        self.tracked = collection.tracked
        # Here "free" includes what the open deck holds.
        free = collection.available(deck) if deck else collection.free
        self.counts = {"owned": collection.owned, "free": free}
        self.shortfalls = collection.shortfalls(deck) if deck and collection.tracked else {}

    def mark(self, card: Card, copies: int) -> Mark:
        if not self.tracked:
            return Mark(copies)
        owned, free = (self.counts[kind].get(card.key, 0) for kind in ("owned", "free"))
        if free < owned:
            return Mark(copies, f"{free} of {owned} free", brief=f"{free}/{owned}")
        return Mark(copies, f"own {owned}" if owned else "not owned", brief=str(owned or "–"))


class HoldingsLine(QWidget):
    """The Built box and the count of missing cards, under the legality meter."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.built = QCheckBox("Built")
        self.built.setToolTip("A built deck holds its cards, so no other deck counts on them.")
        self.built.clicked.connect(self._toggle_built)
        self.missing = button("", self._show_missing, "link")
        self.setLayout(row(self.built, None, self.missing))

    def show_deck(self, deck: Deck, holdings: Holdings) -> None:
        missing = sum(shortfall.missing for shortfall in holdings.shortfalls.values())
        self.missing.setText(
            f"{counted(missing, 'card')} missing…" if missing else "You have every card"
        )
        self.missing.setVisible(bool(deck.size and holdings.tracked))
        self.built.setChecked(deck.built)
        self.setVisible(holdings.tracked or deck.built)

    def _toggle_built(self) -> None:
        if deck := self._workspace.deck:
            self.built.setChecked(deck.built)  # until it is saved
            with self._workspace.guard(self):
                deck_actions.toggle_built(self._workspace, deck)

    def _show_missing(self) -> None:
        if deck := self._workspace.deck:
            deck_actions.show_missing(self._workspace, deck)
