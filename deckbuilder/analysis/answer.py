"""What a page of the Simulate screen shows."""

from typing import Any, NamedTuple, Protocol

from deckbuilder.analysis.coverage import Coverage
from deckbuilder.progress import Progress


class Check(Protocol):
    """A stronger pilot's second opinion on a figure."""

    @property
    def is_done(self) -> bool: ...

    def play_more(self, progress: Progress) -> str:
        """Gives both figures so far, in words."""


class Answer(NamedTuple):
    """What a run yields for one page of the Simulate screen."""

    found: Any  # the page's own figures and series
    byline: str  # the games, their pilot and what ± means
    coverage: Coverage | None
    check: Check | None = None
