"""The library's copies of users' pictures.

A file is named by its content and never changed. `unused_pictures` removes those that nothing
uses. Store a picture before the edit that refers to it.
"""

from __future__ import annotations

import hashlib
import io
import os
import re
import secrets
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from deckbuilder.errors import UserError

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_MEGABYTES = 200
MAX_MEGAPIXELS = 100
KEPT_SIDE = 2048  # 585 dots an inch on a poker card
MAX_LOSSLESS = 400_000  # bytes; a larger PNG is a photo or a painting, which JPEG suits
# Named, because some of Pillow's other readers start a program.
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "HEIF")
SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".heic", ".heif")
ORIENTATION = 0x0112  # the camera's note of how it was held; from 5 up, on its side
KEPT_AS = {"JPEG": ".jpg", "PNG": ".png"}


class Pictures:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def add(self, path: Path) -> Path:
        """Copy a picture in, upright and without the camera's notes of where it was taken."""
        with _opened(path) as image:
            if image.format in KEPT_AS and max(image.size) <= KEPT_SIDE:
                data = path.read_bytes()
                # It comes from a library, and would lose a little each time it was encoded.
                if path.name == content_name(data, KEPT_AS[image.format]):
                    image.load()
                    return self._write(data, path.suffix)
            drawing = image.format in ("PNG", "GIF", "BMP") and path.stat().st_size <= MAX_LOSSLESS
            upright = _upright(image, KEPT_SIDE)
            source = _digest(path)
        return self.store(upright, drawing, source)

    def store(self, image: Image, lossless: bool = False, source: str = "") -> Path:
        """Keep a picture that `load` gave, or a part of one. `source` is for `is_copy`."""
        from PIL.PngImagePlugin import PngInfo

        image = _within(image, KEPT_SIDE)
        image.info = {}
        clear = image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255)
        encoded = io.BytesIO()
        if lossless or clear:
            notes = PngInfo()
            notes.add_text("comment", source)
            image.save(encoded, "PNG", compress_level=3, pnginfo=notes)
            return self._write(encoded.getvalue(), ".png")
        image.convert("RGB").save(encoded, "JPEG", quality=92, subsampling=0, comment=source)
        return self._write(encoded.getvalue(), ".jpg")

    def turned(self, path: Path) -> Path:
        """A copy of a stored picture, a quarter turn clockwise."""
        return self.store(load(path).rotate(-90, expand=True), lossless=path.suffix == ".png")

    def _write(self, data: bytes, suffix: str) -> Path:
        path = self.folder / content_name(data, suffix)
        draft = self.folder / f".{secrets.token_hex(6)}"
        try:
            if not path.is_file() or path.stat().st_size != len(data):
                self.folder.mkdir(exist_ok=True)
                with draft.open("xb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(path)
        except OSError as error:
            raise UserError(f"The picture cannot be stored: {error.strerror}.") from error
        finally:
            with suppress(OSError):
                draft.unlink()
        return path


def content_name(data: bytes, suffix: str) -> str:
    return hashlib.sha256(data).hexdigest()[:32] + suffix


def is_copy(stored: Path, path: Path) -> bool:
    """Whether the library's picture was made from this file, told without decoding either."""
    with suppress(UserError), _opened(stored) as image:
        digest = _digest(path)
        return digest == stored.stem or image.info.get("comment") in (digest, digest.encode())
    return False


def is_drawing(stored: Path) -> bool:
    """Whether a stored picture is small enough to be printed without loss."""
    return stored.suffix == ".png" and stored.stat().st_size <= MAX_LOSSLESS


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def check(path: Path, name: str = "") -> None:
    """Refuse what `add` would for its kind or size, without decoding it."""
    with _opened(path, name):
        pass


def load(path: Path, side: int = KEPT_SIDE) -> Image:
    """The picture, upright and in RGB or RGBA, with no side longer than `side`."""
    with _opened(path) as image:
        return _upright(image, side)


def is_card_shaped(path: Path, aspect: float) -> bool:
    """Whether a picture, once upright, is more likely a whole face than the art of one."""
    with _opened(path) as image:
        # Asking a PNG for its notes would decode it, and Pillow gives a TIFF's size upright.
        as_stored = image.format not in ("PNG", "TIFF")
        turned = as_stored and image.getexif().get(ORIENTATION) in (5, 6, 7, 8)
        width, height = reversed(image.size) if turned else image.size
        return abs(width / height / aspect - 1) < 0.08


def _digest(path: Path) -> str:
    return content_name(path.read_bytes(), "")


@contextmanager
def _opened(path: Path, name: str = "") -> Iterator[Image]:
    from pi_heif import register_heif_opener
    from PIL import Image, UnidentifiedImageError

    register_heif_opener()
    name = name or path.name
    too_large = UserError(f"{name} is too large: the limit is {MAX_MEGAPIXELS} megapixels.")
    if not path.is_file():
        raise UserError(f"{name} cannot be read: it is not a file.")
    # Pillow warns of a size below our limit, and of cameras' odd notes.
    warnings.filterwarnings("ignore", module=r"PIL\.")
    try:
        if path.stat().st_size > MAX_MEGABYTES * 10**6:
            raise UserError(f"{name} is too large: the limit is {MAX_MEGABYTES} MB.")
        _check_heic(path)
        with Image.open(path, formats=FORMATS) as image:
            if image.width * image.height > MAX_MEGAPIXELS * 10**6:
                raise too_large
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise UserError(
            f"{name} is not a picture that Deck Lab reads: save it as JPEG or PNG."
        ) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, IndexError) as error:
        cause = getattr(error, "strerror", None) or "it is damaged"
        raise UserError(f"{name} cannot be read: {cause}.") from error


def _check_heic(path: Path) -> None:
    """pi-heif 1.4 crashes the program where the name of an item's type is not text."""
    with path.open("rb") as file:
        start = file.read(200_000) if file.read(8).endswith(b"ftyp") else b""
    for item in re.finditer(rb"\0\0(..)infe", start, re.DOTALL):
        start[item.start() + 16 : item.start() + int.from_bytes(item[1])].decode()


def _within(image: Image, side: int) -> Image:
    """A copy with no side longer than `side`, and none shorter than a pixel."""
    image.load()  # which turns a TIFF upright
    scale = min(1.0, side / max(image.size))
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    return image.resize(size, reducing_gap=2)


def _upright(image: Image, side: int) -> Image:
    from PIL import ImageCms, ImageOps

    profile = image.info.get("icc_profile")
    # A JPEG then decodes at a half or a quarter of its size, where that is enough.
    scale = min(1.0, side / max(image.size))
    image.draft(None, (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
    if image.mode.startswith("I;16"):  # a scanner's 16-bit grey, which converting would clip
        image = image.convert("I").point(lambda value: value / 256)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode not in ("RGB", "RGBA", "CMYK", "L") or "transparency" in image.info:
        image = image.convert(mode)
    image = ImageOps.exif_transpose(_within(image, side))
    if profile:  # phones save wider colors than a screen assumes
        with suppress(ImageCms.PyCMSError):
            wanted = ImageCms.createProfile("sRGB")
            plain = ImageCms.profileToProfile(image, io.BytesIO(profile), wanted, outputMode=mode)
            image = plain or image
    return image.convert(mode)
