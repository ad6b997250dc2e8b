"""The print dialog: choose, see each page, then print it or save it as a PDF."""

from dataclasses import asdict
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog

from deckbuilder.cards.deck import Deck
from deckbuilder.errors import UserError
from deckbuilder.formats import files, pdf
from deckbuilder.formats.deck_listing import listing
from deckbuilder.phrases import counted
from deckbuilder.render.document import Document
from deckbuilder.ui.exchange.choosers import choose_target, window
from deckbuilder.ui.exchange.working import WorkingSheet
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.printing.choices import Choices, first_choices
from deckbuilder.ui.printing.preview import Preview
from deckbuilder.ui.widgets.basics import ElidedLabel, button, column, label, row
from deckbuilder.ui.workspace import Workspace


def print_deck(workspace: Workspace, deck: Deck) -> "PrintDialog | None":
    with workspace.guard():
        dialog = PrintDialog(workspace, deck)
        dialog.open()
        return dialog
    return None


class PrintDialog(WorkingSheet):
    def __init__(self, workspace: Workspace, deck: Deck) -> None:
        shown = listing(deck, workspace.catalog)  # refuses an empty deck before there is a dialog
        super().__init__(workspace, "Print the deck")
        self.listing = shown
        self._setting = f"printing/{deck.game}"
        remembered = workspace.library.settings.get(self._setting, {})
        self.choices = Choices(first_choices(deck.game) | remembered)
        self.preview = Preview(workspace.jobs)
        self.caveat = label(role="warning", wrap=True)
        self.save_button = button("Save as PDF…", self._choose_file, icon="export")
        titles = column(
            ElidedLabel(deck.name, "subtitle"), ElidedLabel(shown.subtitle, "muted"), spacing=2
        )
        left = column(titles, self.choices, self.caveat, spacing=16)
        left.setStretch(1, 1)
        body = row(left, self.preview, spacing=20)
        body.setStretch(1, 1)
        self.lay_out_work(body, "Print…", self._choose_printer, self.save_button)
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

    def save(self, path: Path) -> None:
        document = self.document
        self.work(
            f"Saving {path.name}",
            lambda job: pdf.save(document, path, job.progress),
            lambda _: self._finish(f"Saved {path.name} in {path.parent}. Print it at actual size."),
        )

    def new_printer(self) -> QPrinter:
        document = self.document
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(document.title)
        printer.setFullPage(True)
        document.set_up(printer)
        sides = QPrinter.DuplexMode
        printer.setDuplex(sides.DuplexLongSide if document.two_sided else sides.DuplexNone)
        return printer

    def send(self, printer: QPrinter) -> None:
        document, wanted = self.document, printer.pageRanges()
        # The system's dialog may have changed the paper or its margins.
        printer.setFullPage(True)
        document.set_up(printer)
        pages = [
            page
            for number, page in enumerate(document.pages, 1)
            if wanted.isEmpty() or wanted.contains(number)
        ]
        if not pages:
            raise UserError(f"There are only {counted(len(document.pages), 'page')} to print.")

        def paint(job: Job) -> None:
            def progress(done: int, total: int) -> None:
                if job.cancelled:
                    printer.abort()
                job.progress(done, total)

            document.paint(printer, pages, progress)

        where = printer.outputFileName() or printer.printerName()
        message = f"Sent {counted(len(pages), 'page')} to {where}."
        self.work(f"Printing {document.title}", paint, lambda _: self._finish(message))

    def _lay_out_pages(self) -> None:
        before = self.preview.document
        possible = self.attempt(lambda: self.document)
        document = self.document if possible else None
        self.main.setEnabled(possible)
        self.save_button.setEnabled(possible)
        self.caveat.setText(document.caveat if document else "")
        self.caveat.setVisible(bool(self.caveat.text()))
        # Turn to what the user has just asked for.
        page = None
        if document and before:
            if document.options.deck_list > before.options.deck_list:
                page = len(before.pages)
            elif document.two_sided > before.two_sided:
                page = 1
        self.preview.show_document(document, page)

    def _choose_file(self) -> None:
        name = files.file_name(self.listing.title, ".pdf")
        choose_target(self.workspace, self, "Save as PDF", name, self.save)

    def _choose_printer(self) -> None:
        printer = self.new_printer()
        chooser = QPrintDialog(printer, self)
        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        chooser.setMinMax(1, len(self.document.pages))
        chooser.finished.connect(lambda sent: sent and self.attempt(lambda: self.send(printer)))
        QDialog.open(chooser)  # its own `open` demands a slot by name

    def _remember(self) -> None:
        if self.workspace.is_open:
            with self.workspace.guard():
                self.workspace.library.settings.set(self._setting, asdict(self.choices.options))

    def _finish(self, message: str) -> None:
        self.accept()
        self.workspace.say(message)
