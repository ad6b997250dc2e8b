"""Shares batches of games among the cores."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextvars import ContextVar
from queue import Empty, SimpleQueue
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from deckbuilder.analysis.arrays import to_array
from deckbuilder.engine.records import Record
from deckbuilder.errors import UserError

MAX_GAMES = 1_000_000_000
MAX_THREADS = 256
PATIENCE = 0.1  # seconds between calls of `waiting`

T = TypeVar("T")
R = TypeVar("R")

_stop: ContextVar[NDArray[np.bool_]] = ContextVar("stop")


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


def in_order(
    work: Callable[[T], R],
    items: Iterable[T],
    threads: int | None = None,
    waiting: Callable[[], object] = lambda: None,
) -> Iterator[R]:
    """`map` on a pool of threads. It runs only a little ahead, so memory stays flat.

    `waiting` is called often while a result is slow to come, and may raise to stop the work.
    """
    threads = check_threads(threads)
    stop = np.zeros(1, np.bool_)
    pool = ThreadPoolExecutor(threads, initializer=_stop.set, initargs=(stop,))
    running: deque[Future[R]] = deque()

    def next_result() -> R:
        while not wait([running[0]], PATIENCE).done:
            waiting()
        return running.popleft().result()

    try:
        for item in items:
            running.append(pool.submit(work, item))
            if len(running) > 3 * threads:
                yield next_result()
        while running:
            yield next_result()
    finally:
        stop[0] = True
        pool.shutdown(cancel_futures=True)


def stop_flag() -> NDArray[np.bool_]:
    """One flag for compiled code to watch. It is set when this thread's work is given up."""
    return _stop.get(np.zeros(1, np.bool_))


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
