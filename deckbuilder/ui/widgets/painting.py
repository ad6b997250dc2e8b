"""Drawing helpers for delegates and custom widgets."""

from functools import cache, lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QIcon, QPainter, QPen

from deckbuilder.cards.card import Card
from deckbuilder.render.icons import color_icon, type_icon
from deckbuilder.ui import theme

LEFT = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
RIGHT = int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
TOP = int(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
CENTRED = int(Qt.AlignmentFlag.AlignCenter)
WRAP, ONE_LINE = int(Qt.TextFlag.TextWordWrap), int(Qt.TextFlag.TextSingleLine)
ELIDE = Qt.TextElideMode.ElideRight


@cache
def metrics(size: int = 13, bold: bool = False) -> QFontMetrics:
    return QFontMetrics(theme.font(size, bold))


@cache
def _pen(color: str) -> QPen:
    return QPen(QColor(color))


@lru_cache(maxsize=1024)
def _fitted(text: str, size: int, bold: bool, width: int) -> str:
    return metrics(size, bold).elidedText(text.replace("\n", " "), ELIDE, width)


def write(
    painter: QPainter,
    rect: QRect,
    text: str,
    color: str,
    size: int = 13,
    bold: bool = False,
    align: int = LEFT,
    wrap: bool = False,
) -> None:
    """Plain text, wrapped or else shortened to fit."""
    if text and rect.width() > 0:
        painter.setFont(theme.font(size, bold))
        painter.setPen(_pen(color))
        if wrap:
            painter.drawText(rect, align | WRAP, text)
        else:
            painter.drawText(rect, align | ONE_LINE, _fitted(text, size, bold, rect.width()))


def fill(painter: QPainter, rect: QRect | QRectF, color: str | QColor, radius: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(color))
    painter.drawRoundedRect(rect, radius, radius)


def paint_stand_in(painter: QPainter, rect: QRect, name: str) -> None:
    """Holds the place of a face that is not painted yet."""
    colors = theme.colors()
    fill(painter, rect, colors.raised, 8)
    write(painter, rect.adjusted(8, 8, -8, 0), name, colors.text, 12, True, TOP, wrap=True)


def emblem(card: Card | None) -> QIcon:
    """The card's Color, its type in a game without Colors, or a warning for an unknown card."""
    if card is None:
        return theme.icon("warning", theme.colors().warning)
    if card.color:
        return color_icon(card.game, card.color)
    return type_icon(card.game, card.type, theme.colors().muted)
