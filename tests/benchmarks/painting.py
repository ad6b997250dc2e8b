"""Times faces and proxies: python tests/benchmarks/painting.py"""

import shutil
import time
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

import deckbuilder.app  # noqa: F401 - it lists the games
from deckbuilder.cards.card import Printing
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Entry, tally
from deckbuilder.formats import deck_picture, pdf, tabletop
from deckbuilder.formats.samples import open_library
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.render import headless

TARGET = 2.0  # seconds for 70 proxies


@contextmanager
def timed(label, count=1):
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    print(f"{label:<52}{wall / count * 1000:9.2f} ms, CPU {cpu / count * 1000:9.2f} ms")


def photographed(catalog, folder):
    """The first 70 cards, each with a grainy picture of the largest size that a library keeps."""
    size = (1536, 2048)
    bands = Image.radial_gradient("L").resize(size), *(Image.effect_noise(size, 8) for _ in "gb")
    Image.merge("RGB", bands).save(folder / "photo.jpg", quality=90)
    cards = {}
    for number, card in enumerate(catalog.cards[:70]):
        path = shutil.copy(folder / "photo.jpg", folder / f"{number}.jpg")
        cards[card.key] = card._replace(printings=(Printing(image=str(path)),))
    return Catalog(catalog.game, cards)


def main(folder):
    with open_library(folder / "library") as library:
        catalog = library.cards.catalog(FRANKENFUR)
    entries = tally(Entry(card.name, 1) for card in catalog.cards[:70])
    deck = replace(FRANKENFUR.new_deck("Seventy"), entries=entries)
    with timed(f"70 different proxies, Qt's start too (target {TARGET:g} s)"):
        pdf.write(deck, catalog, folder / "deck.pdf")
    with_photos = photographed(catalog, folder)
    with timed("The same, each with its own photo"):
        pdf.write(deck, with_photos, folder / "photos.pdf")
    with timed("Their deck picture"):
        deck_picture.write(deck, catalog, folder / "deck.png")
    with timed("Their Tabletop Simulator object"):
        tabletop.write(deck, catalog, folder / "deck.json")

    headless.start()
    from deckbuilder.render.pixmaps import face_pixmap

    for width in (110, 170, 360):
        every = [card._replace(name=f"{card.name} {width}") for card in catalog]
        for state, cards in (("new", every), ("kept", every[-8:])):
            with timed(f"A face {width} px wide, {state}", len(cards)):
                for card in cards:
                    face_pixmap(card, width)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
