"""Cards entering and leaving a Lab, and what is put on them there."""

from deckbuilder.engine.log import note
from deckbuilder.engine.piles import push, remove_at
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import PARTS, STATS, Stat, Trigger, Verb
from deckbuilder.games.frankenfur.rules.agenda import new_wave, trigger_card, trigger_opponents
from deckbuilder.games.frankenfur.rules.state import Event, LabCard, Seat, State
from deckbuilder.games.frankenfur.rules.zones import graveyard_of


def free_place(state: State, seat: Seat, card: int) -> int:
    """Where a Body Part or an Assistant would go, or NONE."""
    kind = state.faces[card].kind
    if kind < PARTS:
        return seat.lab_start + kind if state.lab[seat.lab_start + kind].card == NONE else NONE
    free = NONE
    for place in range(seat.lab_end - 1, seat.lab_start + PARTS - 1, -1):
        if state.lab[place].card == card:
            return NONE
        if state.lab[place].card == NONE:
            free = place
    return free


def enter(state: State, place: int, card: int) -> None:
    held = state.lab[place]
    state.entered += 1
    held.card = card
    held.entered = state.entered
    held.counters = held.sabotaged = held.was_full = 0
    for stat in range(STATS):
        held.changes[stat] = 0
    state.changed |= 1 << held.seat


def leave(state: State, place: int) -> int:
    """Take the card out of the Lab. Its Energy goes to the Graveyard and its Counters vanish."""
    held = state.lab[place]
    seat = state.seats[held.seat]
    for index in range(seat.energy.count - 1, -1, -1):
        if seat.energy_places.cards[index] == place:
            card = seat.energy.cards[index]
            untuck(state, card, place)
            push(graveyard_of(state, seat), card)
    card = held.card
    held.card = NONE
    held.entered = 0
    state.changed |= 1 << held.seat
    return card


def destroy(state: State, place: int) -> None:
    held = state.lab[place]
    note(state.log, Event.DESTROY, held.seat, held.card, place, 0)
    trigger_card(state, Trigger.DISCARDED, new_wave(state), held.seat, held.card, place, held.seat)
    push(graveyard_of(state, state.seats[held.seat]), leave(state, place))


def tuck(state: State, card: int, place: int) -> None:
    held = state.lab[place]
    seat = state.seats[held.seat]
    push(seat.energy, card)
    push(seat.energy_places, place)
    held.energy += 1
    # A Body Part's last Energy and an Assistant's first change the game. Standing text may count
    # Energy, and if it changes costs, it asks which parts are full without such changes.
    plain_cost = state.faces[held.card].numbers[Stat.COST] + held.changes[Stat.COST]
    fills = held.energy == max(held.numbers[Stat.COST], 1) or held.energy == max(plain_cost, 1)
    if fills or (seat.listening >> Trigger.COUNTS_ENERGY) & 1:
        state.changed |= 1 << held.seat


def untuck(state: State, card: int, place: int) -> None:
    seat = state.seats[state.lab[place].seat]
    index = seat.energy.count - 1
    while seat.energy.cards[index] != card or seat.energy_places.cards[index] != place:
        index -= 1
    remove_at(seat.energy, index)
    remove_at(seat.energy_places, index)
    state.lab[place].energy -= 1
    state.changed |= 1 << seat.index


def may_energize(state: State) -> bool:
    """Nobody does on the game's very first turn, not by an effect either."""
    return state.turn > 1


def energize(state: State, card: int, place: int) -> None:
    held = state.lab[place]
    tuck(state, card, place)
    note(state.log, Event.ENERGIZE, held.seat, card, place, state.faces[card].vp)
    wave = new_wave(state)
    trigger_card(state, Trigger.ENERGIZED, wave, held.seat, held.card, place, held.seat)
    trigger_opponents(state, Trigger.OPPONENT_ENERGIZES, wave, held.seat)


def add_counters(state: State, place: int, amount: int) -> None:
    held = state.lab[place]
    change = max(amount, -held.counters)
    held.counters += change
    note(state.log, Event.COUNTERS, held.seat, held.card, place, change)


def is_shielded(held: LabCard, verb: int) -> bool:
    return (held.shields >> verb) & 1 != 0


def can_sabotage(held: LabCard) -> bool:
    return not held.sabotaged and not is_shielded(held, Verb.SABOTAGE)


def sabotage(state: State, place: int) -> None:
    held = state.lab[place]
    held.sabotaged = state.turn
    state.changed |= 1 << held.seat
    note(state.log, Event.SABOTAGE, held.seat, held.card, place, 0)


def can_unsabotage(state: State, held: LabCard) -> bool:
    """Not in its owner's turn, if that is the turn in which it was Sabotaged."""
    locked = held.sabotaged == state.turn and held.seat == state.active
    return held.card != NONE and held.sabotaged > 0 and not locked


def unsabotage(state: State, place: int) -> None:
    held = state.lab[place]
    held.sabotaged = 0
    state.changed |= 1 << held.seat
    note(state.log, Event.UNSABOTAGE, held.seat, held.card, place, 0)
    if state.rules.unsabotage_replays:
        first = state.tasks_used
        trigger_card(state, Trigger.PLAYED, new_wave(state), held.seat, held.card, place, held.seat)
        for index in range(first, state.tasks_used):
            state.tasks[index].declinable = True
