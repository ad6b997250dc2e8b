"""The playing surface: paints a scene, and turns clicks, drags and keys into answers."""

from collections.abc import Hashable
from math import hypot

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from deckbuilder.cards.card import Card
from deckbuilder.render.faces import corner_radius
from deckbuilder.render.pictures import thumbnails
from deckbuilder.render.pixmaps import back_pixmap, face_pixmap
from deckbuilder.ui import theme
from deckbuilder.ui.table import ink
from deckbuilder.ui.table.motion import Motion
from deckbuilder.ui.table.offer import Offer, Tray
from deckbuilder.ui.table.scene import Piece, Scene

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
NUMBER_KEYS = "123456789"
RISE = 10
NARROW = 56  # a label would cover the neighbours of a narrower card


class Felt(QWidget):
    outdated = Signal()  # the scene must be laid out again
    pointed = Signal()  # `pointed_card` may be another

    def __init__(self, game_key: str) -> None:
        super().__init__()
        self.scene = Scene()
        self.offer = Offer("")
        self.motion = Motion(self)
        self.cursor_spot: Hashable = None  # the keyboard's
        self._game_key = game_key
        self._by_keys = False  # the keyboard was used last
        self._mouse: QPointF | None = None
        self._hovered: Piece | None = None
        self._pressed: tuple[Hashable, QPointF] | None = None
        self._dragged: Piece | None = None
        self._numbers: dict[Hashable, str] = {}
        self.setAccessibleName("Table")
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(640, 440)
        self.motion.ticked.connect(self.update)
        thumbnails().loaded.connect(self.update)

    @property
    def pointed_card(self) -> Card | None:
        piece = self._pointed
        return (piece.card or piece.about) if piece else None

    @property
    def _pointed(self) -> Piece | None:
        return self.scene.find(self.cursor_spot) if self._by_keys else self._hovered

    def lay(self, scene: Scene, offer: Offer, animate: bool) -> None:
        if animate:
            self.motion.follow(self.scene, scene)
        else:
            self.motion.stop()
        was_at = self.scene.find(self.offer.held or self.cursor_spot)
        row = [piece for piece in self.scene.pieces if was_at and piece.zone == was_at.zone]
        self.scene, self.offer = scene, offer
        stops = self._stops()
        lit = [piece for piece in stops if piece.spot in offer.targets]
        order = {spot: place for place, spot in enumerate(offer.targets)}
        lit.sort(key=lambda piece: order[piece.spot])
        numbered = [piece for piece in lit if piece.about is None] * (len(lit) <= len(NUMBER_KEYS))
        self._numbers = {piece.spot: key for piece, key in zip(numbered, NUMBER_KEYS, strict=False)}
        self._place_cursor(stops, lit, was_at, row.index(was_at) if was_at else 0)
        self._hovered = scene.at(self._mouse) if self._mouse else None
        self.setAccessibleDescription(offer.text)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.outdated.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._point(event.position())
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = self._hovered.spot if self._hovered else None, event.position()
        else:
            self._pressed = self._dragged = None
            self._press("Esc")

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(event.position())
        if self._pressed and not self._dragged:
            spot, start = self._pressed
            offer, piece = self.offer, self.scene.find(spot)
            far = (event.position() - start).manhattanLength() >= QApplication.startDragDistance()
            if far and piece and (spot in offer.grabs or (piece.rises and spot in offer.targets)):
                card = piece.card or piece.about
                rect = next(p.rect for p in self.scene.pieces if p.spot == spot and p.card)
                self._dragged = Piece(rect, spot, card, zone=piece.zone)
                if spot in offer.grabs and spot != offer.held:
                    offer.grabs[spot]()
        if self._dragged:
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._pressed or event.button() != Qt.MouseButton.LeftButton:
            return
        self._point(event.position())
        (spot, _), dragged = self._pressed, self._dragged
        self._pressed = self._dragged = None
        if dragged:
            self._drop(dragged)
        elif spot == (self._hovered.spot if self._hovered else None):
            self.offer.answer(spot)

    def _drop(self, dragged: Piece) -> None:
        offer, scene, under = self.offer, self.scene, self._hovered
        spot = under.spot if under else None
        if (piece := scene.find(dragged.spot)) and piece.card:
            piece.rect = self._carried(dragged)  # it flies on from where it is let go
        if spot == dragged.spot or (under and under.rises and under.zone == dragged.zone):
            offer.miss(None)
        elif dragged.spot != offer.held:
            offer.answer(dragged.spot)
        elif spot in offer.targets or spot in offer.clicks:
            offer.answer(spot)
        else:
            offer.miss(spot)
        if self.scene is scene:
            self.outdated.emit()

    def leaveEvent(self, event: QEvent) -> None:
        self._mouse = self._hovered = None
        self.pointed.emit()
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.ShiftModifier
        key = QKeySequence(event.key()).toString().replace("Return", "Enter")
        # A key that is held down must not end turn after turn.
        if event.modifiers() & ~plain or (event.isAutoRepeat() and key not in ARROWS):
            event.ignore()
        elif key in ARROWS:
            self._move_cursor(*ARROWS[key])
        elif not self._press(key):
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            dragged = self._dragged
            carried = self.scene.find(dragged.spot) if dragged else None
            pointed = None if dragged else self._pointed
            above, labels = [], []
            for piece in self.scene.pieces:
                flight = self.motion.flights.get(piece)
                raised = piece.rises and (piece is pointed or piece.spot == self.offer.held)
                if raised or (flight and flight.far and not piece.clip):
                    above.append((piece, raised))
                elif not piece.buried and piece is not carried:
                    self._paint_piece(painter, piece, *self.motion.pose(piece))
                if piece.spot in self.offer.targets and not (piece.part or piece.buried):
                    labels.append(piece)
            for piece, raised in sorted(above, key=lambda each: each[0] is pointed):
                if piece is not carried:
                    rect, angle = self.motion.pose(piece)
                    self._paint_piece(painter, piece, rect.translated(0, -RISE * raised), angle)
            for piece in labels:
                self._paint_label(painter, piece)
            if dragged:
                painter.setOpacity(0.85)
                self._paint_piece(painter, dragged, self._carried(dragged), 0)
            self.motion.paint_flashes(painter, self.scene.unit)

    def _press(self, key: str) -> bool:
        offer = self.offer
        if button := next((button for button in offer.buttons if button.key == key), None):
            button.act()
        elif spots := [spot for spot, number in self._numbers.items() if number == key]:
            offer.answer(spots[0])
        elif key in offer.keys:
            piece = self._pointed
            offer.keys[key](piece.spot if piece else None)
        elif key == "Enter":
            seen, self._by_keys = self._by_keys, True
            if seen:
                offer.answer(self.cursor_spot)
            self.pointed.emit()
            self.update()
        elif key == "Esc":
            offer.miss(None)
        else:
            return False
        return True

    def _point(self, point: QPointF) -> None:
        self._mouse, piece = point, self.scene.at(point)
        if piece is not self._hovered or self._by_keys:
            self._hovered, self._by_keys = piece, False
            offer, spot = self.offer, piece.spot if piece else None
            acts = spot in offer.targets or spot in offer.grabs or spot in offer.clicks
            shapes = Qt.CursorShape
            self.setCursor(shapes.PointingHandCursor if acts else shapes.ArrowCursor)
            self.pointed.emit()
            self.update()

    def _stops(self) -> list[Piece]:
        """Where the keyboard can go: with a card held, its targets; otherwise any card too."""
        offer = self.offer
        topmost = {p.spot: p for p in self.scene.pieces if not (p.part or p.buried)}
        seen = [piece for spot, piece in topmost.items() if spot is not None]
        lit = [piece for piece in seen if piece.spot in offer.targets]
        if offer.held is not None and lit:
            return lit
        return [p for p in seen if p.card or p.spot in offer.targets or p.spot in offer.clicks]

    def _place_cursor(
        self, stops: list[Piece], lit: list[Piece], was_at: Piece | None, index: int
    ) -> None:
        """On the same card if it is still of use, or else on the one that took its place."""
        offer = self.offer
        if offer.held is not None and lit:
            if self.cursor_spot not in offer.targets:
                self.cursor_spot = lit[0].spot
            return
        loose = [piece for piece in stops if piece.rises or piece.zone is Tray]
        useful = [piece for piece in stops if piece.spot in offer.grabs] or lit or loose
        near = [piece for piece in useful if was_at and piece.zone == was_at.zone]
        if was_at and near:
            same = next((piece for piece in near if piece.spot == was_at.spot), None)
            self.cursor_spot = (same or near[min(index, len(near) - 1)]).spot
        elif any(piece.spot == self.scene.home for piece in useful):
            self.cursor_spot = self.scene.home
        else:
            self.cursor_spot = useful[0].spot if useful else None

    def _move_cursor(self, dx: int, dy: int) -> None:
        here = self.scene.find(self.cursor_spot)
        if here is None:
            self.cursor_spot = next((piece.spot for piece in reversed(self._stops())), None)
        elif self._by_keys:
            ways: list[tuple[float, int, Hashable]] = []
            for piece in self._stops():
                way = piece.bounds.center() - here.bounds.center()
                ahead, aside = way.x() * dx + way.y() * dy, way.x() * dy + way.y() * dx
                if ahead > 1:
                    ways.append((hypot(ahead, 3 * aside), len(ways), piece.spot))
            if ways:
                self.cursor_spot = min(ways)[2]
        self._by_keys = True
        self.pointed.emit()
        self.update()

    def _carried(self, piece: Piece) -> QRectF:
        rect = QRectF(piece.rect)
        if self._mouse:  # it hangs below the pointer, to leave the target in sight
            rect.moveCenter(self._mouse + QPointF(0, rect.height() * 0.4))
        return rect

    def _paint_piece(self, painter: QPainter, piece: Piece, rect: QRectF, angle: int) -> None:
        colors, offer = theme.colors(), self.offer
        width = int(piece.rect.width())
        is_card = piece.card is not None or piece.back
        radius = corner_radius(self._game_key, width) if is_card else min(8, width / 2)
        if not is_card and piece.draw:
            piece.draw(painter, rect)
        painter.save()
        if piece.clip and rect == piece.rect:
            painter.setClipRect(piece.clip)
        if angle:
            painter.translate(rect.center())
            painter.rotate(angle)
            painter.translate(-rect.center())
        if is_card:
            ratio = self.devicePixelRatioF()
            face = (
                face_pixmap(piece.card, width, ratio)
                if piece.card
                else back_pixmap(self._game_key, width, ratio)
            )
            if rect.size() == piece.rect.size():
                painter.drawPixmap(rect.topLeft(), face)
            else:
                painter.drawPixmap(rect, face, QRectF(face.rect()))
            if piece.spot in offer.dimmed:
                ink.plate(painter, rect, ink.faded(colors.window, 0.42), radius=radius)
        if piece.spot is not None and not piece.part:
            self._paint_light(painter, piece, rect, radius)
        painter.restore()
        if is_card and piece.draw:
            piece.draw(painter, rect)

    def _paint_light(self, painter: QPainter, piece: Piece, rect: QRectF, radius: float) -> None:
        colors, offer, pointed = theme.colors(), self.offer, self._pointed
        under = pointed is not None and pointed.spot == piece.spot
        tone = ""
        if piece.spot in offer.targets:
            tone = offer.targets[piece.spot].tone
        if piece.spot in offer.marked or piece.spot == offer.held:
            tone = "warning" if piece.spot in offer.marked else "accent"
        if tone:
            color = getattr(theme.DARK, tone)  # the bright ones, to stand out from a card's edge
            fill = ink.faded(color, 0.2 if under else 0.09) if piece.card is None else None
            halo = ink.faded(color, 0.75 if under else 0.35)
            ink.plate(painter, rect.adjusted(-3, -3, 3, 3), None, halo, radius + 3, 4)
            ink.plate(painter, rect.adjusted(-1, -1, 1, 1), fill, color, radius + 1, 2.5)
        if under and self._by_keys and self.hasFocus():
            ink.plate(painter, rect.adjusted(-4, -4, 4, 4), None, colors.text, radius + 4, 2.5)

    def _paint_label(self, painter: QPainter, piece: Piece) -> None:
        target, colors = self.offer.targets[piece.spot], theme.colors()
        words = f"{self._numbers.get(piece.spot, '')}  {target.label}".strip()
        if piece.rect.width() < NARROW and piece.spot in self._numbers:
            words = self._numbers[piece.spot]
        if words and piece.about is None:  # beside a number, another would confuse
            bounds = piece.bounds
            at = QPointF(bounds.center().x(), max(bounds.top(), 9 * self.scene.unit))
            color = getattr(colors, target.tone)
            ink.pill(painter, at, words, 11 * self.scene.unit, color, colors.panel, colors.panel)
