"""Sending a dialog's pages to a printer or a PDF."""

import sys
from pathlib import Path

from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from deckbuilder.errors import UserError
from deckbuilder.formats import files, pdf
from deckbuilder.phrases import counted
from deckbuilder.render.document import Document
from deckbuilder.ui.dialogs.choosers import choose_target
from deckbuilder.ui.dialogs.working import WorkingDialog
from deckbuilder.ui.jobs import Job

# There, "Open in Preview" looks for the pages as soon as the event loop runs again.
NEEDS_PAGES_AT_ONCE = sys.platform == "darwin"


class PaperDialog(WorkingDialog):
    """A subclass supplies `document`, and buttons for `choose_printer` and `choose_file`."""

    @property
    def document(self) -> Document:
        raise NotImplementedError

    def save(self, path: Path) -> None:
        document = self.document
        self.work(
            f"Saving {path.name}",
            lambda job: pdf.save(document, path, job.progress),
            lambda _: self.close_with(
                f"Saved {path.name} in {path.parent}. Print it at actual size."
            ),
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

        where = printer.outputFileName() or printer.printerName()
        message = f"Sent {counted(len(pages), 'page')} to {where}."
        if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
            if document.two_sided and len(pages) % 2:
                pages.append(lambda _: None)  # a blank side keeps each back behind its faces
            pages.reverse()
        if NEEDS_PAGES_AT_ONCE:
            document.paint(printer, pages)
            self.close_with(message)
            return

        def paint(job: Job) -> None:
            def progress(done: int, total: int) -> None:
                if job.cancelled:
                    printer.abort()
                job.progress(done, total)

            document.paint(printer, pages, progress)

        self.work(f"Printing {document.title}", paint, lambda _: self.close_with(message))

    def choose_file(self) -> None:
        name = files.file_name(self.document.title, ".pdf")
        choose_target(self.workspace, self, "Save as PDF", name, self.save)

    def choose_printer(self) -> None:
        printer = self.new_printer()
        chooser = QPrintDialog(printer, self)
        chooser.setMinMax(1, len(self.document.pages))
        # On a Mac with no printer, only `exec` shows the dialog.
        accepted = chooser.exec()
        chooser.deleteLater()
        if accepted:
            self.send(printer)
