"""One form for each meaning, so that two wordings of it give equal data."""

from collections.abc import Callable, Iterator
from dataclasses import is_dataclass, replace
from typing import Any, TypeVar

from deckbuilder.games.frankenfur.effects import (
    ANY,
    FIRST_NAME,
    Cause,
    Harm,
    Op,
    Pick,
    Ref,
    Stat,
    Until,
    Verb,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.script import (
    THIS,
    Ability,
    AllOf,
    Allow,
    Amount,
    AnyOf,
    Cards,
    Change,
    Compare,
    Condition,
    Do,
    Draw,
    Forbid,
    Holder,
    If,
    Is,
    Lasting,
    May,
    Move,
    Per,
    Plus,
    Protect,
    PutCounters,
    RemoveCounters,
    Step,
    Swap,
    Times,
    When,
)
from deckbuilder.games.frankenfur.wording.context import ASSISTANTS, LAB_KINDS

T = TypeVar("T")
ALWAYS = AllOf(())
OPPOSITE = {
    Op.AT_LEAST: Op.LESS,
    Op.AT_MOST: Op.MORE,
    Op.EQUAL: Op.DIFFERENT,
    Op.SHARES: Op.LACKS,
}
OPPOSITE |= {other: op for op, other in OPPOSITE.items()}
_BY_CHOOSER = (Verb.LOOK, Verb.PLAY, Verb.COPY, Verb.ATTACK, Verb.SURE_ATTACK)
_OF_ASSISTANTS = (Harm.ATTACKED, Harm.CANNON, Harm.SABOTAGED, Harm.UNSABOTAGED, Harm.DEFENDED)
_FLAGS = (Stat.FULL, Stat.SABOTAGED, Stat.HAS_UPGRADE, Stat.NEW)


def parts(data: object) -> Iterator[Any]:
    """Every node within the data, each after those that it holds."""
    if isinstance(data, int):
        return
    for each in data if isinstance(data, tuple) else vars(data).values():
        if each is not None and not isinstance(each, int | str):
            yield from parts(each)
    if not isinstance(data, tuple):
        yield data


def rewritten(data: T, change: Callable[[Any], Any]) -> T:
    """The data with each node changed, from the innermost out."""
    if isinstance(data, tuple):
        return change(tuple(rewritten(each, change) for each in data))  # type: ignore[no-any-return]
    if not is_dataclass(data):
        return data
    values = (
        each if each is None or isinstance(each, int | str) else rewritten(each, change)
        for each in vars(data).values()
    )
    make: Any = type(data)
    return change(make(*values))  # type: ignore[no-any-return]


def names_given(data: object) -> set[int]:
    return {each.named for each in parts(data) if isinstance(each, Cards | Draw)} - {0}


def names_used(data: object) -> set[int]:
    """The names without which it has nothing to act on."""
    found = (each for each in parts(data) if isinstance(each, Cards | Holder))
    return {each.of if isinstance(each, Holder) else each.among for each in found} - {0}


def renamed(data: T, name: Callable[[int], int]) -> T:
    def change(node: Any) -> Any:
        if isinstance(node, Cards) and (node.among or node.but or node.named):
            but = tuple(sorted(set(map(name, node.but))))
            among, named = name(node.among), name(node.named)
            return replace(node, among=among, but=but, named=0 if named == among else named)
        if isinstance(node, Draw):
            return replace(node, named=name(node.named))
        return Holder(name(node.of)) if isinstance(node, Holder) else node

    return rewritten(data, change)


def negated(condition: Condition) -> Condition:
    if isinstance(condition, Compare):
        return replace(condition, op=OPPOSITE[condition.op])
    opposites = tuple(map(negated, condition.conditions))
    return AnyOf(opposites) if isinstance(condition, AllOf) else AllOf(opposites)


def normalised(ability: Ability) -> Ability:
    ability = rewritten(ability, _simplified)
    if not names_given(ability):
        return ability
    twins = _twins(ability)
    ability = renamed(ability, lambda name: twins.get(name, name)) if twins else ability
    nodes = list(parts(ability))
    used = names_used(ability).union(*(each.but for each in nodes if isinstance(each, Cards)))
    kept = dict.fromkeys(name for name in _given_in_order(ability) if name in used)
    numbers = {name: number for number, name in enumerate(kept, FIRST_NAME)}
    ability = renamed(ability, lambda name: numbers.get(name, 0) if name >= FIRST_NAME else name)
    if any(isinstance(each, Do) and each.cards.pick == Pick.ALL for each in nodes):
        return rewritten(ability, _without_idle_choices)
    return ability


def _given_in_order(data: object) -> list[int]:
    return [each.named for each in parts(data) if isinstance(each, Cards | Draw) and each.named]


def _twins(ability: Ability) -> dict[int, int]:
    """Second names for the same cards, or for those that the other branch of an "if" takes."""
    found: dict[int, int] = {}
    for each in parts(ability):
        is_named_again = isinstance(each, Cards) and each.named and each.among >= FIRST_NAME
        if is_named_again and each == Cards(among=each.among, named=each.named):
            found[each.named] = found.get(each.among, each.among)
        if isinstance(each, If | May) and _shape(_first(each)) == _shape(each.otherwise):
            ours, theirs = (
                dict.fromkeys(found.get(name, name) for name in _given_in_order(branch))
                for branch in (_first(each), each.otherwise)
            )
            if len(ours) == len(theirs):
                found |= zip(theirs, ours, strict=True)
    return found


def _first(step: If | May) -> tuple[Step, ...]:
    return step.steps + step.then if isinstance(step, May) else step.then


def _shape(steps: tuple[Step, ...]) -> list[type]:
    """The kinds of step, with "you may do X; if you don't, do Y" as X if Y is like it."""
    match steps:
        case (May() as may,) if _shape(_first(may)) == _shape(may.otherwise):
            return _shape(may.otherwise)
    return list(map(type, steps))


def _without_idle_choices(node: Any) -> Any:
    """To "choose" all the cards that fit only names them."""
    if not isinstance(node, tuple):
        return node
    return tuple(
        each
        for each in node
        if not (isinstance(each, Do) and each.verb == Verb.CHOOSE)
        or each.cards.pick != Pick.ALL
        or each.cards.named
    )


def _simplified(node: Any) -> Any:
    match node:
        case tuple():
            return _fused(node)
        case Cards():
            return _plain_cards(node)
        case Is(stat, op, int(number)) if stat in _FLAGS and op == Op.EQUAL:
            return Is(stat, Op.AT_LEAST if number else Op.AT_MOST, number)
        case Is(stat, op, int(number)):
            return Is(stat, *_bound(op, number))
        case Compare(left, op, int(number)):
            return Compare(left, *_bound(op, number))
        case Plus(int(left), int(right)):
            return left + right
        case Times(int(left), int(right)):
            return left * right
        case Times(Times(other, int(one)), int(two)):
            return _simplified(Times(other, one * two))
        case Move(cards, whose=whose) if whose == cards.whose != Who.EVERYONE:
            return replace(node, whose=None)
        case Protect(cards, harm) if harm in _OF_ASSISTANTS and not cards.among and not cards.named:
            return replace(node, cards=replace(cards, kinds=cards.kinds & ASSISTANTS))
        case When(cards=Cards(kinds=kinds) as cards, cause=Cause.ATTACK) if kinds == ASSISTANTS:
            cards = replace(cards, kinds=ANY)
            return replace(node, cards=None if cards == Cards() else cards)
        case Per(other, 1):
            return other
        case Change(cards) | PutCounters(cards) if cards == THIS:
            return renamed(node, lambda name: Ref.THIS if name == Ref.EACH else name)
        case Lasting(Allow(Who.YOU) | Forbid(Who.YOU), Until.END_OF_THEIR_NEXT_TURN):
            return replace(node, until=Until.END_OF_YOUR_NEXT_TURN)
        case Times(1, other) | Times(other, 1) | Plus(0, other) | Plus(other, 0):
            return other
        case Times(int(number), other) | Plus(int(number), other):
            return _simplified(type(node)(other, number))
        case AllOf(conditions) | AnyOf(conditions):
            flat = [
                inner
                for each in conditions
                for inner in (each.conditions if type(each) is type(node) else (each,))
            ]
            return flat[0] if len(flat) == 1 else type(node)(tuple(flat))
        case If(outer, (If(inner, then, ()),), ()):
            return If(_simplified(AllOf((outer, inner))), then)
    return node


def _bound(op: Op, number: int) -> tuple[Op, int]:
    if op == Op.MORE or (op, number) == (Op.DIFFERENT, 0):
        return Op.AT_LEAST, number + 1
    if op == Op.LESS:
        return Op.AT_MOST, number - 1
    return (Op.AT_MOST if (op, number) == (Op.EQUAL, 0) else op), number


def _plain_cards(cards: Cards) -> Cards:
    if cards.zones == (Zone.LAB,) and cards.kinds & LAB_KINDS == LAB_KINDS:
        cards = replace(cards, kinds=ANY)
    if len(cards.tests) > 1:
        cards = replace(cards, tests=tuple(sorted(set(cards.tests), key=repr)))
    if cards.under and cards.under == Cards((Zone.LAB,), cards.under.whose):
        whose = cards.under.whose if cards.whose == Who.EVERYONE else cards.whose
        cards = replace(cards, under=None, whose=whose)
    return cards


def _fused(steps: tuple[Any, ...]) -> tuple[Any, ...]:
    """ "Choose an Assistant. Sabotage it" is "Sabotage an Assistant"."""
    found: list[Any] = []
    for step in steps:
        effect = step.effect if isinstance(step, Lasting) else step
        if isinstance(effect, Protect) and not effect.cards.kinds:
            continue  # no Body Part is ever attacked
        if isinstance(step, If) and step.condition == ALWAYS:
            found += step.then
            continue
        last = found[-1] if found else None
        if isinstance(last, Do) and last.verb == Verb.CHOOSE and (one := _on(step, last.cards)):
            found[-1] = one
        else:
            found.append(step)
    return tuple(found)


def _on(step: Any, chosen: Cards) -> Any:
    """The step with the choice as its own, if it acts on just those cards."""
    if isinstance(step, Lasting):
        effect = _on(step.effect, chosen) if chosen.pick != Pick.ALL else None
        return effect and replace(step, effect=effect)
    if not isinstance(step, Do | Move | Swap | PutCounters | RemoveCounters | Change | Protect):
        return None
    rest = replace(step, cards=Cards(among=Ref.THIS))
    if step.cards != Cards(among=chosen.named) or chosen.named in names_used(rest):
        return None
    if isinstance(step, Do) and step.verb in _BY_CHOOSER and chosen.chooser != step.cards.chooser:
        return None
    return replace(step, cards=chosen)


def holds(amount: Amount) -> Condition:
    return Compare(amount, Op.AT_LEAST, 1)
