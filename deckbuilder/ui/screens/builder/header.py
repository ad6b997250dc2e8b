"""The top of the deck pane: tabs, the deck's name, and the rules that it is built to."""

from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QTabBar, QWidget

from deckbuilder.cards.deck import Deck
from deckbuilder.cards.ruleset import Ruleset
from deckbuilder.library.changes import Change, Topic
from deckbuilder.ui import deck_actions
from deckbuilder.ui.widgets.basics import (
    button,
    choice,
    column,
    icon_button,
    literal,
    row,
    set_role,
    tip,
)
from deckbuilder.ui.widgets.painting import metrics
from deckbuilder.ui.workspace import Workspace

NARROWEST_TITLE, SCROLLED_TITLE, WIDEST_TITLE, TAB_TRIM = 55, 110, 180, 48


class NameField(QLineEdit):
    """Esc leaves it. With nothing typed, Undo is the window's, which takes back a new deck."""

    escaped = Signal()

    def event(self, event: QEvent) -> bool:
        undo = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo)
        if undo and not self.isUndoAvailable():
            event.ignore()
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        else:
            super().keyPressEvent(event)


class DeckHeader(QWidget):
    named = Signal()  # Enter or Esc, in the name
    rules_wanted = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._named: tuple[int, str] = 0, ""  # whose name the field holds
        self._tabs: list[tuple[int, str, str]] = []  # id, name, title
        self._rulesets: list[Ruleset] = []

        self.tabs = QTabBar()
        self.tabs.setAccessibleName("Open decks")
        self.tabs.setTabsClosable(True)
        self.tabs.setExpanding(False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideNone)
        self.tabs.currentChanged.connect(self._switch)
        self.tabs.tabCloseRequested.connect(lambda tab: workspace.close_deck(workspace.tabs[tab]))
        self.new = icon_button(
            "plus", "New deck (Ctrl+N)", partial(deck_actions.new_deck, workspace)
        )

        self.name = NameField()
        self.name.setAccessibleName("Deck name")
        set_role(self.name, "title")
        self.name.editingFinished.connect(self.commit_name)
        self.name.escaped.connect(self._show_name)
        self.name.escaped.connect(self.named)
        self.name.returnPressed.connect(self.named)
        self.play = button("Play", role="primary", icon="play")
        self.play.setToolTip("Take this deck to the table (F5)")
        self.export = icon_button("export", "Export the deck (Ctrl+E)")
        self.more = icon_button("more", "More for this deck")

        self.mode, self.players = choice("Mode", "flat"), choice("Players", "flat")
        self.ruleset = choice("Ruleset", "flat")
        self.ruleset.setMinimumWidth(90)
        self.ruleset.setMaximumWidth(180)
        self.mode.set_items((mode.label, mode.key) for mode in workspace.game.modes)
        self.mode.activated.connect(self._set_mode)
        self.players.activated.connect(self._set_mode)
        self.ruleset.activated.connect(self._set_ruleset)

        tabs = row(self.tabs, self.new, spacing=2, grow=self.tabs)
        title = row(self.name, self.export, self.more, self.play, spacing=3)
        rules = row(self.mode, self.players, self.ruleset, None, spacing=2)
        self.setLayout(column(tabs, title, rules, spacing=3))

    def show_deck(self, deck: Deck, change: Change) -> None:
        workspace = self._workspace
        if self._named != (deck.id, deck.name):
            if self._named[0] != deck.id:
                self.commit_name()
            self._named = deck.id, deck.name
            self._show_name()
        self._show_tabs()
        self.mode.setCurrentIndex(self.mode.findData(deck.mode))
        players = workspace.game.mode(deck.mode).players
        if list(players) != [self.players.itemData(n) for n in range(self.players.count())]:
            self.players.set_items((f"{count} players", count) for count in players)
        self.players.setCurrentIndex(self.players.findData(deck.players))
        self.players.setVisible(len(players) > 1)
        if change.touches(Topic.RULESETS) or deck.ruleset not in self._rulesets:
            self._rulesets = workspace.library.rulesets.all(workspace.game)
            self.ruleset.clear()
            self.ruleset.addItems([each.name for each in self._rulesets])
            if workspace.game.house_rules:
                self.ruleset.addItem("House rules…")
            self.ruleset.view().setMinimumWidth(self.ruleset.view().sizeHintForColumn(0) + 24)
        self.ruleset.setCurrentIndex(self._rulesets.index(deck.ruleset))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._workspace.is_open and self._workspace.tabs:
            self._show_tabs()

    def edit_name(self) -> None:
        """Put the cursor in the deck's name, ready to type over it."""
        self.name.setFocus()
        self.name.selectAll()

    def commit_name(self) -> None:
        (deck_id, name), typed = self._named, self.name.text()
        workspace = self._workspace
        if typed != name and workspace.is_open:
            self._show_name()  # the saved name stands until the new one is saved
            with workspace.guard(self.name):
                if workspace.library.decks.exists(workspace.game, deck_id):
                    workspace.library.decks.rename(deck_id, typed)

    def _show_name(self) -> None:
        self.name.setText(self._named[1])
        self.name.setCursorPosition(0)
        self.name.setToolTip(tip(f"{self._named[1]}\nClick to rename (F2)"))

    def _show_tabs(self) -> None:
        workspace = self._workspace
        names = {deck_id: workspace.library.decks.get(deck_id).name for deck_id in workspace.tabs}
        room = self.width() - self.new.sizeHint().width() - TAB_TRIM * len(names)
        width = _title_width([metrics().horizontalAdvance(name) for name in names.values()], room)
        middle = Qt.TextElideMode.ElideMiddle  # a copy differs from its deck only at the end
        tabs = [(*tab, metrics().elidedText(tab[1], middle, width)) for tab in names.items()]
        self.tabs.blockSignals(True)
        if tabs != self._tabs:
            self._tabs = tabs
            while self.tabs.count():
                self.tabs.removeTab(0)
            for _, name, title in tabs:
                self.tabs.setTabToolTip(self.tabs.addTab(literal(title)), tip(name))
            self.tabs.updateGeometry()  # a bar that is not yet shown would keep no height
        self.tabs.setCurrentIndex(workspace.tabs.index(workspace.deck_id))
        self.tabs.blockSignals(False)

    def _switch(self, tab: int) -> None:
        workspace = self._workspace
        workspace.open_deck(workspace.library.decks.get(workspace.tabs[tab]))

    def _set_mode(self) -> None:
        workspace = self._workspace
        mode = workspace.game.mode(self.mode.currentData())
        players = self.players.currentData()
        self._show_saved()
        with workspace.guard(self):
            workspace.library.decks.set_mode(
                workspace.deck_id, mode.key, players if players in mode.players else None
            )

    def _set_ruleset(self, index: int) -> None:
        workspace = self._workspace
        self._show_saved()
        if index == len(self._rulesets):
            self.rules_wanted.emit()
            return
        with workspace.guard(self):
            workspace.library.decks.set_ruleset(workspace.deck_id, self._rulesets[index])

    def _show_saved(self) -> None:
        """A choice is shown only once the library has it."""
        if deck := self._workspace.deck:
            self.show_deck(deck, Change())


def _title_width(wanted: list[int], room: int) -> int:
    """The longest titles shrink first. Tabs that must scroll anyway stay easy to read."""
    widths = range(WIDEST_TITLE, NARROWEST_TITLE - 1, -5)
    fitting = (most for most in widths if sum(min(each, most) for each in wanted) <= room)
    return next(fitting, SCROLLED_TITLE)
