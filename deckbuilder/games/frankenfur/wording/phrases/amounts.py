"""Numbers, and the things that can be counted."""

from dataclasses import replace
from typing import NamedTuple

from deckbuilder.engine.wording import Mismatch, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import (
    ANY,
    BODY_PARTS,
    PARTS,
    Fact,
    Kind,
    Op,
    Stat,
    Total,
    Who,
)
from deckbuilder.games.frankenfur.script import (
    Amount,
    AtMost,
    Cards,
    Known,
    Per,
    Player,
    Plus,
    Tally,
    Times,
)
from deckbuilder.games.frankenfur.wording.context import EXPERIMENTS, Context, Noun, Party, Place
from deckbuilder.games.frankenfur.wording.phrases.players import YOUR_LAB
from deckbuilder.games.frankenfur.wording.selection import (
    ENERGY,
    LAB,
    STAT_KINDS,
    among_shown,
    described,
    every,
    with_role,
)

PHRASES = Phrases()
rule, table = PHRASES.rule, PHRASES.table

OR_EQUAL = {Op.MORE: Op.AT_LEAST, Op.LESS: Op.AT_MOST}


class Bound(NamedTuple):
    op: Op | None  # None for a plain number
    amount: Amount

    @property
    def at_least(self) -> Op:
        """To "have 2" is to have at least 2."""
        if self.op is None:
            return Op.AT_LEAST if self.amount else Op.AT_MOST
        return self.op


SOME = Bound(Op.AT_LEAST, 1)

table("way", {"more/greater/higher/above/over": Op.MORE, "less/lower/below/under": Op.LESS})
table("extreme", {"most/highest/greatest/largest": Total.HIGHEST})
table("extreme", {"least/lowest/fewest/smallest": Total.LOWEST})
table("count", {"a [single]": 1})
table("multiple", {"twice/double": 2, "triple": 3})
table("variable", {letter: letter for letter in "XYZ"})


@rule("numeral", "{number}")
@rule("count", "{number}")
@rule("term", "{number}")
@rule("multiple", "({number}|{number:signed}) times")
@rule("times", "{number:count} times")
def numeral(_: Context, number: Amount) -> Amount:
    return number


table("times", {"once": 1, "twice": 2, "thrice": 3})


@rule("count", "{variable}")
@rule("term", "{variable}")
def variable(context: Context, variable: str) -> Amount:
    if variable not in (known := dict(context.variables)):
        raise Refusal(f'Say what {variable} is: ", where {variable} is …".')
    return known[variable]


@rule("count", "[{multiple}] (that many/much|the same number of|a equal number of) [plus {number}]")
@rule("count", "{multiple} as many")
@rule("that_many", "that many")
@rule("same_number", "the same number/amount")
@rule("term", "that number/amount/many", "the chosen/named/declared number")
def that_many(context: Context, multiple: int = 1, number: int = 0) -> Amount:
    if context.quantity is None:
        raise Refusal("No number has been named.")
    return Plus(Times(context.quantity, multiple), number)


@rule("amount", "{term} [(plus|minus <minus>) {amount:term}]", "{term} {signed}")
def sum_of(
    _: Context, term: Amount, amount: Amount = 0, minus: bool = False, signed: int = 0
) -> Amount:
    return (
        Plus(term, Times(amount, -1) if minus else amount or signed) if amount or signed else term
    )


@rule("term", "{multiple} {term}")
def multiplied(_: Context, multiple: int, term: Amount) -> Amount:
    return Times(term, multiple)


@rule("term", "⟦ {amount} ⟧")
def bracketed(_: Context, amount: Amount) -> Amount:
    return amount


@rule("term", "half [of] {term} [rounded (down|up <up>)]")
@rule("half", "half {term:that_many} cards [rounded (down|up <up>)]")
def half(_: Context, term: Amount, up: bool = False) -> Amount:
    return Per(Plus(term, int(up)), 2)


@rule("term", "[the] [total] number/amount of {amount:counted}")
@rule("term", "{number} {amount:per}")
def number_of(_: Context, amount: Amount, number: int = 1) -> Amount:
    return Times(amount, number)


@rule(
    "term",
    "the [total|combined|printed|{extreme}] {stat} (of|among|on) {cards}",
    "{cards:owned} [total|combined] {stat}",
    "{cards:noun} 's {stat}",
)
@rule("counted", "{stat} (of|on) {cards}", "{stat} {cards:reference} (have|is worth)")
def stat_of(context: Context, stat: Stat, cards: Noun, extreme: Total = Total.SUM) -> Amount:
    if cards.refers is None and (cards.cards.pick or cards.cards.count != 1):
        raise Refusal("Choose the card first.")
    return Tally(described(context, cards, kinds=STAT_KINDS.get(stat, ANY)), stat, extreme)


