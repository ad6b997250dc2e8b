"""Sentences that change what an earlier one said."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from deckbuilder.engine.wording import Mismatch, Phrase, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import (
    Deed,
    Harm,
    Keep,
    Op,
    Pick,
    Ref,
    Stat,
    To,
    Trigger,
    Until,
    Verb,
    Who,
)
from deckbuilder.games.frankenfur.script import (
    AllOf,
    Amount,
    Cards,
    Change,
    Condition,
    Do,
    Draw,
    Forbid,
    ForEachPlayer,
    If,
    Lasting,
    Later,
    May,
    Move,
    Options,
    Per,
    Points,
    Protect,
    PutCounters,
    Repeat,
    Roll,
    Step,
    Swap,
    Times,
    When,
)
from deckbuilder.games.frankenfur.wording.abilities import PASSIVE, place, upgrade_condition
from deckbuilder.games.frankenfur.wording.composing import capped, chosen_first
from deckbuilder.games.frankenfur.wording.context import (
    SEVERAL,
    YOU,
    Context,
    Frame,
    Noun,
    Party,
    Place,
    Steps,
)
from deckbuilder.games.frankenfur.wording.joining import (
    ATTACKS,
    gives,
    if_done,
    is_the_rest,
    needs,
    with_after,
    with_cards,
)
from deckbuilder.games.frankenfur.wording.normal_form import (
    negated,
    parts,
    rewritten,
)
from deckbuilder.games.frankenfur.wording.phrases.amounts import per
from deckbuilder.games.frankenfur.wording.phrases.qualities import opposite
from deckbuilder.games.frankenfur.wording.selection import LAB, again, described, narrowed

PHRASES = Phrases()
alias, rule = PHRASES.alias, PHRASES.rule


def _revise(context: Context, change: Callable[[Any], Any]) -> None:
    """Changes the one step that `change` has a new form for, where the sentence's "if" holds."""
    conditions = (*filter(None, [upgrade_condition(context)]), *context.frame.conditions)
    found = [each for each in parts(context.steps) if change(each)]
    if len(found) != 1 or context.frame.moment:
        raise Mismatch("It is unclear what this is about.")
    old = found[0]
    if needs(conditions) & gives(old):
        choice, (deed, *_) = chosen_first((old,))
        if needs(conditions) & gives(deed) or context.steps[-1] != old:
            raise Refusal("Choose the card first.")
        either = If(AllOf(conditions), (change(deed),), (deed,))
        context.steps = (*context.steps[:-1], *choice, either)
        return
    new = If(AllOf(conditions), (change(old),), (old,)) if conditions else change(old)
    context.steps, context.deed = (
        rewritten(each, lambda node: new if node == old else node)
        for each in (context.steps, context.deed)
    )


@rule(
    "revision",
    "({_attack}|these/those attacks|it) {_cant} be defended/blocked [against]",
    "no defense [is] [allowed]",
    "{player} {_cant} defend [[against] (it|{_attack})]",
)
def undefended(context: Context, player: Party | None = None) -> None:
    if player and (
        player == YOU or (player.who in SEVERAL and not player.one and not context.frame.upgrade)
    ):
        raise Mismatch("Say for how long.")
    last = context.steps[-1] if context.steps else None
    if (
        not context.attacked
        and isinstance(last, Move)
        and last.to == To.GRAVEYARD
        and last.cards.zones == LAB
    ):
        return None  # only an attack can be defended anyway
    if not context.attacked and context.trigger in (Trigger.ATTACKED, Trigger.CANNON):
        effect = Lasting(Protect(Cards(among=Ref.SUBJECT), Harm.DEFENDED), Until.THIS_ATTACK)
        return place(context, lambda: (effect,))
    return _revise(
        context,
        lambda step: (
            isinstance(step, Do)
            and step.verb == Verb.ATTACK
            and replace(step, verb=Verb.SURE_ATTACK)
        ),
    )


