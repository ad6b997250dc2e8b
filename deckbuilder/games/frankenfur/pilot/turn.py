"""A pilot's next move. In its Action Phase: cards that may draw first, Energy last."""

from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import BODY_PARTS, PARTS, Act, Kind, Stat
from deckbuilder.games.frankenfur.pilot.answers import choose_answer
from deckbuilder.games.frankenfur.pilot.appraisal import POINT
from deckbuilder.games.frankenfur.pilot.outlook import (
    FEW_CARDS,
    LONG,
    NEEDED,
    has_bench_room,
    is_needed,
    lab_worth,
    loss_of,
    monster_lacks,
    part_worth,
    receiver_worth,
    situation,
    spare_cards,
    text_worth,
    turns_left,
)
from deckbuilder.games.frankenfur.rules.actions import SCRAP_DRAW, act_for, can_act, is_barred
from deckbuilder.games.frankenfur.rules.agenda import clockwise
from deckbuilder.games.frankenfur.rules.combat import can_attack
from deckbuilder.games.frankenfur.rules.state import Ask, Code, Pilot, Seat, State

WORST = -1_000_000
# Both found by playing pilots with different values against each other.
RESERVE = 4  # VP that the Cannon leaves in the hand, beyond next turn's Energy
CANNON_RISK = 3 * POINT  # that an Assistant runs while opponents have turns to come


def choose_move(state: State) -> Code:
    seat = state.seats[state.chooser]
    if state.ask != Ask.ACTION:
        return choose_answer(state, seat)
    if seat.pilot == Pilot.ONLY_DRAWS:
        return Act.END_TURN, NONE, NONE
    held, twice = kinds_in_hand(state, seat)
    spare = spare_cards(state, seat)
    # Three cards for a spare one is always a gain, while the Deck lasts.
    scrappable = (held & seat.filled | twice) & BODY_PARTS
    if scrappable and spare >= SCRAP_DRAW and can_act(state, seat, Act.SCRAP):
        return Act.SCRAP, part_to_scrap(state, seat, scrappable), NONE
    can_energize = can_act(state, seat, Act.ENERGIZE) and seat.filled != 0
    can_spend = seat.hand.count > 1 or not can_energize  # the last card is kept for Energy
    if held & BODY_PARTS & ~seat.filled and can_act(state, seat, Act.BODY_PART):
        card = part_to_play(state, seat, spare, can_spend)
        if card != NONE:
            return Act.BODY_PART, card, NONE
    playable = 0
    if can_act(state, seat, Act.ASSISTANT) and has_bench_room(seat):
        playable |= 1 << Kind.ASSISTANT
    if can_act(state, seat, Act.EXPERIMENT):
        playable |= 1 << Kind.EXPERIMENT
    if can_spend and held & playable:
        card = best_to_play(state, seat, playable, max(spare, 0))
        if card != NONE:
            return act_for(state.faces[card].kind), card, NONE
    if can_energize:
        card = best_fuel(state, seat)
        if card != NONE:
            return Act.ENERGIZE, card, best_receiver(state, seat)
    place = cannon_target(state, seat)
    return Act.END_TURN if place == NONE else Act.CANNON, NONE, place


def kinds_in_hand(state: State, seat: Seat) -> tuple[int, int]:
    """A bit for each type that it holds, and for each that it holds more than once."""
    held = twice = 0
    for index in range(seat.hand.count):
        kind = 1 << state.faces[seat.hand.cards[index]].kind
        twice |= held & kind
        held |= kind
    return held, twice


def part_to_scrap(state: State, seat: Seat, kinds: int) -> int:
    best, least = NONE, -WORST
    for index in range(seat.hand.count):
        card = seat.hand.cards[index]
        if (kinds >> state.faces[card].kind) & 1:
            loss = loss_of(state, seat, card) + state.faces[card].vp
            best, least = card if loss < least else best, min(loss, least)
    return best


