"""The copies of a library in its `backups` folder: when one is made, and which are kept.

A backup is the SQLite file alone. It shares the library's pictures. Backups are numbered, and
the numbers give their order, since a clock can be wrong.
"""

import re
import shutil
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from deckbuilder.errors import UserError
from deckbuilder.library import storage

FOLDER_NAME = "backups"
INTERVAL = timedelta(minutes=15)
KEPT_NEWEST = 8  # for each reason
# The last backup of so many days, weeks and months. Only those with one count, so a year away
# costs none.
KEPT_PERIODS = {"%Y-%j": 14, "%G-%V": 8, "%Y-%m": 24}
_STAMP = "%Y-%m-%d_%H%M%S.%f"
_NAME = re.compile(r"(?:(\d+)_)?(.+)Z_(\w+)")  # the number, the time and the reason
_DAY_SECONDS = 24 * 60 * 60


class Reason(Enum):
    AUTOMATIC = "Automatic"
    MANUAL = "Made by you"
    UPGRADE = "Before an upgrade"
    BULK = "Before a large change"
    RESTORE = "Before a restore"


class Backup(NamedTuple):
    made: datetime
    reason: Reason
    path: Path
    number: int = 0  # those of schema 4 and before have none

    @property
    def when(self) -> str:
        local = self.made.astimezone()
        return f"{local.day} {local:%B %Y, %H:%M}"


class Backups:
    def __init__(self, library_folder: Path) -> None:
        self.folder = library_folder / FOLDER_NAME
        self._source = library_folder / storage.FILE_NAME

    def all(self) -> list[Backup]:
        """Newest first. A file that the user put here or renamed is not one, so it stays."""
        found = []
        for path in self.folder.glob("*.sqlite"):
            if name := _NAME.fullmatch(path.stem):
                number, stamp, reason = name.groups("0")
                with suppress(ValueError, KeyError):
                    made = datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC)
                    found.append(Backup(made, Reason[reason.upper()], path, int(number)))
        return sorted(found, key=lambda backup: (backup.number, backup.made), reverse=True)

    def make(self, reason: Reason) -> Backup:
        """Back up what is committed. A damaged library is refused: it must not push others out."""
        made, number = _now(), max((backup.number for backup in self.all()), default=0) + 1
        path = self.folder / f"{number:06}_{made:{_STAMP}}Z_{reason.name.lower()}.sqlite"
        with storage.explained(self._source, f"A backup cannot be written in {self.folder}"):
            self.folder.mkdir(exist_ok=True)
            storage.snapshot(self._source, path)
        self._tidy()
        return Backup(made, reason, path, number)

    def make_if_changed(self, reason: Reason, interval: timedelta = timedelta()) -> Backup | None:
        """Unless the last one for this reason holds the same, or is younger than `interval`."""
        last = next((each for each in self.all() if each.reason is reason), None)
        if last and (timedelta() <= _now() - last.made < interval or self._is_current(last)):
            return None
        return self.make(reason)

    def _is_current(self, backup: Backup) -> bool:
        with suppress(UserError), storage.explained(backup.path):
            return storage.state(backup.path) == storage.state(self._source)
        return False

    def _tidy(self) -> None:
        for backup in outdated(self.all()):
            with suppress(OSError):
                backup.path.unlink()
        for folder in (self.folder, self.folder.parent):
            for draft in folder.glob(f"{storage.DRAFT}*"):  # left by a crash
                with suppress(OSError):
                    if time.time() - draft.stat().st_mtime > _DAY_SECONDS:
                        if draft.is_dir():
                            shutil.rmtree(draft)
                        else:
                            draft.unlink()


def outdated(backups: Sequence[Backup]) -> list[Backup]:
    """Which of these, given newest first, are no longer worth keeping."""
    thinned = [backup for backup in backups if backup.reason is not Reason.MANUAL]
    kept: set[Backup] = set()
    for reason in Reason:
        kept.update([backup for backup in thinned if backup.reason is reason][:KEPT_NEWEST])
    for period, count in KEPT_PERIODS.items():
        last: dict[str, Backup] = {}
        for backup in thinned:
            last.setdefault(backup.made.astimezone().strftime(period), backup)
        kept.update(list(last.values())[:count])
    return [backup for backup in thinned if backup not in kept]


def _now() -> datetime:
    return datetime.now(UTC)
