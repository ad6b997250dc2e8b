"""Amounts: "the number of cards in your hand", "a card for each Assistant in your Lab"."""

from dataclasses import replace

from deckbuilder.games.frankenfur.effects import Fact, Op, Stat, Total, Who
from deckbuilder.games.frankenfur.script import (
    Amount,
    AtMost,
    Cards,
    Is,
    Known,
    Per,
    Plus,
    Tally,
    Times,
)
from deckbuilder.games.frankenfur.wording.plays_as.context import Context
from deckbuilder.games.frankenfur.wording.plays_as.english import (
    a,
    agreeing,
    counted,
    plural,
    words,
)
from deckbuilder.games.frankenfur.wording.plays_as.names import is_reference
from deckbuilder.games.frankenfur.wording.plays_as.nouns import (
    GROUPS,
    Form,
    is_plural,
    noun_phrase,
    player,
    possessed,
    predicate,
)
from deckbuilder.games.frankenfur.wording.plays_as.terms import FLAGS, STATS

# What a player has done this turn: the participle, and what is counted.
DEEDS = {
    Fact.BODY_PARTS_PLAYED: ("played", "Body Part"),
    Fact.ASSISTANTS_PLAYED: ("played", "Assistant"),
    Fact.EXPERIMENTS_PLAYED: ("played", "Experiment"),
    Fact.TIMES_ENERGIZED: ("Energized", "time"),
    Fact.SCRAPS: ("discarded a Body Part to draw", "time"),
    Fact.CANNON_USES: ("used the Cannon", "time"),
    Fact.ATTACKS: ("Attacked", "time"),
    Fact.SUCCESSFUL_ATTACKS: ("successfully Attacked", "time"),
    Fact.CARDS_DRAWN: ("drawn", "card"),
    Fact.CARDS_DISCARDED: ("discarded", "card"),
}
# What is so or not: the words when it is, and when it is not.
SITUATIONS = {
    Fact.DOOMSDAY: ("it is Doomsday", "it is not Doomsday"),
    Fact.DRAW_PHASE: ("it is the Draw Phase", "it is not the Draw Phase"),
    Fact.ROOM: ("you have room for an Assistant", "you have no room for an Assistant"),
    Fact.PLAY_LEFT: ("you have an action left to play it", "you have no action left to play it"),
    Fact.UPGRADED: ("the Upgrade is active", "the Upgrade is not active"),
}
# A "discarded card" can only be one that this ability discarded, but a "Sabotaged card" is any.
_PLAIN_ADJECTIVES = (
    "chosen",
    "revealed",
    "viewed",
    "discarded",
    "drawn",
    "found",
    "returned",
    "moved",
    "spent",
    "sacrificed",
    "set-aside",
    "attacked",
    "played",
)
_TOTALS = {Total.SUM: "total", Total.HIGHEST: "highest", Total.LOWEST: "lowest"}


def amount_phrase(amount: Amount, context: Context) -> str:
    match amount:
        case int():
            return str(amount)
        case Tally() | Known() if amount.players != Total.SUM:
            return _extreme(amount, context)
        case Plus(left, right) if (less := negated(right)) is not None:
            return f"{_operand(left, context)} minus {_operand(less, context)}"
        case Plus(left, right) if (less := negated(left)) is not None:
            return f"{_operand(right, context)} minus {_operand(less, context)}"
        case Plus(left, right):
            return f"{_operand(left, context)} plus {_operand(right, context)}"
        case Times() if (less := negated(amount)) is not None:
            return f"0 minus {_operand(less, context)}"
        case Times(left, 2):
            return f"twice {_operand(left, context)}"
        case Times(left, int(right)):
            return f"{right} times {_operand(left, context)}"
        case Times(left, right):
            return f"{_operand(left, context)} multiplied by {_operand(right, context)}"
        case Per(left, right):
            return f"{_operand(left, context)} divided by {right}, rounded down"
        case AtMost(left, right):
            return f"the lower of {_operand(left, context)} and {_operand(right, context)}"
        case Known() if not _counted(amount, _aside(context), many=True):
            return _known(amount, context)
        case Tally() if not _is_count(amount):
            return _measured(amount, context)
    return f"the number of {_counted(amount, context, many=True)}"


