"""Runs an ability step by step: conditions, choices and loops here, and cards in `picks.py`."""

from deckbuilder.engine.log import note
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import (
    BODY_PARTS,
    Deed,
    Kind,
    Naming,
    Ref,
    Trigger,
    Verb,
    Zone,
)
from deckbuilder.games.frankenfur.program import Ability, Need, Step
from deckbuilder.games.frankenfur.rules import picks, playing, verbs
from deckbuilder.games.frankenfur.rules.agenda import (
    ask,
    ask_to_confirm,
    clear_options,
    clockwise,
    has_room,
    new_wave,
    offer,
    source_of,
    spot_of_option,
    stop_loop,
)
from deckbuilder.games.frankenfur.rules.amounts import next_effect, value_of
from deckbuilder.games.frankenfur.rules.names import first_named, forget
from deckbuilder.games.frankenfur.rules.scoring import note_scores
from deckbuilder.games.frankenfur.rules.selectors import seat_of, seats_of
from deckbuilder.games.frankenfur.rules.spots import is_at, pile_spot, zone_at
from deckbuilder.games.frankenfur.rules.state import MAX_ROUNDS, Ask, Event, State, Task, TaskKind
from deckbuilder.games.frankenfur.rules.triggers import has_text, has_uses
from deckbuilder.games.frankenfur.rules.zones import is_forbidden

MAX_TIMES = 99


def run_ability(state: State, task: Task) -> None:
    """Go on until something has been done, or a player must be asked."""
    note_scores(state)
    if task.step == NONE:
        begin(state, task)
        if task.step == NONE or task.job != TaskKind.ABILITY or state.agenda != task.index:
            return
    if task.cancelled:
        go_to(state, task, task.end)
    while task.job == TaskKind.ABILITY and state.ask == Ask.NOTHING:
        step = state.steps[task.step]
        if step.verb < Verb.IF:
            perform(state, task, step)
            return
        steer(state, task, step)


def go_to(state: State, task: Task, at: int) -> None:
    task.step, task.left = at, NONE
    if at >= task.end:
        task.job = TaskKind.BURY if state.abilities[task.ability].plays else TaskKind.DONE


def has_lapsed(state: State, task: Task, ability: Ability) -> bool:
    """Whether what has happened since it was set off stops the ability."""
    source = source_of(state, task)
    if source != NONE and not ability.later:
        held = state.lab[source]
        if not has_text(held) or (held.sabotaged and ability.trigger != Trigger.SABOTAGED):
            return True
    is_answer = ability.trigger == Trigger.PLAYS and task.parent != NONE
    if is_answer and state.tasks[task.parent].cancelled:
        return True
    if ability.prevents and not verbs.has_threat(state, task):
        return True
    if ability.limit and not ability.first_time and not has_uses(state, task.ability, task):
        return True
    if ability.zone == Zone.LAB or ability.own:
        return False
    if ability.plays and is_forbidden(state.seats[task.seat], Deed.EXPERIMENT):
        return True
    index = first_named(state, task.index, 1 << Ref.THIS)
    if index == NONE or zone_at(state.named[index].spot) != ability.zone:
        return True
    return not is_at(state, task.card, state.named[index].spot)


def begin(state: State, task: Task) -> None:
    ability = state.abilities[task.ability]
    first = ability.end
    if ability.trigger == Trigger.TO_PLAY:
        first = price_of(state, ability)
    elif not has_lapsed(state, task, ability):
        first = next_effect(state, task, ability.first, ability.end)
    # A card that is hidden, or in the Graveyard, keeps quiet unless it can do something.
    quiet = ability.zone != Zone.LAB and not would_act(state, task, first, ability.end)
    if first == ability.end or quiet:
        task.job = TaskKind.DONE
    elif task.declinable:
        ask_to_confirm(state, task.seat)
    else:
        task.end, task.did = ability.end, True
        task.unspent = ability.limit > 0 and not ability.first_time
        go_to(state, task, first)
        if ability.plays:
            seat, hand = state.seats[task.seat], pile_spot(Zone.HAND, task.seat)
            playing.show_played(state, seat, task.card, hand, -new_wave(state), task)
        elif state.steps[first].verb != Verb.REMIND and (
            ability.zone != Zone.HAND or ability.trigger == Trigger.AT_WILL
        ):
            source = source_of(state, task)
            note(state.log, Event.ABILITY, task.seat, task.card, source, ability.trigger)


