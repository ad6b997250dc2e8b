"""Painted faces, kept for the screen. Widths are in logical pixels; main thread only."""

from collections.abc import Callable, Hashable
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from deckbuilder.cards.card import Card, Printing
from deckbuilder.render import faces

KEPT_KILOBYTES = 32 * 1024  # the whole sample set, at the gallery's usual size


def face_pixmap(
    card: Card, width: int, ratio: float = 1.0, printing: Printing | None = None
) -> QPixmap:
    """`ratio` is the widget's `devicePixelRatioF()`. Ask again on `thumbnails().loaded`."""
    printing = printing or faces.usual_printing(card)
    picture = faces.thumbnail(card, printing, width * ratio)
    key = card, printing, None if picture is None else picture.cacheKey()
    paint = partial(faces.paint_card, card=card, printing=printing)
    return _kept(key, card.game, width, ratio, paint)


def back_pixmap(game_key: str, width: int, ratio: float = 1.0) -> QPixmap:
    return _kept(None, game_key, width, ratio, partial(faces.paint_back, game_key=game_key))


def unknown_pixmap(game_key: str, name: str, width: int, ratio: float = 1.0) -> QPixmap:
    paint = partial(faces.paint_unknown, game_key=game_key, name=name)
    return _kept(name, game_key, width, ratio, paint)


def _kept(
    what: Hashable,
    game_key: str,
    width: int,
    ratio: float,
    paint: Callable[[QPainter, QRectF], None],
) -> QPixmap:
    key = f"face {game_key} {width} {ratio} {hash(what)}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        width = max(1, width)
        height = width / faces.aspect(game_key)
        pixmap = QPixmap(ceil(width * ratio), ceil(round(height * ratio, 3)))
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            paint(painter, QRectF(0, 0, width, height))
        QPixmapCache.setCacheLimit(round(KEPT_KILOBYTES * max(ratio, 1) ** 2))
        QPixmapCache.insert(key, pixmap)
    return pixmap
