"""A search as a tree. Each node narrows a list of catalog rows and keeps their order."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.names import spellings
from deckbuilder.progress import Progress, unwatched

Counts = Mapping[str, int]  # by folded name


@dataclass
class SearchScope:
    """What a search runs over. `counts` holds the user's own figures, such as "owned"."""

    catalog: Catalog
    counts: Mapping[str, Counts] = field(default_factory=dict)
    progress: Progress = unwatched


class Query(Protocol):
    def select(self, rows: list[int], scope: SearchScope) -> list[int]: ...


@dataclass
class NameOrText:
    """Folded text found in the name or the card's text."""

    needle: str

    def select(self, rows: list[int], scope: SearchScope) -> list[int]:
        needle, column = self.needle, scope.catalog.column
        names, texts = column("spellings"), column("text")
        return [row for row in rows if needle in names[row] or needle in texts[row]]


@dataclass
class Contains:
    column: str
    needle: str

    def select(self, rows: list[int], scope: SearchScope) -> list[int]:
        needle, values = self.needle, scope.catalog.column(self.column)
        return [row for row in rows if needle in values[row]]


@dataclass
class ExactName:
    """The card with that whole name, or else those that add only punctuation to it."""

    name: str

    def select(self, rows: list[int], scope: SearchScope) -> list[int]:
        name, catalog = self.name, scope.catalog
        names = catalog.column("name" if name in catalog.by_key else "spellings")
        return [row for row in rows if name in names[row] and name in names[row].split("\n")]


@dataclass
class Printed:
    """Any printing is of one of these sets or rarities. A whole name finds only itself."""

    column: str
    needles: tuple[str, ...]

    def select(self, rows: list[int], scope: SearchScope) -> list[int]:
        values = {value: value.split("\n") for value in set(scope.catalog.column(self.column))}
        names = set[str]().union(*values.values())
        wanted = names.intersection(self.needles)
        for part in set(self.needles) - names:
            # A rarity matches from the start of a word, or "common" would find Uncommon.
            needle = f" {part}" if self.column == "rarity" else part
            wanted.update(name for name in names if needle in f" {spellings(name)}")
        found = frozenset(value for value, own in values.items() if not wanted.isdisjoint(own))
        return OneOf(self.column, found).select(rows, scope)


@dataclass
class OneOf:
    column: str
    values: frozenset[Any]

    def select(self, rows: list[int], scope: SearchScope) -> list[int]:
        wanted, values = self.values, scope.catalog.column(self.column)
        return [row for row in rows if values[row] in wanted]


@dataclass
class Compare:
    """A card without the number matches no comparison."""

    column: str
    holds: Callable[[int, int], bool]
    number: int

    def select(self, rows: list[int], scope: SearchScope) -> list[int]:
        holds, number, values = self.holds, self.number, scope.catalog.column(self.column)
        return [row for row in rows if values[row] is not None and holds(values[row], number)]


@dataclass
class Counted(Compare):
    """Compares one of the scope's counts."""

    def select(self, rows: list[int], scope: SearchScope) -> list[int]:
        counts, keys = scope.counts.get(self.column, {}), scope.catalog.keys
        return [row for row in rows if self.holds(counts.get(keys[row], 0), self.number)]


@dataclass
class Manual:
    def select(self, rows: list[int], scope: SearchScope) -> list[int]:
        manual = scope.catalog.manual(scope.progress)
        return [row for row in rows if manual[row]]


@dataclass
class Not:
    query: Query

    def select(self, rows: list[int], scope: SearchScope) -> list[int]:
        found = set(self.query.select(rows, scope))
        return [row for row in rows if row not in found]


@dataclass
class All:
    queries: tuple[Query, ...] = ()

    def select(self, rows: list[int], scope: SearchScope) -> list[int]:
        for query in self.queries:
            rows = query.select(rows, scope)
        return rows


@dataclass
class Either:
    queries: tuple[Query, ...]

    def select(self, rows: list[int], scope: SearchScope) -> list[int]:
        found = {row for query in self.queries for row in query.select(rows, scope)}
        return [row for row in rows if row in found]
