"""One Lab, as the rulebook lays it out: the bench, then the monster, with Energy tucked under."""

from collections.abc import Collection, Hashable
from functools import partial
from math import ceil, prod, sqrt
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from deckbuilder.cards.card import Card
from deckbuilder.games.frankenfur.art.colors import HUES, VOLT
from deckbuilder.games.frankenfur.art.design import NIGHT
from deckbuilder.games.frankenfur.description import ASSISTANT, ENERGY_COST, VP
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match.board import LabCardView, Location, Place, Zone
from deckbuilder.games.frankenfur.ui.table import hit_targets
from deckbuilder.games.frankenfur.ui.table.hit_targets import PARTS, Ref, UseButton
from deckbuilder.render.art.palette import INK, SPARK, WHITE
from deckbuilder.render.faces import aspect, corner_radius
from deckbuilder.render.icons import paint_glyph
from deckbuilder.render.registry import DESIGNS
from deckbuilder.ui import theme
from deckbuilder.ui.screens.table import drawing
from deckbuilder.ui.screens.table.scene import Piece, card_rect

ASPECT = aspect(FRANKENFUR.key)
GRID = {"Arms": (0, 0), "Head": (1, 0), "Legs": (0, 1), "Torso": (1, 1)}  # column, row
PART_FAN, BENCH_FAN = 0.58, 0.32  # the least room for Energy, in card widths
WIDEST_FAN = 1.3
MARGIN = 9
FULL = "#12753f"
FACE_TEXT_FROM = DESIGNS[FRANKENFUR.key].small_below


class Cell(NamedTuple):
    card: QRectF
    fan: float  # the room for Energy: to the right or, if negative, to the left


def cells(area: QRectF, bench: int) -> list[Cell]:
    """By slot, with the bench in whichever number of columns leaves the cards largest."""
    gap = min(14, max(4, area.height() * 0.028))

    def widths(columns: int) -> tuple[float, float]:
        rows = max(2, ceil(bench / max(1, columns)))
        share = ((area.height() - gap * (rows - 1)) / rows) / ((area.height() - gap) / 2)
        across = 2 * (1 + PART_FAN) + columns * share * (1 + BENCH_FAN)
        part = min(
            (area.height() - gap) / 2 * ASPECT, (area.width() - gap * (columns + 1)) / across
        )
        tallest = (area.height() - gap * (rows - 1)) / rows * ASPECT
        spare = area.width() - gap * (columns + 1) - 2 * (1 + PART_FAN) * part
        return part, min(part, tallest, spare / max(1, columns) / (1 + BENCH_FAN))

    columns = max(range(min(1, bench), bench + 1), key=lambda n: prod(widths(n)))
    part, small = (max(8, int(width)) for width in widths(columns))
    spare = max(2.0, area.width() - 2 * part - columns * small - gap * (columns + 1))
    stretch = spare / (2 * part * PART_FAN + columns * small * BENCH_FAN)
    bench_fan = small * BENCH_FAN * min(stretch, 1.3)
    part_fan = min((spare - columns * bench_fan) / 2, part * WIDEST_FAN)
    left = area.left() + (spare - columns * bench_fan - 2 * part_fan) / 2
    monster = left + columns * (small + bench_fan + gap) + part_fan
    made = []
    for name in PARTS:
        column, line = GRID[name]
        y = area.center().y() + gap / 2 + (line - 1) * (part / ASPECT + gap)
        rect = card_rect(monster + column * (part + gap), y, part, ASPECT)
        made.append(Cell(rect, part_fan if column else -part_fan))
    rows = ceil(bench / max(1, columns))
    top = area.center().y() - (rows * (small / ASPECT + gap) - gap) / 2
    for place in range(bench):
        line, column = divmod(place, columns)
        short = max(0, (line + 1) * columns - bench)  # a last row that is not full is centred
        x, y = (
            left + (column + short / 2) * (small + bench_fan + gap),
            top + line * (small / ASPECT + gap),
        )
        made.append(Cell(card_rect(x, y, small, ASPECT), bench_fan))
    return made


def lab_pieces(
    area: QRectF,
    seat: int,
    lab: Collection[LabCardView],
    bench: int,
    source: QRectF,
    live: Collection[Hashable],
    by_hand: Collection[Card] = (),
) -> list[Piece]:
    """Energy that is not among the `live` refs answers for the card that it lies under."""
    by_slot = {held.place.slot: held for held in lab}
    roomy = area.height() > 260
    laid = cells(area.adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN) if roomy else area, bench)
    pieces = _mats(area, laid) if roomy else []
    buttons = []
    for number, cell in enumerate(laid):
        ref, rect = hit_targets.slot(Place(seat, number)), cell.card
        held = by_slot.get(number)
        if held is None:
            kind = PARTS[number] if number < len(PARTS) else ASSISTANT.name
            pieces.append(Piece(rect, ref, draw=partial(_paint_empty, kind)))
            continue
        pieces += _tucked(held, cell, source, live)
        draw = partial(_paint_marks, held, held.card in by_hand)
        angle = 180 if held.sabotaged else 0
        pieces.append(
            Piece(rect, ref, held.card, angle=angle, draw=draw, zone=ref.at, source=source)
        )
        if UseButton(ref) in live:
            buttons.append(_use_button(ref, rect))
    return pieces + buttons


