"""Paints one frame of the board: the scene's pieces, the offer's lights, and what is in motion."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from deckbuilder.render.faces import corner_radius
from deckbuilder.ui import theme
from deckbuilder.ui.screens.table import drawing
from deckbuilder.ui.screens.table.faces import Faces
from deckbuilder.ui.screens.table.motion import Motion
from deckbuilder.ui.screens.table.offer import Offer
from deckbuilder.ui.screens.table.scene import Piece, Scene, turned

RISE = 10
NARROW = 56  # a label would cover the neighbours of a narrower card


@dataclass
class Frame:
    painter: QPainter
    scene: Scene
    offer: Offer
    motion: Motion
    faces: Faces
    numbers: Mapping[Hashable, str]  # the targets' keys
    pointed: Piece | None
    show_focus: bool  # it is the keyboard that points
    dragged: Piece | None  # where it is now

    def paint(self) -> None:
        self.painter.fillRect(self.painter.window(), theme.colors().window)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.faces.begin_frame()
        self._paint_pieces()
        for piece in self.scene.pieces:
            if not (piece.part or piece.buried) and piece.ref in self.offer.targets:
                self._paint_label(piece)
        if self.dragged:
            self.painter.setOpacity(0.85)
            self._paint_piece(self.dragged, self.dragged.rect, 0)
        self.faces.end_frame()
        self.motion.paint_flashes(self.painter, self.scene.unit)

    def _paint_pieces(self) -> None:
        carried = self.scene.find(self.dragged.ref) if self.dragged else None
        pointed = None if self.dragged else self.pointed
        above = []
        for piece in self.scene.pieces:
            if piece is carried:
                continue
            flight = self.motion.flights.get(piece)
            raised = piece.rises and (piece is pointed or piece.ref == self.offer.held)
            if raised or (flight and flight.far and not piece.clip):
                above.append((piece, raised))
            elif not piece.buried:
                self._paint_piece(piece, *self.motion.pose(piece))
        for piece, raised in sorted(above, key=lambda each: each[0] is pointed):
            rect, angle = self.motion.pose(piece)
            self._paint_piece(piece, rect.translated(0, -RISE if raised else 0), angle)

    def _paint_piece(self, piece: Piece, rect: QRectF, angle: int) -> None:
        is_card = piece.card is not None or piece.back
        if is_card:
            self._paint_card(piece, rect, angle)
        if piece.draw:
            piece.draw(self.painter, rect)
        if not is_card:
            self._paint_light(piece, rect, min(8, rect.width() / 2))

    def _paint_card(self, piece: Piece, rect: QRectF, angle: int) -> None:
        painter, width = self.painter, int(piece.rect.width())
        face = self.faces.get(piece.card, piece.angle, width, painter.device().devicePixelRatioF())
        radius = corner_radius(self.faces.game_key, width)
        painter.save()
        if piece.clip and rect == piece.rect:
            painter.setClipRect(piece.clip.toRect())
        if angle != piece.angle:
            painter.translate(rect.center())
            painter.rotate(angle - piece.angle)
            painter.translate(-rect.center())
        rect = turned(rect, piece.angle)
        drawing.image(painter, rect, face)
        if piece.ref in self.offer.dimmed:
            drawing.box(painter, rect, drawing.faded(theme.colors().window, 0.42), radius=radius)
        self._paint_light(piece, rect, radius)
        painter.restore()

    def _paint_light(self, piece: Piece, rect: QRectF, radius: float) -> None:
        painter, offer, ref = self.painter, self.offer, piece.ref
        if ref is None or piece.part:
            return
        under = self.pointed is not None and self.pointed.ref == ref
        tone = offer.targets[ref].tone if ref in offer.targets else ""
        if ref in offer.marked or ref == offer.held:
            tone = "warning" if ref in offer.marked else "accent"
        if tone:
            color = getattr(theme.DARK, tone)  # the bright ones, to stand out from a card's edge
            fill = drawing.faded(color, 0.2 if under else 0.09) if piece.card is None else None
            halo = drawing.faded(color, 0.75 if under else 0.35)
            drawing.box(painter, rect.adjusted(-3, -3, 3, 3), None, halo, radius + 3, 4)
            drawing.box(painter, rect.adjusted(-1, -1, 1, 1), fill, color, radius + 1, 2.5)
        if under and self.show_focus:
            ring = theme.colors().text
            drawing.box(painter, rect.adjusted(-4, -4, 4, 4), None, ring, radius + 4, 2.5)

    def _paint_label(self, piece: Piece) -> None:
        target, colors, unit = self.offer.targets[piece.ref], theme.colors(), self.scene.unit
        words = f"{self.numbers.get(piece.ref, '')}  {target.label}".strip()
        if piece.rect.width() < NARROW and piece.ref in self.numbers:
            words = self.numbers[piece.ref]
        if words and piece.about is None:  # beside a number, another would confuse
            bounds = piece.bounds
            at = QPointF(bounds.center().x(), max(bounds.top(), 9 * unit))
            color = getattr(colors, target.tone)
            drawing.pill(self.painter, at, words, 11 * unit, color, colors.panel, colors.panel)
