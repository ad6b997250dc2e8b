"""Party night for one pool: who brings what, filling it, and the lists to print."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox

from deckbuilder.cards.availability import CollectionSnapshot
from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck, Entry
from deckbuilder.cards.names import fold
from deckbuilder.cards.party import ME, MY_NAME, Contribution, filling, person_named, piles
from deckbuilder.cards.party_lists import Checklist, pull_list, return_list
from deckbuilder.phrases import counted
from deckbuilder.ui.commands import Command
from deckbuilder.ui.dialogs.choosers import window
from deckbuilder.ui.dialogs.collection.missing import MissingDialog, toggle_built
from deckbuilder.ui.dialogs.exchange.actions import import_files
from deckbuilder.ui.dialogs.party.balance import PoolBalance
from deckbuilder.ui.dialogs.party.deck_choice import DeckChoice
from deckbuilder.ui.dialogs.printing.dialog import ChecklistDialog
from deckbuilder.ui.panels.card_entry import CardEntry, Suggesting
from deckbuilder.ui.panels.rows import Rows
from deckbuilder.ui.panels.toast import Toast
from deckbuilder.ui.widgets.basics import (
    ElidedLabel,
    button,
    choice,
    column,
    label,
    panel,
    row,
    scrolling,
    tip,
)
from deckbuilder.ui.widgets.popups import Dialog, ask, pop_menu
from deckbuilder.ui.widgets.table_view import Column
from deckbuilder.ui.workspace import Message, Workspace


class PartyNight(Dialog):
    def __init__(self, workspace: Workspace, pool: Deck) -> None:
        super().__init__(window(workspace), "Party night")
        self.workspace, self._id, self._party = workspace, pool.id, workspace.library.party
        self.title, self.status = ElidedLabel(role="title"), ElidedLabel()
        self.players = choice("Players")
        self.players.set_items((f"{n} players", n) for n in workspace.game.mode(pool.mode).players)
        self.who = Suggesting("Who brings it", MY_NAME)
        self.who.setMinimumContentsLength(10)
        self.deck = DeckChoice("The deck that they bring")
        self.bring = button("Add deck", self._bring_deck, icon="plus")
        self.loose = CardEntry(workspace, "Loose cards that they bring", "or cards: count, name")
        self.piles = Rows[Contribution](
            workspace,
            "Who brings what",
            [
                Column("Who", lambda pile: pile.person or MY_NAME, 120),
                Column("Brings", lambda pile: pile.name),
                Column("Cards", lambda pile: pile.size, 64, "number"),
            ],
            lambda pile: (pile.place, pile.person, pile.name),
        )
        self.piles.empty_text = (
            "Nothing yet. Type a person's name and their deck's, with Enter after each."
        )
        self.cards = Rows[Entry](
            workspace,
            "The cards that they bring",
            [
                Column("Card", lambda entry: entry.name, look="card"),
                Column("Copies", lambda entry: entry.count, look="stepper"),
            ],
        )
        self.hand_over = button("Change who…", self._ask_who, "link")
        self.remove = button("Take out", self._take_out, "link")
        self.balance = PoolBalance(workspace.game)
        self.fill = button("Fill from my free cards", self._fill, icon="collection")
        self.fill.setToolTip(tip("Up to the minimum, with the scarcest types first"))
        self.built = QCheckBox("Built: it holds my cards")
        self.short = button(
            "", lambda: MissingDialog(workspace, [self.pool]).open(), "link", "warning"
        )
        self.pull = button("Pull list…", partial(self._print, pull_list), icon="print")
        self.pull.setToolTip(tip("What to gather before the game"))
        self.give_back = button("Return list…", partial(self._print, return_list), icon="print")
        self.give_back.setToolTip(tip("Whose each card is, for after the game"))
        self._arrange()
        self._connect()
        self._refresh()
        self.who.setFocus()

    @property
    def pool(self) -> Deck:
        return self.workspace.library.decks.get(self._id)

    @property
    def pile(self) -> Contribution | None:
        return next(iter(self.piles.selected()), None)

    def _arrange(self) -> None:
        fields = self.who, label("brings"), self.deck, self.bring, self.loose
        adding = row(*fields, shares=[0, 0, 1, 0, 1])
        importing = button("Import a deck…", partial(import_files, self.workspace), "link")
        whose = column(self.piles, row(self.hand_over, self.remove, None, importing), margin=8)
        lists = row(panel(whose), panel(column(self.cards, margin=8)), shares=[6, 5])
        figures = self.players, self.balance, self.fill, self.built, self.short
        side = panel(column(scrolling(column(*figures, None, spacing=12, margin=10)), margin=2))
        side.setFixedWidth(310)
        left = column(adding, lists, grow=lists)
        body = column(self.title, row(left, side), self.status, shares=[0, 1])
        self.lay_out(body, "", None, self.pull, self.give_back)
        size = window(self.workspace).size()
        self.resize(min(1200, size.width() - 160), min(760, size.height() - 100))

    def _connect(self) -> None:
        workspace = self.workspace
        self.built.clicked.connect(self._mark_built)
        self.players.activated.connect(self._set_players)
        self.who.wanted.connect(lambda: self.who.offer([MY_NAME, *self._party.people()]))
        self.loose.entered.connect(self._bring_card)
        self.piles.chosen.connect(self._show_pile)
        self.piles.activated.connect(self._ask_who)
        self.piles.menu_wanted.connect(self._offer)
        self.cards.counted.connect(self._count)
        workspace.changed.connect(self._refresh)
        workspace.said.connect(self._echo)
        for owner, keys, act in (
            (self, "Ctrl+Z", workspace.undo),
            (self, "Ctrl+Shift+Z; Ctrl+Y", workspace.redo),
            (self, "Ctrl+P", self.pull.click),
            (self, "Ctrl+R", self.give_back.click),
            (self, "Ctrl+F", self.fill.click),
            (self.piles, "Del", self._take_out),
        ):
            shortcut = QShortcut(owner)
            shortcut.setKeys(QKeySequence.listFromString(keys))
            if owner is not self:
                shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(act)
        self.who.field.returnPressed.connect(self.deck.take_focus)
        # Queued, so that the list of matches fills in the field first.
        self.deck.field.returnPressed.connect(
            self._deck_entered, Qt.ConnectionType.QueuedConnection
        )

    def _refresh(self) -> None:
        workspace, decks = self.workspace, self.workspace.library.decks
        if not decks.exists(workspace.game, self._id):  # its making was undone
            self.reject()
            return
        pool, collection = self.pool, workspace.collection
        self.title.setText(pool.name)
        self.built.setChecked(pool.built)
        self.players.setCurrentIndex(self.players.findData(pool.players))
        self._offer_decks()
        self.piles.show_rows(piles(pool))
        if not self.piles.selection:
            self.piles.go_to(0)
        self._show_pile()
        self.balance.show_pool(pool, workspace.catalog)
        self.fill.setEnabled(pool.size < workspace.game.limits(pool).least)
        missing = collection.shortfall(pool)[0] if collection.tracked else 0
        self.short.setText(f"{counted(missing, 'card')} missing from your part")
        self.short.setVisible(missing > 0)
        for paper in (self.pull, self.give_back):
            paper.setEnabled(pool.size > 0)

    def _offer_decks(self) -> None:
        names = self.workspace.library.decks.names(self.workspace.game)
        del names[self._id]
        self.deck.offer_decks(names)
        self.bring.setEnabled(bool(names))

    def _show_pile(self) -> None:
        pile = self.pile
        # A deck's cards follow that deck, and are changed in the builder.
        self.cards.counting = pile is not None and pile.deck is None
        self.cards.show_rows([entry for _, entry in sorted(pile.cards.items())] if pile else [])
        for control in (self.hand_over, self.remove):
            control.setVisible(pile is not None)

    def _select(self, wanted: Callable[[Contribution], bool]) -> None:
        for index, pile in enumerate(self.piles.items):
            if wanted(pile):
                self.piles.go_to(index)
                self.piles.reveal(index)

    @contextmanager
    def _edit(self, label: str) -> Iterator[None]:
        """One undo step, which also seats everyone who now brings something, if there is room."""
        library = self.workspace.library
        with self.workspace.guard(), library.database.edit(label):
            before = self._head_count()
            yield
            pool, heads = self.pool, self._head_count()
            if heads > max(before, pool.players) and self.players.findData(heads) >= 0:
                library.decks.set_mode(pool.id, pool.mode, heads)

    def _head_count(self) -> int:
        return len({pile.person for pile in piles(self.pool)} | {ME})

    def _set_players(self) -> None:
        with self._edit("Change the number of players"):
            decks = self.workspace.library.decks
            decks.set_mode(self._id, self.pool.mode, self.players.currentData())

    def _mark_built(self) -> None:
        with self.workspace.guard():
            toggle_built(self.workspace, self.pool)

    def _deck_entered(self) -> None:
        # With its list of matches open, the field reports one Enter twice.
        if self.focusWidget() is self.deck:
            self.bring.click()

    def _bring_deck(self) -> None:
        shares = self.pool.shares
        with self.workspace.guard():
            deck_id = self.deck.chosen({share.deck.id for share in shares})
            name = self.deck.names[deck_id]
            with self._edit(f"Pool {name}"):
                self._party.bring_deck(self._id, deck_id, self.who.currentText())
            if len(self.pool.shares) > len(shares):
                self._select(lambda pile: pile.place == len(shares))
                self.status.say(f"Added {name}.", "muted")
                self.deck.setCurrentIndex(-1)
                self.deck.clearEditText()
                self.who.setFocus()
                self.who.field.selectAll()

    def _bring_card(self, card: Card, copies: int) -> None:
        with self.workspace.guard():
            person = person_named(self.who.currentText(), self._party.people())
            self._bring(person, {card.name: copies})

    def _bring(self, person: str, copies: Mapping[str, int], label: str = "") -> None:
        self.status.clear()
        with self._edit(label or "Change the pool's loose cards"):
            self._party.bring(self._id, person, copies)
        self._select(lambda pile: pile.place is None and fold(pile.person) == fold(person))

    def _count(self, entries: Sequence[Entry], count: Callable[[int], int]) -> None:
        if pile := self.pile:
            self._bring(
                pile.person, {each.name: count(each.count) - each.count for each in entries}
            )

    def _fill(self) -> None:
        pool, collection, catalog = self.pool, self.workspace.collection, self.workspace.catalog
        copies = filling(pool, catalog, collection.unused(pool))
        if not copies:
            advice = "You have no free cards to add: enter some in the collection."
            self.status.say(advice, "warning")
            return
        self._bring(ME, copies, f"Fill {pool.name}")
        added = f"Added {counted(self.pool.size - pool.size, 'free card')}"
        if (short := catalog.game.limits(pool).least - self.pool.size) > 0:
            self.status.say(
                f"{added}, which is all that you have: {short:,} more are needed.", "warning"
            )
        else:
            self.status.say(f"{added}.", "muted")

    def _ask_who(self) -> None:
        if pile := self.pile:

            def hand_over(person: str) -> None:
                self._party.hand_over(self._id, pile.place, pile.person, person)

            ask(self, "Change who", "Who brings it?", hand_over, pile.person or MY_NAME)

    def _take_out(self) -> None:
        chosen = self.piles.selected()
        with self._edit("Take cards out of the pool"):
            for pile in chosen:
                if pile.place is None:
                    fewer = {entry.name: -entry.count for entry in pile.cards.values()}
                    self._party.bring(self._id, pile.person, fewer)
            places = {pile.place for pile in chosen if pile.place is not None}
            for place in sorted(places, reverse=True):
                self.workspace.library.decks.unpool(self._id, place)

    def _offer(self, _piles: object, point: QPoint) -> None:
        commands = [Command("Change who…", self._ask_who), Command("Take out", self._take_out)]
        pop_menu(self, commands, self.workspace.guard, point)

    def _print(self, make: Callable[[Deck, Catalog, CollectionSnapshot], Checklist]) -> None:
        workspace = self.workspace
        ChecklistDialog(workspace, make(self.pool, workspace.catalog, workspace.collection)).open()

    def _echo(self, message: Message) -> None:
        """The window's own messages would be hidden behind this dialog."""
        if isinstance(toast := window(self.workspace).findChild(Toast), Toast):
            toast.hide()
        self.status.say(message.text, "error" if message.error else "muted")
