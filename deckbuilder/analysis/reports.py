"""What every game's run has: its seeds, and a report that sums its games up."""

import hashlib
import time
from collections.abc import Callable, Iterable
from typing import Any

from deckbuilder.analysis.estimates import Estimate, share
from deckbuilder.analysis.threads import in_order
from deckbuilder.engine.match import check_seed
from deckbuilder.progress import Progress


def first_seed(seed: int, table: int = 0) -> int:
    """A run's games count up from here, so that runs with nearby seeds share no game."""
    digest = hashlib.sha256(f"{check_seed(seed)} {table}".encode()).digest()
    return int.from_bytes(digest[:6])


class BaseReport:
    games = moves = unfinished = 0
    seconds = 0.0

    def add(self, batch: Any) -> None:
        raise NotImplementedError

    def share(self, games: int) -> Estimate:
        return share(games, self.games)

    def gather(
        self,
        play: Callable[[Any], Any],
        jobs: Iterable[Any],
        games: int,
        threads: int | None,
        progress: Progress,
    ) -> None:
        """Add the batch that `play` gives for each job. Together they hold `games`."""
        began = time.perf_counter()
        for batch in in_order(play, jobs, threads, lambda: progress(self.games, games)):
            self.add(batch)
            progress(self.games, games)
        self.seconds = time.perf_counter() - began
