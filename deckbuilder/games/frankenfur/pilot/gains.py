"""What a pilot gains when a step is done to one card. An opponent's loss counts as a gain."""

from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import PARTS, Harm, How, Kind, Stat, To, Verb, Zone
from deckbuilder.games.frankenfur.pilot.estimates import POINT
from deckbuilder.games.frankenfur.pilot.outlook import (
    FEW_CARDS,
    HOPELESS,
    NEEDED,
    hand_worth,
    lab_worth,
    lacks,
    loss_of,
    part_worth,
    receiver_worth,
    situation,
    text_worth,
    turns_left,
)
from deckbuilder.games.frankenfur.program import Aim, Operator, Step
from deckbuilder.games.frankenfur.rules.spots import deck_of, holder_at, is_deck, place_at, zone_at
from deckbuilder.games.frankenfur.rules.state import LabCard, Seat, State, Task
from deckbuilder.games.frankenfur.rules.verbs import receiver_of

USUAL_CARD = 2 * POINT  # in a hand
PART = 6 * POINT  # to have one in the Lab, beyond its points
HINDRANCES = (
    1 << Harm.UNSABOTAGED
    | 1 << Harm.ENERGIZED
    | 1 << Harm.ENERGIZED_FROM_HAND
    | 1 << Harm.DEFENDED
    | 1 << Harm.SACRIFICE_ENERGY
    | 1 << Harm.GAIN_COUNTERS
    | 1 << Harm.USE_TEXT
)


def side(seat: Seat, index: int) -> int:
    return 1 if index == seat.index else -1


def pick_gain(
    state: State, seat: Seat, task: Task, step: Step, card: int, spot: int, amount: int
) -> int:
    """A step that only chooses is judged by what follows."""
    hint, sign = step.hint, 1
    if hint.later != NONE:
        if hint.aim == Aim.HELPED:
            return host_gain(state, seat, spot) if zone_at(spot) == Zone.LAB else 0
        step, sign = state.steps[hint.later], -1 if hint.aim == Aim.SPARED else 1
        term = state.terms[step.amount]
        amount = term.value if term.operator == Operator.NUMBER else 1
    gain = sign * card_gain(state, seat, task, step, card, spot, amount)
    return gain + side(seat, task.seat) * hint.each


def card_gain(
    state: State, seat: Seat, task: Task, step: Step, card: int, spot: int, amount: int
) -> int:
    if step.verb == Verb.MOVE:
        return move_gain(state, seat, task, step, card, spot)
    face = state.faces[card]
    if step.verb == Verb.SWAP:
        return swap_gain(state, seat, step, card, spot)
    if step.verb == Verb.PLAY or step.verb == Verb.COPY:
        body = entry_worth(state, card) if step.verb == Verb.PLAY else 0
        safe = face.appraisal.draws < deck_of(state, seat).count // 2 or state.rules.party != 0
        return body + text_worth(face, situation(state, seat)) if safe else -NEEDED
    if step.verb <= Verb.REVEAL or zone_at(spot) != Zone.LAB:
        return 1
    gain = side(seat, state.lab[spot].seat) * target_gain(state, step, spot, amount)
    if step.verb == Verb.REDIRECT and task.parent != NONE:
        spared = state.tasks[task.parent].place
        if state.lab[spared].card != NONE:
            gain += side(seat, state.lab[spared].seat) * lab_worth(state, spared)
    return gain


def target_gain(state: State, step: Step, place: int, amount: int) -> int:
    """For the card's holder."""
    held, verb = state.lab[place], step.verb
    is_safe = int(state.faces[held.card].kind < PARTS)  # a Body Part cannot be attacked
    if verb == Verb.PUT_COUNTERS:
        return POINT * amount + is_safe
    if verb == Verb.REMOVE_COUNTERS:
        return -POINT * min(amount, held.counters) - (is_safe if held.counters else 0)
    worth = 1 + lab_worth(state, place)
    if verb == Verb.CHANGE:
        return change_gain(held, step, amount, worth)
    if verb == Verb.UNSABOTAGE or (verb == Verb.PROTECT and not (HINDRANCES >> step.which) & 1):
        return 1 + worth // 4
    if verb == Verb.PROTECT and lacks(held) > 0:
        return -POINT - held.numbers[Stat.BONUS]
    return -worth if Verb.ATTACK <= verb <= Verb.REDIRECT else -1 - worth // 4


