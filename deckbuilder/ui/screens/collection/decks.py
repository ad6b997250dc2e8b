"""Which decks are built, which can be built now, and what the others are missing."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence, QShortcut

from deckbuilder.cards.availability import CollectionSnapshot
from deckbuilder.cards.deck import Deck
from deckbuilder.phrases import counted
from deckbuilder.ui import deck_actions
from deckbuilder.ui.commands import Command
from deckbuilder.ui.dialogs.collection.missing import MissingView
from deckbuilder.ui.dialogs.working import in_bulk
from deckbuilder.ui.panels.rows import Rows
from deckbuilder.ui.screens.collection.page import CollectionPage
from deckbuilder.ui.widgets.basics import button, column, label, panel, row, tip
from deckbuilder.ui.widgets.popups import pop_menu
from deckbuilder.ui.widgets.table_view import Column
from deckbuilder.ui.workspace import Workspace

DECKS_AT_ONCE = 40


class DeckStatus(NamedTuple):
    name: str
    deck: Deck
    missing: int
    words: str
    color: str

    @property
    def buildable(self) -> bool:
        return self.deck.size > 0 and not self.deck.built and not self.missing


def status_of(deck: Deck, collection: CollectionSnapshot) -> DeckStatus:
    missing, unowned = collection.shortfall(deck)
    if deck.built:
        short = missing and collection.tracked
        words = (f"Built, {missing:,} missing", "error") if short else ("Built", "accent")
    elif not deck.size or not collection.tracked:
        words = ("Not built" if deck.size else "Empty"), "muted"
    elif not missing:
        words = "Can be built now", "good"
    elif not unowned:
        words = f"{missing:,} in built decks", "warning"
    else:
        words = f"{counted(missing, 'card')} missing", "muted"
    return DeckStatus(deck.name, deck, missing, *words)


class DecksPage(CollectionPage):
    title = "Decks"
    of_cards = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.rows = rows = Rows[DeckStatus](
            workspace,
            "Decks and their missing cards",
            [
                Column("Deck", lambda each: each.name),
                Column("Cards", lambda each: each.deck.size, 64, "number", "muted"),
                Column(
                    "Status",
                    lambda each: each.words,
                    160,
                    color=lambda each: each.color,
                    order=lambda each: (not each.deck.built, each.missing),
                ),
            ],
            lambda each: each.deck.id,
        )
        self.buildable = button("Can be built now", self.refresh, "chip")
        self.buildable.setCheckable(True)
        self.built = button("Mark as built", self._toggle, icon="check")
        self.built.setToolTip(tip("A built deck holds its cards, so they are not free (Space)"))
        self.missing = MissingView(workspace, workspace.say)
        advice = label("Select several decks to see what it takes to build them all.", "small")
        left = column(row(self.buildable, None, self.built), rows, advice, margin=10)
        self.setLayout(row(panel(left), panel(column(self.missing, margin=10)), shares=[2, 3]))
        space = QShortcut(QKeySequence("Space"), rows)
        space.setContext(Qt.ShortcutContext.WidgetShortcut)
        space.activated.connect(self._toggle)
        rows.chosen.connect(self._show_chosen)
        rows.activated.connect(lambda chosen: workspace.open_deck(chosen[0].deck))
        rows.menu_wanted.connect(self._offer)

    def refresh(self) -> None:
        collection, narrowed = self.collection, self.buildable.isChecked()
        saved = self.workspace.library.decks.all(self.workspace.game)
        decks = [status_of(deck, collection) for deck in saved]
        self.buildable.setText(f"Can be built now ({sum(each.buildable for each in decks):,})")
        self.rows.empty_text = (
            "No deck can be built from your free cards." if narrowed else "There are no decks yet."
        )
        self.rows.show_rows([each for each in decks if each.buildable or not narrowed])
        if not self.rows.selection:
            ids = [each.deck.id for each in self.rows.items]
            self.rows.go_to(ids.index(wanted) if (wanted := self.workspace.deck_id) in ids else 0)
        self._show_chosen()

    def _show_chosen(self) -> None:
        decks = [each.deck for each in self.rows.selected()]
        self.missing.show_decks(decks)
        self.built.setEnabled(bool(decks))
        apart = decks and all(deck.built for deck in decks)
        self.built.setText("Take apart" if apart else "Mark as built")

    def _toggle(self) -> None:
        decks, workspace = [each.deck for each in self.rows.selected()], self.workspace
        with workspace.guard():
            if len(decks) == 1:
                deck_actions.toggle_built(workspace, decks[0])
                return
            built = not all(deck.built for deck in decks)
            step = "Build decks" if built else "Take decks apart"

            def mark(some: Sequence[Deck]) -> None:
                with workspace.library.database.edit(step):
                    for deck in some:
                        workspace.library.collection.set_built(deck, built)

            in_bulk(workspace, step, decks, mark, at_once=DECKS_AT_ONCE)

    def _offer(self, chosen: Sequence[DeckStatus], point: QPoint) -> None:
        workspace, deck = self.workspace, chosen[0].deck
        commands = [Command(self.built.text(), self._toggle, icon="check")]
        if len(chosen) == 1:
            own_cards = partial(deck_actions.own_cards, workspace, deck)
            commands += [
                Command("Open in the builder", partial(workspace.open_deck, deck), icon="builder"),
                Command("Add its cards to the collection", own_cards, icon="plus"),
            ]
            if workspace.game.mode(deck.mode).pooled:
                night = partial(deck_actions.party_night, workspace, deck)
                commands.append(Command("Party night…", night, icon="people"))
        pop_menu(self, commands, workspace.guard, point)
