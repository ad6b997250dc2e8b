"""Times the window on generated libraries: python tests/benchmarks/window.py [CARDS ...]

Each figure runs from the input to the end of the paint that answers it. "settled" runs on until
every card face in sight is painted too. CPU time is given beside the clock, for a busy machine.
"""

import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["QT_LOGGING_RULES"] = "default.warning=false"  # the offscreen platform's remarks

DECKS = 1_000
PICTURES = 3_000
SIZE = 1600, 900
ENDURANCE = 10_000  # edits


def photographs(folder):
    """Each has a file of its own, so none is served from another's thumbnail."""
    from PIL import Image

    folder.mkdir(exist_ok=True)
    size = (750, 1050)
    bands = Image.radial_gradient("L").resize(size), *(Image.effect_noise(size, 8) for _ in "gb")
    paths = [folder / f"{number}.jpg" for number in range(PICTURES)]
    Image.merge("RGB", bands).save(paths[0], quality=88)
    for path in paths[1:]:
        path.hardlink_to(paths[0])
    return list(map(str, paths))


def generate(folder, size):
    import deckbuilder.app  # noqa: F401  (it registers the games)
    from deckbuilder.cards.card import Printing
    from deckbuilder.cards.deck import Entry, Share, tally
    from deckbuilder.formats.samples import open_library
    from deckbuilder.games.frankenfur.game import FRANKENFUR as game

    chance = random.Random(size)
    with open_library(folder) as library:
        samples = library.cards.catalog(game).cards
        words = sorted({word for card in samples for word in card.name.split()})
        cards, pictures = {}, photographs(library.pictures.folder)
        while len(cards) < size - len(samples):
            name = " ".join(chance.sample(words, 3))
            printing = Printing("Generated", str(len(cards)), image=pictures[len(cards) % PICTURES])
            model = chance.choice(samples)
            text = model.text and f"{model.text} ({name})"  # real cards do not share their texts
            cards[name] = model._replace(name=name, text=text, sample=False, printings=(printing,))
        library.cards.save(game, cards.values())
        names = list(cards)
        with library.database.edit("Generate"):
            for number in range(DECKS):
                entries = tally(Entry(name, 2) for name in chance.sample(names, 26))
                deck = game.new_deck(f"{chance.choice(words)} {number}")
                deck = library.decks.create(replace(deck, entries=entries))
            shares = tuple(map(Share, library.decks.all(game)[:20]))
            library.decks.create(replace(game.new_deck("Pool", "party", 4), shares=shares))
        library.settings.set("simulator/live", False)  # the simulator has its own benchmark
        library.settings.set(f"window/{game.key}/tabs", {"open": [deck.id], "front": deck.id})


def report(title, timings):
    def figures(values):
        ordered = sorted(values)
        high = ordered[int(len(ordered) * 0.95)]
        return f"{statistics.median(ordered) * 1e3:7.1f} {high * 1e3:7.1f}"

    clock, cpu = zip(*timings, strict=True)
    print(f"  {title:34}{figures(clock)}   {figures(cpu)}", flush=True)


def megabytes():
    """Now where the system tells that, and else at the peak."""
    if (status := Path("/proc/self/statm")).exists():
        return int(status.read_text().split()[1]) * resource.getpagesize() / 2**20
    return peak_megabytes()


