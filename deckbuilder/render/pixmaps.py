"""Painted faces, cached for the screen. Widths are in logical pixels; main thread only.

`ratio` is the widget's `devicePixelRatioF()`. A `top` asks for only that many pixels of a card
that lies under another.
"""

from collections.abc import Callable, Hashable
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPixmap, QPixmapCache

from deckbuilder.cards.card import Card, Printing
from deckbuilder.render import faces
from deckbuilder.render.pictures import thumbnails

# With less than one, a screen full of cards would push out its own faces at every paint.
KEPT_SCREENS = 1.2
SMALLEST_SCREEN = 1920 * 1080


def face_pixmap(
    card: Card, width: int, ratio: float = 1.0, printing: Printing | None = None, top: int = 0
) -> QPixmap:
    """Until the user's picture is decoded it has other art: ask again on `thumbnails().loaded`."""
    printing = printing or faces.usual_printing(card)
    if kept := kept_face(card, width, ratio, printing, top):
        return kept
    what = _finished(card, printing)
    if awaits_picture(card, width, ratio, printing):
        stand_in = faces.thumbnail(card, printing, width * ratio)
        what = what, stand_in and stand_in.cacheKey()
    paint = partial(faces.paint_card, card=card, printing=printing)
    return _painted(what, card.game, width, ratio, top, paint)


def kept_face(
    card: Card, width: int, ratio: float, printing: Printing | None = None, top: int = 0
) -> QPixmap | None:
    """The finished face, if it need not be painted."""
    what = _finished(card, printing or faces.usual_printing(card))
    return _kept(_key(what, card.game, width, ratio, top))


def awaits_picture(card: Card, width: int, ratio: float, printing: Printing | None = None) -> bool:
    """Whether the picture for that face is still to be decoded. If so, that is begun."""
    image = (printing or faces.usual_printing(card)).image
    return bool(image) and not thumbnails().request(image, faces.length(card.game, width * ratio))


def back_pixmap(game_key: str, width: int, ratio: float = 1.0) -> QPixmap:
    return _painted(None, game_key, width, ratio, 0, partial(faces.paint_back, game_key=game_key))


def unknown_pixmap(
    game_key: str, name: str, width: int, ratio: float = 1.0, top: int = 0
) -> QPixmap:
    paint = partial(faces.paint_unknown, game_key=game_key, name=name)
    return _painted(name, game_key, width, ratio, top, paint)


def _finished(card: Card, printing: Printing) -> Hashable:
    return card, printing, printing.image and thumbnails().repairs


def _key(what: Hashable, game_key: str, width: int, ratio: float, top: int) -> str:
    return f"face {game_key} {width} {ratio} {top} {hash(what)}"


def _kept(key: str) -> QPixmap | None:
    pixmap = QPixmap()
    return pixmap if QPixmapCache.find(key, pixmap) else None


def _painted(
    what: Hashable,
    game_key: str,
    width: int,
    ratio: float,
    top: int,
    paint: Callable[[QPainter, QRectF], None],
) -> QPixmap:
    key = _key(what, game_key, width, ratio, top)
    if kept := _kept(key):
        return kept
    width = max(1, width)
    height = width / faces.aspect(game_key)
    pixmap = QPixmap(ceil(width * ratio), ceil(round((top or height) * ratio, 3)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint(painter, QRectF(0, 0, width, height))
    sizes = (screen.size() for screen in QGuiApplication.screens())
    pixels = max([SMALLEST_SCREEN, *(size.width() * size.height() for size in sizes)]) * ratio**2
    QPixmapCache.setCacheLimit(round(KEPT_SCREENS * pixels * 4 / 1024))
    QPixmapCache.insert(key, pixmap)
    return pixmap
