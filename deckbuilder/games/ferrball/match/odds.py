"""The exact odds of an attack, before any follower is sacrificed."""

from collections import Counter
from fractions import Fraction
from functools import cache
from typing import NamedTuple


class AttackOdds(NamedTuple):
    win: Fraction  # the defender takes damage
    tie: Fraction  # nobody does
    lose: Fraction
    kill: Fraction
    die: Fraction
    dealt: Fraction  # on average
    taken: Fraction


@cache
def totals(dice: int) -> Counter[int]:
    """In how many ways each total is rolled."""
    ways = Counter({0: 1})
    for _ in range(dice):
        before, ways = ways, Counter()
        for total, count in before.items():
            ways.update({total + die: count for die in range(1, 7)})
    return ways


def margins(advantage: int) -> Counter[int]:
    """The attacker's result less the defender's, in 1,296 fights."""
    # A die and seven less that die fall alike, so 2d6 - 2d6 is 4d6 - 14.
    return Counter({total - 14 + advantage: ways for total, ways in totals(4).items()})


def fight_odds(advantage: int, health: int, their_health: int) -> AttackOdds:
    outcomes = [(max(0, by), max(0, -by), ways) for by, ways in margins(advantage).items()]
    return _odds(outcomes, health, their_health)


def shot_odds(
    gun: tuple[int, int], their_gun: tuple[int, int], health: int, their_health: int, dying: bool
) -> AttackOdds:
    """A gun is its dice and added damage, (0, 0) for none. `dying`: the killed shoot back too."""
    outcomes = []
    for shot, ways in totals(gun[0]).items():
        dealt = max(0, shot + gun[1])
        for reply, more in totals(their_gun[0]).items():
            taken = max(0, reply + their_gun[1]) if dying or dealt < their_health else 0
            outcomes.append((dealt, taken, ways * more))
    return _odds(outcomes, health, their_health)


def _odds(outcomes: list[tuple[int, int, int]], health: int, their_health: int) -> AttackOdds:
    """Each outcome is the damage dealt, the damage taken, and its number of ways."""
    total = sum(ways for *_, ways in outcomes)
    return AttackOdds(
        win=Fraction(sum(ways for dealt, _, ways in outcomes if dealt), total),
        tie=Fraction(sum(ways for dealt, taken, ways in outcomes if dealt == taken == 0), total),
        lose=Fraction(sum(ways for _, taken, ways in outcomes if taken), total),
        kill=Fraction(sum(ways for dealt, _, ways in outcomes if dealt >= their_health), total),
        die=Fraction(sum(ways for _, taken, ways in outcomes if taken >= health), total),
        dealt=Fraction(sum(dealt * ways for dealt, _, ways in outcomes), total),
        taken=Fraction(sum(taken * ways for _, taken, ways in outcomes), total),
    )
