import csv
import zipfile

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from deckbuilder.cards.card import Printing
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.columns import read_card
from deckbuilder.cards.game import CardType, NumberField
from deckbuilder.cards.legality import check
from deckbuilder.cards.registry import GAMES
from deckbuilder.cards.search import search
from deckbuilder.errors import UserError
from deckbuilder.formats import card_list, decks, recognise, sheets
from deckbuilder.formats.card_list import RowOutcome
from deckbuilder.formats.recognise import FileKind
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.library.library import Library
from tests.strategies import joined

HEADER = "name,type,color,vp,energy_cost,completion_bonus,text,effect,set,number\n"
MOTH = "Moth Head,Head,Red,3,2,6,Flutter.,Draw a card.,Night,007\n"
EMPTY = Catalog(GAME, {})


@pytest.fixture
def bare(home):
    with Library(home) as library:
        yield library


def planned(text, catalog=EMPTY, folders=()):
    return card_list.plan([sheets.parse(text, card_list.synonyms(GAME))], catalog, folders)


def imported(library, text):
    plan = planned(text, library.cards.catalog(GAME))
    plan.check()
    card_list.apply(library, GAME, plan)
    return plan


def moth(library):
    return library.cards.catalog(GAME).find("Moth Head")


@pytest.mark.parametrize(
    "text",
    [
        "Card Name;Type;Colour;Voltage Points (VP);Health;Defence\nIgor;assistants;RED;2;3;1",
        "Box\n\nNAME\tTYPE\tCOLOR\tVP\tHP\tDEF\tCost\nIgor\tAssistant\tRed\t2,0\t3\t1\t-\n\t\t\n",
        "sep=;\nDefense Cost;HP;VP;Color;Type;Name;;\n1;3;2.0;Red;Assistant; Igor ;;",
    ],
)
def test_columns_are_matched_by_header(text):
    [step], [card] = planned(text).steps, planned(text).cards.values()
    assert (card.name, card.type, card.color) == ("Igor", "Assistant", "Red")
    assert (dict(card.numbers), step.warning) == ({"vp": 2, "hp": 3, "defense_cost": 1}, "")


def test_each_row_says_what_becomes_of_it(bare):
    imported(bare, HEADER + MOTH + "Bat Head,Head,Red,1,1,1")
    plan = planned(
        HEADER + MOTH + "Bat Head,Head,Red,2,1,1\n\nZap,Experiment,Blue,1,4\nOdd,Tail,Red,1",
        bare.cards.catalog(GAME),
    )
    assert [(step.place, step.outcome) for step in plan.steps] == [
        ("Row 2", RowOutcome.SAME),
        ("Row 3", RowOutcome.CHANGED),
        ("Row 5", RowOutcome.ADDED),
        ("Row 6", RowOutcome.REFUSED),
    ]
    assert plan.steps[1].detail == "Voltage Points 1 → 2"
    assert "Energy Cost" in plan.steps[2].warning
    with pytest.raises(UserError, match='Row 6: "Tail" is not a type'):
        plan.check()


def test_an_import_is_one_undo_step_and_a_second_changes_nothing(bare):
    imported(bare, HEADER + MOTH + "Zap,Experiment,Blue,1")
    assert imported(bare, HEADER + MOTH.replace("007", "7")).summary == "1 unchanged"
    assert bare.database.undo() == "Import 2 cards"
    assert len(bare.cards.catalog(GAME)) == 0


def test_a_missing_column_erases_nothing_and_an_empty_cell_does(bare):
    imported(bare, HEADER + MOTH)
    picture = Printing("Night", "007", "Rare", str(bare.pictures.folder / "a.png"), True)
    bare.cards.save(GAME, [moth(bare)._replace(printings=(picture,))])
    before = moth(bare)
    imported(bare, "Name,VP\nMoth Head,5")
    assert moth(bare) == before._replace(numbers=(("vp", 5), *before.numbers[1:]))
    imported(bare, "Name,Effect,Image\nMoth Head,,")
    assert (moth(bare).effect, moth(bare).printings) == ("", before.printings)


def test_rows_of_one_name_are_its_printings(bare):
    imported(bare, HEADER + MOTH + "moth head,,,,,,,,Promo,1\n" + MOTH)
    assert [(each.set, each.number) for each in moth(bare).printings] == [
        ("Night", "007"),
        ("Promo", "1"),
    ]
    assert (moth(bare).name, moth(bare).text) == ("Moth Head", "Flutter.")


