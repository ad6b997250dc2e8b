"""Starting a game: the shuffle, who goes first, and the opening hands."""

from deckbuilder.engine.chance import below, roll_die, seed_chance
from deckbuilder.engine.log import note
from deckbuilder.engine.piles import push, remove, shuffle_into
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import PARTS
from deckbuilder.games.frankenfur.rules import zones
from deckbuilder.games.frankenfur.rules.agenda import ask, clear_options, clockwise, offer
from deckbuilder.games.frankenfur.rules.spots import deck_of
from deckbuilder.games.frankenfur.rules.state import EVERY_LAB, Ask, Event, Phase, Seat, State

MAX_TIED_CUTS = 20
SEED_BITS = 53


def set_up(state: State, seed: int) -> None:
    """Clear the table and shuffle. The rules, the seats and their deck lists stay."""
    state.turn = state.rules.second
    state.phase = Phase.CUT
    state.ask = Ask.NOTHING
    state.doomsday = state.initiator = state.first_alive = state.agenda = NONE
    state.active = state.over = state.finished = state.entered = state.wave = state.reloads = 0
    state.named_count = state.lasting_count = state.lasting_made = state.modifier_count = 0
    state.shown_count = state.use_count = state.delayed = 0
    state.changed = EVERY_LAB
    for index in range(state.players):
        seat = state.seats[index]
        seat.turn = seat.alive_turn = seat.out = seat.points = 0
        seat.playing.count = seat.aside.count = 0
        seat.hand.count = seat.graveyard.count = seat.energy.count = seat.energy_places.count = 0
        for place in range(seat.lab_start, seat.lab_end):
            zones.vacate(state, place)
        seat.lab_end = seat.lab_start + PARTS + seat.bench
        # Seeded for each seat, so that one deck's size does not change how the next is dealt.
        seed_chance(state.chance, seed + (index << SEED_BITS))
        shuffle_into(seat.decklist, seat.deck, state.chance)


def find_starter(state: State) -> None:
    if state.rules.starter != NONE:
        start_with(state, state.rules.starter)
    elif state.rules.party:
        start_with(state, contest(state))
    else:
        winner = contest(state)
        clear_options(state)
        for index in range(state.players):
            offer(state, NONE, index, NONE)
        ask(state, Ask.STARTER, winner, 0)


def contest(state: State) -> int:
    """The cut, or the die. Only the tied leaders go again."""
    leaders, ties = (1 << state.players) - 1, 0
    winner = 0
    while leaders & (leaders - 1):
        rivals, best = leaders, NONE
        for index in range(state.players):
            if (rivals >> index) & 1:
                by_die = state.rules.party != 0 or ties >= MAX_TIED_CUTS
                value = reveal(state, state.seats[index], by_die)
                if value > best:
                    best, leaders, winner = value, 0, index
                if value == best:
                    leaders |= 1 << index
        ties += 1
    return winner


def reveal(state: State, seat: Seat, by_die: bool) -> int:
    if by_die:
        value = roll_die(state.chance)
        note(state.log, Event.ROLL, seat.index, NONE, NONE, value)
    else:
        card = seat.deck.cards[below(state.chance, seat.deck.count)]
        value = state.faces[card].vp
        note(state.log, Event.CUT, seat.index, card, NONE, value)
    return value


def start_with(state: State, starter: int) -> None:
    note(state.log, Event.START, starter, NONE, NONE, state.rules.second)
    state.active = starter
    state.phase = Phase.DRAW
    for index in range(state.players):
        seat = state.seats[index]
        for picked in range(seat.picked.count):
            remove(deck_of(state, seat), seat.picked.cards[picked])
            push(seat.hand, seat.picked.cards[picked])
            note(state.log, Event.DEAL, index, seat.picked.cards[picked], NONE, 1)
    if not state.rules.party:
        for steps in range(state.players):
            draw_opening_hand(state, state.seats[clockwise(state, starter, steps)], 0)


def draw_opening_hand(state: State, seat: Seat, more: int) -> None:
    zones.take_cards(state, seat, state.rules.opening_hand + more - seat.picked.count, Event.DEAL)
    zones.check_deck(state, seat)
