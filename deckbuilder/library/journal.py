"""Records what each row was before an edit, so that any operation can be undone.

Temporary triggers report every write, cascades included. No operation has undo code of its own.
"""

import marshal
import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from typing import Any, NamedTuple

from deckbuilder.progress import Progress, watched


class Notes:
    """The rows that an edit wrote, as they were. As objects, a large import's would take 50 MB."""

    def __init__(self) -> None:
        self.rows: list[bytes] = []
        self.touched: dict[str, set[Any]] = defaultdict(set)  # by table: the rows' first columns

    def __len__(self) -> int:
        return len(self.rows)

    def add(self, table: str, existed: bool, row: tuple[Any, ...]) -> None:
        """If the row did not exist, it was inserted, and `row` is what it became."""
        self.rows.append(marshal.dumps((table, existed, row)))
        self.touched[table].add(row[0])

    def step(self, label: str) -> "UndoStep":
        return UndoStep(label, len(self), zlib.compress(marshal.dumps(self.rows), 1))


class UndoStep(NamedTuple):
    """What it takes to undo an edit, or to redo one."""

    label: str
    size: int  # in rows
    packed: bytes

    def newest_first(self, progress: Progress) -> Iterator[tuple[str, bool, tuple[Any, ...]]]:
        rows = marshal.loads(zlib.decompress(self.packed))
        return map(marshal.loads, watched(rows[::-1], progress))


class Journal:
    def __init__(
        self, connection: sqlite3.Connection, unrecorded: Container[str], note: Callable[..., None]
    ) -> None:
        """`note` is given the table, whether the row existed, and then the row's columns."""
        self._connection = connection
        self._upserts: dict[str, str] = {}
        self._deletes: dict[str, tuple[str, list[int]]] = {}
        connection.create_function("note", -1, note)
        names = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        for (table,) in connection.execute(names).fetchall():
            if table not in unrecorded:
                self._watch(table)

    def restore(self, step: UndoStep, progress: Progress) -> None:
        """Put the rows back, newest first. The triggers record this too, which makes the redo."""
        self._connection.execute("PRAGMA defer_foreign_keys = ON")
        for table, existed, row in step.newest_first(progress):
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
