"""Opens a library, and gives it the sample cards and starter decks in `data/`.

The library remembers what it was given. That is how a later version tells a new sample from
one that the user deleted, and an untouched deck from an edited one.
"""

import zlib
from dataclasses import replace
from pathlib import Path
from typing import Any

from deckbuilder.cards.card import Card
from deckbuilder.cards.game import Game
from deckbuilder.cards.registry import GAMES
from deckbuilder.library.library import Library
from deckbuilder.library.storage import Unwritable
from deckbuilder.resources import DATA


def open_library(folder: Path) -> Library:
    library = Library(folder)
    try:
        for game in GAMES.values():
            try:
                install(library, game, DATA / game.key)
            except Unwritable:  # newer samples can wait for room; a first set cannot
                if library.settings.get(f"samples.{game.key}") is None:
                    raise
    except BaseException:
        library.close()
        raise
    return library


def install(library: Library, game: Game, data: Path) -> None:
    cards, decks = data / "cards.csv", sorted(data.glob("decks/*.txt"))
    if not cards.exists():
        return
    setting = f"samples.{game.key}"
    digest = zlib.crc32(b"".join(path.read_bytes() for path in (cards, *decks)))
    if library.settings.get(f"{setting}.digest") == digest:
        return
    with library.database.edit("Install the samples", undoable=False):
        given = library.settings.get(setting, {"cards": {}, "decks": {}})
        _install_cards(library, game, cards, given["cards"])
        for path in decks:
            _install_deck(library, game, path, given["decks"])
        library.settings.set(setting, given)
        library.settings.set(f"{setting}.digest", digest)


def _install_cards(library: Library, game: Game, path: Path, given: dict[str, list[str]]) -> None:
    """`given` holds the printings that each name has ever come with."""
    from deckbuilder.cards.catalog import Catalog
    from deckbuilder.formats import card_list

    plan = card_list.plan(card_list.read(path, game), Catalog(game, {}))
    plan.check()
    stored = library.cards.catalog(game).by_key
    cards: list[Card] = []
    for key, card in plan.cards.items():
        editions = {f"{each.set}/{each.number}": each for each in card.printings}
        # Only new printings are saved: a stored one may have the user's picture, or be deleted.
        new = {name: each for name, each in editions.items() if name not in given.get(key, ())}
        if key in stored or key not in given:
            cards.append(card._replace(sample=True, printings=tuple(new.values())))
        given[key] = [*given.get(key, ()), *new]
    library.cards.save(game, cards)


def _install_deck(library: Library, game: Game, path: Path, given: dict[str, Any]) -> None:
    """`given` holds each file's deck id, and the text that the deck was made from."""
    from deckbuilder.formats import deck_text, files

    catalog, text = library.cards.catalog(game), files.read_text(path)
    deck = deck_text.read(text, catalog, path.stem).deck
    if path.name not in given:
        given[path.name] = library.decks.create(deck).id, text
        return
    deck_id, old_text = given[path.name]
    if text != old_text and deck_id in library.decks.names(game):
        saved, old = library.decks.get(deck_id), deck_text.read(old_text, catalog, path.stem).deck
        if saved == replace(old, id=deck_id, name=saved.name):
            library.decks.change(deck_id, "", lambda _: replace(deck, name=saved.name))
            given[path.name] = deck_id, text