@rule(
    "revision",
    "(keep|transfer) [all|any] [its|the] [attached] {kept} [attached]"
    " [(on|to) the new <stays> (Body Part|Assistant|card|1)]",
    "[all|any] [its|their|the] [attached] {kept} (stay|remain) [attached]"
    " [(to|on|with) (it|them <follows>|the new <stays> (Body Part|Assistant|card|1))|in place"
    " <stays>]",
    "{kept} stay in its/their [original] Lab"
    " [and is attached to the new (Body Part|Assistant|card)] <stays>",
    "(the new (Body Part|Assistant|card|1) <stays>|it) keep [all] [its|the] {kept}",
)
def keeping(context: Context, kept: Keep, stays: bool = False, follows: bool = False) -> None:
    def change(step: Any) -> Any:
        if isinstance(step, Swap):
            between_labs = step.other.zones == LAB and not stays
            return replace(step, keep=Keep.ATTACHED if between_labs else kept)
        return isinstance(step, Move) and step.to == To.LAB and replace(step, keep=Keep.ATTACHED)

    _revise(context, change)


@rule(
    "revision",
    "[you may <may>] (choose|do) {choices} [instead]",
)
def more_choices(context: Context, choices: tuple[int, bool], may: bool = False) -> None:
    def change(step: Any) -> Any:
        if not isinstance(step, Options):
            return None
        new = replace(step, count=choices[0], up_to=choices[1])
        return May((new,), otherwise=(step,)) if may else new

    _revise(context, change)


@rule(
    "revision",
    "you may (reroll|re roll|reflip|re flip|roll again|flip again) [it|the die/coin/result] [once]",
)
def reroll(context: Context) -> None:
    conditions = AllOf((*filter(None, [upgrade_condition(context)]), *context.frame.conditions))
    rolls = [each for each in parts(context.steps) if isinstance(each, Roll)]
    if len(rolls) != 1 or context.frame.moment:
        raise Refusal("It is unclear which roll this is.")
    again = If(conditions, (May((rolls[0],)),))
    context.steps = with_after(context.steps, rolls[0], (again,))


@rule("revision", "neither [card|Body Part|Assistant] may/can be {quality:state}")
def neither(context: Context, quality: Noun) -> None:
    def fitted(cards: Cards) -> Cards:
        return narrowed(Noun(cards), opposite(context, quality)).cards

    _revise(
        context,
        lambda step: (
            isinstance(step, Swap)
            and replace(step, cards=fitted(step.cards), other=fitted(step.other))
        ),
    )


@rule("revision", "the (card you discard|discarded card) may have {relation} {stat} [instead]")
def looser(context: Context, relation: Op, stat: Stat) -> None:
    def change(step: Any) -> Any:
        if not isinstance(step, Move) or [each.stat for each in step.cards.tests] != [stat]:
            return None
        return replace(
            step, cards=replace(step.cards, tests=(replace(step.cards.tests[0], op=relation),))
        )

    _revise(context, change)


@rule("revision", "{cards} (gain|get) (the|that) ({stat}|bonus) (as well|too)")
def shared_bonus(context: Context, cards: Noun, stat: Stat | None = None) -> None:
    found = [
        each
        for each in parts(context.steps)
        if isinstance(each, Lasting) and isinstance(each.effect, Change)
    ]
    if len(found) != 1 or not isinstance(effect := found[0].effect, Change) or cards.cards.pick:
        raise Mismatch("It is unclear what this is about.")
    context.mentions = ()
    more = replace(found[0], effect=replace(effect, cards=described(context, cards)))
    conditions = AllOf((*filter(None, [upgrade_condition(context)]), *context.frame.conditions))
    context.steps = with_after(context.steps, found[0], (If(conditions, (more,)),))


@rule("revision", "[(gain|get)] ({number}|{number:signed}) instead")
def other_number(context: Context, number: int) -> None:
    kinds = Draw | Points | PutCounters | Change
    _revise(
        context,
        lambda step: (
            isinstance(step, kinds)
            and isinstance(step.amount, int)
            and step.amount * number > 0
            and replace(step, amount=number)
        ),
    )


@rule(
    "revision",
    "(you do not (have|need) to|do not|you need not) discard [a card|it]",
    "skip the discard",
)
def no_discard(context: Context) -> None:
    found = [each for each in context.steps if isinstance(each, Move) and each.to == To.GRAVEYARD]
    conditions = (*filter(None, [upgrade_condition(context)]), *context.frame.conditions)
    if len(found) != 1 or not conditions or context.frame.moment:
        raise Mismatch("It is unclear what this is about.")
    context.steps = tuple(
        If(negated(AllOf(conditions)), (each,)) if each in found else each for each in context.steps
    )


