"""How figures are written, in the window and on the command line alike."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from deckbuilder.analysis.estimates import Estimate

INTERVALS = "± is a 95% interval"


class Unit(NamedTuple):
    digits: int
    suffix: str = ""
    factor: int = 1
    exact: bool = False  # a chance that was worked out, not measured

    def value(self, number: float) -> str:
        step = 10.0**-self.digits / self.factor
        if self.exact and 0 < min(number, 1 - number) < step / 2:  # only certainty is 0% or 100%
            return f"<{self.value(step)}" if number < step else f">{self.value(1 - step)}"
        return f"{number * self.factor:,.{self.digits}f}{self.suffix}"

    def margin(self, estimate: Estimate) -> str:
        """The longer side of the interval. A figure that never varied has none to show."""
        wider = max(estimate.high - estimate.value, estimate.value - estimate.low) * self.factor
        return f"± {max(wider, 10**-self.digits):,.{self.digits}f}" if wider > 1e-9 else ""

    def whole(self, estimate: Estimate | None) -> str:
        return f"{self.value(estimate.value)} {self.margin(estimate)}".strip() if estimate else "–"

    def change(self, estimate: Estimate) -> str:
        """A real change that would round to nothing gets another digit."""
        small = abs(estimate.value) * self.factor < 10**-self.digits
        unit = self._replace(digits=self.digits + small)
        sign = "−" if estimate.value < 0 else "+"
        return f"{sign}{unit.value(abs(estimate.value))} {unit.margin(estimate)}".strip()


PERCENT = Unit(1, "%", 100)
EXACT_PERCENT = PERCENT._replace(exact=True)
MEAN = Unit(2)
POINTS = Unit(1)
