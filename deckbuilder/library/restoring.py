"""Puts another library's file in the place of the present one, which is always kept."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from datetime import datetime
from pathlib import Path

from deckbuilder.errors import UserError
from deckbuilder.library import checks, migrations, storage
from deckbuilder.library.backups import Backup, Backups, Reason
from deckbuilder.library.database import Database
from deckbuilder.library.library import Library
from deckbuilder.library.storage import DAMAGED_FOLDER, FILE_NAME, Damaged


@contextmanager
def staging(folder: Path) -> Iterator[Path]:
    """A place for a library's file while it is tried out, on the library's own disk."""
    with storage.explained(folder / FILE_NAME, f"Nothing was restored in {folder}"):
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=storage.DRAFT, dir=folder) as stage:
            yield Path(stage) / FILE_NAME


def prepare(staged: Path) -> None:
    """Refuse a staged file unless it opens whole, and bring it up to date."""
    checks.check_file(staged)
    with closing(storage.connect(staged)) as file:
        if not migrations.version(file):
            raise Damaged(staged, "it holds no library")
    with Library(staged.parent) as library:
        checks.check_rows(library)


def newest_good(folder: Path) -> Backup | None:
    for backup in Backups(folder).all():
        # Not on the library's disk, which may be why the library is damaged.
        with suppress(UserError), staging(Path(tempfile.gettempdir())) as staged:
            with storage.explained(backup.path):
                storage.snapshot(backup.path, staged)
            prepare(staged)
            return backup
    return None


def install(staged: Path, folder: Path, database: Database | None = None) -> Path | None:
    """Make a prepared file the library, and give where the old one is kept, if there was one.

    `database` is this program's own hold on the library. Other programs notice by themselves.
    """
    path = folder / FILE_NAME
    if _is_sound(path):
        return _overwrite(staged, folder).path
    with database.released() if database else nullcontext():
        return _replace_damaged(staged, path)


def _is_sound(path: Path) -> bool:
    if not storage.is_written(path):
        return False
    try:
        checks.check_file(path)
    except Damaged:
        return False
    return True


def _overwrite(staged: Path, folder: Path) -> Backup:
    """One transaction on the live file, so that other windows see the old library or the new."""
    kept: list[Backup] = []

    def keep(status: int, *_: int) -> None:
        _refuse_if_busy(status)
        # The first step took the write lock, so no edit can fall between backup and restore.
        if not kept:
            kept.append(Backups(folder).make(Reason.RESTORE))

    with (
        closing(storage.connect(staged)) as new,
        closing(storage.connect(folder / FILE_NAME)) as live,
    ):
        storage.prepare_to_write(live)
        half = new.execute("PRAGMA page_count").fetchone()[0] // 2
        new.backup(live, pages=half, progress=keep)
    return kept[0]


def _replace_damaged(staged: Path, path: Path) -> Path | None:
    """The file and its log are kept, unchanged, in a folder of their own."""
    if not (parts := [part for part in storage.parts(path) if part.exists()]):
        storage.snapshot(staged, path)
        return None
    (path.parent / DAMAGED_FOLDER).mkdir(exist_ok=True)
    stamp = f"{datetime.now():%Y-%m-%d_%H%M%S}_"
    aside = Path(tempfile.mkdtemp(prefix=stamp, dir=path.parent / DAMAGED_FOLDER))
    try:
        parts[0].rename(aside / parts[0].name)
    except PermissionError:  # Windows renames no file that another window has open
        for part in parts:
            if not part.name.endswith("-shm"):  # the log's index, which is locked and not needed
                storage.copy_durably(part, aside / part.name)
        storage.sync_folder(aside)
        _overwrite_damaged(staged, path)
    else:
        for part in parts[1:]:
            part.rename(aside / part.name)
        storage.sync_folder(aside)
        storage.snapshot(staged, path)
    return aside


def _overwrite_damaged(staged: Path, path: Path) -> None:
    """SQLite can replace every page of a file, so long as its header can be read."""
    with closing(storage.connect(staged)) as new, closing(storage.connect(path)) as live:
        try:
            with storage.explained(path, f"Nothing was restored in {path.parent}"):
                live.execute("PRAGMA writable_schema = ON")  # accept a file that was cut short
                new.backup(live, progress=_refuse_if_busy)
        except Damaged as error:
            raise UserError(
                "Nothing was restored: another program has the damaged library open. "
                "Close Deck Lab's other windows, and restore again."
            ) from error


def _refuse_if_busy(status: int, *_: int) -> None:
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise UserError("Nothing was restored: another program is busy with the library.")
