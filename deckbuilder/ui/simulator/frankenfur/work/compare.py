"""Plays two decks on the same seeds, against the open deck's opponents and under its rules."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from deckbuilder.analysis.frankenfur import comparison
from deckbuilder.analysis.frankenfur.comparison import Trial
from deckbuilder.analysis.frankenfur.loop import KERNEL
from deckbuilder.analysis.frankenfur.report import examine
from deckbuilder.analysis.frankenfur.study import Study
from deckbuilder.analysis.units import INTERVALS
from deckbuilder.cards.deck import Deck
from deckbuilder.errors import UserError
from deckbuilder.ui.simulator.coverage import Coverage
from deckbuilder.ui.simulator.figures import Figure, Series
from deckbuilder.ui.simulator.frankenfur.work import profile, studies
from deckbuilder.ui.simulator.page import Answer
from deckbuilder.ui.simulator.question import Question
from deckbuilder.ui.simulator.runs import Run

PLOTTED_GAMES = 10_000


class Contender(NamedTuple):
    figures: list[Figure]
    alive: Series
    coverage: Coverage


class Comparison(NamedTuple):
    deck: Deck
    opponents: list[Deck]
    before: Contender
    after: Contender


def compare(run: Run, question: Question, old: Deck, new: Deck, games: int) -> Iterator[Answer]:
    deck, opponents = question.deck, studies.opponents_of(question)
    conditions = studies.study_of(question, opponents)
    contenders = (studies.padded(each, question.catalog) for each in (old, new))
    if opponents and not studies.is_contest(conditions, *contenders):
        conditions = conditions.alone()

    def study_of(other: Deck) -> Study:
        if not other.size:
            raise UserError(f"{other.name} is empty, so it cannot play.")
        # It is a draft only if it is short of its own least size, whatever the table's is.
        study = replace(conditions, name=other.name, deck=studies.padded(other, question.catalog))
        study.check()
        return study

    before = Trial(study_of(old))
    now = before.followed_by(study_of(new))
    covered = [Coverage.of(each, question.catalog, opponents) for each in (old, new)]
    run.prepare(KERNEL)
    reports = [
        examine(trial.study.alone(), min(games, PLOTTED_GAMES), progress=lambda *_: run.progress())
        for trial in (before, now)
    ]
    turns = profile.turns_to_plot(*reports)
    plots = profile.on_one_scale([profile.alive_turns(each, turns) for each in reports])
    drafts = studies.BLANK in before.study.deck + now.study.deck
    for found in comparison.compare(now, before, studies.stages(games), progress=run.progress):
        was = comparison.Figures(found.games, *(comparison.Figure(f.before) for f in found[1:]))
        sides = (
            Contender(studies.compared(before.study, was), plots[0], covered[0]),
            Contender(studies.compared(now.study, found), plots[1], covered[1]),
        )
        byline = (
            f"{found.games:,} games each on the same seeds. {studies.pilots(now.study)} "
            f"{INTERVALS}, or 99% for a change.{' Blank cards fill a draft.' * drafts}"
        )
        yield Answer(Comparison(deck, opponents, *sides), byline, None)
