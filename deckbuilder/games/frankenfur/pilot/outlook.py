"""How a pilot reads the table: time left, what its monster lacks, what a card is good for."""

from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import PARTS, Kind, Stat, Trigger
from deckbuilder.games.frankenfur.pilot.appraisal import POINT, Need
from deckbuilder.games.frankenfur.rules.lab import may_energize
from deckbuilder.games.frankenfur.rules.scoring import points_at, score
from deckbuilder.games.frankenfur.rules.zones import deck_of, graveyard_of
from deckbuilder.games.frankenfur.state import Face, LabCard, Pilot, Seat, State

LONG = 99  # turns left, before Doomsday
NEEDED = 200  # the worth of a Body Part that the monster lacks
HOLD_BACK_TURNS = 20  # after this many, a pilot that is behind comes alive anyway


def turns_left(state: State, seat: Seat) -> int:
    """Own turns after this one."""
    return LONG if state.doomsday == NONE else state.doomsday // state.players


def lacks(held: LabCard) -> int:
    return max(held.numbers[Stat.COST] - held.energy, 0)


def monster_lacks(state: State, seat: Seat) -> tuple[int, int]:
    """How many parts, and how much Energy for those that are there."""
    parts = energy = 0
    for place in range(seat.lab_start, seat.lab_start + PARTS):
        if state.lab[place].card == NONE:
            parts += 1
        else:
            energy += lacks(state.lab[place])
    return parts, energy


def spare_cards(state: State, seat: Seat) -> int:
    """How many cards the Deck can lose and still last the game."""
    if state.rules.party:
        return LONG
    turns = turns_left(state, seat)
    if state.doomsday == NONE:
        parts, energy = monster_lacks(state, seat)
        turns = 2 * parts + energy + state.rules.doomsday_rounds + 1
    # Triggers draw too, and opponents may empty a thin Deck.
    return deck_of(state, seat).count - turns - (turns + 1) // 2 - (1 if state.players == 1 else 5)


def situation(state: State, seat: Seat) -> int:
    facts = int(Need.MAY_ENERGIZE) * may_energize(state)
    facts |= int(Need.DOOMSDAY) * (state.doomsday != NONE)
    facts |= int(Need.GRAVEYARD) * (graveyard_of(state, seat).count > 1)
    for index in range(state.players):
        owner = state.seats[index]
        found = 0
        for place in range(owner.lab_start, owner.lab_start + PARTS):
            held = state.lab[place]
            if held.card != NONE:
                found |= Need.OWN_PART + (
                    Need.OWN_FULL_PART if held.full else Need.OWN_UNFINISHED_PART
                )
        for place in range(owner.lab_start + PARTS, owner.lab_end):
            found |= int(Need.OWN_ASSISTANT) * (state.lab[place].card != NONE)
        facts |= found if index == seat.index else found * Need.RIVAL_PART
    return facts


def text_worth(face: Face, facts: int) -> int:
    appraisal = face.appraisal
    return appraisal.worth + (appraisal.worth_if if appraisal.needs & ~facts == 0 else 0)


def part_worth(seat: Seat, face: Face, turns: int) -> int:
    """For choosing between Body Parts of one type."""
    cost, text = face.numbers[Stat.COST], face.appraisal.worth + face.appraisal.worth_if
    if cost > turns + 1:
        return text - cost
    per_energy = 20 * POINT if seat.pilot == Pilot.FASTEST and turns == LONG else 3 * POINT
    return POINT * face.numbers[Stat.BONUS] + text - per_energy * (cost - 4)


def hand_worth(state: State, seat: Seat, card: int) -> int:
    """What having the card in hand is worth, apart from its VP as Energy."""
    face = state.faces[card]
    text = face.appraisal.worth + face.appraisal.worth_if
    if face.kind == Kind.EXPERIMENT:
        return max(text, 0) // 2
    if face.kind == Kind.ASSISTANT:
        has_room = state.lab[seat.lab_end - 1].card == NONE
        return (POINT * face.vp + text) // 2 if has_room else 0
    if state.lab[seat.lab_start + face.kind].card != NONE:
        return 1  # it can still be discarded to draw
    return NEEDED + part_worth(seat, face, turns_left(state, seat)) // POINT


def loss_of(state: State, seat: Seat, card: int) -> int:
    """What giving up a card of the hand costs. A second part of a type is no loss."""
    worth = hand_worth(state, seat, card)
    if worth >= NEEDED // 2 and state.faces[card].kind < PARTS:
        as_good = 0
        for index in range(seat.hand.count):
            other = seat.hand.cards[index]
            if state.faces[other].kind == state.faces[card].kind:
                as_good += hand_worth(state, seat, other) >= worth
        if as_good > 1:
            return 1
    return worth


def lab_worth(state: State, place: int) -> int:
    """What a Lab card and everything on it mean to its owner."""
    held = state.lab[place]
    appraisal = state.faces[held.card].appraisal
    lasting = appraisal.upgrade if held.energy else 0
    if state.faces[held.card].triggers & ~(1 << Trigger.PLAYED):
        lasting += appraisal.worth
    return POINT * points_at(state, place) + max(lasting, 0) // 2


def lead(state: State, seat: Seat) -> int:
    """Points ahead of the best opponent."""
    best = 0
    for index in range(state.players):
        if index != seat.index and not state.seats[index].out:
            best = max(best, score(state, state.seats[index]))
    return score(state, seat) - best


def receiver_worth(state: State, seat: Seat, place: int) -> int:
    """What one more Energy does for a card, beyond its VP."""
    held = state.lab[place]
    face, turns = state.faces[held.card], turns_left(state, seat)
    if face.kind == Kind.ASSISTANT:
        # Energy is safer under a Body Part, which cannot be attacked.
        upgrades = held.energy == 0 and turns > 1 and face.appraisal.upgrade > 0
        if seat.pilot == Pilot.FASTEST and turns == LONG:
            return 3 if upgrades else 1
        return 1 + face.appraisal.upgrade * min(turns, 4) // 8 if upgrades else 1
    lacking = lacks(held)
    if lacking == 0 or lacking > turns + 1:
        return 2
    if lacking == 1 and holds_back(state, seat, held):
        return 0
    return 4 + POINT * held.numbers[Stat.BONUS] // lacking


def holds_back(state: State, seat: Seat, held: LabCard) -> bool:
    """The best-score pilot does not start Doomsday while it is behind and has time to catch up."""
    if seat.pilot != Pilot.BEST_SCORE or state.doomsday != NONE or state.players == 1:
        return False
    parts, energy = monster_lacks(state, seat)
    if parts > 0 or energy > 1 or seat.turn > HOLD_BACK_TURNS or spare_cards(state, seat) < 2:
        return False
    return lead(state, seat) + held.numbers[Stat.BONUS] < 0
