"""Conditions as statements: "you have no cards in your hand"."""

from collections.abc import Iterator
from dataclasses import replace

from deckbuilder.games.frankenfur.effects import ANY, Fact, Op, Stat, Total, Who, Zone
from deckbuilder.games.frankenfur.script import (
    THIS,
    AllOf,
    Amount,
    AnyOf,
    Cards,
    Compare,
    Condition,
    Is,
    Known,
    Tally,
)
from deckbuilder.games.frankenfur.wording.plays_as import amounts
from deckbuilder.games.frankenfur.wording.plays_as.context import Context
from deckbuilder.games.frankenfur.wording.plays_as.english import a, agreeing, plural, words
from deckbuilder.games.frankenfur.wording.plays_as.names import is_reference
from deckbuilder.games.frankenfur.wording.plays_as.nouns import (
    GROUPS,
    RELATIONS,
    Form,
    bound,
    holds,
    noun_phrase,
    piles,
    player,
    predicate,
    truth,
)
from deckbuilder.games.frankenfur.wording.plays_as.terms import FLAGS, color_adjective
from deckbuilder.games.frankenfur.wording.selection import STAT_KINDS

_AGAINST = {
    Op.MORE: ("more", "than"),
    Op.LESS: ("fewer", "than"),
    Op.AT_LEAST: ("at least as many", "as"),
}
_YES_OR_NO = (*amounts.SITUATIONS, Fact.HAS_TURN, Fact.STARTED_DOOMSDAY)


def statement(condition: Condition, context: Context) -> str:
    match condition:
        case AllOf(parts):
            return " and ".join(_all_of(parts, context))
        case AnyOf(parts):
            return " or ".join(_part(part, context) for part in parts)
    left, op, right = condition.left, condition.op, condition.right
    text = ""
    if isinstance(left, Known) and isinstance(right, int):
        text = _about_fact(left, op, right, context)
    elif isinstance(left, Tally) and left.total == Total.SUM:
        text = _about_one(left, op, right, context)
        if not text and left.stat == Stat.CARDS:
            text = _about_count(left, op, right, context)
    return text or _compared(condition, context)


def _all_of(parts: tuple[Condition, ...], context: Context) -> Iterator[str]:
    while parts:
        match parts[:2]:
            case Compare(Tally(cards) as whole, Op.AT_LEAST, 1), Compare(
                Tally(fitting) as some, Op.EQUAL, right
            ) if (
                right == whole == Tally(cards)
                and some == Tally(fitting)
                and is_reference(cards)
                and fitting.among == cards.among
                and context.is_many(cards.among)
            ):
                who = context.reference(cards.among, pronoun=False)
                yield f"{who} {_being(fitting, context, 'are all')}"
                parts = parts[2:]
            case _:
                yield _part(parts[0], context)
                parts = parts[1:]


def _part(condition: Condition, context: Context) -> str:
    text = statement(condition, context)
    return text if isinstance(condition, Compare) else f"[{text}]"


def _compared(compare: Compare, context: Context) -> str:
    left = context.amount(compare.left)
    if isinstance(compare.right, int) and compare.op not in (Op.SHARES, Op.LACKS, Op.DIFFERENT):
        return f"{left} is {bound(compare.op, compare.right, countable=False)}"
    return f"{left} is {RELATIONS[compare.op]} {context.amount(compare.right)}"


def _about_fact(known: Known, op: Op, number: int, context: Context) -> str:
    fact, some, yes = known.fact, truth(op, number), holds(op, number)
    if known.players != Total.SUM:
        return ""
    if fact in _YES_OR_NO and yes is not None:
        return amounts.situation(known, yes, context)
    if fact == Fact.ROLL and context.coins == 1 and yes is not None:
        return f"the coin came up {'heads' if yes else 'tails'}"
    if fact in (Fact.HITS, Fact.MISSES) and some is not None:
        which = ("the" if context.attacks == 1 else "any") if some else "no"
        return f"{which} Attack {'succeeded' if fact == Fact.HITS else 'failed'}"
    if fact not in amounts.DEEDS or known.whose in GROUPS or (some is None and op != Op.AT_LEAST):
        return ""
    done, noun = amounts.DEEDS[fact]
    if some is None:
        how_many = (
            f"{number} times or more" if noun == "time" else f"{number} or more {plural(noun)}"
        )
    else:
        how_many = "" if noun == "time" else a(noun)
    negation = "not" if some is False else ""
    return words(amounts.having(known, context), negation, done, how_many, "this turn")


