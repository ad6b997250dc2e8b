"""Chance is seeded and fair. Each bound is chi-squared's 99.9th percentile."""

from collections import Counter
from itertools import permutations

import pytest

from deckbuilder.engine.chance import Chance, below, roll_die, seed_chance
from deckbuilder.engine.piles import Pile, shuffle, shuffle_into


def seeded(seed):
    chance = Chance()
    seed_chance(chance, seed)
    return chance


def chi_squared(results, outcomes):
    seen = Counter(results)
    assert set(seen) == set(outcomes)
    each = seen.total() / len(seen)
    return sum((count - each) ** 2 / each for count in seen.values())


def shuffled(size, chance):
    pile = Pile(count=size, cards=list(range(size)))
    shuffle(pile, chance)
    return tuple(pile.cards)


def dealt(size, chance):
    deck = Pile(room=size)
    shuffle_into(Pile(count=size, cards=list(range(size))), deck, chance)
    return tuple(deck.cards)


def test_one_more_card_changes_a_deal_by_one_swap():
    for seed in range(20):
        before, after = dealt(50, seeded(seed)), dealt(51, seeded(seed))
        assert sum(old != new for old, new in zip(before, after[1:], strict=True)) <= 1


@pytest.mark.parametrize("shuffled", [shuffled, dealt])
def test_every_order_is_as_likely(shuffled):
    chance = seeded(1)
    assert chi_squared((shuffled(4, chance) for _ in range(12_000)), permutations(range(4))) < 49.7


@pytest.mark.parametrize("shuffled", [shuffled, dealt])
def test_the_first_shuffles_of_neighbouring_seeds_are_uniform_too(shuffled):
    tops = (shuffled(50, seeded(seed))[-1] for seed in range(2_500))
    assert chi_squared(tops, range(50)) < 85.4


def test_a_die_is_fair():
    chance = seeded(2)
    assert chi_squared((roll_die(chance) for _ in range(12_000)), range(1, 7)) < 20.5


@pytest.mark.parametrize("third", [lambda value: value % 3, lambda value: value >> 30])
def test_below_is_unbiased_at_a_limit_where_a_remainder_or_a_product_would_not_be(third):
    chance = seeded(3)
    assert chi_squared((third(below(chance, 3 << 30)) for _ in range(6_000)), range(3)) < 13.8


def test_a_seed_repeats_and_its_high_bits_count():
    orders = [shuffled(20, seeded(seed)) for seed in (7, 7, 7 + 2**40)]
    assert orders[0] == orders[1] != orders[2]
