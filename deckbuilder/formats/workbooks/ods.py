"""Reads the cells of an ods file (OpenDocument)."""

from deckbuilder.formats.workbooks import grid
from deckbuilder.formats.workbooks.grid import DateText, ErrorText, Workbook
from deckbuilder.formats.workbooks.parts import Attributes, Parts

MAX_SPACES = 20  # in a run; the file gives only their number

# Comments and drawings hold paragraphs too, but are no part of a cell's value.
_NOT_VALUES = ("office:annotation", "draw:", "table:shapes", "table:dde-links")


def read(parts: Parts, book: Workbook) -> None:
    cells = _Cells(book)
    parts.parse("content.xml", cells.start, cells.end, cells.text)


class _Cells:
    def __init__(self, book: Workbook) -> None:
        self._book = book
        self._style = ""
        self._hiding_styles: set[str] = set()
        self._skipped = 0  # how deep we are inside an element that is left out
        self._row = self._column = 0
        self._row_times = 1
        self._row_hidden = False
        self._merges: list[tuple[int, int, int]] = []  # top, bottom and column
        self._cell: Attributes = {}
        self._pieces: list[str] = []
        self._in_paragraph = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if self._skipped or tag.startswith(_NOT_VALUES):
            self._skipped += 1
            return
        match tag:
            case "table:table-cell" | "table:covered-table-cell":
                self._cell, self._pieces = attributes, []
            case "text:p":
                self._in_paragraph = True
                self._pieces.append("\n")
            case "text:line-break":
                self._pieces.append("\n")
            case "text:s" | "text:tab":
                self._pieces.append(" " * min(int(attributes.get("text:c", 1)), MAX_SPACES))
            case "table:table-row":
                self._column = 0
                self._row_times = int(attributes.get("table:number-rows-repeated", 1))
                self._row_hidden = attributes.get("table:visibility", "visible") != "visible"
            case "table:table":
                hidden = attributes.get("table:style-name") in self._hiding_styles
                self._book.start_sheet(attributes.get("table:name", ""), hidden)
                self._row, self._skipped = 0, 1 if hidden else 0
            case "style:style":
                self._style = attributes.get("style:name", "")
            case "style:table-properties" if attributes.get("table:display") == "false":
                self._hiding_styles.add(self._style)

    def text(self, text: str) -> None:
        if self._in_paragraph and not self._skipped:
            self._pieces.append(text)

    def end(self, tag: str) -> None:
        if self._skipped:
            self._skipped -= 1
            return
        match tag:
            case "table:table-cell" | "table:covered-table-cell":
                times = int(self._cell.get("table:number-columns-repeated", 1))
                self._book.add_cell(self._column, self._shown(), times)
                if (rows := int(self._cell.get("table:number-rows-spanned", 1))) > 1:
                    self._merges.append((self._row, self._row + rows - 1, self._column))
                self._column += times
            case "text:p":
                self._in_paragraph = False
            case "table:table-row":
                self._book.end_row(self._row, self._row_times, self._row_hidden)
                self._row += self._row_times
            case "table:table":
                while self._merges:
                    self._book.merge_down(*self._merges.pop())

    def _shown(self) -> str:
        cell, text = self._cell, grid.plain_text("".join(self._pieces))
        if cell.get("calcext:value-type") == "error":
            return ErrorText(text)
        match cell.get("office:value-type"):
            case "float" | "percentage" | "currency" if "office:value" in cell:
                number = grid.number_text(float(cell["office:value"]))
                return text if text.lstrip("0") == number else number  # as in "007"
            case "date" | "time":
                return DateText(cell.get("office:date-value", text))
            case "boolean":
                return str(cell.get("office:boolean-value") == "true")
        return text or grid.plain_text(cell.get("office:string-value", ""))