def test_a_set_has_one_spelling(bare):
    imported(bare, HEADER + MOTH)
    imported(bare, "name,type,color,vp,set\nZap,Experiment,Red,1,NIGHT")
    assert bare.cards.catalog(GAME).find("Zap").printings[0].set == "Night"


def test_an_unquoted_comma_is_refused_but_one_that_ends_every_row_is_not():
    rows = "name,type,color,vp,text,effect\nA,Experiment,Red,1,Draw,\n"
    plan = planned(rows + "B,Experiment,Red,1,Draw, then discard,")
    assert [step.name for step in plan.refused] == ["B"]
    assert not planned(rows.replace("Draw,", "Draw,,")).refused


def test_two_rows_that_disagree_are_an_error():
    with pytest.raises(
        UserError, match=r"Row 3: Row 2 gives Moth Head other values: Voltage Points"
    ):
        planned(HEADER + MOTH + MOTH.replace(",3,", ",4,")).check()


def test_a_users_card_replaces_a_sample_and_an_unknown_card_becomes_known(library, catalog):
    deck = library.decks.create(GAME.new_deck("Mine").with_count("moth head", 2))
    imported(library, HEADER + MOTH + "Wolf Head,Head,Blue,9,9,9")
    catalog = library.cards.catalog(GAME)
    wolf = catalog.find("Wolf Head")
    assert (wolf.color, wolf.sample, wolf.text) == ("Blue", False, "")
    assert wolf in search(Catalog(GAME, catalog.by_key, frozenset({"Samples"})), "wolf")
    assert not check(deck, catalog).unknown


def test_a_picture_is_looked_for_beside_the_list(tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (4, 4)).save(tmp_path / "art" / "a.png")
    (tmp_path / "c.png").write_text("no picture")
    text = "name,type,color,vp,image\nA,Experiment,Red,1,art\\a.png\nB,Experiment,Red,1,b.png"
    plan = planned(text + "\nC,Experiment,Red,1,c.png", folders=[tmp_path])
    assert "c.png is not a picture" in plan.refused[0].detail
    assert [card.printings[0].image for card in plan.cards.values()] == [
        str(tmp_path / "art" / "a.png"),
        "",
    ]
    assert '"b.png" was not found' in plan.steps[1].warning


PIECES = ["Igor", *"\",;-@'é雷|", "=Zap", "+1", "007", "1/2", "<b>"]
AWKWARD_ROW = st.fixed_dictionaries(
    {"name": joined(PIECES, 3), "text": joined(PIECES, 3, "\n")}
    | dict.fromkeys(["effect", "set", "number", "rarity"], joined(PIECES, 3, " "))
).map(lambda row: row | {"type": "Experiment", "color": "Red", "vp": "0"})


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx"])
@settings(max_examples=30)
@given(rows=st.lists(AWKWARD_ROW, min_size=1))
def test_awkward_cards_come_back_the_same(suffix, tmp_path, rows):
    cards = {card.key: card for card in (read_card(GAME, row) for row in rows)}
    card_list.write(tmp_path / f"cards{suffix}", GAME, cards.values())
    assert card_list.plan(card_list.read(tmp_path / f"cards{suffix}", GAME), EMPTY).cards == cards


def test_a_spreadsheet_shows_a_formula_as_text(tmp_path):
    for name in ("a.csv", "a.xlsx"):
        sheets.write(tmp_path / name, ["name", "n"], [["=Zap", -1], ['Igor, "The Intern"', None]])
    with (tmp_path / "a.csv").open(newline="") as file:
        assert list(csv.reader(file))[1:] == [["'=Zap", "-1"], ['Igor, "The Intern"', ""]]
    with zipfile.ZipFile(tmp_path / "a.xlsx") as book:
        assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")
        assert b"<t>=Zap</t>" in book.read("xl/sharedStrings.xml")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_template_imports_as_it_is(game, tmp_path):
    card_list.write_template(tmp_path / "template.xlsx", game)
    plan = card_list.plan(card_list.read(tmp_path / "template.xlsx", game), Catalog(game, {}))
    assert plan.summary == f"{len(game.types)} added"


