"""Generated art for a card without a picture."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from deckbuilder.cards.card import Card
from deckbuilder.render.frankenfur.colors import PAINTS
from deckbuilder.render.shapes import paint_symbol


def paint_art(painter: QPainter, box: QRectF, card: Card, small: bool) -> None:
    paints = PAINTS[card.color]
    painter.fillRect(box, QColor(paints.sky))
    paint_symbol(
        painter, box.adjusted(50, 50, -50, -50), f"glyphs/{card.type.lower()}", paints.glow
    )
