"""Search, chips and order over a gallery or table of the catalog. Any screen can hold one."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QFrame

from deckbuilder.cards import query as q
from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.names import clean_name
from deckbuilder.cards.search import QueryError, parse
from deckbuilder.phrases import counted
from deckbuilder.ui import theme
from deckbuilder.ui.commands import LINE, Command, in_menu
from deckbuilder.ui.panels.catalog import searching
from deckbuilder.ui.panels.catalog.chips import Chips
from deckbuilder.ui.panels.catalog.help import show_help
from deckbuilder.ui.panels.catalog.views import CardGallery, CardsView, CardTable, Mark
from deckbuilder.ui.widgets.basics import (
    ElidedLabel,
    button,
    choice,
    column,
    icon_button,
    row,
    set_role,
    tip,
)
from deckbuilder.ui.widgets.counting import DropZone
from deckbuilder.ui.widgets.popups import ask, pop_menu
from deckbuilder.ui.widgets.search_box import SearchBox
from deckbuilder.ui.workspace import Workspace


class CardBrowser(QFrame):
    """Its screen calls `refresh`, and passes on `commands`, `state` and `restore`."""

    looked = Signal(object)  # a Card
    activated = Signal(object)  # Cards
    counted = Signal(object, object)  # Cards, and a Recount
    menu_wanted = Signal(object, QPoint)
    search_wanted = Signal()

    def __init__(
        self,
        workspace: Workspace,
        marks: Callable[[Card], Mark] | None = None,
        counts: Callable[[], Mapping[str, q.Counts]] = dict,
    ) -> None:
        """With `marks` each card has a minus and a plus. `counts` feeds "owned" and "free"."""
        super().__init__()
        self._workspace, self._counts = workspace, counts
        game = workspace.game
        self._setting = f"searches/{game.key}"
        self._query: q.Query = q.All()
        self._hint = self._waiting = ""  # why the results are not those of what is typed
        self._catalog: Catalog | None = None
        self._rows: list[int] = []
        self._searcher = searching.Searcher(workspace, self, self._find)
        self._preparer = searching.Preparer(self)
        self.descending = False
        set_role(self, "panel")

        self.search = SearchBox("Search the cards", "Search by name, text or filter")
        self.chips = Chips(game)
        self.status = ElidedLabel(role="muted")
        self.reset = button("Clear", self.clear, "link")
        self.order = choice("Sort by", "flat")
        by_color = [("Color", "color")] if game.colors else []
        by_number = [(field.short, field.key) for field in game.fields]
        by_words = [("Text", "text"), ("Set", "set")]
        self.order.set_items([("Name", "name"), ("Type", "type"), *by_color, *by_number, *by_words])
        if marks:
            self.order.addItem("Own", "owned")
        self.direction = icon_button("up", "Reverse the order", self._reverse)
        self.gallery, self.table = CardGallery(game), CardTable(game)
        self.gallery_button = icon_button("grid", "Gallery", partial(self.show_table, False))
        self.table_button = icon_button("list", "Table", partial(self.show_table, True))
        self.help = icon_button("help", "How to search", self._show_help)
        self.saved = icon_button("bookmark", "Saved searches", self._offer_saved)
        self.views = DropZone(self.gallery, self.table)
        self.views.setAcceptDrops(False)  # until a screen has a use for them
        for view, switch in ((self.gallery, self.gallery_button), (self.table, self.table_button)):
            switch.setCheckable(True)
            view.typed.connect(self.search.begin_with)
            view.counting = marks is not None
            view.marks = marks or view.marks
            for name in ("looked", "activated", "counted", "menu_wanted"):
                getattr(view, name).connect(getattr(self, name))

        line = row(self.status, self.reset, self.order, self.direction, spacing=2, grow=self.status)
        tools = row(self.help, self.saved, self.gallery_button, self.table_button, spacing=2)
        head = column(
            row(self.search, tools, spacing=6), self.chips, line, spacing=6, margin=(4, 0, 8, 0)
        )
        self.setLayout(column(head, self.views, spacing=2, margin=(6, 10, 2, 6), grow=self.views))
        self.setFocusProxy(self.search)

        self.search.textChanged.connect(self._read_query)
        self.search.descended.connect(self.focus_results)
        self.search.returnPressed.connect(self.focus_results)
        self.chips.changed.connect(self._find)
        self.order.activated.connect(lambda: self._sort())
        self.table.sort_wanted.connect(self.sort_by)
        self.show_table(False)

    @property
    def view(self) -> CardsView:
        return self.table if self.views.currentIndex() else self.gallery

    @property
    def cards(self) -> Sequence[Card]:
        """The results."""
        return self.view.items

    def refresh(self) -> None:
        """Search again after an edit, keeping the user's place."""
        self._find(keep=True)

    def clear(self) -> None:
        self.chips.set_checked([])
        self.search.clear()
        self._find()

    def sort_by(self, column: str) -> None:
        self._set_direction(column == self.order.currentData() and not self.descending)
        self.order.pick(column)
        self._sort()

    def show_table(self, table: bool) -> None:
        old, focused = self.view, self.view.hasFocus()
        self.views.setCurrentWidget(self.table if table else self.gallery)
        self.gallery_button.setChecked(not table)
        self.table_button.setChecked(table)
        if old is not self.view:
            self.view.set_items(old.items, keep=False)
            if old.selection:
                self.view.select(old.selection, old.current)
                self.view.reveal(old.current)
            if focused:
                self.view.setFocus()

    def focus_results(self) -> None:
        self.view.take_focus()

    def commands(self) -> list[Command]:
        gallery, is_table = self.gallery, self.table_button.isChecked
        editing = in_menu(
            "Edit",
            LINE,
            Command("Search the cards", self._begin_search, "Ctrl+F; /", icon="search"),
            Command("Clear the search and chips", self.clear, "Ctrl+Shift+F"),
            Command("Save this search…", self._ask_to_save, enabled=self.search.text),
        )
        viewing = in_menu(
            "View",
            LINE,
            Command("Cards as a table", self._switch_view, "Ctrl+T", checked=is_table),
            Command("Larger cards", lambda: gallery.set_zoom(gallery.zoom + 1), "Ctrl++; Ctrl+="),
            Command("Smaller cards", lambda: gallery.set_zoom(gallery.zoom - 1), "Ctrl+-"),
        )
        helping = Command("How to search", self._show_help, menu="Help", icon="help")
        return [*editing, helping, *viewing]

    def state(self) -> dict[str, Any]:
        return self._filters() | {
            "order": self.order.currentData(),
            "descending": self.descending,
            "table": self.view is self.table,
            "zoom": self.gallery.zoom,
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.chips.set_checked(state.get("chips", []))
        self.order.pick(state.get("order"))
        self._set_direction(state.get("descending", False))
        self.show_table(state.get("table", False))
        self.gallery.set_zoom(state.get("zoom", 0))
        self.search.recall(state.get("search", ""))

    def _set_direction(self, descending: bool) -> None:
        self.descending = descending
        self.direction.setIcon(theme.icon("down" if descending else "up"))

    def _sort(self) -> None:
        self._find(keep=True)
        self.view.scroll_to_top()

    def _switch_view(self) -> None:
        self.show_table(self.view is self.gallery)

    def _begin_search(self) -> None:
        self.search_wanted.emit()
        self.search.take_focus()

    def _read_query(self) -> None:
        text = self.search.text()
        try:
            self._query, self._hint = parse(text, self._workspace.game), ""
        except QueryError as error:  # half typed: the last results stay
            self._hint = str(error)
            if not self.cards:  # a filter's keyword, as it was typed, was a word that found none
                with suppress(QueryError):
                    self._query = parse(text.rpartition(" ")[0], self._workspace.game)
                    self._find()
            self._show_status()
        else:
            self._find()

    def _find(self, *, keep: bool = False) -> None:
        catalog, column = self._workspace.catalog, self.order.currentData()
        if catalog is not self._catalog:
            self._preparer.prepare(searching.columns(catalog))
        scope = self._searcher.scope(self._counts())
        was_waiting, self._waiting = self._waiting, ""
        try:
            query = q.All((self.chips.query(), self._query))
            if column == "owned":  # the collection knows this, and not the catalog
                owned, names = self._counts().get("owned", {}), catalog.keys
                rows = sorted(
                    query.select(catalog.order(), scope),
                    key=lambda row: owned.get(names[row], 0),
                    reverse=self.descending,
                )
            else:
                rows = query.select(catalog.order(column, self.descending), scope)
        except QueryError as error:
            rows, self._waiting = [], str(error)
        keys = self.table.keys
        self.table.show_order(keys.index(column) if column in keys else -1, self.descending)
        if keep and (catalog, rows, self._waiting) == (self._catalog, self._rows, was_waiting):
            self.view.redraw_marks()
            return
        self._catalog, self._rows = catalog, rows
        self.view.empty_text = (
            self._waiting or "No card matches. Try fewer words, or clear the chips."
            if catalog.shown
            else "There are no cards to show. Enter or import some on the Cards screen."
        )
        self.view.set_items(catalog.cards.at(rows), keep)
        self._show_status()

    def _show_status(self) -> None:
        total, found = len(self._workspace.catalog.shown), len(self.cards)
        hint = self._hint or self._waiting
        summary = counted(total, "card")
        self.status.setText(hint or (summary if found == total else f"{found:,} of {summary}"))
        self.status.setToolTip(tip(hint))
        set_role(self.status, "warning" if hint else "muted")
        self.reset.setVisible(bool(self.search.text() or self.chips.checked()) and not hint)
        for control in (self.order, self.direction):  # a hint needs the whole line
            control.setMaximumWidth(0 if hint else 400)

    def _reverse(self) -> None:
        self.sort_by(self.order.currentData())

    def _show_help(self) -> None:
        show_help(self.search, self._workspace.game, self.search.setText)

    def _searches(self) -> dict[str, dict[str, Any]]:
        return dict(self._workspace.library.settings.get(self._setting, {}))

    def _store(self, searches: dict[str, dict[str, Any]]) -> None:
        self._workspace.library.settings.set(self._setting, searches)

    def _offer_saved(self) -> None:
        searches, now = self._searches(), self._filters()
        recall = (
            Command(n, partial(self._recall, searches[n]), icon="search") for n in sorted(searches)
        )
        save = Command("Save this search…", self._ask_to_save, enabled=lambda: any(now.values()))
        current = (name for name, saved in searches.items() if saved == now)
        forget = (Command(f"Forget {name}", partial(self._forget, name)) for name in current)
        pop_menu(self.saved, in_menu("", *recall, LINE, save, *forget), self._workspace.guard)

    def _forget(self, name: str) -> None:
        self._store({other: saved for other, saved in self._searches().items() if other != name})

    def _filters(self) -> dict[str, Any]:
        return {"search": self.search.text(), "chips": self.chips.checked()}

    def _recall(self, saved: dict[str, Any]) -> None:
        self.restore(self.state() | saved)
        self._find()

    def _ask_to_save(self) -> None:
        def save(name: str) -> None:
            self._store(self._searches() | {clean_name(name, "search"): self._filters()})

        suggestion = " ".join([*self.chips.checked(), self.search.text()]).strip()
        ask(self, "Save this search", "A name for this search", save, suggestion)
