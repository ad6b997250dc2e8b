"""A collection as a spreadsheet, a row for each lot."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.collection import Lot, Lots, checked, of_deck, total
from deckbuilder.cards.columns import plain_number
from deckbuilder.cards.names import fold
from deckbuilder.cards.stock import Stock
from deckbuilder.errors import UserError
from deckbuilder.formats import deck_line, deck_list, decks, files, sheets, workbooks
from deckbuilder.phrases import counted, listed
from deckbuilder.progress import Progress, unwatched, watched

OWNED = ("owned count", "quantity owned", "qty owned", "have")
SYNONYMS: sheets.Synonyms = {
    "owned": (*OWNED, "count", *sheets.COUNT, "total qty", "total quantity"),
    "name": sheets.NAME,
    "set": sheets.SET,
    "number": sheets.NUMBER,
    "finish": ("foil", "printing"),
    "condition": (),
    "box": ("location", "binder", "binder name", "folder", "folder name", "storage"),
    "note": ("notes", "comment", "comments"),
}
HEADERS = ("count", "name", *Lot._fields[2:])
NOT_OWNED = ("wish", "want", "trade", "missing")  # in a sheet's name
SUGGESTED = 200  # unknown names that get a suggestion: each takes a scan of the catalog
SHOWN_FAULTS = 5

# Three cells or more, of which any number might be the count. Comments and [tags] are not cells.
_TABLE_ROW = re.compile(r"^(?![/#])[^\[\n]*\S(,(?! )|[;\t])[^\[\n]+\1[^\s,;]", re.MULTILINE)


@dataclass
class Reading:
    lots: list[Lot] = field(default_factory=list)
    unknown: dict[str, deck_list.Unknown] = field(default_factory=dict)  # by folded name
    notes: list[str] = field(default_factory=list)

    @property
    def summary(self) -> str:
        names = len({fold(lot.name) for lot in self.lots})
        return f"{counted(total(self.lots), 'card')} under {counted(names, 'name')}"

    def mended(self) -> "Reading":
        """With every suggestion accepted."""
        new = {key: each.suggestion for key, each in self.unknown.items() if each.suggestion}
        lots = [lot._replace(name=new.get(fold(lot.name), lot.name)) for lot in self.lots]
        return Reading(lots, {k: v for k, v in self.unknown.items() if k not in new}, self.notes)


class Effect(NamedTuple):
    """What an import does to one name."""

    name: str
    before: int
    after: int
    unknown: deck_list.Unknown | None


def read(path: Path, catalog: Catalog, progress: Progress = unwatched) -> Reading:
    data = files.read_bytes(path)
    if not workbooks.is_workbook(data):
        return read_text(files.decode(data), catalog, progress)
    tables = sheets.load(data, SYNONYMS)
    if len(tables) == 1 and not _has_header(tables[0]):
        return _from_list(tables[0].as_text(), catalog)
    return _from_tables(tables, catalog, progress)


def read_text(text: str, catalog: Catalog, progress: Progress = unwatched) -> Reading:
    """A table with a header, or else any deck list, such as "3 Wolf Head" lines."""
    if decks.stated_reader(files.unfenced(text[:1000])) or not _has_header(
        sheets.peek(text, SYNONYMS)
    ):
        return _from_list(text, catalog)
    return _from_tables([sheets.parse(text, SYNONYMS)], catalog, progress)


def effects(reading: Reading, stock: Stock, catalog: Catalog, replace: bool) -> list[Effect]:
    """Unknown names first, then what would be lost, then the rest by name."""
    names: dict[str, str] = {}
    after = dict.fromkeys(stock.owned, 0) if replace else {}
    for lot in reading.lots:
        names.setdefault(key := fold(lot.name), lot.name)
        after[key] = after.get(key, stock.owned.get(key, 0)) + lot.copies
    found = [
        Effect(
            card.name if (card := catalog.by_key.get(key)) else names.get(key) or stock.name(key),
            stock.owned.get(key, 0),
            after[key],
            reading.unknown.get(key),
        )
        for key in sorted(after)
    ]
    return sorted(found, key=lambda each: (not each.unknown, each.after >= each.before))


def write(path: Path, lots: Lots, catalog: Catalog, progress: Progress = unwatched) -> None:
    def rows() -> Iterator[Sequence[sheets.Cell]]:
        """By name, in the catalog's spelling."""
        for key in watched(sorted(lots), progress):
            card = catalog.by_key.get(key)
            yield from ((lot.copies, (card or lot).name, *lot[2:]) for lot in lots[key])

    sheets.write(path, HEADERS, rows())


