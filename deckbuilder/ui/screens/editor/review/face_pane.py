"""The face that is being checked, what it becomes, and its copies."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QImage, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from deckbuilder.photos.review import FoundCard
from deckbuilder.ui.widgets.basics import choice, column, icon_button, label, row
from deckbuilder.ui.widgets.photo_view import PhotoView

THUMBNAIL = 72
KEEP, WHOLE_FACE, ART = "Keep the card's picture", "Use as its whole face", "Use as its art"


class FacePane(QWidget):
    recounted = Signal(int)  # the change in the number of copies that are ticked

    def __init__(self, turn: Callable[[], object]) -> None:
        super().__init__()
        self._found: Sequence[FoundCard] = ()
        self._faces: Sequence[QImage] = ()
        self._usual = WHOLE_FACE
        self.face = PhotoView("The card's face")
        self.use = choice("What the picture becomes")
        self.turn = icon_button("redo", "Turn it round (Ctrl+T)", turn)
        self._copies_title = label(role="heading")
        self.copies = QListWidget()
        self.copies.setAccessibleName("Copies of this card")
        self.copies.setFlow(QListWidget.Flow.LeftToRight)
        self.copies.setIconSize(QSize(THUMBNAIL, THUMBNAIL))
        self.copies.setFixedHeight(THUMBNAIL + 26)
        tools = row(None, self.use, self.turn, None, spacing=4)
        parts = self.face, tools, self._copies_title, self.copies
        self.setLayout(column(*parts, spacing=6, grow=self.face))
        self.use.activated.connect(self._remember_use)
        self.copies.currentRowChanged.connect(self._show_face)
        self.copies.itemChanged.connect(self._recount)

    @property
    def ticked(self) -> list[FoundCard]:
        """The first is always among them."""
        first, *others = self._found
        states = (self.copies.item(at).checkState() for at in range(1, len(self._found)))
        pairs = zip(others, states, strict=True)
        return [first, *(each for each, state in pairs if state == Qt.CheckState.Checked)]

    def show_copies(self, found: Sequence[FoundCard], faces: Sequence[QImage]) -> None:
        self._found, self._faces = found, faces
        self.copies.clear()
        for place, face in enumerate(faces):
            item = QListWidgetItem(QIcon(QPixmap.fromImage(face)), "")
            item.setData(Qt.ItemDataRole.AccessibleTextRole, f"Copy {place + 1}")
            if place:
                item.setCheckState(Qt.CheckState.Checked)
            self.copies.addItem(item)
        self._copies_title.show_text(
            f"{len(found)} COPIES: UNTICK ANY THAT IS ANOTHER CARD" if found[1:] else ""
        )
        self.copies.setVisible(len(found) > 1)
        self._show_face(0)

    def offer_uses(self, has_picture: bool) -> None:
        uses = [KEEP, WHOLE_FACE, ART] if has_picture else [WHOLE_FACE, ART]
        self.use.set_items([(each, each) for each in uses], KEEP if has_picture else self._usual)

    def _remember_use(self) -> None:
        self._usual = ART if self.use.currentText() == ART else WHOLE_FACE

    def _show_face(self, place: int) -> None:
        if place >= 0:
            self.face.show_photo(self._faces[place])

    def _recount(self, item: QListWidgetItem) -> None:
        self.recounted.emit(1 if item.checkState() == Qt.CheckState.Checked else -1)
