"""Runs an ability step by step, stopping wherever a player must pick."""

from deckbuilder.engine.log import note
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import (
    PARTS,
    Act,
    Scope,
    Selector,
    Step,
    TextZone,
    Verb,
    Who,
)
from deckbuilder.games.frankenfur.rules import verbs, zones
from deckbuilder.games.frankenfur.rules.actions import is_barred
from deckbuilder.games.frankenfur.rules.agenda import (
    ask,
    ask_to_confirm,
    clear_options,
    clockwise,
    offer,
    source_of,
)
from deckbuilder.games.frankenfur.rules.lab import may_energize
from deckbuilder.games.frankenfur.rules.selectors import fits, holds, includes, reach, selects
from deckbuilder.games.frankenfur.rules.state import Ask, Event, State, Task, TaskKind


def run_ability(state: State, task: Task) -> None:
    """Go on to the next thing that a player does, and have them do it."""
    if task.step == NONE:
        begin(state, task)
    elif not task.waiting and not is_acting(state, task):
        go_to_step(state, task, task.step + 1)
    if task.waiting and not is_acting(state, task):
        next_actor(state, task, state.steps[task.step])
    if is_acting(state, task):
        perform(state, task, state.steps[task.step])


def is_acting(state: State, task: Task) -> bool:
    return task.left > 0 and not state.seats[task.actor].out


def begin(state: State, task: Task) -> None:
    ability = state.faces[task.card].abilities[task.ability]
    source = source_of(state, task)
    silenced = source != NONE and state.lab[source].sabotaged > 0
    if silenced or (ability.prevents and verbs.threat_to(state, task) == NONE):
        task.job = TaskKind.DONE
    elif task.declinable:
        ask_to_confirm(state, task.seat)
    else:
        task.end = ability.end
        go_to_step(state, task, ability.first)
        if task.job != TaskKind.DONE:
            note(state.log, Event.ABILITY, task.seat, task.card, source, ability.trigger)


def go_to_step(state: State, task: Task, at: int) -> None:
    seat = state.seats[task.seat]
    while at < task.end and state.steps[at].verb == Verb.IF:
        met = holds(state, state.steps[at], seat, source_of(state, task), task.did)
        if not met:
            task.did = False
            at += state.steps[at].skip
        at += 1
    task.step = at
    task.left = task.waiting = 0
    if at >= task.end:
        task.job = TaskKind.DONE
        return
    who = state.steps[at].who
    for index in range(state.players):
        meant = who != Who.THAT_PLAYER or index == task.other
        if meant and includes(who, task.seat, index) and not state.seats[index].out:
            task.waiting |= 1 << index


def next_actor(state: State, task: Task, step: Step) -> None:
    task.actor = state.active
    while not (task.waiting >> task.actor) & 1:
        task.actor = clockwise(state, task.actor, 1)
    task.waiting ^= 1 << task.actor
    task.left = step.count
    task.declinable = step.optional
    task.chosen = 0
    task.held_place = task.from_place = task.to_place = NONE
    if step.verb != Verb.SHUFFLE and step.verb != Verb.PUT_REST:  # these only tidy up
        task.did = False
        if state.rules.party and step.zone == TextZone.DECK:  # renew an empty Deck, as a draw does
            zones.check_deck(state, state.seats[task.actor])
        task.window = zones.search_depth(state, state.seats[task.actor], step.zone)
        if step.depth:
            task.window = min(step.depth, zones.deck_of(state, state.seats[task.actor]).count)


def perform(state: State, task: Task, step: Step) -> None:
    question = offer_picks(state, task, step)
    options = state.option_cards.count
    # A search or a look shows its cards even when none of them can be taken.
    shows = step.verb == Verb.TAKE and step.zone == TextZone.DECK and task.left == step.count
    # "You may discard 2 cards" is all or nothing.
    is_price = question == Ask.DISCARD or step.verb == Verb.REMOVE_ENERGY
    too_few = task.declinable and is_price and options < task.left and not step.up_to
    if question != Ask.NOTHING and not shows and (options == 0 or too_few):
        stop_step(state, task, step)
    elif task.declinable and (question == Ask.NOTHING or shows or is_automatic(step)):
        ask_to_confirm(state, task.actor)
    elif question == Ask.NOTHING:
        task.left = 0
        task.did |= step.verb != Verb.SHUFFLE and step.verb != Verb.PUT_REST
        verbs.do_without_picks(state, task, step)
    elif is_automatic(step):
        task.left = 0
        task.did = True
        for index in range(options):
            verbs.affect(state, task, step, state.option_places.cards[index])
    else:
        may_stop = task.declinable or step.up_to or options == 0
        ask(state, question, task.actor, int(may_stop and task.held_place == NONE))


def is_automatic(step: Step) -> bool:
    """Text about "this" or "each" leaves nothing to pick."""
    return step.verb <= Verb.CHANGE and step.target.scope != Scope.PICKED


def stop_step(state: State, task: Task, step: Step) -> None:
    """A "may" that is passed up takes the rest of its sentence with it."""
    task.left = 0
    if task.declinable and step.who == Who.YOU:
        go_to_step(state, task, task.step + 1 + step.skip)


