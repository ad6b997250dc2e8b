"""Playing a card, by an action or by an effect: it waits, arrives, and is buried once used."""

from deckbuilder.engine.log import note
from deckbuilder.engine.piles import find, push, remove
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import PARTS, Kind, Trigger, Zone
from deckbuilder.games.frankenfur.rules import lab
from deckbuilder.games.frankenfur.rules.agenda import Rank, new_wave, schedule
from deckbuilder.games.frankenfur.rules.moving import enter_lab, lift, take_from_hand
from deckbuilder.games.frankenfur.rules.names import follow
from deckbuilder.games.frankenfur.rules.spots import (
    graveyard_of,
    holder_at,
    is_deck,
    pile_spot,
    zone_at,
)
from deckbuilder.games.frankenfur.rules.state import (
    EVERY_LAB,
    MAX_EFFECTS,
    Event,
    Seat,
    State,
    Task,
    TaskKind,
)
from deckbuilder.games.frankenfur.rules.triggers import announce, is_heard
from deckbuilder.games.frankenfur.rules.zones import check_deck


def act_for(kind: int) -> int:
    """The action that plays a card of this type."""
    return max(kind - PARTS + 1, 0)


def take_openly(state: State, card: int, spot: int, to: int) -> None:
    """Lift a card that is played or made Energy. Call `check_source` once it has landed."""
    if zone_at(spot) == Zone.HAND:
        take_from_hand(state, card, spot, EVERY_LAB)
    else:
        lift(state, card, spot, EVERY_LAB, 0)
    if state.named_count:
        follow(state, card, spot, to)


def check_source(state: State, spot: int) -> None:
    if is_deck(zone_at(spot)):
        check_deck(state, state.seats[holder_at(spot)])


def show_played(state: State, seat: Seat, card: int, spot: int, wave: int, task: Task) -> None:
    """The card waits in the open while preventions, which would cancel `task`, run."""
    kind, playing = state.faces[card].kind, pile_spot(Zone.PLAYING, seat.index)
    take_openly(state, card, spot, playing)
    push(seat.playing, card)
    seat.done[act_for(kind)] += 1
    if state.log.open:
        note(state.log, Event.PLAY, seat.index, card, lab.free_place(state, seat, card), 0)
    announce(state, Trigger.PLAYS, wave, seat.index, card, playing, 0, task.index)
    check_source(state, spot)


def play(state: State, seat: Seat, card: int, spot: int, wave: int) -> None:
    """Reactions wait for the card, and the card waits for its price."""
    task = schedule(state, TaskKind.ARRIVE, wave, Rank.CARD, seat.index, NONE)
    task.card = card
    show_played(state, seat, card, spot, wave, task)
    if is_heard(state, Trigger.TO_PLAY, card):
        playing = pile_spot(Zone.PLAYING, seat.index)
        announce(state, Trigger.TO_PLAY, -new_wave(state), seat.index, card, playing, 0, NONE)


def arrive(state: State, task: Task) -> None:
    seat, card = state.seats[task.seat], task.card
    spot, place = pile_spot(Zone.PLAYING, task.seat), NONE
    is_experiment = state.faces[card].kind == Kind.EXPERIMENT
    if not is_experiment:
        place = lab.free_place(state, seat, card)
    if task.cancelled or find(seat.playing, card) == NONE or (place == NONE and not is_experiment):
        bury(state, task)
        return
    task.job = TaskKind.DONE
    if not is_experiment:
        remove(seat.playing, card)
        if state.named_count:
            follow(state, card, spot, place)
        enter_lab(state, card, place, task.wave)
        spot = place
    if state.faces[card].manual:
        note(state.log, Event.MANUAL, task.seat, card, place, Trigger.PLAYED)
    announce(state, Trigger.PLAYED, task.wave, task.seat, card, spot, 0, NONE)
    if is_experiment:
        bury_later(state, task)


def bury_later(state: State, task: Task) -> None:
    """After the Experiment's own abilities; or now, if a loop has left no room for them."""
    if state.tasks_used < MAX_EFFECTS + 1:
        schedule(state, TaskKind.BURY, task.wave, Rank.CARD, task.seat, NONE).card = task.card
    else:
        bury(state, task)


def bury(state: State, task: Task) -> None:
    """Unless its text has put it somewhere else."""
    task.job = TaskKind.DONE
    seat = state.seats[task.seat]
    if find(seat.playing, task.card) != NONE:
        remove(seat.playing, task.card)
        push(graveyard_of(state, seat), task.card)
        if state.named_count:
            spot = pile_spot(Zone.PLAYING, task.seat)
            follow(state, task.card, spot, pile_spot(Zone.GRAVEYARD, task.seat))
