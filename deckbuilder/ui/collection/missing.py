"""What some decks lack, and which built decks the cards would have to come from."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QWidget

from deckbuilder.cards.deck import Deck, tally
from deckbuilder.cards.names import fold
from deckbuilder.cards.stock import Lack
from deckbuilder.formats.count_list import CountList, missing_list
from deckbuilder.phrases import counted, listed
from deckbuilder.ui import deck_actions
from deckbuilder.ui.collection.actions import stock_of, wish_for
from deckbuilder.ui.collection.rows import Column, Rows
from deckbuilder.ui.collection.sharing import Sharing
from deckbuilder.ui.exchange.choosers import window
from deckbuilder.ui.widgets.basics import ElidedLabel, button, column, label, panel, row, set_role
from deckbuilder.ui.widgets.popups import Sheet
from deckbuilder.ui.workspace import Workspace


class MissingView(QWidget):
    def __init__(self, workspace: Workspace, say: Callable[[str], object]) -> None:
        super().__init__()
        self._workspace, self._say = workspace, say
        self._ids: list[int] = []
        self.title, self.summary = ElidedLabel(role="subtitle"), label(wrap=True)
        self.take_apart = QCheckBox("Leave out what other built decks could give")
        self.rows = Rows[Lack](
            workspace,
            "Missing cards",
            [
                Column("Card", lambda lack: lack.name, look="card"),
                Column("Needed", lambda lack: lack.needed, 72, "number", "muted"),
                Column("Missing", self._missing, 72, "number"),
                Column("Would come from", _source, color=_source_color),
            ],
        )
        self.sharing = Sharing(workspace, self.listed, say)
        self.wish = button("Add to the wish list", self._wish, icon="bookmark")
        self.proxies = button("Print proxies…", self._print, icon="print")
        tools = row(self.sharing, self.wish, self.proxies, None, spacing=6)
        layout = column(self.title, self.summary, self.take_apart, self.rows, tools, spacing=6)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self.take_apart.toggled.connect(self.refresh)

    def show_decks(self, decks: Sequence[Deck]) -> None:
        self._ids = [deck.id for deck in decks]
        self.refresh()

    def refresh(self) -> None:
        store, stock = self._workspace.library.decks, stock_of(self._workspace)
        saved = store.names(self._workspace.game)
        decks = [store.get(each) for each in self._ids if each in saved]
        lacks = list(stock.lacks(*decks).values())
        missing, unowned = sum(e.missing for e in lacks), sum(e.unowned for e in lacks)
        what = listed(deck.name for deck in decks) if len(decks) < 4 else f"{len(decks):,} decks"
        self.title.setText(f"{what}, all at once" if len(decks) > 1 else what)
        summary = f"{counted(missing, 'card')} missing"
        if not lacks:
            summary = "You have every card." if any(deck.size for deck in decks) else ""
        elif not stock.tracked:
            summary += ": you have not entered a collection yet."
        elif missing > unowned:
            summary += f", of which other built decks hold {missing - unowned:,}."
        else:
            summary += "."
        self.summary.setText(summary)
        set_role(self.summary, "warning" if lacks else "good")
        self.take_apart.setVisible(missing > unowned)
        self.rows.empty_text = "Nothing is missing." if decks else "Choose one or more decks."
        self.rows.show_rows([lack for lack in lacks if self._missing(lack)])
        for control in (self.sharing, self.wish, self.proxies):
            control.setEnabled(bool(self.rows.items))

    def listed(self) -> CountList:
        found = missing_list(self.rows.items, self._workspace.catalog, self.take_apart.isChecked())
        return found._replace(title=f"Missing for {self.title.text()[:150]}")

    def _missing(self, lack: Lack) -> int:
        return lack.unowned if self.take_apart.isChecked() else lack.missing

    def _wish(self) -> None:
        workspace, entries = self._workspace, self.listed().entries
        stock = stock_of(workspace)
        said = f"The wish list has these {counted(sum(e.count for e in entries), 'card')}."
        with workspace.guard():
            wish_for(
                workspace,
                entries,
                lambda entry: max(entry.count, stock.wished(fold(entry.name))),
                lambda: self._say(said),
            )

    def _print(self) -> None:
        found = self.listed()
        deck = replace(self._workspace.game.new_deck(found.title), entries=tally(found.entries))
        deck_actions.print_out(self._workspace, deck)


class MissingSheet(Sheet):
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


def _source(lack: Lack) -> str:
    if not lack.holds:
        return "Not owned"
    return f"{lack.sources}; {lack.unowned} not owned" if lack.unowned else lack.sources


def _source_color(lack: Lack) -> str:
    return "text" if lack.holds else "muted"
