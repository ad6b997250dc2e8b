"""Gives each sentence's steps to an ability: a new one, or the one before it."""

from collections.abc import Callable
from typing import Any

from deckbuilder.engine.wording import Refusal
from deckbuilder.games.frankenfur.effects import (
    FIRST_NAME,
    Fact,
    How,
    Kind,
    Op,
    Pick,
    Ref,
    Trigger,
    Until,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.script import (
    THIS,
    Ability,
    AllOf,
    Cards,
    Change,
    Compare,
    Condition,
    If,
    Known,
    Later,
    May,
    Move,
    Player,
    Points,
    Prevent,
    PutCounters,
    Roll,
    Standing,
    When,
)
from deckbuilder.games.frankenfur.wording.composing import branch, scaled
from deckbuilder.games.frankenfur.wording.context import WOULD, Context, Link, Moment, Steps
from deckbuilder.games.frankenfur.wording.finishing import (
    as_energy_value,
    close,
    is_extra_action,
    is_price,
    replacing,
    settled,
)
from deckbuilder.games.frankenfur.wording.joining import (
    followed,
    if_done,
    if_so,
    instead,
    needs,
    otherwise,
    outcome,
)
from deckbuilder.games.frankenfur.wording.normal_form import ALWAYS, holds, parts

PASSIVE = (Trigger.STANDING, Trigger.POINTS)


def place(context: Context, effect: Callable[[], Steps]) -> None:
    deed, doer = context.deed, context.doer
    steps: Steps = (
        branch(context, effect)
        if context.frame.conditions
        or context.frame.link in (Link.DID, Link.DID_NOT, Link.OTHERWISE)
        else effect()
    )
    if context.before or context.around is not None or context.each:
        choice = context.before
        if context.around is not None or context.each:
            raise Refusal("Name one player or one card here.")
        steps, context.before = choice + steps, ()
    frame = context.frame
    if frame.if_able:
        steps = (May(steps, optional=False),)
    condition = AllOf(frame.conditions) if frame.conditions else None
    # What the steps take from earlier sentences:
    refers = bool(needs((condition or (), steps)) - {Ref.THIS, Ref.EACH})
    if frame.repeats and not (
        condition
        or any(isinstance(each, May | If) for each in steps)
        or frame.link
        or context.inner
    ):
        raise Refusal('Say when it repeats, with "if" or "may".')
    if frame.moment:
        _triggered(context, frame.moment, condition, steps, deed)
    elif frame.instead and not context.heads and _sets_a_number(context, steps):
        _passive(context, condition, steps)
    elif context.inner or (frame.link and not _is_passive(steps)) or frame.instead:
        _go_on(context, condition, steps, deed, doer)
    elif frame.at_will and not frame.limit and _is_passive(steps, Standing):  # "during your turn"
        on_turn = ALWAYS if any(map(is_extra_action, parts(steps))) else holds(Known(Fact.HAS_TURN))
        _passive(context, AllOf((on_turn, condition or ALWAYS)), steps)
    elif frame.at_will or (frame.limit and not frame.link):
        _at_will(context, condition, steps)
    elif _is_passive(steps) and not refers and _always_holds(context, steps):
        _passive(context, condition, steps)
    elif _is_new(context, steps, refers):
        _at_will(context, condition, steps)
    else:
        _go_on(context, condition, steps, deed, doer)


def _if(condition: Condition | None, steps: Steps) -> Steps:
    return (If(condition, steps),) if condition else steps


def _is_passive(steps: Steps, kind: Any = Standing | Points) -> bool:
    return bool(steps) and all(
        _is_passive(each.then + each.otherwise, kind)
        if isinstance(each, If)
        else isinstance(each, kind)
        for each in steps
    )


def _sets_a_number(context: Context, steps: Steps) -> bool:
    """In a card's first sentence, "is 9 instead" can only replace the printed number."""
    sets = all(isinstance(each, Change) and each.how == How.SET for each in steps)
    return sets and bool(steps) and context.is_standing


def _is_acting(context: Context) -> bool:
    return bool(context.heads) and context.heads[0].when.trigger not in PASSIVE


def _always_holds(context: Context, steps: Steps) -> bool:
    frame = context.frame
    if frame.link in (Link.DID, Link.DID_NOT) or (frame.link and _is_acting(context)):
        return False
    if context.kind == Kind.EXPERIMENT:  # only what it is worth elsewhere
        return all(isinstance(each, Change) and each.cards.among == Ref.THIS for each in steps)
    if not _is_acting(context) or frame.always or frame.upgrade or frame.new_line:
        return True
    nodes = list(parts(steps))
    is_extra = any(map(is_extra_action, nodes))
    return not (is_extra or frame.once or any(isinstance(each, Points) for each in nodes))


def _is_new(context: Context, steps: Steps, refers: bool) -> bool:
    """Whether a sentence with a price, and no trigger, is an ability that is used at will."""
    frame = context.frame
    if context.kind == Kind.EXPERIMENT or refers or frame.also:
        return False
    first = steps[0] if steps else None
    has_price = isinstance(first, May) and (bool(first.then) or is_price(first.steps))
    return has_price and (not _is_acting(context) or frame.upgrade or frame.new_line)


def begin(context: Context, whens: tuple[When, ...], steps: Steps) -> None:
    close(context)
    frame = context.frame
    first_time = bool(frame.moment and frame.moment.first_time)
    context.heads = tuple(
        Ability(
            when,
            (),
            context.upgraded,
            frame.zone,
            frame.limit or int(first_time),
            first_time,
            frame.per_game,
        )
        for when in whens
    )
    context.steps = steps


def _passive(context: Context, condition: Condition | None, steps: Steps) -> None:
    if context.frame.link == Link.OTHERWISE:
        context.steps = otherwise(context.steps, steps)
        return
    if context.frame.zone == Zone.ENERGY:
        steps = as_energy_value(steps)
        context.note(zone=Zone.LAB)
    is_points = _is_passive(steps, Points)
    if not is_points and not _is_passive(steps, Standing):
        raise Refusal("Points need a sentence of their own.")
    if any(isinstance(each, Cards) and each.pick != Pick.ALL for each in parts(steps)):
        raise Refusal('Text that always holds picks no card: say "this" or "your …".')
    if is_points and not (context.frame.moment or context.frame.worth or context.is_scoring):
        raise Refusal('Say when the points are gained, as in "At the end of the game, …".')
    begin(
        context, (When(Trigger.POINTS if is_points else Trigger.STANDING),), _if(condition, steps)
    )


def _at_will(context: Context, condition: Condition | None, steps: Steps) -> None:
    if context.kind == Kind.EXPERIMENT and context.frame.zone == Zone.LAB:
        if context.frame.limit:
            raise Refusal("An Experiment acts once, when it is played.")
        return _go_on(context, condition, steps, (), Who.YOU)
    first = steps[0] if steps else None
    if not context.frame.limit and not isinstance(first, May) and not context.frame.unlimited:
        raise Refusal('Say how often, as in "Once per turn, …".')
    context.when = When(Trigger.AT_WILL)
    return begin(context, (context.when,), _if(condition, settled(context, steps)))


def _triggered(
    context: Context, moment: Moment, condition: Condition | None, steps: Steps, deed: Steps
) -> None:
    frame, whens = context.frame, moment.whens
    trigger = whens[0].trigger
    if (
        moment.state
        and _is_passive(steps, Standing | Points if frame.worth else Standing)
        and (frame.always or not any(map(is_extra_action, parts(steps))))
        and not frame.once
    ):
        steps = as_energy_value(steps) if trigger == Trigger.BECOMES_ENERGY else steps
        return _passive(context, AllOf((moment.state, condition or ALWAYS)), steps)
    if (
        trigger == Trigger.SCORING
        and not moment.final
        and _is_passive(steps)
        and not context.inner
        and not frame.instead
    ):
        return _passive(context, condition, steps)
    if (
        frame.instead
        and context.heads
        and trigger not in WOULD
        and context.heads[0].when.trigger in (trigger, Trigger.POINTS)
    ):
        return _go_on(context, condition, steps, deed, Who.YOU)
    if frame.worth and trigger != Trigger.SCORING:
        raise Refusal('Say "gain 2 points", or say what it is worth with no trigger.')
    if trigger == Trigger.COUNTERS and not (frame.limit or moment.first_time):
        own = (whens[0].cards or Cards()).among or Ref.SUBJECT
        if any(isinstance(each, PutCounters) and each.cards.among == own for each in parts(steps)):
            raise Refusal('These Counters would set it off again. Say "once per turn".')
    if frame.instead:
        whens, steps = replacing(whens, steps)
    if moment.condition:
        condition = AllOf((moment.condition, condition)) if condition else moment.condition
    steps = _if(condition, settled(context, steps))
    if moment.each_card and not (frame.limit or moment.next):
        steps = scaled(context, steps, Known(Fact.NUMBER), ())
    is_own = trigger == Trigger.PLAYED or (whens[0].cards or Cards()).among == Ref.THIS
    refers = any(isinstance(name, int) and name >= FIRST_NAME for name in needs((whens, steps)))
    is_experiment = context.kind == Kind.EXPERIMENT and not is_own and frame.zone == Zone.LAB
    if refers and not (
        moment.next
        or frame.until
        or trigger == Trigger.TURN_END
        or needs(whens) - {Ref.THIS}
        or is_experiment
    ):
        raise Refusal('"It" is unclear here: say "this", or name the card.')
    if (
        is_experiment
        and not context.steps
        and Prevent() in parts(steps)
        and frame.until is None
        and not moment.next
    ):
        context.note(zone=Zone.HAND)
    elif moment.next or frame.until is not None or refers or is_experiment or context.inner:
        once = moment.next or frame.until is None
        if once and not (
            moment.next
            or refers
            or trigger in (Trigger.TURN_END, Trigger.SCORING, Trigger.DOOMSDAY)
        ):
            raise Refusal('Say for how long, or "Play this card when …".')
        later = tuple(Later(when, steps, frame.until or Until.FOREVER, once) for when in whens)
        if moment.next and not moment.soonest and whens[0] == When(Trigger.TURN_END, Who.YOU):
            later = (Later(When(Trigger.STANDBY, Who.YOU), later),)  # not this turn's end
        return _go_on(context, None, later, deed, Who.YOU)
    if trigger == Trigger.PLAYED:
        if frame.upgrade:
            raise Refusal("An Assistant has no Energy when it is played, and so no Upgrade.")
        context.upgraded = False
    return begin(context, whens, steps)


def _go_on(
    context: Context, condition: Condition | None, steps: Steps, deed: Steps, doer: Player
) -> None:
    frame = context.frame
    if not context.heads or (not _is_acting(context) and not frame.instead):
        if context.kind == Kind.EXPERIMENT:
            begin(context, (When(Trigger.PLAYED),), ())
        elif not context.inner and steps:
            raise Refusal('Say when this happens, as in "When played, …" or "During Standby, …".')
    if _is_acting(context) or context.inner:
        if (
            frame.always
            and not frame.instead
            and context.kind != Kind.EXPERIMENT
            and not context.inner
            and not _is_passive(steps)
        ):
            raise Refusal('Say when this happens, or say "if" to go on from the last sentence.')
        steps = settled(context, steps)
    refers = bool(needs((condition or (), steps)) - {Ref.THIS})
    if upgrade := upgrade_condition(context):
        if (
            frame.upgrade
            and not frame.also
            and steps
            and context.steps
            and all(isinstance(each[0], Roll) for each in (steps, context.steps))
        ):
            context.steps = (
                If(AllOf((upgrade, *frame.conditions)), steps, context.steps),
            )  # a new roll is a new whole
            return
        if frame.upgrade and not (frame.instead or frame.also or frame.link or refers):
            raise Refusal('Say "also" or "instead", or when this happens.')
        condition = AllOf((upgrade, condition)) if condition else upgrade
    if frame.limit:
        raise Refusal("Put the limit before the ability's first sentence.")
    earlier = context.steps
    if frame.link in (Link.DID, Link.DID_NOT):
        if frame.instead and (frame.link == Link.DID or context.trigger not in WOULD):
            raise Refusal('It is unclear what "instead" replaces.')
        if frame.doer is not None and (frame.doer == Who.YOU) != (doer == Who.YOU):
            raise Refusal("There is nothing before this for that player to have done.")
        context.steps = if_done(earlier, deed, doer, _if(condition, steps), frame.link == Link.DID)
    elif frame.link == Link.EITHER_WAY:
        context.steps = earlier + _if(condition, steps)
    elif frame.link == Link.SO:
        context.steps = if_so(earlier, _if(condition, steps))
    elif frame.link == Link.OTHERWISE:
        context.steps = otherwise(earlier, _if(condition, steps))
    elif frame.instead and not (context.kind == Kind.EXPERIMENT and _moves_this(steps)):
        context.steps = instead(earlier, deed, condition, steps)
    elif frame.link == Link.THEN and _is_guarded(context):
        context.steps = if_so(earlier, _if(condition, steps))
    elif condition and (found := outcome(earlier, If(condition, steps))):
        context.steps = found
    elif steps:
        context.steps = followed(earlier, _if(condition, steps))


def _is_guarded(context: Context) -> bool:
    """Whether all of the ability so far hangs on an "if" after its trigger, as "then" does too."""
    if context.kind == Kind.EXPERIMENT or context.inner or len(context.steps) != 1:
        return False
    return isinstance(only := context.steps[0], If) and not only.otherwise


def _moves_this(steps: Steps) -> bool:
    return any(isinstance(each, Move) and each.cards == THIS for each in parts(steps))


def upgrade_condition(context: Context) -> Condition | None:
    """What an Upgrade adds to an ability that has none is done only with Energy."""
    if not context.upgraded or not context.heads or context.heads[0].upgrade or context.inner:
        return None
    if context.heads[0].when.trigger == Trigger.PLAYED:
        raise Refusal("An Assistant has no Energy when it is played, and so no Upgrade.")
    return Compare(Known(Fact.UPGRADED), Op.AT_LEAST, 1)
