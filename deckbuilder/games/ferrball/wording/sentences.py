"""The phrases of card text, as steps. A sentence whose meaning would be a guess is refused."""

from collections import ChainMap, Counter
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from deckbuilder.engine.wording import Grammar, Phrase, Refusal
from deckbuilder.games.ferrball.description import MAX_DICE
from deckbuilder.games.ferrball.effects import ANY_DIGIT, Kind, Step, Verb, Who
from deckbuilder.games.ferrball.house_rules import MAX_SLOTS

ONE_SHOT = (Kind.DIAL, Kind.ACTION, Kind.TRAP)
FOR_ANYONE = (
    *(Verb.DRAW, Verb.DISCARD, Verb.DISCARD_HAND, Verb.DAMAGE, Verb.SUDDEN_DEATH),
    *(Verb.HEAL, Verb.DESTROY_OWN),
)
# An action's words. Each phrase in braces gives some of its step's fields.
ACTIONS = {
    "draw {count} cards": Verb.DRAW,
    "discard {count} cards": Verb.DISCARD,
    "discard your/their hand": Verb.DISCARD_HAND,
    "take {amount} damage": Verb.DAMAGE,
    "deal {amount} damage to {victim}": Verb.DAMAGE,
    "die": Verb.SUDDEN_DEATH,
    "heal {amount} | gain {count} health": Verb.HEAL,
    "gain {count} Move": Verb.GAIN_MOVES,
    "end your turn | your turn ends": Verb.END_TURN,
    "destroy this": Verb.DESTROY_THIS,
    "destroy {count} of your/their {thing}": Verb.DESTROY_OWN,
    "destroy an opponent 's {thing}": Verb.DESTROY_OPPOSING,
    "steal (an opponent 's|a) {thing}": Verb.STEAL,
    "steal a card at random": Verb.STEAL_FROM_HAND,
    "set {slot} to {digits}": Verb.SET,
    "swap two slots": Verb.SWAP,
    "clear {slot}": Verb.CLEAR,
    "clear the code | clear every slot": Verb.CLEAR_ALL,
    "roll a die": Verb.ROLL,
}

GRAMMAR = Grammar({"an": "a", "every": "each", "fewer": "less", "per": "a", "number": "digit"})
rule, table = GRAMMAR.rule, GRAMMAR.table

Fields = dict[str, Any]


@dataclass
class Text:
    played: list[Step] = field(default_factory=list)
    ability: list[Step] = field(default_factory=list)
    once: bool = False
    modifiers: Counter[str] = field(default_factory=Counter)  # by stat


class Context:
    def __init__(self, kind: Kind) -> None:
        self.kind, self.text = kind, Text()
        self.open = self.text.played if kind in ONE_SHOT else None
        self.who = Who.YOU  # carries over to the next clause

    @property
    def steps(self) -> list[Step]:
        if self.open is None:
            raise Refusal('Say when this happens: "Ability: …" or "When played, …".')
        return self.open


@rule("sentence", "[{timing} [:]] [then] [{rolled} [:]] {&clauses} (.|^)")
def sentence(context: Context, clauses: Phrase, rolled: Step | None = None, **_: None) -> None:
    steps = context.steps
    steps += [rolled] if rolled else []
    before, context.who = len(steps), Who.YOU
    clauses()
    if rolled:
        rolled.skip = len(steps) - before


@rule("sentence", "[{timing} [:]] [then] [{rolled} [:]] [you get] {modifiers} (.|^)")
def lasting(context: Context, modifiers: None, **others: object) -> None:
    if others or context.kind in ONE_SHOT:
        raise Refusal("A modifier has a sentence of its own, on a card that stays.")
    context.open = None


table("stat", {"Move": "move", "Carry": "carry", "Fight": "fight"})


@rule("modifiers", "{signed} {stat} [[and|;] {&modifiers}]")
def modifier(context: Context, signed: int, stat: str, modifiers: Phrase | None = None) -> None:
    context.text.modifiers[stat] += signed
    if modifiers:
        modifiers()


