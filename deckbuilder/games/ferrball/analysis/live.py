"""The live figures of a play deck."""

from collections.abc import Iterator, Sequence
from math import hypot
from typing import NamedTuple

from deckbuilder.analysis.coverage import Coverage
from deckbuilder.analysis.edits import changed_cards, describe_edit, why_no_verdict
from deckbuilder.analysis.estimates import Z95, Z99, Estimate
from deckbuilder.analysis.figures import Figure
from deckbuilder.analysis.live import LiveResult
from deckbuilder.analysis.request import Run, SimulationRequest
from deckbuilder.cards.card import Card
from deckbuilder.games.ferrball.analysis import balance
from deckbuilder.games.ferrball.game import FERRBALL
from deckbuilder.games.ferrball.match.initial_state import deal

GAMES = 40_000


class Memory(NamedTuple):
    cards: tuple[Card, ...]
    before: Sequence[Figure]  # the deck's figures before its last edit, if that is judged


def measure(run: Run, request: SimulationRequest, last: LiveResult | None) -> Iterator[LiveResult]:
    deck, catalog = request.deck, request.catalog
    cards, coverage = deal(deck, catalog), Coverage.of(deck, catalog)
    before: Sequence[Figure] = ()
    edit = no_verdict = ""
    if last and (last.deck.players, last.deck.ruleset) == (deck.players, deck.ruleset):
        before, edit, no_verdict = last.memory.before, last.edit, last.no_verdict
        if changed := changed_cards(last.memory.cards, cards):
            edit = describe_edit(last.deck, deck, changed)
            no_verdict = why_no_verdict(FERRBALL, changed)
            before = () if no_verdict else last.figures
    earlier, memory = {figure.title: figure.estimate for figure in before}, Memory(cards, before)
    for report in balance.reports(run, request, deck.players, GAMES):
        figures = [
            figure._replace(change=_change(figure.estimate, earlier.get(figure.title)))
            for figure in balance.figures(report, coverage)
        ]
        byline = f"{balance.byline(report)}."
        yield LiveResult(deck, edit, no_verdict, figures, byline, None, coverage, memory)


def _change(now: Estimate | None, before: Estimate | None) -> Estimate | None:
    if now is None or before is None:
        return None
    change, margin = now.value - before.value, hypot(now.margin, before.margin) * Z99 / Z95
    return Estimate(change, change - margin, change + margin)
