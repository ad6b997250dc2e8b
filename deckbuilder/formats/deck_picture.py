"""A deck as one PNG, to post."""

from pathlib import Path

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.formats import files
from deckbuilder.formats.deck_listing import listing
from deckbuilder.render import headless

TITLE = "A deck from Deck Lab"


def write(deck: Deck, catalog: Catalog, path: Path) -> list[Path]:
    headless.start()
    from deckbuilder.render.images import encoded
    from deckbuilder.render.poster import poster

    image = poster(listing(deck, catalog))
    image.setText("Title", TITLE)
    files.write(path, encoded(image, "png"))
    return [path]


def is_export(path: Path) -> bool:
    """Such a picture shows each card once, so it must not be read as a photo of the deck."""
    with path.open("rb") as file:
        return TITLE.encode() in file.read(1000)
