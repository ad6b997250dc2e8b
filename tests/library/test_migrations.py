import sqlite3
from contextlib import closing

import pytest

from deckbuilder.errors import UserError
from deckbuilder.library import migrations
from deckbuilder.library.library import FILE_NAME, Library


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return [*connection.execute("PRAGMA user_version"), *connection.iterdump()]


@pytest.fixture
def next_step(library, tmp_path, monkeypatch):
    """Ships one more migration, to a library that has data in it."""
    library.close()

    def ship(script):
        (tmp_path / "next.sql").write_text(script)
        monkeypatch.setitem(migrations.STEPS, max(migrations.STEPS) + 1, tmp_path / "next.sql")

    return ship


def test_the_steps_are_numbered_without_gap_or_twin():
    numbers = sorted(int(path.name[:4]) for path in migrations.STEPS[1].parent.glob("*.sql"))
    assert numbers == list(range(1, len(numbers) + 1))


def test_a_newer_library_is_refused_byte_for_byte_untouched(library, home):
    library.close()
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.execute(f"PRAGMA user_version = {max(migrations.STEPS) + 1}")
    before = contents(home)
    with pytest.raises(UserError, match="newer Deck Lab"):
        Library(home)
    assert contents(home) == before


def test_a_file_that_is_no_library_is_a_clear_error_and_is_kept(home):
    home.mkdir()
    (home / FILE_NAME).write_text("my shopping list " * 100)
    with pytest.raises(UserError):
        Library(home)
    assert b"my shopping list " * 100 in contents(home).values()


@pytest.mark.parametrize(
    "last", ["DELETE FROM nowhere;", "DELETE FROM deck;"], ids=["bad SQL", "orphaned rows"]
)
def test_a_failing_migration_leaves_nothing_behind(last, next_step, home):
    before = dump(home / FILE_NAME)
    next_step(f"CREATE TABLE extra (id INTEGER PRIMARY KEY);\nDROP TABLE hidden_set;\n{last}\n")
    with pytest.raises(UserError):
        Library(home)
    assert dump(home / FILE_NAME) == before


def test_rebuilding_a_table_keeps_its_children(next_step, home):
    before = [line for line in dump(home / FILE_NAME) if '"entry" VALUES' in line]
    next_step(
        "CREATE TEMP TABLE old AS SELECT * FROM deck;\n"
        "DELETE FROM deck;\nINSERT INTO deck SELECT * FROM old;\n"
    )
    Library(home).close()
    after = dump(home / FILE_NAME)
    assert before and set(before) <= set(after) and after[0] == (max(migrations.STEPS),)
