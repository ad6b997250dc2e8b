import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, __version_info__
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from deckbuilder.app import SCREENS
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.ui.window import Window


def drag_point(point):
    """Qt 6.12 deprecates the only kind of point that earlier ones take."""
    return QPointF(point) if __version_info__ >= (6, 12) else point


@pytest.fixture
def open_window(qapp, qtbot, library, monkeypatch):
    """Opens a shown, active window on the library, as often as it is called."""
    windows = []
    library.settings.set("simulator/live", False)  # or each test would start the simulator
    # However busy the machine, a game is dealt at once.
    monkeypatch.setattr("deckbuilder.ui.screens.table.dealer.PATIENCE_SECONDS", 60)

    def opened(game=FRANKENFUR):
        window = Window(library, game, SCREENS)
        windows.append(window)
        window.resize(1280, 720)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    yield opened
    for window in windows:
        window.close()
        window.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def workspace(window):
    return window.workspace


class User:
    """Works the window as a person would: keys go to whatever has the focus."""

    def __init__(self, qtbot):
        self.wait_until = qtbot.waitUntil

    @property
    def focus(self):
        QApplication.processEvents()
        # Kept, since PySide drops a child's wrapper with its parent's.
        popup = self._popup = QApplication.activePopupWidget()
        if popup:
            return popup.focusWidget() or popup
        if QApplication.focusWidget() is None:  # no window manager gives it back after a dialog
            shown = [w for w in QApplication.topLevelWidgets() if w.isVisible() and w.isWindow()]
            (self.dialog or next(w for w in shown if isinstance(w, Window))).activateWindow()
            QApplication.processEvents()
        return QApplication.focusWidget() or QApplication.activeWindow()

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    def press(self, *keys):
        for each in keys:
            QTest.keySequence(self.focus, QKeySequence(each))
        QApplication.processEvents()

    def type(self, text):
        """A line break is Enter."""
        for character in text:
            if character == "\n":
                self.press("Return")
            else:
                QTest.keyClicks(self.focus, character)

    def click(self, widget, point=None, held=Qt.KeyboardModifier.NoModifier):
        assert self.focus and widget.isVisible() and widget.isEnabled()
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, held, point or widget.rect().center())
        QApplication.processEvents()

    def click_item(self, view, name, held=Qt.KeyboardModifier.NoModifier):
        corner = view.rect_of(self._find(view, name)).topLeft()
        self.click(view.viewport(), corner + QPoint(60, 12), held)

    def click_step(self, view, name, step):
        self.click(view.viewport(), view.step_button(self._find(view, name), step).center())

    def click_button(self, owner, text):
        QApplication.processEvents()
        buttons = [b for b in owner.findChildren(QAbstractButton) if b.isVisible()]
        self.click(next(b for b in buttons if text in (b.text(), b.accessibleName())))

    def choose(self, combo, text):
        self.click(combo)
        view = combo.view()
        view.setCurrentIndex(view.model().index(combo.findText(text), 0))
        assert view.currentIndex().isValid()
        QTest.keyClick(view, Qt.Key.Key_Return)
        QApplication.processEvents()

    def command(self, title):
        self.press("Ctrl+K")
        self.type(f"{title}\n")

    def drop(self, widget, data):
        """Whether the widget took it."""
        held = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        how = Qt.DropAction.CopyAction, data, *held
        arrival = QDragEnterEvent(drag_point(QPoint(20, 20)), *how)
        QApplication.sendEvent(widget, arrival)
        if arrival.isAccepted():
            QApplication.sendEvent(widget, QDropEvent(QPointF(20, 20), *how))
        return arrival.isAccepted()

    def _find(self, view, name):
        QApplication.processEvents()
        index = [item.name for item in view.items].index(name)
        view.reveal(index)
        return index


@pytest.fixture
def user(qtbot):
    return User(qtbot)


@pytest.fixture
def builder(workspace):
    return workspace.show("builder")


@pytest.fixture
def starter(workspace):
    """A legal deck of 50 cards, open in the builder."""
    deck = workspace.library.decks.find(FRANKENFUR, "Fang and Feather")
    workspace.open_deck(deck)
    return deck
