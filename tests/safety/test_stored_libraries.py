"""A library of each schema, kept in stored/ as it was written, opens whole."""

import re
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import NullPool, create_engine, inspect

from deckbuilder.cards.registry import GAMES
from deckbuilder.formats import library_archive
from deckbuilder.formats.samples import open_library
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.library import checks, migrations
from deckbuilder.library.backups import Reason
from deckbuilder.library.library import FILE_NAME, Library
from deckbuilder.ui.screens.table.saving import reopen

GAME = GAMES["frankenfur"]
GAMES_PLAYED = {  # title, deck, moves, begun, finished
    4: [("Over", 0, 5, False, True), ("Möths 🦋", 0, 2, True, False), ("First", 1, 1, True, False)],
    5: [("Friday's game", 1, 1, True, False)],
}
each_version = pytest.mark.parametrize("version", migrations.STEPS)


def stored(version, folder):
    script = Path(__file__).parent / "stored" / f"{version:04}.sql"
    assert script.exists(), f"Schema {version} has no stored library: run stored/make.py."
    folder.mkdir()
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(script.read_text("utf-8"))
        if version == 4:
            connection.executescript(script.with_name("0004-games.sql").read_text("utf-8"))
    return folder / FILE_NAME


def assert_whole(library, version):
    moth = library.cards.catalog(GAME).find("Möth's Head")
    assert (moth.text, moth.color) == ("Hum.\nTwice.", "Red")
    assert [each[:2] for each in moth.printings] == [("Attic", "1"), ("Cellar", "7")]
    assert Path(moth.printings[0].image).parent == library.pictures.folder
    deck, pool = library.decks.find(GAME, "Moths"), library.decks.find(GAME, "Friday")
    assert (deck.size, deck.count("Newt Head", True)) == (4, 2)
    assert (deck.notes, deck.tags, deck.ruleset.name) == ("Keep!", ("old",), "Kitchen table")
    assert (pool.size, pool.shares[0].deck, pool.shares[0].brought_by) == (5, deck, "Guest")
    assert list(library.decks.names(GAME, binned=True).values()) == ["Binned"]
    assert library.decks.find(GAMES["ferrball"], "Upstairs").size == 1
    assert library.settings.get("searches/frankenfur") == ["t:head"]
    snapshot = library.collection.snapshot(GAME)
    assert ("First draft" in [v.name for v in library.decks.history.versions(deck)]) == (
        version > 1
    )
    assert (snapshot.size, len(snapshot.goals)) == ((4, 1) if version > 2 else (0, 0))
    assert bool(pool.loans) == (version > 3)
    games = library.saved_games.all(GAME)
    assert [game[:5] for game in games] == GAMES_PLAYED.get(min(version, 5), [])
    for game in games:
        match = reopen(library.saved_games.get(game.id), Match.load).match
        assert match.over == game.finished and match.log


@each_version
def test_each_stored_library_has_its_versions_tables_and_a_row_in_each(version, home):
    checks.check_file(path := stored(version, home))
    with closing(sqlite3.connect(path)) as connection:
        assert migrations.version(connection) == version
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        for (table,) in tables.fetchall():
            assert connection.execute(f'SELECT * FROM "{table}"').fetchone(), table


CLAUSES = r"AUTOINCREMENT|WITHOUT ROWID|STRICT\b|COLLATE \w+|DEFERRABLE|ON CONFLICT \w+"


def schema(path):
    """All that SQLite knows of each table, however its statement was worded."""
    inspector = inspect(create_engine(f"sqlite:///{path}", poolclass=NullPool))
    with closing(sqlite3.connect(path)) as file:

        def pragma(name, of):
            return file.execute(f'PRAGMA {name}("{of}")').fetchall()

        def index(name):
            (sql,) = file.execute(
                "SELECT sql FROM sqlite_master WHERE name = ?", [name]
            ).fetchone() or [None]
            return pragma("index_xinfo", name), (sql or "").partition(" WHERE ")[2]

        items = file.execute("SELECT type, name, sql FROM sqlite_master WHERE type != 'index'")
        return {
            (kind, name): {
                "columns": pragma("table_xinfo", name),
                "foreign keys": sorted(key[1:] for key in pragma("foreign_key_list", name)),
                "indexes": sorted(
                    (*each[1:], index(each[1])) for each in pragma("index_list", name)
                ),
                "checks": sorted(each["sqltext"] for each in inspector.get_check_constraints(name)),
                "clauses": sorted(re.findall(CLAUSES, sql)),
            }
            for kind, name, sql in items.fetchall()
            if name != "sqlite_sequence"
        }


@each_version
def test_its_upgraded_schema_is_the_one_that_the_models_make(version, tmp_path):
    old, new = stored(version, tmp_path / "old"), tmp_path / "new" / FILE_NAME
    for path in (old, new):
        Library(path.parent).close()
    modelled = schema(new)
    assert modelled["table", "entry"]["checks"] == ["count > 0"]
    assert schema(old) == modelled


@each_version
def test_it_opens_whole_after_a_backup(version, home, rows):
    before = rows(stored(version, home))
    with open_library(home) as library:
        assert_whole(library, version)
        checks.check_file(library.database.path)
        backups = [(each.reason, rows(each.path)) for each in library.database.backups.all()]
    assert backups == ([(Reason.UPGRADE, before)] if version < max(migrations.STEPS) else [])


@each_version
def test_it_restores_whole_and_is_itself_unchanged(version, library, tmp_path):
    before = (path := stored(version, tmp_path / "old")).read_bytes()
    assert library_archive.restore(path, library.folder).lacking == 1
    with Library(library.folder) as restored:
        assert_whole(restored, version)
    assert path.read_bytes() == before


@each_version
def test_its_archive_restores_whole(version, home, tmp_path):
    with zipfile.ZipFile(path := tmp_path / "all.decklab", "w") as archive:
        archive.write(stored(version, tmp_path / "old"), FILE_NAME)
    library_archive.restore(path, home)
    with Library(home) as restored:
        assert_whole(restored, version)


@pytest.mark.parametrize("save", ["null", "{", "{}", '{"match": 3, "title": null}', "[1, null]"])
def test_a_damaged_game_does_not_stop_the_upgrade(save, home):
    with closing(sqlite3.connect(stored(4, home))) as connection, connection:
        for name in ("game", "earlier"):
            connection.execute(
                "INSERT INTO setting VALUES (?, ?)", [f"table/ferrball/{name}", save]
            )
    with Library(home) as library:
        assert_whole(library, 4)


def test_games_list_gives_the_newest_first(command, home):
    stored(4, home)
    assert command("games", "list", "--json").json == [
        {"id": 3, "title": "Over", "finished": True, "moves": 5, "seed": 7, "turn": 2},
        {"id": 2, "title": "Möths 🦋", "finished": False, "moves": 2, "seed": 7, "turn": 1},
        {"id": 1, "title": "First", "finished": False, "moves": 1, "seed": 7, "turn": 1},
    ]
    newest = command("games", "list").out.splitlines()[1]
    assert newest.split() == ["3", "Over", "7", "Finished", "2", "5"]
    assert command("--game", "ferrball", "games", "list", "--json").json == []
