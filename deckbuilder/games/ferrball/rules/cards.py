"""Where cards go: the play deck, the discards, hands, and the items and followers in play."""

from deckbuilder.engine.log import note
from deckbuilder.engine.piles import copy_pile, pop, push, remove, shuffle
from deckbuilder.engine.records import NONE
from deckbuilder.games.ferrball.effects import Kind
from deckbuilder.games.ferrball.rules.agenda import run_text
from deckbuilder.games.ferrball.rules.state import MAX_TRAPS, CardDefinition, Event, Seat, State


def take_top(state: State) -> int:
    """The play deck's top card, or NONE if the discards are gone too."""
    if state.deck.count == 0:
        if state.discards.count == 0:
            return NONE
        copy_pile(state.discards, state.deck)
        state.discards.count = 0
        shuffle(state.deck, state.chance)
        note(state.log, Event.RESHUFFLE, NONE, NONE, NONE, state.deck.count)
    return pop(state.deck)


def draw(state: State, seat: Seat) -> None:
    card = take_top(state)
    if card != NONE:
        if state.faces[card].kind != Kind.TRAP:
            note(state.log, Event.DRAW, seat.index, card, NONE, 1)
        receive(state, seat, card)


def receive(state: State, seat: Seat, card: int) -> None:
    """A trap never rests in a hand: it is played at once, whoever's turn it is."""
    if state.faces[card].kind != Kind.TRAP:
        push(seat.hand, card)
        if seat.index != state.active:
            state.unchecked = 1
    elif state.traps < MAX_TRAPS:
        state.traps += 1
        note(state.log, Event.TRAP, seat.index, card, NONE, 0)
        run_text(state, seat.index, card, state.faces[card].played, 1)
    else:
        push(state.discards, card)
        note(state.log, Event.LIMIT, seat.index, card, NONE, MAX_TRAPS)


def deal_hand(state: State, seat: Seat) -> None:
    """Traps are kept aside until the hand is whole, so that even a deck of traps runs out."""
    while seat.hand.count < seat.carry:
        card = take_top(state)
        if card == NONE:
            break
        if state.faces[card].kind == Kind.TRAP:
            push(state.aside, card)
        else:
            push(seat.hand, card)
            note(state.log, Event.DEAL, seat.index, card, NONE, 1)
    while state.aside.count:
        card = pop(state.aside)
        push(state.discards, card)
        note(state.log, Event.REPLACE, seat.index, card, NONE, 1)


def discard(state: State, seat: Seat, card: int) -> None:
    remove(seat.hand, card)
    push(state.discards, card)
    note(state.log, Event.DISCARD, seat.index, card, NONE, 1)


def discard_hand(state: State, seat: Seat) -> None:
    while seat.hand.count:
        discard(state, seat, seat.hand.cards[seat.hand.count - 1])


def enter_play(state: State, seat: Seat, card: int) -> None:
    push(seat.in_play, card)
    refit(state, seat)


def leave_play(state: State, seat: Seat, card: int) -> None:
    remove(seat.in_play, card)
    refit(state, seat)


def destroy(state: State, seat: Seat, card: int) -> None:
    leave_play(state, seat, card)
    push(state.discards, card)
    note(state.log, Event.DESTROY, seat.index, card, NONE, 1)


def firepower(face: CardDefinition) -> int:
    """Twice a shot's average."""
    return 7 * face.dice + 2 * face.damage


def refit(state: State, seat: Seat) -> None:
    """Work out the seat's stats from its character and its cards in play."""
    face = state.faces[seat.character]
    move, carry = face.move + seat.more_move, face.carry + seat.more_carry
    fight = face.fight + seat.more_fight
    seat.weight = seat.followers = 0
    seat.weapon = seat.gun = NONE
    for index in range(seat.in_play.count):
        card = seat.in_play.cards[index]
        face = state.faces[card]
        move += face.move
        carry += face.carry
        fight += face.fight
        seat.weight += face.weight
        if face.kind == Kind.FOLLOWER:
            seat.followers += 1
        elif face.kind == Kind.FIGHTING_WEAPON:
            if seat.weapon == NONE or face.weapon > state.faces[seat.weapon].weapon:
                seat.weapon = card
        elif face.kind == Kind.SHOOTING_WEAPON and (
            seat.gun == NONE or firepower(face) > firepower(state.faces[seat.gun])
        ):
            seat.gun = card
    seat.move, seat.carry, seat.fight = max(0, move), max(0, carry), max(0, fight)
    state.unchecked = 1
