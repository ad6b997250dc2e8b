"""The open SQLite file: sessions, transactions, undo, and telling listeners what changed."""

import os
import sqlite3
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import (
    Connection,
    Executable,
    StaticPool,
    column,
    create_engine,
    insert,
    select,
    table,
)
from sqlmodel import Session

from deckbuilder.errors import UserError
from deckbuilder.library import migrations, storage
from deckbuilder.library.backups import Backups, Reason
from deckbuilder.library.changes import Change, topics_of
from deckbuilder.library.journal import Journal, RowChange, UndoStep
from deckbuilder.library.storage import MINOR_REVISION, REVISION, Damaged, Unwritable
from deckbuilder.library.tables import SETTING
from deckbuilder.progress import Progress, unwatched

UNDO_STEPS = 500
BULK_ROWS = 500  # an edit of so many rows is backed up first
UNRECORDED = ("setting", "saved_game")  # the tables that undo leaves alone


# One statement, so that no write falls between the three.
_VERSIONS = select(
    table("pragma_data_version", column("data_version")),
    select(SETTING.c.value).filter_by(key=REVISION).scalar_subquery(),
    select(SETTING.c.value).filter_by(key=MINOR_REVISION).scalar_subquery(),
)


class _Versions(NamedTuple):
    data: int  # SQLite's own, which changes when another connection writes anything
    revision: str
    minor_revision: str


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.backups = Backups(path.parent)
        self.damage: Damaged | None = None  # once found, nothing more is written to the file
        self.has_written = False
        self._not_saved = f"That was not saved in {path.parent}"
        self.lock = threading.RLock()
        self.listeners: list[Callable[[Change], None]] = []  # called on the editing thread
        self._caches: dict[str, list[Callable[[Any], None]]] = defaultdict(list)
        self._undo: deque[UndoStep] = deque(maxlen=UNDO_STEPS)
        self._redo: deque[UndoStep] = deque(maxlen=UNDO_STEPS)
        self._changed_rows: list[RowChange] = []  # of the edit in progress
        self._editing = self._backup_wanted = False
        self._refused = False  # the disk refused an edit, which a screen may still be showing
        self._file: int | None = None  # which file is open, whatever its name is by now
        # While a copy in memory stands in for an unwritable file: how the file was at the time.
        self._copied: list[tuple[int, int]] | None = None
        with self._storage_errors():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._open()
            self._seen: _Versions | None = self._opened_at

    def close(self) -> None:
        with self.lock:
            self._connection.close()
            self._engine.dispose()

    @contextmanager
    def released(self) -> Iterator[None]:
        """Let go of the file, so that it can be moved. It is opened again when next needed."""
        with self.lock:
            self.close()
            self._file = None
            yield

    @contextmanager
    def session(self) -> Iterator[Session]:
        """For reading models and, inside an `edit`, changing them. They are written as it ends."""
        with self.lock, self._storage_errors(self._not_saved if self._editing else ""):
            if self._file is None:
                self._follow_file()
            # `edit` commits and rolls back. A session that began a transaction would end it too.
            if not self._connection.in_transaction():
                self._connection.begin()
            with Session(self._connection, join_transaction_mode="rollback_only") as session:
                yield session
                session.flush()

    def read(self, statement: Executable, **values: Any) -> Sequence[Any]:
        return list(self.stream(statement, **values))

    def stream(self, statement: Executable, **values: Any) -> Iterator[Any]:
        """For a whole table, whose rows would take much memory if all were held at once."""
        with self.lock, self._storage_errors():
            if self._file is None:
                self._follow_file()
            for rows in self._connection.execute(statement, values).partitions(500):
                yield from rows

    def cache(self, tables: Sequence[str], forget: Callable[[Any], None]) -> None:
        """Call `forget` with the first column of each row that changes, or None for any row."""
        for name in tables:
            self._caches[name].append(forget)

    @contextmanager
    def edit(
        self, label: str, undoable: bool = True, back_up: bool = False
    ) -> Iterator[Connection]:
        """One transaction and one undo step. An edit begun inside another is part of it.

        A backup comes before a large edit, and with `back_up` before one of any size.
        """
        with self.lock:
            if self._editing:
                self._check_unbroken()
                self._backup_wanted = self._backup_wanted or back_up
                yield self._connection
                return
            with self._transaction() as rows:
                self._backup_wanted = back_up
                yield self._connection
                if rows and (self._backup_wanted or (undoable and len(rows) >= BULK_ROWS)):
                    # Until the commit, another connection still sees the library as it was.
                    self.backups.make_if_changed(Reason.BULK)
            if rows:
                self._redo.clear()
                if undoable:
                    self._undo.append(UndoStep(label, rows))
                self._announce(label, rows)

    @property
    def undo_label(self) -> str | None:
        return self._undo[-1].label if self._undo else None

    @property
    def redo_label(self) -> str | None:
        return self._redo[-1].label if self._redo else None

    def step_size(self, redo: bool) -> int:
        """How many rows the next undo, or the next redo, would write."""
        steps = self._redo if redo else self._undo
        return len(steps[-1].rows) if steps else 0

    def undo(self, progress: Progress = unwatched) -> str | None:
        """Take back the last edit and give its label, or None if there is none."""
        return self._take_back(self._undo, self._redo, progress)

    def redo(self, progress: Progress = unwatched) -> str | None:
        return self._take_back(self._redo, self._undo, progress)

    def poll(self) -> None:
        """Notice what another window or a subcommand wrote, and what could not be written."""
        with self.lock, self._storage_errors():
            if not self._editing:
                self._follow_file()
            if self._edited_elsewhere():
                self.damage = None  # it may have been restored; if not, the damage is met again
                self._forget_all()
                # Restoring old rows now could erase the other program's work.
                self._undo.clear()
                self._redo.clear()
            elif self._editing or not self._refused:
                return
            self._refused = False
        for listener in list(self.listeners):
            listener(Change(everything=True))

    def _versions(self) -> _Versions:
        return _Versions(*self._connection.execute(_VERSIONS).one())

    def _edited_elsewhere(self) -> bool:
        """Whether another program has since written more than settings and saved games."""
        seen, now = self._seen, self._versions()
        if now == seen:
            return False
        migrations.pending(self._sqlite)  # a newer Deck Lab may have upgraded it
        self._seen = now
        if seen is None or self.damage:
            return True
        # Another tool changes neither revision, and may have changed anything.
        return now.revision != seen.revision or now.minor_revision == seen.minor_revision

    def _take_back(
        self, steps: deque[UndoStep], opposite: deque[UndoStep], progress: Progress
    ) -> str | None:
        with self.lock:
            with self._transaction() as rows:
                if not steps:
                    return None
                self._journal.restore(steps[-1], progress)
            label = steps.pop().label
            opposite.append(UndoStep(label, rows))
            self._announce(label, rows)
            return label

    @contextmanager
    def _transaction(self) -> Iterator[list[RowChange]]:
        with self._storage_errors(self._not_saved):
            self._follow_file(to_write=True)
            self._sqlite.execute("BEGIN IMMEDIATE")
            changes = self._sqlite.total_changes
            self._changed_rows, self._editing = [], True
            try:
                self.poll()
                if self.damage:
                    raise Damaged(self.path, self.damage.fault)
                yield self._changed_rows
                self._check_unbroken()
                if self._sqlite.total_changes != changes:
                    key = REVISION if self._changed_rows else MINOR_REVISION
                    mark = {"key": key, "value": f'"{os.urandom(8).hex()}"'}
                    self._connection.execute(insert(SETTING).prefix_with("OR REPLACE"), mark)
                versions = self._versions()
                self._sqlite.commit()
                self._seen, self.has_written = versions, True
            except BaseException:
                self._sqlite.rollback()
                if self._changed_rows:
                    self._forget_all()
                raise
            finally:
                self._changed_rows, self._editing = [], False

    def _check_unbroken(self) -> None:
        """SQLite rolls back by itself on a full disk. What followed would be half an edit."""
        if not self._sqlite.in_transaction:
            raise UserError(f"{self._not_saved}: the disk may be full.")

    def _open(self) -> None:
        # Asked before SQLite sees the file, since it would take it for new and delete its log.
        if not storage.is_written(self.path) and self.backups.all():
            raise Damaged(self.path, "it is empty" if self.path.exists() else "it is missing")
        try:
            self._attach(self._connect())
            self._copied = None
        except Unwritable:
            if not storage.is_written(self.path):
                raise
            copied = self._sizes_and_times()
            with closing(storage.connect_to_read(self.path)) as file:
                if not migrations.version(file):
                    raise
                copy = storage.in_memory(file)
            migrations.migrate(copy, lambda: None)
            self._attach(copy)
            self._copied = copied

    def _connect(self) -> sqlite3.Connection:
        with storage.explained(self.path, self._not_saved if self._copied else ""):
            sqlite = storage.connect(self.path, "rwc")
            with storage.closed_on_error(sqlite):
                migrations.migrate(sqlite, lambda: self.backups.make_if_changed(Reason.UPGRADE))
                storage.prepare_to_write(sqlite)
                sqlite.execute("PRAGMA schema_version")  # the first read makes the log's index
        return sqlite

    def _attach(self, sqlite: sqlite3.Connection) -> None:
        with storage.closed_on_error(sqlite):
            sqlite.execute("PRAGMA foreign_keys = ON")
            self._journal = Journal(sqlite, UNRECORDED, self._note)
            self._opened_at = _Versions(*storage.execute(sqlite, _VERSIONS).fetchall()[0])
        self._sqlite, self._file = sqlite, self.path.stat().st_ino
        self._engine = create_engine("sqlite://", creator=lambda: sqlite, poolclass=StaticPool)
        self._connection = self._engine.connect()

    def _follow_file(self, to_write: bool = False) -> None:
        """Open the file again if a backup has replaced it, or if the copy in memory will not do."""
        if not self.path.exists():
            raise Damaged(self.path, "it is missing")
        replaced = self.path.stat().st_ino != self._file
        if replaced or (self._copied and self._copied != self._sizes_and_times()):
            with self.released():
                self._open()
            self.damage = self._seen = None
            self._forget_all()
        if self._copied and to_write:
            sqlite = self._connect()  # there may be room by now; if not, this refuses the edit
            with self.released():
                self._attach(sqlite)
            self._copied = self._seen = None

    def _sizes_and_times(self) -> list[tuple[int, int]]:
        file_and_log = filter(storage.is_written, storage.parts(self.path)[:2])
        return [(each.st_size, each.st_mtime_ns) for each in map(Path.stat, file_and_log)]

    def _note(self, change: RowChange, first_column: Any) -> None:
        self._changed_rows.append(change)
        for forget in self._caches[change.table]:
            forget(first_column)

    def _forget_all(self) -> None:
        for caches in self._caches.values():
            for forget in caches:
                forget(None)

    def _announce(self, label: str, rows: list[RowChange]) -> None:
        for listener in list(self.listeners):
            listener(Change(label, topics_of({row.table for row in rows})))

    @contextmanager
    def _storage_errors(self, failure: str = "") -> Iterator[None]:
        try:
            with storage.explained(self.path, failure):
                yield
        except UserError as error:
            if isinstance(error, Damaged):
                self.damage = error
            if failure and (error.__cause__ or self.damage):
                self._refused = True
            raise
