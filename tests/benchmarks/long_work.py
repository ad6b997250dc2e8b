"""How long the window stands still during long work: python tests/benchmarks/long_work.py [CARDS]

Every card is owned. A pause is the most CPU time, of any thread, between two turns of the event
loop. The target is 200 ms.
"""

import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from import_cards import generated
from window import generate

from deckbuilder.app import SCREENS
from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.formats import card_list, collection
from deckbuilder.formats.samples import open_library
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME


def prepare(folder, size):
    generate(folder, size)
    chance = random.Random(size)
    with open_library(folder) as library:
        catalog = library.cards.catalog(GAME)
        records = (
            OwnedCopies(c.name, chance.randint(1, 5), box=f"Box {chance.randrange(40)}")
            for c in catalog
        )
        library.collection.add(GAME, records)
        collection.write(
            folder / "collection.csv", library.collection.snapshot(GAME).records, catalog
        )
    card_list.write(folder / "new.csv", GAME, generated(size, 1))
    card_list.write(folder / "changed.xlsx", GAME, generated(size, 2))


def use(folder):
    from PySide6.QtCore import QEvent, Qt
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from deckbuilder.ui import deck_actions
    from deckbuilder.ui.start import start

    window = start(folder, None, SCREENS)
    window.resize(1600, 900)
    app = QApplication.instance()
    workspace, sheet = window.workspace, app.activeModalWidget

    def measure(title, act):
        begun = last = time.process_time()
        longest, quiet = 0.0, 0
        act()
        while quiet < 12:  # lists catch up a moment after an edit
            app.processEvents()
            app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            now = time.process_time()
            longest, last = max(longest, now - last), now
            quiet = 0 if workspace.jobs.running else quiet + 1
            time.sleep(0.005)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        peak /= 2**20 if sys.platform == "darwin" else 2**10
        print(f"  {title:36}{longest * 1e3:7.0f}{(last - begun) * 1e3:8.0f}{peak:9.0f}", flush=True)
        assert not workspace.message.error, workspace.message.text

    def with_all(view, key):
        QTest.keyClick(view, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        QTest.keyClick(view, key)

    def confirm():
        sheet().main.click()

    def exchange():
        from deckbuilder.ui.dialogs.exchange import actions

        return actions

    measure("the builder", lambda: None)
    measure("open the collection", lambda: workspace.show("collection"))
    screen = window.front
    for page in (*screen.pages[2:], screen.owned):
        measure(f"open {page.title}", lambda page=page: screen.open(page))
    measure("sort the records", lambda: screen.owned.rows.sort_by(4))
    measure("find among them", lambda: screen.owned.search.setText("w"))
    screen.owned.search.clear()
    measure("open the editor", lambda: workspace.show("editor"))
    editor = window.front
    measure("the manual queue", lambda: editor.tabs.setCurrentWidget(editor.queue))
    measure("the sets", lambda: editor.tabs.setCurrentWidget(editor.sets))
    measure("ask to rename one", editor.sets.rename.click)
    sheet().name.setText("Renamed")
    measure("rename a set of every card", confirm)
    measure("offer to export the cards", lambda: deck_actions.export_cards(workspace))
    measure("export them", lambda: sheet().save(folder / "out.csv"))
    workspace.show("collection")
    measure("one more of every record", lambda: with_all(screen.owned.rows, Qt.Key.Key_Plus))
    measure("open the binder", lambda: screen.open(screen.binder))
    view = screen.binder.browser.view
    measure("one more of every card", lambda: with_all(view, Qt.Key.Key_Plus))
    measure("open Decks", lambda: screen.open(screen.decks))
    measure("build every deck", lambda: with_all(screen.decks.rows, Qt.Key.Key_Space))
    screen.open(screen.binder)
    for name in ("collection.csv", "new.csv", "changed.xlsx"):
        measure(f"preview {name}", lambda n=name: exchange().import_files(workspace, [folder / n]))
        measure("import it", confirm)
        editor.tabs.setCurrentWidget(editor.cards)
        measure("go to the editor", lambda: workspace.show("editor"))
    measure("ask to delete every card", lambda: with_all(editor.cards.view, Qt.Key.Key_Delete))
    measure("delete them", confirm)
    window.close()


if __name__ == "__main__":
    if sys.argv[1:2] == ["--use"]:
        use(Path(sys.argv[2]))
    else:
        size = int(sys.argv[1]) if sys.argv[1:] else 30_000
        with tempfile.TemporaryDirectory() as scratch:
            prepare(Path(scratch), size)
            print(f"{size:,} cards (ms of CPU)".ljust(39), "pause  in all  peak MB", flush=True)
            # In a process of its own, so that its memory is the window's alone.
            command = [sys.executable, __file__, "--use", scratch]
            subprocess.run(command, check=True)
