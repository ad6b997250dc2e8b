"""Times Ferrball's Mansion's simulator at each table size: python tests/benchmarks/ferrball.py"""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

import deckbuilder.app  # noqa: F401 - it lists the games
from deckbuilder.formats.samples import open_library
from deckbuilder.games.ferrball.analysis.loop import KERNEL
from deckbuilder.games.ferrball.analysis.report import simulate
from deckbuilder.games.ferrball.game import FERRBALL
from deckbuilder.games.ferrball.match.initial_state import pilots_at

GAMES = 200_000
THREADS = 2


def main():
    with TemporaryDirectory() as folder, open_library(Path(folder)) as library:
        (deck,), catalog = library.decks.all(FERRBALL), library.cards.catalog(FERRBALL)
    KERNEL.prepare()
    print(f"{GAMES:,} games at each size, on {THREADS} threads")
    print("players   games/s  CPU µs/game  decisions/game  rounds  finished  characters win")
    for players in range(1, 7):
        began = time.process_time()
        report = simulate(pilots_at(deck, catalog, players, seed=1), GAMES, THREADS)
        microseconds = (time.process_time() - began) / GAMES * 1e6
        rates = [each.rate.value for each in report.characters]
        print(
            f"{players:7} {GAMES / report.seconds:9,.0f} {microseconds:12.1f} "
            f"{report.moves / GAMES:15.1f} {report.rounds.estimate().value:7.2f} "
            f"{1 - report.unfinished / GAMES:9.3%}  {min(rates):.1%} to {max(rates):.1%}"
        )


if __name__ == "__main__":
    main()
