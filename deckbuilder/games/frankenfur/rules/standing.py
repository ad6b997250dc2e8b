"""What follows from the table as it stands: numbers, rules, full parts and "It's Alive!"."""

from deckbuilder.engine.log import note
from deckbuilder.engine.records import NONE, ROOM
from deckbuilder.games.frankenfur.effects import (
    ACTIONS,
    BODY_PARTS,
    LAB_STATS,
    PARTS,
    RULES,
    SOURCES,
    Cause,
    How,
    Rule,
    Stat,
    Trigger,
    Until,
    Verb,
    Zone,
)
from deckbuilder.games.frankenfur.program import Stage, Step
from deckbuilder.games.frankenfur.rules import lasting
from deckbuilder.games.frankenfur.rules.agenda import act_as, clockwise, new_wave, source_of
from deckbuilder.games.frankenfur.rules.amounts import (
    changed,
    next_effect,
    prepare,
    read_as,
    value_of,
    worth,
)
from deckbuilder.games.frankenfur.rules.selectors import gather, seats_of
from deckbuilder.games.frankenfur.rules.spots import energy_spot, zone_at
from deckbuilder.games.frankenfur.rules.state import (
    EVERY_LAB,
    MAX_MODIFIERS,
    SLOTS,
    Event,
    LabCard,
    Seat,
    State,
    Task,
)
from deckbuilder.games.frankenfur.rules.triggers import announce, announce_moment, is_working

STAGES = 6
EVERY_STAGE = (1 << STAGES) - 1
COST_STAGES = 1 << Stage.SET_COST | 1 << Stage.COST


def refresh(state: State) -> None:
    """Work out the Labs that have changed: all of them, where text links them."""
    if state.lasting_count:
        lasting.drop_orphans(state)
    stale, linked = state.changed, state.linking
    state.changed = 0
    stages = reset_labs(state, stale)
    survey(state)
    if linked | state.linking:
        stages |= reset_labs(state, ~stale) | (EVERY_STAGE if state.lasting_count else 0)
        stale, state.modifier_count = EVERY_LAB, 0
    if stages or state.text.weighs_energy:
        apply_stages(state, stale, stages)
    for steps in range(state.players):
        index = clockwise(state, state.active, steps)
        if (stale >> index) & 1:
            check_monster(state, state.seats[index])


def survey(state: State) -> None:
    """What the table as a whole listens for and depends on."""
    listening, linking, volatile = state.text.other_triggers, int(state.lasting_count > 0), 0
    for index in range(state.players):
        seat = state.seats[index]
        listening |= seat.listening
        linking |= seat.links
        volatile |= seat.volatile << index
    for index in range(state.lasting_count):
        step = state.steps[state.lasting[index].step]
        volatile |= step.volatile
        if step.verb == Verb.LATER:
            listening |= 1 << state.abilities[step.which].trigger
    state.listening, state.linking, state.volatile = listening, linking, volatile


def reset_labs(state: State, seats: int) -> int:
    """Gives the stages that their standing text needs."""
    stages = 0
    for index in range(state.players):
        if (seats >> index) & 1:
            reset_lab(state, state.seats[index])
            stages |= state.seats[index].stages
    return stages


def reset_lab(state: State, seat: Seat) -> None:
    """Everything as it would be with no standing text."""
    if seat.ruled:
        seat.ruled = seat.forbidden = 0
        for rule in range(RULES):
            seat.allowed[rule] = 0
        for act in range(ACTIONS):
            seat.in_all[act] = 0
    filled = standing = stages = listening = links = volatile = 0
    for slot in range(seat.lab_end - seat.lab_start):
        held = state.lab[seat.lab_start + slot]
        if held.card != NONE:
            face = state.faces[held.card]
            if seat.modified:
                reset_card(state, held)
            held.full = (slot < PARTS) & (held.energy >= held.numbers[Stat.COST])
            filled |= 1 << slot
            standing |= int(face.stages != 0) << slot
            stages |= face.stages
            listening |= face.triggers
            links |= face.links
            volatile |= face.volatile
    seat.filled, seat.standing, seat.stages, seat.listening = filled, standing, stages, listening
    seat.links, seat.volatile, seat.modified = links, volatile, 0


