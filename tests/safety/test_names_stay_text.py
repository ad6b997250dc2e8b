"""Markup or a formula in a name stays text. The monkey looks for the same on every screen."""

import csv
import zipfile

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QLabel, QPushButton
from python_calamine import CalamineWorkbook

from deckbuilder.cards.registry import GAMES
from deckbuilder.formats import decks, pdf
from deckbuilder.render.paper import PrintOptions
from deckbuilder.ui.screens.table.widgets import LogView
from tests.safety.markup import TAG, obeyed, odd, plant

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@pytest.fixture
def deck(library, game):
    return plant(library, game)


def test_the_search_finds_a_name_that_is_obeyed(qtbot, game):
    for widget in (QLabel(odd(game.title)), QPushButton(odd(game.title))):
        qtbot.addWidget(widget)
        widget.show()
        assert obeyed() == [odd(game.title)]
        widget.hide()


def test_in_the_tables_log(open_window, library, game, deck):
    screen = open_window(game).workspace.show("table")
    screen.dealer.play(deck)
    match = type(played := screen.table.session.match).load(played.save())
    match.play_out()
    log = screen.findChild(LogView)
    log.write(match.log, None)
    assert f"{TAG}</u> R&D" in log.toPlainText() and obeyed() == []


def test_in_markdown(qapp, library, game, deck):
    document = QTextDocument()
    document.setMarkdown(decks.FORMATS["markdown"].text(deck, library.cards.catalog(game)))
    for text in (deck.name, deck.notes, *(entry.name for entry in deck.cards.values())):
        assert text in document.toPlainText()


def test_in_a_pdf(qapp, library, game, deck, tmp_path):
    options = PrintOptions(deck_list=True)
    pdf.save(pdf.lay_out(deck, library.cards.catalog(game), options), tmp_path / "deck.pdf")
    pages = PdfReader(tmp_path / "deck.pdf").pages
    text = "".join("".join(page.extract_text().split()) for page in pages)
    assert "".join(deck.name.split()) in text and text.count(TAG) >= deck.size


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@pytest.mark.parametrize("what", ["cards export", "collection export", "collection missing"])
def test_in_spreadsheets(command, game, deck, what, suffix, tmp_path):
    path = tmp_path / f"out{suffix}"
    command("--game", game.key, *what.split(), *[deck.name] * ("missing" in what), "-o", path)
    if suffix == ".xlsx":
        with zipfile.ZipFile(path) as book:
            assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")
        book = CalamineWorkbook.from_path(path)
        rows = book.get_sheet_by_name(book.sheet_names[0], load_merged_cells=False).to_python()
        assert any(str(cell).startswith(f"=1+{TAG}") for row in rows for cell in row)
    else:
        assert_no_formula(path)


def test_in_a_decks_spreadsheet(command, game, deck, tmp_path):
    path = tmp_path / "deck.csv"
    command("--game", game.key, "deck", "export", deck.name, "--format", "csv", "-o", path)
    assert_no_formula(path)


def assert_no_formula(path):
    rows = csv.reader(path.read_text("utf-8-sig").splitlines())
    cells = [cell for row in rows for cell in row if TAG in cell]
    assert cells and not [cell for cell in cells if cell[0] in "=+-@"]
