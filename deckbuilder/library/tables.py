"""The tables of cards and decks. `migrations/` creates them; a test keeps the two in step.

A table's first column says what its rows belong to: that is what a change reports.
"""

from sqlalchemy import JSON, Table
from sqlmodel import Field, SQLModel


class Row(SQLModel):
    # Rows go through Core, so the validators that pydantic would build at each start go unused.
    model_config = {"defer_build": True}  # type: ignore[assignment, unused-ignore]


def table_of(model: type[SQLModel]) -> Table:
    """The model's Core table: bulk work through Core is 25 times faster than through the ORM."""
    return SQLModel.metadata.tables[str(model.__tablename__)]


class CardRow(Row, table=True):
    __tablename__ = "card"

    id: int = Field(primary_key=True)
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

    card_id: int = Field(foreign_key="card.id", ondelete="CASCADE")
    id: int = Field(primary_key=True)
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

    id: int = Field(primary_key=True)
    game: str
    name: str
    changes: dict[str, int] = Field(sa_type=JSON)


class DeckRow(Row, table=True):
    __tablename__ = "deck"

    id: int = Field(primary_key=True)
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

    deck_id: int = Field(primary_key=True, foreign_key="deck.id", ondelete="CASCADE")
    maybeboard: bool = Field(primary_key=True)
    key: str = Field(primary_key=True)
    name: str
    count: int
    tags: list[str] = Field(sa_type=JSON)


class ShareRow(Row, table=True):
    __tablename__ = "share"

    pool_id: int = Field(primary_key=True, foreign_key="deck.id", ondelete="CASCADE")
    place: int = Field(primary_key=True)
    deck_id: int = Field(foreign_key="deck.id")
    brought_by: str


class LoanRow(Row, table=True):
    __tablename__ = "loan"

    pool_id: int = Field(primary_key=True, foreign_key="deck.id", ondelete="CASCADE")
    key: str = Field(primary_key=True)
    person: str = Field(primary_key=True)
    copies: int


class SettingRow(Row, table=True):
    __tablename__ = "setting"

    key: str = Field(primary_key=True)
    value: str  # JSON
