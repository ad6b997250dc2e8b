"""What cards must be like: Colors, states and numbers."""

from dataclasses import replace

from deckbuilder.engine.wording import Phrases, Refusal
from deckbuilder.games.frankenfur.description import COLORS
from deckbuilder.games.frankenfur.effects import ANY, Fact, Kind, Naming, Op, Stat, Total
from deckbuilder.games.frankenfur.script import Amount, Cards, Is, Known, Tally
from deckbuilder.games.frankenfur.wording.context import YOU, Context, Noun, Place
from deckbuilder.games.frankenfur.wording.normal_form import OPPOSITE
from deckbuilder.games.frankenfur.wording.phrases.amounts import OR_EQUAL, SOME, Bound
from deckbuilder.games.frankenfur.wording.selection import (
    ENERGY,
    STAT_KINDS,
    described,
    every,
    narrowed,
)

PHRASES = Phrases()
alias, rule, table = PHRASES.alias, PHRASES.rule, PHRASES.table

ALL_KINDS = (1 << len(Kind)) - 1


def tested(stat: Stat, op: Op = Op.AT_LEAST, amount: Amount = 1) -> Noun:
    return Noun(Cards(tests=(Is(stat, op, amount),)))


table("color", {name: 1 << place for place, name in enumerate(COLORS)})
table(
    "stat",
    {
        "HP | health | hit points": Stat.HP,
        "Defense [Cost]": Stat.DEFENSE,
        "[Energy] Cost": Stat.COST,
        "[Completion] Bonus": Stat.BONUS,
        "{_vp}": Stat.VP,
    },
)
table(
    "trait",
    {"Color": Stat.COLORS, "[card|Body Part] type | kind/slot": Stat.KIND, "name": Stat.NAME},
)


@rule("trait", "{stat}")
def stat_trait(_: Context, stat: Stat) -> Stat:
    return stat


@rule("colors", "{color} [(or|and / or|/|,) {colors}]")
def any_color(_: Context, color: int, colors: int = 0) -> int:
    return color | colors


@rule("state", "{colors}")
def colored(_: Context, colors: int) -> Noun:
    return Noun(Cards(colors=colors))


table(
    "state",
    {
        "Fully Energized | complete/completed/finished": tested(Stat.FULL),
        "unfinished/incomplete": tested(Stat.FULL, Op.AT_MOST, 0),
        "Sabotaged": tested(Stat.SABOTAGED),
        "Unsabotaged": tested(Stat.SABOTAGED, Op.AT_MOST, 0),
        "Energized": tested(Stat.ENERGY),
        "unenergized": tested(Stat.ENERGY, Op.AT_MOST, 0),
        "upgraded": Noun(
            Cards(tests=(Is(Stat.HAS_UPGRADE, Op.AT_LEAST, 1), Is(Stat.ENERGY, Op.AT_LEAST, 1)))
        ),
    },
)


@rule("adjective", "{quality:state}")
@rule("quality", "{quality:state}", "{quality:likeness}", "of {quality:likeness}")
@rule("modifier", "(that|which) is {quality}", "of {quality:likeness}")
@rule(
    "modifier", "(with|that/which [already|still] have|having|[that is] worth) {quality:features}"
)
@rule("feature", "{quality:likeness}")
def as_said(_: Context, quality: Noun) -> Noun:
    return quality


@rule("quality", "[a] {noun}")
def of_type(_: Context, noun: Noun) -> Noun:
    return noun


@rule("quality", "in/on {place}")
def located(_: Context, place: Place) -> Noun:
    return Noun(Cards(place.zones), place.party)


table("quality", {"yours": Noun(party=YOU)})


@rule("adjective", "non/not {quality:state}", "non {quality:kinds}")
@rule("modifier", "[that|which] is not [yet|already] {quality}", "not [yet] {quality:state}")
@rule("modifier", "(without|that do not have) {quality:feature}")
def opposite(_: Context, quality: Noun) -> Noun:
    cards = quality.cards
    if quality.extreme:
        raise Refusal('Say "not" of a Color, a type, a state or a number.')
    if cards == Cards(colors=cards.colors) and not quality.party:
        return tested(Stat.COLORS, Op.LACKS, cards.colors)
    if cards == Cards(kinds=cards.kinds):
        return Noun(Cards(kinds=ALL_KINDS & ~cards.kinds))
    if cards != Cards(tests=cards.tests[:1]) or not cards.tests:
        raise Refusal('Say "not" of one thing at a time.')
    return tested(cards.tests[0].stat, OPPOSITE[cards.tests[0].op], cards.tests[0].amount)


@rule("feature", "any [amount of] {stat}")
def any_amount(context: Context, stat: Stat) -> Noun:
    """In an Upgrade, this lifts a limit that the ability had."""
    context.note(instead=context.frame.upgrade)
    return Noun()


@rule("features", "{feature} [and {features}]")
def features(_: Context, feature: Noun, features: Noun | None = None) -> Noun:
    return narrowed(feature, features) if features else feature


