"""Lists of owned copies, as the collection screen sorts and searches them."""

from collections.abc import Iterable, Sequence

from deckbuilder.cards.collection import OwnedCopies, RecordsByName
from deckbuilder.cards.names import fold, spellings


class Words(dict[OwnedCopies, str]):
    """The text that a search looks through. Each is folded once, when first wanted."""

    def __missing__(self, record: OwnedCopies) -> str:
        words = self[record] = f"{spellings(fold(record.name))} {fold(' '.join(record[2:]))}"
        return words


def in_name_order(records: RecordsByName) -> list[OwnedCopies]:
    return [record for key in sorted(records) for record in records[key]]


def sorted_by(records: Iterable[OwnedCopies], field: str, descending: bool) -> list[OwnedCopies]:
    """Ties keep their order, but within a set they go by number."""

    def key(record: OwnedCopies) -> int | str | tuple[str, str]:
        if field == "set":
            return record.set.casefold(), record.number.rjust(9)
        return record.copies if field == "copies" else getattr(record, field).casefold()

    return sorted(records, key=key, reverse=descending)


def matching(records: Sequence[OwnedCopies], typed: str, words: Words) -> Sequence[OwnedCopies]:
    """Those that have each of the typed words. With none, it still fills in `words`."""
    for word in fold(typed).split() or [""]:
        records = [record for record in records if word in words[record]]
    return records


def identity(record: OwnedCopies) -> str:
    """What tells these copies from the others, whatever their count."""
    return "\n".join((record.name, *record[2:]))
