"""What follows from the Labs as they stand: changed numbers, full Body Parts, "It's Alive!"."""

from deckbuilder.engine.log import note
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import ACTIONS, PARTS, STATS, Stat, Step, Trigger, Verb
from deckbuilder.games.frankenfur.rules.agenda import (
    clockwise,
    is_working,
    trigger_card,
    trigger_everyone,
)
from deckbuilder.games.frankenfur.rules.selectors import amount_of, holds, reach, selects
from deckbuilder.games.frankenfur.state import Event, Seat, State


def refresh(state: State) -> None:
    state.changed = False
    listening = 0
    for index in range(state.players):
        reset_lab(state, state.seats[index])
        listening |= state.seats[index].listening
    if (listening >> Trigger.STANDING) & 1:
        # Costs come first, because other text may ask which parts are full.
        apply_standing_text(state, True)
        for index in range(state.players):
            settle_numbers(state, state.seats[index])
        apply_standing_text(state, False)
    for steps in range(state.players):
        seat = state.seats[clockwise(state, state.active, steps)]
        settle_numbers(state, seat)
        check_monster(state, seat)


def reset_lab(state: State, seat: Seat) -> None:
    seat.listening = seat.barred = 0
    for act in range(ACTIONS):
        seat.extra[act] = 0
    for place in range(seat.lab_start, seat.lab_end):
        held = state.lab[place]
        held.full = held.shields = 0
        if held.card != NONE:
            face = state.faces[held.card]
            for stat in range(STATS):
                held.numbers[stat] = face.numbers[stat] + held.changes[stat]
            held.full = face.kind < PARTS and held.energy >= max(held.numbers[Stat.COST], 1)
            seat.listening |= face.triggers


def settle_numbers(state: State, seat: Seat) -> None:
    """Effects take no cost below 1, and no other number below 0."""
    for place in range(seat.lab_start, seat.lab_end):
        held = state.lab[place]
        if held.card != NONE:
            face = state.faces[held.card]
            for stat in range(STATS):
                held.numbers[stat] = max(held.numbers[stat], 0)
            cost = max(held.numbers[Stat.COST], min(face.numbers[Stat.COST], 1))
            held.numbers[Stat.COST] = cost
            held.full = face.kind < PARTS and held.energy >= cost


def apply_standing_text(state: State, costs: bool) -> None:
    for place in range(state.seats[state.players - 1].lab_end):
        held = state.lab[place]
        if held.card == NONE or not (state.faces[held.card].triggers >> Trigger.STANDING) & 1:
            continue
        face, seat = state.faces[held.card], state.seats[held.seat]
        for index in range(face.ability_count):
            ability = face.abilities[index]
            if ability.trigger == Trigger.STANDING and is_working(state, ability, place):
                for at in range(ability.first, ability.end):
                    step = state.steps[at]
                    if step.verb == Verb.IF:
                        if not holds(state, step, seat, place, 0):
                            break
                    elif costs == (step.verb == Verb.CHANGE and step.stat == Stat.COST):
                        apply_standing_step(state, step, seat, place)


def apply_standing_step(state: State, step: Step, seat: Seat, source: int) -> None:
    if step.verb == Verb.EXTRA:
        seat.extra[step.stat] += step.amount
    elif step.verb == Verb.BAR:
        for index in range(state.players):
            if index != seat.index:
                state.seats[index].barred |= 1 << step.stat
    else:
        amount = amount_of(state, step, seat, source)
        for place in reach(state, step.target, seat, source):
            if selects(state, step.target, seat, source, place):
                if step.verb == Verb.SHIELD:
                    state.lab[place].shields |= 1 << step.stat
                else:
                    state.lab[place].numbers[step.stat] += amount


def check_monster(state: State, seat: Seat) -> None:
    full = 0
    for place in range(seat.lab_start, seat.lab_start + PARTS):
        held = state.lab[place]
        if held.full and not held.was_full:
            note(state.log, Event.FULL, seat.index, held.card, place, 0)
            # In the wave of what filled it, and so ahead of opponents' reactions to that.
            trigger_card(state, Trigger.FULL, state.wave, seat.index, held.card, place, seat.index)
        held.was_full = held.full
        full += held.full
    if full == PARTS and not seat.alive_turn:
        seat.alive_turn = seat.turn
        note(state.log, Event.ALIVE, seat.index, NONE, NONE, int(state.doomsday == NONE))
        if state.doomsday == NONE:
            state.initiator = seat.index
            begin_doomsday(state)


def begin_doomsday(state: State) -> None:
    state.doomsday = state.rules.doomsday_rounds * state.players
    state.changed = True
    trigger_everyone(state, Trigger.DOOMSDAY)
