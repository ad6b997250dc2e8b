"""The collection's three lists: what is owned, what is spare, and what is wished for."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QSpinBox

from deckbuilder.cards.card import Card
from deckbuilder.cards.collection import Lot, playset, total
from deckbuilder.cards.deck import Entry
from deckbuilder.cards.names import fold
from deckbuilder.formats.count_list import CountList
from deckbuilder.formats.deck_list import suggest
from deckbuilder.phrases import counted, listed
from deckbuilder.ui.collection.editing import LotSheet, ask_for_box, count_lots
from deckbuilder.ui.collection.entry import CardEntry
from deckbuilder.ui.collection.page import Page
from deckbuilder.ui.collection.rows import Column, Rows
from deckbuilder.ui.collection.sharing import Sharing
from deckbuilder.ui.commands import Command
from deckbuilder.ui.widgets.basics import button, column, label, row
from deckbuilder.ui.widgets.popups import pop_menu
from deckbuilder.ui.widgets.search_box import SearchBox
from deckbuilder.ui.workspace import Workspace


class Owned(Page):
    title = "Owned"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.search = SearchBox("Find in the collection", "Find by name, set, box or note")
        self.unknown = button("Not in the catalog", self._find, "chip")
        self.unknown.setCheckable(True)
        self.summary = label(role="muted")
        self._words = lru_cache(maxsize=None)(lambda lot: fold(" ".join((lot.name, *lot[2:]))))
        self.rows = rows = Rows[Lot](
            workspace,
            "Owned cards",
            [
                Column("Card", lambda lot: lot.name, 230, "card"),
                Column("Printing", lambda lot: lot.edition, color="muted"),
                Column("Finish", lambda lot: lot.finish, 80),
                Column("Condition", lambda lot: lot.condition, 116),
                Column("Box", lambda lot: lot.box),
                Column("Note", lambda lot: lot.note, color="muted"),
                Column("Copies", lambda lot: lot.copies, look="stepper"),
            ],
            lambda lot: (lot.name, lot[2:]),
        )
        self.lay_out(column(row(self.search, self.unknown, self.summary), rows))
        self.search.textChanged.connect(self._find)
        self.search.descended.connect(rows.take_focus)
        rows.looked.connect(lambda lot: self.looked.emit(lot.name))
        rows.stepped.connect(lambda lots, step: count_lots(workspace, lots, lambda n: n + step))
        rows.counted.connect(lambda lots, count: count_lots(workspace, lots, lambda _: count))
        rows.activated.connect(self._edit)
        rows.menu_wanted.connect(self._offer)

    def refresh(self, keep: bool = True) -> None:
        stock, cards = self.stock, self.workspace.catalog.by_key
        strangers = stock.lots.keys() - cards.keys()
        self.unknown.setVisible(bool(strangers))
        self.unknown.setText(f"{len(strangers):,} not in the catalog")
        keys = strangers if strangers and self.unknown.isChecked() else stock.lots
        lots = [lot for key in sorted(keys) for lot in stock.lots[key]]
        for word in fold(self.search.text()).split():
            lots = [lot for lot in lots if word in self._words(lot)]
        self.rows.empty_text = (
            "No owned card matches."
            if stock.tracked
            else "You own no cards yet. Type a name in the box above and press Enter, "
            "add a whole deck or set, or import a spreadsheet."
        )
        self.rows.show_rows(lots, keep)
        self.summary.setText(counted(total(lots), "card"))

    def take_focus(self) -> None:
        self.rows.take_focus()

    def _find(self) -> None:
        self.refresh(keep=False)

    def _edit(self, lots: Sequence[Lot]) -> None:
        if len(lots) == 1:
            LotSheet(self.workspace, self, lots[0]).open()
        else:
            ask_for_box(self.workspace, self, lots)

    def _offer(self, lots: Sequence[Lot], point: QPoint) -> None:
        workspace, name = self.workspace, lots[0].name
        commands = [
            Command("Change…", partial(self._edit, lots), enabled=lambda: len(lots) == 1),
            Command("Move to a box…", partial(ask_for_box, workspace, self, lots)),
            Command("Remove", partial(count_lots, workspace, lots, lambda _: 0), icon="bin"),
        ]
        unknown = len(lots) == 1 and not workspace.catalog.find(name)
        if unknown and (meant := suggest(name, workspace.catalog)):
            mend = partial(workspace.library.collection.revise, workspace.game)
            changes = {lots[0]: lots[0]._replace(name=meant)}
            commands.insert(0, Command(f"It is {meant}", partial(mend, changes, f"Mend {name}")))
        pop_menu(self, commands, workspace.guard, point)


class Spares(Page):
    title = "To trade"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.keep = QSpinBox()
        self.keep.setRange(0, 99)
        self.keep.setFixedWidth(80)
        self.keep.setValue(playset(workspace.game))
        self.keep.setAccessibleName("Copies of each card to keep")
        self.summary = label(role="muted")
        self.sharing = Sharing(workspace, self.listed, workspace.say)
        self.rows = Rows[Entry](
            workspace,
            "Spare copies",
            [
                Column("Card", lambda entry: entry.name, look="card"),
                Column("Spare", lambda entry: entry.count, 80, "number"),
                *_figures(self),
                Column("Box", self._boxes, color="muted"),
            ],
        )
        self.rows.empty_text = (
            "No card is spare. Copies beyond those that you keep, and that no built deck holds, "
            "are listed here."
        )
        top = row(label("Keep"), self.keep, label("of each"), None, self.summary, self.sharing)
        self.lay_out(column(top, self.rows))
        self.keep.valueChanged.connect(self.refresh)
        self.rows.looked.connect(lambda entry: self.looked.emit(entry.name))

    def refresh(self) -> None:
        stock = self.stock
        spares = stock.spares(self.keep.value())
        self.rows.show_rows([Entry(stock.lots[key][0].name, spares[key]) for key in sorted(spares)])
        self.summary.setText(counted(sum(spares.values()), "spare card"))
        self.sharing.setEnabled(bool(spares))

    def take_focus(self) -> None:
        self.rows.take_focus()

    def listed(self) -> CountList:
        rows = [(entry.count, entry.name) for entry in self.rows.items]
        return CountList("Cards to trade", ("count", "name"), rows)

    def _boxes(self, entry: Entry) -> str:
        return listed(self.stock.boxes(fold(entry.name)))


class Wishes(Page):
    title = "Wish list"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.entry = CardEntry(workspace, "Wish for a card", "Wish for: a count, a name, Enter")
        self.summary = label(role="muted")
        self.sharing = Sharing(workspace, self.listed, workspace.say)
        self.rows = rows = Rows[Entry](
            workspace,
            "Wished-for cards",
            [
                Column("Card", lambda entry: entry.name, look="card"),
                *_figures(self),
                Column("Wanted", lambda entry: entry.count, look="stepper"),
            ],
        )
        rows.empty_text = (
            "Nothing is wished for. Type a card's name here, or add what a deck is missing. "
            "A card leaves the list when you enter it as owned."
        )
        self.lay_out(column(row(self.entry, self.summary, self.sharing), rows))
        self.entry.entered.connect(lambda card, more: self._wish([card], lambda n: n + more))
        self.entry.descended.connect(rows.take_focus)
        for source in (self.entry, rows):
            source.looked.connect(lambda card: self.looked.emit(card.name))
        rows.stepped.connect(lambda entries, step: self._wish(entries, lambda n: n + step))
        rows.counted.connect(lambda entries, count: self._wish(entries, lambda _: count))

    def refresh(self) -> None:
        wishes = list(self.stock.wishes().values())
        self.rows.show_rows(wishes)
        self.summary.setText(counted(sum(entry.count for entry in wishes), "card"))
        self.sharing.setEnabled(bool(wishes))

    def take_focus(self) -> None:
        self.entry.setFocus()

    def listed(self) -> CountList:
        rows = [(entry.count, entry.name) for entry in self.rows.items]
        return CountList("Wish list", ("count", "name"), rows)

    def _wish(self, cards: Sequence[Card | Entry], count: Callable[[int], int]) -> None:
        workspace, stock = self.workspace, self.stock
        wanted = {card.name: count(stock.wished(fold(card.name))) for card in cards}
        with workspace.guard(self):
            workspace.library.collection.wish(workspace.game, wanted)


def _figures(page: Page) -> list[Column[Any]]:
    def figure(kind: str, entry: Entry) -> int:
        return page.stock.counts[kind].get(fold(entry.name), 0)

    return [
        Column(kind.title(), partial(figure, kind), 80, "number", "muted")
        for kind in ("owned", "free")
    ]
