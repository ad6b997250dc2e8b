"""What a trigger is about, and so what "it" and "that player" mean after it."""

from dataclasses import replace
from typing import NamedTuple

from deckbuilder.engine.wording import Refusal
from deckbuilder.games.frankenfur.effects import (
    ANY,
    BODY_PARTS,
    UNLIMITED,
    Cause,
    Fact,
    Ref,
    Stat,
    Trigger,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.script import THIS, Cards, Holder, Known, Player, Tally, When
from deckbuilder.games.frankenfur.wording.context import (
    ASSISTANTS,
    EXPERIMENTS,
    LAB_KINDS,
    Context,
    Mention,
    Moment,
    Noun,
    Origin,
    Party,
    Place,
)
from deckbuilder.games.frankenfur.wording.normal_form import ALWAYS, holds
from deckbuilder.games.frankenfur.wording.selection import ENERGY, LAB, described, every, referent

ANYWHERE = (Zone.LAB, Zone.HAND, Zone.DECK)
_ATTACKS = (
    Trigger.CANNON,
    Trigger.ATTACKED,
    Trigger.ATTACK_SUCCEEDS,
    Trigger.ATTACK_FAILS,
    Trigger.DEFENDED,
)
_ASSISTANTS_ONLY = (*_ATTACKS, Trigger.SABOTAGED, Trigger.UNSABOTAGED, Trigger.WOULD_SABOTAGE)
_FROM_A_ZONE = (Trigger.DISCARDED, Trigger.RETURNED)
_ROLES = {
    **dict.fromkeys(_ATTACKS, "attacked"),
    Trigger.PLAYS: "played",
    Trigger.SCRAPS: "discarded",
    Trigger.WOULD_DISCARD: "discarded",
}


class Event(NamedTuple):
    """What happens to a card."""

    trigger: Trigger
    by: Party | None = None
    cause: Cause = Cause.ANY
    place: Place | None = None
    once: bool = False  # "becomes", which cannot be a state


def moment(context: Context, event: Event, noun: Noun | None = None) -> Moment:
    """Also says what "it" and "that player" now mean."""
    trigger, by = event.trigger, context.players(event.by) if event.by else Who.EVERYONE
    cards = _subject(context, event, noun) if noun else None
    if cards and cards.among == Ref.THIS and trigger == Trigger.DISCARDED:
        context.note(zone=Zone.LAB)  # "this from your hand" is about the discard alone
    if cards == THIS and trigger == Trigger.PLAYS:
        if context.frame.zone not in (Zone.LAB, Zone.HAND):
            raise Refusal("A trigger cannot tell where this card was played from.")
        context.note(zone=Zone.LAB)
        trigger, by, cards = Trigger.PLAYED, Who.EVERYONE, None
    whose = context.holder(cards) if cards else Who.EVERYONE
    if (trigger in _ATTACKS and whose == Who.YOU and by == Who.OPPONENTS) or (
        cards == THIS and trigger in (Trigger.ENERGIZED, Trigger.FULL) and by == Who.YOU
    ):
        by = Who.EVERYONE
    if trigger in _ATTACKS and by == Who.YOU and cards:
        cards = replace(cards, whose=Who.EVERYONE)
    when = When(trigger, by, None if cards == Cards() else cards, event.cause)
    context.begin(when)
    _name_subjects(context, when, noun, whose)
    state = {Trigger.FULL: holds(Tally(THIS, Stat.FULL)), Trigger.BECOMES_ENERGY: ALWAYS}.get(
        trigger
    )
    if (
        cards
        and cards.among == Ref.THIS
        and event.cause in (Cause.CANNON, Cause.DEFENSE)
        and trigger == Trigger.DISCARDED
    ):
        context.note(use=Stat.CANNON_VP if event.cause == Cause.CANNON else Stat.DEFENSE_VP)
        return Moment((when,), state=ALWAYS)
    return Moment(
        (when,), state=state if cards == THIS and not event.by and not event.once else None
    )


def _subject(context: Context, event: Event, noun: Noun) -> Cards:
    trigger, place = event.trigger, event.place
    kinds = (
        ASSISTANTS
        if trigger in _ASSISTANTS_ONLY
        else BODY_PARTS
        if trigger == Trigger.FULL
        else ANY
    )
    zones = (place.zones if place else ()) or noun.cards.zones
    if noun.refers is not None:
        cards = referent(context, noun, kinds).cards
        return (
            replace(cards, zones=zones or (LAB if event.cause == Cause.ATTACK else ANYWHERE))
            if trigger == Trigger.DISCARDED
            else replace(cards, zones=zones if trigger in _FROM_A_ZONE else ())
        )
    if noun.cards.count != 1 and not (context.frame.limit and noun.cards.count == UNLIMITED):
        raise Refusal("A trigger is about one card at a time.")
    if noun.cards.zones == ENERGY:
        zones = ENERGY
    if trigger in _FROM_A_ZONE and not zones:
        zones = LAB if noun.party or not noun.cards.kinds & EXPERIMENTS else ANYWHERE
    party = place.party if place else None
    if noun.party and (not party or party.who == Who.EVERYONE):
        party = noun.party
    whose = context.players(party) if party else Who.EVERYONE
    if party and party.their and event.by:
        whose = context.players(event.by)
    found = every(
        described(context, replace(noun.but(zones=zones), party=None, other=False), (), kinds=kinds)
    )
    is_plain = found.kinds == kinds and not found.tests
    this_fits = noun.other and found.kinds & context.this.kinds and trigger != Trigger.PLAYS
    return replace(
        found,
        zones=zones if trigger in _FROM_A_ZONE or zones not in (LAB, ()) else (),
        whose=whose,
        kinds=ANY if is_plain else found.kinds,
        but=(Ref.THIS,) if this_fits and whose != Who.OPPONENTS else found.but,
    )


def _name_subjects(context: Context, when: When, noun: Noun | None, whose: Player) -> None:
    trigger, cards = when.trigger, when.cards or Cards()
    if trigger in (Trigger.CANNON, Trigger.DEFENDED, Trigger.ATTACK_FAILS):
        context.mention(
            Mention(
                Cards(among=Ref.PAID),
                plural=True,
                energy=trigger != Trigger.CANNON,
                roles=("paid",),
            )
        )
    if trigger in (Trigger.ENERGIZED, Trigger.BECOMES_ENERGY):
        is_host = trigger == Trigger.BECOMES_ENERGY
        other = Mention(
            Cards(among=Ref.OTHER),
            LAB_KINDS if is_host else ANY,
            in_lab=is_host,
            energy=not is_host,
        )
        context.mentions += (other._replace(roles=("energized" if is_host else "attached",)),)
    role = (_ROLES.get(trigger, trigger.name.lower()),)
    if trigger == Trigger.PLAYED or cards.among == Ref.THIS:
        context.mention(context.this._replace(roles=role))
    elif noun or trigger in (*_ATTACKS, Trigger.SCRAPS, Trigger.ENERGIZED):
        kinds = cards.kinds & (
            ASSISTANTS
            if trigger in _ASSISTANTS_ONLY
            else BODY_PARTS
            if trigger == Trigger.FULL
            else ANY
        )
        if whose == Who.EVERYONE and trigger in (Trigger.PLAYS, Trigger.ENERGIZED, Trigger.FULL):
            whose = when.by
        elif trigger in _ATTACKS and when.by == Who.YOU:
            whose = Who.OPPONENTS
        in_lab = bool(kinds & LAB_KINDS) and (not cards.zones or Zone.LAB in cards.zones)
        context.mention(
            Mention(
                Cards(among=Ref.SUBJECT), kinds, whose, False, in_lab, cards.zones == ENERGY, role
            )
        )
    if trigger in (Trigger.DRAWS, Trigger.COUNTERS):
        context.quantity = Known(Fact.NUMBER)
    by_another = when.by != Who.YOU and (
        when.by != Who.EVERYONE or trigger in _ATTACKS or when.cause in (Cause.ATTACK, Cause.CANNON)
    )
    if by_another or (when.by == Who.YOU and whose == Who.OPPONENTS):
        context.player, context.origin = Who.THAT_PLAYER, Origin.TRIGGER
    elif (
        trigger in (Trigger.STANDBY, Trigger.TURN_END, Trigger.PLAYS, Trigger.DRAWS, Trigger.ALIVE)
        and when.by == Who.EVERYONE
    ):
        context.player, context.origin = Who.THAT_PLAYER, Origin.LOOP
    elif whose != Who.YOU and when.cards and not cards.among:
        context.player = Holder(Ref.SUBJECT)
    context.clause = 1
