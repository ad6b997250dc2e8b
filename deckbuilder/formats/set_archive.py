"""A set with its pictures, as one zip file: `cards.csv`, `set.json` and `pictures/`.

No name in an archive is ever used as a path: pictures are unpacked under names of our own.
"""

import json
import shutil
import tempfile
import weakref
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.columns import columns
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import fold
from deckbuilder.cards.registry import GAMES
from deckbuilder.errors import UserError
from deckbuilder.formats import card_list, files, sheets, workbooks, zips
from deckbuilder.formats.card_list import ImportPlan
from deckbuilder.library import pictures
from deckbuilder.library.library import Library
from deckbuilder.progress import Progress, unwatched, watched

VERSION = 1
LIST, ABOUT, PICTURES = "cards.csv", "set.json", "pictures"
LIST_SUFFIXES = (".csv", ".tsv", ".xlsx", ".ods")
MAX_FILES = 50_000
MAX_MEGABYTES = 4_000  # unpacked
MAX_GROWTH = 20
MAX_ABOUT = 10 * files.MEGABYTE


def write(
    path: Path, library: Library, game: Game, cards: Sequence[Card], progress: Progress = unwatched
) -> None:
    pictured = [(card, each) for card in cards for each in card.printings if each.image]
    stored = {library.pictures.folder / Path(each.image).name for _, each in pictured}
    stored = {picture for picture in stored if picture.is_file()}
    faces = [[card.name, each.set, each.number] for card, each in pictured if each.full_face]
    about = json.dumps({"version": VERSION, "game": game.key, "whole_faces": faces})
    table = sheets.encode(
        sheets.as_csv(columns(game), card_list.rows(game, watched(cards, progress)))
    )
    _check_size([len(about), len(table), *(picture.stat().st_size for picture in stored)])
    with files.replacing(path) as draft, zipfile.ZipFile(draft, "w") as archive:
        archive.writestr(ABOUT, about, zipfile.ZIP_DEFLATED)
        archive.writestr(LIST, table, zipfile.ZIP_DEFLATED)
        for picture in watched(sorted(stored), progress):
            archive.writestr(f"{PICTURES}/{picture.name}", picture.read_bytes())


def is_archive(path: Path) -> bool:
    """A zip file that is not a workbook, as xlsx and ods are."""
    if not (path.is_file() and zipfile.is_zipfile(path)):
        return path.suffix.lower() == ".zip"
    with _opened(path) as archive:
        return workbooks.MARKS.isdisjoint(archive.namelist())


def read(path: Path, library: Library, game: Game, progress: Progress = unwatched) -> ImportPlan:
    """What importing the archive would do. Its unpacked pictures last as long as the plan."""
    folder = Path(tempfile.mkdtemp(prefix="deckbuilder-"))
    try:
        with _opened(path) as archive:
            contents = _Contents(archive, path.stat().st_size, folder)
            planned = _plan(contents, library.cards.catalog(game), progress)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    weakref.finalize(planned, shutil.rmtree, folder, ignore_errors=True)
    return planned


def unpacked_name(name: str, data: bytes, number: int) -> str:
    """A picture from a library keeps its name. Any other is numbered, to be set upright later."""
    own = pictures.content_name(data, ".png" if name.endswith(".png") else ".jpg")
    return own if name == own else str(number)


def _plan(contents: "_Contents", catalog: Catalog, progress: Progress) -> ImportPlan:
    faces = _whole_faces(contents.about(), catalog.game)
    tables = sheets.load(contents.card_list(), card_list.synonyms(catalog.game))
    tables = [contents.unpack(card_list.with_counts(each), progress) for each in tables]
    planned = card_list.plan(tables, catalog, [contents.folder], progress, faces)
    if missing := list(contents.missing):
        planned.notes.append(f"Pictures missing from the archive: {sheets.first_few(missing, 3)}.")
    return planned


