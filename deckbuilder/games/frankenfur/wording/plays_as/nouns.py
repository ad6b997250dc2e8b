"""Players and cards as noun phrases."""

from dataclasses import replace
from enum import Enum, auto

from deckbuilder.games.frankenfur.effects import ANY, UNLIMITED, Op, Pick, Stat, Total, Who, Zone
from deckbuilder.games.frankenfur.script import Amount, Cards, Holder, Is, Player, Tally
from deckbuilder.games.frankenfur.wording.plays_as.context import Context
from deckbuilder.games.frankenfur.wording.plays_as.english import a, agreeing, plural, words
from deckbuilder.games.frankenfur.wording.plays_as.names import (
    are_many,
    is_reference,
    is_still_in_lab,
)
from deckbuilder.games.frankenfur.wording.plays_as.terms import (
    STATES,
    STATS,
    ZONES,
    color_adjective,
    kind_noun,
)
from deckbuilder.phrases import listed

GROUPS = (Who.OPPONENTS, Who.EVERYONE)
_PLAYERS = {
    Who.YOU: "you",
    Who.OPPONENTS: "an opponent",
    Who.EVERYONE: "any player",
    Who.LEFT: "the player on your left",
    Who.RIGHT: "the player on your right",
    Who.ACTIVE: "the active player",
}
_BOUNDS = {
    Op.AT_LEAST: "{} or more",
    Op.AT_MOST: "{} or fewer",
    Op.EQUAL: "exactly {}",
    Op.DIFFERENT: "more or fewer than {}",
    Op.MORE: "more than {}",
    Op.LESS: "fewer than {}",
}
_THAN = {Op.MORE: ("higher", "more"), Op.LESS: ("lower", "fewer")}
RELATIONS = {
    Op.AT_LEAST: "at least",
    Op.AT_MOST: "at most",
    Op.EQUAL: "equal to",
    Op.DIFFERENT: "not equal to",
    Op.MORE: "more than",
    Op.LESS: "less than",
    Op.SHARES: "among",
    Op.LACKS: "not among",
}


class Form(Enum):
    """How to speak of all the cards that fit."""

    ALL = auto()  # all opposing Assistants
    EACH = auto()  # each opposing Assistant
    ANY = auto()  # an opposing Assistant
    PLURAL = auto()  # opposing Assistants
    SINGULAR = auto()  # opposing Assistant


def player(who: Player, context: Context) -> str:
    if not isinstance(who, Holder):
        return context.that_player if who == Who.THAT_PLAYER else _PLAYERS[who]
    if context.is_many(who.of):
        return f"the holder of {context.reference(who.of, pronoun=False)}"
    return "its holder" if context.is_alone(who.of) else f"{context.reference(who.of)}'s holder"


def possessed(who: Player, thing: str, context: Context, several: bool = False) -> str:
    """Such as "your hand". With `several`, a group's are meant all together."""
    if who == Who.YOU:
        return f"your {thing}"
    if who == context.actor:
        return f"their {thing}"
    if who == Who.EVERYONE:
        return f"all {plural(thing)}" if several else f"any {thing}"
    if who == Who.OPPONENTS and several:
        return f"your opponents' {plural(thing)}"
    if who in (Who.LEFT, Who.RIGHT):
        return f"the {'next' if who == Who.LEFT else 'previous'} player's {thing}"
    return f"{player(who, context)}'s {thing}"


def piles(cards: Cards, context: Context, several: bool = False) -> str:
    """Such as "your Deck or Graveyard". With `several`, a group's are meant all together."""
    zones = listed((ZONES[zone] for zone in cards.zones), "or")
    return possessed(cards.whose, zones, context, several)


def truth(op: Op, amount: Amount) -> bool | None:
    """Whether a test asks for some or for none, if it asks either."""
    if (op, amount) in ((Op.AT_LEAST, 1), (Op.MORE, 0), (Op.DIFFERENT, 0)):
        return True
    return False if (op, amount) in ((Op.EQUAL, 0), (Op.AT_MOST, 0), (Op.LESS, 1)) else None


def holds(op: Op, amount: Amount) -> bool | None:
    """Likewise, of something that is 1 or 0."""
    return True if (op, amount) == (Op.EQUAL, 1) else truth(op, amount)


def bound(op: Op, number: int, countable: bool = True) -> str:
    """Such as "2 or fewer"."""
    text = _BOUNDS[op].format(number)
    return text if countable else text.replace("fewer", "less")


