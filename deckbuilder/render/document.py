"""The pages of a print job, painted alike into a PDF, onto a printer and for the preview."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QMarginsF
from PySide6.QtGui import QImage, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from deckbuilder.errors import UserError
from deckbuilder.progress import Progress, unwatched
from deckbuilder.render import images, list_pages, proxies
from deckbuilder.render.design import UNITS_PER_INCH
from deckbuilder.render.listing import Listing
from deckbuilder.render.paper import SHEETS, PrintOptions
from deckbuilder.render.proxies import Page


class Document:
    def __init__(self, listing: Listing, options: PrintOptions) -> None:
        self.title, self.options = listing.title, options
        self._unspaced = SHEETS[options.sheet or proxies.usual_sheet(listing.game.key)]
        self.sheet = self._unspaced
        if options.proxies:
            self.sheet = self.sheet.spaced(options.gap, options.bleed)
        self.scale = proxies.scale(listing.game.key, self.sheet) if options.proxies else 1
        self.pages: list[Page] = []
        if options.proxies:
            self.pages += proxies.pages(listing, self.sheet, options)
        # The list comes last, so that faces and backs stay on the two sides of one sheet.
        if options.deck_list:
            self.pages += list_pages.pages(listing, self.sheet.paper)
        if not self.pages:
            raise UserError("There is nothing to print: choose the proxies or the deck list.")

    @property
    def two_sided(self) -> bool:
        return self.options.proxies and self.options.backs

    @property
    def caveat(self) -> str:
        """What the user should know before printing, if anything."""
        if self.scale < 1:
            return (
                f"This sheet's cells are smaller than a card, so faces print at {self.scale:.0%}."
            )
        room, usual = len(self.sheet.corners()), len(self._unspaced.corners())
        if room < usual:
            return f"With this gap and bleed, {room} cards fit on a page, not {usual}."
        return ""

    def set_up(self, device: QPagedPaintDevice) -> None:
        """Give a PDF or a printer our paper, measured from its very corner."""
        size = QPageSize(QPageSize.PageSizeId[self.sheet.paper.name])
        layout = QPageLayout(size, QPageLayout.Orientation.Portrait, QMarginsF())
        layout.setMode(QPageLayout.Mode.FullPageMode)
        device.setPageLayout(layout)

    def paint(
        self, device: QPagedPaintDevice, pages: Sequence[Page], progress: Progress = unwatched
    ) -> None:
        painter = QPainter()
        if not painter.begin(device):
            raise UserError("The printer did not take the job: check that it is on and connected.")
        try:
            for done, page in enumerate(pages):
                progress(done, len(pages))
                if done and not device.newPage():
                    raise UserError(f"The printer stopped after page {done}.")
                _paint_page(painter, page, device.logicalDpiX(), device.logicalDpiY())
        finally:
            painter.end()

    def pdf(self, progress: Progress = unwatched) -> bytes:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(self.title)
        writer.setCreator("Deck Lab")
        self.set_up(writer)
        self.paint(writer, self.pages, progress)
        # Qt 6.8.0 ends the document's properties with "2" where ">>" belongs.
        return bytes(buffer.data().data()).replace(
            b"/Trapped /False\n2\n", b"/Trapped /False>>\n", 1
        )

    def preview(self, page: int, dpi: float) -> QImage:
        _, width, height = self.sheet.paper
        image = images.blank(round(width * dpi), round(height * dpi), "white")
        with QPainter(image) as painter:
            _paint_page(painter, self.pages[page], dpi, dpi)
        return image


def _paint_page(painter: QPainter, page: Page, dpi_across: float, dpi_down: float) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(dpi_across / UNITS_PER_INCH, dpi_down / UNITS_PER_INCH)
    page(painter)
    painter.restore()
