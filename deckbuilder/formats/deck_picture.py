"""A deck as one PNG, to post."""

from pathlib import Path

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.formats import files
from deckbuilder.formats.deck_listing import listing
from deckbuilder.render import headless


def write(deck: Deck, catalog: Catalog, path: Path) -> list[Path]:
    headless.start()
    from deckbuilder.render.images import encoded
    from deckbuilder.render.poster import poster

    files.write(path, encoded(poster(listing(deck, catalog)), "png"))
    return [path]
