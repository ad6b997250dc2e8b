"""Most games are ready in an instant. Much new card text, or a long game to replay, is a job."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from deckbuilder.ui.jobs import Job, Jobs

T = TypeVar("T")

PATIENCE_SECONDS = 0.04

_worker = ThreadPoolExecutor(1, "table")


def when_ready(
    jobs: Jobs, label: str, make: Callable[[], T], then: Callable[[T], object]
) -> Job | None:
    """Call `then(make())` before returning if `make` is quick. If not, give the job that will."""
    making = _worker.submit(make)
    if wait([making], PATIENCE_SECONDS).done:
        then(making.result())
        return None

    def watch(job: Job) -> T:
        while not wait([making], 0.05).done:
            job.progress()
        return making.result()

    return jobs.start(label, watch, then)
