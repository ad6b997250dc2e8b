"""Random use of every screen of each game, in a library full of names like markup.

MONKEY_RUNS and MONKEY_STEPS make it run longer.
"""

import os
import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QContextMenuEvent, QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
    QMenu,
    QScrollBar,
)

from deckbuilder.cards.registry import GAMES
from deckbuilder.library import checks
from deckbuilder.ui.dialogs.printing.output import PaperDialog
from deckbuilder.ui.navigation import PlayDeck
from deckbuilder.ui.window import PLACES
from deckbuilder.ui.workspace import LOG_NAME
from tests.safety.markup import obeyed, odd, plant
from tests.ui.monkeys import (
    SHARE,
    item_at,
    monkey_settings,
    new_library,
    point_at,
    runs_of,
    shown_window,
)
from tests.ui.simulator.conftest import few_games  # noqa: F401

RUNS = int(os.environ.get("MONKEY_RUNS", 1))
STEPS = int(os.environ.get("MONKEY_STEPS", 30))  # on each screen
KEYS = "Up Down Left Right Home End PgDown Shift+Down Return Space Esc Tab Del + - 0 2 Ctrl+A H"
WORDS = ("2 zq\n", "e\n", "t:", '("', f"{odd('typed', 1)}\n", "9" * 12 + "\n", "-1 a\n")
LEAVING = re.compile("^Quit|^Switch to|theme$")
WAITING = QScrollBar, QAbstractSpinBox  # their menus run an event loop of their own
LEFT = Qt.MouseButton.LeftButton
ACTS = Counter(close=2, press=5, point=8, choose=1, command=3, key=4, type=2)  # how often
STEP = st.tuples(st.sampled_from(list(ACTS.elements())), st.tuples(SHARE, SHARE, SHARE))


class Monkey:
    def __init__(self, window, user):
        self.window, self.user = window, user

    @property
    def over(self):
        return QApplication.activePopupWidget() or self.user.dialog

    def step(self, act, shares):
        """The shares make the act's choices, one each."""
        over, self.shares = self.over, iter(shares)
        # A file dialog would let it write anywhere.
        if over and (isinstance(over, QFileDialog) or act == "close"):
            over.close()
        elif isinstance(over, QMenu) and over.actions():
            over.setActiveAction(self._pick(over.actions()))
            self.user.press("Return")
        elif act != "close":
            getattr(self, act)(over or self.window.front)
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def press(self, area):
        if button := self._any(area, QAbstractButton):
            QTest.mouseClick(button, LEFT)

    def choose(self, area):
        if (box := self._any(area, QComboBox)) and box.count():
            box.setCurrentIndex(place := self._pick(range(box.count())))
            box.activated.emit(place)

    def point(self, area):
        point = point_at(area, next(self.shares), next(self.shares))
        target = area.childAt(point) or area
        at, anywhere = target.mapFrom(area, point), area.mapToGlobal(point)
        match self._pick(["click", "click", "double", "menu", "hover"]):
            case "click":
                QTest.mouseClick(target, LEFT, pos=at)
            case "double":
                QTest.mouseDClick(target, LEFT, pos=at)
            case "menu" if not isinstance(target, WAITING):
                reason = QContextMenuEvent.Reason.Mouse
                QApplication.sendEvent(target, QContextMenuEvent(reason, at, anywhere))
            case "hover":
                QApplication.sendEvent(target, QHelpEvent(QEvent.Type.ToolTip, at, anywhere))

    def command(self, area):
        window = self.window
        commands = self._pick([window.commands, window.front.commands() or window.commands])
        command = self._pick(commands)
        if not self.over and command.enabled() and not LEAVING.search(command.title):
            with window.workspace.guard():
                command.run()

    def key(self, area):
        self.user.press(self._pick(KEYS.split()))

    def type(self, area):
        for character in self._pick(WORDS):
            if not isinstance(self.over, QFileDialog):
                self.user.type(character)

    def _pick(self, items):
        return item_at(items, next(self.shares))

    def _any(self, area, kind):
        usable = [each for each in area.findChildren(kind) if each.isVisible() and each.isEnabled()]
        return self._pick(usable) if usable else None


@st.composite
def tours(draw):
    """Every screen, in any order, each with the steps to take there."""
    steps = runs_of(STEP, STEPS)
    return [(key, draw(steps)) for key in draw(st.permutations(list(PLACES)))]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@monkey_settings(RUNS)
@given(visits=tours())
def test_nothing_breaks_and_names_stay_text(qtbot, user, game, monkeypatch, visits):
    monkeypatch.setattr("deckbuilder.ui.screens.table.dealer.PATIENCE_SECONDS", 60)
    with new_library() as library:
        deck = plant(library, game)
        with shown_window(qtbot, library, game) as window:
            take_tour(window, user, library, game, deck, monkeypatch, visits)


def take_tour(window, user, library, game, deck, monkeypatch, visits):
    workspace, log = window.workspace, library.folder / LOG_NAME
    monkeypatch.setattr("sys.excepthook", lambda _, error, __: workspace.report(error))
    monkeypatch.setattr(PaperDialog, "choose_printer", lambda _: None)
    monkey, found = Monkey(window, user), set()
    workspace.request(PlayDeck(deck))
    for key, steps in visits:
        if library.decks.exists(game, deck.id):
            workspace.open_deck(deck, show=False)
        for step in steps:
            if not monkey.over:
                workspace.show(key)
            monkey.step(*step)
            found.update(obeyed())
        while monkey.over:
            monkey.over.close()
    window.close()
    assert not log.exists(), log.read_text()
    assert not found
    assert checks.check(library.folder) == []
