"""Times opening the table, party night and printing: python tests/benchmarks/table_dialogs.py

On `window.py`'s libraries. "Stall" is the longest that the main thread is busy at a stretch, and
"whole" is the CPU time of all threads until the work is done. A deal may also leave the main thread
waiting, for as long as `ui.screens.table.dealer.PATIENCE_SECONDS`.
"""

import gc
import subprocess
import sys
import tempfile
from pathlib import Path
from time import process_time, sleep, thread_time

from window import SIZE, generate

from deckbuilder.app import SCREENS
from deckbuilder.games.frankenfur.game import FRANKENFUR

MOVES = 300  # of the game that is taken up again


def use(folder):
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from deckbuilder.formats.samples import open_library
    from deckbuilder.ui.window import Window

    app = QApplication([])
    window = Window(open_library(folder), FRANKENFUR, SCREENS)
    window.resize(*SIZE)
    window.show()
    app.processEvents()
    gc.freeze()  # as the app does
    workspace = window.workspace
    pool = workspace.library.decks.find(workspace.game, "Pool")

    def measure(title, act):
        whole, began = process_time(), thread_time()
        made = act()
        app.processEvents()
        stall = thread_time() - began
        while workspace.jobs.running:
            sleep(0.005)
            began = thread_time()
            app.processEvents()
            stall = max(stall, thread_time() - began)
        print(f"  {title:40}{stall * 1e3:7.0f}{(process_time() - whole) * 1e3:7.0f}", flush=True)
        return made

    def move():
        table.session.play(table.session.match.hint())

    screen = measure("first sight of the table", lambda: workspace.show("table"))
    table = screen.table
    table.session.pace = 10**6  # the pilots move only when they are timed
    measure("deal a deck alone, the first time", lambda: screen.dealer.play(workspace.deck))
    measure("deal a new hand", table.dealer.deal_again)
    measure("deal the pool alone", lambda: screen.dealer.play(pool))
    measure("spread the pool to pick a hand", table.pick_hand)
    measure("a new game's dialog", table.dealer.set_up).reject()
    workspace.open_deck(pool)
    workspace.show("table")
    app.processEvents()
    dialog = measure("the same, for the pool", table.dealer.set_up)
    measure("deal the pool to four", dialog.main.click)
    while table.session.position < MOVES and not table.session.match.over:
        table.session.match.play(table.session.match.hint())
    table.session.take_seat()
    app.processEvents()
    measure("take a move back", lambda: table.session.step(-1))
    measure("a late move", move)
    saved = table.session.dealt.save.summary
    measure(f"open a game of {saved.moves} moves", lambda: table.dealer.open_saved(saved.id))
    measure("deal over it", table.dealer.deal_again)
    measure("list the saved games", table.toolbar.saved.click)
    app.activeModalWidget().close()

    def party_night():
        from deckbuilder.ui.dialogs.party.dialog import PartyNight

        dialog = PartyNight(workspace, pool)
        dialog.open()
        return dialog

    def print_dialog():
        from deckbuilder.ui.dialogs.printing.dialog import print_deck

        return print_deck(workspace, pool)

    party = measure("party night", party_night)
    name = next(reversed(party.deck.names.values()))
    measure("type a deck's name", lambda: QTest.keyClicks(party.deck.field, name[0]))
    party.deck.setEditText(name)
    measure("add it to the pool", party.bring.click)
    measure("undo that", workspace.undo)
    for title, paper in (("the pull list", party.pull), ("the return list", party.give_back)):
        measure(title, paper.click)
        app.activeModalWidget().reject()
    party.reject()
    dialog = measure("the print dialog, for the pool", print_dialog)
    measure("add the deck list", dialog.choices.ticks["deck_list"].click)
    measure("turn a page", dialog.preview.earlier.click)
    measure("save the PDF", lambda: dialog.save(folder / "pool.pdf"))
    window.close()


def main(arguments):
    if arguments[:1] == ["--use"]:
        use(Path(arguments[1]))
        return
    for size in map(int, arguments or (3_000, 30_000)):
        with tempfile.TemporaryDirectory() as folder:
            generate(Path(folder), size)
            print(f"{size:,} cards (CPU ms)".ljust(42), " stall  whole", flush=True)
            # In a process of its own, so that nothing is imported or cached beforehand.
            subprocess.run([sys.executable, __file__, "--use", folder], check=True)


if __name__ == "__main__":
    main(sys.argv[1:])