def test_every_sheet_of_a_workbook_is_read_or_named(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "box.xlsx") as book:
        for name in ("Red", "Blue"):
            sheet = book.add_worksheet(name)
            sheet.write_row(2, 1, ["Name", "Type", "Color", "VP"])
            sheet.write_row(3, 1, [f"{name} Zap", "Experiment", name, 2])
        book.add_worksheet("Notes").write(0, 0, "Buy sleeves")
        book.add_worksheet("Empty")
    plan = card_list.plan(card_list.read(tmp_path / "box.xlsx", GAME), EMPTY)
    assert [step.place for step in plan.steps] == ["Red, row 4", "Blue, row 4"]
    assert plan.notes == ['The sheet "Notes" has no names and is left out.']


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", 'no column headed "name"'),
        (b"name,type\n", "no cards under its header"),
        (b"PK\x03\x04broken", "not a spreadsheet"),
        (b"\xd0\xcf\x11\xe0broken", "not a spreadsheet"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0", "not text"),
        (b"name\n" + b"a\n" * 200_001, "at most 200,000 rows"),
    ],
    ids=range(6),
)
def test_what_is_no_card_list_says_why(data, cause):
    with pytest.raises(UserError, match=cause):
        card_list.plan(sheets.load(data, card_list.synonyms(GAME)), EMPTY)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (HEADER + MOTH, FileKind.CARDS),
        ("Name\tVP\nIgor\t3", FileKind.CARDS),
        ("Moth Head\tHead\tRed\t3\t2\t6", FileKind.CARDS),
        ("Qty,Name,Type,Color,VP\n2,Moth,Experiment,Red,1", FileKind.CARDS),
        ("Qty,Name,Type,Color,VP\n2,Igor,Head,Red,3", FileKind.CARDS),
        ("Qty,Name,Type,Text\n2,Igor,Head,Draw a card.", FileKind.CARDS),
        ("Qty,Name,Type,VP,Board\n2,Igor,Head,3,main", FileKind.DECK),
        ("Qty,Name,VP\n2,Igor,3", FileKind.DECK),
        ("count,name,type,color,board,tags,deck name\n2,Igor,Head,Red,main,,Mine", FileKind.DECK),
        ("Count,Name,Type\n2,Moth,Head", FileKind.DECK),
        ("3 Wolf Head\n2 Igor", FileKind.DECK),
        ("count,name,set,number,finish,condition,box,note\n2,Igor,,,,,,", FileKind.COLLECTION),
        ("Card;Owned\nIgor;2", FileKind.COLLECTION),
        ("Count,Name,Condition,Board\n2,Igor,Mint,main", FileKind.DECK),
        ('{"cards": [], "name": "text"}', FileKind.DECK),
    ],
)
def test_a_paste_is_told_by_its_content(text, kind, known):
    assert recognise.of_text(text, known) is kind


def test_a_game_without_colors_needs_no_code_of_its_own():
    class Manor(type(GAME)):
        key, title, colors = "manor", "The Manor", ()
        fields = (NumberField("weight", "Weight", "Wt"),)
        types = (CardType("Item", "Items", fields), CardType("Trap", "Traps", ()))

    game = Manor()
    table = sheets.parse("Card;Kind;Wt\nRope;item;2\nPit;Traps;", card_list.synonyms(game))
    cards = card_list.plan([table], Catalog(game, {})).cards
    assert [row[:3] for row in card_list.rows(game, cards.values())] == [
        ["Rope", "Item", 2],
        ["Pit", "Trap", None],
    ]
    catalog, deck = Catalog(game, cards), game.new_deck("Hall").with_count("Rope", 2)
    for form in filter(lambda form: form.text, decks.FORMATS.values()):
        assert decks.read(form.text(deck, catalog), catalog).deck == deck


def test_cells_that_a_spreadsheet_or_a_web_page_reformatted_read_as_clean_ones():
    clean = "Moth Head,Head,Red,3,2,10,Draw a card.,,Night Sky,7\n"
    odd = "Moth Head,Head,Red,3E+00,\u200b2.0,1.00E+01,Draw a card.,,Night Sky,7.0\n"
    assert planned(HEADER + odd.replace(" ", "\u00a0")).cards == planned(HEADER + clean).cards
    assert planned(HEADER + clean.replace(",3,", ",2.5E+00,")).refused


