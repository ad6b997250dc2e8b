"""Moves a card from any spot to any other, with all that this sets off."""

from deckbuilder.engine.log import note
from deckbuilder.engine.piles import insert, push, remove, remove_at
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import PARTS, Cause, Fact, Keep, Kind, Trigger, Zone
from deckbuilder.games.frankenfur.rules import lab, shown
from deckbuilder.games.frankenfur.rules.agenda import Rank, has_room, new_wave, schedule
from deckbuilder.games.frankenfur.rules.names import follow, note_leaving
from deckbuilder.games.frankenfur.rules.spots import (
    find_energy,
    holder_at,
    is_deck,
    is_hidden,
    pile_at,
    pile_spot,
    place_at,
    zone_at,
)
from deckbuilder.games.frankenfur.rules.state import EVERY_LAB, VIEWS, Event, State, TaskKind
from deckbuilder.games.frankenfur.rules.triggers import announce, is_heard
from deckbuilder.games.frankenfur.rules.zones import check_deck, vacate


def take_from_hand(state: State, card: int, spot: int, witnesses: int) -> None:
    remove(state.seats[holder_at(spot)].hand, card)
    if state.shown_count:
        shown.leave_hand(state, card, spot, witnesses)


def lift(state: State, card: int, spot: int, witnesses: int, skip: int) -> int:
    """Take the card away, passing over `skip` cards of a Deck. Gives all who know which it is."""
    zone, seat = zone_at(spot), state.seats[holder_at(spot)]
    if zone == Zone.HAND:
        take_from_hand(state, card, spot, witnesses | 1 << seat.index)
        return witnesses | 1 << seat.index
    if is_deck(zone):
        deck, way = pile_at(state, spot), 1 if zone == Zone.BOTTOM else -1
        index = skip if zone == Zone.BOTTOM else deck.count - 1 - skip
        while 0 <= index < deck.count and deck.cards[index] != card:
            index += way
        if not 0 <= index < deck.count:
            index = shown.find_copy(state, card, spot, 0)
        remove_at(deck, index)
        return witnesses | shown.leave_deck(state, spot, index)
    if zone == Zone.LAB:
        note_leaving(state, spot)
        lab.shed_energy(state, spot)
        vacate(state, spot)
        state.changed |= 1 << seat.index
    elif zone == Zone.ENERGY:
        lab.untuck(state, seat, find_energy(state, card, place_at(spot)))
    else:
        remove(pile_at(state, spot), card)
    return witnesses | shown.leave_aside(state, card, spot) if zone == Zone.ASIDE else EVERY_LAB


def lay(state: State, card: int, spot: int, viewers: int, depth: int) -> None:
    """Put the card on a pile; in a Deck, under `depth` cards."""
    zone, pile = zone_at(spot), pile_at(state, spot)
    if is_deck(zone):
        index = 0 if zone == Zone.BOTTOM else max(pile.count - depth, 0)
        insert(pile, index, card)
        shown.enter_deck(state, card, spot, index, viewers)
    else:
        push(pile, card)
        if zone == Zone.HAND:
            shown.enter_hand(state, card, spot, viewers)
        elif zone == Zone.ASIDE:
            shown.remember(state, card, spot, NONE, viewers)


def move(state: State, card: int, spot: int, to: int, witnesses: int, earlier: int) -> None:
    """`witnesses` see which card it is. `earlier` cards have just gone the same way."""
    source, goal = zone_at(spot), zone_at(to)
    announce_leaving(state, card, spot, goal)
    doer = state.scratch.doer  # who picks a card sees it
    picks = state.scratch.cause == Cause.EFFECT and doer != NONE and (witnesses >> doer) & 1 != 0
    if not is_hidden(goal):
        witnesses = EVERY_LAB
    elif goal == Zone.HAND:
        witnesses |= 1 << holder_at(to)
    viewers = lift(state, card, spot, witnesses, earlier if source == goal else 0)
    follow(state, card, spot, to)
    note_move(state, card, spot, to, viewers, doer if picks else NONE)
    if goal == Zone.LAB:
        enter_lab(state, card, to, new_wave(state))
    elif goal == Zone.ENERGY and source == Zone.ENERGY:
        lab.tuck(state, card, place_at(to))
    elif goal == Zone.ENERGY:
        lab.energize(state, card, place_at(to))
    else:
        lay(state, card, to, viewers, earlier)
    if is_deck(source):
        check_deck(state, state.seats[holder_at(spot)])


def announce_leaving(state: State, card: int, spot: int, goal: int) -> None:
    """While the card is still there, so that its own text works."""
    source, wave, by = zone_at(spot), new_wave(state), state.scratch.doer
    if goal == Zone.GRAVEYARD and source != Zone.PLAYING:
        state.seats[holder_at(spot)].done[Fact.CARDS_DISCARDED] += source == Zone.HAND
        announce(state, Trigger.DISCARDED, wave, by, card, spot, 0, NONE)
    elif goal == Zone.HAND and not is_hidden(source):
        announce(state, Trigger.RETURNED, wave, by, card, spot, 0, NONE)
    if source == Zone.LAB:
        announce(state, Trigger.LEAVES, wave, by, card, spot, 0, NONE)


