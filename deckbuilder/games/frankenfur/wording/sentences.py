"""Joins a card's sentences into abilities, and refuses any whose meaning would be a guess."""

from typing import NamedTuple

from deckbuilder.games.frankenfur.effects import (
    PARTS,
    Ability,
    Kind,
    Scope,
    Step,
    Test,
    Trigger,
    Verb,
    Who,
)
from deckbuilder.games.frankenfur.state import MAX_ABILITIES
from deckbuilder.games.frankenfur.wording import clauses, nouns
from deckbuilder.games.frankenfur.wording.nouns import Node, refuse

ABOUT_THIS = (Trigger.PLAYED, Trigger.ENERGIZED, Trigger.FULL, Trigger.ATTACKED)
CANCELLABLE = (Trigger.ATTACKED, Trigger.OPPONENT_PLAYS, Trigger.OPPONENT_ATTACKS)
BY_AN_OPPONENT = (*CANCELLABLE, Trigger.OPPONENT_ENERGIZES)
FOR_ANYONE = (Verb.DRAW, Verb.DISCARD, Verb.DISCARD_HAND, Verb.MILL)
PASSIVE = (Trigger.STANDING, Trigger.POINTS)


class Script(NamedTuple):
    ability: Ability
    steps: list[Step]


def read_sentences(text: Node, kind: Kind) -> tuple[Script, ...]:
    scripts: list[Script] = []
    for sentence in text.children:
        upgrade, when, before, body, after = sentence.children
        trigger = _trigger(sentence, when, body)
        if (
            trigger is None
            and not upgrade
            and scripts
            and scripts[-1].ability.trigger not in PASSIVE
        ):
            script = scripts[-1]  # the sentence goes on with the ability before it
        else:
            script = Script(_ability(sentence, when, trigger, kind), [])
            script.ability.upgrade = upgrade is not None
            scripts.append(script)
        if upgrade and kind != Kind.ASSISTANT:
            refuse(upgrade, "Only an Assistant has an Upgrade.")
        if after and (before or (body.data == "actions" and len(body.children) > 1)):
            refuse(after, 'Put the "if" first, so that it is clear what it governs.')
        _read_body(script, before or after, body, kind)
        if len(scripts) > MAX_ABILITIES:
            refuse(sentence, f"A card can have at most {MAX_ABILITIES} abilities.")
    return tuple(scripts)


def _trigger(sentence: Node, when: Node | None, body: Node) -> Trigger | None:
    verbs = (
        {clause.children[2].data for clause in body.children} if body.data == "actions" else None
    )
    if verbs is None or "extra_each_turn" in verbs:
        if when or (verbs and len(verbs) > 1):
            refuse(sentence, "Text that always holds needs a sentence of its own, with no trigger.")
        return Trigger.STANDING
    if "points" in verbs:
        if when is None or when.data != "scoring" or len(verbs) > 1:
            refuse(sentence, 'Points come in a sentence of their own: "At scoring, gain 2 points."')
        return Trigger.POINTS
    return Trigger[when.data.upper()] if when else None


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


def _read_body(script: Script, condition: Node | None, body: Node, kind: Kind) -> None:
    steps = script.steps
    governing = []  # the places of the "if" and each "may": they govern to the sentence's end
    if condition:
        test = clauses.read_condition(condition)
        if test.stat == Test.DID and not steps:
            refuse(condition, "There is nothing before this to do.")
        if test.stat == Test.HAND and script.ability.trigger == Trigger.STANDING:
            refuse(condition, "Text that always holds cannot depend on the hand.")
        governing.append(len(steps))
        steps.append(test)
    start = len(steps)
    if body.data != "actions":
        steps += clauses.read_standing(body)
    else:
        who = Who.YOU
        for clause in body.children:
            who = _read_clause(script, clause, who)
    governing += [place for place in range(start, len(steps)) if steps[place].optional]
    for place in governing:
        steps[place].skip = len(steps) - place - 1
    for step in steps[start:]:
        _check_this(body, step, kind, script.ability)


def _read_clause(script: Script, clause: Node, who: Who) -> Who:
    """Gives who acts, which carries over to the next clause."""
    (ability, steps), (actor, may, action) = script, clause.children
    if next(action.find_data("it"), None) and (
        ability.trigger not in ABOUT_THIS or any(step.verb != Verb.IF for step in steps)
    ):
        refuse(action, '"It" is unclear here: say "this", or name the card.')
    if clauses.read_follow_up(action, steps):
        if may and steps[-1].verb == Verb.TAKE:
            steps[-1].up_to = True
        elif may or (actor and actor.data != "you"):
            refuse(clause, "This is not optional, and not for another player to do.")
        return who
    if actor and actor.data == "an_opponent":
        steps.append(Step(verb=Verb.PICK_OPPONENT))
        who = Who.THAT_PLAYER
    elif actor:
        who = Who[actor.data.upper()]
        picked = any(step.verb == Verb.PICK_OPPONENT for step in steps)
        if who == Who.THAT_PLAYER and ability.trigger not in BY_AN_OPPONENT and not picked:
            refuse(actor, "No other player has been named.")
    first, *rest = clauses.read_action(action)
    first.who = who
    # An extra action is a permission already.
    first.optional = may is not None and first.verb != Verb.EXTRA
    if who != Who.YOU and first.verb not in FOR_ANYONE:
        refuse(clause, 'Other players can only draw and discard. For yourself, say "you".')
    if first.verb == Verb.CANCEL:
        if ability.trigger not in CANCELLABLE:
            refuse(action, "Only an opponent's play or attack can be stopped.")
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
