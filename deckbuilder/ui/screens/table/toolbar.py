"""The toolbar above the board, and the commands that give it keys."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QPushButton, QWidget

from deckbuilder.engine.match import new_seed
from deckbuilder.ui.commands import Command
from deckbuilder.ui.screens.table.dealer import Dealer
from deckbuilder.ui.screens.table.offer import Act
from deckbuilder.ui.screens.table.widgets import SeedBox
from deckbuilder.ui.widgets.basics import ElidedLabel, button, icon_button, label, row, tip


class Toolbar(QWidget):
    def __init__(self, dealer: Dealer[Any]) -> None:
        super().__init__()
        self._dealer, session = dealer, dealer.session
        self.title = ElidedLabel(role="subtitle")
        self.options = row(spacing=6)  # a game adds its own
        self.seed = SeedBox()
        self.seed.setToolTip("The same seed deals the same cards. Type one and press Enter.")
        self.seed.returnPressed.connect(self._enter_seed)
        self.my_game = button("Back to my game", dealer.resume)
        self.new_game = tool("New game…", "G", dealer.set_up, "Against pilots or people", "people")
        self.saved = icon_button("history", "Saved games", dealer.choose_saved_game)
        self.new_hand = tool("Deal again", "N", dealer.deal_again, "Shuffle and deal again")
        self.same_seed = icon_button("swap", "Replay this seed (R)", dealer.replay_seed)
        self.hint = tool("Hint", "H", session.hint, "Show the pilot's move")
        self.pilot = tool("Pilot turn", "T", session.delegate_turn, "A pilot plays this turn")
        self.undo = icon_button("undo", "Undo (Ctrl+Z)", session.undo)
        self.redo = icon_button("redo", "Redo (Ctrl+Shift+Z)", session.redo)
        starting = self.my_game, self.new_game, self.saved, self.new_hand, self.options
        seed = label("Seed", "muted"), self.seed, self.same_seed
        layout = row(self.title, *starting, *seed, self.hint, self.pilot, self.undo, self.redo)
        layout.setSpacing(6)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        dealer, session = self._dealer, self._dealer.session
        rules = session.match.setup.ruleset
        title = session.dealt.title + (f" ({rules.name})" if rules.changes else "")
        self.title.setText(title)
        self.title.setToolTip(tip(title))
        self.seed.setText(str(session.match.setup.seed))
        self.seed.setReadOnly(session.dealt.watched)
        self.my_game.setVisible(session.dealt.watched and dealer.left_a_game)
        for widget in (self.new_hand, self.same_seed):
            widget.setVisible(not session.dealt.watched)
        for playing in (self.hint, self.pilot, self.undo, self.redo):
            playing.setVisible(bool(session.people))
        self.hint.setEnabled(session.waiting)
        self.pilot.setEnabled(session.waiting)
        self.undo.setEnabled(session.can_undo)
        self.redo.setEnabled(session.match.can_redo)

    def commands(self) -> list[Command]:
        dealer, session = self._dealer, self._dealer.session

        def command(title: str, run: Act, keys: str, when: Callable[[], object]) -> Command:
            return Command(title, run, keys, "Game", lambda: session.in_play and when())

        def ahead() -> bool:
            return bool(session.match.can_redo)

        def own() -> bool:
            return not session.dealt.watched

        undo = command("Undo the move", session.undo, "Ctrl+Z; Z", lambda: session.can_undo)
        redo = command("Redo the move", session.redo, "Ctrl+Shift+Z; Ctrl+Y; Shift+Z", ahead)
        back = command("One move back", partial(session.step, -1), ",", lambda: session.position)
        return [
            replace(undo, menu="Edit", icon="undo"),
            replace(redo, menu="Edit", icon="redo"),
            Command("New game…", dealer.set_up, "G", "Game", icon="people"),
            Command("Saved games…", dealer.choose_saved_game, menu="Game", icon="history"),
            command("Deal a new hand", dealer.deal_again, "N", own),
            command("Replay the seed", dealer.replay_seed, "R", own),
            replace(command("Hint", session.hint, "H", lambda: session.waiting), divided=True),
            command("Pilot plays this turn", session.delegate_turn, "T", lambda: session.waiting),
            replace(back, divided=True),
            command("One move forward", partial(session.step, 1), ".", ahead),
            command("Back to the first move", partial(session.review, 0), "Home", back.enabled),
            command(
                "On to the last move", lambda: session.review(session.match.length), "End", ahead
            ),
            Command(
                "Animate the table",
                self._toggle_animation,
                menu="View",
                checked=lambda: session.animated,
                divided=True,
            ),
        ]

    def _toggle_animation(self) -> None:
        self._dealer.session.animated = not self._dealer.session.animated

    def _enter_seed(self) -> None:
        if not self.seed.isReadOnly():
            with self._dealer.workspace.guard():
                self._dealer.deal_again(self.seed.seed(new_seed))


def tool(title: str, key: str, act: Act, advice: str, icon: str = "") -> QPushButton:
    made = button(title, act, icon=icon)
    made.setToolTip(tip(f"{advice} ({key})"))
    return made
