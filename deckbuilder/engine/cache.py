"""Keeps between runs what is slow to build and can be built again.

Each build is a folder with a checksum: damaged machine code would crash the process that loads it.
"""

import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_cache_path

CHECKSUM = "checksum"
KEPT_BUILDS = 3  # of one name, so that a few installed versions do not evict each other


def cache_folder() -> Path:
    named = os.environ.get("DECKBUILDER_CACHE")
    return Path(named) if named else user_cache_path("deckbuilder", appauthor=False)


def build_folder(name: str, inputs: Iterable[bytes]) -> Path:
    """Where `name` is kept when it is built from these inputs, by this Python."""
    return cache_folder() / name / _digest([sys.version.encode(), *inputs])[:16]


def is_whole(folder: Path) -> bool:
    try:
        return (folder / CHECKSUM).read_bytes() == _checksum(folder)
    except OSError:
        return False


@contextmanager
def building(folder: Path) -> Iterator[Path]:
    """Gives an empty folder to fill, which then takes the place of `folder`."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as private:
        draft = Path(private, "draft")
        draft.mkdir()  # with the usual permissions, so that other accounts can read the build
        yield draft
        (draft / CHECKSUM).write_bytes(_checksum(draft))
        discard(folder)
        try:
            draft.rename(folder)
        except OSError:
            if not is_whole(folder):  # or else another process has just built the same
                raise
    with suppress(FileNotFoundError):  # another process is clearing up too
        others = sorted(set(folder.parent.iterdir()) - {folder}, key=os.path.getmtime, reverse=True)
        for outdated in others[KEPT_BUILDS - 1 :]:
            discard(outdated)


def discard(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)


def _checksum(folder: Path) -> bytes:
    files = sorted(path for path in folder.iterdir() if path.name != CHECKSUM)
    return _digest(path.name.encode() + path.read_bytes() for path in files).encode()


def _digest(parts: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(part)
    return digest.hexdigest()
