"""The form's plain fields, made for typing card after card without the mouse."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QIcon,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from deckbuilder.cards.names import fold
from deckbuilder.ui import theme
from deckbuilder.ui.dialogs.choosers import local_files
from deckbuilder.ui.widgets.basics import button
from deckbuilder.ui.widgets.flow import Flow

Key, Standard = Qt.Key, QKeySequence.StandardKey


def is_enter(event: QKeyEvent) -> bool:
    held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    return event.key() in (Key.Key_Return, Key.Key_Enter) and not held


def is_for_the_window(event: QEvent, can_undo: bool, can_redo: bool) -> bool:
    """Undo with nothing typed takes back the last card, and a pasted picture goes on this one."""
    if not isinstance(event, QKeyEvent):
        return False
    if event.matches(Standard.Paste):
        data = QApplication.clipboard().mimeData()
        files = bool(data) and bool(local_files(data))
        return files or (bool(data) and data.hasImage() and not data.hasText())
    if event.matches(Standard.Undo):
        return not can_undo
    return event.matches(Standard.Redo) and not can_redo


class LineField(QLineEdit):
    entered = Signal()

    def __init__(self, name: str, placeholder: str = "", number: bool = False) -> None:
        """In a `number`, a space moves on as Enter does."""
        super().__init__()
        self._number = number
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setAcceptDrops(False)  # a dropped picture is the card's, not a path to type
        self.setMinimumWidth(40)

    def event(self, event: QEvent) -> bool:
        rows = isinstance(event, QKeyEvent) and event.matches(Standard.Paste) and _holds_rows()
        if rows or is_for_the_window(event, self.isUndoAvailable(), self.isRedoAvailable()):
            event.ignore()
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.entered.emit()
        elif self._number and event.key() == Key.Key_Space:
            if self.text():
                self.entered.emit()
        else:
            super().keyPressEvent(event)


class ChoiceField(QWidget):
    """One of a few, as chips. It is one stop for Tab, and its first letters choose one."""

    changed = Signal()
    entered = Signal()
    digit_typed = Signal(str)

    def __init__(self, name: str, icons: Mapping[str, QIcon]) -> None:
        super().__init__()
        self.value = ""
        self._typed = ""
        self.chips = {
            each: button(each, lambda each=each: self._click(each), "chip")  # type: ignore[misc]
            for each in icons
        }
        for each, chip in self.chips.items():
            chip.setCheckable(True)
            chip.setIcon(icons[each])
            chip.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        flow = Flow(*self.chips.values(), spacing=3)
        self.setLayout(flow)
        self.setContentsMargins(4, 4, 4, 4)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def text(self) -> str:
        return self.value

    def setText(self, value: str) -> None:
        value, before = value if value in self.chips else next(iter(self.chips), ""), self.value
        self.value = value
        self.setAccessibleDescription(value)
        for each, chip in self.chips.items():
            chip.setChecked(each == value)
        if value != before:
            self.changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        names, letter = list(self.chips), event.text().lower()
        step = {Key.Key_Left: -1, Key.Key_Right: 1}.get(Key(event.key()))
        if is_enter(event) or letter == " ":
            self.entered.emit()
        elif step:
            self._typed = ""
            self.setText(names[(names.index(self.value) + step) % len(names)])
        elif letter.isdecimal():
            self.digit_typed.emit(letter)
        elif letter.isalpha():
            self._spell(letter)
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._typed = ""
        super().focusInEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(theme.colors().accent), 1))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9)

    def _click(self, value: str) -> None:
        self.setText(value)
        self.setFocus()

    def _spell(self, letter: str) -> None:
        """The same keys always give the same choice: "a" is Arms; "as" or "aa", Assistant."""

        def starting(typed: str) -> list[str]:
            return [name for name in self.chips if fold(name).startswith(typed)]

        again = self._typed == letter
        self._typed = self._typed + letter if starting(self._typed + letter) else letter
        if found := starting(self._typed):
            cycle = again and self._typed == letter and self.value in found
            self.setText(found[(found.index(self.value) + 1) % len(found) if cycle else 0])


def _holds_rows() -> bool:
    """Rows copied from a spreadsheet are a list to import."""
    text = QApplication.clipboard().text().strip()
    return "\n" in text and "\t" in text
