"""Random clicks and keys over the builder and the decks. Any exception fails the test."""

import os

from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.ui.dialogs.printing.output import PaperDialog
from tests.ui.monkeys import (
    SHARE,
    item_at,
    monkey_settings,
    new_library,
    point_at,
    runs_of,
    shown_window,
)

KEYS = """Up Down Left Right Home End PgDown Shift+Down Return Esc Tab Del + - 0 2 3 Alt+M Alt+T
Ctrl+A Ctrl+Z Ctrl+Y Ctrl+N Ctrl+Shift+N Ctrl+D Ctrl+W Ctrl+PgDown Ctrl+L Ctrl+T Ctrl+J Ctrl+F F9
F2 Ctrl+S Ctrl+I Ctrl+Shift+H Ctrl+Shift+T Ctrl+Shift+Del Ctrl+Shift+F Ctrl+B Ctrl+1 Ctrl+2"""
WORDS = ("2 wolf\n", "e\n", "t:head", '("', "<b>&x</b>\n", "zzz", "-1 a\n")
RUNS = int(os.environ.get("MONKEY_RUNS", 2))
ACTS = ["close", *["click", "key"] * 4, "type"]
STEP = st.tuples(st.sampled_from(ACTS), SHARE, SHARE)


def take_step(window, user, act, first, second):
    over = QApplication.activePopupWidget() or user.dialog
    if over and (act == "close" or isinstance(over, QFileDialog)):
        over.close()
    elif window.workspace.showing not in ("builder", "decks"):
        window.workspace.show("builder")
    elif act == "click":
        area = over or window.front
        point = point_at(area, first, second)
        target = area.childAt(point) or area
        QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=target.mapFrom(area, point))
    elif act == "key":
        user.press(item_at(KEYS.split(), first))
    elif act == "type":
        user.type(item_at(WORDS, first))
    QApplication.processEvents()


@monkey_settings(RUNS)
@given(steps=runs_of(STEP, 150))
def test_nothing_breaks(qtbot, user, monkeypatch, steps):
    # It would wait for an answer.
    monkeypatch.setattr(PaperDialog, "choose_printer", lambda _: None)
    with new_library() as library, shown_window(qtbot, library, FRANKENFUR) as window:
        workspace = window.workspace
        workspace.open_deck(library.decks.find(FRANKENFUR, "Fang and Feather"))
        window.front.figures.live.setEnabled(False)  # a click there would start the compiler
        with qtbot.captureExceptions() as raised:
            for step in steps:
                take_step(window, user, *step)
        if raised:
            raise raised[0][1]
        assert "hit a bug" not in workspace.message.text
        assert set(workspace.tabs) <= library.decks.names(FRANKENFUR).keys()
