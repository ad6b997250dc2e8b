"""Opens a user's zip file without reading more of its directory than a fair one could need."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from deckbuilder.errors import UserError

MAX_DIRECTORY = 16_000_000  # bytes


@contextmanager
def opened(path: Path, max_files: int) -> Iterator[zipfile.ZipFile]:
    """Read its members in pieces: a larger read than MAX_DIRECTORY is refused."""
    too_many = UserError(f"An archive can hold at most {max_files:,} files.")

    class Capped(io.FileIO):
        """`zipfile` reads the directory in one piece, before the files can be counted."""

        def read(self, size: int | None = -1, /) -> bytes:
            if size and size > MAX_DIRECTORY:
                raise too_many
            return super().read(size)

    with Capped(path) as file, zipfile.ZipFile(file) as archive:
        if len(archive.filelist) > max_files:
            raise too_many
        yield archive
