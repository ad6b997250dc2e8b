"""Carries out the newest task, one piece at a time, and takes the answers that it asks for."""

from deckbuilder.engine.chance import below
from deckbuilder.engine.log import note
from deckbuilder.engine.piles import find, push, remove
from deckbuilder.engine.records import NONE
from deckbuilder.games.ferrball.effects import Verb, Who
from deckbuilder.games.ferrball.rules import cards, combat, safe
from deckbuilder.games.ferrball.rules.agenda import (
    ask,
    clockwise,
    offer,
    offer_hand,
    offer_in_play,
    schedule,
)
from deckbuilder.games.ferrball.rules.state import Ask, Event, Seat, State, Task


def advance_task(state: State) -> None:
    """The task is left on the stack if it asks something, or has more to do."""
    task = state.tasks[state.depth - 1]
    seat, verb = state.seats[task.seat], task.verb
    if verb == Verb.SCRIPT:
        next_step(state, task, seat)
    elif seat.dead and verb != Verb.RETURN_FIRE:
        state.depth -= 1
    elif verb == Verb.DRAW:
        task.amount -= 1
        if task.amount <= 0:
            state.depth -= 1
        if task.amount >= 0:
            cards.draw(state, seat)
    elif verb == Verb.BY_HAND:
        ask(state, Ask.BY_HAND, task.seat)
    else:
        question = offer_answers(state, task, seat)
        if state.option_firsts.count:
            ask(state, question, task.seat)
        else:
            state.depth -= 1
            carry_out(state, task, seat)


def next_step(state: State, task: Task, seat: Seat) -> None:
    if task.step >= task.end or seat.dead:
        state.depth -= 1
        if task.holds:
            push(state.discards, task.card)
        return
    at = task.step
    step = state.steps[at]
    task.step += 1
    if step.verb == Verb.ROLL:
        task.amount = combat.roll(state, seat, 1, 0)
    elif step.verb == Verb.IF_ROLLED:
        task.step += 0 if (step.digits >> task.amount) & 1 else step.skip
    elif step.who != Who.THAT_PLAYER or task.other != NONE:
        amount = combat.roll(state, seat, step.dice, step.amount)
        if step.who == Who.YOU or step.who == Who.THAT_PLAYER:
            actor = task.seat if step.who == Who.YOU else task.other
            part = schedule(state, step.verb, actor, task.card, amount)
            part.step, part.other = at, task.other
        else:  # stacked so that they happen clockwise from the card's player
            for away in range(state.players - 1, 0 if step.who == Who.EACH_OPPONENT else -1, -1):
                actor = clockwise(state, task.seat, away)
                schedule(state, step.verb, actor, task.card, amount).step = at


def offer_answers(state: State, task: Task, seat: Seat) -> Ask:
    """Gives what the task would ask. It offers nothing if there is nothing to decide."""
    verb = task.verb
    if verb == Verb.SET:
        safe.offer_settings(state, state.steps[task.step])
        return Ask.SET
    if verb == Verb.DAMAGE or verb == Verb.SUDDEN_DEATH:
        if task.amount or verb == Verb.SUDDEN_DEATH:
            offer_in_play(state, seat, 1)
        return Ask.SACRIFICE
    if verb == Verb.RETURN_FIRE:
        combat.offer_guns(state, seat, task.card)
        return Ask.RETURN_FIRE
    if verb == Verb.SWAP:
        safe.offer_swaps(state)
        return Ask.SWAP
    if verb == Verb.CLEAR:
        safe.offer_clearings(state, state.steps[task.step])
        return Ask.CLEAR
    if verb == Verb.DISCARD and task.amount:
        offer_hand(state, seat)
        return Ask.DISCARD
    if verb == Verb.DESTROY_OWN and task.amount:
        offer_in_play(state, seat, state.steps[task.step].followers)
        return Ask.DESTROY
    for away in range(1, state.players):
        other = state.seats[clockwise(state, task.seat, away)]
        if verb == Verb.PICK_OPPONENT and not other.dead:
            offer(state, NONE, other.index)
        elif verb == Verb.STEAL or verb == Verb.DESTROY_OPPOSING:
            offer_in_play(state, other, state.steps[task.step].followers)
    if verb == Verb.PICK_OPPONENT:
        return Ask.OPPONENT
    return Ask.STEAL if verb == Verb.STEAL else Ask.DESTROY


def carry_out(state: State, task: Task, seat: Seat) -> None:
    """What needs no decision. The task has just left the stack."""
    verb = task.verb
    if verb == Verb.DAMAGE:
        combat.hurt(state, seat, task.amount)
    elif verb == Verb.SUDDEN_DEATH:
        combat.die(state, seat)
    elif verb == Verb.HEAL:
        combat.heal(state, seat, task.amount)
    elif verb == Verb.DISCARD_HAND:
        cards.discard_hand(state, seat)
    elif verb == Verb.GAIN_MOVES and seat.index == state.active:
        state.extra += task.amount
        note(state.log, Event.MOVES, seat.index, NONE, NONE, task.amount)
    elif verb == Verb.END_TURN and seat.index == state.active:
        state.ending = 1
    elif verb == Verb.DESTROY_THIS and find(seat.in_play, task.card) != NONE:
        cards.destroy(state, seat, task.card)
    elif verb == Verb.PICK_OPPONENT:
        state.tasks[state.depth - 1].other = NONE
    elif verb == Verb.CLEAR_ALL:
        for slot in range(state.slots):
            if state.row[slot]:
                safe.set_slot(state, seat.index, slot, 0)
    elif verb == Verb.STEAL_FROM_HAND and task.other != NONE:
        hand = state.seats[task.other].hand
        if hand.count:
            card = hand.cards[below(state.chance, hand.count)]
            remove(hand, card)
            note(state.log, Event.PICKPOCKET, seat.index, card, task.other, 0)
            cards.receive(state, seat, card)


def answer(state: State, question: int, first: int, second: int) -> None:
    seat = state.seats[state.chooser]
    if question == Ask.HAND_LIMIT:
        cards.discard(state, seat, first)
        return
    if question == Ask.WEIGHT:
        cards.destroy(state, seat, first)
        return
    task = state.tasks[state.depth - 1]
    if task.verb == Verb.DISCARD or task.verb == Verb.DESTROY_OWN:
        task.amount -= 1
    else:
        state.depth -= 1
    if question == Ask.SET or question == Ask.CLEAR:
        safe.set_slot(state, seat.index, first, second)
    elif question == Ask.SWAP:
        safe.swap_slots(state, seat.index, first, second)
    elif question == Ask.OPPONENT:
        state.tasks[state.depth - 1].other = second
    elif question == Ask.DISCARD:
        cards.discard(state, seat, first)
    elif question == Ask.DESTROY:
        cards.destroy(state, state.seats[second], first)
    elif question == Ask.STEAL:
        note(state.log, Event.STEAL, seat.index, first, second, 0)
        cards.leave_play(state, state.seats[second], first)
        cards.enter_play(state, seat, first)
    elif question == Ask.SACRIFICE:
        note(state.log, Event.SACRIFICE, seat.index, first, NONE, task.amount)
        cards.leave_play(state, seat, first)
        push(state.discards, first)
    else:
        note(state.log, Event.RETURN_FIRE, seat.index, first, task.other, 0)
        combat.fire(state, seat, first, task.other)


def decline(state: State, question: int) -> None:
    state.depth -= 1
    if question == Ask.SACRIFICE:
        carry_out(state, state.tasks[state.depth], state.seats[state.chooser])
