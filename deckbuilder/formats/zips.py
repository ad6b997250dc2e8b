"""Opens a user's zip file, with limits on its directory and on each member."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from deckbuilder.errors import UserError
from deckbuilder.formats.files import MEGABYTE, too_large

MAX_DIRECTORY = 16_000_000  # bytes
# What `zipfile` raises on a file that is damaged.
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)


@contextmanager
def opened(path: Path, max_files: int) -> Iterator[zipfile.ZipFile]:
    """Read its members in pieces, as `read` does: more than MAX_DIRECTORY at once is refused."""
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


def check(member: zipfile.ZipInfo, limit: int) -> None:
    """Refuse a member that cannot be unpacked within `limit` bytes."""
    if member.file_size > limit:
        raise too_large(member.filename, limit)
    # The other methods unpack a block whole, however large it turns out to be.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise UserError(
            "The archive is packed in an unusual way: zip it again with the usual settings."
        )
    if member.flag_bits & 1:  # the format's bit for encryption
        raise UserError("The archive has a password: zip it again without one.")
    if member.header_offset < 0:
        raise zipfile.BadZipFile(member.filename)


def read(archive: zipfile.ZipFile, member: zipfile.ZipInfo, limit: int) -> bytes:
    check(member, limit)
    with archive.open(member) as file:
        return b"".join(iter(lambda: file.read(MEGABYTE), b""))
