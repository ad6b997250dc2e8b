"""Keeps searches within a frame: what they would wait for is done ahead, or by a job."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from time import perf_counter

from PySide6.QtCore import QObject, QTimer

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.query import Counts, Scope
from deckbuilder.cards.search import QueryError
from deckbuilder.ui.workspace import Workspace

FIRST_MILLISECONDS = 400  # a new screen has its pictures by then
SLICE_SECONDS = 0.004
READING = "Reading the cards' text"


def scope(workspace: Workspace, counts: Mapping[str, Counts], again: Callable[[], object]) -> Scope:
    """A search in it that must read the texts raises a QueryError, and later calls `again`."""
    catalog, jobs = workspace.catalog, workspace.jobs

    def hand_over(done: int, total: int) -> None:
        for job in jobs.running:
            if job.label == READING:  # no loss: the texts that it has read are remembered
                job.cancel()
        jobs.start(READING, lambda job: catalog.manual(job.progress), lambda _: again())
        raise QueryError(f"{READING}…")

    return Scope(catalog, counts, hand_over)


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
    names = ("text", "type", "color", "numbers", *(field.key for field in catalog.game.fields))
    return map(catalog.column, names)
