"""Runs the tuner on a plan, and words what it found."""

from dataclasses import replace
from typing import NamedTuple

from deckbuilder.analysis.answer import Answer
from deckbuilder.analysis.figures import Figure
from deckbuilder.analysis.request import Run, SimulationRequest
from deckbuilder.analysis.units import CHANGE_INTERVALS, INTERVALS
from deckbuilder.cards.deck import Deck
from deckbuilder.games.frankenfur.analysis import headlines, tuner
from deckbuilder.games.frankenfur.analysis.constraints import TuningConstraints
from deckbuilder.games.frankenfur.analysis.expert_check import ExpertCheck
from deckbuilder.games.frankenfur.analysis.loop import KERNEL
from deckbuilder.games.frankenfur.analysis.plans import RunPlan, plan_for
from deckbuilder.games.frankenfur.match.initial_state import deal
from deckbuilder.phrases import counted, sentences


class Suggestions(NamedTuple):
    deck: Deck
    plan: RunPlan
    advice: tuner.Advice

    @property
    def figures(self) -> list[Figure]:
        """The win rate as the deck stands, if any game was played."""
        rate = self.advice.win_rate
        return headlines.win_rate(self.plan, rate) if rate else []

    @property
    def byline(self) -> str:
        if not self.advice.games:
            return ""
        return sentences(
            f"{counted(self.advice.games, 'game')}; figures by the {self.plan.study.pilots}.",
            "Each swap is one copy, measured alone on fresh seeds." if self.advice.swaps else "",
            "Only simulated cards are swapped." if self.plan.coverage.own else "",
            self.plan.draft_note,
            f"{CHANGE_INTERVALS}." if self.advice.swaps else f"{INTERVALS}.",
        )

    @property
    def why_none(self) -> tuple[str, str]:
        if self.advice.games:
            tried = counted(self.advice.considered, "card")
            return "No swap is clearly better", f"Of {tried} tried, none won clearly more."
        if self.advice.considered:
            return "No card may be cut", "Every card is ticked to keep, or is not simulated."
        return "No card may come in", (
            "No simulated card is left within these Colors, your collection and the limit on "
            "copies. Sample cards go only into a deck that already holds one."
        )


def suggest(run: Run, request: SimulationRequest, constraints: TuningConstraints) -> Answer:
    plan = _prepared(run, request)
    advice = tuner.tune(
        request.deck, request.catalog, plan.study, constraints, progress=run.progress
    )
    found = Suggestions(request.deck, plan, advice)
    check = None
    for out, into, gain in advice.swaps[:1]:
        swapped = replace(plan.study, deck=tuner.swapped(plan.study.deck, [out], into))
        check = ExpertCheck(f"{into.name} for {out.name}", gain, swapped, plan.study)
    return Answer(found, found.byline, plan.coverage, check)


def filling(run: Run, request: SimulationRequest, constraints: TuningConstraints) -> dict[str, int]:
    deck, catalog = request.deck, request.catalog
    # Without its blanks: the empty places are the tuner's to fill.
    study = replace(_prepared(run, request).study, deck=deal(deck, catalog))
    added = tuner.fill(deck, catalog, study, constraints, progress=run.progress)
    return {card.name: copies for card, copies in added.most_common()}


def _prepared(run: Run, request: SimulationRequest) -> RunPlan:
    plan = plan_for(request, against=True)
    tuner.check_study(plan.study)
    run.prepare(KERNEL)
    return plan
