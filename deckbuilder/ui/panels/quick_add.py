"""Cards by keyboard alone: "3 wolf h", Enter."""

import re

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.names import fold
from deckbuilder.cards.search import by_name
from deckbuilder.render.icons import color_icon
from deckbuilder.ui.widgets.basics import set_role
from deckbuilder.ui.widgets.search_box import SearchBox
from deckbuilder.ui.workspace import Workspace

OFFERED = 8
COUNTED = (
    re.compile(r"(?P<count>[-+]?\d{1,5})(?: ?[x×])?(?: (?P<name>.*))?"),
    re.compile(r"(?P<name>.*) [x×]?(?P<count>[-+]?\d{1,5})"),
)


def complete(typed: str, catalog: Catalog) -> tuple[int, list[Card]]:
    """The count that was typed, and the cards that the rest could mean, likeliest first."""
    text = fold(typed)
    # A name may itself begin or end with a number.
    if text in catalog.by_key or not (
        found := COUNTED[0].fullmatch(text) or COUNTED[1].fullmatch(text)
    ):
        return 1, by_name(catalog, text, OFFERED)
    whole = [card for card in by_name(catalog, text, OFFERED) if card.key.startswith(text)]
    if whole:
        return 1, whole
    if cards := by_name(catalog, found["name"] or "", OFFERED):
        return int(found["count"]), cards
    return 1, by_name(catalog, text, OFFERED) if found["name"] else []


class QuickAdd(SearchBox):
    entered = Signal(object, int)  # a Card, and copies to add; fewer than 0 to remove
    looked = Signal(object)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__("Quick add", "Quick add: a count, a name, Enter", "plus")
        self._workspace = workspace
        self._count = 1
        self.offered: list[Card] = []
        self.list = QListWidget(self)
        self.list.setAccessibleName("Matching cards")
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        set_role(self.list, "completions")
        self.list.hide()
        self.list.itemClicked.connect(self._enter)
        self.list.currentRowChanged.connect(self._look)
        self.destroyed.connect(self.list.deleteLater)
        self.textChanged.connect(self._offer)
        self.returnPressed.connect(self._enter)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.offered and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            step = 1 if event.key() == Qt.Key.Key_Down else -1
            self.list.setCurrentRow((self.list.currentRow() + step) % len(self.offered))
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.list.hide()
        super().focusOutEvent(event)

    def _offer(self, text: str) -> None:
        self.list.clear()
        self._count, self.offered = complete(text, self._workspace.catalog)
        if not self.offered:
            self.list.hide()
            return
        times = "" if self._count == 1 else f"{self._count} × "
        for card in self.offered:
            item = QListWidgetItem(f"{times}{card.name}  ·  {card.type}", self.list)
            if card.color:
                item.setIcon(color_icon(card.game, card.color))
        # It floats over the window without being one, so the keyboard never leaves the field.
        window = self.window()
        self.list.setParent(window)
        self.list.ensurePolished()
        self.list.resize(self.width(), self.list.sizeHintForRow(0) * len(self.offered) + 4)
        self.list.move(window.mapFromGlobal(self.mapToGlobal(QPoint(0, self.height() + 2))))
        self.list.setCurrentRow(0)
        self.list.show()
        self.list.raise_()

    def _look(self, row: int) -> None:
        if 0 <= row < len(self.offered):
            self.looked.emit(self.offered[row])

    def _enter(self) -> None:
        if self.offered:
            card, count = self.offered[self.list.currentRow()], self._count
            self.clear()
            self.entered.emit(card, count)
        elif typed := self.text().strip():
            self._workspace.say(f'No card matches "{typed}".', True, self)
