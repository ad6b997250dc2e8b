"""A page of the Simulate screen: its options, its plots, and a line on how they were measured."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QLabel,
    QLayout,
    QProgressBar,
    QStackedWidget,
    QWidget,
)

from deckbuilder.analysis.answer import Answer
from deckbuilder.analysis.coverage import Coverage
from deckbuilder.ui.commands import Command
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.navigation import WatchGame
from deckbuilder.ui.panels.simulation.coverage import CoverageButton
from deckbuilder.ui.panels.simulation.opponents import OpponentsButton
from deckbuilder.ui.panels.simulation.runs import COMPILING, SimulationView
from deckbuilder.ui.panels.simulation.tiles import Tiles
from deckbuilder.ui.screens.simulator.expert_check import ExpertCheckBar
from deckbuilder.ui.widgets.basics import (
    ElidedLabel,
    Part,
    button,
    choice,
    clear,
    column,
    empty_state,
    label,
    panel,
    row,
    tip,
)
from deckbuilder.ui.widgets.plots.plot import Plot
from deckbuilder.ui.workspace import Workspace

GAMES = (2_000, 10_000, 50_000, 250_000, 1_000_000)


def section(title: str, advice: str | QLabel, *parts: Part) -> QFrame:
    """A titled panel, whose last part takes the spare height."""
    caption = label(advice, "small", wrap=True) if isinstance(advice, str) else advice
    heading = column(label(title, "subtitle"), caption, spacing=1)
    return panel(column(heading, *parts, margin=12, grow=parts[-1]))


class SimulatorPage(SimulationView):
    """A subclass calls `lay_out`, and supplies `work` and `show_found`."""

    titles: tuple[str, ...]  # its tabs: several, if they show one run's answers
    working = "Playing the games…"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.answer: Answer | None = None
        self.choices: dict[str, QComboBox] = {}
        self.byline = ElidedLabel(role="small")
        self.coverage = CoverageButton(workspace)
        self.expert = ExpertCheckBar(workspace)
        self.bar = QProgressBar()
        self.bar.setAccessibleName("Progress of the games")
        self.bar.setFixedWidth(120)
        self.stop_button = button("Stop", self._stop_early, "link")
        self.notice = ""  # shown in the place of the plots
        self._busy = panel(row(self.bar, self.stop_button), "")
        self._busy.hide()
        self._views, self._notice_box = QStackedWidget(), panel(column())
        self._plots: list[Plot] = []
        self._tiles: list[Tiles] = []
        self._deck_id = 0
        self._replay: Job | None = None

    def show_found(self, found: Any) -> None:
        raise NotImplementedError

    def commands(self) -> list[Command]:
        return []

    def lay_out(
        self, options: Sequence[Part], *views: QLayout, side: QWidget | None = None
    ) -> None:
        """One view for each title. The options and the side stay while a notice is shown."""
        for view in views:
            self._views.addWidget(panel(view, ""))
        self.options = panel(row(*options), "")
        foot = row(self.byline, self._busy, self.coverage, margin=(4, 0, 0, 0), grow=self.byline)
        foot.addStrut(24)
        body = row(*[side] if side else [], self._views, self._notice_box)
        self.setLayout(column(self.options, body, self.expert, foot, spacing=6, grow=body))
        self.options.setVisible(bool(options))
        self._plots += self.findChildren(Plot)
        self._tiles += self.findChildren(Tiles)
        for plot in self._plots:
            plot.watched.connect(self._watch)
        self.show_notice(self.working)

    def option(self, name: str, items: Mapping[str, Any]) -> QComboBox:
        """A remembered choice, a change of which asks again. Its values are JSON's."""
        made = self.choices[name] = choice(name)
        made.set_items(items.items())
        made.currentIndexChanged.connect(self.ask_again)
        return made

    def games_option(self) -> QComboBox:
        made = self.option("Number of games", {f"{games:,} games": games for games in GAMES})
        made.setCurrentIndex(1)
        return made

    def opponents_option(self, wide: bool = False) -> OpponentsButton:
        made = OpponentsButton(self.workspace, "", 260) if wide else OpponentsButton(self.workspace)
        made.changed.connect(self.ask_again)
        return made

    def state(self) -> dict[str, Any]:
        return {name: made.currentData() for name, made in self.choices.items()}

    def restore(self, state: dict[str, Any]) -> None:
        for name, made in self.choices.items():
            if name in state and made.findData(state[name]) >= 0:
                made.setCurrentIndex(made.findData(state[name]))

    def turn_to(self, title: str) -> None:
        self._views.setCurrentIndex(self.titles.index(title))

    def show_answer(self, answer: Answer) -> None:
        self.answer, self.notice, self._deck_id = answer, "", self.workspace.deck_id
        self.show_found(answer.found)
        self._show_byline(answer.byline, answer.coverage)
        self.expert.offer(answer.check)
        self._notice_box.hide()
        self._views.show()

    def show_progress(self, share: float | None, compiling: bool = False) -> None:
        self._busy.setVisible(share is not None)
        self.bar.setValue(round(100 * (share or 0)))
        if compiling:
            self.show_notice(COMPILING, "It takes about a minute. You can go on working.")
        elif share is not None and (self._deck_id != self.workspace.deck_id or self.notice):
            self.show_notice(self.working)

    def show_problem(self, text: str) -> None:
        self.show_notice("Nothing to show", text)

    def show_notice(self, title: str, advice: str = "", *buttons: QWidget) -> None:
        if f"{title}\n{advice}" != self.notice or buttons:
            self.answer, self.notice = None, f"{title}\n{advice}"
            layout = self._notice_box.layout()
            assert layout is not None
            clear(layout)
            layout.addWidget(empty_state(title, advice, *buttons))
            self._show_byline("", None)
            self.expert.offer(None)
            self._views.hide()
            self._notice_box.show()

    def ask_again(self) -> None:
        super().ask_again()
        self.answer = None
        self.expert.offer(None)
        for stale in (*self._plots, *self._tiles):
            stale.setEnabled(False)

    def _show_byline(self, byline: str, coverage: Coverage | None) -> None:
        self.byline.setText(byline)
        self.byline.setToolTip(tip(byline))
        self.coverage.show_coverage(coverage)

    def _stop_early(self) -> None:
        self.stop()
        if self.answer is None:
            self.show_notice("Stopped", "", button("Start again", self.ask_again, "primary"))

    def _watch(self, replay: Callable[[], Any]) -> None:
        workspace = self.workspace
        if self._replay:
            self._replay.cancel()
        self._replay = workspace.jobs.start(
            "Dealing that game",
            lambda _: replay(),
            lambda match: workspace.request(WatchGame(match)),
        )
