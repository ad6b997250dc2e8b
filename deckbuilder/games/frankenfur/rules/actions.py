"""The Action Phase: playing cards, Energizing, discarding to draw, and turning to the Cannon."""

from deckbuilder.engine.log import note
from deckbuilder.engine.piles import remove
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import PARTS, Act, Kind, Trigger
from deckbuilder.games.frankenfur.rules import lab, zones
from deckbuilder.games.frankenfur.rules.agenda import (
    Rank,
    new_wave,
    schedule,
    trigger_card,
    trigger_lab,
    trigger_opponents,
)
from deckbuilder.games.frankenfur.rules.combat import aim_cannon
from deckbuilder.games.frankenfur.rules.state import (
    MAX_ACTIONS,
    Event,
    Phase,
    Seat,
    State,
    Task,
    TaskKind,
)

SCRAP_DRAW = 3


def act_for(kind: int) -> int:
    """The action that plays a card of this type."""
    return max(kind - PARTS + 1, 0)


def actions_left(seat: Seat, act: int) -> int:
    return 1 + seat.extra[act] - seat.used[act]


def is_barred(seat: Seat, act: int) -> bool:
    return (seat.barred >> act) & 1 != 0


def can_act(state: State, seat: Seat, act: int) -> bool:
    """Whether one of the five actions is open, whatever the card."""
    if actions_left(seat, act) <= 0 or is_barred(seat, act) or state.actions >= MAX_ACTIONS:
        return False
    return act != Act.ENERGIZE or lab.may_energize(state)


def take_action(state: State, act: int, card: int, place: int) -> None:
    seat = state.seats[state.active]
    if act == Act.END_TURN or act == Act.CANNON:
        state.phase = Phase.CANNON
        if act == Act.CANNON:
            aim_cannon(state, seat, place)
        return
    seat.used[act] += 1
    state.actions += 1
    if state.actions == MAX_ACTIONS:
        note(state.log, Event.LIMIT, seat.index, NONE, NONE, MAX_ACTIONS)
    if act == Act.SCRAP:
        zones.discard(state, seat, card, Event.SCRAP)
        zones.draw(state, seat, SCRAP_DRAW, Event.DRAW)
        return
    remove(seat.hand, card)
    if act == Act.ENERGIZE:
        lab.energize(state, card, place)
    else:
        play(state, seat, card)


def play(state: State, seat: Seat, card: int) -> None:
    """The card waits while preventions run; reactions wait for the card."""
    state.playing = card
    is_experiment = state.faces[card].kind == Kind.EXPERIMENT
    place = NONE if is_experiment else lab.free_place(state, seat, card)
    note(state.log, Event.PLAY, seat.index, card, place, 0)
    wave = new_wave(state)
    task = schedule(state, TaskKind.ARRIVE, wave, Rank.CARD, seat.index, NONE)
    task.card, task.held_place = card, place
    trigger_lab(state, Trigger.YOU_PLAY, wave, seat, seat.index)
    trigger_opponents(state, Trigger.OPPONENT_PLAYS, wave, seat.index)


def arrive(state: State, task: Task) -> None:
    task.job = TaskKind.DONE
    if task.cancelled:
        zones.bury_played_card(state)
        return
    card, place = task.card, task.held_place
    if place != NONE:
        state.playing = NONE
        lab.enter(state, place, card)
    if state.faces[card].manual:
        note(state.log, Event.MANUAL, task.seat, card, place, 0)
    trigger_card(state, Trigger.PLAYED, task.wave, task.seat, card, place, task.seat)
    if place == NONE:
        schedule(state, TaskKind.BURY, task.wave, Rank.CARD, task.seat, NONE)
