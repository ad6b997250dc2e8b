"""Cards as SQLite packs them, one string of bytes each, to be built only when they are needed.

Building 30,000 cards takes twice as long as packing them, and three times the memory. Packing is
also one step of SQLite's, during which Python is free to do something else.
"""

import json
from collections.abc import Callable, Collection, Iterator, Set
from functools import cache, lru_cache
from itertools import compress
from typing import Any

from sqlalchemy import text

from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.game import Game
from deckbuilder.cards.lazy import Packed
from deckbuilder.library.database import Database
from deckbuilder.library.storage import UNREADABLE, Damaged

# UTF-8 has no use for these two bytes, so no text can hold them.
BETWEEN_CARDS, BETWEEN_FIELDS = b"\xfe", b"\xff"
SPACED = bytes.maketrans(BETWEEN_FIELDS, b" ")
# A packed card is these fields, and then those of each of its printings.
CARD_FIELDS = ("name", "type", "color", "numbers", "sample", "text", "effect")
PRINTING_FIELDS = ("id", "set", "number", "rarity", "image", "full_face")


class PackedCards(Packed[bytes, Card]):
    def __init__(self, game: str, pictures: str, packed: dict[str, bytes], ids: list[int]) -> None:
        super().__init__(packed)
        self.game, self.pictures = game, pictures
        self.ids = ids  # in the order of `packed`

    def __getitem__(self, key: str) -> Card:
        return _unpack(self.game, self.pictures, self.packed[key])

    def get(self, key: str, default: Any = None) -> Any:
        packed = self.packed.get(key)
        return _unpack(self.game, self.pictures, packed) if packed else default

    def keys_of(self, ids: Set[int]) -> list[str]:
        return list(compress(self.packed, map(ids.__contains__, self.ids)))

    def replacing(self, ids: Set[int], new: "PackedCards") -> "PackedCards":
        """Without the cards of those ids, and with the new ones."""
        packed = self.packed.copy()
        for key in self.keys_of(ids):
            del packed[key]
        packed.update(new.packed)
        kept = [each for each in self.ids if each not in ids]
        return PackedCards(self.game, self.pictures, packed, kept + new.ids)


class PackedCatalog(Catalog):
    """Reads a field of every card straight from the bytes."""

    by_key: PackedCards

    def printed(self, field: str) -> list[tuple[Any, ...]]:
        first, step = len(CARD_FIELDS) + PRINTING_FIELDS.index(field), len(PRINTING_FIELDS)
        stored = (tuple(card.split(BETWEEN_FIELDS)[first::step]) for card in self._packed())
        read = _reader(field)
        return list(map(cache(lambda each: tuple(map(read, each))), stored))

    def _newest(self) -> list[int]:
        ids = slice(len(CARD_FIELDS), -1, len(PRINTING_FIELDS))
        return [
            max(map(int, card.split(BETWEEN_FIELDS)[ids]), default=0) for card in self._packed()
        ]

    def _each(self, field: str) -> Iterator[Any]:
        place = CARD_FIELDS.index(field)
        stored = (card.split(BETWEEN_FIELDS, place + 1)[place] for card in self._packed())
        return map(_reader(field), stored)

    def _packed(self) -> Iterator[bytes]:
        return map(self.by_key.packed.__getitem__, self.keys)


def read(
    database: Database, game: Game, pictures: str, ids: Collection[int] | None = None
) -> PackedCards:
    """The game's cards, or those of them that have these ids."""
    # The plus keeps SQLite off the index: reading straight through is twice as quick.
    query = f"""
        SELECT json_group_array(id), json_group_array(key), CAST(group_concat(
            printf(:card, {_listed(CARD_FIELDS)}, (
                SELECT group_concat(printf(:printing, {_listed(PRINTING_FIELDS)}), :between_fields)
                FROM printing WHERE card_id = card.id
            )), :between_cards) AS BLOB)
        FROM card WHERE +game = :game
    """
    if ids is not None:
        query += f"AND id IN ({', '.join(f'{each:d}' for each in ids)})"
    statement = text(query).bindparams(
        game=game.key,
        card=BETWEEN_FIELDS.join([b"%s"] * (len(CARD_FIELDS) + 1)),
        printing=BETWEEN_FIELDS.join([b"%s"] * len(PRINTING_FIELDS)),
        between_fields=BETWEEN_FIELDS,
        between_cards=BETWEEN_CARDS,
    )
    ((card_ids, keys, cards),) = database.read(statement)
    if cards is None:
        return PackedCards(game.key, pictures, {}, [])
    cards = cards.split(BETWEEN_CARDS)
    try:  # damage must show now, and not in the middle of a paint
        for start in range(0, len(cards), 500):  # or it would take 15 MB, and keep them
            b" ".join(cards[start : start + 500]).translate(SPACED).decode()
        packed = dict(zip(json.loads(keys), cards, strict=True))
    except ValueError as error:
        database.damage = Damaged(database.path, UNREADABLE)
        raise database.damage from error
    return PackedCards(game.key, pictures, packed, json.loads(card_ids))


def _listed(columns: tuple[str, ...]) -> str:
    return ", ".join(f'"{column}"' for column in columns)


@lru_cache(maxsize=2500)  # more than a table holds
def _unpack(game: str, pictures: str, packed: bytes) -> Card:
    # Decoding once turns each of the bytes between the fields into this lone surrogate.
    fields = packed.decode(errors="surrogateescape").split("\udcff")
    name, kind, color, numbers, sample, words, effect, *rest = fields
    printings = [
        Printing(edition, number, rarity, image and f"{pictures}/{image}", full == "1", int(own))
        for own, edition, number, rarity, image, full in zip(
            *[iter(rest)] * len(PRINTING_FIELDS), strict=False
        )
    ]
    if len(printings) > 1:
        printings.sort(key=lambda each: each.id)
    return Card(
        game, name, kind, color, _numbers(numbers), words, effect, tuple(printings), sample == "1"
    )


def _reader(field: str) -> Callable[[bytes], Any]:
    readers: dict[str, Callable[[bytes], Any]] = {
        "id": int,
        "numbers": _numbers,
        "sample": b"1".__eq__,
        "full_face": b"1".__eq__,
    }
    return readers.get(field, bytes.decode)


@lru_cache(maxsize=4096)
def _numbers(stored: str | bytes) -> tuple[tuple[str, int], ...]:
    return tuple(json.loads(stored).items())
