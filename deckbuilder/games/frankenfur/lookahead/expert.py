"""The expert: it has the best-score pilot play on from each likely move, under many guesses."""

from deckbuilder.engine.records import NONE, copy_position
from deckbuilder.games.frankenfur.lookahead import choice
from deckbuilder.games.frankenfur.lookahead.guess import guess
from deckbuilder.games.frankenfur.lookahead.network import WIN
from deckbuilder.games.frankenfur.lookahead.workspace import Candidate, Lookahead
from deckbuilder.games.frankenfur.pilot import turn
from deckbuilder.games.frankenfur.rules.actions import is_acting
from deckbuilder.games.frankenfur.rules.state import Ask, Code, Pilot, State
from deckbuilder.games.frankenfur.rules.turns import apply

HOPELESS = WIN // 3  # a move that looks this much worse than the best is not played out
HEAD_START = 3 * WIN // 10  # over all playouts, so that chance alone overrules best-score less
MOST_MOVES = 400  # in one playout


def choose_move(state: State, look: Lookahead) -> Code:
    """By successive halving: each move on the shortlist meets the same guesses."""
    make_shortlist(state, look)
    rounds, left = 0, look.listed - 1
    while left:
        rounds, left = rounds + 1, left // 2
    guesses = 0
    while look.listed > 1:
        spent = 0
        while spent < look.effort // rounds:
            guesses += 1
            for index in range(look.listed):
                spent += play_out(state, look, look.shortlist[index], guesses)
        keep_best(look, (look.listed + 1) // 2)
    best = look.shortlist[0]
    return best.act, best.card, best.place


def make_shortlist(state: State, look: Lookahead) -> None:
    """Best-score's own move, which starts ahead, and the others that look best after one move."""
    act, card, place = choice.choose_move(state, look)
    look.is_listing, look.listed = True, 0
    seat = look.guessed.seats[look.seat]
    if state.ask != Ask.ACTION:
        choice.consider_answers(look)
    else:
        for each in choice.ORDER:
            if is_acting(state):
                choice.consider_action(look, seat, each)
        choice.consider_cannon(look, seat, True)
    look.is_listing = False
    count, best = look.listed, look.shortlist[0].value
    look.listed = 0
    for index in range(count):
        old, new = look.shortlist[index], look.shortlist[look.listed]
        is_own = old.act == act and old.card == card and old.place == place
        if not is_own and old.value > best - HOPELESS:
            choice.note_move(new, old.act, old.card, old.place, 0)
            look.listed += 1
    choice.note_move(look.shortlist[look.listed], act, card, place, HEAD_START)
    look.listed += 1


def play_out(state: State, look: Lookahead, move: Candidate, guess_number: int) -> int:
    """To the seat's next turn, or once Doomsday has begun, to the end. Gives the moves played."""
    playout, moves = look.playout, 1
    guess(state, playout, look.tally, guess_number)
    seat = playout.seats[state.chooser]
    for index in range(0 if playout.rules.party else playout.players):
        if index != seat.index:  # or else the others' own guesses would tell what they brought
            copy_position(seat.decklist, playout.seats[index].decklist)
    last_turn = seat.turn + 1
    apply(playout, (move.act, move.card, move.place))
    while not playout.over and not seat.out and moves < MOST_MOVES:
        if playout.ask == Ask.ACTION and seat.turn >= last_turn and playout.doomsday == NONE:
            break
        moves += 1
        if playout.seats[playout.chooser].pilot == Pilot.ONLY_DRAWS:
            apply(playout, turn.choose_move(playout))
        else:
            apply(playout, choice.choose_move(playout, look))
    look.seat, look.deck_vp = seat.index, seat.deck_vp
    move.value += choice.value_of_position(look, playout, 0)
    return moves


def keep_best(look: Lookahead, count: int) -> None:
    for index in range(count):
        for later in range(index + 1, look.listed):
            if look.shortlist[later].value > look.shortlist[index].value:
                choice.swap_moves(look.shortlist[index], look.shortlist[later])
    look.listed = count
