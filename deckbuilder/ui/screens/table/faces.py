"""The pixmaps of the cards on the board, and of no others. New ones never hold up a frame."""

from time import perf_counter
from typing import NamedTuple

from PySide6.QtGui import QPixmap, QTransform

from deckbuilder.cards.card import Card
from deckbuilder.render.pixmaps import awaits_picture, back_pixmap, face_pixmap, kept_face

SECONDS_A_FRAME = 0.006  # for painting new faces; the rest wait for the next frame


class PaintedFace(NamedTuple):
    pixmap: QPixmap
    final: bool  # not while its picture is being decoded


# A card or None for the back, its angle, its width and the screen's ratio. A card is turned
# beforehand, for a painter that turns is many times slower.
Wanted = tuple[Card | None, int, int, float]


class Faces:
    def __init__(self, game_key: str) -> None:
        self.game_key = game_key
        self.late = False  # this frame showed a stand-in, so another should follow
        self.shown: dict[Wanted, PaintedFace] = {}
        self._earlier: dict[Wanted, PaintedFace] = {}
        self._spent = 0.0
        self._catching_up = False

    def begin_frame(self) -> None:
        self._earlier, self.shown = self.shown, {}
        self._catching_up, self.late, self._spent = self.late, False, 0.0

    def end_frame(self) -> None:
        self._earlier = {}

    def get(self, card: Card | None, angle: int, width: int, ratio: float) -> QPixmap:
        """The face or, if it must wait, the card as it was last shown, or else its back."""
        wanted: Wanted = card, angle, width, ratio
        face = self.shown.get(wanted) or self._earlier.get(wanted)
        if face is None or (card and not face.final and not awaits_picture(card, width, ratio)):
            former = next((each for each in self._earlier if each[:2] == (card, angle)), None)
            # A card that only changes size can wait for the frame after the move's own.
            due = self._catching_up or former is None
            if card is None or (due and self._spent <= SECONDS_A_FRAME):
                face = self._paint(*wanted)
            else:
                self.late = True
                if former is None:
                    return self.get(None, angle, width, ratio)
                wanted, face = former, self._earlier[former]
        self.shown[wanted] = face
        return face.pixmap

    def _paint(self, card: Card | None, angle: int, width: int, ratio: float) -> PaintedFace:
        began, final = perf_counter(), True
        if card is None:
            pixmap = back_pixmap(self.game_key, width, ratio)
        else:
            final = bool(kept_face(card, width, ratio)) or not awaits_picture(card, width, ratio)
            pixmap = face_pixmap(card, width, ratio)
        if angle:
            pixmap = pixmap.transformed(QTransform().rotate(angle))
        self._spent += perf_counter() - began
        return PaintedFace(pixmap, final)
