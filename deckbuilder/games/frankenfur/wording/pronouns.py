"""Who and what the small words mean: "it", "another", "their", "they".

The grammar does not tell "draw" from "draws" or "your" from "their", so these read the text itself.
"""

import re

from deckbuilder.cards.names import fold
from deckbuilder.engine.wording import Node, ParseError, refuse
from deckbuilder.games.frankenfur.effects import (
    Ability,
    Kind,
    Scope,
    Selector,
    Step,
    Test,
    TextZone,
    Trigger,
    Verb,
    Who,
)
from deckbuilder.games.frankenfur.wording.nouns import KINDS

ABOUT_THIS = (Trigger.PLAYED, Trigger.STANDBY, Trigger.ENERGIZED, Trigger.FULL, Trigger.ATTACKED)
BY_AN_OPPONENT = (
    Trigger.ATTACKED,
    Trigger.OPPONENT_PLAYS,
    Trigger.OPPONENT_ATTACKS,
    Trigger.OPPONENT_ENERGIZES,
)


def said(node: Node, text: str) -> list[str]:
    return re.findall(r"[\w']+", fold(text[node.meta.start_pos : node.meta.end_pos]))


def carried(who: Who, before: Node | None, clause: Node, text: str) -> Who:
    """Who acts in a clause that names nobody: "each opponent discards a card, then draw(s) one"."""
    if before is None:
        return Who.YOU
    if ":" in text[before.meta.end_pos : clause.meta.start_pos]:
        refuse(clause, 'For a price, say "You may …. If you do, …".')
    actor, may, action = clause.children
    if who == Who.YOU or actor or may or said(action, text)[0].endswith("s"):
        return who
    if not said(before.children[2], text)[0].endswith("s"):
        refuse(clause, "Say who does this.")
    return Who.YOU


def read_actor(actor: Node, text: str, ability: Ability, steps: list[Step]) -> Who:
    """Adds the step that picks an opponent, where one must be picked."""
    name = actor.data
    provoked = ability.trigger in BY_AN_OPPONENT
    picks = [place for place, step in enumerate(steps) if step.verb == Verb.PICK_OPPONENT]
    if name == "your_opponent":
        plural = said(actor, text)[-1].endswith("s")
        name = "opponents" if plural else "that_player" if provoked or picks else "an_opponent"
    if name == "an_opponent":
        steps.append(Step(verb=Verb.PICK_OPPONENT))
        return Who.THAT_PLAYER
    if name == "that_player":
        if any(step.who in (Who.OPPONENTS, Who.EVERYONE) for step in steps):
            refuse(actor, "It is unclear which player this is.")
        if not provoked and not picks:
            refuse(actor, "No other player has been named.")
        # After a pick that is passed over, "that player" is whoever was named before, or nobody.
        needs_somebody = provoked or len(picks) > 1 or actor.data == "your_opponent"
        if picks and needs_somebody and _can_be_skipped(steps, picks[-1]):
            refuse(
                actor, 'The opponent may not have been picked: say it in one sentence, with "and".'
            )
    return Who[name.upper()]


def _can_be_skipped(steps: list[Step], at: int) -> bool:
    return any(place + step.skip >= at for place, step in enumerate(steps[:at]))


def check_references(action: Node, ability: Ability, steps: list[Step]) -> None:
    """ "It" can only be this card, and "another" only one that is not this card."""
    if next(action.find_data("it"), None):
        others = action.find_pred(lambda node: node.data in ("noun", "fuel_top"))
        first = min(node.meta.start_pos for node in action.find_data("it"))
        named = any(node.meta.start_pos < first for node in others)
        if action.data in ("discard", "destroy", "sacrifice", "give_back"):
            named |= any(map(_tests_hand_or_energy, steps))
        if named or ability.trigger not in ABOUT_THIS or not all(map(_names_no_other, steps)):
            refuse(action, '"It" is unclear here: say "this", or name the card.')
    words = (str(node.children[0]) for node in action.find_data("adjective"))
    if "other" in words or next(action.find_data("another"), None):
        picks = (step for step in steps if step.verb <= Verb.SWAP and step.verb != Verb.DISCARD)
        if action.data != "move_energy" and any(map(_picks_in_a_lab, picks)):
            refuse(action, 'After a pick, "other" is unclear: say how many, as in "2 Assistants".')


def check_other(sentence: Node, ability: Ability, steps: list[Step]) -> None:
    """ "Other" leaves out only this card, so it cannot follow cards that it might leave out."""
    named: list[Selector] = []
    if ability.trigger in (Trigger.YOU_PLAY, Trigger.OPPONENT_PLAYS):
        player = Who.YOU if ability.trigger == Trigger.YOU_PLAY else Who.OPPONENTS
        named.append(Selector(kinds=ability.subject.kinds, owner=player))
    for cards in (each for step in steps for each in (step.target, step.second)):
        if cards.other and any(_overlap(cards, before) for before in named):
            refuse(sentence, '"Other" is unclear after other cards: name these by Color or type.')
        is_unused = vars(cards) == vars(Selector())
        if not (is_unused or cards.other or cards.energy or cards.scope == Scope.THIS):
            named.append(cards)


def _overlap(one: Selector, other: Selector) -> bool:
    return bool(one.kinds & other.kinds) and {one.owner, other.owner} != {Who.YOU, Who.OPPONENTS}


def check_own_name(text: str, kind: Kind) -> None:
    """On a Head, "this Assistant" is some other card."""
    for found in re.finditer(r"\b(?:this|these)\s+(\w+)", text, re.IGNORECASE):
        kinds = KINDS.get({"Body": "Body Part"}.get(found[1].title(), found[1].title()))
        if kinds and not (kinds >> kind) & 1:
            raise ParseError(*found.span(), "This card is of another type.")


def check_count(action: Node, text: str) -> None:
    if "top cards" in " ".join(said(action, text)):
        refuse(action, "Say how many cards.")


def _names_no_other(step: Step) -> bool:
    if step.verb == Verb.IF:
        return step.stat != Test.LAB or step.second.scope == Scope.THIS
    return step.verb <= Verb.CHANGE and step.target.scope == Scope.THIS


def _tests_hand_or_energy(step: Step) -> bool:
    return step.verb == Verb.IF and (step.stat == Test.HAND or bool(step.second.energy))


def _picks_in_a_lab(step: Step) -> bool:
    return step.verb != Verb.TAKE and step.target.scope == Scope.PICKED


def settle_owner(action: Node, text: str, step: Step) -> None:
    """A pile belongs to whoever acts, and a returned card goes to its owner."""
    words = " ".join(said(action, text))
    yours = re.search(r"\byour (deck|hand|graveyard)", words)
    theirs = re.search(r"\btheir (deck|hand|graveyard)", words)
    if step.verb == Verb.RETURN or (step.verb == Verb.REMOVE_ENERGY and step.zone == TextZone.HAND):
        if yours and step.target.owner == Who.OPPONENTS:
            refuse(action, """An opponent's card goes "to its owner's hand".""")
        if yours:
            step.target.owner = Who.YOU
    elif theirs if step.who == Who.YOU else yours:
        refuse(action, "A player can only do this with their own cards.")
