"""The stored collection and wish list, and the undoable operations on them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from operator import itemgetter
from sys import intern

from sqlalchemy import ColumnElement, bindparam, delete, insert, select

from deckbuilder.cards.card import Printing
from deckbuilder.cards.collection import (
    OwnedCopies,
    checked,
    fewer,
    identified,
    merged,
    total,
)
from deckbuilder.cards.deck import Deck, Entry
from deckbuilder.cards.game import Game
from deckbuilder.cards.lots import OwnedByName
from deckbuilder.cards.names import fold
from deckbuilder.cards.stock import CardCounts, CollectionSnapshot
from deckbuilder.library.cards import FEW, Cards
from deckbuilder.library.database import Database
from deckbuilder.library.decks import Decks
from deckbuilder.library.party import Party
from deckbuilder.library.tables import DECK, OWNED, WISH
from deckbuilder.phrases import counted
from deckbuilder.progress import Progress, unwatched, watched

BATCH = 1_000  # names written at a time


@dataclass
class _Loaded:
    lots: OwnedByName = field(default_factory=OwnedByName)
    owned: dict[str, int] = field(default_factory=dict)
    stale: set[str] = field(default_factory=set)
    given: bool = False  # a stock has it, and a stock must not change


class Collection:
    def __init__(self, database: Database, cards: Cards, decks: Decks, party: Party) -> None:
        self._database, self._cards, self._decks, self._party = database, cards, decks, party
        # Each by game.
        self._loaded: dict[str, _Loaded] = {}
        self._goals: dict[str, dict[str, Entry]] = {}
        self._holdings: dict[str, CardCounts] = {}
        self._stocks: dict[str, CollectionSnapshot] = {}
        cards.on_reprint.append(self.reprint)
        database.cache(["lot"], self._forget_lots)
        database.cache(["wish"], lambda _: self._goals.clear())
        database.cache(["deck"], lambda _: self._holdings.clear())
        database.cache(["entry", "share", "loan"], self._forget_holder)

    def stock(self, game: Game) -> CollectionSnapshot:
        """The same object until the collection, the wish list or a built deck changes."""
        with self._database.lock:
            loaded = self._read_lots(game)
            loaded.given = True
            parts = loaded.lots, loaded.owned, self._read_goals(game), self._read_holdings(game)
            old = self._stocks.get(game.key)
            if old is None or any(
                new is not was
                for new, was in zip(
                    parts, (old.lots, old.owned, old.goals, old.holdings), strict=True
                )
            ):
                self._stocks[game.key] = CollectionSnapshot(*parts)
            return self._stocks[game.key]

    def add(
        self,
        game: Game,
        lots: Iterable[OwnedCopies],
        label: str = "",
        anew: bool = False,
        progress: Progress = unwatched,
    ) -> None:
        """Add copies, or remove them with a negative number. `anew` replaces the collection."""
        lots = list(lots)
        with self._database.edit(label or _label(lots), back_up=anew):
            cards, had = self._cards.catalog(game).by_key, self._read_lots(game).lots
            after: dict[str, list[OwnedCopies]] = {key: [] for key in had} if anew else {}
            added: dict[str, list[OwnedCopies]] = {}
            for lot in map(checked, watched(lots, progress)):
                added.setdefault(fold(lot.name), []).append(lot)
            for key in watched(added, progress):
                before = () if anew else had.get(key, ())
                after[key] = []
                for lot in identified([*before, *added[key]], cards.get(key)):
                    if lot.copies < 0:
                        after[key] = fewer(after[key], -lot.copies, lot)
                    else:
                        after[key].append(lot)
            self._write(game, after, progress)

    def revise(self, game: Game, changes: Mapping[OwnedCopies, OwnedCopies], label: str) -> None:
        """Put other lots in the place of some. One with no copies is removed."""
        with self._database.edit(label):
            cards, had = self._cards.catalog(game).by_key, self._read_lots(game).lots
            keys = {fold(lot.name) for pair in changes.items() for lot in pair}
            after: dict[str, list[OwnedCopies]] = {key: [] for key in keys}
            for lot in (lot for key in keys for lot in had.get(key, ())):
                lot = checked(changes.get(lot, lot))
                after[fold(lot.name)].append(lot)
            self._write(game, {key: identified(after[key], cards.get(key)) for key in keys})

    def wish(self, game: Game, copies: Mapping[str, int], label: str = "") -> None:
        """Set how many more copies of some names are wanted."""
        with self._database.edit(label or "Change the wish list") as sql:
            owned, rows = self._read_lots(game).owned, {}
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
            stock = self.stock(game)
            goal = max(stock.goals.get(fold(name), Entry("", 0)).count for name in (old, new))
            lots = stock.lots.get(fold(old), ())
            self.revise(game, {lot: lot._replace(name=new) for lot in lots}, "")
            if fold(old) in stock.goals:
                self.wish(game, {old: 0})
                self.wish(game, {new: goal - self.stock(game).owned.get(fold(new), 0)})
            self._party.rename(game, old, new)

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
            had, after = self._read_lots(game).lots, dict[str, list[OwnedCopies]]()
            for name, old, new in changes:
                if (key := fold(name)) in had:
                    after[key] = [
                        lot._replace(set=new.set, number=new.number)
                        if lot.fits(old) and (lot.edition or not any(old[:2]))
                        else lot
                        for lot in after.get(key) or had[key]
                    ]
            self._write(game, after, progress)

    def _write(
        self, game: Game, lots: Mapping[str, Sequence[OwnedCopies]], progress: Progress = unwatched
    ) -> None:
        with self._database.edit("") as sql:
            had, keys = self._read_lots(game).lots, list(lots)
            for start in range(0, len(keys), BATCH):
                progress(start, len(keys))
                changed = {
                    key: after
                    for key in keys[start : start + BATCH]
                    if (after := merged(lots[key])) != had.get(key, ())
                }
                if gone := [{"gone": key} for key in changed if key in had]:
                    sql.execute(delete(OWNED).filter_by(game=game.key, key=bindparam("gone")), gone)
                if rows := [
                    {"key": key, "game": game.key, "place": place, **lot._asdict()}
                    for key, after in changed.items()
                    for place, lot in enumerate(after)
                ]:
                    sql.execute(insert(OWNED), rows)

    def _forget_lots(self, key: str | None) -> None:
        if key is None:
            self._loaded.clear()
        else:
            for loaded in self._loaded.values():
                loaded.stale.add(key)

    def _forget_holder(self, deck_id: int | None) -> None:
        if deck_id is None or any(deck_id in each.holder_of for each in self._holdings.values()):
            self._holdings.clear()

    def _read_lots(self, game: Game) -> _Loaded:
        old, of_game = self._loaded.get(game.key), OWNED.c.game == game.key
        if old is None or len(old.stale) > FEW:
            self._load(game, _Loaded(), of_game)
        elif old.stale:
            new = _Loaded(old.lots, old.owned)
            if old.given:
                new = _Loaded(OwnedByName(old.lots), old.owned.copy())
            for key in old.stale:
                new.lots.pop(key, None)
                new.owned.pop(key, None)
            self._load(game, new, of_game & OWNED.c.key.in_(old.stale))
        return self._loaded[game.key]

    def _load(self, game: Game, into: _Loaded, which: ColumnElement[bool]) -> None:
        query = select(OWNED.c.key, *OWNED.c[OwnedCopies._fields]).where(which)
        rows = self._database.stream(query.order_by(*OWNED.primary_key))
        for key, group in groupby(rows, itemgetter(0)):
            # Interned, because a large collection repeats a few sets, conditions and boxes.
            lots = [
                OwnedCopies(intern(name), copies, *map(intern, words))
                for _, name, copies, *words in group
            ]
            into.lots[key], into.owned[key] = tuple(lots), total(lots)
        self._loaded[game.key] = into

    def _read_goals(self, game: Game) -> dict[str, Entry]:
        if game.key not in self._goals:
            rows = self._database.read(select(WISH).filter_by(game=game.key))
            self._goals[game.key] = {key: Entry(name, goal) for key, _, name, goal in rows}
        return self._goals[game.key]

    def _read_holdings(self, game: Game) -> CardCounts:
        if game.key not in self._holdings:
            query = select(DECK.c.id).filter_by(game=game.key, built=True, binned=False)
            ids = [deck_id for (deck_id,) in self._database.read(query.order_by(DECK.c.name))]
            if len(ids) > 20:
                self._decks.all(game)  # reads them together
            built = [self._decks.get(deck_id) for deck_id in ids]
            self._holdings[game.key] = CardCounts(built)
        return self._holdings[game.key]


def _label(lots: Sequence[OwnedCopies]) -> str:
    copies = total(lots)
    what = f"{abs(copies):,} {lots[0].name}" if len(lots) == 1 else counted(abs(copies), "card")
    return f"Add {what} to the collection" if copies > 0 else f"Remove {what} from the collection"
