"""Works out amounts and conditions, and reads the text that is not run but only asked."""

from deckbuilder.engine.records import NONE, ROOM
from deckbuilder.games.frankenfur.effects import (
    COLORS,
    PARTS,
    TURN_FACTS,
    Fact,
    How,
    Rule,
    Stat,
    Total,
    Verb,
)
from deckbuilder.games.frankenfur.program import Operator, Selector, Term
from deckbuilder.games.frankenfur.rules.agenda import source_of
from deckbuilder.games.frankenfur.rules.selectors import (
    compare,
    covers,
    fits,
    gather,
    seats_of,
    stat_of,
)
from deckbuilder.games.frankenfur.rules.spots import holder_at
from deckbuilder.games.frankenfur.rules.state import EVERY_LAB, Found, Modifier, Seat, State, Task

LARGEST = 1_000_000  # no product passes this, so that Python and compiled code agree


def value_of(state: State, task: Task, index: int) -> int:
    term = state.terms[index]
    if term.operator != Operator.NUMBER:
        work_out(state, task, term.first, index + 1)
    return term.value


def prepare(state: State, task: Task, selector: Selector) -> None:
    if selector.first_term < selector.end_term:
        work_out(state, task, selector.first_term, selector.end_term)


def work_out(state: State, task: Task, first: int, end: int) -> None:
    for index in range(first, end):
        term = state.terms[index]
        if term.operator == Operator.TALLY or term.operator == Operator.KNOWN:
            term.value = measure(state, task, term)
        elif term.operator != Operator.NUMBER:
            left, right = state.terms[term.left], state.terms[term.right]
            term.value = calculate(term, left.value, right.value)


def calculate(term: Term, left: int, right: int) -> int:
    if term.operator == Operator.COMPARE:
        return int(compare(left, term.how, right))
    if term.operator == Operator.PLUS:
        return left + right
    if term.operator == Operator.TIMES:
        return max(-LARGEST, min(left * right, LARGEST))
    if term.operator == Operator.PER:
        return left // right
    return max(left, right) if term.operator == Operator.EITHER else min(left, right)


def combine(how: int, so_far: int, value: int, is_first: bool) -> int:
    if is_first:
        return value
    if how == Total.HIGHEST:
        return max(so_far, value)
    return min(so_far, value) if how == Total.LOWEST else so_far + value


def measure(state: State, task: Task, term: Term) -> int:
    counted, is_tally, who = state.scratch.counted, term.operator == Operator.TALLY, term.right
    if is_tally:
        gather(state, task, state.selectors[term.left], counted, ROOM)
        if term.players == Total.SUM:
            return tally(state, task, term, counted, EVERY_LAB)
        who = state.selectors[term.left].whose
    elif term.left >= Fact.DOOMSDAY:
        return general_fact(state, task, term.left)
    seats, total, is_first = seats_of(state, task, who), 0, True
    for seat in range(state.players):
        if (seats >> seat) & 1 and not state.seats[seat].out:
            if is_tally:
                value = tally(state, task, term, counted, 1 << seat)
            else:
                value = player_fact(state, seat, term.left)
            total, is_first = combine(term.players, total, value, is_first), False
    return total


def tally(state: State, task: Task, term: Term, found: Found, seats: int) -> int:
    stat, total, is_first = term.right, 0, True
    if stat == Stat.CARDS and seats == EVERY_LAB and term.how == Total.SUM:
        return found.count
    is_set = stat == Stat.COLORS or stat == Stat.KIND
    for index in range(found.count):
        if (seats >> holder_at(found.spots[index])) & 1:
            value = stat_of(state, task, found.cards[index], found.spots[index], stat)
            if is_set:
                total |= value
            elif term.how == Total.DIFFERENT:
                total += is_new(state, task, found, index, stat, value)
            else:
                total, is_first = combine(term.how, total, value, is_first), False
    if is_set and term.how == Total.DIFFERENT:
        members, total = total, 0
        for bit in range(COLORS):
            total += (members >> bit) & 1
    return total


def is_new(state: State, task: Task, found: Found, end: int, stat: int, value: int) -> bool:
    index = 0
    while stat_of(state, task, found.cards[index], found.spots[index], stat) != value:
        index += 1
    return index == end


