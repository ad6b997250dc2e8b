"""Opens a photo, a scan or a PDF of card sheets, as upright pictures that hold only pixels."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Lock

import pypdfium2
from PIL.Image import Image, new

from deckbuilder.errors import UserError
from deckbuilder.library import pictures

SIDE = 7200  # A4 at 600 dots an inch
PDF_DOTS = 400  # an inch
MAX_PAGES = 200

_pdfium = Lock()  # it is not safe on two threads, even with two documents


def page_count(path: Path) -> int:
    """How many pictures the file holds. What is too large, or no picture, is refused at once."""
    if not _is_pdf(path):
        pictures.check(path)
        return 1
    with _opened(path) as document:
        return len(document)


def open_page(path: Path, number: int = 0) -> Image:
    """One of the file's pictures, in RGB and without the camera's notes."""
    if _is_pdf(path):
        with _opened(path) as document:
            page = document[number]
            scale = min(PDF_DOTS / 72, SIDE / max(page.get_size()))
            picture = page.render(scale=scale).to_pil().convert("RGBA")
    else:
        picture = pictures.load(path, SIDE)
    plain = new("RGB", picture.size, "white")
    plain.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    return plain


def _is_pdf(path: Path) -> bool:
    return path.suffix.lower() == ".pdf"


@contextmanager
def _opened(path: Path) -> Iterator[pypdfium2.PdfDocument]:
    if not path.is_file():
        raise UserError(f"{path.name} cannot be read: it is not a file.")
    if path.stat().st_size > pictures.MAX_MEGABYTES * 10**6:
        raise UserError(f"{path.name} is too large: the limit is {pictures.MAX_MEGABYTES} MB.")
    try:
        with _pdfium, closing(pypdfium2.PdfDocument(path)) as document:
            if len(document) > MAX_PAGES:
                raise UserError(f"{path.name} is too long: the limit is {MAX_PAGES} pages.")
            yield document
    except pypdfium2.PdfiumError as error:
        raise UserError(
            f"{path.name} cannot be read: it is damaged, or needs a password."
        ) from error
