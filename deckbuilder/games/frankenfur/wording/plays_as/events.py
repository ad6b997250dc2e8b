"""Triggers: "an opponent plays an Experiment", "during your Standby"."""

from dataclasses import replace

from deckbuilder.games.frankenfur.effects import Cause, Ref, Trigger, Who, Zone
from deckbuilder.games.frankenfur.script import Cards, When
from deckbuilder.games.frankenfur.wording.plays_as.context import Context
from deckbuilder.games.frankenfur.wording.plays_as.english import a, agreeing, words
from deckbuilder.games.frankenfur.wording.plays_as.names import (
    ATTACKS,
    subject_kinds,
    trigger_labels,
)
from deckbuilder.games.frankenfur.wording.plays_as.nouns import (
    Form,
    noun_phrase,
    piles,
    player,
    possessed,
)

MOMENTS = (Trigger.STANDBY, Trigger.TURN_END, Trigger.SCORING)
REPLACEABLE = (
    Trigger.WOULD_DRAW,
    Trigger.WOULD_SCRAP,
    Trigger.WOULD_DISCARD,
    Trigger.WOULD_SABOTAGE,
)
# What a player does, with {} for the card.
_DONE = {
    Trigger.DOOMSDAY: "start Doomsday",
    Trigger.WOULD_DRAW: "would draw during {your} Draw Phase",
    Trigger.WOULD_SCRAP: "would draw for discarding {}",
    Trigger.PLAYS: "play {}",
    Trigger.ENERGIZED: "Energize {}",
    Trigger.FULL: "Fully Energize {}",
    Trigger.CANNON: "use the Cannon on {}",
    Trigger.ATTACKED: "Attack {}",
    Trigger.ATTACK_SUCCEEDS: "successfully Attack {}",
    Trigger.SABOTAGED: "Sabotage {}",
    Trigger.UNSABOTAGED: "Unsabotage {}",
    Trigger.BECOMES_ENERGY: "use {} as Energy",
    Trigger.COUNTERS: "put one or more Counters on {}",
    Trigger.DRAWS: "draw one or more cards",
    Trigger.SCRAPS: "discard {} to draw",
    Trigger.SEARCHES: "search {your} Deck",
    Trigger.ROLLS: "roll a die or flip{s} a coin",
    Trigger.ALIVE: "come alive",
}
# What befalls a card, with {} for where it was.
_BEFALLEN = {
    Trigger.WOULD_DISCARD: "would be discarded",
    Trigger.WOULD_SABOTAGE: "would be Sabotaged",
    Trigger.ENTERING: "enters {lab}",
    Trigger.ENTERS: "enters {lab}",
    Trigger.LEAVES: "leaves {lab}",
    Trigger.DISCARDED: "is discarded",
    Trigger.RETURNED: "is returned to a hand",
    Trigger.ENERGIZED: "is Energized",
    Trigger.BECOMES_ENERGY: "becomes Energy",
    Trigger.FULL: "becomes Fully Energized",
    Trigger.ATTACKED: "is Attacked",
    Trigger.ATTACK_SUCCEEDS: "is successfully Attacked",
    Trigger.DEFENDED: "is defended",
    Trigger.SABOTAGED: "is Sabotaged",
    Trigger.UNSABOTAGED: "is Unsabotaged",
    Trigger.COUNTERS: "gains one or more Counters",
}
_MEANS = {Cause.ATTACK: "Attack", Cause.CANNON: "Cannon", Cause.EFFECT: "card effect"}
_CAUSES = {
    Cause.ANY: "",
    Cause.ATTACK: "by an Attack",
    Cause.CANNON: "by the Cannon",
    Cause.EFFECT: "by a card effect",
    Cause.DEFENSE: "to defend an Assistant",
    Cause.SCRAP: "to draw 3 cards",
}


def moment(when: When, context: Context, next_only: bool = False) -> str:
    """A time in the turn or the game: "during your Standby"."""
    if when.trigger == Trigger.SCORING:
        return "just before the final scoring"
    start, noun = (
        ("during", "Standby") if when.trigger == Trigger.STANDBY else ("at the end of", "turn")
    )
    if next_only and when == When(Trigger.TURN_END):
        return "at the end of this turn"
    if next_only and when.trigger == Trigger.TURN_END:
        return f"the next time {possessed(when.by, 'turn', context)} ends"
    if next_only:
        owned = possessed(when.by, f"next {noun}", context)
        return f"{start} {f'the next {noun}' if when.by == Who.EVERYONE else owned}"
    if when.by in (Who.OPPONENTS, Who.EVERYONE):
        return f"{start} each {'opponent' if when.by == Who.OPPONENTS else 'player'}'s {noun}"
    return f"{start} {possessed(when.by, noun, context)}"


