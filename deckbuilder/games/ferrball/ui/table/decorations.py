"""Paints what is not a card: the players' panels, the safe, the dice and the odds."""

from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from deckbuilder.games.ferrball.match.board import Roll, SeatView
from deckbuilder.games.ferrball.match.odds import AttackOdds
from deckbuilder.phrases import counted
from deckbuilder.render.art.palette import CREAM, INK, SPARK
from deckbuilder.ui import theme
from deckbuilder.ui.screens.table import drawing

STEEL, LIT, DIM = "#4a4f63", "#7be07a", "#8b8794"
# Where the pips of each face lie, among a die's nine places.
PIPS = ("4", "08", "048", "0268", "02468", "023568")


def percent(chance: Fraction) -> str:
    """Only what is certain or impossible reads so."""
    return (
        f"{min(max(float(chance), 0.001), 0.999):.1%}" if 0 < chance < 1 else f"{int(chance):.0%}"
    )


def seat(view: SeatView, active: bool, unit: float, painter: QPainter, rect: QRectF) -> None:
    colors = theme.colors()
    edge = colors.accent if active else colors.border
    drawing.box(
        painter, rect, colors.tint if active else colors.panel, edge, 10, 2 if active else 1
    )
    inside = rect.adjusted(8 * unit, 4 * unit, -8 * unit, 0)
    wide = inside.width() > 520 * unit
    line = QRectF(inside.left(), inside.top(), min(inside.width(), 230 * unit), 20 * unit)
    most = view.character.number("health") or 1
    bar = line.adjusted(line.width() - (78 if view.dead else 64) * unit, 2 * unit, 0, -2 * unit)
    name = line.adjusted(0, 0, -bar.width() - 4, 0)
    drawing.text(painter, name, view.name, 13 * unit, colors.text, bold=True)
    tone = colors.error if view.dead or view.health <= most / 3 else colors.good
    drawing.box(painter, bar, drawing.faded(tone, 0.1), tone, 5)
    left = bar.adjusted(0, 0, -bar.width() * (1 - view.health / most), 0)
    if view.health:
        drawing.box(painter, left, drawing.faded(tone, 0.3), None, 5)
    health = f"{'Dead' if view.dead else '♥'} {view.health}/{most}"
    drawing.text(painter, bar, health, 11 * unit, colors.text, drawing.CENTRE, bold=True)
    stats = f"Move {view.move}  ·  Fight {view.strength}", f"Load {view.weight}/{view.carry}"
    held = f"Hand {view.hand_size}/{view.carry}"
    lines = [f"{stats[0]}  ·  {stats[1]}  ·  {held}"]
    if inside.width() < 260 * unit:
        lines = [stats[0], f"{stats[1]}  ·  {held}"]
    row = QRectF(inside.left(), line.bottom(), inside.width(), 15 * unit)
    if wide:
        row = QRectF(line.right() + 14 * unit, line.top(), inside.width() / 2, line.height())
    for words in lines:
        drawing.text(painter, row, words, (12 if wide else 11) * unit, colors.muted)
        row.translate(0, row.height())


def heading_height(width: float, unit: float) -> float:
    """What `seat` paints over the cards."""
    return (27 if width > 536 * unit else 42 if width >= 276 * unit else 57) * unit


def safe(caption: str, unit: float, painter: QPainter, rect: QRectF) -> None:
    drawing.box(painter, rect, STEEL, INK, 12, 2)
    line = QRectF(rect.left(), rect.bottom() - 22 * unit, rect.width(), 20 * unit)
    drawing.text(painter, line, caption, 12 * unit, CREAM, drawing.CENTRE, bold=True)


def slot(digit: int | None, wanted: int | None, painter: QPainter, rect: QRectF) -> None:
    """`wanted` is the viewer's own digit for it."""
    right, height = digit is not None and digit == wanted, rect.height()
    drawing.box(painter, rect, INK, DIM, 8)
    color = LIT if right else SPARK if digit else DIM
    face = rect.adjusted(0, 0, 0, -height * 0.22) if wanted else rect
    size = min(height * 0.55, rect.width())
    drawing.text(painter, face, str(digit or "–"), size, color, drawing.CENTRE, bold=True)
    if wanted:
        note = rect.adjusted(0, height * 0.72, 0, -height * 0.04)
        words = "right" if right else f"need {wanted}"
        size = min(height * 0.16, rect.width() * 0.22)
        drawing.text(painter, note, words, size, LIT if right else CREAM, drawing.CENTRE)


