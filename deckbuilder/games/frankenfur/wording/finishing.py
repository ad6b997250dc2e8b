"""Ends an ability: fills in what went without saying, and puts it in normal form."""

from dataclasses import replace
from typing import Any

from deckbuilder.engine.wording import Refusal
from deckbuilder.games.frankenfur.effects import (
    FIRST_NAME,
    MAX_ABILITIES,
    Cause,
    Fact,
    Pick,
    Ref,
    Rule,
    Stat,
    To,
    Trigger,
    Until,
    Verb,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.script import (
    Ability,
    Allow,
    Cards,
    Change,
    ChoosePlayer,
    Do,
    Holder,
    If,
    Lasting,
    May,
    Move,
    Points,
    Prevent,
    Standing,
    Step,
    Swap,
    When,
)
from deckbuilder.games.frankenfur.wording.composing import each_standing
from deckbuilder.games.frankenfur.wording.context import EXPERIMENTS, WOULD, Context, Steps
from deckbuilder.games.frankenfur.wording.joining import needs
from deckbuilder.games.frankenfur.wording.normal_form import (
    names_given,
    names_used,
    normalised,
    parts,
    rewritten,
)
from deckbuilder.games.frankenfur.wording.selection import ENERGY

_EXTRA_ACTIONS = range(Rule.CANNONS + 1)


def close(context: Context) -> None:
    """Ends the open ability."""
    steps = _with_finds_taken(context, context.steps)
    if context.heads and not steps:
        raise Refusal("Say what happens.")
    for head in context.heads:
        ability = replace(
            head, steps=_offered(steps) if head.when.trigger == Trigger.AT_WILL else steps
        )
        given = names_given(ability)
        if any(name >= FIRST_NAME for name in names_used(ability) - given):
            raise Refusal("It is unclear which card is meant.")
        if needs(ability) & {Fact.NAMED.name, Fact.HITS.name, Fact.MISSES.name}:
            raise Refusal("One ability cannot use what another has named.")
        left_out = {name for each in parts(ability) if isinstance(each, Cards) for name in each.but}
        if any(not name or name >= FIRST_NAME for name in left_out - given):
            raise Refusal('"Other" is unclear after other cards: name these by Color or type.')
        ability = _with_former_holder(normalised(ability))
        if any(_is_empty(each) for each in parts(ability)):
            raise Refusal("Say what happens.")
        if any(isinstance(each, Cards) and not each.kinds for each in parts(ability)):
            raise Refusal("No card fits: only Body Parts have a Cost, and only Assistants HP.")
        context.done += (ability,)
    context.heads, context.steps = (), ()
    if len(context.done) > MAX_ABILITIES:
        raise Refusal(f"A card can have at most {MAX_ABILITIES} abilities.")


def _is_empty(node: object) -> bool:
    return getattr(node, "steps", None) == () or (isinstance(node, If) and not node.then)


def _with_former_holder(ability: Ability) -> Ability:
    """After a theft, "its owner" is the player who lost the card, and so is chosen first."""
    nodes = list(parts(ability.steps))
    held = {each.of for each in nodes if isinstance(each, Holder)}
    for step in nodes:
        is_theft = isinstance(step, Move) and (step.whose == Who.YOU or step.host)
        cards = step.cards if is_theft else step.other if isinstance(step, Swap) else None
        if not cards or not held & {cards.named, cards.among}:
            continue
        if cards.whose != Who.OPPONENTS or any(
            Who.THAT_PLAYER is v for each in nodes for v in vars(each).values()
        ):
            raise Refusal(
                'Once a card is taken, say "that player" of an opponent who was chosen first.'
            )

        def change(node: Any, step: Any = step, cards: Cards = cards) -> Any:
            if isinstance(node, tuple) and step in node:
                at, field = node.index(step), "cards" if isinstance(step, Move) else "other"
                theft = replace(step, **{field: replace(cards, whose=Who.THAT_PLAYER)})
                return (*node[:at], ChoosePlayer(), theft, *node[at + 1 :])
            return Who.THAT_PLAYER if node == Holder(cards.named) else node

        return normalised(rewritten(ability, change))
    return ability


def _offered(steps: Steps) -> Steps:
    """To use an ability at will is to say yes to its "may"."""
    first = steps[0]
    if isinstance(first, If) and not first.otherwise and len(steps) == 1:
        return (replace(first, then=_offered(first.then)),)
    if not isinstance(first, May) or first.who != Who.YOU or first.otherwise:
        return steps
    if not first.then and not is_price(first.steps):
        return first.steps + steps[1:]
    return (replace(first, optional=False), *steps[1:])


def _moved(steps: object) -> set[int]:
    """The names of the cards that these steps move or play."""
    movers = (
        each
        for each in parts(steps)
        if isinstance(each, Move | Swap) or (isinstance(each, Do) and each.verb == Verb.PLAY)
    )
    return {
        cards.among for each in movers for cards in (each.cards, getattr(each, "other", each.cards))
    }


def _with_finds_taken(context: Context, steps: Steps) -> Steps:
    """What is searched for or stolen goes to the hand, if the text sends it nowhere else."""
    if not context.searches:
        return steps
    moved = _moved(steps)
    # A stolen card goes there first, if it only may be sent on.
    unsure = {
        name
        for each in parts(steps)
        if isinstance(each, If | May) and not each.otherwise
        for name in _moved(each) - names_given(each)
    }

    def is_found(cards: Cards) -> bool:
        # After "instead", a search has the name of the cards that it replaces.
        is_idle = Zone.GRAVEYARD in cards.zones and cards.named not in names_used(steps)
        is_chosen = cards.pick in (Pick.CHOSEN, Pick.UP_TO) and not cards.among
        is_renamed = is_chosen and (Zone.DECK in cards.zones or is_idle)
        return is_renamed or cards.named in context.searches

    def change(node: Any) -> Any:
        if isinstance(node, Do) and node.verb == Verb.CHOOSE and is_found(node.cards):
            cards = node.cards
            mine = context.holder(cards) == cards.chooser
            if cards.named in moved and (
                mine or cards.zones == ENERGY or cards.named not in unsure
            ):
                return node
            if cards.zones == ENERGY:
                raise Refusal("Say which card the Energy goes to.")
            return Move(cards, To.HAND, None if mine else cards.chooser)
        return node

    return rewritten(steps, change)


def settled(context: Context, steps: Steps) -> Steps:
    """In text that acts, what holds needs a duration. Some go without saying."""
    frame = context.frame

    def timed(effect: Standing) -> Step:
        if frame.always:
            raise Refusal("Text that always holds needs a sentence of its own, with no trigger.")
        if is_extra_action(effect):
            return Lasting(effect, Until.THIS_TURN)
        if (
            context.trigger == Trigger.CANNON
            and isinstance(effect, Allow)
            and effect.rule != Rule.CANNON_COST
        ):
            return Lasting(effect, Until.THIS_ATTACK)
        if (
            isinstance(effect, Change)
            and context.trigger in (Trigger.ATTACKED, Trigger.CANNON)
            and effect.stat == Stat.DEFENSE
        ):
            return Lasting(effect, Until.THIS_ATTACK)
        if (
            isinstance(effect, Change)
            and not frame.timed
            and context.trigger not in (Trigger.DEFENDED, Trigger.CANNON)
        ):
            is_single = effect.cards.among or effect.cards.named or frame.once
            if is_single or context.trigger in (None, Trigger.PLAYED):
                return Lasting(effect, Until.FOREVER)
        raise Refusal('Say for how long, as in "this turn" or "until your next turn".')

    found = each_standing(steps, timed)
    context.deed = found if context.deed == steps else context.deed
    return found


def is_extra_action(step: object) -> bool:
    return isinstance(step, Allow) and step.rule in _EXTRA_ACTIONS


def is_price(steps: Steps) -> bool:
    return any(isinstance(each, Move) and each.to == To.GRAVEYARD for each in steps[:1])


def as_energy_value(steps: Steps) -> Steps:
    """What this card is worth as Energy is printed on it."""
    this = Cards(ENERGY, among=Ref.THIS)
    found = tuple(
        Change(this, Stat.VP, each.amount) if isinstance(each, Points) else each for each in steps
    )
    if not all(isinstance(each, Change) and each.cards.among == Ref.THIS for each in found):
        raise Refusal("As Energy, a card can only change what it is worth itself.")
    return tuple(
        replace(each, cards=this) if isinstance(each, Change) and each.stat == Stat.VP else each
        for each in found
    )


def replacing(whens: tuple[When, ...], steps: Steps) -> tuple[tuple[When, ...], Steps]:
    """With "instead", the event does not happen."""
    when = whens[0]
    moves = {each.cards.among for each in parts(steps) if isinstance(each, Move)}
    is_used_up = Ref.SUBJECT in moves and (
        when.trigger == Trigger.SCRAPS
        or (when.trigger == Trigger.PLAYS and when.cards == Cards(kinds=EXPERIMENTS))
    )
    if (
        when.trigger == Trigger.DISCARDED
        and not moves & {Ref.SUBJECT, Ref.THIS}
        and any(
            isinstance(each, Move) and each.cards.under and each.to != To.GRAVEYARD
            for each in parts(steps)
        )
    ):
        raise Refusal('Is the card saved, or only its Energy? Drop "instead", or say "would be".')
    if is_used_up or (when.trigger == Trigger.CANNON and Ref.PAID in names_used(steps)):
        return whens, steps  # it is moved on from the Graveyard
    if when.trigger == Trigger.ATTACK_SUCCEEDS:
        when = replace(when, trigger=Trigger.WOULD_DISCARD, cause=when.cause or Cause.ATTACK)
    elif (
        when.trigger == Trigger.DISCARDED
        and when.cards
        and Zone.LAB in when.cards.zones
        and when.cause in (Cause.ANY, Cause.ATTACK, Cause.EFFECT)
    ):
        when = replace(when, trigger=Trigger.WOULD_DISCARD, cards=replace(when.cards, zones=()))
    elif when.trigger == Trigger.SCRAPS:
        when = replace(when, trigger=Trigger.WOULD_SCRAP)
    elif when.trigger == Trigger.DISCARDED and when.cause == Cause.SCRAP:
        raise Refusal('Say "draw 1 more card": the three are drawn anyway.')
    if len(whens) > 1 and when == whens[0] and all(each.trigger in WOULD for each in whens):
        pass
    elif len(whens) > 1 or when.trigger not in (*WOULD, Trigger.ATTACKED):
        raise Refusal('It is unclear what "instead" replaces.')
    first = steps[0] if steps else None
    if isinstance(first, May):
        return (when, *whens[1:]), (replace(first, then=(Prevent(), *first.then)), *steps[1:])
    return (when, *whens[1:]), (Prevent(), *steps)
