"""The shapes and text that everything on the board is painted with."""

from functools import cache, lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPixmap

from deckbuilder.ui import theme

_DONT_CLIP = int(Qt.TextFlag.TextDontClip)
LEFT = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
RIGHT = int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
_WRAPPED = LEFT | int(Qt.TextFlag.TextWordWrap)
CENTRE = int(Qt.AlignmentFlag.AlignCenter)


def box(
    painter: QPainter,
    rect: QRectF,
    fill: QColor | str | None,
    edge: QColor | str | None = None,
    radius: float = 8,
    thickness: float = 1,
) -> None:
    painter.setPen(QPen(QColor(edge), thickness) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


def dashed_outline(painter: QPainter, rect: QRectF, edge: QColor | str, radius: float) -> None:
    """The dashed outline of a place for a card."""
    ratio = painter.device().devicePixelRatioF()
    dashes = _dashes(rect.width(), rect.height(), QColor(edge).rgba(), radius, ratio)
    image(painter, rect, dashes)


def image(painter: QPainter, rect: QRectF, pixmap: QPixmap) -> None:
    """Pixel for pixel if it is of that size. If not, it is moving and not worth smoothing."""
    size = pixmap.deviceIndependentSize()
    if abs(size.width() - rect.width()) <= 1:
        # A hair's stretch changes no pixel, and on ARM takes Qt to a blend over twice as quick.
        rect = QRectF(round(rect.left()), round(rect.top()), size.width() + 0.001, size.height())
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.drawPixmap(rect, pixmap, QRectF(pixmap.rect()))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def text(
    painter: QPainter,
    rect: QRectF,
    words: str,
    size: float,
    color: QColor | str,
    align: int = LEFT,
    bold: bool = False,
) -> None:
    """One line, cut short if it must be."""
    painter.setFont(theme.font(round(size), bold))
    painter.setPen(QColor(color))
    painter.drawText(rect, align | _DONT_CLIP, _fitted(words, round(size), bold, rect.width()))


def paragraph(painter: QPainter, rect: QRectF, words: str, size: float, color: str) -> None:
    painter.setFont(theme.font(round(size)))
    painter.setPen(QColor(color))
    painter.drawText(rect, _WRAPPED, words)


def height(words: str, size: float, room: float) -> float:
    """Of a paragraph that is so wide."""
    lines = _metrics(round(size), False).boundingRect(QRectF(0, 0, room, 0), _WRAPPED, words)
    return lines.height()


@lru_cache(maxsize=512)
def width(words: str, size: float, bold: bool = False) -> float:
    return _metrics(round(size), bold).horizontalAdvance(words)


def pill(
    painter: QPainter,
    centre: QPointF,
    words: str,
    size: float,
    fill: QColor | str,
    color: QColor | str,
    edge: str | None = None,
) -> None:
    height = round(size * 1.5)
    rect = QRectF(0, 0, max(height, width(words, size, True) + size * 0.9), height)
    rect.moveCenter(centre)
    if (overhang := rect.right() - painter.window().right()) > 0:
        rect.translate(-overhang, 0)
    rect.moveTo(max(0, rect.left()), max(0, rect.top()))
    box(painter, rect, fill, edge, height / 2)
    text(painter, rect, words, size, color, CENTRE, bold=True)


def faded(color: str, opacity: float) -> QColor:
    made = QColor(color)
    made.setAlphaF(opacity)
    return made


@lru_cache(maxsize=8)  # the sizes of card at one table
def _dashes(width: float, height: float, rgba: int, radius: float, ratio: float) -> QPixmap:
    """Kept, because a dashed line takes ten times as long to paint as a card."""
    pixmap = QPixmap(ceil(width * ratio), ceil(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor.fromRgba(rgba), 1.4, Qt.PenStyle.DashLine))
        painter.drawRoundedRect(QRectF(0.7, 0.7, width - 1.4, height - 1.4), radius, radius)
    return pixmap


@lru_cache(maxsize=512)
def _fitted(words: str, size: int, bold: bool, room: float) -> str:
    return _metrics(size, bold).elidedText(words, Qt.TextElideMode.ElideRight, room + 1)


@cache
def _metrics(size: int, bold: bool) -> QFontMetricsF:
    return QFontMetricsF(theme.font(size, bold))
