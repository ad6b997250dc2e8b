"""The print dialogs: choose, see each page, then print it or save it as a PDF."""

from dataclasses import asdict

from deckbuilder.cards.deck import Deck
from deckbuilder.cards.party_lists import Checklist
from deckbuilder.formats.deck_listing import listing
from deckbuilder.render.checklist import ChecklistDocument
from deckbuilder.render.document import Document
from deckbuilder.render.paper import A4, LETTER, SHEETS
from deckbuilder.ui.dialogs.choosers import window
from deckbuilder.ui.dialogs.printing.choices import PrintForm, first_choices
from deckbuilder.ui.dialogs.printing.output import PaperDialog
from deckbuilder.ui.dialogs.printing.preview import Preview
from deckbuilder.ui.widgets.basics import ElidedLabel, button, choice, column, label, row
from deckbuilder.ui.workspace import Workspace

PAPER_SETTING = "printing/paper"


def print_deck(workspace: Workspace, deck: Deck) -> "PrintDialog | None":
    with workspace.guard():
        dialog = PrintDialog(workspace, deck)
        dialog.open()
        return dialog
    return None


class PrintDialog(PaperDialog):
    def __init__(self, workspace: Workspace, deck: Deck) -> None:
        shown = listing(deck, workspace.catalog)  # refuses an empty deck before there is a dialog
        super().__init__(workspace, "Print the deck")
        self.listing = shown
        self._setting = f"printing/{deck.game}"
        remembered = workspace.library.settings.get(self._setting, {})
        self.choices = PrintForm(first_choices(deck.game) | remembered)
        self.preview = Preview(workspace.jobs)
        self.caveat = label(role="warning", wrap=True)
        self.save_button = button("Save as PDF…", self.choose_file, icon="export")
        titles = column(
            ElidedLabel(deck.name, "subtitle"), ElidedLabel(shown.subtitle, "muted"), spacing=2
        )
        left = column(titles, self.choices, self.caveat, spacing=16, grow=self.choices)
        body = row(left, self.preview, spacing=20, grow=self.preview)
        self.lay_out_work(body, "Print…", self.choose_printer, self.save_button)
        self.choices.changed.connect(self._lay_out_pages)
        self.finished.connect(self.preview.stop)
        self.finished.connect(self._remember)
        self._lay_out_pages()
        self.choices.sheet.setFocus()
        height = max(600, min(900, window(workspace).height() - 50))
        self.resize(330 + round((height - 110) * 0.78), height)

    @property
    def document(self) -> Document:
        return Document(self.listing, self.choices.options)

    def _lay_out_pages(self) -> None:
        before = self.preview.document
        possible = self.attempt(lambda: self.document)
        document = self.document if possible else None
        self.main.setEnabled(possible)
        self.save_button.setEnabled(possible)
        self.caveat.show_text(document.caveat if document else "")
        # Turn to what the user has just asked for.
        page = None
        if document and before:
            if document.options.deck_list and not before.options.deck_list:
                page = len(before.pages)
            elif document.two_sided and not before.two_sided:
                page = 1
        self.preview.show_document(document, page)

    def _remember(self) -> None:
        if self.workspace.is_open:
            with self.workspace.guard():
                self.workspace.library.settings.set(self._setting, asdict(self.choices.options))


class ChecklistDialog(PaperDialog):
    """A party's pull list or return list."""

    def __init__(self, workspace: Workspace, checklist: Checklist) -> None:
        super().__init__(workspace, checklist.title)
        self.checklist = checklist
        self.paper = choice("Paper")
        self.paper.set_items((paper.name, paper.name.lower()) for paper in (LETTER, A4))
        usual = SHEETS[first_choices(workspace.game.key)["sheet"]].paper.name
        self.paper.setCurrentText(workspace.library.settings.get(PAPER_SETTING, usual))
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
        settings = self.workspace.library.settings
        self.attempt(lambda: settings.set(PAPER_SETTING, self.paper.currentText()))
