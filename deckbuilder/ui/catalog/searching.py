"""Keeps searches within a frame: what they would wait for is done ahead, or by a job."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QObject, QTimer

from deckbuilder.cards.query import Counts, Scope
from deckbuilder.cards.search import QueryError
from deckbuilder.ui.workspace import Workspace

IDLE_MILLISECONDS = 30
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


def prepare(workspace: Workspace, owner: QObject) -> None:
    """Read the catalog's columns one by one, whenever the window has nothing else to do."""
    catalog, game = workspace.catalog, workspace.game
    columns = ["text", "type", "color", *(field.key for field in game.fields)]

    def read_one() -> None:
        catalog.column(columns.pop(0))
        if columns:
            QTimer.singleShot(IDLE_MILLISECONDS, owner, read_one)

    QTimer.singleShot(5 * IDLE_MILLISECONDS, owner, read_one)
