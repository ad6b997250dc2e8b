"""Work that would hold up the window, run on a thread, with progress and Cancel."""

from collections.abc import Callable
from functools import partial
from threading import Thread
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot
from shiboken6 import isValid

T = TypeVar("T")


class Cancelled(Exception):
    """Unwinds a cancelled job, and with it any edit that the job had begun."""


class Job:
    def __init__(self, label: str) -> None:
        self.label = label
        self.cancelled = self.ended = False
        self.fraction: float | None = None

    def progress(self, done: float = 0, total: float = 0) -> None:
        """The work calls this often. It is also where a cancelled job stops."""
        if self.cancelled:
            raise Cancelled
        if total:
            self.fraction = done / total

    def cancel(self) -> None:
        self.cancelled = True


class Jobs(QObject):
    changed = Signal()
    ended = Signal(object)  # a Job, done or not
    _ended = Signal(object, object)

    def __init__(self, parent: QObject, report: Callable[[Exception], None]) -> None:
        super().__init__(parent)
        self.running: dict[Job, Thread] = {}
        self._report = report
        self._ended.connect(self._end, Qt.ConnectionType.QueuedConnection)

    def start(
        self,
        label: str,
        work: Callable[[Job], T],
        done: Callable[[T], object] | None = None,
        failed: Callable[[Exception], object] | None = None,
    ) -> Job:
        """Run `work(job)`, then `done(result)` on the main thread unless it was cancelled.

        The window shows a job with a label. An error goes to `failed`, or else to the user.
        """
        job = Job(label)

        def run() -> None:
            then: Callable[[], object] | None = None
            try:
                result = work(job)
                then = partial(done, result) if done else None
            except Cancelled:
                pass
            except Exception as error:
                then = partial(failed or self._report, error)
            if isValid(self):  # a job that was slow to stop may outlive the window
                self._ended.emit(job, then)

        self.running[job] = Thread(target=run, name=label or "job", daemon=True)
        self.running[job].start()
        self.changed.emit()
        return job

    def stop(self) -> None:
        """Cancel every job. Those with a label may be writing, so they are waited for."""
        for job in self.running:
            job.cancel()
        for job, thread in self.running.items():
            thread.join(None if job.label else 2)

    @Slot(object, object)
    def _end(self, job: Job, then: Callable[[], object] | None) -> None:
        self.running.pop(job).join()
        job.ended = True
        self.changed.emit()
        self.ended.emit(job)
        if then and not job.cancelled:
            try:
                then()
            except Exception as error:
                self._report(error)