def _has_header(table: sheets.Table) -> bool:
    return bool(table.columns.keys() & {"name", "owned"}) or len(table.columns) > 1


def _from_list(text: str, catalog: Catalog) -> Reading:
    start = files.unfenced(text[:1000])
    if not decks.stated_reader(start) and _TABLE_ROW.search(start):
        raise UserError(
            'The list has no column headed "name": put a row such as "count,name,set" above it.'
        )
    listing = decks.read(text, catalog)
    deck = listing.deck
    unknown = {
        key: each for each in listing.unknown(catalog) if (key := fold(each.name)) in deck.cards
    }
    # Unknown names are kept, so prose must be stopped here.
    if len(unknown) == len(deck.cards) and not re.search(r"\d", text):
        raise UserError('No card was found: write a line such as "3 Card Name" for each.')
    notes = [*listing.notes, *["The maybeboard is left out."] * bool(deck.maybeboard)]
    return _finished(Reading(of_deck(deck.cards), unknown, notes))


def _from_tables(tables: Sequence[sheets.Table], catalog: Catalog, progress: Progress) -> Reading:
    reading, faults = Reading(), []
    used = [
        table
        for table in tables
        if "name" in table.columns and not any(word in fold(table.sheet) for word in NOT_OWNED)
    ] or [max(tables, key=lambda table: len(table.columns))]
    for table in tables:
        if not any(table is each for each in used):
            reading.notes.append(f'The sheet "{table.sheet}" is left out.')
            continue
        table.require("name")
        _check_counts(table, reading)
        for record in table.records():
            progress(record.number, len(table.rows))
            try:
                _add(reading, record, catalog)
            except UserError as error:
                faults.append(f"{record.place}: {error}")
    if faults:
        more = [f"And {counted(len(faults) - SHOWN_FAULTS, 'more row')}."]
        raise UserError("\n".join(faults[:SHOWN_FAULTS] + more * (len(faults) > SHOWN_FAULTS)))
    return _finished(reading)


def _add(reading: Reading, record: sheets.Record, catalog: Catalog) -> None:
    cells = record.cells()
    cells["number"] = plain_number(cells.get("number", ""))
    name, typed = cells["name"], cells.get("owned")
    if typed is None:
        line = deck_line.read(name, catalog) if fold(name) else deck_line.Line(name)
        name, typed = line.name, str(1 if line.count is None else line.count)
    key = fold(name)
    known = key in catalog.by_key
    if not key or (not known and sheets.is_total(key)):
        reading.notes.append(f"{record.place}: it names no card and is left out.")
        return
    if typed in ("", "-"):
        reading.notes.append(f"{record.place}: {name[:200]} has no count and is left out.")
        return
    copies = sheets.whole_number(typed)
    if copies is None:
        raise UserError(f'the count must be a whole number, not "{typed[:40]}".')
    lot = checked(Lot(name, copies, *[cells.get(column, "") for column in Lot._fields[2:]]))
    if lot.finish.isdigit():
        raise UserError(f'"{lot.finish}" is not a finish: give the foils a row of their own.')
    if copies:
        reading.lots.append(lot)
        if not known and key not in reading.unknown:
            near = deck_list.suggest(name, catalog) if len(reading.unknown) < SUGGESTED else None
            reading.unknown[key] = deck_list.Unknown(lot.name, record.place, near)


def _check_counts(table: sheets.Table, reading: Reading) -> None:
    if "owned" not in table.columns:
        # Without a set beside it, a column headed "No" or "#" may be a count too.
        explained = {at for key, at in table.columns.items() if key != "number"}
        explained |= set(table.columns.values()) if "set" in table.columns else set()
        table.refuse_counts_in(set(range(len(table.headers))) - explained)
        reading.notes.append(sheets.ONE_EACH)
    if unused := table.unused:
        reading.notes.append(f"Columns that are not read: {listed(h[:40] for h in unused[:12])}.")


def _finished(reading: Reading) -> Reading:
    # Replacing a collection with a file that was not understood would empty it.
    if not reading.lots:
        raise UserError("The list has no owned cards in it.")
    return reading
