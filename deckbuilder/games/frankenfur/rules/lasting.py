"""Effects with a duration, and abilities that wait: when they begin, hold and end."""

from deckbuilder.engine.log import note
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import Until, Verb
from deckbuilder.games.frankenfur.rules.agenda import source_of, stop_loop
from deckbuilder.games.frankenfur.rules.amounts import read_as
from deckbuilder.games.frankenfur.rules.names import drop_names, share_names
from deckbuilder.games.frankenfur.rules.state import (
    EVERY_LAB,
    MAX_LASTING,
    TASKS,
    Event,
    Lasting,
    State,
    Task,
)


def begin(state: State, task: Task, seats: int, target: int, amount: int) -> None:
    """The task's step holds from now on, for these seats or for the card at `target`."""
    until = state.steps[task.step].until
    if until == Until.THIS_LEAVES and source_of(state, task) == NONE:
        return
    note(state.log, Event.LASTING, task.seat, task.card, target, task.step)
    if until == Until.END_OF_THEIR_NEXT_TURN or until == Until.DURING_THEIR_NEXT_TURN:
        for seat in range(state.players):
            if (seats >> seat) & 1:
                add(state, task, 1 << seat, target, amount, seat)
    else:
        add(state, task, seats, target, amount, task.seat)


def add(state: State, task: Task, seats: int, target: int, amount: int, clock: int) -> None:
    if state.lasting_count == MAX_LASTING:
        stop_loop(state, MAX_LASTING)
        return
    new = state.lasting[state.lasting_count]
    state.lasting_count += 1
    state.lasting_made += 1
    new.index = TASKS + state.lasting_made
    new.step, new.seat, new.card = task.step, task.seat, task.card
    new.place, new.entered = task.place, task.entered
    new.target, new.target_entered = target, 0 if target == NONE else state.lab[target].entered
    new.seats, new.amount = seats, amount
    new.clock, new.turn = clock, state.seats[clock].turn + 1
    new.other, new.roll, new.number, new.naming = task.other, task.roll, task.number, task.naming
    share_names(state, task.index, new.index, ~0)
    state.changed = EVERY_LAB


def remove(state: State, at: int) -> None:
    drop_names(state, state.lasting[at].index)
    state.lasting_count -= 1
    state.changed = EVERY_LAB
    for index in range(at, state.lasting_count):
        to, old = state.lasting[index], state.lasting[index + 1]
        to.index, to.step, to.seat, to.card = old.index, old.step, old.seat, old.card
        to.place, to.entered, to.seats, to.amount = old.place, old.entered, old.seats, old.amount
        to.target, to.target_entered = old.target, old.target_entered
        to.clock, to.turn, to.other = old.clock, old.turn, old.other
        to.roll, to.number, to.naming = old.roll, old.number, old.naming


def has_source(state: State, effect: Lasting) -> bool:
    return effect.place != NONE and state.lab[effect.place].entered == effect.entered


def is_active(state: State, effect: Lasting) -> bool:
    until = state.steps[effect.step].until
    if until == Until.DURING_THEIR_NEXT_TURN:
        return state.seats[effect.clock].turn >= effect.turn
    if until == Until.THIS_LEAVES:
        return has_source(state, effect) and not state.lab[effect.place].sabotaged
    return True


def read(state: State, effect: Lasting) -> Task:
    reader = read_as(state, effect.seat, effect.place if has_source(state, effect) else NONE)
    reader.index, reader.other = effect.index, effect.other
    reader.roll, reader.number, reader.naming = effect.roll, effect.number, effect.naming
    return reader


def drop_orphans(state: State) -> None:
    """Those whose card, source or player has gone."""
    for at in range(state.lasting_count - 1, -1, -1):
        effect = state.lasting[at]
        lost = effect.target != NONE and state.lab[effect.target].entered != effect.target_entered
        if state.steps[effect.step].until == Until.THIS_LEAVES:
            lost = lost or not has_source(state, effect)
        if lost or state.seats[effect.clock].out:
            remove(state, at)


def expire(state: State, moment: int) -> None:
    """`moment` is YOUR_NEXT_TURN as a turn starts, THIS_TURN as it ends, or THIS_ATTACK."""
    for at in range(state.lasting_count - 1, -1, -1):
        effect = state.lasting[at]
        step, due = state.steps[effect.step], state.seats[effect.clock].turn >= effect.turn
        ends = step.until == moment and (due or moment != Until.YOUR_NEXT_TURN)
        if moment == Until.THIS_TURN:
            by_clock = Until.END_OF_YOUR_NEXT_TURN <= step.until <= Until.DURING_THEIR_NEXT_TURN
            ends = ends or step.until == Until.THIS_ATTACK or (by_clock and due)
        if ends:
            if step.verb != Verb.LATER:
                note(state.log, Event.EXPIRE, effect.seat, effect.card, effect.target, effect.step)
            remove(state, at)
        elif step.until == Until.DURING_THEIR_NEXT_TURN and due:
            state.changed = EVERY_LAB
