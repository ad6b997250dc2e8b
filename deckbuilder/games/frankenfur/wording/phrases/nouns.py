"""The phrases that name cards."""

from dataclasses import replace

from deckbuilder.engine.wording import Mismatch, Phrase, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import (
    BODY_PARTS,
    Kind,
    Op,
    Pick,
    Stat,
    Who,
)
from deckbuilder.games.frankenfur.script import THIS, Cards, Is, Tally
from deckbuilder.games.frankenfur.wording.context import YOU, Context, Noun, Party, Place
from deckbuilder.games.frankenfur.wording.phrases.players import possessive
from deckbuilder.games.frankenfur.wording.selection import (
    ENERGY,
    HAND,
    LAB,
    described,
    each_of,
    narrowed,
    referent,
    take,
)

PHRASES = Phrases()
rule, table = PHRASES.rule, PHRASES.table

table(
    "kind",
    {
        "Body Part | part": BODY_PARTS,
        "limb": 1 << Kind.ARMS | 1 << Kind.LEGS,
        "[pair/set of] Arms": 1 << Kind.ARMS,
        "[pair/set of] Legs": 1 << Kind.LEGS,
        **{kind.name.title(): 1 << kind for kind in Kind if kind not in (Kind.ARMS, Kind.LEGS)},
    },
)


@rule("kinds", "{&kind} [(or [a <article>]|and / or|, |/) {kinds}]", "{&kind} and <both> {kinds}")
def kinds_of(
    _: Context, kind: Phrase, kinds: Noun | None = None, article: bool = False, both: bool = False
) -> Noun:
    last = kind.words[-1].text
    plural = None if last in ("arms", "legs") else last.endswith("s")
    is_each = any(each.stem == "each" for each in kind.reader.words[: kind.start][-3:])
    if both and plural is False and not is_each:
        raise Mismatch('Say "or", or give each its own "a".')
    if kinds is None:
        return Noun(Cards(kinds=kind()), plural=plural)
    two = article or kinds.two_articles
    plural = kinds.plural if plural is None else plural
    return Noun(Cards(kinds=kind() | kinds.cards.kinds), plural=plural, two_articles=two)


table("card", {"=card/=resource": Noun(), "=cards/=resources": Noun(plural=True)})


@rule("head", "{kinds} [~ {card}]", "{card}", "(=copy|=copies <plural>) of {name}", "{name} {card}")
def head(
    _: Context,
    kinds: Noun | None = None,
    card: Noun | None = None,
    name: str = "",
    plural: bool = False,
) -> Noun:
    return replace(
        kinds or Noun(Cards(name=name)), plural=(card or kinds or Noun(plural=plural)).plural
    )


@rule("noun", "{color} ~ {modifiers:whence}")
def by_color(_: Context, color: int, modifiers: Noun) -> Noun:
    """ "1 Blue from hand"."""
    return narrowed(Noun(Cards(colors=color)), modifiers)


@rule("noun", "{head} , {spec} [, {modifiers}]", "Energy , {spec}")
def with_spec(
    _: Context, spec: Noun, head: Noun | None = None, modifiers: Noun | None = None
) -> Noun:
    """ "An Assistant, HP ≤4"."""
    found = narrowed(head or Noun(Cards(ENERGY), plural=None), spec)
    return narrowed(found, modifiers) if modifiers else found


@rule("noun", "{adjective} ~ {noun}")
def with_adjective(_: Context, adjective: Noun, noun: Noun) -> Noun:
    return narrowed(noun, adjective)


@rule("noun", "{state} ~ {&kind} (and|or) {again:state} ~ {second:head} [~ {modifiers}]")
def said_twice(
    context: Context,
    state: Noun,
    kind: Phrase,
    again: Noun,
    second: Noun,
    modifiers: Noun | None = None,
) -> Noun:
    """ "Each Red Head and Red Torso"."""
    if state != again:
        raise Mismatch('"or" joins two Colors, or two types.')
    is_and = kind.reader.words[kind.end].stem == "and"
    return with_modifiers(
        context, narrowed(kinds_of(context, kind, second, both=is_and), state), modifiers
    )


@rule("noun", "{head} [~ {modifiers}]")
def with_modifiers(_: Context, head: Noun, modifiers: Noun | None = None) -> Noun:
    return narrowed(head, modifiers) if modifiers else head


