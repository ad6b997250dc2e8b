"""The two lists that are shown to others: what is spare, and what is wished for."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QSpinBox

from deckbuilder.cards.card import Card
from deckbuilder.cards.collection import playset
from deckbuilder.cards.deck import Entry
from deckbuilder.cards.names import fold
from deckbuilder.formats.count_list import CountList
from deckbuilder.phrases import counted, listed
from deckbuilder.ui.dialogs.collection.actions import wish_for
from deckbuilder.ui.dialogs.collection.sharing import Sharing
from deckbuilder.ui.panels.card_entry import CardEntry
from deckbuilder.ui.panels.rows import Rows
from deckbuilder.ui.screens.collection.page import CollectionPage
from deckbuilder.ui.widgets.basics import column, label, row
from deckbuilder.ui.widgets.table_view import Column
from deckbuilder.ui.workspace import Workspace

CARD = Column[Entry]("Card", lambda entry: entry.name, look="card")


class ListPage(CollectionPage):
    heading: str  # of the list, once it is copied or saved
    rows: Rows[Entry]

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._shown = self.collection
        self.summary = label(role="muted")
        self.sharing = Sharing(workspace, self.listed, workspace.say)
        self.figures = [
            Column[Entry](title, value, 80, "number", "muted")
            for title, value in (
                ("Owned", lambda entry: self._shown.owned.get(fold(entry.name), 0)),
                ("Free", lambda entry: self._shown.free.get(fold(entry.name), 0)),
            )
        ]

    def show_entries(self, entries: list[Entry], noun: str) -> None:
        self._shown = self.collection
        self.rows.show_rows(entries)
        self.summary.setText(counted(sum([entry.count for entry in entries]), noun))
        self.sharing.setEnabled(bool(entries))

    def listed(self) -> CountList:
        rows = [(entry.count, entry.name) for entry in self.rows.items]
        return CountList(self.heading, ("count", "name"), rows)


class SparesPage(ListPage):
    title, heading = "To trade", "Cards to trade"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.keep = QSpinBox()
        self.keep.setRange(0, 99)
        self.keep.setFixedWidth(80)
        self.keep.setValue(playset(workspace.game))
        self.keep.setAccessibleName("Copies of each card to keep")
        spare = Column[Entry]("Spare", lambda entry: entry.count, 80, "number")
        box = Column("Box", self._boxes, color="muted")
        self.rows = Rows[Entry](workspace, "Spare copies", [CARD, spare, *self.figures, box])
        self.rows.empty_text = (
            "No card is spare. Copies beyond those that you keep, and that no built deck holds, "
            "are listed here."
        )
        top = row(label("Keep"), self.keep, label("of each"), None, self.summary, self.sharing)
        self.lay_out(column(top, self.rows))
        self.keep.valueChanged.connect(self.refresh)
        self.rows.looked.connect(lambda entry: self.looked.emit(entry.name))

    def refresh(self) -> None:
        collection = self.collection
        spares = collection.spares(self.keep.value())
        entries = [Entry(collection.name(key), spares[key]) for key in sorted(spares)]
        self.show_entries(entries, "spare card")

    def _boxes(self, entry: Entry) -> str:
        return listed(self._shown.boxes(fold(entry.name)))


class WishListPage(ListPage):
    title = heading = "Wish list"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.entry = CardEntry(workspace, "Wish for a card", "Wish for: a count, a name, Enter")
        wanted = Column[Entry]("Wanted", lambda entry: entry.count, look="stepper")
        self.rows = rows = Rows[Entry](workspace, "Wished-for cards", [CARD, *self.figures, wanted])
        rows.empty_text = (
            "Nothing is wished for. Type a card's name here, or add what a deck is missing. "
            "A card leaves the list when you enter it as owned."
        )
        self.lay_out(column(row(self.entry, self.summary, self.sharing), rows))
        self.entry.entered.connect(lambda card, more: self._wish([card], lambda n: n + more))
        self.entry.descended.connect(rows.take_focus)
        for source in (self.entry, rows):
            source.looked.connect(lambda card: self.looked.emit(card.name))
        rows.counted.connect(self._wish)

    def refresh(self) -> None:
        self.show_entries(list(self.collection.wishes().values()), "card")

    def take_focus(self) -> None:
        self.entry.setFocus()

    def _wish(self, cards: Sequence[Card | Entry], count: Callable[[int], int]) -> None:
        collection = self.collection
        with self.workspace.guard(self):
            wish_for(self.workspace, cards, lambda card: count(collection.wished(fold(card.name))))
