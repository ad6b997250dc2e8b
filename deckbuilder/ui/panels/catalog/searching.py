"""Keeps searches within a frame: what they would wait for is done ahead, or by a job."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from time import perf_counter

from PySide6.QtCore import QObject, QTimer

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.query import Counts, SearchScope
from deckbuilder.cards.search import QueryError
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.workspace import Workspace

FIRST_MILLISECONDS = 400  # a new screen has its pictures by then
SLICE_SECONDS = 0.004
READING = "Reading the cards' text"
STOPPED = "Stopped reading the cards' text. Change the search to go on."


class Searcher(QObject):
    """Gives a search box its scope. In it, a search that must read the texts waits for a job."""

    def __init__(self, workspace: Workspace, owner: QObject, again: Callable[[], object]) -> None:
        """`again` is called when the reading has ended, to search once more."""
        super().__init__(owner)
        self._workspace, self._again = workspace, again
        self._game = workspace.game
        self._job: Job | None = None
        self._stopped = False
        workspace.jobs.ended.connect(self._job_ended)

    def scope(self, counts: Mapping[str, Counts]) -> SearchScope:
        """A search that must wait raises a QueryError."""
        catalog = self._workspace.catalog
        return SearchScope(catalog, counts, lambda *_: self._start_reading(catalog))

    def _start_reading(self, catalog: Catalog) -> None:
        if self._stopped:
            raise QueryError(STOPPED)
        if self._job:  # no loss: the texts that it has read are remembered
            self._job.cancel()
        self._job = self._workspace.jobs.start(READING, lambda job: catalog.manual(job.progress))
        raise QueryError(f"{READING}…")

    def _job_ended(self, job: Job) -> None:
        if job is self._job and self._workspace.is_open and self._workspace.game is self._game:
            self._job, self._stopped = None, True  # or a job that failed would start for ever
            try:
                self._again()
            finally:
                self._stopped = False


class Preparer(QTimer):
    """Does between frames what a first keystroke or filter would otherwise wait for."""

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self._steps: Iterator[object] = iter(())
        self.timeout.connect(self._work)

    def prepare(self, steps: Iterable[object]) -> None:
        """Going through `steps` is the work. It replaces any that is unfinished."""
        self._steps = iter(steps)
        self.start(FIRST_MILLISECONDS)

    def _work(self) -> None:
        deadline = perf_counter() + SLICE_SECONDS
        self.stop()
        for _ in self._steps:
            if perf_counter() > deadline:
                self.start(1)
                return


def columns(catalog: Catalog) -> Iterator[object]:
    names = ("spellings", "text", "type", "color", "numbers")
    return map(catalog.column, (*names, *(field.key for field in catalog.game.fields)))