@rule("revision", "{count} {_more} {_points} (for each|per) [{number}] (card|1) instead [{cap}]")
def better_rate(
    context: Context, count: Amount, number: int = 1, cap: tuple[bool, int] | None = None
) -> None:
    if (counted := context.counted) is None:
        raise Mismatch("Nothing has been counted.")
    new: Steps = (
        Points(
            Times(
                per(context, counted.left if isinstance(counted, Per) else counted, number), count
            )
        ),
    )
    _revise(
        context, lambda step: isinstance(step, Points) and (capped(new, *cap) if cap else new)[0]
    )


@rule(
    "revision",
    "{&effect} for each (opponent <rivals>|player) who (do/did [so]|do/did not <failed>)",
    "for each (opponent <rivals>|player) who (do/did [so]|do/did not <failed>) {&effect}",
)
def for_each_who_does(
    context: Context, effect: Phrase, rivals: bool = False, failed: bool = False
) -> None:
    loop, deed = context.steps[-1] if context.steps else None, context.deed
    if not isinstance(loop, ForEachPlayer) or loop.only or context.frame.conditions:
        raise Mismatch("No players have been asked to do anything.")
    steps = if_done(loop.steps, deed, Who.THAT_PLAYER, effect(), not failed)
    mine: Steps = ()
    if rivals and loop.who == Who.EVERYONE:
        mine, loop = rewritten(loop.steps, _as_you), replace(loop, who=Who.OPPONENTS)
    context.steps = (*context.steps[:-1], *mine, replace(loop, steps=steps))


def _as_you(node: Any) -> Any:
    if isinstance(node, tuple):
        return node
    return replace(
        node, **{key: Who.YOU for key, who in vars(node).items() if who is Who.THAT_PLAYER}
    )


@rule("revision", "{&effect} instead putting the rest {&destination}")
def same_rest(context: Context, effect: Phrase, destination: Phrase) -> None:
    if not any(
        isinstance(each, Move) and is_the_rest(each) and each.to == destination().to
        for each in parts(context.steps)
    ):
        raise Refusal("The rest must go where they went before.")
    context.note(instead=True)
    place(context, effect)


@rule("revision", "you may choose from {place} [instead]")
def other_pile(context: Context, place: Place) -> None:
    def change(step: Any) -> Any:
        fits = isinstance(step, Move | Do) and step.cards.zones == place.zones and place.party
        if not fits or not place.party:
            return None
        step = replace(step, cards=replace(step.cards, whose=context.players(place.party)))
        return replace(step, whose=step.whose or Who.YOU) if isinstance(step, Move) else step

    _revise(context, change)


@rule(
    "revision",
    "you {_cant} (add|gain|draw|place|put) more than {number} ({_counters}|cards|points) this way",
)
def at_most(context: Context, number: int) -> None:
    _revise(
        context,
        lambda step: (
            isinstance(step, Draw | Points | PutCounters) and capped((step,), False, number)[0]
        ),
    )


alias(
    "_this_ability",
    "this [ability|effect]",
    "this/the ability/effect of {_this}",
    "{_this} 's ability/effect",
)


@rule(
    "revision",
    "{_this_ability} (can|may) [only] (happen|trigger|be used/activated) [only] {!limit_on}",
    "{_this_ability} [only] (happen|trigger|work) [only] {!limit_on}",
    "[you may/can] [only] (do|use|activate) {_this_ability} [only] {!limit_on}",
    "[limit [:]] {!limit_on}",
)
def only_so_often(context: Context) -> None:
    frame = context.frame
    if (
        not context.heads
        or context.heads[0].when.trigger in PASSIVE
        or context.heads[0].upgrade != context.upgraded
    ):
        raise Refusal("It is unclear what this limits.")
    context.heads = tuple(
        replace(each, limit=frame.limit, per_game=frame.per_game) for each in context.heads
    )


@rule(
    "revision",
    "[you may/can] [only] (do|use|activate) {_this_ability} only {play_condition}",
    "you may/can only (do|use|activate) {_this_ability} {play_condition}",
    "(you {_cant} (do|use|activate) {_this_ability}|{_this_ability} {_cant} be used/activated)"
    " <never> {play_condition}",
)
def only_then(context: Context, play_condition: Condition, never: bool = False) -> None:
    if not context.steps or needs(play_condition) & gives(context.steps):
        raise Refusal("It is unclear what this limits.")
    context.steps = (If(negated(play_condition) if never else play_condition, context.steps),)


