"""What is on the board and where: pieces in painting order, and the layouts that games share."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate, pairwise
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from deckbuilder.cards.card import Card
from deckbuilder.ui import theme
from deckbuilder.ui.screens.table import drawing
from deckbuilder.ui.screens.table.offer import Tray

Draw = Callable[[QPainter, QRectF], None]

TRAY_WIDTHS = range(230, 71, -2)  # a tray that needs narrower cards has pages


@dataclass(eq=False)
class Piece:
    """A card, a card's back, or only what `draw` paints."""

    rect: QRectF  # before it is turned
    ref: Hashable = None
    card: Card | None = None
    back: bool = False
    angle: int = 0
    draw: Draw | None = None  # painted over the card, wherever that is
    zone: Hashable = None  # a card that changes zone flies there
    source: QRectF | None = None  # where it flies from, if it was not in sight
    buried: bool = False  # in a pile: seen only while it flies
    rises: bool = False  # comes to the front under the pointer
    part: bool = False  # it answers for its ref, but another piece shows that ref's light
    about: Card | None = None  # previewed for a piece that is not itself a card
    clip: QRectF | None = None  # all of it that shows, once it has landed

    @property
    def bounds(self) -> QRectF:
        return turned(self.rect, self.angle)


@dataclass
class Scene:
    unit: float = 1.0  # 1 in the smallest window; text and gaps grow with it
    pieces: list[Piece] = field(default_factory=list)
    prompt: QRectF = field(default_factory=QRectF)  # where the prompt bar goes
    prompt_growth: float = 0  # how far above that a long prompt may reach
    stage: QRectF = field(default_factory=QRectF)  # what a tray covers
    home: Hashable = None  # where the keyboard starts

    def add(self, *pieces: Piece) -> None:
        self.pieces.extend(pieces)

    def find(self, ref: Hashable) -> Piece | None:
        if ref is None:
            return None
        return next((p for p in reversed(self.pieces) if p.ref == ref and not p.part), None)

    def centre(self, ref: Hashable) -> QPointF:
        """Of the stage, if the ref is not in sight."""
        piece = self.find(ref)
        return (piece.rect if piece else self.stage).center()

    def at(self, point: QPointF) -> Piece | None:
        for piece in reversed(self.pieces):
            solid = piece.ref is not None or piece.card is not None
            showing = not piece.buried and (piece.clip is None or piece.clip.contains(point))
            if solid and showing and piece.bounds.contains(point):
                return piece
        return None


def turned(rect: QRectF, angle: int) -> QRectF:
    """What a card covers when it is turned about its centre, by a multiple of 90 degrees."""
    if angle % 180 == 0:
        return rect
    sideways = rect.transposed()
    sideways.moveCenter(rect.center())
    return sideways


def card_rect(x: float, y: float, width: float, aspect: float) -> QRectF:
    """On whole pixels, so that a face stays sharp."""
    width = max(8, int(width))
    return QRectF(round(x), round(y), width, width / aspect)


def fan(area: QRectF, cards: Sequence[Card | None], aspect: float, gap: float) -> list[QRectF]:
    """A hand, as tall as the area and centred. In a crowded one, copies lie almost in a pile."""
    width = int(area.height() * aspect)
    room = area.width() - width
    twins = [card is not None and card == other for card, other in pairwise(cards)]
    step = close = min(width + gap, room / max(1, len(twins)))
    if step < width * 0.72:
        close = min(step, width * 0.11)
        step = min(width + gap, (room - close * sum(twins)) / max(1, twins.count(False)))
    lefts = list(accumulate((close if twin else step for twin in twins), initial=0.0))
    left = area.center().x() - (width + lefts[-1]) / 2
    return [card_rect(left + x, area.top(), width, aspect) for x in lefts[: len(cards)]]


def spread(scene: Scene, tray: Tray, aspect: float, page: int) -> int:
    """Lay a page of a tray over the stage. Gives the number of pages."""
    unit, gap = scene.unit, 8 * scene.unit
    area = scene.stage.adjusted(gap, 34 * unit, 0, 0)
    for narrow in TRAY_WIDTHS:
        width = int(narrow * unit)
        columns = max(1, int(area.width() / (width + gap)))
        rows = int(area.height() / (width / aspect + gap))
        if columns * rows >= max(1, len(tray.cards)):
            break
    room = columns * max(1, rows)
    pages = max(1, ceil(len(tray.cards) / room))
    page %= pages
    cards = tray.cards[page * room :][:room]
    rows = max(1, ceil(len(cards) / columns))
    columns = max(1, ceil(len(cards) / rows))
    left = area.center().x() - columns * (width + gap) / 2
    top = area.center().y() - rows * (width / aspect + gap) / 2
    title = tray.title if pages == 1 else f"{tray.title} (page {page + 1} of {pages})"
    for piece in scene.pieces:
        if scene.stage.contains(piece.rect.center()):
            piece.buried = True
    scene.add(Piece(scene.stage, draw=partial(_paint_tray, title, unit)))
    for place, (ref, card, note) in enumerate(cards):
        line, column = divmod(place, columns)
        x, y = left + column * (width + gap), top + line * (width / aspect + gap)
        draw = partial(_paint_note, note, unit) if note else None
        scene.add(Piece(card_rect(x, y, width, aspect), ref, card, draw=draw, zone=Tray))
    if cards:
        scene.home = cards[0].ref
    return pages


def _paint_tray(title: str, unit: float, painter: QPainter, rect: QRectF) -> None:
    colors = theme.colors()
    drawing.box(painter, rect, colors.panel, colors.accent, 10)
    line = QRectF(rect.left() + 14, rect.top() + 4, rect.width() - 28, 28 * unit)
    drawing.text(painter, line, title, 14 * unit, colors.text, bold=True)


def _paint_note(note: str, unit: float, painter: QPainter, rect: QRectF) -> None:
    at = QPointF(rect.center().x(), rect.top() + rect.height() * 0.42)
    drawing.pill(painter, at, note, 12 * unit, theme.BRAND, "#ffffff")
