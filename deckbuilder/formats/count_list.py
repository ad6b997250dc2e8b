"""A list of cards to get or to trade, as text or as a spreadsheet.

The writers are imported late: the collection screen opens without them.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from deckbuilder.cards.availability import Shortfall
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Entry
from deckbuilder.errors import UserError
from deckbuilder.formats import files
from deckbuilder.progress import Progress, unwatched, watched

MISSING_HEADERS = ("count", "name", "needed", "in built decks")


class CountList(NamedTuple):
    """Each row begins with a count and a name."""

    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[str | int]]

    @property
    def entries(self) -> list[Entry]:
        return [Entry(str(name), int(count)) for count, name, *_ in self.rows]

    def text(self, catalog: Catalog, progress: Progress = unwatched) -> str:
        from deckbuilder.formats import deck_text

        entries = watched(self.entries, progress)
        return "".join(deck_text.written(entry, catalog) + "\n" for entry in entries)

    def write(self, path: Path, catalog: Catalog, progress: Progress = unwatched) -> None:
        from deckbuilder.formats import sheets

        if path.suffix.lower() == ".txt":
            files.write(path, self.text(catalog, progress))
        elif path.suffix.lower() in (".csv", ".tsv", ".xlsx"):
            sheets.write(path, self.headers, watched(self.rows, progress))
        else:
            raise UserError(f"{path.name} must end in .txt, .csv, .tsv or .xlsx.")


def missing_list(
    shortfalls: Iterable[Shortfall], catalog: Catalog, take_apart: bool = False
) -> CountList:
    """With `take_apart`, the copies in other built decks count as available."""
    rows = [
        (
            count,
            (catalog.find(shortfall.name) or shortfall).name,
            shortfall.needed,
            shortfall.sources,
        )
        for shortfall in shortfalls
        if (count := shortfall.unowned if take_apart else shortfall.missing)
    ]
    return CountList("Missing cards", MISSING_HEADERS, rows)
