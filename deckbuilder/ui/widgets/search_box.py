"""A field that narrows a list as the user types."""

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit

from deckbuilder.ui import theme

Standard = QKeySequence.StandardKey
# On X11 a text field would take these, with Ctrl, for line editing.
COMMAND_KEYS = Qt.Key.Key_D, Qt.Key.Key_E, Qt.Key.Key_K, Qt.Key.Key_U


class SearchBox(QLineEdit):
    """Undo, and pasting a whole list, stay the window's: the cursor rests here between edits."""

    descended = Signal()  # Down: on to the results

    def __init__(self, name: str, placeholder: str = "", icon: str = "search") -> None:
        super().__init__()
        self.setPlaceholderText(placeholder or name)
        self.setClearButtonEnabled(True)
        self.setAccessibleName(name)
        self.addAction(theme.icon(icon), QLineEdit.ActionPosition.LeadingPosition)

    def take_focus(self) -> None:
        self.setFocus()
        self.selectAll()

    def recall(self, text: str) -> None:
        """An earlier search, which typing replaces."""
        self.setText(text)
        self.selectAll()

    def begin_with(self, text: str) -> None:
        self.setFocus()
        self.setText(text)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and _is_window_shortcut(event):
            event.ignore()
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down:
            self.descended.emit()
        elif event.key() == Qt.Key.Key_Escape and self.text():
            self.clear()
        else:
            super().keyPressEvent(event)


def _is_window_shortcut(event: QKeyEvent) -> bool:
    if event.modifiers() == Qt.KeyboardModifier.ControlModifier and event.key() in COMMAND_KEYS:
        return True
    if event.matches(Standard.Paste):
        from deckbuilder.formats.deck_code import CODE

        data = QApplication.clipboard().mimeData() or QMimeData()
        text, is_file = data.text().strip(), any(url.isLocalFile() for url in data.urls())
        return is_file or data.hasImage() or "\n" in text or CODE.match(text) is not None
    return event.matches(Standard.Undo) or event.matches(Standard.Redo)
