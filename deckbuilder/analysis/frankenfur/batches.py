"""Plays a study's games, a batch at a time. A game depends on its seed alone, not on its thread."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from deckbuilder.analysis.frankenfur.loop import KERNEL, READINGS, RESULTS, TURNS, USES
from deckbuilder.analysis.frankenfur.study import Study
from deckbuilder.analysis.threads import States
from deckbuilder.cards.card import Card
from deckbuilder.games.frankenfur.table import lay_table

BATCH = 500


class Span(NamedTuple):
    """Some games in a row, at one table."""

    table: int
    first: int
    games: int


class Batch(NamedTuple):
    span: Span
    results: NDArray[np.int32]  # game, Result
    readings: NDArray[np.int16]  # game, turn, Reading
    uses: NDArray[np.int16]  # game, face, Use


class Tables:
    """A study's tables, laid and ready. `spare` cards can be swapped into the deck."""

    def __init__(self, study: Study, spare: Iterable[Card] = ()) -> None:
        KERNEL.prepare()
        self.study = study
        spare = tuple(spare)
        laid = [lay_table(setup, spare) for setup in study.setups]
        self.cards = [cards for _, cards in laid]
        self._faces = [{card: face for face, card in enumerate(cards)} for cards in self.cards]
        self._states = [States(state) for state, _ in laid]

    def spans(self, start: int, stop: int) -> Iterator[Span]:
        """The study's games from `start` to `stop`, dealt round the tables."""
        tables = len(self._states)
        for block in range(start, stop, BATCH * tables):
            end = min(block + BATCH * tables, stop)
            for table in range(tables):
                first, last = ((game - table + tables - 1) // tables for game in (block, end))
                if first < last:
                    yield Span(table, first, last - first)

    def play(self, span: Span, detailed: bool = False, deck: tuple[Card, ...] = ()) -> Batch:
        """`deck` takes the place of the study's own."""
        setup, faces = self.study.setups[span.table], self._faces[span.table]
        rows = span.games if detailed else 0
        batch = Batch(
            span,
            np.zeros((span.games, RESULTS), np.int32),
            np.zeros((rows, TURNS, READINGS), np.int16),
            np.zeros((rows, len(faces), USES), np.int16),
        )
        states = self._states[span.table].take()
        deck = deck or setup.players[0].deck
        decklist: Any = states["seats"]["decklist"]
        decklist["count"][0, 0] = len(deck)
        decklist["cards"][0, 0, : len(deck)] = [faces[card] for card in deck]
        KERNEL(states, setup.seed + span.first, self.study.rotates, *batch[1:])
        self._states[span.table].give_back(states)
        return batch
