"""The score, at any moment of the game."""

from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import Kind, Stat, Trigger
from deckbuilder.games.frankenfur.rules.amounts import next_effect, read_as, value_of, worth
from deckbuilder.games.frankenfur.rules.spots import energy_spot
from deckbuilder.games.frankenfur.rules.state import Seat, State
from deckbuilder.games.frankenfur.rules.triggers import is_working


def itemised_score(state: State, seat: Seat) -> tuple[int, int, int, int, int]:
    """Energy, Completion Bonuses, Assistants, Counters and points from card text."""
    energy = bonuses = assistants = counters = 0
    effects = seat.points
    for index in range(seat.energy.count):
        energy += energy_vp(state, seat, index)
    for place in range(seat.lab_start, seat.lab_end):
        held = state.lab[place]
        if held.card != NONE:
            face = state.faces[held.card]
            bonuses += held.numbers[Stat.BONUS] if held.full else 0
            if face.kind == Kind.ASSISTANT:
                assistants += held.numbers[Stat.VP]
            else:  # a Body Part's own VP never score, but what text adds to them does
                effects += max(held.numbers[Stat.VP] - face.vp, 0)
            counters += held.counters
            if (face.triggers >> Trigger.POINTS) & 1:
                effects += points_from_text(state, seat, place)
    return energy, bonuses, assistants, counters, effects


def score(state: State, seat: Seat) -> int:
    energy, bonuses, assistants, counters, effects = itemised_score(state, seat)
    return energy + bonuses + assistants + counters + effects


def note_scores(state: State) -> None:
    """For text that compares scores. It cannot count them, for they depend on text in turn."""
    for index in range(state.players if state.text.reads_scores else 0):
        state.scratch.scores[index] = score(state, state.seats[index])


def energy_vp(state: State, seat: Seat, index: int) -> int:
    spot = energy_spot(seat.energy_places.cards[index])
    return worth(state, seat.energy.cards[index], spot, Stat.VP)


def points_from_text(state: State, seat: Seat, place: int) -> int:
    face = state.faces[state.lab[place].card]
    points = 0
    for index in range(face.first_ability, face.end_ability):
        ability = state.abilities[index]
        if ability.trigger == Trigger.POINTS and is_working(state, ability, place):
            reader = read_as(state, seat.index, place)
            at = next_effect(state, reader, ability.first, ability.end)
            while at < ability.end:
                points += value_of(state, reader, state.steps[at].amount)
                at = next_effect(state, reader, at + 1, ability.end)
    return points


def energy_points(state: State, place: int) -> int:
    seat = state.seats[state.lab[place].seat]
    points = 0
    for index in range(seat.energy.count):
        if seat.energy_places.cards[index] == place:
            points += energy_vp(state, seat, index)
    return points


def points_at(state: State, place: int) -> int:
    """What one Lab card adds to the score, with everything on it."""
    held = state.lab[place]
    face = state.faces[held.card]
    bonus = held.numbers[Stat.BONUS] if held.full else 0
    vp = held.numbers[Stat.VP]
    own = vp if face.kind == Kind.ASSISTANT else bonus + max(vp - face.vp, 0)
    text = points_from_text(state, state.seats[held.seat], place)
    return own + energy_points(state, place) + held.counters + text


def winners(state: State) -> int:
    """A bit for each seat that shares the win of a game that is over."""
    best, seats = 0, 0
    for index in range(state.players):
        if state.finished and not state.seats[index].out:
            points = score(state, state.seats[index])
            if points > best or not seats:
                best, seats = points, 0
            if points == best:
                seats |= 1 << index
    return seats
