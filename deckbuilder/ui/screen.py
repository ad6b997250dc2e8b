"""The screens of the window, and what each must be."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from deckbuilder.library.database import Change
from deckbuilder.ui.commands import Command

if TYPE_CHECKING:
    from deckbuilder.ui.workspace import Workspace


class Place(NamedTuple):
    """A screen's entry in the navigation rail. Its module is imported when it is first shown."""

    title: str
    icon: str
    class_name: str


PLACES = {
    "decks": Place("Decks", "decks", "DecksScreen"),
    "builder": Place("Build", "builder", "BuilderScreen"),
    "table": Place("Play", "play", "TableScreen"),
    "simulator": Place("Simulate", "chart", "SimulatorScreen"),
    "collection": Place("Collection", "collection", "CollectionScreen"),
    "editor": Place("Cards", "pencil", "EditorScreen"),
}


def screen_class(key: str) -> type[Screen]:
    module = import_module(f"deckbuilder.ui.{key}.screen")
    found: type[Screen] = getattr(module, PLACES[key].class_name)
    return found


class Screen(QWidget):
    """Lives for one game: a switch of game makes new screens."""

    # For the shortcut sheet: keys that the screen's widgets handle, as (keys, what they do).
    hints: tuple[tuple[str, str], ...] = ()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.furnished = False
        self._stale = True
        workspace.changed.connect(self._notice)
        workspace.deck_opened.connect(self._notice_deck)

    @property
    def holds_typing(self) -> bool:
        """Whether its `state` has work of the user's that is saved nowhere else."""
        return False

    def furnish(self) -> None:
        """Build what a launch need not wait for. Called after `restore`, and before a refresh."""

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

    def complete(self) -> None:
        if not self.furnished:
            self.furnish()
            self.furnished = self._stale = True

    def catch_up(self) -> None:
        if self._stale:
            self._stale = False
            self.refresh(Change(everything=True))

    def showEvent(self, event: QShowEvent) -> None:
        self.catch_up()
        super().showEvent(event)

    def _notice(self, change: Change) -> None:
        if self.isVisible():
            self.refresh(change)
        else:
            self._stale = True

    def _notice_deck(self) -> None:
        self._notice(Change(rows={"deck": set()}))
