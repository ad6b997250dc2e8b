"""Shares batches of games among the cores."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from queue import Empty, SimpleQueue
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from deckbuilder.analysis.arrays import to_array
from deckbuilder.engine.records import Record
from deckbuilder.errors import UserError

MAX_GAMES = 1_000_000_000
MAX_THREADS = 256

T = TypeVar("T")
R = TypeVar("R")


def check_games(games: int) -> int:
    if not 1 <= games <= MAX_GAMES:
        raise UserError(f"The number of games must be from 1 to {MAX_GAMES:,}.")
    return games


def check_threads(threads: int | None) -> int:
    """None is one for each core that this process may use."""
    if threads is None:
        return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    if not 1 <= threads <= MAX_THREADS:
        raise UserError(f"The number of threads must be from 1 to {MAX_THREADS}.")
    return threads


def in_order(work: Callable[[T], R], items: Iterable[T], threads: int | None = None) -> Iterator[R]:
    """`map` on a pool of threads. It runs only a little ahead, so memory stays flat."""
    threads = check_threads(threads)
    pool = ThreadPoolExecutor(threads)
    running: deque[Future[R]] = deque()
    try:
        for item in items:
            running.append(pool.submit(work, item))
            if len(running) > 3 * threads:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


class States:
    """Copies of one state, so that each thread plays on its own."""

    def __init__(self, state: Record) -> None:
        self._state = state
        self._idle: SimpleQueue[NDArray[np.void]] = SimpleQueue()

    def take(self) -> NDArray[np.void]:
        try:
            return self._idle.get_nowait()
        except Empty:
            return to_array(self._state)

    def give_back(self, states: NDArray[np.void]) -> None:
        self._idle.put(states)
