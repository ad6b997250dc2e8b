"""Builds steps around other steps: loops, choices, durations and amounts that grow."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from deckbuilder.engine.wording import Mismatch, Phrase, Refusal
from deckbuilder.games.frankenfur.effects import Op, Pick, Ref, Stat, Until, Verb, Who, Zone
from deckbuilder.games.frankenfur.script import (
    THIS,
    Allow,
    Amount,
    AtMost,
    Cards,
    Change,
    ChoosePlayer,
    Compare,
    Condition,
    Do,
    Draw,
    ForEachCard,
    ForEachPlayer,
    If,
    Lasting,
    Move,
    Options,
    Points,
    PutCounters,
    RemoveCounters,
    Repeat,
    Roll,
    Standing,
    Step,
    Tally,
    Times,
)
from deckbuilder.games.frankenfur.wording.context import Context, Mention, Origin, Party, Steps
from deckbuilder.games.frankenfur.wording.joining import gives, needs, with_cards
from deckbuilder.games.frankenfur.wording.normal_form import (
    names_given,
    names_used,
    parts,
    renamed,
    rewritten,
)
from deckbuilder.games.frankenfur.wording.selection import LAB, again

BRANCHES = ("steps", "then", "otherwise")


def act(context: Context, phrase: Phrase) -> Steps:
    """Reads one action, with the choice of player or the loop that its words call for."""
    saved = context.before, context.around, context.each
    context.before, context.around, context.each = (), None, None
    context.clause += 1
    steps: Steps = phrase()
    if context.each:
        steps = (ForEachCard(context.each, steps),)
    if context.around is not None:
        steps = (ForEachPlayer(context.around, steps),)
    steps = context.before + steps
    context.before, context.around, context.each = saved
    return steps


def as_player(
    context: Context, party: Party, phrase: Callable[[], Steps], verb_s: bool, acts: bool = True
) -> Steps:
    saved = context.actor, context.verb_s, context.looping, context.before, context.around
    context.before, context.around = (), None
    who = context.one(party)
    before, around = context.before, context.around
    context.before, context.around, context.verb_s = (), None, verb_s
    context.actor, context.looping = who if acts else Who.YOU, context.looping or around is not None
    first = context.next_name
    steps: Steps = phrase()
    if around is not None:
        steps = (ForEachPlayer(around, steps, party.only), *context.after)
        context.after = ()
        if not party.afterwards and _had_none_to_pass(party.only, context.steps):
            steps, context.steps = steps + context.steps[-1:], context.steps[:-1]
        context.mentions = tuple(
            each._replace(plural=each.plural or None, whose=Who.EVERYONE)
            if each.cards.among >= first
            else each
            for each in context.mentions
        )
    context.actor, context.verb_s, context.looping, context.before, context.around = saved
    return before + steps


def _had_none_to_pass(only: Condition | None, earlier: Steps) -> bool:
    """After cards are passed round, "players with no Assistants" had none before the passing."""
    match only, earlier:
        case Compare(Tally(), Op.AT_MOST | Op.EQUAL, 0), (*_, ForEachPlayer(), Move(whose=side)):
            return side in (Who.LEFT, Who.RIGHT)
    return False


def branch(context: Context, phrase: Callable[[], Steps]) -> Steps:
    """Reads steps that may not be done."""
    steps: Steps = phrase()
    if any(isinstance(each, ChoosePlayer) for each in parts(steps)):
        context.origin = Origin.BRANCH
    return steps


def options(
    context: Context,
    phrases: tuple[Phrase, ...],
    count: int = 1,
    up_to: bool = False,
    yours: bool = False,
) -> Steps:
    """No option can refer to what another names."""
    who, found = context.actor, []
    saved = (
        context.mentions,
        context.player,
        context.origin,
        context.shown,
        context.verb_s and not yours,
    )
    for phrase in phrases:
        context.mentions, context.player, context.origin, context.shown, context.verb_s = saved
        found.append(phrase())
    context.mentions, context.player, context.origin, context.shown, _ = saved
    steps = (Options(tuple(found), count, up_to, who),)
    context.deed, context.doer = steps, who
    return steps


def chosen_first(steps: Steps) -> tuple[Steps, Steps]:
    """The choices that the steps begin with, and what is then done."""
    if steps and isinstance(steps[0], ChoosePlayer):
        return steps[:1], steps[1:]
    cards = getattr(steps[0], "cards", None) if steps else None
    if cards and cards.named and cards.pick == Pick.CHOSEN and cards.zones == LAB:
        return (Do(Verb.CHOOSE, cards),), (with_cards(steps[0], again(cards)), *steps[1:])
    return (), steps


def conditional(test: Condition, steps: Steps) -> Steps:
    """A condition that follows its steps may be about the card that they choose."""
    choice: Steps = ()
    if needs(test) & gives(steps):
        choice, steps = chosen_first(steps)
        if needs(test) & gives(steps):
            raise Refusal("Put the condition first, or in a sentence of its own.")
    return (*choice, If(test, steps))


def counted_once(first: Steps, rest: Steps) -> Steps:
    """Two results of one count. Draws go first, so that the other cannot change who gets them."""
    draws = all(
        isinstance(each, Draw)
        for loop in rest
        if isinstance(loop, ForEachPlayer)
        for each in loop.steps
    )
    if not draws or any(
        isinstance(each, Tally) and Zone.HAND in each.cards.zones for each in parts(first)
    ):
        raise Refusal("The first result could change the count for the second.")
    return rest + first


def each_standing(steps: Steps, change: Callable[[Standing], Step]) -> Steps:
    """Changes each step that holds and has no duration yet."""

    def changed(step: Any) -> Any:
        if isinstance(step, Standing):
            return change(step)
        if isinstance(step, Options):
            return replace(
                step, options=tuple(each_standing(each, change) for each in step.options)
            )
        inner = {
            key: each_standing(getattr(step, key), change) for key in BRANCHES if hasattr(step, key)
        }
        return replace(step, **inner) if inner else step

    return tuple(map(changed, steps))


def lasting(steps: Steps, until: Until) -> Steps:
    found = each_standing(steps, lambda effect: Lasting(effect, until))
    if found == steps:
        raise Mismatch("Only what holds can last for a time.")
    return found


def scaled(context: Context, steps: Steps, factor: Amount, earlier: tuple[Mention, ...]) -> Steps:
    """The steps, "for each" of something."""
    context.counted = factor
    if len(steps) > 1 and not all(isinstance(each, Change | Lasting) for each in steps):
        if isinstance(steps[0], ChoosePlayer):
            return steps[:1] + scaled(context, steps[1:], factor, earlier)
        return (Repeat(factor, steps),)
    found = tuple(_scaled(each, factor, earlier) for each in steps)
    context.attacked &= not any(isinstance(each, Repeat) for each in found)
    return found


def _scaled(step: Step, factor: Amount, earlier: tuple[Mention, ...]) -> Step:
    if isinstance(step, Lasting):
        return replace(step, effect=_scaled(step.effect, factor, earlier))  # type: ignore[arg-type]
    if isinstance(step, Change | PutCounters):
        own = step.cards.named
        if own in names_used(factor) and any(
            each.in_lab and each.cards != THIS for each in earlier
        ):
            raise Refusal('"It" is unclear here: name the card.')
        factor = renamed(factor, lambda name: Ref.EACH if own and name == own else name)
        if not step.cards.among and not own:  # "each … for each Energy on it"
            each = Cards(among=Ref.EACH)
            factor = rewritten(factor, lambda node: _on_each(node, step.cards, each))
    elif needs(factor) & names_given(step):
        raise Refusal("Choose the card first.")
    if isinstance(step, Draw | Points | PutCounters | RemoveCounters | Change | Allow):
        return replace(step, amount=Times(step.amount, factor))
    if (
        isinstance(step, Move)
        and step.cards.pick in (Pick.CHOSEN, Pick.RANDOM, Pick.TOP)
        and not step.host
    ):
        return replace(step, cards=replace(step.cards, count=Times(step.cards.count, factor)))
    if isinstance(step, Roll | Standing):
        raise Refusal('This cannot be done "for each".')
    return Repeat(factor, (step,))


def _on_each(node: Any, cards: Cards, each: Cards) -> Any:
    if isinstance(node, Cards) and node.under == cards:
        return replace(node, under=each)
    is_own = isinstance(node, Tally) and node.cards == cards and node.stat != Stat.CARDS
    return replace(node, cards=each) if is_own else node


def capped(steps: Steps, floor: bool, number: int) -> Steps:
    last = steps[-1] if steps else None
    if floor and isinstance(last, Change) and (last.stat, number) == (Stat.COST, 1):
        return steps
    if floor and isinstance(last, Change) and last.stat in (Stat.DEFENSE, Stat.HP, Stat.COST):
        return (*steps[:-1], replace(last, floor=number))
    if not floor and isinstance(last, Draw | Points | PutCounters | Change | Allow):
        amount = last.amount
        is_cut = isinstance(amount, Times) and any(
            isinstance(each, int) and each < 0 for each in _factors(amount)
        )
        if not isinstance(amount, int) and not is_cut:
            return (*steps[:-1], replace(last, amount=AtMost(amount, number)))
    raise Refusal("This limit cannot be kept here.")


def _factors(amount: Amount) -> Iterator[Amount]:
    for each in (amount.left, amount.right) if isinstance(amount, Times) else ():
        yield each
        yield from _factors(each)
