"""The compiled loop: pilots play game after game."""

from enum import IntEnum
from typing import Any

from deckbuilder.analysis.compiler import Kernel
from deckbuilder.games.ferrball.pilot.turn import choose_move
from deckbuilder.games.ferrball.rules.state import State
from deckbuilder.games.ferrball.rules.turns import apply, start


class Result(IntEnum):
    """The columns of a game's row."""

    MOVES = 0
    ROUNDS = 1  # turns of the player who started
    WINNER = 2  # a seat, or NONE
    FIRST = 3
    CHARACTER = 4  # the first of one column for each seat


def play_games(states: Any, stop: Any, seed: int, results: Any) -> None:
    """One game for each row of `results`."""
    state: State = states[0]
    for game in range(len(results)):
        start(state, seed + game)
        moves = 0
        while not state.over:
            if stop[0]:
                return
            apply(state, choose_move(state))
            moves += 1
        row = results[game]
        row[Result.MOVES] = moves
        row[Result.ROUNDS] = state.seats[state.first].turn
        row[Result.WINNER] = state.winner
        row[Result.FIRST] = state.first
        for index in range(state.players):
            row[Result.CHARACTER + index] = state.seats[index].character


KERNEL = Kernel(play_games, State, "int64, int32[:, ::1]")
