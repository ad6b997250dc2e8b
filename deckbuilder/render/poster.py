"""One picture of a whole deck: each card once, with its count, under the deck's name."""

from collections import Counter
from math import ceil, sqrt

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from deckbuilder.errors import UserError
from deckbuilder.render import faces
from deckbuilder.render.icons import paint_emblem
from deckbuilder.render.images import blank
from deckbuilder.render.listing import Listing, heading
from deckbuilder.render.shapes import paint_plate
from deckbuilder.render.text import TextStyle, paint_text

MAX_NAMES = 1_000
MAX_PIXELS = 24_000_000
CARD_AREA = 280 * 392
MARGIN, GAP, HEADER, LABEL, FOOTER = 48, 16, 176, 58, 70
BACKGROUND, TEXT, MUTED, ACCENT = "#2b2540", "#fbf4e2", "#b9b0d6", "#ffe066"


def poster(listing: Listing) -> QImage:
    count, aspect = len(listing.stacks), faces.aspect(listing.game.key)
    if count > MAX_NAMES:
        raise UserError(f"A deck picture shows at most {MAX_NAMES:,} names, not {count:,}.")
    width, height = round(sqrt(CARD_AREA * aspect)), round(sqrt(CARD_AREA / aspect))
    across, down = width + GAP, height + LABEL
    # About as wide as a screen, with the last row as full as it can be.
    rows = max(1, round(sqrt(count * across / down / 1.8)))
    columns = max(4, ceil(count / rows))
    whole = QRectF(0, 0, columns * across - GAP + 2 * MARGIN, HEADER + rows * down + FOOTER)
    scale = min(1, sqrt(MAX_PIXELS / whole.width() / whole.height()))
    image = blank(int(whole.width() * scale), int(whole.height() * scale), BACKGROUND)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        _paint_captions(painter, whole.adjusted(MARGIN, 0, -MARGIN, 0), listing)
        slot = 0
        for title, stacks in listing.groups.items():
            for place, stack in enumerate(stacks):
                row, column = divmod(slot, columns)
                card = QRectF(MARGIN + column * across, HEADER + row * down + LABEL, width, height)
                faces.paint_stack(painter, card, listing.game.key, stack)
                _paint_label(painter, card, "" if place else heading(title, stacks), stack.copies)
                slot += 1
    return image


def _paint_label(painter: QPainter, card: QRectF, title: str, copies: int) -> None:
    tab = QRectF(card.right() - 92, card.top() - 42, 78, 42)
    paint_plate(painter, tab, ACCENT, 10)
    painter.drawRect(tab.adjusted(0, 20, 0, 0))
    count = TextStyle(32, 14, bold=True, lines=1)
    paint_text(painter, tab.adjusted(4, 0, -4, 0), f"×{copies}", count, BACKGROUND)
    box = QRectF(card.left() + 4, tab.top(), card.width() - 104, tab.height())
    paint_text(painter, box, title, TextStyle(26, 14, bold=True, align=0, lines=1), TEXT)


def _paint_captions(painter: QPainter, area: QRectF, listing: Listing) -> None:
    game = listing.game
    colors = Counter[str]()
    for stack in listing.stacks:
        if stack.card and stack.card.color:
            colors[stack.card.color] += stack.copies
    title = TextStyle(72, 24, bold=True, display=True, align=0)
    paint_text(painter, QRectF(area.left(), 28, area.width(), 90), listing.title, title, TEXT)
    plain = TextStyle(30, 14, align=0, lines=1)
    left = area.right() - 104 * len(colors)
    box = QRectF(area.left(), 120, left - area.left() - 20, 46)
    paint_text(painter, box, listing.subtitle, plain, MUTED)
    for color, copies in colors.most_common():
        paint_emblem(painter, QRectF(left, 120, 46, 46), game.key, color)
        paint_text(painter, QRectF(left + 53, 120, 46, 46), str(copies), plain, TEXT)
        left += 104
    credit = f"Made with Deck Lab, an unofficial tool for {game.title}"
    box = QRectF(area.left(), area.bottom() - FOOTER, area.width(), FOOTER)
    paint_text(painter, box, credit, TextStyle(22, align=1, lines=1), MUTED)
