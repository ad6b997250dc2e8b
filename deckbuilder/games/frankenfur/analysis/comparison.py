"""What an edit did: two decks, or two versions of one, played on the same seeds."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from deckbuilder.analysis.estimates import Z99, Estimate
from deckbuilder.analysis.means import Mean
from deckbuilder.analysis.threads import check_games, in_order
from deckbuilder.games.frankenfur.analysis.batches import Batch, Span, Tables
from deckbuilder.games.frankenfur.analysis.loop import Result
from deckbuilder.games.frankenfur.analysis.report import NEVER, Outcomes
from deckbuilder.games.frankenfur.analysis.study import Study
from deckbuilder.progress import Progress, unwatched

LIVE_GAMES = (10_000, 40_000, 120_000)
FEWEST_GAMES = 100  # for a first figure
KEPT_BATCHES = 600  # enough for the live figures
KEPT = Result.FINISHED + 1  # the columns that are remembered


class PairedEstimate(NamedTuple):
    now: Estimate | None
    before: Estimate | None = None
    change: Estimate | None = None  # with a 99% interval: ask `is_noise` before showing it


class PairedResults(NamedTuple):
    games: int
    win_rate: PairedEstimate  # against the opponents, if there are any
    alive_turn: PairedEstimate  # this and the rest are of solitaire games with the fastest pilot
    alive_share: PairedEstimate
    early_score: PairedEstimate


class Trial:
    """A deck's games, remembered so that the next edit need only play its own."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self.tables = {False: Tables(study), True: Tables(study.alone())}  # by whether it is alone
        self._batches: dict[tuple[bool, Span], Batch] = {}

    def batch(self, alone: bool, span: Span) -> Batch:
        if kept := self._batches.get((alone, span)):
            return kept
        batch = self.tables[alone].play(span)
        if len(self._batches) < KEPT_BATCHES:
            self._batches[alone, span] = batch._replace(results=batch.results[:, :KEPT].copy())
        return batch

    def followed_by(self, study: Study) -> "Trial":
        """The trial of another deck under the same conditions, dealt as alike as can be."""
        return Trial(study.aligned_with(self.study))


def compare(
    now: Trial,
    before: Trial | None = None,
    stages: Sequence[int] = LIVE_GAMES,
    threads: int | None = None,
    progress: Progress = unwatched,
    live: bool = False,
    win_rate_first: bool = False,
) -> Iterator[PairedResults]:
    """Gives the figures again after each stage's total of games.

    If they are `live`, slow pilots play only a share of each stage, so as to keep up.
    With `win_rate_first`, the first win rate comes ahead of the other figures, which are empty.
    """
    trials = [now, before] if before else [now]
    paired = {alone: _Paired(len(trials)) for alone in (False, True)}
    kinds = (False, True) if now.study.opponents else (True,)

    def games_by(alone: bool, stage: int) -> int:
        is_slow = live and not alone and now.study.slowness > 1
        return (
            max(stage // (2 * now.study.slowness), min(stage, FEWEST_GAMES)) if is_slow else stage
        )

    def play(job: tuple[bool, Span]) -> tuple[bool, list[Batch]]:
        return job[0], [trial.batch(*job) for trial in trials]

    def show() -> None:
        progress(played * stages[-1] // sum(games_by(a, stages[-1]) for a in kinds), stages[-1])

    def results(stage: int) -> PairedResults:
        _, *solitaire = paired[True].estimates()
        return PairedResults(games_by(kinds[0], stage), next(paired[False].estimates()), *solitaire)

    start = played = 0
    for stop in map(check_games, stages):
        jobs = (
            (alone, span)
            for alone in kinds
            for span in now.tables[alone].spans(games_by(alone, start), games_by(alone, stop))
        )
        for alone, batches in in_order(play, jobs, threads, show):
            paired[alone].add(batches)
            played += batches[0].span.games
            show()
            if win_rate_first and not alone and played == games_by(False, stages[0]):
                yield results(stop)
        start = stop
        yield results(stop)


class _Paired:
    def __init__(self, decks: int) -> None:
        self._outcomes = [Outcomes() for _ in range(decks)]
        self._changes = Mean()

    def add(self, batches: list[Batch]) -> None:
        for outcomes, batch in zip(self._outcomes, batches, strict=True):
            outcomes.add(batch)
        if len(batches) == 2:
            values = [_values(batch) for batch in batches]
            counts = np.ones(values[0].shape, bool)
            counts[:, 1] = (values[0][:, 2] > 0) & (values[1][:, 2] > 0)
            self._changes.add(values[0] - values[1], counts)

    def estimates(self) -> Iterator[PairedEstimate]:
        """In the order of PairedResults, whose figures are named as in Outcomes."""
        for column, figure in enumerate(PairedResults._fields[1:]):
            now, *before = (getattr(outcomes, figure) for outcomes in self._outcomes)
            change = self._changes.estimate(column, z=Z99)
            yield PairedEstimate(now, before[0] if before else None, change)


def _values(batch: Batch) -> NDArray[np.float64]:
    """For each game: the win, the turn it came alive, whether it did, and the early score."""
    rows = batch.results
    wins, turn = rows[:, Result.HALF_WINS] / 2, rows[:, Result.ALIVE_TURN]
    return np.column_stack((wins, turn, turn != NEVER, rows[:, Result.EARLY_SCORE]))
