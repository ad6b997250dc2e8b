"""Plays a deck against its opponents, and makes a row of each table."""

from collections.abc import Iterator
from typing import NamedTuple

from deckbuilder.analysis.frankenfur.loop import KERNEL
from deckbuilder.analysis.frankenfur.report import simulate
from deckbuilder.analysis.frankenfur.study import rivals_at
from deckbuilder.analysis.units import MEAN, PERCENT, POINTS
from deckbuilder.cards.deck import Deck
from deckbuilder.games.frankenfur.game import FRANKENFUR, PARTY
from deckbuilder.ui.simulator.coverage import Coverage
from deckbuilder.ui.simulator.figures import Figure, Series
from deckbuilder.ui.simulator.frankenfur.work import studies
from deckbuilder.ui.simulator.frankenfur.work.profile import outcome_columns
from deckbuilder.ui.simulator.page import Answer
from deckbuilder.ui.simulator.question import Question, named
from deckbuilder.ui.simulator.runs import Run

SHARED = "In Party Mode every seat draws from one pool, so each wins about as often."


class Matchups(NamedTuple):
    deck: Deck
    opponents: list[Deck]
    overall: list[Figure]
    wins: Series
    details: list[Series]
    remark: str


def play(run: Run, question: Question, mode: str, players: int, games: int) -> Iterator[Answer]:
    deck = question.deck
    study, opponents = studies.in_company(question, mode, players=players)
    study.check()
    coverage = Coverage.of(deck, question.catalog, opponents)
    names = [rivals_at(setup) for setup in study.setups]
    if party := mode == PARTY.key:
        names = [f"Pooled with {named(deck, opponents, 3)}" if opponents else deck.name]
    company = f"of {FRANKENFUR.mode(mode).label}, {players} seats rotated"
    run.prepare(KERNEL)
    for stage in studies.stages(games):
        report = simulate(study, stage, progress=lambda done, _: run.progress(done, games))
        *details, wins = outcome_columns(
            report, list(zip(names, names, report.tables, strict=True))
        )
        overall = [
            Figure(study.win_rate_title, PERCENT, report.all.win_rate),
            Figure("Comes alive", PERCENT, report.all.alive_share),
            Figure(studies.ALIVE_TURN, MEAN, report.all.alive_turn, absent="never"),
            Figure("Final score", POINTS, report.all.score),
        ]
        wins = wins._replace(par=1 / players, top=0.5)
        found = Matchups(deck, opponents, overall, wins, details, SHARED * party)
        yield Answer(found, studies.byline(study, deck, stage, company), coverage)
