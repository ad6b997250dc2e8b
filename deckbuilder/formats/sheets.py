"""Tables in and out of CSV, TSV, xlsx and ods, with columns found by their headers."""

import csv
import io
import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice, pairwise
from pathlib import Path
from statistics import multimode

from deckbuilder.cards.columns import plain_number
from deckbuilder.cards.names import fold
from deckbuilder.errors import UserError
from deckbuilder.formats import files, workbooks
from deckbuilder.formats.workbooks.grid import DateText, ErrorText
from deckbuilder.phrases import listed

Rows = list[list[str]]
Cell = str | int | None
Synonyms = Mapping[str, Sequence[str]]  # for each column, its other headers, best first

NAME = ("card name", "card", "product name", "title", "card title")
OWNED = ("owned count", "quantity owned", "qty owned", "have")
COUNT = ("quantity", "qty", "copies", "amount", "number of copies")
SET = ("set name", "edition name", "edition", "expansion", "set code", "edition code")
NUMBER = ("collector number", "card number", "set number", "no", "nr", "num", "#")

ONE_EACH = 'No column is headed "Count", so each row is one copy.'

SEPARATORS = "\t,;|"
HEADER_WITHIN = 50  # rows
MAX_COLUMNS = 500  # those beyond are not matched
MAX_REPEATS = 20_000  # an ods file repeats a row in a few bytes, and each takes time to read
NAMED = 12  # columns or sheets in a note; the rest are counted

_SEPARATOR_LINE = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]')
_TOTAL = re.compile(r"(grand |sub[ -]?)?totals?( cards)?|sum")
_RULE = re.compile(r":?-{3}[-: ]{3,}")
# A spreadsheet runs a CSV cell that starts like this, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*\s*[=+\-@]")


@dataclass(frozen=True)
class SpreadsheetRow:
    """One row under the header."""

    table: "Spreadsheet"
    number: int  # as a spreadsheet shows it
    row: list[str]

    @property
    def place(self) -> str:
        """For messages: "Row 7", or "Heads, row 7" in a workbook of several sheets."""
        sheet = self.table.sheet
        return f"{sheet}, row {self.number}" if sheet else f"Row {self.number}"

    @property
    def quoted(self) -> str:
        """For messages: the start of the row, in quotation marks."""
        return f'"{" ".join(filter(None, self.row))[:80]}"'

    @property
    def no_card_note(self) -> str:
        return f"{self.place}: {self.quoted} names no card and is left out."

    def cell(self, key: str) -> str:
        """The text in one column; none if the table lacks the column or the row ends early."""
        at = self.table.columns.get(key, len(self.row))
        return self.row[at] if at < len(self.row) else ""

    def cells(self) -> dict[str, str]:
        """The text in each matched column. A column that the table lacks is not a key."""
        row, width = self.row, len(self.table.headers)
        # Even an empty extra cell shows that a stray separator moved the others along.
        if self.table.separated and (
            any(row[width:]) or (2 < width < len(row) and len(row) > self.table.usual_width)
        ):
            raise UserError(
                "It has more cells than the header: put quotation marks around a name or text "
                "that holds the separator."
            )
        return {key: row[at] if at < len(row) else "" for key, at in self.table.columns.items()}

    def refuse_spoiled(self, columns: Iterable[str], may_be_dates: Container[str] = ()) -> None:
        """Refuse a formula's error in these columns, and what a spreadsheet turned into a date."""
        for key in columns:
            cell, at = self.cell(key), self.table.columns.get(key, 0)
            if isinstance(cell, ErrorText):
                raise UserError(
                    f"The formula in column {self.table.title(at)} gives the error {cell[:20]}."
                )
            if isinstance(cell, DateText) and key not in may_be_dates:
                raise UserError(
                    f"The spreadsheet made a date or time ({cell[:20]}) of the cell in column "
                    f"{self.table.title(at)}: format the column as text, and type it again."
                )


