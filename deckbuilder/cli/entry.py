"""Reads the command line, runs what it asks for, and turns the outcome into an exit code."""

import os
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from deckbuilder.cards.game import Game
from deckbuilder.cards.names import fold
from deckbuilder.cards.registry import GAMES, default_game
from deckbuilder.cli.commands import BAD_INPUT, DONE, Call, Commands, GameCommands, Parser
from deckbuilder.errors import UserError
from deckbuilder.library.location import default_folder
from deckbuilder.library.storage import Damaged
from deckbuilder.phrases import listed

INTERRUPTED = 130

CommandsByGame = Mapping[str, Callable[[], GameCommands]]
OpenWindow = Callable[[Path, Game | None], int]

# Neither a short option nor a negative number, so a search such as -t:head.
_QUERY = re.compile(r"-(?!-|\w$|\d+$).+", re.DOTALL)


def main(argv: Sequence[str] | None, game_commands: CommandsByGame, open_window: OpenWindow) -> int:
    try:
        code = _run(sys.argv[1:] if argv is None else argv, game_commands, open_window)
        if sys.stdout:
            sys.stdout.flush()
        return code
    except UserError as error:
        from deckbuilder.cli.library import advice

        message = advice(error) if isinstance(error, Damaged) else error
        print(f"deckbuilder: {message}", file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:  # the reader has what it wanted
        _drop_output()
        return DONE
    except OSError as error:  # such as a full disk behind ">"
        print(f"deckbuilder: {error.filename or 'Output'}: {error.strerror}.", file=sys.stderr)
        if error.filename is None:
            _drop_output()
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED


def _drop_output() -> None:
    """Or Python would try to write it again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run(argv: Sequence[str], game_commands: CommandsByGame, open_window: OpenWindow) -> int:
    shared = Parser(add_help=False)
    shared.add_argument("--library", type=Path, metavar="DIR", help="the library's folder")
    shared.add_argument(
        "--game", help=f"{listed(GAMES, 'or')}; the default is {default_game().key}"
    )
    # argparse takes whatever begins with a space for a value, and the search ignores the space.
    options, rest = shared.parse_known_args([f" {a}" if _QUERY.match(a) else a for a in argv])
    game = _game(options.game)
    call = Call(options.library or default_folder(), game, game_commands[game.key])
    with call:
        if not rest:
            return open_window(call.folder, game if options.game else None)
        try:
            _commands(shared).parser.parse_args(rest, call.args)
        except SystemExit:  # after --help or --version
            return DONE
        try:
            return call.args.run(call) or DONE
        except (UserError, ValueError, LookupError, TypeError, AttributeError) as error:
            from deckbuilder.library.checks import cause_of

            raise cause_of(error, call.folder)  # noqa: B904


def _commands(shared: Parser) -> Commands:
    # Imported here, so that the window starts without them.
    from deckbuilder.cli import cards, collection, decks, library, playing, printing, scanning

    commands = Commands(shared)
    for module in (cards, scanning, collection, decks, library, playing, printing):
        module.register(commands)
    return commands


def _game(typed: str | None) -> Game:
    if typed is None:
        return default_game()
    for game in GAMES.values():
        if fold(typed) in (game.key, fold(game.title)):
            return game
    raise UserError(f'"{typed}" is not a game: use {listed(GAMES, "or")}.')
