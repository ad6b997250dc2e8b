"""How the deck plays: its speed, its score, the use of each card, and its opening hands."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLayout

from deckbuilder.analysis.answer import Answer
from deckbuilder.analysis.request import Run, SimulationRequest
from deckbuilder.games.frankenfur.description import BODY_PARTS
from deckbuilder.ui.panels.simulation.runs import Work
from deckbuilder.ui.panels.simulation.tiles import Tiles
from deckbuilder.ui.screens.simulator.page import SimulatorPage, section
from deckbuilder.ui.widgets.basics import column, label, panel, row, tip
from deckbuilder.ui.widgets.plots.bars import BarTable
from deckbuilder.ui.widgets.plots.columns import Columns
from deckbuilder.ui.workspace import Workspace

if TYPE_CHECKING:
    from deckbuilder.games.frankenfur.analysis.profile import Profile

ALONE, SECOND, AGAINST = "first", "second", "against"
COMPANY = {"Alone, going first": ALONE, "Alone, going second": SECOND, "With opponents": AGAINST}
PILOTS = {
    "Automatic pilot": "",
    "Fastest pilot": "fastest",
    "Novice pilot": "novice",
    "Best-score pilot": "best-score",
}
AUTOMATIC = "Automatic is the fastest pilot alone, and the best-score pilot against opponents."
GOOD_OR_BAD = "The line is the average game: green is clearly better, and red clearly worse."


class ProfilePage(SimulatorPage):
    titles = ("Speed", "Score", "Cards", "Opening hands")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.company, self.pilot = self.option("Company", COMPANY), self.option("Pilot", PILOTS)
        self.pilot.setToolTip(tip(AUTOMATIC))
        self.games = self.games_option()
        self.opponents = self.opponents_option()
        self.opponents.hide()
        self.speed, self.ending = Tiles(row()), Tiles(row())
        self.alive = Columns("“It’s Alive!” turn", "Turn")
        self.delays = BarTable("What held games up", sortable=False)
        self.slow = BarTable("What held slow games up", sortable=False)
        self.scores, self.hands = Columns("Score by turn", "Turn"), Columns("Hand size", "Turn")
        self.deck_out = BarTable("Decking out", sortable=False)
        self.deck_out_rule = label(role="small", wrap=True)
        self.uses = BarTable("How each card was used")
        self.by_types = BarTable("Opening hands by Body Part types", sortable=False)
        self.by_card = BarTable("Opening hands by card")
        self.uses.sort(0, descending=True)
        self.by_card.sort(0, descending=False)
        self.deck_out.make_room(1)
        self.by_types.make_room(len(BODY_PARTS) + 1)
        advice = label("Click a bar to watch one of its games at the table.", "muted")
        options = self.company, self.pilot, self.games, self.opponents, None, advice
        self.lay_out(options, self._speed(), self._score(), self._cards(), self._openings())

    def work(self, request: SimulationRequest) -> Work:
        company, pilot, games = (c.currentData() for c in (self.company, self.pilot, self.games))
        self.opponents.setVisible(company == AGAINST)

        def work(run: Run) -> Iterator[Answer]:
            from deckbuilder.games.frankenfur.analysis.profile import examine

            return examine(run, request, company == AGAINST, company == SECOND, pilot, games)

        return work

    def show_found(self, found: Profile) -> None:
        self.opponents.show_opponents(found.opponents)
        self.speed.show_figures(found.speed)
        self.ending.show_figures(found.ending)
        self.alive.show_series(found.alive)
        self.delays.show_series(found.delays)
        self.slow.show_series(found.slow)
        self.scores.show_series(found.scores)
        self.hands.show_series(found.hands)
        self.deck_out.show_series(found.deck_out)
        self.deck_out_rule.setText(found.deck_out_rule)
        self.uses.show_series(*found.uses)
        self.by_types.show_series(*found.by_types)
        self.by_card.show_series(*found.by_card)

    def _speed(self) -> QLayout:
        alive = section(
            "When it comes alive",
            "The earliest turn assumes the cheapest parts, and one Energy a turn.",
            self.alive,
        )
        held_up = section(
            "What held games up",
            "A turn is lost when it brings “It’s Alive!” no nearer.",
            column(self.delays, self.slow, shares=[1, 1]),
        )
        plots = row(alive, held_up, shares=[3, 2])
        return column(panel(row(self.speed, margin=12)), plots, shares=[0, 1])

    def _score(self) -> QLayout:
        scores = section(
            "Score by turn", "At the end of each turn, in the games that last so long.", self.scores
        )
        hands = section("Hand size", "At the end of each turn.", self.hands)
        out = section("Decking out", self.deck_out_rule, self.deck_out)
        plots = row(scores, column(hands, out, shares=[1, 0]), shares=[5, 4])
        return column(panel(row(self.ending, margin=12)), plots, shares=[0, 1])

    def _cards(self) -> QLayout:
        advice = (
            "How often in a game a copy is used in each way. A stranded card is still in the hand "
            "at the end. Click a heading to sort."
        )
        return column(section("How each card was used", advice, self.uses))

    def _openings(self) -> QLayout:
        types = section("By the Body Part types in hand", GOOD_OR_BAD, self.by_types)
        cards = section(
            "By a card in hand",
            "Games whose opening hand held at least one copy. Click a heading to sort.",
            self.by_card,
        )
        return column(types, cards, shares=[0, 1])
