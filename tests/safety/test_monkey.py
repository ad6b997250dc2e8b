"""Seeded random use of every screen of each game, in a library full of names like markup.

MONKEY_SEEDS and MONKEY_STEPS make it run longer.
"""

import os
import re
from random import Random

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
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
from deckbuilder.ui.window import PLACES
from deckbuilder.ui.workspace import LOG_NAME
from tests.safety.markup import obeyed, odd, plant
from tests.ui.simulator.conftest import few_games  # noqa: F401

SEEDS = range(*map(int, os.environ.get("MONKEY_SEEDS", "1").split()))
STEPS = int(os.environ.get("MONKEY_STEPS", 30))  # on each screen
KEYS = "Up Down Left Right Home End PgDown Shift+Down Return Space Esc Tab Del + - 0 2 Ctrl+A H"
WORDS = ("2 zq\n", "e\n", "t:", '("', f"{odd('typed', 1)}\n", "9" * 12 + "\n", "-1 a\n")
LEAVING = re.compile("^Quit|^Switch to|theme$")
WAITING = QScrollBar, QAbstractSpinBox  # their menus run an event loop of their own
LEFT = Qt.MouseButton.LeftButton


class Monkey:
    def __init__(self, window, user, seed):
        self.window, self.user, self.chance = window, user, Random(seed)

    @property
    def over(self):
        return QApplication.activePopupWidget() or self.user.dialog

    def step(self):
        over, chance = self.over, self.chance
        # A file dialog would let it write anywhere.
        if over and (isinstance(over, QFileDialog) or chance.random() < 0.15):
            over.close()
        elif isinstance(over, QMenu) and over.actions():
            over.setActiveAction(chance.choice(over.actions()))
            self.user.press("Return")
        else:
            acts = self.press, self.point, self.choose, self.command, self.key, self.type
            chance.choices(acts, (5, 8, 1, 3, 4, 2))[0](over or self.window.front)
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def press(self, area):
        if button := self._any(area, QAbstractButton):
            QTest.mouseClick(button, LEFT)

    def choose(self, area):
        if (box := self._any(area, QComboBox)) and box.count():
            box.setCurrentIndex(place := self.chance.randrange(box.count()))
            box.activated.emit(place)

    def point(self, area):
        point = QPoint(self.chance.randrange(area.width()), self.chance.randrange(area.height()))
        target = area.childAt(point) or area
        at, anywhere = target.mapFrom(area, point), area.mapToGlobal(point)
        match self.chance.choice(["click", "click", "double", "menu", "hover"]):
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
        commands = self.chance.choice([window.commands, window.front.commands() or window.commands])
        command = self.chance.choice(commands)
        if not self.over and command.enabled() and not LEAVING.search(command.title):
            with window.workspace.guard():
                command.run()

    def key(self, area):
        self.user.press(self.chance.choice(KEYS.split()))

    def type(self, area):
        for character in self.chance.choice(WORDS):
            if not isinstance(self.over, QFileDialog):
                self.user.type(character)

    def _any(self, area, kind):
        usable = [each for each in area.findChildren(kind) if each.isVisible() and each.isEnabled()]
        return self.chance.choice(usable) if usable else None


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_nothing_breaks_and_names_stay_text(open_window, library, user, game, seed, monkeypatch):
    deck = plant(library, game)
    window = open_window(game)
    workspace, log = window.workspace, library.folder / LOG_NAME
    monkeypatch.setattr("sys.excepthook", lambda _, error, __: workspace.report(error))
    monkeypatch.setattr(PaperDialog, "choose_printer", lambda _: None)
    monkey, found = Monkey(window, user, f"{game.key} {seed}"), set()
    workspace.show("table").play(deck)
    for key in monkey.chance.sample(list(PLACES), len(PLACES)):
        if library.decks.exists(game, deck.id):
            workspace.open_deck(deck, show=False)
        for _ in range(STEPS):
            if not monkey.over:
                workspace.show(key)
            monkey.step()
            found.update(obeyed())
        while monkey.over:
            monkey.over.close()
    window.close()
    assert not log.exists(), log.read_text()
    assert not found
    assert checks.check(library.folder) == []
