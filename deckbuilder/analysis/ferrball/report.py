"""Plays many games and sums them up. A game depends on its seed alone, not on its thread."""

import time
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from deckbuilder.analysis.estimates import Estimate, Mean, share
from deckbuilder.analysis.ferrball.loop import KERNEL, Result
from deckbuilder.analysis.seeds import first_seed
from deckbuilder.analysis.threads import Progress, States, check_games, in_order, quiet
from deckbuilder.cards.card import Card
from deckbuilder.engine.records import NONE
from deckbuilder.games.ferrball.setup import Setup
from deckbuilder.games.ferrball.table import lay_table

BATCH = 2_000


class Standing(NamedTuple):
    name: str
    wins: int
    games: int  # that it was dealt into, once for each seat

    @property
    def rate(self) -> Estimate:
        return share(self.wins, self.games)


@dataclass
class Report:
    setup: Setup
    games: int = 0
    moves: int = 0
    seconds: float = 0
    rounds: Mean = field(default_factory=Mean)  # of finished games, as are the next two
    turns: Mean = field(default_factory=Mean)
    lengths: Counter[int] = field(default_factory=Counter)  # games by rounds
    examples: dict[int, int] = field(default_factory=dict)  # a game's seed by rounds
    dealt: Counter[Card] = field(default_factory=Counter)
    won: Counter[Card] = field(default_factory=Counter)
    won_from: Counter[int] = field(default_factory=Counter)  # by seat, counted from the starter

    @property
    def unfinished(self) -> int:
        return self.games - self.lengths.total()

    @property
    def characters(self) -> list[Standing]:
        """The best first."""
        found = [Standing(card.name, self.won[card], games) for card, games in self.dealt.items()]
        return sorted(found, key=lambda each: (-each.rate.value, each.name))

    @property
    def seats(self) -> list[Standing]:
        names = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")[: len(self.setup.players)]
        return [Standing(name, self.won_from[n], self.games) for n, name in enumerate(names)]

    def add(self, seed: int, rows: NDArray[np.int32], cards: list[Card]) -> None:
        self.games += len(rows)
        self.moves += int(rows[:, Result.MOVES].sum())
        self.dealt.update({cards[c]: n for c, n in _tally(rows[:, Result.CHARACTER :]).items()})
        finished = np.flatnonzero(rows[:, Result.WINNER] != NONE)
        rows = rows[finished]
        winners, rounds = rows[:, Result.WINNER], rows[:, Result.ROUNDS]
        self.rounds.add(rounds)
        self.turns.add(rows[:, Result.TURNS])
        for length, games in _tally(rounds).items():
            self.lengths[length] += games
            if length not in self.examples:
                self.examples[length] = seed + int(finished[np.argmax(rounds == length)])
        characters = rows[np.arange(len(rows)), Result.CHARACTER + winners]
        self.won.update({cards[c]: n for c, n in _tally(characters).items()})
        self.won_from.update(_tally((winners - rows[:, Result.FIRST]) % len(self.setup.players)))


def simulate(
    setup: Setup, games: int, threads: int | None = None, progress: Progress = quiet
) -> Report:
    """Pilots play every seat, and characters are dealt as the setup says."""
    check_games(games)
    state, cards = lay_table(setup)
    KERNEL.prepare()
    states, first, report = States(state), first_seed(setup.seed), Report(setup)

    def play(start: int) -> tuple[int, NDArray[np.int32]]:
        rows = np.zeros((min(BATCH, games - start), Result.CHARACTER + state.players), np.int32)
        own = states.take()
        KERNEL(own, first + start, rows)
        states.give_back(own)
        return first + start, rows

    began = time.perf_counter()
    for seed, rows in in_order(play, range(0, games, BATCH), threads):
        report.add(seed, rows, cards)
        progress(report.games, games)
    report.seconds = time.perf_counter() - began
    return report


def _tally(values: NDArray[np.int32]) -> dict[int, int]:
    return {value: n for value, n in enumerate(np.bincount(values.ravel()).tolist()) if n}
