"""Which cards a card's text means."""

from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import PARTS, Scope, Selector, Status, Step, Test, Who
from deckbuilder.games.frankenfur.rules.state import SLOTS, CardDefinition, Seat, State


def fits(selector: Selector, face: CardDefinition) -> bool:
    typed = (selector.kinds >> face.kind) & (selector.colors >> face.color) & 1
    return typed != 0 and selector.low <= face.vp <= selector.high


def selects(state: State, selector: Selector, seat: Seat, source: int, place: int) -> bool:
    """Whether text on `seat`'s card at `source` means the card at `place`."""
    held = state.lab[place]
    if held.card == NONE or not includes(selector.owner, seat.index, held.seat):
        return False
    if selector.scope == Scope.THIS and place != source:
        return False
    if selector.other and place == source:
        return False
    face = state.faces[held.card]
    if selector.status == Status.FULL and not held.full:
        return False
    if selector.status == Status.UNFINISHED and (held.full or face.kind >= PARTS):
        return False
    if selector.status == Status.SABOTAGED and not held.sabotaged:
        return False
    return fits(selector, face)


def includes(who: int, you: int, seat: int) -> bool:
    return who == Who.EVERYONE or (who == Who.YOU) == (seat == you)


def reach(state: State, selector: Selector, seat: Seat, source: int) -> range:
    """The places worth asking `selects` about."""
    if selector.scope == Scope.THIS:
        return range(max(source, 0), source + 1)
    if selector.owner == Who.YOU:
        return range(seat.lab_start, seat.lab_end)
    first, last = 0, state.players - 1
    if selector.owner == Who.OPPONENTS:
        if seat.index == first:
            first += 1
        elif seat.index == last:
            last -= 1
    return range(first * SLOTS, state.seats[last].lab_end)


def count_cards(state: State, selector: Selector, seat: Seat, source: int) -> int:
    found = 0
    if not selector.energy:
        for place in reach(state, selector, seat, source):
            found += selects(state, selector, seat, source, place)
        return found
    for index in range(state.players):
        owner = state.seats[index]
        if includes(selector.owner, seat.index, index):
            for tucked in range(owner.energy.count):
                if selector.scope != Scope.THIS or owner.energy_places.cards[tucked] == source:
                    found += fits(selector, state.faces[owner.energy.cards[tucked]])
    return found


def amount_of(state: State, step: Step, seat: Seat, source: int) -> int:
    if step.for_each:
        return step.amount * count_cards(state, step.second, seat, source)
    return step.amount


def holds(state: State, step: Step, seat: Seat, source: int, did: int) -> bool:
    """Whether an IF step's condition is met."""
    value = did
    if step.stat == Test.LAB:
        value = count_cards(state, step.second, seat, source)
    elif step.stat == Test.HAND:
        value = seat.hand.count
    elif step.stat == Test.DOOMSDAY:
        value = int(state.doomsday != NONE)
    return step.count <= value <= step.amount
