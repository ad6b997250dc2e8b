"""Workbooks of each format: what their cells mean, and what a small file may cost."""

import io
import struct
import tracemalloc
import zipfile
from contextlib import suppress
from datetime import date

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from deckbuilder.errors import UserError
from deckbuilder.formats import card_list, collection, sheets, workbooks
from deckbuilder.formats.workbooks.grid import DateText, ErrorText
from tests.strategies import damaged


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


def xlsx(*pages, hidden=(), **options):
    """Each page gives a sheet's cells by address."""
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"default_date_format": "d-mmm", **options}) as book:
        for place, cells in enumerate(pages):
            sheet = book.add_worksheet()
            for address, value in cells.items():
                if value == "#DIV/0!":
                    sheet.write_formula(address, "=1/0", None, value)
                else:
                    sheet.write(address, value)
            if place in hidden:
                sheet.hide()
    return data.getvalue()


def cell(text="", times=1, more='office:value-type="string"'):
    start = f'<table:table-cell table:number-columns-repeated="{times}" {more}>'
    return f"{start}<text:p>{text}</text:p></table:table-cell>"


def row(*cells, times=1):
    start = f'<table:table-row table:number-rows-repeated="{times}">'
    return f"{start}{''.join(cells)}</table:table-row>"


def ods(*pages, hidden=()):
    hiding = '<style:style style:name="True"><style:table-properties table:display="false"/>'
    tables = "".join(
        f'<table:table table:name="Sheet{at + 1}" table:style-name="{at in hidden}">{rows}'
        "</table:table>"
        for at, rows in enumerate(pages)
    )
    return zipped({"content.xml": f"<book>{hiding}</style:style>{tables}</book>"})


def xls(*pages, hidden=(), looped=False):
    """Each page gives a sheet's cells by row and column. At most 4 kB in all."""

    def record(code, layout, *values, text=""):
        body = struct.pack("<" + layout, *values) + text.encode("latin-1")
        return struct.pack("<HH", code, len(body)) + body

    def part(kind, records):
        return record(0x809, "HH12x", 0x600, kind) + b"".join(records) + record(0xA, "")

    def cell_record(at, value):
        if value == "#DIV/0!":
            return record(0x205, "HHHBB", *at, 0, 7, 1)
        if isinstance(value, str):
            return record(0x204, "HHHHB", *at, 0, len(value), 0, text=value)
        if isinstance(value, date):
            return record(0x203, "HHHd", *at, 1, (value - date(1899, 12, 30)).days)
        return record(0x203, "HHHd", *at, 0, value)

    bodies = [part(0x10, [cell_record(*each) for each in cells.items()]) for cells in pages]

    def outline(start):
        records = [record(0xE0, "HH16x", 0, number_format) for number_format in (0, 16)]
        for at, body in enumerate(bodies):
            records.append(
                record(0x85, "IBBBB", start, at in hidden, 0, 6, 0, text=f"Sheet{at + 1}")
            )
            start += len(body)
        return part(5, records)

    def table(*links):
        return struct.pack("<128i", *links, *[-1] * (128 - len(links)))

    def entry(name, kind, child, first, size):
        name = f"{name}\0".encode("utf-16-le")
        return struct.pack("<64sHBB3i36xii4x", name, len(name), kind, 1, -1, -1, child, first, size)

    stream = outline(len(outline(0))) + b"".join(bodies)
    header = workbooks.XLS + b"\xa1\xb1\x1a\xe1"
    header += struct.pack("<16x5H10x8i", 62, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, 2, 1, -2, 0)
    entries = entry("Root Entry", 5, 1, 3, 4096) + entry("Workbook", 2, -1, 0, len(stream))
    return b"".join(
        [
            (header + table(0))[:512],
            table(-3, -2, -2, *range(4, 11), -2),
            entries.ljust(512, b"\0"),
            table(*range(1, 64), 0 if looped else -2),
            stream.ljust(4096, b"\0"),
        ]
    )


