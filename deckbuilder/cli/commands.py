"""What subcommands share: `Commands` registers them, and a `Call` is one run of one."""

import argparse
import io
import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NoReturn

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.game import Game
from deckbuilder.errors import UserError
from deckbuilder.formats.samples import open_library
from deckbuilder.library.backups import INTERVAL, Reason
from deckbuilder.library.changes import Change
from deckbuilder.library.library import Library
from deckbuilder.progress import Progress

if TYPE_CHECKING:
    from deckbuilder.formats.deck_list import ParsedDeck

DONE, NO, BAD_INPUT = 0, 1, 2

GROUPS = {
    "cards": "search, import and export cards",
    "deck": "list, check, import and export decks",
    "collection": "the cards that you own",
    "games": "the games played at the table",
    "library": "check, back up and restore the library",
}
MAX_WARNINGS = 200
DECK_HELP = "a file, or the name of a saved deck"
DECK_ARGUMENTS = ("deck", "decks", "against")  # the names under which commands take a DECK


GameCommand = Literal["odds", "goldfish", "simulate", "tune"]
GameCommands = Mapping[GameCommand, Callable[["Call"], None]]  # those that one game answers


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"prog": "deckbuilder", "allow_abbrev": False, **options})

    def error(self, message: str) -> NoReturn:
        raise UserError(f'{message}. See "{self.prog} --help".')


class Commands:
    def __init__(self, shared: Parser) -> None:
        from importlib.metadata import version

        self.parser = Parser(
            parents=[shared],
            description="Deck Lab, a deck builder. With no command, it opens the window.",
        )
        self.parser.add_argument(
            "--version", action="version", version=f"Deck Lab {version('deckbuilder')}"
        )
        self._groups = {"": self.parser.add_subparsers(metavar="COMMAND", required=True)}

    def add(
        self, words: str, run: Callable[["Call"], int | None], summary: str, json: bool = False
    ) -> argparse.ArgumentParser:
        """Register "goldfish" or "deck odds". `run` may give an exit code other than DONE."""
        group, _, name = words.rpartition(" ")
        if group not in self._groups:
            parent = self._groups[""].add_parser(group, help=GROUPS[group])
            self._groups[group] = parent.add_subparsers(metavar="COMMAND", required=True)
        parser = self._groups[group].add_parser(name, help=summary, description=summary)
        parser.set_defaults(run=run, json=False)
        if json:
            parser.add_argument("--json", action="store_true", help="answer in JSON")
        return parser


