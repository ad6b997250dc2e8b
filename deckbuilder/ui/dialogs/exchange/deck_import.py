"""The dialog for a deck import with unknown names, notes, or cards that differ from yours."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLineEdit, QPushButton

from deckbuilder.cards.deck import Deck, renamed
from deckbuilder.cards.legality import check
from deckbuilder.cards.names import clean_name
from deckbuilder.formats import deck_list, decks
from deckbuilder.formats.carried_cards import CarriedCards
from deckbuilder.formats.deck_list import ParsedDeck, Unknown
from deckbuilder.phrases import counted
from deckbuilder.ui.dialogs.choosers import window
from deckbuilder.ui.dialogs.exchange.conflict_view import ConflictView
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
from deckbuilder.ui.widgets.popups import Dialog
from deckbuilder.ui.workspace import Workspace

MOST_SHOWN = deck_list.MAX_SUGGESTIONS


def save(
    workspace: Workspace, deck: Deck, carried: CarriedCards, replacing: Collection[str] = ()
) -> None:
    added = len(carried.missing(workspace.catalog))
    saved = decks.store(workspace.library, deck, carried, replacing)
    workspace.open_deck(saved)
    problems = check(saved, workspace.catalog).problems
    flag = f" It is not legal yet. {_without_size(problems[0], saved)}" if problems else ""
    cards = f" Added {counted(added, 'card')} to your library." if added else ""
    if replacing:
        cards += f" Replaced {counted(len(replacing), 'card')}."
    message = f"Imported {saved.name}: {deck_list.described(saved)}.{cards}{flag}"
    workspace.say(message, offer=("Undo", workspace.undo))


class DeckImport(Dialog):
    def __init__(
        self,
        workspace: Workspace,
        parsed: ParsedDeck,
        unknown: list[Unknown],
        carried: CarriedCards,
    ) -> None:
        super().__init__(window(workspace), "Import a deck")
        self.workspace = workspace
        self._parsed, self._carried = parsed.deck, carried
        self.name = QLineEdit(parsed.deck.name)
        self.name.setAccessibleName("The deck's name")
        self.summary = label(wrap=True)
        self.suggestions: dict[Unknown, QPushButton] = {}
        parts: list[Part] = []
        if unknown:
            parts.append(label(f"NOT IN THE CATALOG: {len(unknown):,}", "heading"))
            kept = "They stay in the deck, and become known when their cards are added."
            parts.append(label(kept, "muted", wrap=True))
            parts += [*map(self._unknown_row, unknown[:MOST_SHOWN]), *_more(len(unknown))]
        if parsed.notes:
            parts.append(label("OTHER LINES", "heading"))
            parts += [label(note, wrap=True) for note in parsed.notes[:MOST_SHOWN]]
            parts += _more(len(parsed.notes))
        conflicts = carried.conflicts(workspace.catalog)
        self.conflicts = ConflictView(workspace.game, conflicts) if conflicts else None
        if not parts and not conflicts:
            parts.append(label("The list has no cards in the deck itself.", "muted"))
        self.accept_all = button("Use all the suggestions", self._accept_all, icon="check")
        lines = column(*parts, None, spacing=6, margin=10)
        found = panel(column(scrolling(lines), margin=2))
        body = column(row(label("Name"), self.name), spacing=10)
        height = 170
        if self.conflicts:
            body.addWidget(self.conflicts, 3)
            height += self.conflicts.sizeHint().height() - 30
        body.addWidget(found, 1)
        if parts:
            height += lines.sizeHint().height()
        else:
            found.hide()
        if added := len(carried.missing(workspace.catalog)):
            body.addWidget(
                label(
                    f"The deck brings {counted(added, 'card')} that you do not have yet.", "muted"
                )
            )
        body.addWidget(self.summary)
        self.lay_out(body, "Import", self._import, self.accept_all)
        self.accept_all.setVisible(len(self.suggestions) > 1)
        self._summarise()
        self.name.selectAll()
        self.name.setFocus()
        self.resize(800 if conflicts else 660, min(660 if conflicts else 580, height))

    @property
    def deck(self) -> Deck:
        """With the suggestions that are ticked."""
        names = {
            unknown.name: unknown.suggestion
            for unknown, use in self.suggestions.items()
            if use.isChecked() and unknown.suggestion
        }
        return renamed(self._parsed, names)

    def _unknown_row(self, unknown: Unknown) -> QFrame:
        name = ElidedLabel(unknown.name)
        name.setToolTip(tip(unknown.name))
        name.setMinimumHeight(26)
        line = row(name, margin=(10, 3, 6, 3), grow=name)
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
        problems = check(deck, self._carried.added_to(self.workspace.catalog)).problems
        mode = self.workspace.game.mode(deck.mode)
        verdict = _without_size(problems[0], deck) if problems else f"Legal in {mode.label}."
        more = f" ({counted(len(problems) - 1, 'more problem')})" if problems[1:] else ""
        self.summary.setText(f"{deck_list.described(deck)}. {verdict}{more}")
        set_role(self.summary, "warning" if problems else "good")

    def _import(self) -> None:
        deck = replace(self.deck, name=clean_name(self.name.text(), "deck"))
        save(self.workspace, deck, self._carried, self.conflicts.taken if self.conflicts else ())


def _without_size(problem: str, deck: Deck) -> str:
    """For a message that has just given the deck's size."""
    return problem.removeprefix(f"Has {counted(deck.size, 'card')}: ")


def _more(count: int) -> list[Part]:
    return [label(f"And {count - MOST_SHOWN:,} more.", "muted")] if count > MOST_SHOWN else []
