"""Seeded chance that lives in the game's state: the SFC32 generator.

Every value stays far below 64 bits, so compiled and interpreted arithmetic agree.
"""

from deckbuilder.engine.records import Record

MASK = 0xFFFF_FFFF
COIN = ("heads", "tails")


class Chance(Record):
    a: int
    b: int
    c: int
    counter: int


def seed_chance(chance: Chance, seed: int) -> None:
    chance.a = 0
    chance.b = seed & MASK
    chance.c = (seed >> 32) & MASK
    chance.counter = 1
    for _ in range(15):  # until neighbouring seeds have nothing in common
        next_word(chance)


def next_word(chance: Chance) -> int:
    word = (chance.a + chance.b + chance.counter) & MASK
    chance.counter = (chance.counter + 1) & MASK
    chance.a = chance.b ^ (chance.b >> 9)
    chance.b = (chance.c + (chance.c << 3)) & MASK
    chance.c = (((chance.c << 21) | (chance.c >> 11)) + word) & MASK
    return word


def below(chance: Chance, limit: int) -> int:
    """0 to limit - 1, each as likely: words that would favour some are drawn again."""
    product = next_word(chance) * limit
    while (product & MASK) < limit and (product & MASK) < (MASK + 1) % limit:
        product = next_word(chance) * limit
    return product >> 32


def roll_die(chance: Chance) -> int:
    return 1 + below(chance, 6)
