"""A collection as a spreadsheet, with a row for each set of like copies."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from deckbuilder.cards.availability import CollectionSnapshot
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.collection import OwnedCopies, RecordsByName, checked, of_deck, total
from deckbuilder.cards.columns import plain_number
from deckbuilder.cards.names import fold
from deckbuilder.errors import UserError
from deckbuilder.formats import count_list, deck_line, deck_list, decks, files, sheets, workbooks
from deckbuilder.photos.files import is_photo
from deckbuilder.phrases import counted
from deckbuilder.progress import Progress, unwatched, watched

_COPIES = ("count", "qty", "quantity", "copies", "owned")
_PLAIN = ("regular", "reg", "normal", "non-foil", "plain")
SYNONYMS: sheets.Synonyms = {
    "owned": (*sheets.OWNED, "count", *sheets.COUNT, "total qty", "total quantity"),
    "plain": (*_PLAIN, *(f"{word} {count}" for word in _PLAIN for count in _COPIES)),
    "foils": (*(f"foil {count}" for count in _COPIES), *(f"{count} foil" for count in _COPIES)),
    "name": sheets.NAME,
    "set": sheets.SET,
    "number": sheets.NUMBER,
    "finish": ("foil", "printing"),
    "condition": (),
    "box": ("location", "binder", "binder name", "folder", "folder name", "storage"),
    "binder type": ("folder type", "list type"),
    "status": (),
    "note": ("notes", "comment", "comments"),
}
HEADERS = ("count", "name", *OwnedCopies._fields[2:])
COUNTS = ("owned", "plain", "foils")
NOTHING = ("", "-", "--", "–", "—", "n/a", "n.a.", "na")  # in a cell, in lower case
NOT_OWNED = ("wish", "want", "trade", "missing")  # in a sheet's name
MAX_SUGGESTED = 200  # unknown names that get a suggestion: each takes a scan of the catalog
SHOWN_FAULTS = 5

# Three cells or more, of which any number might be the count. Comments and [tags] are not cells.
_TABLE_ROW = re.compile(r"^(?![/#])[^\[\n]*\S(,(?! )|[;\t])[^\[\n]+\1[^\s,;]", re.MULTILINE)


@dataclass
class ParsedCollection:
    records: list[OwnedCopies] = field(default_factory=list)
    unknown: dict[str, deck_list.Unknown] = field(default_factory=dict)  # by folded name
    notes: list[str] = field(default_factory=list)

    @property
    def summary(self) -> str:
        names = len({fold(owned.name) for owned in self.records})
        return f"{counted(total(self.records), 'card')} under {counted(names, 'name')}"

    def with_suggestions(self) -> "ParsedCollection":
        """With every suggestion accepted."""
        new = {key: each.suggestion for key, each in self.unknown.items() if each.suggestion}
        renamed = [
            owned._replace(name=new.get(fold(owned.name), owned.name)) for owned in self.records
        ]
        return ParsedCollection(
            renamed, {k: v for k, v in self.unknown.items() if k not in new}, self.notes
        )


class ImportEffect(NamedTuple):
    """What an import does to one name."""

    name: str
    before: int
    after: int
    unknown: deck_list.Unknown | None


def read(path: Path, catalog: Catalog, progress: Progress = unwatched) -> ParsedCollection:
    if is_photo(path):
        from deckbuilder.formats import photo  # late: it brings OpenCV

        listing = photo.read(path, catalog, known_only=True)
        return ParsedCollection(of_deck(listing.deck.cards), notes=list(listing.notes))
    data = files.read_bytes(path)
    if not workbooks.is_workbook(data):
        return read_text(files.decode(data), catalog, progress)
    tables = sheets.load(data, SYNONYMS)
    if len(tables) == 1 and not _has_header(tables[0]):
        parsed = _from_list(tables[0].as_text(), catalog)
        parsed.notes += tables[0].workbook_notes
        return parsed
    return _from_tables(tables, catalog, progress)


def read_text(text: str, catalog: Catalog, progress: Progress = unwatched) -> ParsedCollection:
    """A table with a header, or else any deck list, such as "3 Wolf Head" lines."""
    if decks.stated_reader(files.unfenced(text[:1000])) or not _has_header(
        sheets.peek(text, SYNONYMS)
    ):
        return _from_list(text, catalog)
    return _from_tables([sheets.parse(text, SYNONYMS)], catalog, progress)


def effects(
    parsed: ParsedCollection, snapshot: CollectionSnapshot, catalog: Catalog, replace: bool
) -> list[ImportEffect]:
    """Unknown names first, then what would be lost, then the rest by name."""
    names: dict[str, str] = {}
    after = dict.fromkeys(snapshot.owned, 0) if replace else {}
    for owned in parsed.records:
        names.setdefault(key := fold(owned.name), owned.name)
        after[key] = after.get(key, snapshot.owned.get(key, 0)) + owned.copies
    found = [
        ImportEffect(
            card.name
            if (card := catalog.by_key.get(key))
            else names.get(key) or snapshot.name(key),
            snapshot.owned.get(key, 0),
            after[key],
            parsed.unknown.get(key),
        )
        for key in sorted(after)
    ]
    return sorted(found, key=lambda each: (not each.unknown, each.after >= each.before))


def write(
    path: Path, by_key: RecordsByName, catalog: Catalog, progress: Progress = unwatched
) -> None:
    def rows() -> Iterator[Sequence[sheets.Cell]]:
        """By name, in the catalog's spelling."""
        for key in watched(sorted(by_key), progress):
            card = catalog.by_key.get(key)
            yield from ((owned.copies, (card or owned).name, *owned[2:]) for owned in by_key[key])

    sheets.write(path, HEADERS, rows())


