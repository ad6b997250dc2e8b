"""The saved decks, and the undoable operations on them."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import asdict, replace
from functools import partial
from itertools import zip_longest
from sys import intern
from typing import Any

from sqlalchemy import (
    BindParameter,
    Connection,
    Text,
    bindparam,
    delete,
    insert,
    select,
    type_coerce,
)

from deckbuilder.cards.deck import Deck, Entry, Loan, Share, tally
from deckbuilder.cards.game import Game
from deckbuilder.cards.legality import refusal
from deckbuilder.cards.names import clean_name, fold, free_name
from deckbuilder.cards.party import loosened, settled
from deckbuilder.cards.registry import GAMES
from deckbuilder.cards.ruleset import RULEBOOK, Ruleset
from deckbuilder.errors import UserError
from deckbuilder.library.database import Database
from deckbuilder.library.history import History, Version, differences
from deckbuilder.library.rulesets import Rulesets
from deckbuilder.library.tables import DECK, ENTRY, LOAN, SHARE, DeckRow

# Every edit reads its deck again, and building these would take longer than running them.
_IDS: BindParameter[list[int]] = bindparam("ids", expanding=True)
_DECKS = select(DECK).where(DECK.c.id.in_(_IDS))
_SHARES = select(SHARE).where(SHARE.c.pool_id.in_(_IDS)).order_by(SHARE.c.place)
_LOANS = select(LOAN).where(LOAN.c.pool_id.in_(_IDS))
# Few entries have tags, and decoding every empty list would be half of the work.
_ENTRIES = (
    select(
        *ENTRY.c["deck_id", "maybeboard", "key", "name", "count"], type_coerce(ENTRY.c.tags, Text)
    )
    .where(ENTRY.c.deck_id.in_(_IDS))
    .order_by(*ENTRY.primary_key)
)


class Decks:
    def __init__(self, database: Database, rulesets: Rulesets) -> None:
        self._database = database
        self._rulesets = rulesets
        self.history = History(database)
        # A pool is kept with its links, and joined again when one of its decks has changed.
        self._loaded: dict[int, tuple[Deck, list[tuple[int, str]]]] = {}
        self._names: dict[tuple[str, bool], dict[int, str]] = {}
        database.cache(["deck", "entry", "share", "loan"], self._forget)
        database.cache(["deck"], lambda _: self._names.clear())
        database.cache(["ruleset"], lambda _: self._forget(None))

    def names(self, game: Game, binned: bool = False) -> dict[int, str]:
        """Each deck's name by its id, in name order."""
        with self._database.lock:
            if (game.key, binned) not in self._names:
                query = select(DECK.c.id, DECK.c.name).filter_by(game=game.key, binned=binned)
                rows = sorted(self._database.read(query), key=lambda row: fold(row[1]))
                self._names[game.key, binned] = dict(map(tuple, rows))
            return self._names[game.key, binned].copy()

    def exists(self, game: Game, deck_id: int) -> bool:
        """Whether it is one of the game's decks, outside the bin."""
        return deck_id in self.names(game)

    def all(self, game: Game, binned: bool = False) -> list[Deck]:
        with self._database.lock:
            return self.get_all(self.names(game, binned))

    def get_all(self, ids: Collection[int]) -> list[Deck]:
        with self._database.lock:
            self._load([deck_id for deck_id in ids if deck_id not in self._loaded])
            return [self.get(deck_id) for deck_id in ids]

    def get(self, deck_id: int) -> Deck:
        with self._database.lock:
            if deck_id not in self._loaded:
                self._load([deck_id])
            if deck_id not in self._loaded:
                raise UserError("That deck no longer exists.")
            deck, links = self._loaded[deck_id]
            if not links:
                return deck
            self._load([linked for linked, _ in links if linked not in self._loaded])
            shares = tuple(Share(self.get(linked), brought_by) for linked, brought_by in links)
            if any(
                old is None or old.deck is not new.deck
                for old, new in zip_longest(deck.shares, shares)
            ):
                deck = replace(deck, shares=shares)
                self._loaded[deck_id] = deck, links
            return deck

    def find(self, game: Game, name: str) -> Deck | None:
        for deck_id, saved in self.names(game).items():
            if fold(saved) == fold(name):
                return self.get(deck_id)
        return None

    def create(self, deck: Deck, label: str = "") -> Deck:
        """Store a deck as it is, legal or not, under a name that no other has."""
        game = GAMES[deck.game]
        with self._database.edit(label or f"Create {deck.name}") as sql:
            shares = tuple(
                share if share.deck.id else replace(share, deck=self.create(share.deck))
                for share in deck.shares
            )
            name = self._free_name(game, deck.name)
            deck = replace(settled(deck, game), name=name, shares=shares)
            with self._database.session() as session:
                session.add(row := DeckRow(binned=False, **self._values(deck)))
            deck = replace(deck, id=row.id)
            self._write_cards(sql, game.new_deck(deck.name), deck)
            return self.get(deck.id)

    def change(self, deck_id: int, label: str, edit: Callable[[Deck], Deck]) -> Deck:
        """Store `edit(deck)`, legal or not. Every other operation on a deck comes through here."""
        with self._database.edit(label) as sql:
            before = self.get(deck_id)
            after = settled(edit(before), GAMES[before.game])
            if after.id != deck_id:
                after = replace(after, id=deck_id)
            if any(deck_id in _ids(share.deck) for share in after.shares):
                raise UserError(f"{after.name} cannot be pooled into itself.")
            if after.name != before.name:
                after = replace(after, name=clean_name(after.name, "deck"))
                other = self.find(GAMES[after.game], after.name)
                if other and other.id != deck_id:
                    raise UserError(f'There is already a deck named "{other.name}".')
            self.history.note_edit(before, after)
            with self._database.session() as session:
                session.get_one(DeckRow, deck_id).sqlmodel_update(self._values(after))
            self._write_cards(sql, before, after)
            return self.get(deck_id)

    def add(
        self, deck_id: int, copies: Mapping[str, int], label: str = "", maybeboard: bool = False
    ) -> Deck:
        """Add copies of names, or remove them with a negative number, within the deck's limits."""

        def edit(deck: Deck) -> Deck:
            more = tally(Entry(name, count) for name, count in copies.items()).values()
            counts = {each.name: deck.count(each.name, maybeboard) + each.count for each in more}
            after = deck.with_counts(counts, maybeboard)
            if reason := refusal(deck, after, GAMES[deck.game]):
                raise UserError(reason)
            return after

        verb = "Add" if sum(copies.values()) > 0 else "Remove"
        what = next(iter(copies)) if len(copies) == 1 else "cards"
        return self.change(deck_id, label or f"{verb} {what}", edit)

    def rename(self, deck_id: int, name: str) -> Deck:
        return self.change(deck_id, "Rename the deck", lambda deck: replace(deck, name=name))

    def duplicate(self, deck_id: int) -> Deck:
        deck = self.get(deck_id)
        return self.create(replace(deck, built=False), f"Duplicate {deck.name}")

    def set_mode(self, deck_id: int, mode: str, players: int | None = None) -> Deck:
        """A pool that leaves its pooled mode keeps its decks' cards as its own."""

        def edit(deck: Deck) -> Deck:
            game = GAMES[deck.game]
            blank = game.new_deck(deck.name, mode, players)
            if not game.mode(mode).pooled and (deck.shares or deck.loans):
                self.history.keep(deck)  # who brought what
                deck = replace(deck, entries=deck.cards, shares=())
            return replace(deck, mode=blank.mode, players=blank.players)

        return self.change(deck_id, "Change the mode", edit)

    def set_ruleset(self, deck_id: int, ruleset: Ruleset) -> Deck:
        return self.change(deck_id, "Change the ruleset", lambda d: replace(d, ruleset=ruleset))

    def pool(self, pool_id: int, deck_id: int, brought_by: str = "") -> Deck:
        """Link a saved deck into a pool, which then follows its edits."""

        def edit(pool: Deck) -> Deck:
            mode = GAMES[pool.game].mode(pool.mode)
            if not mode.pooled:
                raise UserError(f"Decks are not pooled in {mode.label}.")
            return replace(pool, shares=(*pool.shares, Share(self.get(deck_id), brought_by)))

        return self.change(pool_id, f"Pool {self.get(deck_id).name}", edit)

    def unpool(self, pool_id: int, place: int) -> Deck:
        return self.change(
            pool_id,
            "Take a deck out of the pool",
            lambda pool: replace(pool, shares=pool.shares[:place] + pool.shares[place + 1 :]),
        )

    def delete(self, deck_id: int) -> None:
        """Put a deck in the bin. The pools that it was in keep its cards, as loose ones."""

        def loosen(pool: Deck) -> Deck:
            return loosened(pool, [share for share in pool.shares if share.deck.id == deck_id])

        with self._database.edit(f"Delete {self.get(deck_id).name}"):
            pools = select(SHARE.c.pool_id).filter_by(deck_id=deck_id).distinct()
            for (pool_id,) in self._database.read(pools):
                self.change(pool_id, "", loosen)
            with self._database.session() as session:
                if row := session.get(DeckRow, deck_id):
                    row.binned, row.built = True, False

    def recover(self, deck_id: int) -> Deck:
        """Take a deck out of the bin, under a new name if another has taken its own."""
        deck = self.get(deck_id)
        with self._database.edit(f"Recover {deck.name}"), self._database.session() as session:
            if (row := session.get(DeckRow, deck_id)) and row.binned:
                row.name, row.binned = self._free_name(GAMES[deck.game], deck.name), False
        return self.get(deck_id)

    def purge(self, deck_ids: Collection[int]) -> None:
        """Delete decks that are in the bin, with their history."""
        with self._database.edit("Delete from the bin") as sql:
            sql.execute(delete(DECK).filter_by(binned=True).where(DECK.c.id.in_(deck_ids)))

    def restore(self, version: Version) -> Deck:
        """Give a deck the cards of an earlier version. What it holds now becomes a version too.

        A pooled deck is linked again if it is still as it was; if not, its cards come back loose.
        """
        then = version.deck

        def unchanged(share: Share) -> bool:
            if not self.exists(GAMES[then.game], share.deck.id):
                return False
            now = self.get(share.deck.id)
            return then.id not in _ids(now) and not differences(share.deck.cards, now.cards)

        def edit(deck: Deck) -> Deck:
            self.history.keep(deck)
            old = loosened(then, [share for share in then.shares if not unchanged(share)])
            deck = replace(deck, mode=old.mode, players=old.players, maybeboard=old.maybeboard)
            return replace(deck, entries=old.entries, shares=old.shares, loans=old.loans)

        return self.change(then.id, "Restore a version", edit)

    def _free_name(self, game: Game, wanted: str) -> str:
        return free_name(clean_name(wanted, "deck"), self.names(game).values())

    def _values(self, deck: Deck) -> dict[str, Any]:
        fields = ("game", "name", "mode", "players", "notes", "cover", "built")
        ruleset_id = None
        if deck.ruleset != RULEBOOK:
            ruleset_id = self._rulesets.adopt(GAMES[deck.game], deck.ruleset)
        values = {field: getattr(deck, field) for field in fields}
        return values | {"tags": list(deck.tags), "ruleset_id": ruleset_id}

    def _write_cards(self, sql: Connection, before: Deck, after: Deck) -> None:
        for maybeboard, old, new in (
            (False, before.entries, after.entries),
            (True, before.maybeboard, after.maybeboard),
        ):
            place = {"deck_id": after.id, "maybeboard": maybeboard}
            if outdated := [key for key in old if old[key] != new.get(key)]:
                sql.execute(delete(ENTRY).filter_by(**place).where(ENTRY.c.key.in_(outdated)))
            if fresh := [key for key in new if new[key] != old.get(key)]:
                sql.execute(
                    insert(ENTRY), [place | {"key": key} | asdict(new[key]) for key in fresh]
                )
        if before.shares != after.shares:
            sql.execute(delete(SHARE).filter_by(pool_id=after.id))
            for order, share in enumerate(after.shares):
                sql.execute(
                    insert(SHARE).values((after.id, order, share.deck.id, share.brought_by))
                )
        for key, person, _ in set(before.loans) - set(after.loans):
            sql.execute(delete(LOAN).filter_by(pool_id=after.id, key=key, person=person))
        if lent := set(after.loans) - set(before.loans):
            sql.execute(insert(LOAN), [{"pool_id": after.id, **loan._asdict()} for loan in lent])

    def _forget(self, deck_id: int | None) -> None:
        if deck_id is None:
            self._loaded.clear()
        else:
            self._loaded.pop(deck_id, None)

    def _load(self, ids: Collection[int]) -> None:
        if not ids:
            return
        read = partial(self._database.stream, ids=list(ids))
        entries: dict[tuple[int, bool], dict[str, Entry]] = defaultdict(dict)
        for deck_id, maybeboard, key, name, count, text in read(_ENTRIES):
            own = () if text == "[]" else tuple(json.loads(text))
            entries[deck_id, maybeboard][intern(key)] = Entry(intern(name), count, own)
        links = defaultdict(list)
        for row in read(_SHARES):
            links[row.pool_id].append((row.deck_id, row.brought_by))
        loans = defaultdict(list)
        for pool_id, *loan in read(_LOANS):
            loans[pool_id].append(Loan(*loan))
        stored = list(read(_DECKS))
        rulesets = {key: self._rulesets.by_id(GAMES[key]) for key in {row.game for row in stored}}
        for row in stored:
            deck = Deck(
                row.name,
                row.game,
                row.mode,
                row.players,
                entries[row.id, False],
                entries[row.id, True],
                ruleset=rulesets[row.game][row.ruleset_id],
                notes=row.notes,
                tags=tuple(row.tags),
                cover=row.cover,
                built=row.built,
                loans=tuple(sorted(loans[row.id])),
                id=row.id,
            )
            self._loaded[row.id] = deck, links[row.id]


def _ids(deck: Deck) -> Iterator[int]:
    yield deck.id
    for share in deck.shares:
        yield from _ids(share.deck)
