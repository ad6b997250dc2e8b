"""Outlining by hand the cards that were not found in a photo."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtWidgets import QSpinBox, QWidget

from deckbuilder.errors import UserError
from deckbuilder.photos.review import Unread
from deckbuilder.photos.scanning import Outline, Page
from deckbuilder.phrases import counted
from deckbuilder.ui.dialogs.photos.page_loader import PageLoader
from deckbuilder.ui.jobs import Jobs
from deckbuilder.ui.widgets.basics import button, choice, column, label, row
from deckbuilder.ui.widgets.photo_view import Mark, OutlineView
from deckbuilder.ui.widgets.popups import Dialog

MOST_ACROSS = 10
ADVICE = "Click the card's four corners, or drag a box round it. Then drag a corner to fit."


class OutlineDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        jobs: Jobs,
        found: Mapping[Page, Sequence[Outline]],
        first: Page,
        read: Callable[[Unread], object],
    ) -> None:
        super().__init__(parent, "Outline a missed card")
        self._found, self._pages, self._read = found, list(found), read
        self.view = OutlineView("The photo")
        self._loader = PageLoader(jobs, self.view)
        self.page = choice("Photo", letters=24)
        self.page.addItems([page.title for page in self._pages])
        self.page.setCurrentIndex(self._pages.index(first))
        self.columns, self.rows = QSpinBox(), QSpinBox()
        for name, box in (("Columns", self.columns), ("Rows", self.rows)):
            box.setAccessibleName(name)
            box.setRange(1, MOST_ACROSS)
            box.valueChanged.connect(self._follow)
        whole = button("Whole picture", lambda: self.view.outline([(0, 0), (1, 0), (1, 1), (0, 1)]))
        again = button("Start again", lambda: self.view.outline([]))
        head = row(label(ADVICE, "muted"), None, self.page)
        grid = label("For a sheet of cards:  columns"), self.columns, label("rows"), self.rows
        self.lay_out(column(head, self.view, grow=self.view), "", self._finish, whole, again, *grid)
        self.view.changed.connect(self._follow)
        self.page.currentIndexChanged.connect(self._show_page)
        self._show_page()
        self.resize(1100, 660)

    def _show_page(self) -> None:
        page = self._pages[self.page.currentIndex()]
        self.view.marks = [Mark(each, "Found") for each in self._found[page]]
        self.view.outline([])
        self._loader.load(page)

    def _follow(self) -> None:
        self.view.grid = self.columns.value(), self.rows.value()
        self.view.update()
        self.main.setText(f"Read {counted(self.columns.value() * self.rows.value(), 'card')}")

    def _finish(self) -> None:
        if not (outlines := self.view.cards()):
            raise UserError("Put a point on each of the card's four corners first.")
        self._read(Unread(self._pages[self.page.currentIndex()], outlines))
