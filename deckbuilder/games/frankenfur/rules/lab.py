"""A Lab's places, and what is put on the cards there: Energy, Counters and Sabotage."""

from deckbuilder.engine.log import note
from deckbuilder.engine.piles import push, remove_at
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import (
    LAB_STATS,
    PARTS,
    SOURCES,
    Deed,
    Fact,
    Harm,
    Kind,
    Source,
    Stat,
    Trigger,
    Zone,
)
from deckbuilder.games.frankenfur.rules.agenda import new_wave
from deckbuilder.games.frankenfur.rules.amounts import is_fit_fuel, room_left
from deckbuilder.games.frankenfur.rules.names import follow
from deckbuilder.games.frankenfur.rules.spots import energy_spot, graveyard_of, pile_spot, zone_at
from deckbuilder.games.frankenfur.rules.state import SLOTS, Event, LabCard, Seat, State
from deckbuilder.games.frankenfur.rules.triggers import announce
from deckbuilder.games.frankenfur.rules.zones import is_forbidden


def free_place(state: State, seat: Seat, card: int) -> int:
    """Where a Body Part or an Assistant would go, or NONE."""
    kind = state.faces[card].kind
    if kind < PARTS:
        return seat.lab_start + kind if state.lab[seat.lab_start + kind].card == NONE else NONE
    fits = state.faces[card].takes_no_room or room_left(state, seat) > 0
    return spare_place(state, seat, card) if fits else NONE


def spare_place(state: State, seat: Seat, card: int) -> int:
    """Where an Assistant could stand, whether the Lab has room or not, or NONE."""
    if state.faces[card].kind == Kind.ASSISTANT and not has_card(state, seat, card, NONE):
        for place in range(seat.lab_start + PARTS, seat.lab_start + SLOTS):
            if state.lab[place].card == NONE:
                return place
    return NONE


def has_card(state: State, seat: Seat, card: int, but: int) -> bool:
    for place in range(seat.lab_start, seat.lab_end):
        if state.lab[place].card == card and place != but:
            return True
    return False


def enter(state: State, place: int, card: int) -> None:
    """Any Energy that lies there stays."""
    held, face = state.lab[place], state.faces[card]
    state.entered += 1
    held.card, held.entered, held.entered_on = card, state.entered, state.turn
    held.counters = held.sabotaged = held.was_full = held.protected = 0
    for stat in range(LAB_STATS):
        held.changes[stat], held.numbers[stat] = 0, face.numbers[stat]
    for source in range(SOURCES):
        held.protected_from[source] = 0
    seat = state.seats[held.seat]
    seat.lab_end = max(seat.lab_end, place + 1)
    seat.listening |= face.triggers
    state.listening |= face.triggers
    state.changed |= 1 << held.seat


def tuck(state: State, card: int, place: int) -> None:
    held = state.lab[place]
    seat = state.seats[held.seat]
    push(seat.energy, card)
    push(seat.energy_places, place)
    held.energy += 1
    # A Body Part's last Energy and an Assistant's first change the game. Standing text that
    # changes costs asks which parts are full without such changes.
    plain_cost = state.faces[held.card].numbers[Stat.COST] + held.changes[Stat.COST]
    fills = held.energy == max(held.numbers[Stat.COST], 1) or held.energy == max(plain_cost, 1)
    if fills or state.text.weighs_energy:
        state.changed |= 1 << held.seat


def untuck(state: State, seat: Seat, index: int) -> None:
    """Take out one of the seat's Energy cards."""
    state.lab[seat.energy_places.cards[index]].energy -= 1
    remove_at(seat.energy, index)
    remove_at(seat.energy_places, index)
    state.changed |= 1 << seat.index


def shed_energy(state: State, place: int) -> None:
    """All of it goes to the Graveyard."""
    seat = state.seats[state.lab[place].seat]
    for index in range(seat.energy.count - 1, -1, -1):
        if seat.energy_places.cards[index] == place:
            card = seat.energy.cards[index]
            untuck(state, seat, index)
            push(graveyard_of(state, seat), card)
            follow(state, card, energy_spot(place), pile_spot(Zone.GRAVEYARD, seat.index))


def carry_energy(state: State, place: int, to: int, count: int) -> None:
    """So many of the oldest go under another place."""
    seat, index = state.seats[state.lab[place].seat], 0
    for _ in range(count):
        while seat.energy_places.cards[index] != place:
            index += 1
        card = seat.energy.cards[index]
        untuck(state, seat, index)
        tuck(state, card, to)
        follow(state, card, energy_spot(place), energy_spot(to))


