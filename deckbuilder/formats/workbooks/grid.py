"""The cells that have been read from a workbook, within limits that hold for all its sheets."""

from datetime import datetime, timedelta

from deckbuilder.errors import UserError
from deckbuilder.formats import files
from deckbuilder.phrases import counted

MAX_SHEETS = 1_000
MAX_CELLS = 10_000_000  # the empty ones before a filled one count too
EMPTY_ROW_CELLS = 5  # what an empty row counts as; the limit then allows 2 million

_EMPTY_ROW: list[str] = []


class ErrorText(str):
    """What a formula that failed shows, such as "#DIV/0!"."""


class DateText(str):
    """A cell that the spreadsheet holds as a date or a time."""


class Workbook:
    """A row ends at its last filled cell. Repeated rows are one list, so change none."""

    def __init__(self) -> None:
        self.sheets: dict[str, list[list[str]]] = {}  # those that are shown and not empty
        self.hidden: list[str] = []
        self.has_pictures = False
        self._hidden_rows = 0
        self._merged = False
        self._name = ""
        self._row: list[str] = []
        self._sheets = self._rows = self._cells = self._characters = 0

    def start_sheet(self, name: str, hidden: bool) -> None:
        self._sheets += 1
        if self._sheets > MAX_SHEETS:
            raise UserError(f"A workbook can have at most {MAX_SHEETS:,} sheets.")
        self._name = name[:100]
        if hidden:
            self.hidden.append(self._name)

    def add_cell(self, column: int, text: str, times: int = 1) -> None:
        """Put text in the current row. Columns count from 0, and come in order."""
        if text:
            gap = column - len(self._row)
            if gap < 0 or times < 1:
                raise ValueError("The cells are out of order.")
            self.count(gap + times, len(text) * times)
            if gap:
                self._row += [""] * gap
            self._row += [text] * times

    def end_row(self, place: int, times: int = 1, hidden: bool = False) -> None:
        """Store the current row. Rows count from 0, and come in order."""
        row, self._row = self._row, []
        if row:
            rows = self.sheets.setdefault(self._name, [])
            gap = place - len(rows)
            if gap < 0 or times < 1:
                raise ValueError("The rows are out of order.")
            self._rows += times
            self._hidden_rows += times if hidden else 0
            if self._rows > files.MAX_ROWS + self._sheets:  # and a header each
                raise UserError(f"A workbook can have at most {files.MAX_ROWS:,} filled rows.")
            repeats = times - 1
            self.count(gap * EMPTY_ROW_CELLS + len(row) * repeats, sum(map(len, row)) * repeats)
            rows += [_EMPTY_ROW] * gap + [row] * times

    def merge_down(self, top: int, bottom: int, column: int) -> None:
        """Give a merged cell's text to each filled row that it spans, once those are stored."""
        rows = self.sheets.get(self._name, [])
        if not (0 <= top < min(bottom, len(rows)) and 0 <= column < len(rows[top])):
            return
        text, below = rows[top][column], range(top + 1, min(bottom + 1, len(rows)))
        self.count(len(below) * EMPTY_ROW_CELLS, 0)
        filled = [place for place in below if text and rows[place]]
        for place in filled:
            row = rows[place]
            self.count(max(len(row), column), len(text))
            rows[place] = [*row[:column], *[""] * (column - len(row)), text, *row[column + 1 :]]
        if filled:
            self._merged = True

    def notes(self) -> list[str]:
        """Where what was read differs from what the spreadsheet shows."""
        notes = []
        if self._hidden_rows:
            notes.append(f"Hidden rows are read too: {counted(self._hidden_rows, 'row')}.")
        if self._merged:
            notes.append("A cell that is merged over several rows counts for each of them.")
        if self.has_pictures:
            notes.append("Pictures placed in the sheet are left out.")
        return notes

    def count(self, cells: int, characters: int) -> None:
        self._cells += cells
        self._characters += characters
        if self._cells > MAX_CELLS:
            raise UserError(
                f'With the sheet "{self._name}", the workbook spans over {MAX_CELLS:,} cells: '
                "delete the rows and columns beyond the list."
            )
        if self._characters > files.MAX_BYTES:
            raise files.too_large("The workbook's text", files.MAX_BYTES)


def plain_text(text: str) -> str:
    return files.plain_lines(text).strip()


def number_text(number: float) -> str:
    """To the 15 digits that a spreadsheet shows, so that a sum such as 2.9999999999999996 is 3."""
    return f"{number:.15g}"


def padded_digits(number_format: str) -> int:
    """How many digits a format such as "000" always shows, or else 0."""
    return 0 if number_format.strip("0") else len(number_format)


def date_text(days: float, from_1904: bool) -> DateText:
    """Excel counts days from the start of 1900, or of 1904 in some workbooks."""
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)
    try:
        moment = start + timedelta(seconds=round(days * 86_400))
    except OverflowError:
        return DateText(number_text(days))
    return DateText(moment.time() if 0 <= days < 1 else str(moment).removesuffix(" 00:00:00"))
