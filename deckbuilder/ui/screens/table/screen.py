"""The Play screen: the table of the workspace's game, or else the way to one."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedLayout

from deckbuilder.library.changes import Change
from deckbuilder.ui.commands import Command
from deckbuilder.ui.navigation import PlayDeck, ScreenRequest, WatchGame
from deckbuilder.ui.screen import Screen
from deckbuilder.ui.screens.table.table import Table
from deckbuilder.ui.screens.table.widgets import narrow_choice
from deckbuilder.ui.widgets.basics import button, empty_state
from deckbuilder.ui.workspace import Workspace

HINTS = (
    ("Arrows", "Move among the cards, or among a held card's targets"),
    ("Enter", "Pick up the card, or choose the target"),
    ("1 to 9", "Choose the target with that number"),
    ("Space", "End the turn, or decline"),
    ("Esc", "Put the card down"),
)


class TableScreen(Screen):
    def __init__(self, workspace: Workspace, table: Table[Any]) -> None:
        super().__init__()
        self.workspace = workspace
        self.table, self.dealer = table, table.dealer
        self.hints = (*HINTS, *self.table.hints)
        self.deck = narrow_choice("Deck", 22)
        self.play_button = button("Play it alone", self._play_chosen_deck, "primary", "play")
        self.saved_button = button("Saved games…", self.dealer.choose_saved_game, icon="history")
        self.empty = empty_state(
            "No game on the table",
            "Test a deck alone, or play it against pilots or against people at this screen.",
            self.deck,
            self.play_button,
            button("New game…", self.dealer.set_up, icon="people"),
            self.saved_button,
        )
        self._wait = empty_state("Setting the table…", "")
        self._pages = QStackedLayout(self)
        for page in (self.empty, self._wait, self.table):
            self._pages.addWidget(page)
        self.dealer.began.connect(self._show_table)
        # Queued, because the dealer learns of its job only once that has started.
        workspace.jobs.changed.connect(self._show_wait, Qt.ConnectionType.QueuedConnection)

    def handle(self, request: ScreenRequest) -> None:
        match request:
            case PlayDeck(deck):
                self.dealer.play(deck)
            case WatchGame(match):
                self.dealer.watch(match)

    def commands(self) -> list[Command]:
        play = Command(
            "Play the open deck alone",
            lambda: self.dealer.play_saved(self.workspace.deck_id),
            "F5; Ctrl+G",
            "Game",
            lambda: self.workspace.deck_id,
            icon="play",
        )
        return [play, *self.table.commands()]

    def refresh(self, change: Change) -> None:
        if not self.table.session.in_play:
            self.deck.clear()
            for deck_id, name in self.workspace.library.decks.names(self.workspace.game).items():
                self.deck.addItem(name, deck_id)
            self.deck.setCurrentIndex(max(0, self.deck.findData(self.workspace.deck_id)))
            self.deck.setVisible(self.deck.count() > 0)
            self.play_button.setVisible(self.deck.count() > 0)
            self.saved_button.setVisible(bool(self.dealer.saved_games.all(self.workspace.game, 1)))
        else:
            self.table.banner.refresh()

    def state(self) -> dict[str, Any]:
        return {"animated": self.table.session.animated}

    def restore(self, state: dict[str, Any]) -> None:
        self.table.session.animated = state.get("animated", True)
        self.dealer.resume()

    def shut_down(self) -> None:
        self.table.timer.stop()
        self.dealer.save()

    def _show_table(self) -> None:
        self._pages.setCurrentWidget(self.table)
        self.setFocusProxy(self.table)

    def _show_wait(self) -> None:
        if not self.table.session.in_play:
            self._pages.setCurrentWidget(self._wait if self.dealer.getting_ready else self.empty)

    def _play_chosen_deck(self) -> None:
        self.dealer.play_saved(self.deck.currentData())
