"""Questions about a script: what it mentions, and what that means for the rules."""

from collections.abc import Iterator
from dataclasses import is_dataclass
from typing import Any, TypeVar

from deckbuilder.games.frankenfur import script
from deckbuilder.games.frankenfur.effects import (
    ANY,
    Fact,
    Harm,
    How,
    Pick,
    Ref,
    Stat,
    To,
    Verb,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.program import Stage

Node = TypeVar("Node")

CHOSEN = (Pick.CHOSEN, Pick.UP_TO, Pick.ORDERED, Pick.SPREAD)
USE_STATS = (Stat.CANNON_VP, Stat.DEFENSE_VP, Stat.WEIGHT)


def parts(tree: Any) -> Iterator[Any]:
    """Every node of a script, or of a tuple of them."""
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, tuple):
            waiting += node
        elif node is not None and not isinstance(node, int | str) and is_dataclass(node):
            yield node
            waiting += vars(node).values()


def all_of(kind: type[Node], tree: Any) -> list[Node]:
    return [node for node in parts(tree) if isinstance(node, kind)]


def names_used(tree: Any) -> set[int]:
    used = set()
    for node in parts(tree):
        if isinstance(node, script.Cards):
            used |= {node.among, *node.but}
        elif isinstance(node, script.Holder):
            used.add(node.of)
    return used - {0}


def names_given(tree: Any) -> set[int]:
    givers = (node for node in parts(tree) if isinstance(node, script.Cards | script.Draw))
    return {node.named for node in givers} - {0}


def facts_used(tree: Any) -> set[Fact]:
    return {node.fact for node in all_of(script.Known, tree)}


def mentions_that_player(tree: Any) -> bool:
    return any(value is Who.THAT_PLAYER for node in parts(tree) for value in vars(node).values())


def is_search(cards: script.Cards) -> bool:
    if Zone.DECK not in cards.zones or cards.among:
        return False
    return cards.pick in CHOSEN or (cards.pick == Pick.ALL and is_of_a_sort(cards))


def is_of_a_sort(cards: script.Cards) -> bool:
    return bool(cards.name or cards.tests or (cards.kinds, cards.colors) != (ANY, ANY))


def is_sure_find(cards: script.Cards) -> bool:
    """Whether any card of a Deck will do, so that a search cannot come up short."""
    return cards.zones == (Zone.DECK,) and not is_of_a_sort(cards)


def is_outside_lab(cards: script.Cards) -> bool:
    return any(zone != Zone.LAB for zone in cards.zones)


def gives_up(step: script.Step, who: script.Player) -> bool:
    """Whether the step costs that player something."""
    match step:
        case script.Move(cards, to):
            costs = to not in (To.HAND, To.LAB, To.ENERGY) or Zone.ENERGY in cards.zones
        case script.RemoveCounters(cards) | script.Do(Verb.SABOTAGE | Verb.REVEAL, cards):
            costs = True
        case _:
            return False
    holder = cards.under or cards
    return costs and (who in (cards.whose, holder.whose) or holder.among == Ref.THIS)


def stage_of(effect: script.Standing) -> Stage:
    match effect:
        case script.Change(stat=Stat.COLORS) | script.Protect(harm=Harm.USE_TEXT):
            return Stage.IDENTITY
        case script.Change(stat=Stat.COST | Stat.CHARGE | Stat.WEIGHT, how=how):
            return Stage.SET_COST if how == How.SET else Stage.COST
        case script.Change(how=How.SET):
            return Stage.SET
        case script.Change(how=how, floor=floor) if how == How.TIMES or floor:
            return Stage.LAST
    return Stage.REST


def is_volatile(tree: Any) -> bool:
    """Whether it reads something that can change while every Lab's cards stay as they are."""
    for node in parts(tree):
        if isinstance(node, script.Tally) and is_outside_lab(node.cards):
            return True
        if isinstance(node, script.Tally | script.Is) and node.stat in (
            Stat.ENERGY,
            Stat.COUNTERS,
            Stat.NEW,
        ):
            return True
        if isinstance(node, script.Known) and node.fact not in (Fact.DOOMSDAY, Fact.UPGRADED):
            return True
        if any(value is Who.ACTIVE for value in vars(node).values()):
            return True
    return False


def links_labs(tree: Any) -> bool:
    """Whether standing text reaches beyond the places of its own Lab."""
    for node in parts(tree):
        match node:
            case script.Cards(whose=whose, among=0, under=None) if whose != Who.YOU:
                return True
            case script.Allow(who) | script.Forbid(who) | script.Known(_, who) if who != Who.YOU:
                return True
            case script.Change(cards) if is_outside_lab(cards):
                return True
            case script.OnlyEnergy():
                return True
    return False
