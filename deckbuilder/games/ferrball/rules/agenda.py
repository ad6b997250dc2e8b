"""The stack of things waiting to happen, and the pending decision."""

from deckbuilder.engine.piles import push
from deckbuilder.engine.records import NONE
from deckbuilder.games.ferrball.effects import Kind, Script, Verb
from deckbuilder.games.ferrball.rules.state import Seat, State, Task


def schedule(state: State, verb: int, seat: int, card: int, amount: int) -> Task:
    task = state.tasks[state.depth]
    state.depth += 1
    task.verb = verb
    task.seat = seat
    task.card = card
    task.amount = amount
    task.other = task.step = NONE
    task.end = task.holds = 0
    return task


def run_text(state: State, seat: int, card: int, script: Script, holds: int) -> None:
    """Text that the engine cannot read waits for its player to carry it out."""
    task = schedule(state, Verb.SCRIPT, seat, card, 0)
    task.step = script.first
    task.end = script.end
    task.holds = holds
    if state.faces[card].manual:
        schedule(state, Verb.BY_HAND, seat, card, 0)


def clockwise(state: State, seat: int, steps: int) -> int:
    later = seat + steps
    return later if later < state.players else later - state.players


def offer(state: State, first: int, second: int) -> None:
    push(state.option_firsts, first)
    push(state.option_seconds, second)


def offer_hand(state: State, seat: Seat) -> None:
    for index in range(seat.hand.count):
        offer(state, seat.hand.cards[index], seat.index)


def offer_in_play(state: State, seat: Seat, followers: int) -> None:
    """The seat's followers, or else its items."""
    for index in range(seat.in_play.count):
        card = seat.in_play.cards[index]
        if (state.faces[card].kind == Kind.FOLLOWER) == (followers != 0):
            offer(state, card, seat.index)


def ask(state: State, question: int, seat: int) -> None:
    state.ask = question
    state.chooser = seat
