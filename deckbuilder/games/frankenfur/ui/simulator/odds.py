"""Exact odds, turn by turn: of the Body Parts, and of whatever the user searches for."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from deckbuilder.analysis.answer import Answer
from deckbuilder.analysis.request import Run, SimulationRequest
from deckbuilder.cards.search import parse
from deckbuilder.errors import UserError
from deckbuilder.library.changes import Topic
from deckbuilder.ui.panels.simulation.runs import Work
from deckbuilder.ui.screens.simulator.page import SimulatorPage, section
from deckbuilder.ui.widgets.basics import column, label, panel, row, set_role
from deckbuilder.ui.widgets.plots.bars import BarTable
from deckbuilder.ui.widgets.plots.columns import Columns
from deckbuilder.ui.widgets.search_box import SearchBox
from deckbuilder.ui.workspace import Workspace

if TYPE_CHECKING:
    from deckbuilder.games.frankenfur.analysis.chances import Chances

EXAMPLES = ("t:head cost<=1", "c:red", "t:assistant", "wolf")
MOST_COPIES = 12


class OddsSearch(QWidget):
    """At least so many of the cards that a search finds."""

    changed = Signal()

    def __init__(self, number: int, example: str) -> None:
        super().__init__()
        self.least = QSpinBox()
        self.least.setRange(1, MOST_COPIES)
        self.least.setSuffix("+")
        self.least.setAccessibleName(f"Least copies of search {number}")
        self.query = SearchBox(f"Search {number}", f"such as {example}")
        self.problem = label(role="error", wrap=True)
        self.problem.hide()
        self.least.valueChanged.connect(self.changed)
        self.query.textChanged.connect(self.changed)
        self.setLayout(column(row(self.least, self.query, shares=[0, 1]), self.problem, spacing=2))

    def read(self, request: SimulationRequest) -> tuple[str, int] | None:
        problem = ""
        try:
            parse(self.query.text(), request.catalog.game)
        except UserError as error:
            problem = str(error)
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        set_role(self.query, "error" if problem else "")
        text = self.query.text().strip()
        return (text, self.least.value()) if text and not problem else None


class OddsPage(SimulatorPage):
    titles = ("Odds",)
    working = "Working out the odds…"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.follows |= Topic.COLLECTION
        self.seat = self.option("Seat", {"Going first": False, "Going second": True})
        self.searches = [OddsSearch(n, example) for n, example in enumerate(EXAMPLES, 1)]
        for search in self.searches:
            search.changed.connect(self._search_again)
        self.plot, self.plot_title = Columns("Odds by turn", "Turn"), label(role="subtitle")
        self.plot_title.setMinimumWidth(1)
        self.draft_note = label(role="warning", wrap=True)
        self.table = BarTable("Odds of each group", sortable=False)
        self.table.picked.connect(self._plot)
        self.problem = label(role="error", wrap=True)
        self._found: Chances | None = None
        self._plotted = -1  # the last row
        own = section(
            "Your own searches",
            "Each gets a row, and so do all of them together. They are written as in the builder.",
            column(*self.searches, self.problem, None),
        )
        own.setFixedWidth(320)
        plot = panel(column(self.plot_title, self.plot, margin=12))
        table = panel(column(self.draft_note, self.table, margin=12))
        advice = label("The chance of having drawn the cards by a turn. Click a row to plot it.")
        set_role(advice, "muted")
        self.lay_out((self.seat, None, advice), column(row(own, plot), table, shares=[1, 0]))

    def work(self, request: SimulationRequest) -> Work:
        wants = [want for search in self.searches if (want := search.read(request))]
        second, counts = self.seat.currentData(), self.workspace.collection.counts

        def work(run: Run) -> Iterator[Answer]:
            from deckbuilder.games.frankenfur.analysis.chances import chances

            yield chances(request, wants, second, counts)

        return work

    def show_found(self, found: Chances) -> None:
        self._found = found
        self.table.show_series(*found.by_turn)
        self.table.make_room(len(found.by_group))
        self.problem.setText(found.problem)
        self.draft_note.setText(found.draft_note)
        self.draft_note.setVisible(bool(found.draft_note))
        self._plot(self._plotted if self._plotted < len(found.by_group) else -1)

    def show_progress(self, share: float | None, compiling: bool = False) -> None:
        """Arithmetic is over too soon to need any."""

    def state(self) -> dict[str, Any]:
        wants = [(search.query.text(), search.least.value()) for search in self.searches]
        return super().state() | {"searches": wants}

    def restore(self, state: dict[str, Any]) -> None:
        super().restore(state)
        for search, (query, least) in zip(self.searches, state.get("searches", ()), strict=False):
            search.query.setText(query)
            search.least.setValue(least)

    def _search_again(self) -> None:
        self._plotted = -1
        self.ask_again()

    def _plot(self, place: int) -> None:
        if self._found:
            self._plotted, series = place, self._found.by_group[place]
            self.plot_title.setText(series.title)
            self.plot.show_series(series._replace(title="Chance"))
            self.table.choose(place % len(self._found.by_group))
