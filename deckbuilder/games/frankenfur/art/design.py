"""The frame of a Frankenfur! card: a poker card, with its numbers where the rulebook has them."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from deckbuilder.games.frankenfur import description
from deckbuilder.games.frankenfur.art.colors import PAINTS, UNDYED, VOLT
from deckbuilder.games.frankenfur.art.pictures import paint_art
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.render.art.palette import CREAM, INK, SPARK, WHITE, Paints
from deckbuilder.render.design import Design, Face, Swatch
from deckbuilder.render.pictures import paint_picture
from deckbuilder.render.shapes import mix, outline, paint_plate, paint_symbol, square
from deckbuilder.render.text import TextStyle, paint_text

BOUNDS = QRectF(0, 0, 500, 700)
FRAME = BOUNDS.adjusted(12, 12, -12, -12)
CORNER = 26
NIGHT = "#17263f"


class Badge(NamedTuple):
    """The shape behind a number. It identifies the number where a caption is too small."""

    shape: str  # about 100 wide, around the origin
    fill: str
    foreground: str
    caption: str


DISC = "M46 0 C46 25 25 46 0 46 C-25 46 -46 25 -46 0 C-46 -25 -25 -46 0 -46 C25 -46 46 -25 46 0 Z"
NUT = "M0 -51 L45 -26 V26 L0 51 L-45 26 V-26 Z"
HEART = (
    "M0 -33 C20 -58 54 -42 51 -10 C49 16 22 36 0 52 C-22 36 -49 16 -51 -10 C-54 -42 -20 -58 0 -33 Z"
)
SHIELD = "M0 -48 Q22 -38 44 -39 C47 6 34 36 0 52 C-34 36 -47 6 -44 -39 Q-22 -38 0 -48 Z"
BADGES = {
    description.ENERGY_COST.key: Badge(DISC, "#ffe9a0", "#000000", "COST"),
    description.COMPLETION_BONUS.key: Badge(NUT, NIGHT, VOLT, "BONUS"),
    description.HP.key: Badge(HEART, "#b81f3c", WHITE, "HP"),
    description.DEFENSE_COST.key: Badge(SHIELD, "#d3dbe6", INK, "DEFENSE"),
}


class FrankenfurDesign(Design):
    bounds = BOUNDS
    corner = CORNER
    edge = INK
    small_below = 140

    def __init__(self) -> None:
        self.swatches = {
            color: Swatch(paints.frame, paints.foreground, paints.emblem)
            for color, paints in PAINTS.items()
        }
        self.glyphs = {kind.name: f"glyphs/{kind.name.lower()}" for kind in FRANKENFUR.types}

    def paint_front(self, painter: QPainter, face: Face) -> None:
        paints = PAINTS.get(face.card.color, UNDYED)
        paint_plate(painter, BOUNDS, INK, CORNER)
        paint_plate(painter, FRAME, paints.frame, 16)
        if face.small:
            self._paint_small(painter, face, paints)
        else:
            self._paint_full(painter, face, paints)

    def paint_back(self, painter: QPainter) -> None:
        paint_plate(painter, BOUNDS, INK, CORNER)
        paint_plate(painter, FRAME, "#33255c", 16)
        _stitch(painter, FRAME.adjusted(18, 18, -18, -18), "#8f7cc9")
        centre = BOUNDS.center()
        for radius, color in ((204, "#3d2d6e"), (112, "#8f7cc9"), (104, NIGHT)):
            paint_plate(painter, square(centre, 2 * radius), color, radius)
        paint_symbol(painter, square(centre, 160), "glyphs/bolt", SPARK)
        for place, swatch in enumerate(self.swatches.values()):
            painter.save()
            painter.translate(centre)
            painter.rotate(45 * place)
            _medal(painter, QPointF(0, -158), 72, swatch.emblem, swatch.color, swatch.foreground)
            painter.restore()
        title = TextStyle(54, 30, bold=True, display=True, lines=1)
        paint_text(painter, QRectF(60, 56, 380, 76), "Deck Lab", title, CREAM)
        note = TextStyle(26, 16, lines=1)
        paint_text(painter, QRectF(60, 580, 380, 50), "Unofficial playtest card", note, "#c4b8ea")

    def _paint_full(self, painter: QPainter, face: Face, paints: Paints) -> None:
        card = face.card
        _stitch(painter, FRAME.adjusted(9, 9, -9, -9), mix(paints.frame, paints.foreground, 0.45))
        _window(painter, QRectF(32, 92, 436, 320), face)
        paper = mix(CREAM, paints.frame, 0.06)
        paint_plate(painter, QRectF(32, 412, 436, 222), paper, 12, INK)
        paint_plate(painter, QRectF(60, 28, 380, 72), paper, 10, INK)
        name = TextStyle(38, 12, bold=True, display=True)
        paint_text(painter, QRectF(108, 31, 284, 66), card.name, name, INK)
        self._paint_medals(painter, face, paints, QPointF(62, 64), 80)

        paint_plate(painter, QRectF(130, 390, 240, 44), INK, 22)
        kind = TextStyle(25, 14, bold=True, display=True, lines=1)
        paint_text(painter, QRectF(146, 392, 208, 40), card.type.upper(), kind, CREAM)
        _paint_badges(painter, face, 84, 398, 0.92)
        if card.text:
            paint_text(painter, QRectF(50, 464, 400, 146), card.text, TextStyle(31, 10), INK)
        else:
            faint = mix(paper, paints.sky, 0.14)
            paint_symbol(painter, QRectF(50, 466, 400, 124), paints.emblem, faint)

        _paint_voltage(painter, QRectF(176, 614, 148, 68), face)
        origin = f"{face.printing.set} {face.printing.number}"
        fine = TextStyle(19, 12, bold=True, align=0, lines=1)
        paint_text(painter, QRectF(38, 642, 130, 28), origin, fine, paints.foreground)
        mark = "sample" if card.sample else face.printing.rarity
        paint_text(
            painter, QRectF(332, 642, 130, 28), mark, fine._replace(align=1), paints.foreground
        )

    def _paint_small(self, painter: QPainter, face: Face, paints: Paints) -> None:
        """No fine print, so that the name, art and numbers can be larger."""
        card = face.card
        _window(painter, QRectF(32, 140, 436, 400), face)
        paint_plate(painter, QRectF(26, 26, 448, 124), CREAM, 14, INK)
        name = TextStyle(56, 34, bold=True)
        paint_text(painter, QRectF(38, 27, 424, 122), card.name, name, INK)
        _paint_badges(painter, face, 92, 496, 1.36)
        self._paint_medals(painter, face, paints, QPointF(78, 626), 102)
        _paint_voltage(painter, QRectF(146, 572, 208, 106), face)

    def _paint_medals(
        self, painter: QPainter, face: Face, paints: Paints, at: QPointF, side: float
    ) -> None:
        _medal(painter, at, side, self.glyphs[face.card.type], INK, CREAM)
        opposite = QPointF(BOUNDS.width() - at.x(), at.y())
        _medal(painter, opposite, side, paints.emblem, paints.frame, paints.foreground)


def _stitch(painter: QPainter, box: QRectF, color: str) -> None:
    thread = QPen(QColor(color), 3)
    thread.setDashPattern([3.5, 4])
    painter.setPen(thread)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, 10, 10)


def _medal(
    painter: QPainter, at: QPointF, side: float, name: str, fill: str, foreground: str
) -> None:
    paint_plate(painter, square(at, side), fill, side / 2, INK)
    paint_symbol(painter, square(at, side * 0.62), name, foreground)


def _window(painter: QPainter, box: QRectF, face: Face) -> None:
    inside = box.adjusted(2, 2, -2, -2)
    if face.picture is None:
        paint_art(painter, inside, face.card, face.small)
    else:
        paint_picture(painter, inside, face.picture)
    painter.setPen(QPen(QColor(INK), 5, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(inside)


def _paint_badges(painter: QPainter, face: Face, x: float, y: float, scale: float) -> None:
    """The type's two numbers, left and right across the middle of the card."""
    numbers = [(field, value) for field, value in face.card.numbers if field in BADGES]
    for (field, value), left in zip(numbers, (x, BOUNDS.width() - x), strict=False):
        badge = BADGES[field]
        painter.save()
        painter.translate(left, y)
        painter.scale(scale, scale)
        painter.setPen(QPen(QColor(INK), 5, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(QColor(badge.fill))
        painter.drawPath(outline(badge.shape))
        digits = TextStyle(62, 20, bold=True, display=True, lines=1)
        paint_text(painter, QRectF(-36, -40, 72, 78), str(value), digits, badge.foreground)
        if not face.small:
            tag = QRectF(-50, 38, 100, 26)
            paint_plate(painter, tag, INK, 13)
            caption = TextStyle(17, 10, bold=True, lines=1)
            paint_text(painter, tag.adjusted(8, 0, -8, 0), badge.caption, caption, CREAM)
        painter.restore()


def _paint_voltage(painter: QPainter, box: QRectF, face: Face) -> None:
    height = box.height()
    paint_plate(painter, box, NIGHT, height / 2, INK)
    bolt = QPointF(box.left() + height * 0.52, box.center().y())
    paint_symbol(painter, square(bolt, height * 0.62), "glyphs/bolt", SPARK)
    points = face.card.number(description.VP.key)
    digits = box.adjusted(height * 0.75, 0, -height * (0.25 if face.small else 0.66), 0)
    style = TextStyle(int(height * 0.78), 16, bold=True, display=True, lines=1)
    paint_text(painter, digits, "" if points is None else str(points), style, VOLT)
    if not face.small:
        unit = QRectF(digits.right(), box.top(), height * 0.5, height)
        paint_text(painter, unit, "VP", TextStyle(20, 12, bold=True, lines=1), VOLT)


DESIGN = FrankenfurDesign()
