"""The painted figures: names and scores, the turn's actions, the Doomsday clock, the result."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from deckbuilder.games.frankenfur.match.board import Asking, Board, SeatView
from deckbuilder.games.frankenfur.match.setup import PilotStyle
from deckbuilder.phrases import counted
from deckbuilder.ui import theme
from deckbuilder.ui.screens.table import drawing

ITEMS = ("Energy", "Bonuses", "Assistants", "Counters", "Effects")  # in the order of a Score
PILOTS = {
    PilotStyle.FASTEST: "fastest pilot",
    PilotStyle.NOVICE: "novice pilot",
    PilotStyle.BEST_SCORE: "best score pilot",
    PilotStyle.EXPERT: "expert pilot",
}


def paint_panel(active: bool, painter: QPainter, rect: QRectF) -> None:
    colors = theme.colors()
    edge = colors.accent if active else colors.border
    drawing.box(painter, rect, colors.panel, edge, 10, 1.6 if active else 1)


def paint_heading(seat: SeatView, unit: float, painter: QPainter, rect: QRectF) -> None:
    """Over a Lab: the name and total, and the items beside them or else beneath."""
    colors = theme.colors()
    line = QRectF(rect.left(), rect.top(), rect.width(), 26 * unit)
    total = counted(seat.score.total, "point") if _has_points(seat) else ""
    drawing.text(painter, line, total, 16 * unit, colors.accent, drawing.RIGHT, bold=True)
    line.setRight(line.right() - drawing.width(total, 16 * unit, True) - 14 * unit)
    items = "  ·  ".join(f"{name} {points}" for name, points in _items(seat))
    if rect.height() > 40 * unit:
        below = QRectF(rect.left(), line.bottom() - 2, rect.width(), 18 * unit)
        drawing.text(painter, below, items, 11 * unit, colors.muted)
    else:
        drawing.text(painter, line, items, 11 * unit, colors.muted, drawing.RIGHT)
        line.setRight(line.right() - drawing.width(items, 11 * unit) - 10)
    drawing.text(painter, line, seat.name, 14 * unit, colors.text, bold=True)
    line.setLeft(line.left() + drawing.width(seat.name, 14 * unit, True) + 8)
    _paint_standing(painter, line, seat, unit)


def paint_margin(seat: SeatView, unit: float, painter: QPainter, rect: QRectF) -> None:
    """Beside a low Lab: the same, in a column."""
    colors = theme.colors()
    line = QRectF(rect.left(), rect.top(), rect.width(), 20 * unit)
    total = str(seat.score.total) if _has_points(seat) else ""
    drawing.text(painter, line, total, 16 * unit, colors.accent, drawing.RIGHT, bold=True)
    name = line.adjusted(0, 0, -drawing.width(total, 16 * unit, True) - 6, 0)
    drawing.text(painter, name, seat.name, 13 * unit, colors.text, bold=True)
    line = QRectF(rect.left(), line.bottom(), rect.width(), 12.8 * unit)
    items = [f"{name} {points}" for name, points in _items(seat)]
    _paint_standing(painter, line, seat, unit)
    for first in range(0, len(items), 2):
        line.translate(0, line.height())
        if line.bottom() <= rect.bottom() + 1:
            words, size = " · ".join(items[first:][:2]), 10 * unit
            while drawing.width(words, size) > line.width() and size > 7:
                size -= 1
            drawing.text(painter, line, words, size, colors.muted)


def paint_bystander(seat: SeatView, unit: float, painter: QPainter, rect: QRectF) -> None:
    colors = theme.colors()
    line = QRectF(rect.left(), rect.top(), rect.width(), 22 * unit)
    drawing.text(painter, line, seat.name, 13 * unit, colors.text, drawing.CENTRE, bold=True)
    line.translate(0, 17 * unit)
    drawing.text(painter, line, "only draws", 11 * unit, colors.muted, drawing.CENTRE)


def paint_pile_name(words: str, unit: float, painter: QPainter, rect: QRectF) -> None:
    drawing.text(painter, rect, words, 11 * unit, theme.colors().muted, drawing.CENTRE, bold=True)


def paint_turn(board: Board, rounds: int, unit: float, painter: QPainter, rect: QRectF) -> None:
    """Whose turn and phase it is, the actions that they have left, and the Doomsday clock."""
    colors, seat = theme.colors(), board.seats[board.active]
    size = 11.5 * unit
    clock = _paint_clock(painter, rect, board, rounds, unit)
    chips = [
        (f"{name} ×{left}" if left > 1 else name, left) for name, left in seat.actions_left.items()
    ]
    if seat.shots_left > 1 or (seat.shots_left > 0 and board.phase == "Cannon" and _reloads(board)):
        chips.append((f"Cannon ×{seat.shots_left}", seat.shots_left))
    widths = [drawing.width(words, size, True) + 18 * unit for words, _ in chips]
    who = f"{seat.name}  ·  " if len(board.seats) > 1 else ""
    when = f"Turn {seat.turn}  ·  {board.phase}" if seat.turn else "The cut"
    words = who + when if board.prompt else "Game over"
    wanted = max((215 if who else 140) * unit, drawing.width(words, 13 * unit, True))
    room = rect.width() - clock - sum(widths) - 5 * len(chips) - 24
    title = QRectF(rect.left() + 4, rect.top(), min(room, wanted), rect.height())
    drawing.text(painter, title, words, 13 * unit, colors.text, bold=True)
    x = title.right() + 8
    for (words, left), width in zip(
        chips if board.prompt and seat.turn else (), widths, strict=False
    ):
        chip = QRectF(x, rect.center().y() - 10.5 * unit, width, 21 * unit)
        if left > 0:
            drawing.box(
                painter, chip, drawing.faded(colors.good, 0.13), colors.good, chip.height() / 2
            )
            drawing.text(painter, chip, words, size, colors.good, drawing.CENTRE, bold=True)
        else:
            drawing.box(painter, chip, None, colors.border, chip.height() / 2)
            drawing.text(painter, chip, words, size, colors.muted, drawing.CENTRE)
            half = QPointF(drawing.width(words, size) / 2 + 1, 0)
            painter.drawLine(chip.center() - half, chip.center() + half)
        x += width + 5


def paint_result(board: Board, unit: float, painter: QPainter, rect: QRectF) -> None:
    """The final score of each seat, item by item."""
    assert board.outcome
    colors, outcome = theme.colors(), board.outcome
    paint_panel(False, painter, rect)
    inner = rect.adjusted(14 * unit, 5 * unit, -14 * unit, -5 * unit)
    seats = [n for n, seat in enumerate(board.seats) if seat.style != PilotStyle.ONLY_DRAWS]
    height = min(inner.height() / (len(seats) + 1), 40 * unit)
    size = min(20 * unit, height * 0.6)
    top = inner.center().y() - height * (len(seats) + 1) / 2
    step = inner.width() * 0.7 / (len(ITEMS) + 1)

    def cell(line: int, column: int) -> QRectF:
        left = inner.left() + inner.width() * 0.3 + step * column
        return QRectF(left, top + height * line, step, height)

    for column, title in enumerate((*ITEMS, "Score")):
        drawing.text(
            painter, cell(0, column), title, 12 * unit, colors.muted, drawing.CENTRE, bold=True
        )
    for line, number in enumerate(sorted(seats, key=lambda n: _rank(outcome.scores[n])), 1):
        seat, score = board.seats[number], outcome.scores[number]
        won = number in outcome.winners and len(seats) > 1
        whole = QRectF(inner.left(), top + height * line, inner.width(), height)
        if won or len(seats) == 1:
            drawing.box(painter, whole.adjusted(-6, 0, 6, 0), colors.tint, radius=6)
        whole.setWidth(inner.width() * 0.3)
        name = f"{seat.name} (winner)" if won else seat.name
        drawing.text(painter, whole, name, min(size, 15 * unit), colors.text, bold=True)
        for column, points in enumerate(seat.score):
            color = colors.muted if score is None else colors.text
            drawing.text(painter, cell(line, column), str(points), size, color, drawing.CENTRE)
        total, color = ("out", colors.error) if score is None else (str(score), colors.accent)
        drawing.text(
            painter, cell(line, len(ITEMS)), total, size * 1.15, color, drawing.CENTRE, bold=True
        )


def _reloads(board: Board) -> bool:
    return board.prompt is not None and board.prompt.asking == Asking.ACTION


def _rank(score: int | None) -> float:
    return float("inf") if score is None else -score


def _has_points(seat: SeatView) -> bool:
    """A player who is out has no score, though in solitaire the Lab stays and shows its points."""
    return not seat.out or bool(seat.lab)


def _items(seat: SeatView) -> list[tuple[str, int]]:
    items = list(zip(ITEMS, seat.score, strict=True)) if _has_points(seat) else []
    return items if seat.score.effects else items[:-1]


def _paint_standing(painter: QPainter, line: QRectF, seat: SeatView, unit: float) -> None:
    colors = theme.colors()
    if seat.out:
        drawing.text(painter, line, "out of the game", 11 * unit, colors.error, bold=True)
    elif seat.alive_turn:
        words = f"alive on turn {seat.alive_turn}"
        drawing.text(painter, line, words, 11 * unit, colors.good, bold=True)
    else:
        drawing.text(painter, line, PILOTS.get(seat.style, ""), 11 * unit, colors.muted)


def _paint_clock(painter: QPainter, rect: QRectF, board: Board, rounds: int, unit: float) -> float:
    """A dial with a segment for each of Doomsday's turns. Gives the width that it takes."""
    colors, left = theme.colors(), board.doomsday
    if board.prompt is None:
        return 0
    if left is None:
        words, color = "Doomsday has not begun", colors.muted
    else:
        words = f"Doomsday: {counted(left, 'more turn')}" if left else "Doomsday: last turn"
        color = colors.error
    size, side = (11.5 if left is None else 13) * unit, 21 * unit
    width = drawing.width(words, size, left is not None)
    drawing.text(
        painter, rect.adjusted(0, 0, -4, 0), words, size, color, drawing.RIGHT, left is not None
    )
    dial = QRectF(rect.right() - width - side - 12, rect.center().y() - side / 2, side, side)
    turns = max(1, left or 0, rounds * sum(not seat.out for seat in board.seats))
    painter.setPen(QPen(QColor(colors.window), 1.2, j=Qt.PenJoinStyle.RoundJoin))
    for turn in range(turns):
        painter.setBrush(QColor(color if left is not None and turn < left else colors.border))
        painter.drawPie(dial, round(16 * (90 + 360 * turn / turns)), round(16 * 360 / turns))
    return width + side + 12
