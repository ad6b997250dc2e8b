"""One card, as large as there is room for."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.game import Game
from deckbuilder.render.faces import aspect
from deckbuilder.render.pictures import thumbnails
from deckbuilder.render.pixmaps import back_pixmap, face_pixmap, unknown_pixmap


class CardPreview(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.card: Card | str | None = None
        self._printing: Printing | None = None
        self.setAccessibleName("Card preview")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setMinimumSize(120, 100)
        thumbnails().loaded.connect(self._redraw)

    def show_card(self, card: Card | str | None, printing: Printing | None = None) -> None:
        """A card, the name of an unknown one, or None for the back."""
        if (card, printing) != (self.card, self._printing):
            self.card, self._printing = card, printing
            words = f"{card.name}, {card.type}. {card.text}" if isinstance(card, Card) else card
            self.setAccessibleDescription(words or "")
            self.update()

    def height_at(self, width: int) -> int:
        return round(width / aspect(self._game.key))

    def face_height(self) -> int:
        return self.height()

    def sizeHint(self) -> QSize:
        return QSize(260, self.height_at(260))

    def paintEvent(self, event: QPaintEvent) -> None:
        key, ratio = self._game.key, self.devicePixelRatioF()
        width = min(self.width(), int(self.face_height() * aspect(key)))
        if isinstance(self.card, Card):
            face = face_pixmap(self.card, width, ratio, self._printing)
        elif self.card:
            face = unknown_pixmap(key, self.card, width, ratio)
        else:
            face = back_pixmap(key, width, ratio)
        with QPainter(self) as painter:
            painter.drawPixmap((self.width() - width) // 2, 0, face)

    def _redraw(self) -> None:
        self.update()
