"""The stored cards and printings, and each game's catalog of them."""

import json
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

from sqlalchemy import ColumnElement, bindparam, insert, select, update

from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import fold
from deckbuilder.library.database import Database
from deckbuilder.library.tables import CardRow, HiddenSetRow, PrintingRow, table_of

CARD, PRINTING, HIDDEN_SET = table_of(CardRow), table_of(PrintingRow), table_of(HiddenSetRow)

# Up to this many changed cards are read again one by one; past it, the whole game is.
FEW = 500


class Cards:
    def __init__(self, database: Database, pictures: Path) -> None:
        self._database = database
        self._pictures = pictures
        self._loaded: dict[str, dict[int, tuple[str, Card]]] = {}  # game -> id -> key, card
        self._stale: dict[str, set[int]] = defaultdict(set)
        self._catalogs: dict[str, Catalog] = {}
        database.cache(["card", "printing"], self._forget)
        database.cache(["hidden_set"], lambda _: self._catalogs.clear())

    def catalog(self, game: Game) -> Catalog:
        """The same object until a card changes."""
        with self._database.lock:
            if game.key not in self._catalogs:
                hidden = self._database.read(select(HIDDEN_SET).filter_by(game=game.key))
                self._catalogs[game.key] = Catalog(
                    game, dict(self._by_id(game).values()), frozenset(row.set for row in hidden)
                )
            return self._catalogs[game.key]

    def save(self, game: Game, cards: Iterable[Card], label: str = "Save cards") -> None:
        """Add the cards, or update those of the same name. Printings are added to, never lost.

        A user's card replaces a sample; a sample never replaces a user's card.
        """
        with self._database.edit(label) as sql:
            stored = self.catalog(game).by_key
            saved = {
                key: card
                for card in cards
                if (key := card.key) not in stored or stored[key].sample or not card.sample
            }
            if new := [_values(key, card) for key, card in saved.items() if key not in stored]:
                sql.execute(insert(CARD), new)
            id_query = select(CARD.c.key, CARD.c.id).filter_by(game=game.key)
            ids = {key: card_id for key, card_id in sql.execute(id_query)}  # noqa: C416
            changed, new_printings, changed_printings = [], [], []
            for key, card in saved.items():
                known = {}
                if old := stored.get(key):
                    changed.append({"row": ids[key], **_values(key, card)})
                    known = {_edition(printing): printing for printing in old.printings}
                for printing in card.printings or (() if old else (Printing(),)):
                    values = printing._asdict() | {"card_id": ids[key]}
                    values["image"] = printing.image and Path(printing.image).name
                    del values["id"]
                    if same := known.get(_edition(printing)):
                        changed_printings.append({"row": same.id, **values})
                    else:
                        new_printings.append(values)
            for table, rows in ((CARD, changed), (PRINTING, changed_printings)):
                if rows:
                    sql.execute(update(table).where(table.c.id == bindparam("row")), rows)
            if new_printings:
                sql.execute(insert(PRINTING), new_printings)

    def _forget(self, card_id: int | None) -> None:
        self._catalogs.clear()
        if card_id is None:
            self._loaded.clear()
        else:
            for game in self._loaded:
                self._stale[game].add(card_id)

    def _by_id(self, game: Game) -> dict[int, tuple[str, Card]]:
        stale, of_game = self._stale.pop(game.key, set()), CARD.c.game == game.key
        if game.key not in self._loaded or len(stale) > FEW:
            self._loaded[game.key] = self._load(game, of_game)
        elif stale:
            for card_id in stale:
                self._loaded[game.key].pop(card_id, None)
            self._loaded[game.key] |= self._load(game, of_game & CARD.c.id.in_(stale))
        return self._loaded[game.key]

    def _load(self, game: Game, which: ColumnElement[bool]) -> dict[int, tuple[str, Card]]:
        printings = defaultdict(list)
        query = select(PRINTING).join(CARD).where(which).order_by(PRINTING.c.id)
        for card_id, own_id, set_name, number, rarity, image, full in self._database.read(query):
            path = image and f"{self._pictures}/{image}"
            printings[card_id].append(Printing(set_name, number, rarity, path, full, own_id))
        cards = {}
        for row in self._database.read(select(CARD).where(which)):
            card_id, _, key, name, kind, color, numbers, text, effect, sample = row
            own = tuple(printings[card_id])
            card = Card(game.key, name, kind, color, _numbers(numbers), text, effect, own, sample)
            cards[card_id] = key, card
        return cards


def _edition(printing: Printing) -> tuple[str, str]:
    return fold(printing.set), fold(printing.number)


def _values(key: str, card: Card) -> dict[str, Any]:
    values = card._asdict() | {"key": key, "numbers": json.dumps(dict(card.numbers))}
    del values["printings"]
    return values


@lru_cache(maxsize=4096)
def _numbers(stored: str) -> tuple[tuple[str, int], ...]:
    return tuple(json.loads(stored).items())
