"""The schema. A new library is made from these models; `migrations` brings an old one to match.

A table's first column says what its rows belong to: that is what a change reports. Ids are
AUTOINCREMENT, because undo brings a row back under its old id, so none may be given twice.
"""

from sqlalchemy import JSON, CheckConstraint, Index, Table, UniqueConstraint, text
from sqlalchemy.ext.compiler import compiles
from sqlmodel import AutoString, Field, SQLModel

AUTOINCREMENT = {"sqlite_autoincrement": True}
UNTOUCHED = text("NOT begun AND NOT finished")  # a query must use these words to use the index


@compiles(AutoString)
@compiles(JSON)
def _as_text(*_: object, **__: object) -> str:
    """SQLite has one type for both, and would take a column declared JSON for a numeric one."""
    return "TEXT"


class Row(SQLModel):
    # Table models are not validated, so pydantic need not build validators at each start.
    model_config = {"defer_build": True}  # type: ignore[assignment, unused-ignore]


def table_of(model: type[Row]) -> Table:
    """The model's Core table: bulk work through Core is 25 times faster than through a session."""
    return Row.metadata.tables[str(model.__tablename__)]


class CardRow(Row, table=True):
    __tablename__ = "card"
    __table_args__ = (UniqueConstraint("game", "key"), AUTOINCREMENT)

    id: int = Field(default=None, primary_key=True)
    game: str
    key: str
    name: str
    type: str
    color: str
    numbers: str  # JSON, because each game has its own fields
    text: str
    effect: str
    sample: bool


class PrintingRow(Row, table=True):
    __tablename__ = "printing"
    __table_args__ = (Index("printing_by_card", "card_id"), AUTOINCREMENT)

    card_id: int = Field(foreign_key="card.id", ondelete="CASCADE")
    id: int = Field(default=None, primary_key=True)
    set: str
    number: str
    rarity: str
    image: str  # a file's name in the library's folder of pictures
    full_face: bool


class HiddenSetRow(Row, table=True):
    __tablename__ = "hidden_set"

    game: str = Field(primary_key=True)
    set: str = Field(primary_key=True)


class RulesetRow(Row, table=True):
    __tablename__ = "ruleset"
    __table_args__ = AUTOINCREMENT

    id: int = Field(default=None, primary_key=True)
    game: str
    name: str
    changes: dict[str, int] = Field(sa_type=JSON)


class DeckRow(Row, table=True):
    __tablename__ = "deck"
    __table_args__ = AUTOINCREMENT

    id: int = Field(default=None, primary_key=True)
    game: str
    name: str
    mode: str
    players: int
    ruleset_id: int | None = Field(foreign_key="ruleset.id", ondelete="SET NULL")
    notes: str
    tags: list[str] = Field(sa_type=JSON)
    cover: str
    built: bool
    binned: bool


class EntryRow(Row, table=True):
    """Holds a name and not a card's id, so that unknown cards are kept and become known."""

    __tablename__ = "entry"
    __table_args__ = (CheckConstraint("count > 0"),)

    deck_id: int = Field(primary_key=True, foreign_key="deck.id", ondelete="CASCADE")
    maybeboard: bool = Field(primary_key=True)
    key: str = Field(primary_key=True)
    name: str
    count: int
    tags: list[str] = Field(sa_type=JSON)


class ShareRow(Row, table=True):
    __tablename__ = "share"
    __table_args__ = (Index("share_by_deck", "deck_id"),)

    pool_id: int = Field(primary_key=True, foreign_key="deck.id", ondelete="CASCADE")
    place: int = Field(primary_key=True)
    deck_id: int = Field(foreign_key="deck.id")
    brought_by: str


class LoanRow(Row, table=True):
    __tablename__ = "loan"
    __table_args__ = (CheckConstraint("copies > 0"),)

    pool_id: int = Field(primary_key=True, foreign_key="deck.id", ondelete="CASCADE")
    key: str = Field(primary_key=True)
    person: str = Field(primary_key=True)
    copies: int


class VersionRow(Row, table=True):
    __tablename__ = "version"
    __table_args__ = (Index("version_by_deck", "deck_id"), AUTOINCREMENT)

    deck_id: int = Field(foreign_key="deck.id", ondelete="CASCADE")
    id: int = Field(default=None, primary_key=True)
    name: str  # empty for an automatic version
    made: float
    contents: str  # JSON


class OwnedRow(Row, table=True):
    """Holds a name and not a card's id, so that copies of unknown and deleted cards are kept."""

    __tablename__ = "lot"
    __table_args__ = (CheckConstraint("copies > 0"),)

    key: str = Field(primary_key=True)
    game: str = Field(primary_key=True)
    place: int = Field(primary_key=True)
    name: str
    copies: int
    set: str
    number: str
    finish: str
    condition: str
    box: str
    note: str


class WishRow(Row, table=True):
    __tablename__ = "wish"
    __table_args__ = (CheckConstraint("goal > 0"),)

    key: str = Field(primary_key=True)
    game: str = Field(primary_key=True)
    name: str
    goal: int  # the copies to own in all, so that entering a card answers the wish


class SavedGameRow(Row, table=True):
    __tablename__ = "saved_game"
    __table_args__ = (
        Index("saved_game_by_sequence", "sequence"),
        Index("saved_game_untouched", "game", sqlite_where=UNTOUCHED),
        AUTOINCREMENT,
    )

    id: int = Field(default=None, primary_key=True)
    game: str
    sequence: int  # each save takes the next number: a clock can go back
    title: str
    deck_id: int  # no foreign key: a game outlives its deck
    moves: int
    begun: bool
    finished: bool
    played: float | None
    contents: bytes  # JSON, through zlib


class SettingRow(Row, table=True):
    __tablename__ = "setting"

    key: str = Field(primary_key=True)
    value: str  # JSON


CARD, PRINTING = table_of(CardRow), table_of(PrintingRow)
DECK, ENTRY = table_of(DeckRow), table_of(EntryRow)
SHARE, LOAN = table_of(ShareRow), table_of(LoanRow)
OWNED, WISH = table_of(OwnedRow), table_of(WishRow)
SAVED_GAME, SETTING = table_of(SavedGameRow), table_of(SettingRow)
