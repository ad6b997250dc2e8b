"""Simulates a study and sums its games up, in constant memory."""

from collections import Counter, defaultdict
from functools import partial
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from deckbuilder.analysis.estimates import Estimate, share
from deckbuilder.analysis.means import Mean
from deckbuilder.analysis.reports import BaseReport
from deckbuilder.analysis.threads import check_games
from deckbuilder.cards.card import Card
from deckbuilder.games.frankenfur.analysis.batches import Batch, Tables
from deckbuilder.games.frankenfur.analysis.loop import KERNEL, Delay, Result, TurnColumn, Use
from deckbuilder.games.frankenfur.analysis.study import Example, Study
from deckbuilder.games.frankenfur.match.board import Score
from deckbuilder.progress import Progress, unwatched

NEVER = 0  # as a turn
EXAMPLES = 20  # kept for each bar of a plot


class Outcomes:
    """How some games went: all of them, or those that have something in common."""

    def __init__(self) -> None:
        self.games = 0
        self.examples: list[Example] = []
        self._half_wins = 0
        self._means = Mean()

    def add(self, batch: Batch, which: NDArray[np.bool_] | None = None) -> None:
        games = np.arange(batch.span.games) if which is None else np.flatnonzero(which)
        rows = batch.results[games]
        self.games += len(rows)
        self._half_wins += int(rows[:, Result.HALF_WINS].sum())
        alive = rows[:, Result.ALIVE_TURN] != NEVER
        scored = (rows[:, Result.OUT] == 0) & (rows[:, Result.FINISHED] > 0)
        values = rows[:, [Result.ALIVE_TURN, Result.SCORE, Result.EARLY_SCORE]]
        self._means.add(values, np.stack([alive, scored, np.ones_like(alive)], axis=1))
        _keep_examples(self.examples, batch, games)

    @property
    def win_rate(self) -> Estimate | None:
        """A tie is half a win. It means nothing in solitaire."""
        return share(self._half_wins / 2, self.games) if self.games else None

    @property
    def alive_share(self) -> Estimate | None:
        return share(self._means.count(0), self.games) if self.games else None

    @property
    def alive_turn(self) -> Estimate | None:
        """The mean, over the games in which the monster came alive."""
        return self._means.estimate(0)

    @property
    def score(self) -> Estimate | None:
        """The mean, over the games that ended with a score."""
        return self._means.estimate(1)

    @property
    def early_score(self) -> Estimate | None:
        return self._means.estimate(2)


class Report(BaseReport):
    detailed = False

    def __init__(self, study: Study) -> None:
        self.study = study
        self.all = Outcomes()
        self.tables = [Outcomes() for _ in study.setups]
        self.alive_turns: Counter[int] = Counter()
        self.decked_out = 0

    @classmethod
    def of(
        cls, study: Study, games: int, threads: int | None = None, progress: Progress = unwatched
    ) -> Self:
        """Plays that many of the study's games."""
        check_games(games)
        report, tables = cls(study), Tables(study)
        KERNEL.prepare()
        play = partial(tables.play, detailed=cls.detailed)
        report.gather(play, tables.spans(0, games), games, threads, progress)
        return report

    def add(self, batch: Batch) -> None:
        rows = batch.results
        self.games += len(rows)
        self.all.add(batch)
        self.tables[batch.span.table].add(batch)
        self.moves += int(rows[:, Result.MOVES].sum())
        self.decked_out += int(rows[:, Result.OUT].sum())
        self.unfinished += int((rows[:, Result.FINISHED] == 0).sum())
        counts = np.bincount(rows[:, Result.ALIVE_TURN])
        self.alive_turns.update({int(turn): int(counts[turn]) for turn in np.flatnonzero(counts)})


class DetailedReport(Report):
    """Follows each game turn by turn, which takes about twice as long."""

    detailed = True

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self.by_alive_turn: dict[int, Outcomes] = defaultdict(Outcomes)
        self.by_opening_types: dict[int, Outcomes] = defaultdict(Outcomes)  # Body Part types held
        self.by_opening_card: dict[Card, Outcomes] = {card: Outcomes() for card in study.deck}
        self.by_delay = {delay: Outcomes() for delay in Delay}  # games that lost a turn to it
        self.gone_out = Outcomes()
        self.examples_of_use: dict[tuple[Card, Use], list[Example]] = defaultdict(list)
        self._delays = Mean()
        self._readings = Mean()
        self._totals = Mean()
        self._uses = Mean()
        self._faces = {card: face for face, card in enumerate(dict.fromkeys(study.deck))}

    def add(self, batch: Batch) -> None:
        super().add(batch)
        rows = batch.results
        for groups, column in (
            (self.by_alive_turn, rows[:, Result.ALIVE_TURN]),
            (self.by_opening_types, rows[:, Result.OPENING_TYPES]),
        ):
            for value in np.unique(column):
                groups[int(value)].add(batch, column == value)
        for card, face in self._faces.items():
            self.by_opening_card[card].add(batch, batch.uses[:, face, Use.OPENING] > 0)
            for use in Use:
                if len(kept := self.examples_of_use[card, use]) < EXAMPLES:
                    _keep_examples(kept, batch, np.flatnonzero(batch.uses[:, face, use]))
        for delay, outcomes in self.by_delay.items():
            outcomes.add(batch, rows[:, Result.DELAY + delay] > 0)
        self.gone_out.add(batch, rows[:, Result.OUT] > 0)
        self._delays.add(rows[:, Result.DELAY :])
        played = batch.readings[:, :, TurnColumn.PLAYED] > 0
        self._readings.add(batch.readings, played[:, :, None])
        self._totals.add(batch.readings[:, :, : len(Score._fields)].sum(axis=2), played)
        self._uses.add(batch.uses[:, : len(self._faces)])  # the deck's cards are the first faces

    def turns_lost(self, delay: Delay) -> Estimate | None:
        """In an average game."""
        return self._delays.estimate(delay)

    def reaching(self, turn: int) -> int:
        """The games in which the deck finished this turn, from 1 to TURNS."""
        return self._totals.count(turn - 1)

    def score_at(self, turn: int, item: str | None = None) -> Estimate | None:
        """At the end of a turn, over the games that reach it: in all, or one field of Score."""
        if item is None:
            return self._totals.estimate(turn - 1)
        return self._readings.estimate(turn - 1, Score._fields.index(item))

    def hand_at(self, turn: int) -> Estimate | None:
        return self._readings.estimate(turn - 1, TurnColumn.HAND)

    def uses(self, card: Card, use: Use) -> Estimate | None:
        """Copies an average game."""
        return self._uses.estimate(self._faces[card], use)


def _keep_examples(kept: list[Example], batch: Batch, games: NDArray[Any]) -> None:
    for game in games[: EXAMPLES - len(kept)]:
        kept.append(Example(batch.span.table, batch.span.first + int(game)))
