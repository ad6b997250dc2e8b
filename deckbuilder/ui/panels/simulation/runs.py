"""Runs the simulator for a widget while it is on the screen, and again when the deck changes."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, QTimer, Signal, Slot
from PySide6.QtGui import QHideEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from deckbuilder.analysis.request import Run, SimulationRequest
from deckbuilder.errors import UserError
from deckbuilder.library.changes import Change, Topic
from deckbuilder.simulation import chosen_opponents, request_for
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.workspace import Workspace

if TYPE_CHECKING:
    from deckbuilder.analysis.compiler import Kernel

COMPILING = "Compiling the rules, this once"
TICK_MILLISECONDS = 100


class JobRun:
    """A run that reports to a background job."""

    def __init__(self, job: Job) -> None:
        self.progress = job.progress  # raises once the run is cancelled
        self.compiling = False

    def prepare(self, kernel: Kernel) -> None:
        """Load the compiled rules, compiling them first if need be."""
        self.progress()
        self.compiling = not kernel.is_compiled
        kernel.prepare(lambda share: self.progress(share, 1))
        self.compiling = False
        self.progress(0, 1)


Work = Callable[[Run], Iterable[Any]]


class SimulationView(QWidget):
    """Shows answers about the open deck. Being painted is what starts the work on them."""

    follows = Topic.DECKS | Topic.RULESETS | Topic.CARDS  # what its answers rest on

    _answered = Signal(object, object)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self._stale = True
        self._job: Job | None = None
        self._run: JobRun | None = None
        self._opponents: list[int] = []
        self._starter = QTimer(self)
        self._starter.setSingleShot(True)
        self._starter.timeout.connect(self._start)
        self._ticker = QTimer(self)
        self._ticker.timeout.connect(self._tick)
        self._answered.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        workspace.changed.connect(self._notice)
        workspace.deck_opened.connect(self._notice_deck)

    # What a subclass supplies.

    def work(self, request: SimulationRequest) -> Work | None:
        """What a worker is to do, if anything. It yields ever better answers."""
        raise NotImplementedError

    def show_answer(self, answer: Any) -> None:
        raise NotImplementedError

    def show_progress(self, share: float | None, compiling: bool = False) -> None:
        """None is the end of a run."""

    def show_problem(self, text: str) -> None:
        """There will be no answer, for this reason."""

    # Starting and stopping.

    @property
    def busy(self) -> bool:
        return self._stale or self._job is not None

    def ask_again(self) -> None:
        self.stop()
        self._stale = True
        self.update()

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
            self._finish()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._stale:
            self._starter.start()

    def showEvent(self, event: QShowEvent) -> None:
        # The opponents may have been chosen on another screen.
        if self._opponents != self._chosen_opponents():
            self.ask_again()

    def hideEvent(self, event: QHideEvent) -> None:
        # The cores go to what is in front. A minimised window may go on.
        if self._job and not event.spontaneous():
            self.ask_again()

    def _chosen_opponents(self) -> list[int]:
        workspace = self.workspace
        return chosen_opponents(workspace.library, workspace.game, workspace.deck_id)

    def _notice(self, change: Change) -> None:
        if change.touches(self.follows):
            self.ask_again()

    def _notice_deck(self) -> None:
        """Not `ask_again` itself: PySide keeps an overridden slot connected after deletion."""
        self.ask_again()

    def _start(self) -> None:
        workspace = self.workspace
        if not (self._stale and workspace.is_open and self.isVisible()):
            return
        self._stale = False
        deck = workspace.deck
        if deck is None or not deck.size:
            self.show_problem("Add some cards, and the simulator will play them.")
            return
        self._opponents = self._chosen_opponents()
        if work := self.work(request_for(workspace.library, workspace.game, deck)):
            self._job = workspace.jobs.start(
                "", partial(self._compute, work), lambda _: self._finish(), self._fail
            )
            self._ticker.start(TICK_MILLISECONDS)
            self.show_progress(0)

    def _compute(self, work: Work, job: Job) -> None:
        run = self._run = JobRun(job)
        for answer in work(run):
            job.progress()
            self._answered.emit(job, answer)

    @Slot(object, object)
    def _deliver(self, job: Job, answer: object) -> None:
        if not job.cancelled:
            self.show_answer(answer)

    def _tick(self) -> None:
        if self._job:
            self.show_progress(self._job.fraction or 0, bool(self._run and self._run.compiling))

    def _finish(self) -> None:
        self._job = self._run = None
        self._ticker.stop()
        self.show_progress(None)

    def _fail(self, error: Exception) -> None:
        self._finish()
        if isinstance(error, UserError):
            self.show_problem(str(error))
        else:
            self.show_problem("The simulator hit a bug.")
            self.workspace.report(error)
