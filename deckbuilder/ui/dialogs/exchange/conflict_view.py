"""Shows each card that differs between the library and a file side by side, and takes a choice."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QPlainTextEdit, QRadioButton, QWidget

from deckbuilder.cards.card import Card
from deckbuilder.cards.game import Game
from deckbuilder.formats.card_list import values_line
from deckbuilder.formats.carried_cards import Conflict
from deckbuilder.ui.widgets.basics import button, column, label, row
from deckbuilder.ui.widgets.preview import CardPreview


class ConflictView(QWidget):
    def __init__(self, game: Game, conflicts: list[Conflict]) -> None:
        super().__init__()
        self._game, self._conflicts = game, conflicts
        self.taken: set[str] = set()  # the keys of the cards for which the file's is chosen
        self.names = QListWidget()
        self.names.setAccessibleName("Cards that differ")
        self.names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.names.setMinimumWidth(180)
        self.names.addItems([each.stored.name for each in conflicts])
        self._faces = CardPreview(game), CardPreview(game)
        self.values = QPlainTextEdit(), QPlainTextEdit()
        for box, name in zip(self.values, ("Your card", "The file's card"), strict=True):
            box.setAccessibleName(name)
            box.setReadOnly(True)
            box.setTabChangesFocus(True)
            box.setFixedHeight(6 * box.fontMetrics().lineSpacing())
        self.keep, self.take = QRadioButton("Keep mine"), QRadioButton("Use the file's")
        self.take_all = button("Use the file's for all", self._take_all)
        self.differences = label(wrap=True)
        mine = column(self._faces[0], self.values[0], self.keep, grow=self._faces[0])
        theirs = column(self._faces[1], self.values[1], self.take, grow=self._faces[1])
        names = column(self.names, self.take_all)
        body = row(names, mine, theirs, spacing=12, grow=names)
        heading = label(f"DIFFERENT IN YOUR LIBRARY: {len(conflicts):,}", "heading")
        advice = label("The card that you choose is used in all of your decks.", "muted", wrap=True)
        self.setLayout(column(heading, advice, body, self.differences, spacing=6))
        self.take_all.setVisible(len(conflicts) > 1)
        self.names.currentRowChanged.connect(self._show)
        self.take.toggled.connect(self._choose)
        self._name_rows()
        self.names.setCurrentRow(0)

    @property
    def _current(self) -> Conflict:
        return self._conflicts[self.names.currentRow()]

    def _show(self) -> None:
        stored, carried, differences = self._current
        # A whole-face picture hides a card's values, and no face shows the engine's wording.
        hidden = any(
            card.effect or any(each.full_face for each in card.printings)
            for card in (stored, carried)
        )
        for face, box, card in zip(self._faces, self.values, (stored, carried), strict=True):
            face.show_card(card)
            box.setPlainText(self._in_words(card))
            box.setVisible(hidden)
        self.differences.setText(f"From yours to the file's: {', '.join(differences)}.")
        (self.take if stored.key in self.taken else self.keep).setChecked(True)

    def _in_words(self, card: Card) -> str:
        values = values_line(self._game, card)
        wording = f"Engine wording: {card.effect}" if card.effect else ""
        return "\n".join(filter(None, (values, card.text, wording)))

    def _choose(self, taken: bool) -> None:
        if taken:
            self.taken.add(self._current.stored.key)
        else:
            self.taken.discard(self._current.stored.key)
        self._name_rows()

    def _take_all(self) -> None:
        self.taken = {each.stored.key for each in self._conflicts}
        self._name_rows()
        self._show()

    def _name_rows(self) -> None:
        for place, (stored, _, _) in enumerate(self._conflicts):
            whose = "the file's" if stored.key in self.taken else "mine"
            self.names.item(place).setText(f"{stored.name} · {whose}")
