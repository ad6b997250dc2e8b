"""What happens next: triggered abilities in priority order, and the pending decision."""

from enum import IntEnum

from deckbuilder.engine.log import note
from deckbuilder.engine.piles import all_alike, push
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import Ability, Kind, Trigger
from deckbuilder.games.frankenfur.rules.selectors import fits
from deckbuilder.games.frankenfur.rules.state import (
    MAX_EFFECTS,
    SEATS,
    Ask,
    Event,
    Seat,
    State,
    Task,
    TaskKind,
)


class Rank(IntEnum):
    """Both of the rulebook's priority orders, as one."""

    PREVENTION = 0
    CARD = 1
    ASSISTANT = 2
    BODY_PART = 3
    REACTION = 4


RANKS = 5
AGES = 1 << 24


def new_wave(state: State) -> int:
    """A wave that comes after everything now waiting. Its negative comes before everything."""
    state.wave += 1
    return state.wave


def clockwise(state: State, seat: int, steps: int) -> int:
    later = seat + steps
    return later if later < state.players else later - state.players


def has_room(state: State) -> bool:
    """False once a move has set off so many effects that they must be a loop."""
    if state.tasks_used >= MAX_EFFECTS and not state.limited:
        state.limited = True
        note(state.log, Event.LIMIT, state.active, NONE, NONE, MAX_EFFECTS)
    return state.tasks_used < MAX_EFFECTS


def schedule(state: State, job: int, wave: int, rank: int, seat: int, place: int) -> Task:
    """Within a rank the active player goes first, then clockwise; within a Lab, the oldest card."""
    index = state.tasks_used
    state.tasks_used += 1
    task = state.tasks[index]
    task.job = job
    task.wave = wave
    task.seat = seat
    task.place = place
    task.card = NONE if place == NONE else state.lab[place].card
    task.entered = 0 if place == NONE else state.lab[place].entered
    task.cancelled = task.declinable = task.left = task.waiting = task.did = 0
    distance = clockwise(state, seat, state.players - state.active)
    task.order = ((wave * RANKS + rank) * SEATS + distance) * AGES + task.entered

    before, after = NONE, state.agenda
    while after != NONE and state.tasks[after].order <= task.order:
        before, after = after, state.tasks[after].next
    task.next = after
    if before == NONE:
        state.agenda = index
    else:
        state.tasks[before].next = index
    return task


def source_of(state: State, task: Task) -> int:
    """The place of the task's card, or NONE if it is not in the Lab any more."""
    if task.place == NONE or state.lab[task.place].entered != task.entered:
        return NONE
    return task.place


def is_working(state: State, ability: Ability, place: int) -> bool:
    """Sabotage silences a card, and an Upgrade needs Energy."""
    if place == NONE:
        return not ability.upgrade
    held = state.lab[place]
    return not held.sabotaged and (held.energy > 0 or not ability.upgrade)


def trigger_card(
    state: State, trigger: int, wave: int, seat: int, card: int, place: int, other: int
) -> None:
    """Schedule one card's abilities. `other` is the player whose doing this is."""
    face = state.faces[card]
    if not (face.triggers >> trigger) & 1:
        return
    for index in range(face.ability_count):
        ability = face.abilities[index]
        if ability.trigger != trigger or not is_working(state, ability, place):
            continue
        watches_play = trigger == Trigger.YOU_PLAY or trigger == Trigger.OPPONENT_PLAYS
        if watches_play and not fits(ability.subject, state.faces[state.playing]):
            continue
        if not has_room(state):
            return
        rank = Rank.ASSISTANT if face.kind == Kind.ASSISTANT else Rank.BODY_PART
        if ability.prevents:
            rank = Rank.PREVENTION
        elif other != seat:
            rank = Rank.REACTION
        elif trigger == Trigger.PLAYED:
            rank = Rank.CARD
        task = schedule(state, TaskKind.ABILITY, wave, rank, seat, place)
        task.card = card
        task.other = other
        task.step = NONE  # not begun
        task.ability = index


def trigger_lab(state: State, trigger: int, wave: int, seat: Seat, other: int) -> None:
    if (seat.listening >> trigger) & 1:
        for place in range(seat.lab_start, seat.lab_end):
            card = state.lab[place].card
            if card != NONE:
                trigger_card(state, trigger, wave, seat.index, card, place, other)


def trigger_opponents(state: State, trigger: int, wave: int, seat: int) -> None:
    for index in range(state.players):
        if index != seat:
            trigger_lab(state, trigger, wave, state.seats[index], seat)


def trigger_everyone(state: State, trigger: int) -> None:
    wave = new_wave(state)
    for index in range(state.players):
        trigger_lab(state, trigger, wave, state.seats[index], index)


def clear_options(state: State) -> None:
    state.option_cards.count = 0
    state.option_places.count = 0


def offer(state: State, card: int, place: int) -> None:
    push(state.option_cards, card)
    push(state.option_places, place)


def ask(state: State, question: int, seat: int, declinable: int) -> None:
    state.ask = question
    state.chooser = seat
    state.declinable = declinable


def ask_to_confirm(state: State, seat: int) -> None:
    clear_options(state)
    offer(state, NONE, NONE)
    ask(state, Ask.CONFIRM, seat, 1)


def is_forced(state: State) -> bool:
    """Whether the pending decision has one answer only, so that nobody need be asked."""
    if state.ask == Ask.ACTION or state.declinable:
        return False
    return all_alike(state.option_cards) and all_alike(state.option_places)
