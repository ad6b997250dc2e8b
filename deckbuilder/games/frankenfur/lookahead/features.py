"""A position as one seat sees it, in the numbers that the network judges."""

from enum import IntEnum
from typing import Annotated

from deckbuilder.engine.records import NONE, Record, Small
from deckbuilder.games.frankenfur.effects import PARTS, Act, Kind, Rule, Stat
from deckbuilder.games.frankenfur.pilot.outlook import situation, text_worth
from deckbuilder.games.frankenfur.program import GOODS, CardDefinition, Good, Timing
from deckbuilder.games.frankenfur.rules.actions import actions_left, can_act
from deckbuilder.games.frankenfur.rules.agenda import clockwise
from deckbuilder.games.frankenfur.rules.scoring import score
from deckbuilder.games.frankenfur.rules.spots import deck_of
from deckbuilder.games.frankenfur.rules.state import Seat, State

LIMIT = 400  # no feature passes it, so that the network's sums fit in 32 bits
USUAL_VP = 3
PART_STEPS = 3  # the turns that a missing part is taken to cost


class Game(IntEnum):
    PARTY = 0
    RIVALS = 1
    TURN = 2
    OWN_TURN = 3
    ACTIONS = 4  # five: how many of each are left
    DOOMSDAY = 9
    HORIZON = 10  # own turns that are likely still to come
    LEAD = 11  # five: the likely final lead within 60, 4, 10 and 25 points; and over the third
    NEAREST_RIVAL = 16  # its steps from coming alive
    WAIT = 17  # other players' turns before its own


class Hand(IntEnum):
    UNKNOWN = 0  # cards drawn while looking ahead
    VP = 1  # five: the highest four, as far as there is time to make them Energy, and the rest
    PARTS = 6  # types that the monster lacks
    PARTS_LACKING = 7  # in the hand too
    PART_BONUS = 8
    PART_COST = 9
    PART_SOON = 10  # the bonus of those that there is time to fill
    SPARE_PARTS = 11  # two: one, and more
    ASSISTANTS = 13
    ASSISTANT_VP = 14
    EXPERIMENTS = 15
    BEST_TEXT = 16
    DECK_VP = 17
    AMMUNITION = 18
    NOW = 19  # for each Good
    LATER = 27


class Side(IntEnum):
    SCORE = 0
    TURNS_LEFT = 1  # four: whether there are at least 0, 1, 2 and 3 in Doomsday
    MISSING = 5
    LACKING = 6
    STEPS = 7  # five: whether it is within 0, 1, 2, 4 and 7 of coming alive
    BONUS = 12  # four: that lacks 1, 2, 3, or more Energy
    REACHABLE = 16  # bonus, in the turns that are left
    HAND = 17  # four: its size, and whether it is at least 1, 2 and 4
    DECK = 21  # five: its size, and how far it is below 2, 5, 10 and 18 spare cards
    ASSISTANTS = 26
    BENCH_FULL = 27
    AT_RISK = 28  # points on Assistants
    BY_HP = 29  # those, weighted for a low HP
    BY_DEFENSE = 30  # and for a high Defense Cost
    SPARE_ENERGY = 31  # VP that could defend without breaking a part
    SABOTAGED = 32
    FORBIDDEN = 33
    HORIZON_YIELD = 34  # three: points, cards and Energy over the turns to come
    ENERGIZES = 37  # still to come
    EXPOSED = 38  # two: what a Cannon would take, and what a second shot would
    YIELDS = 40  # for each Timing before DOOMSDAY, each Good


HAND = Game.WAIT + 1
OWN = HAND + Hand.LATER + GOODS
SIDE = Side.YIELDS + Timing.DOOMSDAY * GOODS
RIVAL = OWN + SIDE
FEATURES = RIVAL + SIDE


class Features(Record):
    values: Annotated[list[Small], FEATURES]


def clipped(value: int, limit: int) -> int:
    return max(-limit, min(value, limit))


def turns_until(state: State, seat: Seat) -> int:
    """From 1 for the next player to the number of players for the active one."""
    return 1 + clockwise(state, seat.index, state.players - 1 - state.active)


def doomsday_turns(state: State, seat: Seat) -> int:
    return (state.doomsday + state.players - turns_until(state, seat)) // state.players


def steps_to_life(state: State, seat: Seat) -> int:
    steps = 0
    for place in range(seat.lab_start, seat.lab_start + PARTS):
        held = state.lab[place]
        if held.card == NONE:
            steps += PART_STEPS
        elif not held.full:
            steps += max(held.numbers[Stat.COST] - held.energy, 1)
    return steps


