"""How a pilot answers a prompt: it values each option, and declines when none gains anything."""

from deckbuilder.engine.records import NONE, ROOM
from deckbuilder.games.frankenfur.effects import PARTS, Act, Scope, Stat, Step, TextZone, Verb, Who
from deckbuilder.games.frankenfur.pilot.appraisal import POINT
from deckbuilder.games.frankenfur.pilot.outlook import (
    NEEDED,
    hand_worth,
    lab_worth,
    lacks,
    loss_of,
    part_worth,
    receiver_worth,
    spare_cards,
    turns_left,
)
from deckbuilder.games.frankenfur.rules.agenda import clockwise
from deckbuilder.games.frankenfur.rules.scoring import score
from deckbuilder.games.frankenfur.rules.state import (
    SEATS,
    SLOTS,
    Ask,
    Code,
    Pilot,
    Seat,
    State,
    Task,
    TaskKind,
)

HOPELESS = 100 * NEEDED
CARDS = ROOM + 1  # that an option can name, NONE included


def choose_answer(state: State, seat: Seat) -> Code:
    if state.ask == Ask.STARTER:
        # Going second costs no Energy.
        return Act.CHOOSE, NONE, clockwise(state, seat.index, 1)
    task = state.tasks[state.agenda]
    chosen, best = NONE, -HOPELESS * HOPELESS
    for index in range(state.option_cards.count):
        worth = SEATS * option_worth(state, seat, task, index) - distance(state, seat, index)
        # Ties go by the card and not by where it lies, which in a Deck is secret.
        rank = worth * CARDS - 1 - state.option_cards.cards[index]
        chosen, best = index if rank > best else chosen, max(rank, best)
    if task.job == TaskKind.ATTACK:  # whichever card is paid, the same Assistant is saved
        best += SEATS * CARDS * lab_worth(state, task.place)
    if state.declinable and (best <= 0 or seat.pilot == Pilot.ONLY_DRAWS):
        return Act.DECLINE, NONE, NONE
    return Act.CHOOSE, state.option_cards.cards[chosen], state.option_places.cards[chosen]


def distance(state: State, seat: Seat, index: int) -> int:
    """Clockwise, to an option's seat. It breaks ties, which would else all fall on one seat."""
    place = state.option_places.cards[index]
    if place == NONE:
        return 0
    owner = place if state.ask == Ask.OPPONENT else place // SLOTS
    return clockwise(state, owner, state.players - seat.index)


