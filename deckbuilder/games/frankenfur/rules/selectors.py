"""Which players and cards a text means. A selector's terms must have been worked out first."""

from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import (
    ANY,
    BODY_PARTS,
    COLORS,
    LAB_STATS,
    PARTS,
    Kind,
    Op,
    Pick,
    Stat,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.program import HOLDER, TAKEN, Scope, Selector
from deckbuilder.games.frankenfur.rules.agenda import clockwise, source_of
from deckbuilder.games.frankenfur.rules.names import first_named, is_card, names_of
from deckbuilder.games.frankenfur.rules.spots import (
    energy_spot,
    holder_at,
    is_at,
    is_same_spot,
    pile_of,
    pile_spot,
    place_at,
    zone_at,
)
from deckbuilder.games.frankenfur.rules.state import Found, Seat, State, Task

PARTY_SEARCH_DEPTH = 7
EVERY_COLOR = (1 << COLORS) - 1


def neighbour(state: State, seat: int, who: int) -> int:
    """The next player to the left or the right who is still in."""
    for steps in range(1, state.players):
        other = clockwise(state, seat, steps if who == Who.LEFT else state.players - steps)
        if not state.seats[other].out:
            return other
    return NONE


def seat_of(state: State, task: Task, who: int) -> int:
    """The one player who is meant, or NONE."""
    if who == Who.YOU:
        return task.seat
    if who == Who.THAT_PLAYER:
        return task.other
    if who == Who.ACTIVE:
        return state.active
    if who < HOLDER:
        return neighbour(state, task.seat, who)
    index = first_named(state, task.index, 1 << (who - HOLDER))
    return NONE if index == NONE else holder_at(state.named[index].spot)


def seats_of(state: State, task: Task, who: int) -> int:
    """A bit for each."""
    if who == Who.YOU:
        return 1 << task.seat
    everyone = (1 << state.players) - 1
    if who == Who.EVERYONE:
        return everyone
    if who == Who.OPPONENTS:
        return everyone & ~(1 << task.seat)
    seat = seat_of(state, task, who)
    return 0 if seat == NONE else 1 << seat


def stat_of(state: State, task: Task, card: int, spot: int, stat: int) -> int:
    face, in_lab = state.faces[card], zone_at(spot) == Zone.LAB
    if stat < LAB_STATS and in_lab:
        return state.lab[spot].numbers[stat]
    if stat < Stat.CARDS:
        return face.numbers[stat]
    if stat == Stat.CARDS:
        return 1
    if stat == Stat.KIND:
        return 1 << face.kind
    if stat == Stat.NAME:
        return face.name
    if stat == Stat.HAS_UPGRADE:
        return face.has_upgrade
    if not in_lab:
        return last_known(state, task, card, spot, stat)
    held = state.lab[spot]
    if stat == Stat.ENERGY:
        return held.energy
    if stat == Stat.COUNTERS:
        return held.counters
    if stat == Stat.FULL:
        return held.full
    return int(held.sabotaged > 0 if stat == Stat.SABOTAGED else held.entered_on == state.turn)


def last_known(state: State, task: Task, card: int, spot: int, stat: int) -> int:
    for index in range(state.named_count if stat == Stat.ENERGY or stat == Stat.COUNTERS else 0):
        named = state.named[index]
        if is_card(state, named, task.index, card, spot):
            return named.energy if stat == Stat.ENERGY else named.counters
    return 0


def compare(left: int, op: int, right: int) -> bool:
    if op == Op.AT_LEAST:
        return left >= right
    if op == Op.AT_MOST:
        return left <= right
    if op == Op.EQUAL:
        return left == right
    if op == Op.DIFFERENT:
        return left != right
    if op == Op.MORE:
        return left > right
    if op == Op.LESS:
        return left < right
    return (left & right & EVERY_COLOR != 0) == (op == Op.SHARES)


def fits(state: State, task: Task, selector: Selector, card: int, spot: int) -> bool:
    """Whether the card is of the right sort, wherever it is and whoever's."""
    if not (selector.kinds >> state.faces[card].kind) & 1:
        return False
    if selector.scope == Scope.NOT_THIS and spot == source_of(state, task):
        return False
    if selector.colors == ANY and selector.first_test == selector.end_test:
        return True
    return passes_tests(state, task, selector, card, spot)


def passes_tests(state: State, task: Task, selector: Selector, card: int, spot: int) -> bool:
    if not selector.colors & stat_of(state, task, card, spot, Stat.COLORS):
        return False
    for index in range(selector.first_test, selector.end_test):
        test = state.tests[index]
        value = stat_of(state, task, card, spot, test.stat)
        if not compare(value, test.op, state.terms[test.term].value):
            return False
    return True


def is_in_reach(state: State, task: Task, selector: Selector, spot: int) -> bool:
    if selector.zones and not (selector.zones >> zone_at(spot)) & 1:
        return False
    return (seats_of(state, task, selector.whose) >> holder_at(spot)) & 1 != 0


def is_meant(state: State, task: Task, selector: Selector, card: int, spot: int) -> bool:
    """All but what it is under."""
    if selector.scope == Scope.THIS and spot != source_of(state, task):
        return False
    if selector.scope == Scope.EACH and spot != task.each:
        return False
    if selector.among | selector.but:
        names = names_of(state, task.index, card, spot)
        if names & selector.but or (selector.among and not names & selector.among):
            return False
    return is_in_reach(state, task, selector, spot) and fits(state, task, selector, card, spot)


def is_under(state: State, task: Task, selector: Selector, spot: int) -> bool:
    if selector.under == NONE:
        return True
    place, hosts = place_at(spot), state.selectors[selector.under]
    return zone_at(spot) == Zone.ENERGY and is_meant(
        state, task, hosts, state.lab[place].card, place
    )


def covers(state: State, task: Task, selector: Selector, card: int, spot: int) -> bool:
    return is_meant(state, task, selector, card, spot) and is_under(state, task, selector, spot)


def add(found: Found, card: int, spot: int) -> None:
    count = found.count
    found.cards[count], found.spots[count], found.count = card, spot, count + 1


def gather(state: State, task: Task, selector: Selector, found: Found, most: int) -> None:
    """The cards that it could take. Those of a pile come from the top, and stop at `most`."""
    found.count = 0
    if selector.scope >= Scope.THIS:
        place = source_of(state, task) if selector.scope == Scope.THIS else task.each
        card = state.lab[place].card if zone_at(place) == Zone.LAB else NONE
        if card != NONE and is_meant(state, task, selector, card, place):
            add(found, card, place)
    elif selector.among:
        gather_named(state, task, selector, found)
    else:
        seats = seats_of(state, task, selector.whose)
        for index in range(state.players):
            if (seats >> index) & 1 and (index == task.seat or not state.seats[index].out):
                shares = state.rules.party != 0 and seats & ((1 << index) - 1) != 0
                gather_from(state, task, selector, state.seats[index], found, most, shares)
        if selector.under != NONE and state.selectors[selector.under].among:
            gather_former_energy(state, task, selector, found)
        if selector.but:
            leave_out(state, task, selector.but, found)


def gather_from(
    state: State, task: Task, selector: Selector, seat: Seat, found: Found, most: int, shares: bool
) -> None:
    """`shares`: an earlier seat had the same Deck and Graveyard."""
    if (selector.zones >> Zone.LAB) & 1:
        bench = seat.lab_start + PARTS
        first = seat.lab_start if selector.kinds & BODY_PARTS else bench
        end = seat.lab_end if (selector.kinds >> Kind.ASSISTANT) & 1 else bench
        for place in range(first, end):
            card = state.lab[place].card
            if card != NONE and fits(state, task, selector, card, place):
                add(found, card, place)
    if (selector.zones >> Zone.ENERGY) & 1:
        for index in range(seat.energy.count):
            card, spot = seat.energy.cards[index], energy_spot(seat.energy_places.cards[index])
            if fits(state, task, selector, card, spot) and is_under(state, task, selector, spot):
                add(found, card, spot)
    for zone in range(Zone.HAND, Zone.PLAYING if selector.zones >> Zone.HAND else 0):
        communal = zone == Zone.DECK or zone == Zone.GRAVEYARD
        if (selector.zones >> zone) & 1 and not (communal and shares):
            gather_pile(state, task, selector, seat, zone, found, most)


def search_depth(state: State, seat: Seat, zone: int) -> int:
    """How many cards of a pile, from its top, a search may see."""
    count = pile_of(state, seat, zone).count
    limited = state.rules.party and (zone == Zone.DECK or zone == Zone.GRAVEYARD)
    return min(count, PARTY_SEARCH_DEPTH) if limited else count


def taken_from(state: State, task: Task, zone: int) -> int:
    """How many cards the step has taken away: a Party search sees no more in their place."""
    gone = 0
    for index in range(state.named_count if task.taken else 0):
        named = state.named[index]
        if named.owner == task.index and named.names & TAKEN and zone_at(named.spot) != zone:
            gone += 1
    return gone


def gather_pile(
    state: State, task: Task, selector: Selector, seat: Seat, zone: int, found: Found, most: int
) -> None:
    pile, pick = pile_of(state, seat, zone), selector.pick
    upward = pick == Pick.BOTTOM
    spot = pile_spot(Zone.BOTTOM if upward and zone == Zone.DECK else zone, seat.index)
    chosen = pick == Pick.CHOSEN or pick == Pick.UP_TO
    most += found.count
    seen = pile.count
    searched = chosen or (pick == Pick.ALL and zone == Zone.DECK and selector.sorts != 0)
    if searched and state.rules.party and (zone == Zone.DECK or zone == Zone.GRAVEYARD):
        seen = min(seen, PARTY_SEARCH_DEPTH - taken_from(state, task, zone))
    for depth in range(seen):
        if found.count >= most:
            return
        card = pile.cards[depth if upward else pile.count - 1 - depth]
        wanted = fits(state, task, selector, card, spot)
        if wanted or pick == Pick.UNTIL:
            add(found, card, spot)
        if wanted and pick == Pick.UNTIL:
            return


def gather_named(state: State, task: Task, selector: Selector, found: Found) -> None:
    for index in range(state.named_count):
        named = state.named[index]
        if named.owner != task.index or not named.names & selector.among:
            continue
        if named.names & selector.but or not is_in_reach(state, task, selector, named.spot):
            continue
        if is_at(state, named.card, named.spot) and is_under(state, task, selector, named.spot):  # noqa: SIM102
            if fits(state, task, selector, named.card, named.spot):
                add(found, named.card, named.spot)


def gather_former_energy(state: State, task: Task, selector: Selector, found: Found) -> None:
    """That of a named card which has left its Lab, where that put it."""
    for index in range(state.named_count):
        named = state.named[index]
        if named.owner != task.index or not named.under & state.selectors[selector.under].among:
            continue
        buried = zone_at(named.spot) == Zone.GRAVEYARD and is_at(state, named.card, named.spot)
        if buried and fits(state, task, selector, named.card, named.spot):
            add(found, named.card, named.spot)


def leave_out(state: State, task: Task, names: int, found: Found) -> None:
    """One copy for each card that has one of these names."""
    for index in range(state.named_count):
        named = state.named[index]
        if named.owner == task.index and named.names & names:
            count, missing = found.count, True
            found.count = 0
            for at in range(count):
                card, spot = found.cards[at], found.spots[at]
                if missing and card == named.card and is_same_spot(state, spot, named.spot):
                    missing = False
                else:
                    add(found, card, spot)
