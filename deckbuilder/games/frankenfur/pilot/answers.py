"""How a pilot answers a prompt: it values each option, and declines when none gains anything."""

from deckbuilder.engine.records import NONE, ROOM
from deckbuilder.games.frankenfur.effects import PARTS, Act, Naming, Stat, Verb, Zone
from deckbuilder.games.frankenfur.pilot.estimates import POINT
from deckbuilder.games.frankenfur.pilot.foresight import card_at, foresee, onward
from deckbuilder.games.frankenfur.pilot.gains import (
    energy_loss,
    host_gain,
    pick_gain,
    replacement_gain,
    side,
)
from deckbuilder.games.frankenfur.pilot.outlook import HOPELESS, lab_worth, loss_of
from deckbuilder.games.frankenfur.program import Aim, Step
from deckbuilder.games.frankenfur.rules.agenda import clockwise
from deckbuilder.games.frankenfur.rules.combat import cannon_vp, defence_vp
from deckbuilder.games.frankenfur.rules.scoring import score
from deckbuilder.games.frankenfur.rules.spots import graveyard_of, zone_at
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

CARDS = ROOM + 1  # that an option can name, NONE included


def choose_answer(state: State, seat: Seat) -> Code:
    if state.ask == Ask.STARTER:
        # Going second costs no Energy.
        return Act.CHOOSE, NONE, clockwise(state, seat.index, 1)
    task = state.tasks[state.agenda]
    if state.declinable and (seat.pilot == Pilot.ONLY_DRAWS or state.option_cards.count == 0):
        return Act.DECLINE, NONE, NONE
    gain = offer_gain(state, seat, task)
    chosen, best = 0, -HOPELESS * HOPELESS
    for index in range(0 if state.ask == Ask.CONFIRM else state.option_cards.count):
        worth = SEATS * option_worth(state, seat, task, index) - distance(state, seat, index)
        # Ties go by the card and not by where it lies, which in a Deck is secret.
        rank = worth * CARDS - 1 - state.option_cards.cards[index]
        chosen, best = index if rank > best else chosen, max(rank, best)
    if task.job == TaskKind.ATTACK:  # whichever card is paid, the same Assistant is saved
        gain = best + SEATS * CARDS * lab_worth(state, task.place)
    elif state.ask != Ask.CONFIRM and not task.declinable:
        gain = best
    if state.declinable and gain <= 0:
        return Act.DECLINE, NONE, NONE
    return Act.CHOOSE, state.option_cards.cards[chosen], state.option_places.cards[chosen]


def offer_gain(state: State, seat: Seat, task: Task) -> int:
    """What it gains by saying yes to a "may". This also values the options of "choose one"."""
    is_offer = state.ask == Ask.CONFIRM or state.ask == Ask.OPTION or task.declinable != 0
    if task.job != TaskKind.ABILITY or not is_offer:
        return 1
    ability = state.abilities[task.ability]
    if task.step == NONE:  # an Experiment that is played in answer could have been Energy
        cost = state.faces[task.card].vp if ability.plays else 0
        return foresee(state, seat, task, ability.first) - cost
    step = state.steps[task.step]
    worth = foresee(state, seat, task, task.step)
    if step.verb == Verb.MAY:
        return onward(state, task.step + 1, task.end) - onward(state, step.jump, task.end)
    return worth - onward(state, task.refusal, task.end) if task.declinable else 1


def distance(state: State, seat: Seat, index: int) -> int:
    """Clockwise, to an option's seat. It breaks ties, which would else all fall on one seat."""
    place = state.option_places.cards[index]
    if place == NONE or state.ask == Ask.OPTION:
        return 0
    owner = place if state.ask == Ask.PLAYER else place // SLOTS
    return clockwise(state, owner, state.players - seat.index)


def option_worth(state: State, seat: Seat, task: Task, index: int) -> int:
    card, place = state.option_cards.cards[index], state.option_places.cards[index]
    if task.job == TaskKind.ATTACK:
        return -defence_loss(state, seat, task, index)
    if task.job == TaskKind.CANNON:
        vp = cannon_vp(state, seat, card)
        # The cheapest way to cover what is owed, with the highest VP kept for Energy.
        cost = loss_of(state, seat, card) + state.faces[card].vp * state.faces[card].vp + 2
        if state.ask == Ask.TOLL:  # the lowest VP, or the rest may not cover what is owed
            return -cost - vp * HOPELESS
        return -(cost * 16 // min(vp, task.left)) if vp else -HOPELESS
    step, spot = state.steps[task.step], state.option_spots.cards[index]
    if state.ask == Ask.PLAYER:
        harm = -HOPELESS if place == seat.index else 1 + score(state, state.seats[place])
        return -harm if step.hint.aim == Aim.HELPED else harm
    if step.verb == Verb.NAME:
        return sightings(state, seat, step, place)
    if state.ask == Ask.OPTION:
        return onward(state, task.step + 1 + place, task.end) - onward(state, step.jump, task.end)
    if state.ask == Ask.RECEIVER and step.verb == Verb.SWAP:
        if task.held_card == NONE:
            return -side(seat, state.lab[place].seat) * lab_worth(state, place)
        gain = replacement_gain(state, seat, step, task.held_card, place)
        return side(seat, state.lab[place].seat) * gain
    if state.ask == Ask.RECEIVER:
        return host_gain(state, seat, place)
    card = state.lab[spot].card if zone_at(spot) == Zone.LAB else card
    return pick_gain(state, seat, task, step, card, spot, task.amount)


def sightings(state: State, seat: Seat, step: Step, answer: int) -> int:
    """How common a Color, type or VP is among the cards in question. A Lab counts most."""
    count = 0
    for index in range(state.players):
        owner, own = state.seats[index], index == seat.index
        if own == (step.hint.aim == Aim.HELPED):
            piles = owner.hand.count + owner.energy.count + graveyard_of(state, owner).count
            for at in range(owner.lab_start - owner.lab_end, piles):
                if own or not 0 <= at < owner.hand.count:
                    card = card_at(state, owner, at)[0]
                    if card != NONE and is_named(state, card, step.which, answer):
                        count += POINT if at < 0 else 1
    return count


def is_named(state: State, card: int, naming: int, answer: int) -> bool:
    face = state.faces[card]
    if naming == Naming.COLOR:
        return (face.numbers[Stat.COLORS] >> answer) & 1 != 0
    return answer == (face.vp if naming == Naming.NUMBER else max(face.kind - PARTS + 1, 0))


def defence_loss(state: State, seat: Seat, task: Task, index: int) -> int:
    """The least that the defence costs if it begins with this option, looking one card ahead."""
    cards, places = state.option_cards, state.option_places
    card, place = cards.cards[index], places.cards[index]
    loss = energy_loss(state, card, place, 0)
    owed = task.left - defence_vp(state, seat, card, place)
    if owed <= 0:
        return loss
    rest = 3 * POINT * owed  # a guess, where it will take two more cards
    for other in range(cards.count):
        second = cards.cards[other]
        if other != index and defence_vp(state, seat, second, places.cards[other]) >= owed:
            gone = int(places.cards[other] == place and card != NONE)
            rest = min(rest, energy_loss(state, second, places.cards[other], gone))
    return loss + rest
