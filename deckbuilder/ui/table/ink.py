"""The few strokes that everything on the felt is painted with."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from deckbuilder.ui import theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter


def plate(
    painter: QPainter,
    rect: QRectF,
    fill: QColor | str | None,
    edge: QColor | str | None = None,
    radius: float = 8,
    thickness: float = 1,
    dashed: bool = False,
) -> None:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    painter.setPen(QPen(QColor(edge), thickness, style) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


def text(
    painter: QPainter,
    rect: QRectF,
    words: str,
    size: float,
    color: QColor | str,
    align: Qt.AlignmentFlag = LEFT,
    bold: bool = False,
) -> None:
    """One line, cut short if it must be."""
    painter.setFont(theme.font(round(size), bold))
    painter.setPen(QColor(color))
    fitted = _metrics(round(size), bold).elidedText(
        words, Qt.TextElideMode.ElideRight, rect.width() + 1
    )
    painter.drawText(rect, align | Qt.TextFlag.TextDontClip, fitted)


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
    rect.moveLeft(max(0, rect.left()))
    plate(painter, rect, fill, edge, height / 2)
    text(painter, rect, words, size, color, CENTRE, bold=True)


def faded(color: str, opacity: float) -> QColor:
    made = QColor(color)
    made.setAlphaF(opacity)
    return made


@cache
def _metrics(size: int, bold: bool) -> QFontMetricsF:
    return QFontMetricsF(theme.font(size, bold))
