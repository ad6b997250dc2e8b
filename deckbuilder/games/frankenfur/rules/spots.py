"""A spot is where a card lies: a zone, with a place for a Lab or Energy and a seat for a pile.

Copies of a card are alike, so a card and its spot are all that tell it from others. A Lab card's
spot is its place.
"""

from deckbuilder.engine.piles import Pile, find
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import Zone
from deckbuilder.games.frankenfur.rules.state import SLOTS, Seat, State

# Spots are taken apart at every move, where Python's signed division would cost the simulator dear.
PLACE_BITS = 6
ZONE_SPOTS = 1 << PLACE_BITS


def pile_spot(zone: int, seat: int) -> int:
    return zone * ZONE_SPOTS + seat * SLOTS


def energy_spot(place: int) -> int:
    return Zone.ENERGY * ZONE_SPOTS + place


def zone_at(spot: int) -> int:
    return spot >> PLACE_BITS


def place_at(spot: int) -> int:
    return spot & ZONE_SPOTS - 1


def holder_at(spot: int) -> int:
    return place_at(spot) // SLOTS


def is_deck(zone: int) -> bool:
    return zone == Zone.DECK or zone == Zone.BOTTOM


def is_hidden(zone: int) -> bool:
    return zone == Zone.HAND or zone == Zone.ASIDE or is_deck(zone)


def deck_of(state: State, seat: Seat) -> Pile:
    return state.seats[seat.home].deck


def graveyard_of(state: State, seat: Seat) -> Pile:
    return state.seats[seat.home].graveyard


def pile_of(state: State, seat: Seat, zone: int) -> Pile:
    if zone == Zone.HAND:
        return seat.hand
    if zone == Zone.GRAVEYARD:
        return graveyard_of(state, seat)
    if zone == Zone.PLAYING:
        return seat.playing
    return seat.aside if zone == Zone.ASIDE else deck_of(state, seat)


def pile_at(state: State, spot: int) -> Pile:
    return pile_of(state, state.seats[holder_at(spot)], zone_at(spot))


def is_same_spot(state: State, one: int, other: int) -> bool:
    """In Party Mode, every seat's Deck is one, and so is every Graveyard."""
    if one == other or not state.rules.party or zone_at(one) != zone_at(other):
        return one == other
    return zone_at(one) == Zone.GRAVEYARD or is_deck(zone_at(one))


def find_energy(state: State, card: int, place: int) -> int:
    """Where in its holder's Energy the newest such card is, or NONE."""
    seat = state.seats[state.lab[place].seat]
    for index in range(seat.energy.count - 1, -1, -1):
        if seat.energy.cards[index] == card and seat.energy_places.cards[index] == place:
            return index
    return NONE


def copies_at(state: State, card: int, spot: int) -> int:
    """In a pile, or under a card."""
    copies = 0
    if zone_at(spot) == Zone.ENERGY:
        seat, place = state.seats[holder_at(spot)], place_at(spot)
        for index in range(seat.energy.count):
            copies += seat.energy.cards[index] == card and seat.energy_places.cards[index] == place
    else:
        pile = pile_at(state, spot)
        for index in range(pile.count):
            copies += pile.cards[index] == card
    return copies


def is_at(state: State, card: int, spot: int) -> bool:
    if zone_at(spot) == Zone.LAB:
        return state.lab[spot].card == card
    if zone_at(spot) == Zone.ENERGY:
        return find_energy(state, card, place_at(spot)) != NONE
    return find(pile_at(state, spot), card) != NONE
