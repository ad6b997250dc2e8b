"""Times the card editor in a large library: python tests/benchmarks/edit_cards.py [CARDS]"""

import gc
import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from deckbuilder.app import SCREENS

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from deckbuilder.cards.card import Printing
from deckbuilder.formats.samples import open_library
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.library import card_edits, sets
from deckbuilder.ui.window import Window


def timed(title, act, times=7):
    spent = []
    for turn in range(times):
        start = time.process_time()
        act(turn)
        QApplication.processEvents()
        spent.append((time.process_time() - start) * 1000)
    print(
        f"{title:34} median {statistics.median(spent):7.1f} ms   most {max(spent):7.1f} ms of CPU"
    )


def fill(library, size):
    chance, samples = random.Random(1), library.cards.catalog(GAME).cards
    cards = [
        chance.choice(samples)._replace(
            name=f"Card {chance.random()}",
            sample=False,
            printings=(Printing(f"Set {at % 60}", str(at)),),
        )
        for at in range(size)
    ]
    library.cards.save(GAME, cards)
    sets.hide(library, GAME, "Samples")
    with library.database.edit("Decks"):
        for at in range(size // 100):
            deck = GAME.new_deck(f"Deck {at}")
            for card in [cards[0], *chance.sample(cards, 20)]:
                deck = deck.with_count(card.name, 3)
            library.decks.create(deck)
    return cards


def main(size):
    with tempfile.TemporaryDirectory() as folder, open_library(Path(folder)) as library:
        cards = fill(library, size)
        window = Window(library, GAME, SCREENS)
        window.show()
        QApplication.processEvents()
        gc.freeze()  # as the app does
        timed("open the screen", lambda _: window.workspace.show("editor"), 1)
        editor = window.front
        form = editor.form

        def add(turn):
            form.update_with(name=f"New {turn}", type="Experiment", vp="1", set="Mine")
            editor.save()

        def rename(turn):
            form.update_with(name=f"Renamed {turn}")
            editor.save()

        def read_queue(_):
            editor.queue.refresh()
            while window.workspace.jobs.running:
                QApplication.processEvents()
                time.sleep(0.005)

        timed("save a new card", add)
        timed("the list catches up", lambda turn: (add(turn + 10), QTest.qWait(60)))
        form.text.setFocus()
        text = "Search your Deck for a Red Head with 3 or more VP, then draw a card."
        timed("a key in the text", lambda at: QTest.keyClick(form.text, text[at]), len(text))
        timed("a key in the name", lambda at: QTest.keyClick(form.name, text[at]), 20)
        timed("open a card", lambda turn: editor.edit(cards[6 - turn]))
        timed("rename one that is in every deck", rename)
        timed("search", lambda turn: editor.cards.search.setText("card 0.123"[: turn + 4]))
        timed("the manual queue", read_queue, 3)
        timed("rename a set", lambda turn: sets.rename(library, GAME, f"Set {turn}", f"S{turn}"), 3)
        some = library.cards.catalog(GAME).cards[:500]
        pictures = {card.printings[0].id: card_edits.Picture("a.png") for card in some}
        timed("500 pictures", lambda _: card_edits.set_pictures(library, GAME, pictures), 1)
        window.close()


if __name__ == "__main__":
    application = QApplication([])
    main(int(sys.argv[1]) if sys.argv[1:] else 30_000)
