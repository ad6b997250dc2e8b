"""Any run of clicks, drags and keys leaves the table in step with its match, and leaks no hand."""

import os
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from deckbuilder.games.frankenfur.match.board import Zone
from deckbuilder.games.frankenfur.match.initial_state import deal
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player, Setup
from deckbuilder.ui.screens.table.session import DealtGame

STEPS = int(os.environ.get("MONKEY_STEPS", 60))
KEYS = "Left Right Up Down Return Return Return Space Esc 1 2 P D H H T M K B S + - Y Z , . End"
PERSON, PILOT = PilotStyle.PERSON, PilotStyle.BEST_SCORE
TABLES = {
    "one-on-one": [PERSON],
    "free-for-all": [PERSON, PILOT, PERSON],
    "party": [PilotStyle.ONLY_DRAWS, PERSON, PilotStyle.ONLY_DRAWS],
}


@pytest.mark.parametrize("mode", TABLES)
def test_random_use(user, decks, catalog, card, mode):
    chance, board_view, table = Random(STEPS), user.board_view, user.table
    odd = [card(f"Odd {kind}", kind, text="Juggle.") for kind in ("Head", "Assistant")] * 4
    players = [
        Player(f"Seat {n}", style, (*deal(decks[n], catalog), *odd))
        for n, style in enumerate(TABLES[mode])
    ]
    table.dealer.begin(DealtGame(Match(Setup(tuple(players), STEPS, mode)), "Test"))
    table.session.animated = True
    table.session.pace = 0

    def somewhere():
        offer = board_view.offer
        live = [
            p for p in board_view.scene.pieces if p.ref in offer.targets or p.ref in offer.grabs
        ]
        piece = chance.choice(live if live and chance.random() < 0.7 else board_view.scene.pieces)
        return piece.bounds.center().toPoint()

    for _ in range(STEPS):
        roll = chance.random()
        if user.match.over and roll < 0.3:
            table.dealer.deal_again(chance.randrange(1000))
        elif roll < 0.4:
            user.keys(chance.choice(KEYS.split()))
        elif roll < 0.5:
            tools = [table.by_hand.tools[name] for name in ("Draw", "Look at top", "Search Deck")]
            usable = [b for b in (*table.prompt.buttons, *tools) if b.isVisible()]
            user.press(chance.choice(usable or [table.toolbar.hint]))
        else:
            start = end = somewhere()
            QTest.mousePress(board_view, Qt.MouseButton.LeftButton, pos=start)
            if roll < 0.7:
                QTest.mouseMove(board_view, start + QPoint(0, -20))
                QApplication.processEvents()
                end = somewhere()
            QTest.mouseRelease(board_view, Qt.MouseButton.LeftButton, pos=end)
        QApplication.processEvents()
        viewer = table.session.viewer
        assert table.session.board == user.match.board(viewer)
        hands = {
            p.ref.at.seat for p in board_view.scene.pieces if p.rises and p.ref.at.zone == Zone.HAND
        }
        assert hands <= {viewer}
        assert not (table.session.awaiting_handover and viewer is not None)