DAY = date(2026, 1, 12)
KINDS = {"A1": " Séance\r\nTwo ", "C1": 3, "D1": 0.1 + 0.2, "A3": DAY, "B3": "#DIV/0!"}
BOOKS = {
    "xlsx": xlsx(KINDS, {"A1": "x"}, hidden=[1]),
    "xlsx with inline text": xlsx(KINDS, {"A1": "x"}, hidden=[1], constant_memory=True),
    "xlsx from 1904": xlsx(KINDS, {"A1": "x"}, hidden=[1], date_1904=True),
    "xls": xls(
        dict(zip([(0, 0), (0, 2), (0, 3), (2, 0), (2, 1)], KINDS.values(), strict=True)),
        {(0, 0): "x"},
        hidden=[1],
    ),
    "ods": ods(
        row(
            "<table:table-cell><office:annotation><text:p>Remark</text:p></office:annotation>"
            "<text:p>Sé<text:span>ance</text:span></text:p><text:p>Two</text:p></table:table-cell>",
            "<table:covered-table-cell/>",
            cell("3.00", more='office:value-type="float" office:value="3"'),
            cell("30%", more='office:value-type="percentage" office:value="0.3"'),
        )
        + row(cell(times=1024))
        + row(
            cell("12 Jan", more='office:value-type="date" office:date-value="2026-01-12"'),
            cell("#DIV/0!", more='calcext:value-type="error"'),
        )
        + row(cell(times=1024), times=1_048_573),
        row(cell("x")),
        hidden=[1],
    ),
}


@pytest.mark.parametrize("kind", BOOKS)
def test_every_format_gives_the_same_cells(kind):
    book = workbooks.read(BOOKS[kind])
    rows = [["Séance\nTwo", "", "3", "0.3"], [], ["2026-01-12", "#DIV/0!"]]
    assert (book.sheets, book.hidden) == ({"Sheet1": rows}, ["Sheet2"])
    assert list(map(type, book.sheets["Sheet1"][2])) == [DateText, ErrorText]


@pytest.mark.parametrize("kind", BOOKS)
@given(data=st.data())
def test_damage_gives_no_other_error_than_ours(kind, data):
    after_signature = range(4, len(BOOKS[kind]))
    book = data.draw(damaged(BOOKS[kind], 4, after_signature))
    with suppress(UserError):
        workbooks.read(book)


OWNED = row(cell("Count"), cell("Name")) + row(cell("3"), cell("Wolf Head"))
STRAYS = {
    "xlsx": xlsx({"A1": "Count", "B1": "Name", "A2": 3, "B2": "Wolf Head", "XFD999999": "x"}),
    "ods": ods(OWNED + row(cell(times=2), times=999_997) + row(cell(times=90), cell("x"))),
    "xls": xls(
        {(0, 0): "Count", (0, 1): "Name", (1, 0): 3, (1, 1): "Wolf Head", (65535, 255): "x"}
    ),
}
BOMBS = {
    "filled down": (ods(row(cell("1", 52), times=1_048_574)), "200,000 filled rows"),
    "rows over many sheets": (ods(*[row(cell("1"), times=150_000)] * 9), "200,000 filled rows"),
    "filled across": (ods(row(cell("", 10**12), cell("1"))), "10,000,000 cells"),
    "a filled block": (ods(row(cell("1", 9_000), times=9_000)), "10,000,000 cells"),
    "a long text": (ods(row(cell("a" * 9_000), times=9_000)), "text is too large"),
    "many stray cells": (xlsx(*[{"A1048576": "x"}] * 30), "10,000,000 cells"),
    "a shared text": (xlsx({f"A{n + 1}": "a" * 32_000 for n in range(2_000)}), "text is too large"),
    "many sheets": (ods(*[""] * 1_001), "1,000 sheets"),
    "padding": (ods(" " * 20_000_000), "unpacks to over"),
    "an entity": (zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "damaged"),
    "a loop": (xls({(0, 0): "x"}, looped=True), "damaged"),
    "xlsb": (zipped({"[Content_Types].xml": "", "xl/workbook.bin": ""}), "save the .* as xlsx"),
}


