"""The middle pane: the open deck under its legality meter."""

from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QStackedWidget, QTabBar

from deckbuilder.cards.deck import Deck
from deckbuilder.cards.legality import Verdict
from deckbuilder.cards.names import fold
from deckbuilder.library.changes import Change
from deckbuilder.phrases import counted
from deckbuilder.ui.keys import native
from deckbuilder.ui.panels.deck.deck_view import DeckView
from deckbuilder.ui.panels.deck.edits import board
from deckbuilder.ui.panels.deck.lines import Facet, Value, facets, lines_of, total
from deckbuilder.ui.panels.deck.meter import Meter
from deckbuilder.ui.panels.quick_add import QuickAdd
from deckbuilder.ui.screens.builder.header import DeckHeader
from deckbuilder.ui.screens.builder.holdings import Holdings, HoldingsLine
from deckbuilder.ui.screens.builder.pool import PoolPage
from deckbuilder.ui.screens.builder.unknown import UnknownBanner
from deckbuilder.ui.widgets.basics import (
    button,
    choice,
    column,
    icon_button,
    literal,
    row,
    set_role,
)
from deckbuilder.ui.workspace import Workspace

CARDS, MAYBEBOARD, POOL = range(3)


class DeckPane(QFrame):
    scope_changed = Signal()  # another page, or another filter

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._facets = facets(workspace.game)
        self._shown: tuple[Deck, Verdict] | None = None
        self._flags: dict[str, str] = {}
        self._unknown_names: list[str] = []
        self.filter: tuple[Facet, Value] | None = None
        set_role(self, "panel")

        self.header, self.meter = DeckHeader(workspace), Meter()
        self.unknown, self.quick_add = UnknownBanner(workspace), QuickAdd(workspace)
        self.holdings = HoldingsLine(workspace)
        self.pages = QTabBar()
        self.pages.setAccessibleName("Parts of the deck")
        self.pages.setExpanding(False)
        for title in ("Cards", "Maybeboard", "Pool"):
            self.pages.addTab(title)
        self.grouping = choice("Group by", "flat")
        self.grouping.set_items((facet.title, facet.key) for facet in self._facets)
        self.stacks = icon_button("stacks", "Show as stacks (Ctrl+L)", self.toggle_stacks)
        self.stacks.setCheckable(True)
        self.unfilter = button("", partial(self.set_filter, None), "chip", "close")
        self.unfilter.hide()
        self.view, self.pool = DeckView(workspace.game), PoolPage(workspace)
        self._body = QStackedWidget()
        self._body.addWidget(self.view)
        self._body.addWidget(self.pool)

        remarks = column(
            self.meter, self.holdings, self.unknown, self.quick_add, spacing=7, margin=(4, 0, 0, 0)
        )
        tools = row(self.pages, self.grouping, self.stacks, spacing=0, grow=self.pages)
        head = column(self.header, remarks, tools, self.unfilter, spacing=4, margin=(0, 0, 8, 0))
        self.setLayout(column(head, self._body, spacing=2, margin=(6, 4, 2, 6), grow=self._body))

        self.header.named.connect(self.quick_add.take_focus)
        self.quick_add.descended.connect(self.focus_list)
        self.pages.currentChanged.connect(self._turn_page)
        self.grouping.activated.connect(lambda: self._show_cards(keep=False))
        self.view.typed.connect(self.quick_add.begin_with)
        self.view.chosen.connect(self._show_unknown)

    @property
    def on_maybeboard(self) -> bool:
        return self._shown is not None and self.pages.currentIndex() == MAYBEBOARD

    def show_deck(self, deck: Deck, verdict: Verdict, holdings: Holdings, change: Change) -> None:
        before = self._shown[0] if self._shown else None
        same = before is not None and (before.id, before.mode) == (deck.id, deck.mode)
        self._shown = deck, verdict
        self._flags = {
            key: f"{short.missing} missing" for key, short in holdings.shortfalls.items()
        }
        self.header.show_deck(deck, change)
        self.meter.show_verdict(verdict)
        self.holdings.show_deck(deck, holdings)
        spare = sum(entry.count for entry in deck.maybeboard.values())
        self.pages.setTabText(MAYBEBOARD, f"Maybe {spare}" if spare else "Maybe")
        if not same:
            pooled = self._workspace.game.mode(deck.mode).pooled
            # In a game whose usual deck is a shared one, most decks pool nothing.
            about_pooling = deck.shares or not (
                deck.entries or self._workspace.game.modes[0].pooled
            )
            self.filter = None
            self.pages.blockSignals(True)
            self.pages.setTabVisible(POOL, pooled)
            self.pages.setCurrentIndex(POOL if pooled and about_pooling else CARDS)
            self.pages.blockSignals(False)
        self._show_cards(keep=same)

    def show_nothing(self) -> None:
        self._shown, self.filter = None, None

    def set_filter(self, chosen: tuple[Facet, Value] | None) -> None:
        """Show only the cards behind one bar of a chart. The same bar again shows them all."""
        self.filter = None if chosen == self.filter else chosen
        if self.filter:
            self.pages.setCurrentIndex(CARDS)
        self._turn_page()

    def toggle_stacks(self) -> None:
        self.view.stacked = not self.view.stacked
        self.stacks.setChecked(self.view.stacked)
        self.view.rearrange()

    def group_by(self, index: int) -> None:
        self.grouping.setCurrentIndex(index)
        self._show_cards(keep=False)

    def focus_list(self) -> None:
        if self.pages.currentIndex() == POOL:
            self.pages.setCurrentIndex(CARDS)
        self.view.take_focus()

    def point_out(self, name: str) -> None:
        if (index := self.view.find_line(name)) >= 0:
            self.view.go_to(index)
            self.view.reveal(index)

    def state(self) -> dict[str, Any]:
        return {"group": self.grouping.currentData(), "stacks": self.view.stacked}

    def restore(self, state: dict[str, Any]) -> None:
        self.grouping.pick(state.get("group"))
        if state.get("stacks", False) != self.view.stacked:
            self.toggle_stacks()

    def _turn_page(self) -> None:
        if self.pages.currentIndex() != CARDS:
            self.filter = None
        self._show_cards(keep=False)
        self.scope_changed.emit()

    def _show_cards(self, keep: bool) -> None:
        if self._shown is None:
            return
        (deck, verdict), page = self._shown, self.pages.currentIndex()
        self._body.setCurrentWidget(self.pool if page == POOL else self.view)
        for control in (self.grouping, self.stacks):
            control.setVisible(page != POOL)
        if page == POOL:
            self.pool.show_pool(deck, verdict)
        lines = lines_of(board(deck, self.on_maybeboard), self._workspace.catalog)
        if (flags := self._flags) and not self.on_maybeboard:
            lines = [line._replace(flag=flags.get(fold(line.name), "")) for line in lines]
        self._unknown_names = [line.name for line in lines if line.card is None]
        if self.filter:
            facet, value = self.filter
            lines = [line for line in lines if value in facet.values(line)]
            cards = counted(total(lines), "card")
            self.unfilter.setText(literal(f"Showing the {cards} of {value.title}"))
        self.unfilter.setVisible(self.filter is not None)
        self.view.empty_text = (
            "Keep cards here that you are unsure of. They are not part of the deck. "
            f"Press {native('Alt+M')} on a card to move it here, or back."
            if self.on_maybeboard
            else "Click a card's +, drag it here, or type its name in Quick add."
        )
        self.view.show_groups(self._facets[self.grouping.currentIndex()].groups(lines), keep)
        self._show_unknown()

    def _show_unknown(self) -> None:
        selected = [line.name for line in self.view.selected() if line.card is None]
        self.unknown.show_name(next(iter(selected + self._unknown_names), ""))
