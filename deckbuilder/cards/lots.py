"""A whole collection in memory. Each lot is one line of text until it is asked for.

A large one then loads quickly, takes half the memory, and is searched and sorted as it is.
"""

from __future__ import annotations

from collections.abc import Iterable

from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.cards.lazy import LazyList, Packed
from deckbuilder.cards.names import fold, spellings

# A line's fields, and two marks that `checked` leaves in none of them.
FIELDS = ("copies", "name", "set", "number", "finish", "condition", "box", "note")
NEXT_FIELD, NEXT_LOT = "\x1f", "\x1e"


class PackedLots(Packed[str, tuple[OwnedCopies, ...]]):
    """By folded name."""

    def __getitem__(self, key: str) -> tuple[OwnedCopies, ...]:
        return tuple(map(_unpacked, self.packed[key].split(NEXT_LOT)))

    def name(self, key: str) -> str:
        return self.packed[key].split(NEXT_FIELD, 2)[1]

    def listed(self, keys: Iterable[str]) -> LotList:
        """The lots of these names, in name order."""
        return LotList([line for key in sorted(keys) for line in self.packed[key].split(NEXT_LOT)])


class Words(dict[str, str]):
    """By line, the text that a search looks through. Each is folded once, when first wanted."""

    def __missing__(self, line: str) -> str:
        _, name, rest = line.split(NEXT_FIELD, 2)
        words = self[line] = f"{spellings(fold(name))} {fold(rest)}"
        return words


class LotList(LazyList[OwnedCopies]):
    """Its keys are the lots' lines."""

    def __init__(self, lines: list[str]) -> None:
        super().__init__(_unpacked, lines)

    @property
    def identities(self) -> list[str]:
        """The `identity` of each."""
        return [line.partition(NEXT_FIELD)[2] for line in self.keys]

    @property
    def copies(self) -> int:
        return sum([int(line[: line.index(NEXT_FIELD)]) for line in self.keys])

    def column(self, field: str) -> list[str]:
        place = FIELDS.index(field)
        return [line.split(NEXT_FIELD, place + 1)[place] for line in self.keys]

    def by(self, field: str, descending: bool) -> LotList:
        """Sorted. Ties keep their order, but within a set they go by number."""
        place = FIELDS.index(field)

        def key(line: str) -> int | str:
            words = line.split(NEXT_FIELD, place + 2)
            if field == "set":
                return f"{words[place].casefold()}{NEXT_FIELD}{words[place + 1]:>9}"
            return int(words[place]) if field == "copies" else words[place].casefold()

        return LotList(sorted(self.keys, key=key, reverse=descending))

    def matching(self, typed: str, words: Words) -> LotList:
        """Those that have each of the typed words. With none, it still fills in `words`."""
        lines = self.keys
        for word in fold(typed).split() or [""]:
            lines = [line for line in lines if word in words[line]]
        return LotList(lines)


def identity(lot: OwnedCopies) -> str:
    """What tells a lot from the others, whatever its count."""
    return NEXT_FIELD.join((lot.name, *lot[2:]))


def _unpacked(line: str) -> OwnedCopies:
    copies, name, *words = line.split(NEXT_FIELD)
    return OwnedCopies(name, int(copies), *words)
