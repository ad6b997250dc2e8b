"""Restoring, moving to another machine, and damage: mostly as the command line does them."""

import shlex
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckbuilder.errors import UserError
from deckbuilder.formats import library_archive
from deckbuilder.formats.samples import open_library
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.library import checks, migrations, storage
from deckbuilder.library.backups import Reason
from deckbuilder.library.library import FILE_NAME, Library
from tests.strategies import damaged


@pytest.fixture
def back_up(library):
    return lambda: library.database.backups.make(Reason.MANUAL).path


def altered(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return path


def zipped(path, members):
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return path


def test_a_restore_can_itself_be_taken_back_pictures_included(command, library, pictured, rows):
    first, path = command("library", "backup", "--json").json["path"], library.database.path
    picture = pictured("Moth", "red")
    later = rows(path)
    kept = command("library", "restore", first, "--json").json["kept"]
    assert rows(path) == rows(first) != later
    assert [b["reason"] for b in command("library", "backups", "--json").json] == [
        "restore",
        "manual",
    ]
    assert command("library", "restore", kept).code == 0
    assert rows(path) == later and picture.exists() and command("library", "check").code == 0


@pytest.mark.parametrize("options", [("-o", "all.decklab"), ("-o", "all.zip"), ()])
def test_a_library_moves_whole(options, command, library, pictured, new_deck, rows, tmp_path):
    picture = pictured("Moth", "red")
    new_deck("Moths")
    path = command("library", "backup", "--json", *options).json["path"]
    there = tmp_path / "other machine #1 100%?"
    code, out, _ = command("--library", there, "library", "restore", path)
    assert code == 0 and "1 card of your own" in out
    assert rows(there / FILE_NAME) == rows(library.database.path)
    with Library(there) as moved:
        image = Path(moved.cards.catalog(GAME).find("Moth").printings[0].image)
    assert image.parent.parent == there and image.read_bytes() == picture.read_bytes()


def test_check_names_bad_pictures_and_an_archive_mends_them(command, pictured):
    gone, torn = pictured("Moth", "red"), pictured("Newt", "blue")
    command("library", "backup", "-o", "all.decklab")
    gone.unlink()
    torn.write_bytes(torn.read_bytes()[::-1])
    code, out, _ = command("library", "check")
    assert code == 1 and "Moth is missing" in out and "Newt is damaged" in out
    assert "2 pictures" in command("library", "backup", "-o", "less.decklab").err
    assert "Not in the backup: 2 pictures" in command("library", "restore", "less.decklab").out
    command("library", "restore", "all.decklab")
    assert command("library", "check", "--json").json == {"sound": True, "problems": []}


def test_a_command_that_changes_the_library_backs_it_up_now_and_then(command, library):
    Path("deck.txt").write_text("3 Wolf Head")
    command("deck", "list")
    assert library.database.backups.all() == []
    assert [command("deck", "import", "deck.txt").code for _ in range(2)] == [0, 0]
    assert [each.reason for each in library.database.backups.all()] == [Reason.AUTOMATIC]


def test_the_library_is_not_saved_over_itself(command, library):
    assert command("library", "backup", "-o", library.database.path).code == 2
    assert command("library", "check").code == 0


REFUSED = {
    f"PRAGMA user_version = {max(migrations.STEPS) + 1}": "newer Deck Lab",
    "PRAGMA user_version = 0": "not those of a library",
    "DROP TABLE wish": "not those of a library",
    "CREATE TRIGGER t AFTER INSERT ON deck BEGIN DELETE FROM card; END": "not those of a library",
    "UPDATE printing SET image = '../../outside.png'": "outside its folder",
    "UPDATE card SET numbers = '{'": "cannot be read",
    "UPDATE setting SET value = '{'": "cannot be read",
    "DELETE FROM deck": "belong to nothing",
}


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize("script", REFUSED)
def test_a_bad_backup_is_refused_and_nothing_is_touched(
    script, packed, command, library, back_up, rows
):
    path = altered(back_up(), script)
    if packed:
        path = zipped(Path("bad.decklab"), {FILE_NAME: path.read_bytes()})
    before = path.read_bytes(), rows(library.database.path), sorted(library.folder.rglob("*"))
    code, _, err = command("library", "restore", path)
    assert code == 2 and REFUSED[script] in err
    assert before == (
        path.read_bytes(),
        rows(library.database.path),
        sorted(library.folder.rglob("*")),
    )


def test_other_files_are_refused_by_name(command, library):
    Path("empty").touch()
    Path("deck.txt").write_text("3 Wolf Head\n" * 50)
    zipped("set.zip", {"cards.csv": "name"})
    for name in ("empty", "deck.txt", "set.zip", "absent", "."):
        code, _, err = command("library", "restore", name)
        assert code == 2 and f"{name} " in err


def test_no_name_in_an_archive_is_a_path(back_up, pictured, tmp_path):
    picture = pictured("Moth", "red")
    names = ["../out.png", "pictures/../../out.png", str(tmp_path / "out.png"), "backups/x.sqlite"]
    members = dict.fromkeys([*names, f"pictures/{picture.name}"], b"not that picture")
    path = zipped(tmp_path / "odd.decklab", {FILE_NAME: back_up().read_bytes(), **members})
    before = set(tmp_path.rglob("*"))
    assert library_archive.restore(path, tmp_path / "new").lacking == 1
    assert set(tmp_path.rglob("*")) - before == {tmp_path / "new", tmp_path / "new" / FILE_NAME}


@pytest.mark.parametrize(
    "limit", ["library_archive.MAX_DATABASE", "library_archive.MAX_FILES", "zips.MAX_DIRECTORY"]
)
def test_an_archive_past_a_limit_is_refused(limit, library, tmp_path, monkeypatch):
    library_archive.write(path := tmp_path / "all.decklab", library)
    monkeypatch.setattr(f"deckbuilder.formats.{limit}", 0)
    with pytest.raises(UserError, match=r"too large|at most"):
        library_archive.restore(path, tmp_path / "new")


@pytest.mark.parametrize("packed", [False, True])
def test_a_garbled_backup_restores_sound_or_gives_a_clear_error(
    packed, library, back_up, pictured, tmp_path
):
    pictured("Moth", "red")
    library_archive.write(archive := tmp_path / "all.decklab", library)
    whole, refused = (archive if packed else back_up()).read_bytes(), []
    # The first pages hold the schema, and a zip file's last its directory.
    places = range(len(whole))
    garbled = st.one_of(damaged(whole, 3, each) for each in (places[:8000], places[-200:], places))

    @settings(max_examples=25)
    @given(garbled | st.sampled_from(places).map(lambda end: whole[:end]))
    def restore(data):
        (path := tmp_path / "garbled").write_bytes(data)
        try:
            library_archive.restore(path, tmp_path / "new")
        except UserError as error:
            refused.append(error)
        else:
            checks.check(tmp_path / "new")

    restore()
    assert refused


def test_a_cancelled_restore_changes_nothing(library, back_up, new_deck):
    path = back_up()
    new_deck("Later")

    def cancel(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        library_archive.restore(path, library.folder, progress=cancel)
    assert library.decks.find(GAME, "Later") and not list(library.folder.glob(".draft*"))


def test_a_restore_gives_up_on_a_library_that_stays_busy(library, back_up, monkeypatch):
    path = back_up()
    monkeypatch.setattr(storage, "BUSY_SECONDS", 0.05)
    with library.database.edit("Slow"), pytest.raises(UserError, match="busy"):
        library_archive.restore(path, library.folder)


def respell(path, old, new):
    path.write_bytes(path.read_bytes().replace(old, new))


DAMAGE = {
    "a page": lambda path, spoil: spoil(path),
    "the header": lambda path, _: path.write_bytes(b"\0" * 100 + path.read_bytes()[100:]),
    "cut short": lambda path, _: path.write_bytes(path.read_bytes()[:30_000]),
    "a column's name": lambda path, _: respell(path, b"built BOOLEAN", b"guilt BOOLEAN"),
    "a table's definition": lambda path, _: respell(path, b"AUTOINCREMENT", b"AUTO\xc9NCREMENT"),
    "emptied": lambda path, _: path.write_bytes(b""),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_library_is_kept_and_the_newest_good_backup_is_offered(
    damage, command, library, back_up, new_deck, spoil, rows
):
    back_up()
    new_deck("Saved")
    good, path = back_up(), library.database.path
    spoil(back_up())
    library.close()
    DAMAGE[damage](path, spoil)
    damaged = path.read_bytes()
    assert command("library", "check").code == 1
    code, _, err = command("deck", "list")
    assert code == 2 and "damaged" in err and path.read_bytes() == damaged
    assert command(*shlex.split(err.rpartition(": deckbuilder ")[2])).code == 0
    assert rows(path) == rows(good)
    assert [each.read_bytes() for each in library.folder.glob("damaged/*/*.sqlite")] == [damaged]


@pytest.mark.parametrize("nonsense", ["'{'", "CAST(x'ff' AS TEXT)"])
def test_nonsense_on_a_sound_page_is_damage_too(nonsense, command, library, back_up):
    good = back_up()
    altered(library.database.path, f"UPDATE card SET numbers = {nonsense} WHERE id = 1")
    back_up()
    code, _, err = command("cards", "search", "")
    assert code == 2 and str(good) in err
    assert command("library", "restore", good).code == command("cards", "search", "").code == 0


def test_a_missing_library_is_not_quietly_replaced_by_a_new_one(command, library, back_up):
    good = back_up()
    library.close()
    library.database.path.unlink()
    code, _, err = command("deck", "list")
    assert code == 2 and str(good) in err and not library.database.path.exists()
    assert command("library", "restore", good).code == command("deck", "list").code == 0


def test_with_no_backup_it_says_so_and_can_start_anew(command, home):
    home.mkdir()
    (home / FILE_NAME).write_text("ruined " * 100)
    assert "no good backup" in command("deck", "list").err
    library_archive.start_new(home)
    assert command("deck", "list", "--json").json
    assert next(home.glob("damaged/*/*.sqlite")).read_text() == "ruined " * 100


def test_an_edit_to_a_library_whose_folder_has_gone_is_refused(library, new_deck):
    with library.database.released():  # Windows deletes no open file
        shutil.rmtree(library.folder)
    with pytest.raises(UserError, match="missing"):
        new_deck("Into the void")


@pytest.fixture
def no_renaming(monkeypatch):
    """As on Windows, while another window has the library open."""

    def refuse(*_):
        raise PermissionError(13, "The file is being used by another process")

    monkeypatch.setattr(Path, "rename", refuse)


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_that_cannot_be_renamed_is_copied_aside_and_overwritten(
    damage, no_renaming, command, library, back_up, spoil, rows
):
    good, path = back_up(), library.database.path
    library.close()
    DAMAGE[damage](path, spoil)
    damaged = path.read_bytes()
    code, _, err = command("library", "restore", good)
    if damage == "the header":
        assert code == 2 and "Close Deck Lab's other windows" in err
        assert path.read_bytes() == damaged
    else:
        assert code == 0 and rows(path) == rows(good) and checks.check(library.folder) == []
    assert [each.read_bytes() for each in library.folder.glob("damaged/*/*.sqlite")] == [damaged]


@pytest.mark.parametrize("renamed", [True, False])
def test_an_open_library_follows_a_restore_that_set_its_file_aside(
    renamed, request, library, back_up, new_deck, spoil
):
    if not renamed:
        request.getfixturevalue("no_renaming")
    good = back_up()
    spoil(library.database.path, "entry")
    assert library_archive.restore(good, library.folder).kept.parent.name == "damaged"
    new_deck("Afterwards")
    library.close()
    with open_library(library.folder) as again:
        assert again.decks.find(GAME, "Afterwards") and checks.check(again.folder) == []
