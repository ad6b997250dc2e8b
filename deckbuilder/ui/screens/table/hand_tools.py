"""The By hand tab: tools for card text that the engine does not run. Each use is a logged move."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Generic

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QSpinBox, QWidget

from deckbuilder.cards.card import Card
from deckbuilder.engine.match import LogEntry
from deckbuilder.ui.commands import Command
from deckbuilder.ui.screens.table.board_view import BoardView
from deckbuilder.ui.screens.table.offer import Act, Offer
from deckbuilder.ui.screens.table.session import M, TableSession
from deckbuilder.ui.screens.table.widgets import narrow_choice
from deckbuilder.ui.widgets.basics import Part, button, column, row
from deckbuilder.ui.workspace import Workspace


class HandTools(QWidget, Generic[M]):
    toggled = Signal()

    def __init__(self, workspace: Workspace, session: TableSession[M], view: BoardView) -> None:
        super().__init__()
        self._workspace, self._session, self._view = workspace, session, view
        self.working = False  # the tools are open, though a question may have to be answered first
        self.card: Card | None = None  # whose text is being carried out
        self.pile: Any = None  # spread out, to take cards from
        self.seat, self.amount = narrow_choice("For which player", 0), QSpinBox()
        self.amount.setAccessibleName("How many")
        self.build()

    def build(self) -> None:
        """Call `lay_out` with the game's tools. This class itself has none."""

    def allowed(self) -> bool:
        """Whether the rules let the person to move use the tools now."""
        return False

    def follow(self, entries: list[LogEntry]) -> None:
        """Open or close the tools after a move."""

    def offer(self) -> Offer:
        """What can be done on the board while the tools are open."""
        raise NotImplementedError

    @property
    def active(self) -> bool:
        return self.working and self._session.waiting and self.allowed()

    def lay_out(self, tools: Mapping[str, Act], above: Part = None) -> None:
        self.tools = {title: button(title, partial(self._run, act)) for title, act in tools.items()}
        grid = QGridLayout()
        grid.setSpacing(4)
        for place, tool in enumerate(self.tools.values()):
            grid.addWidget(tool, *divmod(place, 2))
        who = row(self.seat, self.amount, spacing=4)
        who.setStretch(0, 1)
        parts = (above, who, grid) if above else (who, grid, None)
        self.setLayout(column(*parts, spacing=4, margin=0 if above else 2))

    def command(self) -> Command:
        return Command("Play by hand", self.toggle, "M", "Game", self._can_open, divided=True)

    def start(self, card: Card | None) -> None:
        self.working, self.card, self.pile = True, card, None
        self.seat.clear()
        self.seat.addItems(self._session.match.names)
        self.seat.setCurrentIndex(self._session.seat)

    def toggle(self) -> None:
        if self.working:
            self.working = False
        elif self._can_open():
            self.start(None)
        self.toggled.emit()

    def _confirm(self, move: Any) -> None:
        """For a tool that moves no card: the log that tells of it is behind this tab."""
        if self._session.make(move):
            self._workspace.say(self._session.match.latest[0].text)

    def _can_open(self) -> bool:
        return self._session.in_play and self._session.waiting and self.allowed()

    def _run(self, act: Act) -> None:
        """After a click, the table's keys must not be left going to the seat or number box."""
        if self.seat.hasFocus() or self.amount.hasFocus():
            self._view.setFocus()
        act()
