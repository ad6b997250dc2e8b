"""Brings a spreadsheet of cards in: the user checks the columns and sees what will change."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QFormLayout, QSpinBox

from deckbuilder.cards.columns import columns
from deckbuilder.formats import card_list, recognise, sheets
from deckbuilder.ui.dialogs.exchange.card_export import save_template
from deckbuilder.ui.dialogs.exchange.plan_dialog import PlanDialog
from deckbuilder.ui.widgets.basics import button, choice, column, label, row, scrolling
from deckbuilder.ui.workspace import Workspace

NOT_IN_THE_LIST = "—"


class CardImport(PlanDialog):
    def __init__(
        self,
        workspace: Workspace,
        source: str,
        tables: Sequence[sheets.Spreadsheet],
        picture_folders: Sequence[Path] = (),
    ) -> None:
        super().__init__(workspace, source)
        game = workspace.game
        guessed = (recognise.with_guessed_columns(table, game) for table in tables)
        self.tables = list(map(card_list.with_counts, guessed))
        self._folders = picture_folders
        self.sheet = choice("Sheet", letters=0)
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
        labels = {field.key: field.label for field in game.fields} | {"owned": "Copies"}
        self.matches: dict[str, QComboBox] = {}
        for key in (*columns(game), "owned"):
            title = labels.get(key, key.capitalize())
            box = self.matches[key] = choice(f"The column for {title}", letters=0)
            box.activated.connect(partial(self._match, key))
            form.addRow(title, box)
        matching = scrolling(form)
        matching.setFixedWidth(310)
        left = column(label("COLUMNS", "heading"), matching)
        body = row(left, self.preview, spacing=14, grow=self.preview)
        template = button("Save a template…", partial(save_template, workspace, self), "flat")
        self.lay_out_work(body, "Import", self.save, template)
        self.sheet.currentIndexChanged.connect(self._show_table)
        self.header_row.valueChanged.connect(self._move_header)
        self._show_table()
        self.steps.setFocus()
        self.resize(1080, 630)
        self._plan()

    @property
    def table(self) -> sheets.Spreadsheet:
        return self.tables[self.sheet.currentIndex()]

    def _show_table(self) -> None:
        table = self.table
        with QSignalBlocker(self.header_row):
            self.header_row.setRange(0, min(len(table.rows), sheets.HEADER_WITHIN))
            self.header_row.setValue(table.start)
        first = next((record.row for record in table.records()), [])
        titles = [
            header[:60] or f"Column {at + 1}: {' '.join(''.join(first[at : at + 1]).split())[:30]}"
            for at, header in enumerate(table.headers[: sheets.MAX_COLUMNS])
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
        table = self.table.with_header(start)
        headers = list(table.headers)
        matched = sheets.match([headers], card_list.synonyms(self.workspace.game)).columns
        kept = {key: at for key, at in table.columns.items() if at < len(headers)}
        self._set_table(card_list.with_counts(replace(table, columns=matched or kept)))

    def _set_table(self, table: sheets.Spreadsheet) -> None:
        self.tables[self.sheet.currentIndex()] = table
        self._show_table()
        self._plan()

    def _plan(self) -> None:
        tables = list(self.tables)
        if any("name" in table.columns for table in tables):
            self.make_plan(
                lambda job: card_list.plan(
                    tables, self.workspace.catalog, self._folders, job.progress
                )
            )
        else:
            self.clear("Choose the column that holds the names.")
