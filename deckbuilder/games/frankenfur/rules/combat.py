"""The Cannon, attacks and defence."""

from deckbuilder.engine.log import note
from deckbuilder.engine.piles import push
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import Kind, Stat, Trigger, Verb
from deckbuilder.games.frankenfur.rules.agenda import (
    Rank,
    ask,
    clear_options,
    has_room,
    new_wave,
    offer,
    schedule,
    source_of,
    trigger_card,
    trigger_opponents,
)
from deckbuilder.games.frankenfur.rules.lab import destroy, is_shielded, untuck
from deckbuilder.games.frankenfur.rules.state import Ask, Event, Seat, State, Task, TaskKind
from deckbuilder.games.frankenfur.rules.zones import discard, graveyard_of


def can_attack(state: State, seat: Seat, place: int) -> bool:
    held = state.lab[place]
    if held.card == NONE or held.seat == seat.index:
        return False
    return state.faces[held.card].kind == Kind.ASSISTANT and not is_shielded(held, Verb.ATTACK)


def hand_points(state: State, seat: Seat) -> int:
    points = 0
    for index in range(seat.hand.count):
        points += state.faces[seat.hand.cards[index]].vp
    return points


def aim_cannon(state: State, seat: Seat, place: int) -> None:
    task = schedule(state, TaskKind.CANNON, new_wave(state), Rank.CARD, seat.index, place)
    task.left = state.lab[place].numbers[Stat.HP]
    note(state.log, Event.CANNON, seat.index, task.card, place, task.left)


def load_cannon(state: State, task: Task) -> None:
    """Ask for one card after another until they reach the target's HP, then fire."""
    seat = state.seats[task.seat]
    if task.left <= 0:
        task.job = TaskKind.DONE
        declare_attack(state, seat, task.place)
        return
    clear_options(state)
    for index in range(seat.hand.count):
        offer(state, seat.hand.cards[index], NONE)
    ask(state, Ask.CANNON, seat.index, 0)


def pay_cannon(state: State, task: Task, card: int) -> None:
    task.left -= state.faces[card].vp
    discard(state, state.seats[task.seat], card, Event.DISCARD)


def declare_attack(state: State, seat: Seat, place: int) -> None:
    """An attack is settled at once, even in the middle of an effect."""
    if not has_room(state):
        return
    held = state.lab[place]
    note(state.log, Event.ATTACK, seat.index, held.card, place, 0)
    wave = -new_wave(state)
    schedule(state, TaskKind.ATTACK, wave, Rank.CARD, seat.index, place).declinable = True
    trigger_card(state, Trigger.ATTACKED, wave, held.seat, held.card, place, seat.index)
    trigger_opponents(state, Trigger.OPPONENT_ATTACKS, wave, seat.index)


def settle_attack(state: State, task: Task) -> None:
    """The defender may decline until the first payment, which settles the price."""
    if task.cancelled or source_of(state, task) == NONE:
        task.job = TaskKind.DONE
        return
    held = state.lab[task.place]
    if task.declinable:
        task.left = held.numbers[Stat.DEFENSE]
    if task.left <= 0:
        task.job = TaskKind.DONE
        note(state.log, Event.BLOCK, held.seat, held.card, task.place, 0)
    elif offer_defence(state, state.seats[held.seat]) >= task.left:
        ask(state, Ask.DEFEND, held.seat, task.declinable)
    else:
        lose_assistant(state, task)


def offer_defence(state: State, seat: Seat) -> int:
    """Offer all that the seat could sacrifice, and give its VP."""
    clear_options(state)
    points = 0
    for index in range(seat.energy.count):
        offer(state, seat.energy.cards[index], seat.energy_places.cards[index])
        points += state.faces[seat.energy.cards[index]].vp
    if state.rules.counters_defend:
        for place in range(seat.lab_start, seat.lab_end):
            if state.lab[place].card != NONE and state.lab[place].counters:
                offer(state, NONE, place)
                points += state.lab[place].counters
    return points


def pay_defence(state: State, task: Task, card: int, place: int) -> None:
    held = state.lab[place]
    points = 1
    if card == NONE:
        held.counters -= 1
    else:
        points = state.faces[card].vp
        untuck(state, card, place)
        push(graveyard_of(state, state.seats[held.seat]), card)
    task.declinable = False
    task.left -= points
    note(state.log, Event.DEFEND, held.seat, card, place, points)


def lose_assistant(state: State, task: Task) -> None:
    task.job = TaskKind.DONE
    destroy(state, task.place)
