"""The builder: the catalog, the open deck, and a large card with the deck's figures."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QSplitter, QWidget

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.legality import check
from deckbuilder.cards.search import parse
from deckbuilder.library.changes import Change
from deckbuilder.ui import deck_actions
from deckbuilder.ui.commands import Command
from deckbuilder.ui.navigation import NameDeck, ScreenRequest
from deckbuilder.ui.panels.catalog.browser import CardBrowser
from deckbuilder.ui.panels.catalog.views import Mark
from deckbuilder.ui.panels.deck import edits
from deckbuilder.ui.panels.deck.lines import DeckLine
from deckbuilder.ui.panels.simulation.live import LiveFigures
from deckbuilder.ui.screen import Screen
from deckbuilder.ui.screens.builder.figures import FiguresPane
from deckbuilder.ui.screens.builder.holdings import Holdings
from deckbuilder.ui.screens.builder.menus import BuilderMenus
from deckbuilder.ui.screens.builder.pane import DeckPane
from deckbuilder.ui.screens.builder.welcome import Welcome
from deckbuilder.ui.widgets import counting
from deckbuilder.ui.widgets.basics import column, panel, row
from deckbuilder.ui.widgets.counting import DropZone, Named, Recount
from deckbuilder.ui.widgets.popups import pop_menu
from deckbuilder.ui.widgets.table_view import SORT_HINT
from deckbuilder.ui.workspace import Workspace

OWNED_CHIPS = {
    "owned": "Cards in your collection",
    "free": "Cards with a copy that no other built deck holds",
}
PANE_SHARES = [5450, 3700, 2650]


class BuilderScreen(Screen):
    hints = (*counting.HINTS, SORT_HINT)

    def __init__(self, workspace: Workspace, live: LiveFigures) -> None:
        super().__init__()
        self.workspace = workspace
        self._deck: Deck | None = None
        self._catalog_share = PANE_SHARES[0] / sum(PANE_SHARES[:2])  # while it is hidden
        self._holdings = Holdings(workspace.collection, None)
        self.browser = CardBrowser(workspace, self._mark, lambda: self._holdings.counts)
        self._owned_chips = [
            self.browser.chips.add(kind.title(), parse(f"{kind}>0", workspace.game), meaning)
            for kind, meaning in OWNED_CHIPS.items()
        ]
        self.welcome, self.pane = Welcome(workspace), DeckPane(workspace)
        self.figures = FiguresPane(workspace, live)
        self._middle = DropZone(self.welcome, self.pane)
        self._middle.setMinimumWidth(340)
        third = panel(column(self.figures))
        third.setMinimumWidth(220)
        self._panes = QSplitter()
        self._panes.setChildrenCollapsible(False)
        self._panes.setHandleWidth(8)
        for pane in (self.browser, self._middle, third):
            self._panes.addWidget(pane)
        self.setLayout(row(self._panes))
        self.setFocusProxy(self.browser)
        self._menus = BuilderMenus(workspace, self._panes, self.browser, self.pane, self.recount)
        self._connect_views()
        header = self.pane.header
        header.play.clicked.connect(lambda: self._on_deck(deck_actions.play))
        header.export.clicked.connect(lambda: self._on_deck(deck_actions.export))
        header.more.clicked.connect(lambda: self._pop(header.more, self._menus.deck(), None))
        header.rules_wanted.connect(partial(deck_actions.edit_rulesets, workspace, self))
        self.pane.quick_add.entered.connect(self._quick_add)
        self.pane.scope_changed.connect(lambda: self.refresh(Change()))
        self.browser.search_wanted.connect(self._show_catalog)
        self.figures.picked.connect(self.pane.set_filter)

    def handle(self, request: ScreenRequest) -> None:
        if isinstance(request, NameDeck):
            self.pane.header.edit_name()

    def commands(self) -> list[Command]:
        menus, browser = self._menus, self.browser
        hide = Command(
            "Hide the catalog", self.toggle_catalog, "F9", "View", checked=browser.isHidden
        )
        of_deck = *menus.deck(), *menus.tabs(), *menus.cards()
        return [*browser.commands(), *of_deck, hide, *menus.view()]

    def refresh(self, change: Change) -> None:
        before, deck = self._deck, self.workspace.deck
        self._deck = deck
        self._show_holdings(deck)
        self._show_deck(deck, change)
        self.browser.refresh()
        self._refresh_preview(another_deck=bool(deck and (not before or before.id != deck.id)))

    def state(self) -> dict[str, Any]:
        return {
            "catalog": self.browser.state(),
            "deck": self.pane.state(),
            "panes": self._panes.sizes(),
            "catalog share": self._catalog_share,
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.browser.restore(state.get("catalog", {}))
        self.pane.restore(state.get("deck", {}))
        self._catalog_share = state.get("catalog share", self._catalog_share)
        sizes = state.get("panes", PANE_SHARES)
        self.browser.setHidden(sizes[0] == 0 and any(sizes))
        # Large numbers are taken as proportions, whatever the window's width turns out to be.
        self._panes.setSizes([10 * size for size in sizes] if all(sizes[1:]) else PANE_SHARES)
        self._offer_focus(True)

    def shut_down(self) -> None:
        self.pane.header.commit_name()

    def toggle_catalog(self) -> None:
        first, second, third = self._panes.sizes()
        hiding, handle = not self.browser.isHidden(), self._panes.handleWidth()
        if hiding and first:
            self._catalog_share = first / (first + second)
        had_keyboard = self.browser.isAncestorOf(self.focusWidget())
        self.browser.setHidden(hiding)
        rest = first + second + (handle if hiding else -handle)
        first = 0 if hiding else round(rest * self._catalog_share)
        self._panes.setSizes([first, rest - first, third])
        self._offer_focus(had_keyboard)

    def step(self, items: Sequence[Named], by: int = 1) -> None:
        self.recount(items, lambda old: old + by)

    def recount(self, items: Sequence[Named], count: Recount) -> None:
        self._recount_names([item.name for item in items], count)

    def _show_deck(self, deck: Deck | None, change: Change) -> None:
        self._middle.setCurrentWidget(self.pane if deck else self.welcome)
        if deck:
            verdict = check(deck, self.workspace.catalog)
            self.pane.show_deck(deck, verdict, self._holdings, change)
            self.figures.show_deck(deck, verdict, self.pane.filter)
        else:
            self.pane.show_nothing()
            self.figures.show_nothing()
            self.welcome.refresh()

    def _show_holdings(self, deck: Deck | None) -> None:
        collection = self.workspace.collection
        holdings, table = Holdings(collection, deck), self.browser.table
        self._holdings = holdings
        for chip in self._owned_chips:
            chip.setVisible(holdings.tracked)
            chip.setChecked(chip.isChecked() and holdings.tracked)
        if table.noted != holdings.tracked:
            table.noted = holdings.tracked
            table.rearrange()

    def _refresh_preview(self, another_deck: bool) -> None:
        """It follows an edit to its card, and otherwise starts from the deck's first."""
        shown = self.figures.preview.card
        name = shown.name if isinstance(shown, Card) else shown or ""
        lines = self.pane.view.items if self._deck else ()
        card = self.workspace.catalog.find(name)
        if another_deck or not (card or any(line.name == name for line in lines)):
            self._look(lines[0] if lines else card or next(iter(self.browser.cards), None))
        elif card:
            self._look(card)

    def _offer_focus(self, now: bool) -> None:
        """The keyboard begins in the search or, if that is hidden, in the middle pane."""
        middle = self.pane.quick_add if self.workspace.deck_id else self.welcome.build
        self.setFocusProxy(middle if self.browser.isHidden() else self.browser)
        if now and self.browser.isHidden():
            middle.setFocus()

    def _show_catalog(self) -> None:
        if self.browser.isHidden():
            self.toggle_catalog()

    def _connect_views(self) -> None:
        for view in (self.browser, self.pane.view):
            view.activated.connect(self.step)
            view.counted.connect(self.recount)
            view.looked.connect(self._look)
            view.menu_wanted.connect(partial(self._offer_menu, view))
        self.pane.quick_add.looked.connect(self._look)
        self.browser.views.setAcceptDrops(True)
        self.browser.views.dropped.connect(partial(self._recount_names, count=lambda old: old - 1))
        self._middle.dropped.connect(partial(self._recount_names, count=lambda old: old + 1))

    def _mark(self, card: Card) -> Mark:
        copies = edits.copies(self._deck, card.name, self.pane.on_maybeboard)
        return self._holdings.mark(card, copies)

    def _look(self, item: Card | DeckLine | None) -> None:
        self.figures.preview.show_card(
            (item.card or item.name) if isinstance(item, DeckLine) else item
        )

    def _recount_names(self, names: list[str], count: Recount) -> None:
        before, maybeboard = self.workspace.deck, self.pane.on_maybeboard
        with self.workspace.guard(self._middle):
            edits.recount(self.workspace, names, count, maybeboard)
            if len(names) == 1 and not self.pane.view.hasFocus():
                had = edits.copies(before, names[0], maybeboard)
                if count(had) > had:
                    self.pane.point_out(names[0])

    def _quick_add(self, card: Card, count: int) -> None:
        self.recount([card], lambda old: old + count if count else 0)

    def _on_deck(self, act: Callable[[Workspace, Deck], object]) -> None:
        with self.workspace.guard(self._middle):
            if deck := self.workspace.deck:
                act(self.workspace, deck)

    def _offer_menu(self, view: QWidget, items: Sequence[Named], at: QPoint) -> None:
        self._pop(view, self._menus.cards(), at)

    def _pop(self, owner: QWidget, commands: list[Command], at: QPoint | None) -> None:
        pop_menu(owner, commands, partial(self.workspace.guard, self._middle), at)
