"""Views of cards whose copies can be counted up and down, by click, key and drag."""

import json
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, Protocol, TypeVar

from PySide6.QtCore import QByteArray, QMimeData, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QDrag, QDragEnterEvent, QDropEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from deckbuilder.ui import theme
from deckbuilder.ui.widgets.items import ItemView
from deckbuilder.ui.widgets.painting import CENTRED, fill, write

MIME_TYPE = "application/x-deckbuilder-cards"
STEPPER_WIDTH = 72
STEPS = {"+": 1, "=": 1, "-": -1}
HINTS = (
    ("+ or Enter", "Add a copy of the selected cards"),
    ("-", "Remove a copy"),
    ("0 to 9", "Set the number of copies"),
    ("Del", "Remove every copy"),
    ("Shift+arrows", "Select several cards"),
    ("A to Z", "Search the catalog, or quick add to the deck"),
)


class Named(Protocol):
    @property
    def name(self) -> str: ...


T = TypeVar("T", bound=Named)
Recount = Callable[[int], int]  # the new count, from the old


class Dragged(NamedTuple):
    origin: str  # the accessible name of the view that they come from
    names: list[str]

    def as_mime(self) -> QMimeData:
        data = QMimeData()
        data.setData(MIME_TYPE, QByteArray(json.dumps(self).encode()))
        return data


def dragged(data: QMimeData) -> Dragged | None:
    if not data.hasFormat(MIME_TYPE):
        return None
    return Dragged(*json.loads(bytes(data.data(MIME_TYPE).data())))


class DropZone(QStackedWidget):
    """Takes the cards that are dragged onto any of its pages from a view outside it."""

    dropped = Signal(object)  # their names

    def __init__(self, *pages: QWidget) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        for page in pages:
            self.addWidget(page)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        load = dragged(event.mimeData())
        views: Iterable[QWidget] = self.findChildren(ItemView)
        own = [view.accessibleName() for view in views]
        event.setAccepted(load is not None and load.origin not in own)

    def dropEvent(self, event: QDropEvent) -> None:
        if load := dragged(event.mimeData()):
            event.accept()
            self.dropped.emit(load.names)


class CountingView(ItemView[T]):
    counted = Signal(object, object)  # items, and a Recount
    typed = Signal(str)  # a letter, to begin a search with

    counting = True
    _pressed: QPoint | None = None

    def stepper(self, index: int) -> QRect:
        """Where the item's minus, count and plus are in the viewport."""
        raise NotImplementedError

    def identity(self, item: T) -> Hashable:
        return item.name

    def step_button(self, index: int, step: int) -> QRect:
        """The minus or the plus."""
        return _end(self.stepper(index), step)

    def paint_stepper(self, painter: QPainter, index: int, count: int) -> None:
        colors, rect = theme.colors(), self.stepper(index)
        if count:
            fill(painter, rect, theme.BRAND, rect.height() / 2)
            write(painter, rect, str(count), "#ffffff", 12, True, CENTRED)
            theme.icon("minus", "#ffffff").paint(painter, _end(rect, -1).adjusted(5, 4, -5, -4))
        else:
            rest = colors.border if index == self.hovered else colors.raised
            fill(painter, _end(rect, 1), rest, rect.height() / 2)
        plus = theme.icon("plus", "#ffffff" if count else colors.text)
        plus.paint(painter, _end(rect, 1).adjusted(5, 4, -5, -4))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed = event.text()
        held = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        if typed.isalpha() and not event.modifiers() & held:
            self.typed.emit(typed)
        elif not (self.counting and self.selection) or event.modifiers() & held:
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Backspace:  # its text differs between systems
            self.counted.emit(self.selected(), lambda old: old - 1)
        elif typed in STEPS:
            self.counted.emit(self.selected(), lambda old: old + STEPS[typed])
        elif typed.isdecimal() or event.key() == Qt.Key.Key_Delete:
            self.counted.emit(self.selected(), lambda _: int(typed) if typed.isdecimal() else 0)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._step(event):
            self._pressed = event.position().toPoint()
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self._step(event):
            super().mouseDoubleClickEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed is not None:
            super().mouseReleaseEvent(event)
        self._pressed = None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Qt's own drag would first list every selected cell, which takes seconds."""
        start, point = self._pressed, event.position().toPoint()
        self.hover(self.index_at(point))
        if start is None or not event.buttons() & Qt.MouseButton.LeftButton:
            return
        index, moved = self.index_at(start), (point - start).manhattanLength()
        if index in self.selection and moved >= QApplication.startDragDistance():
            self._pressed = None
            drag = QDrag(self)
            drag.setMimeData(self.drag_data())
            drag.setPixmap(self.viewport().grab(self.rect_of(index)))
            drag.setHotSpot(start - self.rect_of(index).topLeft())
            drag.exec(Qt.DropAction.CopyAction)

    def drag_data(self) -> QMimeData:
        return Dragged(self.accessibleName(), [item.name for item in self.selected()]).as_mime()

    def _step(self, event: QMouseEvent) -> bool:
        point = event.position().toPoint()
        index = self.index_at(point)
        if self.counting and index >= 0 and event.button() == Qt.MouseButton.LeftButton:
            for step in (-1, 1):
                if self.step_button(index, step).adjusted(-2, -2, 2, 2).contains(point):
                    self.go_to(index)
                    self.counted.emit([self.items[index]], lambda old, step=step: old + step)
                    return True
        return False


def _end(stepper: QRect, step: int) -> QRect:
    left = stepper.left() if step < 0 else stepper.right() - 23
    return QRect(left, stepper.top(), 24, stepper.height())
