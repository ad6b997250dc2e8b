"""Times a launch against a bare window's: python tests/benchmarks/launch.py [CARDS ...]

Each figure runs from starting the process until its whole window has painted. Without a display,
the windows are painted offscreen.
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
print(time.time(), time.process_time(), flush=True); os._exit(0)
"""
OURS = """
import os, time
from deckbuilder.app import main
from deckbuilder.ui import start

def run(folder, game, screens):
    window = start.start(folder, game, screens)
    from PySide6.QtWidgets import QApplication
    from deckbuilder.render.pictures import thumbnails
    while not window.windowHandle().isExposed(): QApplication.processEvents()
    QApplication.processEvents()
    print(time.time(), time.process_time())
    while thumbnails().busy: QApplication.processEvents(); time.sleep(0.001)
    QApplication.processEvents()
    print(time.time(), time.process_time(), flush=True); os._exit(0)

start.run = run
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
        moments = [map(float, line.split()) for line in said.splitlines()]
        return [(clock - start, cpu) for clock, cpu in moments]

    once(BARE), once(OURS)
    rounds = [once(BARE) + once(OURS) for _ in range(ROUNDS)]
    medians = [
        [statistics.median(times) for times in zip(*moment, strict=True)]
        for moment in zip(*rounds, strict=True)
    ]
    titles = "a bare window", "the whole window, painted", "with every picture"
    bare_clock, bare_cpu = medians[0]
    for title, (clock, cpu) in zip(titles, medians, strict=True):
        print(
            f"  {title:28}{clock:5.2f} s {clock / bare_clock:5.2f} times"
            f"   CPU {cpu:5.2f} s {cpu / bare_cpu:5.2f} times",
            flush=True,
        )


def main(arguments):
    from window import generate

    import deckbuilder.app  # noqa: F401 - it lists the games

    for size in map(int, arguments or (3_000, 30_000)):
        with tempfile.TemporaryDirectory() as folder:
            generate(Path(folder), size)
            print(f"{size:,} cards")
            launch(folder)


if __name__ == "__main__":
    main(sys.argv[1:])
