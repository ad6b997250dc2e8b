"""The code sequence: one row of slots that all players share."""

from deckbuilder.engine.log import note
from deckbuilder.engine.records import NONE
from deckbuilder.games.ferrball.effects import SLOT_BITS, Step, bit
from deckbuilder.games.ferrball.rules.agenda import offer
from deckbuilder.games.ferrball.rules.state import Event, State


def write(state: State, slot: int, digit: int) -> None:
    state.pattern = (state.pattern & ~bit(slot, state.row[slot])) | bit(slot, digit)
    state.row[slot] = digit


def set_slot(state: State, seat: int, slot: int, digit: int) -> None:
    """0 clears it."""
    write(state, slot, digit)
    note(state.log, Event.SET if digit else Event.CLEAR, seat, NONE, slot, digit)


def swap_slots(state: State, seat: int, first: int, second: int) -> None:
    digit = state.row[first]
    write(state, first, state.row[second])
    write(state, second, digit)
    note(state.log, Event.SWAP, seat, NONE, first, second)


def offer_settings(state: State, step: Step) -> None:
    for slot in range(state.slots):
        if step.slot in (NONE, slot):
            for digit in range(SLOT_BITS):
                if (step.digits >> digit) & 1:
                    offer(state, slot, digit)


def offer_swaps(state: State) -> None:
    for first in range(state.slots):
        for second in range(first + 1, state.slots):
            offer(state, first, second)


def offer_clearings(state: State, step: Step) -> None:
    for slot in range(state.slots):
        if state.row[slot] and step.slot in (NONE, slot):
            offer(state, slot, 0)
