"""How figures are written, in the window and on the command line alike."""

from typing import NamedTuple

from deckbuilder.analysis.estimates import Estimate

INTERVALS = "± is a 95% interval"
CHANGE_INTERVALS = f"{INTERVALS}, or 99% for a change"
MAX_DIGITS = 6


class Unit(NamedTuple):
    digits: int
    suffix: str = ""
    factor: int = 1
    exact: bool = False  # a chance that was worked out, not measured
    least_scale: float = 0  # of a plot, so that next to nothing is not drawn as a long bar

    def value(self, number: float) -> str:
        step = 10.0**-self.digits / self.factor
        if self.exact and 0 < min(number, 1 - number) < step / 2:  # only certainty is 0% or 100%
            return f"<{self.value(step)}" if number < step else f">{self.value(1 - step)}"
        return f"{number * self.factor:,.{self.digits}f}{self.suffix}"

    def margin(self, estimate: Estimate) -> str:
        """The longer side of the interval. A figure that never varied has none to show."""
        margin = self._margin(estimate)
        return f"± {margin:,.{self.digits}f}" if margin else ""

    def whole(self, estimate: Estimate | None) -> str:
        return f"{self.value(estimate.value)} {self.margin(estimate)}".strip() if estimate else "–"

    def change(self, estimate: Estimate) -> str:
        """A real change gets the digits that it takes to read as larger than its margin."""
        unit = self
        while not (estimate.is_noise or unit._tells_apart(estimate)) and unit.digits < MAX_DIGITS:
            unit = unit._replace(digits=unit.digits + 1)
        sign = "−" if estimate.value < 0 else "+"
        return f"{sign}{unit.value(abs(estimate.value))} {unit.margin(estimate)}".strip()

    def _tells_apart(self, change: Estimate) -> bool:
        size = round(abs(change.value) * self.factor, self.digits)
        return size > round(self._margin(change), self.digits)

    def _margin(self, estimate: Estimate) -> float:
        wider = max(estimate.high - estimate.value, estimate.value - estimate.low) * self.factor
        return max(wider, 10.0**-self.digits) if wider > 1e-9 else 0


PERCENT = Unit(1, "%", 100, least_scale=0.1)
EXACT_PERCENT = PERCENT._replace(exact=True)
MEAN = Unit(2)
POINTS = Unit(1)
COUNT = Unit(0)
