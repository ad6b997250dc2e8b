"""How soon the live figures follow an edit, and how long the window stalls meanwhile.

Run as `python tests/benchmarks/live_figures.py`.
"""

import gc
import os
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from deckbuilder.app import SCREENS

EDITS = 12
BEAT_MILLISECONDS = 4


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtCore import QEventLoop, QTimer
    from PySide6.QtWidgets import QApplication

    from deckbuilder.formats.samples import open_library
    from deckbuilder.games.frankenfur.game import FRANKENFUR
    from deckbuilder.ui.window import Window

    application = QApplication([])
    beat = QTimer()
    beat.start(BEAT_MILLISECONDS)

    def wait(condition):
        """The time that it took, the processor time of all threads, and the longest stall."""
        began = last = time.perf_counter()
        used, stall = time.process_time(), 0
        while not condition():
            application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            stall, last = max(stall, time.perf_counter() - last), time.perf_counter()
        return last - began, time.process_time() - used, stall

    def tell(what, taken, used, stall):
        print(f"{what:<24}{taken * 1e3:9.0f} ms{used * 1e3:9.0f} ms{stall * 1e3:9.0f} ms")

    with TemporaryDirectory() as folder, open_library(Path(folder)) as library:
        window = Window(library, FRANKENFUR, SCREENS)
        workspace, deck = window.workspace, library.decks.all(FRANKENFUR)[0]
        workspace.open_deck(deck)
        live = workspace.show("builder").figures.live
        window.show()
        gc.freeze()
        wait(lambda: workspace.jobs.running)
        print(f"{'':<24}{'elapsed':>12}{'processor':>12}{'worst stall':>12}")
        tell("First figures", *wait(lambda: live.result))
        timings = []
        for entry in list(deck.cards.values())[: EDITS // 2]:
            for step in (-1, 1):
                shown = live.result.edit
                library.decks.add(deck.id, {entry.name: step})
                timings.append(wait(lambda shown=shown: live.result.edit != shown))
        tell("After an edit, median", *map(median, zip(*timings, strict=True)))
        tell("After an edit, worst", *map(max, zip(*timings, strict=True)))
        began = time.perf_counter()
        window.close()
        print(f"{'Closing mid-run':<24}{(time.perf_counter() - began) * 1e3:9.0f} ms")


if __name__ == "__main__":
    main()
