"""What some decks are missing, and which built decks the cards would have to come from."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QWidget

from deckbuilder.cards.availability import Shortfall
from deckbuilder.cards.deck import Deck, tally
from deckbuilder.cards.names import fold
from deckbuilder.formats.count_list import CountList, missing_list
from deckbuilder.phrases import counted, listed
from deckbuilder.ui.dialogs.choosers import window
from deckbuilder.ui.dialogs.collection.actions import wish_for
from deckbuilder.ui.dialogs.collection.sharing import Sharing
from deckbuilder.ui.dialogs.printing.dialog import print_deck
from deckbuilder.ui.panels.rows import Rows
from deckbuilder.ui.widgets.basics import ElidedLabel, button, column, label, panel, row
from deckbuilder.ui.widgets.popups import Dialog
from deckbuilder.ui.widgets.table_view import Column
from deckbuilder.ui.workspace import Workspace


class MissingView(QWidget):
    def __init__(self, workspace: Workspace, say: Callable[[str], object]) -> None:
        super().__init__()
        self._workspace, self._say = workspace, say
        self._ids: list[int] = []
        self.title, self.summary = ElidedLabel(role="subtitle"), label(wrap=True)
        self.take_apart = QCheckBox("Leave out what other built decks could give")
        self.rows = Rows[Shortfall](
            workspace,
            "Missing cards",
            [
                Column("Card", lambda shortfall: shortfall.name, look="card"),
                Column("Needed", lambda shortfall: shortfall.needed, 72, "number", "muted"),
                Column("Missing", self._missing, 72, "number"),
                Column("Would come from", _source, color=_source_color),
            ],
        )
        self.sharing = Sharing(workspace, self.listed, say)
        self.wish = button("Add to the wish list", self._wish, icon="bookmark")
        self.proxies = button("Print proxies…", self._print, icon="print")
        tools = row(self.sharing, self.wish, self.proxies, None, spacing=6)
        head = self.title, self.summary, self.take_apart
        self.setLayout(column(*head, self.rows, tools, spacing=6, grow=self.rows))
        self.take_apart.toggled.connect(self.refresh)

    def show_decks(self, decks: Sequence[Deck]) -> None:
        self._ids = [deck.id for deck in decks]
        self.refresh()

    def refresh(self) -> None:
        store, collection = self._workspace.library.decks, self._workspace.collection
        saved = store.names(self._workspace.game)
        decks = [store.get(each) for each in self._ids if each in saved]
        shortfalls = list(collection.shortfalls(*decks).values())
        missing, unowned = sum(e.missing for e in shortfalls), sum(e.unowned for e in shortfalls)
        what = listed(deck.name for deck in decks) if len(decks) < 4 else f"{len(decks):,} decks"
        self.title.setText(f"{what}, all at once" if len(decks) > 1 else what)
        summary = f"{counted(missing, 'card')} missing"
        if not shortfalls:
            summary = "You have every card." if any(deck.size for deck in decks) else ""
        elif not collection.tracked:
            summary += ": you have not entered a collection yet."
        elif missing > unowned:
            summary += f", of which other built decks hold {missing - unowned:,}."
        else:
            summary += "."
        self.summary.say(summary, "warning" if shortfalls else "good")
        self.take_apart.setVisible(missing > unowned)
        self.rows.empty_text = "Nothing is missing." if decks else "Choose one or more decks."
        self.rows.show_rows([shortfall for shortfall in shortfalls if self._missing(shortfall)])
        for control in (self.sharing, self.wish, self.proxies):
            control.setEnabled(bool(self.rows.items))

    def listed(self) -> CountList:
        found = missing_list(self.rows.items, self._workspace.catalog, self.take_apart.isChecked())
        return found._replace(title=f"Missing for {self.title.text()[:150]}")

    def _missing(self, shortfall: Shortfall) -> int:
        return shortfall.unowned if self.take_apart.isChecked() else shortfall.missing

    def _wish(self) -> None:
        workspace, entries = self._workspace, self.listed().entries
        collection = workspace.collection
        said = f"The wish list has these {counted(sum(e.count for e in entries), 'card')}."
        with workspace.guard():
            wish_for(
                workspace,
                entries,
                lambda entry: max(entry.count, collection.wished(fold(entry.name))),
                lambda: self._say(said),
            )

    def _print(self) -> None:
        found = self.listed()
        deck = replace(self._workspace.game.new_deck(found.title), entries=tally(found.entries))
        print_deck(self._workspace, deck)


class MissingDialog(Dialog):
    def __init__(self, workspace: Workspace, decks: Sequence[Deck]) -> None:
        super().__init__(window(workspace), "What is missing")
        self.status = ElidedLabel(role="muted")
        self.view = MissingView(workspace, self.status.setText)
        self.view.show_decks(decks)
        self.lay_out(column(panel(column(self.view, margin=10)), self.status))
        QShortcut(QKeySequence.StandardKey.Copy, self).activated.connect(
            self.view.sharing.copy.click
        )
        workspace.changed.connect(self.view.refresh)
        self.resize(760, 560)
        self.view.rows.setFocus(Qt.FocusReason.OtherFocusReason)


def _source(shortfall: Shortfall) -> str:
    if not shortfall.holds:
        owned = shortfall.needed - shortfall.unowned
        return f"You own {owned:,}" if owned else "Not owned"
    return (
        f"{shortfall.sources}; {shortfall.unowned} not owned"
        if shortfall.unowned
        else shortfall.sources
    )


def _source_color(shortfall: Shortfall) -> str:
    return "text" if shortfall.holds else "muted"


def toggle_built(workspace: Workspace, deck: Deck) -> None:
    deck = workspace.library.collection.set_built(deck, not deck.built)
    collection = workspace.collection
    if not deck.built:
        workspace.say(f"Took {deck.name} apart: its cards are free again.")
    elif collection.tracked and (missing := collection.shortfall(deck)[0]):
        workspace.say(
            f"{deck.name} is marked as built, with {counted(missing, 'card')} missing.",
            offer=("Show them", lambda: MissingDialog(workspace, [deck]).open()),
        )
    else:
        workspace.say(f"{deck.name} is built: it holds its cards.")
