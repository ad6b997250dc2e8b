"""Plays a deck against its opponents, and makes a row of each table."""

from collections.abc import Iterator
from typing import NamedTuple

from deckbuilder.analysis.answer import Answer
from deckbuilder.analysis.figures import Figure, Series
from deckbuilder.analysis.request import Opponents, Run, SimulationRequest
from deckbuilder.games.frankenfur.analysis import headlines, plans
from deckbuilder.games.frankenfur.analysis.expert_check import ExpertCheck
from deckbuilder.games.frankenfur.analysis.loop import KERNEL
from deckbuilder.games.frankenfur.analysis.profile import outcome_columns
from deckbuilder.games.frankenfur.analysis.report import Report
from deckbuilder.games.frankenfur.analysis.study import rivals_at
from deckbuilder.games.frankenfur.description import PARTY


class Matchups(NamedTuple):
    opponents: Opponents | None
    overall: list[Figure]
    wins: Series | None
    details: list[Series]
    why_no_win_rate: str


def play(
    run: Run, request: SimulationRequest, mode: str, players: int | None, games: int
) -> Iterator[Answer]:
    plan = plans.plan_for(request, against=True, mode=mode, players=players)
    study, opponents = plan.study, plan.opponents
    names = [rivals_at(setup) for setup in study.setups]
    if study.mode == PARTY.key:
        names = [f"Pooled with {opponents.name}" if opponents else study.name]
    run.prepare(KERNEL)
    for stage in plans.stages(games):
        report = Report.of(study, stage, progress=lambda done, _: run.progress(done, games))
        columns = outcome_columns(plan, report, list(zip(names, names, report.tables, strict=True)))
        wins = None
        if not plan.why_no_win_rate:
            wins = columns.pop()._replace(par=1 / study.players, top=0.5)
        overall = [
            *headlines.win_rate(plan, report.all.win_rate),
            *headlines.coming_alive(plan, report),
            headlines.final_score(plan, report),
        ]
        found = Matchups(opponents, overall, wins, columns, plan.why_no_win_rate)
        rate = None if plan.why_no_win_rate else report.all.win_rate
        check = ExpertCheck("Win rate", rate, study) if rate and stage == games else None
        yield Answer(found, plan.byline(stage), plan.coverage, check)