def reset_card(state: State, held: LabCard) -> None:
    face = state.faces[held.card]
    for stat in range(LAB_STATS):
        held.numbers[stat] = max(face.numbers[stat] + held.changes[stat], 0)
    held.numbers[Stat.COST] = cost_of(state, held)
    held.protected = 0
    for source in range(SOURCES):
        held.protected_from[source] = 0


def cost_of(state: State, held: LabCard) -> int:
    """Effects take no cost below 1."""
    return max(held.numbers[Stat.COST], min(state.faces[held.card].numbers[Stat.COST], 1))


def apply_stages(state: State, seats: int, stages: int) -> None:
    for stage in range(STAGES):
        if (stages >> stage) & 1:
            apply_lasting(state, stage)
            for index in range(state.players):
                if (seats >> index) & (state.seats[index].stages >> stage) & 1:
                    apply_lab(state, state.seats[index], stage)
        if stage == Stage.COST and (stages & COST_STAGES or state.text.weighs_energy):
            settle_costs(state, seats)
    for index in range(state.players):
        seat = state.seats[index]
        for place in range(seat.lab_start, seat.lab_end if seat.modified else 0):
            for stat in range(LAB_STATS):
                state.lab[place].numbers[stat] = max(state.lab[place].numbers[stat], 0)


def settle_costs(state: State, seats: int) -> None:
    for index in range(state.players):
        seat = state.seats[index]
        for place in range(seat.lab_start, seat.lab_start + PARTS if (seats >> index) & 1 else 0):
            held = state.lab[place]
            if held.card != NONE:
                held.numbers[Stat.COST] = cost_of(state, held)
                held.full = charge_of(state, place) >= held.numbers[Stat.COST]


def charge_of(state: State, place: int) -> int:
    """What counts toward the Energy Cost of the card at this place."""
    held = state.lab[place]
    if not state.text.weighs_energy:
        return held.energy
    seat, charge = state.seats[held.seat], held.numbers[Stat.CHARGE]
    for index in range(seat.energy.count):
        if seat.energy_places.cards[index] == place:
            charge += worth(state, seat.energy.cards[index], energy_spot(place), Stat.WEIGHT)
    return charge


def apply_lasting(state: State, stage: int) -> None:
    for index in range(state.lasting_count):
        effect = state.lasting[index]
        step = state.steps[effect.step]
        if step.stage == stage and step.verb != Verb.LATER and lasting.is_active(state, effect):
            reader, amount = lasting.read(state, effect), effect.amount
            if step.until == Until.THIS_LEAVES:
                reader.each = effect.target
                amount = value_of(state, reader, step.amount)
            if effect.target == NONE:
                apply_step(state, reader, effect.step, effect.seats, amount)
            else:
                apply_to_card(state, step, effect.target, amount)


def apply_lab(state: State, seat: Seat, stage: int) -> None:
    place, slots = seat.lab_start, seat.standing
    while slots:
        if slots & 1 and (state.faces[state.lab[place].card].stages >> stage) & 1:
            apply_card(state, seat, place, stage)
        place, slots = place + 1, slots >> 1


def apply_card(state: State, seat: Seat, place: int, stage: int) -> None:
    face = state.faces[state.lab[place].card]
    for index in range(face.first_ability, face.end_ability):
        ability = state.abilities[index]
        if ability.trigger == Trigger.STANDING and is_working(state, ability, place):
            reader = read_as(state, seat.index, place)
            at = next_effect(state, reader, ability.first, ability.end)
            while at < ability.end:
                step = state.steps[at]
                if step.stage == stage:
                    amount = 0 if step.per_card else value_of(state, reader, step.amount)
                    apply_step(state, reader, at, EVERY_LAB, amount)
                at = next_effect(state, reader, at + 1, ability.end)