def _use_button(on: Ref, card: QRectF) -> Piece:
    size = max(11, _size(card))
    rect = QRectF(0, 0, size * 2.9, size * 1.6)
    rect.moveCenter(QPointF(card.center().x(), card.top() + card.height() * 0.66))
    return Piece(rect, UseButton(on), draw=partial(_paint_use, size))


def _paint_use(size: float, painter: QPainter, rect: QRectF) -> None:
    drawing.box(painter, rect, FULL, WHITE, rect.height() / 2)
    drawing.text(painter, rect, "Use", size, WHITE, drawing.CENTRE, bold=True)


def paint_tag(painter: QPainter, rect: QRectF, words: str, showing: float) -> None:
    """On a card in the row of the hand, of which only the left may show."""
    size = _size(rect) * 0.9
    half = drawing.width(words, size, True) / 2 + size * 0.45
    x = rect.left() + max(half, min(showing, rect.width()) / 2)
    drawing.pill(painter, QPointF(x, rect.center().y()), words, size, FULL, WHITE, WHITE)


def paint_points(painter: QPainter, at: QPointF, card: Card, size: float) -> None:
    drawing.pill(painter, at, str(card.number(VP.key) or 0), size, NIGHT, VOLT, VOLT)


def paint_manual(painter: QPainter, rect: QRectF, crowded: bool = False) -> None:
    across = 0.2 if crowded and rect.width() <= 110 else 0.5  # to leave room for Counters
    at = QPointF(rect.left() + rect.width() * across, rect.top() + rect.height() * 0.27)
    drawing.pill(
        painter,
        at,
        "By hand" if rect.width() > (110 if crowded else 56) else "H",
        _size(rect) * 0.8,
        SPARK,
        INK,
    )


def _mats(area: QRectF, laid: list[Cell]) -> list[Piece]:
    """One under the monster, and one under the bench."""
    monster, bench = QRectF(area), QRectF(area)
    if len(laid) == len(PARTS):
        return [Piece(monster, draw=_paint_mat)]
    monster.setLeft(min(cell.card.left() + cell.fan for cell in laid[: len(PARTS)]) - 2)
    bench.setRight(monster.left() - 6)
    return [Piece(monster, draw=_paint_mat), Piece(bench, draw=_paint_mat)]


def _paint_mat(painter: QPainter, rect: QRectF) -> None:
    drawing.box(painter, rect, theme.colors().window)


def _size(card: QRectF) -> float:
    return min(17, max(9.5, card.width() * 0.115))


def _tucked(
    held: LabCardView, cell: Cell, source: QRectF, live: Collection[Hashable]
) -> list[Piece]:
    """Each card sticks out further than the one before it, with its VP upright on that edge."""
    host, side, count = cell.card, 1 if cell.fan > 0 else -1, len(held.energy)
    crowded = sqrt(abs(cell.fan) * host.height() / max(1, count)) / 1.8
    size = max(6, min(_size(host), crowded))
    badge = size * 1.55
    band = host.width() * (0.29 if host.width() < FACE_TEXT_FROM else 0.2)  # holds the printed VP
    first = min(abs(cell.fan), max(badge, min(band, abs(cell.fan) / max(1, count))))
    step = min(first, (abs(cell.fan) - first) / max(1, count - 1))
    # Where the edges crowd, the numbers step down the card so that none is covered.
    lines = min(count, ceil(size * 1.2 / max(step, 0.5)), int(host.height() / badge)) or 1
    across = min(max(badge, first * 0.8), step * lines if count > 1 else first)
    number = QRectF(
        0, 0, max(across, size), badge if lines > 1 else max(badge, host.width() * 0.44)
    )
    at = Location(Zone.ENERGY, *held.place)
    # No card may show on the far side of the one that it is under.
    clip = QRectF(host.center().x(), host.top(), side * 999, host.height()).normalized()
    edges, numbers = [], []
    tucked = zip(hit_targets.each(at, held.energy), held.energy_vp, strict=True)
    for place, (ref, vp) in enumerate(tucked):
        assert ref.card
        edge = host.center().x() + side * (host.width() / 2 + first + step * place)
        rect = QRectF(host)
        rect.moveCenter(QPointF(edge - side * host.height() / 2, host.center().y()))
        alone = ref in live
        ref_shown = ref if alone else hit_targets.slot(held.place)
        shown = partial(Piece, ref=ref_shown, part=not alone, about=ref.card)
        edges.append(
            shown(rect, card=ref.card, angle=-90 * side, zone=at, source=source, clip=clip)
        )
        down = (place % lines - (lines - 1) / 2) * badge
        number.moveCenter(
            QPointF(edge - side * min(first, max(step, across)) / 2, host.center().y() + down)
        )
        numbers.append(shown(QRectF(number), draw=partial(_paint_number, ref.card, vp, size)))
    return [*reversed(edges), *numbers]


