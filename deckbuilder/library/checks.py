"""Whether a library is sound: its file, what its rows say, and its pictures."""

import re
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.exc import OperationalError

from deckbuilder.cards.registry import GAMES
from deckbuilder.errors import UserError
from deckbuilder.library import migrations, storage
from deckbuilder.library.library import Library
from deckbuilder.library.pictures import content_name
from deckbuilder.library.storage import Damaged
from deckbuilder.library.tables import CARD, DECK, OWNED, PRINTING, SETTING
from deckbuilder.phrases import counted, listed
from deckbuilder.progress import Progress, unwatched, watched


class Contents(NamedTuple):
    """Of every game together. The samples are left out: each library has those."""

    cards: int
    decks: int
    owned: int

    def __str__(self) -> str:
        own, copies = counted(self.cards, "card"), counted(self.owned, "copy", "copies")
        return f"{counted(self.decks, 'deck')}, {own} of your own, {copies} in the collection"


def contents(path: Path) -> Contents:
    """A quick look into a library's file or a backup, of any version."""
    with storage.explained(path, f"{path.name} cannot be read"), _reading(path) as file:
        (cards,) = storage.execute(file, select(func.count()).where(~CARD.c.sample)).fetchone()
        (decks,) = storage.execute(file, select(func.count()).where(~DECK.c.binned)).fetchone()
        owned = None
        if migrations.version(file) >= 3:
            (owned,) = storage.execute(file, select(func.sum(OWNED.c.copies))).fetchone()
        return Contents(cards, decks, owned or 0)


def check_file(path: Path) -> None:
    """Raise Damaged unless it is sound and has just the tables of its version. It only reads."""
    with storage.explained(path, f"{path.name} cannot be read"), _reading(path) as file:
        migrations.pending(file)
        storage.verify(file, path)
        version = migrations.version(file)
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as model:
            migrations.run(model, range(1, version + 1))
            if version < 0 or _schema(file) != _schema(model):
                raise Damaged(path, "its tables are not those of a library")


def check_rows(library: Library) -> None:
    """Read all that the screens would. SQLite has no checksums: a sound page may hold nonsense."""
    path = library.database.path
    try:
        for (key,) in library.database.read(select(SETTING.c.key)):
            library.settings.get(key)
        for game in GAMES.values():
            library.cards.catalog(game)
            library.collection.snapshot(game)
            library.saved_games.all(game)
            for deck in (*library.decks.all(game), *library.decks.all(game, binned=True)):
                game.mode(deck.mode)
                library.decks.history.versions(deck)
    except Exception as error:
        raise Damaged(path, "some of its cards, decks or settings cannot be read") from error


def check_pictures(library: Library, progress: Progress = unwatched) -> list[str]:
    """A sentence for each picture that is missing, or no longer what it was."""
    named, problems = pictures(library.database.path), []
    for name, cards in watched(named.items(), progress, stride=1):
        path = library.pictures.folder / name
        if sound_picture(path) is None:
            fault = "damaged" if path.exists() else "missing"
            problems.append(f"The picture of {listed(cards[:3])} is {fault} ({name}).")
    return problems


def check(folder: Path, progress: Progress = unwatched) -> list[str]:
    """Raise Damaged if the library needs a backup restored; else give its lesser problems."""
    if storage.is_written(path := folder / storage.FILE_NAME):
        check_file(path)
    with Library(folder) as library:
        check_rows(library)
        return check_pictures(library, progress)


def cause_of(error: Exception, folder: Path) -> Exception:
    """What looks like a bug may be damage that SQLite could not see."""
    from_sql = isinstance(error.__cause__, sqlite3.OperationalError | OperationalError)
    if (from_sql or not isinstance(error, UserError)) and (folder / storage.FILE_NAME).exists():
        try:
            check(folder)
        except UserError as found:
            return found if isinstance(found, Damaged) else error
    return error


def pictures(path: Path) -> dict[str, list[str]]:
    """The pictures that a library's file names, each with the names of its cards."""
    query = select(PRINTING.c.image, CARD.c.name).join(CARD).where(PRINTING.c.image != "")
    named: dict[str, list[str]] = {}
    with storage.explained(path), _reading(path) as file:
        for image, card in storage.execute(file, query):
            # A path here would have the app show, and export, a file from outside the library.
            if not isinstance(image, str) or re.search(r"[/\\:\0]|^\.", image):
                raise Damaged(path, "it names a picture outside its folder")
            named.setdefault(image, []).append(card)
    return named


def sound_picture(path: Path) -> bytes | None:
    """A stored picture's bytes, if they are still those that gave it its name."""
    with suppress(OSError):
        if path.is_file() and path.name == content_name(data := path.read_bytes(), path.suffix):
            return data
    return None


def _reading(path: Path) -> closing[sqlite3.Connection]:
    if not path.is_file():
        raise UserError(f"{path} cannot be read: there is no such file.")
    return closing(storage.connect_to_read(path))


def _schema(connection: sqlite3.Connection) -> set[tuple[object, ...]]:
    query = (
        "SELECT CAST(item.type || ' ' || item.name || ' ' || coalesce(field.name, '') AS BLOB),"
        " typeof(item.name), field.cid FROM sqlite_master AS item"
        " LEFT JOIN pragma_table_info(item.name) AS field ON item.type = 'table'"
        " WHERE item.name NOT LIKE 'sqlite\\_%' ESCAPE '\\'"
    )
    return set(connection.execute(query))