def _has_header(table: sheets.Spreadsheet) -> bool:
    if len(table.headers) == 1 and deck_list.OWNED.fullmatch(fold(table.headers[0]).strip("/#: ")):
        return False  # "Owned" alone is a typed list's heading
    return bool(table.columns.keys() & {"name", "owned"}) or len(table.columns) > 1


def _from_list(text: str, catalog: Catalog) -> ParsedCollection:
    start = files.unfenced(text[:1000])
    if not decks.stated_reader(start) and _TABLE_ROW.search(start):
        raise UserError(
            'The list has no column headed "name": put a row such as "count,name,set" above it.'
        )
    listing = decks.read_owned(text, catalog)
    deck = listing.deck
    unknown = {
        key: each for each in listing.unknown(catalog) if (key := fold(each.name)) in deck.cards
    }
    # Unknown names are kept, so prose must be stopped here.
    if len(unknown) == len(deck.cards) and not re.search(r"\d", text):
        raise UserError('No card was found: write a line such as "3 Card Name" for each.')
    parsed = ParsedCollection([], unknown, list(listing.notes))
    if deck.maybeboard:
        parsed.notes.append("The maybeboard is left out.")
    for key, entry in deck.cards.items():
        foils = listing.foils.get(key, 0)
        for copies, finish in ((entry.count - foils, ""), (foils, "Foil")):
            if copies:
                parsed.records.append(OwnedCopies(entry.name, copies, finish=finish))
    return _finished(parsed)


def _from_tables(
    tables: Sequence[sheets.Spreadsheet], catalog: Catalog, progress: Progress
) -> ParsedCollection:
    parsed, faults = ParsedCollection(notes=list(tables[0].workbook_notes)), []
    used = [
        table
        for table in tables
        if "name" in table.columns and not any(word in fold(table.sheet) for word in NOT_OWNED)
    ] or [max(tables, key=lambda table: len(table.columns))]
    for table in tables:
        if not any(table is each for each in used):
            parsed.notes.append(f'The sheet "{table.sheet}" is left out.')
            continue
        table.require("name")
        table = _with_foils(table, parsed)
        _check_counts(table, parsed)
        parsed.notes += table.unread_notes()
        if "status" in table.columns:
            title = table.title(table.columns["status"])
            parsed.notes.append(f"The column {title} is read only to leave out wanted cards.")
        for record in _without_wishes(table, parsed, catalog):
            progress(record.number, len(table.rows))
            try:
                _add(parsed, record, catalog)
            except UserError as error:
                faults.append(f"{record.place}: {error}")
    if faults:
        if more := faults[SHOWN_FAULTS:]:
            faults[SHOWN_FAULTS:] = [f"And {counted(len(more), 'more row')}."]
        raise UserError("\n".join(faults))
    return _finished(parsed)


