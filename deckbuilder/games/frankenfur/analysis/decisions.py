"""The expert's moves in a match. They are made by the compiled rules: others are far too slow."""

from typing import Any

from deckbuilder.analysis.arrays import put_position
from deckbuilder.analysis.threads import States
from deckbuilder.games.frankenfur.analysis.loop import KERNEL, NO_GAMES
from deckbuilder.games.frankenfur.lookahead.weights import trained_lookahead
from deckbuilder.games.frankenfur.lookahead.workspace import USUAL_EFFORT, PilotedGame
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.rules.state import Code, Pilot, State

TABLE_EFFORT = 16 * USUAL_EFFORT  # up to half a second


class Expert:
    """For the positions of one match, on any thread."""

    def __init__(self, position: State, effort: int = USUAL_EFFORT) -> None:
        look = trained_lookahead(position)
        look.effort = effort
        self._games = States(PilotedGame(state=position, look=look))

    def choose_move(self, position: State) -> Code:
        KERNEL.prepare()
        games: Any = self._games.take()
        put_position(position, games["state"])
        games["state"]["seats"]["pilot"][0, position.chooser] = Pilot.EXPERT
        KERNEL(games, 0, 0, *NO_GAMES)
        best = games["look"]["best"][0]
        move = int(best["act"]), int(best["card"]), int(best["place"])
        self._games.give_back(games)
        return move


def play_out(match: Match) -> None:
    """Pilots play every seat to the end, as they do in the simulator."""
    expert = Expert(match.state)
    while not match.over:
        is_expert = match.to_move in match.experts
        match.play(match.move_for(expert.choose_move(match.state)) if is_expert else match.hint())
