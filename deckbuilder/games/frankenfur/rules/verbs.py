"""What each verb of card text does, once its picks are made."""

from deckbuilder.engine.log import note
from deckbuilder.engine.piles import pop, push, push_under, remove, shuffle
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import STATS, Step, TextZone, Verb
from deckbuilder.games.frankenfur.rules import lab, zones
from deckbuilder.games.frankenfur.rules.agenda import source_of
from deckbuilder.games.frankenfur.rules.combat import can_attack, declare_attack
from deckbuilder.games.frankenfur.rules.selectors import amount_of, selects
from deckbuilder.games.frankenfur.rules.state import Event, State, Task, TaskKind


def can_affect(state: State, task: Task, step: Step, place: int) -> bool:
    seat, held = state.seats[task.seat], state.lab[place]
    if not selects(state, step.target, seat, source_of(state, task), place):
        return False
    if step.verb == Verb.ATTACK:
        return can_attack(state, seat, place)
    if step.verb == Verb.SABOTAGE:
        return lab.can_sabotage(held)
    if step.verb == Verb.UNSABOTAGE:
        return lab.can_unsabotage(state, held)
    # "You may remove 2 Counters" is all or nothing.
    needed = -step.amount if step.optional else 1
    return step.verb != Verb.COUNTERS or step.amount > 0 or held.counters >= needed


def affect(state: State, task: Task, step: Step, place: int) -> None:
    seat, held = state.seats[task.seat], state.lab[place]
    if step.verb == Verb.COUNTERS:
        if held.counters < -step.amount:
            task.did = False
        lab.add_counters(state, place, amount_of(state, step, seat, source_of(state, task)))
    elif step.verb == Verb.ATTACK:
        declare_attack(state, seat, place)
    elif step.verb == Verb.SABOTAGE:
        lab.sabotage(state, place)
    elif step.verb == Verb.UNSABOTAGE:
        lab.unsabotage(state, place)
    elif step.verb == Verb.DESTROY:
        lab.destroy(state, place)
    elif step.verb == Verb.RETURN:
        note(state.log, Event.RETURN, held.seat, held.card, place, 0)
        push(state.seats[held.seat].hand, lab.leave(state, place))
    else:
        held.changes[step.stat] += step.amount
        state.changed |= 1 << held.seat
        note(state.log, Event.CHANGE, held.seat, held.card, place, step.amount * STATS + step.stat)


def take(state: State, task: Task, step: Step, card: int) -> None:
    seat = state.seats[task.seat]
    remove(zones.pile_of(state, seat, step.zone), card)
    push(seat.hand, card)
    task.window -= 1
    note(state.log, Event.TAKE, seat.index, card, NONE, step.zone)
    if step.zone == TextZone.DECK:
        zones.check_deck(state, seat)


def energize_from(state: State, task: Task, step: Step, card: int, place: int) -> None:
    seat = state.seats[task.seat]
    if step.zone == TextZone.DECK:
        card = zones.take_top(state, seat)
    else:
        remove(zones.pile_of(state, seat, step.zone), card)
    lab.energize(state, card, place)
    if step.zone == TextZone.DECK:
        zones.check_deck(state, seat)


def remove_energy(state: State, step: Step, card: int, place: int) -> None:
    owner = state.seats[state.lab[place].seat]
    lab.untuck(state, card, place)
    push(zones.pile_of(state, owner, step.zone), card)
    note(state.log, Event.REMOVE_ENERGY, owner.index, card, place, step.zone)


def move_energy(state: State, card: int, place: int, to: int) -> None:
    lab.untuck(state, card, place)
    lab.tuck(state, card, to)
    note(state.log, Event.MOVE_ENERGY, state.lab[to].seat, card, to, place)


def swap(state: State, task: Task, step: Step, card: int) -> None:
    """The old Body Part goes where the new one came from."""
    seat = state.seats[task.seat]
    place = seat.lab_start + state.faces[card].kind
    pile = zones.pile_of(state, seat, step.zone)
    remove(pile, card)
    old = state.lab[place].card if step.amount else lab.leave(state, place)
    push(pile, old)
    lab.enter(state, place, card)
    note(state.log, Event.SWAP, seat.index, card, place, old)


def do_without_picks(state: State, task: Task, step: Step) -> None:
    seat = state.seats[task.actor]
    amount = amount_of(state, step, state.seats[task.seat], source_of(state, task))
    if step.verb == Verb.DRAW:
        zones.draw(state, seat, amount, Event.DRAW)
    elif step.verb == Verb.MILL:
        zones.mill(state, seat, amount)
    elif step.verb == Verb.DISCARD_HAND:
        while seat.hand.count:
            zones.discard(state, seat, seat.hand.cards[seat.hand.count - 1], Event.DISCARD)
    elif step.verb == Verb.EXTRA:
        seat.used[step.stat] -= amount
        note(state.log, Event.EXTRA, seat.index, NONE, NONE, step.stat)
    elif step.verb == Verb.CANCEL:
        cancel(state, task)
    elif step.verb == Verb.PUT_REST:
        put_rest(state, task, step)
    elif not state.rules.party:  # a Party search sees too little to need a shuffle
        shuffle(seat.deck, state.chance)
        note(state.log, Event.SHUFFLE, seat.index, NONE, NONE, 0)


def put_rest(state: State, task: Task, step: Step) -> None:
    seat = state.seats[task.seat]
    if step.zone == TextZone.GRAVEYARD:
        zones.mill(state, seat, task.window)
    elif task.window:
        deck = zones.deck_of(state, seat)
        for _ in range(task.window):
            push_under(deck, pop(deck))
        note(state.log, Event.BOTTOM, seat.index, NONE, NONE, task.window)


def threat_to(state: State, task: Task) -> int:
    """The play or attack that a preventing ability answers, or NONE if it is stopped already."""
    index = task.next
    while index != NONE:
        other = state.tasks[index]
        if other.wave == task.wave and (
            other.job == TaskKind.ARRIVE or other.job == TaskKind.ATTACK
        ):
            return NONE if other.cancelled else index
        index = other.next
    return NONE


def cancel(state: State, task: Task) -> None:
    index = threat_to(state, task)
    if index != NONE:
        threat = state.tasks[index]
        threat.cancelled = True
        note(state.log, Event.CANCEL, task.seat, threat.card, threat.place, threat.job)