def key(digit: int, painter: QPainter, rect: QRectF) -> None:
    colors = theme.colors()
    drawing.box(painter, rect, colors.raised, colors.border, 6)
    drawing.text(
        painter, rect, str(digit), rect.height() * 0.55, colors.text, drawing.CENTRE, bold=True
    )


def pile(caption: str, count: int, unit: float, painter: QPainter, rect: QRectF) -> None:
    colors = theme.colors()
    if not count:
        drawing.dashed_outline(painter, rect, colors.border, 6)
    line = QRectF(rect.left(), rect.bottom() + 3 * unit, rect.width(), 16 * unit)
    drawing.text(painter, line, f"{caption}: {count}", 11 * unit, colors.muted, drawing.CENTRE)


def dice(rolls: Sequence[tuple[str, Roll]], unit: float, painter: QPainter, rect: QRectF) -> None:
    colors = theme.colors()
    height = min(rect.height() / len(rolls), 56 * unit)
    top = rect.center().y() - height * len(rolls) / 2
    for name, roll in rolls:
        added = roll.total - sum(roll.dice)
        line = QRectF(rect.left(), top, rect.width(), height * 0.32)
        drawing.text(painter, line, f"{name} rolled", min(11 * unit, line.height()), colors.muted)
        side = min(height * 0.6, rect.width() * 0.6 / len(roll.dice))
        box = QRectF(rect.left(), line.bottom(), side, side)
        for die in roll.dice:
            _die(painter, box.adjusted(0, 0, -3, -3), die)
            box.translate(side, 0)
        box.setRight(rect.right())
        total = f"{added:+} = {roll.total}" if added else f"= {roll.total}"
        drawing.text(painter, box.adjusted(2, 0, 0, -3), total, 14 * unit, colors.text, bold=True)
        top += height


def _die(painter: QPainter, box: QRectF, die: int) -> None:
    side = box.width()
    drawing.box(painter, box, CREAM, INK, side / 5, 1.5)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(INK))
    for pip in PIPS[die - 1]:
        down, across = divmod(int(pip), 3)
        at = box.center() + QPointF(across - 1, down - 1) * side * 0.26
        painter.drawEllipse(at, side * 0.09, side * 0.09)


def odds_lines(odds: AttackOdds, fight: bool) -> list[str]:
    if fight:
        ways = ", ".join(str(chance * 1296) for chance in odds[:3])
        chances = f"Win {percent(odds.win)}, tie {percent(odds.tie)}, lose {percent(odds.lose)}"
        return [chances, f"({ways} in 1,296)"]
    hits = f"Hit {percent(odds.win)}, hit back {percent(odds.lose)}"
    return [hits, f"(deal {float(odds.dealt):.1f} and take {float(odds.taken):.1f} on average)"]


def attack(
    title: str, odds: AttackOdds, fight: bool, unit: float, painter: QPainter, rect: QRectF
) -> None:
    colors = theme.colors()
    drawing.box(painter, rect, colors.panel, colors.border, 8)
    chances, detail = odds_lines(odds, fight)
    lines = (
        (title, 13, colors.text, True),
        (chances, 12, colors.text, False),
        (detail, 11, colors.muted, False),
        (f"They die {percent(odds.kill)}, you die {percent(odds.die)}", 12, colors.text, True),
    )
    height = (rect.height() - 16 * unit) / len(lines)
    line = QRectF(rect.left() + 6, rect.top() + 10 * unit, rect.width() - 12, height)
    for words, size, color, bold in lines:
        drawing.text(painter, line, words, size * unit, color, drawing.CENTRE, bold)
        line.translate(0, height)


def turn_caption(name: str, turn: int, moves: int) -> str:
    return f"{name}: turn {turn}" + (f", {counted(moves, 'move')} left" if moves else "")
