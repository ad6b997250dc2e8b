"""Conditions about what cards are and have."""

from deckbuilder.engine.wording import Mismatch, Phrase, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import ANY, PARTS, Op, Pick, Stat, Total, Zone
from deckbuilder.games.frankenfur.script import (
    THIS,
    AllOf,
    Amount,
    Cards,
    Compare,
    Condition,
    Is,
    Tally,
)
from deckbuilder.games.frankenfur.wording.context import IN_LAB_STATS, Context, Mention, Noun
from deckbuilder.games.frankenfur.wording.normal_form import ALWAYS, holds, negated
from deckbuilder.games.frankenfur.wording.phrases.amounts import Bound
from deckbuilder.games.frankenfur.wording.phrases.conditions import exists
from deckbuilder.games.frankenfur.wording.phrases.qualities import alike
from deckbuilder.games.frankenfur.wording.selection import (
    ENERGY,
    STAT_KINDS,
    described,
    every,
    narrowed,
    referent,
)

PHRASES = Phrases()
rule = PHRASES.rule


@rule(
    "test",
    "{cards} (is/was [all] [of]|[all] share|[all] have) (the same|a) {trait}",
    "{cards} [all] (is/was|have) [all] [a] different <differ> {trait}",
    "{cards} all (is/was|have) the same {trait}",
)
def all_alike(context: Context, cards: Noun, trait: Stat, differ: bool = False) -> Condition:
    if not cards.plural:
        raise Mismatch("The same as what?")
    found = every(described(context, cards))
    alike = Compare(Tally(found, trait, Total.DIFFERENT), Op.EQUAL, Tally(found) if differ else 1)
    return AllOf((Compare(Tally(found), Op.AT_LEAST, PARTS if cards.four else 1), alike))


@rule("test", "({_this}|=he/=she) is/'s in your/the ({_graveyard}|hand <hand>)")
def in_graveyard(context: Context, hand: bool = False) -> Condition:
    if context.frame.link or (
        context.frame.moment and context.when and context.when.cards and context.when.cards.among
    ):
        raise Mismatch("Say this first.")
    context.note(zone=Zone.HAND if hand else Zone.GRAVEYARD)
    context.mention(context.this)
    return ALWAYS


@rule(
    "test",
    "{_this} is ([being] used as|attached as|a) Energy [card]",
    "this [card] is Energy",
)
def is_energy(context: Context) -> Condition:
    context.note(zone=Zone.ENERGY)
    return ALWAYS


@rule(
    "test",
    "{cards} (is/was/'s|remain) [not <differs>] [already|still|also|currently] [all|both]"
    " {&quality}",
    "{cards} [do not <differs>] (have|had) {&quality:features}",
    "{cards} is/was worth {&quality:features}",
    "{cards} {&quality:sharing}",
)
def cards_are(context: Context, cards: Noun, quality: Phrase, differs: bool = False) -> Condition:
    before = context.mentions
    said = [each.stem for each in quality.reader.words[quality.start - 1 :]]
    is_done = cards.refers and "sabotaged" in cards.refers[0].roles
    if is_done and said[:2] == ["already", "sabotaged"] and "instead" not in said:
        raise Refusal('Ask first: "If it is Sabotaged, … Otherwise, Sabotage it."')
    if cards.refers and not any(
        each.text in ("it", "its", "them", "this", "first", "second") for each in quality.words
    ):
        asked = cards.refers[0].cards  # "has more VP" than the other card
        context.mentions = tuple(each for each in before if each.cards != asked)
    wanted: Noun = quality()
    context.mentions = before
    if cards.refers is None:
        found = _some_are(context, cards, wanted)
        return negated(found) if differs else found
    kinds = ANY
    for test in wanted.cards.tests:
        kinds &= STAT_KINDS.get(test.stat, ANY)
    in_lab = any(test.stat in IN_LAB_STATS for test in wanted.cards.tests)
    mention = referent(context, cards, kinds, in_lab)
    context.mention(mention)
    context.tested = mention.cards
    if wanted.cards.tests == (Is(Stat.ENERGY, Op.AT_LEAST, 1),) and quality.words[0].text in (
        "a",
        "an",
    ):
        exists(context, Cards(ENERGY), Bound(Op.AT_LEAST, 1))
    found = _are(context, mention, wanted)
    return negated(found) if differs else found


