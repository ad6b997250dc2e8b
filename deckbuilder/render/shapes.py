"""Outlines, written as SVG path data, and the one-color symbols in `assets/`."""

import re
from collections.abc import Callable
from functools import lru_cache
from threading import get_ident

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from deckbuilder.resources import ASSETS

SYMBOL_SIDE = 100


def cached_per_thread(make: Callable[[str], QPainterPath]) -> Callable[[str], QPainterPath]:
    """Cache paths for each thread apart: painting one writes to it, so it cannot be shared."""
    cached = lru_cache(maxsize=4096)(lambda _thread, data: make(data))
    return lambda data: cached(get_ident(), data)


@cached_per_thread
def outline(data: str) -> QPainterPath:
    """The path for SVG's absolute commands M, L, H, V, Q, C and Z. Do not edit it."""
    path = QPainterPath()
    commands: dict[str, Callable[..., None]] = {
        "M": path.moveTo,
        "L": path.lineTo,
        "H": lambda x: path.lineTo(x, path.currentPosition().y()),
        "V": lambda y: path.lineTo(path.currentPosition().x(), y),
        "Q": path.quadTo,
        "C": path.cubicTo,
        "Z": path.closeSubpath,
    }
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        commands[command](*map(float, arguments.split()))
    return path


@cached_per_thread
def symbol(name: str) -> QPainterPath:
    """An asset such as "emblems/red": an SVG of 100 × 100 that holds one even-odd path."""
    svg = (ASSETS / f"{name}.svg").read_text(encoding="utf-8")
    (data,) = re.findall(r'\sd="([^"]+)"', svg)
    return outline(data)


def paint_symbol(painter: QPainter, rect: QRectF, name: str, color: QColor | str) -> None:
    """Fill the largest square in the middle of `rect` with a symbol."""
    scale = min(rect.width(), rect.height()) / SYMBOL_SIDE
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.center())
    painter.scale(scale, scale)
    painter.translate(-SYMBOL_SIDE / 2, -SYMBOL_SIDE / 2)
    painter.fillPath(symbol(name), QColor(color))
    painter.restore()


def paint_plate(painter: QPainter, box: QRectF, fill: str, radius: float, edge: str = "") -> None:
    # Two fills paint much faster than a fill and a stroke.
    painter.setPen(Qt.PenStyle.NoPen)
    if edge:
        painter.setBrush(QColor(edge))
        painter.drawRoundedRect(box, radius, radius)
        box, radius = box.adjusted(4, 4, -4, -4), radius - 4
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(box, radius, radius)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


@lru_cache(maxsize=2048)
def mix(first: str, second: str, share: float) -> str:
    """The color that lies `share` of the way from `first` to `second`, all as "#rrggbb"."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
