"""Runs the tuner."""

from dataclasses import replace
from typing import NamedTuple

from deckbuilder.analysis.frankenfur import tuner
from deckbuilder.analysis.frankenfur.candidates import Wishes
from deckbuilder.analysis.frankenfur.loop import KERNEL
from deckbuilder.analysis.frankenfur.study import Study
from deckbuilder.analysis.units import INTERVALS
from deckbuilder.cards.deck import Deck
from deckbuilder.games.frankenfur.table import deal
from deckbuilder.phrases import counted
from deckbuilder.ui.simulator.coverage import Coverage
from deckbuilder.ui.simulator.frankenfur.wishes import Wished
from deckbuilder.ui.simulator.frankenfur.work import studies
from deckbuilder.ui.simulator.page import Answer
from deckbuilder.ui.simulator.question import Question
from deckbuilder.ui.simulator.runs import Run


class Suggestions(NamedTuple):
    deck: Deck
    opponents: list[Deck]
    advice: tuner.Advice

    @property
    def why_none(self) -> tuple[str, str]:
        if self.advice.games:
            tried = counted(self.advice.considered, "card")
            return "Nothing is better than noise", f"Of {tried} tried, none won clearly more."
        if self.advice.considered:
            return "No card may be cut", "Every card is locked or manual."
        return "No card may come in", (
            "None is left within these Colors, your collection and the limit on copies. "
            "Sample cards go only into a deck that already holds one."
        )


def suggest(run: Run, question: Question, wishes: Wished) -> Answer:
    deck, catalog = question.deck, question.catalog
    opponents = studies.opponents_of(question)
    study = studies.study_of(question, opponents)
    _prepare(run, study)
    advice = tuner.tune(deck, catalog, study, Wishes(*wishes), progress=run.progress)
    byline = (
        f"{counted(advice.games, 'game')}, {study.style.value} pilot; gains confirmed on fresh "
        f"seeds. {INTERVALS}.{' Manual cards are never cut.' * bool(study.manual)}"
    )
    coverage = Coverage.of(deck, catalog, opponents)
    return Answer(Suggestions(deck, opponents, advice), byline * bool(advice.games), coverage)


def filling(run: Run, question: Question, wishes: Wished) -> dict[str, int]:
    study = studies.study_of(question, studies.opponents_of(question))
    # Without its blanks, even as its own opponent: the empty places are the tuner's to fill.
    draft = deal(question.deck, question.catalog)
    others = (replace(o, deck=draft) if o.deck == study.deck else o for o in study.opponents)
    study = replace(study, deck=draft, opponents=tuple(others))
    _prepare(run, study)
    added = tuner.fill(
        question.deck, question.catalog, study, Wishes(*wishes), progress=run.progress
    )
    return {card.name: copies for card, copies in added.most_common()}


def _prepare(run: Run, study: Study) -> None:
    tuner.check_study(study)
    run.prepare(KERNEL)
