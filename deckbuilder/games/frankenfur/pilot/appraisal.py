"""What a pilot knows before the game: roughly what each text is worth, and its deck's costs."""

from collections.abc import Iterable
from enum import IntEnum

from deckbuilder.games.frankenfur.effects import (
    BODY_PARTS,
    PARTS,
    UNLIMITED,
    Ability,
    Act,
    Scope,
    Stat,
    Status,
    Step,
    Test,
    TextZone,
    Trigger,
    Verb,
    Who,
)
from deckbuilder.games.frankenfur.rules.state import Appraisal, Seat, State

POINT = 4


class Need(IntEnum):
    """Bits for the facts that make a text worth playing now."""

    OWN_PART = 1
    OWN_ASSISTANT = 2
    OWN_FULL_PART = 4
    OWN_UNFINISHED_PART = 8
    RIVAL_PART = 16
    RIVAL_ASSISTANT = 32
    RIVAL_UNFINISHED_PART = 128
    MAY_ENERGIZE = 256
    DOOMSDAY = 512
    GRAVEYARD = 1024
    SPARE_CARDS = 2048  # in the hand


# How many times a trigger can be expected to fire in a game.
FIRINGS = {
    Trigger.STANDBY: 4,
    Trigger.STANDING: 1,
    Trigger.ENERGIZED: 2,
    Trigger.ATTACKED: 0.5,
    Trigger.DISCARDED: 0,
    Trigger.YOU_PLAY: 2.5,
    Trigger.OPPONENT_PLAYS: 2.5,
    Trigger.OPPONENT_ENERGIZES: 4,
    Trigger.OPPONENT_ATTACKS: 1.5,
}
# For one card or one unit, done to oneself. Done to an opponent, the sign turns.
WORTH = {
    Verb.COUNTERS: POINT,
    Verb.ATTACK: -10,
    Verb.SABOTAGE: -3,
    Verb.UNSABOTAGE: 1,
    Verb.RETURN: -12,
    Verb.DESTROY: -16,
    Verb.DISCARD: -7,
    Verb.DISCARD_HAND: -20,
    Verb.DRAW: 6,
    Verb.TAKE: 8,
    Verb.ENERGIZE: 20,
    Verb.REMOVE_ENERGY: -14,
    Verb.MOVE_ENERGY: 2,
    Verb.SWAP: 2,
    Verb.CANCEL: 8,
    Verb.SHIELD: 2,
    Verb.BAR: 6,
    Verb.POINTS: POINT,
}
FROM_HAND = WORTH[Verb.ENERGIZE] + WORTH[Verb.DISCARD]
STAT_WORTH = {Stat.COST: -8, Stat.BONUS: POINT, Stat.HP: 1, Stat.DEFENSE: -1}


def appraise(scripts: Iterable[tuple[Ability, list[Step]]]) -> Appraisal:
    appraisal = Appraisal()
    for ability, steps in scripts:
        now = ability.trigger == Trigger.PLAYED
        for step in steps:
            worth = round(step_worth(step) * FIRINGS.get(Trigger(ability.trigger), 1))
            if ability.upgrade:
                appraisal.upgrade += worth
            elif now and (_needs(step) or appraisal.needs & Need.DOOMSDAY):
                appraisal.needs |= _needs(step)
                appraisal.worth_if += worth
            else:
                appraisal.worth += worth
            appraisal.draws += _draws(step) if now else 0
    return appraisal


def step_worth(step: Step) -> int:
    verb = Verb(step.verb)
    if verb == Verb.EXTRA:
        return step.amount * (FROM_HAND if step.stat == Act.ENERGIZE else 1)
    if verb == Verb.ENERGIZE and step.zone == TextZone.HAND:
        return step.count * FROM_HAND
    if verb == Verb.TAKE and not step.cards.kinds:
        return 0
    worth = STAT_WORTH[Stat(step.stat)] if verb == Verb.CHANGE else WORTH.get(verb, 0)
    worth *= step.count * (step.amount if verb != Verb.SWAP else 1)
    worth *= 2 if step.for_each or step.target.scope == Scope.EACH else 1
    if step.who == Who.EVERYONE:
        return 0
    if step.who != Who.YOU or _aims_at_rival(step):
        return -worth
    # A card given up by choice is the price of what follows.
    return max(worth, 0) if step.optional and verb != Verb.DISCARD else worth


def _aims_at_rival(step: Step) -> bool:
    """Where the text lets the pilot pick either side, it picks the side that helps."""
    if step.verb > Verb.CHANGE and step.verb != Verb.REMOVE_ENERGY:
        return False
    unit = STAT_WORTH[Stat(step.stat)] if step.verb == Verb.CHANGE else WORTH[Verb(step.verb)]
    either = step.target.owner == Who.EVERYONE and step.target.scope == Scope.PICKED
    return step.target.owner == Who.OPPONENTS or (either and unit * step.amount < 0)


def _needs(step: Step) -> int:
    if step.verb == Verb.IF:
        return Need.DOOMSDAY if step.stat == Test.DOOMSDAY else 0
    needs = Need.GRAVEYARD if step.zone == TextZone.GRAVEYARD and step.verb <= Verb.ENERGIZE else 0
    if step.verb == Verb.ENERGIZE or (step.verb == Verb.EXTRA and step.stat == Act.ENERGIZE):
        needs |= Need.SPARE_CARDS if step.zone == TextZone.HAND else 0
        return needs | Need.MAY_ENERGIZE | Need.OWN_PART
    if step.verb == Verb.DISCARD and step.who == Who.YOU:
        return Need.SPARE_CARDS
    target = step.target
    on_a_card = step.verb <= Verb.CHANGE or Verb.REMOVE_ENERGY <= step.verb <= Verb.SWAP
    if not on_a_card or target.scope == Scope.THIS:
        return needs
    parts = target.kinds & BODY_PARTS
    open_part = target.status == Status.UNFINISHED or (
        step.verb == Verb.CHANGE and step.stat == Stat.COST
    )
    if _aims_at_rival(step):
        if not parts:
            return Need.RIVAL_ASSISTANT
        return Need.RIVAL_UNFINISHED_PART if open_part else Need.RIVAL_PART
    if not parts:
        return Need.OWN_ASSISTANT
    if open_part:
        return Need.OWN_UNFINISHED_PART
    return Need.OWN_FULL_PART if target.status == Status.FULL else Need.OWN_PART


def _draws(step: Step) -> int:
    if step.who not in (Who.YOU, Who.EVERYONE):
        return 0
    if step.verb in (Verb.DRAW, Verb.MILL):
        return step.amount * (4 if step.for_each else 1)
    from_deck = step.verb in (Verb.TAKE, Verb.ENERGIZE) and step.zone == TextZone.DECK
    return max(step.count, step.depth) if from_deck else 0


def study_deck(state: State, seat: Seat) -> None:
    """A player knows their own deck list, though not its order."""
    for kind in range(PARTS):
        seat.cheapest[kind] = UNLIMITED
    decklist = state.seats[seat.home].decklist
    for index in range(decklist.count):
        face = state.faces[decklist.cards[index]]
        if face.kind < PARTS:
            seat.cheapest[face.kind] = min(seat.cheapest[face.kind], face.numbers[Stat.COST])
