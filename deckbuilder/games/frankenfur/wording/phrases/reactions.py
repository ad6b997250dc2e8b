"""Stopping or redirecting what triggered an ability."""

from deckbuilder.engine.wording import Mismatch, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import Trigger, Verb
from deckbuilder.games.frankenfur.script import Do, Prevent
from deckbuilder.games.frankenfur.wording.context import ASSISTANTS, WOULD, Context, Noun, Steps
from deckbuilder.games.frankenfur.wording.selection import take

PHRASES = Phrases()
alias, rule = PHRASES.alias, PHRASES.rule


@rule(
    "action",
    "{_stop} ({_attack} <attack>|it|that [card|effect|play|discard|Sabotage|{kind}]|the [played]"
    " (card|{kind})|its effect)",
    "{_stop} (that|the) {kind} 's effect",
)
@rule(
    "clause",
    "({_attack} <attack>|it|(that|the) {kind}) (is {_stopped}|fail/miss/fizzle|have no effect|do"
    " nothing)",
)
def prevent(context: Context, attack: bool = False, kind: int = 0) -> Steps:
    trigger = context.trigger
    is_attack = trigger in (Trigger.ATTACKED, Trigger.CANNON)
    fits = (
        is_attack
        if attack
        else trigger == Trigger.PLAYS
        if kind
        else is_attack or trigger in (Trigger.PLAYS, *WOULD)
    )
    if not fits:
        raise Mismatch("Only the play or the attack that triggers this can be stopped.")
    return (Prevent(),)


alias("_stop", "cancel/negate/prevent/block/stop/counter/ignore")
alias("_stopped", "blocked/negated/cancelled/canceled/prevented/countered/stopped")


@rule(
    "action",
    "(redirect {_attack}|redirect it|change the target [of {_attack}]) to {cards} [instead]",
    "(make|have) {cards} [become] the [new] target [of {_attack}] [instead]",
    "have {cards} be attacked instead",
)
@rule(
    "clause",
    "{cards} (become the [new] target [of {_attack}]|is attacked) instead",
    "{_attack} target {cards} instead",
)
def redirect(context: Context, cards: Noun) -> Steps:
    if context.trigger not in (Trigger.ATTACKED, Trigger.CANNON):
        raise Refusal("Only the attack that triggers this can be redirected.")
    return (Do(Verb.REDIRECT, take(context, cards, "chosen", kinds=ASSISTANTS, in_lab=True)),)
