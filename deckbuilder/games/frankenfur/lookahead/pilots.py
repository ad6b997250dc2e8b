"""Whichever pilot sits at the seat that must decide."""

from deckbuilder.games.frankenfur.lookahead import choice, expert
from deckbuilder.games.frankenfur.lookahead.workspace import Lookahead
from deckbuilder.games.frankenfur.pilot import turn
from deckbuilder.games.frankenfur.rules.state import Code, Pilot, Seat, State


def choose_move(state: State, look: Lookahead) -> Code:
    pilot = state.seats[state.chooser].pilot
    if pilot == Pilot.BEST_SCORE:
        return choice.choose_move(state, look)
    return expert.choose_move(state, look) if pilot == Pilot.EXPERT else turn.choose_move(state)


def looks_ahead(seat: Seat) -> bool:
    return seat.pilot == Pilot.BEST_SCORE or seat.pilot == Pilot.EXPERT
