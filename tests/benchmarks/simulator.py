"""Times the simulator against OpenSpiel: python -m tests.benchmarks.simulator

The comparison needs the `benchmark` extra.
"""

import importlib.util
import os
import resource
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import deckbuilder.app  # noqa: F401 - it lists the games
from deckbuilder.analysis.request import Opponents, SimulationRequest
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Entry, tally
from deckbuilder.formats.samples import open_library
from deckbuilder.formats.starters import starter_decks
from deckbuilder.games.frankenfur.analysis import tuner
from deckbuilder.games.frankenfur.analysis.comparison import Trial, compare
from deckbuilder.games.frankenfur.analysis.constraints import TuningConstraints
from deckbuilder.games.frankenfur.analysis.loop import KERNEL
from deckbuilder.games.frankenfur.analysis.plans import plan_for
from deckbuilder.games.frankenfur.analysis.report import Report
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match.setup import PilotStyle
from tests.games.frankenfur.scenario import stand_ins


def crazy_eights(games=20_000):
    """Players' decisions a second, with the whole game played in C++."""
    import pyspiel

    game = pyspiel.load_game("crazy_eights")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    decisions = seconds = 0
    for seed in range(games):
        state = game.new_initial_state()
        began = time.perf_counter()
        pyspiel.evaluate_bots(state, bots, seed)
        seconds += time.perf_counter() - began
        decisions += sum(action.player >= 0 for action in state.full_history())
    return decisions / seconds


def study_of(deck, catalog, against, style=PilotStyle.NOVICE):
    request = SimulationRequest(deck, catalog, against, lambda: Opponents("nobody", [], catalog))
    return plan_for(request, against=True, style=style, as_listed=True).study


def duels_of(decks, catalog):
    return [study_of(deck, catalog, [other for other in decks if other != deck]) for deck in decks]


def stand_in_duels():
    """Six decks of 50, dealt from all the stand-ins, whose text is harder than the samples'."""
    cards = list(stand_ins().values())
    decks = [
        replace(
            FRANKENFUR.new_deck(f"Mix {start + 1}"),
            entries=tally(Entry(card.name, 1) for card in cards[start::6]),
        )
        for start in range(6)
    ]
    return duels_of(decks, Catalog(FRANKENFUR, {card.key: card for card in cards}))


def rates(studies, games, threads):
    reports = [Report.of(study, games, threads) for study in studies]
    seconds = sum(report.seconds for report in reports)
    return games * len(studies) / seconds, sum(report.moves for report in reports) / seconds


def seconds_for(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def main(folder):
    os.environ["DECKBUILDER_CACHE"] = str(folder / "cache")
    with open_library(folder / "library") as library:
        catalog = library.cards.catalog(FRANKENFUR)
    decks = starter_decks(catalog)
    duels, mixed = duels_of(decks, catalog), stand_in_duels()
    print(f"First compile: {seconds_for(KERNEL.prepare):.0f} s")

    peer = crazy_eights() if importlib.util.find_spec("pyspiel") else None
    print(f"crazy_eights: {peer / 1e6:.2f} M decisions/s" if peer else "OpenSpiel is not installed")
    for label, studies, games in (
        ("Solitaire", [study.alone() for study in duels], 100_000),
        ("One-on-One", duels, 30_000),
        ("Stand-ins, solitaire", [study.alone() for study in mixed], 30_000),
        ("Stand-ins, One-on-One", mixed, 10_000),
    ):
        (one, decisions), (two, _) = (rates(studies, games, threads) for threads in (1, 2))
        ratio = f", {decisions / peer:.2f} times crazy_eights" if peer else ""
        print(f"{label}, one core: {one:,.0f} games/s, {decisions / 1e6:.2f} M decisions/s{ratio}")
        print(f"{label}, two cores: {two:,.0f} games/s, {two / one:.2f} times one core")

    for games in (100_000, 2_000_000):
        Report.of(duels[0].alone(), games)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"Peak memory after a run of {games:,} games: {peak:.0f} MB")

    # From here on with the pilot that players get. pilots.py measures its strength.
    study = duels[0].piloted_by(PilotStyle.BEST_SCORE)
    before = Trial(study)
    list(compare(before, live=True))
    edited = study_of(decks[0].with_count("Wolf Head", 1), catalog, decks[1:], study.style)
    began = time.perf_counter()
    for found in compare(before.followed_by(edited), before, live=True, win_rate_first=True):
        seconds, margin = time.perf_counter() - began, found.win_rate.change.margin
        print(f"After an edit, {found.games:,} games: {seconds:.2f} s, change ± {margin:.1%}")
    seconds = seconds_for(lambda: tuner.tune(decks[0], catalog, study, TuningConstraints()))
    print(f"Swaps over the whole sample set: {seconds:.1f} s")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
