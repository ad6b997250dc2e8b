"""Plays a study's games, a batch at a time. A game depends on its seed alone, not on its thread."""

from collections.abc import Iterable, Iterator
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from deckbuilder.analysis.threads import States
from deckbuilder.cards.card import Card
from deckbuilder.games.frankenfur.analysis.loop import KERNEL, READINGS, RESULTS, TURNS, USES
from deckbuilder.games.frankenfur.analysis.study import Study
from deckbuilder.games.frankenfur.lookahead.weights import trained_lookahead
from deckbuilder.games.frankenfur.lookahead.workspace import PilotedGame
from deckbuilder.games.frankenfur.match.initial_state import lay_table

BATCH = 500  # games
USUAL_BATCHES = 40  # a slow pilot's batches are smaller, so that every core has some


class Span(NamedTuple):
    """Some games in a row, at one table."""

    table: int
    first: int
    games: int


class Batch(NamedTuple):
    span: Span
    results: NDArray[np.int64]  # game, Result
    readings: NDArray[np.int64]  # game, turn, Reading
    uses: NDArray[np.int32]  # game, face, Use


class Tables:
    """A study's tables. `spare` cards can be swapped into the deck."""

    def __init__(self, study: Study, spare: Iterable[Card] = ()) -> None:
        self.study = study
        self._spare = tuple(spare)
        self._laid: dict[int, tuple[dict[Card, int], States]] = {}
        self._laying = Lock()

    def spans(self, start: int, stop: int) -> Iterator[Span]:
        """The study's games from `start` to `stop`, dealt round the tables."""
        tables = len(self.study.setups)
        size = tables * max(1, min(BATCH, self.study.usual_games // USUAL_BATCHES))
        for block in range(start, stop, size):
            end = min(block + size, stop)
            for table in range(tables):
                first, last = ((game - table + tables - 1) // tables for game in (block, end))
                if first < last:
                    yield Span(table, first, last - first)

    def play(self, span: Span, detailed: bool = False, deck: tuple[Card, ...] = ()) -> Batch:
        """`deck` takes the place of the study's own."""
        setup, (faces, copies) = self.study.setups[span.table], self._lay(span.table)
        rows = span.games if detailed else 0
        batch = Batch(
            span,
            np.zeros((span.games, RESULTS), np.int64),
            np.zeros((rows, TURNS, READINGS), np.int64),
            np.zeros((rows, len(faces), USES), np.int32),
        )
        states = copies.take()
        deck = deck or setup.players[0].deck
        decklist: Any = states["state"]["seats"]["decklist"]
        decklist["count"][0, 0] = len(deck)
        decklist["cards"][0, 0, : len(deck)] = [faces[card] for card in deck]
        KERNEL(states, setup.seed + span.first, self.study.rotates, *batch[1:])
        copies.give_back(states)
        return batch

    def _lay(self, table: int) -> tuple[dict[Card, int], States]:
        """On first use, so that one core lays a table while the others already play."""
        with self._laying:
            if table not in self._laid:
                KERNEL.prepare()
                state, cards = lay_table(self.study.setups[table], self._spare)
                game = PilotedGame(state=state, look=trained_lookahead(state))
                self._laid[table] = {card: face for face, card in enumerate(cards)}, States(game)
            return self._laid[table]
