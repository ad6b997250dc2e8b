"""Kills forked copies of this process at random moments of their work, and examines what is left.

    python tests/safety/kills.py WORK KILLS FOLDER

It prints how many were killed. A loss is a failed assertion.
"""

import os
import shutil
import signal
import sqlite3
import sys
import time
import traceback
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import deckbuilder.app  # noqa: F401 - it lists the games
from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.formats import card_list, library_archive
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.library import checks, migrations
from deckbuilder.library.backups import Backups, Reason
from deckbuilder.library.library import FILE_NAME, Library

OLDEST = (Path(__file__).parent / "stored" / "0001.sql").read_text("utf-8")
CARDS = 260  # with their printings, enough for a backup to come first


class Edits:
    """Each step changes three tables. The library lives on from kill to kill."""

    def __init__(self, folder):
        self.folder, self.made = folder / "library", 0
        with Library(self.folder) as library:
            self.deck = library.decks.create(replace(GAME.new_deck("Tally"), notes="0")).id

    def set_up(self):
        pass

    def steps(self):
        with Library(self.folder) as library:
            for number in range(self.made + 1, self.made + 4):
                with library.database.edit("Count"):
                    library.decks.change(self.deck, "", lambda deck, n=number: _tallied(deck, n))
                    library.collection.add(GAME, [OwnedCopies("Moth", 1)])
                yield

    def examine(self, done):
        with Library(self.folder) as library:
            deck = library.decks.get(self.deck)
            assert int(deck.notes) - self.made in (done, done + 1), "an acknowledged edit was lost"
            self.made = int(deck.notes)
            assert deck.size == library.collection.snapshot(GAME).size == self.made, "half an edit"


def _tallied(deck, number):
    name = f"Moth {number % 40}"
    return replace(deck.with_count(name, deck.count(name) + 1), notes=str(number))


class Imports:
    """A file of cards, and then a collection in the place of another."""

    def __init__(self, folder):
        self.folder, self.file = folder / "library", folder / "cards.csv"
        lines = [f"Moth {n},Head,Red,1,1,1" for n in range(CARDS)]
        self.file.write_text("\n".join(["name,type,color,vp,energy_cost,completion_bonus", *lines]))
        self.start = folder / "start"
        with Library(self.start) as library:
            library.collection.add(GAME, [OwnedCopies("Newt", 3)])

    def set_up(self):
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(self.start, self.folder)

    def steps(self):
        with Library(self.folder) as library:
            plan = card_list.plan(card_list.read(self.file, GAME), library.cards.catalog(GAME))
            plan.check()
            card_list.apply(library, GAME, plan)
            yield
            library.collection.add(
                GAME, [OwnedCopies(f"Moth {n}", 2) for n in range(CARDS)], anew=True
            )
            yield

    def examine(self, done):
        states = [(0, 0, 3), (CARDS, 0, 3), (CARDS, 0, 2 * CARDS)]
        with Library(self.folder) as library:
            assert all(card.printings for card in library.cards.catalog(GAME))
            state = checks.contents(library.database.path)
        assert state in states[done : done + 2], f"half an import, or a lost one: {state}"
        backed_up = [checks.contents(each.path) for each in Backups(self.folder).all()]
        assert set(states[: states.index(state)]) <= set(backed_up)


class Migrations:
    def __init__(self, folder):
        self.folder, self.start = folder / "library", folder / "start"
        self.start.mkdir()
        with closing(sqlite3.connect(self.start / FILE_NAME)) as connection:
            connection.executescript(f"{OLDEST}PRAGMA journal_mode = WAL;")
        self.rows = _rows(self.start / FILE_NAME)

    set_up = Imports.set_up

    def steps(self):
        Library(self.folder).close()
        yield

    def examine(self, done):
        with closing(sqlite3.connect(self.folder / FILE_NAME)) as connection:
            assert migrations.version(connection) in (1, max(migrations.STEPS))[done:]
        checks.check_file(self.folder / FILE_NAME)
        Library(self.folder).close()
        assert self.rows <= _rows(self.folder / FILE_NAME)
        assert [_rows(each.path) for each in Backups(self.folder).all()] == [self.rows]


class Restores:
    def __init__(self, folder):
        self.folder, self.start = folder / "library", folder / "start"
        with Library(self.start) as library:
            library.collection.add(GAME, [OwnedCopies("Newt", 3)])
            self.backup = library.database.backups.make(Reason.MANUAL).path
            library.collection.add(GAME, [OwnedCopies("Newt", 4)])

    set_up = Imports.set_up

    def steps(self):
        library_archive.restore(self.backup, self.folder)
        yield

    def examine(self, done):
        Library(self.folder).close()
        owned = checks.contents(self.folder / FILE_NAME).owned
        assert owned in (7, 3)[done:]
        assert owned == 7 or checks.contents(Backups(self.folder).all()[0].path).owned == 7


def _rows(path):
    with closing(sqlite3.connect(path)) as connection:
        return {line for line in connection.iterdump() if line.startswith("INSERT")}


def run(work, seconds=None):
    """Do the work in a child, and kill that after so long. Gives whether it died, and when."""
    work.set_up()
    listening, telling = os.pipe()
    if (child := os.fork()) == 0:
        try:
            os.write(telling, b"!")
            for _ in work.steps():
                os.write(telling, b".")
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)
    os.close(telling)
    with os.fdopen(listening, "rb", buffering=0) as pipe:
        pipe.read(1)
        start = time.monotonic()
        if seconds is not None:
            time.sleep(seconds)
            os.kill(child, signal.SIGKILL)
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        took, done = time.monotonic() - start, len(pipe.read())
    assert code in (0, -signal.SIGKILL)
    work.examine(done)
    checks.check_file(work.folder / FILE_NAME)
    return bool(code), took


def main(name, kills, folder):
    work = {each.__name__: each for each in (Edits, Imports, Migrations, Restores)}[name](folder)
    work.set_up()
    work.examine(len(list(work.steps())))  # so that no child has anything left to import
    chance, (_, whole), killed = Random(name), run(work), 0
    while killed < kills:
        died, _ = run(work, chance.uniform(0, whole))
        killed += died
        # A child that finishes first does not count. One in ten should, to reach the very end.
        whole *= 1.01 if died else 0.91
    print(killed)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]))
