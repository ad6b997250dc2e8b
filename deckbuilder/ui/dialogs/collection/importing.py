"""The preview of a collection's import: add or replace, and what that does to each name."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QRadioButton

from deckbuilder.formats.collection import ImportEffect, ParsedCollection, effects, read, read_text
from deckbuilder.phrases import counted
from deckbuilder.ui.dialogs.working import WorkingDialog
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.panels.rows import Rows
from deckbuilder.ui.widgets.basics import ElidedLabel, column, label, panel, row
from deckbuilder.ui.widgets.note_list import NoteList
from deckbuilder.ui.widgets.table_view import Column
from deckbuilder.ui.workspace import Workspace


def import_files(workspace: Workspace, paths: Sequence[Path]) -> None:
    """One preview after another, until one is cancelled."""
    (path, *rest), catalog = paths, workspace.catalog
    dialog = ImportDialog(workspace, path.name, lambda job: read(path, catalog, job.progress))
    if rest:
        dialog.accepted.connect(partial(import_files, workspace, rest))
    dialog.open()


def import_text(workspace: Workspace, text: str) -> None:
    catalog = workspace.catalog
    ImportDialog(
        workspace, "The pasted list", lambda job: read_text(text, catalog, job.progress)
    ).open()


class ImportDialog(WorkingDialog):
    def __init__(
        self, workspace: Workspace, source: str, reader: Callable[[Job], ParsedCollection]
    ) -> None:
        super().__init__(workspace, "Import a collection")
        self._source, self._read = source, ParsedCollection()
        self.heading = ElidedLabel(f"Reading {source}…", "subtitle")
        self.add = QRadioButton("&Add to my collection")
        self.replace = QRadioButton("&Replace my collection")
        self.add.setChecked(True)
        self.use_suggestions = QCheckBox("Use the &suggested names")
        self.use_suggestions.hide()
        self.summary, self.notes = label(wrap=True), NoteList()
        self.rows = Rows[ImportEffect](
            workspace,
            "What the import will do",
            [
                Column("Card", lambda each: each.name, 240, "card"),
                Column("Now", lambda each: each.before, 60, "number", "muted"),
                Column("After", lambda each: each.after, 60, "number", _color),
                Column("Remark", _remark, color=_color),
            ],
        )
        choices = row(self.add, self.replace, None, self.use_suggestions, spacing=16)
        rows = panel(column(self.rows, margin=6))
        body = column(self.heading, choices, rows, self.summary, self.notes, grow=rows)
        self.lay_out_work(body, "Import", self._import)
        self.main.setEnabled(False)
        self.replace.toggled.connect(self._preview)
        self.use_suggestions.toggled.connect(self._preview)
        self.resize(820, 560)
        self.work("", reader, self._arrive)

    @property
    def parsed(self) -> ParsedCollection:
        return self._read.with_suggestions() if self.use_suggestions.isChecked() else self._read

    def _arrive(self, parsed: ParsedCollection) -> None:
        self._read = parsed
        self.heading.setText(f"{self._source}: {parsed.summary}")
        self.notes.show_notes(parsed.notes)
        self.use_suggestions.setVisible(any(each.suggestion for each in parsed.unknown.values()))
        self._preview()

    def fail(self, error: Exception) -> None:
        super().fail(error)
        if not self._read.records:
            self.problem.setText(f"{self._source} cannot be imported.\n\n{self.problem.text()}")
            self.body.hide()
            self.main.hide()
            self.setFixedSize(560, self.problem.heightForWidth(520) + 100)

    def _preview(self) -> None:
        if self._read.records:
            collection, catalog = self.workspace.collection, self.workspace.catalog
            parsed, replace = self.parsed, self.replace.isChecked()
            self.main.setEnabled(False)  # until its effect is in sight
            self.work("", lambda _: effects(parsed, collection, catalog, replace), self._show)

    def _show(self, found: list[ImportEffect]) -> None:
        self.rows.show_rows(found, keep=False)
        gained = sum(max(0, each.after - each.before) for each in found)
        lost = sum(max(0, each.before - each.after) for each in found)
        after = self.workspace.collection.size + gained - lost
        words = f"You will own {counted(after, 'card')}: {gained:,} added, {lost:,} removed."
        if unknown := len(self.parsed.unknown):
            words += f" Kept, though not in the catalog: {counted(unknown, 'name')}."
        self.summary.say(words, "warning" if lost else "")
        self.main.setText("Replace" if self.replace.isChecked() else "Import")
        self.main.setEnabled(True)

    def _import(self) -> None:
        workspace, parsed, replace = self.workspace, self.parsed, self.replace.isChecked()
        store = workspace.library.collection

        def add(job: Job) -> str:
            store.add(workspace.game, parsed.records, anew=replace, progress=job.progress)
            return f"Imported {parsed.summary}."

        self.edit(
            f"Import {self._source}",
            add,
            lambda words: workspace.say(words, offer=("Undo", workspace.undo)),
        )


def _remark(effect: ImportEffect) -> str:
    if unknown := effect.unknown:
        hint = f": did you mean {unknown.suggestion}?" if unknown.suggestion else ""
        return f"Unknown{hint} ({unknown.place})" if unknown.place else f"Unknown{hint}"
    return f"{effect.before - effect.after:,} removed" if effect.after < effect.before else ""


def _color(effect: ImportEffect) -> str:
    return "error" if effect.after < effect.before else "warning" if effect.unknown else "text"