def event(when: When, context: Context) -> str:
    """What happens, as a statement."""
    trigger, by = when.trigger, when.by
    if trigger == Trigger.DOOMSDAY and by == Who.EVERYONE:
        return "Doomsday begins"
    if trigger == Trigger.ATTACK_FAILS:
        attack = "Cannon Attack" if when.cause == Cause.CANNON else "Attack"
        whose = a(attack) if by == Who.EVERYONE else possessed(by, attack, context)
        return words(whose, (when.cards and f"on {_subject(when, context)}") or "", "fails")
    if trigger in _DONE and (by != Who.EVERYONE or trigger not in _BEFALLEN):
        return words(_done(when, context), "with the Cannon" if when.cause else "")
    return words(_befallen(when, context), _cause(when, context))


def that_player(when: When) -> str:
    """What to call the player whom the trigger gives, if it does not say who that is."""
    is_attack = when.trigger in ATTACKS or when.cause in (Cause.ATTACK, Cause.CANNON)
    if when.by == Who.YOU:
        if when.trigger in ATTACKS:
            return "the defending player"
        return f"{trigger_labels(when)[Ref.SUBJECT]}'s holder"
    return "the attacking player" if is_attack and when.by == Who.EVERYONE else "that player"


def _subject(when: When, context: Context, preposition: str = "in") -> str:
    cards = when.cards or Cards()
    if not cards.among:
        cards = replace(cards, kinds=subject_kinds(when), named=Ref.SUBJECT)
    return noun_phrase(cards, context, Form.ANY, preposition, pronoun=False)


def _done(when: When, context: Context) -> str:
    mine = when.by == Who.YOU
    who = player(when.by, context)
    phrase = _DONE[when.trigger].replace("{your}", "your" if mine else "their")
    phrase = phrase.replace("{s}", "" if mine else "s")
    if "{}" in phrase and (when.cards or when.trigger not in (*ATTACKS, Trigger.ENERGIZED)):
        phrase = phrase.format(
            _subject(when, context, "from" if when.trigger == Trigger.PLAYS else "in")
        )
    elif "{}" in phrase:
        phrase = phrase.removesuffix(" {}").removesuffix(" on")
        context.mention()
    return f"{who} {agreeing(phrase, mine)}"


def _befallen(when: When, context: Context) -> str:
    """The subject's zones and holder go with the verb, as where it came from or is going."""
    cards = when.cards or Cards()
    phrase = _BEFALLEN[when.trigger]
    place = replace(cards, whose=Who.YOU) if cards.among == Ref.THIS else cards
    if when.trigger == Trigger.LEAVES and cards.whose == Who.EVERYONE:
        phrase = "leaves the Battlefield"
    elif "{lab}" in phrase:
        phrase = phrase.format(lab=piles(replace(place, zones=(Zone.LAB,)), context))
    elif when.trigger not in (Trigger.DISCARDED, Trigger.RETURNED) or not cards.zones:
        return f"{_subject(when, context)} {phrase}"
    elif cards.zones == (Zone.ENERGY,):
        if not cards.among:
            return f"{_subject(when, context)} {phrase}"
        phrase += " as Energy"
    elif Zone.ENERGY in cards.zones:
        anyones = place.whose == Who.EVERYONE
        pile = "a Graveyard" if anyones else possessed(place.whose, "Graveyard", context)
        phrase = f"is put into {pile} from anywhere"
    elif not (cards.among and when.cause == Cause.ATTACK):
        phrase += f" from {piles(place, context)}"
    bare = replace(cards, whose=Who.EVERYONE, zones=())
    return f"{_subject(replace(when, cards=bare), context)} {phrase}"


def _cause(when: When, context: Context) -> str:
    if when.by == Who.EVERYONE:
        return _CAUSES[when.cause]
    if when.trigger == Trigger.DEFENDED:
        return f"against {possessed(when.by, 'Attack', context)}"
    if when.cause in _MEANS:
        return f"by {possessed(when.by, _MEANS[when.cause], context)}"
    return words(_CAUSES[when.cause], "by", player(when.by, context))
