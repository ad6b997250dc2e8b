"""Shows what a deck list held that was not understood, and mends misspelt names in a click."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLineEdit, QPushButton

from deckbuilder.cards.deck import Deck
from deckbuilder.cards.legality import check
from deckbuilder.cards.names import clean_name
from deckbuilder.formats import deck_list, decks
from deckbuilder.formats.deck_list import Reading, Unknown
from deckbuilder.phrases import counted
from deckbuilder.ui.exchange.choosers import window
from deckbuilder.ui.widgets.basics import (
    ElidedLabel,
    Part,
    button,
    column,
    label,
    panel,
    row,
    scrolling,
    set_role,
    tip,
)
from deckbuilder.ui.widgets.popups import Sheet
from deckbuilder.ui.workspace import Workspace

MOST_SHOWN = deck_list.MAX_SUGGESTIONS


def save(workspace: Workspace, deck: Deck) -> None:
    saved = decks.store(workspace.library, deck)
    workspace.open_deck(saved)
    problems = check(saved, workspace.catalog).problems
    flag = f" It is not legal yet. {problems[0]}" if problems else ""
    message = f"Imported {saved.name}: {deck_list.described(saved)}.{flag}"
    workspace.say(message, offer=("Undo", workspace.undo))


class DeckImport(Sheet):
    def __init__(self, workspace: Workspace, reading: Reading, unknown: list[Unknown]) -> None:
        super().__init__(window(workspace), "Import a deck")
        self.workspace = workspace
        self._read = reading.deck
        self.name = QLineEdit(reading.deck.name)
        self.name.setAccessibleName("The deck's name")
        self.summary = label(wrap=True)
        self.suggestions: dict[Unknown, QPushButton] = {}
        parts: list[Part] = []
        if unknown:
            parts.append(label(f"NOT IN THE CATALOG: {len(unknown):,}", "heading"))
            kept = "They stay in the deck, and become known when their cards are added."
            parts.append(label(kept, "muted", wrap=True))
            parts += [*map(self._unknown_row, unknown[:MOST_SHOWN]), *_more(len(unknown))]
        if reading.notes:
            parts.append(label("OTHER LINES", "heading"))
            parts += [label(note, wrap=True) for note in reading.notes[:MOST_SHOWN]]
            parts += _more(len(reading.notes))
        if not parts:
            parts.append(label("The list has no cards in the deck itself.", "muted"))
        self.accept_all = button("Use all the suggestions", self._accept_all, icon="check")
        lines = column(*parts, None, spacing=6, margin=10)
        found = panel(column(scrolling(lines), margin=2))
        body = column(row(label("Name"), self.name), found, self.summary, spacing=10)
        body.setStretch(1, 1)
        self.lay_out(body, "Import", self._import, self.accept_all)
        self.accept_all.setVisible(len(self.suggestions) > 1)
        self._summarise()
        self.name.selectAll()
        self.name.setFocus()
        self.resize(660, min(580, 170 + lines.sizeHint().height()))

    @property
    def deck(self) -> Deck:
        """With the suggestions that are ticked."""
        names = {
            unknown.name: unknown.suggestion
            for unknown, use in self.suggestions.items()
            if use.isChecked() and unknown.suggestion
        }
        return deck_list.renamed(self._read, names)

    def _unknown_row(self, unknown: Unknown) -> QFrame:
        name = ElidedLabel(unknown.name)
        name.setToolTip(tip(unknown.name))
        name.setMinimumHeight(26)
        line = row(name, margin=3)
        line.setContentsMargins(10, 3, 6, 3)
        line.setStretch(0, 1)
        if unknown.place:
            place = label(unknown.place, "muted")
            place.setMinimumWidth(56)
            line.insertWidget(0, place)
        if unknown.suggestion:
            short = self.fontMetrics().elidedText(
                unknown.suggestion, Qt.TextElideMode.ElideRight, 260
            )
            use = self.suggestions[unknown] = button(f"Use {short}", role="chip")
            use.setCheckable(True)
            use.toggled.connect(partial(self._strike, name))
            use.clicked.connect(self._summarise)
            line.addWidget(use)
        return panel(line, "well")

    def _strike(self, name: ElidedLabel, replaced: bool) -> None:
        font = name.font()
        font.setStrikeOut(replaced)
        name.setFont(font)

    def _accept_all(self) -> None:
        for use in self.suggestions.values():
            use.setChecked(True)
        self._summarise()

    def _summarise(self) -> None:
        self.attempt(self._show_verdict)

    def _show_verdict(self) -> None:
        deck = self.deck
        problems = check(deck, self.workspace.catalog).problems
        verdict = (
            problems[0] if problems else f"Legal in {self.workspace.game.mode(deck.mode).label}."
        )
        more = f" ({counted(len(problems) - 1, 'more problem')})" if problems[1:] else ""
        self.summary.setText(f"{deck_list.described(deck)}. {verdict}{more}")
        set_role(self.summary, "warning" if problems else "good")

    def _import(self) -> None:
        save(self.workspace, replace(self.deck, name=clean_name(self.name.text(), "deck")))


def _more(count: int) -> list[Part]:
    return [label(f"And {count - MOST_SHOWN:,} more.", "muted")] if count > MOST_SHOWN else []
