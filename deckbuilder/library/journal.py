"""Records what each row was before an edit, so that any operation can be undone.

Temporary triggers report every write, cascades included. No operation has undo code of its own.
"""

import sqlite3
from collections.abc import Callable, Container
from sys import intern
from typing import Any, NamedTuple

from deckbuilder.progress import Progress, watched


class RowChange(NamedTuple):
    table: str
    existed: bool
    values: tuple[Any, ...]  # the row as it was or, if it was inserted, its primary key


class UndoStep(NamedTuple):
    """What it takes to undo an edit, or to redo one."""

    label: str
    rows: list[RowChange]


class Journal:
    def __init__(
        self,
        connection: sqlite3.Connection,
        unrecorded: Container[str],
        changed: Callable[[RowChange, Any], None],
    ) -> None:
        """`changed` is given each change to a row, and that row's first column."""
        self._connection, self._changed = connection, changed
        self._upserts: dict[str, str] = {}
        self._deletes: dict[str, str] = {}
        connection.create_function("note", -1, self._note)
        names = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        for (table,) in connection.execute(names).fetchall():
            if table not in unrecorded:
                self._watch(table)

    def restore(self, step: UndoStep, progress: Progress) -> None:
        """Put the rows back, newest first. The triggers record this too, which makes the redo."""
        self._connection.execute("PRAGMA defer_foreign_keys = ON")
        for table, existed, values in watched(step.rows[::-1], progress):
            statement = self._upserts[table] if existed else self._deletes[table]
            self._connection.execute(statement, values)

    def _note(self, table: str, existed: int, first_column: Any, *values: Any) -> None:
        self._changed(RowChange(intern(table), bool(existed), values), first_column)

    def _watch(self, table: str) -> None:
        info = self._connection.execute(f'PRAGMA table_info("{table}")').fetchall()
        columns = [f'"{name}"' for _, name, *_ in info]
        key = [f'"{name}"' for _, name, *_, in_key in info if in_key]
        old, new = (", ".join(f"{row}.{column}" for column in columns) for row in ("old", "new"))
        new_key = ", ".join(f"new.{column}" for column in key)
        gone = f"SELECT note('{table}', 1, old.{columns[0]}, {old})"
        come = f"SELECT note('{table}', 0, new.{columns[0]}, {new_key})"
        moved = " OR ".join(f"old.{column} IS NOT new.{column}" for column in key)
        for event, when, body in (
            ("INSERT", "", come),
            ("DELETE", "", gone),
            ("UPDATE", f"WHEN ({old}) IS NOT ({new})", f"{gone}; {come} WHERE {moved}"),
        ):
            self._connection.execute(
                f'CREATE TEMP TRIGGER "{table} {event}" AFTER {event} ON "{table}" {when} '
                f"BEGIN {body}; END"
            )
        self._upserts[table] = (
            f'INSERT INTO "{table}" VALUES ({", ".join("?" * len(columns))}) '
            f"ON CONFLICT ({', '.join(key)}) "
            f"DO UPDATE SET {', '.join(f'{column} = excluded.{column}' for column in columns)}"
        )
        where = " AND ".join(f"{column} = ?" for column in key)
        self._deletes[table] = f'DELETE FROM "{table}" WHERE {where}'
