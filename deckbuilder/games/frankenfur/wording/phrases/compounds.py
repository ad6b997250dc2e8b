"""Clauses with a duration or a condition, and several clauses together."""

from dataclasses import replace

from deckbuilder.engine.wording import Mismatch, Phrase, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import Fact, Harm, Pick, Trigger, Until, Who, Zone
from deckbuilder.games.frankenfur.script import (
    Allow,
    Cards,
    Condition,
    Forbid,
    ForEachPlayer,
    If,
    Known,
    Lasting,
    Later,
    May,
    Protect,
    Standing,
    When,
)
from deckbuilder.games.frankenfur.wording.composing import (
    as_player,
    branch,
    chosen_first,
    conditional,
    counted_once,
    lasting,
    options,
)
from deckbuilder.games.frankenfur.wording.context import Context, Party, Steps
from deckbuilder.games.frankenfur.wording.joining import followed, if_done, is_the_rest, needs
from deckbuilder.games.frankenfur.wording.normal_form import holds, names_given, negated, parts

PHRASES = Phrases()
rule, table = PHRASES.rule, PHRASES.table

# How long

table(
    "duration",
    {
        "[for|during] this turn | (for|during) the (rest|remainder) of (the|this|your|that) turn"
        " | until [the] end of [the|this|that|your] turn"
        " | until (the|this turn 's) End Phase [of this turn]": Until.THIS_TURN,
        "until [the start of] your next (turn|Standby [Phase]) [start]": Until.YOUR_NEXT_TURN,
        "until the end of your next turn": Until.END_OF_YOUR_NEXT_TURN,
        "until the end of (their|its owner/holder 's|that player 's) next"
        " turn": Until.END_OF_THEIR_NEXT_TURN,
        "(during|on) (their|its owner/holder 's|that player 's|your) next turn"
        " | next turn": Until.DURING_THEIR_NEXT_TURN,
        "([for] as long as|while) {_this} (is|remain|stay) in/on {_lab}"
        " | until {_this} leave {_lab}": Until.THIS_LEAVES,
        "(for|during) (this|that|the) attack": Until.THIS_ATTACK,
        "permanently | for the rest of the game"
        " | for as long as it/they stay/remain in (its/their Lab|play)": Until.FOREVER,
    },
)


@rule("timed", "{&clause} {&duration}")
@rule("effect", "{&duration} {&clause:effect}")
def timed(context: Context, clause: Phrase, duration: Phrase) -> Steps:
    outer, until = context.frame.until, duration()
    if until == Until.THIS_ATTACK and context.trigger not in (Trigger.ATTACKED, Trigger.CANNON):
        raise Refusal("This can only be said of the attack that triggers it.")
    context.note(until=until)
    steps = lasting(clause(), until)

    if until == Until.DURING_THEIR_NEXT_TURN and "your" in (each.text for each in duration.words):
        effects = (each.effect for each in parts(steps) if isinstance(each, Lasting))
        if any(
            (each.who if isinstance(each, Allow | Forbid) else context.holder(each.cards))
            != Who.YOU
            for each in effects
        ):
            raise Refusal('Say "until the end of your next turn".')
    context.note(until=outer, timed=True, always=False)
    return steps


table(
    "their_turn",
    {
        "during/on/in (your|each) opponent 's next turn": False,
        "until the end of (your|each) opponent 's next turn": True,
    },
)


@rule("timed", "{&clause} {from_now:their_turn}")
@rule("effect", "{from_now:their_turn} {&clause:effect}")
def opponents_turn(context: Context, clause: Phrase, from_now: bool) -> Steps:
    """What holds of an opponent goes by their turns, and what holds of you by yours."""
    outer = context.frame.until
    until = Until.END_OF_THEIR_NEXT_TURN if from_now else Until.DURING_THEIR_NEXT_TURN
    context.note(until=until)
    steps = clause()
    effects = [each for each in parts(steps) if isinstance(each, Standing)]
    affected = {
        each.who if isinstance(each, Allow | Forbid) else context.holder(each.cards)
        for each in effects
    }
    if not affected <= {Who.OPPONENTS, Who.THAT_PLAYER}:
        when = context.when
        on_your_turn = context.frame.zone == Zone.LAB and (
            when is None
            or when.trigger in (Trigger.PLAYED, Trigger.AT_WILL)
            or (when.trigger in (Trigger.STANDBY, Trigger.TURN_END) and when.by == Who.YOU)
        )
        # Opponents attack on their own turns, so it may as well begin now.
        can_begin = from_now or all(
            isinstance(each, Protect) and each.harm in (Harm.ATTACKED, Harm.CANNON)
            for each in effects
        )
        picks = any(isinstance(each, Cards) and each.pick != Pick.ALL for each in parts(steps))
        can_wait = not picks and not context.frame.moment
        if affected != {Who.YOU} or not on_your_turn or not (can_begin or can_wait):
            raise Refusal('Say "until your next turn".')
        steps = lasting(steps, Until.YOUR_NEXT_TURN)
        steps = steps if can_begin else (Later(When(Trigger.TURN_END), steps),)
    else:
        steps = lasting(steps, until)
    context.note(until=outer, timed=True, always=False)
    return steps


