"""Joins a card's sentences into abilities, and refuses any whose meaning would be a guess."""

from typing import NamedTuple

from deckbuilder.engine.wording import Node, refuse
from deckbuilder.games.frankenfur.effects import (
    MAX_ABILITIES,
    PARTS,
    UNLIMITED,
    Ability,
    Kind,
    Scope,
    Step,
    Test,
    Trigger,
    Verb,
    Who,
)
from deckbuilder.games.frankenfur.wording import clauses, nouns, pronouns

CANCELS = {
    "cancel": (Trigger.ATTACKED, Trigger.OPPONENT_PLAYS, Trigger.OPPONENT_ATTACKS),
    "cancel_attack": (Trigger.ATTACKED, Trigger.OPPONENT_ATTACKS),
    "cancel_card": (Trigger.OPPONENT_PLAYS,),
}
FOR_ANYONE = (Verb.DRAW, Verb.DISCARD, Verb.DISCARD_HAND, Verb.MILL)
PASSIVE = (Trigger.STANDING, Trigger.POINTS)


class Script(NamedTuple):
    ability: Ability
    steps: list[Step]


def read_sentences(tree: Node, text: str, kind: Kind) -> tuple[Script, ...]:
    scripts: list[Script] = []
    upgraded = False
    pronouns.check_own_name(text, kind)
    for sentence in tree.children:
        upgrade, _, body, _ = sentence.children
        if upgrade and kind != Kind.ASSISTANT:
            refuse(upgrade, "Only an Assistant has an Upgrade.")
        when, condition = _setting(sentence)
        trigger = _trigger(sentence, when, body, kind)
        if upgrade and trigger == Trigger.PLAYED:
            refuse(sentence, "An Assistant has no Energy when it is played, and so no Upgrade.")
        # "Upgrade" governs the rest of its paragraph.
        new_line = text[: sentence.meta.start_pos].rstrip(" \t").endswith("\n")
        upgraded = bool(upgrade) or (upgraded and not new_line and trigger != Trigger.PLAYED)
        goes_on = scripts and scripts[-1].ability.trigger not in PASSIVE
        if trigger is not None or upgrade or not goes_on:
            scripts.append(Script(_ability(sentence, when, trigger, kind), []))
            scripts[-1].ability.upgrade = upgraded
        elif condition and kind != Kind.EXPERIMENT and pronouns.said(condition, text)[0] != "if":
            refuse(condition, 'Say when this happens, or say "if" to go on from the last sentence.')
        _read_body(scripts[-1], condition, body, text, kind)
        # Each sentence that always holds is an ability, yet "other" looks back over them all.
        ability = scripts[-1].ability
        alike = scripts if ability.trigger in PASSIVE else scripts[-1:]
        steps = [s for each in alike if each.ability.trigger == ability.trigger for s in each.steps]
        pronouns.check_other(sentence, ability, steps)
        if len(scripts) > MAX_ABILITIES:
            refuse(sentence, f"A card can have at most {MAX_ABILITIES} abilities.")
    _check_single_prices(tree)
    return tuple(scripts)


def _setting(sentence: Node) -> tuple[Node | None, Node | None]:
    """The sentence's trigger and its condition, wherever they stand."""
    _, opening, body, closing = sentence.children
    if closing and body.data == "actions" and len(body.children) > 1:
        refuse(closing, "Put this first, so that it is clear what it governs.")
    found: dict[bool, Node] = {}
    for node in filter(None, (*opening.children, closing)):
        if found.setdefault(node.data.upper() in Trigger.__members__, node) is not node:
            refuse(node, "A sentence can have one trigger and one condition.")
    return found.get(True), found.get(False)


def _trigger(sentence: Node, when: Node | None, body: Node, kind: Kind) -> Trigger | None:
    trigger = Trigger[when.data.upper()] if when else None
    is_played = trigger == Trigger.PLAYED or (kind == Kind.EXPERIMENT and not when)
    if is_played and body.data in ("modify", "cost") and not any(body.find_pred(_is_count)):
        return trigger  # a change that is made once, and lasts
    verbs = {clause.children[2].data for clause in body.children} if body.data == "actions" else ()
    if not verbs or "extra_each_turn" in verbs:
        if when or len(verbs) > 1:
            refuse(sentence, "Text that always holds needs a sentence of its own, with no trigger.")
        if not verbs and body.children[0].data == "picked":
            refuse(body, 'Text that always holds picks no card: say "this" or "your …".')
        return Trigger.STANDING
    if "points" in verbs:
        if trigger != Trigger.SCORING or len(verbs) > 1:
            refuse(sentence, 'Points come in a sentence of their own: "At scoring, gain 2 points."')
        return Trigger.POINTS
    return trigger


def _is_count(node: Node) -> bool:
    return node.data.startswith("per_")


def _ability(sentence: Node, when: Node | None, trigger: Trigger | None, kind: Kind) -> Ability:
    if kind == Kind.EXPERIMENT:
        if trigger not in (None, Trigger.PLAYED, Trigger.DISCARDED):
            refuse(when or sentence, "An Experiment acts only when it is played or discarded.")
        return Ability(trigger=trigger or Trigger.PLAYED)
    if trigger is None:
        refuse(sentence, 'Say when this happens, as in "When played, …" or "During Standby, …".')
    if when and trigger == Trigger.FULL and kind >= PARTS:
        refuse(when, "Only a Body Part is ever fully Energized.")
    if when and trigger == Trigger.ATTACKED and kind < PARTS:
        refuse(when, "Only an Assistant is ever attacked.")
    ability = Ability(trigger=trigger)
    if when and trigger in (Trigger.YOU_PLAY, Trigger.OPPONENT_PLAYS):
        played = nouns.noun(when.children[0])
        if played.in_lab:
            refuse(when, "A played card goes by its type, Color and VP.")
        ability.subject = played.selector
    return ability


