"""A library is a folder: one SQLite file, and the pictures beside it."""

from pathlib import Path
from typing import Self

from deckbuilder.library import unused_pictures
from deckbuilder.library.cards import Cards
from deckbuilder.library.collection import Collection
from deckbuilder.library.database import Database
from deckbuilder.library.decks import Decks
from deckbuilder.library.party import Party
from deckbuilder.library.pictures import Pictures
from deckbuilder.library.rulesets import Rulesets
from deckbuilder.library.saved_games import SavedGames
from deckbuilder.library.settings import Settings
from deckbuilder.library.storage import FILE_NAME

PICTURES_NAME = "pictures"


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.expanduser().absolute()
        self.pictures = Pictures(self.folder / PICTURES_NAME)
        self.database = Database(self.folder / FILE_NAME)
        self.settings = Settings(self.database)
        self.saved_games = SavedGames(self.database)
        self.rulesets = Rulesets(self.database)
        self.cards = Cards(self.database, self.pictures.folder)
        self.decks = Decks(self.database, self.rulesets)
        self.party = Party(self.database, self.decks)
        self.collection = Collection(self.database, self.cards, self.decks)

    def close(self) -> None:
        self.database.close()
        if self.database.has_written and not self.database.damage:
            unused_pictures.remove(self.database.path, self.pictures.folder)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
