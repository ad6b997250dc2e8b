"""Running means of simulated games."""

from math import sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from deckbuilder.analysis.estimates import Z95, Estimate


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
