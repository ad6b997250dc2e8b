"""The dialog that is shown instead of the window when the library will not open."""

from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from deckbuilder.errors import UserError
from deckbuilder.library import checks
from deckbuilder.library.storage import Damaged
from deckbuilder.render.icons import app_icon
from deckbuilder.ui import theme
from deckbuilder.ui.dialogs.backups import BackupsDialog
from deckbuilder.ui.widgets.basics import column, label
from deckbuilder.ui.widgets.popups import Dialog
from deckbuilder.ui.window import Window


def offer_recovery(folder: Path, error: Exception) -> None:
    """Say what is wrong, since there may be no terminal. Raises if the user gives up."""
    for widget in QApplication.topLevelWidgets():
        if isinstance(widget, Window):  # half built
            widget.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    error = checks.cause_of(error, folder)
    if not isinstance(error, UserError):
        raise error
    theme.apply("system")
    dialog: Dialog
    if isinstance(error, Damaged):
        dialog = BackupsDialog(None, folder, None, error)
    else:
        dialog = Dialog(None, "Deck Lab")
        heading = label("The library cannot be opened", "title")
        body = column(heading, label(str(error), wrap=True))
        dialog.lay_out(body, "Try again", lambda: None, leave="Quit")
        dialog.setMinimumWidth(480)
    dialog.setWindowIcon(app_icon())
    if not dialog.exec():
        raise error