def _paint_number(card: Card, vp: int, size: float, painter: QPainter, rect: QRectF) -> None:
    fill, color = (NIGHT, VOLT) if vp == (card.number(VP.key) or 0) else (theme.BRAND, WHITE)
    drawing.box(painter, rect, fill, color, rect.width() / 2)
    points = str(vp)
    size *= (1.15, 0.95, 0.7)[min(len(points), 3) - 1]
    drawing.text(
        painter, rect.adjusted(-9, 0, 9, 0), points, size, color, drawing.CENTRE, bold=True
    )


def _paint_empty(kind: str, painter: QPainter, rect: QRectF) -> None:
    colors = theme.colors()
    radius = corner_radius(FRANKENFUR.key, rect.width())
    drawing.box(painter, rect, drawing.faded(colors.raised, 0.5), radius=radius)
    drawing.dashed_outline(painter, rect, drawing.faded(colors.muted, 0.45), radius)
    named = rect.width() > 60
    glyph = QRectF(0, 0, rect.width() * 0.46, rect.width() * 0.46)
    glyph.moveCenter(rect.center() - QPointF(0, rect.height() * 0.06 if named else 0))
    paint_glyph(painter, glyph, FRANKENFUR.key, kind, drawing.faded(colors.muted, 0.4))
    if named:
        line = QRectF(rect.left(), glyph.bottom() + 4, rect.width(), 18)
        drawing.text(painter, line, kind, max(11, _size(rect) * 0.85), colors.muted, drawing.CENTRE)


def _paint_marks(held: LabCardView, manual: bool, painter: QPainter, rect: QRectF) -> None:
    """What the printed face cannot say: Energy so far, Counters, changed numbers, Sabotage."""
    size, roomy = _size(rect), rect.width() > 70

    def at(across: float, down: float) -> QPointF:
        return QPointF(rect.left() + rect.width() * across, rect.top() + rect.height() * down)

    if held.sabotaged:
        radius = corner_radius(FRANKENFUR.key, rect.width())
        drawing.box(painter, rect, drawing.faded(INK, 0.4), radius=radius)
        drawing.pill(
            painter, at(0.5, 0.55), "Sabotaged" if roomy else "Sab", size * 0.9, INK, SPARK
        )
    if manual:
        paint_manual(painter, rect, crowded=held.counters > 0)
    if (cost := held.numbers.get(ENERGY_COST.key)) is not None and held.card.type in PARTS:
        words = f"{held.charge}/{cost}" + (" full" if held.full and roomy else "")
        drawing.pill(painter, at(0.5, 0.47), words, size, FULL if held.full else INK, WHITE, WHITE)
    if held.counters:
        drawing.pill(painter, at(0.84, 0.28), f"+{held.counters}", size, SPARK, INK, INK)
    if (vp := held.numbers.get(VP.key, 0)) != (held.card.number(VP.key) or 0):
        where = at(0.5, 0.1 if held.sabotaged else 0.9)
        drawing.pill(painter, where, str(vp), size * 1.25, theme.BRAND, WHITE, WHITE)
    if held.colors != ((held.card.color,) if held.card.color else ()):
        _paint_colors(painter, rect, held.colors, max(14, rect.width() * 0.28))
    small = rect.width() < FACE_TEXT_FROM
    badges = [(field, value) for field, value in held.card.numbers if field != VP.key]
    for (field, printed), across in zip(badges, (0.18, 0.82), strict=False):
        if (value := held.numbers.get(field, printed)) != printed:
            down = 0.71 if small else 0.57
            where = at(1 - across, 1 - down) if held.sabotaged else at(across, down)
            drawing.pill(painter, where, str(value), size * 1.25, theme.BRAND, WHITE, WHITE)


def _paint_colors(painter: QPainter, card: QRectF, colors: tuple[str, ...], size: float) -> None:
    """A disc with a slice for each, at the card's lower right."""
    disc = QRectF(0, 0, size, size)
    disc.moveBottomRight(card.bottomRight() + QPointF(1, 1))
    drawing.box(painter, disc, WHITE, INK, size / 2)
    painter.setPen(Qt.PenStyle.NoPen)
    for number, name in enumerate(colors):
        painter.setBrush(QColor(HUES[name][0]))
        angle = 16 * 360 // len(colors)
        painter.drawPie(disc.adjusted(2.5, 2.5, -2.5, -2.5), angle * number, angle)