def offer_picks(state: State, task: Task, step: Step) -> int:
    """Offer what the step could pick next, and give the question that goes with it."""
    clear_options(state)
    seat, verb, source = state.seats[task.actor], step.verb, source_of(state, task)
    question = Ask.NOTHING
    if verb <= Verb.CHANGE:
        question = Ask.TARGET
        for place in reach(state, step.target, seat, source):
            if not (task.chosen >> place) & 1 and verbs.can_affect(state, task, step, place):
                offer(state, NONE, place)
    elif verb == Verb.DISCARD or verb == Verb.TAKE:
        question = Ask.DISCARD if verb == Verb.DISCARD else Ask.TAKE
        offer_cards(state, task, step)
    elif verb == Verb.SWAP:
        question = Ask.SWAP
        offer_cards(state, task, step)
    elif verb == Verb.ENERGIZE:
        question = Ask.FUEL
        offer_cards(state, task, step)
        if task.held_place == NONE:
            question = Ask.RECEIVER
            has_fuel = state.option_cards.count > 0
            clear_options(state)
            if has_fuel and may_energize(state) and not is_barred(seat, Act.ENERGIZE):
                offer_receivers(state, task, step.target, NONE)
    elif verb == Verb.MOVE_ENERGY and task.held_place != NONE:
        question = Ask.RECEIVER
        offer_receivers(state, task, step.second, task.held_place)
    elif verb == Verb.MOVE_ENERGY or verb == Verb.REMOVE_ENERGY:
        question = Ask.ENERGY
        offer_energy(state, task, step)
    elif verb == Verb.PICK_OPPONENT:
        question = Ask.OPPONENT
        for index in range(state.players):
            if index != task.seat and not state.seats[index].out:
                offer(state, NONE, index)
        task.other = NONE
    return int(question)


def offer_cards(state: State, task: Task, step: Step) -> None:
    seat = state.seats[task.actor]
    pile = zones.pile_of(state, seat, step.zone)
    window = task.window if step.verb == Verb.TAKE else zones.search_depth(state, seat, step.zone)
    for index in range(pile.count - window, pile.count):
        face = state.faces[pile.cards[index]]
        if not fits(step.cards, face):
            continue
        if step.verb != Verb.SWAP or (
            face.kind < PARTS
            and selects(
                state, step.target, seat, source_of(state, task), seat.lab_start + face.kind
            )
        ):
            offer(state, pile.cards[index], NONE)


def keeps_to(selector: Selector, first: int, place: int) -> bool:
    """All of a step's Energy leaves or joins one card, where the text names one."""
    is_fixed = first != NONE and selector.scope != Scope.EACH
    return not is_fixed or place == first


def offer_receivers(state: State, task: Task, selector: Selector, but: int) -> None:
    seat, source = state.seats[task.seat], source_of(state, task)
    for place in range(seat.lab_start, seat.lab_end):
        is_open = place != but and keeps_to(selector, task.to_place, place)
        if is_open and selects(state, selector, seat, source, place):
            offer(state, NONE, place)


def offer_energy(state: State, task: Task, step: Step) -> None:
    seat, source = state.seats[task.seat], source_of(state, task)
    receivers = 0
    for place in range(seat.lab_start, seat.lab_end):
        if keeps_to(step.second, task.to_place, place):
            receivers |= int(selects(state, step.second, seat, source, place)) << place
    for index in range(state.players):
        owner = state.seats[index]
        for tucked in range(owner.energy.count):
            card, place = owner.energy.cards[tucked], owner.energy_places.cards[tucked]
            can_go = step.verb != Verb.MOVE_ENERGY or receivers & ~(1 << place) != 0
            wanted = fits(step.cards, state.faces[card]) and keeps_to(
                step.target, task.from_place, place
            )
            if can_go and wanted and selects(state, step.target, seat, source, place):
                offer(state, card, place)


def decline(state: State, task: Task) -> None:
    if task.step == NONE:
        task.job = TaskKind.DONE
    else:
        stop_step(state, task, state.steps[task.step])


def choose(state: State, task: Task, question: int, card: int, place: int) -> None:
    task.declinable = False
    if question == Ask.CONFIRM:
        return
    step = state.steps[task.step]
    if question == Ask.RECEIVER:
        task.to_place = place
    elif question == Ask.ENERGY:
        task.from_place = place
    first_half = (
        question == Ask.RECEIVER and step.verb == Verb.ENERGIZE and step.zone != TextZone.DECK
    )
    if first_half or (question == Ask.ENERGY and step.verb == Verb.MOVE_ENERGY):
        task.held_card, task.held_place = card, place
        return
    held_place = task.held_place
    task.held_place = NONE
    task.left -= 1
    task.did = task.left == 0 or step.up_to != 0
    if question == Ask.TARGET:
        task.chosen |= 1 << place
        verbs.affect(state, task, step, place)
    elif question == Ask.DISCARD:
        zones.discard(state, state.seats[task.actor], card, Event.DISCARD)
    elif question == Ask.TAKE:
        verbs.take(state, task, step, card)
    elif question == Ask.SWAP:
        verbs.swap(state, task, step, card)
    elif question == Ask.OPPONENT:
        task.other = place
    elif step.verb == Verb.ENERGIZE:
        verbs.energize_from(state, task, step, card, held_place if card != NONE else place)
    elif step.verb == Verb.MOVE_ENERGY:
        verbs.move_energy(state, task.held_card, held_place, place)
    else:
        verbs.remove_energy(state, step, card, place)
