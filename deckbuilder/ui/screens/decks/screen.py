"""Every saved deck, with a look inside the selected one. The bin is here too."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from typing import Any

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.legality import check
from deckbuilder.cards.search import QueryError
from deckbuilder.library.changes import Change
from deckbuilder.phrases import counted
from deckbuilder.ui import deck_actions
from deckbuilder.ui.commands import LINE, Command, in_menu, merged
from deckbuilder.ui.panels.catalog import searching
from deckbuilder.ui.panels.deck.deck_view import DeckView
from deckbuilder.ui.panels.deck.lines import facets, lines_of
from deckbuilder.ui.panels.deck.meter import Meter
from deckbuilder.ui.screen import Screen
from deckbuilder.ui.screens.decks.finding import Finder
from deckbuilder.ui.screens.decks.gallery import DeckGallery
from deckbuilder.ui.screens.decks.summaries import Summaries
from deckbuilder.ui.widgets.basics import (
    ElidedLabel,
    button,
    choice,
    column,
    icon_button,
    label,
    panel,
    row,
)
from deckbuilder.ui.widgets.popups import pop_menu
from deckbuilder.ui.widgets.search_box import SearchBox
from deckbuilder.ui.workspace import Workspace

LEGAL, NOT_LEGAL, BUILT = "Legal", "Not legal yet", "Built"
BUILDABLE = "Can be built now"
NOTES_SHOWN = 300
MOST_OPENED = 20  # tabs at one go


class DecksScreen(Screen):
    hints = (("Enter", "Open the selected decks"), ("Shift+arrows", "Select several decks"))

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self._decks: list[Deck] = []
        self._finder = Finder((), workspace.catalog)
        self._inside: tuple[Deck | None, Catalog | None] = None, None  # what the right pane shows
        self._searcher = searching.Searcher(workspace, self, self._find)
        self._preparer = searching.Preparer(self)
        self.search = SearchBox(
            "Search the decks", "Search names, tags, notes, or the cards inside"
        )
        self.which = choice("Which decks")
        self.bin = button("Bin", self._toggle_bin, icon="bin")
        self.bin.setCheckable(True)
        self.status = ElidedLabel(role="muted")
        self.empty_bin = button("Empty the bin", lambda: self._purge(self._decks), "link")
        self.gallery = DeckGallery(Summaries(workspace.catalog, self.workspace.collection))
        bring = button("Import", partial(deck_actions.import_files, workspace), icon="import")
        self.new = button("New deck", partial(deck_actions.new_deck, workspace), "primary", "plus")
        status = row(self.status, self.empty_bin, grow=self.status)
        tools = row(self.search, self.which, self.bin, bring, self.new)
        head = column(tools, status, margin=(6, 0, 8, 0))
        left = column(head, self.gallery, spacing=4, margin=(6, 10, 2, 6))

        self.title, self.meter = ElidedLabel(role="subtitle"), Meter()
        self.notes = label(role="muted", wrap=True)
        self.open = button("Open", self._open, icon="builder")
        self.play = button("Play", self._play, icon="play")
        self.more = icon_button("more", "More for this deck", lambda: self._offer(self.more))
        self.cards = DeckView(workspace.game, "Cards of the selected deck")
        self.cards.counting = False
        self.cards.empty_text = "Select a deck to look inside."
        buttons = row(self.open, self.play, None, self.more)
        self._about = panel(column(self.title, self.meter, self.notes, buttons, margin=6), "")
        right = panel(column(self._about, self.cards, spacing=0, margin=6))
        right.setFixedWidth(340)
        self.setLayout(row(panel(left), right))
        self.setFocusProxy(self.search)

        self.search.textChanged.connect(self._find)
        self.search.descended.connect(self.gallery.setFocus)
        self.search.returnPressed.connect(self._open)
        self.which.activated.connect(self._find)
        self.gallery.chosen.connect(self._show_chosen)
        self.gallery.activated.connect(self._open)
        self.gallery.menu_wanted.connect(lambda _, at: self._offer(self.gallery, at))

    def commands(self) -> list[Command]:
        find = Command("Search the decks", self.search.take_focus, "Ctrl+F; /", icon="search")
        show_bin = Command("Show the bin", self.bin.click, checked=self.bin.isChecked)
        general = in_menu("Edit", LINE, find) + in_menu("View", LINE, show_bin)
        return [*general, *self._deck_commands(), *self._bin_commands()]

    def refresh(self, change: Change) -> None:
        decks, game = self.workspace.library.decks, self.workspace.game
        self._decks = decks.all(game, self.bin.isChecked())
        catalog, collection = self.workspace.catalog, self.workspace.collection
        known = self.gallery.summaries
        tracked = collection.tracked or known.collection.tracked
        collection_changed = tracked and known.collection is not collection
        if known.catalog is not catalog or collection_changed:
            known = self.gallery.summaries = Summaries(catalog, collection)
        self._finder = Finder(self._decks, catalog)
        self._preparer.prepare(chain(self._finder.steps(), map(known.of, self._decks)))
        binned = len(decks.names(game, binned=True))
        self.bin.setText(f"Bin ({binned})" if binned else "Bin")
        self.empty_bin.setVisible(self.bin.isChecked() and binned > 0)
        tags = sorted({tag for deck in self._decks for tag in deck.tags}, key=str.casefold)
        chosen = self.which.currentText()
        self.which.clear()
        self.which.addItems(["All decks", LEGAL, NOT_LEGAL, BUILT])
        if collection.tracked:
            self.which.addItem(BUILDABLE)
        for tag in tags:
            self.which.addItem(f"Tag: {tag[:24]}", tag)
        self.which.setCurrentIndex(max(0, self.which.findText(chosen)))
        self._show_results(keep=True)

    def state(self) -> dict[str, Any]:
        return {"search": self.search.text()}

    def restore(self, state: dict[str, Any]) -> None:
        self.search.recall(state.get("search", ""))

    def _deck_commands(self) -> list[Command]:
        def several() -> Sequence[Deck]:
            return [] if self.bin.isChecked() else self.gallery.selected()

        def one() -> Deck | None:
            """With several selected, a command for one deck is greyed out."""
            chosen = several()
            return chosen[0] if len(chosen) == 1 else None

        def on_several(title: str, act: Callable[..., None], keys: str, icon: str) -> Command:
            return Command(title, lambda: act(workspace, *several()), keys, "", several, icon=icon)

        def pool() -> None:
            deck_actions.new_pool(workspace, several())

        workspace = self.workspace
        pools = any(mode.pooled for mode in workspace.game.modes)
        opening = Command("Open in the builder", self._open, "", "Deck", several, icon="builder")
        together = in_menu(
            "Deck",
            LINE,
            Command("Compare the two decks", self._compare, enabled=lambda: len(several()) == 2),
            Command("Pool for a party", pool, enabled=lambda: pools and several(), icon="people"),
        )
        # These take the places of the commands for one deck that have their keys.
        widened = in_menu(
            "Deck",
            LINE,
            on_several("Export…", deck_actions.export, "Ctrl+E", "export"),
            on_several("Delete", deck_actions.delete, "Del; Ctrl+Shift+Del", "bin"),
            on_several("What is missing…", deck_actions.show_missing, "Ctrl+Shift+M", "collection"),
        )
        for_one = deck_actions.deck_commands(workspace, self, one)
        return merged([opening, *for_one, *together], widened)

    def _bin_commands(self) -> list[Command]:
        def binned() -> Sequence[Deck]:
            return self.gallery.selected() if self.bin.isChecked() else []

        return in_menu(
            "Deck",
            LINE,
            Command("Recover from the bin", self._open, enabled=binned, icon="undo"),
            Command("Delete for good", lambda: self._purge(binned()), enabled=binned),
        )

    def _toggle_bin(self) -> None:
        self.gallery.set_items([], keep=False)
        self.refresh(Change())

    def _find(self) -> None:
        self._show_results(keep=False)

    def _wanted(self) -> Callable[[Deck], bool]:
        which, tag = self.which.currentText(), self.which.currentData()
        summary = self.gallery.summaries.of
        if tag is not None:
            return lambda deck: tag in deck.tags
        if which in (LEGAL, NOT_LEGAL):
            return lambda deck: summary(deck).legal == (which == LEGAL)
        if which == BUILDABLE:
            return lambda deck: deck.size > 0 and not deck.built and not summary(deck).missing
        return lambda deck: which != BUILT or deck.built

    def _show_results(self, keep: bool) -> None:
        scope = self._searcher.scope(self.workspace.collection.counts)
        try:
            found = self._finder.find(self.search.text(), scope)
        except QueryError as error:
            self.status.say(str(error), "warning")
            shown = {deck.id for deck in self.gallery.items}
            found = [deck for deck in self._decks if deck.id in shown]
        else:
            if self.which.currentIndex() > 0:
                found = list(filter(self._wanted(), found))
            every = counted(len(self._decks), "deck")
            if self.bin.isChecked():
                every += " in the bin"
            some = every if len(found) == len(self._decks) else f"{len(found):,} of {every}"
            self.status.say(some, "muted")
        if self._decks:
            self.gallery.empty_text = "No deck matches."
        elif self.bin.isChecked():
            self.gallery.empty_text = "The bin is empty. Deleted decks wait here to be recovered."
        else:
            self.gallery.empty_text = "No decks yet. Start one with New deck, or drop a list here."
        self.gallery.set_items(found, keep)
        if found and not self.gallery.selection:
            self.gallery.go_to(0)
        else:
            self._show_chosen()

    def _show_chosen(self) -> None:
        chosen, catalog = self.gallery.selected(), self.workspace.catalog
        deck = chosen[0] if chosen else None
        self.play.setEnabled(len(chosen) == 1)
        if deck and deck is self._inside[0] and catalog is self._inside[1]:
            return
        self._inside = deck, catalog
        self._about.setVisible(deck is not None)
        lines = lines_of(deck.cards, catalog) if deck else []
        self.cards.empty_text = (
            "This deck has no cards yet." if deck else "Select a deck to look inside."
        )
        self.cards.show_groups(facets(catalog.game)[0].groups(lines), keep=False)
        if deck:
            self.title.setText(deck.name)
            self.meter.show_verdict(check(deck, catalog))
            notes = " ".join(deck.notes.split())
            self.notes.show_text(f"{notes[:NOTES_SHOWN]}…" if len(notes) > NOTES_SHOWN else notes)
            self.open.setText("Recover" if self.bin.isChecked() else "Open")
            self.play.setVisible(not self.bin.isChecked())

    def _open(self) -> None:
        workspace, chosen = self.workspace, self.gallery.selected()
        if self.bin.isChecked() and chosen:
            with workspace.library.database.edit("Recover from the bin"):
                names = [workspace.library.decks.recover(deck.id).name for deck in chosen]
            workspace.say(
                f"Recovered {names[0] if len(names) == 1 else counted(len(names), 'deck')}."
            )
            return
        for deck in chosen[:MOST_OPENED]:
            workspace.open_deck(deck)
        if len(chosen) > MOST_OPENED:
            workspace.say(f"Opened the first {MOST_OPENED} of the {len(chosen):,} decks.")

    def _play(self) -> None:
        with self.workspace.guard(self.play):
            deck_actions.play(self.workspace, self.gallery.selected()[0])

    def _compare(self) -> None:
        from deckbuilder.ui.dialogs.deck_history import HistoryDialog

        first, second = self.gallery.selected()
        dialog = HistoryDialog(self, self.workspace, first)
        dialog.compare_with(second)
        dialog.open()

    def _purge(self, decks: Sequence[Deck]) -> None:
        workspace = self.workspace
        workspace.library.decks.purge([deck.id for deck in decks])
        workspace.say(
            f"Deleted {counted(len(decks), 'deck')} for good.", offer=("Undo", workspace.undo)
        )

    def _offer(self, owner: QWidget, at: QPoint | None = None) -> None:
        commands = self._bin_commands() if self.bin.isChecked() else self._deck_commands()
        pop_menu(owner, commands, self.workspace.guard, at)
