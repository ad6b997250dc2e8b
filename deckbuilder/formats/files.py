"""Reading users' files within limits, and writing ours whole or not at all."""

import os
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from deckbuilder.errors import UserError

MEGABYTE = 1_000_000
MAX_BYTES = 50 * MEGABYTE
MAX_ROWS = 200_000

_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_UNSAFE = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror or error}.") from error
    if len(data) > limit:
        raise too_large(path.name, limit)
    return data


def check_length(text: str, limit: int = MAX_BYTES) -> None:
    """The limit on files holds for a paste too."""
    if len(text) > limit:
        raise too_large("The list", limit)


def too_large(what: str, limit: int) -> UserError:
    return UserError(f"{what} is too large: the limit is {limit // MEGABYTE:,} MB.")


def decode(data: bytes) -> str:
    """The text, without a byte order mark and with every line ending as "\\n"."""
    import charset_normalizer

    # Card names are odd words and symbols, which the default threshold takes for noise.
    found = charset_normalizer.from_bytes(
        data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10, preemptive_behaviour=False
    )
    # Valid UTF-8 is never an accident, however much likelier another reading looks.
    best = max(found, key=lambda each: "utf_8" in each.could_be_from_charset, default=None)
    if best is None or "\0" in (text := str(best)):
        raise UserError("The file is not text that Deck Lab can read: save it as UTF-8.")
    return plain_lines(text)


def plain_lines(text: str) -> str:
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def unfenced(text: str) -> str:
    """`plain_lines`, without the ``` lines that a chat puts around a list."""
    text = plain_lines(text)
    return _FENCE.sub("", text) if "```" in text else text


def read_text(path: Path) -> str:
    return decode(read_bytes(path))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A path to write to. It becomes `path` if the block ends well, and is removed if not."""
    draft = None
    try:
        if path.exists() and not path.is_file():
            raise UserError(f"{path} cannot be written: it is a folder or a device.")
        target = Path(os.path.realpath(path))  # a link stays a link
        draft = target.parent / f".{secrets.token_hex(6)}{path.suffix}"
        draft.touch(exist_ok=False)
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise UserError(f"{path} cannot be written: {error.strerror or error}.") from error
    finally:
        if draft:
            with suppress(OSError):
                draft.unlink()


def write(path: Path, content: str | bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)


def file_name(name: str, suffix: str = "") -> str:
    """A deck's or set's name as a file's name that every system takes.

    >>> file_name('../Igor: "The Intern"', ".txt")
    'Igor The Intern.txt'
    """
    stem = " ".join(_UNSAFE.sub(" ", name).split()).strip(". ")
    stem = stem.encode()[:200].decode(errors="ignore") or "Untitled"
    return ("_" + stem if _WINDOWS_DEVICE.match(stem) else stem) + suffix


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"The folder {folder} cannot be made: {error.strerror}.") from error


def free_path(folder: Path, name: str, suffix: str) -> Path:
    """A path in `folder` that nothing has yet: "Name.txt", or else "Name (2).txt" and so on."""
    endings = (suffix if copy == 1 else f" ({copy}){suffix}" for copy in count(1))
    paths = (folder / file_name(name, ending) for ending in endings)
    return next(path for path in paths if not os.path.lexists(path))
