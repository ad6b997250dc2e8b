"""The subcommands that play a deck or work out its odds."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from deckbuilder.analysis.units import EXACT_PERCENT
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.legality import check
from deckbuilder.cli.commands import DECK_HELP, Call, Commands, GameCommand
from deckbuilder.errors import UserError
from deckbuilder.phrases import counted
from deckbuilder.progress import Progress

if TYPE_CHECKING:
    from deckbuilder.analysis.compiler import Kernel

PILOTS = ("novice", "fastest", "best-score", "expert")


def register(commands: Commands) -> None:
    def add(words: str, command: GameCommand, summary: str) -> ArgumentParser:
        return commands.add(words, partial(_run_game_command, command), summary, json=True)

    odds = add("deck odds", "odds", "the exact chance of drawing some cards")
    goldfish = add("goldfish", "goldfish", "watch the computer play a deck alone")
    simulate = add("simulate", "simulate", "play many games")
    tune = add("tune", "tune", "find swaps that win more games")
    for parser in (odds, goldfish, simulate, tune):
        parser.add_argument("deck", metavar="DECK", help=DECK_HELP)

    odds.add_argument("--draw", type=int, required=True, metavar="N", help="how many cards")
    odds.add_argument(
        "--want", action="append", required=True, metavar="QUERY", help="at least one such card"
    )
    for parser in (goldfish, simulate, tune):
        parser.add_argument("--seed", type=int, metavar="N", help="to play the same games again")
    for parser in (goldfish, simulate):
        parser.add_argument("--second", action="store_true", help="do not go first")
        parser.add_argument("--ruleset", metavar="NAME", help="in place of the deck's own")
        parser.add_argument("--pilot", choices=PILOTS, help="who plays the deck")
    simulate.add_argument("--opponent-pilot", choices=PILOTS, help="by default, as --pilot")
    for parser in (simulate, tune):
        opponents = parser.add_mutually_exclusive_group()
        opponents.add_argument(
            "--against", action="extend", nargs="+", default=[], metavar="DECK", help="opponents"
        )
        if parser is simulate:
            opponents.add_argument(
                "--with-opponents", action="store_true", help="the opponents that the window uses"
            )
        parser.add_argument("--mode", metavar="M", help="in place of the deck's own")
        parser.add_argument("--players", type=int, metavar="N")
        parser.add_argument("--threads", type=int, metavar="N", help="by default, one a core")
    for parser in (odds, simulate, tune):
        parser.add_argument(
            "--as-listed", action="store_true", help="do not fill a short deck with blank cards"
        )
    simulate.add_argument("--games", type=int, metavar="N", help="by default, to suit the pilots")
    tune.add_argument("--owned", action="store_true", help="offer only cards that you own")
    tune.add_argument(
        "--lock", action="append", default=[], metavar="NAME", help="a card that must stay"
    )
    tune.add_argument(
        "--color", action="append", default=[], metavar="COLOR", help="offer only these Colors"
    )


def deck_to_play(call: Call, typed: str) -> Deck:
    """Any deck can be played. One that is not legal gets a warning."""
    deck = call.deck(typed)
    if problems := check(deck, call.catalog).problems:
        more = f" ({counted(len(problems) - 1, 'more problem')})" if problems[1:] else ""
        call.warn(f"{deck.name} is not legal. {problems[0]}{more}")
    return deck


def seed_of(call: Call) -> int:
    from deckbuilder.engine.match import check_seed, new_seed

    return new_seed() if call.args.seed is None else check_seed(call.args.seed)


@contextmanager
def simulating(call: Call, kernel: "Kernel") -> Iterator[Progress]:
    """Compiles the rules if need be, then shows the games' progress."""
    if not kernel.is_compiled:
        print("Compiling the simulator. This happens once.", file=sys.stderr)
    with call.watching("%") as show:
        kernel.prepare(lambda share: show(round(100 * share), 100))
    with call.watching("%") as show:
        yield lambda done, total: show(100 * done // total, 100)


def _run_game_command(command: GameCommand, call: Call) -> None:
    run = call.game_commands().get(command)
    if run is None:
        raise UserError(f'"{command}" does not apply to {call.game.title}.')
    run(call)


def answer_odds(call: Call, deck: Deck, blanks: int = 0) -> None:
    from deckbuilder.analysis.odds import Odds, Want

    wants, draws = call.args.want, call.args.draw
    counts = call.library.collection.snapshot(call.game).counts
    odds = Odds(deck, call.catalog, [Want(query) for query in wants], counts, blanks)
    chance = float(odds.within(draws))
    shown = EXACT_PERCENT._replace(digits=2).value(chance)
    lines = [f"{shown} to find at least one of each in {draws} of {odds.size} cards:"]
    for query, copies in zip(wants, odds.copies, strict=True):
        lines.append(f"  {query.strip()} ({counted(copies, 'copy', 'copies')})")
    if blanks:
        lines.append(f"Those {odds.size} count {counted(blanks, 'blank card')}.")
    call.answer({"probability": chance}, "\n".join(lines))
