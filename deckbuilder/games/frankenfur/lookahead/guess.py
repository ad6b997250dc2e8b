"""Makes a copy of the game in which all that a seat may not see is replaced by a guess."""

from typing import Annotated

from deckbuilder.engine.chance import MASK, below, seed_chance
from deckbuilder.engine.piles import Pile, find, shuffle
from deckbuilder.engine.records import NONE, ROOM, Record, copy_position
from deckbuilder.games.frankenfur.effects import PARTS, Rule, Zone
from deckbuilder.games.frankenfur.rules.spots import (
    holder_at,
    is_deck,
    is_hidden,
    pile_at,
    zone_at,
)
from deckbuilder.games.frankenfur.rules.state import Ask, Seat, State


class Tally(Record):
    """How many there are of each card. All 0 between two uses."""

    copies: Annotated[list[int], ROOM]


def guess(state: State, guessed: State, tally: Tally, round_number: int) -> None:
    """For the seat that must decide. Each `round_number` gives another guess.

    A player knows what is left in their own Deck, but not what opponents brought: their hidden
    cards are taken to be like the player's own.
    """
    copy_position(state, guessed)
    seat = guessed.seats[guessed.chooser]
    seed = (guessed.turn * 64 + guessed.actions) * 64 + guessed.wave % 64
    for index in range(seat.hand.count):
        seed = (seed * 31 + seat.hand.cards[index]) & MASK
    seed_chance(guessed.chance, seed + (round_number << 32))
    decklist = guessed.seats[seat.home].decklist
    for index in range(guessed.players):
        other = guessed.seats[index]
        if index == seat.index and not guessed.rules.party:
            sort(other.deck, tally)
            shuffle(other.deck, guessed.chance)
        else:
            fill(guessed, other.deck, decklist)
        if index != seat.index:
            other.deck_vp = seat.deck_vp
            for kind in range(PARTS):
                other.cheapest[kind] = seat.cheapest[kind]
            fill(guessed, other.aside, decklist)
            if other.allowed[Rule.OPEN_HAND] <= 0:
                fill(guessed, other.hand, decklist)
    put_back_known(state, guessed, seat)
    rename_unseen(guessed, seat)


def rename_unseen(guessed: State, seat: Seat) -> None:
    """An effect that names a card in another's hand, such as one to discard, names a guess."""
    for index in range(guessed.named_count):
        named = guessed.named[index]
        zone = zone_at(named.spot)
        if is_hidden(zone) and not is_deck(zone) and holder_at(named.spot) != seat.index:
            is_open = guessed.seats[holder_at(named.spot)].allowed[Rule.OPEN_HAND] > 0
            seen = is_open and zone == Zone.HAND
            for at in range(guessed.shown_count):
                shown = guessed.shown[at]
                if shown.card == named.card and shown.spot == named.spot:
                    seen |= (shown.viewers >> seat.index) & 1 > 0
            pile = pile_at(guessed, named.spot)
            if pile.count and not seen:
                named.card = pile.cards[index % pile.count]


def sort(pile: Pile, tally: Tally) -> None:
    card = ROOM
    for index in range(pile.count):
        tally.copies[pile.cards[index]] += 1
        card = min(card, pile.cards[index])
    for index in range(pile.count):
        while not tally.copies[card]:
            card += 1
        tally.copies[card] -= 1
        pile.cards[index] = card


def fill(guessed: State, pile: Pile, decklist: Pile) -> None:
    for index in range(pile.count):
        pile.cards[index] = decklist.cards[below(guessed.chance, decklist.count)]


def put_back_known(state: State, guessed: State, seat: Seat) -> None:
    for index in range(guessed.players):
        deck = state.seats[state.seats[index].home].deck
        uses_top = index == seat.index and seat.allowed[Rule.USE_TOP_CARD] > 0
        if (uses_top or guessed.seats[index].allowed[Rule.OPEN_DECK] > 0) and deck.count:
            top = deck.count - 1
            put_at(guessed.seats[guessed.seats[index].home].deck, top, deck.cards[top])
    slots = 0  # 8 bits for each seat: how many cards of its hand are in place
    for index in range(guessed.shown_count):
        shown = guessed.shown[index]
        holder = holder_at(shown.spot)
        if not (shown.viewers >> seat.index) & 1:
            continue
        if shown.index != NONE:
            put_at(pile_at(guessed, shown.spot), shown.index, shown.card)
        elif holder != seat.index and guessed.seats[holder].allowed[Rule.OPEN_HAND] <= 0:
            guessed.seats[holder].hand.cards[(slots >> 8 * holder) & 255] = shown.card
            slots += 1 << 8 * holder
    if guessed.ask == Ask.CARD:
        put_back_options(guessed, seat)


def put_at(deck: Pile, index: int, card: int) -> None:
    """By a swap with its lowest copy, if there is one, so that the Deck holds the same cards."""
    if deck.cards[index] != card:
        lowest = 0
        while lowest < index and deck.cards[lowest] != card:
            lowest += 1
        deck.cards[lowest], deck.cards[index] = deck.cards[index], card


def put_back_options(guessed: State, seat: Seat) -> None:
    """A question shows its cards. They go on top of their pile, in an order that tells nothing."""
    missing = False
    for index in range(guessed.option_cards.count):
        spot = guessed.option_spots.cards[index]
        if spot != NONE and is_hidden(zone_at(spot)):
            missing |= find(pile_at(guessed, spot), guessed.option_cards.cards[index]) == NONE
    for index in range(guessed.option_cards.count if missing else 0):
        card, spot = guessed.option_cards.cards[index], guessed.option_spots.cards[index]
        own = holder_at(spot) == seat.index and not (guessed.rules.party and is_deck(zone_at(spot)))
        if is_hidden(zone_at(spot)) and not own:
            depth = 0
            for other in range(guessed.option_cards.count):
                rival = guessed.option_cards.cards[other]
                before = rival < card or (rival == card and other < index)
                depth += before and guessed.option_spots.cards[other] == spot
            pile = pile_at(guessed, spot)
            pile.cards[depth if zone_at(spot) == Zone.BOTTOM else pile.count - 1 - depth] = card
