"""A card's preview with "Plays as" under it."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPaintEvent, QResizeEvent

from deckbuilder.cards.card import Card, Printing
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.widgets.plays_as import PlaysAs
from deckbuilder.ui.widgets.preview import CardPreview
from deckbuilder.ui.workspace import Workspace

ROOM = 48  # three lines, so that the face has one size for most readings
GAP = 3


class LargeCard(CardPreview):
    """A long reading makes the face smaller, so nothing around it moves as cards go by."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace.game)
        self._jobs = workspace.jobs
        self._loading: Job | None = None
        self.plays_as = PlaysAs(workspace.game, "small")
        self.plays_as.setParent(self)
        self.plays_as.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignHCenter)

    def show_card(self, card: Card | str | None, printing: Printing | None = None) -> None:
        super().show_card(card, printing)
        self._read()

    def height_at(self, width: int) -> int:
        return super().height_at(width) + ROOM

    def face_height(self) -> int:
        whole, label = super().height_at(self.width()), self.plays_as
        room = max(ROOM, label.heightForWidth(self.width()) + GAP) if label.text() else 0
        return max(1, min(whole, self.height() - room))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._loading is None:
            QTimer.singleShot(0, self, self._load)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _load(self) -> None:
        """The first reading loads the game's grammar, so it comes after a paint, on a thread."""
        game, card = self._game, self.card
        if self._loading is None and isinstance(card, Card) and card.wording:
            self._loading = self._jobs.start("", lambda _: game.plays_as(card), self._read)

    def _read(self, _: object = None) -> None:
        loaded = self._loading is not None and self._loading.ended
        self.plays_as.show_card(self.card if loaded and isinstance(self.card, Card) else None)
        self._place()

    def _place(self) -> None:
        top = self.face_height() + GAP
        self.plays_as.setGeometry(0, top, self.width(), self.height() - top)
        self.update()
