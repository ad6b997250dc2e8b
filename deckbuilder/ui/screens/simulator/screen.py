"""The Simulate screen: the open deck, and the pages that its game offers."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QStackedWidget, QTabBar

from deckbuilder.library.changes import Change, Topic
from deckbuilder.ui import deck_actions
from deckbuilder.ui.commands import Command
from deckbuilder.ui.screen import Screen
from deckbuilder.ui.screens.simulator.page import SimulatorPage
from deckbuilder.ui.widgets.basics import button, choice, column, empty_state, row
from deckbuilder.ui.workspace import Workspace

MENU = "Simulate"


class SimulatorScreen(Screen):
    hints = (
        ("Arrows", "Move along a chart's bars"),
        ("Enter", "Watch one of a bar's games"),
        ("Shift+Enter", "Sort a table by the column that you are in"),
    )

    def __init__(self, workspace: Workspace, pages: list[SimulatorPage]) -> None:
        super().__init__()
        self.workspace = workspace
        game = workspace.game
        self.pages: dict[str, SimulatorPage] = {}  # by tab
        self._stack = QStackedWidget()
        self.tabs = QTabBar()
        self.tabs.setAccessibleName("Pages")
        self.tabs.setExpanding(False)
        for page in pages:
            self._stack.addWidget(page)
            for title in page.titles:
                self.pages[title] = page
                self.tabs.addTab(title)
        self.deck = choice("Deck to simulate", letters=20)
        self.deck.setPlaceholderText("Choose a deck")
        self.deck.activated.connect(self._open_chosen)
        if pages:
            self.empty = empty_state(
                "No deck is open",
                "Choose one above, and pilots will play it thousands of times.",
                button("New deck", partial(deck_actions.new_deck, workspace), icon="plus"),
            )
        else:
            self.empty = empty_state(f"There is no simulator for {game.title}", "")
            self.deck.hide()
        self._stack.addWidget(self.empty)
        top = row(self.deck, self.tabs, spacing=14, grow=self.tabs)
        self.setLayout(column(top, self._stack, spacing=6, grow=self._stack))
        self.setFocusProxy(self.tabs)
        self.tabs.currentChanged.connect(self._show_page)

    @property
    def tab(self) -> str:
        return self.tabs.tabText(self.tabs.currentIndex())

    def turn_to(self, title: str) -> SimulatorPage:
        self.tabs.setCurrentIndex(list(self.pages).index(title))
        return self.pages[title]

    def commands(self) -> list[Command]:
        tabs = [
            Command(title, partial(self.turn_to, title), f"Alt+{n}" if n < 10 else "", MENU)
            for n, title in enumerate(self.pages, 1)
        ]
        pages = dict.fromkeys(self.pages.values())
        return [*tabs, *(command for page in pages for command in page.commands())]

    def refresh(self, change: Change) -> None:
        workspace = self.workspace
        if change.touches(Topic.DECKS):
            names = workspace.library.decks.names(workspace.game)
            self.deck.set_items((name, deck_id) for deck_id, name in names.items())
            self.deck.setCurrentIndex(self.deck.findData(workspace.deck_id))
            self._show_page()

    def state(self) -> dict[str, Any]:
        return {"tab": self.tab} | {page.titles[0]: page.state() for page in self.pages.values()}

    def restore(self, state: dict[str, Any]) -> None:
        for title, page in self.pages.items():
            if title in state:
                page.restore(state[title])
        if state.get("tab") in self.pages:
            self.turn_to(state["tab"])

    def _show_page(self) -> None:
        page = self.pages.get(self.tab) if self.workspace.deck_id else None
        if page:
            page.turn_to(self.tab)
        self._stack.setCurrentWidget(page or self.empty)

    def _open_chosen(self) -> None:
        with self.workspace.guard():
            deck = self.workspace.library.decks.get(self.deck.currentData())
            self.workspace.open_deck(deck, show=False)