@rule(
    "revision",
    "you {_cant} {_fire} [during/on/in] the [same] turn [that] you"
    " (use/activate {_this_ability}|play/activate <played> {_this})",
)
def no_cannon_after(context: Context, played: bool = False) -> None:
    """The Cannon Phase comes after the phases in which cards are played and used."""
    triggers = {each.when.trigger for each in context.heads}
    if triggers != {Trigger.PLAYED if played else Trigger.AT_WILL}:
        raise Refusal('Say "this turn".')
    step = Lasting(Forbid(Who.YOU, Deed.CANNON), Until.THIS_TURN)
    context.steps = (*context.steps, step) if played else _once_used(context.steps, step)


def _once_used(steps: Steps, step: Step) -> Steps:
    match steps:
        case (If(otherwise=()) | May(otherwise=()) as only,):
            then = _once_used(only.then, step) if isinstance(only, If) else (*only.then, step)
            return (replace(only, then=then),)
    return (*steps, step)


@rule(
    "revision",
    "you may choose new targets [for it|for the copy]",
    "you must have room [for it] [in your Lab]",
    "(the|that) (Experiment|card) (is still discarded|still go to the/its {_graveyard})",
    "your turn [still] end after the second/last [use|shot|attack]",
    "(if there is a tie|if tied|on a tie|in [the] case of a tie) you choose",
    "each [attack|Assistant|1|target] (is|may/can be|must be) defended separately",
    "(its owner/holder/controller|their owner|your opponent|they|that player) may/can [still]"
    " defend"
    " [it|them] [as normal/usual|normally]",
    "(it|{_attack}) may/can [still] be defended [as normal/usual|normally]",
    "you may/can still {_fire} this turn",
)
def goes_without_saying(context: Context) -> None:
    if not context.steps:
        raise Refusal("It is unclear what this is about.")


@rule(
    "revision",
    "(this [attack]|that|it|doing so) do not (count as/toward/against|use [up])"
    " ({_firing}|Energizing"
    "|your [1|normal] (Energize|Energy|Assistant|Body Part|Experiment|Cannon [use]|attack)"
    " [action|play]) [(for the|this|per) turn]",
)
def uses_no_action(context: Context) -> None:
    """What a card's text does never uses an action."""
    deeds = (each for each in parts(context.steps) if isinstance(each, Do | Move | Lasting))
    if not any(
        isinstance(each, Lasting)
        or (
            each.to in (To.ENERGY, To.LAB)
            if isinstance(each, Move)
            else each.verb in (Verb.PLAY, *ATTACKS)
        )
        for each in deeds
    ):
        raise Mismatch("It is unclear what this is about.")


@rule(
    "revision",
    "(you {_cant} attack/target/choose|no Assistant can/may be attacked) [the same Assistant]"
    " (twice|more than once) [this way]",
)
def each_once(context: Context) -> None:
    def change(step: Any) -> Any:
        only = step.steps[0] if isinstance(step, Repeat) and len(step.steps) == 1 else None
        if not isinstance(only, Do) or only.cards.pick != Pick.CHOSEN or only.cards.count != 1:
            return None
        return with_cards(only, replace(only.cards, count=step.times))

    _revise(context, change)


@rule("revision", "{clause} (for|during|against) {_attack}")
def for_that_attack(context: Context, clause: Steps) -> None:
    """Of an attack that the text has just made: the change is set up first, and waits for it."""
    last = context.steps[-1] if context.steps else None
    if not isinstance(last, Do) or last.verb != Verb.ATTACK or context.frame != Frame():
        raise Mismatch("This can only be said of the attack that triggers it.")
    target = again(last.cards)
    changes = [each for each in clause if isinstance(each, Change) and each.cards == target]
    choice, attack = chosen_first((last,))
    if not choice or last.cards.count != 1 or changes != [*clause] or len(changes) > 1:
        raise Mismatch("Only one target's Defense Cost can change for its attack.")
    if changes[0].stat != Stat.DEFENSE:
        raise Refusal("Only the Defense Cost can change for one attack.")
    when = When(Trigger.ATTACKED, Who.YOU, target)
    change = Lasting(replace(changes[0], cards=Cards(among=Ref.SUBJECT)), Until.THIS_ATTACK)
    context.steps = (*context.steps[:-1], *choice, Later(when, (change,), Until.THIS_TURN), *attack)
