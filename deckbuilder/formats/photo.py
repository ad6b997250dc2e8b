"""A photo of a deck or a pile, read as a list of the catalog's cards."""

from collections import Counter
from pathlib import Path

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.names import MAX_NAME, fold
from deckbuilder.errors import UserError
from deckbuilder.formats import deck_picture
from deckbuilder.formats.deck_list import DeckCollector, ParsedDeck
from deckbuilder.photos import finding
from deckbuilder.photos.recognising import Recogniser, Sighting
from deckbuilder.photos.scanning import Page, as_shares, pages_of
from deckbuilder.phrases import counted
from deckbuilder.progress import Progress, unwatched
from deckbuilder.render.faces import aspect


def sightings(page: Page, catalog: Catalog, progress: Progress = unwatched) -> list[Sighting]:
    """At least one, with its corners as shares of the page."""
    picture = page.open()
    if deck_picture.is_export(Path(page.path)):
        raise UserError(
            f"{page.title} is a deck's picture from Deck Lab, whose counts cannot be read: "
            "import the deck's list or code instead."
        )
    found = Recogniser(catalog).sightings(picture, aspect(catalog.game.key), progress)
    if page.path.lower().endswith(".pdf"):  # a name alone is a line of a list, whose count is lost
        found = [each for each in found if each.whole]
    if not any(each.name for each in found):
        raise finding.no_cards(picture, page.title)
    return [each._replace(corners=as_shares(each.corners, picture)) for each in found]


def read(path: Path, catalog: Catalog, name: str = "", known_only: bool = False) -> ParsedDeck:
    """Unless `known_only`, a name that the catalog lacks is kept as it was read."""
    found, empty = list[Sighting](), list[str]()
    for page in pages_of(path):
        try:
            found += sightings(page, catalog)
        except UserError as error:
            empty.append(str(error))
    if not found:
        raise UserError(empty[0] if empty else f"{path.name} has no pages.")
    if not any(each.match for each in found):
        raise UserError(
            f"{path.name} shows no card that the catalog knows. Enter its cards first, "
            'on the Cards screen or with "deckbuilder cards scan".'
        )
    collector = DeckCollector(catalog, name)
    collector.notes += empty
    doubtful, left_out = Counter[str](), 0
    for each in found:
        if each.match:
            collector.add("", each.match.card.name, 1)
            doubtful[each.match.card.name] += not each.match.sure
        elif known_only or not fold(each.name):
            left_out += 1
        else:
            collector.add("", each.name[:MAX_NAME], 1)
    for card, copies in (+doubtful).items():
        collector.note("", f"Check {counted(copies, 'card')} that could only just be read: {card}.")
    if left_out:
        collector.note("", f"Left out: {counted(left_out, 'card')} that the catalog does not know.")
    return collector.finish()
