"""Times the collection with 30,000 names owned and 1,000 decks, in milliseconds of CPU.

Run: python tests/benchmarks/collection.py [CARDS [DECKS]]
"""

import gc
import os
import random
import sys
import time
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from deckbuilder.app import SCREENS

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtWidgets import QApplication

from deckbuilder.cards.card import Printing
from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.cards.completion import completion
from deckbuilder.cards.deck import Entry, tally
from deckbuilder.cards.party import filling
from deckbuilder.formats import collection
from deckbuilder.formats.samples import open_library
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.ui.window import Window


def timed(what, work, times=1):
    spent = []
    for _ in range(times):
        start = time.process_time()
        result = work()
        QApplication.processEvents()
        spent.append(1000 * (time.process_time() - start))
    print(f"{what:44}{median(spent):9.1f}")
    return result


def stock_up(library, size, decks):
    chance, samples = random.Random(1), library.cards.catalog(GAME).cards
    cards = [
        card._replace(name=f"{card.name} {n}", printings=(Printing(f"Set {n % 90}", str(n)),))
        for n, card in enumerate(chance.choices(samples, k=size))
    ]
    library.cards.save(GAME, cards)
    with library.database.edit("Decks"):
        for n in range(decks):
            entries = tally(Entry(card.name, 2) for card in chance.sample(cards, 25))
            deck = replace(GAME.new_deck(f"Deck {n}"), entries=entries, built=n % 10 == 0)
            library.decks.create(deck)
    return [
        OwnedCopies(card.name, chance.randint(1, 5), box=f"Box {n % 40}")
        for n, card in enumerate(cards)
    ]


def main(folder, size=30_000, decks=1_000):
    with open_library(folder / "library") as library:
        records, store = stock_up(library, size, decks), library.collection
        catalog, path = library.cards.catalog(GAME), folder / "owned.csv"
        timed("store the collection", lambda: store.add(GAME, records))
        snapshot = timed("load the collection", lambda: store.snapshot(GAME))
        timed("export CSV", lambda: collection.write(path, snapshot.records, catalog))
        parsed = timed("read CSV", lambda: collection.read(path, catalog))
        timed("preview", lambda: collection.effects(parsed, snapshot, catalog, True))
        timed("completion", lambda: completion(catalog, snapshot.records))
        pool = GAME.new_deck("Pool", "party", 4)
        timed("fill a pool", lambda: filling(pool, catalog, snapshot.unused(pool)))
        window = Window(library, GAME, SCREENS)
        window.resize(1280, 720)
        window.show()
        gc.freeze()  # as the app does
        QApplication.processEvents()
        screen = timed("open the screen", lambda: window.workspace.show("collection"))
        card = catalog.find("Wolf Head")
        for page in screen.pages:
            timed(f"{page.title}: open", lambda page=page: screen.open(page))
            screen.entry.setFocus()
            timed(f"{page.title}: enter a card", lambda: screen.entry.entered.emit(card, 1), 9)
            while window.workspace.jobs.running:
                QApplication.processEvents()
                time.sleep(0.01)
        screen.open(screen.owned)
        for typed in ("w", "wo", "wolf box"):
            timed(f"Owned: find {typed}", lambda typed=typed: screen.owned.search.setText(typed))
        window.close()


if __name__ == "__main__":
    app = QApplication([])
    with TemporaryDirectory() as scratch:
        main(Path(scratch), *map(int, sys.argv[1:]))