@rule(
    "noun",
    "[attached] Energy [~ {card}] [~ {modifiers}] [~ {under:host}]",
    "Energy [{card}] {under:host} ~ {modifiers}",
)
def energy(
    _: Context, card: Noun | None = None, modifiers: Noun | None = None, under: Noun | None = None
) -> Noun:
    in_hand = modifiers and modifiers.cards.zones == HAND
    found = Noun(Cards(() if in_hand else ENERGY), plural=card.plural if card else None)
    for each in filter(None, (modifiers, under)):
        found = narrowed(found, each)
    return found


@rule("host", "(from [under|among]|on|off [of]|of) {cards}")
@rule("modifier", "([that is/was] attached to|under/beneath/underneath) {cards} [as Energy]")
def host(context: Context, cards: Noun) -> Noun:
    if cards.refers is None and cards.cards.zones not in ((), LAB):
        raise Mismatch("Energy lies under Body Parts and Assistants.")
    if cards.refers is None and (cards.plural or (cards.counted and not cards.cards.pick)):
        under = described(context, cards, in_lab=True)
        if under.pick != Pick.ALL:
            raise Refusal("Name one card here.")
        return Noun(Cards(ENERGY, under=each_of(context, under) if cards.each else under))
    if cards.refers is not None:
        return Noun(Cards(ENERGY, under=referent(context, cards, in_lab=True).cards))
    under = take(context, cards, "host", in_lab=True)
    context.mentions = (*context.mentions[:-1], context.mentions[-1]._replace(clause=-1))
    return Noun(Cards(ENERGY, under=under))


@rule("modifiers", "{modifier} [~ {modifiers}]")
def several_modifiers(_: Context, modifier: Noun, modifiers: Noun | None = None) -> Noun:
    return narrowed(modifier, modifiers) if modifiers else modifier


@rule("modifier", "([that is] [{_still}] in/on|from [among the cards in]) {place}")
@rule("whence", "from {place}")
def in_place(_: Context, place: Place) -> Noun:
    return Noun(Cards(place.zones), place.party)


@rule("modifier", "[that] {player:holder} (control|own|have [in play])", "that belong to {player}")
@rule("adjective", "{player:whose}")
def held_by(_: Context, player: Party) -> Noun:
    return Noun(party=player)


@rule("holder", "{&player:players}", "{&player:named_player}", "=they")
def holder(context: Context, player: Phrase | None = None) -> Party:
    return possessive(context, player) if player else Party(Who.THAT_PLAYER, their=True)


@rule("modifier", "(from|of|from among|among|in) {cards:reference}")
def from_among(context: Context, cards: Noun) -> Noun:
    shown = context.shown
    if (
        shown
        and cards.refers is not None
        and (cards.plural is False or shown.cards in [each.cards for each in cards.refers])
    ):
        return Noun(Cards(among=shown.cards.among))
    if cards.plural is False:
        raise Mismatch("It is unclear which cards these are.")
    return Noun(referent(context, cards).cards)


PHRASES.alias("_except", "other than | except [for] | besides | but not")
table(
    "modifier",
    {
        "{_except} =copies of {_this}": Noun(
            Cards(tests=(Is(Stat.NAME, Op.DIFFERENT, Tally(THIS, Stat.NAME)),))
        )
    },
)


@rule("modifier", "{_except} {cards:reference}")
def other_than(context: Context, cards: Noun) -> Noun:
    return Noun(Cards(but=(referent(context, cards).cards.among,)))


@rule(
    "modifier", "(you|{player:holder}) (spend|use|discard) (on|for|with|to fire|to use) {_cannon}"
)
def for_the_cannon(context: Context, player: Party = YOU) -> Noun:
    context.note(use=Stat.CANNON_VP)
    return Noun(Cards(HAND), player)


@rule("modifier", "(you|{player:holder}) (sacrifice|use|spend) (to defend|in defense)")
def for_defense(context: Context, player: Party = YOU) -> Noun:
    context.note(use=Stat.DEFENSE_VP)
    return Noun(party=player)


@rule("modifier", "named/called {name}", "with {name} as its name")
def named(_: Context, name: str) -> Noun:
    return Noun(Cards(name=name))


@rule("modifier", "of {whose} choice/choosing")
def chosen_by(_: Context, whose: Party) -> Noun:
    return Noun(chooser=whose)


table("modifier", {"at random | chosen at random | randomly": Noun(Cards(pick=Pick.RANDOM))})
table(
    "adjective",
    {
        "opposing": Noun(party=Party(Who.OPPONENTS)),
        "friendly/allied/own": Noun(party=YOU),
        "other/different": Noun(other=True),
        "target": Noun(target=True),
        "new/fresh/extra": Noun(),
        "random | randomly chosen": Noun(Cards(pick=Pick.RANDOM)),
    },
)
