"""Times backing up, checking, packing and restoring a generated library.

python tests/benchmarks/library.py [CARDS ...]
"""

import sys
import tempfile
import time
from pathlib import Path

from window import generate

import deckbuilder.app  # noqa: F401 - it lists the games
from deckbuilder.formats import library_archive
from deckbuilder.library import checks
from deckbuilder.library.backups import Reason
from deckbuilder.library.library import Library


def measure(scratch, size):
    generate(folder := scratch / "library", size)
    archive = scratch / "all.decklab"
    with Library(folder) as library:
        backups = library.database.backups
        jobs = {
            "back up": lambda: backups.make(Reason.AUTOMATIC),
            "find nothing to back up": lambda: backups.make_if_changed(Reason.AUTOMATIC),
            "check": lambda: checks.check(folder),
            "save as one file": lambda: library_archive.write(archive, library),
            "restore a backup": lambda: library_archive.restore(backups.all()[0].path, folder),
            "restore elsewhere": lambda: library_archive.restore(archive, scratch / "other"),
        }
        print(f"{size:,} cards, {library.database.path.stat().st_size / 1e6:.0f} MB")
        for title, job in jobs.items():
            wall, cpu = time.perf_counter(), time.process_time()
            job()
            wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
            print(f"  {title:<26}{wall * 1000:8.0f} ms{cpu * 1000:8.0f} ms of CPU")


if __name__ == "__main__":
    for size in map(int, sys.argv[1:] or (3_000, 30_000)):
        with tempfile.TemporaryDirectory() as scratch:
            measure(Path(scratch), size)
