"""A box for card text that completes it, and says as you type whether the engine can run it."""

from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from deckbuilder.cards.card import Card
from deckbuilder.cards.columns import MAX_TEXT
from deckbuilder.cards.game import Game, ParseFailure
from deckbuilder.cards.names import fold
from deckbuilder.ui import theme
from deckbuilder.ui.screens.editor.completion import TextCompletion, completions, last_sentence
from deckbuilder.ui.screens.editor.fields import is_enter, is_for_the_window
from deckbuilder.ui.widgets.basics import button, literal
from deckbuilder.ui.widgets.flow import Flow

Key = Qt.Key


class WordingEdit(QPlainTextEdit):
    """Tab or Enter takes the grey completion, if one shows. Up and Down choose another."""

    entered = Signal()
    checked = Signal()  # `failure` and `offers` are up to date

    def __init__(self, game: Game, name: str, placeholder: str) -> None:
        super().__init__()
        self._game = game
        self.card = Card(game.key, "", game.types[0].name, "", ())  # its name and type matter
        self.usage = ""
        self.runs = True  # the engine reads this box, and not the other
        self.failure: ParseFailure | None = None
        self.offers: list[TextCompletion] = []
        self.offered = -1  # the one in grey
        self.unfinished = False  # what fails to parse may only be waiting for its next words
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)
        self.setMinimumHeight(56)
        self.textChanged.connect(self.check)
        self.cursorPositionChanged.connect(self.check)

    def text(self) -> str:
        return self.toPlainText()

    def setText(self, text: str) -> None:
        self.setPlainText(text)
        self.moveCursor(QTextCursor.MoveOperation.End)

    def check(self) -> None:
        text, cursor = self.text(), self.textCursor()
        readable = self.runs and bool(text.strip()) and len(text) <= MAX_TEXT
        self.failure = self._game.parse_failure(self.card.reworded(text)) if readable else None
        self.offers, self.offered, self.unfinished = [], -1, False
        if self.runs and self.hasFocus() and cursor.atEnd() and len(text) <= MAX_TEXT:
            self.offers = completions(self._game, self.card, text, self.usage)
            if self.failure and self.failure.start >= last_sentence(text):
                word_ended = completions(self._game, self.card, f"{text} ")
                mid_word = text[-1].isalpha() and self.failure.end == len(text)
                self.unfinished = bool(self.offers or word_ended or mid_word)
                # In grey only in the middle of a word, so that Tab leaves a finished text alone.
                self.offered = 0 if self.offers and text[-1].isalpha() else -1
        self._underline()
        self.viewport().update()
        self.checked.emit()

    def take(self, offer: TextCompletion) -> None:
        cursor = self.textCursor()
        cursor.setPosition(_place(self.text(), offer.start))
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(f"{offer.phrase} ")
        self.setTextCursor(cursor)
        self.setFocus()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            document = self.document()
            if is_for_the_window(event, document.isUndoAvailable(), document.isRedoAvailable()):
                event.ignore()
                return False
            if self.offered >= 0 and event.key() in (Key.Key_Tab, Key.Key_Escape):
                if event.type() == QEvent.Type.KeyPress and event.key() == Key.Key_Tab:
                    self.take(self.offers[self.offered])
                elif event.type() == QEvent.Type.KeyPress:
                    self._offer(-1)
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor = self.textCursor()
        if is_enter(event) and self.offered >= 0:  # rather than save half a word
            self.take(self.offers[self.offered])
        elif is_enter(event):
            self.entered.emit()
        elif event.key() in (Key.Key_Return, Key.Key_Enter):
            cursor.insertText("\n")
        elif self.offers and event.key() == Key.Key_Down:
            self._offer((self.offered + 1) % len(self.offers))
        elif self.offered >= 0 and event.key() == Key.Key_Up:
            self._offer(self.offered - 1)
        elif event.text() in (".", ",", ":") and cursor.atEnd() and self.text().endswith(" "):
            cursor.deletePreviousChar()  # the space that a completion left
            cursor.insertText(event.text())
        elif not (event.text() == " " and cursor.atEnd() and self.text().endswith(" ")):
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.check()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.check()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.offered >= 0:
            offer, at = self.offers[self.offered], self.cursorRect()
            begun = self.text()[offer.start :]
            typed = len(fold(begun)) + (1 if begun.endswith(" ") else 0)
            rest = offer.phrase[typed:]
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.colors().muted))
                painter.drawText(at.right() + 1, at.top() + self.fontMetrics().ascent(), rest)

    def _offer(self, place: int) -> None:
        self.offered = place
        self.viewport().update()
        self.checked.emit()

    def _underline(self) -> None:
        marks = []
        if self.failure and not self.unfinished:
            text, cursor, look = self.text(), self.textCursor(), QTextCharFormat()
            cursor.setPosition(_place(text, self.failure.start))
            cursor.setPosition(_place(text, self.failure.end), QTextCursor.MoveMode.KeepAnchor)
            color = QColor(theme.colors().warning)
            look.setUnderlineColor(color)
            look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
            color.setAlpha(50)
            look.setBackground(color)
            mark = QTextEdit.ExtraSelection()
            mark.cursor, mark.format = cursor, look  # type: ignore[attr-defined, unused-ignore]
            marks.append(mark)
        self.setExtraSelections(marks)


class Offers(QWidget):
    """One line of the phrases that could come next, in whichever box has the cursor."""

    SHOWN = 8

    def __init__(self) -> None:
        super().__init__()
        self._edit: WordingEdit | None = None
        self._first = 0
        self.chips = [button("", partial(self._take, at), "chip") for at in range(self.SHOWN)]
        for chip in self.chips:
            chip.setCheckable(True)
            chip.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(Flow(*self.chips, spacing=6))
        self.setFixedHeight(28)

    def follow(self, edit: WordingEdit) -> None:
        self._edit, self._first = edit, max(0, edit.offered - 2)
        for at, chip in enumerate(self.chips, self._first):
            chip.setVisible(at < len(edit.offers))
            if at < len(edit.offers):
                chip.setText(literal(edit.offers[at].phrase))
                chip.setChecked(at == edit.offered)

    def _take(self, at: int) -> None:
        if self._edit and self._first + at < len(self._edit.offers):
            self._edit.take(self._edit.offers[self._first + at])


def _place(text: str, index: int) -> int:
    """Qt counts in UTF-16 units, of which an emoji has two."""
    return len(text[:index].encode("utf-16-le", "surrogatepass")) // 2
