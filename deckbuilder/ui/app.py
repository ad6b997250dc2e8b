"""Starts the window. Qt is imported only once the machine is known to be able to run it."""

from __future__ import annotations

import gc
import os
import signal
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from deckbuilder.formats.samples import open_library
from deckbuilder.library.backups import Reason
from deckbuilder.ui import system

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from deckbuilder.cards.game import Game
    from deckbuilder.ui.window import Window


def run(folder: Path, game: Game | None = None) -> int:
    """Show the window until it is closed. Without a game, it opens on the one last used."""
    system.check()
    # Start-up makes many objects and no garbage: collecting would only slow it, and later frames.
    gc.disable()
    application = _application()
    window = _window(folder, game)
    sys.excepthook = lambda _kind, error, _traceback: window.workspace.report(error)
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: application.quit())
    window.showMaximized() if window.cramped else window.show()
    gc.freeze()
    gc.enable()
    with window.workspace.library as library:
        code = application.exec()
        if not library.database.damage:
            library.database.backups.make_if_changed(Reason.AUTOMATIC)
    return code


def _window(folder: Path, game: Game | None) -> Window:
    """If the library will not open, the user may mend it and try again."""
    from deckbuilder.ui.window import Window

    while True:
        try:
            with ExitStack() as unless_opened:
                window = Window(unless_opened.enter_context(open_library(folder)), game)
                unless_opened.pop_all()
                return window
        except Exception as error:
            from deckbuilder.ui.safety import recovery

            recovery.mend(folder, error)


def _application() -> QApplication:
    from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    said: list[str] = []

    def listen(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        said.append(message)
        if kind == QtMsgType.QtFatalMsg:  # Qt aborts as soon as this returns
            reason = f"The window cannot open on this display (Qt says: {said[0]})."
            print(reason, system.WITHOUT_A_WINDOW, file=sys.stderr, flush=True)
            os._exit(2)

    qInstallMessageHandler(listen)
    application = QApplication(["deckbuilder"])
    qInstallMessageHandler(None)  # type: ignore[arg-type, unused-ignore]
    application.setApplicationName("Deck Lab")
    application.setDesktopFileName("deckbuilder")
    return application
