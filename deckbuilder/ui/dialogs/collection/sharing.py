"""The buttons that take a list of cards out of the app: to the clipboard or to a file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from deckbuilder.formats import files
from deckbuilder.formats.count_list import CountList
from deckbuilder.phrases import counted
from deckbuilder.ui.commands import Command
from deckbuilder.ui.dialogs.choosers import choose_target
from deckbuilder.ui.dialogs.working import AT_ONCE
from deckbuilder.ui.widgets.basics import button, row
from deckbuilder.ui.widgets.popups import pop_menu
from deckbuilder.ui.workspace import Workspace

SPREADSHEETS = {".csv": "As CSV…", ".xlsx": "As an Excel workbook…"}


def export_button(
    workspace: Workspace, kinds: dict[str, str], export: Callable[[str], object]
) -> QPushButton:
    """Offers each kind of file by its title, and calls `export` with the chosen suffix."""

    def offer() -> None:
        commands = [Command(title, partial(export, suffix)) for suffix, title in kinds.items()]
        pop_menu(made, commands, workspace.guard)

    made = button("Export", offer, icon="export")
    return made


class Sharing(QWidget):
    def __init__(
        self, workspace: Workspace, listed: Callable[[], CountList], say: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._workspace, self._listed, self._say = workspace, listed, say
        self.copy = button("Copy", self._copy, icon="copy")
        self.export = export_button(workspace, {".txt": "As text…", **SPREADSHEETS}, self._choose)
        self.setLayout(row(self.copy, self.export, spacing=6))

    def save(self, path: Path) -> None:
        listed, catalog = self._listed(), self._workspace.catalog
        self._workspace.jobs.start(
            f"Saving {path.name}",
            lambda job: listed.write(path, catalog, job.progress),
            lambda _: self._say(f"Saved {path.name} in {path.parent}."),
        )

    def _copy(self) -> None:
        listed, catalog = self._listed(), self._workspace.catalog

        def copy(text: str) -> None:
            QApplication.clipboard().setText(text)
            self._say(f"Copied {counted(sum(entry.count for entry in listed.entries), 'card')}.")

        if len(listed.rows) <= AT_ONCE:
            copy(listed.text(catalog))
        else:
            jobs = self._workspace.jobs
            jobs.start("Copying the list", lambda job: listed.text(catalog, job.progress), copy)

    def _choose(self, suffix: str) -> None:
        name = files.file_name(self._listed().title, suffix)
        choose_target(self._workspace, self, "Export the list", name, self.save)
