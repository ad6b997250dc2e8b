"""What every game's `goldfish` and `simulate` do alike."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from deckbuilder.analysis.compiler import Kernel
from deckbuilder.analysis.coverage import Coverage
from deckbuilder.analysis.reports import BaseReport
from deckbuilder.analysis.threads import check_games, check_threads
from deckbuilder.cards.deck import Deck
from deckbuilder.cli.commands import Call
from deckbuilder.cli.playing import deck_to_play, simulating
from deckbuilder.progress import Progress

Report = TypeVar("Report", bound=BaseReport)


def requested_deck(call: Call) -> Deck:
    """The DECK argument, under --ruleset if that is given."""
    deck = deck_to_play(call, call.args.deck)
    if ruleset := vars(call.args).get("ruleset"):
        return replace(deck, ruleset=call.library.rulesets.named(call.game, ruleset))
    return deck


def run_games(
    call: Call,
    kernel: Kernel,
    simulate: Callable[[int, int | None, Progress], Report],
    usual_games: int,
) -> Report:
    """A bad --games or --threads is refused before the wait for the compiler."""
    games = check_games(usual_games if call.args.games is None else call.args.games)
    check_threads(call.args.threads)
    with simulating(call, kernel) as progress:
        return simulate(games, call.args.threads, progress)


def run_facts(report: BaseReport, seed: int, coverage: Coverage) -> dict[str, Any]:
    return {
        "games": report.games,
        "moves": report.moves,
        "seconds": report.seconds,
        "seed": seed,
        "unfinished": report.unfinished,
        "not_simulated": coverage.names,
    }