class Call(ExitStack):
    """One run of the command. The library is opened when it is first asked for."""

    def __init__(self, folder: Path, game: Game, game_commands: Callable[[], GameCommands]) -> None:
        super().__init__()
        self.folder = folder.expanduser().absolute()
        self.game = game
        self.game_commands = game_commands
        self.args = argparse.Namespace()
        self._changes: list[Change] = []
        self._parsed_decks: dict[str, ParsedDeck] = {}  # by DECK argument
        self._with_carried: Catalog | None = None

    @cached_property
    def library(self) -> Library:
        library = self.enter_context(open_library(self.folder))
        library.database.listeners.append(self._changes.append)
        self.callback(self._back_up, library)
        return library

    @property
    def catalog(self) -> Catalog:
        """The library's cards, plus any new ones that the command's DECK files carry."""
        for name in DECK_ARGUMENTS:
            given = getattr(self.args, name, None) or []
            for typed in [given] if isinstance(given, str) else given:
                if _is_source(typed):
                    self.deck(typed)
        return self._catalog_so_far()

    def deck(self, typed: str) -> Deck:
        """A DECK argument: a file's path, or else the name of a saved deck."""
        from deckbuilder.formats import deck_code

        if not _is_source(typed):
            if saved := self.library.decks.find(self.game, typed):
                return saved
            if not deck_code.CODE.match(typed):
                raise UserError(
                    f'"{typed}" is neither a file nor a saved deck: '
                    '"deckbuilder deck list" names those.'
                )
        if typed not in self._parsed_decks:
            self._parsed_decks[typed] = self.read_deck(typed)
            self._use_carried_cards(self._parsed_decks[typed])
        return self._parsed_decks[typed].deck

    def read_deck(self, typed: str) -> "ParsedDeck":
        """A file, "-" for standard input, or a deck code. Warns of what was not understood."""
        from deckbuilder.formats import deck_code, deck_json, decks, files

        catalog = self._catalog_so_far()
        if typed == "-":
            text = files.decode(sys.stdin.buffer.read(deck_json.MAX_BYTES + 1))
            parsed = decks.read(text, catalog)
        elif deck_code.CODE.match(typed) and not _is_file(Path(typed)):
            parsed = decks.read(typed, catalog)
        else:
            parsed = decks.read_file(Path(typed), catalog)
        self.warn(*parsed.unknown(catalog))
        self.warn(*parsed.notes)
        return parsed

    def answer(self, data: object, text: str | Callable[[], str]) -> None:
        """Print `data` under --json, and otherwise the text for a person."""
        if self.args.json:
            print(json.dumps(data))
        else:
            self.say(text() if callable(text) else text)

    def say(self, text: str, end: str = "\n") -> None:
        # A pipe on Windows would otherwise refuse most accents.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors="replace")
        print(text, end=end)

    def warn(self, *warnings: object) -> None:
        for warning in warnings[:MAX_WARNINGS]:
            print(warning, file=sys.stderr)
        if more := warnings[MAX_WARNINGS:]:
            print(f"And {len(more):,} more warnings.", file=sys.stderr)

    @contextmanager
    def watching(self, unit: str) -> Iterator[Progress]:
        """A progress bar. It shows only on a terminal, and only when the work takes a while."""
        from tqdm import tqdm

        with tqdm(unit=f" {unit}", disable=self.args.json or None, leave=False, delay=0.3) as bar:

            def show(done: int, total: int) -> None:
                bar.total = total
                bar.update(done - bar.n)

            yield show

    def _catalog_so_far(self) -> Catalog:
        return self._with_carried or self.library.cards.catalog(self.game)

    def _use_carried_cards(self, parsed: "ParsedDeck") -> None:

        carried, catalog = parsed.carried, self._catalog_so_far()
        stored = self.library.cards.catalog(self.game).by_key
        for conflict in carried.conflicts(catalog):
            whose = "the library's" if conflict.stored.key in stored else "the earlier file's"
            self.warn(f"{conflict}: {whose} card is used.")
        if carried.missing(catalog):
            self._with_carried = carried.added_to(catalog)

    def _back_up(self, library: Library) -> None:
        try:
            if self._changes:
                library.database.backups.make_if_changed(Reason.AUTOMATIC, INTERVAL)
        except UserError as error:  # the command's own work is saved
            self.warn(error)


def add_output(parser: argparse.ArgumentParser, about: str, required: bool = True) -> None:
    parser.add_argument("-o", "--output", type=Path, required=required, metavar="FILE", help=about)


def table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Aligned columns for a person, with numbers to the right."""
    cells = [list(headers), *(["" if cell is None else cell for cell in row] for row in rows)]
    columns = []
    for column in zip(*cells, strict=True):
        texts = [" ".join(str(cell).split()) for cell in column]
        numeric = any(isinstance(cell, int | float) for cell in column)
        width = max(map(len, texts))
        columns.append([text.rjust(width) if numeric else text.ljust(width) for text in texts])
    return "\n".join("  ".join(line).rstrip() for line in zip(*columns, strict=True))


def _is_source(typed: str) -> bool:
    return typed == "-" or _is_file(Path(typed))


def _is_file(path: Path) -> bool:
    """Pipes count, such as /dev/stdin. A deck's name may be no possible path at all."""
    try:
        return path.exists() and not path.is_dir()
    except OSError:
        return False
