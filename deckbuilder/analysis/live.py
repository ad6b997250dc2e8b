"""The figures that follow each edit of a deck."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from deckbuilder.analysis.coverage import Coverage
from deckbuilder.analysis.edits import edit_between
from deckbuilder.analysis.figures import Figure
from deckbuilder.analysis.request import Opponents, Run, SimulationRequest
from deckbuilder.cards.deck import Deck
from deckbuilder.errors import UserError


class LiveResult(NamedTuple):
    """What a game's `live.measure` yields. It gets the last one shown back, with the next deck."""

    deck: Deck
    edit: str  # what the figures' changes are due to
    no_verdict: str  # why the edit is not judged, if it is not
    figures: Sequence[Figure]
    byline: str  # the games and their pilots
    opponents: Opponents | None
    coverage: Coverage
    memory: Any  # the game's own
    blanks: int = 0  # the cards that were added to make up a draft


Measure = Callable[[Run, SimulationRequest, LiveResult | None], Iterator[LiveResult]]


def live_results(
    measure: Measure,
    run: Run,
    request: SimulationRequest,
    last: LiveResult | None,
    first: Deck | None,
) -> Iterator[LiveResult]:
    """`first` is the deck that an edit is measured from if there is no `last`."""
    run.progress()
    if last is None and first and first.size and edit_between(first, request.deck):
        # The edit came before any figures did, as during the compile.
        with suppress(UserError):
            last = next(measure(run, request._replace(deck=first), None))
    yield from measure(run, request, last)
