"""Several programs on one library."""

import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest

from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.errors import UserError
from deckbuilder.formats import library_archive
from deckbuilder.formats.samples import open_library
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.library import checks, migrations, storage
from deckbuilder.library.backups import Reason
from deckbuilder.library.library import Library


def test_the_window_shows_a_subcommands_change_and_loses_none_of_its_own(
    workspace, user, qtbot, new_deck, tmp_path
):
    (tmp_path / "owned.txt").write_text("3 Wolf Head")
    workspace.open_deck(new_deck("Moths"))
    heard, added = [], 0
    workspace.changed.connect(lambda change: heard.append(change.everything))
    command = [sys.executable, "-m", "deckbuilder", "collection", "import", tmp_path / "owned.txt"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            workspace.library.collection.add(GAME, [OwnedCopies("Wolf Head", 1)])
            added += 1
            qtbot.wait(30)
    user.wait_until(lambda: True in heard)
    assert process.returncode == 0
    assert workspace.library.collection.snapshot(GAME).size == added + 3


def test_a_second_window_shows_each_edit_and_a_restore(window, library, user, new_deck):
    window.workspace.open_deck(deck := new_deck("Moths"))
    backup = library.database.backups.make(Reason.MANUAL).path
    with Library(library.folder) as other:
        other.decks.rename(deck.id, "Newts")
        user.wait_until(lambda: window.workspace.deck.name == "Newts")
        library_archive.restore(backup, other.folder, other.database)
        user.wait_until(lambda: window.workspace.deck.name == "Moths")
        library.decks.add(deck.id, {"Wolf Head": 2})
        assert other.decks.add(deck.id, {"Wolf Head": 1}).size == 3
        assert other.database.undo() and other.decks.get(deck.id).size == 2


@pytest.mark.parametrize("attempt", range(3))
def test_programs_that_start_at_once_make_one_library_and_lose_no_edit(attempt, home, tmp_path):
    together = Barrier(4)

    def use(_):
        together.wait()
        with open_library(home) as library:
            for _ in range(10):
                library.collection.add(GAME, [OwnedCopies("Moth", 1)])

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(use, range(4)))
    open_library(tmp_path / "alone").close()
    alone = checks.contents(tmp_path / "alone" / "library.sqlite")
    assert checks.contents(home / "library.sqlite") == alone._replace(owned=40)


def test_a_start_waits_for_a_writer_before_it_turns_the_log_on(library):
    library.close()
    with closing(storage.connect(library.database.path)) as other, ThreadPoolExecutor(1) as pool:
        other.execute("PRAGMA journal_mode = DELETE")
        other.execute("BEGIN IMMEDIATE")
        starting = pool.submit(Library, library.folder)
        time.sleep(0.2)
        other.commit()
        starting.result().close()


def test_an_edit_made_during_a_restore_is_in_the_library_or_in_its_backup(library):
    backup, added = library.database.backups.make(Reason.MANUAL).path, 0
    with ThreadPoolExecutor(1) as pool:
        restoring = pool.submit(library_archive.restore, backup, library.folder)
        while not restoring.done():
            library.collection.add(GAME, [OwnedCopies("Moth", 1)])
            added += 1
            time.sleep(0.002)
    paths = restoring.result().kept, library.database.path
    assert sum(checks.contents(path).owned for path in paths) == added > 0


def test_a_library_that_a_newer_version_upgrades_meanwhile_is_left_alone(library, new_deck, rows):
    with closing(sqlite3.connect(library.database.path)) as connection:
        connection.execute(f"PRAGMA user_version = {max(migrations.STEPS) + 1}")
    before = rows(library.database.path)
    for _ in range(2):
        with pytest.raises(UserError, match="newer Deck Lab"):
            new_deck("Moths")
    assert rows(library.database.path) == before
