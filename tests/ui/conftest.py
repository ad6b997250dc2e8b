import pytest
from PySide6.QtCore import QEvent

from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.ui.window import Window


@pytest.fixture
def open_window(qapp, qtbot, library):
    """Opens a shown, active window on the library, as often as it is called."""
    windows = []

    def opened(game=FRANKENFUR):
        window = Window(library, game)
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