def price_of(state: State, terms: Ability) -> int:
    """Its first step, or the end. The conditions before it were met when the card was played."""
    at = terms.first
    while state.steps[at].verb == Verb.IF:
        at += 1
    return at if state.steps[at].verb == Verb.MAY else terms.end


def would_act(state: State, task: Task, at: int, end: int) -> bool:
    """Whether the first thing that these steps would do is possible."""
    at = next_effect(state, task, at, end)
    if at == end:
        return False
    step = state.steps[at]
    if step.verb == Verb.MAY:
        return step.has_otherwise != 0 or can_pay(state, task, at)
    return step.verb >= Verb.IF or picks.can_do(state, task, step, Need.SOME)


def can_pay(state: State, task: Task, may: int) -> bool:
    at = may + 1
    while at < state.steps[may].price_end:
        step = state.steps[at]
        if step.need != Need.NOTHING and not picks.can_do(state, task, step, step.need):
            return False
        at = step.price_end if step.verb == Verb.MAY else at + 1  # that one asks for itself
    return True


def perform(state: State, task: Task, step: Step) -> None:
    if step.cards != NONE and not step.ongoing:
        if not picks.go_on(state, task, step):
            end_picks(state, task, step)
    elif step.verb == Verb.CHOOSE_PLAYER:
        offer_players(state, task, step)
    elif step.verb == Verb.NAME:
        offer_names(state, task, step)
    elif step.verb == Verb.REMIND:
        clear_options(state)
        if state.seats[task.seat].person:
            ask(state, Ask.REMINDER, task.seat, 1)
        else:
            go_to(state, task, task.step + 1)
    else:
        picks.spend(state, task)
        verbs.do_without_cards(state, task, step)
        go_to(state, task, task.step + 1)


def end_picks(state: State, task: Task, step: Step) -> None:
    if task.declinable:
        refuse(state, task)
    else:
        picks.end_step(state, task, step)
        go_to(state, task, task.step + 1)


def refuse(state: State, task: Task) -> None:
    task.declinable = False
    go_to(state, task, task.refusal)


def ask_or_skip(state: State, task: Task, question: int, seat: int, may_stop: bool) -> None:
    if state.option_cards.count and seat != NONE and not state.seats[seat].out:
        ask(state, question, seat, int(may_stop))
    else:
        decline(state, task)


def players_who(state: State, task: Task, step: Step) -> int:
    """A bit for each of the step's players who meets its condition."""
    seats, other, met = seats_of(state, task, step.who), task.other, 0
    for index in range(state.players):
        if (seats >> index) & 1 and not state.seats[index].out:
            task.other = index
            met |= int(value_of(state, task, step.amount) != 0) << index
    task.other = other
    return met


def offer_players(state: State, task: Task, step: Step) -> None:
    seats = players_who(state, task, step)
    task.other = NONE
    clear_options(state)
    for index in range(state.players):
        if (seats >> index) & 1:
            offer(state, NONE, index, NONE)
    ask_or_skip(state, task, Ask.PLAYER, task.seat, False)


def offer_names(state: State, task: Task, step: Step) -> None:
    clear_options(state)
    for answer in range(step.low, step.high + 1):
        offer(state, NONE, answer, NONE)
    ask_or_skip(state, task, Ask.OPTION, seat_of(state, task, step.who), False)


def offer_options(state: State, task: Task, step: Step) -> None:
    """After this step stands a jump to each option's steps, which end where the next's begin."""
    clear_options(state)
    for option in range(step.high if task.options_left > 0 else 0):
        first = state.steps[task.step + 1 + option].jump
        end = state.steps[task.step + 2 + option].jump if option + 1 < step.high else step.jump
        if not (task.options_taken >> option) & 1 and would_act(state, task, first, end - 1):
            offer(state, NONE, option, NONE)
    may_stop = task.declinable != 0 or step.optional != 0
    ask_or_skip(state, task, Ask.OPTION, seat_of(state, task, step.who), may_stop)


