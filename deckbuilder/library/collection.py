"""The stored collection and wish list, and the undoable operations on them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from operator import itemgetter
from sys import intern

from sqlalchemy import bindparam, delete, insert, select

from deckbuilder.cards.availability import CardCounts, CollectionSnapshot
from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.collection import (
    OwnedCopies,
    checked,
    fewer,
    identified,
    merged,
    of_printing,
    total,
)
from deckbuilder.cards.deck import Deck, Entry
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import fold
from deckbuilder.library.cards import MAX_STALE, Cards
from deckbuilder.library.database import Database
from deckbuilder.library.decks import Decks
from deckbuilder.library.tables import DECK, OWNED, WISH
from deckbuilder.phrases import counted
from deckbuilder.progress import Progress, unwatched, watched

BATCH = 1_000  # names written at a time


@dataclass
class _Loaded:
    records: dict[str, tuple[OwnedCopies, ...]] = field(default_factory=dict)
    owned: dict[str, int] = field(default_factory=dict)
    stale: set[str] = field(default_factory=set)


class Collection:
    def __init__(self, database: Database, cards: Cards, decks: Decks) -> None:
        self._database, self._cards, self._decks = database, cards, decks
        # Each by game.
        self._loaded: dict[str, _Loaded] = {}
        self._goals: dict[str, dict[str, Entry]] = {}
        self._built_cards: dict[str, CardCounts] = {}
        self._snapshots: dict[str, CollectionSnapshot] = {}
        cards.on_reprint.append(self.reprint)
        database.cache(["lot"], self._forget_records)
        database.cache(["lot", "wish", "deck"], lambda _: self._snapshots.clear())
        database.cache(["wish"], lambda _: self._goals.clear())
        database.cache(["deck"], lambda _: self._built_cards.clear())
        database.cache(["entry", "share", "loan"], self._forget_built_deck)

    def snapshot(self, game: Game) -> CollectionSnapshot:
        """The same object until the collection, the wish list or a built deck changes."""
        with self._database.lock:
            if game.key not in self._snapshots:
                loaded = self._read_records(game)
                goals, built = self._read_goals(game), self._read_built_cards(game)
                snapshot = CollectionSnapshot(loaded.records, loaded.owned, goals, built)
                self._snapshots[game.key] = snapshot
            return self._snapshots[game.key]

    def add(
        self,
        game: Game,
        records: Iterable[OwnedCopies],
        label: str = "",
        anew: bool = False,
        progress: Progress = unwatched,
    ) -> None:
        """Add copies, or remove them with a negative number. `anew` replaces the collection."""
        records = list(records)
        with self._database.edit(label or _label(records), back_up=anew):
            cards, had = self._cards.catalog(game).by_key, self._read_records(game).records
            after: dict[str, list[OwnedCopies]] = {key: [] for key in had} if anew else {}
            added: dict[str, list[OwnedCopies]] = {}
            for record in map(checked, watched(records, progress)):
                added.setdefault(fold(record.name), []).append(record)
            for key in watched(added, progress):
                before = () if anew else had.get(key, ())
                after[key] = []
                for record in identified([*before, *added[key]], cards.get(key)):
                    if record.copies < 0:
                        after[key] = fewer(after[key], -record.copies, record)
                    else:
                        after[key].append(record)
            self._write(game, after, progress)

    def owned(self, game: Game, card: Card, printing: Printing) -> int:
        return total(of_printing(self.snapshot(game).records, card, printing))

    def set_owned(self, game: Game, card: Card, printing: Printing, copies: int) -> None:
        """Own just so many copies of a printing. Plain ones are removed first."""
        with self._database.edit(f"Count {card.name}"):
            had = of_printing(self.snapshot(game).records, card, printing)
            plain = OwnedCopies(card.name, copies - total(had), printing.set, printing.number)
            if plain.copies > 0:
                self.add(game, [plain])
            else:
                self.revise(game, dict(zip(had, fewer(had, -plain.copies, plain), strict=True)), "")

    def revise(self, game: Game, changes: Mapping[OwnedCopies, OwnedCopies], label: str) -> None:
        """Put other records in the place of some. One with no copies is removed."""
        with self._database.edit(label):
            cards, had = self._cards.catalog(game).by_key, self._read_records(game).records
            keys = {fold(record.name) for pair in changes.items() for record in pair}
            after: dict[str, list[OwnedCopies]] = {key: [] for key in keys}
            for record in (record for key in keys for record in had.get(key, ())):
                record = checked(changes.get(record, record))
                after[fold(record.name)].append(record)
            self._write(game, {key: identified(after[key], cards.get(key)) for key in keys})

    def wish(self, game: Game, copies: Mapping[str, int]) -> None:
        """Set how many more copies of some names are wanted."""
        with self._database.edit("Change the wish list") as sql:
            owned, rows = self._read_records(game).owned, {}
            for name, more in copies.items():
                name = checked(OwnedCopies(name, more)).name
                key = fold(name)
                goal = owned.get(key, 0) + more if more > 0 else 0
                rows[key] = {"key": key, "game": game.key, "name": name, "goal": goal}
            if rows:
                gone = delete(WISH).filter_by(game=game.key, key=bindparam("gone"))
                sql.execute(gone, [{"gone": key} for key in rows])
            if wished := [row for row in rows.values() if row["goal"]]:
                sql.execute(insert(WISH), wished)

    def set_built(self, deck: Deck, built: bool) -> Deck:
        label = f"Mark {deck.name} as built" if built else f"Take {deck.name} apart"
        return self._decks.change(deck.id, label, lambda deck: replace(deck, built=built))

    def rename(self, game: Game, old: str, new: str) -> None:
        """Follow a card's new name. What was already counted under that name is added to."""
        with self._database.edit(f"Rename {old}"):
            snapshot = self.snapshot(game)
            goal = max(snapshot.goals.get(fold(name), Entry("", 0)).count for name in (old, new))
            records = snapshot.records.get(fold(old), ())
            self.revise(game, {record: record._replace(name=new) for record in records}, "")
            if fold(old) in snapshot.goals:
                self.wish(game, {old: 0})
                self.wish(game, {new: goal - self.snapshot(game).owned.get(fold(new), 0)})

    def reprint(self, game: Game, name: str, old: Printing, new: Printing) -> None:
        """Follow a printing's new set or number."""
        self.reprint_all(game, [(name, old, new)])

    def reprint_all(
        self,
        game: Game,
        changes: Iterable[tuple[str, Printing, Printing]],
        progress: Progress = unwatched,
    ) -> None:
        with self._database.edit("Follow printings"):
            had, after = self._read_records(game).records, dict[str, list[OwnedCopies]]()
            for name, old, new in changes:
                if (key := fold(name)) in had:
                    after[key] = [
                        record._replace(set=new.set, number=new.number)
                        if record.fits(old) and (record.edition or not any(old[:2]))
                        else record
                        for record in after.get(key) or had[key]
                    ]
            self._write(game, after, progress)

    def _write(
        self,
        game: Game,
        records: Mapping[str, Sequence[OwnedCopies]],
        progress: Progress = unwatched,
    ) -> None:
        with self._database.edit("") as sql:
            had, keys = self._read_records(game).records, list(records)
            for start in range(0, len(keys), BATCH):
                progress(start, len(keys))
                changed = {
                    key: after
                    for key in keys[start : start + BATCH]
                    if (after := merged(records[key])) != had.get(key, ())
                }
                if gone := [{"gone": key} for key in changed if key in had]:
                    sql.execute(delete(OWNED).filter_by(game=game.key, key=bindparam("gone")), gone)
                if rows := [
                    {"key": key, "game": game.key, "place": place, **record._asdict()}
                    for key, after in changed.items()
                    for place, record in enumerate(after)
                ]:
                    sql.execute(insert(OWNED), rows)

    def _forget_records(self, key: str | None) -> None:
        if key is None:
            self._loaded.clear()
        else:
            for loaded in self._loaded.values():
                loaded.stale.add(key)

    def _forget_built_deck(self, deck_id: int | None) -> None:
        if deck_id is None or any(deck_id in each.holder_of for each in self._built_cards.values()):
            self._built_cards.clear()
            self._snapshots.clear()

    def _read_records(self, game: Game) -> _Loaded:
        """Earlier snapshots hold the old dictionaries, so a change is made to copies."""
        old = self._loaded.get(game.key)
        if old and not old.stale:
            return old
        query = select(OWNED.c.key, *OWNED.c[OwnedCopies._fields]).where(OWNED.c.game == game.key)
        new = _Loaded()
        if old and len(old.stale) <= MAX_STALE:
            query = query.where(OWNED.c.key.in_(old.stale))
            new = _Loaded(old.records.copy(), old.owned.copy())
            for key in old.stale & old.owned.keys():
                del new.records[key], new.owned[key]
        rows = self._database.stream(query.order_by(*OWNED.primary_key))
        for key, group in groupby(rows, itemgetter(0)):
            # Interned, because a large collection repeats a few sets, conditions and boxes.
            records = [
                OwnedCopies(intern(name), copies, *map(intern, words))
                for _, name, copies, *words in group
            ]
            new.records[key], new.owned[key] = tuple(records), total(records)
        self._loaded[game.key] = new
        return new

    def _read_goals(self, game: Game) -> dict[str, Entry]:
        if game.key not in self._goals:
            rows = self._database.read(select(WISH).filter_by(game=game.key))
            self._goals[game.key] = {key: Entry(name, goal) for key, _, name, goal in rows}
        return self._goals[game.key]

    def _read_built_cards(self, game: Game) -> CardCounts:
        if game.key not in self._built_cards:
            query = select(DECK.c.id).filter_by(game=game.key, built=True, binned=False)
            ids = [deck_id for (deck_id,) in self._database.read(query.order_by(DECK.c.name))]
            built = self._decks.get_all(ids)
            self._built_cards[game.key] = CardCounts(built)
        return self._built_cards[game.key]


def _label(records: Sequence[OwnedCopies]) -> str:
    copies = total(records)
    what = (
        f"{abs(copies):,} {records[0].name}" if len(records) == 1 else counted(abs(copies), "card")
    )
    return f"Add {what} to the collection" if copies > 0 else f"Remove {what} from the collection"
