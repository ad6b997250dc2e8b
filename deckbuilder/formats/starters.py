"""The starter decks as they ship, whatever the user has done to the library's copies."""

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.formats import deck_text
from deckbuilder.resources import DATA


def starter_decks(catalog: Catalog) -> list[Deck]:
    paths = sorted((DATA / catalog.game.key).glob("decks/*.txt"))
    return [deck_text.read(path.read_text("utf-8"), catalog, path.stem).deck for path in paths]