def describe(state: State, seat: Seat, unknown: int, deck_vp: int, features: Features) -> None:
    """`unknown` cards at the end of the hand count as any card of the deck would."""
    for index in range(FEATURES):
        features.values[index] = 0
    rival, best, second, nearest = NONE, -LIMIT, -LIMIT, 20
    for steps in range(1, state.players):
        other = state.seats[clockwise(state, seat.index, steps)]
        if not other.out:
            points = score(state, other)
            features.values[Game.RIVALS] += 1
            nearest = min(nearest, steps_to_life(state, other))
            second = max(second, min(points, best))
            if points > best:
                rival, best = other.index, points
    own_score, own_turn = score(state, seat), state.active == seat.index
    if state.doomsday == NONE:
        horizon = min(nearest, steps_to_life(state, seat)) + state.rules.doomsday_rounds
    else:
        horizon = doomsday_turns(state, seat)
    features.values[Game.PARTY] = state.rules.party
    features.values[Game.TURN] = min(seat.turn, 30)
    features.values[Game.OWN_TURN] = own_turn
    features.values[Game.WAIT] = 0 if own_turn else turns_until(state, seat)
    for act in range(Act.CANNON if own_turn else 0):
        if can_act(state, seat, act):
            features.values[Game.ACTIONS + act] = min(actions_left(seat, act), 3)
    features.values[Game.DOOMSDAY] = state.doomsday != NONE
    features.values[Game.HORIZON] = horizon
    describe_side(state, seat, own_score, horizon, features, OWN)
    energy = describe_hand(state, seat, unknown, horizon, deck_vp, features)
    if rival != NONE:
        other = state.seats[rival]
        describe_side(state, other, best, horizon, features, RIVAL)
        describe_exposure(state, seat, other, features, OWN)
        describe_exposure(state, other, seat, features, RIVAL)
        energy -= features.values[RIVAL + Side.ENERGIZES] * (deck_vp + 8) // 8
        lead = likely_points(features, OWN) - likely_points(features, RIVAL) + energy
        for index, limit in enumerate((60, 4, 10, 25)):
            features.values[Game.LEAD + index] = clipped(lead, limit)
        features.values[Game.LEAD + 4] = 0 if second == -LIMIT else clipped(own_score - second, 30)
        features.values[Game.NEAREST_RIVAL] = nearest


def likely_points(features: Features, at: int) -> int:
    """Apart from the VP of the Energy to come."""
    points = features.values[at + Side.SCORE] + features.values[at + Side.REACHABLE]
    points += features.values[at + Side.HORIZON_YIELD] // 2
    return points - features.values[at + Side.EXPOSED]


def describe_exposure(state: State, seat: Seat, gunner: Seat, features: Features, at: int) -> None:
    shots = 2 if state.doomsday == NONE else doomsday_turns(state, gunner)
    shots += gunner.index == state.active
    first = second = 0
    for place in range(seat.lab_start + PARTS, seat.lab_end):
        held = state.lab[place]
        in_reach = held.numbers[Stat.HP] <= USUAL_VP * gunner.hand.count
        if held.card != NONE and in_reach and not held.protected:
            loss = min(held.numbers[Stat.VP] + held.counters + USUAL_VP * held.energy, 30)
            if features.values[at + Side.SPARE_ENERGY] >= held.numbers[Stat.DEFENSE]:
                loss = min(loss, held.numbers[Stat.DEFENSE])
            first, second = max(first, loss), max(second, min(first, loss))
    features.values[at + Side.EXPOSED] = first if shots > 0 else 0
    features.values[at + Side.EXPOSED + 1] = second if shots > 1 else 0


def add_yields(face: CardDefinition, timing: int, features: Features, at: int) -> None:
    if (face.timings >> timing) & 1:
        for good in range(GOODS):
            features.values[at + good] += face.yields[timing * GOODS + good]


