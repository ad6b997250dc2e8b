"""A pool's decks: each one's share, the loose cards, and what is still short."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from deckbuilder.cards.deck import Deck
from deckbuilder.cards.legality import Verdict
from deckbuilder.cards.party import scarcities
from deckbuilder.phrases import counted
from deckbuilder.ui import deck_actions
from deckbuilder.ui.panels.deck.meter import Gauge
from deckbuilder.ui.widgets.basics import (
    Choice,
    ElidedLabel,
    button,
    clear,
    column,
    icon_button,
    label,
    panel,
    row,
    scrolling,
)
from deckbuilder.ui.workspace import Workspace


class Adder(Choice):
    """A key opens its list. In a closed one, each arrow or letter would pool a deck."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(f"{name}…")
        self.setMaxVisibleItems(20)
        self.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed = event.text()
        if typed.isalnum() or typed in (" ", "\r") or event.key() == Qt.Key.Key_Down:
            self.showPopup()
            self.view().keyboardSearch(typed.strip())
        else:
            event.ignore()


class PoolPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._names: dict[int, str] = {}
        self.adder = Adder("Pool a saved deck")
        self.adder.activated.connect(self._pool)
        self._shares = column(spacing=6)
        self.party = button("Party night", self._plan_party, icon="people")
        self.party.setToolTip("Who brought what, filling the pool, and the lists to print")
        tools = row(self.adder, self.party, grow=self.adder)
        self.setLayout(column(tools, scrolling(column(self._shares, None)), margin=(4, 6, 8, 0)))

    def show_pool(self, pool: Deck, verdict: Verdict) -> None:
        names = self._workspace.library.decks.names(self._workspace.game)
        names.pop(pool.id, None)
        if names != self._names:
            self._names = names
            self.adder.clear()
            self.adder.addItems(list(names.values()))
        self.adder.setCurrentIndex(-1)
        clear(self._shares)
        whole = max(verdict.size, verdict.limits.least, 1)
        for place, share in enumerate(pool.shares):
            deck = share.deck
            title = f"{deck.name} · {share.brought_by}" if share.brought_by else deck.name
            tools = (
                icon_button(
                    "pencil", f"Open {deck.name}", partial(self._workspace.open_deck, deck)
                ),
                icon_button("close", f"Take {deck.name} out", partial(self._unpool, place)),
            )
            self._shares.addWidget(_share(title, deck.size, whole, "accent", *tools))
        if loose := sum(entry.count for entry in pool.entries.values()):
            self._shares.addWidget(_share("Loose cards", loose, whole, "accent"))
        if verdict.shortfall:
            self._shares.addWidget(_share("Shortfall", verdict.shortfall, whole, "warning"))
        for warning in scarcities(pool, self._workspace.catalog).values():
            self._shares.addWidget(label(warning, "warning", wrap=True))
        if not pool.shares:
            advice = (
                "Everyone draws from this one deck. Pool the decks that people bring, and it "
                "follows their edits. Cards that you add from the catalog are loose cards."
            )
            self._shares.addWidget(label(advice, "muted", wrap=True))

    def _pool(self, index: int) -> None:
        workspace, deck_id = self._workspace, list(self._names)[index]
        self.adder.setCurrentIndex(-1)
        with workspace.guard(self):
            workspace.library.decks.pool(workspace.deck_id, deck_id)

    def _plan_party(self) -> None:
        if pool := self._workspace.deck:
            deck_actions.party_night(self._workspace, pool)

    def _unpool(self, place: int) -> None:
        with self._workspace.guard(self):
            self._workspace.library.decks.unpool(self._workspace.deck_id, place)


def _share(title: str, size: int, whole: int, color: str, *tools: QWidget) -> QFrame:
    gauge = Gauge()
    gauge.set_level(size / whole, color)
    figures = label(f"{counted(size, 'card')} · {size / whole:.0%}", "small")
    words = row(ElidedLabel(title), figures, shares=[1])
    line = row(column(words, gauge, spacing=4), *tools, spacing=2, margin=8, shares=[1])
    frame = panel(line, "well")
    frame.setAccessibleName(f"{title}: {counted(size, 'card')}")
    return frame