def note_move(state: State, card: int, spot: int, to: int, viewers: int, picker: int) -> None:
    if not state.log.open:
        return
    source, goal, seat = zone_at(spot), zone_at(to), holder_at(spot)
    own, cause = seat == holder_at(to), state.scratch.cause
    if own and goal == Zone.GRAVEYARD and source == Zone.HAND:
        event = Event.SCRAP if cause == Cause.SCRAP else Event.DISCARD
        note(state.log, event, seat, card, NONE if picker == seat else picker, 1)
    elif own and goal == Zone.GRAVEYARD and is_deck(source):
        note(state.log, Event.MILL, seat, card, NONE, 1)
    elif own and goal == Zone.GRAVEYARD and source == Zone.LAB:
        note(state.log, Event.DESTROY, seat, card, spot, 0)
    elif own and goal == Zone.ENERGY and source == Zone.ENERGY:
        note(state.log, Event.MOVE_ENERGY, seat, card, place_at(to), place_at(spot))
    elif cause != Cause.DEFENSE and not (own and goal == Zone.ENERGY and is_hidden(source)):
        note(state.log, Event.MOVE, seat, card, spot, to * VIEWS + viewers)


def discard(state: State, card: int, spot: int) -> None:
    move(state, card, spot, pile_spot(Zone.GRAVEYARD, holder_at(spot)), EVERY_LAB, 0)


def destroy(state: State, place: int, parent: int) -> None:
    """Discard a Lab's card, unless some text replaces that. `parent` is the ability, or NONE."""
    card = state.lab[place].card
    if is_heard(state, Trigger.WOULD_DISCARD, card) and has_room(state):
        await_replacement(state, TaskKind.DESTROY, Trigger.WOULD_DISCARD, place, parent)
    else:
        discard(state, card, place)


def await_replacement(state: State, job: int, trigger: int, place: int, parent: int) -> None:
    task = schedule(state, job, -new_wave(state), Rank.CARD, state.scratch.doer, place)
    task.parent = parent
    announce(state, trigger, task.wave, task.seat, task.card, place, 0, task.index)


def enter_lab(state: State, card: int, place: int, wave: int) -> None:
    lab.enter(state, place, card)
    seat = state.lab[place].seat
    if is_heard(state, Trigger.ENTERING, card):
        announce(state, Trigger.ENTERING, -new_wave(state), seat, card, place, 0, NONE)
    announce(state, Trigger.ENTERS, wave, seat, card, place, 0, NONE)


def change_labs(state: State, place: int, to: int, keep: int) -> None:
    """The card goes to a free place in another Lab, or trades places with the card there."""
    one, other = state.lab[place], state.lab[to]
    card, counters, sabotaged, was_full = one.card, one.counters, one.sabotaged, one.was_full
    back, back_counters, back_energy = other.card, other.counters, other.energy
    back_sabotaged, back_was_full = other.sabotaged, other.was_full
    note(state.log, Event.MOVE, one.seat, card, place, to * VIEWS + EVERY_LAB)
    if keep == Keep.NOTHING:
        lab.shed_energy(state, place)
        lab.shed_energy(state, to)
    lab.enter(state, to, card)

    other.sabotaged = sabotaged
    if keep == Keep.ATTACHED:
        lab.carry_energy(state, place, to, one.energy)
        lab.carry_energy(state, to, place, back_energy)
        other.counters, other.was_full = counters, was_full
    elif keep == Keep.BOTH:
        other.counters = back_counters
    follow(state, card, place, to)
    state.changed |= 1 << one.seat
    if back == NONE:
        vacate(state, place)
        return
    note(state.log, Event.MOVE, other.seat, back, to, place * VIEWS + EVERY_LAB)
    lab.enter(state, place, back)
    one.sabotaged = back_sabotaged
    if keep == Keep.ATTACHED:
        one.counters, one.was_full = back_counters, back_was_full
    elif keep == Keep.BOTH:
        one.counters = counters
    follow(state, back, to, place)


def can_replace(state: State, card: int, place: int) -> bool:
    """Whether the card could stand where the one at this place does."""
    held, kind = state.lab[place], state.faces[card].kind
    if kind != state.faces[held.card].kind:
        return False
    return kind < PARTS or not lab.has_card(state, state.seats[held.seat], card, place)


def can_swap(state: State, card: int, spot: int, place: int) -> bool:
    if state.faces[card].kind == Kind.EXPERIMENT or not can_replace(state, card, place):
        return False
    if zone_at(spot) != Zone.LAB:
        return zone_at(spot) != Zone.ENERGY
    apart = state.lab[spot].seat != state.lab[place].seat
    return apart and can_replace(state, state.lab[place].card, spot)


def swap(state: State, card: int, spot: int, place: int, keep: int) -> None:
    """The card at the place goes where the new one came from."""
    if zone_at(spot) == Zone.LAB:
        change_labs(state, place, spot, keep)
        return
    held = state.lab[place]
    old, counters = held.card, held.counters
    note(state.log, Event.SWAP, held.seat, card, place, old)
    announce_leaving(state, old, place, Zone.ASIDE)  # it is neither discarded nor returned
    lift(state, card, spot, EVERY_LAB, 0)
    if keep == Keep.NOTHING:
        lift(state, old, place, EVERY_LAB, 0)
    follow(state, old, place, spot)
    follow(state, card, spot, place)
    lay(state, old, spot, EVERY_LAB, 0)
    enter_lab(state, card, place, new_wave(state))
    held.counters = counters if keep >= Keep.BOTH else 0
