"""The sets: which are shown, and what can be done with a whole one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from deckbuilder.library import sets
from deckbuilder.library.cards import SAMPLE_SET
from deckbuilder.ui.deck_actions import export_cards
from deckbuilder.ui.dialogs.working import WorkingDialog
from deckbuilder.ui.widgets.basics import button, column, label, row
from deckbuilder.ui.workspace import Workspace

NAME = Qt.ItemDataRole.UserRole


class RenameSet(WorkingDialog):
    def __init__(self, workspace: Workspace, old: str, done: Callable[[str], object]) -> None:
        super().__init__(workspace, "Rename the set")
        self._old, self._done = old, done
        question = f"A new name for {old or 'the cards with no set'}"
        self.name = QLineEdit(old)
        self.name.setAccessibleName(question)
        self.name.setMinimumWidth(340)
        self.lay_out_work(column(label(question, wrap=True), self.name), "OK", self._rename)
        self._ask()

    def fail(self, error: Exception) -> None:
        super().fail(error)
        self._ask()

    def _ask(self) -> None:
        self.name.selectAll()
        self.name.setFocus()

    def _rename(self) -> None:
        library, game, new = self.workspace.library, self.workspace.game, self.name.text()
        self.edit(
            f"Rename {self._old or sets.NO_SET}",
            lambda job: sets.rename(library, game, self._old, new, job.progress),
            self._done,
        )


class SetList(QWidget):
    opened = Signal(str)  # a set's name
    renamed = Signal(str, str)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.view = QListWidget()
        self.view.setAccessibleName("Sets")
        self.view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        advice = label(
            "Untick a set to hide its cards from every search. Decks keep them.", "muted", wrap=True
        )
        advice.setContentsMargins(4, 2, 0, 2)
        self.rename = button("Rename…", self._ask_to_rename)
        self.export = button("Export…", self._export, icon="export")
        self.export.setToolTip("As a spreadsheet, or with its pictures as one file for a friend")
        self.setLayout(column(advice, self.view, row(self.rename, self.export), spacing=6))
        self.view.itemChanged.connect(self._tick, Qt.ConnectionType.DirectConnection)
        self.view.itemActivated.connect(lambda: self.opened.emit(self.chosen or ""))
        self.view.currentRowChanged.connect(self._enable)

    @property
    def chosen(self) -> str | None:
        item = self.view.currentItem()
        return str(item.data(NAME)) if item else None

    def refresh(self) -> None:
        """Rows are rewritten and not replaced: this runs while one of them is being ticked."""
        workspace, view, chosen = self._workspace, self.view, self.chosen
        sizes, hidden = sets.sizes(workspace.catalog), workspace.catalog.hidden_sets
        view.blockSignals(True)
        while view.count() > len(sizes):
            view.takeItem(view.count() - 1)
        for at, (name, size) in enumerate(sizes.items()):
            item = view.item(at) or QListWidgetItem(view)
            item.setText(f"{name or sets.NO_SET} ({size:,})")
            item.setData(NAME, name)
            item.setCheckState(Qt.CheckState.Unchecked if name in hidden else Qt.CheckState.Checked)
        view.setCurrentRow(list(sizes).index(chosen) if chosen in sizes else 0)
        view.blockSignals(False)
        self._enable()

    def _enable(self) -> None:
        self.rename.setEnabled(self.chosen not in (None, SAMPLE_SET))
        self.export.setEnabled(self.chosen is not None)

    def _tick(self, item: QListWidgetItem) -> None:
        workspace, hidden = self._workspace, item.checkState() == Qt.CheckState.Unchecked
        with workspace.guard(self):
            sets.hide(workspace.library, workspace.game, item.data(NAME), hidden)

    def _ask_to_rename(self) -> None:
        old = self.chosen or ""
        RenameSet(self._workspace, old, partial(self.renamed.emit, old)).open()

    def _export(self) -> None:
        export_cards(self._workspace, self.chosen or "")
