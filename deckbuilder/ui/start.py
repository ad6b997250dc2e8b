"""Starts the window. Qt is imported only once the machine is known to be able to run it."""

from __future__ import annotations

import gc
import linecache
import os
import signal
import sys
from collections.abc import Mapping
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from deckbuilder.cards.registry import GAMES, default_game
from deckbuilder.formats.samples import open_library
from deckbuilder.library.backups import Reason
from deckbuilder.ui import system
from deckbuilder.ui.places import GameScreens

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from deckbuilder.cards.game import Game
    from deckbuilder.library.library import Library
    from deckbuilder.ui.window import Window


def run(folder: Path, game: Game | None, screens: Mapping[str, GameScreens]) -> int:
    """Show the window until it is closed. Without a game, it opens on the one last used."""
    window = start(folder, game, screens)
    application = _application()
    sys.excepthook = lambda _kind, error, _traceback: window.workspace.report(error)
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: application.quit())
    with window.workspace.library as library:
        code = application.exec()
        if not library.database.damage:
            library.database.backups.make_if_changed(Reason.AUTOMATIC)
    return code


def start(folder: Path, game: Game | None, screens: Mapping[str, GameScreens]) -> Window:
    """The window, ready for its first paint."""
    # Each call into Qt may wait this long for a busy job. Python's own 5 ms would stutter.
    sys.setswitchinterval(0.001)
    gc.disable()  # a start makes many objects and no garbage
    window = _window(folder, game, screens)
    if window.start_maximized:
        window.showMaximized()
    else:
        window.show()
    linecache.clearcache()  # PySide reads the source of each imported module, which keeps 4 MB
    gc.freeze()  # these objects live on, so later garbage collections need not pause for them
    gc.enable()
    return window


def last_game(library: Library) -> Game:
    return GAMES.get(library.settings.get("window", {}).get("game"), default_game())


def _window(folder: Path, game: Game | None, screens: Mapping[str, GameScreens]) -> Window:
    """If the library will not open, the user may restore it and try again."""
    while True:
        try:
            with ExitStack() as unless_opened:
                library = unless_opened.enter_context(open_library(folder))
                _application()
                from deckbuilder.ui.window import Window

                window = Window(library, game or last_game(library), screens)
                unless_opened.pop_all()
                return window
        except Exception as error:
            _application()
            from deckbuilder.ui import recovery

            recovery.offer_recovery(folder, error)


@cache
def _application() -> QApplication:
    system.check()
    from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    if isinstance(running := QApplication.instance(), QApplication):
        return running
    messages: list[str] = []

    def listen(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        messages.append(message)
        if kind == QtMsgType.QtFatalMsg:  # Qt aborts as soon as this returns
            reason = f"The window cannot open on this display (Qt says: {messages[0]})."
            print(reason, system.WITHOUT_A_WINDOW, file=sys.stderr, flush=True)
            os._exit(2)

    qInstallMessageHandler(listen)
    application = QApplication(["deckbuilder", "-style", "fusion"])
    qInstallMessageHandler(None)  # type: ignore[arg-type, unused-ignore]
    application.setApplicationName("Deck Lab")
    application.setDesktopFileName("deckbuilder")
    return application
