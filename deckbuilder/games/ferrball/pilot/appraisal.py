"""The pilot's value for each card, worked out once when a game is set up."""

from deckbuilder.engine.records import NONE
from deckbuilder.games.ferrball.effects import SLOT_BITS, Script, Step, Verb, Who
from deckbuilder.games.ferrball.rules.cards import firepower
from deckbuilder.games.ferrball.rules.state import CardDefinition

DRAW = 20  # the worth of drawing a card: the unit of all the others
HOSTILE = {
    Verb.DAMAGE: 6,  # for each point
    Verb.DISCARD: 16,
    Verb.DESTROY_OWN: 16,
    Verb.DISCARD_HAND: 45,
    Verb.SUDDEN_DEATH: 60,
    Verb.DRAW: -6,
}


def appraise(steps: list[Step], first: int, slots: int) -> Script:
    script = Script(first=first, end=first + len(steps))
    unsure_until, chance = 0, 1.0
    for place, step in enumerate(steps, 1):
        if step.verb == Verb.IF_ROLLED:
            unsure_until, chance = place + step.skip, step.digits.bit_count() / 6
        likely = chance if place <= unsure_until else 1
        amount = step.amount + 3.5 * step.dice
        if step.who != Who.YOU:
            many = 1 if step.who == Who.THAT_PLAYER else 2
            script.hostile += round(HOSTILE.get(Verb(step.verb), 0) * (amount or 1) * many * likely)
        if step.who in (Who.YOU, Who.EACH_PLAYER):
            _appraise_own(script, step, round(amount * likely), likely, slots)
    return script


def _appraise_own(script: Script, step: Step, amount: int, likely: float, slots: int) -> None:
    match step.verb:
        case Verb.STEAL_FROM_HAND:
            script.hostile += round(32 * likely)
        case Verb.STEAL | Verb.DESTROY_OPPOSING:
            worth = round((30 if step.verb == Verb.STEAL else 22) * likely)
            if step.followers:
                script.against_followers += worth
            else:
                script.against_items += worth
        case Verb.CLEAR | Verb.CLEAR_ALL:
            script.against_row += round((12 if step.verb == Verb.CLEAR else 22) * likely)
        case Verb.SET if likely < 1:
            script.gamble += round(3 * DRAW * likely)
        case Verb.SET:
            for slot in range(slots):
                if step.slot in (NONE, slot):
                    script.sets |= step.digits << slot * SLOT_BITS
        case Verb.SWAP if likely == 1:
            script.swaps = 1
        case Verb.DRAW:
            script.draws += amount * DRAW
        case Verb.DISCARD:
            script.draws -= amount * DRAW // 3
        case Verb.DISCARD_HAND:
            script.draws -= 3 * DRAW
        case Verb.GAIN_MOVES:
            script.moves += amount
        case Verb.HEAL:
            script.heals += amount
        case Verb.DAMAGE:
            script.hurts += amount


def worth_in_play(face: CardDefinition, is_follower: bool) -> int:
    ability = face.ability
    stats = 40 * face.move + 12 * face.carry + 6 * (face.fight + face.weapon)
    uses = (ability.draws + ability.hostile + ability.gamble) // 2 + 3 * ability.heals
    dials = (30 if ability.sets else 0) + 14 * (ability.swaps + ability.moves)
    return 10 + stats + uses + dials + 2 * firepower(face) + (10 if is_follower else 0)
