from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu

from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.cards.deck import Entry, tally
from deckbuilder.games.frankenfur.game import FRANKENFUR


@pytest.fixture
def screen(workspace):
    return workspace.show("collection")


@pytest.fixture
def snapshot(library):
    return lambda: library.collection.snapshot(FRANKENFUR)


@pytest.fixture
def own(library):
    return lambda copies, name, **extras: library.collection.add(
        FRANKENFUR, [OwnedCopies(name, copies, **extras)]
    )


@pytest.fixture
def new_deck(library):
    def new_deck(name, counts, built=False):
        entries = tally(Entry(*pair) for pair in counts.items())
        return library.decks.create(
            replace(FRANKENFUR.new_deck(name), entries=entries, built=built)
        )

    return new_deck


@pytest.fixture
def enter(qtbot):
    def enter(field, text):
        qtbot.keyClicks(field, text)
        qtbot.keyClick(field, Qt.Key.Key_Return)

    return enter


@pytest.fixture
def settle(qtbot, workspace):
    return lambda: qtbot.waitUntil(lambda: not workspace.jobs.running, timeout=20_000)


@pytest.fixture
def shown(window):
    def shown(kind):
        (found,) = [each for each in window.findChildren(kind) if each.isVisible()]
        return found

    return shown


@pytest.fixture
def pick(shown):
    """Chooses from the open menu."""

    def pick(title):
        menu = shown(QMenu)
        (action,) = [each for each in menu.actions() if each.text().startswith(title)]
        menu.close()
        action.trigger()

    return pick


@pytest.fixture
def choose(shown, settle):
    """Answers the open file dialog."""

    def choose(path):
        chooser = shown(QFileDialog)
        QApplication.processEvents()
        chooser.focusWidget().setText(str(path))
        chooser.accept()
        settle()

    return choose


@pytest.fixture
def table():
    """What a view of rows says, after painting it."""

    def table(rows):
        rows.grab()
        return [rows.texts(item) for item in rows.items]

    return table
