"""Figures from simulated games, each with its confidence interval."""

from math import sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Z95 = 1.96
# For changes: several are looked at after every edit, so 95% would often cry wolf.
Z99 = 2.576


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2

    @property
    def is_noise(self) -> bool:
        """For a change: whether no change at all is within its interval."""
        return self.low <= 0 <= self.high


def share(hits: float, games: int, z: float = Z95) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    value, pull = hits / games, z * z / games
    centre = (value + pull / 2) / (1 + pull)
    margin = sqrt(pull * value * (1 - value) + pull * pull / 4) / (1 + pull)
    return Estimate(value, min(max(centre - margin, 0), value), max(min(centre + margin, 1), value))


class Mean:
    """A running mean in constant memory: of one number a game, or of an array of them."""

    def __init__(self) -> None:
        self._count: Any = 0
        self._sum: Any = 0.0
        self._squares: Any = 0.0

    def add(self, values: NDArray[Any], where: NDArray[np.bool_] | None = None) -> None:
        """The first axis of `values` is the games. `where` says which values count."""
        floats = values.astype(np.float64)
        if where is None:
            self._count += len(values)
        else:
            where = np.broadcast_to(where, values.shape)
            floats *= where
            self._count += where.sum(axis=0)
        self._sum += floats.sum(axis=0)
        self._squares += np.square(floats).sum(axis=0)

    def count(self, *at: int) -> int:
        return int(self._count[at] if np.ndim(self._count) else self._count)

    def estimate(self, *at: int, z: float = Z95) -> Estimate | None:
        """None if no game counted."""
        count = self.count(*at)
        if not count:
            return None
        mean = float(self._sum[at]) / count
        spread = max(float(self._squares[at]) - count * mean * mean, 0) / max(count - 1, 1)
        margin = z * sqrt(spread / count)
        return Estimate(mean, mean - margin, mean + margin)
