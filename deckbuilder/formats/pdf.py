"""Proxies and the deck list as a PDF."""

from __future__ import annotations

from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.formats import files
from deckbuilder.formats.deck_listing import listing
from deckbuilder.progress import Progress, unwatched
from deckbuilder.render import headless
from deckbuilder.render.paper import PrintOptions

if TYPE_CHECKING:
    from deckbuilder.render.document import Document


def write(deck: Deck, catalog: Catalog, path: Path) -> list[Path]:
    """The proxies, on the usual sheet for the game."""
    save(lay_out(deck, catalog, PrintOptions()), path)
    return [path]


def lay_out(deck: Deck, catalog: Catalog, options: PrintOptions) -> Document:
    headless.start()
    from deckbuilder.render.document import Document

    return Document(listing(deck, catalog), options)


def save(document: Document, path: Path, progress: Progress = unwatched) -> None:
    from pypdf import PdfWriter
    from pypdf.generic import NameObject

    with files.replacing(path) as draft:
        # Viewers shrink pages to fit unless told not to, and Qt has no way to tell them.
        writer = PdfWriter(clone_from=BytesIO(document.pdf(progress)))
        writer.pdf_header = "%PDF-1.7"
        preferences = writer.create_viewer_preferences()
        preferences[NameObject("/PrintScaling")] = NameObject("/None")
        if document.two_sided:
            preferences[NameObject("/Duplex")] = NameObject("/DuplexFlipLongEdge")
        writer.write(draft)