@rule("timing", "when played", "when you play this")
def played(context: Context) -> None:
    if context.kind == Kind.CHARACTER:
        raise Refusal("A character is never played.")
    context.open = context.text.played


@rule("timing", "Ability [[:] once a turn <once>]")
def ability(context: Context, once: bool = False) -> None:
    if context.kind != Kind.CHARACTER and context.kind < Kind.ITEM:
        raise Refusal("Only a character or an item has an Ability.")
    if context.text.ability:
        raise Refusal("A card can have only one Ability.")
    context.text.once, context.open = once, context.text.ability


@rule("rolled", "on [a] {number} [or more <more>|or less <less>]")
def rolled(context: Context, number: int, more: bool = False, less: bool = False) -> Step:
    if not any(step.verb == Verb.ROLL for step in context.steps):
        raise Refusal('Say "Roll a die." first.')
    _within(number, 6, "A die shows")
    rolls = range(1 if less else number, (6 if more else number) + 1)
    return Step(verb=Verb.IF_ROLLED, digits=sum(1 << roll for roll in rolls))


@rule("clauses", "{clause} [[;|:] [and] [then] {clauses}]")
def clauses(_: Context, **read: None) -> None:
    """Each clause has added its own step."""


@rule("clause", "[{who}] {action}")
def clause(context: Context, action: Fields, who: Who | None = None) -> None:
    context.who = context.who if who is None else who
    step = Step(**{"who": context.who, **action})
    if context.who != Who.YOU and (step.verb not in FOR_ANYONE or "who" in action):
        raise Refusal('Other players cannot be made to do this. For yourself, say "you".')
    if step.verb == Verb.SUDDEN_DEATH and context.kind != Kind.TRAP:
        raise Refusal("Only a trap brings sudden death.")
    if step.verb == Verb.DESTROY_THIS and context.kind < Kind.FOLLOWER:
        raise Refusal("Only an item or a follower can be destroyed.")
    if step.verb == Verb.STEAL_FROM_HAND:
        an_opponent(context)
    context.steps.append(step)


def action(verb: Verb, _: Context, **phrases: Fields) -> Fields:
    return {"verb": verb, **ChainMap(*phrases.values())}


for words, verb in ACTIONS.items():
    rule("action", words)(partial(action, verb))


table("who", {"you": Who.YOU, "each opponent": Who.EACH_OPPONENT, "each player": Who.EACH_PLAYER})


@rule("who", "an opponent")
def an_opponent(context: Context) -> Who:
    context.steps.append(Step(verb=Verb.PICK_OPPONENT))
    return Who.THAT_PLAYER


@rule("who", "that player")
def that_player(context: Context) -> Who:
    if not any(step.verb == Verb.PICK_OPPONENT for step in context.steps):
        raise Refusal("No other player has been named.")
    return Who.THAT_PLAYER


@rule("victim", "{who}")
def victim(_: Context, who: Who) -> Fields:
    return {"who": who}


@rule("count", "a | {number}")
@rule("amount", "{number}")
def so_many(_: Context, number: int = 1) -> Fields:
    return {"amount": number}


@rule("amount", "{number} d 6 [{signed}]")
def dice(_: Context, number: int, signed: int = 0) -> Fields:
    return {"dice": _within(number, MAX_DICE, "The number of dice is"), "amount": signed}


table("thing", {"item": {"followers": False}, "follower": {"followers": True}})
table("slot", {"any/a slot": {}})
table("digits", {"any digit": {"digits": ANY_DIGIT}})


@rule("slot", "slot {number}")
def slot(_: Context, number: int) -> Fields:
    return {"slot": _within(number, MAX_SLOTS, "A slot is") - 1}


@rule("digits", "{more:listed}")
@rule("listed", "{number} [[or] {more:listed}]")
def digits(_: Context, number: int | None = None, more: Fields | None = None) -> Fields:
    digit = 0 if number is None else 1 << _within(number, 9, "A digit is")
    return {"digits": digit | (more["digits"] if more else 0)}


def _within(number: int, most: int, subject: str) -> int:
    if not 1 <= number <= most:
        raise Refusal(f"{subject} from 1 to {most}.")
    return number