@rule(
    "term",
    "the (result|roll|total) [of the die/roll]",
    "the (number rolled|die roll/result)",
    "your roll",
)
@rule("counted", "[coin that (came up|land [on])] heads [flipped]", "tails <tails>")
def roll(context: Context, tails: bool = False) -> Amount:
    if not context.sides:
        raise Mismatch("Nothing has been rolled or flipped.")
    return Plus(Times(Known(Fact.ROLL), -1), context.coins) if tails else Known(Fact.ROLL)


@rule("term", "{whose} score")
def score(context: Context, whose: Party) -> Amount:
    return Known(Fact.SCORE, context.players(whose), Total.HIGHEST if whose.one else Total.SUM)


@rule("term", "the difference")
def difference(context: Context) -> Amount:
    if context.gap is None:
        raise Refusal("Nothing has been compared.")
    return context.gap


@rule(
    "per", "(for each|per) [of] [[[full|complete] set/group of] {number}|{number:pair}] {counted}"
)
def per(_: Context, counted: Amount, number: int = 1) -> Amount:
    if number < 1:
        raise Refusal("The number must be 1 or more.")
    return Per(counted, number) if number > 1 else counted


table("pair", {"pair of": 2})


@rule("counted", "{noun}")
def cards_counted(context: Context, noun: Noun) -> Amount:
    if context.sides == 2 and noun.cards == Cards(kinds=1 << Kind.HEAD) and not noun.placed:
        raise Mismatch('After a flip, "heads" is a side of the coin.')
    if not noun.placed and any(
        (each.stat, each.op) == (Stat.KIND, Op.LACKS) for each in noun.cards.tests
    ):
        raise Mismatch("Say where they are.")
    if noun.cards.kinds == ANY:
        noun = among_shown(context, noun)
    unplaced = not noun.placed and noun.cards.kinds in (ANY, EXPERIMENTS) and not noun.other
    if unplaced or (noun.cards == Cards(ENERGY) and not noun.party):
        raise Mismatch('Say where they are: "in your hand", "in your Lab", "on this".')
    return Tally(every(described(context, replace(noun, plural=True))))


@rule("counted", "1 [you] {role} [this way]")
def each_one(context: Context, role: str) -> Amount:
    if not (found := with_role(context, role)):
        raise Mismatch("No such cards have been named.")
    return Tally(found[0].cards)


@rule("counted", "of {cards:reference}", "{cards:reference}")
def those_counted(context: Context, cards: Noun) -> Amount:
    if not cards.plural:
        raise Mismatch("Name what is counted.")
    return Tally(described(context, cards))


@rule(
    "counted",
    "{_counters} (on {cards}|in {place}|{cards:reference} have)",
    "{_counters} you have/control",
)
def counters_counted(
    context: Context, cards: Noun | None = None, place: Place = YOUR_LAB
) -> Amount:
    cards = cards or Noun(Cards(place.zones), place.party, plural=True)
    return Tally(every(described(context, cards, in_lab=True)), Stat.COUNTERS)


@rule("counted", "Energy [cards] {cards:reference} have [attached]")
def energy_counted(context: Context, cards: Noun) -> Amount:
    return Tally(Cards(ENERGY, under=described(context, cards, in_lab=True)))


@rule("counted", "{_counters} [you] removed/spent/moved [this way]")
def counters_removed(context: Context) -> Amount:
    if context.quantity != Known(Fact.NUMBER):
        raise Refusal("No Counters have been removed.")
    return Known(Fact.NUMBER)


@rule(
    "counted", "[different/unique/distinct <distinct>] {trait} [{_still}] (among|of|in|on) {cards}"
)
@rule("counted", "[different|unique|distinct] {trait} [of card] [{_still}] in {place}")
def different(
    context: Context,
    trait: Stat,
    cards: Noun | None = None,
    place: Place | None = None,
    distinct: bool = False,
) -> Amount:
    if trait not in (Stat.COLORS, Stat.KIND, Stat.NAME) and not distinct:
        raise Mismatch("Colors, types and names can be counted.")
    cards = cards or Noun(Cards(place.zones if place else ()), place.party if place else None)
    return Tally(every(described(context, cards)), trait, Total.DIFFERENT)