def _operand(amount: Amount, context: Context) -> str:
    text = amount_phrase(amount, context)
    return text if isinstance(amount, int | Tally | Known) else f"[{text}]"


def _whose(amount: Tally | Known) -> object:
    return amount.cards.whose if isinstance(amount, Tally) else amount.whose


def _extreme(amount: Tally | Known, context: Context) -> str:
    """The most or the least that any one of several players has."""
    one = "opponent" if _whose(amount) == Who.OPPONENTS else "player"
    most = "most" if amount.players == Total.HIGHEST else "least"
    if isinstance(amount, Tally):
        amount = replace(amount, cards=replace(amount.cards, whose=Who.THAT_PLAYER))
    else:
        amount = replace(amount, whose=Who.THAT_PLAYER)
    with context.acting(Who.THAT_PLAYER):
        theirs = amount_phrase(replace(amount, players=Total.SUM), context)
    return f"[for the {one} with the {most}, {theirs}]"


def _is_count(tally: Tally) -> bool:
    if tally.total == Total.SUM:
        return tally.stat in (Stat.CARDS, Stat.ENERGY, Stat.COUNTERS, *FLAGS)
    return tally.total == Total.DIFFERENT


def _counted(amount: Amount, context: Context, many: bool) -> str:
    """What an amount counts, such as "card in your hand"; or nothing, if it is no count."""
    if isinstance(amount, Known) and amount.players == Total.SUM:
        return _counted_fact(amount, context, many)
    if not (isinstance(amount, Tally) and _is_count(amount) and amount.players == Total.SUM):
        return ""
    if amount.stat == Stat.CARDS:
        return things(amount.cards, context, many)
    cards = noun_phrase(amount.cards, context, Form.PLURAL)
    if amount.stat in FLAGS:
        state = agreeing(predicate(Is(amount.stat, Op.AT_LEAST, 1), context), many)
        return f"{plural('card', many)} among {cards} that {state}"
    noun = plural(STATS[amount.stat], many)
    if amount.total == Total.DIFFERENT:
        return f"different {noun} among {cards}"
    return f"{noun} {'on' if amount.stat == Stat.COUNTERS else 'attached to'} {cards}"


def things(cards: Cards, context: Context, many: bool) -> str:
    """Cards as they are counted: "Assistants in your Lab", "discarded card"."""
    if not is_reference(cards):
        return noun_phrase(cards, context, Form.PLURAL if many else Form.SINGULAR, grouped=False)
    label = context.labels.get(cards.among)
    whole = context.reference(cards.among, pronoun=False)
    if label and label.adjective in _PLAIN_ADJECTIVES and not label.ordinal:
        return f"{label.adjective} {plural('card', many)}"
    return f"{plural('card', many)} among {whole}"


def _counted_fact(known: Known, context: Context, many: bool) -> str:
    if known.fact in DEEDS:
        done, noun = DEEDS[known.fact]
        if noun == "time":
            return words(plural(noun, many), having(known, context), done, "this turn")
        return words(plural(noun, many), done, "by", _whom(known, context), "this turn")
    match known.fact:
        case Fact.TURNS:
            return f"{plural('turn', many)} {having(known, context)} begun"
        case Fact.PLAYERS if known.whose in GROUPS:
            return plural("opponent" if known.whose == Who.OPPONENTS else "player", many)
        case Fact.ROLL if context.coins:
            return "heads"
        case Fact.HITS:
            return f"{plural('Attack', many)} that succeeded"
        case Fact.MISSES:
            return f"{plural('Attack', many)} that failed"
    return ""


def _whom(known: Known, context: Context) -> str:
    if known.whose in GROUPS:
        return "your opponents" if known.whose == Who.OPPONENTS else "all players"
    return "them" if known.whose == context.actor else player(known.whose, context)