def _without_wishes(
    table: sheets.Spreadsheet, parsed: ParsedCollection, catalog: Catalog
) -> Iterator[sheets.SpreadsheetRow]:
    """A row that only says "Wishlist" is a heading, and so is one that only says "Owned"."""
    wishing = False
    for record in table.records():
        first, *others = filter(None, record.row)
        words = "" if others or catalog.find(first) else fold(first).strip(":")
        if deck_list.WISHED.search(words):
            wishing = True
        elif wishing and deck_list.OWNED.fullmatch(words):
            wishing = False
        elif wishing:
            parsed.notes.append(
                f"{record.place}: {record.quoted} is on a wish list and is left out."
            )
        else:
            yield record


def _add(parsed: ParsedCollection, record: sheets.SpreadsheetRow, catalog: Catalog) -> None:
    cells = record.cells()
    name, counts = cells["name"], {key: cells[key] for key in COUNTS if key in cells}
    if not fold(name) or tuple(record.table.headers) in (HEADERS, count_list.MISSING_HEADERS):
        line = deck_line.ParsedLine(name)  # in a file that we wrote, it is spelt as it is meant
    else:
        line = deck_line.read_name(name, catalog) if counts else deck_line.read(name, catalog)
    counts = counts or {"owned": str(line.copies)}
    for key in ("finish", "condition"):
        if cells.get(key, "").lower() in NOTHING:
            cells[key] = ""
    if line.foil and not cells["finish"]:
        cells["finish"] = "Foil"
    if line.stripped:
        parsed.notes.append(f'{record.place}: "{name[:200]}" is read as "{line.name[:200]}".')
    name, remark = deck_list.resolve(line.name, catalog)
    if remark:
        parsed.notes.append(f"{record.place}: {remark}")
    card = catalog.find(name)
    if not fold(name) or (not card and sheets.is_total(name)):
        parsed.notes.append(record.no_card_note)
        return
    if _is_wished_for(record, cells):
        parsed.notes.append(f"{record.place}: {name[:200]} is on a wish list and is left out.")
        return
    record.refuse_spoiled(cells, may_be_dates=("set", "box", "note"))
    copies, foils = _copies_and_foils(counts, _counts_all(record.table))
    if not (copies or foils) and next(iter(counts.values())).lower() in NOTHING:
        parsed.notes.append(f"{record.place}: {name[:200]} has no count and is left out.")
        return
    cells["number"] = plain_number(cells.get("number", ""))
    extras = [cells.get(column, "") for column in OwnedCopies._fields[2:]]
    owned = checked(OwnedCopies(name, copies, *extras))
    if owned.finish.isdigit():
        raise UserError(f'"{owned.finish}" is not a finish: give the foils a row of their own.')
    if copies:
        parsed.records.append(owned)
    if foils:
        parsed.records.append(checked(owned._replace(copies=foils, finish="Foil")))
    if (copies or foils) and not card and (key := fold(name)) not in parsed.unknown:
        near = deck_list.suggest(name, catalog) if len(parsed.unknown) < MAX_SUGGESTED else None
        parsed.unknown[key] = deck_list.Unknown(owned.name, record.place, near)


def _is_wished_for(record: sheets.SpreadsheetRow, cells: Mapping[str, str]) -> bool:
    def is_wish(key: str) -> bool:
        return bool(deck_list.WISHED.search(fold(cells.get(key, ""))))

    if is_wish("status"):
        return True
    if kind := cells.get("binder type"):
        return fold(kind) == "list" or is_wish("binder type")
    # Our own export heads it "box", and holds owned cards whatever their box is called.
    table = record.table
    return is_wish("box") and table.headers[table.columns["box"]] != "box"


