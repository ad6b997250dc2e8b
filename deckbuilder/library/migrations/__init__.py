"""Brings a library's schema up to date. Each `NNNN_*.sql` file here leads to version NNNN."""

import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from sqlalchemy.schema import CreateIndex, CreateTable

from deckbuilder.errors import UserError
from deckbuilder.library import storage
from deckbuilder.library.tables import Row

STEPS = {int(path.name[:4]): path for path in sorted(Path(__file__).parent.glob("*.sql"))}


def version(connection: sqlite3.Connection) -> int:
    """0 for a file with nothing in it yet."""
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def pending(connection: sqlite3.Connection) -> list[int]:
    """The versions still to reach. Only reads, so a newer library is refused untouched."""
    reached = version(connection)
    if reached > max(STEPS):
        raise UserError(
            f"This library was written by a newer Deck Lab (format {reached}; this one reads up "
            f"to {max(STEPS)}). It has not been changed: update Deck Lab to open it."
        )
    return [step for step in STEPS if step > reached]


def migrate(connection: sqlite3.Connection, back_up: Callable[[], object]) -> None:
    """Run every pending step, all or none. An empty file gets its tables from the models."""
    if not pending(connection):
        return
    # With foreign keys on, rebuilding a table would delete its children by cascade.
    connection.execute("PRAGMA foreign_keys = OFF")
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        steps = pending(connection)  # again: another process may have been first
        if not version(connection):
            _create(connection)
        elif steps:
            back_up()
            run(connection, steps)
        if connection.execute("PRAGMA foreign_key_check").fetchone():
            raise UserError("The library could not be upgraded without loss, so it is unchanged.")


def run(connection: sqlite3.Connection, steps: Iterable[int]) -> None:
    connection.create_function("compress", 1, zlib.compress)
    for step in steps:
        for statement in _statements(STEPS[step].read_text("utf-8")):
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {step}")


def _create(connection: sqlite3.Connection) -> None:
    for table in Row.metadata.sorted_tables:
        storage.execute(connection, CreateTable(table))
        for index in table.indexes:
            storage.execute(connection, CreateIndex(index))
    connection.execute(f"PRAGMA user_version = {max(STEPS)}")


def _statements(script: str) -> Iterator[str]:
    """One at a time, because `executescript` would commit the transaction."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
