"""Times `cards import` on generated lists: python tests/benchmarks/import_cards.py [CARDS]

The target is 30,000 cards within 3 s, start-up included.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import deckbuilder.app  # noqa: F401 - it lists the games
from deckbuilder.cards.card import Card, Printing
from deckbuilder.formats import card_list
from deckbuilder.formats.samples import open_library
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME

WORDS = ["Moth", "Séance", "Igor’s", "Copper", "Wailing", "Stitch", "Bolt", "draw", "a", "card"]


def generated(count, seed):
    rng = random.Random(seed)
    for number in range(count):
        kind = GAME.types[number % len(GAME.types)]
        yield Card(
            GAME.key,
            f"{WORDS[number % 7]} {WORDS[number // 7 % 7]} {number}",
            kind.name,
            rng.choice(GAME.colors),
            tuple((field.key, rng.randint(0, 9)) for field in kind.fields),
            " ".join(rng.choices(WORDS, k=rng.randint(0, 16))),
            printings=(Printing(f"Set {number // 300}", str(number % 300), "Common"),),
        )


def timed(label, library, *args):
    before, start = os.times(), time.perf_counter()
    command = [sys.executable, "-m", "deckbuilder", "--library", library, *args]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    cpu = sum(os.times()[2:4]) - sum(before[2:4])
    print(f"{label:<28}{time.perf_counter() - start:6.2f} s  ({cpu:.2f} s of CPU)")


def main(count):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for suffix in (".csv", ".xlsx"):
            library, first, second = (folder / f"{n}{suffix}" for n in ("library", "a", "b"))
            open_library(library).close()
            card_list.write(first, GAME, generated(count, 1))
            card_list.write(second, GAME, generated(count, 2))
            timed(f"{count:,} new cards, {suffix}", library, "cards", "import", first)
            timed("  the same again", library, "cards", "import", first)
            timed("  every card changed", library, "cards", "import", second)
            timed("  export", library, "cards", "export", "-o", second)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 30_000)
