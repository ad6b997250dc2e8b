"""Where a sentence's steps go among those before it: "if you do", "otherwise", "instead"."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from deckbuilder.engine.wording import Refusal
from deckbuilder.games.frankenfur.effects import Fact, Op, Pick, Verb, Who
from deckbuilder.games.frankenfur.script import (
    AnyOf,
    Cards,
    ChoosePlayer,
    Compare,
    Condition,
    Do,
    ForEachPlayer,
    If,
    Known,
    Lasting,
    Later,
    May,
    Move,
    Name,
    Options,
    Player,
    RemoveCounters,
    Roll,
    Standing,
    Step,
)
from deckbuilder.games.frankenfur.wording.context import Steps
from deckbuilder.games.frankenfur.wording.normal_form import (
    names_given,
    names_used,
    parts,
    renamed,
    rewritten,
)

ATTACKS = (Verb.ATTACK, Verb.SURE_ATTACK)
PLAYER = "that player"


def gives(steps: object) -> set[object]:
    """The names, facts and player that later steps can take from these."""
    found: set[object] = set(names_given(steps))
    for each in parts(steps):
        if isinstance(each, ChoosePlayer | ForEachPlayer):
            found.add(PLAYER)
        elif isinstance(each, Roll):
            found.add(Fact.ROLL.name)
        elif isinstance(each, Name | RemoveCounters):
            found |= {Fact.NAMED.name, Fact.NUMBER.name}
        elif isinstance(each, Do) and each.verb in ATTACKS:
            found |= {Fact.HITS.name, Fact.MISSES.name}
    return found


def needs(steps: object) -> set[object]:
    """What these steps take from earlier ones."""
    found: set[object] = set(names_used(steps))
    for each in parts(steps):
        if isinstance(each, Known) and each.fact > Fact.UPGRADED:
            found.add(each.fact.name)
        if any(value is Who.THAT_PLAYER for value in vars(each).values()):
            found.add(PLAYER)
    return found - gives(steps)


def followed(steps: Steps, more: Steps) -> Steps:
    """Steps that need what a branch has named belong in that branch."""
    if not steps or not more or not isinstance(steps[-1], If | May | ForEachPlayer | Later):
        return steps + more
    *before, last = steps
    wanted = needs(more)
    if isinstance(last, ForEachPlayer):
        if PLAYER in wanted:
            return (*before, replace(last, steps=followed(last.steps, more)))
    elif isinstance(last, Later):
        if wanted & gives(last.steps):
            return (*before, replace(last, steps=followed(last.steps, more)))
    elif isinstance(last, If | May):
        first = last.steps if isinstance(last, May) else ()
        in_then, in_otherwise = wanted & gives(first + last.then), wanted & gives(last.otherwise)
        if (in_then or _about_energy_left(first, more)) and not in_otherwise:
            return (*before, replace(last, then=followed(last.then, more)))
        if in_otherwise and not in_then:
            return (*before, replace(last, otherwise=followed(last.otherwise, more)))
    return steps + more


def _about_energy_left(steps: Steps, more: Steps) -> bool:
    """Whether `more` takes the Energy of a card that the steps move."""
    moved = [each.cards for each in steps if isinstance(each, Move) and each.cards.among]
    return any(isinstance(each, Move) and each.cards.under in moved for each in more)


def _amended(steps: Steps, change: Callable[[Steps], Steps | None]) -> Steps | None:
    """Makes the change in the outermost run of steps that takes it, looking in the last branch."""
    if not steps or (changed := change(steps)) is not None:
        return changed if steps else None
    last: Any = steps[-1]
    for branch in ("otherwise", "then", "steps"):
        if inner := _amended(getattr(last, branch, ()), change):
            return (*steps[:-1], replace(last, **{branch: inner}))
    return None


def if_done(
    steps: Steps, deed: Steps, who: Player, more: Steps, done: bool, optional: bool = False
) -> Steps:
    """ "If you do" or "if you don't", about `deed`."""

    def change(run: Steps) -> Steps | None:
        before, last = run[:-1], run[-1]
        # In "If you do, A. If you don't, B", both answer the same offer, unless A is one too.
        if not done and isinstance(last, May) and last.then and not last.otherwise:
            inner = last.then[-1]
            if last.then[-len(deed) :] == deed and getattr(inner, "steps", None) != deed:
                return (*before, replace(last, otherwise=more))
        if not (isinstance(last, May) and last.steps == deed):
            if run[-len(deed) :] != deed or isinstance(
                deed[-1], Lasting | Standing | Roll | Options
            ):
                return None
            before, last = run[: -len(deed)], May(deed, who=who, optional=optional)
        if done:
            return (*before, replace(last, then=followed(last.then, more)))
        return (*before, replace(last, otherwise=followed(last.otherwise, more)))

    def answered(run: Steps) -> Steps | None:
        """After "if you do", "if you don't" is about the same deed."""
        last = run[-1]
        if done or not isinstance(last, May) or not last.then or last.otherwise or last.who != who:
            return None
        return (*run[:-1], replace(last, otherwise=more))

    if not deed or not (found := _amended(steps, change) or _amended(steps, answered)):
        raise Refusal("There is nothing before this for that player to have done.")
    return found


def if_so(steps: Steps, more: Steps) -> Steps:
    if not steps or not isinstance(last := steps[-1], If | May):
        raise Refusal('"If so" needs an "if" or a "may" before it.')
    return (*steps[:-1], replace(last, then=followed(last.then, more)))


def otherwise(steps: Steps, more: Steps) -> Steps:
    def change(run: Steps) -> Steps | None:
        last = run[-1]
        if isinstance(last, If) and _is_chain(last):
            return (*run[:-1], _at_end_of_chain(last, more))
        if not isinstance(last, If | May) or last.otherwise:
            return None
        # An "if" that only the last sentence could have added is the nearer one.
        if isinstance(last, May) and last.then and isinstance(last.then[-1], If):
            return None
        return (*run[:-1], replace(last, otherwise=more))

    if len(steps) > 1 and all(isinstance(each, If) for each in steps[-2:]):
        raise Refusal('"Otherwise" is unclear after two conditions.')
    if not (found := _amended(steps, change)):
        raise Refusal('"Otherwise" needs an "if" before it.')
    return found


def _is_chain(step: If) -> bool:
    return len(step.otherwise) == 1 and isinstance(step.otherwise[0], If)


def _at_end_of_chain(step: If, more: Steps) -> If:
    if not step.otherwise:
        return replace(step, otherwise=more)
    if not isinstance(inner := step.otherwise[-1], If):
        raise Refusal('"Otherwise" needs an "if" before it.')
    return replace(step, otherwise=(_at_end_of_chain(inner, more),))


def outcome(steps: Steps, more: If) -> Steps | None:
    """Another outcome of the same roll or attack is an alternative, where only one can hold."""
    values = _outcomes(more.condition)

    def change(run: Steps) -> Steps | None:
        last, seen = run[-1], set()
        link: Step | None = last
        while isinstance(link, If) and (earlier := _outcomes(link.condition)):
            seen |= earlier
            if not link.otherwise:
                if seen & values or {fact for fact, _ in seen} != {fact for fact, _ in values}:
                    return None
                rolls = [each for each in parts(steps) if isinstance(each, Roll)]
                roll = rolls[-1] if rolls else Roll(0)
                faces = range(2) if roll.sides == 2 else range(1, roll.sides + 1)
                is_last = roll.count == 1 and {n for _, n in seen | values} >= set(faces)
                assert isinstance(last, If)
                return (*run[:-1], _at_end_of_chain(last, more.then if is_last else (more,)))
            link = link.otherwise[0] if _is_chain(link) else None
        return None

    return _amended(steps, change) if values and not more.otherwise else None


def _outcomes(condition: Condition) -> set[tuple[Fact, int]]:
    if not isinstance(condition, Compare):
        found = [_outcomes(each) for each in condition.conditions]
        if not found or not all(found):
            return set()
        is_any = isinstance(condition, AnyOf)
        return set.union(*found) if is_any else set.intersection(*found)
    if condition.left != Known(Fact.ROLL) or not isinstance(limit := condition.right, int):
        return set()
    low = {Op.AT_LEAST: limit, Op.EQUAL: limit, Op.MORE: limit + 1}.get(condition.op, 0)
    high = {Op.AT_MOST: limit, Op.EQUAL: limit, Op.LESS: limit - 1}.get(condition.op, 100)
    return {(Fact.ROLL, number) for number in range(low, high + 1)}


def instead(steps: Steps, deed: Steps, condition: Condition | None, new: Steps) -> Steps:
    """`new` takes the place of the earlier step of its kind, or else of the last thing done."""
    offer = new[0] if len(new) == 1 and isinstance(new[0], May) else None
    likeness = [_likeness(each) for each in (offer.steps if offer else new)]

    def swapped(old: Steps) -> Steps:
        choice: Steps = ()
        grows = [not isinstance(getattr(each[0], "amount", 0), int) for each in (old, new)]
        if grows == [True, False] and likeness[0] == _likeness(old[0]):
            raise Refusal('Say whether this, too, is "for each".')
        cards = getattr(old[0], "cards", None)
        if needs((condition or (), new)) & gives(old):
            if not cards or needs((condition or (), new)) & gives(old) != {cards.named}:
                raise Refusal('"Instead" cannot depend on what it replaces.')
            choice = (Do(Verb.CHOOSE, cards),)
            old = (with_cards(old[0], Cards(among=cards.named)), *old[1:])
        other = new
        # Later steps then find the cards under one name, whichever way they came.
        if len(ours := names_given(old)) == len(theirs := names_given(new)) == 1:
            other = renamed(new, lambda name: min(ours) if name in theirs else name)
        if isinstance(first := other[0], May) and offer:
            other = (replace(first, otherwise=old),)
        elif condition is None:
            raise Refusal('"Instead" needs an "if" or a "may".')
        return (*choice, If(condition, other, old)) if condition else (*choice, *other)

    def alike(run: Steps) -> Steps | None:
        kinds, size = list(map(_likeness, run)), len(likeness)
        places = [at for at in range(len(run)) if kinds[at : at + size] == likeness]
        if len(places) > 1:
            raise Refusal('It is unclear what "instead" replaces.')
        if not places:
            return None
        return (
            *run[: places[0]],
            *swapped(run[places[0] : places[0] + size]),
            *run[places[0] + size :],
        )

    def whole(run: Steps) -> Steps | None:
        is_one = len([each for each in deed if not isinstance(each, ChoosePlayer)]) == 1
        if not is_one or run[-len(deed) :] != deed:
            return None
        return (*run[: -len(deed)], *swapped(deed))

    if not (found := _amended(steps, alike) or _amended(steps, whole)):
        raise Refusal('It is unclear what "instead" replaces.')
    return found


def _likeness(step: Any) -> tuple[object, ...]:
    if isinstance(step, Lasting):
        return _likeness(step.effect)
    marks = tuple(getattr(step, each, None) for each in ("verb", "to", "stat", "rule", "who"))
    inner = tuple(map(_likeness, step.steps)) if isinstance(step, ForEachPlayer) else ()
    return type(step), *marks, inner


def with_cards(step: Any, cards: Cards) -> Any:
    return replace(step, cards=cards)


def is_the_rest(step: Step) -> bool:
    cards = getattr(step, "cards", None)
    return bool(cards and cards.among and cards.but and cards.pick in (Pick.ALL, Pick.ORDERED))


def with_after(steps: Steps, step: Step, more: Steps) -> Steps:
    """Adds steps right after one, wherever it stands."""

    def change(node: Any) -> Any:
        if not isinstance(node, tuple) or step not in node:
            return node
        at = node.index(step) + 1
        return (*node[:at], *more, *node[at:])

    return rewritten(steps, change)