@rule("counted", "(opponent <rivals>|other <rivals> player|player) [in the game|you have]")
def players_counted(_: Context, rivals: bool = False) -> Amount:
    return Known(Fact.PLAYERS, Who.OPPONENTS if rivals else Who.EVERYONE)


table(
    "tallied",
    {
        "Body Part [you [have]] played": Fact.BODY_PARTS_PLAYED,
        "Assistant [you [have]] played": Fact.ASSISTANTS_PLAYED,
        "Experiment [you [have]] played": Fact.EXPERIMENTS_PLAYED,
        "time you [have] Energized": Fact.TIMES_ENERGIZED,
        "attack you [have] made | time you [have] attacked": Fact.ATTACKS,
        "successful attack [you [have] made]": Fact.SUCCESSFUL_ATTACKS,
        "card [you [have]] drawn/drew": Fact.CARDS_DRAWN,
        "card [you [have]] discarded": Fact.CARDS_DISCARDED,
    },
)
CARDS_PLAYED = (Fact.BODY_PARTS_PLAYED, Fact.ASSISTANTS_PLAYED, Fact.EXPERIMENTS_PLAYED)


def cards_played(who: Player) -> Amount:
    parts, assistants, experiments = (Known(fact, who) for fact in CARDS_PLAYED)
    return Plus(Plus(parts, assistants), experiments)


@rule("counted", "{tallied} this turn", "card you [have] played this turn")
def done_this_turn(_: Context, tallied: Fact | None = None) -> Amount:
    return cards_played(Who.YOU) if tallied is None else Known(tallied)


@rule(
    "counted",
    "(successful|unsuccessful/failed/defended/blocked <failed>) attack",
    "([those|these] attack|1) that ({_succeeds}|{_fails} <failed>)",
    "Assistant [that is/was] (discarded/destroyed/defeated|successfully attacked|defended <failed>)"
    " [{_this_way}]",
)
def hits(context: Context, failed: bool = False) -> Amount:
    if not context.attacked:
        raise Mismatch("No attack has been made.")
    return Known(Fact.MISSES if failed else Fact.HITS)


@rule(
    "counted",
    "(empty|open|unfilled) Body Part slot [in your Lab]",
    "Body Part [type|slot] (you is missing|you do not have|missing) [in/from your Lab]",
    "missing Body Part [in your Lab]",
)
def parts_missing(_: Context) -> Amount:
    return Plus(Times(Tally(Cards(LAB, Who.YOU, kinds=BODY_PARTS)), -1), PARTS)


@rule(
    "counted",
    "(excess|extra|surplus) Energy [cards] (on|attached to) {cards:reference}",
    "Energy [cards] ((on|attached to) {cards:reference}|{cards:reference} have)"
    " (beyond|above|over|in excess of) [its] [Energy] Cost",
)
def excess_energy(context: Context, cards: Noun) -> Amount:
    part = described(context, cards, kinds=BODY_PARTS, in_lab=True)
    energy = Tally(Cards(ENERGY, under=part))
    return Plus(energy, Times(AtMost(energy, Tally(part, Stat.COST)), -1))


# Before a noun, and after "is"

table("bound", {"no": Bound(Op.AT_MOST, 0), "a/any/some": Bound(Op.AT_LEAST, 1)})
table("limit", {"at least | no less than": Op.AT_LEAST, "exactly/only/just": Op.EQUAL})
table("limit", {"at most | no more/greater/higher than | up to": Op.AT_MOST})


@rule("exact", "{amount:numeral}")
@rule("bound", "{amount:numeral} [or {way}]", "{limit} {amount:count}", "all {amount:numeral} [of]")
@rule("comparison", "{amount:numeral} [or {way}]", "{limit} {amount}")
def bounded(_: Context, amount: Amount, way: Op | None = None, limit: Op | None = None) -> Bound:
    return Bound(OR_EQUAL[way] if way else limit, amount)


@rule("bound", "{way} than {amount:count}", "{amount:numeral} + <equal>")
@rule(
    "comparison",
    "{way} than [or equal <equal> to] {amount}",
    "equal <equal> to or {way} than {amount}",
    "{way} {amount:numeral}",
    "{amount:numeral} + <equal>",
)
def beyond(_: Context, amount: Amount, way: Op = Op.MORE, equal: bool = False) -> Bound:
    return Bound(OR_EQUAL[way] if equal else way, amount)


@rule("comparison", "[not <differs>] (equal to|the same as) {amount}")
def equal(_: Context, amount: Amount, differs: bool = False) -> Bound:
    return Bound(Op.DIFFERENT if differs else Op.EQUAL, amount)