@dataclass(frozen=True)
class Spreadsheet:
    """A table and its matched columns. To correct a match, `replace` its `columns`."""

    rows: Rows
    start: int  # the first row under the header; 0 where no header was found
    headers: Sequence[str]
    columns: Mapping[str, int]
    sheet: str = ""
    separated: bool = True  # it was text, where a stray separator can move cells along
    workbook_notes: Sequence[str] = ()  # on what its workbook hides or merges

    def title(self, at: int) -> str:
        """For messages: a column's header in quotation marks, or else its number."""
        header = "".join(self.headers[at : at + 1])
        return f'"{header[:40]}"' if header else str(at + 1)

    def unread_notes(self, ignored: Container[str] = ()) -> list[str]:
        """Notes on what stands above the header, and on the columns that are not read."""
        above = (SpreadsheetRow(self, *each) for each in enumerate(self.rows[: self.start][:-1], 1))
        notes = [
            f"{record.place}: {record.quoted} stands above the header and is left out."
            for record in above
            if any(record.row)
        ]
        used = set(self.columns.values())
        unread = {at for at, header in enumerate(self.headers) if header} - used
        unread -= {at for at in unread if self.headers[at] in ignored}
        if unheaded := {at for at, header in enumerate(self.headers) if not header} - used:
            rows = filter(None, islice(self.rows, self.start, None))
            unread |= unheaded & {at for row in rows for at, cell in enumerate(row) if cell}
        titles = [
            self.title(at) if self.headers[at] else f"column {at + 1} (no header)"
            for at in sorted(unread)
        ]
        where = f' of "{self.sheet}"' if self.sheet else ""
        return [*notes, f"Columns{where} left out: {first_few(titles)}."] if titles else notes

    def with_header(self, start: int) -> "Spreadsheet":
        """With the row above `start` as its header, or with none for 0. The columns stay."""
        headers = self.rows[start - 1] if start else []
        if not (start and self.separated):
            headers = headers + [""] * (max(map(len, self.rows), default=0) - len(headers))
        return replace(self, start=start, headers=headers)

    def column(self, key: str) -> list[str]:
        """The filled cells of a matched column."""
        return [cell for record in self.records() if (cell := record.cell(key))]

    @cached_property
    def usual_width(self) -> int:
        return min(multimode(len(row) for row in self.rows[self.start :] if any(row)))

    def records(self) -> Iterator[SpreadsheetRow]:
        """Every row but the empty ones, ruled lines and repeats of the header."""
        header = self.rows[self.start - 1] if self.start else None
        for number, row in enumerate(islice(self.rows, self.start, None), self.start + 1):
            if any(row) and row != header and not _RULE.fullmatch("".join(row)):
                yield SpreadsheetRow(self, number, row)

    def as_text(self) -> str:
        """For a sheet without a header, to be read as a typed list: a line for each row."""
        return "\n".join("\t".join(" ".join(c.split()) for c in row if c) for row in self.rows)

    def refuse_counts_in(self, places: Iterable[int]) -> None:
        """Without counts each row is one copy, unless one of these columns may be holding them."""
        filled, whole = Counter[int](), Counter[int]()
        for record in self.records():
            for at, cell in enumerate(record.row):
                if cell:
                    filled[at] += 1
                    if whole_number(cell) is not None:
                        whole[at] += 1
        for at in sorted(places):
            if 2 * whole[at] > filled[at]:
                raise UserError(
                    f'No column is headed "Count". If column {at + 1} holds the counts, head it '
                    "so; if not, remove it."
                )

    def require(self, *columns: str) -> None:
        if missing := [f'"{column}"' for column in columns if column not in self.columns]:
            where = f'The sheet "{self.sheet}"' if self.sheet else "The list"
            raise UserError(f"{where} has no column headed {listed(missing, 'or')}.")


def read(path: Path, synonyms: Synonyms) -> list[Spreadsheet]:
    """A text file's table, or one for each sheet of a workbook that is not empty."""
    return load(files.read_bytes(path), synonyms)


def load(data: bytes, synonyms: Synonyms) -> list[Spreadsheet]:
    if not workbooks.is_workbook(data):
        return [parse(files.decode(data), synonyms)]
    book = workbooks.read(data)
    filled = (row for rows in book.sheets.values() for row in rows if row)
    if sum(row is above for above, row in pairwise(filled)) > MAX_REPEATS:
        raise UserError(
            f"A workbook can have at most {MAX_REPEATS:,} rows that repeat the row above: "
            "delete the repeats, or give one row a count."
        )
    notes, tables = book.notes(), []
    if hidden := [f'"{name}"' for name in book.hidden]:
        notes.append(f"Hidden sheets left out: {first_few(hidden)}.")
    for name, rows in (book.sheets or {"": []}).items():
        table = match(rows, synonyms, name if len(book.sheets) > 1 else "")
        table = replace(table, separated=False, workbook_notes=notes)
        tables.append(table.with_header(table.start))
    return tables


def parse(text: str, synonyms: Synonyms) -> Spreadsheet:
    """Separated text, or rows pasted from a spreadsheet."""
    text, separator = _separated(text, synonyms)
    try:
        rows = _split(text, separator, files.MAX_ROWS + HEADER_WITHIN, strict=True)
    except UserError:
        if separator != "\t":
            raise
        # Spreadsheets copy a cell that begins with a quotation mark as it is.
        rows = [[cell.strip() for cell in line.split("\t")] for line in text.split("\n")]
    table = match(rows, synonyms)
    if len(rows) - table.start > files.MAX_ROWS:
        raise UserError(f"A list can have at most {files.MAX_ROWS:,} rows.")
    return table


