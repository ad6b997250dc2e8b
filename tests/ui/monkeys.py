"""What the monkey tests share: random use of the window, drawn by Hypothesis."""

from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtWidgets import QApplication

from deckbuilder.app import SCREENS
from deckbuilder.formats.samples import open_library
from deckbuilder.ui.window import Window

# A step is drawn before the window exists, so it names a place or an item by a share of the whole.
SHARE = st.integers(0, 999).map(lambda thousandths: thousandths / 1000)


def monkey_settings(runs):
    return settings(max_examples=runs, suppress_health_check=list(HealthCheck))


def runs_of(step, length):
    """Hypothesis begins with one step over and over, which is not worth opening a window for."""
    return st.lists(step, min_size=length, max_size=length).filter(lambda run: len(set(run)) > 1)


def item_at(items, share):
    return items[int(share * len(items))]


def point_at(area, across, down):
    return QPoint(int(across * area.width()), int(down * area.height()))


@contextmanager
def new_library():
    """Each run has a library of its own, so that a failing run can be repeated and shrunk."""
    with TemporaryDirectory() as folder, open_library(Path(folder)) as library:
        library.settings.set("simulator/live", False)
        yield library


@contextmanager
def shown_window(qtbot, library, game):
    window = Window(library, game, SCREENS)
    try:
        window.resize(1280, 720)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        yield window
    finally:
        while over := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            over.close()
        window.close()
        window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
