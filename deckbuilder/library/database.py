"""The one gateway to the SQLite file: transactions, undo, and word of what changed."""

import sqlite3
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import Connection, Executable, StaticPool, create_engine
from sqlalchemy.exc import DBAPIError

from deckbuilder.errors import UserError
from deckbuilder.library import migrations
from deckbuilder.library.journal import Before, Journal

UNDO_STEPS = 500
BUSY_SECONDS = 20


@dataclass(frozen=True)
class Change:
    """What an edit touched: for each table, the first columns of its changed rows."""

    label: str = ""
    rows: Mapping[str, set[Any]] = field(default_factory=dict)
    everything: bool = False  # another program wrote to the library

    def touches(self, *tables: str) -> bool:
        return self.everything or any(table in self.rows for table in tables)


class _Step(NamedTuple):
    label: str
    rows: list[Before]


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = threading.RLock()
        self.listeners: list[Callable[[Change], None]] = []  # called on the editing thread
        self._caches: dict[str, list[Callable[[Any], None]]] = defaultdict(list)
        self._undo: deque[_Step] = deque(maxlen=UNDO_STEPS)
        self._redo: deque[_Step] = deque(maxlen=UNDO_STEPS)
        self._rows: list[Before] = []
        with self._storage_errors():
            path.parent.mkdir(parents=True, exist_ok=True)
            # No implicit transactions: with them, a failed migration's DDL would stay.
            self._sqlite = sqlite3.connect(
                path, BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
            try:
                migrations.migrate(self._sqlite)
                for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
                    self._sqlite.execute(f"PRAGMA {pragma}")
                self._journal = Journal(self._sqlite, "setting", self._note)
            except BaseException:
                self._sqlite.close()
                raise
        self._engine = create_engine(
            "sqlite://", creator=lambda: self._sqlite, poolclass=StaticPool
        )
        self._connection = self._engine.connect()
        self._seen_version = self._data_version()

    def close(self) -> None:
        with self.lock:
            self._connection.close()
            self._engine.dispose()

    def read(self, statement: Executable) -> Sequence[Any]:
        with self.lock, self._storage_errors():
            return self._connection.execute(statement).all()

    def cache(self, tables: Sequence[str], forget: Callable[[Any], None]) -> None:
        """Call `forget` with the first column of each row that changes, or None for any row."""
        for table in tables:
            self._caches[table].append(forget)

    @contextmanager
    def edit(self, label: str, undoable: bool = True) -> Iterator[Connection]:
        """One transaction and one undo step. An edit begun inside another is part of it."""
        with self.lock:
            if self._sqlite.in_transaction:
                yield self._connection
                return
            with self._transaction() as rows:
                yield self._connection
            if rows:
                self._redo.clear()
                if undoable:
                    self._undo.append(_Step(label, rows))
                self._announce(label, rows)

    @property
    def undo_label(self) -> str | None:
        return self._undo[-1].label if self._undo else None

    @property
    def redo_label(self) -> str | None:
        return self._redo[-1].label if self._redo else None

    def undo(self) -> str | None:
        """Take back the last edit and give its label, or None if there is none."""
        return self._take_back(self._undo, self._redo)

    def redo(self) -> str | None:
        return self._take_back(self._redo, self._undo)

    def poll(self) -> None:
        """Notice what another window or a subcommand wrote."""
        with self.lock, self._storage_errors():
            version = self._data_version()
            if version == self._seen_version:
                return
            self._seen_version = version
            self._forget_all()
            # Restoring old rows now could erase the other program's work.
            self._undo.clear()
            self._redo.clear()
        for listener in list(self.listeners):
            listener(Change(everything=True))

    def _take_back(self, steps: deque[_Step], opposite: deque[_Step]) -> str | None:
        with self.lock:
            with self._transaction() as rows:
                if not steps:
                    return None
                self._journal.restore(steps[-1].rows)
            label = steps.pop().label
            opposite.append(_Step(label, rows))
            self._announce(label, rows)
            return label

    @contextmanager
    def _transaction(self) -> Iterator[list[Before]]:
        with self._storage_errors():
            self._sqlite.execute("BEGIN IMMEDIATE")
            self._rows = []
            try:
                self.poll()
                yield self._rows
                self._sqlite.commit()
            except BaseException:
                self._sqlite.rollback()
                if self._rows:
                    self._forget_all()
                raise

    def _note(self, before: Before) -> None:
        self._rows.append(before)
        for forget in self._caches[before.table]:
            forget(before.row[0])

    def _forget_all(self) -> None:
        for caches in self._caches.values():
            for forget in caches:
                forget(None)

    def _announce(self, label: str, rows: list[Before]) -> None:
        touched = defaultdict(set)
        for before in rows:
            touched[before.table].add(before.row[0])
        for listener in list(self.listeners):
            listener(Change(label, dict(touched)))

    def _data_version(self) -> int:
        return int(self._sqlite.execute("PRAGMA data_version").fetchone()[0])

    @contextmanager
    def _storage_errors(self) -> Iterator[None]:
        """A full disk, a locked or a damaged file is the user's to mend; bad SQL is ours."""
        try:
            yield
        except (OSError, sqlite3.Error, DBAPIError) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            if isinstance(cause, sqlite3.IntegrityError | sqlite3.ProgrammingError):
                raise
            raise UserError(f"The library at {self.path} cannot be used: {cause}.") from error
