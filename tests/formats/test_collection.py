import csv
import zipfile
from collections import Counter
from pathlib import Path

import pytest
import xlsxwriter

from deckbuilder.cards.card import Printing
from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.cards.names import fold
from deckbuilder.errors import UserError
from deckbuilder.formats import collection, files

SAMPLES = Path(__file__).parents[3] / "shared" / "samples"


@pytest.fixture
def read(tmp_path, catalog):
    def read(text, encoding="utf-8"):
        (tmp_path / "in.csv").write_bytes(text.encode(encoding))
        return collection.read(tmp_path / "in.csv", catalog)

    return read


def counts(parsed):
    summed = Counter()
    for record in parsed.records:
        summed[fold(record.name)] += record.copies
    return summed


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffQuantity;Name\r\n3;Wolf Head\r\n",
        '"sep=,"\nQty,Card Name\n3,Wolf Head\n',
        "My cards, 2026\n\nCount,Name\n3,Wolf Head\n\n",
        "Tradelist Count,Count,Name\n1,3,Wolf Head\n",
        "Name,Count,Tradelist Count\nWolf Head,3,1\n",
        "Trade Quantity,Quantity,Card Name\n1,3,Wolf Head\n",
        "Name,Copies,Owned\nWolf Head,9,3\n",
        "Count,Name\n2,Wolf Head\n1,wolf  head\n",
        "Name\tQty\nWolf Head\t3.0\nEel Arms\t0\nHammerhead\t\nTotal\t3\n",
        "Name\nWolf Head\nWolf Head\nWolf Head\n",
        "Name\n3 Wolf Head\n",
        "Heads (3)\n3x Wolf Head\n",
        "3,Wolf Head\n",
        "3,Wolf Head,,\n",
        "// a,b,c\n3x Wolf Head (CORE) 12 [Parts,Red,Fast]\n",
        "Wolf Head;3\n",
        "Count,Name\n2.00E+00,Wolf Head\n1E+00,Wolf Head\n",
        "3 Wolf Head\nMaybeboard\n1 Eel Arms\n",
    ],
)
def test_the_owned_count_is_found_and_summed(read, text):
    assert counts(read(text)) == {"wolf head": 3}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_names_are_found_however_they_are_spelled(read, encoding):
    parsed = read("Count,Name\n1,Séance\n1,seance\n1,igor's wrench\n1,1000 Volts\n", encoding)
    assert counts(parsed) == {"seance": 2, "igor's wrench": 1, "1000 volts": 1}
    assert not parsed.unknown


def test_a_reformatted_set_and_number_still_name_the_printing(read, catalog):
    wolf = catalog.find("Wolf Head")._replace(printings=(Printing("A", "1"), Printing("B", "007")))
    (record,) = read("Count,Name,Set,Number\n1,Wolf Head,b.,7.0\n").records
    assert record.printing(wolf) == wolf.printings[1]


def test_an_unknown_name_is_kept_with_its_row_and_a_suggestion(read):
    parsed = read("Count,Name\n2,Wlof Head\n")
    assert parsed.records == [OwnedCopies("Wlof Head", 2)]
    assert list(parsed.unknown.values()) == [("Wlof Head", "Row 2", "Wolf Head")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Count,Name\n-1,Wolf Head\n", 'Row 2: the count must be a whole number, not "-1"'),
        ("Count;Name\n1.000;Wolf Head\n", 'not "1.000"'),
        ("Count,Name\n1000000,Wolf Head\n", "Row 2: At most 999,999"),
        ("Count,Name\n1,Igor, the Intern\n", "Row 2: It has more cells"),
        ("Count,Name,Foil\n5,Wolf Head,2\n1,Eel Arms,yes\n", "give the foils a row of their own"),
        ("Name,Total Qty,Foil Qty\nWolf Head,1,2\n", "do not add up to its total"),
        ("Name,Tradelist Count\nWolf Head,2\n", 'No column is headed "Count". If column 2'),
        ("Name,#\nWolf Head,2\n", 'No column is headed "Count". If column 2'),
        ("Count,Karte\n2,Wolf Head\n", 'no column headed "name"'),
        ("Anzahl;Karte;Kiste\n2;Wolf Head;A\n", 'no column headed "name"'),
        ("3,Wolf Head,Core,1\n", 'no column headed "name"'),
        ("Dear all,\nsee you on Friday\n", "No card was found"),
        ("Count,Name\n", "no owned cards"),
    ],
)
def test_a_doubtful_file_is_refused_with_its_cause(read, text, cause):
    with pytest.raises(UserError, match=cause):
        read(text)


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx"])
def test_everything_survives_a_round_trip(tmp_path, catalog, suffix):
    records = [
        OwnedCopies("=Zap", 1, "@Set", "007", "Foil", "Near Mint", "-1", '=HYPERLINK("x"); 1,2'),
        OwnedCopies('Igor, "The Intern"', 2, note="Zoë’s"),
        OwnedCopies("Wolf Head", 999_999, "Samples", "1"),
    ]
    path = tmp_path / f"out{suffix}"
    collection.write(path, {fold(record.name): [record] for record in records}, catalog)
    assert collection.read(path, catalog).records == records
    if suffix == ".csv":
        assert "\n1,'=Zap," in files.read_text(path)


