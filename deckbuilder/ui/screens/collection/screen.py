"""The collection: a line to enter cards on, over the binder and the lists."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QTabBar

from deckbuilder.cards.card import Card
from deckbuilder.cards.collection import new_record
from deckbuilder.errors import UserError
from deckbuilder.formats import files
from deckbuilder.library.changes import Change, Topic
from deckbuilder.photos.files import PATTERNS, is_photo
from deckbuilder.phrases import counted
from deckbuilder.ui import deck_actions
from deckbuilder.ui.commands import LINE, Command, in_menu
from deckbuilder.ui.dialogs.choosers import choose_files, choose_target, given_files
from deckbuilder.ui.dialogs.collection.sharing import SPREADSHEETS, export_button
from deckbuilder.ui.panels.card_entry import CardEntry, Defaults
from deckbuilder.ui.screen import Screen
from deckbuilder.ui.screens.collection.binder import Binder
from deckbuilder.ui.screens.collection.completion import CompletionPage
from deckbuilder.ui.screens.collection.decks import DecksPage
from deckbuilder.ui.screens.collection.detail import Detail
from deckbuilder.ui.screens.collection.editing import AddWhole
from deckbuilder.ui.screens.collection.lists import SparesPage, WishListPage
from deckbuilder.ui.screens.collection.owned import Owned
from deckbuilder.ui.screens.collection.page import CollectionPage
from deckbuilder.ui.widgets import counting
from deckbuilder.ui.widgets.basics import ElidedLabel, button, column, label, panel, row, set_role
from deckbuilder.ui.widgets.popups import pop_menu
from deckbuilder.ui.widgets.table_view import SORT_HINT
from deckbuilder.ui.workspace import Workspace

IMPORTS = {"Lists and photos": f"*.csv *.tsv *.xlsx *.xls *.ods *.txt {PATTERNS}", "All files": "*"}
LONG_LIST, PAUSE_MILLISECONDS = 2_000, 400


class CollectionScreen(Screen):
    hints = (
        ("Enter", "In the entry box: own the card, or as many as you typed before its name"),
        ("+ and -", "In the empty entry box: one more or fewer of the last card"),
        *counting.HINTS,
        SORT_HINT,
        ("Space", "On the Decks tab: mark as built, or take apart"),
    )

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.entry = CardEntry(
            workspace, "Enter owned cards", "Enter cards: a count, a name, Enter"
        )
        self.entry.setMinimumWidth(280)
        self.defaults = Defaults(workspace)
        self.last, self.totals = ElidedLabel(), label(role="muted")
        self.detail = Detail(workspace)
        self.binder = Binder(workspace, self.defaults)
        self.owned, self.completion = Owned(workspace), CompletionPage(workspace)
        self.spares, self.wishes = SparesPage(workspace), WishListPage(workspace)
        self.decks = DecksPage(workspace)
        self.pages = (
            self.binder,
            self.owned,
            self.completion,
            self.spares,
            self.wishes,
            self.decks,
        )
        self.tabs, self._stack = QTabBar(), QStackedWidget()
        self.tabs.setAccessibleName("Views of the collection")
        self.tabs.setExpanding(False)
        self.tabs.setUsesScrollButtons(False)
        # Or else the widest page, which has no card beside it, would set the width for all.
        self._stack.setMinimumWidth(640)
        for page in self.pages:
            self.tabs.addTab(page.title)
            self._stack.addWidget(page)
            page.looked.connect(self.detail.show_card)
        self.whole_button = button("Deck or set…", self.add_whole, icon="plus")
        self.import_button = button("Import…", self.choose_import, icon="import")
        self.export_button = export_button(workspace, SPREADSHEETS, self.choose_export)
        self.party_button = button("Party night", self.offer_pools, icon="people")
        self._pooled = [mode for mode in workspace.game.modes if mode.pooled]
        buttons = self.whole_button, self.import_button, self.export_button, self.party_button
        top = row(self.entry, self.defaults, *buttons, spacing=6, margin=8, shares=[1])
        middle = row(
            self.tabs, self.last, self.totals, spacing=16, margin=(4, 0, 8, 0), grow=self.last
        )
        body = row(self._stack, self.detail)
        self.setLayout(column(panel(top), middle, body, spacing=4, grow=body))
        self.party_button.setVisible(bool(self._pooled))
        self.setFocusProxy(self.entry)

        self._pause = QTimer(self)
        self._pause.timeout.connect(self._show_page)
        self.entry.entered.connect(self._enter)
        self.entry.looked.connect(lambda card: self.detail.show_card(card.name))
        self.entry.descended.connect(lambda: self.open(self.page))
        self.tabs.currentChanged.connect(self._show_page)
        self.completion.chosen.connect(self._browse)

    @property
    def page(self) -> CollectionPage:
        return self.pages[self.tabs.currentIndex()]

    @property
    def _entering(self) -> bool:
        return self.focusWidget() is self.entry

    def commands(self) -> list[Command]:
        in_binder = [
            replace(command, run=partial(self._in_binder, command))
            for command in self.binder.browser.commands()
        ]
        party = Command("Party night…", self.offer_pools, "Ctrl+J", icon="people")
        own = in_menu(
            "Collection",
            Command("Enter cards", self.entry.take_focus, "Ctrl+L; Ins", icon="plus"),
            Command("Add a whole deck or set…", self.add_whole, "Ctrl+Shift+A"),
            Command("Import a collection…", self.choose_import, "Ctrl+O", icon="import"),
            Command("Export the collection as CSV…", self.choose_export, "Ctrl+E"),
            Command("Export the collection as xlsx…", partial(self.choose_export, ".xlsx")),
            *([party] if self._pooled else []),
            LINE,
            *(
                Command(page.title, partial(self.open, page), f"Alt+{n}")
                for n, page in enumerate(self.pages, 1)
            ),
        )
        return [*own, *in_binder]

    def open(self, page: CollectionPage) -> None:
        self.tabs.setCurrentIndex(self.pages.index(page))
        if self._pause.isActive():
            self._show_page()
        page.take_focus()

    def refresh(self, change: Change) -> None:
        if change.touches(Topic.COLLECTION | Topic.DECKS | Topic.CARDS | Topic.SETS):
            collection, catalog = self.workspace.collection, self.workspace.catalog
            self.defaults.offer_sets(catalog)
            totals = f"{counted(collection.size, 'card')}, {counted(len(collection.owned), 'name')}"
            self.totals.setText(totals if collection.tracked else "No cards yet")
            advice = "" if collection.tracked else "Type a card's name, and press Enter."
            self.last.say(advice, "muted")
            # Between the cards of a stack, a list of thousands can wait for a pause.
            is_long = len(collection.owned) > LONG_LIST
            if self._entering and is_long and self.page is not self.binder:
                self._pause.start(PAUSE_MILLISECONDS)
            else:
                self.page.refresh()
            if not self.detail.name and catalog.shown:
                self.detail.name = catalog.cards[catalog.shown[0]].name
            self.detail.refresh()

    def receive(self, data: QMimeData) -> bool:
        """What is dropped or pasted here is owned cards, after the usual preview."""
        from deckbuilder.ui.dialogs.collection.importing import import_text

        if paths := given_files(self.workspace, data):
            self.import_files(paths)
        elif (text := data.text()).strip():
            import_text(self.workspace, text)
        return bool(paths or text.strip())

    def state(self) -> dict[str, Any]:
        binder, keep = self.binder.browser.state(), self.spares.keep.value()
        return {"tab": self.tabs.currentIndex(), "binder": binder, "keep": keep}

    def restore(self, state: dict[str, Any]) -> None:
        self.binder.browser.restore(state.get("binder", {}))
        self.spares.keep.setValue(state.get("keep", self.spares.keep.value()))
        self.tabs.setCurrentIndex(state.get("tab", 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.detail.set_width(self.width() // 5)

    def add_whole(self) -> None:
        AddWhole(self.workspace, self.defaults.like()).open()

    def choose_import(self) -> None:
        choose_files(self.workspace, self, "Import a collection", IMPORTS, self.import_files)

    def import_files(self, paths: list[Path]) -> None:
        from deckbuilder.ui.dialogs.collection.importing import import_files
        from deckbuilder.ui.dialogs.exchange.actions import import_photos

        photos = [path for path in paths if is_photo(path)]
        if photos and photos != paths:
            raise UserError("Import the photos and the lists one after the other.")
        if photos:
            import_photos(self.workspace, photos, self.defaults.like())
        else:
            import_files(self.workspace, paths)

    def choose_export(self, suffix: str = ".csv") -> None:
        name = files.file_name(f"{self.workspace.game.title} collection", suffix)
        choose_target(self.workspace, self, "Export the collection", name, self.export)

    def export(self, path: Path) -> None:
        from deckbuilder.formats.collection import write

        workspace, catalog = self.workspace, self.workspace.catalog
        collection = workspace.collection
        workspace.jobs.start(
            f"Saving {path.name}",
            lambda job: write(path, collection.records, catalog, job.progress),
            lambda _: workspace.say(f"Saved {counted(collection.size, 'card')} to {path}."),
        )

    def offer_pools(self) -> None:
        workspace, keys = self.workspace, [mode.key for mode in self._pooled]
        decks = workspace.library.decks

        def begin() -> None:
            pool = decks.create(workspace.game.new_deck("Party night", keys[0]))
            deck_actions.party_night(workspace, pool)

        commands = [
            Command(deck.name, partial(deck_actions.party_night, workspace, deck), icon="people")
            for deck in decks.all(workspace.game)
            if deck.mode in keys
        ]
        if commands:
            new = Command("New pool", begin, icon="plus", divided=True)
            pop_menu(self.party_button, [*commands, new], workspace.guard)
        else:
            with workspace.guard():
                begin()

    def _enter(self, card: Card, copies: int) -> None:
        workspace = self.workspace
        with workspace.guard(self.entry):
            before = workspace.collection.owned.get(card.key, 0)
            self.detail.show_card(card.name)
            kind = new_record(card, copies, self.defaults.like())
            workspace.library.collection.add(workspace.game, [kind])
            owned = workspace.collection.owned.get(card.key, 0)
            self.last.setText(f"{owned - before:+,} {card.name}: you own {owned:,}")
            set_role(self.last, "good" if owned > before else "warning")

    def _show_page(self) -> None:
        self._pause.stop()
        self._stack.setCurrentWidget(self.page)
        self.detail.setVisible(self.page.of_cards)
        self.page.refresh()

    def _browse(self, query: str) -> None:
        self.binder.browser.clear()
        self.binder.browser.search.setText(query)
        self.open(self.binder)

    def _in_binder(self, command: Command) -> None:
        if self.page is self.owned and command.icon == "search":
            self.owned.search.take_focus()
        else:
            self.tabs.setCurrentIndex(0)
            command.run()
