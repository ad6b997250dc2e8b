"""A whole library as one zip file, `library.sqlite` and `pictures/`, and restoring from any backup.

No name in an archive is used as a path: a picture is stored under the name that its bytes give.
"""

import shutil
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from deckbuilder.errors import UserError
from deckbuilder.formats import files, zips
from deckbuilder.formats.samples import open_library
from deckbuilder.library import checks, pictures, restoring, storage
from deckbuilder.library.checks import Contents
from deckbuilder.library.database import Database
from deckbuilder.library.library import PICTURES_NAME, Library
from deckbuilder.library.storage import FILE_NAME, Damaged
from deckbuilder.phrases import counted
from deckbuilder.progress import Progress, unwatched, watched

SUFFIX = ".decklab"
MAX_DATABASE = 2_000 * files.MEGABYTE
MAX_FILES = 150_000
MAX_PICTURE = 50 * files.MEGABYTE

PictureSource = Callable[[str], bytes | None]


class Restored(NamedTuple):
    contents: Contents
    kept: Path | None  # where the library that it replaced is
    lacking: int  # pictures that neither the backup nor the library has

    def __str__(self) -> str:
        words = f"Restored {self.contents}."
        if self.lacking:
            words += f" Not in the backup: {counted(self.lacking, 'picture')}."
        return words


def write(path: Path, library: Library, progress: Progress = unwatched) -> int:
    """Gives the number of pictures that were left out, being missing or damaged."""
    if path.resolve() in storage.parts(library.database.path.resolve()):
        raise UserError(f"{path} is the library itself: choose another name.")
    missing = 0
    # The scratch folder is on the target's disk, since the system's may be the full one.
    with (
        files.replacing(path) as draft,
        TemporaryDirectory(prefix=storage.DRAFT, dir=draft.parent) as scratch,
    ):
        copy = Path(scratch) / FILE_NAME
        with storage.explained(library.database.path, f"{path} cannot be written"):
            storage.snapshot(library.database.path, copy)
        if copy.stat().st_size > MAX_DATABASE:
            raise files.too_large("The library", MAX_DATABASE)
        if len(names := checks.pictures(copy)) >= MAX_FILES:
            raise UserError(f"An archive can hold at most {MAX_FILES:,} files.")
        with zipfile.ZipFile(draft, "w", strict_timestamps=False) as archive:
            archive.write(copy, FILE_NAME, zipfile.ZIP_DEFLATED)
            for name in watched(names, progress, stride=1):
                if data := checks.sound_picture(library.pictures.folder / name):
                    archive.writestr(f"{PICTURES_NAME}/{name}", data)
                else:
                    missing += 1
    return missing


def is_library(path: Path) -> bool:
    """Whether a file is meant as a library, damaged or not."""
    with suppress(UserError, OSError, *zips.DAMAGE):
        if path.suffix.lower() == ".zip":
            with zips.opened(path, MAX_FILES) as archive:
                return FILE_NAME in archive.namelist()
    return path.suffix.lower() in (SUFFIX, ".sqlite")


def restore(
    path: Path, folder: Path, database: Database | None = None, progress: Progress = unwatched
) -> Restored:
    """Make an archive or a backup the library in `folder`. It is tried out whole first."""
    if not path.is_file():
        raise UserError(f"{path} cannot be restored: there is no such file.")
    with restoring.staging(folder) as staged, _unpacked(path, staged) as picture:
        restoring.prepare(staged)
        names, missing = checks.pictures(staged), 0
        for name in watched(names, progress, stride=1):
            if not _restore_picture(folder / PICTURES_NAME / name, picture):
                missing += 1
        progress(len(names), len(names))  # the last chance to cancel
        contents = checks.contents(staged)
        kept = restoring.install(staged, folder, database)
        for name in names:  # a program that closed meanwhile may have removed them as unused
            if not (target := folder / PICTURES_NAME / name).exists():
                _restore_picture(target, picture)
        return Restored(contents, kept, missing)


def start_new(folder: Path, database: Database | None = None) -> Restored:
    """Replace a damaged library with a new one that holds only the samples."""
    with restoring.staging(folder) as staged:
        open_library(staged.parent).close()
        return Restored(checks.contents(staged), restoring.install(staged, folder, database), 0)


def _restore_picture(target: Path, source: PictureSource) -> bool:
    if checks.sound_picture(target):
        return True
    data = source(target.name)
    if data is None or pictures.content_name(data, target.suffix) != target.name:
        return False
    target.parent.mkdir(exist_ok=True)
    files.write(target, data)
    return True


@contextmanager
def _unpacked(path: Path, staged: Path) -> Iterator[PictureSource]:
    """Copy the database to `staged`, and give a function that reads its pictures."""
    try:
        # Told by SQLite's failure, since opening a live database here would drop its locks.
        if _copied(path, staged):
            # Beside a library's own file, or beside the folder of its backups.
            near = [parent / PICTURES_NAME for parent in path.absolute().parents[:2]]
            yield lambda name: next(
                filter(None, (checks.sound_picture(each / name) for each in near)), None
            )
            return
        with zips.opened(path, MAX_FILES) as archive:
            if (member := archive.NameToInfo.get(FILE_NAME)) is None:
                raise UserError(f"{path.name} holds no library. Import a set of cards instead.")
            zips.check(member, MAX_DATABASE)
            with archive.open(member) as packed, staged.open("wb") as file:
                shutil.copyfileobj(packed, file)
            yield lambda name: _picture(archive, name)
    except Damaged as error:
        raise UserError(f"{path.name} cannot be restored: {error.fault}.") from error
    except zips.DAMAGE as error:
        raise UserError(f"{path.name} is damaged, or is not a Deck Lab backup.") from error


def _copied(path: Path, staged: Path) -> bool:
    try:
        with storage.explained(path, f"{path.name} cannot be restored"):
            storage.snapshot(path, staged)
    except Damaged:
        if path.suffix == ".sqlite":
            raise
        return False
    return True


def _picture(archive: zipfile.ZipFile, name: str) -> bytes | None:
    member = archive.NameToInfo.get(f"{PICTURES_NAME}/{name}")
    return zips.read(archive, member, MAX_PICTURE) if member else None
