"""A photo with its cards outlined, on which a card can be picked or outlined by hand."""

from collections.abc import Sequence
from itertools import product
from math import atan2
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from deckbuilder.ui import theme
from deckbuilder.ui.widgets.painting import CENTRED, fill, metrics, write

Corners = Sequence[tuple[float, float]]  # as shares of the photo's width and height

# These lie on a photo, so they are the same in both themes.
FOUND, DOUBTFUL = "#12753f", "#a85b00"
SHORTEST_DRAG = 12
SMALLEST_CARD = 0.01  # of the photo's side


class Mark(NamedTuple):
    corners: Corners
    caption: str = ""
    color: str = FOUND


class PhotoView(QWidget):
    picked = Signal(int)  # a mark's place

    def __init__(self, name: str) -> None:
        super().__init__()
        self.image = QImage()
        self.marks: Sequence[Mark] = ()
        self.empty_text = ""
        self.setAccessibleName(name)
        self.setMinimumSize(120, 100)

    def show_photo(self, image: QImage, marks: Sequence[Mark] = ()) -> None:
        self.image, self.marks = image, marks
        self.update()

    def page(self) -> QRectF:
        """Where the photo is."""
        size = self.image.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
        page = QRectF(QPointF(), size)
        page.moveCenter(QRectF(self.rect()).center())
        return page

    def on_page(self, corners: Corners) -> QPolygonF:
        page = self.page()
        points = [QPointF(x * page.width(), y * page.height()) for x, y in corners]
        return QPolygonF(points).translated(page.topLeft())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.image.isNull():
                muted = theme.colors().muted
                write(painter, self.rect(), self.empty_text, muted, align=CENTRED, wrap=True)
                return
            ratio, page = self.devicePixelRatioF(), self.page()
            # The painter's own scaling would drop rows of small print.
            fitted = self.image.scaled(
                (page.size() * ratio).toSize(), mode=Qt.TransformationMode.SmoothTransformation
            )
            painter.drawImage(page, fitted)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint_marks(painter, self.marks)

    def paint_marks(self, painter: QPainter, marks: Sequence[Mark]) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for mark in marks:
            for color, width in (("#ffffff", 4), (mark.color, 2.5)):
                painter.setPen(QPen(QColor(color), width))
                painter.drawPolygon(self.on_page(mark.corners))
        for mark in (mark for mark in marks if mark.caption):
            box = self.on_page(mark.corners).boundingRect()
            wide = metrics(11, True).horizontalAdvance(mark.caption) + 12
            badge = QRectF(0, 0, min(wide, max(box.width(), 104)), 18)
            badge.moveCenter(box.center())
            if box.height() < 1.5 * badge.height():  # only a name, which must stay in sight
                badge.moveTop(box.bottom() + 1)
            fill(painter, badge, mark.color, 6)
            write(painter, badge.toRect(), mark.caption, "#ffffff", 11, True, CENTRED)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place, mark in reversed(list(enumerate(self.marks))):
            if self.on_page(mark.corners).containsPoint(event.position(), Qt.FillRule.OddEvenFill):
                self.picked.emit(place)
                return


class OutlineView(PhotoView):
    """Four clicks or one drag make an outline. After that a drag moves its nearest corner."""

    changed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.corners: list[tuple[float, float]] = []
        self.grid = 1, 1  # the columns and rows of cards inside the outline
        self._pressed = QPointF()
        self._held: int | None = None  # the corner that is being moved
        self.setCursor(Qt.CursorShape.CrossCursor)

    def outline(self, corners: Corners) -> None:
        self.corners = list(corners)
        self.update()
        self.changed.emit()

    def cards(self) -> list[Corners]:
        """Each card's corners, in reading order. There are none until the outline is whole."""
        if len(self.corners) < 4:
            return []
        whole = QPolygonF([QPointF(*corner) for corner in _clockwise(self.corners)])
        box, (columns, rows), onto = whole.boundingRect(), self.grid, QTransform()
        if not QTransform.squareToQuad(whole, onto) or not onto.isInvertible():
            return []
        if min(box.width() / columns, box.height() / rows) < SMALLEST_CARD:
            return []
        cells = (
            _box(x / columns, y / rows, (x + 1) / columns, (y + 1) / rows)
            for y, x in product(range(rows), range(columns))
        )
        mapped = ([onto.map(QPointF(*corner)) for corner in cell] for cell in cells)
        return [[(point.x(), point.y()) for point in cell] for cell in mapped]

    def paint_marks(self, painter: QPainter, marks: Sequence[Mark]) -> None:
        outlines = self.cards() or [self.corners]
        super().paint_marks(painter, [*marks, *(Mark(each, "", theme.BRAND) for each in outlines)])
        painter.setPen(QPen(QColor("#ffffff"), 2))
        painter.setBrush(QColor(theme.BRAND))
        for corner in self.on_page(self.corners).toList():
            painter.drawEllipse(corner, 6, 6)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.image.isNull():
            return
        self._pressed, self._held = event.position(), None
        if len(self.corners) < 4:
            self.outline([*self.corners, self._share(self._pressed)])
        else:
            away = [each - self._pressed for each in self.on_page(self.corners).toList()]
            self._held = min(range(4), key=lambda place: away[place].manhattanLength())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at, corners = event.position(), self.corners.copy()
        if not corners:
            return
        if self._held is not None:
            corners[self._held] = self._share(at)
        elif (at - self._pressed).manhattanLength() > SHORTEST_DRAG:
            corners = _box(*self._share(self._pressed), *self._share(at))
        self.outline(corners)

    def _share(self, point: QPointF) -> tuple[float, float]:
        page = self.page()
        x, y = (point.x() - page.left()) / page.width(), (point.y() - page.top()) / page.height()
        return min(max(x, 0), 1), min(max(y, 0), 1)


def _box(left: float, top: float, right: float, bottom: float) -> list[tuple[float, float]]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _clockwise(corners: Corners) -> Corners:
    """From the top left."""
    x, y = (sum(values) / len(corners) for values in zip(*corners, strict=True))
    return sorted(corners, key=lambda corner: atan2(corner[1] - y, corner[0] - x))
