"""The trained networks, as data files of little-endian 32-bit numbers."""

import struct
from collections.abc import Sequence
from functools import cache
from itertools import islice
from pathlib import Path

from deckbuilder.games.frankenfur.lookahead.features import FEATURES
from deckbuilder.games.frankenfur.lookahead.network import NARROW, WIDE, NarrowRow, Network, WideRow
from deckbuilder.games.frankenfur.lookahead.workspace import Lookahead, lookahead_for
from deckbuilder.games.frankenfur.rules.state import State
from deckbuilder.resources import DATA

LAYOUT = struct.Struct(f"<{(FEATURES + 1) * WIDE + (WIDE + 2) * NARROW + 1}i")


def path_of(alone: bool) -> Path:
    return DATA / "frankenfur" / "pilot" / ("alone.weights" if alone else "against.weights")


@cache
def _stored(alone: bool) -> Sequence[int]:
    return LAYOUT.unpack(path_of(alone).read_bytes())


def trained_lookahead(state: State) -> Lookahead:
    return lookahead_for(state, network_of(_stored(state.players == 1)))


def network_of(weights: Sequence[int]) -> Network:
    """From each layer's weights, row by row, followed by its biases."""
    numbers = iter(weights)

    def wide() -> WideRow:
        return WideRow(values=list(islice(numbers, WIDE)))

    def narrow() -> NarrowRow:
        return NarrowRow(values=list(islice(numbers, NARROW)))

    return Network(
        first=[wide() for _ in range(FEATURES)],
        sums=wide(),
        second=[narrow() for _ in range(WIDE)],
        second_bias=narrow(),
        last=narrow(),
        last_bias=next(numbers),
    )
