"""Times the subcommands, start-up included: python tests/benchmarks/commands.py [CARDS ...]"""

import os
import shlex
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from window import DECKS, generate

import deckbuilder.app  # noqa: F401 - it lists the games
from deckbuilder.formats.samples import open_library

COMMANDS = """
cards search "c:red vp>2 draw" --json
cards search is:manual
cards export -o cards.csv
cards import cards.csv
deck list
deck check "Shell Garden"
deck export "Shell Garden" --format text -o deck.txt
deck import deck.txt
deck export "Shell Garden" --format png -o deck.png
deck odds "Shell Garden" --draw 8 --want t:head --want t:legs
print "Shell Garden" --sheet a4 -o deck.pdf
goldfish "Shell Garden" --seed 1
simulate "Shell Garden" --seed 1 --games 100000
tune "Shell Garden" --seed 1
collection import deck.txt
collection missing "Shell Garden" "Deep Mischief"
collection export -o owned.csv
library backup
library check
""".strip().splitlines()


def seconds(folder, command):
    # An installed program has its bytecode, whatever this shell's settings.
    env = os.environ | {"DECKBUILDER_HOME": str(folder / "library"), "PYTHONDONTWRITEBYTECODE": ""}
    program = [sys.executable, "-m", "deckbuilder", *shlex.split(command)]
    began = time.perf_counter()
    done = subprocess.run(program, cwd=folder, env=env, capture_output=True, text=True)
    if done.returncode > 1:
        sys.exit(f"{command}: {done.stderr}")
    return time.perf_counter() - began


def main(sizes):
    columns = []
    for size in (0, *sizes):
        with TemporaryDirectory() as scratch:
            folder = Path(scratch)
            if size:
                generate(folder / "library", size)
            else:
                open_library(folder / "library").close()
                seconds(folder, 'simulate "Shell Garden" --games 1')  # compiles, if need be
            columns.append([seconds(folder, command) for command in COMMANDS])
    titles = ["samples", *(f"{size:,}" for size in sizes)]
    print(
        f"Seconds; the generated libraries also hold {DECKS:,} decks".ljust(64), *titles, sep="\t"
    )
    for command, *row in zip(COMMANDS, *columns, strict=True):
        print(command.ljust(64), *(f"{value:.2f}" for value in row), sep="\t")


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [3_000, 30_000])
