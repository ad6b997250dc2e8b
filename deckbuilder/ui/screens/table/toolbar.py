"""The toolbar above the felt, and the commands that give it keys."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QPushButton, QWidget

from deckbuilder.engine.match import new_seed
from deckbuilder.ui.commands import Command
from deckbuilder.ui.screens.table.offer import Act
from deckbuilder.ui.screens.table.widgets import SeedBox
from deckbuilder.ui.widgets.basics import (
    ElidedLabel,
    button,
    icon_button,
    label,
    row,
    tip,
)

if TYPE_CHECKING:
    from deckbuilder.ui.screens.table.table import Table


class Toolbar(QWidget):
    def __init__(self, table: Table[Any]) -> None:
        super().__init__()
        self._table, driver = table, table.driver
        self.title = ElidedLabel(role="subtitle")
        self.options = row(spacing=6)  # a game adds its own
        self.seed = SeedBox()
        self.seed.setToolTip("The same seed deals the same cards. Type one and press Enter.")
        self.seed.returnPressed.connect(self._enter_seed)
        self.my_game = button("Back to my game", self._resume)
        self.new_game = tool("New game…", "G", table.set_up, "Against pilots or people", "people")
        self.saved = icon_button("history", "Saved games", table.choose_saved_game)
        self.new_hand = tool("New hand", "N", table.deal_again, "Shuffle and deal again")
        self.same_seed = icon_button("swap", "Replay this seed (R)", table.replay_seed)
        self.hint = tool("Hint", "H", table.hint, "Show the pilot's move")
        self.pilot = tool("Pilot turn", "T", driver.stand_in, "A pilot plays this turn")
        self.undo = icon_button("undo", "Undo (Ctrl+Z)", driver.undo)
        self.redo = icon_button("redo", "Redo (Ctrl+Shift+Z)", driver.redo)
        starting = self.my_game, self.new_game, self.saved, self.new_hand, self.options
        seed = label("Seed", "muted"), self.seed, self.same_seed
        layout = row(self.title, *starting, *seed, self.hint, self.pilot, self.undo, self.redo)
        layout.setSpacing(6)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        table, driver = self._table, self._table.driver
        rules = driver.match.setup.ruleset
        title = driver.sitting.title + (f" ({rules.name})" if rules.changes else "")
        self.title.setText(title)
        self.title.setToolTip(tip(title))
        self.seed.setText(str(table.seed()))
        self.seed.setReadOnly(driver.sitting.watched)
        self.my_game.setVisible(driver.sitting.watched and table.left_a_game)
        for widget in (self.new_hand, self.same_seed):
            widget.setVisible(not driver.sitting.watched)
        for playing in (self.hint, self.pilot, self.undo, self.redo):
            playing.setVisible(bool(driver.people))
        self.hint.setEnabled(driver.waiting)
        self.pilot.setEnabled(driver.waiting)
        self.undo.setEnabled(driver.can_undo)
        self.redo.setEnabled(driver.match.can_redo)

    def commands(self) -> list[Command]:
        table, driver = self._table, self._table.driver

        def command(title: str, run: Act, keys: str, when: Callable[[], object]) -> Command:
            return Command(title, run, keys, "Game", lambda: table.in_play and when())

        def ahead() -> bool:
            return bool(driver.match.can_redo)

        def own() -> bool:
            return not driver.sitting.watched

        undo = command("Undo the move", driver.undo, "Ctrl+Z; Z", lambda: driver.can_undo)
        redo = command("Redo the move", driver.redo, "Ctrl+Shift+Z; Ctrl+Y; Shift+Z", ahead)
        back = command("One move back", partial(driver.step, -1), ",", lambda: driver.position)
        return [
            replace(undo, menu="Edit", icon="undo"),
            replace(redo, menu="Edit", icon="redo"),
            Command("New game…", table.set_up, "G", "Game", icon="people"),
            Command("Saved games…", table.choose_saved_game, menu="Game", icon="history"),
            command("Deal a new hand", table.deal_again, "N", own),
            command("Replay the seed", table.replay_seed, "R", own),
            replace(command("Hint", table.hint, "H", lambda: driver.waiting), divided=True),
            command("Pilot plays this turn", driver.stand_in, "T", lambda: driver.waiting),
            replace(back, divided=True),
            command("One move forward", partial(driver.step, 1), ".", ahead),
            command("Back to the first move", partial(driver.review, 0), "Home", back.enabled),
            command(
                "On to the last move", lambda: driver.review(driver.match.length), "End", ahead
            ),
            Command(
                "Animate the table",
                lambda: table.set_animated(not table.animated),
                menu="View",
                checked=lambda: table.animated,
                divided=True,
            ),
        ]

    def _resume(self) -> None:
        with self._table.workspace.guard():
            self._table.stop_watching()

    def _enter_seed(self) -> None:
        if not self.seed.isReadOnly():
            with self._table.workspace.guard():
                self._table.deal_again(self.seed.seed(new_seed))


def tool(title: str, key: str, act: Act, advice: str, icon: str = "") -> QPushButton:
    made = button(title, act, icon=icon)
    made.setToolTip(tip(f"{advice} ({key})"))
    return made
