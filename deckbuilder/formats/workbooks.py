"""Spreadsheet workbooks as rows of text: xlsx, xls and ods in, xlsx out."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Sequence
from functools import reduce

from deckbuilder.errors import UserError
from deckbuilder.formats import files

MAX_COLUMNS = 500
MAX_CELLS = 20_000_000
MAX_PARTS = 50_000
MAX_UNPACKED = 10 * files.MAX_BYTES

ZIP, XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
MARKS = {"[Content_Types].xml", "content.xml"}  # an xlsx or ods file holds one of these
_DIRECTORY_ENTRY = b"PK\x01\x02"
_DIMENSION = re.compile(rb'dimension ref="\w+:([A-Z]{1,3})(\d{1,9})"')


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, XLS))


def read(data: bytes) -> dict[str, list[list[str]]]:
    """The rows of each sheet that is shown and not empty."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    sheets = {}
    try:
        if data.startswith(ZIP):
            _check_zip(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            for about in book.sheets_metadata:
                if about.visible != SheetVisibleEnum.Visible:
                    continue
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
                _check_extent(*(sheet.end or (0, 0)))
                rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
                if any(map(any, rows)):
                    sheets[about.name] = rows
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError) as error:
        raise UserError(f"The file is not a spreadsheet that can be read ({error}).") from error
    return sheets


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


def _check_zip(data: bytes) -> None:
    if data.count(_DIRECTORY_ENTRY) > MAX_PARTS:
        raise UserError(f"A spreadsheet can hold at most {MAX_PARTS:,} sheets and pictures.")
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
            raise UserError(f"The spreadsheet unpacks to over {MAX_UNPACKED // files.MEGABYTE} MB.")
        if MARKS.isdisjoint(archive.namelist()):
            raise UserError(
                "This is a zip archive, not a list. Import a set archive as cards "
                '("deckbuilder cards import"), or unzip the list first.'
            )
        # The reader sets aside memory for the whole rectangle, and aborts if there is too little.
        for name in archive.namelist():
            if name.startswith("xl/worksheets/") and name.endswith(".xml"):
                with archive.open(name) as sheet:
                    corner = _DIMENSION.search(sheet.read(4096))
                if corner:
                    columns = reduce(lambda sum_, letter: sum_ * 26 + letter - 64, corner[1], 0)
                    if columns * int(corner[2]) > MAX_CELLS:
                        raise UserError(
                            f"A sheet reaches as far as cell {(corner[1] + corner[2]).decode()}: "
                            "delete the rows and columns beyond the list."
                        )


def _check_extent(last_row: int, last_column: int) -> None:
    if last_row > files.MAX_ROWS or last_column >= MAX_COLUMNS:
        raise UserError(
            f"A sheet can have at most {files.MAX_ROWS:,} rows and {MAX_COLUMNS} columns."
        )


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    text = str(cell).lstrip("\ufeff").strip()
    return files.plain_lines(text) if "\r" in text else text
