"""Times a move at the table, from the answer to the painted and saved position.

python tests/benchmarks/table_moves.py
"""

import gc
import os
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import process_time

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtWidgets import QApplication

from deckbuilder.formats.samples import open_library
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match import Match, deal
from deckbuilder.games.frankenfur.setup import Player, Setup, Style
from deckbuilder.ui.table.driver import Sitting
from deckbuilder.ui.window import Window


def setups(decks):
    styles = [Style.PERSON, *[Style.BEST_SCORE] * 3]
    four = [Player(f"Seat {n + 1}", styles[n], decks[n]) for n in range(4)]
    yield "solitaire", Setup((four[0],), 1)
    yield "free-for-all", Setup(tuple(four), 1, "free-for-all")
    for copies in (1, 8):
        pool = sum(decks, ()) * copies
        party = [Player(f"Seat {n + 1}", styles[n], () if n else pool) for n in range(4)]
        yield f"party, {len(pool)} cards", Setup(tuple(party), 1, "party")


def time_game(application, table, setup):
    table.begin(Sitting(Match(setup), "Benchmark"))
    application.processEvents()
    times = []
    while not table.match.over:
        began = process_time()
        table.driver.play(table.match.hint())
        table.driver.stop()
        application.processEvents()
        times.append(1000 * (process_time() - began))
    return times


def main():
    application = QApplication([])
    with TemporaryDirectory() as folder, open_library(Path(folder)) as library:
        window = Window(library, FRANKENFUR)
        window.show()
        table = window.workspace.show("table").table
        decks = [deal(deck, window.workspace.catalog) for deck in library.decks.all(FRANKENFUR)]
        gc.collect()
        gc.freeze()  # as the app does once its window is shown
        for size in ((1280, 720), (1920, 1080)):
            window.resize(*size)
            for name, setup in setups(decks):
                times = time_game(application, table, setup)
                print(
                    f"{size[0]:>4} px  {name:<18} {len(times):>4} moves, CPU ms: median "
                    f"{median(times):.0f}, 95% {quantiles(times, n=20)[-1]:.0f}, "
                    f"most {max(times):.0f}"
                )
        window.close()


if __name__ == "__main__":
    main()
