"""How long a play deck's games last, and how evenly its characters and seats win."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from deckbuilder.analysis.answer import Answer
from deckbuilder.analysis.request import Run, SimulationRequest
from deckbuilder.games.ferrball.description import PLAY_DECK
from deckbuilder.ui.panels.simulation.runs import Work
from deckbuilder.ui.panels.simulation.tiles import Tiles
from deckbuilder.ui.screens.simulator.page import SimulatorPage, section
from deckbuilder.ui.widgets.basics import column, label, panel, row
from deckbuilder.ui.widgets.plots.bars import BarTable
from deckbuilder.ui.widgets.plots.columns import Columns
from deckbuilder.ui.workspace import Workspace

if TYPE_CHECKING:
    from deckbuilder.games.ferrball.analysis.balance import Balance


class BalancePage(SimulatorPage):
    titles = ("Length and balance",)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        sizes = {f"{players} players": players for players in PLAY_DECK.players}
        self.players = self.option("Players", {"The deck's own table": 0, "Solitaire": 1} | sizes)
        self.games = self.games_option()
        self.overall = Tiles(row())
        self.lengths = Columns("Game length", "Rounds")
        self.characters = BarTable("Win rate by character")
        self.seats = BarTable("Win rate by seat")
        lengths = section("Game length", "The round in which the safe is cracked.", self.lengths)
        self._seats = section("Win rate by seat", "Counted from whoever starts.", self.seats)
        self._characters = section(
            "Win rate by character",
            "Characters are dealt at random. At the line, all win equally often.",
            self.characters,
        )
        plots = row(column(lengths, self._seats, shares=[3, 2]), self._characters, shares=[1, 1])
        advice = label("Click a bar to watch one of its games at the table.", "muted")
        self.lay_out(
            (self.players, self.games, None, advice),
            column(panel(row(self.overall, margin=12)), plots, shares=[0, 1]),
        )

    def work(self, request: SimulationRequest) -> Work:
        players = self.players.currentData() or request.deck.players
        games = self.games.currentData()

        def work(run: Run) -> Iterator[Answer]:
            from deckbuilder.games.ferrball.analysis.balance import play

            return play(run, request, players, games)

        return work

    def show_found(self, found: Balance) -> None:
        self.overall.show_figures(found.overall)
        self.lengths.show_series(found.lengths)
        self.characters.show_series(found.characters)
        self.seats.show_series(found.seats)
        for rates in (self._seats, self._characters):
            rates.setVisible(len(found.seats.bars) > 1)


PAGES = (BalancePage,)