def option_worth(state: State, seat: Seat, task: Task, index: int) -> int:
    card, place = state.option_cards.cards[index], state.option_places.cards[index]
    if task.job == TaskKind.ATTACK:
        return -defence_loss(state, task, index)
    if task.job == TaskKind.CANNON:
        vp = state.faces[card].vp
        # The cheapest way to cover what is owed, with the highest VP kept for Energy.
        cost = loss_of(state, seat, card) + vp * vp + 2
        return -(cost * 16 // min(vp, task.left)) if vp else -HOPELESS
    return effect_worth(state, seat, task, card, place)


def effect_worth(state: State, seat: Seat, task: Task, card: int, place: int) -> int:
    if task.job != TaskKind.ABILITY or task.step == NONE:
        return 1 if spare_cards(state, seat) > 0 or task.job == TaskKind.WAKE else 0
    step = state.steps[task.step]
    if state.ask == Ask.CONFIRM:
        return confirm_worth(state, seat, step)
    if state.ask == Ask.OPPONENT:
        return 1 + score(state, state.seats[place])
    if state.ask == Ask.TARGET:
        return target_worth(state, seat, step, place)
    if state.ask == Ask.RECEIVER:
        thin = step.zone == TextZone.DECK and spare_cards(state, seat) < 1
        return receiver_worth(state, seat, place) + (-HOPELESS if thin else POINT)
    if state.ask == Ask.ENERGY:
        return energy_worth(state, seat, step, card, place)
    return card_worth(state, seat, step, card)


def confirm_worth(state: State, seat: Seat, step: Step) -> int:
    if step.verb == Verb.DRAW or step.verb == Verb.TAKE or step.verb == Verb.MILL:
        return int(
            spare_cards(state, seat) >= step.amount and (step.verb != Verb.MILL or step.skip > 0)
        )
    gives_up = step.verb == Verb.DESTROY or step.verb == Verb.RETURN or step.verb == Verb.SABOTAGE
    if gives_up and step.target.owner == Who.YOU:
        # Worth it only where little is lost.
        if step.target.scope != Scope.THIS or state.option_places.count == 0:
            return 0
        task = state.tasks[state.agenda]
        return int(lab_worth(state, task.place) < 4 * POINT)
    return int(step.verb != Verb.DISCARD_HAND or seat.hand.count <= 1)


def card_worth(state: State, seat: Seat, step: Step, card: int) -> int:
    face = state.faces[card]
    if state.ask == Ask.DISCARD:
        # Above 0 only for a card that is cheap to give up for what follows.
        scarcity = 4 * POINT if seat.hand.count < 3 else 0
        return 4 * POINT - loss_of(state, seat, card) - 2 * face.vp - scarcity
    if state.ask == Ask.FUEL:
        return (
            HOPELESS
            + 2 * POINT * face.vp
            - (loss_of(state, seat, card) if step.zone == TextZone.HAND else 0)
        )
    if state.ask == Ask.SWAP:
        held = state.lab[seat.lab_start + face.kind]
        old, turns = state.faces[held.card], turns_left(state, seat)
        gain = part_worth(seat, face, turns) - part_worth(seat, old, turns) - POINT * held.counters
        if step.amount and held.energy >= face.numbers[Stat.COST]:
            earned = held.numbers[Stat.BONUS] if held.full else 0
            gain = POINT * (face.numbers[Stat.BONUS] - earned)
        return gain - (0 if step.amount else 4 * POINT * held.energy)
    worth = hand_worth(state, seat, card)
    if worth >= NEEDED // 2:
        for index in range(seat.hand.count):
            if state.faces[seat.hand.cards[index]].kind == face.kind:
                worth = 1
    if step.zone == TextZone.DECK and seat.deck.count == 1 and not state.rules.party:
        return -HOPELESS
    return 1 + worth + 2 * face.vp


def target_worth(state: State, seat: Seat, step: Step, place: int) -> int:
    """What the step does for the card's owner, turned round if that is an opponent."""
    held = state.lab[place]
    is_part = state.faces[held.card].kind < PARTS
    if step.verb == Verb.COUNTERS:
        gain = POINT * max(step.amount, -held.counters)
        if is_part and step.amount > 0:  # a Body Part keeps its Counters more safely
            gain += 1
    elif step.verb == Verb.UNSABOTAGE:
        gain = 1 + lab_worth(state, place)
    elif step.verb != Verb.CHANGE:
        gain = -1 - lab_worth(state, place)
    elif step.stat == Stat.COST:
        helps = lacks(held) > 0 or (
            step.amount > 0 and held.energy < held.numbers[Stat.COST] + step.amount
        )
        at_stake = held.numbers[Stat.BONUS] + (POINT if held.full else 0)
        gain = -step.amount * (1 + at_stake if helps else 1)
    elif step.stat == Stat.BONUS:
        gain = step.amount * max(2 * POINT - 2 * lacks(held), 1)
    else:
        gain = step.amount * (1 + lab_worth(state, place)) * (1 if step.stat == Stat.HP else -1)
    return gain if held.seat == seat.index else -gain


def energy_loss(state: State, card: int, place: int, gone: int) -> int:
    """What its owner loses with an Energy card, when `gone` others have left that place too."""
    if card == NONE:
        return POINT  # a Counter
    held = state.lab[place]
    loss = POINT * state.faces[card].vp
    if state.faces[held.card].kind >= PARTS:
        return loss + (
            state.faces[held.card].appraisal.upgrade // 2 if held.energy - gone == 1 else 0
        )
    if held.energy - gone > held.numbers[Stat.COST]:
        return loss
    breaks = held.energy - gone == held.numbers[Stat.COST]
    return loss + (POINT * held.numbers[Stat.BONUS] if breaks else POINT // 2)


def energy_worth(state: State, seat: Seat, step: Step, card: int, place: int) -> int:
    held = state.lab[place]
    loss = energy_loss(state, card, place, 0)
    if step.verb == Verb.MOVE_ENERGY:
        wanted = 0
        for other in range(seat.lab_start, seat.lab_start + PARTS):
            if other != place and state.lab[other].card != NONE:
                wanted += lacks(state.lab[other])
        return int(wanted > 0) - (loss - POINT * state.faces[card].vp)
    return -loss if held.seat == seat.index else 1 + loss


def defence_loss(state: State, task: Task, index: int) -> int:
    """The least that the defence costs if it begins with this option, looking one card ahead."""
    cards, places = state.option_cards, state.option_places
    card, place = cards.cards[index], places.cards[index]
    loss = energy_loss(state, card, place, 0)
    owed = task.left - (1 if card == NONE else state.faces[card].vp)
    if owed <= 0:
        return loss
    rest = 3 * POINT * owed  # a guess, where it will take two more cards
    for other in range(cards.count):
        second = cards.cards[other]
        if other != index and (1 if second == NONE else state.faces[second].vp) >= owed:
            gone = int(places.cards[other] == place and card != NONE)
            rest = min(rest, energy_loss(state, second, places.cards[other], gone))
    return loss + rest