rule(
    "sharing",
    "share (a|its) {trait} with {cards}",
    "match ({cards:owned} {trait}|the {trait} of {cards})",
)(alike)


def _are(context: Context, mention: Mention, wanted: Noun) -> Condition:
    cards, tests = mention.cards, wanted.cards.tests
    if cards == THIS and wanted == Noun(Cards(tests=tests)):
        return AllOf(tuple(_of_this(each) for each in tests))
    fitting = described(context, narrowed(Noun(cards), wanted), cards.zones, cards.whose)
    if mention.plural:
        return AllOf((holds(Tally(cards)), Compare(Tally(fitting), Op.EQUAL, Tally(cards))))
    return holds(Tally(fitting))


def _of_this(test: Is) -> Condition:
    if test.stat == Stat.ENERGY:
        return Compare(Tally(Cards(ENERGY, under=THIS)), test.op, test.amount)
    return Compare(Tally(THIS, test.stat), test.op, test.amount)


def _some_are(context: Context, noun: Noun, wanted: Noun) -> Condition:
    if noun.cards.pick in (Pick.TOP, Pick.BOTTOM, Pick.RANDOM, Pick.UP_TO):
        raise Refusal("Reveal or choose the card first.")
    fitting = every(described(context, narrowed(noun, wanted)))
    if noun.plural and noun.cards.pick == Pick.ALL:
        whole = Tally(every(described(context, noun)))
        if noun.four:
            return Compare(Tally(fitting), Op.AT_LEAST, PARTS)
        return AllOf((holds(whole), Compare(Tally(fitting), Op.EQUAL, whole)))
    is_one = not noun.counted or bool(noun.cards.name)
    exists(context, fitting, Bound(Op.EQUAL if is_one else Op.AT_LEAST, noun.cards.count))
    return Compare(Tally(fitting), Op.AT_LEAST, noun.cards.count)


@rule(
    "test",
    "{bound} [of] {noun} is/was {quality}",
    "{bound} of {cards:reference} is/was {quality}",
    "none of {cards} is/was {quality}",
)
def so_many_are(
    context: Context,
    quality: Noun,
    bound: Bound | None = None,
    noun: Noun | None = None,
    cards: Noun | None = None,
) -> Condition:
    if cards and cards.refers is not None:
        noun = Noun(referent(context, cards).cards)
    bound = bound or Bound(Op.AT_MOST, 0)
    fitting = every(described(context, narrowed(noun or cards or Noun(), quality)))
    return Compare(Tally(fitting), bound.at_least, bound.amount)


@rule("test", "{cards} have {bound} {noun} [{_on_it}]")
def has_energy(context: Context, cards: Noun, bound: Bound, noun: Noun) -> Condition:
    if noun.cards.zones != ENERGY or noun.cards.under:
        raise Mismatch("A card has Energy and Counters.")
    under = every(described(context, cards, in_lab=True))
    if under == THIS:
        context.mention(context.this)
    energy = described(context, noun.but(under=under))
    exists(context, energy, bound)
    return Compare(Tally(energy), bound.at_least, bound.amount)


@rule("test", "{cards} have {bound} [different] Colors of Energy [{_on_it}]")
def has_colors(context: Context, cards: Noun, bound: Bound) -> Condition:
    energy = Cards(ENERGY, under=every(described(context, cards, in_lab=True)))
    return Compare(Tally(energy, Stat.COLORS, Total.DIFFERENT), bound.at_least, bound.amount)


@rule("test", "{cards:reference} (is/was|include) a {first:noun} (and|,) {more:members}")
def include(context: Context, cards: Noun, first: Noun, more: tuple[Noun, ...]) -> Condition:
    among = Noun(referent(context, cards).cards)
    return AllOf(
        tuple(holds(Tally(described(context, narrowed(among, each)))) for each in (first, *more))
    )


@rule("members", "a {noun} [(and|,) {members}]")
def members(_: Context, noun: Noun, members: tuple[Noun, ...] = ()) -> tuple[Noun, ...]:
    return (noun, *members)


@rule("test", "{amount} is/was {comparison}")
def amount_is(_: Context, amount: Amount, comparison: Bound) -> Condition:
    return Compare(amount, Op.EQUAL if comparison.op is None else comparison.op, comparison.amount)