def change_gain(held: LabCard, step: Step, amount: int, worth: int) -> int:
    stat = step.stat
    if stat == Stat.COLORS:
        return 1
    if step.how != How.ADD:
        number = held.numbers[stat]
        amount = (amount if step.how == How.SET else number * amount) - number
    if stat == Stat.COST or stat == Stat.CHARGE:
        dearer = amount if stat == Stat.COST else -amount
        helps = lacks(held) > 0 or (dearer > 0 and held.energy < held.numbers[Stat.COST] + dearer)
        at_stake = held.numbers[Stat.BONUS] + (POINT if held.full else 0)
        return -dearer * (1 + at_stake if helps else 1)
    if stat == Stat.BONUS:
        return amount * max(2 * POINT - 2 * lacks(held), 1) // 2
    if stat == Stat.VP:
        return amount * POINT
    return amount * (1 + worth // 8) * (1 if stat == Stat.HP else -1)


def move_gain(state: State, seat: Seat, task: Task, step: Step, card: int, spot: int) -> int:
    zone, face = zone_at(spot), state.faces[card]
    shared = state.rules.party != 0 and (is_deck(zone) or zone == Zone.GRAVEYARD)
    holder = state.seats[task.seat if shared else holder_at(spot)]
    receiver = receiver_of(state, task, step, spot)
    if step.to == To.ENERGY:
        receiver = task.seat
    elif receiver == NONE:
        receiver = holder.index
    kept = keeping_worth(state, seat, holder, card, zone == Zone.HAND)
    loss = 0
    if zone == Zone.LAB:
        loss = 1 + lab_worth(state, spot) + (PART if face.kind < PARTS else 0)
        kept = min(kept, POINT)
    elif zone == Zone.ENERGY:
        loss = 1 + energy_loss(state, card, place_at(spot), 0)
    elif zone == Zone.HAND:
        loss = (
            1 if step.to == To.LAB else kept + (4 * POINT if holder.hand.count < FEW_CARDS else 0)
        )
    elif is_deck(zone):
        if deck_of(state, holder).count == 1 and step.to != To.TOP and not shared:
            loss = HOPELESS
        elif step.to != To.HAND and not step.searches:  # it was about to be drawn
            loss = (kept - USUAL_CARD) // 2
    gain = 0
    if step.to == To.HAND:
        gain = kept
    elif step.to == To.TOP:
        gain = (kept - USUAL_CARD) * 3 // 4
    elif step.to == To.LAB:
        gain = entry_worth(state, card) + face.appraisal.worth
    elif step.to == To.ENERGY and zone == Zone.ENERGY:
        gain = POINT * face.energy_vp + (2 if wants_energy(state, seat, place_at(spot)) else 0)
    elif step.to == To.ENERGY:
        gain = (2 * POINT + 2) * face.energy_vp + 5 * POINT
    elif step.to != To.GRAVEYARD and zone == Zone.GRAVEYARD:
        gain = 1 + min(kept, PART) // 8
    return side(seat, receiver) * gain - side(seat, holder.index) * loss


def keeping_worth(state: State, seat: Seat, holder: Seat, card: int, in_hand: bool) -> int:
    """What the card is worth in its holder's hand. An opponent's other cards are unknown."""
    face, worth = state.faces[card], hand_worth(state, holder, card)
    if holder.index != seat.index:
        worth = min(worth, PART)
    elif in_hand:
        worth = loss_of(state, seat, card)
    elif worth >= NEEDED // 2:
        for index in range(seat.hand.count):
            if state.faces[seat.hand.cards[index]].kind == face.kind:
                worth = 1
    return 1 + worth + 2 * face.vp


def entry_worth(state: State, card: int) -> int:
    """Of a card that comes into play, apart from its text."""
    face = state.faces[card]
    if face.kind < PARTS:
        return (
            -NEEDED
            if face.appraisal.stalls
            else PART + face.numbers[Stat.BONUS] - face.numbers[Stat.COST]
        )
    return POINT * face.vp if face.kind == Kind.ASSISTANT else 0


def wants_energy(state: State, seat: Seat, but: int) -> bool:
    wanted = 0
    for place in range(seat.lab_start, seat.lab_start + PARTS):
        wanted += 0 if place == but else lacks(state.lab[place])
    return wanted > 0


def host_gain(state: State, seat: Seat, place: int) -> int:
    owner = state.seats[state.lab[place].seat]
    return side(seat, owner.index) * (POINT + receiver_worth(state, owner, place))


def swap_gain(state: State, seat: Seat, step: Step, card: int, spot: int) -> int:
    """With the best of its own cards that this one could replace."""
    face, best = state.faces[card], -NEEDED
    for place in range(seat.lab_start, seat.lab_end):
        old = state.lab[place].card
        if old != NONE and place != spot and state.faces[old].kind == face.kind:
            best = max(best, replacement_gain(state, seat, step, card, place))
    return best * (2 if zone_at(spot) == Zone.LAB else 1)  # the other Lab loses as much


def replacement_gain(state: State, seat: Seat, step: Step, card: int, place: int) -> int:
    """For the holder of the place."""
    held, face, turns = state.lab[place], state.faces[card], turns_left(state, seat)
    if face.kind >= PARTS:
        return POINT * face.vp + face.appraisal.worth // 2 - lab_worth(state, place)
    gain = part_worth(seat, face, turns) - part_worth(seat, state.faces[held.card], turns)
    gain -= POINT * held.counters
    if step.keep and held.energy >= face.numbers[Stat.COST]:
        earned = held.numbers[Stat.BONUS] if held.full else 0
        gain = POINT * (face.numbers[Stat.BONUS] - earned)
    return gain - (0 if step.keep else 4 * POINT * held.energy)


def energy_loss(state: State, card: int, place: int, gone: int) -> int:
    """What its owner loses with an Energy card, when `gone` others have left that place too."""
    if card == NONE:
        return POINT  # a Counter
    held = state.lab[place]
    loss = POINT * state.faces[card].energy_vp
    if state.faces[held.card].kind >= PARTS:
        return loss + (
            state.faces[held.card].appraisal.upgrade // 2 if held.energy - gone == 1 else 0
        )
    if held.energy - gone > held.numbers[Stat.COST]:
        return loss
    breaks = held.energy - gone == held.numbers[Stat.COST]
    return loss + (POINT * held.numbers[Stat.BONUS] if breaks else POINT // 2)
