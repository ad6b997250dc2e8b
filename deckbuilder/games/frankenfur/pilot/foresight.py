"""What the rest of an ability is worth as the table stands, and which is best to use at will."""

from deckbuilder.engine.records import NONE, ROOM
from deckbuilder.games.frankenfur.effects import UNLIMITED, Pick, Trigger, Verb, Who, Zone
from deckbuilder.games.frankenfur.pilot.estimates import DRAWN, POINT
from deckbuilder.games.frankenfur.pilot.gains import entry_worth, pick_gain, side
from deckbuilder.games.frankenfur.pilot.outlook import (
    BUSY_TURN,
    HOPELESS,
    lab_worth,
    spare_cards,
)
from deckbuilder.games.frankenfur.program import Need, Step
from deckbuilder.games.frankenfur.rules.actions import can_use, try_ability
from deckbuilder.games.frankenfur.rules.amounts import prepare, value_of
from deckbuilder.games.frankenfur.rules.names import first_named
from deckbuilder.games.frankenfur.rules.selectors import add, gather, seats_of
from deckbuilder.games.frankenfur.rules.spots import (
    energy_spot,
    graveyard_of,
    is_hidden,
    pile_spot,
    zone_at,
)
from deckbuilder.games.frankenfur.rules.state import Seat, State, Task, TaskKind
from deckbuilder.games.frankenfur.rules.verbs import can_affect, is_chosen

HIDDEN = 1 << Zone.DECK | 1 << Zone.ASIDE


def foresee(state: State, seat: Seat, task: Task, first: int) -> int:
    """What the seat gains by the ability's steps from `first` on.

    It works from the last step back, and leaves the same answer for each in `Hint.onward`.
    A loop counts as one round.
    """
    end = state.abilities[task.ability].end
    for at in range(end - 1, first - 1, -1):
        step = state.steps[at]
        worth = onward(state, at + 1, end)
        if step.verb < Verb.IF:
            worth += step_gain(state, seat, task, step)
        elif step.verb == Verb.JUMP:
            to = step.jump if step.jump > at else state.steps[step.jump].jump
            worth = onward(state, to, end)
        elif step.verb == Verb.IF:
            other = onward(state, step.jump, end)
            if step.hint.blind or seat.index != task.seat:
                worth = (worth + other) // 2
            elif not value_of(state, task, step.amount):
                worth = other
        elif step.verb == Verb.MAY and step.optional:
            worth = preferred(seat, task, step, worth, onward(state, step.jump, end))
        elif step.verb == Verb.AGAIN:
            worth += side(seat, task.seat) * step.hint.worth
        elif step.verb == Verb.NEXT_OPTION:
            for option in range(step.high):
                worth = preferred(seat, task, step, worth, onward(state, at + 1 + option, end))
        step.hint.onward = worth
    return onward(state, first, end)


def onward(state: State, at: int, end: int) -> int:
    return state.steps[at].hint.onward if at < end else 0


def preferred(seat: Seat, task: Task, step: Step, one: int, other: int) -> int:
    """The outcome that the step's player would choose."""
    decides = (step.who == Who.YOU) == (seat.index == task.seat)
    return max(one, other) if decides else min(one, other)


def step_gain(state: State, seat: Seat, task: Task, step: Step) -> int:
    hint = step.hint
    if step.verb == Verb.PREVENT and task.parent != NONE:
        return -event_gain(state, seat, state.tasks[task.parent])
    if seat.index != task.seat:
        return -hint.worth
    if hint.blind:
        return -HOPELESS if hint.draws > max(spare_cards(state, seat), 0) else hint.worth
    amount = 1 if step.per_card else value_of(state, task, step.amount)
    draws = amount if step.verb == Verb.DRAW and hint.draws else hint.draws
    if draws and draws > spare_cards(state, seat):
        return -HOPELESS
    if step.verb == Verb.DRAW and draws:
        return DRAWN * draws
    if step.verb == Verb.POINTS and step.who == Who.YOU:
        return POINT * amount
    if step.cards == NONE or step.verb <= Verb.REVEAL or not can_see(state, seat, task, step):
        return hint.worth
    return picks_gain(state, seat, task, step, amount)


def event_gain(state: State, seat: Seat, event: Task) -> int:
    """What the seat gains if something that could be prevented happens."""
    if event.job == TaskKind.DRAW:
        lasts = event.amount <= spare_cards(state, state.seats[event.seat])
        return side(seat, event.seat) * event.amount * (DRAWN if lasts else -DRAWN)
    if event.job == TaskKind.ARRIVE or event.job == TaskKind.ABILITY:
        appraisal = state.faces[event.card].appraisal
        worth = entry_worth(state, event.card) + max(appraisal.worth + appraisal.worth_if, POINT)
        return side(seat, event.seat) * worth
    if event.place == NONE or state.lab[event.place].card == NONE:
        return 0
    loss = POINT + (0 if event.job == TaskKind.SABOTAGE else lab_worth(state, event.place))
    return -side(seat, state.lab[event.place].seat) * loss