def _read_body(script: Script, condition: Node | None, body: Node, text: str, kind: Kind) -> None:
    steps, start = script.steps, len(script.steps)
    if condition:
        test = clauses.read_condition(condition)
        if test.stat == Test.DID:
            _check_something_done(condition, steps)
        if test.stat == Test.HAND and script.ability.trigger == Trigger.STANDING:
            refuse(condition, "Text that always holds cannot depend on the hand.")
        steps.append(test)
    if body.data != "actions":
        lasts = script.ability.trigger != Trigger.STANDING
        if lasts and condition and pronouns.said(condition, text)[0] != "if":
            refuse(condition, "A change that is made once does not come and go.")
        steps += clauses.read_standing(body)
        if body.children[0].data == "picked" and len(body.children) > 3:
            refuse(body, "A picked card takes one change a sentence.")
    else:
        who = Who.YOU
        for before, clause in zip([None, *body.children], body.children, strict=False):
            who = _read_clause(script, clause, text, pronouns.carried(who, before, clause, text))
    for place, step in enumerate(steps[start:], start):
        if step.verb == Verb.IF or step.optional:  # each governs to the sentence's end
            step.skip = len(steps) - place - 1
        if step.optional and step.skip and step.who != Who.YOU:
            refuse(body, 'What another player "may" do must end the sentence.')
        _check_this(body, step, kind, script.ability)
    if start < len(steps) and steps[start].verb == Verb.PUT_REST:
        for place, step in enumerate(steps[:start]):  # the rest falls with its look
            step.skip += bool(step.skip or step.optional) and place + step.skip == start - 1


def _check_something_done(node: Node, steps: list[Step]) -> None:
    """ "If you do" needs something before it that you could do, and that is over."""
    done = [step for step in steps if step.verb not in (Verb.SHUFFLE, Verb.PUT_REST)]
    last = done[-1] if done else None
    if (
        not last
        or last.who != Who.YOU
        or last.verb in (Verb.EXTRA, Verb.IF)
        or not last.cards.kinds
    ):
        refuse(node, "There is nothing before this for you to have done.")


def _check_single_prices(tree: Node) -> None:
    """ "If you do" and "to" test one action, so they cannot follow several in a sentence."""
    unclear = 'This can follow only one action. Say "…. If you do, …. If you do, …".'
    actions = 0
    for sentence in tree.children:
        did = next(sentence.find_data("did"), None)
        if did and actions > 1:
            refuse(did, unclear)
        actions, body = 0, sentence.children[2]
        for clause in body.children if body.data == "actions" else ():
            _, may, action = clause.children
            if clause.data == "reward" and actions > 1:
                refuse(clause, unclear)
            if clauses.is_follow_up(action):
                continue
            actions = 1 if may or clause.data == "reward" else actions + 1


def _can_be_part_paid(step: Step) -> bool:
    several = step.count > 1 and not step.up_to
    return not step.optional and (several or (step.verb == Verb.COUNTERS and step.amount < -1))


def _read_clause(script: Script, clause: Node, text: str, who: Who) -> Who:
    """`who` acts unless the clause names a player. Gives who did."""
    (ability, steps), (actor, may, action) = script, clause.children
    if clause.data == "reward":
        _check_something_done(clause, steps)
        if pronouns.said(clause, text)[0] == "to" and _can_be_part_paid(steps[-1]):
            refuse(clause, 'For a price that is paid whole or not at all, say "you may … to …".')
        steps.append(Step(verb=Verb.IF, stat=Test.DID, amount=UNLIMITED))
    pronouns.check_references(action, ability, steps)
    if clauses.read_follow_up(action, steps):
        if may and action.data.startswith("take_") and steps[-1].verb == Verb.TAKE:
            steps[-1].up_to = True
        elif may:
            refuse(clause, "This is not optional.")
        if actor and actor.data != "you":
            refuse(clause, "This is not for another player to do.")
        return who
    if actor:
        who = pronouns.read_actor(actor, text, ability, steps)
    first, *rest = clauses.read_action(action)
    first.who = who
    # An extra action is a permission already.
    first.optional = may is not None and first.verb != Verb.EXTRA
    if who != Who.YOU and first.verb not in FOR_ANYONE:
        refuse(clause, 'Other players can only draw and discard. For yourself, say "you".')
    pronouns.check_count(action, text)
    pronouns.settle_owner(action, text, first)
    if first.verb == Verb.CANCEL:
        if ability.trigger not in CANCELS[action.data]:
            refuse(action, "Only the opponent's play or attack that triggers this can be stopped.")
        ability.prevents = True
    if first.optional and first.verb == Verb.POINTS:
        refuse(clause, "Points are not optional.")
    steps += [first, *rest]
    return who


def _check_this(body: Node, step: Step, kind: Kind, ability: Ability) -> None:
    for selector in (step.target, step.second):
        if selector.scope == Scope.THIS:
            gone = kind == Kind.EXPERIMENT or ability.trigger == Trigger.DISCARDED
            if gone or not (selector.kinds >> kind) & 1:
                refuse(body, "This cannot be done to this card.")
