"""Commands. The menus, shortcuts, palette and list of shortcuts are all built from them."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import cache

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from deckbuilder.ui import theme

Guard = Callable[[], AbstractContextManager[None]]
LINE = None  # a dividing line among the commands given to `in_menu`


@dataclass(frozen=True, eq=False)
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

    def shares_a_key(self, other: "Command") -> bool:
        return not _key_names(self.keys).isdisjoint(_key_names(other.keys))

    @property
    def keys_text(self) -> str:
        """Its first shortcut, as this platform writes it."""
        return (
            self.shortcuts[0].toString(QKeySequence.SequenceFormat.NativeText) if self.keys else ""
        )


@cache
def _key_names(keys: str) -> frozenset[str]:
    return frozenset(each.toString() for each in QKeySequence.listFromString(keys)) - {""}


def in_menu(menu: str, *entries: Command | None) -> list[Command]:
    """Commands that share a menu, in its order."""
    return [
        replace(entry, menu=menu, divided=place > 0 and entries[place - 1] is LINE)
        for place, entry in enumerate(entries)
        if entry
    ]


def merged(general: Iterable[Command], own: Iterable[Command]) -> list[Command]:
    """A screen's commands after the window's. One that shares a key takes the other's place."""
    commands = list(general)
    for command in own:
        clashing = [other for other in commands if command.shares_a_key(other)]
        place = commands.index(clashing[0]) if clashing else len(commands)
        for other in clashing:
            commands.remove(other)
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
        if action.isChecked():
            action.setIcon(theme.icon("check", theme.colors().accent))
        elif command.icon and not command.checked:
            action.setIcon(theme.icon(command.icon))
        else:  # every line has an icon, if only a blank one, so that their titles line up
            action.setIcon(theme.icon("blank"))

    if command.divided:
        menu.addSeparator()
    action = QAction(command.title.replace("&", "&&"), menu)
    action.setShortcuts(command.shortcuts)
    action.setCheckable(command.checked is not None)
    action.triggered.connect(run)
    menu.aboutToShow.connect(opening)
    menu.aboutToHide.connect(lambda: action.setEnabled(True))
    menu.addAction(action)
    return action