@rule(
    "feature",
    "{bound} {stat}",
    "{bound:exact} {stat} or {way}",
    "[a] {stat} [of] {bound:comparison}",
)
@rule("adjective", "{bound:exact} {stat}")
@rule("modifier", "whose {stat} is {bound:comparison}")
def number_is(_: Context, stat: Stat, bound: Bound, way: Op | None = None) -> Noun:
    return tested(
        stat, OR_EQUAL[way] if way else Op.EQUAL if bound.op is None else bound.op, bound.amount
    )


@rule("spec", "{stat} {limit} {amount} [each]")
def spec(_: Context, stat: Stat, limit: Op, amount: Amount) -> Noun:
    return tested(stat, limit, amount)


@rule("modifier", "that cost {bound} [Energy]")
def costing(context: Context, bound: Bound) -> Noun:
    return number_is(context, Stat.COST, bound)


table("load", {"[attached] Energy [cards]": Stat.ENERGY, "{_counters}": Stat.COUNTERS})
alias("_on_it", "attached [to it/them/her/him]", "on/under it/them/her/him")


@rule("feature", "[{bound}] {load} [{_on_it}]")
def loaded(_: Context, load: Stat, bound: Bound = SOME) -> Noun:
    return tested(load, bound.at_least, bound.amount)


table("feature", {"a Upgrade [ability]": tested(Stat.HAS_UPGRADE)})
table("feature", {"no Upgrade [ability]": tested(Stat.HAS_UPGRADE, Op.AT_MOST, 0)})
table(
    "modifier",
    {
        "[that is/was] played this turn | that entered [a Lab] this turn"
        " | that is new this turn": tested(Stat.NEW)
    },
)


@rule("feature", "[the] {extreme} ({stat}|{stat:load} [{_on_it}])")
@rule("adjective", "{extreme} {stat}")
def with_extreme(_: Context, extreme: Total, stat: Stat) -> Noun:
    return Noun(extreme=(stat, extreme == Total.HIGHEST))


def _of(context: Context, cards: Noun | None, stat: Stat) -> Amount:
    """A number of the card that another is compared with: by default, the one last named."""
    if cards is None:
        named = tuple(each for each in reversed(context.mentions) if not each.plural)
        cards = Noun(refers=named or (context.this,))
    return Tally(every(described(context, cards, kinds=STAT_KINDS.get(stat, ANY))), stat)


table(
    "relation",
    {
        "equal or lower/less/lesser | the same or lower/less": Op.AT_MOST,
        "equal or higher/greater/more | the same or higher/greater/more": Op.AT_LEAST,
        "lower/less/lesser": Op.LESS,
        "higher/greater/more": Op.MORE,
        "equal": Op.EQUAL,
    },
)


table(
    "comparing",
    {
        "equal to or less/lower than | less/lower than or equal to": Op.AT_MOST,
        "equal to or greater/higher/more than | greater/higher/more than or equal to": Op.AT_LEAST,
        "less/lower than": Op.LESS,
        "greater/higher/more than": Op.MORE,
        "equal to": Op.EQUAL,
    },
)


@rule("feature", "[a] {stat} {relation:comparing} ({cards:reference} 's|that/those of {cards})")
@rule("likeness", "[a] {relation} ({stat}|{stat:load}) [than/to {cards}]")
def compared(context: Context, relation: Op, stat: Stat, cards: Noun | None = None) -> Noun:
    return tested(stat, relation, _of(context, cards, stat))


@rule(
    "likeness",
    "(the same|[a] matching) {trait} [as {cards}]",
    "a different <differs> {trait} [from/than {cards}]",
    "a {trait} (not <differs> [already] attached to|not <differs> [already] on) <under> {cards}",
)
@rule(
    "modifier",
    "(that share|sharing) (a|its) {trait} with {cards}",
    "that (share no|do not share a) <differs> {trait} with {cards}",
    "(that match|matching) ({cards:owned} {trait}|the {trait} of {cards})",
)
def alike(
    context: Context,
    trait: Stat,
    cards: Noun | None = None,
    differs: bool = False,
    under: bool = False,
) -> Noun:
    ops = (Op.SHARES, Op.LACKS) if trait in (Stat.COLORS, Stat.KIND) else (Op.EQUAL, Op.DIFFERENT)

    if under and cards:
        cards = Noun(Cards(ENERGY, under=described(context, cards, in_lab=True)))
    return replace(tested(trait, ops[differs], _of(context, cards, trait)), mutual=cards is None)


@rule("likeness", "(that|the chosen/named/declared/guessed) {trait}")
def as_named(context: Context, trait: Stat) -> Noun:
    wanted = {Stat.COLORS: Naming.COLOR, Stat.KIND: Naming.KIND}.get(trait)
    if wanted is not None and context.naming == wanted:
        return tested(trait, Op.SHARES, Known(Fact.NAMED))
    return replace(alike(context, trait), mutual=False)