@pytest.mark.parametrize("file", ["a.png", "a.jpg"])
def test_importing_again_changes_a_picture_only_if_its_file_changed(bare, tmp_path, file):
    def outcome():
        text = f"name,type,color,vp,image\nMoth Head,Experiment,Red,1,{file}"
        plan = planned(text, bare.cards.catalog(GAME), [tmp_path])
        card_list.apply(bare, GAME, plan)
        return plan.steps[0].outcome, moth(bare).printings[0].full_face

    Image.new("RGB", (40, 30), "red").save(tmp_path / file)
    assert [outcome(), outcome()] == [(RowOutcome.ADDED, False), (RowOutcome.SAME, False)]
    Image.new("RGB", (50, 70), "red").save(tmp_path / file)
    assert [outcome(), outcome()] == [(RowOutcome.CHANGED, True), (RowOutcome.SAME, True)]


def test_a_collection_is_told_from_a_deck(known, real_files):
    for path in real_files.glob("collection-*"):
        assert recognise.of_file(path, known) is FileKind.COLLECTION


def test_a_zip_of_too_many_files_is_refused_before_it_is_listed(tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "set.zip", "w") as archive:
        for name in range(30):
            archive.writestr(str(name), "")
    monkeypatch.setattr("deckbuilder.formats.zips.MAX_DIRECTORY", 1000)
    monkeypatch.setattr("deckbuilder.formats.workbooks.parts.MAX_PARTS", 20)
    monkeypatch.delattr(zipfile.ZipFile, "namelist")
    with pytest.raises(UserError, match="at most"):
        recognise.of_file(tmp_path / "set.zip", EMPTY)
    with pytest.raises(UserError, match="at most"):
        card_list.read(tmp_path / "set.zip", GAME)


def test_a_control_character_in_a_name_makes_no_second_card():
    assert list(planned(HEADER + MOTH + "\x07" + MOTH).cards) == ["moth head"]


def test_the_rulebook_s_card_effect_is_the_text():
    [card] = planned("Name,Type,Color,VP,Card Effect\nZap,Experiment,Red,1,Bzz.").cards.values()
    assert (card.text, card.effect) == ("Bzz.", "")


@pytest.mark.parametrize("sums", ["Total,,,4", "TOTALS:,,,4", "Subtotal,,,4", ",,Total,4"])
def test_a_row_of_sums_is_left_out_but_a_card_named_total_is_not(sums):
    plan = planned(f"name,type,color,vp\nTotal,Experiment,Red,4\n{sums}")
    note = f'Row 3: "{" ".join(sums.replace(",", " ").split())}" names no card and is left out.'
    assert (plan.summary, plan.notes) == ("1 added", [note])


def test_a_number_that_was_saved_as_a_date_gets_a_warning():
    assert "looks like a date" in planned(HEADER + MOTH.replace("007", "12-Jan")).steps[0].warning


def test_many_printings_of_one_name_are_imported_and_owned(bare):
    rows = "".join(f"Zap,Experiment,Red,1,Night,{number:05},1\n" for number in range(1, 10_001))
    table = sheets.parse("name,type,color,vp,set,number,qty\n" + rows, card_list.synonyms(GAME))
    tables = [card_list.with_counts(table)]
    card_list.apply(bare, GAME, card_list.plan(tables, EMPTY), own=True)
    catalog = bare.cards.catalog(GAME)
    assert len(catalog.find("Zap").printings) == len(bare.collection.snapshot(GAME).records["zap"])
    assert card_list.plan(tables, catalog).summary == "10,000 unchanged"


def test_a_name_without_its_punctuation_corrects_a_card_but_never_overwrites_it(bare):
    imported(bare, "name,type,color,vp\nZap!!,Experiment,Red,1")
    [step] = imported(bare, "name,vp\nZap,2").steps
    assert (step.name, step.outcome) == (
        "Zap!!",
        RowOutcome.CHANGED,
    ) and "is read as" in step.warning
    [step] = imported(bare, "name,type,color,vp\nZap!,Experiment,Blue,5").steps
    assert step.outcome is RowOutcome.ADDED and "only punctuation differs" in step.warning
    assert bare.cards.catalog(GAME).find("Zap!!").number("vp") == 2
