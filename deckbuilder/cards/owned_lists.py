"""Lists of owned copies, as the collection screen sorts and searches them."""

from __future__ import annotations

from collections.abc import Iterable

from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.cards.names import fold, spellings


class OwnedByName(dict[str, tuple[OwnedCopies, ...]]):
    """By folded name."""

    def name(self, key: str) -> str:
        return self[key][0].name

    def listed(self, keys: Iterable[str]) -> RecordList:
        """The copies of these names, in name order."""
        return RecordList([record for key in sorted(keys) for record in self[key]])


class Words(dict[OwnedCopies, str]):
    """The text that a search looks through. Each is folded once, when first wanted."""

    def __missing__(self, record: OwnedCopies) -> str:
        words = self[record] = f"{spellings(fold(record.name))} {fold(' '.join(record[2:]))}"
        return words


class RecordList(list[OwnedCopies]):
    @property
    def identities(self) -> list[str]:
        return [identity(record) for record in self]

    @property
    def copies(self) -> int:
        return sum([record.copies for record in self])

    def at(self, rows: Iterable[int]) -> RecordList:
        return RecordList([self[row] for row in rows])

    def column(self, field: str) -> list[str]:
        return [getattr(record, field) for record in self]

    def by(self, field: str, descending: bool) -> RecordList:
        """Sorted. Ties keep their order, but within a set they go by number."""

        def key(record: OwnedCopies) -> int | str | tuple[str, str]:
            if field == "set":
                return record.set.casefold(), record.number.rjust(9)
            return record.copies if field == "copies" else getattr(record, field).casefold()

        return RecordList(sorted(self, key=key, reverse=descending))

    def matching(self, typed: str, words: Words) -> RecordList:
        """Those that have each of the typed words. With none, it still fills in `words`."""
        found: list[OwnedCopies] = self
        for word in fold(typed).split() or [""]:
            found = [record for record in found if word in words[record]]
        return RecordList(found)


def identity(record: OwnedCopies) -> str:
    """What tells these copies from the others, whatever their count."""
    return "\n".join((record.name, *record[2:]))
