"""The games played at the table, finished or not. Saving one is not an edit that can be undone."""

import json
import time
import zlib
from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import delete, func, insert, select, text, update
from sqlmodel import Field

from deckbuilder.cards.game import Game
from deckbuilder.errors import UserError
from deckbuilder.library.database import Database
from deckbuilder.library.tables import Row, table_of

DAMAGED = "The saved game is damaged and cannot go on. Deal another."


class SavedGameRow(Row, table=True):
    __tablename__ = "saved_game"

    id: int = Field(primary_key=True)
    game: str
    sequence: int  # each save takes the next number: a clock can go back
    title: str
    deck_id: int  # no foreign key: a game outlives its deck
    moves: int
    begun: bool
    finished: bool
    played: float | None
    contents: bytes  # JSON, through zlib


SAVED = table_of(SavedGameRow)
_NEXT = select(func.coalesce(func.max(SAVED.c.sequence), 0) + 1).correlate(None).scalar_subquery()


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


_SUMMARY = [SAVED.c[name] for name in SavedGame._fields]


class SavedGames:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self, game: Game, limit: int | None = None) -> list[SavedGame]:
        """The one that was played last comes first."""
        query = select(*_SUMMARY).filter_by(game=game.key).order_by(SAVED.c.sequence.desc())
        return [SavedGame(*row) for row in self._database.read(query.limit(limit))]

    def get(self, saved_id: int) -> Save:
        rows = self._database.read(select(*_SUMMARY, SAVED.c.contents).filter_by(id=saved_id))
        if not rows:
            raise UserError(f"There is no saved game {saved_id}.")
        return Save(SavedGame(*rows[0][:-1]), rows[0].contents)

    def seed_and_turn(self, saved_id: int) -> tuple[int | None, int | None]:
        """This unpacks the game. One that is damaged or gone has neither."""
        try:
            match = self.get(saved_id).contents["match"]
            position = match["position"]
            return int(match["setup"]["seed"]), int(position["seats"][position["active"]]["turn"])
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
        row = summary._asdict() | {"game": game.key, "sequence": _NEXT, "contents": packed}
        del row["id"]
        with self._database.edit("Save the game", undoable=False) as sql:
            if last and not last.summary.finished:
                # Two windows whose pilots make the same move are still playing one game.
                unchanged = SAVED.c.contents.in_([last.packed, packed])
                own = update(SAVED).filter_by(id=last.summary.id).where(unchanged)
                if sql.execute(own.values(row)).rowcount:
                    return Save(summary._replace(id=last.summary.id), packed)
            untouched = text("NOT begun AND NOT finished")  # the words of its index
            sql.execute(delete(SAVED).filter_by(game=game.key).where(untouched))
            saved_id = sql.execute(insert(SAVED).values(row)).lastrowid
        return Save(summary._replace(id=saved_id), packed)

    def put_first(self, saved_id: int) -> None:
        with self._database.edit("Open a game", undoable=False) as sql:
            sql.execute(update(SAVED).filter_by(id=saved_id).values(sequence=_NEXT))

    def delete(self, ids: Iterable[int]) -> None:
        with self._database.edit("Delete games", undoable=False) as sql:
            for saved_id in ids:
                sql.execute(delete(SAVED).filter_by(id=saved_id))
