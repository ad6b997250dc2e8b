"""Plays a deck's games, and makes figures and bars of them."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from deckbuilder.analysis.answer import Answer
from deckbuilder.analysis.coverage import Coverage
from deckbuilder.analysis.figures import Bar, Figure, Games, Series
from deckbuilder.analysis.request import Run, SimulationRequest
from deckbuilder.analysis.units import INTERVALS, MEAN, PERCENT
from deckbuilder.games.ferrball.analysis.loop import KERNEL
from deckbuilder.games.ferrball.analysis.report import Report, WinRecord, simulate
from deckbuilder.games.ferrball.match.initial_state import lay_table, pilots_at
from deckbuilder.phrases import counted

FIRST_LOOK = 2_000  # games
MOST_BARS = 20


class Balance(NamedTuple):
    overall: list[Figure]
    lengths: Series
    characters: Series
    seats: Series


def reports(run: Run, request: SimulationRequest, players: int, games: int) -> Iterator[Report]:
    """A quick one, then the whole. The seed is fixed, so a deck always gets the same figures."""
    setup = pilots_at(request.deck, request.catalog, players, seed=0)
    lay_table(setup)  # what cannot be dealt is refused before the wait for the compiler
    run.prepare(KERNEL)
    for stage in (FIRST_LOOK, games):
        yield simulate(setup, stage, progress=lambda done, _: run.progress(done, games))


def play(run: Run, request: SimulationRequest, players: int, games: int) -> Iterator[Answer]:
    coverage = Coverage.of(request.deck, request.catalog)
    for report in reports(run, request, players, games):
        rates = (_rates(report, each) for each in (report.characters, report.seats))
        found = Balance(figures(report, coverage), _lengths(report), *rates)
        yield Answer(found, f"{byline(report)}; {INTERVALS}", coverage)


def byline(report: Report) -> str:
    return f"{counted(report.games, 'game')} of {counted(len(report.setup.players), 'pilot')}"


def figures(report: Report, coverage: Coverage) -> list[Figure]:
    alone = len(report.setup.players) == 1
    finished = report.share(report.games - report.unfinished)
    length = "Turns to crack the safe" if alone else "Rounds in a finished game"
    found = [
        Figure(length, MEAN, report.rounds.estimate(), better=0, absent="never"),
        Figure("Games that finish", PERCENT, finished),
    ]
    if not alone:
        best, worst = report.characters[0], report.characters[-1]
        basis = f"of its games won, among {len(report.setup.players)} players"
        found.append(Figure(f"Strongest: {best.name}", PERCENT, best.rate, better=-1, basis=basis))
        found.append(Figure(f"Weakest: {worst.name}", PERCENT, worst.rate, basis=basis))
    return coverage.warned(found)


def _games(report: Report, seed: int | None) -> Games:
    return () if seed is None else (partial(report.replay, seed),)


def _rates(report: Report, records: list[WinRecord]) -> Series:
    bars = [Bar(each.name, each.rate, _games(report, each.example)) for each in records]
    return Series("Win rate", PERCENT, bars, par=1 / len(report.setup.players))


def _lengths(report: Report) -> Series:
    """The rarest long games share the last bar."""
    lengths, bars = report.lengths, []
    left = lengths.total()
    for rounds in range(1, MOST_BARS + 1):
        last = rounds == MOST_BARS or left - lengths[rounds] <= report.games / 200
        games = left if last else lengths[rounds]
        label = f"{rounds}+" if games > lengths[rounds] else str(rounds)
        example = lengths.examples.get(rounds)
        bars.append(Bar(label, report.share(games), _games(report, example)))
        left -= games
        if last:
            break
    if report.unfinished:
        bars.append(Bar("never", report.share(report.unfinished), tone="muted"))
    return Series("Games", PERCENT, bars)
