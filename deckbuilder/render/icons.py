"""Color emblems, type glyphs and the app's icon, for chips, lists and windows."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPen, QPixmap

from deckbuilder.render.registry import DESIGNS
from deckbuilder.render.shapes import paint_symbol, square
from deckbuilder.resources import ASSETS

ICON_SIDES = (16, 18, 20)  # as they are shown


def swatch(game_key: str, color: str) -> QColor:
    """The hue of one of the game's Colors."""
    return QColor(DESIGNS[game_key].swatches[color].color)


def paint_emblem(painter: QPainter, rect: QRect | QRectF, game_key: str, color: str) -> None:
    """A Color's emblem on a disc of its hue. It reads on light and on dark."""
    hue, foreground, emblem = DESIGNS[game_key].swatches[color]
    centre, side = QRectF(rect).center(), min(rect.width(), rect.height())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(128, 128, 128, 150), side / 20))
    painter.setBrush(QColor(hue))
    painter.drawEllipse(square(centre, side * 0.95))
    paint_symbol(painter, square(centre, side * 0.66), emblem, foreground)
    painter.restore()


def paint_glyph(
    painter: QPainter, rect: QRect | QRectF, game_key: str, card_type: str, foreground: QColor | str
) -> None:
    glyph = DESIGNS[game_key].glyphs.get(card_type, "glyphs/bolt")
    paint_symbol(painter, QRectF(rect), glyph, foreground)


@cache
def color_icon(game_key: str, color: str) -> QIcon:
    return _icon(lambda painter, rect: paint_emblem(painter, rect, game_key, color))


@cache
def type_icon(game_key: str, card_type: str, foreground: str = "#8a8598") -> QIcon:
    """`foreground` is a color's name; the default suits both light and dark themes."""
    return _icon(lambda painter, rect: paint_glyph(painter, rect, game_key, card_type, foreground))


def app_icon() -> QIcon:
    return QIcon(str(ASSETS / "icon.svg"))


def _icon(paint: Callable[[QPainter, QRect], None]) -> QIcon:
    icon = QIcon()
    ratios = {screen.devicePixelRatio() for screen in QGuiApplication.screens()}
    for side in {round(side * ratio) for side in ICON_SIDES for ratio in ratios}:
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            paint(painter, pixmap.rect())
        icon.addPixmap(pixmap)
    return icon
