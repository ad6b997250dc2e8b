"""A small neural network that judges a position. It counts in whole numbers, so that the table
and the simulator, on any machine, always agree."""

from typing import Annotated

from deckbuilder.engine.records import Record, Small
from deckbuilder.games.frankenfur.lookahead.features import FEATURES, Features

WIDE = 64  # units in the first layer
NARROW = 16  # and in the second

# How many bits stand after the point:
FIRST_BITS = 16  # in the first layer's weights
UNIT_BITS = 10  # in a unit, and in the other layers' weights
VALUE_BITS = 2 * UNIT_BITS
WIN = 1 << VALUE_BITS
HIGHEST = 32 << UNIT_BITS  # of a unit, which keeps the next layer's sums within 32 bits


class WideRow(Record):
    values: Annotated[list[Small], WIDE]


class NarrowRow(Record):
    values: Annotated[list[Small], NARROW]


class Network(Record):
    first: Annotated[list[WideRow], FEATURES]
    second: Annotated[list[NarrowRow], WIDE]
    second_bias: NarrowRow
    last: NarrowRow
    last_bias: int
    # Most features are as they were for the last position, so only the others are added in.
    features: Features
    sums: WideRow  # with no features yet, the first layer's bias
    narrow: NarrowRow


def judge(network: Network, features: Features) -> int:
    """From about -WIN to WIN."""
    sums, narrow = network.sums, network.narrow
    for index in range(FEATURES):
        change = features.values[index] - network.features.values[index]
        if change:
            network.features.values[index] = features.values[index]
            row = network.first[index]
            for unit in range(WIDE):
                sums.values[unit] += change * row.values[unit]
    for unit in range(NARROW):
        narrow.values[unit] = network.second_bias.values[unit]
    for index in range(WIDE):
        if sums.values[index] > 0:
            level = min(sums.values[index] >> FIRST_BITS - UNIT_BITS, HIGHEST)
            weights = network.second[index]
            for unit in range(NARROW):
                narrow.values[unit] += level * weights.values[unit]
    value = network.last_bias
    for unit in range(NARROW):
        value += (max(narrow.values[unit], 0) >> UNIT_BITS) * network.last.values[unit]
    return value
