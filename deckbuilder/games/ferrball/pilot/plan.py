"""How near the pilot is to its code, with the cards and Abilities that it has."""

from deckbuilder.engine.records import NONE
from deckbuilder.games.ferrball.effects import bit
from deckbuilder.games.ferrball.rules.state import Seat, State
from deckbuilder.games.ferrball.rules.turns import may_use


def bits_in(pattern: int) -> int:
    """How many bits are set: numba has no `int.bit_count`."""
    count = 0
    while pattern:
        pattern &= pattern - 1
        count += 1
    return count


def source_at(seat: Seat, index: int) -> int:
    """The seat's hand, then its cards in play, then its character."""
    if index < seat.hand.count:
        return seat.hand.cards[index]
    index -= seat.hand.count
    return seat.in_play.cards[index] if index < seat.in_play.count else seat.character


def source_count(seat: Seat) -> int:
    return seat.hand.count + seat.in_play.count + 1


def cover(state: State, seat: Seat, wrong: int) -> tuple[int, int]:
    """Match each wrong slot with a source that sets it, the least flexible sources first.

    Gives what is left of `wrong`, and the source to begin with.
    """
    left, first = wrong, NONE
    for flexible in range(2):
        for index in range(source_count(seat)):
            card = source_at(seat, index)
            in_hand = index < seat.hand.count
            face = state.faces[card]
            sets = (face.played.sets if in_hand else face.ability.sets) & wrong
            if sets & left == 0 or (bits_in(sets) > 1) != (flexible != 0):
                continue
            if in_hand or may_use(state, seat, card):
                sets &= left
                left ^= sets & -sets  # the lowest of its bits
                first = index if first == NONE else first
    return left, first


def wrong_after_swap(state: State, seat: Seat, first: int, second: int) -> int:
    one, other = state.row[first], state.row[second]
    pattern = state.pattern & ~(bit(first, one) | bit(second, other))
    return seat.code & ~(pattern | bit(first, other) | bit(second, one))


def distance(state: State, seat: Seat, wrong: int) -> int:
    """Smaller is nearer: a slot that nothing sets counts for far more than a move."""
    return 8 * bits_in(cover(state, seat, wrong)[0]) + bits_in(wrong)


def after_best_swap(state: State, seat: Seat) -> int:
    """The least distance that a swap leaves."""
    wrong, best = seat.code & ~state.pattern, 99
    for first in range(state.slots):
        for second in range(first + 1, state.slots):
            swapped = wrong_after_swap(state, seat, first, second)
            if wrong & ~swapped:
                best = min(best, distance(state, seat, swapped))
    return best
