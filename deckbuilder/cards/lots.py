"""A whole collection in memory. Each lot is one line of text until it is asked for.

A large one then loads quickly, takes half the memory, and is searched and sorted as it is.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import overload

from deckbuilder.cards.collection import Lot
from deckbuilder.cards.names import fold

# A line's fields, and two marks that `checked` leaves in none of them.
FIELDS = ("copies", "name", "set", "number", "finish", "condition", "box", "note")
NEXT_FIELD, NEXT_LOT = "\x1f", "\x1e"


class PackedLots(Mapping[str, tuple[Lot, ...]]):
    """By folded name."""

    def __init__(self, packed: dict[str, str]) -> None:
        self.packed = packed

    def __getitem__(self, key: str) -> tuple[Lot, ...]:
        return tuple(map(_unpacked, self.packed[key].split(NEXT_LOT)))

    def __contains__(self, key: object) -> bool:
        return key in self.packed

    def __iter__(self) -> Iterator[str]:
        return iter(self.packed)

    def __len__(self) -> int:
        return len(self.packed)

    def name(self, key: str) -> str:
        return self.packed[key].split(NEXT_FIELD, 2)[1]

    def listed(self, keys: Iterable[str]) -> LotList:
        """The lots of these names, in name order."""
        return LotList([line for key in sorted(keys) for line in self.packed[key].split(NEXT_LOT)])


class Words(dict[str, str]):
    """By line, the text that a search looks through. Each is folded once, when first wanted."""

    def __missing__(self, line: str) -> str:
        words = self[line] = fold(line.partition(NEXT_FIELD)[2])
        return words


class LotList(Sequence[Lot]):
    def __init__(self, lines: list[str]) -> None:
        self._lines = lines

    def __len__(self) -> int:
        return len(self._lines)

    def __iter__(self) -> Iterator[Lot]:
        return map(_unpacked, self._lines)

    @overload
    def __getitem__(self, row: int) -> Lot: ...
    @overload
    def __getitem__(self, row: slice) -> LotList: ...
    def __getitem__(self, row: int | slice) -> Lot | LotList:
        lines = self._lines[row]
        return _unpacked(lines) if isinstance(lines, str) else LotList(lines)

    def at(self, rows: Iterable[int]) -> LotList:
        return LotList([self._lines[row] for row in rows])

    @property
    def identities(self) -> list[str]:
        """The `identity` of each."""
        return [line.partition(NEXT_FIELD)[2] for line in self._lines]

    @property
    def copies(self) -> int:
        return sum([int(line[: line.index(NEXT_FIELD)]) for line in self._lines])

    def column(self, field: str) -> list[str]:
        place = FIELDS.index(field)
        return [line.split(NEXT_FIELD, place + 1)[place] for line in self._lines]

    def by(self, field: str, descending: bool) -> LotList:
        """Sorted. Ties keep their order, but within a set they go by number."""
        place = FIELDS.index(field)

        def key(line: str) -> int | str:
            words = line.split(NEXT_FIELD, place + 2)
            if field == "set":
                return f"{words[place].casefold()}{NEXT_FIELD}{words[place + 1]:>9}"
            return int(words[place]) if field == "copies" else words[place].casefold()

        return LotList(sorted(self._lines, key=key, reverse=descending))

    def matching(self, typed: str, words: Words) -> LotList:
        """Those that have each of the typed words. With none, it still fills in `words`."""
        lines = self._lines
        for word in fold(typed).split() or [""]:
            lines = [line for line in lines if word in words[line]]
        return LotList(lines)


def identity(lot: Lot) -> str:
    """What tells a lot from the others, whatever its count."""
    return NEXT_FIELD.join((lot.name, *lot[2:]))


def _unpacked(line: str) -> Lot:
    copies, name, *words = line.split(NEXT_FIELD)
    return Lot(name, int(copies), *words)
