"""What "it", "that card" and "the rest" mean: the cards that a running effect has names for."""

from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import Zone
from deckbuilder.games.frankenfur.rules.spots import (
    copies_at,
    energy_spot,
    is_deck,
    is_same_spot,
    zone_at,
)
from deckbuilder.games.frankenfur.rules.state import MAX_NAMED, TASKS, NamedCard, State


def is_card(state: State, named: NamedCard, owner: int, card: int, spot: int) -> bool:
    return named.owner == owner and named.card == card and is_same_spot(state, named.spot, spot)


def names_of(state: State, owner: int, card: int, spot: int) -> int:
    names = 0
    for index in range(state.named_count):
        if is_card(state, state.named[index], owner, card, spot):
            names |= state.named[index].names
    return names


def first_named(state: State, owner: int, names: int) -> int:
    for index in range(state.named_count):
        if state.named[index].owner == owner and state.named[index].names & names:
            return index
    return NONE


def add_name(state: State, owner: int, card: int, spot: int, names: int) -> int:
    """One more card. Gives where it is noted, or NONE if there is no room."""
    index = state.named_count
    if index == MAX_NAMED:
        return NONE
    state.named_count += 1
    named = state.named[index]
    named.owner, named.card, named.spot, named.names = owner, card, spot, names
    named.under = named.counters = named.energy = 0
    return index


def name_card(
    state: State, owner: int, card: int, spot: int, names: int, among: int, but: int
) -> int:
    """Name the copy that has a name of `among` and none of `but`. Gives all its names."""
    first = meant = NONE
    for index in range(state.named_count - 1, -1, -1):
        named = state.named[index]
        if is_card(state, named, owner, card, spot):
            first = index
            if not named.names & but and (named.names & among or not among):
                meant = index
    if meant == NONE:
        meant = add_name(state, owner, card, spot, 0)
        if meant == NONE:
            return names
    names |= state.named[meant].names
    if first != NONE:  # `follow` moves the first copy, so that must be the one that is meant
        state.named[meant].names = state.named[first].names
        meant = first
    state.named[meant].names = names
    return names


def forget(state: State, owner: int, names: int) -> None:
    for index in range(state.named_count):
        if state.named[index].owner == owner:
            state.named[index].names &= ~names


def share_names(state: State, owner: int, heir: int, names: int) -> None:
    for index in range(state.named_count):
        named = state.named[index]
        if named.owner == owner and (named.names | named.under) & names:
            copy = add_name(state, heir, named.card, named.spot, named.names & names)
            if copy != NONE:
                state.named[copy].under = named.under
                state.named[copy].counters = named.counters
                state.named[copy].energy = named.energy


def follow(state: State, card: int, spot: int, to: int) -> None:
    """A card has moved. For each effect that names copies of it, the first is taken to be it."""
    for index in range(state.named_count - 1, -1, -1):
        named = state.named[index]
        if named.card == card and is_same_spot(state, named.spot, spot):
            earlier = 0
            while not is_card(state, state.named[earlier], named.owner, card, spot):
                earlier += 1
            if earlier == index and not has_other_copy(state, named):
                named.spot = to


def has_other_copy(state: State, named: NamedCard) -> bool:
    """Whether an effect that is only waiting can mean a copy that has not moved."""
    zone = zone_at(named.spot)
    is_acting = named.owner == state.running or state.fresh <= named.owner < TASKS
    if is_acting or zone == Zone.LAB or is_deck(zone):
        return False
    meant = 0
    for index in range(state.named_count):
        meant += is_card(state, state.named[index], named.owner, named.card, named.spot)
    return meant <= copies_at(state, named.card, named.spot)


def note_leaving(state: State, place: int) -> None:
    """Text may still ask for the Counters and the Energy of a card that has left its Lab."""
    held = state.lab[place]
    seat = state.seats[held.seat]
    for index in range(state.named_count):
        named = state.named[index]
        if named.spot == place and named.card == held.card:
            named.counters, named.energy = held.counters, held.energy
            for tucked in range(seat.energy.count):
                if seat.energy_places.cards[tucked] == place:
                    note_energy(state, named, seat.energy.cards[tucked], energy_spot(place))


def note_energy(state: State, host: NamedCard, card: int, spot: int) -> None:
    index = 0
    while index < state.named_count and (
        state.named[index].under or not is_card(state, state.named[index], host.owner, card, spot)
    ):
        index += 1
    if index < state.named_count or add_name(state, host.owner, card, spot, 0) != NONE:
        state.named[index].under = host.names


def drop_names(state: State, owner: int) -> None:
    for index in range(state.named_count):
        if state.named[index].owner == owner:
            state.named[index].owner = NONE


def clear_names(state: State) -> None:
    """Once the agenda is empty, only lasting effects need theirs."""
    count = state.named_count
    state.named_count = 0
    for index in range(count):
        named = state.named[index]
        if named.owner >= TASKS:
            under, counters, energy = named.under, named.counters, named.energy
            kept = state.named[add_name(state, named.owner, named.card, named.spot, named.names)]
            kept.under, kept.counters, kept.energy = under, counters, energy
