"""Views of cards whose copies can be counted up and down, by click, key and drag."""

import json
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, Protocol, TypeVar

from PySide6.QtCore import QByteArray, QMimeData, QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QDrag,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QWheelEvent,
)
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


class Click(NamedTuple):
    """A click that counted an item. The edit may move the item, or remove it."""

    spot: QRect  # on the screen, since the view itself may move
    identity: Hashable
    step: int  # 0 for a double click beside the buttons


class CountingView(ItemView[T]):
    counted = Signal(object, object)  # items, and a Recount
    typed = Signal(str)  # a letter, to begin a search with

    counting = True
    _pressed: QPoint | None = None
    _click: Click | None = None  # until the pointer leaves its spot, no other item is counted

    def stepper(self, index: int) -> QRect:
        """Where the item's minus, count and plus are in the viewport."""
        raise NotImplementedError

    def identity(self, item: T) -> Hashable:
        return item.name

    def set_items(self, items: Sequence[T], keep: bool = True) -> None:
        if not keep:
            self._click = None
        super().set_items(items, keep)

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
        typed, self._click = event.text(), None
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

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._click = None
        super().wheelEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._step(event):
            self._pressed = event.position().toPoint()
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self._step(event):
            point = event.position().toPoint()
            if self.counting and (index := self.index_at(point)) >= 0:
                self._remember(index, QRect(point, point).adjusted(-6, -6, 6, 6), 0)
            super().mouseDoubleClickEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed is not None:
            super().mouseReleaseEvent(event)
        self._pressed = None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Qt's own drag would first list every selected cell, which takes seconds."""
        start, point = self._pressed, event.position().toPoint()
        click = self._repeated(event)
        if not click or click.identity == self.identity_at(self.index_at(point)):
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
        """Whether the click is dealt with: it is on a minus or plus, or its item has gone."""
        if not self.counting or event.button() != Qt.MouseButton.LeftButton:
            return False
        point = event.position().toPoint()
        index = self.index_at(point)
        if click := self._repeated(event):
            if not click.step:
                return self.identity_at(index) != click.identity
            for place in (self.current, index):  # the cursor follows an item that moves
                if self.identity_at(place) == click.identity:
                    self._count(place, click.step)
                    break
            return True
        if index >= 0:
            for step in (-1, 1):
                button = self.step_button(index, step).adjusted(-2, -2, 2, 2)
                if button.contains(point):
                    self._remember(index, button, step)
                    self._count(index, step)
                    return True
        return False

    def _count(self, index: int, step: int) -> None:
        self.go_to(index)
        self.counted.emit([self.items[index]], lambda old: old + step)

    def _remember(self, index: int, spot: QRect, step: int) -> None:
        spot = spot.intersected(self.rect_of(index))
        corner = self.viewport().mapToGlobal(QPoint())
        self._click = Click(spot.translated(corner), self.identity_at(index), step)

    def _repeated(self, event: QMouseEvent) -> Click | None:
        """The last click, if the pointer has stayed on its spot."""
        if self._click and not self._click.spot.contains(event.globalPosition().toPoint()):
            self._click = None
        return self._click


def _end(stepper: QRect, step: int) -> QRect:
    left = stepper.left() if step < 0 else stepper.right() - 23
    return QRect(left, stepper.top(), 24, stepper.height())
