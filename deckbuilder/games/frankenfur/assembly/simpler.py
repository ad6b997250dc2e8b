"""Says in several steps what the rules cannot do in one."""

from collections.abc import Callable
from dataclasses import replace

from deckbuilder.games.frankenfur.assembly import reading
from deckbuilder.games.frankenfur.assembly.reading import CHOSEN
from deckbuilder.games.frankenfur.effects import BODY_PARTS, Op, Pick, Stat, To, Verb, Who, Zone
from deckbuilder.games.frankenfur.script import (
    Cards,
    Do,
    ForEachCard,
    Is,
    Move,
    RemoveCounters,
    Step,
    Swap,
)

SAME_TYPE = (Op.EQUAL, Op.SHARES)


def simpler(step: Step, new_name: Callable[[], int]) -> tuple[Step, ...]:
    """Nothing, if the step will do as it is."""

    def named(cards: Cards) -> tuple[Cards, Cards]:
        """The cards with a name, and what refers to them by it."""
        name = cards.named or new_name()
        return replace(cards, named=name), Cards(among=name, chooser=cards.chooser)

    match step:
        # "All Energy from a Body Part": that is chosen first.
        case Move(cards) | Do(_, cards) if cards.under and _needs_host_first(cards, cards.under):
            tests = (*cards.under.tests, Is(Stat.ENERGY, Op.AT_LEAST, 1))
            host, it = named(replace(cards.under, tests=tests))
            return (ForEachCard(host, (replace(step, cards=replace(cards, under=it)),)),)
        # The Deck is shuffled before the card goes on top.
        case Move(cards, To.TOP) if reading.is_search(cards):
            cards, them = named(cards)
            return Do(Verb.CHOOSE, cards), replace(step, cards=replace(them, pick=Pick.ORDERED))
        case Move(cards, host=Cards(pick=Pick.SPREAD) as host) if cards.pick not in CHOSEN:
            cards, it = named(cards)
            one = replace(host, pick=Pick.CHOSEN, count=1)
            return (ForEachCard(cards, (replace(step, cards=it, host=one),)),)
        case Move(host=Cards() as host) if not _is_one(host) and host.pick != Pick.SPREAD:
            host, it = named(host)
            return (ForEachCard(host, (replace(step, host=it),)),)
        case RemoveCounters(cards, up_to=True) if not _is_one(cards) and cards.pick != Pick.SPREAD:
            cards, it = named(cards)
            return (ForEachCard(cards, (replace(step, cards=it),)),)
        case Swap(cards, other) if reading.is_outside_lab(cards) and Zone.LAB in other.zones:
            return (replace(step, cards=other, other=cards),)
        # A swap is only ever for the same type.
        case Swap(_, other) if any(_is_same_type(test) for test in other.tests):
            tests = tuple(test for test in other.tests if not _is_same_type(test))
            return (replace(step, other=replace(other, tests=tests)),)
        case Swap(cards, other) if cards.named in reading.names_used(other):
            cards, it = named(cards)
            return Do(Verb.CHOOSE, cards), replace(step, cards=it)
    return ()


def _is_one(cards: Cards) -> bool:
    """Whether the words mean one card at most."""
    if cards.pick == Pick.CHOSEN:
        return cards.count == 1
    one_part = cards.kinds & BODY_PARTS == cards.kinds and cards.kinds.bit_count() == 1
    return cards.pick == Pick.ALL and (cards.among != 0 or (one_part and cards.whose == Who.YOU))


def _is_same_type(test: Is) -> bool:
    return test.stat == Stat.KIND and test.op in SAME_TYPE and not isinstance(test.amount, int)


def _needs_host_first(energy: Cards, host: Cards) -> bool:
    """A pick of Energy can settle one host as it goes, but no more than that."""
    is_picked = host.pick not in (Pick.ALL, Pick.SPREAD)
    return is_picked and not (_is_one(host) and energy.pick in CHOSEN)
