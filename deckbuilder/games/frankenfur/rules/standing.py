"""What follows from the Labs as they stand: changed numbers, full Body Parts, "It's Alive!"."""

from deckbuilder.engine.log import note
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import (
    ACTIONS,
    BODY_PARTS,
    PARTS,
    STATS,
    Stat,
    Step,
    Trigger,
    Verb,
)
from deckbuilder.games.frankenfur.rules.agenda import (
    clockwise,
    is_working,
    trigger_card,
    trigger_everyone,
)
from deckbuilder.games.frankenfur.rules.selectors import amount_of, holds, reach, selects
from deckbuilder.games.frankenfur.rules.state import (
    EVERY_LAB,
    CardDefinition,
    Event,
    LabCard,
    Seat,
    State,
)


def refresh(state: State) -> None:
    """Work out the Labs that have changed: all of them, where standing text links them."""
    stale, linked = state.changed, state.linking
    state.changed = 0
    unsettled = reset_labs(state, stale)
    if linked | state.linking:
        unsettled |= reset_labs(state, ~stale)
        stale = EVERY_LAB
    standing = 0
    for index in range(state.players):
        if (stale >> index) & 1:
            standing |= state.seats[index].standing
    if standing or unsettled:
        # Costs come first, because other text may ask which parts are full.
        for stats in (1 << Stat.COST, ~(1 << Stat.COST)):
            if apply_standing_text(state, stale, stats) or unsettled:
                settle_numbers(state, stale, stats)
    for steps in range(state.players):
        index = clockwise(state, state.active, steps)
        if (stale >> index) & 1:
            check_monster(state, state.seats[index])


def reset_labs(state: State, seats: int) -> bool:
    unsettled = False
    for index in range(state.players):
        if (seats >> index) & 1:
            unsettled |= reset_lab(state, state.seats[index])
    return unsettled


def reset_lab(state: State, seat: Seat) -> bool:
    """Everything as it would be with no standing text. True if effects have changed a number."""
    for act in range(ACTIONS):
        seat.extra[act] = 0
    filled = standing = listening = changes = links = 0
    for slot in range(seat.lab_end - seat.lab_start):
        held = state.lab[seat.lab_start + slot]
        held.full = held.shields = held.numbers[Stat.COST] = 0
        if held.card != NONE:
            face = state.faces[held.card]
            for stat in range(STATS):
                held.numbers[stat] = face.numbers[stat] + held.changes[stat]
                changes |= held.changes[stat]
            held.full = is_full(held, face)
            filled |= 1 << slot
            standing |= ((face.triggers >> Trigger.STANDING) & 1) << slot
            listening |= face.triggers
            links |= face.links
    seat.filled, seat.standing, seat.listening, seat.barred = filled, standing, listening, 0
    state.linking = state.linking & ~(1 << seat.index) | links << seat.index
    return changes != 0


def cost_of(held: LabCard, face: CardDefinition) -> int:
    """Effects take no cost below 1."""
    return max(held.numbers[Stat.COST], min(face.numbers[Stat.COST], 1))


def is_full(held: LabCard, face: CardDefinition) -> bool:
    return face.kind < PARTS and held.energy >= cost_of(held, face)


def settle_numbers(state: State, seats: int, stats: int) -> None:
    """Once all their changes are summed, these stats stop at their floors."""
    for index in range(state.players):
        seat = state.seats[index]
        for place in range(seat.lab_start, seat.lab_end if (seats >> index) & 1 else 0):
            held = state.lab[place]
            if held.card != NONE and (stats >> Stat.COST) & 1:
                held.numbers[Stat.COST] = cost_of(held, state.faces[held.card])
                held.full = is_full(held, state.faces[held.card])
            elif held.card != NONE:
                for stat in range(STATS):
                    held.numbers[stat] = max(held.numbers[stat], 0)


def apply_standing_text(state: State, seats: int, stats: int) -> bool:
    """Text that changes these stats; the rest goes with the Bonus. True if any must settle."""
    unsettled = False
    for index in range(state.players):
        seat = state.seats[index]
        place, slots = seat.lab_start, seat.standing if (seats >> index) & 1 else 0
        while slots:
            if slots & 1:
                unsettled |= apply_standing_card(state, seat, place, stats)
            place, slots = place + 1, slots >> 1
    return unsettled


def apply_standing_card(state: State, seat: Seat, place: int, stats: int) -> bool:
    face, unsettled = state.faces[state.lab[place].card], False
    for index in range(face.ability_count):
        ability = face.abilities[index]
        if ability.trigger == Trigger.STANDING and is_working(state, ability, place):
            for at in range(ability.first, ability.end):
                step = state.steps[at]
                if step.verb == Verb.IF:
                    if not holds(state, step, seat, place, 0):
                        break
                elif (stats >> (step.stat if step.verb == Verb.CHANGE else Stat.BONUS)) & 1:
                    apply_standing_step(state, step, seat, place)
                    # Adding to any number but a cost leaves nothing to settle.
                    matters = step.stat == Stat.COST or step.amount < 0
                    unsettled |= step.verb == Verb.CHANGE and matters
    return unsettled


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
    seat.full = 0
    for slot in range(PARTS):
        place = seat.lab_start + slot
        held = state.lab[place]
        if held.full > held.was_full:
            note(state.log, Event.FULL, seat.index, held.card, place, 0)
            # In the wave of what filled it, and so ahead of opponents' reactions to that.
            trigger_card(state, Trigger.FULL, state.wave, seat.index, held.card, place, seat.index)
        held.was_full = held.full
        seat.full |= held.full << slot
    if seat.full == BODY_PARTS and not seat.alive_turn:
        seat.alive_turn = seat.turn
        note(state.log, Event.ALIVE, seat.index, NONE, NONE, int(state.doomsday == NONE))
        if state.doomsday == NONE:
            state.initiator = seat.index
            begin_doomsday(state)


def begin_doomsday(state: State) -> None:
    state.doomsday = state.rules.doomsday_rounds * state.players
    state.changed = EVERY_LAB
    trigger_everyone(state, Trigger.DOOMSDAY)