def having(known: Known, context: Context) -> str:
    """Such as "you have"."""
    who = "they" if known.whose == context.actor else _whom(known, context)
    return words(who, agreeing("have", who in ("you", "they") or known.whose in GROUPS))


def _known(known: Known, context: Context) -> str:
    match known.fact:
        case Fact.SCORE if known.whose in GROUPS:
            return f"the total score of {_whom(known, context)}"
        case Fact.SCORE:
            return possessed(known.whose, "score", context)
        case Fact.ROLL:
            return "the roll"
        case Fact.NUMBER:
            return context.number
        case Fact.NAMED:
            return f"the named {context.named}"
    return f"[1 if {situation(known, True, context)}]"


def situation(known: Known, holds: bool, context: Context) -> str:
    """A fact that is 1 or 0, as a statement."""
    if known.fact in SITUATIONS:
        return SITUATIONS[known.fact][not holds]
    negation = "" if holds else "not"
    if known.fact == Fact.HAS_TURN:
        return words("it is", negation, possessed(known.whose, "turn", context))
    who = player(known.whose, context)
    if known.fact == Fact.STARTED_DOOMSDAY:
        return f"{who} {'started' if holds else 'did not start'} Doomsday"
    return words(who, agreeing("are", known.whose == Who.YOU), negation, "in the game")


def _measured(tally: Tally, context: Context) -> str:
    noun = STATS[tally.stat]
    if tally.stat in (Stat.ENERGY, Stat.COUNTERS):
        noun = f"number of {plural(noun)}"
    if tally.total == Total.SUM and not is_plural(tally.cards, context):
        cards = noun_phrase(tally.cards, context)
        if cards == "it":
            return f"its {noun}"
        return f"{cards}'s {noun}" if is_reference(tally.cards) else f"the {noun} of {cards}"
    among = "of" if tally.total == Total.SUM else "among"
    cards = noun_phrase(tally.cards, context, Form.PLURAL, pronoun=False)
    return f"the {_TOTALS[tally.total]} {noun} {among} {cards}"


def quantity(amount: Amount, noun: str, context: Context, article: bool = False) -> tuple[str, str]:
    """So many of a noun, in two parts: "2 Counters" and "for each card in your hand"."""
    if not isinstance(amount, int) and not _rate(amount, _aside(context)):
        return plural(noun), f"equal to {context.amount(amount)}"
    number, rate = scaled(amount, context)
    return (a(noun) if article and number == "1" else counted(int(number), noun)), rate


def scaled(amount: Amount, context: Context) -> tuple[str, str]:
    """An amount as a figure and what that is for: "2" and "for each card in your hand"."""
    return _rate(amount, context) or (context.figure(amount), "")


def _rate(amount: Amount, context: Context) -> tuple[str, str] | None:
    if isinstance(amount, AtMost) and isinstance(amount.right, int):
        found = _rate(amount.left, context) if not isinstance(amount.left, AtMost) else None
        return found and (found[0], f"{found[1]}, up to a maximum of {amount.right}")
    match amount:
        case Times(int(factor), unit) | Times(unit, int(factor)) if factor > 0:
            pass
        case _:
            factor, unit = 1, amount
    if isinstance(unit, Per):
        thing = _counted(unit.left, context, many=True)
        return (str(factor), f"for every {unit.right} {thing}") if thing else None
    thing = _counted(unit, context, many=False)
    return (str(factor), f"for each {thing}") if thing else None


def _aside(context: Context) -> Context:
    """For trying words that may not be said."""
    return replace(context, mentioned=set(), unknowns=[])


def negated(amount: Amount) -> Amount | None:
    """What an amount takes away, if it is written as negative."""
    match amount:
        case int() if amount < 0:
            return -amount
        case Times(-1, unit) | Times(unit, -1):
            return unit
        case Times(int(factor), unit) | Times(unit, int(factor)) if factor < 0:
            return Times(-factor, unit)
    return None
