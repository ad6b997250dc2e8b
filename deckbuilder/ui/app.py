"""Starts the window. Qt is imported only once the machine is known to be able to run it."""

from __future__ import annotations

import builtins
import gc
import os
import signal
import sys
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from deckbuilder.formats.samples import open_library
from deckbuilder.games import DEFAULT_GAME, GAMES
from deckbuilder.library.backups import Reason
from deckbuilder.ui import system

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from deckbuilder.cards.game import Game
    from deckbuilder.library.library import Library
    from deckbuilder.ui.window import Window


def run(folder: Path, game: Game | None = None) -> int:
    """Show the window until it is closed. Without a game, it opens on the one last used."""
    window = start(folder, game)
    application = _application()
    sys.excepthook = lambda _kind, error, _traceback: window.workspace.report(error)
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: application.quit())
    with window.workspace.library as library:
        code = application.exec()
        if not library.database.damage:
            library.database.backups.make_if_changed(Reason.AUTOMATIC)
    return code


def start(folder: Path, game: Game | None = None) -> Window:
    """The window, ready for its first paint."""
    # Start-up makes many objects and no garbage: collecting would only slow it, and later frames.
    gc.disable()
    window = _window(folder, game)
    window.showMaximized() if window.cramped else window.show()
    gc.freeze()
    gc.enable()
    return window


def last_game(library: Library) -> Game:
    return GAMES.get(library.settings.get("window", {}).get("game"), DEFAULT_GAME)


def _window(folder: Path, game: Game | None) -> Window:
    """If the library will not open, the user may mend it and try again."""
    while True:
        try:
            with ExitStack() as unless_opened:
                library = unless_opened.enter_context(open_library(folder))
                wanted = game or last_game(library)
                # SQLite reads the cards on another core, while this one imports Qt.
                Thread(target=_read_ahead, args=(library, wanted)).start()
                _application()
                # The builder too, since the window's first query waits for that thread.
                import deckbuilder.ui.builder.screen  # noqa: F401
                from deckbuilder.ui.window import Window

                window = Window(library, wanted, hurried=True)
                unless_opened.pop_all()
                return window
        except Exception as error:
            _application()
            from deckbuilder.ui.safety import recovery

            recovery.mend(folder, error)


def _read_ahead(library: Library, game: Game) -> None:
    with suppress(Exception):  # the window meets it again, and can say what it is
        library.cards.catalog(game)


@cache
def _application() -> QApplication:
    system.check()
    from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    # PySide reads the source of each module imported after it, for a feature that we do not use.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    said: list[str] = []

    def listen(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        said.append(message)
        if kind == QtMsgType.QtFatalMsg:  # Qt aborts as soon as this returns
            reason = f"The window cannot open on this display (Qt says: {said[0]})."
            print(reason, system.WITHOUT_A_WINDOW, file=sys.stderr, flush=True)
            os._exit(2)

    qInstallMessageHandler(listen)
    application = QApplication(["deckbuilder", "-style", "fusion"])
    qInstallMessageHandler(None)  # type: ignore[arg-type, unused-ignore]
    application.setApplicationName("Deck Lab")
    application.setDesktopFileName("deckbuilder")
    return application
