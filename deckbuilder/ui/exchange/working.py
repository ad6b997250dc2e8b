"""A sheet whose slow work runs on a thread, and whose failures are shown in it."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QLayout

from deckbuilder.errors import UserError
from deckbuilder.ui.exchange.choosers import window
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.widgets.basics import Part, column, panel
from deckbuilder.ui.widgets.popups import Sheet
from deckbuilder.ui.workspace import Workspace

T = TypeVar("T")


class WorkingSheet(Sheet):
    def __init__(self, workspace: Workspace, title: str) -> None:
        super().__init__(window(workspace), title)
        self.workspace = workspace
        self._job: Job | None = None
        self.finished.connect(self.stop)

    def work(self, label: str, work: Callable[[Job], T], done: Callable[[T], object]) -> None:
        """Replaces any earlier work. With a label it is the sheet's purpose, and runs only once."""
        self.stop()
        self.problem.hide()
        if label:
            self._set_busy(True)
        self._job = self.workspace.jobs.start(label, work, done, self.fail)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def lay_out_work(
        self, body: QLayout, verb: str, start: Callable[[], object], *others: Part
    ) -> None:
        """The main button starts something, and the sheet stays until that is done."""
        self.body = panel(body, "")
        self.lay_out(column(self.body), verb, start, *others)
        self.main.clicked.disconnect()
        self.main.clicked.connect(lambda: self.attempt(start))

    def _set_busy(self, busy: bool) -> None:
        self.body.setEnabled(not busy)
        self.main.setEnabled(not busy)

    def fail(self, error: Exception) -> None:
        if self._job and self._job.label:
            self._set_busy(False)
        if not isinstance(error, UserError):
            self.workspace.report(error)
        self.problem.setText(str(error) if isinstance(error, UserError) else "Deck Lab hit a bug.")
        self.problem.show()