def offer_may(state: State, task: Task, step: Step) -> None:
    seat = seat_of(state, task, step.who)
    task.did, task.refusal = True, step.jump
    if seat == NONE or state.seats[seat].out or not can_pay(state, task, task.step):
        refuse(state, task)
    elif step.optional and not step.merged:
        ask_to_confirm(state, seat)
    else:
        task.declinable = step.optional
        go_to(state, task, task.step + 1)


def steer(state: State, task: Task, step: Step) -> None:
    verb, goes_on = step.verb, True
    if verb == Verb.MAY:
        offer_may(state, task, step)
        return
    if verb == Verb.NEXT_OPTION:
        offer_options(state, task, step)
        return
    if verb == Verb.IF:
        goes_on = value_of(state, task, step.amount) != 0
    elif verb == Verb.JUMP:
        goes_on = False
    elif verb == Verb.PAID:
        goes_on = task.did != 0
    elif verb == Verb.OPTIONS:
        task.options_left, task.options_taken = value_of(state, task, step.amount), 0
    elif verb == Verb.PLAYERS:
        task.waiting, task.outer_other = players_who(state, task, step), task.other
    elif verb == Verb.NEXT_PLAYER:
        goes_on = next_player(state, task)
    elif verb == Verb.NEXT_CARD:
        goes_on = next_card(state, task, step)
    elif verb == Verb.TIMES:
        task.times = min(value_of(state, task, step.amount), MAX_TIMES)
    elif verb == Verb.NEXT_TIME:
        goes_on = task.times > 0
        task.times -= 1
    else:
        task.rounds += 1
        goes_on = task.rounds >= MAX_ROUNDS or not has_room(state)
        if goes_on:
            stop_loop(state, MAX_ROUNDS)
    go_to(state, task, task.step + 1 if goes_on else step.jump)


def next_player(state: State, task: Task) -> bool:
    for steps in range(state.players):
        seat = clockwise(state, state.active, steps)
        if (task.waiting >> seat) & 1 and not state.seats[seat].out:
            task.waiting ^= 1 << seat
            task.other = seat
            return True
    task.other = task.outer_other
    return False


def next_card(state: State, task: Task, step: Step) -> bool:
    selector = state.selectors[step.other]
    index = first_named(state, task.index, selector.among)
    if index != NONE:
        forget(state, task.index, selector.renamed)
        named = state.named[index]
        named.names = named.names & ~selector.among | selector.named
    return index != NONE


def decline(state: State, task: Task) -> None:
    """Pass up the open question, or one that had no answers."""
    if task.step == NONE:
        task.job = TaskKind.DONE
        return
    step = state.steps[task.step]
    if task.declinable or step.verb == Verb.MAY:
        refuse(state, task)
    elif step.verb == Verb.NEXT_OPTION:
        go_to(state, task, step.jump)
    elif step.cards != NONE:
        end_picks(state, task, step)
    else:
        task.did = False
        go_to(state, task, task.step + 1)


def choose(state: State, task: Task, question: int, card: int, place: int) -> None:
    task.declinable = False
    if task.step == NONE:
        return
    step, at = state.steps[task.step], task.step + 1
    if step.cards != NONE:
        picks.choose(state, task, step, question, card, spot_of_option(state, card, place))
        if task.left == 0:
            end_picks(state, task, step)
        return
    if step.verb == Verb.CHOOSE_PLAYER:
        task.other = place
        if state.players > 2:
            note(state.log, Event.PLAYER, task.seat, task.card, NONE, place)
    elif step.verb == Verb.NEXT_OPTION:
        note(state.log, Event.OPTION, state.chooser, task.card, task.step, place)
        task.options_left -= 1
        task.options_taken |= 1 << place
        at += place
    elif step.verb == Verb.NAME:
        note(state.log, Event.NAME, state.chooser, task.card, step.which, place)
        name(task, step.which, place)
    go_to(state, task, at)


def name(task: Task, naming: int, answer: int) -> None:
    """A type is 0 for a Body Part, 1 for an Assistant and 2 for an Experiment."""
    if naming == Naming.NUMBER:
        task.number = answer
    elif naming == Naming.COLOR:
        task.naming = 1 << answer
    else:
        task.naming = 1 << (Kind.ASSISTANT + answer - 1) if answer else BODY_PARTS
