"""A disk with no room, and a folder that cannot be written in. Both are real conditions."""

import os
import shutil
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.errors import UserError
from deckbuilder.formats import library_archive
from deckbuilder.formats.samples import open_library
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.library import checks
from deckbuilder.library.backups import Reason
from deckbuilder.library.library import Library
from deckbuilder.ui.screens.builder.holdings import HoldingsLine
from tests.safety.test_stored_libraries import assert_whole, stored

resource = pytest.importorskip("resource")
NOBODY = 65534


@contextmanager
def full_disk(room=20_000):
    """No file can be written past so many bytes."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(folder):
    """Permissions do not bind root, which therefore steps down meanwhile."""
    paths, me = [folder, *folder.rglob("*")], os.geteuid()
    for path in paths:
        path.chmod(0o555)
    os.seteuid(me or NOBODY)
    try:
        yield
    finally:
        os.seteuid(me)
        for path in paths:
            path.chmod(0o755)


def test_the_window_never_shows_an_edit_that_a_full_disk_refused(workspace, user, new_deck):
    workspace.open_deck(deck := new_deck("Moths"))
    user.command("Quick add")
    user.type("2 wolf head\n")
    with full_disk():
        user.type("1 wolf head\n")
    assert workspace.message.error
    assert "not saved" in workspace.message.text and "full" in workspace.message.text
    assert workspace.deck.size == 2
    user.press("Ctrl+A")
    user.type("1 wolf head\n")
    with open_library(workspace.library.folder) as again:
        assert again.decks.get(deck.id).size == workspace.deck.size == 3


def test_a_box_ticked_on_a_full_disk_does_not_stay_ticked(workspace, user, builder, starter):
    workspace.library.collection.add(GAME, [OwnedCopies("Wolf Head", 1)])
    built = builder.findChild(HoldingsLine).built
    with full_disk():
        user.click(built)
    assert workspace.message.error and not workspace.deck.built
    user.wait_until(lambda: not built.isChecked())


def test_undo_on_a_full_disk_can_be_tried_again(library, new_deck):
    new_deck("Moths")
    with full_disk(), pytest.raises(UserError, match="full"):
        library.database.undo()
    assert library.decks.find(GAME, "Moths")
    assert library.database.undo() and not library.decks.find(GAME, "Moths")


def test_an_edit_that_carries_on_after_the_disk_filled_saves_no_half(library, new_deck, rows):
    before = rows(library.database.path)
    with pytest.raises(UserError, match="full"), library.database.edit("Three steps") as sql:
        new_deck("First")
        sql.exec_driver_sql("PRAGMA max_page_count = 1").all()
        with suppress(Exception):
            library.settings.set("large", "a" * 200_000)
        new_deck("Third")
    assert rows(library.database.path) == before and not library.decks.find(GAME, "First")


@pytest.mark.parametrize("work", ["backup", "archive", "restore"])
def test_whole_library_work_on_a_full_disk_leaves_all_as_it_was(
    work, library, new_deck, rows, tmp_path
):
    backup = library.database.backups.make(Reason.MANUAL).path
    new_deck("Later")
    (archive := tmp_path / "all.decklab").write_text("last week's")
    before = sorted(tmp_path.rglob("*")), rows(library.database.path)
    with full_disk(), pytest.raises(UserError, match="full"):
        {
            "backup": lambda: library.database.backups.make(Reason.MANUAL),
            "archive": lambda: library_archive.write(archive, library),
            "restore": lambda: library_archive.restore(backup, library.folder),
        }[work]()
    assert (sorted(tmp_path.rglob("*")), rows(library.database.path)) == before
    assert archive.read_text() == "last week's"


def test_a_first_start_on_a_full_disk_can_be_tried_again(home):
    for room in (0, 5_000, 50_000):
        with full_disk(room), pytest.raises(UserError, match="full"):
            open_library(home)
    with open_library(home) as library:
        assert library.decks.names(GAME) and checks.check(home) == []


def test_a_read_only_folder_is_named_as_the_cause(command):
    # Not under tmp_path, which only its owner may enter.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        backup = command("--library", folder, "library", "backup", "--json").json["path"]
        before = (folder / "library.sqlite").read_bytes()
        with read_only(folder):
            with open_library(folder) as library, pytest.raises(UserError, match="read-only"):
                library.decks.delete(library.decks.find(GAME, "Shell Garden").id)
            with pytest.raises(UserError, match="Permission denied"):
                open_library(folder / "new")
            with pytest.raises(UserError, match=r"Nothing was restored.*Permission denied"):
                library_archive.restore(Path(backup), folder)
        assert (folder / "library.sqlite").read_bytes() == before


def test_the_word_of_a_full_disk_stays_in_sight(window, workspace, user, builder, starter):
    with full_disk():
        builder.step([workspace.catalog.find("Forage")])
    workspace.poll()
    assert window.toast.isVisible() and "not saved" in window.toast.text.text()


def test_a_card_that_a_full_disk_refuses_is_not_dropped_in_silence(window, workspace):
    editor = workspace.show("editor")
    editor.edit("Wolf Head")
    editor.form.update_with(name="Fox Head")
    with full_disk():
        workspace.show("builder")
        assert "are on the Cards screen" in workspace.message.text
        assert not window.close() and "Quit again" in workspace.message.text
        assert window.close()


@pytest.mark.parametrize("crashed", [False, True])
def test_a_full_disk_is_read_and_takes_edits_once_there_is_room(
    crashed, library, new_deck, tmp_path
):
    new_deck("Last words")
    if not crashed:
        library.close()
    folder = shutil.copytree(
        library.folder, tmp_path / "full", ignore=lambda *_: ["library.sqlite-shm"]
    )
    with full_disk(0):
        full = open_library(folder)
        assert full.decks.find(GAME, "Last words") and checks.check(folder) == []
        with pytest.raises(UserError, match=r"not saved.*full"):
            new_deck("Refused", full)
        full.database.poll()
        assert not full.decks.find(GAME, "Refused")
    with full:
        new_deck("Accepted", full)
    with open_library(folder) as again:
        assert again.decks.find(GAME, "Last words") and again.decks.find(GAME, "Accepted")


def test_a_window_opened_on_a_full_disk_follows_later_edits(library, new_deck):
    library.close()
    with full_disk(0):
        full = open_library(library.folder)
    with full, Library(library.folder) as other:
        new_deck("Theirs", other)
        full.database.poll()
        assert full.decks.find(GAME, "Theirs")


def test_an_older_library_is_read_on_a_disk_too_full_to_upgrade_it(home, rows):
    before = rows(path := stored(4, home))
    with full_disk(0), Library(home) as library:
        assert_whole(library, 4)
    assert rows(path) == before


def test_newer_samples_wait_for_room(library):
    library.settings.set(f"samples.{GAME.key}.digest", 0)
    library.close()
    with full_disk(0), open_library(library.folder) as full:
        assert full.decks.names(GAME)


def test_saving_to_another_disk_needs_no_room_in_the_temporary_folder(
    library, tmp_path, monkeypatch
):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "no room"))
    library_archive.write(path := tmp_path / "all.decklab", library)
    assert library_archive.restore(path, tmp_path / "new").contents.decks
