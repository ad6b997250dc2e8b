"""Which cards a noun phrase means, once its verb is known: where they lie, whose, and "it"."""

from __future__ import annotations

from dataclasses import replace

from deckbuilder.engine.wording import Refusal
from deckbuilder.games.frankenfur.effects import (
    ANY,
    BODY_PARTS,
    FIRST_NAME,
    Op,
    Pick,
    Ref,
    Stat,
    Total,
    Verb,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.script import Cards, Do, Holder, Is, Player, Tally
from deckbuilder.games.frankenfur.wording.context import (
    ASSISTANTS,
    LAB_KINDS,
    Context,
    Mention,
    Noun,
    Origin,
    Party,
)

LAB, HAND, ENERGY = (Zone.LAB,), (Zone.HAND,), (Zone.ENERGY,)
CHOICES = (Pick.CHOSEN, Pick.UP_TO, Pick.SPREAD, Pick.ORDERED)
_MOVED = {"returned", "discarded", "attached", "aside", "moved", "played"}
STAT_KINDS = {
    **dict.fromkeys((Stat.COST, Stat.BONUS, Stat.FULL, Stat.CHARGE), BODY_PARTS),
    **dict.fromkeys((Stat.HP, Stat.DEFENSE, Stat.SABOTAGED, Stat.HAS_UPGRADE), ASSISTANTS),
}


def narrowed(noun: Noun, by: Noun) -> Noun:
    old, new = noun.cards, by.cards
    zones = old.zones if old.zones == ENERGY and new.zones == LAB else new.zones or old.zones
    clash = (
        (noun.party and by.party and noun.party.who != by.party.who)
        or (old.zones and zones != old.zones)
        or (old.among and new.among)
        or (old.under and new.under)
        or not (old.kinds & new.kinds and old.colors & new.colors)
    )
    if clash:
        raise Refusal('These words do not go together. "or" joins two Colors, or two types.')
    if noun.two_articles and (new.colors != ANY or new.tests):
        raise Refusal('Drop the second "a", if these words describe both types.')
    cards = replace(
        old,
        zones=zones,
        among=old.among or new.among,
        but=old.but + new.but,
        kinds=old.kinds & new.kinds,
        colors=old.colors & new.colors,
        name=old.name or new.name,
        tests=old.tests + new.tests,
        under=old.under or new.under,
        pick=new.pick or old.pick,
    )
    return replace(
        noun,
        cards=cards,
        party=noun.party or by.party,
        chooser=noun.chooser or by.chooser,
        other=noun.other or by.other,
        mutual=noun.mutual or by.mutual,
        target=noun.target or by.target,
        extreme=noun.extreme or by.extreme,
    )


def referent(
    context: Context, noun: Noun, kinds: int = ANY, in_lab: bool = False, acts: bool = False
) -> Mention:
    """The latest cards that fit a pronoun, unless a player could as well take it for others."""
    fits = [each for each in noun.refers or () if each.kinds & kinds and each.in_lab >= in_lab]
    if not fits:
        is_this = noun.refers == (context.this,)
        raise Refusal(
            "This cannot be done to this card." if is_this else "It is unclear which card this is."
        )

    first, *others = fits
    rivals = [each for each in others if each.sentence == first.sentence >= 0]
    if first.cards.among == Ref.THIS:
        rivals = [each for each in others if each.sentence >= 0] if first.sentence < 0 else rivals
        unclear = any(each.cards.among == Ref.SUBJECT for each in rivals) and first.clause > 0
        unclear &= first.roles[-1:] != ("returned",)
    else:
        unclear = any(e.clause == first.clause and e.cards.among != Ref.THIS for e in rivals)
        is_spent = first.roles[-1:] == ("discarded",) and first.cards.among >= FIRST_NAME
        unclear |= acts and is_spent and any(each.sentence >= 0 for each in others)
    if unclear or first.vague or first.group:
        raise Refusal('"It" is unclear here: say "this", or name the card.')
    return first


def described(
    context: Context,
    noun: Noun,
    zones: tuple[Zone, ...] = LAB,
    whose: Player = Who.EVERYONE,
    kinds: int = ANY,
    in_lab: bool = False,
) -> Cards:
    """The cards that fit. `zones` and `whose` hold unless the words say otherwise; `kinds` and
    `in_lab` are what the verb needs."""
    if noun.refers is not None:
        return referent(context, noun, kinds, in_lab).cards
    cards = noun.cards
    if noun.mutual and noun.plural:
        raise Refusal('Say the same as what: "the same Color as it".')
    if noun.placed and not cards.zones:
        zones = () if cards.among else LAB if zones else ()
    zones = cards.zones or zones
    if cards.among and not cards.under and zones == ENERGY:  # they may have left since
        zones = ()
    kinds &= cards.kinds
    for test in cards.tests:
        only = STAT_KINDS.get(test.stat, ANY)
        if cards.kinds != ANY and cards.kinds & ~only:
            raise Refusal("Only one of these types is ever so: name one type, or drop the state.")
        kinds &= only
    if not kinds & (LAB_KINDS if zones == LAB else ANY) or (in_lab and zones not in (LAB, ())):
        raise Refusal("This cannot be done to those cards.")
    in_pile = bool(zones) and zones not in (LAB, ENERGY)
    if noun.party:
        whose = _whose(context, noun, noun.party, zones)
    elif cards.among or cards.under:
        whose = Who.EVERYONE
    elif in_pile:
        whose = context.actor
    cards = replace(cards, zones=zones, whose=whose, kinds=kinds)
    if noun.other:
        cards = replace(cards, but=cards.but + left_out(context, cards))
    if noun.extreme and cards.under and cards.under.pick:  # the highest of that one card's
        context.before += (Do(Verb.CHOOSE, cards.under),)
        cards = replace(cards, under=again(cards.under))
    return _extreme(cards, *noun.extreme) if noun.extreme else cards


def _whose(context: Context, noun: Noun, party: Party, zones: tuple[Zone, ...]) -> Player:
    several = noun.plural or (noun.counted and noun.cards.pick == Pick.ALL)
    if Zone.HAND in zones or Zone.DECK in zones or (party.one and not party.usual and several):
        return context.one(party)
    if party.each and noun.cards.pick != Pick.ALL:
        return context.one(party)
    if party.only or (zones == (Zone.GRAVEYARD,) and party.usual and several):
        return context.one(party)
    if party.usual and context.origin == Origin.CHOICE:
        return Who.THAT_PLAYER
    return context.players(party)


def _extreme(cards: Cards, stat: Stat, highest: bool) -> Cards:
    cards = replace(cards, kinds=cards.kinds & STAT_KINDS.get(stat, ANY))
    best = Tally(every(cards), stat, Total.HIGHEST if highest else Total.LOWEST)
    return replace(cards, tests=(*cards.tests, Is(stat, Op.EQUAL, best)))


def every(cards: Cards) -> Cards:
    under = cards.under and every(cards.under)
    return replace(cards, under=under, pick=Pick.ALL, count=1, chooser=Who.YOU, named=0)


def left_out(context: Context, cards: Cards) -> tuple[int, ...]:
    """What "other" sets these cards against: this card, or some that the text has named."""

    def overlaps(each: Mention) -> bool:
        apart = (each.whose == Who.YOU) != (cards.whose == Who.YOU)
        apart &= Who.EVERYONE not in (each.whose, cards.whose)
        return bool(each.kinds & cards.kinds) and each.in_lab and not apart

    if cards.among:
        return context.taken
    if cards.zones not in (LAB, ()):
        last = [each.cards.among for each in context.mentions[-1:] if each.cards.among]
        return (
            tuple(last)
            if cards.zones != HAND or (last and "returned" in context.mentions[-1].roles)
            else ()
        )
    named = [
        each.cards.among
        for each in context.mentions
        if overlaps(each) and Ref.THIS not in (each.cards.among, *each.cards.but)
        if each.sentence >= 0
    ]
    this = overlaps(context.this)
    if 0 in named or (named and this):
        raise Refusal('"Other" is unclear after other cards: name these by Color or type.')
    return tuple(named) or ((Ref.THIS,) if this else ())


def take(
    context: Context,
    noun: Noun,
    role: str,
    zones: tuple[Zone, ...] = LAB,
    whose: Player | None = None,
    kinds: int = ANY,
    in_lab: bool = False,
) -> Cards:
    """The cards that a step acts on. They get a name, for later words to refer to."""
    if noun.refers is not None:
        found = referent(context, noun, kinds, in_lab, acts=True)
        anywhere = replace(found.cards, zones=()) if found.cards.among else found.cards
        context.mention(found._replace(cards=anywhere, roles=(*found.roles, role)))
        return found.cards
    if whose is None:
        whose = Who.EVERYONE if context.actor == Who.YOU else context.actor
    if not noun.counted and not noun.plural and noun.cards.pick == Pick.ALL:
        noun = noun.but(pick=Pick.CHOSEN)
        if noun.cards.zones == ENERGY and any(each.stat == Stat.VP for each in noun.cards.tests):
            raise Refusal('One card, or several together? Say "an Energy with …".')
    cards = described(context, noun, zones, whose, kinds, in_lab)
    last = context.last_pick if role != "chosen" else None
    if (
        last and last.among and not last.pick and replace(last, named=0) == cards
    ):  # the card that a reveal stopped at
        same = tuple(each for each in context.mentions if each.cards == again(last))
        return take(context, Noun(refers=same), role)
    cards = context.named(cards)
    if context.shown and cards.among == context.shown.cards.among and cards.pick != Pick.ALL:
        gone = (each.cards.among for each in context.mentions if _MOVED & set(each.roles))
        cards = replace(cards, but=tuple({*cards.but, *set(gone).intersection(context.taken)}))
    if noun.chooser and noun.chooser.their and context.actor == Who.YOU:
        owner = context.holder(cards)
        if owner in (Who.OPPONENTS, Who.EVERYONE):
            raise Refusal("It is unclear which player chooses.")
        cards = replace(cards, chooser=owner)
    elif cards.pick in CHOICES:
        cards = replace(cards, chooser=context.one(noun.chooser) if noun.chooser else context.actor)
    source = next(
        (e for e in context.mentions if cards.among and e.cards.among == cards.among), None
    )
    holder = context.holder(cards)
    mention = Mention(
        Cards(among=cards.named),
        cards.kinds & (source.kinds if source else LAB_KINDS if cards.zones == LAB else ANY),
        holder,
        None if noun.each else noun.plural,
        source.in_lab if source else cards.zones == LAB,
        source.energy if source else cards.zones == ENERGY,
        (role,),
        cards.pick == Pick.TOP,
    )
    if context.shown and cards.among == context.shown.cards.among:
        context.taken += (cards.named,)
    if holder == Who.OPPONENTS and not noun.plural and cards.pick == Pick.CHOSEN:
        context.player = Holder(cards.named) if context.player is None else None
    context.mention(mention)
    if (role != "host" and cards.zones == ENERGY) or (role == "chosen" and cards.zones):
        context.last_pick = cards
    if noun.plural is not False or context.quantity is None:
        context.quantity = Tally(mention.cards)
    return cards


def again(cards: Cards) -> Cards:
    """The same cards, for a later step."""
    return Cards(among=cards.named) if cards.named else cards


def among_shown(context: Context, noun: Noun) -> Noun:
    """After "look at the top 3 cards", "a Red card" is one of those."""
    last = context.mentions[-1] if context.mentions else None
    if last and last.plural and last.roles in (("found",), ("chosen",)) and not last.in_lab:
        is_among = noun.cards.among == last.cards.among or (noun.bare and not noun.placed)
        if is_among and last.cards.among not in context.taken:
            context.shown, context.taken = last, ()
    if context.shown and not noun.placed and not noun.target:
        return noun.but(among=context.shown.cards.among)
    return noun


def each_of(context: Context, cards: Cards) -> Cards:
    """Has the clause done once for each of these cards."""
    context.each = context.named(cards)
    return again(context.each)


def elsewhere(noun: Noun, source: Cards | None) -> Noun:
    """What is moved from a card does not go to that card, so that is not "it"."""
    if noun.refers is None or source is None:
        return noun
    return replace(noun, refers=tuple(each for each in noun.refers if each.cards != again(source)))


def apart(noun: Noun) -> tuple[Noun, ...]:
    """ "Them" as a noun for each, where the cards were named by several steps."""
    group = noun.refers[0].group if noun.refers else ()
    return tuple(Noun(refers=(each,)) for each in group) or (noun,)


def with_role(context: Context, role: str) -> tuple[Mention, ...]:
    roles = {role, {"paid": "discarded", "attacked": "chosen"}.get(role)}
    return tuple(each for each in reversed(context.mentions) if roles & set(each.roles))


def subject(
    context: Context, kinds: int = ANY, acts: bool = False, anywhere: bool = False
) -> Cards:
    """The cards that the clause is about. Text that always holds is about all that fit."""
    noun = context.subject
    assert noun is not None
    if noun.refers is not None or noun.cards.pick != Pick.ALL or acts:
        cards = take(
            context,
            noun,
            "changed",
            kinds=kinds,
            in_lab=not anywhere and noun.cards.zones != ENERGY,
        )
        context.subject = Noun(refers=context.mentions[-1:])
        return cards
    mentions = context.mentions
    if context.is_standing:
        context.mentions = tuple(each for each in mentions if not each.cards.among)
    cards = described(context, replace(noun, plural=True) if noun.plural else noun, kinds=kinds)
    context.mentions = mentions
    context.mention(
        Mention(
            cards,
            cards.kinds,
            cards.whose,
            noun.plural and not noun.each,
            cards.zones == LAB,
            roles=("changed",),
        )
    )
    return cards