def player_fact(state: State, seat: int, fact: int) -> int:
    if fact < TURN_FACTS:
        return state.seats[seat].done[fact]
    if fact == Fact.SCORE:
        return state.scratch.scores[seat]
    if fact == Fact.TURNS:
        return state.seats[seat].turn
    if fact == Fact.HAS_TURN:
        return int(seat == state.active)
    return int(fact == Fact.PLAYERS or seat == state.first_alive)


def room_left(state: State, seat: Seat) -> int:
    """For Assistants."""
    room = seat.bench + seat.allowed[Rule.BENCH]
    for place in range(seat.lab_start + PARTS, seat.lab_end):
        held = state.lab[place]
        if held.card != NONE and (held.sabotaged or not state.faces[held.card].takes_no_room):
            room -= 1
    return room


def general_fact(state: State, task: Task, fact: int) -> int:
    if fact == Fact.DOOMSDAY:
        return int(state.doomsday != NONE)
    if fact == Fact.DRAW_PHASE:
        return task.draw_phase
    if fact == Fact.ROOM:
        return int(room_left(state, state.seats[task.seat]) > 0)
    if fact == Fact.PLAY_LEFT:
        seat, act = state.seats[task.seat], max(state.faces[task.card].kind - PARTS + 1, 0)
        return int(seat.used[act] <= seat.allowed[act])
    if fact == Fact.UPGRADED:
        place = source_of(state, task)
        return task.upgraded if place == NONE else int(state.lab[place].energy > 0)
    if fact == Fact.ROLL:
        return task.roll
    if fact == Fact.NUMBER:
        return task.number
    if fact == Fact.NAMED:
        return task.naming
    return task.hits if fact == Fact.HITS else task.misses


def read_as(state: State, seat: int, place: int) -> Task:
    """A stand-in for a task, with which to read the text of the seat's card at this place."""
    reader = state.scratch.reader
    reader.index = reader.other = NONE
    reader.seat, reader.place = seat, place
    reader.entered = 0 if place == NONE else state.lab[place].entered
    return reader


def next_effect(state: State, task: Task, at: int, end: int) -> int:
    """The first step from here on whose conditions are met, or `end`."""
    while at < end:
        step = state.steps[at]
        if step.verb != Verb.IF and step.verb != Verb.JUMP:
            return at
        at = at + 1 if step.verb == Verb.IF and value_of(state, task, step.amount) else step.jump
    return end


def changed(number: int, how: int, amount: int) -> int:
    if how == How.ADD:
        return number + amount
    return amount if how == How.SET else max(-LARGEST, min(number * amount, LARGEST))


def applies(state: State, modifier: Modifier, card: int, spot: int) -> bool:
    reader = read_as(state, modifier.seat, modifier.place)
    reader.index, reader.other, reader.naming = modifier.index, modifier.other, modifier.naming
    selector = state.selectors[state.steps[modifier.step].cards]
    prepare(state, reader, selector)
    return covers(state, reader, selector, card, spot)


def worth(state: State, card: int, spot: int, stat: int) -> int:
    """What a card counts for as Energy or in the Cannon: VP, CANNON_VP, DEFENSE_VP or WEIGHT."""
    face = state.faces[card]
    number = face.energy_vp if stat == Stat.VP else face.numbers[stat]
    return modified(state, card, spot, stat, number) if state.modifier_count else number


def modified(state: State, card: int, spot: int, stat: int, number: int) -> int:
    for index in range(state.modifier_count):
        modifier = state.modifiers[index]
        step = state.steps[modifier.step]
        bears = step.stat == stat or (step.stat == Stat.VP and stat != Stat.WEIGHT)
        if step.verb == Verb.CHANGE and bears and applies(state, modifier, card, spot):
            number = changed(number, step.how, modifier.amount)
    return max(number, 0)


def is_fit_fuel(state: State, card: int, spot: int, place: int) -> bool:
    """Whether text that says "can only be Energized with" lets this card under that place."""
    for index in range(state.modifier_count):
        modifier = state.modifiers[index]
        step = state.steps[modifier.step]
        if step.verb == Verb.ONLY_ENERGY and applies(state, modifier, state.lab[place].card, place):
            reader, fuel = state.scratch.reader, state.selectors[step.other]
            reader.each = place
            prepare(state, reader, fuel)
            if not fits(state, reader, fuel, card, spot):
                return False
    return True