def _about_one(tally: Tally, op: Op, right: Amount, context: Context) -> str:
    """What one named card is or has."""
    cards, stat = tally.cards, tally.stat
    if tally == Tally(Cards((Zone.ENERGY,), under=THIS)) and isinstance(right, int):
        cards, stat = THIS, Stat.ENERGY
    elif stat == Stat.ENERGY:
        return ""
    if not cards.among or context.is_many(cards.among):
        return ""
    if stat != Stat.CARDS and (cards == THIS or (stat in FLAGS and is_reference(cards))):
        who = context.reference(cards.among, subject=True)
        return f"{who} {agreeing(predicate(Is(stat, op, right), context), False)}"
    some = truth(op, right)
    if some is None or stat != Stat.CARDS or is_reference(cards):
        return ""
    who = context.reference(cards.among, subject=True)
    return f"{who} {_being(cards, context, 'is' if some else 'is not')}"


def _being(cards: Cards, context: Context, verb: str) -> str:
    """That named cards fit the rest of their description: "is Red"."""
    many = verb.startswith("are")
    cards = replace(cards, among=0)
    if cards == Cards(colors=cards.colors):
        return f"{verb} {color_adjective(cards.colors)}"
    only = replace(cards, kinds=ANY) == Cards(tests=cards.tests[:1]) and cards.tests
    if only and verb == "is" and cards.kinds == STAT_KINDS.get(cards.tests[0].stat, ANY):
        return agreeing(predicate(cards.tests[0], context), many)
    if cards.zones and cards == Cards(cards.zones, cards.whose) and cards.zones != (Zone.ENERGY,):
        return f"{verb} currently in {piles(cards, context)}"
    before = set(context.mentioned)
    text = noun_phrase(cards, context, Form.PLURAL if many else Form.ANY, grouped=False)
    context.mentioned = before  # what a card is like is not another card
    return f"{verb} {text}"


def _about_count(tally: Tally, op: Op, right: Amount, context: Context) -> str:
    """How many cards there are."""
    cards = tally.cards
    if isinstance(right, Tally):
        return _against_others(tally, op, right, context)
    if not isinstance(right, int) or op in (Op.SHARES, Op.LACKS, Op.DIFFERENT):
        return ""
    some = truth(op, right)
    many = not some and (op, right) != (Op.EQUAL, 1)
    how_many = "" if some else "no" if some is False else bound(op, right)
    if tally.players == Total.SUM and (cards.whose in GROUPS or not cards.zones):
        verb = "are" if many and cards.zones != (Zone.ENERGY,) else "is"
        return f"there {verb} {_so_many(how_many, cards, many, context)}"
    return _has(tally, op, how_many, many, context)


def _so_many(how_many: str, cards: Cards, many: bool, context: Context) -> str:
    text = amounts.things(cards, context, many)
    return f"{how_many} {text}" if how_many else a(text)


def _has(tally: Tally, op: Op, how_many: str, many: bool, context: Context) -> str:
    who = _deciding(tally, op, context)
    if not who or not tally.cards.zones:
        return ""
    with context.acting(tally.cards.whose):
        things = _so_many(how_many, tally.cards, many, context)
    return words(who, agreeing("have", who in ("you", "they")), things)


def _deciding(tally: Tally, op: Op, context: Context) -> str:
    """Who must have so many: one player, any of a group, or each of it."""
    whose = tally.cards.whose
    if whose not in GROUPS:
        return "they" if whose == context.actor else player(whose, context)
    if tally.players == Total.SUM or op in (Op.EQUAL, Op.DIFFERENT):
        return ""
    one = (op in (Op.AT_LEAST, Op.MORE)) == (tally.players == Total.HIGHEST)
    noun = "opponent" if whose == Who.OPPONENTS else "player"
    return a(noun) if one else f"each {noun}"


def _against_others(mine: Tally, op: Op, theirs: Tally, context: Context) -> str:
    """Two players' numbers of the same thing: "you have more cards in your hand than…"."""
    cards = replace(theirs.cards, whose=mine.cards.whose)
    if replace(theirs, cards=cards, players=mine.players) != mine:
        return ""
    extremes = {(Op.AT_LEAST, Total.HIGHEST): "the most", (Op.AT_MOST, Total.LOWEST): "the fewest"}
    if theirs.cards.whose == context.rivals and (op, theirs.players) in extremes:
        return _has(mine, op, extremes[op, theirs.players], True, context)
    if op not in _AGAINST or not _deciding(theirs, Op.LESS, context):
        return ""
    how_many, than = _AGAINST[op]
    text = _has(mine, op, how_many, True, context)
    rival = _deciding(theirs, Op.LESS if op in (Op.MORE, Op.AT_LEAST) else Op.MORE, context)
    return text and f"{text} {than} {rival}"
