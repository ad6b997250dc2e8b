"""What can follow "if"."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from deckbuilder.engine.wording import Mismatch, Phrase, Phrases, Refusal
from deckbuilder.games.frankenfur.effects import (
    ANY,
    BODY_PARTS,
    PARTS,
    Fact,
    Op,
    Ref,
    Stat,
    Total,
    Trigger,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.script import (
    AllOf,
    Amount,
    AnyOf,
    Cards,
    Compare,
    Condition,
    Is,
    Known,
    Player,
    Plus,
    Tally,
    Times,
)
from deckbuilder.games.frankenfur.wording.context import (
    ANY_CARD,
    SEVERAL,
    Context,
    Mention,
    Noun,
    Party,
    Place,
    Steps,
)
from deckbuilder.games.frankenfur.wording.normal_form import ALWAYS, holds, negated
from deckbuilder.games.frankenfur.wording.phrases.amounts import OR_EQUAL, Bound
from deckbuilder.games.frankenfur.wording.selection import (
    ENERGY,
    HAND,
    LAB,
    among_shown,
    described,
    every,
    left_out,
)

PHRASES = Phrases()
alias, rule, table = PHRASES.alias, PHRASES.rule, PHRASES.table

Measure = Callable[[Player, Total], Amount]

UPGRADED = Compare(Known(Fact.UPGRADED), Op.AT_LEAST, 1)
HAS_ROOM = holds(Known(Fact.ROOM))
alias("_room", "room/space")
IN_DOOMSDAY = Compare(Known(Fact.DOOMSDAY), Op.AT_LEAST, 1)


@rule(
    "condition",
    "{test}",
    "[both] {test} and [if] {more:all_tests}",
    "[either] {test} or <either> [if] {more:any_test}",
)
@rule("all_tests", "{test} [and [if] {more:all_tests}]")
@rule("any_test", "{test} [or <either> [if] {more:any_test}]")
def joined(
    _: Context, test: Condition, more: Condition | None = None, either: bool = False
) -> Condition:
    return (AnyOf if either else AllOf)((test, more)) if more else test


table(
    "test",
    {
        "Doomsday (have started|have been triggered/initiated|is active/underway/happening)"
        " | it is/'s [currently] Doomsday | (you is|the game is) in Doomsday": IN_DOOMSDAY,
        "Doomsday have not [yet] (started|been triggered/initiated) [yet]"
        " | it is/'s not Doomsday": negated(IN_DOOMSDAY),
        "this [card|Assistant] is upgraded | upgraded": UPGRADED,
        "it is/'s your turn": holds(Known(Fact.HAS_TURN)),
        "it is/'s (not your|a opponent 's) turn": negated(holds(Known(Fact.HAS_TURN))),
        "(it|this) is/'s your first turn": Compare(Known(Fact.TURNS), Op.AT_MOST, 1),
        # A card that finds no room stays where it is.
        "you have {_room} for it [in your Lab]": ALWAYS,
        "(you have|there is/'s) {_room} [for a/another Assistant] [in your Lab]"
        " | you have a open/empty/free Assistant slot | your Lab/bench is not full": HAS_ROOM,
        "you have no {_room} for a/another Assistant | your bench is full"
        " | you have the maximum number of Assistants [in your Lab]": negated(HAS_ROOM),
        "you have a action left to play it": holds(Known(Fact.PLAY_LEFT)),
    },
)

alias("_began", "start/started/initiate/initiated/trigger/triggered/declare/declared")
alias("_yelled", "yell/yelled/shout/shouted/say/said/call/called/declare/declared {_alive} [first]")


@rule(
    "test",
    "{player} [is/was [not <denied>] the [first] (player|1) who/that/to|did not <denied>|have]"
    " ({_began} (Doomsday|it <vague>)|{_yelled})",
)
def began_doomsday(
    context: Context, player: Party, denied: bool = False, vague: bool = False
) -> Condition:
    if (
        vague
        and context.trigger != Trigger.DOOMSDAY
        and IN_DOOMSDAY not in context.frame.conditions
    ):
        raise Mismatch('Say "Doomsday".')
    found = holds(Known(Fact.STARTED_DOOMSDAY, context.players(player)))
    return negated(found) if denied else found


@rule("test", "{whose} Frankenfur is [not <denied>] [yet] (Fully Energized|alive)")
@rule("having", "a (Fully Energized|living) Frankenfur")
def is_alive(context: Context, whose: Party | None = None, denied: bool = False) -> Condition:
    full = Cards(LAB, kinds=BODY_PARTS, tests=(Is(Stat.FULL, Op.AT_LEAST, 1),))
    context.asked, mentions = whose or context.asked, context.mentions
    found = has_so_many(
        context,
        lambda who, players: Tally(replace(full, whose=who), players=players),
        Bound(Op.LESS if denied else Op.AT_LEAST, PARTS),
    )
    context.mentions = mentions
    return found


@rule("test", "you is missing (a|any|at least 1) Body Part")
def lacks_a_part(context: Context) -> Condition:
    return Compare(Tally(Cards(LAB, Who.YOU, kinds=BODY_PARTS)), Op.LESS, PARTS)


# What a player has


@rule("test", "{player} [still|already|also|currently] [do not <lacks>] ({_have}|own) {&having}")
def player_has(context: Context, player: Party, having: Phrase, lacks: bool = False) -> Condition:
    context.asked = player
    found: Condition = having()
    return negated(found) if lacks else found


@rule("test", "no (opponent|other player) {_have} {&having}")
def nobody_has(context: Context, having: Phrase) -> Condition:
    return player_has(context, Party(Who.OPPONENTS, one=True), having, lacks=True)


@rule("measure", "{&noun}")
def cards_held(context: Context, noun: Phrase) -> Measure:
    found: Noun = noun()
    controls = noun.reader.words[: noun.start][-6:]
    if (
        found.cards.kinds == ANY
        and not found.placed
        and not found.cards.name
        and not any(each.stem == "control" for each in controls)
    ):
        raise Refusal('Say where the cards are: "in hand" or "in your Lab".')
    asked = context.asked
    if found.party and not found.party.their and found.party.who not in (asked.who, Who.EVERYONE):
        raise Refusal("No such card can be there.")
    mine = Party(Who.YOU if asked.who == Who.YOU else Who.THAT_PLAYER)
    cards = every(described(context, replace(found, party=mine, plural=True)))
    return lambda who, players: Tally(replace(cards, whose=who), players=players)


@rule("measure", "{_counters} [in your/their Lab|on your/their cards]")
def counters_held(_: Context) -> Measure:
    return lambda who, players: Tally(Cards(LAB, who), Stat.COUNTERS, players=players)


@rule("measure", "[total] {_points}", "score <score>")
def points_held(context: Context, score: bool = False) -> Measure:
    if not score and context.mentions and not context.mentions[-1].in_lab:
        raise Mismatch('Those of a card, or the score? Say "score".')
    return lambda who, players: Known(Fact.SCORE, who, players)


@rule("measure", "[different] Colors (in your/their Lab|among your/their {noun})")
def colors_held(context: Context, noun: Noun = ANY_CARD) -> Measure:
    cards = described(context, noun)
    return lambda who, players: Tally(
        replace(cards, whose=who), Stat.COLORS, Total.DIFFERENT, players
    )


def _measured(context: Context, measure: Measure, party: Party, op: Op) -> Amount:
    """The number of the player who decides the matter: of "an opponent", whoever fits best."""
    who = context.players(party)
    if party.usual and context.player is not None:
        who = context.player
    if who not in SEVERAL:
        return measure(who, Total.SUM)
    if op not in (Op.AT_LEAST, Op.MORE, Op.AT_MOST, Op.LESS):
        raise Refusal('Of several players, say "or more" or "or fewer".')
    return measure(
        who, Total.HIGHEST if (op in (Op.AT_LEAST, Op.MORE)) == party.one else Total.LOWEST
    )


@rule("having", "[{bound}] {measure}", "another <other> {&measure}")
def has_so_many(
    context: Context, measure: Any, bound: Bound | None = None, other: bool = False
) -> Condition:
    bound = bound or Bound(Op.AT_LEAST, 1)
    amount = _measured(context, measure() if other else measure, context.asked, bound.at_least)
    if isinstance(amount, Tally) and amount.stat == Stat.CARDS:
        if other:
            amount = replace(
                amount, cards=replace(amount.cards, but=left_out(context, amount.cards))
            )
        if amount.players == Total.HIGHEST and (bound.at_least, bound.amount) == (Op.AT_LEAST, 1):
            amount = replace(amount, players=Total.SUM)
        exists(context, amount.cards, bound)
    return Compare(amount, bound.at_least, bound.amount)


def exists(context: Context, cards: Cards, bound: Bound) -> None:
    """Lets later words refer to the cards, if it is clear which they are."""
    if bound.amount and not cards.among:
        in_lab, many = cards.zones == LAB, bound.amount != 1
        vague = not many and bound.op != Op.EQUAL
        context.mention(
            Mention(
                cards, cards.kinds, cards.whose, many, in_lab, cards.zones == ENERGY, vague=vague
            )
        )


@rule(
    "having",
    "{first:having_one} (and|or <either>) {second:having}",
    "{first:having_one} , {second:having_list}",
)
@rule(
    "having_list",
    "{first:having_one} (and|or <either>) {second:having}",
    "{first:having_one} , {second:having_list}",
)
def has_both(_: Context, first: Condition, second: Condition, either: bool = False) -> Condition:
    return (AnyOf if either or isinstance(second, AnyOf) else AllOf)((first, second))


rule("having_one", "{bound} {measure}")(has_so_many)


@rule("having", "[a] {name} [in your/their Lab|in play]")
def has_named(context: Context, name: str) -> Condition:
    cards = Cards(LAB, name=name)
    return has_so_many(
        context, lambda who, players: Tally(replace(cards, whose=who), players=players)
    )


@rule("having", "none")
def has_none(context: Context) -> Condition:
    if not isinstance(context.counted, Tally):
        raise Mismatch("None of what?")
    return Compare(context.counted, Op.AT_MOST, 0)


@rule("having", "a empty hand")
@rule("test", "{whose} {zone} is empty")
def is_empty(
    context: Context, whose: Party | None = None, zone: tuple[Zone, ...] = HAND
) -> Condition:
    return pile_holds(context, whose or context.asked, zone, Bound(Op.AT_MOST, 0), Noun())


@rule("test", "{whose} {zone} (have|contain|hold) {bound} {noun} [{_still}] [in it]")
def pile_holds(
    context: Context, whose: Party, zone: tuple[Zone, ...], bound: Bound, noun: Noun
) -> Condition:
    cards = every(described(context, noun, zone))
    context.asked = whose
    return has_so_many(
        context, lambda who, players: Tally(replace(cards, whose=who), players=players), bound
    )


@rule(
    "having",
    "[a] {way} {measure} than {&player} [do|have|control] [{place:_where}]",
    "[at least] as many/much <equal> {measure} as {&player} [do|have]",
)
def has_more(
    context: Context,
    measure: Measure,
    player: Phrase,
    way: Op = Op.MORE,
    equal: bool = False,
    place: None = None,
) -> Condition:
    op, other = OR_EQUAL[way] if equal else way, player()
    if player.words[0].text == "any":  # "more than any opponent" is more than each
        other = other._replace(one=False)
    left = _measured(context, measure, context.asked, op)
    right = _measured(context, measure, other, Op.LESS if way == Op.MORE else Op.MORE)
    high, low = (left, right) if way == Op.MORE else (right, left)
    context.gap = Plus(high, Times(low, -1))
    return Compare(left, op, right)


alias("_where", "in their/your Lab/hand", "in theirs/yours")


@rule("having", "the {extreme} [{measure}]", "{extreme} {measure}")
def has_most(context: Context, extreme: Total, measure: Measure | None = None) -> Condition:
    if not (measure := measure or context.measure):
        raise Refusal("The most of what?")
    op = Op.AT_LEAST if extreme == Total.HIGHEST else Op.AT_MOST
    return Compare(
        _measured(context, measure, context.asked, op), op, measure(context.rivals, extreme)
    )


@rule("clause", "each player count [the|their] {measure}")
def count_up(context: Context, measure: Measure) -> Steps:
    context.measure = measure
    return ()


@rule("test", "you is (winning|ahead|in the lead)", "you is (losing|behind) <behind>")
def leads(_: Context, behind: bool = False) -> Condition:
    best = Known(Fact.SCORE, Who.OPPONENTS, Total.HIGHEST)
    return Compare(Known(Fact.SCORE), Op.LESS if behind else Op.MORE, best)


@rule("test", "this [card|Assistant] is your only {noun}", "this is the only {noun}")
def is_alone(context: Context, noun: Noun) -> Condition:
    context.mention(context.this)
    return Compare(
        Tally(replace(described(context, noun, whose=Who.YOU), but=(Ref.THIS,))), Op.AT_MOST, 0
    )


@rule("test", "(you have|there is) {way} cards in {place} than [in] {other:place}")
def pile_is_larger(context: Context, way: Op, place: Place, other: Place) -> Condition:
    one, two = (
        Tally(described(context, Noun(Cards(each.zones), each.party))) for each in (place, other)
    )
    return Compare(one, way, two)


@rule("test", "it (contain|have|include) {bound} {noun}")
def shown_holds(context: Context, bound: Bound, noun: Noun) -> Condition:
    if not context.shown or context.hand_shown is None or noun.placed:
        raise Mismatch("No hand has been shown.")
    return Compare(
        Tally(described(context, among_shown(context, noun))), bound.at_least, bound.amount
    )


@rule("test", "there is/'s {bound} {counted}")
def there_are(context: Context, bound: Bound, counted: Amount) -> Condition:
    if isinstance(counted, Tally) and counted.stat == Stat.CARDS:
        exists(context, counted.cards, bound)
    return Compare(counted, bound.at_least, bound.amount)
