"""What the user can ask for. Menus, shortcuts, the palette and the shortcut sheet all follow."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from deckbuilder.ui import theme

Guard = Callable[[], AbstractContextManager[None]]


@dataclass(frozen=True)
class Command:
    title: str
    run: Callable[[], object]
    keys: str = ""  # "Ctrl+Shift+Z; Ctrl+Y" gives both
    menu: str = ""  # where it sits in the menu bar; without one it has the palette and its keys
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None
    icon: str = ""
    divided: bool = False  # a line goes above it in its menu

    @property
    def shortcuts(self) -> list[QKeySequence]:
        return QKeySequence.listFromString(self.keys) if self.keys else []

    @property
    def keys_text(self) -> str:
        """Its first shortcut, as this platform writes it."""
        return (
            self.shortcuts[0].toString(QKeySequence.SequenceFormat.NativeText) if self.keys else ""
        )


def merged(general: Iterable[Command], own: Iterable[Command]) -> list[Command]:
    """A screen's commands after the window's. One that shares a key takes the other's place."""
    commands = list(general)
    for command in own:
        keys = command.shortcuts
        rivals = [other for other in commands if any(key in keys for key in other.shortcuts)]
        place = commands.index(rivals[0]) if rivals else len(commands)
        commands = [other for other in commands if other not in rivals]
        commands.insert(place, command)
    return commands


def add_to_menu(menu: QMenu, command: Command, guard: Guard) -> QAction:
    """The action is greyed only while its menu is open, so its keys never go stale."""

    def run() -> None:
        if command.enabled():
            with guard():
                command.run()

    def opening() -> None:
        action.setEnabled(bool(command.enabled()))
        if command.checked:
            action.setChecked(command.checked())
            action.setIcon(
                theme.icon("check", theme.colors().accent) if action.isChecked() else icon
            )

    if command.divided:
        menu.addSeparator()
    action = QAction(command.title.replace("&", "&&"), menu)
    action.setShortcuts(command.shortcuts)
    action.setCheckable(command.checked is not None)
    # Every line has an icon, if only a blank one, so that their titles line up.
    icon = theme.icon(command.icon if command.icon and not command.checked else "blank")
    action.setIcon(icon)
    action.triggered.connect(run)
    menu.aboutToShow.connect(opening)
    menu.aboutToHide.connect(lambda: action.setEnabled(True))
    menu.addAction(action)
    return action
