"""Seeded random clicks and keys over the builder and the decks. Any exception fails the test."""

import os
import random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.ui.dialogs.printing.output import PaperDialog

KEYS = """Up Down Left Right Home End PgDown Shift+Down Return Esc Tab Del + - 0 2 3 Alt+M Alt+T
Ctrl+A Ctrl+Z Ctrl+Y Ctrl+N Ctrl+Shift+N Ctrl+D Ctrl+W Ctrl+PgDown Ctrl+L Ctrl+T Ctrl+J Ctrl+F F9
F2 Ctrl+S Ctrl+I Ctrl+Shift+H Ctrl+Shift+T Ctrl+Shift+Del Ctrl+Shift+F Ctrl+B Ctrl+1 Ctrl+2"""
WORDS = ("2 wolf\n", "e\n", "t:head", '("', "<b>&x</b>\n", "zzz", "-1 a\n")
SEEDS = int(os.environ.get("MONKEY_SEEDS", 2))


@pytest.mark.parametrize("seed", range(SEEDS))
def test_nothing_breaks(window, workspace, starter, user, seed, monkeypatch):
    monkeypatch.setattr(
        PaperDialog, "choose_printer", lambda _: None
    )  # it would wait for an answer
    chance = random.Random(seed)
    window.front.figures.live.setEnabled(False)  # a click there would start the compiler
    for _ in range(150):
        over = QApplication.activePopupWidget() or user.dialog
        if over and (chance.random() < 0.2 or isinstance(over, QFileDialog)):
            over.close()
        elif workspace.showing not in ("builder", "decks"):
            workspace.show("builder")
        elif (roll := chance.random()) < 0.45:
            area = over or window.front
            point = QPoint(chance.randrange(area.width()), chance.randrange(area.height()))
            target = area.childAt(point) or area
            QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=target.mapFrom(area, point))
        elif roll < 0.9:
            user.press(chance.choice(KEYS.split()))
        else:
            user.type(chance.choice(WORDS))
        QApplication.processEvents()
    while over := QApplication.activePopupWidget() or user.dialog:
        over.close()
    assert "hit a bug" not in workspace.message.text
    assert set(workspace.tabs) <= workspace.library.decks.names(FRANKENFUR).keys()
