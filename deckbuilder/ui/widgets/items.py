"""The base of every hand-painted view: scrolling, selection, keys and the pointer.

Qt's own views ask a Python model about each cell many times, and lay out every row on a reset.
These paint only what is in sight, so their speed does not depend on the number of items.
"""

from collections.abc import Hashable, Iterable, Sequence
from math import inf
from time import perf_counter
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QRegion,
    QResizeEvent,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QWidget

from deckbuilder.cards.card import Card
from deckbuilder.render.pictures import thumbnails
from deckbuilder.render.pixmaps import awaits_picture, face_pixmap, kept_face
from deckbuilder.ui import theme
from deckbuilder.ui.widgets.painting import CENTRED, write

T = TypeVar("T")
Key, Modifier = Qt.Key, Qt.KeyboardModifier
ARROWS: dict[int, tuple[int, int]] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
}
FRAME_SECONDS = 0.005  # into a hurried paint, no more new faces are begun


class ItemView(QAbstractScrollArea, Generic[T]):
    looked = Signal(object)  # the item under the pointer or the cursor
    chosen = Signal()  # the selection changed
    activated = Signal(object)  # the selected items, on Enter or a double click
    menu_wanted = Signal(object, QPoint)  # the selected items, and a point of the screen

    faces_at_once = True  # False where the items fill a frame even without new faces

    def __init__(self, name: str) -> None:
        super().__init__()
        self.items: Sequence[T] = ()
        self.current = -1
        self.selection: set[int] = set()
        self.hovered = -1
        self.empty_text = ""
        self.columns, self.cell = 1, (1, 1)
        self.hurried = False  # new faces are spread over frames, until all are painted
        self._deadline, self._owed = inf, False
        self._late = QRegion()
        self._anchor = 0
        # Meeting Qt's own viewport, PySide would load every widget class to tell what it is.
        self.setViewport(QWidget())
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A bar that came and went would change the width, and so the height, and so the bar.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(32)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        thumbnails().loaded.connect(self._picture_came)

    # What a subclass says. Rectangles are in the content's coordinates.

    def measure(self, width: int) -> None:
        """Set `columns` and `cell`. A view that is no grid overrides the next three instead."""

    def arrange(self, width: int) -> int:
        """Lay the items out, and give their height."""
        self.measure(width)
        return -(-len(self.items) // self.columns) * self.cell[1]

    def place(self, index: int) -> QRect:
        (width, height), (line, place) = self.cell, divmod(index, self.columns)
        return QRect(place * width, line * height, width, height)

    def between(self, top: int, bottom: int) -> Iterable[int]:
        """The items that reach into that band, in the order to paint them."""
        first, last = max(0, top) // self.cell[1], bottom // self.cell[1]
        return range(first * self.columns, min(len(self.items), (last + 1) * self.columns))

    def paint_item(self, painter: QPainter, index: int, rect: QRect) -> None:
        raise NotImplementedError

    def paint_behind(self, painter: QPainter, top: int, bottom: int) -> None:
        """Headings and the like."""

    def identity(self, item: T) -> Hashable:
        """What stays the same when the item is edited."""
        raise NotImplementedError

    def identities(self, items: Sequence[T]) -> Iterable[Hashable]:
        return map(self.identity, items)

    def describe(self, item: T) -> str:
        """For a screen reader."""
        raise NotImplementedError

    def set_items(self, items: Sequence[T], keep: bool = True) -> None:
        """With `keep`, the selection and the scrolling stay with the items that remain."""
        picked, current = self.selected(), self.current
        front = self.identity(self.items[current]) if current >= 0 else None
        self.items, self.current, self.selection = items, -1, set()
        if keep and front is not None and items:
            places = {same: index for index, same in enumerate(self.identities(items))}
            self.current = self._anchor = places.get(front, min(current, len(items) - 1))
            kept = {places[same] for same in self.identities(picked) if same in places}
            self.selection = kept or ({self.current} if picked else set())
        if not keep or self.hovered >= len(items):
            self.hovered = -1
        self.rearrange()
        if not keep:
            self.hurried = True
            self.verticalScrollBar().setValue(0)

    def selected(self) -> Sequence[T]:
        return [self.items[index] for index in sorted(self.selection)]

    def go_to(self, index: int, modifiers: Qt.KeyboardModifier = Modifier.NoModifier) -> None:
        """Move the cursor, as a click with those keys held would."""
        if not self.items:
            return
        index = self.current = max(0, min(index, len(self.items) - 1))
        if modifiers & Modifier.ShiftModifier:
            low, high = sorted((min(self._anchor, len(self.items) - 1), index))
            self.selection = set(range(low, high + 1))
        else:
            toggle = modifiers & Modifier.ControlModifier
            self.selection = self.selection ^ {index} if toggle else {index}
            self._anchor = index
        self.setAccessibleDescription(self.describe(self.items[index]))
        self.redraw()
        self.looked.emit(self.items[index])
        self.chosen.emit()

    def reveal(self, index: int) -> None:
        rect, bar = self.place(index), self.verticalScrollBar()
        lowest = rect.bottom() + 6 - self.viewport().height()
        bar.setValue(min(max(bar.value(), lowest), rect.top() - 30))

    def rect_of(self, index: int) -> QRect:
        """Where the item is in the viewport."""
        return self.place(index).translated(0, -self.verticalScrollBar().value())

    def in_sight(self) -> Iterable[int]:
        top = self.verticalScrollBar().value()
        return self.between(top, top + self.viewport().height())

    def index_at(self, point: QPoint) -> int:
        y = point.y() + self.verticalScrollBar().value()
        under = [index for index in self.between(y, y) if self.place(index).contains(point.x(), y)]
        return under[-1] if under else -1

    def rearrange(self) -> None:
        size, bar = self.viewport().size(), self.verticalScrollBar()
        bar.setRange(0, max(0, self.arrange(size.width()) - size.height()))
        bar.setPageStep(size.height())
        bar.setEnabled(bar.maximum() > 0)
        self.redraw()

    def redraw(self) -> None:
        self.viewport().update()

    def redraw_item(self, index: int) -> None:
        self.viewport().update(self.rect_of(index).adjusted(-3, -3, 3, 3))

    def face(self, index: int, card: Card, width: int, top: int = 0) -> QPixmap | None:
        """A face for the item, or None if it must wait: the item is then painted again later.

        This lets new results answer a keystroke at once, however many faces they show.
        """
        ratio = self.devicePixelRatioF()
        if kept := kept_face(card, width, ratio, top=top):
            return kept
        if awaits_picture(card, width, ratio):
            return None
        if perf_counter() > self._deadline and not self._owed:
            self._late += self.rect_of(index)
            return None
        self._owed = False
        return face_pixmap(card, width, ratio, top=top)

    def paint_state(self, painter: QPainter, index: int, rect: QRect, radius: float = 6) -> None:
        """The backing of a selected or hovered item, and the ring of the keyboard's cursor."""
        colors = theme.colors()
        fill = colors.tint if index in self.selection else index == self.hovered and colors.raised
        ringed = index == self.current and self.hasFocus()
        if fill or ringed:
            painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(colors.accent), 1) if ringed else Qt.PenStyle.NoPen)
            painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)

    def paintEvent(self, event: QPaintEvent) -> None:
        offset, colors = self.verticalScrollBar().value(), theme.colors()
        top, bottom = event.rect().top() + offset, event.rect().bottom() + offset
        # A frame that follows a late one paints at least one face, however slow the machine.
        self._owed, self._late = not self._late.isEmpty(), QRegion()
        seconds = FRAME_SECONDS if self._owed or self.faces_at_once else 0
        self._deadline = perf_counter() + seconds if self.hurried else inf
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(colors.panel))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self.items:
                room = self.viewport().rect().adjusted(24, 0, -24, 0)
                write(painter, room, self.empty_text, colors.muted, align=CENTRED, wrap=True)
            painter.translate(0, -offset)
            self.paint_behind(painter, top, bottom)
            for index in self.between(top, bottom):
                rect = self.place(index)
                if event.region().intersects(rect.adjusted(-3, -3 - offset, 3, 3 - offset)):
                    self.paint_item(painter, index, rect)
        self.hurried = not self._late.isEmpty()
        if self.hurried:
            self.viewport().update(self._late)

    def showEvent(self, event: QShowEvent) -> None:
        self.hurried = True

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rearrange()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.hurried = True
        self.viewport().scroll(0, dy)
        self._hover(-1)

    def wheelEvent(self, event: QWheelEvent) -> None:
        super().wheelEvent(event)
        self._hover(self.index_at(event.position().toPoint()))

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave and self.hovered >= 0:
            self._hover(-1)
            if self.current in self.selection:
                self.looked.emit(self.items[self.current])
        return super().viewportEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.index_at(event.position().toPoint()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.index_at(event.position().toPoint())
        if index < 0:
            self.selection = set()
            self.redraw()
            self.chosen.emit()
        elif index not in self.selection or event.modifiers():
            self.go_to(index, event.modifiers())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        # A press keeps a wider selection, in case it begins a drag.
        index = self.index_at(event.position().toPoint())
        plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        if plain and index in self.selection:
            self.go_to(index)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        index = self.index_at(event.position().toPoint())
        if index >= 0 and event.button() == Qt.MouseButton.LeftButton:
            self.go_to(index)
            self.activated.emit(self.selected())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.selection:
            point = event.globalPos()
            if event.reason() == QContextMenuEvent.Reason.Keyboard:
                point = self.viewport().mapToGlobal(self.rect_of(self.current).center())
            self.menu_wanted.emit(self.selected(), point)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.SelectAll) and self.items:
            self.current, self.selection = max(0, self.current), set(range(len(self.items)))
            self.redraw()
            self.chosen.emit()
        elif event.key() in (Key.Key_Return, Key.Key_Enter) and self.selection:
            self.activated.emit(self.selected())
        elif self.items and (target := self._target(event.key())) is not None:
            self.go_to(target, event.modifiers() & Modifier.ShiftModifier)
            self.reveal(self.current)
        else:
            event.ignore()

    def _picture_came(self) -> None:
        self.hurried = True
        self.redraw()

    def _hover(self, index: int) -> None:
        if index != self.hovered:
            for changed in (self.hovered, index):
                if changed >= 0:
                    self.redraw_item(changed)
            self.hovered = index
            if index >= 0:
                self.looked.emit(self.items[index])

    def _target(self, key: int) -> int | None:
        if key in (Key.Key_Home, Key.Key_End):
            return 0 if key == Key.Key_Home else len(self.items) - 1
        if key not in (*ARROWS, Key.Key_PageUp, Key.Key_PageDown):
            return None
        if self.current < 0:
            return 0
        here = self.place(self.current).topLeft()
        page = self.viewport().height()
        nearby = {
            index: self.place(index).topLeft() - here
            for index in self.between(here.y() - page - 400, here.y() + page + 400)
        }
        if key not in ARROWS:
            goal = page if key == Key.Key_PageDown else -page
            return min(nearby, key=lambda i: abs(nearby[i].x()) + abs(nearby[i].y() - goal))
        dx, dy = ARROWS[key]
        ahead = {
            index: abs(step.x()) * (1 if dx else 4) + abs(step.y()) * (4 if dx else 1)
            for index, step in nearby.items()
            if step.x() * dx + step.y() * dy > 0
        }
        return min(ahead, key=ahead.__getitem__, default=self.current + dx)
