"""SQLite files as wholes: opening one, copying one soundly, and saying what is wrong with one."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from deckbuilder.errors import UserError

FILE_NAME = "library.sqlite"
BUSY_SECONDS = 20
DRAFT = ".draft-"  # begins the name of whatever is not whole yet
REVISION = "revision"  # a setting that every edit gives a new random value

UNREADABLE = "parts of it cannot be read"
_NOT_WRITABLE = "its folder is read-only, or is not yours to write in"
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_READONLY: _NOT_WRITABLE,
    sqlite3.SQLITE_CANTOPEN: _NOT_WRITABLE,
    sqlite3.SQLITE_BUSY: "another program is busy with it",
}


class Damaged(UserError):
    """No retry will help: the file must give way to a backup."""

    def __init__(self, path: Path, fault: str) -> None:
        super().__init__(f"{path} is damaged: {fault}.")
        self.path, self.fault = path, fault


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    """`mode` is SQLite's: "ro", "rw", or "rwc" to create the file."""
    # No implicit transactions: with them, a failed migration's DDL would stay.
    return sqlite3.connect(
        f"file://{_uri_path(path)}?mode={mode}",
        timeout=BUSY_SECONDS,
        isolation_level=None,
        check_same_thread=False,
        uri=True,
    )


def prepare_to_write(connection: sqlite3.Connection) -> None:
    """Let readers in while it writes, and have each commit outlast a power cut."""
    deadline = time.monotonic() + BUSY_SECONDS
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # or macOS leaves it in the drive's cache
    while True:  # SQLite does not wait for this one lock
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


@contextmanager
def explained(path: Path, failure: str = "") -> Iterator[None]:
    """A full disk, a locked or a damaged file is the user's to mend; bad SQL is ours."""
    try:
        yield
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes
        if not error.object.startswith(b"malformed database schema"):
            raise
        raise Damaged(path, UNREADABLE) from error
    except (OSError, sqlite3.Error, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        if isinstance(cause, sqlite3.IntegrityError | sqlite3.ProgrammingError):
            raise
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        garbled = str(cause).startswith(("Could not decode", "unsupported file format"))
        if garbled or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise Damaged(path, UNREADABLE) from error
        reason = _CAUSES.get(code) or getattr(cause, "strerror", None) or cause
        failure = failure or f"The library in {path.parent} cannot be used"
        raise UserError(f"{failure}: {reason}.") from error


def verify(connection: sqlite3.Connection, path: Path) -> None:
    """Look at every page, index and link."""
    try:
        sound = connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    except UnicodeDecodeError:  # SQLite's complaint quotes the damaged bytes
        sound = False
    if not sound:
        raise Damaged(path, UNREADABLE)
    if connection.execute("PRAGMA foreign_key_check").fetchone():
        raise Damaged(path, "some of its rows belong to nothing")


def snapshot(source: Path, target: Path) -> None:
    """Copy what is committed, even while others write. `target` appears sound or not at all."""
    draft = target.with_name(DRAFT + os.urandom(6).hex())
    try:
        with closing(connect(source, "ro")) as old, closing(connect(draft, "rwc")) as new:
            old.execute("BEGIN")
            old.execute("PRAGMA schema_version")  # the copy itself would wait for a lock for ever
            old.backup(new)
            new.execute("PRAGMA journal_mode = DELETE")  # one file, with no log beside it
            verify(new, source)
        draft.replace(target)
        sync_folder(target.parent)
    finally:
        for part in parts(draft):
            part.unlink(missing_ok=True)


def state(path: Path) -> tuple[int, str]:
    """The schema's version and the last edit's mark. Files of one state hold the same things."""
    with closing(connect(path, "ro")) as connection:
        version = connection.execute("PRAGMA user_version").fetchone()[0]
        mark = connection.execute("SELECT value FROM setting WHERE key = ?", [REVISION]).fetchone()
    return version, mark[0] if mark else ""


def is_written(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def parts(path: Path) -> list[Path]:
    """A database's file, and those that SQLite may keep beside it."""
    return [path.with_name(path.name + ending) for ending in ("", "-wal", "-shm", "-journal")]


def sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut. Windows cannot open a folder, and need not."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _uri_path(path: Path) -> str:
    """`as_uri` makes a host of a network folder's server, which SQLite would refuse."""
    location = path.absolute().as_uri().removeprefix("file:")
    return location[2:] if location.startswith("///") else location
