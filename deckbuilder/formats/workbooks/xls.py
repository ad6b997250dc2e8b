"""Reads the cells of an xls file (Excel 97 to 2003)."""

import io
from typing import Any

from deckbuilder.errors import UserError
from deckbuilder.formats.workbooks import grid
from deckbuilder.formats.workbooks.grid import ErrorText, Workbook


def read(data: bytes, book: Workbook) -> None:
    """One sheet is loaded at a time, and the format holds it to 65,536 rows of 256 cells."""
    import xlrd  # type: ignore[import-untyped]

    try:
        _refuse_loops(xlrd.compdoc.CompDoc(data, logfile=io.StringIO()))
        with xlrd.open_workbook(
            file_contents=data,
            logfile=io.StringIO(),
            on_demand=True,
            ragged_rows=True,
            formatting_info=True,
        ) as source:
            for place in range(source.nsheets):
                _read_sheet(source.sheet_by_index(place), book)
                source.unload_sheet(place)
    except UserError:
        raise
    except Exception as error:  # xlrd meets damage with errors of any kind, assertions too
        raise UserError(
            "The file is damaged, has a password, or is not a spreadsheet that can be read."
        ) from error


def _refuse_loops(container: Any) -> None:
    """xlrd follows a small workbook's chain of sectors without end, if damage has closed it."""
    for entry in container.dirlist:
        is_small = entry.tot_size < container.min_size_std_stream
        if is_small and entry.name.lower() in ("workbook", "book"):
            sector, seen = entry.first_SID, set()
            while sector >= 0:
                if sector in seen:
                    raise ValueError("The sectors form a loop.")
                seen.add(sector)
                sector = container.SSAT[sector]


def _read_sheet(sheet: Any, book: Workbook) -> None:
    import xlrd

    book.start_sheet(sheet.name, hidden=bool(sheet.visibility))
    if sheet.visibility:  # xlrd tells only once it has loaded the sheet
        cells_held = sum(map(sheet.row_len, range(sheet.nrows)))
        book.count(sheet.nrows * grid.EMPTY_ROW_CELLS + cells_held, 0)
        return
    book.count(sheet.nrows, 0)  # xlrd makes a list for each row, an empty one too
    for row in filter(sheet.row_len, range(sheet.nrows)):
        cells = zip(sheet.row_types(row), sheet.row_values(row), strict=True)
        for column, (kind, value) in enumerate(cells):
            match kind:
                case xlrd.XL_CELL_TEXT:
                    book.add_cell(column, grid.plain_text(value))
                case xlrd.XL_CELL_NUMBER:
                    book.add_cell(
                        column, grid.number_text(value).zfill(_digits(sheet, row, column))
                    )
                case xlrd.XL_CELL_DATE:
                    book.add_cell(column, grid.date_text(value, bool(sheet.book.datemode)))
                case xlrd.XL_CELL_BOOLEAN:
                    book.add_cell(column, str(bool(value)))
                case xlrd.XL_CELL_ERROR:
                    book.add_cell(column, ErrorText(xlrd.error_text_from_code[value]))
        book.end_row(row, hidden=row in sheet.rowinfo_map and sheet.rowinfo_map[row].hidden)
    for top, below, left, _ in sheet.merged_cells:
        book.merge_down(top, below - 1, left)


def _digits(sheet: Any, row: int, column: int) -> int:
    style = sheet.book.xf_list[sheet.cell_xf_index(row, column)]
    number_format = sheet.book.format_map.get(style.format_key)
    return grid.padded_digits(number_format.format_str or "") if number_format else 0