def predicate(test: Is, context: Context, among: Cards | None = None) -> str:
    """What cards that pass a test do, in the plural: "have 4 or less HP".

    They are picked from `among`, in which one may have "the highest HP".
    """
    stat, op, amount = test.stat, test.op, test.amount
    if stat in STATES:
        return words("are", "" if holds(op, amount) else "not", STATES[stat])
    if stat == Stat.HAS_UPGRADE:
        return f"have {'an' if holds(op, amount) else 'no'} Upgrade"
    if stat == Stat.NEW:
        return words("were", "" if holds(op, amount) else "not", "played this turn")
    noun = STATS[stat]
    if stat in (Stat.COLORS, Stat.KIND, Stat.NAME):
        same = op in (Op.SHARES, Op.EQUAL)
        if isinstance(amount, Tally) and amount == Tally(amount.cards, stat):
            others = noun_phrase(amount.cards, context, Form.PLURAL, pronoun=False)
            return f"{'share a' if same else 'share no'} {noun} with {others}"
        if isinstance(amount, int):
            return words("are", "" if same else "not", color_adjective(amount))
        return f"are {'' if same else 'not '}of {context.amount(amount)}"
    countable = stat in (Stat.ENERGY, Stat.COUNTERS)
    match amount:
        case Tally(total=Total.HIGHEST | Total.LOWEST) if op == Op.EQUAL and amount.cards == among:
            ends = ("most", "fewest") if countable else ("highest", "lowest")
            if amount == Tally(among, stat, amount.total):
                return f"have the {ends[amount.total == Total.LOWEST]} {plural(noun, countable)}"
        case Tally(cards) if amount == Tally(cards, stat) and is_reference(cards) and op in _THAN:
            other = context.reference(cards.among, pronoun=False)
            return f"have {_THAN[op][countable]} {plural(noun, countable)} than {other}"
    if not isinstance(amount, int):
        measure = f"a number of {plural(noun)}" if countable else noun
        return f"have {_measure(stat, measure)} {RELATIONS[op]} {context.amount(amount)}"
    if stat in (Stat.COST, Stat.BONUS, Stat.DEFENSE):
        return f"have {a(noun)} of {bound(op, amount, countable=False)}"
    if countable and truth(op, amount) is False:
        return f"have no {plural(noun)}"
    many = (op, amount) != (Op.EQUAL, 1)
    return f"have {bound(op, amount, stat == Stat.COUNTERS)} {plural(noun, many)}"


def _measure(stat: Stat, noun: str) -> str:
    return a(noun) if stat in (Stat.COST, Stat.BONUS, Stat.DEFENSE) else noun


def is_whole_pile(cards: Cards) -> bool:
    return (
        cards.zones in ((Zone.HAND,), (Zone.DECK,), (Zone.GRAVEYARD,))
        and cards.pick in (Pick.ALL, Pick.ORDERED)
        and cards.whose != Who.EVERYONE
        and _is_unfiltered(cards)
        and not cards.among
        and not cards.but
    )


def _is_unfiltered(cards: Cards) -> bool:
    return cards.kinds == cards.colors == ANY and not (cards.name or cards.tests or cards.under)


def noun_phrase(
    cards: Cards,
    context: Context,
    form: Form = Form.ALL,
    preposition: str = "in",
    subject: bool = False,
    pronoun: bool = True,
    grouped: bool = True,
) -> str:
    """The cards, with their place after the `preposition`. Without one, the place is left out."""
    if is_reference(cards):
        each = form in (Form.EACH, Form.ANY, Form.SINGULAR) and context.is_many(cards.among)
        text = (
            context.group(cards.among, pronoun)
            if each
            else context.reference(cards.among, subject, pronoun)
        )
        text = (
            words({Form.EACH: "each of", Form.ANY: "any of"}.get(form, "of"), text)
            if each
            else text
        )
    else:
        text = _described(cards, context, form, preposition, grouped)
        context.mention(cards.named)
    if cards.among and cards.named:
        context.picked[cards.among] = (*context.picked.get(cards.among, ()), cards.named)
    if cards.pick in (Pick.CHOSEN, Pick.UP_TO) and cards.chooser != (context.actor or Who.YOU):
        text += f" of {possessed(cards.chooser, 'choice', context)}"
    return text


def _described(cards: Cards, context: Context, form: Form, preposition: str, grouped: bool) -> str:
    if is_still_in_lab(cards):
        return f"{context.reference(cards.among)} (if still in a Lab)"
    if is_whole_pile(cards) and form == Form.ALL:
        context.mention()  # "it" and "them" would both be strange for a pile's cards
        return piles(cards, context, several=True)
    if cards.pick in (Pick.TOP, Pick.BOTTOM):
        count = "" if cards.count == 1 else context.figure(cards.count)
        noun = _kind(replace(cards, zones=(), among=0, whose=Who.EVERYONE), context, bool(count))
        pile = context.reference(cards.among) if cards.among else piles(cards, context)
        return words("the", cards.pick.name.lower(), count, noun, "of", pile)
    if cards.pick == Pick.UNTIL:
        last = _kind(replace(cards, whose=Who.EVERYONE), context, many=False, preposition="")
        return f"cards from the top of {piles(cards, context)} down to the first {last}"

    quantity, many = _quantity(cards, context, form)
    random = "random" if cards.pick == Pick.RANDOM else ""
    if grouped and form != Form.SINGULAR and _is_grouped(cards):
        start = (
            f"{'one' if quantity == 'a' else quantity.removesuffix(' of')} of" if quantity else ""
        )
        return (
            words(start, _group(cards, context))
            .replace("all of the rest", "the rest")
            .replace("all of them", "them")
        )
    noun = words(random, _kind(cards, context, many, preposition))
    return a(noun) if quantity == "a" else words(quantity, noun)


