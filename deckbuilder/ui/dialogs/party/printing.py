"""A pull list or a return list: see each page, then print it or save it as a PDF."""

from deckbuilder.cards.party_lists import Checklist
from deckbuilder.render.checklist import ChecklistDocument
from deckbuilder.render.document import Document
from deckbuilder.render.paper import A4, LETTER, SHEETS
from deckbuilder.ui.dialogs.choosers import window
from deckbuilder.ui.dialogs.printing.choices import first_choices
from deckbuilder.ui.dialogs.printing.output import PaperDialog
from deckbuilder.ui.dialogs.printing.preview import Preview
from deckbuilder.ui.widgets.basics import button, choice, column
from deckbuilder.ui.workspace import Workspace

SETTING = "printing/paper"


class ChecklistDialog(PaperDialog):
    def __init__(self, workspace: Workspace, checklist: Checklist) -> None:
        super().__init__(workspace, checklist.title)
        self.checklist = checklist
        self.paper = choice("Paper")
        self.paper.set_items((paper.name, paper.name.lower()) for paper in (LETTER, A4))
        usual = SHEETS[first_choices(workspace.game.key)["sheet"]].paper.name
        self.paper.setCurrentText(workspace.library.settings.get(SETTING, usual))
        self.preview = Preview(workspace.jobs)
        self.save_button = button("Save as PDF…", self.choose_file, icon="export")
        body = column(self.preview)
        self.lay_out_work(body, "Print…", self.choose_printer, self.paper, self.save_button)
        self.paper.currentIndexChanged.connect(self._change_paper)
        self.finished.connect(self.preview.stop)
        self.preview.show_document(self.document)
        self.main.setFocus()
        height = max(600, min(960, window(workspace).height() - 40))
        self.resize(max(480, round((height - 110) * 0.8)), height)

    @property
    def document(self) -> Document:
        return ChecklistDocument(self.checklist, self.paper.currentData())

    def _change_paper(self) -> None:
        self.preview.show_document(self.document)
        self.attempt(lambda: self.workspace.library.settings.set(SETTING, self.paper.currentText()))
