import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt, QTimer
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFileDialog, QLineEdit

from deckbuilder.ui.dialogs.printing import output
from deckbuilder.ui.dialogs.printing.dialog import print_deck


@pytest.fixture
def deck(workspace):
    return workspace.game.new_deck("<b>Pack</b>").with_count("Wolf Head", 10)


@pytest.fixture
def dialog(workspace, deck):
    opened = print_deck(workspace, deck)
    opened.choices.sheet.setCurrentIndex(0)
    return opened


def test_the_preview_follows_the_choices(dialog, qtbot):
    preview = dialog.preview
    qtbot.waitUntil(lambda: not preview.paper.image.isNull())
    first = preview.paper.image
    assert preview.place.text() == "Page 1 of 2"
    qtbot.mouseClick(preview.later, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: preview.paper.image != first)
    assert (preview.place.text(), preview.later.isEnabled()) == ("Page 2 of 2", False)
    dialog.choices.ticks["backs"].click()
    dialog.choices.ticks["deck_list"].click()
    assert preview.place.text() == "Page 5 of 5"


def test_with_nothing_chosen_it_says_so(dialog):
    dialog.choices.ticks["proxies"].click()
    assert "nothing to print" in dialog.problem.text()
    assert not dialog.main.isEnabled() and not dialog.save_button.isEnabled()
    dialog.choices.ticks["deck_list"].click()
    assert dialog.main.isEnabled() and dialog.problem.isHidden()


def test_a_pdf_is_saved_and_the_choices_are_remembered(dialog, workspace, deck, qtbot, tmp_path):
    dialog.choices.sheet.setCurrentIndex(dialog.choices.sheet.findData("avery-5163"))
    dialog.choices.offsets["offset"][1].setValue(-1.5)
    chosen = dialog.choices.options
    qtbot.mouseClick(dialog.save_button, Qt.MouseButton.LeftButton)
    chooser = dialog.findChild(QFileDialog)
    chooser.findChild(QLineEdit).setText(str(tmp_path / "pack"))
    with qtbot.waitSignal(dialog.accepted):
        chooser.accept()
    assert len(PdfReader(tmp_path / "pack.pdf").pages) == 1
    assert print_deck(workspace, deck).choices.options == chosen


def test_a_failure_is_shown_in_the_dialog(dialog, qtbot, tmp_path):
    dialog.save(tmp_path / "nowhere" / "pack.pdf")
    qtbot.waitUntil(dialog.problem.isVisible)
    assert "cannot be written" in dialog.problem.text()
    assert dialog.main.isEnabled() and dialog.save_button.isEnabled()


def test_a_gap_and_a_bleed_apply_only_to_plain_paper(dialog):
    choices = dialog.choices
    choices.gap.setValue(2)
    choices.bleed.setValue(3)
    assert (dialog.preview.place.text(), dialog.caveat.isVisible()) == ("Page 1 of 2", True)
    choices.sheet.setCurrentIndex(choices.sheet.findData("avery-5371"))
    assert not choices.bleed.isEnabled() and dialog.main.isEnabled()
    assert (choices.options.gap, choices.options.bleed) == (0, 0)


def test_print_opens_the_systems_dialog(dialog, qtbot):
    seen = []

    def cancel():
        chooser = dialog.findChild(QPrintDialog)
        seen.append((chooser.isVisible(), chooser.maxPage()))
        chooser.reject()

    dialog.choices.ticks["backs"].click()
    QTimer.singleShot(0, cancel)
    qtbot.mouseClick(dialog.main, Qt.MouseButton.LeftButton)
    assert seen == [(True, 4)] and dialog.isVisible()


def test_a_mac_gets_its_pages_at_once_and_in_the_order_asked_for(dialog, monkeypatch, tmp_path):
    monkeypatch.setattr(output, "NEEDS_PAGES_AT_ONCE", True)
    printer = dialog.new_printer()
    printer.setOutputFileName(str(tmp_path / "spooled.pdf"))
    printer.setPageOrder(QPrinter.PageOrder.LastPageFirst)
    dialog.send(printer)
    pages = PdfReader(tmp_path / "spooled.pdf").pages
    last, first = ("".join(page.extract_text().split()) for page in pages)
    assert "Sheet2of2" in last and "Sheet1of2" in first


def test_a_printer_gets_the_pages_asked_for(dialog, qtbot, tmp_path):
    printer = dialog.new_printer()
    printer.setOutputFileName(str(tmp_path / "spooled.pdf"))
    printer.setFromTo(2, 2)
    with qtbot.waitSignal(dialog.accepted):
        dialog.send(printer)
    (page,) = PdfReader(tmp_path / "spooled.pdf").pages
    assert "Sheet2of2" in "".join(page.extract_text().split())


def test_an_empty_deck_opens_no_dialog(workspace, qtbot):
    with qtbot.waitSignal(workspace.said) as said:
        assert print_deck(workspace, workspace.game.new_deck("Empty")) is None
    assert "no cards" in said.args[0].text
