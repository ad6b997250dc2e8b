"""The table's session needs no window."""

import subprocess
import sys

import pytest

from deckbuilder.engine.match import LogKind
from deckbuilder.games.frankenfur.match.board import Action, Move
from deckbuilder.games.frankenfur.match.initial_state import deal
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player, Setup
from deckbuilder.ui.screens.table.session import DealtGame, TableSession


@pytest.fixture
def session(decks, catalog):
    cards = deal(decks[0], catalog)
    players = Player("Ada", deck=cards), Player("Bram", PilotStyle.BEST_SCORE, cards)
    session = TableSession(on_move=lambda entries: None, on_change=lambda: None)
    session.start(DealtGame(Match(Setup(players, 7, starter=0)), "Test"))
    return session


def test_it_loads_no_qt():
    code = "import sys, deckbuilder.ui.screens.table.session; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_pilot_answers_and_one_undo_takes_back_both_turns(session):
    first = session.board
    assert session.waiting and session.pause is None
    assert session.make(Move(Action.END_TURN))
    while session.pause is not None:
        session.advance()
    assert session.waiting and session.board.seats[0].turn == 2
    session.undo()
    assert session.board == first


def test_the_log_is_saved_under_its_released_names(session):
    names = [line[0] for line in session.match.save()["log"]]
    assert names == ["start", "deal", "deal", "turn", "draw"]
    assert session.match.log[3].kind is LogKind.TURN
