"""What happens next: the tasks that wait, in priority order, and the pending decision."""

from enum import IntEnum

from deckbuilder.engine.log import note
from deckbuilder.engine.piles import all_alike, push
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.rules.state import MAX_EFFECTS, SEATS, Ask, Event, State, Task


class Rank(IntEnum):
    """Both of the rulebook's priority orders, as one."""

    PREVENTION = 0
    CARD = 1
    ASSISTANT = 2
    BODY_PART = 3
    REACTION = 4


RANKS = 5
AGES = 1 << 24


def new_wave(state: State) -> int:
    """A wave that comes after everything now waiting. Its negative comes before everything."""
    state.wave += 1
    return state.wave


def clockwise(state: State, seat: int, steps: int) -> int:
    later = seat + steps
    return later if later < state.players else later - state.players


def stop_loop(state: State, limit: int) -> None:
    if not state.limited:
        state.limited = True
        note(state.log, Event.LIMIT, state.active, NONE, NONE, limit)


def has_room(state: State) -> bool:
    """False once a move has set off so many effects that they must be a loop."""
    if state.tasks_used >= MAX_EFFECTS:
        stop_loop(state, MAX_EFFECTS)
    return state.tasks_used < MAX_EFFECTS


def schedule(state: State, job: int, wave: int, rank: int, seat: int, place: int) -> Task:
    """Within a rank the active player goes first, then clockwise; within a Lab, the oldest card."""
    index = state.tasks_used
    state.tasks_used += 1
    task = state.tasks[index]
    task.job, task.index, task.wave, task.seat, task.place = job, index, wave, seat, place
    task.card = NONE if place == NONE else state.lab[place].card
    task.entered = 0 if place == NONE else state.lab[place].entered
    task.parent, task.cause = NONE, state.scratch.cause
    task.cancelled = task.declinable = 0
    distance = clockwise(state, seat, state.players - state.active)
    task.order = ((wave * RANKS + rank) * SEATS + distance) * AGES + task.entered

    before, after = NONE, state.agenda
    while after != NONE and state.tasks[after].order <= task.order:
        before, after = after, state.tasks[after].next
    task.next = after
    if before == NONE:
        state.agenda = index
    else:
        state.tasks[before].next = index
    return task


def source_of(state: State, task: Task) -> int:
    """The place of the task's card, or NONE if it is not in the Lab any more."""
    if task.place == NONE or state.lab[task.place].entered != task.entered:
        return NONE
    return task.place


def act_as(state: State, seat: int, cause: int) -> None:
    """Say who and what is behind the events that follow."""
    state.scratch.doer, state.scratch.cause = seat, cause


def clear_options(state: State) -> None:
    state.option_cards.count = state.option_places.count = state.option_spots.count = 0


def offer(state: State, card: int, place: int, spot: int) -> None:
    push(state.option_cards, card)
    push(state.option_places, place)
    push(state.option_spots, spot)


def ask(state: State, question: int, seat: int, declinable: int) -> None:
    state.ask = question
    state.chooser = seat
    state.declinable = declinable


def ask_to_confirm(state: State, seat: int) -> None:
    clear_options(state)
    offer(state, NONE, NONE, NONE)
    ask(state, Ask.CONFIRM, seat, 1)


def is_forced(state: State) -> bool:
    """Whether the pending decision has one answer only, so that nobody need be asked."""
    if state.ask == Ask.ACTION or state.declinable:
        return False
    return all_alike(state.option_cards) and all_alike(state.option_places)


def spot_of_option(state: State, card: int, place: int) -> int:
    index = 0
    while state.option_cards.cards[index] != card or state.option_places.cards[index] != place:
        index += 1
    return state.option_spots.cards[index]
