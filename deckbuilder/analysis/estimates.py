"""Figures from simulated games, each with its confidence interval."""

from math import sqrt
from typing import NamedTuple

Z95 = 1.96
# For changes: several are looked at after every edit, so 95% would often show one that is not real.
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


def share(hits: float, games: int) -> Estimate:
    """Wilson's interval, which is still right near 0 and 1."""
    value, pull = hits / games, Z95 * Z95 / games
    centre = (value + pull / 2) / (1 + pull)
    margin = sqrt(pull * value * (1 - value) + pull * pull / 4) / (1 + pull)
    return Estimate(value, min(max(centre - margin, 0), value), max(min(centre + margin, 1), value))


def exactly(value: float) -> Estimate:
    return Estimate(value, value, value)
