"""The pen that all generated art is drawn with: flat paint inside an ink line."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from random import Random
from typing import TypeVar

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QTransform

from deckbuilder.render.art.palette import CREAM, INK, SPARK, Paints
from deckbuilder.render.shapes import cached_per_thread, mix, outline, symbol

T = TypeVar("T")

LINE = 5.0
BONE = "#f1e9d2"
FLESH = "#ee8f9a"
MOUTH = "#5a1630"
STEEL = "#aab4c4"
IRON = "#5c6378"
BRASS = "#e0a83c"
WOOD = "#8a5a3a"
GLASS = "#d9f3f7"
LEAF = "#5fb04c"
POTIONS = ("#6fe06a", "#ff6fae", "#4fd6f0", "#ffb63d", "#b889ff", "#ff6655")

_NO_PEN = QPen(Qt.PenStyle.NoPen)
_FLIP = QTransform.fromScale(-1, 1)


def darker(color: str, share: float = 0.2) -> str:
    return mix(color, "#2a1440", share)


def lighter(color: str, share: float = 0.55) -> str:
    return mix(color, CREAM, share)


def words_of(name: str) -> list[str]:
    """Each word, as it is and without a plural's s."""
    return [form for word in re.findall("[a-z]+", name) for form in (word, word.removesuffix("s"))]


class Sketch:
    """The canvas of one picture. The origin is its middle; the subject keeps within ±140.

    Every choice comes from a generator seeded by the card's name, and none depends on `small`,
    so a card has the same picture on every machine and at every size.
    """

    def __init__(self, painter: QPainter, seed: str, paints: Paints, small: bool) -> None:
        self.painter = painter
        self.paints = paints
        self.small = small
        self._random = Random(seed).random  # the one method that Python promises to keep stable
        self.coat = self.pick(paints.coats)
        self.graft = self.pick(("#8fc48a", "#9aa7d9", "#d9a0b4", "#d8b98a", "#7fbfc0"))
        self.potion = self.pick(POTIONS)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self._random() * len(choices))]

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._random()

    def chance(self, share: float) -> bool:
        return self._random() < share

    @contextmanager
    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False
    ) -> Iterator[None]:
        self.painter.save()
        self.painter.translate(x, y)
        self.painter.rotate(turn)
        self.painter.scale(-scale if flip else scale, scale)
        try:
            yield
        finally:
            self.painter.restore()

    def sides(self) -> Iterator[int]:
        """Draw the right side twice: as it is (1), then mirrored (-1)."""
        yield 1
        with self.at(0, 0, flip=True):
            yield -1

    def shape(self, data: str, fill: str, line: float = LINE) -> None:
        self._draw(outline(data), fill, line)

    def patch(self, data: str, fill: str) -> None:
        """Paint without a line around it."""
        self.painter.fillPath(outline(data), _brush(fill))

    def pair(self, data: str, fill: str, line: float = LINE) -> None:
        """A shape and its mirror image."""
        self._draw(_paired(data), fill, line)

    def whole(self, half: str, fill: str, line: float = LINE) -> None:
        """A symmetric shape from its right half, which starts and ends on the axis."""
        self._draw(_joined(half), fill, line)

    def solid(self, half: str, fill: str, right: str = "") -> None:
        """Like `whole`, with the right half in shade or in another paint."""
        self.painter.fillPath(_joined(half), _brush(fill))
        self.patch(half, right or darker(fill, 0.13))
        self.painter.strokePath(_joined(half), _pen(INK, LINE))

    def dot(self, x: float, y: float, radius: float, fill: str, line: float = 0) -> None:
        self.oval(x, y, radius, radius, fill, line)

    def oval(
        self, x: float, y: float, wide: float, tall: float, fill: str, line: float = 0
    ) -> None:
        self.painter.setPen(_NO_PEN)
        if line:
            self.painter.setBrush(_brush(INK))
            self.painter.drawEllipse(QPointF(x, y), wide + line / 2, tall + line / 2)
        self.painter.setBrush(_brush(fill))
        self.painter.drawEllipse(QPointF(x, y), wide - line / 2, tall - line / 2)

    def box(self, x: float, y: float, width: float, height: float, fill: str) -> None:
        self.shape(f"M{x} {y} H{x + width} V{y + height} H{x} Z", fill)

    def line(self, data: str, color: str = INK, width: float = 4, both: bool = False) -> None:
        self.painter.strokePath(_paired(data) if both else outline(data), _pen(color, width))

    def detail(self, data: str, color: str = INK, width: float = 3, both: bool = False) -> None:
        """A line too fine for a small face."""
        if not self.small:
            self.line(data, color, width, both)

    def limb(self, data: str, fill: str, width: float, both: bool = False) -> None:
        """A thick line with ink around it."""
        self.line(data, INK, width + 2 * LINE, both)
        self.line(data, fill, width, both)

    def seam(self, data: str) -> None:
        self.painter.strokePath(_stitched(data), _pen(INK, 3.2))

    def symbol(
        self, name: str, x: float, y: float, side: float, fill: str, turn: float = 0
    ) -> None:
        with self.at(x, y, side / 100, turn):
            self.painter.translate(-50, -50)
            self.painter.fillPath(symbol(name), _brush(fill))

    def spark(self, x: float, y: float, scale: float = 1, turn: float = 0) -> None:
        with self.at(x, y, scale, turn):
            self.shape("M8 -30 L-15 4 H-2 L-8 30 L16 -7 H3 Z", SPARK, 3.5)

    def _draw(self, path: QPainterPath, fill: str, line: float) -> None:
        self.painter.setPen(_pen(INK, line) if line else _NO_PEN)
        self.painter.setBrush(_brush(fill))
        self.painter.drawPath(path)


@lru_cache(maxsize=1024)
def _brush(color: str) -> QBrush:
    return QBrush(QColor(color))


@lru_cache(maxsize=1024)
def _pen(color: str, width: float) -> QPen:
    return QPen(
        _brush(color),
        width,
        Qt.PenStyle.SolidLine,
        Qt.PenCapStyle.RoundCap,
        Qt.PenJoinStyle.RoundJoin,
    )


@cached_per_thread
def _paired(data: str) -> QPainterPath:
    path = _FLIP.map(outline(data))
    path.addPath(outline(data))
    return path


@cached_per_thread
def _joined(half: str) -> QPainterPath:
    path = _FLIP.map(outline(half))
    path.connectPath(outline(half).toReversed())
    path.closeSubpath()
    return path


@cached_per_thread
def _stitched(data: str) -> QPainterPath:
    seam = outline(data)
    path = seam.translated(0, 0)
    count = max(2, round(seam.length() / 17))
    for stitch in range(count):
        along = seam.percentAtLength(seam.length() * (stitch + 0.5) / count)
        centre = seam.pointAtPercent(along)
        across = QTransform().rotate(-seam.angleAtPercent(along)).map(QPointF(stitch % 2 - 0.5, 7))
        path.moveTo(centre - across)
        path.lineTo(centre + across)
    return path
