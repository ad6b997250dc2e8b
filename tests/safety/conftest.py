import sqlite3
from contextlib import closing

import pytest
from PIL import Image

from deckbuilder.cards.card import Printing
from deckbuilder.games.frankenfur.game import FRANKENFUR
from tests.cli.conftest import command  # noqa: F401
from tests.ui.conftest import builder, open_window, starter, user, window, workspace  # noqa: F401


@pytest.fixture
def rows():
    """All that a library's file or a backup holds, but for its settings."""

    def read(path):
        with closing(sqlite3.connect(path)) as connection:
            return [line for line in connection.iterdump() if 'INTO "setting"' not in line]

    return read


@pytest.fixture
def new_deck(library):
    return lambda name, where=library: where.decks.create(FRANKENFUR.new_deck(name))


@pytest.fixture
def pictured(library, catalog):
    """Adds a card with a picture of one color, and gives the picture's path."""

    def add(name, color, where=library):
        picture = where.pictures.store(Image.new("RGB", (40, 30), color))
        printings = (Printing("Home", name, image=str(picture)),)
        where.cards.save(
            FRANKENFUR, [catalog.cards[0]._replace(name=name, sample=False, printings=printings)]
        )
        return picture

    return add


@pytest.fixture
def spoil():
    """Overwrites the first page of a table, as a failing disk might."""

    def write(path, table="card"):
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            (size,) = connection.execute("PRAGMA page_size").fetchone()
            query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
            (page,) = connection.execute(query, [table]).fetchone()
        with path.open("r+b") as file:
            file.seek((page - 1) * size)
            file.write(b"\xa5" * size)

    return write
