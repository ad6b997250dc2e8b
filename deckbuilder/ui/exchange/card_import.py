"""Brings a spreadsheet of cards in: the user checks the columns and sees what will change."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QFormLayout, QSpinBox

from deckbuilder.cards.columns import columns
from deckbuilder.formats import card_list, recognise, sheets
from deckbuilder.formats.card_list import Plan
from deckbuilder.phrases import counted
from deckbuilder.ui.exchange.card_export import save_template
from deckbuilder.ui.exchange.plan_view import PlanView
from deckbuilder.ui.exchange.working import WorkingSheet
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.widgets.basics import (
    ElidedLabel,
    button,
    choice,
    column,
    label,
    row,
    scrolling,
)
from deckbuilder.ui.workspace import Workspace

NOT_IN_THE_LIST = "—"


class CardImport(WorkingSheet):
    def __init__(
        self,
        workspace: Workspace,
        source: str,
        tables: Sequence[sheets.Table],
        picture_folders: Sequence[Path] = (),
    ) -> None:
        super().__init__(workspace, "Import cards")
        game = workspace.game
        self.tables = [recognise.with_guessed_columns(table, game) for table in tables]
        self.plan: Plan | None = None
        self._folders = picture_folders
        self.sheet = choice("Sheet")
        self.sheet.addItems([table.sheet for table in tables])
        self.header_row = QSpinBox()
        self.header_row.setAccessibleName("Header row")
        self.header_row.setSpecialValueText("None")
        form = QFormLayout()
        form.setContentsMargins(0, 0, 4, 0)
        form.setVerticalSpacing(3)
        form.addRow("Sheet", self.sheet)
        form.setRowVisible(0, len(tables) > 1)
        form.addRow("Header row", self.header_row)
        labels = {field.key: field.label for field in game.fields}
        self.matches: dict[str, QComboBox] = {}
        for key in columns(game):
            title = labels.get(key, key.capitalize())
            box = self.matches[key] = choice(f"The column for {title}")
            box.activated.connect(partial(self._match, key))
            form.addRow(title, box)
        for box in (self.sheet, *self.matches.values()):
            box.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
        matching = scrolling(form)
        matching.setFixedWidth(310)
        self.steps = PlanView()
        self.summary = ElidedLabel(role="subtitle")
        self.notes = label(role="muted", wrap=True)
        right = column(
            ElidedLabel(source, "muted"), self.summary, self.steps, self.notes, spacing=6
        )
        body = row(column(label("COLUMNS", "heading"), matching), right, spacing=14)
        body.setStretch(1, 1)
        template = button("Save a template…", partial(save_template, workspace, self), "flat")
        self.lay_out_work(body, "Import", self._import, template)
        self.sheet.currentIndexChanged.connect(self._show_table)
        self.header_row.valueChanged.connect(self._move_header)
        self._show_table()
        self._plan()
        self.steps.setFocus()
        self.resize(1080, 630)

    @property
    def table(self) -> sheets.Table:
        return self.tables[self.sheet.currentIndex()]

    def _show_table(self) -> None:
        table = self.table
        self.header_row.blockSignals(True)
        self.header_row.setRange(0, min(len(table.rows), sheets.HEADER_WITHIN))
        self.header_row.setValue(table.start)
        self.header_row.blockSignals(False)
        first = next((record.row for record in table.records()), [])
        titles = [
            header[:60] or f"Column {at + 1}: {' '.join(''.join(first[at : at + 1]).split())[:30]}"
            for at, header in enumerate(table.headers)
        ]
        for key, box in self.matches.items():
            box.clear()
            box.addItems([NOT_IN_THE_LIST, *titles])
            box.setCurrentIndex(table.columns.get(key, -1) + 1)

    def _match(self, key: str, chosen: int) -> None:
        """A column feeds one field, so choosing it here takes it from another."""
        others = {k: at for k, at in self.table.columns.items() if k != key and at != chosen - 1}
        self._set_table(replace(self.table, columns=others | ({key: chosen - 1} if chosen else {})))

    def _move_header(self, start: int) -> None:
        table = self.table
        headers = table.rows[start - 1] if start else [""] * max(map(len, table.rows), default=0)
        matched = sheets.match([headers], card_list.synonyms(self.workspace.game)).columns
        kept = {key: at for key, at in table.columns.items() if at < len(headers)}
        self._set_table(replace(table, start=start, headers=headers, columns=matched or kept))

    def _set_table(self, table: sheets.Table) -> None:
        self.tables[self.sheet.currentIndex()] = table
        self._show_table()
        self._plan()

    def _plan(self) -> None:
        self.plan = None
        self.main.setEnabled(False)
        self.steps.show_steps([])
        self.notes.hide()
        if not any("name" in table.columns for table in self.tables):
            self.stop()
            self.summary.setText("Choose the column that holds the names.")
            return
        self.summary.setText("Reading the rows…")
        self._planned_for = self.workspace.catalog
        self.work("", partial(self._make_plan, list(self.tables)), self._show_plan)

    def _make_plan(self, tables: list[sheets.Table], job: Job) -> Plan:
        return card_list.plan(tables, self.workspace.catalog, self._folders, job.progress)

    def _show_plan(self, plan: Plan) -> None:
        self.plan = plan
        self.steps.show_steps(plan.steps)
        self.summary.setText(f"{counted(len(plan.steps), 'row')}: {plan.summary}")
        self.notes.setText(" ".join(plan.notes)[:600])
        self.notes.setVisible(bool(plan.notes))
        left_out = f", leave out {counted(len(plan.refused), 'row')}" if plan.refused else ""
        verb = f"Import {counted(len(plan.cards), 'card')}{left_out}"
        self.main.setText(verb if plan.cards else "Nothing to import")
        self.main.setEnabled(bool(plan.cards))

    def _import(self) -> None:
        workspace, plan = self.workspace, self.plan
        if plan is None or workspace.catalog is not self._planned_for:
            self._plan()  # another window changed the cards, so the preview is out of date
            return
        imported = counted(len(plan.cards), "card")

        def write(job: Job) -> None:
            with workspace.library.database.edit(f"Import {imported}"):
                card_list.apply(workspace.library, workspace.game, plan)
                job.progress()  # a cancel takes it all back
            workspace.library.cards.catalog(workspace.game)  # reloaded here, not on the main thread

        def done(_: None) -> None:
            self.accept()
            workspace.say(f"Imported {imported}.", offer=("Undo", workspace.undo))

        self.work("Importing cards", write, done)
