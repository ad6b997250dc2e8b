"""A pilot's next move. In its Action Phase: cards that may draw first, Energy last."""

from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import PARTS, Act, Kind, Stat
from deckbuilder.games.frankenfur.pilot.answers import choose_answer
from deckbuilder.games.frankenfur.pilot.appraisal import POINT
from deckbuilder.games.frankenfur.pilot.outlook import (
    LONG,
    NEEDED,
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
from deckbuilder.games.frankenfur.rules.actions import SCRAP_DRAW, can_act, is_barred
from deckbuilder.games.frankenfur.rules.combat import can_attack
from deckbuilder.games.frankenfur.rules.lab import free_place
from deckbuilder.games.frankenfur.state import Ask, Code, Pilot, Seat, State

WORST = -1_000_000


def choose_move(state: State) -> Code:
    seat = state.seats[state.chooser]
    if state.ask != Ask.ACTION:
        return choose_answer(state, seat)
    if seat.pilot == Pilot.ONLY_DRAWS:
        return int(Act.END_TURN), NONE, NONE
    held = kinds_in_hand(state, seat)
    # The last card is kept for Energy.
    can_spend = seat.hand.count > 1 or not can_act(state, seat, Act.ENERGIZE)
    if held & ((1 << PARTS) - 1) and can_act(state, seat, Act.SCRAP):
        card = part_to_scrap(state, seat)
        if card != NONE:
            return int(Act.SCRAP), card, NONE
    if held & ((1 << PARTS) - 1) and can_act(state, seat, Act.BODY_PART):
        card = part_to_play(state, seat, can_spend)
        if card != NONE:
            return int(Act.BODY_PART), card, NONE
    if can_spend and (held >> Kind.ASSISTANT) & 1 and can_act(state, seat, Act.ASSISTANT):
        card = best_to_play(state, seat, Kind.ASSISTANT)
        if card != NONE:
            return int(Act.ASSISTANT), card, NONE
    if can_spend and (held >> Kind.EXPERIMENT) & 1 and can_act(state, seat, Act.EXPERIMENT):
        card = best_to_play(state, seat, Kind.EXPERIMENT)
        if card != NONE:
            return int(Act.EXPERIMENT), card, NONE
    if held and can_act(state, seat, Act.ENERGIZE):
        card, place = best_fuel(state, seat), best_receiver(state, seat)
        if place != NONE and card != NONE:
            return int(Act.ENERGIZE), card, place
    place = cannon_target(state, seat)
    return int(Act.END_TURN if place == NONE else Act.CANNON), NONE, place


def kinds_in_hand(state: State, seat: Seat) -> int:
    kinds = 0
    for index in range(seat.hand.count):
        kinds |= 1 << state.faces[seat.hand.cards[index]].kind
    return kinds


def part_to_scrap(state: State, seat: Seat) -> int:
    """Three cards for a spare one is always a gain, while the Deck lasts."""
    if spare_cards(state, seat) < SCRAP_DRAW:
        return NONE
    best, best_vp = NONE, -WORST
    for index in range(seat.hand.count):
        card = seat.hand.cards[index]
        face = state.faces[card]
        if face.kind < PARTS and face.vp < best_vp and loss_of(state, seat, card) < NEEDED // 2:
            best, best_vp = card, face.vp
    return best


def part_to_play(state: State, seat: Seat, can_spend: bool) -> int:
    parts, energy = monster_lacks(state, seat)
    if parts == 0 or (energy > 0 and not can_spend):
        return NONE
    turns, spare = turns_left(state, seat), spare_cards(state, seat)
    # While there is other work for the Energy, a cheaper part may still turn up.
    can_wait = seat.pilot == Pilot.FASTEST and turns == LONG and energy >= parts
    best, best_worth = NONE, WORST
    for index in range(seat.hand.count):
        card = seat.hand.cards[index]
        face = state.faces[card]
        if face.kind >= PARTS or state.lab[seat.lab_start + face.kind].card != NONE:
            continue
        if can_wait and face.numbers[Stat.COST] > seat.cheapest[face.kind]:
            continue
        worth = part_worth(seat, face, turns)
        if worth > best_worth and face.appraisal.draws <= max(spare + 2, 0):
            best, best_worth = card, worth
    return best


def best_to_play(state: State, seat: Seat, kind: int) -> int:
    """The Assistant or Experiment that does most now, if any does more than it costs."""
    facts, spare = situation(state, seat), max(spare_cards(state, seat), 0)
    best, best_worth = NONE, 0
    for index in range(seat.hand.count):
        card = seat.hand.cards[index]
        face = state.faces[card]
        if face.kind != kind or face.appraisal.draws > spare:
            continue
        worth = text_worth(face, facts)
        if kind == Kind.ASSISTANT:
            worth += POINT * face.vp + face.appraisal.upgrade // 4 + 1
        else:
            worth -= face.vp // 2  # it could have been Energy
        if worth > best_worth and (kind != Kind.ASSISTANT or free_place(state, seat, card) != NONE):
            best, best_worth = card, worth
    return best


def best_fuel(state: State, seat: Seat) -> int:
    last_turn = turns_left(state, seat) == 0
    best, best_worth = NONE, WORST
    for index in range(seat.hand.count):
        card = seat.hand.cards[index]
        worth = 2 * POINT * state.faces[card].vp
        if worth > best_worth:
            worth -= 0 if last_turn else loss_of(state, seat, card)
            if worth > best_worth:
                best, best_worth = card, worth
    # A part that the monster lacks is worth more than one turn's Energy.
    return best if best_worth > -NEEDED // 2 else NONE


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
    last_turn = turns_left(state, seat) == 0
    ammunition = highest = 0
    for index in range(seat.hand.count):
        card = seat.hand.cards[index]
        if last_turn or loss_of(state, seat, card) < NEEDED // 2:
            ammunition += state.faces[card].vp
            highest = max(highest, state.faces[card].vp)
    ammunition -= 0 if last_turn else highest  # next turn's Energy
    best, best_worth = NONE, 0
    for place in range(state.seats[state.players - 1].lab_end):
        if can_attack(state, seat, place) and state.lab[place].numbers[Stat.HP] <= ammunition:
            worth = lab_worth(state, place) - (
                0 if last_turn else state.lab[place].numbers[Stat.HP]
            )
            if worth > best_worth:
                best, best_worth = place, worth
    return best
