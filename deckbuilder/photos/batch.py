"""Reads photos with nobody there to check the cards, and saves only those that leave no doubt."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.columns import card_row, read_card
from deckbuilder.cards.game import Game
from deckbuilder.errors import UserError
from deckbuilder.library import card_edits
from deckbuilder.library.library import Library
from deckbuilder.library.pictures import Pictures
from deckbuilder.photos import review
from deckbuilder.photos.scanning import Page, Scanner, cut_cards, pages_of
from deckbuilder.phrases import counted
from deckbuilder.progress import Progress, watched


@dataclass(frozen=True, eq=False)
class ScannedCard:
    page: Page
    values: Mapping[str, str]  # by column; those of the user's own card, if it is one
    unsure: frozenset[str]
    match: str | None  # the catalog's name for it
    face: str  # among the pictures, if faces are kept


class Scan(NamedTuple):
    cards: list[ScannedCard]
    notes: list[str]  # on the pages that are blurred or gave no card


def scan(
    paths: Sequence[Path],
    catalog: Catalog,
    aspect: float,
    set_name: str,
    pictures: Pictures | None,
    progress: Progress,
) -> Scan:
    """With `pictures`, the faces of the cards that leave no doubt are kept there, for `save`."""
    pages = [page for path in paths for page in pages_of(path)]
    scanner, found = Scanner(catalog), Scan([], [])
    for page in watched(pages, progress, stride=1):
        try:
            cut = list(cut_cards(page, aspect))
        except UserError as error:
            found.notes.append(str(error))
            continue
        if blurred := sum(each.seen.blurred for each in cut):
            found.notes.append(f"{page.title}: {counted(blurred, 'card')} too blurred to trust.")
        for each in cut:
            reading = scanner.read(each.seen, catalog)
            values = reading.fields.values | {"set": set_name}
            if known := reading.known:
                row = card_row(catalog.game, known, review.likely_printing(known, set_name))
                values = {key: str(cell) for key, cell in row.items() if cell is not None}
            match = reading.match.card.name if reading.match else None
            face = str(pictures.store(each.face)) if pictures and not reading.unsure else ""
            found.cards.append(ScannedCard(page, values, reading.unsure, match, face))
    if not found.cards:
        raise UserError(" ".join(found.notes[:3]) or f"{paths[0].name} has no pages.")
    return found


def save(
    library: Library, game: Game, cards: Sequence[ScannedCard], own: bool
) -> list[ScannedCard]:
    """As one edit. No stored card changes, except by getting the picture that it lacked."""
    saved = []
    with library.database.edit(f"Scan {counted(len(cards), 'card')}"):
        for each in cards:
            if not each.unsure and (card := _to_save(library.cards.catalog(game), each)):
                review.save(library, game, card, int(own))
                saved.append(each)
    return saved


def _to_save(catalog: Catalog, scanned: ScannedCard) -> Card | None:
    try:
        card = read_card(catalog.game, scanned.values)
    except UserError:
        return None
    (printing,), old = card.printings, catalog.find(card.name)
    if old and not old.sample:  # perhaps since this scan saved an earlier copy
        if not card_edits.plays_alike(old, card):
            return None
        card, printing = old, review.likely_printing(old, printing.set)
    if not printing.image:
        printing = printing._replace(image=scanned.face, full_face=True)
    return card._replace(printings=(printing,))