def part_to_play(state: State, seat: Seat, spare: int, can_spend: bool) -> int:
    parts, energy = monster_lacks(state, seat)
    if energy > 0 and not can_spend:
        return NONE
    turns = turns_left(state, seat)
    # While there is other work for the Energy, a cheaper part may still turn up.
    can_wait = seat.pilot == Pilot.FASTEST and turns == LONG and energy >= parts
    best, best_worth = NONE, WORST
    for index in range(seat.hand.count):
        card = seat.hand.cards[index]
        face = state.faces[card]
        if is_needed(seat, face):
            waits = can_wait and face.numbers[Stat.COST] > seat.cheapest[face.kind]
            unsafe = face.appraisal.draws > max(spare + 2, 0)
            worth = WORST if waits or unsafe else part_worth(seat, face, turns)
            best, best_worth = card if worth > best_worth else best, max(worth, best_worth)
    return best


def best_to_play(state: State, seat: Seat, kinds: int, spare: int) -> int:
    """The Assistant or Experiment that does most now, if any does more than it costs."""
    facts = situation(state, seat)
    goes_on = turns_left(state, seat) > 0
    scarcity = 2 if goes_on and seat.hand.count <= FEW_CARDS else 1
    risk = CANNON_RISK if goes_on and state.players > 1 else 0
    best, best_worth = NONE, 0
    for index in range(seat.hand.count):
        card = seat.hand.cards[index]
        face = state.faces[card]
        if not (kinds >> face.kind) & 1 or face.appraisal.draws > spare:
            continue
        # An Assistant scores its VP; an Experiment could have been Energy.
        assisting = 1 + POINT * face.vp + face.appraisal.upgrade // 4 - risk
        worth = assisting if face.kind == Kind.ASSISTANT else -face.vp * scarcity
        worth += text_worth(face, facts)
        if worth > best_worth and not is_on_bench(state, seat, card):
            best, best_worth = card, worth
    return best


def is_on_bench(state: State, seat: Seat, card: int) -> bool:
    place = seat.lab_start + PARTS
    while place < seat.lab_end and state.lab[place].card != card:
        place += 1
    return place < seat.lab_end


def best_fuel(state: State, seat: Seat) -> int:
    """A part that the monster lacks is worth more than one turn's Energy, until the last turn."""
    keeps = turns_left(state, seat) > 0
    best, best_worth = NONE, -NEEDED // 2
    for index in range(seat.hand.count):
        card = seat.hand.cards[index]
        worth = 4 * POINT * state.faces[card].vp - (loss_of(state, seat, card) if keeps else 0)
        best, best_worth = card if worth > best_worth else best, max(worth, best_worth)
    return best


def best_receiver(state: State, seat: Seat) -> int:
    best, best_worth = NONE, WORST
    for place in range(seat.lab_start, seat.lab_end):
        if state.lab[place].card != NONE:
            worth = receiver_worth(state, seat, place)
            if worth > best_worth:
                best, best_worth = place, worth
    return best


def cannon_target(state: State, seat: Seat) -> int:
    """The most valuable Assistant that the hand's spare cards can reach."""
    if seat.pilot != Pilot.BEST_SCORE or state.players == 1 or is_barred(seat, Act.CANNON):
        return NONE
    best, best_worth, ammunition = NONE, 0, NONE
    last_turn = turns_left(state, seat) == 0
    for steps in range(1, state.players):  # from its left, or ties would all fall on one seat
        rival = state.seats[clockwise(state, seat.index, steps)]
        if rival.filled <= BODY_PARTS:
            continue
        if ammunition == NONE:
            ammunition = spare_points(state, seat, last_turn)
        for place in range(rival.lab_start + PARTS, rival.lab_end):
            hp = state.lab[place].numbers[Stat.HP]
            if hp <= ammunition and can_attack(state, seat, place):
                worth = lab_worth(state, place) - (0 if last_turn else hp)
                if worth > best_worth:
                    best, best_worth = place, worth
    return best


def spare_points(state: State, seat: Seat, last_turn: bool) -> int:
    """The hand's VP, without the parts that the monster lacks and a reserve."""
    points = highest = 0
    for index in range(seat.hand.count):
        face = state.faces[seat.hand.cards[index]]
        vp = face.vp if last_turn or not is_needed(seat, face) else 0
        points, highest = points + vp, max(highest, vp)
    return points if last_turn else points - highest - RESERVE
