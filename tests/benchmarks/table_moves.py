"""Times a move at the table, from the answer to the painted and saved position.

python -m tests.benchmarks.table_moves [WIDTHxHEIGHT ...]

A "frame" is one of the animation's, or the answer to the pointer: the same position painted again.
The slowest are those that paint the faces which the move's own frame left for later.
Set QT_SCALE_FACTOR for a scaled screen.
"""

import gc
import os
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import thread_time

from deckbuilder.app import SCREENS

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["QT_LOGGING_RULES"] = "default.warning=false"  # the offscreen platform's remarks

from PySide6.QtWidgets import QApplication

from deckbuilder.cards.registry import GAMES
from deckbuilder.formats.samples import open_library
from deckbuilder.ui.screens.table.session import DealtGame
from deckbuilder.ui.window import Window

SIZES = "1280x720", "1920x1080", "3840x2160"
MOST_MOVES = 400


def frankenfur(decks, catalog):
    from deckbuilder.games.frankenfur.match.initial_state import deal
    from deckbuilder.games.frankenfur.match.match import Match
    from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player, Setup
    from tests.games.frankenfur.scenario import stand_ins

    decks = [deal(deck, catalog) for deck in decks]
    styles = [PilotStyle.PERSON, *[PilotStyle.BEST_SCORE] * 3]
    four = tuple(Player(f"Seat {n + 1}", styles[n], decks[n]) for n in range(4))
    yield "solitaire", Match(Setup(four[:1], 1))
    yield "one-on-one, two people", Match(Setup((four[0], Player("Two", deck=decks[1])), 1))
    yield "free-for-all", Match(Setup(four, 1, "free-for-all"))
    cards = list(stand_ins().values())
    mixed = [tuple(cards[start::6]) for start in range(4)]
    for count, mode in ((2, "one-on-one"), (4, "free-for-all")):
        players = tuple(Player(f"Seat {n + 1}", styles[n], mixed[n]) for n in range(count))
        yield f"stand-ins for {count}", Match(Setup(players, 1, mode))
    for copies in (1, 10):
        pool = sum(decks, ()) * copies
        party = tuple(Player(f"Seat {n + 1}", styles[n], () if n else pool) for n in range(4))
        yield f"party, {len(pool):,} cards", Match(Setup(party, 1, "party"))


def ferrball(decks, catalog):
    from deckbuilder.games.ferrball.match.initial_state import deal
    from deckbuilder.games.ferrball.match.match import Match
    from deckbuilder.games.ferrball.match.setup import PilotStyle, Player, Setup

    for count in (1, catalog.game.modes[0].players[-1]):
        styles = [PilotStyle.PERSON, *[PilotStyle.PILOT] * (count - 1)]
        players = tuple(Player(f"Seat {n}", style) for n, style in enumerate(styles, 1))
        yield f"Ferrball for {count}", Match(Setup(players, deal(decks[0], catalog), 1))


def timed(act):
    began = thread_time()
    act()
    # Not `processEvents`, which would count the animation's next frame too.
    for _ in ("layout", "paint"):
        QApplication.sendPostedEvents()
    return 1000 * (thread_time() - began)


def time_game(table, match):
    session = table.session

    def then_wait(act):
        """The pilots' timer must not slip a move into another's time."""
        return lambda: (act(), table.timer.stop())

    def catch_up():
        """The faces that a frame had no time for follow in the next ones."""
        while table.board_view.faces.late:
            frames.append(timed(table.board_view.update))

    dealt = timed(then_wait(lambda: table.dealer.begin(DealtGame(match, "Benchmark"))))
    moves, frames = [], []
    while not match.over and session.position < MOST_MOVES:
        catch_up()
        if session.awaiting_handover:
            moves.append(timed(then_wait(session.take_seat)))
            catch_up()
        play = (
            table.session.make
            if session.waiting and not match.warning(match.hint())
            else session.play
        )
        moves.append(timed(then_wait(lambda play=play: play(match.hint()))))
        if session.position % 10 == 0:
            frames.append(timed(table.board_view.update))
    undone = 0
    for _ in range(5):
        catch_up()
        undone = max(undone, timed(then_wait(session.undo)))
    return (
        f"{len(moves):6}{median(moves):8.0f}{quantiles(moves, n=20)[-1]:6.0f}{max(moves):6.0f}"
        f"{median(frames):7.0f}{max(frames):6.0f}{undone:6.0f}{dealt:6.0f}"
    )


def main(sizes):
    QApplication([])
    print("CPU time (ms)".ljust(34), "moves  median   95%  most  frame  most  undo  deal")
    with TemporaryDirectory() as folder, open_library(Path(folder)) as library:
        library.settings.set("simulator/live", False)
        for matches in (frankenfur, ferrball):
            game = GAMES[matches.__name__]
            window = Window(library, game, SCREENS)
            window.show()
            table = window.workspace.show("table").table
            gc.collect()
            gc.freeze()  # as the app does once its window is shown
            for size in sizes:
                window.resize(*map(int, size.split("x")))
                QApplication.processEvents()
                for name, match in matches(library.decks.all(game), window.workspace.catalog):
                    print(f"{size:<11}{name:<23}{time_game(table, match)}", flush=True)
            window.close()


if __name__ == "__main__":
    main(sys.argv[1:] or SIZES)