def test_a_full_disk_leaves_the_older_export(tmp_path, catalog, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    (tmp_path / "out.csv").write_text("older")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(UserError, match="No space"):
        collection.write(tmp_path / "out.csv", {"a": [OwnedCopies("A", 1)]}, catalog)
    assert (tmp_path / "out.csv").read_text() == "older"


def test_a_workbooks_sheets_are_summed_but_not_its_wish_list(tmp_path, catalog):
    with xlsxwriter.Workbook(tmp_path / "in.xlsx") as book:
        for title in ("Wish list", "Tin", "Attic"):
            sheet = book.add_worksheet(title)
            sheet.write_row(0, 0, ("Name", "Qty"))
            sheet.write_row(1, 0, ("Wolf Head", 2))
    parsed = collection.read(tmp_path / "in.xlsx", catalog)
    assert counts(parsed) == {"wolf head": 4}
    assert parsed.notes == ['The sheet "Wish list" is left out.']


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="other tools' files are not part of the project")
@pytest.mark.parametrize(
    ("name", "count", "card"),
    [("moxfield", "Count", "Name"), ("dragonshield", "Quantity", "Card Name")],
)
def test_other_tools_exports(catalog, name, count, card):
    path = SAMPLES / f"collection-{name}.csv"
    lines = [line for line in path.read_text("utf-8-sig").splitlines() if "sep=" not in line]
    expected = Counter()
    for row in csv.DictReader(lines):
        expected[fold(row[card])] += int(row[count])
    parsed = collection.read(path, catalog)
    assert counts(parsed) == expected
    assert {"", "Foil"} <= {record.finish for record in parsed.records}
    assert "Near Mint" in {record.condition for record in parsed.records}


@pytest.mark.parametrize(
    ("text", "plain", "foil", "note"),
    [
        ("Name,Qty,Foil\nWolf Head,2,0\nEel Arms,0,1\n", 2, 1, "on top of"),
        ("Name,Qty,Foil\nWolf Head,2,3\n", 2, 3, "on top of"),
        ("Name,Qty,Foil\nWolf Head,2,0\nEel Arms,3,1\n", 2, 3, "the whole row is foil"),
        ("Name;Count;Foil Count\nWolf Head;4;1\nEel Arms;2;0\n", 6, 1, "on top of"),
        ("Name,Total Qty,Foil Qty\nWolf Head,4,1\n", 3, 1, "part of"),
        ("Total Qty,Reg Qty,Foil Qty,Card\n4,3,1,Wolf Head\n", 3, 1, "part of"),
        ("Set,Card,Regular,Foil\nSamples,Wolf Head,2,1\nSamples,Eel Arms,1,0\n", 3, 1, ""),
        ("Name,Qty,Foils\nWolf Head,2,\nEel Arms,,1\n", 2, 1, "on top of"),
        ("Name,Qty,Foils\nWolf Head,2,yes\n", 0, 2, ""),
        ("2 Wolf Head (SAM) 1 *F*\n1 Wolf Head (SAM) 1\n", 1, 2, ""),
        ("Name\n2 Wolf Head *F*\n", 0, 2, ""),
    ],
)
def test_foils_are_foils(read, text, plain, foil, note):
    parsed, finishes = read(text), Counter()
    for record in parsed.records:
        finishes[record.finish] += record.copies
    assert finishes == Counter({"": plain, "Foil": foil})
    assert note in " ".join(parsed.notes)


def test_an_empty_count_beside_no_foils_is_noted(read):
    notes = read("Name,Qty,Foil Qty\nWolf Head,,0\nEel Arms,1,0\n").notes
    assert notes[-1] == "Row 2: Wolf Head has no count and is left out."


def test_a_name_without_its_punctuation_is_the_card(read):
    parsed = read("Name,Qty\nIgors Wrench,2\n")
    assert (counts(parsed), parsed.unknown) == ({"igor's wrench": 2}, {})


