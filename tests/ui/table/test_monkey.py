"""Any run of clicks, drags and keys leaves the table in step with its match, and leaks no hand."""

import os

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match.board import Zone
from deckbuilder.games.frankenfur.match.initial_state import deal
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player, Setup
from deckbuilder.ui.screens.table.session import DealtGame
from tests.games.frankenfur.scenario import stand_ins
from tests.ui.monkeys import SHARE, item_at, monkey_settings, new_library, runs_of, shown_window
from tests.ui.table.conftest import User, make_card

RUNS = int(os.environ.get("MONKEY_RUNS", 1))
STEPS = int(os.environ.get("MONKEY_STEPS", 60))
KEYS = "Left Right Up Down Return Return Return Space Esc 1 2 U P D H H T M K B S + - Y Z , . End"
ACTS = ["button", *["key"] * 4, *["drag"] * 2, *["click"] * 3]
STEP = st.tuples(st.sampled_from(ACTS), SHARE, SHARE)
PERSON, PILOT = PilotStyle.PERSON, PilotStyle.NOVICE
TABLES = {
    "one-on-one": [PERSON],
    "free-for-all": [PERSON, PILOT, PERSON],
    "party": [PilotStyle.ONLY_DRAWS, PERSON, PilotStyle.ONLY_DRAWS],
}
BY_HAND = [make_card(f"Odd {kind}", kind, text="Juggle.") for kind in ("Head", "Assistant")] * 4


def somewhere(board_view, share):
    """Mostly on a piece that answers to a click."""
    offer, pieces = board_view.offer, board_view.scene.pieces
    live = [piece for piece in pieces if piece.ref in offer.targets or piece.ref in offer.grabs]
    often = live * (1 + 2 * len(pieces) // len(live)) if live else []
    return item_at([*often, *pieces], share).bounds.center().toPoint()


def take_step(user, act, first, second):
    board_view, table = user.board_view, user.table
    if user.match.over and act == "key" and second < 0.75:
        table.dealer.deal_again(int(first * 1000))
    elif act == "key":
        user.keys(item_at(KEYS.split(), first))
    elif act == "button":
        tools = [table.by_hand.tools[name] for name in ("Draw", "Look at top", "Search Deck")]
        usable = [each for each in (*table.prompt.buttons, *tools) if each.isVisible()]
        user.press(item_at(usable or [table.toolbar.hint], first))
    else:
        start = end = somewhere(board_view, first)
        QTest.mousePress(board_view, Qt.MouseButton.LeftButton, pos=start)
        if act == "drag":
            QTest.mouseMove(board_view, start + QPoint(0, -20))
            QApplication.processEvents()
            end = somewhere(board_view, second)
        QTest.mouseRelease(board_view, Qt.MouseButton.LeftButton, pos=end)
    QApplication.processEvents()


def check(user):
    session, pieces = user.table.session, user.board_view.scene.pieces
    assert session.board == user.match.board(session.viewer)
    hands = {p.ref.at.seat for p in pieces if p.rises and p.ref.at.zone == Zone.HAND}
    assert hands <= {session.viewer}
    assert not (session.awaiting_handover and session.viewer is not None)


@pytest.mark.parametrize("mode", TABLES)
@monkey_settings(RUNS)
@given(seed=st.integers(0, 999), steps=runs_of(STEP, STEPS))
def test_random_use(qtbot, mode, seed, steps):
    with new_library() as library, shown_window(qtbot, library, FRANKENFUR) as window:
        decks, catalog = library.decks.all(FRANKENFUR), library.cards.catalog(FRANKENFUR)
        others = list(stand_ins().values())[seed % 4 :: 4]
        players = tuple(
            Player(f"Seat {n}", style, (*deal(decks[n], catalog), *BY_HAND, *others[n::3]))
            for n, style in enumerate(TABLES[mode])
        )
        user = User(window, qtbot)
        user.table.dealer.begin(DealtGame(Match(Setup(players, seed, mode)), "Test"))
        user.table.session.animated, user.table.session.pace = True, 0
        with qtbot.captureExceptions() as raised:
            for step in steps:
                take_step(user, *step)
                check(user)
        if raised:
            raise raised[0][1]
