"""Reads the cells of an xlsx file (ECMA-376, SpreadsheetML)."""

import posixpath
import re
from functools import lru_cache

from deckbuilder.formats.workbooks import grid
from deckbuilder.formats.workbooks.grid import DateText, ErrorText, Workbook
from deckbuilder.formats.workbooks.parts import Attributes, Parts

# The ids of the built-in number formats that show a date or a time.
_DATE_FORMATS = {*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)}
_LITERAL = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].')
_RANGE = re.compile(r"([A-Z]+)(\d+):[A-Z]+(\d+)")
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")


def read(parts: Parts, book: Workbook) -> None:
    links = _Outline(parts, "xl/_rels/workbook.xml.rels").links
    outline = _Outline(parts, "xl/workbook.xml")
    paths = dict(links.values())
    cells = _Cells(book, outline.from_1904)
    if paths.get("styles", "") in parts:
        styles = _Outline(parts, paths["styles"])
        cells.date_styles, cells.digits = styles.date_styles, styles.digits
    if paths.get("sharedStrings", "") in parts:
        parts.parse(paths["sharedStrings"], cells.start, cells.end, cells.text)
    for name, link, hidden in outline.sheets:
        book.start_sheet(name, hidden)
        if not hidden:
            cells.row = -1
            parts.parse(links[link][1], cells.start, cells.end, cells.text)


class _Outline:
    """What one of the parts that hold no cells says: of links, sheets or styles."""

    def __init__(self, parts: Parts, name: str) -> None:
        self.links: dict[str, tuple[str, str]] = {}  # by id: the kind of part, and its path
        self.sheets: list[tuple[str, str, bool]] = []  # name, link, and whether it is hidden
        self.from_1904 = False
        self.date_styles: set[str] = set()
        self.digits: dict[str, int] = {}  # by style, for those that show 7 as "007"
        self._digits: dict[int, int] = {}  # the same, by number format
        self._is_date = dict.fromkeys(_DATE_FORMATS, True)
        self._styles: int | None = None  # how many cell styles came so far
        parts.parse(name, self._start)

    def _start(self, tag: str, attributes: Attributes) -> None:
        said = {key.rpartition(":")[2]: value for key, value in attributes.items()}
        match tag.rpartition(":")[2]:
            case "Relationship":
                path = posixpath.normpath(posixpath.join("/xl", said["Target"])).lstrip("/")
                self.links[said["Id"]] = posixpath.basename(said["Type"]), path
            case "sheet":
                hidden = said.get("state", "visible") != "visible"
                self.sheets.append((said["name"], said["id"], hidden))
            case "workbookPr" if said.get("date1904") in ("1", "true"):
                self.from_1904 = True
            case "numFmt" if self._styles is None:
                code = _LITERAL.sub("", said.get("formatCode", "")[:255]).lower()
                self._is_date[int(said["numFmtId"])] = any(letter in code for letter in "dmyhs")
                self._digits[int(said["numFmtId"])] = grid.padded_digits(code)
            case "cellXfs":
                self._styles = 0
            case "xf" if self._styles is not None:
                if self._is_date.get(int(said.get("numFmtId", 0))):
                    self.date_styles.add(str(self._styles))
                if digits := self._digits.get(int(said.get("numFmtId", 0))):
                    self.digits[str(self._styles)] = digits
                self._styles += 1


class _Cells:
    """Takes the shared strings, and then each sheet."""

    def __init__(self, book: Workbook, from_1904: bool) -> None:
        self.date_styles: set[str] = set()
        self.digits: dict[str, int] = {}
        self.row = self._column = -1
        self._row_hidden = False
        self._book, self._from_1904 = book, from_1904
        self._strings: list[str] = []
        self._cell: Attributes = {}
        self._pieces: list[str] = []
        self._in_value = self._in_phonetics = False

    def start(self, tag: str, attributes: Attributes) -> None:
        match tag.rpartition(":")[2] if ":" in tag else tag:
            case "c":
                self._cell, self._pieces = attributes, []
                letters = attributes.get("r", "").rstrip("0123456789")
                self._column = _column(letters) if letters else self._column + 1
            case "v" | "t":
                self._in_value = not self._in_phonetics
            case "si":
                self._pieces = []
            case "row":
                self.row = int(attributes["r"]) - 1 if "r" in attributes else self.row + 1
                self._column = -1
                self._row_hidden = attributes.get("hidden") in ("1", "true")
            case "mergeCell" if span := _RANGE.fullmatch(attributes.get("ref", "")):
                self._book.merge_down(int(span[2]) - 1, int(span[3]) - 1, _column(span[1]))
            case "rPh":
                self._in_phonetics = True

    def text(self, text: str) -> None:
        if self._in_value:
            self._pieces.append(text)

    def end(self, tag: str) -> None:
        self._in_value = False
        match tag.rpartition(":")[2] if ":" in tag else tag:
            case "c" if self._pieces:
                self._book.add_cell(self._column, self._shown("".join(self._pieces)))
            case "si":
                self._strings.append(_unescaped("".join(self._pieces)))
            case "row":
                self._book.end_row(self.row, hidden=self._row_hidden)
            case "rPh":
                self._in_phonetics = False

    def _shown(self, value: str) -> str:
        match self._cell.get("t", "n"):
            case "s":
                return self._strings[int(value)]
            case "n" if self._cell.get("s", "0") in self.date_styles:
                return grid.date_text(float(value), self._from_1904)
            case "n" if value.isdecimal():
                return value.zfill(self.digits.get(self._cell.get("s", "0"), 0))
            case "n":
                return grid.number_text(float(value))
            case "b":
                return str(value in ("1", "true"))
            case "e":
                return ErrorText(value)
            case "d":
                return DateText(value)
        return _unescaped(value)


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    """The place of a column: 0 for "A", and 26 for "AA"."""
    place = 0
    for letter in letters[:4].upper():
        place = place * 26 + ord(letter) - ord("A") + 1
    return place - 1


def _unescaped(text: str) -> str:
    return grid.plain_text(_ESCAPE.sub(lambda found: chr(int(found[1], 16)), text))
