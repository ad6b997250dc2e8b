"""The expert at the table. It plays its seats and gives the hints, off the main thread."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.rules.state import Code, Pilot
from deckbuilder.ui.jobs import Job, Jobs

if TYPE_CHECKING:
    from deckbuilder.games.frankenfur.analysis.decisions import Expert


class NotCompiled(Exception):
    """A hint does not wait for the compiler."""


class TableExpert:
    """The session's `Thinker`. Its jobs import the simulator, which is slow to load."""

    def __init__(self, jobs: Jobs) -> None:
        self.is_ready = False
        self._jobs = jobs
        self._job: Job | None = None
        self._seated: tuple[Match, Expert] | None = None

    def takes_on(self, match: Match) -> bool:
        seat = match.state.seats[match.state.chooser]
        is_advised = match.to_move in match.people and seat.pilot == Pilot.BEST_SCORE
        return is_advised or match.to_move in match.experts

    def get_ready(self) -> None:
        """Ahead of its first move, which is also when a failure is told."""
        self._jobs.start("", self._prepare, failed=lambda error: None)

    def think(
        self, match: Match, done: Callable[[Any], object], failed: Callable[[Exception], object]
    ) -> None:
        position, can_wait = match.copy_of_state(), match.to_move in match.experts

        def work(job: Job) -> Code:
            from deckbuilder.games.frankenfur.analysis.decisions import TABLE_EFFORT, Expert

            self._prepare(job, can_wait)
            seated = self._seated
            if seated is None or seated[0] is not match:
                self._seated = seated = match, Expert(position, TABLE_EFFORT)
            return seated[1].choose_move(position)

        self._job = self._jobs.start("", work, lambda code: done(match.move_for(code)), failed)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def _prepare(self, job: Job, can_wait: bool = True) -> None:
        from deckbuilder.games.frankenfur.analysis.loop import KERNEL

        def waiting(share: float) -> None:
            job.progress()
            if KERNEL.is_compiling and not can_wait:
                raise NotCompiled

        KERNEL.prepare(waiting)
        self.is_ready = True
        job.progress()
