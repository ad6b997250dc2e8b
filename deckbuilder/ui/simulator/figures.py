"""Simulated figures as plain values, and how they are written. Workers make them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from deckbuilder.analysis.estimates import Estimate

INTERVALS = "± is a 95% interval"

Games = Sequence[Callable[[], Any]]  # each call plays one game again, and gives its match


class Unit(NamedTuple):
    digits: int
    suffix: str = ""
    factor: int = 1
    exact: bool = False

    def value(self, number: float) -> str:
        step = 10.0**-self.digits / self.factor
        if self.exact and 0 < min(number, 1 - number) < step / 2:  # only certainty is 0% or 100%
            return f"<{self.value(step)}" if number < step else f">{self.value(1 - step)}"
        return f"{number * self.factor:,.{self.digits}f}{self.suffix}"

    def margin(self, estimate: Estimate) -> str:
        """The longer side of the interval. Only a figure that never varied gets a zero."""
        wider = max(estimate.high - estimate.value, estimate.value - estimate.low) * self.factor
        shown = max(wider, 10**-self.digits) if wider > 1e-9 else 0
        return "" if self.exact else f"± {shown:,.{self.digits}f}"

    def whole(self, estimate: Estimate | None) -> str:
        return f"{self.value(estimate.value)} {self.margin(estimate)}".strip() if estimate else "–"

    def change(self, estimate: Estimate) -> str:
        """A real change that would round to nothing gets another digit."""
        small = abs(estimate.value) * self.factor < 10**-self.digits
        unit = self._replace(digits=self.digits + small)
        sign = "−" if estimate.value < 0 else "+"
        return f"{sign}{unit.value(abs(estimate.value))} {unit.margin(estimate)}"


PERCENT = Unit(1, "%", 100)
EXACT_PERCENT = PERCENT._replace(exact=True)
MEAN = Unit(2)
POINTS = Unit(1)


class Figure(NamedTuple):
    title: str
    unit: Unit
    estimate: Estimate | None
    change: Estimate | None = None
    better: int = 1  # -1 where less is better, and 0 where neither is
    note: str = ""  # how it was measured
    absent: str = "–"  # in the place of a missing estimate

    @property
    def verdict(self) -> str:
        """Empty where there is nothing to compare with."""
        if self.change is None:
            return ""
        if self.change.is_noise:
            return "no change"
        gain = self.change.value * self.better
        return "better" if gain > 0 else "worse" if gain < 0 else "changed"


class Bar(NamedTuple):
    label: str
    estimate: Estimate | None
    games: Games = ()
    note: str = ""
    parts: Sequence[Estimate | None] = ()  # what it is made of, in the order of the legend
    tone: str = ""  # good, warning, error or muted, for a bar that stands apart


class Series(NamedTuple):
    """Bars on one scale."""

    title: str
    unit: Unit
    bars: Sequence[Bar]
    par: float | None = None  # bars grow from here, and are good or bad where clearly off it
    better: int = 1
    top: float = 0  # the scale reaches at least this
    legend: Sequence[str] = ()
    mark: tuple[int, str] | None = None  # a named line before the bar at this place
