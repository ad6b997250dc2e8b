"""The score, at any moment of the game."""

from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import Kind, Stat, Trigger, Verb
from deckbuilder.games.frankenfur.rules.agenda import is_working
from deckbuilder.games.frankenfur.rules.selectors import amount_of, holds
from deckbuilder.games.frankenfur.rules.state import Seat, State


def itemised_score(state: State, seat: Seat) -> tuple[int, int, int, int, int]:
    """Energy, Completion Bonuses, Assistants, Counters and points from card text."""
    energy = bonuses = assistants = counters = effects = 0
    for index in range(seat.energy.count):
        energy += state.faces[seat.energy.cards[index]].vp
    for place in range(seat.lab_start, seat.lab_end):
        held = state.lab[place]
        if held.card != NONE:
            face = state.faces[held.card]
            bonuses += held.numbers[Stat.BONUS] if held.full else 0
            assistants += face.vp if face.kind == Kind.ASSISTANT else 0
            counters += held.counters
            if (face.triggers >> Trigger.POINTS) & 1:
                effects += points_from_text(state, seat, place)
    return energy, bonuses, assistants, counters, effects


def score(state: State, seat: Seat) -> int:
    energy, bonuses, assistants, counters, effects = itemised_score(state, seat)
    return energy + bonuses + assistants + counters + effects


def points_from_text(state: State, seat: Seat, place: int) -> int:
    face = state.faces[state.lab[place].card]
    points = 0
    for index in range(face.ability_count):
        ability = face.abilities[index]
        if ability.trigger == Trigger.POINTS and is_working(state, ability, place):
            for at in range(ability.first, ability.end):
                step = state.steps[at]
                if step.verb == Verb.POINTS:
                    points += amount_of(state, step, seat, place)
                elif not holds(state, step, seat, place, 0):
                    break
    return points


def energy_points(state: State, place: int) -> int:
    seat = state.seats[state.lab[place].seat]
    points = 0
    for index in range(seat.energy.count):
        if seat.energy_places.cards[index] == place:
            points += state.faces[seat.energy.cards[index]].vp
    return points


def points_at(state: State, place: int) -> int:
    """What one Lab card adds to the score, with everything on it."""
    held = state.lab[place]
    face = state.faces[held.card]
    bonus = held.numbers[Stat.BONUS] if held.full else 0
    own = face.vp if face.kind == Kind.ASSISTANT else bonus
    text = points_from_text(state, state.seats[held.seat], place)
    return own + energy_points(state, place) + held.counters + text


def winners(state: State) -> int:
    """A bit for each seat that shares the win of a game that is over."""
    best, seats = NONE, 0
    for index in range(state.players):
        if state.finished and not state.seats[index].out:
            points = score(state, state.seats[index])
            if points > best:
                best, seats = points, 0
            if points == best:
                seats |= 1 << index
    return seats