@pytest.mark.parametrize("kind", STRAYS)
def test_a_stray_cell_far_away_is_left_out_with_a_note(kind, tmp_path, catalog):
    (tmp_path / "in").write_bytes(STRAYS[kind])
    parsed = collection.read(tmp_path / "in", catalog)
    assert [record[:2] for record in parsed.records] == [("Wolf Head", 3)]
    assert "(no header)" in parsed.notes[0] and "names no card" in parsed.notes[1]


@pytest.mark.parametrize("kind", BOMBS)
def test_limits_hold_over_the_whole_workbook(kind):
    data, cause = BOMBS[kind]
    with pytest.raises(UserError, match=cause):
        workbooks.read(data)


@pytest.mark.parametrize("data", [STRAYS["xlsx"], BOMBS["filled down"][0]], ids=["stray", "filled"])
def test_no_sheet_is_expanded_to_its_rectangle(data):
    tracemalloc.start()
    with suppress(UserError):
        workbooks.read(data)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 50_000_000


def planned(catalog, **changes):
    rows = ["Name", "Type", "Color", "VP", "HP", "Text", "Number"], ["Zap", "Experiment", "Red", 1]
    cells = {
        f"{letter}{number}": value
        for number, values in enumerate(rows, 1)
        for letter, value in zip("ABCDEFG", values, strict=False)
    }
    data = xlsx(cells | changes, {"A1": "x"}, hidden=[1])
    return card_list.plan(sheets.load(data, card_list.synonyms(catalog.game)), catalog)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"D2": "#DIV/0!"}, 'column "VP" gives the error #DIV/0!'),
        ({"F2": "#DIV/0!"}, 'column "Text" gives the error #DIV/0!'),
        ({"G2": DAY}, r'date or time \(2026-01-12\) of the cell in column "Number"'),
    ],
)
def test_a_spoiled_cell_is_named(catalog, changes, cause):
    with pytest.raises(UserError, match=cause):
        planned(catalog, **changes).check()


def test_what_a_card_list_leaves_out_is_said(catalog):
    plan = planned(catalog, E2="#DIV/0!", Z900="x")
    assert plan.summary == "1 added" and "Left out, because" in plan.steps[0].warning
    assert plan.notes == [
        'Hidden sheets left out: "Sheet2".',
        "Columns left out: column 26 (no header).",
        "Row 900 is no card, and is left out.",
    ]


def formatted_xlsx():
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        sheet = book.add_worksheet()
        sheet.merge_range("A1:C1", "My cards")
        sheet.write_column("A2", ["Aa", "Bb", "Cc"])
        sheet.merge_range("B2:B3", "Alpha")
        sheet.write("C2", 7, book.add_format({"num_format": "000"}))
        sheet.set_row(3, options={"hidden": True})
    return data.getvalue()


def formatted_ods():
    merged = cell("Alpha", more='table:number-rows-spanned="2"')
    padded = cell("007", more='office:value-type="float" office:value="7"')
    hidden = row(cell("Cc")).replace(">", ' table:visibility="filter">', 1)
    return ods(row(cell("My cards")) + row(cell("Aa"), merged, padded) + row(cell("Bb")) + hidden)


@pytest.mark.parametrize("made", [formatted_xlsx, formatted_ods])
def test_cells_are_read_as_the_sheet_shows_them_or_with_a_note(made):
    book = workbooks.read(made())
    assert book.sheets["Sheet1"] == [["My cards"], ["Aa", "Alpha", "007"], ["Bb", "Alpha"], ["Cc"]]
    assert book.notes() == [
        "Hidden rows are read too: 1 row.",
        "A cell that is merged over several rows counts for each of them.",
    ]
    assert sheets.load(made(), {})[0].workbook_notes == book.notes()
