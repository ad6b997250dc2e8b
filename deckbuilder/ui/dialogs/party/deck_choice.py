"""A saved deck, picked from a list or by typing any part of its name."""

from collections.abc import Container, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter

from deckbuilder.cards.names import fold
from deckbuilder.errors import UserError
from deckbuilder.phrases import listed
from deckbuilder.ui.panels.card_entry import Suggesting

NAMED = 3  # of the decks that an unclear name could mean


class DeckChoice(Suggesting):
    def __init__(self, name: str) -> None:
        super().__init__(name, "A deck's name")
        self.names: Mapping[int, str] = {}
        self.matches = completer = QCompleter(self.model(), self)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setCompleter(completer)

    def offer_decks(self, names: Mapping[int, str]) -> None:
        if names != self.names:
            self.offer(names.values())
            if self.names and (new := names.keys() - self.names.keys()):
                self.setEditText(names[max(new)])  # just imported, so it is the one wanted
            self.names = names

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):  # among the matches, not every deck
            self.matches.setCompletionPrefix(self.currentText())
            self.matches.complete()
        else:
            super().keyPressEvent(event)

    def take_focus(self) -> None:
        self.setFocus()
        self.field.selectAll()

    def chosen(self, taken: Container[int]) -> int:
        """The id of the deck that the text means. One that is not `taken` is likelier."""
        typed = fold(self.currentText())
        if not typed:
            raise UserError("Type or choose the deck that they bring.")
        keys = {deck_id: fold(name) for deck_id, name in self.names.items()}
        found = [n for n, key in keys.items() if key == typed] or [
            n for n, key in keys.items() if all(word in key for word in typed.split())
        ]
        found = [deck_id for deck_id in found if deck_id not in taken] or found
        if not found:
            raise UserError(f'No saved deck matches "{self.currentText()}".')
        if len(found) > 1:
            names = [self.names[n] for n in found[:NAMED]]
            if len(found) > NAMED:
                names.append("another")
            raise UserError(f"Which deck: {listed(names, 'or')}?")
        return found[0]