def _quantity(cards: Cards, context: Context, form: Form) -> tuple[str, bool]:
    """The words before the noun, and whether that is plural."""
    match cards.pick:
        case Pick.CHOSEN | Pick.RANDOM:
            return ("a", False) if cards.count == 1 else (context.figure(cards.count), True)
        case Pick.UP_TO if cards.count == UNLIMITED:
            return "any number of", True
        case Pick.UP_TO:
            return f"up to {context.figure(cards.count)}", cards.count != 1
        case Pick.SPREAD:
            return "", True
    return {
        Form.ALL: ("all", True),
        Form.EACH: ("each", False),
        Form.ANY: ("a", False),
        Form.PLURAL: ("", True),
        Form.SINGULAR: ("", False),
    }[form]


def _is_grouped(cards: Cards) -> bool:
    if cards.pick == Pick.RANDOM:
        return False
    if cards.among:
        return _is_unfiltered(cards) and not cards.zones and cards.whose == Who.EVERYONE
    return (
        cards.zones in ((Zone.LAB,), ())
        and cards.whose == Who.YOU
        and (cards.kinds != ANY or not cards.zones)
    )


def _group(cards: Cards, context: Context) -> str:
    """The cards as a definite group: "your Assistants"."""
    if not cards.among:
        bare = replace(cards, zones=(), whose=Who.EVERYONE)
        return f"your {_kind(bare, context, True, last='and' if cards.pick == Pick.ALL else 'or')}"
    whole = context.group(cards.among, pronoun=not cards.but)
    if cards.but and cards.but == context.picked.get(cards.among):
        return f"the rest of {whole}"
    return words(whole, _other_than(cards.but, context))


def _other_than(names: tuple[int, ...], context: Context) -> str:
    others = [context.reference(name, pronoun=False) for name in names]
    return f"other than {listed(others)}" if others else ""


def _kind(
    cards: Cards, context: Context, many: bool, preposition: str = "in", last: str = ""
) -> str:
    """The noun with all that narrows it: "opposing Red Assistant with 4 or less HP"."""
    energy = cards.zones == (Zone.ENERGY,)
    noun = kind_noun(
        cards.kinds,
        many and not energy,
        last or ("and" if many and cards.pick == Pick.ALL else "or"),
    )
    if energy:
        noun = "Energy" if cards.kinds == ANY else f"Energy (that is {a(kind_noun(cards.kinds))})"
    in_lab = cards.zones in ((Zone.LAB,), (Zone.ENERGY,), ())
    opposing = in_lab and cards.whose == Who.OPPONENTS and context.actor != Who.OPPONENTS
    states = [
        test
        for test in cards.tests
        if test.stat in (Stat.FULL, Stat.SABOTAGED) and holds(test.op, test.amount)
    ]
    head = words(
        "opposing" if opposing else "",
        *(STATES[test.stat] for test in states),
        color_adjective(cards.colors),
        noun,
        f'named "{cards.name}"' if cards.name else "",
    )
    place = ""
    if preposition and not opposing:
        if cards.zones and not (cards.under and cards.whose == Who.EVERYONE):
            several = many and (cards.pick == Pick.ALL or cards.whose == Who.OPPONENTS)
            place = f"{preposition} {piles(cards, context, several)}"
        elif cards.whose != Who.EVERYONE:
            they = cards.whose in (Who.YOU, context.actor)
            who = "they" if cards.whose == context.actor else player(cards.whose, context)
            place = f"that {who} {agreeing('have', they)}"
    others = _other_than(cards.but, context)
    if cards.under:
        head, others = words(head, others and f"({others})"), ""
        place = words(place, "attached to", noun_phrase(cards.under, context, Form.PLURAL))
    if cards.among:
        among = "from among" if preposition == "from" else "among"
        place = words(place, among, context.reference(cards.among, pronoun=preposition == "from"))
    tests = _tests(cards, [test for test in cards.tests if test not in states], context, many)
    # A test that names other cards goes last, so that the place is not taken for theirs.
    if all(isinstance(test.amount, int) for test in cards.tests) and "that " not in tests:
        return words(head, tests, place, others)
    return words(head, place, others, tests)


def _tests(cards: Cards, tests: list[Is], context: Context, many: bool) -> str:
    said = []
    for test in tests:
        context.mention()  # "it" would now be the card that is tested
        others = tuple(each for each in cards.tests if each != test)
        among = replace(cards, tests=others, pick=Pick.ALL, count=1, chooser=Who.YOU, named=0)
        said.append(predicate(test, context, among))
    features = [text.removeprefix("have ") for text in said if text.startswith("have ")]
    return words(
        f"with {' and '.join(features)}" if features else "",
        *(f"that {agreeing(text, many)}" for text in said if not text.startswith("have ")),
    )


def is_plural(cards: Cards, context: Context) -> bool:
    return are_many(cards, context.labels)
