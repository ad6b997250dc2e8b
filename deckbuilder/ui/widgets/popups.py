"""Small things that open over the window without blocking it: a menu, a question, a dialog."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QDialog, QLayout, QLineEdit, QMenu, QWidget

from deckbuilder.errors import UserError
from deckbuilder.ui.commands import Command, Guard, add_to_menu
from deckbuilder.ui.widgets.basics import Part, button, column, label, row


def pop_menu(
    owner: QWidget, commands: Iterable[Command], guard: Guard, at: QPoint | None = None
) -> QMenu:
    """Open a menu at a point of the screen, or else under `owner`."""
    menu = QMenu(owner)
    for command in commands:
        add_to_menu(menu, command, guard).setShortcutVisibleInContextMenu(True)
    menu.aboutToHide.connect(menu.deleteLater)
    menu.popup(at or owner.mapToGlobal(owner.rect().bottomLeft()))
    return menu


class Dialog(QDialog):
    """A dialog that shows its own errors. Show it with `open()`; it is deleted when closed."""

    def __init__(self, parent: QWidget | None, title: str) -> None:
        super().__init__(parent.window() if parent else None)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.problem = label(role="error", wrap=True)
        self.problem.hide()

    def lay_out(
        self,
        body: QLayout,
        verb: str = "",
        act: Callable[[], object] | None = None,
        *others: Part,
        leave: str = "Cancel",
        closes: bool = True,
    ) -> None:
        """`act` is the main button's. If it raises a UserError, the dialog shows that and stays."""

        def run() -> None:
            if act and self.attempt(act) and closes:
                self.accept()

        buttons = row(*others, None, button(leave if act else "Close", self.reject))
        if act:
            self.main = button(verb, run, "primary")
            self.main.setDefault(True)
            buttons.addWidget(self.main)
        self.setLayout(column(body, self.problem, buttons, spacing=12, margin=16, grow=body))

    def attempt(self, act: Callable[[], object]) -> bool:
        try:
            act()
        except UserError as error:
            self.show_problem(error)
            return False
        self.problem.hide()
        return True

    def show_problem(self, error: Exception) -> None:
        self.problem.setText(str(error) if isinstance(error, UserError) else "Deck Lab hit a bug.")
        self.problem.show()
        # A dialog does not grow for wrapped text by itself.
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))


def ask(
    parent: QWidget, title: str, question: str, answer: Callable[[str], object], text: str = ""
) -> Dialog:
    """Ask for one line of text. A UserError from `answer` is shown under the field."""
    dialog = Dialog(parent, title)
    field = QLineEdit(text)
    field.setAccessibleName(question)
    field.setMinimumWidth(340)
    field.selectAll()
    dialog.lay_out(column(label(question, wrap=True), field), "OK", lambda: answer(field.text()))
    field.setFocus()
    dialog.open()
    return dialog
