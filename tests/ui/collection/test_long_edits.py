"""Edits of more cards than the window can wait for."""

from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit

from deckbuilder.cards.collection import MAX_OWNED, OwnedCopies
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.ui.dialogs.working import AT_ONCE, BulkDialog, in_bulk
from deckbuilder.ui.widgets.popups import Dialog

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
RECORDS = [OwnedCopies(f"Stray {number:04}", 2) for number in range(AT_ONCE + 1)]


@pytest.fixture
def rows(qtbot, library, screen):
    """The owned records, all selected."""
    library.collection.add(GAME, RECORDS)
    screen.open(screen.owned)
    qtbot.keyClick(screen.owned.rows, Key.Key_A, CTRL)
    return screen.owned.rows


def test_every_record_is_counted_as_one_step(qtbot, workspace, rows, snapshot, shown, settle):
    qtbot.keyClicks(rows, "+")
    assert shown(BulkDialog)
    settle()
    assert set(snapshot().owned.values()) == {3} and len(rows.selection) == len(RECORDS)
    assert QApplication.activeModalWidget() is None
    workspace.undo()
    assert set(snapshot().owned.values()) == {2}


def test_every_record_is_moved_to_a_box(qtbot, rows, shown, settle):
    qtbot.keyClick(rows, Key.Key_Return)
    shown(Dialog).findChild(QLineEdit).setText("Attic")
    shown(Dialog).main.click()
    settle()
    assert [record.box for record in rows.items] == ["Attic"] * len(RECORDS)


def test_a_fault_in_the_last_batch_takes_back_the_first(qtbot, rows, own, snapshot, shown, settle):
    own(MAX_OWNED - 2, RECORDS[-1].name)
    qtbot.keyClicks(rows, "+")
    settle()
    assert "At most 999,999 copies" in shown(BulkDialog).problem.text()
    assert set(snapshot().owned.values()) == {2, MAX_OWNED}


def test_progress_is_shown_and_cancel_takes_it_all_back(qtbot, workspace, snapshot, shown, settle):
    go_on = Event()

    def add(some):
        workspace.library.collection.add(GAME, some)
        if some[0] != RECORDS[0]:
            go_on.wait(20)

    in_bulk(workspace, "Add", RECORDS, add)
    dialog = shown(BulkDialog)
    qtbot.waitUntil(lambda: dialog.bar.isVisible() and dialog.bar.value() == 500)
    dialog.reject()
    go_on.set()
    settle()
    assert not snapshot().tracked and workspace.library.database.undo_label != "Add"


def test_a_long_list_is_copied(screen, rows, settle):
    screen.open(screen.spares)
    screen.spares.keep.setValue(0)
    screen.spares.sharing.copy.click()
    settle()
    assert QApplication.clipboard().text().splitlines() == [
        f"2 {record.name}" for record in RECORDS
    ]


def test_many_cards_are_deleted_as_one_step(qtbot, library, catalog, workspace, settle):
    wolf = catalog.find("Wolf Head")._replace(sample=False, printings=())
    library.cards.save(GAME, [wolf._replace(name=record.name) for record in RECORDS])
    cards = workspace.show("editor").cards
    cards.search.setText("n:stray")
    qtbot.keyClick(cards.view, Key.Key_A, CTRL)
    qtbot.keyClick(cards.view, Key.Key_Delete)
    settle()
    assert not any(key.startswith("stray 0") for key in workspace.catalog.keys)
    assert workspace.message.text.startswith("Deleted 1,00")
    workspace.undo()
    assert len(workspace.catalog) == len(catalog) + len(RECORDS)
