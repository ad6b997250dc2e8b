"""Turns a card's sentences into steps, and refuses any whose meaning would be a guess."""

from collections import Counter
from dataclasses import dataclass, field

from deckbuilder.engine.wording import Node, refuse
from deckbuilder.games.ferrball.description import MAX_DICE
from deckbuilder.games.ferrball.effects import ANY_DIGIT, Kind, Step, Verb, Who
from deckbuilder.games.ferrball.house_rules import MAX_SLOTS

ONE_SHOT = (Kind.DIAL, Kind.ACTION, Kind.TRAP)
FOR_ANYONE = (
    *(Verb.DRAW, Verb.DISCARD, Verb.DISCARD_HAND, Verb.DAMAGE, Verb.SUDDEN_DEATH),
    *(Verb.HEAL, Verb.DESTROY_OWN),
)


@dataclass
class Text:
    played: list[Step] = field(default_factory=list)
    ability: list[Step] = field(default_factory=list)
    once: bool = False
    modifiers: Counter[str] = field(default_factory=Counter)  # by stat


def read_sentences(tree: Node, kind: Kind) -> Text:
    if kind == Kind.CODE:
        refuse(tree, "A code card has only its code.")
    text = Text()
    steps = text.played if kind in ONE_SHOT else None
    for sentence in tree.children:
        timing, rolled, body = sentence.children
        if body.data == "modifiers":
            if timing or rolled or kind in ONE_SHOT:
                refuse(sentence, "A modifier has a sentence of its own, on a card that stays.")
            for modifier in body.children:
                text.modifiers[str(modifier.data)] += _numbers(modifier)[0]
            steps = None
            continue
        if timing:
            steps = _begin(text, timing, kind)
        if steps is None:
            refuse(sentence, 'Say when this happens: "Ability: …" or "When played, …".')
        test = _test(rolled, steps) if rolled else None
        steps += [test] if test else []
        before, who = len(steps), Who.YOU
        for clause in body.children:
            who = _read_clause(clause, steps, who, kind)
        if test:
            test.skip = len(steps) - before
    return text


def _begin(text: Text, timing: Node, kind: Kind) -> list[Step]:
    if timing.data == "played":
        if kind == Kind.CHARACTER:
            refuse(timing, "A character is never played.")
        return text.played
    if kind != Kind.CHARACTER and kind < Kind.ITEM:
        refuse(timing, "Only a character or an item has an Ability.")
    if text.ability:
        refuse(timing, "A card can have only one Ability.")
    text.once = timing.data == "once"
    return text.ability


def _test(rolled: Node, steps: list[Step]) -> Step:
    if not any(step.verb == Verb.ROLL for step in steps):
        refuse(rolled, 'Say "Roll a die." first.')
    number = _within(rolled, _numbers(rolled)[0], 6, "A die shows")
    low = 1 if rolled.data == "at_most" else number
    high = 6 if rolled.data == "at_least" else number
    return Step(verb=Verb.IF_ROLLED, digits=sum(1 << roll for roll in range(low, high + 1)))


def _read_clause(clause: Node, steps: list[Step], who: Who, kind: Kind) -> Who:
    """Gives who acts, which carries over to the next clause."""
    actor, action = clause.children
    who = _who(actor, steps) if actor else who
    step = Step(verb=Verb.DAMAGE if action.data == "deal" else Verb[action.data.upper()], who=who)
    if who != Who.YOU and (step.verb not in FOR_ANYONE or action.data == "deal"):
        refuse(clause, 'Other players cannot be made to do this. For yourself, say "you".')
    if step.verb == Verb.SUDDEN_DEATH and kind != Kind.TRAP:
        refuse(action, "Only a trap brings sudden death.")
    if step.verb == Verb.DESTROY_THIS and kind < Kind.FOLLOWER:
        refuse(action, "Only an item or a follower can be destroyed.")
    if step.verb == Verb.STEAL_FROM_HAND:
        steps.append(Step(verb=Verb.PICK_OPPONENT))
    for part in action.children:
        _read_part(part, step, steps)
    steps.append(step)
    return who


def _read_part(part: Node, step: Step, steps: list[Step]) -> None:
    numbers = _numbers(part)
    match part.data:
        case "count" | "fixed":
            step.amount = numbers[0] if numbers else 1
        case "dice":
            step.dice = _within(part, numbers[0], MAX_DICE, "The number of dice is")
            step.amount = sum(numbers[1:])
        case "item" | "follower":
            step.followers = part.data == "follower"
        case "slot":
            for number in numbers:
                step.slot = _within(part, number, MAX_SLOTS, "A slot is") - 1
        case "digits":
            digits = {_within(part, number, 9, "A digit is") for number in numbers}
            step.digits = sum(1 << digit for digit in digits) or ANY_DIGIT
        case _:
            step.who = _who(part, steps)


def _who(node: Node, steps: list[Step]) -> Who:
    if node.data == "an_opponent":
        steps.append(Step(verb=Verb.PICK_OPPONENT))
        return Who.THAT_PLAYER
    if node.data == "that_player" and not any(step.verb == Verb.PICK_OPPONENT for step in steps):
        refuse(node, "No other player has been named.")
    return Who[node.data.upper()]


def _within(node: Node, number: int, most: int, subject: str) -> int:
    if not 1 <= number <= most:
        refuse(node, f"{subject} from 1 to {most}.")
    return number


def _numbers(node: Node) -> list[int]:
    return [int(token) for token in node.children if isinstance(token, str)]