def peak_megabytes():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def use(folder):
    from deckbuilder.app import SCREENS
    from deckbuilder.ui import start as launcher

    window = launcher.start(folder, None, SCREENS)

    from PySide6.QtCore import QEvent, Qt
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from deckbuilder.render.pictures import thumbnails
    from deckbuilder.ui.widgets.items import ItemView

    app = QApplication.instance()
    window.showNormal()
    window.resize(*SIZE)
    QTest.qWait(1000)  # nobody types sooner
    workspace, builder = window.workspace, window.front
    browser, decks = builder.browser, workspace.library.decks
    views = window.findChildren(ItemView)

    def settle():
        app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        app.processEvents()
        while thumbnails().busy or any(view.faces_pending and view.isVisible() for view in views):
            QTest.qWait(1)

    def measure(title, acts, finish=app.processEvents):
        timings = []
        for act in acts:
            settle()
            start = time.perf_counter(), time.thread_time()
            act()
            finish()
            timings.append((time.perf_counter() - start[0], time.thread_time() - start[1]))
        report(title, timings)

    def typing(field, *texts):
        for text in texts:
            for letter in text:
                yield lambda letter=letter: QTest.keyClicks(field, letter)
            yield lambda: QTest.keyClick(field, Qt.Key.Key_Escape)

    def edits(view):
        for turn in range(40):
            view.go_to(turn // 2)  # the user looks at a card before counting it
            yield lambda turn=turn: builder.step(
                [view.items[turn // 2]], 1 if turn % 2 == 0 else -1
            )

    def choose(combo, index):
        combo.setCurrentIndex(index)
        combo.activated.emit(index)

    def scrolling(view):
        bar = view.verticalScrollBar()
        return (lambda: bar.setValue(bar.value() + 96) for _ in range(60))

    for table, name in ((False, "gallery"), (True, "table")):
        browser.show_table(table)
        measure(f"keystroke, {name}", typing(browser.search, "wolf", "c:red vp>2", "draw -t:head"))
        measure(f"chip, {name}", [chip.click for chip in browser.chips.buttons.values()] * 2)
        columns = ["vp", "vp", "type", "color", "hp", "energy_cost", "text", "name"]
        measure(f"sort, {name}", (lambda key=key: browser.sort_by(key) for key in columns))
        measure(f"scroll, {name}", scrolling(browser.view))
        measure(f"edit, {name}", edits(browser.view))
    browser.show_table(False)
    measure("keystroke, gallery settled", typing(browser.search, "eel", "t:leg o:when"), settle)
    measure("keystroke, quick add", typing(builder.pane.quick_add, "3 wolf h", "2 e a"))
    workspace.open_deck(decks.find(workspace.game, "Pool"))
    builder.pane.focus_list()
    measure("edit, pool of 1,000 cards", edits(builder.pane.view))
    measure("undo, pool of 1,000 cards", [workspace.undo] * 20)
    measure("pool as stacks, and back", [builder.pane.toggle_stacks] * 5)
    measure("scroll, stacks", scrolling(builder.pane.view))
    builder.pane.toggle_stacks()
    measure("first sight of the decks", [lambda: workspace.show("decks")])
    screen = window.front
    views.append(screen.gallery)
    QTest.qWait(1000)
    measure("keystroke, decks", typing(screen.search, "wolf", "c:red vp>2", "eel 1"))
    measure("filter, decks", (partial(choose, screen.which, n % 4) for n in range(1, 9)))
    measure("scroll, decks", scrolling(screen.gallery))
    measure("duplicate a deck", [lambda: decks.duplicate(screen.gallery.items[0].id)] * 10)
    print(f"  peak memory {peak_megabytes():.0f} MB")

    workspace.open_deck(decks.create(workspace.game.new_deck("Endurance")))
    chance, marks = random.Random(0), []
    for done in range(1, ENDURANCE + 1):
        if done % 2:
            browser.view.go_to(row := chance.randrange(len(browser.cards)))
            browser.view.reveal(row)
        builder.step([browser.cards[row]], 1 if done % 2 else -1)
        app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        app.processEvents()
        if done % (ENDURANCE // 5) == 0:
            marks.append(f"{megabytes():.0f}")
    print(f"  memory over {ENDURANCE:,} edits: {', '.join(marks)} MB")
    for key in ("collection", "editor", "table"):
        measure(f"first sight of the {key}", [partial(workspace.show, key)])
    QTest.qWait(1000)
    print(f"  peak memory with those screens too {peak_megabytes():.0f} MB")
    window.close()


def main(arguments):
    if arguments[:1] == ["--use"]:
        use(Path(arguments[1]))
        return
    for size in map(int, arguments or (3_000, 30_000)):
        with tempfile.TemporaryDirectory() as folder:
            generate(Path(folder), size)
            print(
                f"{size:,} cards, {DECKS:,} decks (ms)".ljust(36),
                "median     95%    CPU med     95%",
            )
            # In a process of its own, so that its memory is the window's alone.
            subprocess.run([sys.executable, __file__, "--use", folder], check=True)


if __name__ == "__main__":
    main(sys.argv[1:])