def is_protected(held: LabCard, harm: int, doer: int, by_experiment: bool) -> bool:
    if not (held.protected >> harm) & 1:
        return False
    harms = held.protected_from[Source.ANYONE]
    if doer != held.seat:
        harms |= held.protected_from[Source.OPPONENTS]
    if by_experiment:
        harms |= held.protected_from[Source.EXPERIMENTS]
    if by_experiment and doer != held.seat:
        harms |= held.protected_from[Source.OPPOSING_EXPERIMENTS]
    return (harms >> harm) & 1 != 0


def may_energize(state: State) -> bool:
    """Nobody does on the game's very first turn, not by an effect either."""
    return state.turn > 1


def takes_energy(state: State, place: int, card: int, spot: int) -> bool:
    """Whether card text lets the card at that spot go under this place."""
    held = state.lab[place]
    if not held.protected and not state.modifier_count:
        return True
    if is_protected(held, Harm.ENERGIZED, held.seat, False):
        return False
    from_hand = zone_at(spot) == Zone.HAND
    if from_hand and is_protected(held, Harm.ENERGIZED_FROM_HAND, held.seat, False):
        return False
    return is_fit_fuel(state, card, spot, place)


def energize(state: State, card: int, place: int) -> None:
    held, spot = state.lab[place], energy_spot(place)
    tuck(state, card, place)
    state.seats[held.seat].done[Fact.TIMES_ENERGIZED] += 1
    note(state.log, Event.ENERGIZE, held.seat, card, place, state.faces[card].energy_vp)
    wave = new_wave(state)
    announce(state, Trigger.ENERGIZED, wave, held.seat, held.card, place, card, NONE)
    announce(state, Trigger.BECOMES_ENERGY, wave, held.seat, card, spot, 0, NONE)


def add_counters(state: State, place: int, amount: int) -> int:
    """A negative amount removes those that there are. Gives the change."""
    held = state.lab[place]
    change = max(amount, -held.counters)
    held.counters += change
    note(state.log, Event.COUNTERS, held.seat, held.card, place, change)
    if change > 0:
        wave, by = new_wave(state), state.scratch.doer
        announce(state, Trigger.COUNTERS, wave, by, held.card, place, change, NONE)
    return change


def can_sabotage(state: State, held: LabCard, doer: int, by_experiment: bool) -> bool:
    if held.sabotaged or state.faces[held.card].kind != Kind.ASSISTANT:
        return False
    if is_forbidden(state.seats[doer], Deed.SABOTAGE):
        return False
    return not is_protected(held, Harm.SABOTAGED, doer, by_experiment)


def sabotage(state: State, place: int) -> None:
    held = state.lab[place]
    wave, by = new_wave(state), state.scratch.doer
    announce(state, Trigger.SABOTAGED, wave, by, held.card, place, 0, NONE)  # while it can hear
    silence(state, place)


def silence(state: State, place: int) -> None:
    """The Assistant is Sabotaged from now on, which sets off no text."""
    held = state.lab[place]
    note(state.log, Event.SABOTAGE, held.seat, held.card, place, 0)
    held.sabotaged = state.turn
    state.changed |= 1 << held.seat


def can_unsabotage(state: State, held: LabCard, doer: int) -> bool:
    """Not in its owner's turn, if that is the turn in which it was Sabotaged."""
    if held.card == NONE or not held.sabotaged or is_forbidden(state.seats[doer], Deed.UNSABOTAGE):
        return False
    locked = held.sabotaged == state.turn and held.seat == state.active
    return not locked and not is_protected(held, Harm.UNSABOTAGED, doer, False)


def unsabotage(state: State, place: int) -> None:
    held = state.lab[place]
    held.sabotaged = 0
    state.changed |= 1 << held.seat
    note(state.log, Event.UNSABOTAGE, held.seat, held.card, place, 0)
    wave = new_wave(state)
    if state.rules.unsabotage_replays:
        first = state.tasks_used
        announce(state, Trigger.PLAYED, wave, held.seat, held.card, place, 0, NONE)
        for index in range(first, state.tasks_used):
            state.tasks[index].declinable = True
    announce(state, Trigger.UNSABOTAGED, wave, state.scratch.doer, held.card, place, 0, NONE)
