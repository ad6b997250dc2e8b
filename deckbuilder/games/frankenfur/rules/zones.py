"""Drawing and shuffling, and going out when the Deck is empty."""

from deckbuilder.engine.log import note
from deckbuilder.engine.piles import copy_pile, pop, push, shuffle
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import Cause, Deed, Fact, Rule, Stat, Trigger, Zone
from deckbuilder.games.frankenfur.rules import shown
from deckbuilder.games.frankenfur.rules.agenda import Rank, new_wave, schedule
from deckbuilder.games.frankenfur.rules.names import follow
from deckbuilder.games.frankenfur.rules.spots import deck_of, graveyard_of, pile_spot
from deckbuilder.games.frankenfur.rules.state import Event, Seat, State, TaskKind
from deckbuilder.games.frankenfur.rules.triggers import announce, is_heard


def is_forbidden(seat: Seat, deed: int) -> bool:
    return (seat.forbidden >> deed) & 1 != 0


def check_deck(state: State, seat: Seat) -> None:
    if deck_of(state, seat).count == 0:
        if state.rules.party:
            reshuffle(state, seat)
        elif not state.rules.out_on_failed_draw:
            go_out(state, seat)


def take_cards(state: State, seat: Seat, count: int, event: int) -> int:
    """From the Deck into the hand. Gives how many there were."""
    deck = deck_of(state, seat)
    for drawn in range(count):
        if deck.count == 0 and state.rules.party:
            reshuffle(state, seat)
        elif deck.count == 0:
            go_out(state, seat)
        if seat.out or deck.count == 0:
            return drawn
        card = pop(deck)
        push(seat.hand, card)
        note(state.log, event, seat.index, card, NONE, 1)
        if state.named_count | state.shown_count:
            follow_drawn(state, seat, card)
        check_deck(state, seat)
    return max(count, 0)


def follow_drawn(state: State, seat: Seat, card: int) -> None:
    spot, hand = pile_spot(Zone.DECK, seat.index), pile_spot(Zone.HAND, seat.index)
    follow(state, card, spot, hand)
    shown.enter_hand(state, card, hand, shown.leave_deck(state, spot, deck_of(state, seat).count))


def draw(state: State, seat: Seat, count: int) -> int:
    if is_forbidden(seat, Deed.DRAW) and state.scratch.cause != Cause.DRAW_PHASE:
        return 0
    drawn = take_cards(state, seat, count, Event.DRAW)
    seat.done[Fact.CARDS_DRAWN] += drawn
    if drawn and is_heard(state, Trigger.DRAWS, NONE):
        announce(state, Trigger.DRAWS, new_wave(state), seat.index, NONE, NONE, drawn, NONE)
    return drawn


def draw_unless_replaced(state: State, seat: Seat, count: int, trigger: int) -> None:
    if not is_heard(state, trigger, NONE):
        draw(state, seat, count)
    elif count > 0:
        task = schedule(state, TaskKind.DRAW, -new_wave(state), Rank.CARD, seat.index, NONE)
        task.amount = count
        announce(state, trigger, task.wave, seat.index, NONE, NONE, count, task.index)


def shuffle_deck(state: State, seat: Seat) -> None:
    shuffle(deck_of(state, seat), state.chance)
    shown.forget_deck(state, pile_spot(Zone.DECK, seat.index), 0)
    note(state.log, Event.SHUFFLE, seat.index, NONE, NONE, 0)


def reshuffle(state: State, seat: Seat) -> None:
    """Party Mode: the Graveyard becomes the Deck."""
    deck, graveyard = deck_of(state, seat), graveyard_of(state, seat)
    if graveyard.count:
        copy_pile(graveyard, deck)
        graveyard.count = 0
        shuffle(deck, state.chance)
        note(state.log, Event.RESHUFFLE, seat.index, NONE, NONE, deck.count)


def go_out(state: State, seat: Seat) -> None:
    if seat.out or state.over or seat.allowed[Rule.NO_DECK_OUT] > 0:
        return
    seat.out = True
    note(state.log, Event.OUT, seat.index, NONE, NONE, 0)
    while seat.playing.count:
        push(seat.graveyard, pop(seat.playing))
    if state.players > 1:  # in solitaire the Lab stays, to show its points
        while seat.energy.count:
            push(seat.graveyard, pop(seat.energy))
        seat.energy_places.count = 0
        for place in range(seat.lab_start, seat.lab_end):
            if state.lab[place].card != NONE:
                push(seat.graveyard, state.lab[place].card)
            vacate(state, place)
        state.changed |= 1 << seat.index
    playing = 0
    for index in range(state.players):
        playing += not state.seats[index].out
    if playing <= 1:
        end_game(state, 1)


def vacate(state: State, place: int) -> None:
    held = state.lab[place]
    held.card = NONE
    held.entered = held.energy = held.full = held.numbers[Stat.COST] = 0


def end_game(state: State, finished: int) -> None:
    state.over = True
    state.finished = finished
    note(state.log, Event.OVER, NONE, NONE, NONE, finished)
