"""Times a launch against a bare window's: python tests/benchmarks/launch.py [CARDS ...]

Each figure runs from starting the process until its window has painted. Without a display, the
windows are painted offscreen.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 11
SHELL = dict(os.environ)  # before the generator sets it to paint offscreen
BARE = """
import os, time, sqlmodel
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication([]); window = QMainWindow(); window.show()
while not window.windowHandle().isExposed(): application.processEvents()
application.processEvents()
print(time.time(), flush=True); os._exit(0)
"""
OURS = """
import os, time
from deckbuilder.app import main
from deckbuilder.ui import app

def run(folder, game):
    window = app.start(folder, game)
    application, gallery = app._application(), window.front.browser.gallery
    furnish, painted, marks = window._furnish, [], gallery._painted_marks
    # The window calls this once its first paint is on the screen.
    window._furnish = lambda: (painted.append((time.time(), len(marks))), furnish())
    while not painted: application.processEvents()
    assert painted[0][1], "no card was painted"
    from deckbuilder.render.pictures import thumbnails
    while gallery.hurried or thumbnails().busy: application.processEvents(); time.sleep(0.001)
    application.processEvents()
    print(painted[0][0], time.time(), flush=True); os._exit(0)

app.run = run
main()
"""


def launch(folder):
    # An installed program has its bytecode, whatever this shell's settings.
    env = SHELL | {"DECKBUILDER_HOME": str(folder), "PYTHONDONTWRITEBYTECODE": ""}
    env["PYTHONPYCACHEPREFIX"] = str(Path(folder, "bytecode"))
    env["QT_LOGGING_RULES"] = "default.warning=false"  # the offscreen platform's remarks
    if sys.platform == "linux" and not (env.get("DISPLAY") or env.get("WAYLAND_DISPLAY")):
        env["QT_QPA_PLATFORM"] = "offscreen"

    def once(code):
        start = time.time()
        said = subprocess.check_output([sys.executable, "-c", code], env=env)
        return [float(moment) - start for moment in said.split()]

    once(BARE), once(OURS)
    rounds = [once(BARE) + once(OURS) for _ in range(ROUNDS)]
    medians = list(map(statistics.median, zip(*rounds, strict=True)))
    titles = "a bare window", "the catalog, painted", "every pane and picture"
    for title, seconds in zip(titles, medians, strict=True):
        print(f"  {title:26}{seconds:5.2f} s  {seconds / medians[0]:5.2f} times", flush=True)


def main(arguments):
    from window import generate

    for size in map(int, arguments or (3_000, 30_000)):
        with tempfile.TemporaryDirectory() as folder:
            generate(Path(folder), size)
            print(f"{size:,} cards")
            launch(folder)


if __name__ == "__main__":
    main(sys.argv[1:])
