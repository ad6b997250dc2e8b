"""Party night, through its widgets."""

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from deckbuilder.cards.collection import of_set
from deckbuilder.cards.party import type_counts
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.ui.dialogs.party.dialog import PartyNight
from deckbuilder.ui.dialogs.printing.dialog import ChecklistDialog
from deckbuilder.ui.widgets.popups import Dialog


@pytest.fixture
def night(qtbot, screen, shown):
    screen.party_button.click()
    night = shown(PartyNight)
    with qtbot.waitActive(night):
        night.activateWindow()
    return night


@pytest.fixture
def bring(qtbot, night, enter):
    def bring(person, deck):
        night.who.field.selectAll()
        enter(night.who, person)
        assert night.focusWidget() is night.deck
        enter(night.deck, deck)
        qtbot.wait(1)

    return bring


def words(path):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())


def test_four_people_pool_their_decks_and_print_the_return_list(
    library, night, bring, enter, table, shown, choose, tmp_path
):
    names = [name for name in library.decks.names(GAME).values() if name != "Party night"]
    for person, deck in zip(("me", "Ann", "Bob", "<b>Cy & co"), names, strict=False):
        bring(person, deck)
    night.who.setEditText("ANN")
    enter(night.loose, "2 wolf h")
    assert [row[:2] for row in table(night.piles)] == [
        ["Me", names[0]],
        ["<b>Cy & co", names[3]],
        ["Ann", names[1]],
        ["Ann", "Loose cards"],
        ["Bob", names[2]],
    ]
    assert (night.pool.players, night.balance.meter.standing.text()) == (4, "Legal")
    night.give_back.click()
    shown(ChecklistDialog).save_button.click()
    choose(tmp_path / "return.pdf")
    printed = words(tmp_path / "return.pdf")
    assert "2 to Ann (Loose cards)" in printed
    assert f"<b>Cy & co: {names[3]}" in printed


def test_a_deck_is_found_by_any_part_of_its_name_or_not_at_all(qtbot, night, bring, table):
    bring("Ann", "garden sh")
    bring("Bob", "nonsense")
    assert night.status.text() == 'No saved deck matches "nonsense".'
    bring("Bob", "ea r")
    assert table(night.piles)[1][:2] == ["Bob", "Fang and Feather"]
    bring("Cy", "e")
    assert night.status.text() == "Which deck: Deep Mischief or Grave Appetite?"
    assert [row[1] for row in table(night.piles)] == ["Shell Garden", "Fang and Feather"]
    night.deck.setEditText("grave")
    qtbot.keyClick(night.deck, Qt.Key.Key_Down)
    assert (night.deck.currentText(), night.deck.matches.completionCount()) == ("grave", 1)
    night.deck.matches.popup().hide()


def test_the_pull_list_goes_to_a_printer(night, own, enter, shown, settle, tmp_path):
    own(1, "Wolf Head", box="Attic")
    enter(night.loose, "2 wolf h")
    assert night.short.text() == "1 card missing from your part"
    night.pull.click()
    dialog = shown(ChecklistDialog)
    dialog.paper.setCurrentText("A4")
    printer = dialog.new_printer()
    printer.setOutputFileName(str(tmp_path / "pull.pdf"))
    dialog.send(printer)
    settle()
    assert "Wolf Head Attic" in words(tmp_path / "pull.pdf")
    assert round(PdfReader(tmp_path / "pull.pdf").pages[0].mediabox.width) == 595


def test_filling_mends_a_scarce_type_in_one_step(qtbot, library, catalog, night, bring, new_deck):
    new_deck("Heads", {"Wolf Head": 20})
    assert night.deck.currentText() == "Heads"
    bring("Ann", "Heads")
    assert "No Legs for 2 players" in night.balance.warnings.text()
    night.fill.click()
    assert "no free cards" in night.status.text()
    library.collection.add(GAME, of_set(catalog, "Samples", 3))
    night.fill.click()
    counts = type_counts(night.pool, catalog)
    assert night.pool.size == 100
    assert counts == dict.fromkeys(("Head", "Torso", "Arms", "Legs"), 25)
    assert not night.balance.warnings.isVisible() and not night.fill.isEnabled()
    night.built.click()
    assert sum(library.collection.snapshot(GAME).holdings.held.values()) == 80
    for _ in range(2):
        qtbot.keyClick(night.piles, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert night.pool.size == 20


def test_piles_are_counted_handed_over_and_taken_out(qtbot, night, bring, enter, table):
    bring("Ann", "Shell Garden")
    enter(night.loose, "wolf h")
    night.cards.take_focus()
    qtbot.keyClicks(night.cards, "4")
    night.hand_over.click()
    question = night.findChild(Dialog)
    question.findChild(QLineEdit).setText("Bob")
    question.main.click()
    assert table(night.piles)[1] == ["Bob", "Loose cards", "4"]
    night.piles.select([0, 1], 0)
    night.remove.click()
    assert night.pool.size == 0


def test_undoing_the_pool_closes_its_night(workspace, night):
    workspace.undo()
    assert not night.isVisible()
