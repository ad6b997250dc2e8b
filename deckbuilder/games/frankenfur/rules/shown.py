"""What players remember of hidden cards. They never know more than they saw."""

from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import Zone
from deckbuilder.games.frankenfur.rules.spots import holder_at, is_deck, pile_at, pile_spot, zone_at
from deckbuilder.games.frankenfur.rules.state import MAX_SHOWN, State


def deck_spot(state: State, spot: int) -> int:
    """One spot for a Deck, whoever draws from it and from whichever end."""
    return pile_spot(Zone.DECK, state.seats[holder_at(spot)].home)


def remember(state: State, card: int, spot: int, index: int, viewers: int) -> None:
    viewers &= ~state.forgetful
    if viewers and state.shown_count < MAX_SHOWN:
        shown = state.shown[state.shown_count]
        shown.card, shown.spot, shown.index, shown.viewers = card, spot, index, viewers
        state.shown_count += 1


def drop(state: State, at: int) -> None:
    state.shown_count -= 1
    shown, last = state.shown[at], state.shown[state.shown_count]
    shown.card, shown.spot, shown.index = last.card, last.spot, last.index
    shown.viewers = last.viewers


def find_copy(state: State, card: int, spot: int, copy: int) -> int:
    """Where in its pile a card lies, passing over so many copies from the spot's end."""
    pile = pile_at(state, spot)
    for depth in range(pile.count):
        index = depth if zone_at(spot) == Zone.BOTTOM else pile.count - 1 - depth
        if pile.cards[index] == card:
            if copy == 0:
                return index
            copy -= 1
    return NONE


def show(state: State, card: int, spot: int, copy: int, viewers: int) -> None:
    """`copy` is how many cards like it they have just been shown."""
    if not viewers & ~state.forgetful:
        return
    index = NONE
    if is_deck(zone_at(spot)):
        index, copy = find_copy(state, card, spot, copy), 0
        spot = deck_spot(state, spot)
    if index == NONE and zone_at(spot) != Zone.HAND and zone_at(spot) != Zone.ASIDE:
        return
    for at in range(state.shown_count):
        shown = state.shown[at]
        if shown.card == card and shown.spot == spot and shown.index == index:
            if copy == 0:
                shown.viewers |= viewers
                return
            copy -= 1
    remember(state, card, spot, index, viewers)


def leave_deck(state: State, spot: int, index: int) -> int:
    """Gives those who knew the card."""
    spot, viewers = deck_spot(state, spot), 0
    for at in range(state.shown_count - 1, -1, -1):
        shown = state.shown[at]
        if shown.spot == spot and shown.index == index:
            viewers = shown.viewers
            drop(state, at)
        elif shown.spot == spot and shown.index > index:
            shown.index -= 1
    return viewers


def enter_deck(state: State, card: int, spot: int, index: int, viewers: int) -> None:
    spot = deck_spot(state, spot)
    for at in range(state.shown_count):
        if state.shown[at].spot == spot and state.shown[at].index >= index:
            state.shown[at].index += 1
    remember(state, card, spot, index, viewers)


def leave_hand(state: State, card: int, spot: int, witnesses: int) -> None:
    """Those who did not see which card left can no longer be sure of any."""
    unsure = ~witnesses
    for at in range(state.shown_count - 1, -1, -1):
        shown = state.shown[at]
        if shown.spot == spot:
            lost = shown.viewers & witnesses if shown.card == card else 0
            witnesses &= ~lost  # each forgets one copy
            shown.viewers &= ~(lost | unsure)
            if not shown.viewers:
                drop(state, at)


def enter_hand(state: State, card: int, spot: int, viewers: int) -> None:
    remember(state, card, spot, NONE, viewers & ~(1 << holder_at(spot)))


def leave_aside(state: State, card: int, spot: int) -> int:
    """Gives those who knew the card."""
    for at in range(state.shown_count):
        if state.shown[at].spot == spot and state.shown[at].card == card:
            viewers = state.shown[at].viewers
            drop(state, at)
            return viewers
    return 0


def forget_deck(state: State, spot: int, but: int) -> None:
    """`but` are those who have seen what became of its order."""
    spot = deck_spot(state, spot)
    for at in range(state.shown_count - 1, -1, -1):
        if state.shown[at].spot == spot:
            state.shown[at].viewers &= but
            if not state.shown[at].viewers:
                drop(state, at)
