import subprocess
import sys

import pytest
from PIL import Image

from deckbuilder.formats import library_archive
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.library import restoring
from deckbuilder.library.backups import Reason
from deckbuilder.library.library import Library
from deckbuilder.library.saved_games import SavedGame


def visit(folder):
    with Library(folder) as library:
        library.settings.set("window", {})


def test_only_our_own_unused_pictures_go(library, pictured):
    used, unused = pictured("Moth", "red"), pictured("Newt", "blue")
    library.database.undo()
    (mine := unused.with_name("holiday.jpg")).touch()
    library.close()
    assert set(library.pictures.folder.iterdir()) == {used, mine}


@pytest.mark.parametrize("fate", ["kept", "renamed", "damaged"])
def test_a_picture_stays_as_long_as_a_backup_uses_it(fate, library, pictured, spoil):
    picture = pictured("Moth", "red")
    backup = library.database.backups.make(Reason.MANUAL).path
    if fate == "renamed":
        backup = backup.rename(backup.with_name("before the party"))
    elif fate == "damaged":
        spoil(backup, "setting")
    library.database.undo()
    library.close()
    assert picture.exists()
    backup.unlink()
    visit(library.folder)
    assert not picture.exists()


def test_a_saved_game_or_a_half_made_card_keeps_its_picture(library):
    played, typed = (library.pictures.store(Image.new("RGB", (9, 9), c)) for c in ("red", "blue"))
    library.saved_games.save(GAME, SavedGame("Moths", begun=True), {"cards": [str(played)]})
    library.settings.set("window/frankenfur/editor", {"image": str(typed)})
    library.close()
    assert played.exists() and typed.exists()


def test_nothing_goes_while_another_program_could_redo_or_is_importing(library, pictured):
    undone = pictured("Moth", "red")
    library.database.undo()
    arriving = library.pictures.store(Image.new("RGB", (9, 9), "blue"))
    visit(library.folder)
    assert library.database.redo() and library.database.undo()
    command = [sys.executable, "-m", "deckbuilder", "deck", "import", "-", "--name", "Theirs"]
    subprocess.run(command, input=b"3 Wolf Head", check=True, capture_output=True)
    assert undone.exists() and arriving.exists()
    library.close()
    assert not undone.exists() and not arriving.exists()


def test_nothing_goes_from_a_damaged_library(library, pictured, spoil):
    picture = pictured("Moth", "red")
    library.database.close()
    spoil(library.database.path, "printing")
    visit(library.folder)
    assert picture.exists()


def test_a_library_that_was_set_aside_keeps_its_pictures(library, pictured, spoil):
    picture = pictured("Moth", "red")
    library.close()
    spoil(library.database.path, "entry")
    library_archive.start_new(library.folder)
    visit(library.folder)
    assert picture.exists()


def test_a_program_that_closes_during_a_restore_costs_it_no_picture(
    library, pictured, tmp_path, monkeypatch
):
    picture, install = pictured("Moth", "red"), restoring.install
    library_archive.write(archive := tmp_path / "all.decklab", library)
    library.database.undo()
    monkeypatch.setattr(restoring, "install", lambda *args: library.close() or install(*args))
    library_archive.restore(archive, library.folder)
    assert picture.exists()
