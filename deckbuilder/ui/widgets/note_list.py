"""A reader's notes on what it skipped or guessed, under the preview of an import."""

from collections.abc import Sequence

from PySide6.QtWidgets import QPlainTextEdit

from deckbuilder.phrases import counted

MOST = 1_000
LINES_IN_SIGHT = 4


class NoteList(QPlainTextEdit):
    """Hidden while there are no notes. It scrolls when there are many."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Notes on the import")
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.hide()

    def show_notes(self, notes: Sequence[str]) -> None:
        more = [f"And {counted(len(notes) - MOST, 'more note')}."] if notes[MOST:] else []
        self.setPlainText("\n".join([*notes[:MOST], *more]))
        lines = min(len(notes) + 1, LINES_IN_SIGHT)  # one to spare, for a note that wraps
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 24)
        self.setVisible(bool(notes))
