"""The live figures of a play deck. Slow to import: for workers only."""

from collections.abc import Iterator, Sequence
from math import hypot

from deckbuilder.analysis.estimates import Z95, Z99, Estimate
from deckbuilder.ui.simulator.coverage import Coverage
from deckbuilder.ui.simulator.ferrball import balance
from deckbuilder.ui.simulator.figures import Figure
from deckbuilder.ui.simulator.question import Question
from deckbuilder.ui.simulator.readings import Reading, edit_between
from deckbuilder.ui.simulator.runs import Run

GAMES = 40_000


def measure(run: Run, question: Question, last: Reading | None) -> Iterator[Reading]:
    """A reading remembers the figures from before the deck's last edit."""
    deck, coverage = question.deck, Coverage.of(question.deck, question.catalog)
    before: Sequence[Figure] = ()
    edit = ""
    if last and (last.deck.players, last.deck.ruleset) == (deck.players, deck.ruleset):
        edit = edit_between(last.deck, deck)
        before, edit = (last.figures, edit) if edit else (last.memory, last.edit)
    earlier = {figure.title: figure.estimate for figure in before}
    for report in balance.reports(run, question, deck.players, GAMES):
        figures = [
            figure._replace(change=_change(figure.estimate, earlier.get(figure.title)))
            for figure in balance.figures(report)
        ]
        yield Reading(deck, edit, figures, f"{balance.byline(report)}.", (), coverage, before)


def _change(now: Estimate | None, before: Estimate | None) -> Estimate | None:
    if now is None or before is None:
        return None
    change, margin = now.value - before.value, hypot(now.margin, before.margin) * Z99 / Z95
    return Estimate(change, change - margin, change + margin)
