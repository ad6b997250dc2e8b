"""A dialog that shows what an import of cards will do, and then does it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QCheckBox

from deckbuilder.cards.card import Card
from deckbuilder.formats import card_list, set_archive
from deckbuilder.formats.card_list import ImportPlan
from deckbuilder.phrases import counted
from deckbuilder.ui.dialogs.exchange.plan_view import PlanView
from deckbuilder.ui.dialogs.working import WorkingDialog
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.widgets.basics import ElidedLabel, column
from deckbuilder.ui.widgets.note_list import NoteList
from deckbuilder.ui.workspace import Workspace


class PlanDialog(WorkingDialog):
    def __init__(self, workspace: Workspace, source: str) -> None:
        super().__init__(workspace, "Import cards")
        self.plan: ImportPlan | None = None
        self.steps = PlanView(workspace.game)
        self.summary = ElidedLabel(role="subtitle")
        self.notes = NoteList()
        self.own = QCheckBox()
        self.own.toggled.connect(self._update_button)
        self.preview = column(
            ElidedLabel(source, "muted"), self.summary, self.steps, self.notes, self.own, spacing=6
        )
        # A closed dialog is not freed at once, and a large plan is 60 MB.
        self.finished.connect(lambda: self.clear(""))

    def clear(self, why: str) -> None:
        self.stop()
        self.plan = None
        self.summary.setText(why)
        self.steps.show_plan(ImportPlan())
        self.notes.hide()
        self.own.hide()
        self.main.setText("Import")
        self.main.setEnabled(False)

    def make_plan(self, planner: Callable[[Job], ImportPlan]) -> None:
        self.clear("Reading the rows…")
        self._planner, self._planned_for = planner, self.workspace.catalog
        self.work("", planner, self._show_plan)

    def save(self) -> None:
        workspace, plan = self.workspace, self.plan
        if plan is None or workspace.catalog is not self._planned_for:
            self.make_plan(self._planner)  # another window changed the cards since the preview
            return
        library, game = workspace.library, workspace.game
        cards: list[Card] = []
        copies = plan.owned if self.own.isChecked() else []
        owned = f", and added {plan.copies} to your collection" if copies else ""
        imported = f"Imported {counted(len(plan.cards), 'card')}{owned}."
        self.edit(
            plan.label,
            lambda job: card_list.save(library, game, cards, copies, job.progress),
            lambda _: workspace.say(imported, offer=("Undo", workspace.undo)),
            lambda job: cards.extend(
                card_list.copy_pictures(library, plan.cards.values(), job.progress)
            ),
        )

    def fail(self, error: Exception) -> None:
        if self.plan is None:
            self.clear("Nothing can be imported.")
        super().fail(error)

    def _show_plan(self, plan: ImportPlan) -> None:
        self.plan = plan
        self.steps.show_plan(plan)
        self.summary.setText(f"{counted(len(plan.steps), 'row')}: {plan.preview}")
        self.notes.show_notes(plan.notes)
        self.own.setText(f"&Add the {plan.copies} in the list to my collection")
        self.own.setVisible(bool(plan.owned))
        self._update_button()

    def _update_button(self) -> None:
        if plan := self.plan:
            useful = bool(plan.cards or (plan.owned and self.own.isChecked()))
            left_out = f", leave out {counted(len(plan.refused), 'row')}" if plan.refused else ""
            self.main.setText(plan.label + left_out if useful else "Nothing to import")
            self.main.setEnabled(useful)


class ArchiveImport(PlanDialog):
    def __init__(self, workspace: Workspace, path: Path) -> None:
        super().__init__(workspace, path.name)
        self.lay_out_work(self.preview, "Import", self.save)
        self.make_plan(
            lambda job: set_archive.read(path, workspace.library, workspace.game, job.progress)
        )
        self.resize(780, 560)
