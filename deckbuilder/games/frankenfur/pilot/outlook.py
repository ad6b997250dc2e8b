"""How a pilot reads the table: time left, what its monster lacks, what a card is good for."""

from deckbuilder.engine.piles import Pile
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import BODY_PARTS, PARTS, Kind, Stat, Trigger
from deckbuilder.games.frankenfur.pilot.estimates import POINT, Need
from deckbuilder.games.frankenfur.program import CardDefinition
from deckbuilder.games.frankenfur.rules.lab import may_energize
from deckbuilder.games.frankenfur.rules.scoring import points_at, score
from deckbuilder.games.frankenfur.rules.spots import deck_of, graveyard_of
from deckbuilder.games.frankenfur.rules.state import LabCard, Pilot, Seat, State

LONG = 99  # turns left, before Doomsday
NEEDED = 100_000  # the worth of a Body Part that the monster lacks
HOPELESS = 100 * NEEDED
FEW_CARDS = 3  # in a hand
BUSY_TURN = 12  # actions, after which it starts nothing that could go on without end
ON_PLAY = 1 << Trigger.PLAYED | 1 << Trigger.TO_PLAY
FAR_BEHIND = 8  # points
HOLD_BACK_TURNS = 20  # after this many, a pilot that is behind comes alive anyway


def turns_left(state: State, seat: Seat) -> int:
    """Own turns after this one."""
    return LONG if state.doomsday == NONE else state.doomsday // state.players


def lacks(held: LabCard) -> int:
    lacking = max(held.numbers[Stat.COST] - held.energy, 0)
    return 0 if held.full else lacking


def monster_lacks(state: State, seat: Seat) -> tuple[int, int]:
    """How many parts, and how much Energy for those that are there."""
    parts = energy = 0
    for slot in range(PARTS):
        parts += 1 - ((seat.filled >> slot) & 1)
        energy += lacks(state.lab[seat.lab_start + slot])
    return parts, energy


def cards_of(state: State, seat: Seat, kinds: int, into: Pile) -> Pile:
    """The hand's cards of these types, in order."""
    count = 0
    for index in range(seat.hand.count):
        # Each is written, and kept by counting it: a processor cannot predict an `if` here.
        card = into.cards[count] = seat.hand.cards[index]
        count += state.faces[card].appraisal.sort & kinds != 0
    into.count = count
    return into


def has_bench_room(seat: Seat) -> bool:
    return seat.filled | BODY_PARTS != (1 << (seat.lab_end - seat.lab_start)) - 1


def spare_cards(state: State, seat: Seat) -> int:
    """How many cards the Deck can lose and still last the game."""
    if state.rules.party:
        return LONG
    turns = turns_left(state, seat)
    if state.doomsday == NONE:
        parts, energy = monster_lacks(state, seat)
        turns = 2 * parts + energy + state.rules.doomsday_rounds + 1
    # Triggers draw too, and opponents may empty a thin Deck.
    spare = deck_of(state, seat).count - turns - (turns + 1) // 2 - (1 if state.players == 1 else 5)
    if spare < turns + FEW_CARDS:  # so near the end, it counts a Lab that draws more than usual
        spare -= turns * max(drain(state, seat) - 1, 0)
    return spare


def drain(state: State, seat: Seat) -> int:
    cards = 0
    for place in range(seat.lab_start, seat.lab_end):
        if state.lab[place].card != NONE:
            cards += state.faces[state.lab[place].card].appraisal.drains
    return cards


def situation(state: State, seat: Seat) -> int:
    facts = Need.MAY_ENERGIZE if may_energize(state) else 0
    facts |= Need.DOOMSDAY if state.doomsday != NONE else 0
    facts |= Need.SPARE_CARDS if seat.hand.count > FEW_CARDS else 0
    facts |= Need.GRAVEYARD if graveyard_of(state, seat).count > 1 else 0
    for index in range(state.players):
        owner = state.seats[index]
        parts = owner.filled & BODY_PARTS
        own = index == seat.index
        if parts:
            facts |= Need.OWN_PART if own else Need.RIVAL_PART
        if owner.filled > BODY_PARTS:
            facts |= Need.OWN_ASSISTANT if own else Need.RIVAL_ASSISTANT
        if owner.full and own:
            facts |= Need.OWN_FULL_PART
        if parts != owner.full:
            facts |= Need.OWN_UNFINISHED_PART if own else Need.RIVAL_UNFINISHED_PART
    return facts


def text_worth(face: CardDefinition, facts: int) -> int:
    appraisal = face.appraisal
    is_met = appraisal.needs & ~facts == 0
    return appraisal.worth + is_met * appraisal.worth_if  # an `if` would often be mispredicted


def part_worth(seat: Seat, face: CardDefinition, turns: int) -> int:
    """For choosing between Body Parts of one type."""
    cost, text = face.numbers[Stat.COST], face.appraisal.worth + face.appraisal.worth_if
    per_energy = 20 * POINT if seat.pilot == Pilot.FASTEST and turns == LONG else 2 * POINT
    filled = POINT * face.numbers[Stat.BONUS] + text - per_energy * (cost - 4)
    worth = text - cost if cost > turns + 1 else filled
    return -NEEDED if face.appraisal.stalls else worth


def hand_worth(state: State, seat: Seat, card: int) -> int:
    """What having the card in hand is worth, apart from its VP as Energy."""
    face = state.faces[card]
    if is_needed(seat, face):
        return NEEDED + part_worth(seat, face, turns_left(state, seat)) // POINT
    return spare_worth(seat, face)


def is_needed(seat: Seat, face: CardDefinition) -> bool:
    return (BODY_PARTS & ~seat.filled) >> face.kind & 1 != 0


def spare_worth(seat: Seat, face: CardDefinition) -> int:
    is_stuck = not has_bench_room(seat) and face.kind == Kind.ASSISTANT
    return 0 if is_stuck else face.appraisal.spare


def loss_of(state: State, seat: Seat, card: int) -> int:
    """What giving up a card of the hand costs."""
    face = state.faces[card]
    return loss_of_needed(state, seat, card) if is_needed(seat, face) else spare_worth(seat, face)


def loss_of_needed(state: State, seat: Seat, card: int) -> int:
    """Only the best part of a type is needed."""
    face, turns = state.faces[card], turns_left(state, seat)
    worth, as_good = part_worth(seat, face, turns), 0
    alike = cards_of(state, seat, 1 << face.kind, state.scratch.alike)
    for index in range(alike.count):
        as_good += part_worth(seat, state.faces[alike.cards[index]], turns) >= worth
    return 1 if as_good > 1 else NEEDED + worth // POINT


def lab_worth(state: State, place: int) -> int:
    """What a Lab card and everything on it mean to its owner."""
    held = state.lab[place]
    face = state.faces[held.card]
    appraisal = face.appraisal
    lasting = appraisal.upgrade if held.energy else 0
    if face.triggers | face.own_triggers & ~ON_PLAY:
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
    """Best score does not start Doomsday while it is far behind and has time to catch up."""
    if seat.pilot != Pilot.NOVICE or state.doomsday != NONE or state.players == 1:
        return False
    parts, energy = monster_lacks(state, seat)
    if parts > 0 or energy > 1 or seat.turn > HOLD_BACK_TURNS or spare_cards(state, seat) < 2:
        return False
    return lead(state, seat) + held.numbers[Stat.BONUS] < -FAR_BEHIND
