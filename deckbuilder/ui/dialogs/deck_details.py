"""A deck's name, tags and notes."""

from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from deckbuilder.cards.deck import Deck
from deckbuilder.ui.panels.deck.edits import split_tags
from deckbuilder.ui.widgets.basics import column, label
from deckbuilder.ui.widgets.popups import Dialog
from deckbuilder.ui.workspace import Workspace


class DetailsDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, deck: Deck) -> None:
        super().__init__(parent, "Name, tags and notes")
        self._workspace, self._deck = workspace, deck
        self.name, self.tags = QLineEdit(deck.name), QLineEdit(", ".join(deck.tags))
        self.tags.setPlaceholderText("With commas between them")
        self.notes = QPlainTextEdit(deck.notes)
        self.notes.setTabChangesFocus(True)
        body = column(spacing=5)
        for title, field in (("Name", self.name), ("Tags", self.tags), ("Notes", self.notes)):
            field.setAccessibleName(title)
            body.addWidget(label(title, "heading"))
            body.addWidget(field)
        self.lay_out(body, "Save", self._save)
        self.resize(480, 400)
        self.name.setFocus()
        self.name.selectAll()

    def _save(self) -> None:
        name, tags, notes = self.name.text(), split_tags(self.tags.text()), self.notes.toPlainText()
        self._workspace.library.decks.change(
            self._deck.id,
            "Edit the deck's details",
            lambda deck: replace(deck, name=name, tags=tags, notes=notes),
        )
