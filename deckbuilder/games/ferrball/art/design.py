"""The frame of a Ferrball's Mansion card: a business card, with its picture on the left."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from deckbuilder.cards.card import Card
from deckbuilder.games.ferrball import description
from deckbuilder.games.ferrball.art import props
from deckbuilder.games.ferrball.art.pictures import paint_art
from deckbuilder.render.art.palette import CREAM, INK, SPARK, WHITE, Paints
from deckbuilder.render.art.sketch import Sketch
from deckbuilder.render.design import Design, Face
from deckbuilder.render.pictures import paint_picture
from deckbuilder.render.shapes import mix, paint_plate, paint_symbol, square
from deckbuilder.render.text import TextStyle, paint_text

BOUNDS = QRectF(0, 0, 700, 400)
FRAME = BOUNDS.adjusted(10, 10, -10, -10)
CORNER = 20
COATS = ("#d9c4a5", "#b9825a", "#ece4ee", "#e5b36a", "#a9a5b0")
HUES = {  # the frame, and the foreground that reads on it
    description.CHARACTER: ("#7f4bb8", WHITE),
    description.CODE: ("#3a3644", WHITE),
    description.DIAL: ("#ecbd2c", INK),
    description.ACTION: ("#2673c4", WHITE),
    description.ITEM: ("#17807c", WHITE),
    description.FIGHTING_WEAPON: ("#ea7d24", INK),
    description.SHOOTING_WEAPON: ("#c23584", WHITE),
    description.FOLLOWER: ("#348a45", WHITE),
    description.TRAP: ("#c9362f", WHITE),
}
PAINTS = {
    kind.name: Paints(
        f"glyphs/ferrball/{kind.name.lower().replace(' ', '-')}",
        frame,
        foreground,
        mix(frame, INK, 0.6),
        mix(frame, "#fff8c8", 0.72),
        COATS,
    )
    for kind, (frame, foreground) in HUES.items()
}


class FerrballDesign(Design):
    bounds = BOUNDS
    corner = CORNER
    edge = INK
    small_below = 170

    def __init__(self) -> None:
        self.swatches = {}
        self.glyphs = {name: paints.emblem for name, paints in PAINTS.items()}

    def paint_front(self, painter: QPainter, face: Face) -> None:
        card, paints = face.card, PAINTS[face.card.type]
        paint_plate(painter, BOUNDS, INK, CORNER)
        paint_plate(painter, FRAME, paints.frame, 12)
        top = 138 if face.small else 88
        name = TextStyle(
            78 if face.small else 50, 44 if face.small else 16, True, not face.small, 0
        )
        title = QRectF(28, 14, 644 if face.small else 576, top - 18)
        paint_text(painter, title, card.name, name, paints.foreground)
        bottom = 378 if face.small else 350
        window = QRectF(22, top, 224, bottom - top)
        paint_plate(painter, window, INK, 4)
        if face.picture is None:
            paint_art(painter, window.adjusted(4, 4, -4, -4), card, paints, face.small)
        else:
            paint_picture(painter, window.adjusted(4, 4, -4, -4), face.picture)
        panel = QRectF(254, top, 424, bottom - top)
        paint_plate(painter, panel, mix(CREAM, paints.frame, 0.06), 10, INK)
        figures = _figures(card)
        if face.small and card.text and len(figures) == 1:
            # An item is known by its text, so its weight makes room by covering the picture's foot.
            _paint_figures(painter, window.adjusted(10, 110, -70, -10), figures, face.small)
            figures = []
        _paint_panel(painter, panel.adjusted(14, 12, -14, -12), face, figures, paints)
        if not face.small:
            paint_symbol(painter, square(QPointF(646, 49), 54), paints.emblem, paints.foreground)
            fine = TextStyle(25, 14, bold=True, align=0, lines=1)
            paint_text(
                painter, QRectF(28, 353, 300, 34), card.type.upper(), fine, paints.foreground
            )
            printing = face.printing
            origin = f"{printing.set} {printing.number}  {printing.rarity}"
            fine = TextStyle(20, 12, align=1, lines=1)
            paint_text(painter, QRectF(340, 353, 332, 34), origin, fine, paints.foreground)

    def paint_back(self, painter: QPainter) -> None:
        paint_plate(painter, BOUNDS, INK, CORNER)
        paint_plate(painter, FRAME, "#b6e62e", 12)
        paint_plate(painter, FRAME.adjusted(10, 10, -10, -10), "#33255c", 8)
        sketch = Sketch(painter, "back", PAINTS[description.CODE.name], small=False)
        with sketch.at(170, 198):
            props.safe(sketch)
        title = TextStyle(72, 30, bold=True, display=True, lines=1)
        paint_text(painter, QRectF(306, 120, 350, 100), "Deck Lab", title, SPARK)
        note = TextStyle(28, 16, lines=1)
        paint_text(painter, QRectF(306, 220, 350, 50), "Unofficial playtest card", note, "#c4b8ea")


def _paint_panel(
    painter: QPainter, box: QRectF, face: Face, figures: list[tuple[str, str]], paints: Paints
) -> None:
    text = face.card.text
    if figures:
        # A small face has room for its numbers or its text, and the numbers come first.
        alone = face.small or not text
        row = QRectF(box.left(), box.top(), box.width(), min(box.height(), 170) if alone else 96)
        if alone:
            row.moveCenter(box.center())
        _paint_figures(painter, row, figures, face.small)
        box = box.adjusted(0, 100, 0, 0)
    if text and not (figures and face.small):
        paint_text(
            painter, box, text, TextStyle(62, 44, True) if face.small else TextStyle(40, 10), INK
        )
    elif not figures:
        paint_symbol(painter, box, paints.emblem, mix(CREAM, paints.frame, 0.25))


def _figures(card: Card) -> list[tuple[str, str]]:
    """Each number under its caption."""
    if card.type == description.CODE.name:
        digits = str(card.number(description.DIGITS.key) or "")
        return [(f"SLOT {slot}", digit) for slot, digit in enumerate(digits, 1)]
    figures = {field.upper(): str(value) for field, value in card.numbers}
    if card.type == description.SHOOTING_WEAPON.name:
        return [("DAMAGE", description.shot_of(card)), ("WEIGHT", figures.get("WEIGHT", ""))]
    if card.type == description.FIGHTING_WEAPON.name and "FIGHT" in figures:
        figures["FIGHT"] = f"+{figures['FIGHT']}"
    return list(figures.items())


def _paint_figures(
    painter: QPainter, row: QRectF, figures: list[tuple[str, str]], small: bool
) -> None:
    gap = 8
    width = min((row.width() + gap) / len(figures), 220)
    left = row.center().x() - (width * len(figures) - gap) / 2
    for place, (caption, value) in enumerate(figures):
        tile = QRectF(left + place * width, row.top(), width - gap, row.height())
        light = caption == "WEIGHT"
        paint_plate(painter, tile, "#d3dbe6" if light else INK, 10, INK)
        head = tile.height() * 0.3
        letters = TextStyle(int(head * 0.74), 12, bold=True, lines=1)
        shown = caption[0] if small and len(figures) == 4 and caption.isalpha() else caption
        line = QRectF(tile.left() + 6, tile.top() + 5, tile.width() - 12, head)
        paint_text(painter, line, shown, letters, INK if light else CREAM)
        digits = TextStyle(int(tile.height() * 0.6), 16, bold=True, display=True, lines=1)
        paint_text(painter, tile.adjusted(5, head, -5, 0), value, digits, INK if light else SPARK)


DESIGN = FerrballDesign()
