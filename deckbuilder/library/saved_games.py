"""The games played at the table, finished or not. Saving one is not an edit that can be undone."""

import json
import time
import zlib
from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy.orm import defer
from sqlmodel import Session, col, func, select

from deckbuilder.cards.game import Game
from deckbuilder.errors import UserError
from deckbuilder.library.database import Database
from deckbuilder.library.tables import UNTOUCHED, SavedGameRow

DAMAGED = "The saved game is damaged and cannot go on. Deal another."


class SavedGame(NamedTuple):
    """What a list shows of a game."""

    title: str
    deck_id: int = 0  # in solitaire, the deck that was dealt
    moves: int = 0
    begun: bool = False  # a person has moved in it
    finished: bool = False
    played: float | None = None  # when it was last saved, if that is known
    id: int = 0

    @property
    def when(self) -> str:
        if self.played is None:
            return ""
        return f"{datetime.fromtimestamp(self.played):%d %b %Y, %H:%M}".lstrip("0")

    @property
    def status(self) -> str:
        return "Finished" if self.finished else "Unfinished"


class Save(NamedTuple):
    """A game's row as this program last read or wrote it."""

    summary: SavedGame
    packed: bytes

    @property
    def contents(self) -> Any:
        try:
            return json.loads(zlib.decompress(self.packed))
        except (zlib.error, ValueError, TypeError) as error:
            raise UserError(DAMAGED) from error


class SavedGames:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self, game: Game, limit: int | None = None) -> list[SavedGame]:
        """The one that was played last comes first."""
        query = select(SavedGameRow).filter_by(game=game.key).limit(limit)
        query = query.order_by(col(SavedGameRow.sequence).desc())
        query = query.options(defer(SavedGameRow.contents))  # type: ignore[arg-type]
        with self._database.session() as session:
            return [_summary(row) for row in session.exec(query)]

    def get(self, saved_id: int) -> Save:
        with self._database.session() as session:
            if row := session.get(SavedGameRow, saved_id):
                return Save(_summary(row), row.contents)
        raise UserError(f"There is no saved game {saved_id}.")

    def seed_and_turn(self, saved_id: int) -> tuple[int | None, int | None]:
        """This reads the whole game. One that is damaged or gone has neither."""
        try:
            match = self.get(saved_id).contents["match"]
            seats = [seat for kind, _, seat, _ in match["log"] if kind == "turn"]
            return int(match["setup"]["seed"]), seats.count(seats[-1]) if seats else 0
        except (UserError, LookupError, TypeError, ValueError):
            return None, None

    def save(self, game: Game, summary: SavedGame, contents: Any, last: Save | None = None) -> Save:
        """Save a new game, or a later position of the one that was saved as `last`.

        The position becomes a game of its own if `last` was finished, or if another window has
        changed or deleted it since. Unfinished games that nobody has moved in make way.
        """
        packed = zlib.compress(json.dumps(contents).encode())
        begun = summary.begun or (last is not None and last.summary.begun)
        summary = summary._replace(begun=begun, played=time.time())
        values: dict[str, Any] = summary._asdict() | {"game": game.key, "contents": packed}
        del values["id"]
        database = self._database
        with database.edit("Save the game", undoable=False), database.session() as session:
            values["sequence"] = _next_sequence(session)
            row = None
            if last and not last.summary.finished:
                row = session.get(SavedGameRow, last.summary.id)
            # Two windows whose pilots make the same move are still playing one game.
            if last and row and row.contents in (last.packed, packed):
                row.sqlmodel_update(values)
            else:
                untouched = select(SavedGameRow).filter_by(game=game.key).where(UNTOUCHED)
                for old in session.exec(untouched).all():
                    session.delete(old)
                session.add(row := SavedGameRow(**values))
        return Save(summary._replace(id=row.id), packed)

    def put_first(self, saved_id: int) -> None:
        database = self._database
        with database.edit("Open a game", undoable=False), database.session() as session:
            if row := session.get(SavedGameRow, saved_id):
                row.sequence = _next_sequence(session)

    def delete(self, ids: Iterable[int]) -> None:
        database = self._database
        with database.edit("Delete games", undoable=False), database.session() as session:
            for saved_id in ids:
                if row := session.get(SavedGameRow, saved_id):
                    session.delete(row)


def _summary(row: SavedGameRow) -> SavedGame:
    return SavedGame(*(getattr(row, name) for name in SavedGame._fields))


def _next_sequence(session: Session) -> int:
    return (session.exec(select(func.max(SavedGameRow.sequence))).one() or 0) + 1
