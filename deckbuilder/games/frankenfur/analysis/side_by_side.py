"""Plays two decks on the same seeds, against the open deck's opponents and under its rules."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from deckbuilder.analysis.answer import Answer
from deckbuilder.analysis.coverage import Coverage
from deckbuilder.analysis.edits import changed_cards, why_no_verdict
from deckbuilder.analysis.figures import Figure, Series
from deckbuilder.analysis.request import Opponents, Run, SimulationRequest
from deckbuilder.analysis.units import CHANGE_INTERVALS
from deckbuilder.cards.deck import Deck
from deckbuilder.errors import UserError
from deckbuilder.games.frankenfur.analysis import comparison, headlines, plans, profile
from deckbuilder.games.frankenfur.analysis.comparison import Trial
from deckbuilder.games.frankenfur.analysis.draws import BLANK
from deckbuilder.games.frankenfur.analysis.expert_check import ExpertCheck
from deckbuilder.games.frankenfur.analysis.loop import KERNEL
from deckbuilder.games.frankenfur.analysis.plans import RunPlan
from deckbuilder.games.frankenfur.analysis.report import DetailedReport
from deckbuilder.games.frankenfur.description import PARTY
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.phrases import sentences

PLOTTED_GAMES = 10_000


class Contender(NamedTuple):
    figures: list[Figure]
    alive: Series
    coverage: Coverage


class Comparison(NamedTuple):
    opponents: Opponents | None
    before: Contender
    after: Contender
    no_verdict: str  # why the change is not judged, if it is not


def compare(
    run: Run, request: SimulationRequest, old: Deck, new: Deck, games: int
) -> Iterator[Answer]:
    catalog = request.catalog
    study, opponents, _ = plans.plan_for(
        request, against=request.deck.mode != PARTY.key, compared=(old, new)
    )

    def plan_of(deck: Deck) -> RunPlan:
        if not deck.size:
            raise UserError(f"{deck.name} is empty, so it cannot play.")
        own = replace(study, name=deck.name, deck=plans.padded(deck, catalog, study.mode))
        own.check()
        return RunPlan(own, opponents, Coverage.of(deck, catalog, opponents))

    first, second = plan_of(old), plan_of(new)
    if first.why_no_win_rate or second.why_no_win_rate:
        first, second = (plan._replace(study=plan.study.alone()) for plan in (first, second))
    no_verdict = why_no_verdict(FRANKENFUR, changed_cards(first.study.deck, second.study.deck))
    before = Trial(first.study)
    now = before.followed_by(second.study)
    run.prepare(KERNEL)
    plotted = min(games, PLOTTED_GAMES)
    reports = [
        DetailedReport.of(trial.study.alone(), plotted, progress=lambda *_: run.progress())
        for trial in (before, now)
    ]
    turns = profile.turns_to_plot(*reports)
    plots = profile.on_one_scale([profile.alive_turns(each, turns) for each in reports])
    for found in comparison.compare(now, before, plans.stages(games), progress=run.progress):
        was = comparison.PairedResults(
            found.games, *(comparison.PairedEstimate(f.before) for f in found[1:])
        )
        sides = (
            Contender(headlines.compared(first, was), plots[0], first.coverage),
            Contender(headlines.compared(second, found, not no_verdict), plots[1], second.coverage),
        )
        byline = sentences(
            f"{found.games:,} games each on the same seeds.",
            headlines.pilots(now.study),
            "Blank cards fill a draft." if BLANK in before.study.deck + now.study.deck else "",
            f"{CHANGE_INTERVALS}.",
        )
        check, change = None, found.win_rate.change
        if change and now.study.opponents and found.games == games and not no_verdict:
            check = ExpertCheck("Change in win rate", change, now.study, before.study)
        yield Answer(Comparison(opponents, *sides, no_verdict), byline, None, check)
