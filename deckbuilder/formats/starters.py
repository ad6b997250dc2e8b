"""The starter decks as they ship, whatever the user has done to the library's copies."""

from functools import cache
from pathlib import Path

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.game import Game
from deckbuilder.formats import card_list, deck_text
from deckbuilder.library.library import Library
from deckbuilder.resources import DATA


def starter_decks(catalog: Catalog) -> list[Deck]:
    paths = _paths(catalog.game)
    return [deck_text.read(path.read_text("utf-8"), catalog, path.stem).deck for path in paths]


@cache
def as_shipped(game: Game) -> tuple[Catalog, dict[str, Deck]]:
    """The sample cards, and the starter decks by the names of their files."""
    tables = card_list.read(DATA / game.key / "cards.csv", game)
    catalog = Catalog(game, card_list.plan(tables, Catalog(game, {})).cards)
    files = (path.name for path in _paths(game))
    return catalog, dict(zip(files, starter_decks(catalog), strict=True))


def installed_ids(library: Library, game: Game) -> dict[str, int]:
    """The id that each starter's file got in the library. Renaming or editing keeps it."""
    given = library.settings.get(f"samples.{game.key}", {"decks": {}})["decks"]
    return {file: deck_id for file, (deck_id, _) in given.items()}


def _paths(game: Game) -> list[Path]:
    return sorted((DATA / game.key).glob("decks/*.txt"))
