"""Recognises cards that the catalog knows."""

from typing import NamedTuple

import numpy as np
from PIL.Image import Image

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.photos import ocr
from deckbuilder.photos.geometry import Corners, plain
from deckbuilder.photos.looking import Seen
from deckbuilder.progress import Progress, unwatched, watched


class Match(NamedTuple):
    card: Card
    sure: bool


class Sighting(NamedTuple):
    """One card in a photo."""

    corners: Corners  # of the card, or of its name where the rest is covered
    name: str  # the catalog's, or else as it was read
    match: Match | None


class Recogniser:
    """Use it on one thread at a time."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    def match(self, seen: Seen) -> Match | None:
        """The catalog's card that a face shows."""
        cards = filter(None, map(self._catalog.find, seen.lines))
        return next((Match(card, True) for card in cards), None)

    def sightings(
        self, picture: Image, aspect: float, progress: Progress = unwatched
    ) -> list[Sighting]:
        """Every card in a photo of a pile or a deck, those that are partly covered too."""
        pixels, found = np.asarray(picture), []
        for box in watched(ocr.find_lines(pixels, 1600), progress, 1):
            if card := self._catalog.find(ocr.read(ocr.strip(pixels, box)).text):
                found.append(Sighting(plain(box), card.name, Match(card, True)))
        return found


def same_card(one: Seen, other: Seen) -> bool:
    """Whether two faces are copies of one card."""
    return bool(one.lines) and one.lines == other.lines
