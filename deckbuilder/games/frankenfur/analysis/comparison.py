"""What an edit did: two decks, or two versions of one, played on the same seeds."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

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
    win_rate_first: bool = False,
) -> Iterator[PairedResults]:
    """Gives the figures again after each stage's total of games.

    With `win_rate_first`, the first win rate comes ahead of the other figures, which are empty.
    """
    trials = [now, before] if before else [now]
    paired = {alone: _Paired(len(trials)) for alone in (False, True)}
    kinds = (False, True) if now.study.opponents else (True,)

    def play(job: tuple[bool, Span]) -> tuple[bool, list[Batch]]:
        return job[0], [trial.batch(*job) for trial in trials]

    def show() -> None:
        progress(played // len(kinds), stages[-1])

    start = played = 0
    for stop in map(check_games, stages):
        jobs = ((alone, span) for alone in kinds for span in now.tables[alone].spans(start, stop))
        for alone, batches in in_order(play, jobs, threads, show):
            paired[alone].add(batches)
            played += batches[0].span.games
            show()
            if win_rate_first and not alone and played == stages[0]:
                yield PairedResults(stop, paired[False].win_rate(), *paired[True].solitaire())
        start = stop
        yield PairedResults(stop, paired[False].win_rate(), *paired[True].solitaire())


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

    def win_rate(self) -> PairedEstimate:
        return self._paired(0, [outcomes.win_rate for outcomes in self._outcomes])

    def solitaire(self) -> tuple[PairedEstimate, PairedEstimate, PairedEstimate]:
        return (
            self._paired(1, [outcomes.alive_turn for outcomes in self._outcomes]),
            self._paired(2, [outcomes.alive_share for outcomes in self._outcomes]),
            self._paired(3, [outcomes.early_score for outcomes in self._outcomes]),
        )

    def _paired(self, column: int, estimates: list[Estimate | None]) -> PairedEstimate:
        before = estimates[1] if len(estimates) == 2 else None
        return PairedEstimate(estimates[0], before, self._changes.estimate(column, z=Z99))


def _values(batch: Batch) -> NDArray[np.float64]:
    """For each game: the win, the turn it came alive, whether it did, and the early score."""
    rows = batch.results
    turn = rows[:, Result.ALIVE_TURN]
    columns: list[Any] = [
        rows[:, Result.HALF_WINS] / 2,
        turn,
        turn != NEVER,
        rows[:, Result.EARLY_SCORE],
    ]
    return np.stack(columns, axis=1, dtype=np.float64)
