"""Rounds of self-play on made-up decks, and what they teach."""

from collections.abc import Iterable
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from deckbuilder.analysis.arrays import to_array
from deckbuilder.cards.card import Card
from deckbuilder.games.frankenfur.lookahead.features import FEATURES
from deckbuilder.games.frankenfur.lookahead.network import WIN, Network
from deckbuilder.games.frankenfur.lookahead.workspace import PilotedGame, lookahead_for
from deckbuilder.games.frankenfur.match.initial_state import lay_table
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player, Setup
from deckbuilder.games.frankenfur.rules.state import SEATS, Pilot
from deckbuilder.games.frankenfur.training.games import KERNEL

NOTES = 4_000  # room for the positions of one sitting


class Lesson(NamedTuple):
    features: NDArray[np.int16]
    targets: NDArray[np.float32]


class Table:
    """A mode and a number of players, at which any deck of these cards can sit."""

    def __init__(self, cards: list[Card], mode: str, players: int) -> None:
        seats = (
            Player(str(seat), PilotStyle.BEST_SCORE, tuple(cards[:50])) for seat in range(players)
        )
        state, laid = lay_table(Setup(tuple(seats), 0, mode, starter=0), cards)
        self.players, self.party = players, bool(state.rules.party)
        self._faces = {card: face for face, card in enumerate(laid)}
        self.array: Any = to_array(PilotedGame(look=lookahead_for(state, Network()), state=state))

    def set_pilots(self, network: NDArray[np.void], pilots: list[Pilot], noise: float) -> None:
        self.array["look"]["network"] = network
        self.array["look"]["noise"] = round(noise * WIN)
        self.array["state"]["seats"]["pilot"][0, : self.players] = pilots

    def set_decks(self, decks: list[list[Card]]) -> None:
        decklists = self.array["state"]["seats"]["decklist"]
        pool = [card for deck in decks for card in deck]
        for seat, deck in enumerate([pool] if self.party else decks):
            decklists["count"][0, seat] = len(deck)
            decklists["cards"][0, seat, : len(deck)] = [self._faces[card] for card in deck]

    def play(self, seed: int, games: int, room: int = 0) -> tuple[Any, Any, Any]:
        features, notes = np.empty((room, FEATURES), np.int16), np.zeros((room, 2), np.int64)
        results = np.zeros((games, SEATS + 4), np.int64)
        KERNEL(self.array, seed, features, notes, results)
        used = np.count_nonzero(notes[:, 0])
        return features[:used], notes[:used], results


def practise(
    table: Table, decks: list[list[Card]], random: Random, positions: int, later: float
) -> Lesson:
    lessons, count, games = [], 0, 4 if table.players <= 2 and not table.party else 1
    while count < positions:
        mirror = random.random() < 0.3
        table.set_decks(
            [random.choice(decks)] * table.players
            if mirror
            else random.sample(decks, table.players)
        )
        features, notes, results = table.play(random.getrandbits(40), games, NOTES)
        if len(notes) < NOTES:
            lessons.append(Lesson(features.copy(), _targets(notes, results, later)))
            count += len(notes)
    return joined(lessons)


def joined(lessons: Iterable[Lesson]) -> Lesson:
    return Lesson(*map(np.concatenate, zip(*lessons, strict=True)))


def _targets(notes: NDArray[np.int64], results: NDArray[np.int64], later: float) -> Any:
    ahead = [0.0, *results[:, :SEATS].ravel().tolist()]  # by game and seat
    targets = []
    for seat, value in reversed(notes.tolist()):
        targets.append(ahead[seat])
        ahead[seat] = later * ahead[seat] + (1 - later) * value
    return np.array(targets[::-1], np.float32) / WIN
