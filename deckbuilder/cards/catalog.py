"""All the cards of one game, held in memory to be searched and sorted within a frame."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Any, overload

from deckbuilder.cards.card import Card
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import fold, lacks_only_punctuation, letters, spellings
from deckbuilder.progress import Progress, unwatched


class CardList(Sequence[Card]):
    """Some rows of a catalog. A search finds thousands, of which a view looks at a few."""

    def __init__(
        self, cards: Mapping[str, Card], keys: list[str], rows: Sequence[int] = ()
    ) -> None:
        self._cards, self._keys, self._rows = cards, keys, rows

    @cached_property
    def keys(self) -> list[str]:
        return [self._keys[row] for row in self._rows]

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[Card]:
        return (self._cards[self._keys[row]] for row in self._rows)

    @overload
    def __getitem__(self, row: int) -> Card: ...
    @overload
    def __getitem__(self, row: slice) -> CardList: ...
    def __getitem__(self, row: int | slice) -> Card | CardList:
        if isinstance(row, slice):
            return CardList(self._cards, self._keys, self._rows[row])
        return self._cards[self._keys[self._rows[row]]]

    def at(self, rows: Iterable[int]) -> CardList:
        is_whole = self._rows == range(len(self._keys))
        chosen = list(rows) if is_whole else [self._rows[row] for row in rows]
        return CardList(self._cards, self._keys, chosen)


class Catalog:
    """Never changes: the library makes a new one. Cards are addressed by row, in name order."""

    def __init__(
        self, game: Game, cards: Mapping[str, Card], hidden_sets: frozenset[str] = frozenset()
    ) -> None:
        self.game = game
        self.hidden_sets = hidden_sets
        self.by_key = cards
        self._columns: dict[str, list[Any]] = {}
        self._orders: dict[tuple[str, bool], list[int]] = {}
        self._manual: list[bool] | None = None

    @cached_property
    def keys(self) -> list[str]:
        return sorted(self.by_key)

    @cached_property
    def cards(self) -> CardList:
        return CardList(self.by_key, self.keys, range(len(self)))

    def __len__(self) -> int:
        return len(self.by_key)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def find(self, name: str) -> Card | None:
        """The card of that name. Decks find it here even when its set is hidden."""
        return self.by_key.get(fold(name))

    def meant(self, typed: str) -> list[Card]:
        """The card that `find` gives, or else every card whose punctuation `typed` leaves out.

        This is for what people type. A stored name is a key, and only `find` may look it up.
        """
        card = self.find(typed)
        return [card] if card else self.punctuated(typed)

    def punctuated(self, typed: str) -> list[Card]:
        """The cards whose names are `typed` with the same punctuation or more."""
        key = fold(typed)
        alike = self._by_letters.get(letters(key), ()) if letters(key) else ()
        return [self.by_key[each] for each in alike if lacks_only_punctuation(key, each)]

    @cached_property
    def _by_letters(self) -> dict[str, list[str]]:
        keys: dict[str, list[str]] = {}
        for key in self.keys:
            keys.setdefault(letters(key), []).append(key)
        return keys

    @cached_property
    def shown(self) -> Sequence[int]:
        """The rows to browse: every card with a printing outside the hidden sets."""
        if not self.hidden_sets:
            return range(len(self))
        hidden = self.hidden_sets.issuperset
        return [row for row, sets in enumerate(self.column("sets")) if not hidden(sets)]

    def column(self, name: str) -> list[Any]:
        """One comparable value a card: folded text, a place in the game's order, or a number."""
        if name == "name":
            return self.keys
        if name not in self._columns:
            self._columns[name] = self._read_column(name)
        return self._columns[name]

    def manual(self, progress: Progress = unwatched) -> list[bool]:
        """By row, whether the engine cannot run the card's text. Each new text takes a while."""
        if self._manual is None:
            manual = []
            for row, card in enumerate(self):
                progress(row, len(self))
                manual.append(self.game.is_manual(card))
            self._manual = manual
        return self._manual

    def order(self, column: str = "name", descending: bool = False) -> list[int]:
        """The shown rows, sorted. Ties keep name order; cards without the number come last."""
        if (column, descending) not in self._orders:
            if (column, descending) == ("name", False):
                rows = list(self.shown)
            else:
                values, by_name = self.column(column), self.order()
                rows = [row for row in by_name if values[row] is not None]
                rows.sort(key=values.__getitem__, reverse=descending)
                rows += [row for row in by_name if values[row] is None]
            self._orders[column, descending] = rows
        return self._orders[column, descending]

    def edited(
        self, removed: Collection[str], added: Mapping[str, Card], hidden_sets: frozenset[str]
    ) -> Catalog:
        """A catalog without some cards and with others. Only their rows are worked out again."""
        cards = dict(self.by_key)
        for key in removed:
            del cards[key]
        cards.update(added)
        catalog, new = Catalog(self.game, cards, hidden_sets), Catalog(self.game, added)
        removed_rows = sorted((bisect_left(self.keys, key) for key in removed), reverse=True)

        def kept(values: list[Any]) -> list[Any]:
            values = values.copy()
            for row in removed_rows:
                del values[row]
            return values

        catalog.keys = sorted(kept(self.keys) + new.keys)  # quick, since both are in order
        for name, values in list(self._columns.items()):
            values = catalog._columns[name] = kept(values)
            for key, value in zip(new.keys, new.column(name), strict=True):
                values.insert(bisect_left(catalog.keys, key), value)
        return catalog

    def _read_column(self, name: str) -> list[Any]:
        match name:
            case "type":
                places = {kind.name: place for place, kind in enumerate(self.game.types)}
                return [places[card.type] for card in self]
            case "color":
                places = {color: place for place, color in enumerate(self.game.colors)}
                return [places.get(card.color) for card in self]
            case "spellings":
                return [spellings(key) for key in self.keys]
            case "text":
                return [fold(card.text) for card in self]
            case "sample":
                return [card.sample for card in self]
            case "newest":
                return [max([each.id for each in card.printings], default=0) for card in self]
            case "sets":
                shared: dict[tuple[str, ...], tuple[str, ...]] = {}  # most cards have the same sets
                sets = (tuple([each.set for each in card.printings]) for card in self)
                return [shared.setdefault(names, names) for names in sets]
            case "set" | "rarity":
                folded = cache(fold)
                return [
                    "\n".join([folded(getattr(each, name)) for each in card.printings])
                    for card in self
                ]
        return [card.number(name) for card in self]
