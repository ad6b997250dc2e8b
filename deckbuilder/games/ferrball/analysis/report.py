"""Plays many games and sums them up. A game depends on its seed alone, not on its thread."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from deckbuilder.analysis.estimates import Estimate, share
from deckbuilder.analysis.means import Mean
from deckbuilder.analysis.reports import BaseReport, first_seed
from deckbuilder.analysis.threads import States, check_games
from deckbuilder.cards.card import Card
from deckbuilder.engine.records import NONE
from deckbuilder.games.ferrball.analysis.loop import KERNEL, Result
from deckbuilder.games.ferrball.match.initial_state import lay_table
from deckbuilder.games.ferrball.match.match import Match
from deckbuilder.games.ferrball.match.setup import Setup
from deckbuilder.progress import Progress, unwatched

BATCH = 2_000
SEAT_NAMES = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")


class WinRecord(NamedTuple):
    name: str
    wins: int
    games: int  # that it was dealt into, once for each seat
    example: int | None  # the seed of a game that it won

    @property
    def rate(self) -> Estimate:
        return share(self.wins, self.games)


class WinCounter(Counter[int]):
    """Games by some number, with the seed of the first of each."""

    def __init__(self) -> None:
        super().__init__()
        self.examples: dict[int, int] = {}

    def add(self, values: NDArray[np.int32], seeds: NDArray[np.int64]) -> None:
        for value, games in _counts(values).items():
            self[value] += games
            if value not in self.examples:
                self.examples[value] = int(seeds[np.argmax(values == value)])


class Report(BaseReport):
    def __init__(self, setup: Setup, cards: list[Card]) -> None:
        self.setup = setup
        self.rounds = Mean()  # of finished games
        self.lengths = WinCounter()  # by rounds
        self._cards = cards
        self._dealt: Counter[int] = Counter()
        self._by_character, self._by_seat = WinCounter(), WinCounter()

    @property
    def characters(self) -> list[WinRecord]:
        """The best first."""
        won = self._by_character
        found = [
            WinRecord(self._cards[face].name, won[face], games, won.examples.get(face))
            for face, games in self._dealt.items()
        ]
        return sorted(found, key=lambda each: (-each.rate.value, each.name))

    @property
    def seats(self) -> list[WinRecord]:
        """Counted from the one that starts: the chairs themselves are all alike."""
        won, names = self._by_seat, SEAT_NAMES[: len(self.setup.players)]
        return [
            WinRecord(name, won[n], self.games, won.examples.get(n)) for n, name in enumerate(names)
        ]

    def add(self, batch: tuple[int, NDArray[np.int32]]) -> None:
        seed, rows = batch
        self.games += len(rows)
        self.moves += int(rows[:, Result.MOVES].sum())
        self._dealt.update(_counts(rows[:, Result.CHARACTER :]))
        finished = np.flatnonzero(rows[:, Result.WINNER] != NONE)
        self.unfinished += len(rows) - len(finished)
        rows, seeds = rows[finished], seed + finished
        winners = rows[:, Result.WINNER]
        self.rounds.add(rows[:, Result.ROUNDS])
        self.lengths.add(rows[:, Result.ROUNDS], seeds)
        self._by_character.add(rows[np.arange(len(rows)), Result.CHARACTER + winners], seeds)
        self._by_seat.add((winners - rows[:, Result.FIRST]) % len(self.setup.players), seeds)

    def replay(self, seed: int) -> Match:
        """One of the games, played again as the table plays it."""
        match = Match(replace(self.setup, seed=seed))
        match.play_out()
        return match


def simulate(
    setup: Setup, games: int, threads: int | None = None, progress: Progress = unwatched
) -> Report:
    """Pilots play every seat, and characters are dealt as the setup says."""
    check_games(games)
    state, cards = lay_table(setup)
    KERNEL.prepare()
    states, first, report = States(state), first_seed(setup.seed), Report(setup, cards)

    def play(start: int) -> tuple[int, NDArray[np.int32]]:
        rows = np.zeros((min(BATCH, games - start), Result.CHARACTER + state.players), np.int32)
        own = states.take()
        KERNEL(own, first + start, rows)
        states.give_back(own)
        return first + start, rows

    report.gather(play, range(0, games, BATCH), games, threads, progress)
    return report


def _counts(values: NDArray[np.int32]) -> dict[int, int]:
    return {value: n for value, n in enumerate(np.bincount(values.ravel()).tolist()) if n}
