"""Text fitted to its box, whatever the system's fonts and however long the text."""

from functools import cache, lru_cache
from math import sqrt
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QPainter,
    QTextLayout,
    QTextOption,
)

DISPLAY_FAMILIES = ("Rockwell", "Roboto Slab", "Bookman Old Style", "URW Bookman", "Georgia")
BODY_FAMILIES = ("Segoe UI", "Helvetica Neue", "Noto Sans", "Liberation Sans", "Nimbus Sans")
LEADING = 1.18
LINE_BREAK = "\u2028"


class TextStyle(NamedTuple):
    """Sizes are in the painter's units, and should be large: fonts come in whole sizes."""

    size: int
    least: int = 0  # the text shrinks to this size to fit, and past that it is cut short
    bold: bool = False
    display: bool = False  # the slab face of names and numbers
    align: float = 0.5  # 0 is left and 1 is right
    lines: int = 0  # at most; 0 for as many as the box holds


class TextLine(NamedTuple):
    text: str
    width: float


class Fitted(NamedTuple):
    size: int
    lines: tuple[TextLine, ...]


def paint_text(
    painter: QPainter, box: QRectF, text: str, style: TextStyle, color: QColor | str
) -> None:
    """Paint plain text as large as the style and the box allow, centred from top to bottom."""
    size, lines = fit(text, box.width(), box.height(), style)
    pitch = size * LEADING
    # Centring on the capitals looks right in any font; ascents differ too much.
    baseline = box.center().y() - pitch * (len(lines) - 1) / 2 + size * 0.36
    painter.setFont(font(size, style.bold, style.display))
    painter.setPen(QColor(color))
    for line in lines:
        left = box.left() + (box.width() - line.width) * style.align
        painter.drawText(QPointF(left, baseline), line.text)
        baseline += pitch


@lru_cache(maxsize=1024)
def fit(text: str, width: float, height: float, style: TextStyle) -> Fitted:
    """The largest size at which all the text fits with its words whole, or else the least."""
    text = LINE_BREAK.join(" ".join(line.split()) for line in text.splitlines() if line.strip())
    least = style.least or style.size
    # Letters are wider than a third of their size, so no larger size could hold this many.
    roomy = int(sqrt(width * height * 3 / LEADING / max(1, len(text))))
    size = max(least, min(style.size, roomy))
    while True:
        room = max(1, int(height / (size * LEADING)))
        room = min(room, style.lines or room)
        face = font(size, style.bold, style.display)
        lines, rest = _wrap(text, face, width, room, split_words=size == least)
        if not rest and all(line.width <= width for line in lines):
            return Fitted(size, tuple(lines))
        if size == least:
            break
        size = max(least, size - max(1, size // 14))
    metrics = QFontMetricsF(face)
    last = metrics.elidedText(f"{lines[-1].text}…", Qt.TextElideMode.ElideRight, width)
    return Fitted(size, (*lines[:-1], TextLine(last, metrics.horizontalAdvance(last))))


def font(size: int, bold: bool = False, display: bool = False) -> QFont:
    face = QFont(_family(display))
    face.setPixelSize(size)
    # Asked for Bold, a PDF thickens a family's demi-bold face a second time.
    face.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    # Unhinted text keeps its measured width at every scale.
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    face.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return face


@cache
def _family(display: bool) -> str:
    installed = {family.partition(" [")[0] for family in QFontDatabase.families()}
    wanted = (*DISPLAY_FAMILIES, *BODY_FAMILIES) if display else BODY_FAMILIES
    return next((family for family in wanted if family in installed), QFont().family())


def _wrap(
    text: str, face: QFont, width: float, room: int, split_words: bool
) -> tuple[list[TextLine], bool]:
    """The first `room` lines, and whether any text is left over."""
    option = QTextOption()
    option.setUseDesignMetrics(True)
    modes = QTextOption.WrapMode
    option.setWrapMode(modes.WrapAtWordBoundaryOrAnywhere if split_words else modes.WordWrap)
    layout = QTextLayout(text, face)
    layout.setTextOption(option)
    units = text.encode("utf-16-le", "replace")  # Qt's positions count UTF-16 units
    lines: list[TextLine] = []
    layout.beginLayout()
    while (line := layout.createLine()).isValid() and len(lines) < room:
        line.setLineWidth(width)
        start, end = line.textStart(), line.textStart() + line.textLength()
        words = units[2 * start : 2 * end].decode("utf-16-le").rstrip()
        lines.append(TextLine(words, line.naturalTextWidth()))
    rest = line.isValid()
    layout.endLayout()
    return lines, rest
