"""The command palette, and the dialog that lists keyboard shortcuts."""

from collections.abc import Iterable
from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QGridLayout,
    QHeaderView,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from deckbuilder.cards.names import fold
from deckbuilder.ui.commands import Command, Guard
from deckbuilder.ui.keys import native
from deckbuilder.ui.widgets.basics import column, label, scrolling, set_role
from deckbuilder.ui.widgets.popups import Dialog

MOST_SHOWN, ROWS_IN_SIGHT = 80, 13


class Palette(QFrame):
    def __init__(self, window: QWidget, commands: Iterable[Command], guard: Guard) -> None:
        super().__init__(window, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        set_role(self, "popup")
        self._guard = guard
        self._commands = [(fold(each.title), each) for each in commands if each.enabled()]
        self.field = QLineEdit()
        self.field.setPlaceholderText("Type a command or a deck's name")
        self.field.setAccessibleName("Command")
        self.list = QTreeWidget()
        self.list.setColumnCount(2)
        self.list.setAccessibleName("Commands")
        self.list.setHeaderHidden(True)
        self.list.setRootIsDecorated(False)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.list.header().resizeSection(1, 130)
        self.setLayout(column(self.field, self.list, margin=10))
        self.field.textChanged.connect(self._filter)
        self.field.returnPressed.connect(self._run)
        self.list.itemClicked.connect(self._run)
        self._filter("")
        self.move(window.geometry().center().x() - 280, window.geometry().top() + 70)
        self.field.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            QApplication.sendEvent(self.list, event)
        else:
            super().keyPressEvent(event)

    def _filter(self, typed: str) -> None:
        wanted = fold(typed)
        found = [pair for pair in self._commands if all(w in pair[0] for w in wanted.split())]
        # A deck's whole name comes before the commands that begin with it, or merely have it.
        whole = (wanted, f"open {wanted}")
        found.sort(key=lambda pair: (pair[0] not in whole, not pair[0].startswith(wanted)))
        self._found = [command for _, command in islice(found, MOST_SHOWN)]
        self.list.clear()
        for command in self._found:
            item = QTreeWidgetItem(self.list, [command.title, command.keys_text])
            item.setForeground(1, self.palette().placeholderText())
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.list.setCurrentIndex(self.list.model().index(0, 0))
        self.list.setVisible(bool(self._found))
        rows = self.list.sizeHintForRow(0) * min(len(self._found), ROWS_IN_SIGHT)
        self.setFixedSize(560, self.field.sizeHint().height() + 22 + (rows + 12 if rows else 0))

    def _run(self) -> None:
        if self._found:
            command = self._found[self.list.currentIndex().row()]
            self.close()
            with self._guard():
                command.run()


def show_shortcuts(
    window: QWidget, commands: Iterable[Command], hints: Iterable[tuple[str, str]]
) -> None:
    lines = [*hints, *((c.keys_text, c.title.removesuffix("…")) for c in commands if c.keys)]
    grid = QGridLayout()
    grid.setHorizontalSpacing(14)
    grid.setVerticalSpacing(7)
    height = (len(lines) + 1) // 2
    for place, (keys, what) in enumerate(lines):
        side, line = divmod(place, height)
        grid.addWidget(label(native(keys), "muted"), line, 2 * side, Qt.AlignmentFlag.AlignRight)
        grid.addWidget(label(what, wrap=True), line, 2 * side + 1)
        grid.setColumnStretch(2 * side + 1, 1)
    dialog = Dialog(window, "Keyboard shortcuts")
    dialog.lay_out(
        column(label("Shortcuts on this screen", "subtitle"), scrolling(column(grid, None)))
    )
    dialog.resize(900, min(660, 130 + 24 * height))
    dialog.open()
