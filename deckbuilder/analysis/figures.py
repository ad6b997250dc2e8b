"""Simulated figures as plain values, for the window to draw and the command line to print."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from deckbuilder.analysis.units import Unit
from deckbuilder.phrases import sentences

if TYPE_CHECKING:
    from deckbuilder.analysis.estimates import Estimate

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