def test_a_title_above_the_header_is_noted(read):
    [note] = read("My cards\n\nName,Qty\nWolf Head,1\n").notes
    assert note == 'Row 1: "My cards" stands above the header and is left out.'


def test_a_set_s_name_wins_over_its_code(read):
    assert read("Qty,Name,Edition Code,Edition Name\n2,Spark,bet,Beta\n").records[0].set == "Beta"


@pytest.mark.parametrize(
    "text",
    [
        "Binder Name,Binder Type,Name,Qty\nMain,binder,Wolf Head,3\nLater,list,Eel Arms,2\n",
        "Folder,Name,Qty\nTrades,Wolf Head,3\nWish List,Eel Arms,2\n",
    ],
)
def test_rows_of_a_wish_list_are_not_owned(read, text):
    assert counts(read(text)) == {"wolf head": 3}
    assert read(text).notes == ["Row 3: Eel Arms is on a wish list and is left out."]


@pytest.mark.parametrize("headers", ["Product Name,Title", "Card,Name"])
def test_an_empty_column_does_not_hold_the_names(read, headers):
    assert counts(read(f"{headers},Total Quantity\nWolf Head,,3\n")) == {"wolf head": 3}


def test_every_unread_column_is_named_or_counted(read):
    extras = ",".join(f"Extra {letter}" for letter in "ABCDEFGHIJKLMN")
    [note] = read(f"Count,Name,{extras}\n1,Wolf Head\n").notes
    assert note.endswith('"Extra L" and 2 more.')


@pytest.mark.parametrize(
    "text",
    [
        "2 Wolf Head\n// Wishlist\n3 Eel Arms",
        "2 Wolf Head\nWishlist:\n3 Eel Arms",
        "2 Wolf Head\n# my wish list for the spring\nArms\n3 Eel Arms",
        "Wanted (3)\n3 Eel Arms\n// Owned\n2 Wolf Head",
        "2 Wolf Head\n3 Eel Arms [Wishlist]",
        "Name,Qty\nWolf Head,2\nWishlist,\nEel Arms,3",
        "Name,Qty,Status\nWolf Head,2,own\nEel Arms,3,want",
    ],
)
def test_wishes_are_not_owned(text, read):
    parsed = read(text)
    assert parsed.records == [OwnedCopies("Wolf Head", 2)]
    assert any("Eel Arms" in note and "wish list" in note for note in parsed.notes)


def test_the_notes_speak_of_no_deck(read):
    notes = read("Pat's things\n\nShoebox:\n2 Wolf Head\n\n3 Eel Arms").notes
    assert len(notes) == 2 and "deck" not in " ".join(notes)


def test_a_name_cell_reads_as_a_typed_name_does(read):
    parsed = read("Name,Qty\nWolf Head (foil),3\nEel Arms (CORE) 12,2\nMoth (BIG),1\nSubtotal,6")
    assert parsed.records == [
        OwnedCopies("Wolf Head", 3, finish="Foil"),
        OwnedCopies("Eel Arms", 2),
        OwnedCopies("Moth (BIG)", 1),
    ]
    assert parsed.notes[-1] == 'Row 5: "Subtotal 6" names no card and is left out.'


def test_a_name_that_we_wrote_is_exact(tmp_path, catalog):
    record = OwnedCopies("Wolf Head (ALT)", 2)
    collection.write(tmp_path / "out.csv", {fold(record.name): [record]}, catalog)
    assert collection.read(tmp_path / "out.csv", catalog).records == [record]


@pytest.mark.parametrize("nothing", ["N/A", "-", "—", "na"])
@pytest.mark.parametrize("foil", ["yes", "1"])
def test_a_cell_that_says_nothing_is_a_plain_copy(nothing, foil, read):
    parsed = read(f"Name,Qty,Foil,Condition\nWolf Head,3,{nothing},{nothing}\nEel Arms,1,{foil},")
    assert parsed.records == [
        OwnedCopies("Wolf Head", 3),
        OwnedCopies("Eel Arms", 1, finish="Foil"),
    ]


def test_a_row_that_an_ods_file_repeats_without_end_is_refused(tmp_path, catalog):
    def book(times):
        cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
        row = f'<table:table-row table:number-rows-repeated="{{}}">{cell}</table:table-row>'
        rows = row.format(1, "Name") + row.format(times, "Wolf Head")
        with zipfile.ZipFile(tmp_path / "in.ods", "w") as archive:
            archive.writestr("content.xml", f"<table:table>{rows}</table:table>")
        return tmp_path / "in.ods"

    assert counts(collection.read(book(300), catalog)) == {"wolf head": 300}
    with pytest.raises(UserError, match="at most 20,000 rows that repeat"):
        collection.read(book(199_000), catalog)
