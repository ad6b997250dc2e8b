"""Records what each row was before an edit, so that any operation can be undone.

Temporary triggers report every write, cascades included. No operation has undo code of its own.
"""

import sqlite3
from collections.abc import Callable, Sequence
from typing import Any

from deckbuilder.progress import Progress, watched

# A table, whether the row existed, and its columns: of an inserted row, those that it came with.
# A plain tuple, since the collector soon stops tracking those and an import makes 60,000.
Before = tuple[Any, ...]


class Journal:
    def __init__(
        self, connection: sqlite3.Connection, unrecorded: str, note: Callable[[Before], None]
    ) -> None:
        self._connection = connection
        self._upserts: dict[str, str] = {}
        self._deletes: dict[str, tuple[str, list[int]]] = {}
        connection.create_function("note", -1, lambda *before: note(before))
        names = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        for (table,) in connection.execute(names).fetchall():
            if table != unrecorded:
                self._watch(table)

    def restore(self, rows: Sequence[Before], progress: Progress) -> None:
        """Put the rows back, newest first. The triggers record this too, which makes the redo."""
        self._connection.execute("PRAGMA defer_foreign_keys = ON")
        for table, existed, *row in watched(rows[::-1], progress):
            if existed:
                self._connection.execute(self._upserts[table], row)
            else:
                delete, key_places = self._deletes[table]
                self._connection.execute(delete, [row[place] for place in key_places])

    def _watch(self, table: str) -> None:
        info = self._connection.execute(f'PRAGMA table_info("{table}")').fetchall()
        columns = [f'"{name}"' for _, name, *_ in info]
        key_places = [place for place, *_, in_key in info if in_key]
        key = [columns[place] for place in key_places]
        old, new = (", ".join(f"{row}.{column}" for column in columns) for row in ("old", "new"))
        gone, come = f"SELECT note('{table}', 1, {old})", f"SELECT note('{table}', 0, {new})"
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
        self._deletes[table] = (f'DELETE FROM "{table}" WHERE {where}', key_places)
