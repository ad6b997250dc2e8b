"""Tells what a file or a paste is, by its content: a deck, cards, a collection or an archive."""

from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from itertools import islice
from pathlib import Path

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.columns import columns
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import fold
from deckbuilder.errors import UserError
from deckbuilder.formats import (
    card_list,
    collection,
    deck_sheet,
    decks,
    files,
    library_archive,
    set_archive,
    sheets,
    workbooks,
)

_COLLECTION_COLUMNS = {
    "owned": sheets.OWNED,
    "condition": (),
    "box": collection.SYNONYMS["box"],
    "tradelist count": ("trade quantity",),
}
_DECK_COLUMNS = {"board": ("sideboard", "maybeboard"), "deck name": ()}


class FileKind(Enum):
    DECK = auto()
    CARDS = auto()
    COLLECTION = auto()
    ARCHIVE = auto()


def of_file(path: Path, catalog: Catalog) -> FileKind:
    zipped = set_archive.is_archive(path)  # first, for it refuses one that is too large to list
    if library_archive.is_library(path):
        raise UserError(f"{path.name} is a whole library: restore it with File > Backups.")
    if zipped:
        return FileKind.ARCHIVE
    data = files.read_bytes(path)
    if workbooks.is_workbook(data):
        return _of_tables(sheets.load(data, _synonyms(catalog.game)), catalog, path.stem)
    return of_text(files.decode(data), catalog, path.stem)


def of_text(text: str, catalog: Catalog, name: str = "") -> FileKind:
    if decks.stated_reader(files.unfenced(text[:1000])):
        return FileKind.DECK
    return _of_tables([sheets.peek(text, _synonyms(catalog.game))], catalog, name)


def with_guessed_columns(table: sheets.Spreadsheet, game: Game) -> sheets.Spreadsheet:
    """Rows copied without their header are most likely in the template's order."""
    if table.columns or _type_column(table, game) != columns(game).index("type"):
        return table
    return replace(table, columns=dict(zip(columns(game), range(len(table.headers)), strict=False)))


def _synonyms(game: Game) -> sheets.Synonyms:
    return card_list.synonyms(game) | {"count": deck_sheet.SYNONYMS["count"]}


def _of_tables(tables: list[sheets.Spreadsheet], catalog: Catalog, name: str) -> FileKind:
    if any(_describes_cards(each, catalog) for each in tables):
        return FileKind.CARDS
    if any(_lists_owned(each, name) for each in tables):
        return FileKind.COLLECTION
    return FileKind.DECK


def _lists_owned(table: sheets.Spreadsheet, name: str) -> bool:
    """Counts and names make a deck, unless a header or the file's name suggests a collection."""
    found = sheets.match(
        [list(table.headers)], {**_COLLECTION_COLUMNS, **deck_sheet.SYNONYMS}
    ).columns.keys()
    if "name" not in found or found & {"board", "maybeboard", "deck name"}:
        return False
    return bool(found & _COLLECTION_COLUMNS.keys()) or "collection" in fold(name)


def _describes_cards(table: sheets.Spreadsheet, catalog: Catalog) -> bool:
    game, found = catalog.game, table.columns
    if "name" not in found:
        return _type_column(table, game) is not None
    has_numbers = any(field.key in found for field in game.fields)
    has_text = bool(found.keys() & {"text", "effect"})
    if "count" not in found:
        return has_numbers or has_text or "image" in found
    if "type" in found and (has_numbers or has_text):
        return not sheets.match([list(table.headers)], _DECK_COLUMNS).columns
    # With counts and numbers but no types, it is a deck if it is made of cards that we have.
    names = [record.cell("name") for record in islice(table.records(), 40)]
    known = sum(bool(catalog.find(name)) for name in names)
    return has_numbers and known * 2 <= len(names)


def _type_column(table: sheets.Spreadsheet, game: Game) -> int | None:
    """Where an early row has a card's type with a number after it."""
    for record in islice(table.records(), 3):
        for at, cell in enumerate(record.row[:20]):
            with suppress(UserError):
                game.card_type(cell)
                after = record.row[at + 1 :]
                if at and len(after) > 1 and any(each.isdigit() for each in after):
                    return at
    return None
