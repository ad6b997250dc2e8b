"""What every screen of the window is."""

from typing import Any

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from deckbuilder.library.changes import Change
from deckbuilder.ui.commands import Command
from deckbuilder.ui.navigation import ScreenRequest


class Screen(QWidget):
    """Lives for one game: a switch of game makes new screens."""

    # For the list of shortcuts: keys that the screen's widgets handle, as (keys, what they do).
    hints: tuple[tuple[str, str], ...] = ()

    def __init__(self) -> None:
        super().__init__()
        self._stale = True

    @property
    def holds_typing(self) -> bool:
        """Whether its `state` has work of the user's that is saved nowhere else."""
        return False

    def handle(self, request: ScreenRequest) -> None:
        """Do what another screen asks. This one is in front by then."""

    def commands(self) -> list[Command]:
        """Live while the screen is shown. One that shares a key with the window's replaces it."""
        return []

    def refresh(self, change: Change) -> None:
        """The library or the open deck changed. A hidden screen hears once, when next shown."""

    def receive(self, data: QMimeData) -> bool:
        """Take what was dropped or pasted on the window, or leave it to be imported."""
        return False

    def state(self) -> dict[str, Any]:
        """What `restore` gets at the next start, as JSON values."""
        return {}

    def restore(self, state: dict[str, Any]) -> None:
        """Called once, before the first `refresh`. At the first start `state` is empty."""

    def shut_down(self) -> None:
        """The window is closing, or the game is being switched."""

    def catch_up(self) -> None:
        if self._stale:
            self._stale = False
            self.refresh(Change(everything=True))

    def showEvent(self, event: QShowEvent) -> None:
        self.catch_up()
        super().showEvent(event)

    def notice(self, change: Change) -> None:
        if self.isVisible():
            self.refresh(change)
        else:
            self._stale = True
