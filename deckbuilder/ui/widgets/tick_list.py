"""A list in which a click anywhere on a row ticks it."""

from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from deckbuilder.cards.names import fold

ROW = 28
KEY = Qt.ItemDataRole.UserRole
ON, OFF = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class TickList(QListWidget):
    toggled = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def add(self, text: str, key: object, ticked: bool) -> QListWidgetItem:
        item = QListWidgetItem(text)
        item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
        item.setData(KEY, key)
        item.setSizeHint(QSize(0, ROW))
        item.setCheckState(ON if ticked else OFF)
        self.addItem(item)
        return item

    def ticked(self) -> list[Any]:
        items = map(self.item, range(self.count()))
        return [item.data(KEY) for item in items if item.checkState() == ON]

    def narrow(self, typed: str) -> None:
        for item in map(self.item, range(self.count())):
            item.setHidden(fold(typed) not in fold(item.text()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            self._toggle(self.itemAt(event.position().toPoint()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._toggle(self.currentItem())
        else:
            super().keyPressEvent(event)

    def _toggle(self, item: QListWidgetItem | None) -> None:
        if item:
            item.setCheckState(OFF if item.checkState() == ON else ON)
            self.toggled.emit()
