"""Races variants of one deck against each other, spending games where they matter."""

from collections.abc import Collection, Hashable, Iterator, Mapping
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from deckbuilder.analysis.estimates import Z99, Estimate, share
from deckbuilder.analysis.means import Mean
from deckbuilder.analysis.threads import in_order
from deckbuilder.cards.card import Card
from deckbuilder.games.frankenfur.analysis.batches import Span, Tables
from deckbuilder.games.frankenfur.analysis.loop import Result
from deckbuilder.games.frankenfur.analysis.study import Study
from deckbuilder.progress import Progress

Cards = tuple[Card, ...]
Arm = TypeVar("Arm", bound=Hashable)


class Arena:
    """Plays variants of one deck on common seeds. No seed is used in two rounds."""

    def __init__(
        self,
        study: Study,
        spare: Collection[Card],
        threads: int | None,
        progress: Progress,
        planned: int,
    ) -> None:
        self._tables, self._spare = Tables(study, spare), spare
        self._threads, self._progress, self._planned = threads, progress, planned
        self._next = self._work = 0
        self.games = 0

    def go_on_with(self, study: Study) -> None:
        """Other pilots play from here on."""
        self._tables = Tables(study, self._spare)

    def race(
        self,
        arms: Mapping[Arm, Cards],
        budget: int,
        keep: int,
        base: Cards = (),
        copies: Mapping[Arm, int] | None = None,
    ) -> list[Arm]:
        """Successive halving. Gives all the arms, best first, by gain over `base` for each copy."""
        ranking, gains = list(arms), dict.fromkeys(arms, 0.0)
        fields = [len(arms)]
        while fields[-1] > 2 * keep:
            fields.append((fields[-1] + 1) // 2)
        for field in fields if arms else ():
            racing = ranking[:field]
            games = min(budget // len(fields) // field, 10_000)
            *wins, base_wins = self._wins([*(arms[arm] for arm in racing), base], games)
            for arm, won in zip(racing, wins, strict=True):
                gains[arm] += (won - base_wins) / (copies[arm] if copies else 1)
            ranking[:field] = sorted(racing, key=lambda arm: -gains[arm])
        return ranking

    def confirm(self, decks: list[Cards], games: int) -> list[Estimate]:
        """The first deck's win rate, then each other's gain, with a change's 99% interval."""
        means = [Mean() for _ in decks]
        for index, wins in self._play(decks, games):
            if index == 0:
                base = wins
            means[index].add(wins - base if index else wins)
        rate, *gains = (estimate for mean in means if (estimate := mean.estimate(z=Z99)))
        return [share(rate.value * games, games), *gains]

    def _wins(self, decks: list[Cards], games: int) -> list[float]:
        totals = [0.0] * len(decks)
        for index, wins in self._play(decks, games):
            totals[index] += float(wins.sum())
        return totals

    def _play(self, decks: list[Cards], games: int) -> Iterator[tuple[int, NDArray[np.float64]]]:
        """For each span of fresh seeds, each deck in turn: its number and its wins."""

        def play(job: tuple[Span, int]) -> tuple[int, NDArray[np.float64]]:
            span, index = job
            batch = self._tables.play(span, deck=decks[index])
            return index, batch.results[:, Result.HALF_WINS] / 2

        spans = self._tables.spans(self._next, self._next + games)
        self._next += games
        jobs = ((span, index) for span in spans for index, deck in enumerate(decks) if deck)
        for index, wins in in_order(play, jobs, self._threads, self._show_progress):
            self.games += len(wins)
            self._work += len(wins) * self._tables.study.slowness
            self._show_progress()
            yield index, wins

    def _show_progress(self) -> None:
        self._progress(min(self._work, self._planned), self._planned)
