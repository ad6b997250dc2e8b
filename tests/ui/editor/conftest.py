import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

KEYS = {"\n": Qt.Key.Key_Return, "\t": Qt.Key.Key_Tab}


@pytest.fixture
def editor(workspace):
    return workspace.show("editor")


@pytest.fixture
def keys(qapp):
    """Types into whatever has the keyboard. A part such as "<Ctrl+G>" is one key."""

    def keys(*parts):
        for part in parts:
            if part.startswith("<"):
                QTest.keySequence(QApplication.focusWidget(), QKeySequence(part[1:-1]))
            else:
                for letter in part:
                    QTest.keyClick(QApplication.focusWidget(), KEYS.get(letter, letter))
            qapp.processEvents()

    return keys


@pytest.fixture
def box(editor, keys, qtbot):
    """Three cards of the set Box, entered from the keyboard."""
    keys("Zap\ne1 Hum a tune.\nBox\n1\n", "Pop\n2 Sing a song.\n", "Fizz\n3 \n")
    qtbot.waitUntil(lambda: editor.cards.view.items[0].name == "Fizz")


@pytest.fixture
def settle(workspace, qtbot):
    return lambda: qtbot.waitUntil(lambda: not workspace.jobs.running)


@pytest.fixture
def shown_dialog(window, qtbot):
    """Gives the dialog that is open, once it has the keyboard."""

    def shown_dialog():
        dialog = QApplication.activeModalWidget()
        dialog.activateWindow()
        qtbot.waitUntil(dialog.isActiveWindow)
        return dialog

    return shown_dialog


@pytest.fixture
def back(window, qtbot):
    """Gives the keyboard back to the window, as a window manager would after a dialog."""

    def back():
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)

    return back
