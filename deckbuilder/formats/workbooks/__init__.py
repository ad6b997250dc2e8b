"""Spreadsheet workbooks as rows of text: xlsx, xls and ods in, xlsx out.

A few bytes can name a cell a million rows down, or repeat one as often. So the readers take a cell
at a time, and `grid.Workbook` applies the limits before it stores anything.
"""

import io
from collections.abc import Iterable, Sequence
from xml.parsers.expat import ExpatError

from deckbuilder.errors import UserError
from deckbuilder.formats import zips
from deckbuilder.formats.workbooks import ods, xls, xlsx
from deckbuilder.formats.workbooks.grid import Workbook
from deckbuilder.formats.workbooks.parts import Parts

ZIP, XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
MARKS = {"[Content_Types].xml", "content.xml"}  # an xlsx or ods file holds one of these


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, XLS))


def read(data: bytes) -> Workbook:
    book = Workbook()
    try:
        if data.startswith(XLS):
            xls.read(data, book)
        else:
            _read_zipped(Parts(data), book)
    except (*zips.DAMAGE, ExpatError, LookupError, OverflowError) as error:
        raise UserError("The file is damaged, or is not a spreadsheet that can be read.") from error
    return book


def write(headers: Sequence[str], rows: Iterable[Sequence[str | int | None]]) -> bytes:
    import xlsxwriter

    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        bold, text = book.add_format({"bold": True}), book.add_format({"num_format": "@"})
        widths = [len(header) for header in headers]
        sheet.write_row(0, 0, headers, bold)
        for down, row in enumerate(rows, 1):
            for across, cell in enumerate(row):
                if isinstance(cell, int):
                    sheet.write_number(down, across, cell)
                elif cell:
                    sheet.write_string(down, across, cell, text)
                    widths[across] = max(widths[across], len(cell))
        for across, width in enumerate(widths):
            sheet.set_column(across, across, min(max(width, 8) + 2, 60))
        sheet.freeze_panes(1, 0)
    return data.getvalue()


def _read_zipped(parts: Parts, book: Workbook) -> None:
    book.has_pictures = parts.has_pictures
    if "content.xml" in parts:
        ods.read(parts, book)
    elif "xl/workbook.bin" in parts:
        raise UserError("Deck Lab does not read xlsb: save the workbook as xlsx.")
    elif "[Content_Types].xml" in parts:
        xlsx.read(parts, book)
    else:
        raise UserError(
            "This is a zip archive, not a list. Import a set archive as cards "
            '("deckbuilder cards import"), or unzip the list first.'
        )
