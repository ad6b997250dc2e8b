"""The lists beside the form: every card, and the queue of those that are played by hand."""

from collections.abc import Callable

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeyEvent,
    QKeySequence,
    QPainter,
)
from PySide6.QtWidgets import QWidget

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import CardList, Catalog
from deckbuilder.cards.search import QueryError, parse
from deckbuilder.library import card_edits
from deckbuilder.library.card_edits import Plays
from deckbuilder.library.library import Library
from deckbuilder.library.pictures import is_picture
from deckbuilder.phrases import counted
from deckbuilder.ui import theme
from deckbuilder.ui.dialogs.choosers import local_files
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.keys import native
from deckbuilder.ui.panels.catalog import searching
from deckbuilder.ui.screens.editor import proposal
from deckbuilder.ui.screens.editor.fields import is_enter
from deckbuilder.ui.widgets.basics import ElidedLabel, choice, column, label, row, tip
from deckbuilder.ui.widgets.items import ItemView
from deckbuilder.ui.widgets.painting import RIGHT, emblem, metrics, write
from deckbuilder.ui.widgets.search_box import SearchBox
from deckbuilder.ui.workspace import Workspace

LARGE = 5_000  # cards; reading more is shown in the footer


class CardRows(ItemView[Card]):
    picked = Signal(object)  # the one selected Card
    delete_wanted = Signal(object)  # Cards
    picture_dropped = Signal(object, object)  # a Card and a Path

    items: CardList

    def __init__(self, name: str, note: Callable[[Card], str]) -> None:
        super().__init__(name)
        self._note = note
        self.items = CardList({}, [])
        self.setAcceptDrops(True)
        self.chosen.connect(self._pick)

    def show_cards(self, cards: CardList, open_card: Card | None) -> None:
        self.select([], -1)
        self.set_items(cards)
        self.mark(open_card)

    def mark(self, card: Card | None) -> None:
        """Select the open card's row, without a signal."""
        keys = self.items.keys
        index = keys.index(card.key) if card and card.key in keys else -1
        self.select({index} - {-1}, index)

    def selected(self) -> CardList:
        return self.items.at(sorted(self.selection))

    def identity(self, item: Card) -> str:
        return item.name

    def describe(self, item: Card) -> str:
        return ", ".join(filter(None, (item.name, item.color, item.type, self._note(item))))

    def paint_item(self, painter: QPainter, index: int, rect: QRect) -> None:
        card, colors = self.items[index], theme.colors()
        note = self._note(card)
        room = min(metrics(11).horizontalAdvance(note) + 2, rect.width() * 2 // 5)
        emblem(card).paint(painter, QRect(6, rect.top() + 5, 18, 18))
        write(painter, rect.adjusted(30, 0, -room - 10, 0), card.name, colors.text)
        at_end = rect.adjusted(rect.width() - room - 6, 0, -6, 0)
        write(painter, at_end, note, colors.muted, 11, align=RIGHT)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Delete) and self.selection:
            self.delete_wanted.emit(self.selected())
        else:
            if is_enter(event) and not self.selection:
                self.go_to(0)
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        paths = local_files(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(len(paths) == 1 and is_picture(paths[0]))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self.hover(self.index_at(event.position().toPoint()))
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(self.hovered >= 0)

    def dropEvent(self, event: QDropEvent) -> None:
        if (index := self.index_at(event.position().toPoint())) >= 0:
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the user's file
            event.accept()
            self.picture_dropped.emit(self.items[index], local_files(event.mimeData())[0])

    def _pick(self) -> None:
        if len(self.selection) == 1:
            self.picked.emit(self.selected()[0])


class AllCards(QWidget):
    def __init__(self, workspace: Workspace, open_card: Callable[[], Card | None]) -> None:
        super().__init__()
        self._workspace, self._open_card = workspace, open_card
        self._catalog: Catalog | None = None
        self._searcher = searching.Searcher(workspace, self, self.refresh)
        self._preparer = searching.Preparer(self)
        self.search = SearchBox("Search the cards")
        self.status = ElidedLabel(role="muted")
        self.order = choice("Sort by", "flat")
        self.order.addItems(["Newest first", "By name"])
        self.view = CardRows("Cards", _origin)
        line = row(self.status, self.order, margin=(4, 0, 0, 0), grow=self.status)
        self.setLayout(column(self.search, line, self.view, spacing=4))
        self.search.textChanged.connect(self._start_again)
        self.order.activated.connect(self._start_again)
        self.search.descended.connect(self.view.take_focus)
        self.search.returnPressed.connect(self.view.take_focus)

    def refresh(self) -> None:
        workspace, catalog, hint = self._workspace, self._workspace.catalog, ""
        if catalog is not self._catalog:
            self._catalog = catalog
            self._preparer.prepare(map(catalog.column, ["text"]))
        rows = catalog.order("newest", True) if self.order.currentIndex() == 0 else catalog.order()
        counts = workspace.collection.counts
        try:
            query = parse(self.search.text(), workspace.game)
            rows = query.select(rows, self._searcher.scope(counts))
        except QueryError as error:
            hint = str(error)
        cards = catalog.cards.at(rows)
        self.view.empty_text = (
            "No card matches." if catalog.shown else "Your cards appear here as you enter them."
        )
        self.view.show_cards(cards, self._open_card())
        self.status.say(hint or counted(len(cards), "card"), "warning" if hint else "muted")
        self.status.setToolTip(tip(hint))

    def _start_again(self) -> None:
        self.refresh()
        self.view.verticalScrollBar().setValue(0)


class ManualQueue(QWidget):
    """Reading every text takes a while in a large catalog, so it is done on a thread."""

    def __init__(self, workspace: Workspace, open_card: Callable[[], Card | None]) -> None:
        super().__init__()
        self._workspace, self._open_card = workspace, open_card
        self._plays: Plays = {}
        self._job: Job | None = None
        self.status = label(role="muted", wrap=True)
        self.status.setContentsMargins(4, 2, 0, 2)
        self.view = CardRows("Cards that are played by hand", self._note)
        self.setLayout(column(self.status, self.view, spacing=4))
        workspace.jobs.ended.connect(self._job_ended)

    def refresh(self) -> None:
        workspace = self._workspace
        catalog = workspace.catalog
        if self._job:
            self._job.cancel()
        label = "Reading the cards" if len(catalog) > LARGE and not self.view.items else ""
        self._say_empty(f"{searching.READING}…")
        self._job = workspace.jobs.start(
            label, lambda job: _manual(workspace.library, catalog, job), self._show
        )

    def after(self, card: Card) -> Card | None:
        """The next in the queue, going round to its head."""
        keys = self.view.items.keys
        place = keys.index(card.key) + 1 if card.key in keys else 0
        return self.view.items[place % len(keys)] if keys and keys != [card.key] else None

    def _job_ended(self, job: Job) -> None:
        if job is self._job and job.cancelled:
            self._say_empty("Stopped reading the cards' text. Open this tab again to go on.")

    def _say_empty(self, text: str) -> None:
        self.view.empty_text = text
        self.view.redraw()

    def _show(self, found: tuple[CardList, Plays]) -> None:
        cards, self._plays = found
        self._say_empty("No card has to be played by hand.")
        self.view.show_cards(cards, self._open_card())
        self.status.setVisible(bool(cards))
        self.status.setText(
            f"{counted(len(cards), 'card')} whose text you carry out by hand, most played first. "
            + native(f"{proposal.KEY} takes a proposal. Enter saves and opens the next card.")
        )

    def _note(self, card: Card) -> str:
        copies, decks = self._plays.get(card.key, (0, 0))
        return f"{copies:,} in {counted(decks, 'deck')}" if copies else ""


def _manual(library: Library, catalog: Catalog, job: Job) -> tuple[CardList, Plays]:
    plays = card_edits.plays(library, catalog.game)
    manual, shown, keys = catalog.manual(job.progress), set(catalog.shown), catalog.keys
    rows = [at for at, key in enumerate(keys) if manual[at] and (at in shown or key in plays)]
    rows.sort(key=lambda at: plays.get(keys[at], (0, 0)), reverse=True)
    cards = catalog.cards.at(rows)
    return cards, {key: plays[key] for key in cards.keys if key in plays}


def _origin(card: Card) -> str:
    last = card.printings[-1]
    return "Sample" if card.sample else f"{last.set} {last.number}".strip()
