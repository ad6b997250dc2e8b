"""The figures in the builder that follow each edit, and say what it did."""

from collections.abc import Callable, Iterator

from PySide6.QtWidgets import QCheckBox, QProgressBar, QWidget

from deckbuilder.analysis.edits import edit_between
from deckbuilder.analysis.live import LiveResult, Measure, live_results
from deckbuilder.analysis.request import Run, SimulationRequest
from deckbuilder.phrases import counted
from deckbuilder.simulation import can_fill
from deckbuilder.ui import theme
from deckbuilder.ui.panels.simulation.coverage import CoverageButton
from deckbuilder.ui.panels.simulation.opponents import OpponentsButton
from deckbuilder.ui.panels.simulation.runs import COMPILING, SimulationView, Work
from deckbuilder.ui.panels.simulation.tiles import Tiles
from deckbuilder.ui.widgets.basics import ElidedLabel, button, column, label, panel, row, tip
from deckbuilder.ui.workspace import Workspace

SETTING = "simulator/live"  # false pauses the figures


class LiveFigures(SimulationView):
    def __init__(
        self,
        workspace: Workspace,
        load_measure: Callable[[], Measure] | None,
        fill: Callable[[Workspace], None] | None,
    ) -> None:
        super().__init__(workspace)
        self._load_measure = load_measure  # called on the worker, since it imports NumPy
        self._fill_deck = fill
        self.result: LiveResult | None = None
        self._first = workspace.deck  # what an edit is measured from, until there is a result
        self.switch = QCheckBox("Live figures")
        self.switch.setFont(theme.font(11, True))
        self.switch.setToolTip(tip("Simulate the deck after each edit."))
        self.switch.setChecked(workspace.library.settings.get(SETTING, True))
        self.switch.toggled.connect(self._switch)
        self.bar = QProgressBar()
        self.bar.setAccessibleName("Progress of the live figures")
        self.bar.setMinimumWidth(8)
        self.bar.setMaximumWidth(48)
        self.bar.hide()
        self.message = label(role="muted", wrap=True)
        self.readout = Readout(workspace)
        self.readout.opponents.changed.connect(self.ask_again)
        self.fill = button("", self._fill, "link")
        self.fill.setFont(theme.font(11, True))
        self.fill.setToolTip(tip("Add the cards that most raise the win rate, as one undo step."))
        self.fill.hide()
        heading = row(self.switch, self.bar, None, self.fill, spacing=4)
        heading.addStrut(20)
        inside = column(heading, self.message, self.readout, spacing=4, margin=8)
        self.setLayout(column(panel(inside, "well")))
        self._say("")
        if load_measure is None:
            self.hide()

    def ask_again(self) -> None:
        if not self._first or self._first.id != self.workspace.deck_id:
            self._first = self.workspace.deck
        super().ask_again()

    def work(self, request: SimulationRequest) -> Work | None:
        deck, game = request.deck, self.workspace.game
        self.fill.setText(f"Fill to {game.limits(deck).least}")
        self.fill.setVisible(can_fill(game, deck) and self._fill_deck is not None)
        if self.result and self.result.deck.id != deck.id:
            self.result = None
        last, first = self.result, self._first
        if not self.switch.isChecked():
            self._say("")
            return None
        if last is None:
            self._say("Playing the first games…")
        elif edit := edit_between(last.deck, deck):
            self.readout.await_result(edit)

        def work(run: Run) -> Iterator[LiveResult]:
            assert self._load_measure
            return live_results(self._load_measure(), run, request, last, first)

        return work

    def show_answer(self, answer: LiveResult) -> None:
        self.result = answer
        self.readout.show_result(answer)
        self.message.hide()
        self.readout.show()

    def show_progress(self, share: float | None, compiling: bool = False) -> None:
        self.bar.setVisible(share is not None)
        self.bar.setValue(round(100 * (share or 0)))
        if compiling:
            self._say(f"{COMPILING}: {share:.0%}. You can go on building.")

    def show_problem(self, text: str) -> None:
        self.result = self._first = None
        self.fill.hide()
        self._say(text)

    def _say(self, text: str) -> None:
        self.readout.hide()
        self.message.show_text(text)

    def _switch(self, on: bool) -> None:
        self.result = self._first = None
        self.ask_again()
        with self.workspace.guard():
            self.workspace.library.settings.set(SETTING, on)

    def _fill(self) -> None:
        with self.workspace.guard():
            assert self._fill_deck
            self._fill_deck(self.workspace)


class Readout(QWidget):
    """The latest result."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.edit = ElidedLabel()
        self.no_verdict = label(role="warning", wrap=True)
        self.no_verdict.setFont(theme.font(11))
        self.blanks = label(role="warning", wrap=True)
        self.blanks.setFont(theme.font(11))
        self.blanks.setToolTip(
            tip("Blank cards take a draft’s empty places. They are good only as Energy.")
        )
        self.tiles = Tiles(column(spacing=4), 17)
        self.byline = label(role="small", wrap=True)
        self.opponents, self.coverage = OpponentsButton(workspace), CoverageButton(workspace)
        for link in (self.opponents, self.coverage):
            link.setFont(theme.font(11))
        links = column(row(self.opponents, None), row(self.coverage, None), spacing=0)
        remarks = self.edit, self.no_verdict, self.blanks
        self.setLayout(column(*remarks, self.tiles, links, self.byline, spacing=4))

    def show_result(self, result: LiveResult) -> None:
        self._name_edit(result.edit, result.no_verdict)
        self.blanks.setText(f"Simulated with {counted(result.blanks, 'blank card')}")
        self.blanks.setVisible(result.blanks > 0)
        self.tiles.show_figures(result.figures)
        self.byline.setText(result.byline)
        self.opponents.show_opponents(result.opponents)
        self.coverage.show_coverage(result.coverage)

    def await_result(self, edit: str) -> None:
        """The figures fade until those after this edit arrive."""
        self._name_edit(edit)
        self.tiles.show_figures([figure._replace(change=None) for figure in self.tiles.figures])
        self.tiles.setEnabled(False)

    def _name_edit(self, edit: str, no_verdict: str = "") -> None:
        self.no_verdict.show_text(no_verdict)
        self.edit.say(edit or "Edit the deck to see the change", "" if edit else "muted")
        self.edit.setToolTip(tip(edit))
        self.edit.setFont(theme.font(12, bool(edit)))
