"""A whole ability: when it acts, how often, and then its steps."""

import re

from deckbuilder.games.frankenfur.effects import Kind, Ref, To, Trigger, Verb, Who, Zone
from deckbuilder.games.frankenfur.script import (
    Ability,
    Cards,
    Do,
    Free,
    If,
    May,
    Move,
    Points,
    Prevent,
    Require,
    Step,
)
from deckbuilder.games.frankenfur.wording.plays_as import events, flow
from deckbuilder.games.frankenfur.wording.plays_as.actions import Action, actor
from deckbuilder.games.frankenfur.wording.plays_as.amounts import amount_phrase
from deckbuilder.games.frankenfur.wording.plays_as.conditions import statement
from deckbuilder.games.frankenfur.wording.plays_as.context import Context
from deckbuilder.games.frankenfur.wording.plays_as.english import counted, words
from deckbuilder.games.frankenfur.wording.plays_as.names import labels, walk
from deckbuilder.games.frankenfur.wording.plays_as.terms import ZONES
from deckbuilder.phrases import listed

_ONCE = (
    Trigger.DOOMSDAY,
    Trigger.FULL,
    Trigger.ENTERS,
    Trigger.LEAVES,
    Trigger.DISCARDED,
    Trigger.RETURNED,
    Trigger.BECOMES_ENERGY,
    Trigger.ENTERING,
)


def context_of(ability: Ability) -> Context:
    when = ability.when
    context = Context(labels(when, ability.steps), amount_phrase, when.trigger)
    context.that_player = events.that_player(when)
    return context


def context_at(part: object, ability: Ability) -> Context:
    """For wording a part of an ability on its own, in which no card is "it" from the start."""
    context = context_of(ability)
    for node in walk(ability.steps):
        if node == next(walk(part), None):
            break
        context.note(node)
    context.mention()
    return context


def line(ability: Ability, kind: Kind) -> str:
    context = context_of(ability)
    when = ability.when
    waits_in_hand = kind == Kind.EXPERIMENT and ability.zone == Zone.HAND
    starts = [] if waits_in_hand else [_place(ability, context)]
    if not (ability.first_time and _is_event(ability)):
        starts.append(_limit(ability))
    if waits_in_hand:
        time = _time(ability, kind, context)
        said = [f"you may play this card from your hand, without using an action, {time}"]
        said += flow.sentences(ability.steps, context)
    elif when.trigger == Trigger.AT_WILL:
        starts.append(
            "during your Action Phase" + ("" if ability.limit else ", as often as you like")
        )
        said = _at_will(ability.steps, context)
    elif when.trigger == Trigger.TO_PLAY:
        said = _to_play(ability.steps, context)
    else:
        starts.append(_time(ability, kind, context))
        said = _effect(ability, context)
    first, *rest = said or ["do nothing"]
    text = flow.paragraph([", ".join(filter(None, [*starts, first])), *rest])
    return words("Upgrade:" if ability.upgrade else "", text)


def _place(ability: Ability, context: Context) -> str:
    if ability.zone == Zone.LAB:
        return ""
    context.mention(Ref.THIS)
    if ability.zone == Zone.ENERGY:
        return "while this card is Energy"
    return f"while this card is in your {ZONES[ability.zone]}"


def _limit(ability: Ability) -> str:
    if not ability.limit:
        return ""
    times = {1: "once", 2: "twice"}.get(ability.limit) or counted(ability.limit, "time")
    return f"{times} per {'game' if ability.per_game else 'turn'}"


def _is_event(ability: Ability) -> bool:
    return ability.when.trigger > Trigger.SCORING


def _time(ability: Ability, kind: Kind, context: Context) -> str:
    when = ability.when
    if when.trigger == Trigger.STANDING:
        return ""
    if when.trigger == Trigger.POINTS:
        return "at the end of the game"
    if when.trigger == Trigger.PLAYED:
        if kind == Kind.EXPERIMENT:
            return ""
        context.mention(Ref.THIS)
        return "when you play this card"
    if when.trigger in events.MOMENTS:
        return events.moment(when, context)
    event = events.event(when, context)
    subject = when.cards or Cards()
    if when.trigger == Trigger.PLAYS and when.by == Who.YOU and subject.kinds >> kind & 1:
        event = re.sub("^you play an? ", "you play another ", event)
    if ability.first_time:
        return f"the first time {'' if ability.per_game else 'each turn '}that {event}"
    if when.trigger == Trigger.PLAYS and any(
        isinstance(each, Do) and each.verb == Verb.COPY for each in walk(ability.steps)
    ):
        return f"after {event}"
    if when.trigger == Trigger.ENTERING:
        return f"as {event}"
    own = when.cards is not None and when.cards.among == Ref.THIS
    once = when.trigger == Trigger.DOOMSDAY or (own and when.trigger in _ONCE)
    return f"{'when' if once or ability.limit or ability.zone == Zone.HAND else 'whenever'} {event}"


def _effect(ability: Ability, context: Context) -> list[str]:
    steps = ability.steps
    if ability.when.trigger in (Trigger.STANDING, Trigger.POINTS) and len(steps) > 1:
        return [flow.one_sentence(steps, context)]
    if ability.when.trigger in events.REPLACEABLE:
        return _instead(steps, context)
    return flow.sentences(steps, context)


def _instead(steps: tuple[Step, ...], context: Context) -> list[str]:
    """What is done in the place of an event."""
    match steps:
        case [If(condition, then, [])] if _replacement(then):
            start = f"if {statement(condition, context)}"
            return [f"{start}, {_instead(then, context)[0]}"]
        case _ if deeds := _replacement(steps):
            may = "you may" if isinstance(steps[0], May) else ""
            return [words(may, listed(flow.done_by(Who.YOU, deeds, context)), "instead")]
    return flow.sentences(steps, context)


def _replacement(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """What you do, or may do, if that is all there is besides preventing the event."""
    match steps:
        case [May(deeds, [Prevent()], [], Who.YOU, True)]:
            pass
        case [Prevent(), *_]:
            deeds = steps[1:]
        case _:
            return ()
    return deeds if all(isinstance(d, Action) and actor(d) == Who.YOU for d in deeds) else ()


def _at_will(steps: tuple[Step, ...], context: Context) -> list[str]:
    match steps:
        case [If(condition, then, [])]:
            start = f"if {statement(condition, context)}"
            first, *rest = _at_will(then, context)
            return [f"{start}, {first}", *rest]
        case [May(who=Who.YOU, optional=False, otherwise=()) as price]:
            return [f"you may {flow.offered(price, context)}", *flow.outcomes(price, context, True)]
        case [Move(to=To.GRAVEYARD), *_] | [*_, Points()] | [Points(), *_]:
            pass  # "you may discard" would be a price, which is paid whole or not at all
        case _ if len(steps) <= 2 and (phrases := flow.done_by(Who.YOU, steps, context)):
            return [f"you may {listed(phrases)}"]
    return [f"you may use this ability: {flow.block(steps, context)}"]


def _to_play(steps: tuple[Step, ...], context: Context) -> list[str]:
    if isinstance(steps[0], Require | Free):
        return flow.sentences(steps, context)
    return [f"to play this card, you must {flow.offered(May(steps), context)}"]
