"""Simulated figures as plain values, for the window to draw and the command line to print."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Any, NamedTuple

from deckbuilder.analysis.estimates import Estimate
from deckbuilder.analysis.units import CHANGE_INTERVALS, INTERVALS, Unit
from deckbuilder.phrases import sentences

Games = Sequence[Callable[[], Any]]  # each call plays one game again, and gives its match


class Figure(NamedTuple):
    title: str
    unit: Unit
    estimate: Estimate | None
    change: Estimate | None = None
    better: int = 1  # -1 where less is better, and 0 where neither is
    note: str = ""  # how it was measured
    absent: str = "–"  # in the place of a missing estimate
    stale: bool = False  # of the deck before the edit: the new figure is on its way
    basis: str = ""  # always shown beside it, such as "against the starters"
    warnings: tuple[str, ...] = ()  # why it may mislead

    @property
    def text(self) -> str:
        """Such as "Win rate: 52.3% ± 0.5 against the starters"."""
        value = self.unit.whole(self.estimate) if self.estimate else self.absent
        warning = f"({'; '.join(self.warnings)})" if self.warnings else ""
        return sentences(f"{self.title}: {value}", self.basis, warning)

    @property
    def explanation(self) -> str:
        """The figure, how it was measured, its change and what ± means, a line for each."""
        lines, unit = [self.text, self.note], self.unit
        if self.change and self.change.is_noise:
            noise = unit.margin(self.change)
            lines.append(f"Any change is within the noise of {noise}." if noise else "No change.")
        elif self.change:
            lines.append(f"Change: {unit.change(self.change)} ({self.verdict}).")
        if not unit.exact:
            lines.append(f"{CHANGE_INTERVALS}." if self.change else f"{INTERVALS}.")
        return "\n".join(filter(None, lines))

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

    @property
    def span(self) -> tuple[float, float]:
        """The ends of the scale: from 0 or, around a par, as far each way as the furthest bar."""
        estimates = [bar.estimate for bar in self.bars if bar.estimate]
        least = self.unit.least_scale
        if self.par is None:
            return 0, max(self.top, least, *(each.high for each in estimates)) or 1
        distances = (abs(end - self.par) for each in estimates for end in each)
        reach = max(self.top, least / 2, *distances) or 1
        return self.par - reach, self.par + reach

    def tone_of(self, bar: Bar) -> str:
        """A bar that is clearly off the par is good or bad. One that is not is muted."""
        if self.par is None or bar.estimate is None:
            return bar.tone
        if bar.estimate.low <= self.par <= bar.estimate.high or not self.better:
            return "muted"
        return "good" if (bar.estimate.value - self.par) * self.better > 0 else "error"


def describe(columns: Sequence[Series], place: int) -> str:
    """The bars at one place of each series, in words."""
    first = columns[0].bars[place]
    lines = [first.note or first.label]
    for series in columns:
        bar = series.bars[place]
        lines.append(f"{series.title}: {series.unit.whole(bar.estimate)}")
        parts = zip(series.legend, bar.parts, strict=False)
        lines += [f"    {name}: {series.unit.whole(part)}" for name, part in parts]
    return "\n".join(lines)


def sorted_by(columns: Sequence[Series], index: int, descending: bool) -> tuple[Series, ...]:
    """Every series in the order of one's values. Bars without a value come last."""
    sign = -1 if descending else 1
    keys = [sign * bar.estimate.value if bar.estimate else inf for bar in columns[index].bars]
    order = sorted(range(len(keys)), key=keys.__getitem__)
    return tuple(each._replace(bars=[each.bars[n] for n in order]) for each in columns)