def _whole_faces(about: Any, game: Game) -> set[tuple[str, ...]] | None:
    """The printings whose picture is the whole face. A zip made by hand does not say."""
    match about:
        case None:
            return None
        case {"version": int(version)} if version > VERSION:
            raise UserError("The archive comes from a newer Deck Lab: update to import it.")
        case {"game": str(key)} if key != game.key:
            title = GAMES[key].title if key in GAMES else "another game"
            raise UserError(f"The archive holds cards for {title}: switch to that game first.")
        case {"whole_faces": list(faces)} if all(isinstance(face, list) for face in faces):
            return {tuple(fold(str(word)) for word in face) for face in faces}
    raise UserError(f"The archive's {ABOUT} is damaged.")


class _Contents:
    """An archive's files, by their last names: people zip a folder as often as what is in it."""

    def __init__(self, archive: zipfile.ZipFile, packed: int, folder: Path) -> None:
        sizes = [member.file_size for member in archive.infolist()]
        _check_size(sizes)
        # Pictures hardly shrink, so a small file that unpacks to far more is no set.
        if sum(sizes) > 2 * files.MAX_BYTES + MAX_GROWTH * packed:
            raise UserError(f"An archive can unpack to at most {MAX_GROWTH} times its size.")
        self.folder = folder
        self.unpacked: dict[str, str] = {}  # a member's name, and its file's in the folder
        self.missing: dict[str, None] = {}
        self._archive = archive
        self._members: dict[str, list[zipfile.ZipInfo]] = {}
        for member in archive.infolist():
            name = _path(member.filename).name
            if not member.is_dir() and not name.startswith((".", "~$")):
                self._members.setdefault(name, []).append(member)

    def about(self) -> Any:
        member = self._find(ABOUT)
        try:
            return member and json.loads(zips.read(self._archive, member, MAX_ABOUT))
        except (ValueError, RecursionError):
            raise UserError(f"The archive's {ABOUT} is damaged.") from None

    def card_list(self) -> bytes:
        lists = [name for name in self._members if name.endswith(LIST_SUFFIXES)]
        member = self._find(lists[0] if len(lists) == 1 else LIST)
        if member is None:
            raise UserError(f"The archive needs one list of cards, named {LIST}.")
        return zips.read(self._archive, member, files.MAX_BYTES)

    def unpack(self, table: sheets.Spreadsheet, progress: Progress) -> sheets.Spreadsheet:
        """The table, naming only pictures that are now in the folder."""
        if (at := table.columns.get("image")) is None:
            return table
        rows = [
            [*row[:at], self._picture(row[at]), *row[at + 1 :]] if at < len(row) else row
            for row in watched(table.rows[table.start :], progress)
        ]
        return replace(table, rows=[*table.rows[: table.start], *rows])

    def _picture(self, cell: str) -> str:
        if not (named := cell.strip()):
            return ""
        if (member := self._find(named)) is None:
            self.missing[named[:80]] = None
            return ""
        if member.filename not in self.unpacked:
            data = zips.read(self._archive, member, pictures.MAX_MEGABYTES * files.MEGABYTE)
            path = self.folder / unpacked_name(_path(named).name, data, len(self.unpacked))
            path.write_bytes(data)
            pictures.check(path, named)
            self.unpacked[member.filename] = path.name
        return self.unpacked[member.filename]

    def _find(self, named: str) -> zipfile.ZipInfo | None:
        wanted = _path(named)
        members = self._members.get(wanted.name, [])
        if len(members) > 1:
            depth = len(wanted.parts)
            members = [m for m in members if _path(m.filename).parts[-depth:] == wanted.parts]
        return members[0] if members else None


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zips.opened(path, MAX_FILES) as archive:
            yield archive
    except zips.DAMAGE as error:
        raise UserError(f"{path.name} is damaged, or is not a set archive.") from error
    except OSError as error:
        raise UserError(f"{path.name} cannot be unpacked: {error.strerror or error}.") from error


def _check_size(sizes: Sequence[int]) -> None:
    if len(sizes) > MAX_FILES:
        raise UserError(f"An archive can hold at most {MAX_FILES:,} files.")
    if sum(sizes) > MAX_MEGABYTES * files.MEGABYTE:
        raise UserError(f"An archive can hold at most {MAX_MEGABYTES:,} MB, unpacked.")


def _path(name: str) -> PurePosixPath:
    return PurePosixPath(fold(name).replace("\\", "/"))
