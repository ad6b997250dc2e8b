"""SQLite files as wholes: opening one, copying one soundly, and saying what is wrong with one."""

import errno
import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import ClauseElement, func, select
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

from deckbuilder.errors import UserError
from deckbuilder.library.tables import SAVED_GAME, SETTING

FILE_NAME = "library.sqlite"
BUSY_SECONDS = 20
DRAFT = ".draft-"  # begins the name of whatever is not whole yet
UNLOCKED = "ro&immutable=1"  # the mode that takes no lock, and makes no file beside the one read
DAMAGED_FOLDER = "damaged"
# Two settings that are given a new random value: one by every edit, and the other by every write
# that changes only settings or saved games.
REVISION, MINOR_REVISION = "revision", "minor revision"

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


class Unwritable(UserError):
    """The disk is full or read-only. What is on it may still be read."""


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    """`mode` is SQLite's: "ro", "rw", "rwc" to create the file, or UNLOCKED."""
    return _connect(f"file://{_uri_path(path)}?mode={mode}")


def _connect(uri: str) -> sqlite3.Connection:
    # No implicit transactions: with them, a failed migration's DDL would stay.
    connection = sqlite3.connect(
        uri, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.execute("PRAGMA temp_store = MEMORY")  # a sort must work on a full disk too
    return connection


@contextmanager
def closed_on_error(connection: sqlite3.Connection) -> Iterator[None]:
    try:
        yield
    except BaseException:
        connection.close()
        raise


def execute(connection: sqlite3.Connection, statement: ClauseElement) -> sqlite3.Cursor:
    """Run a Core statement on a file that is not open as a library, such as a backup."""
    sql = statement.compile(dialect=sqlite.dialect(), compile_kwargs={"literal_binds": True})
    return connection.execute(str(sql))


def connect_to_read(path: Path) -> sqlite3.Connection:
    """Connect read-only, and begin a transaction: one view of the file, whatever others write."""
    try:
        with closed_on_error(connection := connect(path, "ro")):
            connection.execute("BEGIN")
            connection.execute("PRAGMA schema_version")
        return connection
    except sqlite3.OperationalError as error:
        if not _is_unwritable(error):
            raise
    return _copy_without_writing(path)


def _copy_without_writing(path: Path) -> sqlite3.Connection:
    """Even a reader writes the log's index beside the file, unless it has the file to itself."""
    has_log = is_written(parts(path)[1])
    with closing(connect(path, "rw" if has_log else UNLOCKED)) as connection:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        connection.execute("BEGIN")
        connection.execute("PRAGMA schema_version")
        return in_memory(connection)


def in_memory(connection: sqlite3.Connection) -> sqlite3.Connection:
    """A copy. `connection` must be reading already, or it could wait for a lock for ever."""
    with closed_on_error(copy := _connect(":memory:")):
        connection.backup(copy)
    return copy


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
    """A full disk, a locked or a damaged file is the user's to fix; bad SQL is ours."""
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
        kind = Unwritable if _is_unwritable(cause) else UserError
        raise kind(f"{failure}: {reason}.") from error


def _is_unwritable(error: BaseException | None) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EACCES)
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in _CAUSES and code != sqlite3.SQLITE_BUSY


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
        with closing(connect_to_read(source)) as old, closing(connect(draft, "rwc")) as new:
            old.backup(new)
            new.execute("PRAGMA journal_mode = DELETE")  # one file, with no log beside it
            verify(new, source)
        draft.replace(target)
        sync_folder(target.parent)
    finally:
        for part in parts(draft):
            part.unlink(missing_ok=True)


def copy_durably(source: Path, target: Path) -> None:
    """Copy a file's bytes, sound or not, so that the copy outlasts a power cut."""
    shutil.copyfile(source, target)
    with target.open("rb+") as file:
        os.fsync(file.fileno())


def state(path: Path) -> tuple[object, ...]:
    """Files of one state hold the same things, but for settings and games that nobody began."""
    with closing(connect_to_read(path)) as connection:
        version = connection.execute("PRAGMA user_version").fetchone()[0]
        games = select(func.count(), func.max(SAVED_GAME.c.sequence))
        games = games.where(SAVED_GAME.c.begun | SAVED_GAME.c.finished)
        played = execute(connection, games).fetchone() if version >= 5 else None
        mark = execute(connection, select(SETTING.c.value).filter_by(key=REVISION)).fetchone()
    return version, mark, played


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
