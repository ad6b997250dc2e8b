"""What a page of the Simulate screen shows."""

from typing import Any, NamedTuple

from deckbuilder.analysis.coverage import Coverage


class Answer(NamedTuple):
    """What a run yields for one page of the Simulate screen."""

    found: Any  # the page's own figures and series
    byline: str  # the games, their pilot and what ± means
    coverage: Coverage | None