def apply_step(state: State, reader: Task, at: int, seats: int, amount: int) -> None:
    step, found = state.steps[at], state.scratch.found
    if step.cards == NONE:
        seats &= seats_of(state, reader, step.who)
        for index in range(state.players):
            if (seats >> index) & 1:
                apply_to_seat(state.seats[index], step, amount)
        return
    selector = state.selectors[step.cards]
    if step.verb == Verb.ONLY_ENERGY or selector.zones & ~(1 << Zone.LAB):
        add_modifier(state, reader, at, amount)
        return
    prepare(state, reader, selector)
    gather(state, reader, selector, found, ROOM)
    for index in range(found.count):
        place = found.spots[index]
        if zone_at(place) == Zone.LAB and (seats >> state.lab[place].seat) & 1:
            if step.per_card:
                reader.each = place
                amount = value_of(state, reader, step.amount)
            apply_to_card(state, step, place, amount)


def apply_to_seat(seat: Seat, step: Step, amount: int) -> None:
    seat.ruled = True
    if step.verb == Verb.FORBID:
        seat.forbidden |= 1 << step.which
        return
    if step.in_all:
        amount = max(amount - seat.in_all[step.which], 0)
        seat.in_all[step.which] += amount
    seat.allowed[step.which] += amount
    if step.which == Rule.BENCH:
        slots = min(PARTS + seat.bench + seat.allowed[Rule.BENCH], SLOTS)
        seat.lab_end = max(seat.lab_end, seat.lab_start + slots)


def apply_to_card(state: State, step: Step, place: int, amount: int) -> None:
    held = state.lab[place]
    state.seats[held.seat].modified = True
    if step.verb == Verb.PROTECT:
        held.protected |= 1 << step.which
        held.protected_from[step.source] |= 1 << step.which
    elif step.stat == Stat.COLORS:
        held.numbers[Stat.COLORS] = amount | (held.numbers[Stat.COLORS] if step.how else 0)
    else:
        before = held.numbers[step.stat]
        after = changed(before, step.how, amount)
        after += held.changes[step.stat] if step.how == How.SET else 0
        held.numbers[step.stat] = max(after, min(before, step.low)) if step.low else after


def add_modifier(state: State, reader: Task, at: int, amount: int) -> None:
    if state.modifier_count < MAX_MODIFIERS:
        new = state.modifiers[state.modifier_count]
        state.modifier_count += 1
        new.step, new.index, new.seat = at, reader.index, reader.seat
        new.place, new.other, new.amount = source_of(state, reader), reader.other, amount
        new.naming = 0 if reader.index == NONE else reader.naming


def check_monster(state: State, seat: Seat) -> None:
    full, newly, place = 0, 0, seat.lab_start
    for slot in range(PARTS):
        held = state.lab[place + slot]
        full |= held.full << slot
        newly |= int(held.full > held.was_full) << slot
        held.was_full = held.full
    seat.full = full
    while newly:
        if newly & 1:
            card = state.lab[place].card
            note(state.log, Event.FULL, seat.index, card, place, 0)
            # In the wave of what filled it, and so ahead of opponents' reactions to that.
            announce(state, Trigger.FULL, state.wave, seat.index, card, place, 0, NONE)
        place, newly = place + 1, newly >> 1
    if seat.full == BODY_PARTS and not seat.alive_turn:
        seat.alive_turn = seat.turn
        note(state.log, Event.ALIVE, seat.index, NONE, NONE, int(state.doomsday == NONE))
        announce_moment(state, Trigger.ALIVE, new_wave(state), seat.index)
        if state.doomsday == NONE:
            state.initiator = state.first_alive = seat.index
            begin_doomsday(state)


def begin_doomsday(state: State) -> None:
    state.doomsday = state.rules.doomsday_rounds * state.players
    state.changed = EVERY_LAB
    act_as(state, state.active, Cause.ANY)
    announce_moment(state, Trigger.DOOMSDAY, new_wave(state), state.first_alive)