def can_see(state: State, seat: Seat, task: Task, step: Step) -> bool:
    """Whether the seat knows already which cards the step could take."""
    selector = state.selectors[step.cards]
    if selector.among:
        index = first_named(state, task.index, selector.among)
        if index == NONE:
            return False
        spot = state.named[index].spot
        in_hand = spot == pile_spot(Zone.HAND, seat.index)
        return step.shows != 0 or in_hand or not is_hidden(zone_at(spot))
    is_own = seats_of(state, task, selector.whose) == 1 << seat.index
    return not selector.zones & (HIDDEN if is_own else HIDDEN | 1 << Zone.HAND) and not step.ongoing


def picks_gain(state: State, seat: Seat, task: Task, step: Step, amount: int) -> int:
    """The best of the cards where it chooses, and their average where it does not."""
    selector, found = state.selectors[step.cards], state.scratch.found
    count = value_of(state, task, selector.count)
    prepare(state, task, selector)
    gather(state, task, selector, found, ROOM)
    if selector.pick == Pick.SPREAD:
        count = 1
    total = weigh(state, seat, task, step, amount)
    count = min(count, found.count)
    if count == 0:
        return -HOPELESS if step.need == Need.ALL and selector.pick != Pick.ALL else 0
    if not is_chosen(selector.pick) or selector.chooser != Who.YOU:
        return total * count // found.count
    total = 0
    for _ in range(count):
        best = 0
        for index in range(found.count):
            best = index if found.cards[index] > found.cards[best] else best
        if found.cards[best] > 0 or (selector.pick != Pick.UP_TO and not step.optional):
            total += found.cards[best] - step.hint.each  # the later steps count it
        found.cards[best] = -HOPELESS * UNLIMITED
    return total


def weigh(state: State, seat: Seat, task: Task, step: Step, amount: int) -> int:
    """Leave in `found` the gains of the cards that the step could take, and give their sum."""
    found, total = state.scratch.found, 0
    count, actor, own_amount = found.count, task.actor, task.amount
    found.count, task.actor, task.amount = 0, seat.index, amount  # as if the step had begun
    for index in range(count):
        card, spot = found.cards[index], found.spots[index]
        if can_affect(state, task, step, card, spot):
            gain = pick_gain(state, seat, task, step, card, spot, amount)
            add(found, gain, spot)
            total += gain - step.hint.each
    task.actor, task.amount = actor, own_amount
    return total


def ability_gain(state: State, seat: Seat, index: int, spot: int) -> int:
    """If it began now, with its card at this spot."""
    named, ability = state.named_count, state.abilities[index]
    trial = try_ability(state, seat, index, ability.card, spot)
    worth = foresee(state, seat, trial, ability.first)
    state.named_count = named
    return worth


def playing_gain(state: State, seat: Seat, card: int) -> int:
    """What the text of an Experiment in the hand would do now, less its price."""
    face, worth = state.faces[card], 0
    for index in range(face.first_ability, face.end_ability):
        trigger = state.abilities[index].trigger
        if trigger == Trigger.PLAYED or trigger == Trigger.TO_PLAY:
            worth += ability_gain(state, seat, index, pile_spot(Zone.HAND, seat.index))
    return worth


def best_use(state: State, seat: Seat) -> tuple[int, int]:
    """The ability that gains most if used at will, and its card's spot. NONE if none gains."""
    best, best_spot, best_worth = NONE, NONE, 1  # less is only a way to break ties
    slots = seat.lab_end - seat.lab_start
    piles = seat.hand.count + seat.energy.count + graveyard_of(state, seat).count
    elsewhere = piles * ((state.text.other_triggers >> Trigger.AT_WILL) & 1)
    for index in range(slots + elsewhere if state.actions < BUSY_TURN else 0):
        card, spot = card_at(state, seat, index - slots)
        if card == NONE:
            continue
        face = state.faces[card]
        for ability in range(face.first_ability, face.end_ability):
            if can_use(state, seat, ability, card, spot):
                worth = ability_gain(state, seat, ability, spot)
                if worth > best_worth:
                    best, best_spot, best_worth = ability, spot, worth
    return best, best_spot


def card_at(state: State, seat: Seat, index: int) -> tuple[int, int]:
    """The seat's cards in one row, with their spots: below 0 the Lab, then the hand, the Energy
    and the Graveyard."""
    if index < 0:
        return state.lab[seat.lab_end + index].card, seat.lab_end + index
    if index < seat.hand.count:
        return seat.hand.cards[index], pile_spot(Zone.HAND, seat.index)
    index -= seat.hand.count
    if index < seat.energy.count:
        return seat.energy.cards[index], energy_spot(seat.energy_places.cards[index])
    card = graveyard_of(state, seat).cards[index - seat.energy.count]
    return card, pile_spot(Zone.GRAVEYARD, seat.index)
