"""Tells what a file or a paste is, by its content: a deck, a list of cards or a set archive."""

import zipfile
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from itertools import islice
from pathlib import Path

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.columns import columns
from deckbuilder.cards.game import Game
from deckbuilder.errors import UserError
from deckbuilder.formats import card_list, deck_sheet, decks, files, sheets, workbooks
from deckbuilder.library import pictures


class Kind(Enum):
    DECK = auto()
    CARDS = auto()
    ARCHIVE = auto()
    PICTURE = auto()


def of_file(path: Path, catalog: Catalog) -> Kind:
    if pictures.is_picture(path):
        return Kind.PICTURE
    if is_archive(path):
        return Kind.ARCHIVE
    data = files.read_bytes(path)
    if workbooks.is_workbook(data):
        return _of_tables(sheets.load(data, _synonyms(catalog.game)), catalog)
    return of_text(files.decode(data), catalog)


def of_text(text: str, catalog: Catalog) -> Kind:
    if decks.stated_reader(files.unfenced(text[:1000])):
        return Kind.DECK
    return _of_tables([sheets.peek(text, _synonyms(catalog.game))], catalog)


def is_archive(path: Path) -> bool:
    """A zip file that is not a workbook, as xlsx and ods are."""
    with suppress(OSError, zipfile.BadZipFile):
        if path.is_file():
            with zipfile.ZipFile(path) as archive:
                return not {"[Content_Types].xml", "content.xml"} & set(archive.namelist())
    return path.suffix.lower() == ".zip"


def with_guessed_columns(table: sheets.Table, game: Game) -> sheets.Table:
    """Rows copied without their header are most likely in the template's order."""
    if table.columns or _type_column(table, game) != columns(game).index("type"):
        return table
    return replace(table, columns=dict(zip(columns(game), range(len(table.headers)), strict=False)))


def _synonyms(game: Game) -> sheets.Synonyms:
    return card_list.synonyms(game) | {"count": deck_sheet.SYNONYMS["count"]}


def _of_tables(tables: list[sheets.Table], catalog: Catalog) -> Kind:
    return Kind.CARDS if any(_describes_cards(each, catalog) for each in tables) else Kind.DECK


def _describes_cards(table: sheets.Table, catalog: Catalog) -> bool:
    game, found = catalog.game, table.columns
    if "name" not in found:
        return _type_column(table, game) is not None
    has_numbers = any(field.key in found for field in game.fields)
    if "count" not in found:
        return has_numbers or bool(found.keys() & {"text", "effect", "image"})
    # With counts and numbers both, it is a deck if it is made of cards that we have.
    rows = [record.row for record in islice(table.records(), 40)]
    known = sum(bool(catalog.find(name)) for row in rows for name in row[found["name"] :][:1])
    return has_numbers and known * 2 <= len(rows)


def _type_column(table: sheets.Table, game: Game) -> int | None:
    """Where an early row has a card's type with a number after it."""
    for record in islice(table.records(), 3):
        for at, cell in enumerate(record.row[:20]):
            with suppress(UserError):
                game.card_type(cell)
                after = record.row[at + 1 :]
                if at and len(after) > 1 and any(each.isdigit() for each in after):
                    return at
    return None
