"""The part of a deck's JSON that describes its cards: "own_cards", "samples" and "pictures".

Every Deck Lab has the samples, so they go by name alone. No name in a file is used as a path.
"""

import base64
import shutil
import tempfile
import weakref
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.columns import PRINTING_COLUMNS, card_row, read_card
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import fold
from deckbuilder.errors import UserError
from deckbuilder.formats import files, set_archive, starters
from deckbuilder.formats.carried_cards import CarriedCards
from deckbuilder.formats.json_values import get, texts
from deckbuilder.library import pictures
from deckbuilder.library.cards import edition

MAX_PICTURE_BYTES = 200 * files.MEGABYTE  # of all the pictures in one file
MAX_PICTURES = 10_000


def encoded(picture: Path) -> str:
    return base64.b64encode(files.read_bytes(picture, MAX_PICTURE_BYTES)).decode()


def document(cards: Sequence[Card], game: Game, encode: Callable[[Path], str]) -> dict[str, Any]:
    own = [card for card in cards if not card.sample]
    named = {Path(each.image) for card in own for each in card.printings if each.image}
    found = {path for path in named if path.is_file()}
    if len(found) > MAX_PICTURES or sum(path.stat().st_size for path in found) > MAX_PICTURE_BYTES:
        raise UserError(
            f"A deck's JSON holds at most {MAX_PICTURES:,} pictures and "
            f"{MAX_PICTURE_BYTES // files.MEGABYTE} MB of them. "
            "Export the cards as a set archive, and the deck as text."
        )
    return {
        "samples": [card.name for card in cards if card.sample],
        "own_cards": [_card_document(card, game, found) for card in own],
        "pictures": {path.name: encode(path) for path in sorted(found)},
    }


def read(document: Any, catalog: Catalog) -> CarriedCards:
    """The unpacked pictures last as long as the result."""
    cards: dict[str, Card] = {}
    carried = CarriedCards(cards)
    # A sample that is still one here needs no attention. The others were edited or deleted.
    keys = map(fold, texts(document, "samples"))
    if gone := [key for key in keys if not (key in catalog.by_key and catalog.by_key[key].sample)]:
        shipped = starters.as_shipped(catalog.game)[0].by_key
        cards.update({key: shipped[key]._replace(sample=True) for key in gone if key in shipped})
    unpacked = {}
    if packed := get(document, "pictures", dict[str, Any]()):
        folder = Path(tempfile.mkdtemp(prefix="deckbuilder-"))
        weakref.finalize(carried, shutil.rmtree, folder, ignore_errors=True)
        unpacked = _unpack(packed, folder)
    for each in get(document, "own_cards", list[Any]()):
        name = get(each, "name", "")
        try:
            card = _read_card(each, catalog.game, unpacked)
        except UserError as error:
            raise UserError(f'The card "{name[:80]}": {error}') from None
        if cards.setdefault(card.key, card) != card:
            raise UserError(f"The JSON describes {card.name} twice, in different ways.")
    return carried


def _card_document(card: Card, game: Game, pictures_found: set[Path]) -> dict[str, Any]:
    row = card_row(game, card).items()
    values = {key: value for key, value in row if key not in PRINTING_COLUMNS and value is not None}
    printings = []
    for each in card.printings:
        printing: dict[str, Any] = {"set": each.set, "number": each.number, "rarity": each.rarity}
        if Path(each.image) in pictures_found:
            printing |= {"picture": Path(each.image).name, "full_face": each.full_face}
        printings.append(printing)
    return {**values, "printings": printings}


def _read_card(document: Any, game: Game, unpacked: dict[str, Path]) -> Card:
    row = {key: get(document, key, "") for key in ("name", "type", "color", "text", "effect")}
    given = (field.key for field in game.fields if document.get(field.key) is not None)
    row |= {key: str(get(document, key, 0)) for key in given}
    printings = {}
    for each in get(document, "printings", list[Any]()) or [{}]:
        card = read_card(
            game, row | {key: get(each, key, "") for key in ("set", "number", "rarity")}
        )
        (printing,) = card.printings
        if picture := get(each, "picture", ""):
            if picture not in unpacked:
                raise UserError("Its picture is not in the file.")
            whole = get(each, "full_face", False)
            printing = printing._replace(image=str(unpacked[picture]), full_face=whole)
        printings[edition(printing)] = printing
    return card._replace(printings=tuple(printings.values()))


def _unpack(packed: dict[str, Any], folder: Path) -> dict[str, Path]:
    if len(packed) > MAX_PICTURES:
        raise UserError(f"A deck's JSON holds at most {MAX_PICTURES:,} pictures.")
    unpacked = {}
    for place, name in enumerate(packed):
        described = f"Picture {place + 1} in the JSON"
        try:
            data = base64.b64decode(get(packed, name, ""))
            unpacked[name] = folder / set_archive.unpacked_name(name, data, place)
            unpacked[name].write_bytes(data)
        except ValueError:
            raise UserError(f"{described} is damaged.") from None
        except OSError as error:
            raise UserError(f"{described} cannot be unpacked: {error.strerror}.") from error
        pictures.check(unpacked[name], described)
    return unpacked
