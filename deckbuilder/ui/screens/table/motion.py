"""Short animations. They change only what is painted: the table is already in its new state."""

from collections import defaultdict
from collections.abc import Hashable
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPen

from deckbuilder.ui import theme
from deckbuilder.ui.screens.table import drawing
from deckbuilder.ui.screens.table.scene import Piece, Scene

FLIGHT_SECONDS = 0.28
FLASH_SECONDS = 1.3
TURN_SECONDS = 0.65  # in which a flash rises by its own height
MOST_FLASHES = 5  # pilots that do not pause would otherwise cover the table


class Flight(NamedTuple):
    rect: QRectF
    angle: int
    far: bool  # to another zone, over everything else


class Flash(NamedTuple):
    """A few words that rise from where something happened."""

    words: str
    at: QPointF
    tone: str = "accent"
    size: float = 13
    shot_from: QPointF | None = None


def _clash(one: Flash, other: Flash) -> bool:
    apart = one.at - other.at
    reach = sum(drawing.width(each.words, each.size, True) / 2 + each.size for each in (one, other))
    return abs(apart.x()) < reach and abs(apart.y()) < one.size + other.size


class Motion(QObject):
    ticked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.flights: dict[Piece, Flight] = {}
        self.flashes: list[tuple[float, Flash]] = []
        self._began = 0.0
        self._timer = QTimer(self)
        self._timer.setInterval(16)
        self._timer.timeout.connect(self._tick)

    def follow(self, before: Scene, after: Scene) -> None:
        """Fly each card from where it was."""
        stayed: dict[Hashable, list[Piece]] = defaultdict(list)
        for piece in before.pieces:
            if piece.zone is not None:
                stayed[piece.zone, piece.card].append(piece)
        flights, arrivals = {}, []
        for piece in after.pieces:
            if twins := stayed.get((piece.zone, piece.card)):
                rect, angle = self.pose(twins.pop(0))
                if rect != piece.rect or angle != piece.angle:
                    flights[piece] = Flight(rect, angle, False)
            elif piece.zone is not None:
                arrivals.append(piece)
        left = defaultdict(list)
        for pieces in stayed.values():
            for piece in pieces:
                left[piece.card].append(piece)
        for piece in arrivals:
            if piece.card and left[piece.card]:
                flights[piece] = Flight(*self.pose(left[piece.card].pop()), True)
            elif piece.source:
                flights[piece] = Flight(piece.source, 0, True)
        self.flights, self._began = flights, monotonic()
        self._timer.start()

    def flash(self, flash: Flash) -> None:
        """Flashes that would cover each other take turns."""
        queued = [began + TURN_SECONDS for began, other in self.flashes if _clash(flash, other)]
        if len(queued) < 4:
            self.flashes.append((max([monotonic(), *queued]), flash))
            del self.flashes[:-MOST_FLASHES]
            self._timer.start()

    def stop(self) -> None:
        self.flights, self.flashes = {}, []

    def pose(self, piece: Piece) -> tuple[QRectF, int]:
        if piece not in self.flights:
            return piece.rect, piece.angle
        start, angle, _ = self.flights[piece]
        behind = max(0.0, 1 - (monotonic() - self._began) / FLIGHT_SECONDS) ** 3
        end = piece.rect
        rect = QRectF(
            end.topLeft() + (start.topLeft() - end.topLeft()) * behind,
            end.size() + (start.size() - end.size()) * behind,
        )
        return rect, round(piece.angle + (angle - piece.angle) * behind)

    def paint_flashes(self, painter: QPainter, unit: float) -> None:
        colors = theme.colors()
        for began, (words, at, tone, size, shot_from) in self.flashes:
            age = (monotonic() - began) / FLASH_SECONDS
            if not 0 <= age < 1:
                continue
            color = getattr(colors, tone)
            painter.setOpacity(min(1, 4 * (1 - age)))
            if shot_from is not None and age < 0.4:
                head, tail = min(1, age * 5), max(0, age * 5 - 1)
                painter.setPen(QPen(QColor(color), 6 * unit, c=Qt.PenCapStyle.RoundCap))
                path = at - shot_from
                painter.drawLine(shot_from + path * tail, shot_from + path * head)
            risen = at - QPointF(0, 44 * unit * age)
            drawing.pill(painter, risen, words, size * unit, color, colors.panel, colors.panel)
        painter.setOpacity(1)

    def _tick(self) -> None:
        now = monotonic()
        if now - self._began > FLIGHT_SECONDS:
            self.flights = {}
        self.flashes = [each for each in self.flashes if now - each[0] < FLASH_SECONDS]
        if not self.flights and not self.flashes:
            self._timer.stop()
        self.ticked.emit()
