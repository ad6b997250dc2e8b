"""The playing surface: holds a scene, and turns clicks, drags and keys into answers."""

from collections.abc import Hashable
from dataclasses import replace
from math import hypot

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QHideEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from deckbuilder.cards.card import Card
from deckbuilder.render.pictures import thumbnails
from deckbuilder.ui.screens.table.faces import Faces
from deckbuilder.ui.screens.table.frame import Frame
from deckbuilder.ui.screens.table.motion import Motion
from deckbuilder.ui.screens.table.offer import Offer, Tray
from deckbuilder.ui.screens.table.scene import Piece, Scene

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
NUMBER_KEYS = "123456789"


class BoardView(QWidget):
    outdated = Signal()  # the scene must be laid out again
    pointed = Signal()  # `pointed_card` may be another

    def __init__(self, game_key: str) -> None:
        super().__init__()
        self.scene = Scene()
        self.offer = Offer("")
        self.motion = Motion(self)
        self.cursor_ref: Hashable = None  # the keyboard's
        self.faces = Faces(game_key)
        self._by_keys = False  # the keyboard was used last
        self._mouse: QPointF | None = None
        self._hovered: Piece | None = None
        self._pressed: tuple[Hashable, QPointF] | None = None
        self._dragged: Piece | None = None
        self._numbers: dict[Hashable, str] = {}
        self.setAccessibleName("Game board")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # spares the layers beneath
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
        return self.scene.find(self.cursor_ref) if self._by_keys else self._hovered

    def clear(self) -> None:
        """Empty the board, so that the next scene's cards are seen to be dealt."""
        self.scene = Scene()

    def lay(self, scene: Scene, offer: Offer, animate: bool) -> None:
        if animate:
            self.motion.follow(self.scene, scene)
        else:
            self.motion.stop()
        was_at = self.scene.find(self.offer.held or self.cursor_ref)
        row = [piece for piece in self.scene.pieces if was_at and piece.zone == was_at.zone]
        self.scene, self.offer = scene, offer
        stops = self._stops()
        lit = [piece for piece in stops if piece.ref in offer.targets]
        order = {ref: place for place, ref in enumerate(offer.targets)}
        lit.sort(key=lambda piece: order[piece.ref])
        few = len(lit) <= len(NUMBER_KEYS)
        numbered = [piece for piece in lit if few and piece.about is None]
        self._numbers = {piece.ref: key for piece, key in zip(numbered, NUMBER_KEYS, strict=False)}
        self._place_cursor(stops, lit, was_at, row.index(was_at) if was_at else 0)
        self._hovered = scene.at(self._mouse) if self._mouse else None
        self.setAccessibleDescription(offer.text)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.outdated.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self.faces.shown.clear()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._point(event.position())
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = self._hovered.ref if self._hovered else None, event.position()
        else:
            self._pressed = self._dragged = None
            self._press("Esc")

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(event.position())
        if self._pressed and not self._dragged:
            ref, start = self._pressed
            offer, piece = self.offer, self.scene.find(ref)
            far = (event.position() - start).manhattanLength() >= QApplication.startDragDistance()
            if far and piece and (ref in offer.grabs or (piece.rises and ref in offer.targets)):
                card = piece.card or piece.about
                rect = next(p.rect for p in self.scene.pieces if p.ref == ref and p.card)
                self._dragged = Piece(rect, ref, card, zone=piece.zone)
                if ref in offer.grabs and ref != offer.held:
                    offer.grabs[ref]()
        if self._dragged:
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._pressed or event.button() != Qt.MouseButton.LeftButton:
            return
        self._point(event.position())
        (ref, _), dragged = self._pressed, self._dragged
        self._pressed = self._dragged = None
        if dragged:
            self._drop(dragged)
        elif ref == (self._hovered.ref if self._hovered else None):
            self.offer.answer(ref)

    def _drop(self, dragged: Piece) -> None:
        offer, scene, under = self.offer, self.scene, self._hovered
        ref = under.ref if under else None
        if (piece := scene.find(dragged.ref)) and piece.card:
            piece.rect = self._carried(dragged)  # it flies on from where it is let go
        if ref == dragged.ref or (under and under.rises and under.zone == dragged.zone):
            offer.miss(None)
        elif dragged.ref != offer.held:
            offer.answer(dragged.ref)
        elif ref in offer.targets or ref in offer.clicks:
            offer.answer(ref)
        else:
            offer.miss(ref)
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
        dragged = self._dragged and replace(self._dragged, rect=self._carried(self._dragged))
        show_focus = self._by_keys and self.hasFocus()
        contents = self.scene, self.offer, self.motion, self.faces, self._numbers
        with QPainter(self) as painter:
            Frame(painter, *contents, self._pointed, show_focus, dragged).paint()
        if self.faces.late:
            QTimer.singleShot(0, self, self.update)

    def _press(self, key: str) -> bool:
        offer = self.offer
        if button := next((button for button in offer.buttons if button.key == key), None):
            button.act()
        elif refs := [ref for ref, number in self._numbers.items() if number == key]:
            offer.answer(refs[0])
        elif key in offer.keys:
            piece = self._pointed
            offer.keys[key](piece.ref if piece else None)
        elif key == "Enter":
            seen, self._by_keys = self._by_keys, True
            if seen:
                offer.answer(self.cursor_ref)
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
            offer, ref = self.offer, piece.ref if piece else None
            acts = ref in offer.targets or ref in offer.grabs or ref in offer.clicks
            shapes = Qt.CursorShape
            self.setCursor(shapes.PointingHandCursor if acts else shapes.ArrowCursor)
            self.pointed.emit()
            self.update()

    def _stops(self) -> list[Piece]:
        """Where the keyboard can go: with a card held, its targets; otherwise any card too."""
        offer = self.offer
        topmost = {p.ref: p for p in self.scene.pieces if not (p.part or p.buried)}
        seen = [piece for ref, piece in topmost.items() if ref is not None]
        lit = [piece for piece in seen if piece.ref in offer.targets]
        if offer.held is not None and lit:
            return lit
        return [p for p in seen if p.card or p.ref in offer.targets or p.ref in offer.clicks]

    def _place_cursor(
        self, stops: list[Piece], lit: list[Piece], was_at: Piece | None, index: int
    ) -> None:
        """On the same card if it is still of use, or else on the one that took its place."""
        offer = self.offer
        if offer.held is not None and lit:
            if self.cursor_ref not in offer.targets:
                self.cursor_ref = lit[0].ref
            return
        loose = [piece for piece in stops if piece.rises or piece.zone is Tray]
        useful = [piece for piece in stops if piece.ref in offer.grabs] or lit or loose
        near = [piece for piece in useful if was_at and piece.zone == was_at.zone]
        if was_at and near:
            same = next((piece for piece in near if piece.ref == was_at.ref), None)
            self.cursor_ref = (same or near[min(index, len(near) - 1)]).ref
        elif any(piece.ref == self.scene.home for piece in useful):
            self.cursor_ref = self.scene.home
        else:
            self.cursor_ref = useful[0].ref if useful else None

    def _move_cursor(self, dx: int, dy: int) -> None:
        here = self.scene.find(self.cursor_ref)
        if here is None:
            self.cursor_ref = next((piece.ref for piece in reversed(self._stops())), None)
        elif self._by_keys:
            ways: list[tuple[float, int, Hashable]] = []
            for piece in self._stops():
                way = piece.bounds.center() - here.bounds.center()
                ahead, aside = way.x() * dx + way.y() * dy, way.x() * dy + way.y() * dx
                if ahead > 1:
                    ways.append((hypot(ahead, 3 * aside), len(ways), piece.ref))
            if ways:
                self.cursor_ref = min(ways)[2]
        self._by_keys = True
        self.pointed.emit()
        self.update()

    def _carried(self, piece: Piece) -> QRectF:
        rect = QRectF(piece.rect)
        if self._mouse:  # it hangs below the pointer, to leave the target in sight
            rect.moveCenter(self._mouse + QPointF(0, rect.height() * 0.4))
        return rect