def _copies_and_foils(counts: Mapping[str, str], foils_included: bool) -> tuple[int, int]:
    """The copies that a column of foils does not count, and those that it does."""
    numbers = {}
    for key, typed in counts.items():
        if typed.lower() not in NOTHING:
            if (number := sheets.whole_number(typed)) is None:
                raise UserError(
                    f'the count must be a whole number, not "{typed[:40]}". Use digits alone.'
                )
            numbers[key] = number
    foils = numbers.get("foils", 0)
    if "owned" not in numbers:
        return numbers.get("plain", 0), foils
    copies = numbers["owned"] - foils if foils_included else numbers["owned"]
    if copies < 0 or copies != numbers.get("plain", copies):
        raise UserError("its plain copies and its foils do not add up to its total.")
    return copies, foils


def _counts_all(table: sheets.Spreadsheet) -> bool:
    """Whether the main count includes the copies in a column of foils."""
    columns = table.columns
    return "owned" in columns and (
        "plain" in columns or "total" in table.headers[columns["owned"]].lower()
    )


def _with_foils(table: sheets.Spreadsheet, parsed: ParsedCollection) -> sheets.Spreadsheet:
    """A column headed "Foil" or "Foils" either marks its rows as foil or counts foils."""
    columns = dict(table.columns)
    if "foils" in columns and "finish" not in columns and not _is_numeric(table, "foils"):
        columns["finish"] = columns.pop("foils")
    elif "finish" in columns and "foils" not in columns and _is_numeric(table, "finish"):
        title = table.title(columns["finish"])
        if "foil" in title.lower() and _counts_foils(table):
            columns["foils"] = columns.pop("finish")
        elif "1" in table.column("finish"):
            parsed.notes.append(f"A 1 under {title} is taken to mean that the whole row is foil.")
    table = replace(table, columns=columns)
    if {"owned", "foils"} <= columns.keys():
        foils, count = table.title(columns["foils"]), table.title(columns["owned"])
        how = "part of" if _counts_all(table) else "more copies, on top of"
        parsed.notes.append(f"The foils under {foils} are taken as {how} those under {count}.")
    return table


def _is_numeric(table: sheets.Spreadsheet, key: str) -> bool:
    cells = {cell.lower() for cell in table.column(key)}.difference(NOTHING)
    return None not in map(sheets.whole_number, cells)


def _counts_foils(table: sheets.Spreadsheet) -> bool:
    """Marks are 0 or 1, and nobody marks a row of no copies as foil."""
    if "plain" in table.columns:
        return True
    for record in table.records():
        with suppress(UserError):  # reported when the row is read
            cells = record.cells()
            foils = sheets.whole_number(cells["finish"]) or 0
            if foils > 1 or (foils and not sheets.whole_number(cells.get("owned", "1"))):
                return True
    return False


def _check_counts(table: sheets.Spreadsheet, parsed: ParsedCollection) -> None:
    if table.columns.keys().isdisjoint(("owned", "plain")):
        # Without a set beside it, a column headed "No" or "#" may be a count too.
        explained = {at for key, at in table.columns.items() if key != "number"}
        explained |= set(table.columns.values()) if "set" in table.columns else set()
        table.refuse_counts_in(set(range(len(table.headers))) - explained)
        only_foils = 'No column is headed "Count", so only the foils are counted.'
        parsed.notes.append(only_foils if "foils" in table.columns else sheets.ONE_EACH)


def _finished(parsed: ParsedCollection) -> ParsedCollection:
    # Replacing a collection with a file that was not understood would empty it.
    if not parsed.records:
        causes = parsed.notes[:SHOWN_FAULTS]
        raise UserError("\n".join(["The list has no owned cards in it.", *causes]))
    return parsed
