"""The stored cards and printings, and each game's catalog of them."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from sys import intern
from typing import Any

from sqlalchemy import Connection, bindparam, insert, update
from sqlmodel import select

from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import fold
from deckbuilder.library.database import Database
from deckbuilder.library.tables import CARD, PRINTING, CardRow, HiddenSetRow, PrintingRow
from deckbuilder.progress import Progress, unwatched

# Up to this many changed cards are read again one by one; past it, the whole game is.
MAX_STALE = 500
BATCH = 900  # cards saved at a time
SAMPLE_SET = "Samples"


class Cards:
    def __init__(self, database: Database, pictures: Path) -> None:
        self._database = database
        self._pictures = pictures
        # Called with a card's name, a printing that it had, and the printing that replaces it.
        self.on_reprint: list[Callable[[Game, str, Printing, Printing], None]] = []
        # Each by game. A game with nothing stale, not even an empty set, is up to date.
        self._catalogs: dict[str, Catalog] = {}
        self._keys: dict[str, dict[int, str]] = {}  # the catalog's keys, by card id
        self._stale: dict[str, set[int]] = {}
        database.cache(["card", "printing"], self._forget)
        database.cache(["hidden_set"], lambda _: self._outdate())

    def catalog(self, game: Game) -> Catalog:
        """The same object until a card changes."""
        with self._database.lock:
            if game.key not in self._catalogs or game.key in self._stale:
                self._catalogs[game.key] = self._read_catalog(game)
                self._stale.pop(game.key, None)
            return self._catalogs[game.key]

    def save(
        self,
        game: Game,
        cards: Iterable[Card],
        label: str = "Save cards",
        progress: Progress = unwatched,
    ) -> None:
        """Add the cards, or update those of the same name. Printings are added to, never lost.

        A user's card replaces a sample; a sample never replaces a user's card.
        """
        with self._database.edit(label) as sql:
            stored, keyed = self.catalog(game).by_key, list({c.key: c for c in cards}.items())
            for start in range(0, len(keyed), BATCH):
                progress(start, len(keyed))
                self._save_some(sql, game, stored, keyed[start : start + BATCH])

    def replace(self, game: Game, old: Card | None, new: Card) -> Card:
        """Store `new` as the user's card in the place of `old`, with just its own printings.

        Printings are told by their ids. Gives the card as it is stored.
        """
        new = new._replace(sample=False, printings=_without_sample_set(new.printings))
        kept = {printing.id: printing for printing in new.printings}
        with self._database.edit(f"Save {new.name}"):
            with self._database.session() as session:
                if old:
                    row = session.exec(select(CardRow).filter_by(game=game.key, key=old.key)).one()
                    row.sqlmodel_update(_values(new.key, new))
                else:
                    session.add(row := CardRow(**_values(new.key, new)))
                    session.flush()  # which gives it its id
                for stored in session.exec(select(PrintingRow).filter_by(card_id=row.id)).all():
                    if stored.id in kept:
                        stored.sqlmodel_update(_printing_values(row.id, kept[stored.id]))
                    else:
                        session.delete(stored)
                for printing in new.printings:
                    if not printing.id:
                        session.add(PrintingRow(**_printing_values(row.id, printing)))
            for was in old.printings if old else ():
                if (now := kept.get(was.id, new.printings[0]))[:2] != was[:2]:
                    for listener in self.on_reprint:
                        listener(game, new.name, was, now)
            return self._read(game, {row.id})[0][new.key]

    def with_printing(self, game: Game, printing_id: int) -> Card | None:
        """The card that has this printing, whatever it is named by now."""
        with self._database.session() as session:
            printing = session.get(PrintingRow, printing_id)
            found, _ = self._read(game, [printing.card_id] if printing else [])
        return next(iter(found.values()), None)

    def _save_some(
        self, sql: Connection, game: Game, stored: Mapping[str, Card], cards: list[tuple[str, Card]]
    ) -> None:
        new, changed = [], []
        printed: dict[str, tuple[tuple[Printing, ...], tuple[Printing, ...]]] = {}  # new, old
        for key, card in cards:
            old = stored.get(key)
            if old and old.sample != card.sample:
                if old.sample:
                    self.replace(game, old, _joined(old, card))
                continue
            if not card.sample and any(each.set == SAMPLE_SET for each in card.printings):
                card = card._replace(printings=_without_sample_set(card.printings))
            if old is None:
                new.append(_values(key, card))
                printed[key] = card.printings or (Printing(),), ()
                continue
            if card._replace(printings=old.printings) != old:
                changed.append({"row": key, **_values(key, card)})
            if card.printings != old.printings:
                printed[key] = card.printings, old.printings
        if new:
            sql.execute(insert(CARD), new)
        if changed:
            sql.execute(update(CARD).filter_by(game=game.key, key=bindparam("row")), changed)
        id_query = select(CARD.c.key, CARD.c.id).filter_by(game=game.key)
        ids = dict(self._database.read(id_query.where(CARD.c.key.in_(printed))))
        new_printings, changed_printings = [], []
        for key, (printings, old_printings) in printed.items():
            known = {edition(printing): printing for printing in old_printings}
            for printing in printings:
                same = known.get(edition(printing)) if known else None
                if same is None:
                    new_printings.append(_printing_values(ids[key], printing))
                elif same[:-1] != printing[:-1]:  # whatever their ids
                    values = _printing_values(ids[key], printing)
                    changed_printings.append({"row": same.id, **values})
        if changed_printings:
            sql.execute(update(PRINTING).filter_by(id=bindparam("row")), changed_printings)
        if new_printings:
            sql.execute(insert(PRINTING), new_printings)

    def _forget(self, card_id: int | None) -> None:
        if card_id is None:
            self._catalogs.clear()
        else:
            self._outdate(card_id)

    def _outdate(self, *card_ids: int) -> None:
        for game in self._catalogs:
            self._stale.setdefault(game, set()).update(card_ids)

    def _read_catalog(self, game: Game) -> Catalog:
        with self._database.session() as session:
            hidden = frozenset(session.exec(select(HiddenSetRow.set).filter_by(game=game.key)))
        old, stale = self._catalogs.get(game.key), self._stale.get(game.key, set())
        if old is None or len(stale) > MAX_STALE:
            cards, self._keys[game.key] = self._read(game)
            return Catalog(game, cards, hidden)
        new, new_keys = self._read(game, stale)
        keys = self._keys[game.key]
        removed = {keys.pop(card_id) for card_id in stale if card_id in keys}
        keys.update(new_keys)
        return old.edited(removed, new, hidden)

    def _read(
        self, game: Game, ids: Collection[int] | None = None
    ) -> tuple[dict[str, Card], dict[int, str]]:
        """The game's cards, or those with these ids, by key; and their keys by id.

        Words that many cards have in common are interned, to save memory.
        """
        columns = (
            *CARD.c["id", "key", "name", "type", "color", "numbers", "text", "effect", "sample"],
            *PRINTING.c["set", "number", "rarity", "image", "full_face", "id"],
        )
        query = CARD.outerjoin(PRINTING).select().with_only_columns(*columns)
        # An expression keeps SQLite off the index by game: a plain scan is twice as quick.
        query = query.where(CARD.c.game + "" == game.key).order_by(CARD.c.id, PRINTING.c.id)
        if ids is not None:
            query = query.where(CARD.c.id.in_(ids))
        path = cache(lambda image: image and f"{self._pictures}/{image}")
        cards: dict[str, Card] = {}
        keys: dict[int, str] = {}
        reprints: dict[str, list[Printing]] = defaultdict(list)
        for row in self._database.stream(query):
            card_id, key, name, kind, color, numbers, text, effect, sample = row[:9]
            set_name, number, rarity, image, full_face, printing_id = row[9:]
            printings: tuple[Printing, ...] = ()
            if printing_id is not None:
                set_name, rarity, image = intern(set_name), intern(rarity), path(image)
                printings = (Printing(set_name, number, rarity, image, full_face, printing_id),)
            if card_id in keys:
                reprints[key].extend(printings)
            else:
                keys[card_id] = key
                kind, color, numbers = intern(kind), intern(color), _read_numbers(numbers)
                cards[key] = Card(
                    game.key, name, kind, color, numbers, text, effect, printings, sample
                )
        for key, later in reprints.items():
            cards[key] = cards[key]._replace(printings=(*cards[key].printings, *later))
        return cards, keys


def edition(printing: Printing) -> tuple[str, str]:
    return fold(printing.set), fold(printing.number)


def _joined(old: Card, new: Card) -> Card:
    """`new` with the printings of both."""
    printings = {edition(each): each for each in old.printings}
    for each in new.printings:
        printings[edition(each)] = each._replace(id=printings.get(edition(each), Printing()).id)
    return new._replace(printings=tuple(printings.values()))


def _without_sample_set(printings: tuple[Printing, ...]) -> tuple[Printing, ...]:
    """A user's card leaves the sample set, or it would be hidden with the samples."""
    sample = next((each for each in printings if each.set == SAMPLE_SET), Printing())
    first, *others = [each for each in printings if each.set != SAMPLE_SET] or [
        sample._replace(set="", number="")
    ]
    if sample.image and not first.image:
        first = first._replace(image=sample.image, full_face=sample.full_face)
    return first, *others


def _printing_values(card_id: int, printing: Printing) -> dict[str, Any]:
    values = printing._asdict() | {"card_id": card_id}
    values["image"] = printing.image and Path(printing.image).name
    del values["id"]
    return values


def _values(key: str, card: Card) -> dict[str, Any]:
    values = card._asdict() | {"key": key, "numbers": _stored_numbers(card.numbers)}
    del values["printings"]
    return values


@lru_cache(maxsize=4096)
def _read_numbers(stored: str) -> tuple[tuple[str, int], ...]:
    return tuple(json.loads(stored).items())


@lru_cache(maxsize=4096)
def _stored_numbers(numbers: tuple[tuple[str, int], ...]) -> str:
    return json.dumps(dict(numbers))
