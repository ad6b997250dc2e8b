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
from deckbuilder.ui.screens.table.driver import Sitting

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
    chance, felt, table = Random(STEPS), user.felt, user.table
    odd = [card(f"Odd {kind}", kind, text="Juggle.") for kind in ("Head", "Assistant")] * 4
    players = [
        Player(f"Seat {n}", style, (*deal(decks[n], catalog), *odd))
        for n, style in enumerate(TABLES[mode])
    ]
    table.begin(Sitting(Match(Setup(tuple(players), STEPS, mode)), "Test"))
    table.set_animated(True)
    table.driver.pace = 0

    def somewhere():
        offer = felt.offer
        live = [p for p in felt.scene.pieces if p.spot in offer.targets or p.spot in offer.grabs]
        piece = chance.choice(live if live and chance.random() < 0.7 else felt.scene.pieces)
        return piece.bounds.center().toPoint()

    for _ in range(STEPS):
        roll = chance.random()
        if user.match.over and roll < 0.3:
            table.deal_again(chance.randrange(1000))
        elif roll < 0.4:
            user.keys(chance.choice(KEYS.split()))
        elif roll < 0.5:
            tools = [table.by_hand.tools[name] for name in ("Draw", "Look at top", "Search Deck")]
            usable = [b for b in (*table.prompt.buttons, *tools) if b.isVisible()]
            user.press(chance.choice(usable or [table.toolbar.hint]))
        else:
            start = end = somewhere()
            QTest.mousePress(felt, Qt.MouseButton.LeftButton, pos=start)
            if roll < 0.7:
                QTest.mouseMove(felt, start + QPoint(0, -20))
                QApplication.processEvents()
                end = somewhere()
            QTest.mouseRelease(felt, Qt.MouseButton.LeftButton, pos=end)
        QApplication.processEvents()
        viewer = table.driver.viewer
        assert table.board == user.match.board(viewer)
        hands = {
            p.spot.at.seat for p in felt.scene.pieces if p.rises and p.spot.at.zone == Zone.HAND
        }
        assert hands <= {viewer}
        assert not (table.driver.curtained and viewer is not None)