def peek(text: str, synonyms: Synonyms) -> Spreadsheet:
    """The first rows alone, to tell what kind of list a text is."""
    text, separator = _separated(text, synonyms)
    return match(_split(text, separator, HEADER_WITHIN), synonyms)


def match(rows: Rows, synonyms: Synonyms, sheet: str = "") -> Spreadsheet:
    """The header is the early row that names most columns, so a title may stand above it."""
    known = {
        _plain(spelling): (rank, column)
        for column, others in synonyms.items()
        for rank, spelling in enumerate((column, *others))
    }
    best = Spreadsheet(rows, 0, [""] * max(map(len, rows), default=0), {}, sheet)
    for start, row in enumerate(rows[:HEADER_WITHIN], 1):
        found = []
        for at, header in enumerate(row[:MAX_COLUMNS]):
            # "Voltage Points (VP)" is either of its parts, if it is not known whole.
            spellings = map(_plain, (header[:100], *header[:100].split("(")[:2]))
            if hit := next((known[each] for each in spellings if each in known), None):
                found.append((*hit, at))
        columns: dict[str, int] = {}
        for _, column, at in sorted(found):
            columns.setdefault(column, at)
        # Of two columns that could hold the names, an empty one does not.
        if len(names := [at for _, column, at in sorted(found) if column == "name"]) > 1:
            below = rows[start : start + HEADER_WITHIN]
            filled = (at for at in names if any(any(each[at : at + 1]) for each in below))
            columns["name"] = next(filled, names[0])
        if len(columns) > len(best.columns):
            best = Spreadsheet(rows, start, row, columns, sheet)
    return best


def whole_number(typed: str) -> int | None:
    """
    >>> [whole_number(typed) for typed in ("3", "3.0", "3E+00", "3x", "2.5", "1.000", "-1")]
    [3, 3, 3, 3, None, None, None]
    """
    found = re.fullmatch(r"[xX×]?\s*\+?(\d{1,18})\s*[xX×]?", plain_number(typed.strip()))
    return int(found[1]) if found else None


def is_total(name: str) -> bool:
    """Whether a row of this name would be a column's sum."""
    return bool(_TOTAL.fullmatch(fold(name).strip(": ")))


def write(path: Path, headers: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    """As xlsx, TSV or CSV, by the path's suffix. Text is never taken for a formula."""
    match path.suffix.lower():
        case ".xlsx":
            files.write(path, workbooks.write(headers, rows))
        case ".csv" | ".tsv" as suffix:
            files.write(path, encode(as_csv(headers, rows, "," if suffix == ".csv" else "\t")))
        case _:
            raise UserError(f"{path.name} must end in .csv, .tsv or .xlsx.")


def as_csv(headers: Sequence[str], rows: Iterable[Sequence[Cell]], separator: str = ",") -> str:
    def shown(cell: Cell) -> str:
        if not isinstance(cell, str):
            return "" if cell is None else str(cell)
        cell = "'" + cell if _FORMULA.match(cell) else cell
        # Every separator is quoted: a spreadsheet may split at another than ours.
        return '"' + cell.replace('"', '""') + '"' if _NEEDS_QUOTES.search(cell) else cell

    return "".join(separator.join(map(shown, row)) + "\n" for row in chain([headers], rows))


def encode(csv_text: str) -> bytes:
    """Excel needs a byte order mark to read accents; plain ASCII is better off without."""
    return csv_text.encode("ascii" if csv_text.isascii() else "utf-8-sig")


def _separated(text: str, synonyms: Synonyms) -> tuple[str, str]:
    """The text without its "sep=" line, and the separator that makes most sense of its header."""
    text = files.unfenced(text)
    if stated := _SEPARATOR_LINE.match(text):
        text = text[stated.end() :]
    start = text[:100_000]

    def score(separator: str) -> tuple[int, int]:
        table = match(_split(start, separator, HEADER_WITHIN), synonyms)
        return len(table.columns), len(table.headers)

    return text, max((stated[1] if stated else "") + SEPARATORS, key=score)


def _split(text: str, separator: str, most: int, strict: bool = False) -> Rows:
    rows: Rows = []
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ", strict=strict
    )
    try:
        for row in islice(reader, most + 1):
            rows.append(
                [_without_apostrophe(cell) if "'" in cell else cell.strip() for cell in row]
            )
    except csv.Error as error:
        if strict:
            raise UserError(
                f"Row {len(rows) + 1}: a quotation mark is not closed, or text follows it."
            ) from error
    return rows


def first_few(names: Sequence[str], most: int = NAMED) -> str:
    """Such as "A, B and 3 more"."""
    more = [f"{len(names) - most:,} more"] if names[most:] else []
    return listed([*names[:most], *more])


def _without_apostrophe(cell: str) -> str:
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _plain(header: str) -> str:
    return re.sub(r"[^\w#]|_", "", fold(header))
