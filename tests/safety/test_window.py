import pytest
from PySide6.QtCore import QMimeData, QTimer, QUrl
from PySide6.QtWidgets import QApplication

from deckbuilder.app import SCREENS
from deckbuilder.errors import UserError
from deckbuilder.formats import library_archive
from deckbuilder.formats.samples import open_library
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.library.backups import Reason
from deckbuilder.library.storage import Damaged
from deckbuilder.ui import start as app
from deckbuilder.ui.dialogs.backups import BackupsDialog

PATIENCE = 30_000


@pytest.fixture
def settle(qtbot):
    return lambda jobs: qtbot.waitUntil(lambda: not jobs.running, timeout=PATIENCE)


def test_back_up_and_restore_from_the_menu(workspace, library, user, new_deck, settle):
    user.command("Backups")
    sheet = user.dialog
    assert not sheet.main.isEnabled()
    user.click_button(sheet, "Back up now")
    settle(sheet.jobs)
    item = sheet.list.topLevelItem(0)
    assert (item.text(1), item.text(3)) == ("Made by you", "0")
    workspace.open_deck(new_deck("Later"))
    user.click(sheet.list.viewport(), sheet.list.visualItemRect(item).center())
    user.click_button(sheet, "Restore")
    user.wait_until(lambda: "Restored" in workspace.message.text, timeout=PATIENCE)
    assert workspace.deck is None and not library.decks.find(GAME, "Later")
    assert user.dialog is None and library.database.backups.all()[0].reason is Reason.RESTORE


def test_a_saved_library_dropped_on_the_window_is_restored_only_when_asked(
    window, library, user, pictured, settle, tmp_path
):
    picture = pictured("Moth", "red")
    sheet = window.backups.open_backups()
    sheet.save_whole(path := tmp_path / "all.decklab")
    settle(sheet.jobs)
    sheet.close()
    library.database.undo()
    picture.unlink()
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    user.drop(window, data)
    assert not window.workspace.catalog.find("Moth")
    user.click_button(user.dialog, "Restore")
    user.wait_until(lambda: "Restored" in window.workspace.message.text, timeout=PATIENCE)
    assert window.workspace.catalog.find("Moth") and picture.exists()


def test_a_bad_file_is_explained_in_the_sheet(window, settle, tmp_path):
    (path := tmp_path / "torn.decklab").write_text("torn " * 200)
    sheet = window.backups.open_backups()
    sheet.add_file(path)
    sheet.restore()
    settle(sheet.jobs)
    assert "torn.decklab is damaged" in sheet.problem.text() and sheet.main.isEnabled()
    assert not window.workspace.library.database.damage


def test_typing_in_the_editor_never_lands_on_another_librarys_card(
    workspace, library, pictured, tmp_path
):
    with open_library(tmp_path / "other") as other:
        pictured("Newt", "blue", other)
        library_archive.write(path := tmp_path / "other.decklab", other)
    pictured("Moth", "red")
    editor = workspace.show("editor")
    editor.edit("Moth")
    editor.form.name.setText("Moth Queen")
    library_archive.restore(path, library.folder)
    workspace.poll()
    editor.draft.leave()
    assert workspace.catalog.find("Newt")


def test_the_window_backs_up_by_itself_only_what_changed(window, library, new_deck, settle):
    counts = []
    for change in (False, False, True):
        if change:
            new_deck("Moths")
        window.backups.back_up_if_changed()
        settle(window.workspace.jobs)
        counts.append(len(library.database.backups.all()))
    assert counts == [1, 1, 2]


@pytest.mark.parametrize("table", ["wish", "version"])
def test_damage_found_while_the_window_is_open_stops_edits_and_offers_a_backup(
    window, library, user, new_deck, spoil, settle, monkeypatch, table
):
    """The builder trips over the one table, and only the check reads the other."""
    monkeypatch.setattr("sys.excepthook", lambda _, error, __: window.workspace.report(error))
    library.database.backups.make(Reason.AUTOMATIC)
    spoil(library.database.path, table)
    window.workspace.poll()
    window.backups.back_up_if_changed()
    user.wait_until(lambda: isinstance(user.dialog, BackupsDialog), timeout=PATIENCE)
    settle(user.dialog.jobs)
    assert "newest good backup" in user.dialog.outcome.text()
    with pytest.raises(Damaged):
        new_deck("Refused")
    user.click_button(user.dialog, "Restore")
    user.wait_until(lambda: "Restored" in window.workspace.message.text, timeout=PATIENCE)
    assert new_deck("Accepted") and list(library.folder.glob("damaged/*/library.sqlite"))


@pytest.fixture
def start(qapp, home):
    """Opens the window as the app does, pressing one button of each sheet that comes first."""

    def run(*buttons):
        waiting, timer = list(buttons), QTimer()

        def press():
            sheet = QApplication.activeModalWidget()
            if sheet and not (hasattr(sheet, "jobs") and sheet.jobs.running):
                name = waiting.pop(0) if waiting else ""
                getattr(sheet, name).click() if name else sheet.reject()

        timer.timeout.connect(press)
        timer.start(20)
        try:
            window = app._window(home, GAME, SCREENS)
        finally:
            timer.stop()
        assert not waiting
        with window.workspace.library as library:
            window.close()
            window.deleteLater()
            return set(library.decks.names(GAME).values())

    return run


@pytest.mark.parametrize("table", ["setting", "deck"])
def test_a_damaged_library_is_mended_at_the_start(table, start, library, new_deck, spoil):
    new_deck("Saved")
    library.database.backups.make(Reason.AUTOMATIC)
    library.close()
    spoil(library.database.path, table)
    before = library.database.path.read_bytes()
    with pytest.raises(Damaged):
        start()
    assert library.database.path.read_bytes() == before
    assert "Saved" in start("main")


def test_with_no_good_backup_one_can_start_anew(start, home):
    home.mkdir()
    (home / "library.sqlite").write_text("ruined " * 100)
    assert start("new_library") and list(home.glob("damaged/*/library.sqlite"))


def test_a_library_that_cannot_be_opened_is_explained_and_can_be_tried_again(start, home):
    home.write_text("a file where the folder should be")
    with pytest.raises(UserError, match="cannot be used"):
        start("main")