def describe_side(
    state: State, seat: Seat, points: int, horizon: int, features: Features, at: int
) -> None:
    features.values[at + Side.SCORE] = clipped(points, LIMIT)
    turns = horizon
    if state.doomsday != NONE:
        turns = doomsday_turns(state, seat)
        for least in range(min(turns, 3) + 1):
            features.values[at + Side.TURNS_LEFT + least] = 1
    steps = steps_to_life(state, seat)
    for index, near in enumerate((0, 1, 2, 4, 7)):
        features.values[at + Side.STEPS + index] = steps <= near
    hand, deck = seat.hand.count, deck_of(state, seat).count
    features.values[at + Side.HAND] = min(hand, 10)
    features.values[at + Side.HAND + 1] = hand >= 1
    features.values[at + Side.HAND + 2] = hand >= 2
    features.values[at + Side.HAND + 3] = hand >= 4
    spare = 40 if state.rules.party else deck - turns
    features.values[at + Side.DECK] = 40 if state.rules.party else min(deck, 50)
    features.values[at + Side.DECK + 1] = min(max(2 - spare, 0), 4)
    features.values[at + Side.DECK + 2] = max(5 - spare, 0)
    features.values[at + Side.DECK + 3] = max(10 - spare, 0)
    features.values[at + Side.DECK + 4] = max(18 - spare, 0)
    features.values[at + Side.FORBIDDEN] = seat.forbidden != 0
    energizes = turns
    if seat.index == state.active and can_act(state, seat, Act.ENERGIZE):
        energizes += actions_left(seat, Act.ENERGIZE)
    features.values[at + Side.ENERGIZES] = min(energizes, 20)
    describe_parts(state, seat, energizes, features, at)
    describe_bench(state, seat, features, at)
    if turns or seat.index == state.active:
        describe_text(state, seat, features, at + Side.YIELDS)
    for good in range(Good.HARM):
        each_turn = features.values[at + Side.YIELDS + good]
        features.values[at + Side.HORIZON_YIELD + good] = clipped(each_turn * turns // 2, LIMIT)


def describe_parts(state: State, seat: Seat, energizes: int, features: Features, at: int) -> None:
    unfinished = 0
    for slot in range(PARTS):
        held = state.lab[seat.lab_start + slot]
        if held.card == NONE:
            features.values[at + Side.MISSING] += 1
        elif not held.full:
            lacking = min(max(held.numbers[Stat.COST] - held.energy, 1), 20)
            features.values[at + Side.LACKING] += lacking
            features.values[at + Side.BONUS + min(lacking, 4) - 1] += min(
                held.numbers[Stat.BONUS], 50
            )
            unfinished |= 1 << slot
    best, chosen = 0, unfinished
    while chosen:  # each set of the unfinished parts
        bonus = lacking = 0
        for slot in range(PARTS):
            if (chosen >> slot) & 1:
                held = state.lab[seat.lab_start + slot]
                bonus += held.numbers[Stat.BONUS]
                lacking += max(held.numbers[Stat.COST] - held.energy, 1)
        if lacking <= energizes:
            best = max(best, bonus)
            if chosen == unfinished:
                break
        chosen = (chosen - 1) & unfinished
    features.values[at + Side.REACHABLE] = min(best, LIMIT)


def describe_bench(state: State, seat: Seat, features: Features, at: int) -> None:
    assistants = 0
    for place in range(seat.lab_start + PARTS, seat.lab_end):
        held = state.lab[place]
        if held.card != NONE:
            assistants += 1
            features.values[at + Side.SABOTAGED] += held.sabotaged > 0
            note_risk(state, place, held.numbers[Stat.VP] + held.counters, features, at)
    features.values[at + Side.ASSISTANTS] = assistants
    features.values[at + Side.BENCH_FULL] = assistants >= seat.bench + seat.allowed[Rule.BENCH]
    spare = 0
    for index in range(seat.energy.count if assistants else 0):
        place, vp = seat.energy_places.cards[index], state.faces[seat.energy.cards[index]].energy_vp
        held = state.lab[place]
        if place >= seat.lab_start + PARTS:
            note_risk(state, place, vp, features, at)
        if not held.full or held.energy > held.numbers[Stat.COST]:
            spare += vp
    features.values[at + Side.SPARE_ENERGY] = min(spare, 12)


def note_risk(state: State, place: int, points: int, features: Features, at: int) -> None:
    held, points = state.lab[place], min(points, 30)
    features.values[at + Side.AT_RISK] += points
    if not held.protected:
        features.values[at + Side.BY_HP] += points * max(10 - held.numbers[Stat.HP], 0) // 4
        features.values[at + Side.BY_DEFENSE] += min(points, held.numbers[Stat.DEFENSE])


def describe_text(state: State, seat: Seat, features: Features, at: int) -> None:
    for place in range(seat.lab_start, seat.lab_end):
        held = state.lab[place]
        if held.card == NONE or not state.faces[held.card].timings & ~(1 << Timing.PLAYED):
            continue
        face, waiting = state.faces[held.card], at + Timing.UPGRADE * GOODS
        add_yields(face, Timing.TURN, features, waiting if held.sabotaged else at)
        add_yields(
            face, Timing.UPGRADE, features, at if held.energy and not held.sabotaged else waiting
        )
        add_yields(face, Timing.ENERGIZED, features, at + Timing.ENERGIZED * GOODS)
        add_yields(face, Timing.NOW_AND_THEN, features, at + Timing.NOW_AND_THEN * GOODS)
        if not held.full:
            add_yields(face, Timing.FULL, features, at + Timing.FULL * GOODS)
        if state.doomsday == NONE:
            add_yields(face, Timing.DOOMSDAY, features, at + Timing.FULL * GOODS)


def describe_hand(
    state: State, seat: Seat, unknown: int, horizon: int, deck_vp: int, features: Features
) -> int:
    """Cards count only as far as there is time to use them. Gives the likely Energy to come."""
    known = max(seat.hand.count - unknown, 0)
    first = second = third = fourth = total = held_parts = spare_parts = best_text = 0
    assistants = experiments = assistant_vp = 0
    facts = situation(state, seat)
    for index in range(min(seat.hand.count, 24)):
        face = state.faces[seat.hand.cards[index]]
        vp = min(face.energy_vp, 20) if index < known else (deck_vp + 4) // 8
        total += vp
        first, vp = max(first, vp), min(first, vp)
        second, vp = max(second, vp), min(second, vp)
        third, vp = max(third, vp), min(third, vp)
        fourth = max(fourth, vp)
        if index >= known:
            continue
        if face.kind >= PARTS:
            assistants += face.kind == Kind.ASSISTANT
            experiments += face.kind == Kind.EXPERIMENT
            assistant_vp += min(face.vp, 20) if face.kind == Kind.ASSISTANT else 0
            describe_playable(face, features)
            best_text = max(best_text, text_worth(face, facts))
        elif ((seat.filled | held_parts) >> face.kind) & 1:
            spare_parts += 1
        else:
            held_parts |= 1 << face.kind
            describe_part(best_part(state, seat, known, face.kind), horizon, features)
    turns = horizon + (seat.index == state.active)
    energizes, energy = features.values[OWN + Side.ENERGIZES], 0
    for index, vp in enumerate((first, second, third, fourth)):
        features.values[HAND + Hand.VP + index] = vp if index < energizes else 0
        energy += max(vp, deck_vp // 8 if index else 0) if index < energizes else 0
    plays = min(horizon, 4)
    assistant_plays = min(assistants, plays + features.values[Game.ACTIONS + Act.ASSISTANT])
    experiment_plays = min(experiments, plays + features.values[Game.ACTIONS + Act.EXPERIMENT])
    if assistant_plays + experiment_plays < assistants + experiments:
        for index in range(HAND + Hand.NOW, OWN):
            usable = features.values[index] * (assistant_plays + experiment_plays)
            features.values[index] = usable // (assistants + experiments)
    features.values[HAND + Hand.ASSISTANTS] = assistant_plays
    features.values[HAND + Hand.ASSISTANT_VP] = assistant_vp * assistant_plays // max(assistants, 1)
    features.values[HAND + Hand.EXPERIMENTS] = experiment_plays
    features.values[HAND + Hand.DECK_VP] = deck_vp
    missing = features.values[OWN + Side.MISSING]
    features.values[HAND + Hand.PARTS_LACKING] = missing - features.values[HAND + Hand.PARTS]
    if turns:
        features.values[HAND + Hand.UNKNOWN] = min(seat.hand.count - known, 10)
        features.values[HAND + Hand.VP + 4] = min(total - first - second - third - fourth, 20)
        features.values[HAND + Hand.AMMUNITION] = min(total, 12)
        features.values[HAND + Hand.SPARE_PARTS] = spare_parts > 0
        features.values[HAND + Hand.SPARE_PARTS + 1] = min(spare_parts, turns, 4)
        features.values[HAND + Hand.BEST_TEXT] = min(best_text, 80)
    return energy + max(energizes - 4, 0) * (deck_vp + 8) // 8


def best_part(state: State, seat: Seat, known: int, kind: int) -> CardDefinition:
    """The hand's part of this type with the most bonus for its cost."""
    best, best_gain = NONE, 0
    for index in range(known):
        face = state.faces[seat.hand.cards[index]]
        gain = face.numbers[Stat.BONUS] - 2 * face.numbers[Stat.COST]
        if face.kind == kind and (best == NONE or gain > best_gain):
            best, best_gain = seat.hand.cards[index], gain
    return state.faces[best]


def describe_part(face: CardDefinition, horizon: int, features: Features) -> None:
    bonus, cost = min(face.numbers[Stat.BONUS], 50), min(face.numbers[Stat.COST], 20)
    features.values[HAND + Hand.PARTS] += 1
    features.values[HAND + Hand.PART_BONUS] += bonus
    features.values[HAND + Hand.PART_COST] += cost
    features.values[HAND + Hand.PART_SOON] += bonus if cost <= horizon else 0
    add_yields(face, Timing.PLAYED, features, HAND + Hand.NOW)
    add_yields(face, Timing.TURN, features, HAND + Hand.LATER)


def describe_playable(face: CardDefinition, features: Features) -> None:
    add_yields(face, Timing.PLAYED, features, HAND + Hand.NOW)
    add_yields(face, Timing.TURN, features, HAND + Hand.LATER)
    add_yields(face, Timing.UPGRADE, features, HAND + Hand.LATER)
