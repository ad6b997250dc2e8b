"""The tables of the collection and the wish list.

They hold names and not cards' ids, so that unknown cards are kept and deleted ones are not lost.
"""

from sqlmodel import Field

from deckbuilder.library.tables import Row


class LotRow(Row, table=True):
    __tablename__ = "lot"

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

    key: str = Field(primary_key=True)
    game: str = Field(primary_key=True)
    name: str
    goal: int  # the copies to own in all, so that entering a card answers the wish
