"""The Deck, the hand and the Graveyard, and going out when the Deck is empty."""

from deckbuilder.engine.log import note
from deckbuilder.engine.piles import Pile, copy_pile, pop, push, remove, shuffle
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import TextZone, Trigger
from deckbuilder.games.frankenfur.rules.agenda import new_wave, trigger_card
from deckbuilder.games.frankenfur.rules.state import Event, Seat, State

PARTY_SEARCH_DEPTH = 7


def deck_of(state: State, seat: Seat) -> Pile:
    return state.seats[seat.home].deck


def graveyard_of(state: State, seat: Seat) -> Pile:
    return state.seats[seat.home].graveyard


def pile_of(state: State, seat: Seat, zone: int) -> Pile:
    if zone == TextZone.HAND:
        return seat.hand
    return deck_of(state, seat) if zone == TextZone.DECK else graveyard_of(state, seat)


def search_depth(state: State, seat: Seat, zone: int) -> int:
    """How many cards of a pile, from its top, a search may see."""
    count = pile_of(state, seat, zone).count
    return min(count, PARTY_SEARCH_DEPTH) if state.rules.party and zone != TextZone.HAND else count


def take_top(state: State, seat: Seat) -> int:
    """The Deck's top card, or NONE. Call `check_deck` once the card has landed."""
    deck = deck_of(state, seat)
    if deck.count == 0 and state.rules.party:
        reshuffle(state, seat)
    return pop(deck) if deck.count else NONE


def check_deck(state: State, seat: Seat) -> None:
    if deck_of(state, seat).count == 0:
        if state.rules.party:
            reshuffle(state, seat)
        elif not state.rules.out_on_failed_draw:
            go_out(state, seat)


def draw(state: State, seat: Seat, count: int, event: int) -> None:
    for _ in range(count):
        if seat.out:
            return
        card = take_top(state, seat)
        if card == NONE:
            if not state.rules.party:
                go_out(state, seat)
            return
        push(seat.hand, card)
        note(state.log, event, seat.index, card, NONE, 1)
        check_deck(state, seat)


def mill(state: State, seat: Seat, count: int) -> None:
    for _ in range(count):
        card = NONE if seat.out else take_top(state, seat)
        if card != NONE:
            push(graveyard_of(state, seat), card)
            note(state.log, Event.MILL, seat.index, card, NONE, 1)
            wave = new_wave(state)
            trigger_card(state, Trigger.DISCARDED, wave, seat.index, card, NONE, seat.index)
            check_deck(state, seat)


def discard(state: State, seat: Seat, card: int, event: int) -> None:
    remove(seat.hand, card)
    push(graveyard_of(state, seat), card)
    note(state.log, event, seat.index, card, NONE, 1)
    trigger_card(state, Trigger.DISCARDED, new_wave(state), seat.index, card, NONE, seat.index)


def reshuffle(state: State, seat: Seat) -> None:
    """Party Mode: the Graveyard becomes the Deck."""
    deck, graveyard = deck_of(state, seat), graveyard_of(state, seat)
    if graveyard.count:
        copy_pile(graveyard, deck)
        graveyard.count = 0
        shuffle(deck, state.chance)
        note(state.log, Event.RESHUFFLE, seat.index, NONE, NONE, deck.count)


def bury_played_card(state: State) -> None:
    if state.playing != NONE:
        push(graveyard_of(state, state.seats[state.active]), state.playing)
        state.playing = NONE


def go_out(state: State, seat: Seat) -> None:
    if seat.out or state.over:
        return
    seat.out = True
    note(state.log, Event.OUT, seat.index, NONE, NONE, 0)
    if seat.index == state.active:
        bury_played_card(state)
    if state.players > 1:  # in solitaire the Lab stays, to show its points
        while seat.energy.count:
            push(seat.graveyard, pop(seat.energy))
        seat.energy_places.count = 0
        for place in range(seat.lab_start, seat.lab_end):
            if state.lab[place].card != NONE:
                push(seat.graveyard, state.lab[place].card)
                state.lab[place].card = NONE
                state.lab[place].entered = 0
        state.changed |= 1 << seat.index
    playing = 0
    for index in range(state.players):
        playing += not state.seats[index].out
    if playing <= 1:
        end_game(state, 1)


def end_game(state: State, finished: int) -> None:
    state.over = True
    state.finished = finished
    note(state.log, Event.OVER, NONE, NONE, NONE, finished)
