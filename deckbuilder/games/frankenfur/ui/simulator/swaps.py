"""The swaps that most raise the deck's win rate, each one click from being made."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame, QPushButton

from deckbuilder.analysis.answer import Answer
from deckbuilder.analysis.request import Run, SimulationRequest
from deckbuilder.analysis.units import PERCENT
from deckbuilder.cards.card import Card
from deckbuilder.games.frankenfur.analysis.constraints import saved_constraints
from deckbuilder.games.frankenfur.ui.simulator.constraints import ConstraintsPanel
from deckbuilder.games.frankenfur.ui.simulator.filling import fill
from deckbuilder.library.changes import Topic
from deckbuilder.phrases import counted
from deckbuilder.simulation import can_fill
from deckbuilder.ui import theme
from deckbuilder.ui.commands import Command
from deckbuilder.ui.panels.simulation.runs import Work
from deckbuilder.ui.screens.simulator.page import SimulatorPage
from deckbuilder.ui.widgets.basics import (
    Part,
    button,
    clear,
    column,
    empty_state,
    label,
    panel,
    row,
    set_role,
    tip,
)
from deckbuilder.ui.widgets.preview import CardPreview
from deckbuilder.ui.workspace import Workspace

if TYPE_CHECKING:
    from deckbuilder.games.frankenfur.analysis.swaps import Suggestions
    from deckbuilder.games.frankenfur.analysis.tuner import Swap


class SwapsPage(SimulatorPage):
    titles = ("Swaps",)
    working = "Searching for swaps…"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.follows |= Topic.COLLECTION
        self.constraints = ConstraintsPanel(workspace)
        self.constraints.changed.connect(self.ask_again)
        self.opponents = self.opponents_option(wide=True)
        self.summary = label(wrap=True)
        self.apply_buttons: list[QPushButton] = []
        self._results = column()
        options = row(self.opponents, self.summary, spacing=12, shares=[0, 1])
        self.lay_out((options,), self._results, side=self.constraints)

    def commands(self) -> list[Command]:
        workspace = self.workspace
        run, enabled = partial(fill, workspace), lambda: can_fill(workspace.game, workspace.deck)
        return [Command("Fill the draft", run, "", "Simulate", enabled, icon="bolt", divided=True)]

    def work(self, request: SimulationRequest) -> Work | None:
        deck, workspace = request.deck, self.workspace
        self.constraints.show_deck(deck, request.catalog)
        self.constraints.show()
        self.opponents.forget()
        self.opponents.setVisible(not workspace.game.mode(deck.mode).pooled)
        if can_fill(workspace.game, deck):
            least = workspace.game.limits(deck).least
            self.show_notice(
                f"{deck.name} needs {counted(least - deck.size, 'more card')}",
                "The simulator can choose them: those that most raise the win rate, within the "
                "limits on the left. None of your cards is cut, and one undo takes them out again.",
                button(f"Fill to {least}", partial(fill, workspace), "primary", "bolt"),
            )
            return None
        constraints = saved_constraints(workspace.library, deck)

        def work(run: Run) -> Iterator[Answer]:
            from deckbuilder.games.frankenfur.analysis.swaps import suggest

            yield suggest(run, request, constraints)

        return work

    def ask_again(self) -> None:
        super().ask_again()
        self.summary.clear()
        self.show_notice(self.working)

    def show_problem(self, text: str) -> None:
        super().show_problem(text)
        self.constraints.hide()

    def show_found(self, found: Suggestions) -> None:
        advice = found.advice
        self.opponents.show_opponents(found.plan.opponents)
        clear(self._results)
        self.apply_buttons = []
        for figure in found.figures:
            self.summary.setText(figure.text)
            set_role(self.summary, "warning" if figure.warnings else "")
        if advice.swaps:
            tiles: list[Part] = [self._tile(found.deck.id, swap) for swap in advice.swaps]
            tiles += [None] * (len(tiles) % 2)
            for at in range(0, len(tiles), 2):
                self._results.addLayout(row(*tiles[at : at + 2], shares=[1, 1]), 1)
            if len(tiles) == 2:
                self._results.addStretch(1)
        else:
            self._results.addWidget(panel(column(empty_state(*found.why_none))))

    def _tile(self, deck_id: int, swap: Swap) -> QFrame:
        apply = button("Apply", partial(self._apply, deck_id, swap), "primary", "swap")
        apply.setAccessibleName(f"Swap {swap.out.name} for {swap.into.name}")
        self.apply_buttons.append(apply)
        gain = label(f"{PERCENT.change(swap.gain)} win rate", "good")
        gain.setFont(theme.font(15, True))
        arrow = label("→", "title")
        out, into = self._face(swap.out, "Out"), self._face(swap.into, "In")
        cards = row(out, arrow, into, spacing=10, shares=[1, 0, 1])
        heading = row(gain, None, apply)
        tile = column(heading, cards, spacing=6, margin=10, shares=[0, 1])
        return panel(tile)

    def _face(self, card: Card, side: str) -> CardPreview:
        face = CardPreview(self.workspace.game)
        face.show_card(card)
        face.setAccessibleName(f"{side}: {card.name}")
        face.setToolTip(tip(f"{side}: {card.name}\n{card.text}".strip()))
        return face

    def _apply(self, deck_id: int, swap: Swap) -> None:
        workspace, out, into = self.workspace, swap.out.name, swap.into.name
        with workspace.guard():
            workspace.library.decks.add(deck_id, {out: -1, into: 1}, f"Swap {out} for {into}")
            workspace.say(f"Swapped {out} for {into}.", offer=("Undo", workspace.undo))
