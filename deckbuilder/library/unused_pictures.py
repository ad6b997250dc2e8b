"""Removes the pictures that no card, saved game or kept backup uses.

It does so only while no program has the library open. Until then an undo step, a half-made card
or an import in progress may need a picture that no row names.
"""

import re
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import LargeBinary, cast, select

from deckbuilder.errors import UserError
from deckbuilder.library import backups, migrations, storage
from deckbuilder.library.tables import PRINTING, SAVED_GAME, SETTING

_DIGITS = 32
_ENDING = re.compile(rb"\.(?:png|jpg)")
_NAME = re.compile(rf"[0-9a-f]{{{_DIGITS}}}\.(?:png|jpg)")


def remove(path: Path, pictures: Path) -> None:
    """`path` is the library's file. If anything is in the way, the pictures wait for next time."""
    with suppress(UserError, OSError, sqlite3.Error, zlib.error):
        unused = {each.name for each in pictures.iterdir() if _NAME.fullmatch(each.name)}
        if not unused:
            return
        with closing(storage.connect(path)) as library:
            # Each open connection holds a shared lock, so this one is granted only when alone.
            library.execute("PRAGMA busy_timeout = 0")
            library.execute("PRAGMA locking_mode = EXCLUSIVE")
            library.execute("BEGIN EXCLUSIVE")
            if migrations.version(library) != max(migrations.STEPS):
                return
            unused -= _named_in(library)
            for copy in _copies(path.parent):
                if unused:
                    unused -= _named_in_copy(copy)
            if unused:
                storage.verify(library, path)  # damage may hide the rows that name them
            for name in unused:
                (pictures / name).unlink()


def _copies(folder: Path) -> Iterator[Path]:
    """Backups, those that the user renamed included, and damaged libraries."""
    for name in (backups.FOLDER_NAME, storage.DAMAGED_FOLDER):
        if (folder / name).exists():
            yield from _files(folder / name)


def _files(folder: Path) -> Iterator[Path]:
    """Unlike `rglob`, it fails on a folder that cannot be listed."""
    for path in folder.iterdir():
        yield from _files(path) if path.is_dir() else [path]


def _named_in_copy(path: Path) -> set[str]:
    try:
        with closing(storage.connect(path, storage.UNLOCKED)) as copy:
            return _named_in(copy)
    except (sqlite3.Error, zlib.error, UnicodeDecodeError):  # what is left may yet be rescued
        return _names(path.read_bytes())


def _named_in(file: sqlite3.Connection) -> set[str]:
    named = {image for (image,) in storage.execute(file, select(PRINTING.c.image))}
    # Settings hold the card that the editor was left on, and the games of schema 4.
    for (value,) in storage.execute(file, select(cast(SETTING.c.value, LargeBinary))):
        named |= _names(value)
    if migrations.version(file) >= 5:
        for (contents,) in storage.execute(file, select(SAVED_GAME.c.contents)):
            named |= _names(zlib.decompress(contents))
    return named


def _names(data: bytes) -> set[str]:
    """Searching for the endings is many times quicker than for whole names."""
    endings = _ENDING.finditer(data)
    return {data[each.start() - _DIGITS : each.end()].decode("latin-1") for each in endings}
