"""Backs up the library while the window is open, and offers a restore if it is damaged."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from deckbuilder.library.backups import INTERVAL, Reason
from deckbuilder.library.storage import Damaged
from deckbuilder.ui.commands import Command
from deckbuilder.ui.workspace import Message, Workspace

if TYPE_CHECKING:
    from deckbuilder.formats.library_archive import Restored
    from deckbuilder.ui.dialogs.backups import BackupsDialog

FIRST_MILLISECONDS = 20_000  # well clear of the start


class BackupScheduler(QObject):
    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        super().__init__(window)
        self._window, self._workspace = window, workspace
        self._database = workspace.library.database
        self._checked = self._offered = False
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.back_up_if_changed)
        self._timer.start(FIRST_MILLISECONDS)
        workspace.said.connect(self._notice)

    def commands(self) -> list[Command]:
        def save_whole() -> None:
            self.open_backups().choose_target()

        return [
            Command("Backups…", self.open_backups, menu="File", icon="history", divided=True),
            Command("Save the library as one file…", save_whole, menu="File"),
            Command("Check the library", lambda: self.open_backups().check(), menu="File"),
        ]

    def back_up_if_changed(self) -> None:
        """Back up what has changed. A library that has not is still checked, once."""
        if not self._workspace.is_open:
            return
        if self._database.damage:
            self._failed(self._database.damage)
            return
        self._timer.start(int(INTERVAL.total_seconds() * 1000))
        database, checked, self._checked = self._database, self._checked, True

        def work(_: object) -> None:
            if not database.backups.make_if_changed(Reason.AUTOMATIC) and not checked:
                from deckbuilder.library import checks

                checks.check_file(database.path)

        self._workspace.jobs.start("", work, failed=self._failed)

    def open_backups(self) -> BackupsDialog:
        from deckbuilder.ui.dialogs.backups import BackupsDialog

        library = self._workspace.library
        dialog = BackupsDialog(self._window, library.folder, library, library.database.damage)
        dialog.restored.connect(self._restored)
        dialog.bug.connect(self._workspace.report)
        dialog.open()
        return dialog

    def receive(self, paths: list[Path]) -> bool:
        """If what was dropped on the window is a library, ask whether to restore it."""
        from deckbuilder.formats.library_archive import is_library

        if wanted := len(paths) == 1 and is_library(paths[0]):
            self.open_backups().add_file(paths[0])
        return wanted

    def _failed(self, error: Exception) -> None:
        if isinstance(error, Damaged):
            self._database.damage = error
        self._workspace.report(error)

    def _notice(self, message: Message) -> None:
        """Open the backups once, after any screen reports that the library is damaged."""
        if message.error and self._database.damage and not self._offered:
            self._offered = True
            QTimer.singleShot(0, self, self._offer_restore)

    def _offer_restore(self) -> None:
        from deckbuilder.ui.dialogs.backups import BackupsDialog

        if self._workspace.is_open and not self._window.findChild(BackupsDialog):
            self.open_backups()

    def _restored(self, restored: Restored) -> None:
        self._offered = False
        self._workspace.poll()
        self._workspace.say(f"{restored} The library as it was is kept.")
