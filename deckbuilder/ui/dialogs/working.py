"""Dialogs that run slow work on a thread, and show its progress and errors."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtWidgets import QLayout

from deckbuilder.errors import UserError
from deckbuilder.ui.dialogs.choosers import window
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.widgets.basics import ElidedLabel, Part, column, panel
from deckbuilder.ui.widgets.job_bar import JobBar
from deckbuilder.ui.widgets.popups import Dialog
from deckbuilder.ui.workspace import Workspace

T = TypeVar("T")

AT_ONCE = 1_000  # cards or collection rows that can be changed without holding up the window


class WorkingDialog(Dialog):
    def __init__(self, workspace: Workspace, title: str) -> None:
        super().__init__(window(workspace), title)
        self.workspace = workspace
        self._job: Job | None = None
        self.bar = JobBar(self)
        self.bar.setFixedWidth(160)
        self.finished.connect(self.stop)

    def work(self, label: str, work: Callable[[Job], T], done: Callable[[T], object]) -> None:
        """Replaces any earlier work. Work with a label disables the dialog while it runs."""
        self.stop()
        self.problem.hide()
        if label:
            self._set_busy(True)
        self._job = self.workspace.jobs.start(label, work, done, self.fail)
        self.bar.follow(self._job)

    def edit(
        self,
        label: str,
        change: Callable[[Job], T],
        done: Callable[[T], object],
        prepare: Callable[[Job], object] = lambda _: None,
    ) -> None:
        """Change the library as one undo step, and close. `prepare` runs before it is locked."""
        library, game = self.workspace.library, self.workspace.game

        def work(job: Job) -> T:
            prepare(job)
            with library.database.edit(label):
                outcome = change(job)
                # Read back now, or the window would have to when it hears of the change.
                library.cards.catalog(game).column("sets")
                library.collection.snapshot(game)
                job.progress()  # Cancel takes it all back
            return outcome

        def close(outcome: T) -> None:
            self.accept()
            done(outcome)

        self.work(label, work, close)

    def close_with(self, message: str, error: bool = False) -> None:
        self.accept()
        self.workspace.say(message, error=error)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def lay_out_work(
        self, body: QLayout, verb: str, start: Callable[[], object], *others: Part
    ) -> None:
        """The main button starts something, and the dialog stays until that is done."""
        self.body = panel(body, "")
        self.lay_out(column(self.body), verb, start, *others, self.bar, closes=False)

    def fail(self, error: Exception) -> None:
        if self._job and self._job.label:
            self._set_busy(False)
        if not isinstance(error, UserError):
            self.workspace.report(error)
        self.show_problem(error)

    def _set_busy(self, busy: bool) -> None:
        self.body.setEnabled(not busy)
        self.main.setEnabled(not busy)


class BulkDialog(WorkingDialog):
    """Blocks the window during a long edit, since its screens would wait for the library."""

    def __init__(self, workspace: Workspace, label: str) -> None:
        super().__init__(workspace, "Working")
        self.lay_out_work(column(ElidedLabel(f"{label}…", "subtitle")), "", lambda: None)
        self.main.hide()
        self.setMinimumWidth(420)


def in_bulk(
    workspace: Workspace,
    label: str,
    items: Sequence[T],
    change: Callable[[Sequence[T]], object],
    done: Callable[[], object] = lambda: None,
    at_once: int = AT_ONCE,
) -> None:
    """Change a few items now. Many are changed on a thread, a batch at a time, under `label`."""
    if len(items) <= at_once:
        change(items)
        done()
        return

    def by_batches(job: Job) -> None:
        for start in range(0, len(items), at_once // 2):
            job.progress(start, len(items))
            change(items[start : start + at_once // 2])

    dialog = BulkDialog(workspace, label)
    dialog.open()
    dialog.edit(label, by_batches, lambda _: done())
