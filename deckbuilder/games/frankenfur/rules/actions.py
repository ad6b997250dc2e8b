"""The Action Phase: what the active player may do, and doing it."""

from deckbuilder.engine.log import note
from deckbuilder.engine.piles import find
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import (
    Act,
    Cause,
    Deed,
    Fact,
    Kind,
    Ref,
    Rule,
    Trigger,
    Verb,
    Zone,
)
from deckbuilder.games.frankenfur.rules import lab, moving, playing, zones
from deckbuilder.games.frankenfur.rules.abilities import can_pay, would_act
from deckbuilder.games.frankenfur.rules.agenda import Rank, act_as, new_wave, schedule
from deckbuilder.games.frankenfur.rules.amounts import next_effect
from deckbuilder.games.frankenfur.rules.combat import aim_cannon
from deckbuilder.games.frankenfur.rules.names import add_name
from deckbuilder.games.frankenfur.rules.scoring import note_scores
from deckbuilder.games.frankenfur.rules.spots import (
    deck_of,
    energy_spot,
    graveyard_of,
    pile_spot,
    zone_at,
)
from deckbuilder.games.frankenfur.rules.state import (
    MAX_ACTIONS,
    TASKS,
    Event,
    Phase,
    Seat,
    State,
    Task,
    TaskKind,
)
from deckbuilder.games.frankenfur.rules.triggers import announce, has_uses, is_working, ready

SCRAP_DRAW = 3


def actions_left(seat: Seat, act: int) -> int:
    return 1 + seat.allowed[act] - seat.used[act]


def is_acting(state: State) -> bool:
    """False once the Cannon has fired, and once a turn is so long that it must be a loop."""
    return state.phase <= Phase.ACTION and state.actions < MAX_ACTIONS


def can_act(state: State, seat: Seat, act: int) -> bool:
    """Whether one of the five actions before the Cannon is open, whatever the card."""
    if actions_left(seat, act) <= 0 or zones.is_forbidden(seat, act) or not is_acting(state):
        return False
    return act != Act.ENERGIZE or lab.may_energize(state)


def can_reload(state: State, seat: Seat) -> bool:
    """Whether the Cannon, which has just fired, may again."""
    if not state.reloads or actions_left(seat, Act.CANNON) <= 0:
        return False
    return not zones.is_forbidden(seat, Deed.CANNON) and seat.done[Fact.CANNON_USES] < MAX_ACTIONS


def source_for(state: State, seat: Seat, act: int, card: int) -> int:
    """The spot from which the card can be played or made Energy, or NONE. The hand comes last,
    since whoever has text that opens another pile would rather keep what is in their hand."""
    if seat.ruled and act != Act.SCRAP:
        deck = deck_of(state, seat)
        on_top = deck.count > 1 and deck.cards[deck.count - 1] == card
        if seat.allowed[Rule.USE_TOP_CARD] > 0 and on_top:
            return pile_spot(Zone.DECK, seat.index)
        opened = seat.allowed[Rule.BODY_PARTS_FROM_GRAVEYARD + act] > 0
        opened = opened and not zones.is_forbidden(seat, Deed.TAKE_FROM_GRAVEYARD)
        if opened and find(graveyard_of(state, seat), card) != NONE:
            return pile_spot(Zone.GRAVEYARD, seat.index)
    return NONE if find(seat.hand, card) == NONE else pile_spot(Zone.HAND, seat.index)


def try_ability(state: State, seat: Seat, ability: int, card: int, spot: int) -> Task:
    """A stand-in for its task. Its name for the card lasts until `named_count` is set back."""
    note_scores(state)
    trial, place = state.scratch.trial, spot if zone_at(spot) == Zone.LAB else NONE
    trial.index, trial.seat, trial.place, trial.parent = TASKS - 1, seat.index, place, NONE
    trial.entered = 0 if place == NONE else state.lab[place].entered
    ready(state, trial, ability, card)
    add_name(state, trial.index, card, spot, 1 << Ref.THIS)
    return trial


def meets_terms(state: State, seat: Seat, card: int, spot: int) -> bool:
    """Whether the card's own text lets it be played now."""
    face, met = state.faces[card], True
    if not (face.own_triggers >> Trigger.TO_PLAY) & 1:
        return not face.answers_only
    named = state.named_count
    for index in range(face.first_ability, face.end_ability):
        ability = state.abilities[index]
        if ability.trigger == Trigger.TO_PLAY:
            trial = try_ability(state, seat, index, card, spot)
            at = next_effect(state, trial, ability.first, ability.end)
            met = met and at < ability.end
            if met and state.steps[at].verb == Verb.MAY:
                met = can_pay(state, trial, at)
            state.named_count = named
    return met


def has_place_for(state: State, seat: Seat, card: int) -> bool:
    face = state.faces[card]
    if face.kind == Kind.EXPERIMENT or lab.free_place(state, seat, card) != NONE:
        return True
    return face.makes_room != 0 and not lab.has_card(state, seat, card, NONE)


def can_use(state: State, seat: Seat, index: int, card: int, spot: int) -> bool:
    """Whether an ability of the card at this spot can be used at will now."""
    ability = state.abilities[index]
    if ability.trigger != Trigger.AT_WILL or ability.zone != zone_at(spot):
        return False
    if not is_acting(state) or not is_working(state, ability, spot):
        return False
    named = state.named_count
    trial = try_ability(state, seat, index, card, spot)
    usable = not ability.limit or has_uses(state, index, trial)
    usable = usable and would_act(state, trial, ability.first, ability.end)
    state.named_count = named
    return usable


def use(state: State, seat: Seat, index: int, spot: int) -> None:
    card, place = state.abilities[index].card, spot if zone_at(spot) == Zone.LAB else NONE
    task = schedule(state, TaskKind.ABILITY, new_wave(state), Rank.CARD, seat.index, place)
    ready(state, task, index, card)
    add_name(state, task.index, card, spot, 1 << Ref.THIS)


def take_action(state: State, act: int, card: int, place: int) -> None:
    """For USE, `card` is the ability's number and `place` its card's spot."""
    seat = state.seats[state.active]
    act_as(state, seat.index, Cause.ANY)
    if act == Act.END_TURN or act == Act.CANNON:
        state.phase, state.reloads = Phase.CANNON, act == Act.CANNON
        if act == Act.CANNON:
            seat.used[act] += 1
            aim_cannon(state, seat, place)
        return
    state.actions += 1
    if state.actions == MAX_ACTIONS:
        note(state.log, Event.LIMIT, seat.index, NONE, NONE, MAX_ACTIONS)
    if act == Act.USE:
        use(state, seat, card, place)
        return
    spot = source_for(state, seat, act, card) if seat.ruled else pile_spot(Zone.HAND, seat.index)
    seat.used[act] += act > Act.EXPERIMENT or not state.faces[card].free
    if act == Act.SCRAP:
        scrap(state, seat, card, spot)
    elif act == Act.ENERGIZE:
        playing.take_openly(state, card, spot, energy_spot(place))
        lab.energize(state, card, place)
    else:
        playing.play(state, seat, card, spot, new_wave(state))


def scrap(state: State, seat: Seat, card: int, spot: int) -> None:
    act_as(state, seat.index, Cause.SCRAP)
    seat.done[Fact.SCRAPS] += 1
    announce(state, Trigger.SCRAPS, new_wave(state), seat.index, card, spot, 0, NONE)
    moving.discard(state, card, spot)
    count = SCRAP_DRAW + seat.allowed[Rule.SCRAP_DRAW]
    zones.draw_unless_replaced(state, seat, count, Trigger.WOULD_SCRAP)
