"""What holds of cards: their numbers, their Colors, and what cannot be done to them."""

from dataclasses import replace
from typing import NamedTuple

from deckbuilder.engine.wording import Mismatch, Phrase, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import (
    ANY,
    BODY_PARTS,
    COLORS,
    PARTS,
    Fact,
    How,
    Naming,
    Op,
    Pick,
    Ref,
    Stat,
    Trigger,
    Until,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.script import (
    THIS,
    Amount,
    Cards,
    Change,
    Known,
    Lasting,
    Points,
    Tally,
    Times,
)
from deckbuilder.games.frankenfur.wording.context import ASSISTANTS, YOU, Context, Noun, Steps
from deckbuilder.games.frankenfur.wording.normal_form import names_used
from deckbuilder.games.frankenfur.wording.phrases.amounts import per
from deckbuilder.games.frankenfur.wording.phrases.quantities import counted
from deckbuilder.games.frankenfur.wording.selection import (
    ENERGY,
    HAND,
    LAB,
    STAT_KINDS,
    described,
    referent,
    subject,
)

PHRASES = Phrases()
rule, table = PHRASES.rule, PHRASES.table

EVERY_COLOR = (1 << COLORS) - 1


def change(context: Context, stat: Stat, amount: Amount, how: How = How.ADD) -> Steps:
    if stat == Stat.VP and context.frame.use:
        stat = context.frame.use
    is_use = stat in (Stat.CANNON_VP, Stat.DEFENSE_VP, Stat.WEIGHT)
    noun = context.subject
    if is_use and noun and noun.refers is None and not noun.cards.zones:
        zones = HAND if stat == Stat.CANNON_VP else ENERGY
        context.subject = replace(noun.but(zones=zones), party=noun.party or YOU)
    cards = subject(
        context, STAT_KINDS.get(stat, ANY), anywhere=is_use or stat in (Stat.VP, Stat.COLORS)
    )
    as_energy = context.frame.zone == Zone.ENERGY or context.trigger == Trigger.BECOMES_ENERGY
    if stat == Stat.VP and cards == THIS and context.kind < PARTS and not as_energy:
        raise Refusal('A Body Part does not score its own VP. Say "points", or "as Energy".')
    if stat == Stat.VP and cards.zones == LAB and not cards.kinds & ASSISTANTS:
        if how != How.ADD or cards.whose != Who.YOU or cards.pick:
            raise Refusal('A Body Part does not score its own VP. Say "Completion Bonus".')
        context.note(worth=True)
        return (Points(Times(Tally(cards), amount)),)
    return (Change(cards, stat, amount, how),)


@rule(
    "bonuses",
    "({amount:signed}|+ {amount:count}|{amount:count} ({_more}|less <less>)|a {_more}"
    " {amount:numeral}) [to [its|their]] {stat} [{use}] [(and|,) {&bonuses}]",
    "{stat} {amount:signed} [(and|,) {&bonuses}]",
)
@rule("property", "(gain|lose <less>) {amount:count} {stat}")
def bonus(
    context: Context,
    amount: Amount,
    stat: Stat,
    less: bool = False,
    use: Stat | None = None,
    bonuses: Phrase | None = None,
) -> Steps:
    amount = Times(amount, -1) if less else amount
    if stat == Stat.VP:
        steps = worth(context, amount, extra=True, use=use)
    elif use is not None:
        raise Mismatch("Only VP depend on how a card is used.")
    else:
        steps = change(context, stat, amount)
    return steps + (bonuses() if bonuses else ())


@rule("property", "(get|have|gain|receive) {bonuses}")
def gets(_: Context, bonuses: Steps) -> Steps:
    return bonuses


@rule("action", "give/grant {cards} {&bonuses}")
def give_bonus(context: Context, cards: Noun, bonuses: Phrase) -> Steps:
    is_one = cards.refers is None and not cards.plural and not cards.counted
    context.subject = cards.but(pick=Pick.CHOSEN) if is_one else cards
    context.note(once=True)
    steps: Steps = bonuses()
    return steps


@rule("statement_of", "{&bonuses} [to {cards}]", "{cards} : {&bonuses}")
def terse_bonus(context: Context, bonuses: Phrase, cards: Noun | None = None) -> Steps:
    """With no cards named, it is about those that the text last changed, or else this one."""
    changed = (
        [each for each in context.mentions if "changed" in each.roles]
        if context.frame.upgrade
        else []
    )
    if cards and cards.target and not cards.plural:
        cards = cards.but(pick=Pick.CHOSEN)
    context.subject = cards or Noun(refers=(changed[-1] if changed else context.this,))
    steps: Steps = bonuses()
    return steps


table(
    "use",
    {
        "(when|if) (spent|used|discarded|fired) (on|for|with|from|to fire) {_cannon}"
        " | (for|toward) {_cannon} [attacks]": Stat.CANNON_VP,
        "(when|if) (sacrificed|used|spent) (to defend [a/your Assistant]|in/for defense)"
        " | when (sacrificed|defending) | for defense | toward Defense Costs": Stat.DEFENSE_VP,
        "[when|while|if] [used|attached] as Energy": Stat.ENERGY,
    },
)


@rule(
    "property",
    "([is] [each] worth|count [as|for]|score)"
    " (a {_more} <extra> {amount:count}|{amount:count} [{_more} <extra>|less"
    " <less>]|{amount:signed} <extra>|no) {_points} [more <extra>|less <less>] [each] [{use}]",
    "([is] worth|count [as|for]|have) (double|twice) <double> [its|their] [{_points}] [{use}]",
    "is worth nothing",
)
def worth(
    context: Context,
    amount: Amount = 0,
    extra: bool = False,
    less: bool = False,
    double: bool = False,
    use: Stat | None = None,
) -> Steps:
    amount = Times(amount, -1) if less else amount
    how = How.TIMES if double else How.ADD if extra or less else How.SET
    noun = context.subject
    assert noun is not None
    use = context.frame.use if use is None else use
    if use is None and (
        context.frame.zone == Zone.ENERGY
        or (context.frame.moment and context.trigger == Trigger.BECOMES_ENERGY)
    ):
        use = Stat.ENERGY
    at_scoring = context.trigger == Trigger.SCORING and (
        context.frame.moment or context.frame.upgrade
    )
    is_this = noun.refers is not None and referent(context, noun).cards == THIS
    if use == Stat.ENERGY:
        if is_this:
            return (Change(Cards(ENERGY, among=Ref.THIS), Stat.VP, 2 if double else amount, how),)
        context.subject = noun.but(zones=ENERGY)
    elif (
        use is None
        and is_this
        and not double
        and (context.kind < PARTS or (how == How.ADD and at_scoring))
    ):
        context.note(worth=True)
        return (Points(amount),)
    return change(
        context, Stat.VP if use in (None, Stat.ENERGY) else use, 2 if double else amount, how
    )


@rule(
    "property",
    "(cost|require|need|take) {amount:count} ({_more}|less <less>) [Energy [cards]]"
    " [to [be|become] Fully Energize/Energized|to complete]",
    "(cost|require|need) {amount:count} Energy [cards] (more|less <less>)"
    " [to [be|become] Fully Energize/Energized]",
    "(cost|require|need) {amount:count} ({_more}|less <less>) [{_vp}] to defend <defends>",
)
def costs(context: Context, amount: Amount, less: bool = False, defends: bool = False) -> Steps:
    return change(
        context, Stat.DEFENSE if defends else Stat.COST, Times(amount, -1) if less else amount
    )


@rule(
    "property",
    "count as {count} (Energy [cards]|cards of Energy)"
    " [toward [a|its|the] [Body Part 's] Energy Cost|when attached|when used as Energy]",
)
def weighs(context: Context, count: Amount) -> Steps:
    return change(context, Stat.WEIGHT, count, How.SET)


@rule(
    "statement_of",
    "each {number} {_counters} on {cards} count as {count} Energy [toward its Energy Cost]",
)
@rule(
    "statement_of",
    "[each] {_counters} on {cards} count as [{count}] Energy [toward its Energy Cost]",
)
def counters_charge(context: Context, cards: Noun, number: int = 1, count: Amount = 1) -> Steps:
    context.subject = cards
    return change(
        context,
        Stat.CHARGE,
        Times(per(context, Tally(Cards(among=Ref.EACH), Stat.COUNTERS), number), count),
    )


rule("property", "count {count:multiple} toward (its|{_this} 's|the) Energy Cost")(weighs)


@rule("property", "[also] count toward {cards:owned} Energy Cost")
def counts_toward(context: Context, cards: Noun) -> Steps:
    assert context.subject is not None
    energy = described(context, context.subject)
    if energy.zones != ENERGY:
        raise Mismatch("Only Energy counts toward a cost.")
    effect = Change(
        described(context, cards, kinds=BODY_PARTS, in_lab=True), Stat.CHARGE, Tally(energy)
    )
    return (
        effect
        if context.is_standing and not names_used(effect.cards) - {Ref.THIS}
        else Lasting(effect, Until.THIS_LEAVES),
    )


class Adjustment(NamedTuple):
    amount: Amount
    how: How = How.ADD


table("direction", {"increase/raise/boost": 1, "reduce/lower/decrease": -1})
table("directed", {"increased/raised": 1, "reduced/lowered/decreased": -1})
table(
    "adjustment",
    {
        "is/become doubled | [count] double": Adjustment(2, How.TIMES),
        "is tripled": Adjustment(3, How.TIMES),
    },
)


table("done_to", {"doubled": Adjustment(2, How.TIMES)})


@rule("done_to", "{sign:directed} by {amount}")
@rule(
    "adjustment",
    "(is {sign:directed}|{sign:direction}) by {amount}",
    "is {amount:count} {way}",
    "is {amount:signed}",
    "go (up|down <down>) by {amount}",
)
def adjusted(
    _: Context, amount: Amount, sign: int = 1, way: Op = Op.MORE, down: bool = False
) -> Adjustment:
    return Adjustment(Times(amount, -1 if down or way == Op.LESS else sign))


@rule("adjustment", "(is|become|is reduced/set to|is equal to|equal) {amount}")
def set_to(_: Context, amount: Amount) -> Adjustment:
    return Adjustment(amount, How.SET)


@rule("stat_of", "{cards:owned} {stat}", "the {stat} of {cards}", "{cards:owners} 's {stat}")
def stat_of_cards(context: Context, cards: Noun, stat: Stat) -> Stat:
    context.subject = cards
    return stat


@rule("owners", "[{quantity} [of]] {noun}")
def owners(context: Context, noun: Noun, quantity: Noun | None = None) -> Noun:
    return counted(context, quantity, noun) if quantity else noun


@rule("property", "have its/their {stat} {adjustment:done_to}")
@rule("statement_of", "{stat:stat_of} {adjustment}")
def stat_is(context: Context, stat: Stat, adjustment: Adjustment) -> Steps:
    return change(context, stat, *adjustment)


@rule(
    "action",
    "{direction} {stat:stat_of} by {amount}",
    "set/change/reduce {stat:stat_of} to <sets> {amount}",
    "double <doubles> {stat:stat_of}",
    "add {amount} to {stat:stat_of}",
)
def adjust(
    context: Context,
    stat: Stat,
    amount: Amount = 2,
    direction: int = 1,
    sets: bool = False,
    doubles: bool = False,
) -> Steps:
    context.note(once=True)
    noun = context.subject
    if noun and noun.refers is None and not noun.plural and not noun.counted:
        context.subject = noun.but(pick=Pick.CHOSEN)
    how = How.SET if sets else How.TIMES if doubles else How.ADD
    return change(context, stat, Times(amount, direction), how)


@rule("property", "have {multiple} [its|their] {stat}")
def has_multiple(context: Context, multiple: int, stat: Stat) -> Steps:
    return change(context, stat, multiple, How.TIMES)


@rule("property", "have [a] {stat} (of|equal to) {amount}", "have {amount:numeral} {stat}")
def has_stat(context: Context, stat: Stat, amount: Amount) -> Steps:
    return change(context, stat, amount, How.SET)


table("hue", {"(each|all|any) [8] Colors": EVERY_COLOR})


@rule("hue", "{color} [and {more:color}]", "(that|the chosen/named/declared) Color")
def hue(context: Context, color: int = 0, more: int = 0) -> Amount:
    if not color and context.naming != Naming.COLOR:
        raise Refusal("No Color has been named.")
    return color | more or Known(Fact.NAMED)


@rule(
    "property",
    "(is|become|count as|is treated as|is considered) [also <also>] {hue}"
    " [(as well|too|in addition to its/their [other|own] Colors) <also>]",
    "(also count as|is also (treated as|considered)) <also> {hue}",
)
def is_colored(context: Context, hue: Amount, also: bool = False) -> Steps:
    return change(context, Stat.COLORS, hue, How.ADD if also and hue != EVERY_COLOR else How.SET)
