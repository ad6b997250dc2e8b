"""Stores a small library of the current schema as NNNN.sql. Run it once for each new migration.

Give every new table a row here first. Never make a released version's file again.
"""

import sqlite3
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import deckbuilder.app  # noqa: F401 - it lists the games
from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.cards.registry import GAMES
from deckbuilder.cards.ruleset import Ruleset
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player, Setup
from deckbuilder.library import migrations, sets
from deckbuilder.library.library import Library
from deckbuilder.library.saved_games import SavedGame

GAME, SECOND = GAMES["frankenfur"], GAMES["ferrball"]


def card(game, name, *printings):
    kind = game.types[0]
    numbers = tuple((field.key, 2) for field in kind.fields)
    color = "Red" if game is GAME else ""
    return Card(game.key, name, kind.name, color, numbers, "Hum.\nTwice.", "", printings)


def fill(library):
    decks = library.decks
    picture = Printing("Attic", "1", "Rare", "0" * 32 + ".png", full_face=True)
    cards = [card(GAME, "Möth's Head", picture, Printing("Cellar", "7")), card(GAME, "Newt Head")]
    library.cards.save(GAME, cards)
    library.cards.save(SECOND, [card(SECOND, "Dumbwaiter")])
    sets.hide(library, GAME, "Cellar")
    ruleset = Ruleset("Kitchen table", ((GAME.house_rules[0].key, 40),))
    deck = decks.create(replace(GAME.new_deck("Moths"), notes="Keep!", tags=("old",)))
    decks.set_ruleset(deck.id, ruleset)
    decks.add(deck.id, {"Möth's Head": 3, "Not a card": 1})
    deck = decks.add(deck.id, {"Newt Head": 2}, maybeboard=True)
    decks.history.save(deck, "First draft")
    decks.delete(decks.create(GAME.new_deck("Binned")).id)
    decks.add(decks.create(SECOND.new_deck("Upstairs")).id, {"Dumbwaiter": 1})
    pool = decks.create(GAME.new_deck("Friday", "party"))
    library.party.bring_deck(pool.id, deck.id, "Guest")
    library.party.bring(pool.id, "Guest", {"Newt Head": 1})
    library.collection.add(GAME, [OwnedCopies("Möth's Head", 4, "Attic", "1", box="Shoebox")])
    library.collection.wish(GAME, {"Newt Head": 2})
    library.settings.set("searches/frankenfur", ["t:head"])
    match = Match(Setup(tuple(Player(n, PilotStyle.PERSON, (cards[1],) * 9) for n in "AB"), 7))
    match.play(match.hint())
    contents = {"match": match.save(), "problems": [], "delegated": []}
    library.saved_games.save(GAME, SavedGame("Friday's game", deck.id, 1, begun=True), contents)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Library(Path(folder)) as library:
        fill(library)
        with closing(sqlite3.connect(library.database.path)) as connection:
            version = migrations.version(connection)
            lines = [f"PRAGMA user_version = {version};", *connection.iterdump(), ""]
    with Path(__file__).with_name(f"{version:04}.sql").open("x", encoding="utf-8") as file:
        file.write("\n".join(lines))
