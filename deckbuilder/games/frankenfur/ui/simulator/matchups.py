"""The deck's win rate against each of its opponents, in any mode."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from deckbuilder.analysis.answer import Answer
from deckbuilder.analysis.request import Run, SimulationRequest
from deckbuilder.ui.panels.simulation.runs import Work
from deckbuilder.ui.panels.simulation.tiles import Tiles
from deckbuilder.ui.screens.simulator.page import SimulatorPage, section
from deckbuilder.ui.widgets.basics import column, label, panel, row
from deckbuilder.ui.widgets.plots.bars import BarTable
from deckbuilder.ui.workspace import Workspace

if TYPE_CHECKING:
    from deckbuilder.games.frankenfur.analysis.matchups import Matchups


class MatchupsPage(SimulatorPage):
    titles = ("Matchups",)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        modes = {
            f"{mode.label} for {players}" if len(mode.players) > 1 else mode.label: (
                f"{mode.key} {players}"
            )
            for mode in workspace.game.modes
            for players in mode.players
        }
        self.mode = self.option("Mode", {"The deck's own mode": ""} | modes)
        self.games = self.games_option()
        self.opponents = self.opponents_option(wide=True)
        self.overall = Tiles(row())
        self.wins = BarTable("Win rates")
        self.details = BarTable("How the games went")
        self.remark = label(role="warning", wrap=True)
        self._wins = section(
            "Win rate in each matchup",
            "At the line, all win equally often. Players take turns to start; a tie is half a win.",
            self.wins,
        )
        details = section("How the games went", "The line is the average game.", self.details)
        advice = label("Click a bar to watch one of its games at the table.", "muted")
        overall = column(self.overall, self.remark, margin=12)
        self.lay_out(
            (self.opponents, self.mode, self.games, None, advice),
            column(panel(overall), self._wins, details, shares=[0, 1, 1]),
        )

    def work(self, request: SimulationRequest) -> Work:
        mode, _, players = self.mode.currentData().partition(" ")
        seats, games = int(players) if players else None, self.games.currentData()

        def work(run: Run) -> Iterator[Answer]:
            from deckbuilder.games.frankenfur.analysis.matchups import play

            return play(run, request, mode or request.deck.mode, seats, games)

        return work

    def show_found(self, found: Matchups) -> None:
        self.opponents.show_opponents(found.opponents)
        self.overall.show_figures(found.overall)
        self._wins.setVisible(found.wins is not None)
        if found.wins:
            self.wins.show_series(found.wins)
        self.details.show_series(*found.details)
        self.remark.setText(found.why_no_win_rate)
        self.remark.setVisible(bool(found.why_no_win_rate))
