"""What the look-ahead pilots work in."""

from typing import Annotated

from deckbuilder.engine.chance import Chance
from deckbuilder.engine.piles import Pile
from deckbuilder.engine.records import Record
from deckbuilder.games.frankenfur.lookahead.features import Features
from deckbuilder.games.frankenfur.lookahead.guess import Tally
from deckbuilder.games.frankenfur.lookahead.network import Network
from deckbuilder.games.frankenfur.rules.state import PROGRAM, State

SHORTLIST = 6  # moves that the expert plays out
USUAL_EFFORT = 2_000  # the moves that it may play out for one decision: about 20 ms


class Candidate(Record):
    act: int
    card: int
    place: int
    value: int


class Lookahead(Record):
    network: Network
    features: Features
    seat: int
    deck_vp: int
    best: Candidate
    noise: int  # added to values in training, so that other moves are tried too
    chance: Chance
    effort: int = USUAL_EFFORT
    is_listing: int  # moves that are considered go on the shortlist, if they are good enough
    listed: int
    shortlist: Annotated[list[Candidate], SHORTLIST + 2]
    cards: Pile
    tally: Tally
    guessed: State  # the game as the seat can picture it
    trial: State  # after one move
    playout: State


class PilotedGame(Record):
    """All that compiled code is given."""

    look: Lookahead
    state: State


def lookahead_for(state: State, network: Network) -> Lookahead:
    """For a table that has been laid. Its states share that one's cards."""
    room = len(state.option_cards.cards)
    shared = {name: getattr(state, name) for name in ("text", "faces", *PROGRAM)}
    states = {name: State(room, **shared) for name in ("guessed", "trial", "playout")}
    return Lookahead(room + len(state.faces), network=network, **states)