PHRASES.alias("_their_turns", "during/on (a|each|[each of] your) opponent 's turn")


@rule("timed", "{&clause} {_their_turns}")
@rule("effect", "{_their_turns} {&clause}")
def off_your_turn(context: Context, clause: Phrase) -> Steps:
    steps = clause()
    if not context.is_standing or not all(isinstance(each, Standing) for each in steps):
        raise Mismatch("Only what always holds can be limited to opponents' turns.")
    return (If(negated(holds(Known(Fact.HAS_TURN))), steps),)


# Several clauses


@rule("timed", "{clause}")
def untimed(_: Context, clause: Steps) -> Steps:
    return clause


@rule("part", "{&steps:timed} unless {&player} {&deeds}")
def unless_paid(context: Context, steps: Phrase, player: Phrase, deeds: Phrase) -> Steps:
    found: Steps = steps()
    choice, found = chosen_first(found)
    context.before = ()
    party = player()
    who = context.one(party)
    choice += context.before
    if context.around is not None:
        raise Refusal("Name one player here.")
    price = as_player(context, Party(who), deeds, deeds.words[0].text.endswith("s"))
    if needs(price) & names_given(found):
        raise Refusal("Choose the card first.")
    offer = May(price, otherwise=found, who=who)
    if found and isinstance(loop := found[-1], ForEachPlayer):
        return (*choice, replace(loop, steps=(replace(offer, otherwise=loop.steps),)))
    return (*choice, offer)


@rule(
    "part",
    "{steps:timed} [(as well|too) <also>|instead <instead>]",
    "instead <instead> {steps:timed}",
)
@rule(
    "part",
    "{steps:timed} <instead> {_instead_of}"
    " (discarding [it|them|this [card]]|being discarded|[putting/sending it] [in|into|to]"
    " the/your {_graveyard})",
)
def part(context: Context, steps: Steps, also: bool = False, instead: bool = False) -> Steps:
    context.note(also=also or context.frame.also, instead=instead or context.frame.instead)
    return steps


@rule(
    "part",
    "{&steps:timed} [instead <instead>]"
    " ({&word:if_word} {condition:after}|unless <unless> {condition:after})",
)
def part_if(
    context: Context,
    steps: Phrase,
    condition: Phrase,
    word: Phrase | None = None,
    unless: bool = False,
    instead: bool = False,
) -> Steps:
    clause = context.clause
    found: Steps = steps()
    is_several = context.clause > clause + 1 and not (len(found) == 1 and isinstance(found[0], May))
    if is_several and not all(isinstance(each, Standing) for each in found):
        raise Refusal("Put the condition first, so that it is clear what it governs.")
    test: Condition = negated(condition()) if unless else condition()
    if word:
        word()
    if instead:
        context.note(instead=True, conditions=(*context.frame.conditions, test))
        return found
    return conditional(test, found)


@rule("after", "{&condition}")
def after(_: Context, condition: Phrase) -> Phrase:
    return condition


@rule("if_word", "[only] if", "provided [that]", "([only] while|[for] as/so long as) <always>")
def if_word(context: Context, always: bool = False) -> None:
    if always:
        context.note(always=True)


@rule("effect", "{&part} [(and|,|but|[and] then <then>) {&effect}]")
def effect(
    context: Context, part: Phrase, effect: Phrase | None = None, then: bool = False
) -> Steps:
    first: Steps = part()
    if not effect:
        return first
    deed = context.deed
    if (
        first
        and isinstance(first[-1], If)
        and not isinstance(first[-1].then[0], Standing)
        and not then
    ):
        raise Mismatch("Put the condition first, so that it is clear what it governs.")
    rest: Steps = effect()
    if context.measure and all(
        isinstance(each[0], ForEachPlayer) for each in (first, rest) if each
    ):
        return counted_once(first, rest)
    if (
        first
        and isinstance(offer := first[-1], May)
        and offer.optional
        and offer.who == Who.YOU
        and not isinstance((rest or first)[0], May)
        and not (rest and is_the_rest(rest[0]))
    ):
        return (*first[:-1], replace(offer, then=followed(offer.then, rest)))
    if not then and deed == first and context.deed == rest and context.doer == Who.YOU:
        context.deed = first + rest
    return followed(first, rest)


@rule("effect", "(if|unless <unless>) {condition} [then] {&effect}")
def effect_if(
    context: Context, condition: Condition, effect: Phrase, unless: bool = False
) -> Steps:
    return (If(negated(condition) if unless else condition, branch(context, effect)),)


@rule("effect", "{&first:part} or {&second:part}", "either {&first:part} or {&second:part}")
def either_part(context: Context, first: Phrase, second: Phrase) -> Steps:
    if not any(each.text == "must" for each in first.words):
        if first.words[0].text != "you" and first.reader.match("player", first.start):
            raise Refusal('Say who chooses, as in "Choose one: …".')
        return options(context, (first, second))
    steps: Steps = first()  # "they must discard a card, or the attack fails"
    deed, doer = context.deed, context.doer
    return if_done(steps, deed, doer, second(), done=False, optional=True)
