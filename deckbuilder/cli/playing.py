"""The subcommands that play a deck or reckon its chances."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from deckbuilder.analysis.units import EXACT_PERCENT
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.legality import check
from deckbuilder.cli.commands import DECK_HELP, DONE, Call, Commands, GameCommand
from deckbuilder.errors import UserError
from deckbuilder.phrases import counted
from deckbuilder.progress import Progress

if TYPE_CHECKING:
    from deckbuilder.analysis.compiler import Kernel

GAMES = 100_000


def register(commands: Commands) -> None:
    odds = commands.add(
        "deck odds", _ask_game("odds"), "the exact chance of drawing some cards", json=True
    )
    goldfish = commands.add(
        "goldfish", _ask_game("goldfish"), "watch a pilot play alone", json=True
    )
    simulate = commands.add("simulate", _ask_game("simulate"), "play many games", json=True)
    tune = commands.add("tune", _ask_game("tune"), "find swaps that win more games", json=True)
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
        parser.add_argument("--pilot", choices=("fastest", "best-score"))
    for parser in (simulate, tune):
        opponents = parser.add_mutually_exclusive_group()
        opponents.add_argument(
            "--against", action="extend", nargs="+", default=[], metavar="DECK", help="opponents"
        )
        if parser is simulate:
            opponents.add_argument(
                "--with-opponents", action="store_true", help="those that the window uses for it"
            )
        parser.add_argument("--mode", metavar="M", help="in place of the deck's own")
        parser.add_argument("--players", type=int, metavar="N")
        parser.add_argument("--threads", type=int, metavar="N", help="by default, one a core")
    for parser in (odds, simulate, tune):
        parser.add_argument(
            "--as-listed", action="store_true", help="do not make a draft up with blank cards"
        )
    simulate.add_argument("--games", type=int, default=GAMES, metavar="N", help=f"default {GAMES}")
    tune.add_argument("--owned", action="store_true", help="offer only cards that you own")
    tune.add_argument(
        "--lock", action="append", default=[], metavar="NAME", help="a card that must stay"
    )
    tune.add_argument(
        "--color", action="append", default=[], metavar="COLOR", help="offer only these"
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
    with _bar(call) as show:
        kernel.prepare(lambda share: show(round(100 * share), 100))
    with _bar(call) as show:
        yield show


@contextmanager
def _bar(call: Call) -> Iterator[Progress]:
    with call.progress(100, "%") as advance:
        shown = 0

        def show(done: int, total: int) -> None:
            nonlocal shown
            advance(100 * done // total - shown)
            shown = 100 * done // total

        yield show


def _ask_game(command: GameCommand) -> Callable[[Call], int]:
    def run(call: Call) -> int:
        answer = call.game_commands().get(command)
        if answer is None:
            raise UserError(f'"{command}" does not apply to {call.game.title}.')
        answer(call)
        return DONE

    return run


def answer_odds(call: Call, deck: Deck, blanks: int = 0) -> None:
    from deckbuilder.analysis.odds import Odds, Want

    wants, draws = call.args.want, call.args.draw
    counts = call.library.collection.stock(call.game).counts
    odds = Odds(deck, call.catalog, [Want(query) for query in wants], counts, blanks)
    chance = float(odds.within(draws))
    shown = EXACT_PERCENT._replace(digits=2).value(chance)
    lines = [f"{shown} to find at least one of each in {draws} of {odds.size} cards:"]
    for query, copies in zip(wants, odds.copies, strict=True):
        lines.append(f"  {query.strip()} ({counted(copies, 'copy', 'copies')})")
    if blanks:
        lines.append(f"Those {odds.size} count {counted(blanks, 'blank card')}.")
    call.answer({"probability": chance}, "\n".join(lines))
