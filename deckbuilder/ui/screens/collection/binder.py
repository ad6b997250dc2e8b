"""Every card, with those that are not owned dimmed."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint

from deckbuilder.cards.card import Card
from deckbuilder.cards.collection import new_record, playset
from deckbuilder.cards.search import parse
from deckbuilder.phrases import counted
from deckbuilder.ui.commands import Command
from deckbuilder.ui.dialogs.collection.actions import wish_for
from deckbuilder.ui.dialogs.working import in_bulk
from deckbuilder.ui.panels.card_entry import Defaults
from deckbuilder.ui.panels.catalog.browser import CardBrowser
from deckbuilder.ui.panels.catalog.views import Mark
from deckbuilder.ui.screens.collection.page import CollectionPage
from deckbuilder.ui.widgets.basics import column
from deckbuilder.ui.widgets.popups import pop_menu
from deckbuilder.ui.workspace import Workspace


class Binder(CollectionPage):
    title = "Binder"

    def __init__(self, workspace: Workspace, defaults: Defaults) -> None:
        super().__init__(workspace)
        self._defaults, self._shown = defaults, self.collection
        self.browser = browser = CardBrowser(workspace, self._mark, lambda: self.collection.counts)
        browser.table.noted = True
        for title, query, about in (
            ("Owned", "owned>0", "Cards that you own"),
            ("Not owned", "owned=0", "Cards that you have no copy of"),
            ("Free", "free>0", "Cards with a copy that no built deck holds"),
        ):
            browser.chips.add(title, parse(query, workspace.game), about)
        self.setLayout(column(browser))
        browser.looked.connect(lambda card: self.looked.emit(card.name))
        browser.activated.connect(lambda cards: self._count(cards, lambda owned: owned + 1))
        browser.counted.connect(self._count)
        browser.menu_wanted.connect(self._offer)

    def refresh(self) -> None:
        self._shown = self.collection
        self.browser.refresh()

    def take_focus(self) -> None:
        self.browser.focus_results()

    def _mark(self, card: Card) -> Mark:
        collection, key = self._shown, card.key
        owned, free = collection.owned.get(key, 0), collection.free.get(key, 0)
        wished = collection.wished(key)
        notes = [f"{free:,} free"] if free < owned else []
        if wished:
            notes.append(f"wish {wished:,}")
        return Mark(owned, " · ".join(notes), not owned, next(iter(notes), ""))

    def _count(self, cards: Sequence[Card], count: Callable[[int], int]) -> None:
        workspace, owned, like = self.workspace, self.collection.owned, self._defaults.like()

        def add(some: Sequence[Card]) -> None:
            steps = ((card, max(0, count(had := owned.get(card.key, 0))) - had) for card in some)
            records = [new_record(card, step, like) for card, step in steps if step]
            workspace.library.collection.add(workspace.game, records)

        what = cards[0].name if len(cards) == 1 else counted(len(cards), "card")
        remain = any(count(owned.get(card.key, 0)) > 0 for card in cards)
        step = f"Count {what} in the collection" if remain else f"Remove {what}"
        with workspace.guard(self):
            in_bulk(workspace, step, cards, add)

    def _offer(self, cards: Sequence[Card], point: QPoint) -> None:
        collection, full = self.collection, playset(self.workspace.game)

        def short(card: Card) -> int:
            return max(collection.wished(card.key), full - collection.owned.get(card.key, 0))

        def one_more(card: Card) -> int:
            return collection.wished(card.key) + 1

        wish = partial(wish_for, self.workspace, cards)
        commands = [
            Command("Own one more", lambda: self._count(cards, lambda n: n + 1), icon="plus"),
            Command("Own one fewer", lambda: self._count(cards, lambda n: n - 1), icon="minus"),
            Command("Own a playset", lambda: self._count(cards, lambda n: max(n, full))),
            Command("Wish for one more", partial(wish, one_more), icon="bookmark", divided=True),
            Command("Wish for a full playset", partial(wish, short)),
        ]
        pop_menu(self, commands, self.workspace.guard, point)
