"""Cuts a scanned sheet into cards: a grid over the scan, and a card's name for each piece."""

from functools import partial
from itertools import product
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QStringListModel, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QCompleter, QFormLayout, QLineEdit, QSpinBox, QWidget

from deckbuilder.cards.search import by_name
from deckbuilder.errors import UserError
from deckbuilder.library import pictures, sets
from deckbuilder.library.cards import SAMPLE_SET
from deckbuilder.library.scans import MOST, SCAN_SIDE, Box, Grid, Scan
from deckbuilder.phrases import listed
from deckbuilder.progress import watched
from deckbuilder.render.faces import aspect
from deckbuilder.ui import theme
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.screens.editor.assigning import PicturesDialog
from deckbuilder.ui.widgets.basics import button, column, label, row, scrolling
from deckbuilder.ui.widgets.painting import CENTRED, fill, write
from deckbuilder.ui.workspace import Workspace

SMALLEST_FRAME = 0.05
OFFERED = 50


class ScanView(QWidget):
    """Dragging moves the frame's nearest corner."""

    framed = Signal(object)  # a Box

    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self.frame_box: Box = (0, 0, 1, 1)
        self.pieces: list[Box] = []
        self._corner = 0, 1
        self.setAccessibleName("The scan")
        self.setMinimumSize(300, 300)

    def page(self) -> QRectF:
        room = self.rect().adjusted(8, 8, -8, -8)
        page = QRectF(
            QPointF(), self.image.size().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        )
        page.moveCenter(QRectF(room).center())
        return page

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.image.isNull():
                write(
                    painter, self.rect(), "Reading the scan…", theme.colors().muted, align=CENTRED
                )
                return
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.drawImage(self.page(), self.image)
            for number, piece in enumerate(self.pieces, 1):
                rect = self._on_page(piece)
                painter.setBrush(Qt.BrushStyle.NoBrush)
                for color, width in (("#ffffff", 3.5), (theme.BRAND, 2)):
                    painter.setPen(QPen(QColor(color), width))
                    painter.drawRect(rect)
                badge = QRectF(rect.center() - QPointF(13, 11), rect.center() + QPointF(13, 11))
                fill(painter, badge, theme.BRAND, 8)
                write(painter, badge.toRect(), str(number), "#ffffff", 12, True, CENTRED)
            frame = self._on_page(self.frame_box)
            painter.setPen(QPen(QColor("#ffffff"), 2))
            painter.setBrush(QColor(theme.BRAND))
            for x, y in product((frame.left(), frame.right()), (frame.top(), frame.bottom())):
                painter.drawEllipse(QPointF(x, y), 6, 6)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at, middle = event.position(), self._on_page(self.frame_box).center()
        self._corner = 0 if at.x() < middle.x() else 2, 1 if at.y() < middle.y() else 3

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.image.isNull():
            return
        page, sides = self.page(), list(self.frame_box)
        at = event.position() - page.topLeft()
        for side, share in zip(
            self._corner, (at.x() / page.width(), at.y() / page.height()), strict=True
        ):
            sides[side] = min(max(share, 0), 1)
        if min(sides[2] - sides[0], sides[3] - sides[1]) > SMALLEST_FRAME:
            self.framed.emit(tuple(sides))

    def _on_page(self, box: Box) -> QRectF:
        page, (left, top, right, bottom) = self.page(), box
        wide, high = page.width(), page.height()
        rect = QRectF(left * wide, top * high, (right - left) * wide, (bottom - top) * high)
        return rect.translated(page.topLeft())


class ScanDialog(PicturesDialog):
    def __init__(self, workspace: Workspace, path: Path) -> None:
        pictures.check(path)
        super().__init__(workspace, "Cut up a scanned sheet")
        self.scan: Scan | None = None
        self.names: list[QLineEdit] = []
        self._typed: dict[int, str] = {}  # by a piece's place; the others follow from these
        self._order: list[str] = []  # the names in the set, by their numbers
        self._first_bare = 0  # the place of the first that has no picture
        self._listing: Job | None = None
        self.finished.connect(self._stop_listing)
        self._known = QStringListModel(self)
        self.view = ScanView()
        self.columns, self.rows = QSpinBox(), QSpinBox()
        for name, box in (("Columns", self.columns), ("Rows", self.rows)):
            box.setAccessibleName(name)
            box.setRange(1, MOST)
            box.valueChanged.connect(self._cut)
        self._list = QFormLayout()
        self._list.setContentsMargins(0, 0, 4, 0)
        self._list.setVerticalSpacing(4)
        names = scrolling(self._list)
        names.setFixedWidth(340)
        advice = (
            "Name a piece and the next ones follow in the set's order. An empty one is skipped."
        )
        turn = button("Turn", self._turn, icon="redo")
        grid = row(label("Columns"), self.columns, label("Rows"), self.rows, turn, None)
        grid.addWidget(label("Drag a corner to fit the cards.", "muted"))
        left = column(grid, self.view, grow=self.view)
        right = column(row(self.of_set, self.use), label(advice, "muted", wrap=True), names)
        body = row(left, right, spacing=14, grow=left)
        self.use.removeItem(0)
        self.lay_out_work(body, "Add the pictures", self._add)
        self.view.framed.connect(self._reframe)
        self.of_set.currentIndexChanged.connect(self._choose_set)
        self._choose_set()
        self.resize(980, 640)
        shape = aspect(workspace.game.key)
        self.work("", lambda _: Scan(pictures.load(path, SCAN_SIDE), shape), self._show)

    def _turn(self) -> None:
        if scan := self.scan:
            self.work("", lambda _: scan.turned(), self._show)

    def _show(self, scan: Scan) -> None:
        small, grid = scan.small, scan.guess()
        self.scan = None
        self.view.image = QImage(
            small.tobytes(), small.width, small.height, 3 * small.width, QImage.Format.Format_RGB888
        ).copy()
        self.columns.setValue(grid.columns)
        self.rows.setValue(grid.rows)
        self.scan = scan
        self._reframe(grid.frame)
        self.names[0].setFocus()
        self.names[0].selectAll()

    def _reframe(self, frame: Box) -> None:
        self.view.frame_box = frame
        self._cut()

    def _cut(self) -> None:
        if self.scan is None:
            return
        grid = Grid(self.columns.value(), self.rows.value(), self.view.frame_box)
        self.view.pieces = self.scan.pieces(grid)
        self.view.update()
        while len(self.names) < len(self.view.pieces):
            self._add_name()
        for place in range(len(self.names)):
            self._list.setRowVisible(place, place < len(self.view.pieces))
        self._suggest()

    def _add_name(self) -> None:
        place, field = len(self.names), QLineEdit()
        field.setAccessibleName(f"The card in piece {place + 1}")
        field.setPlaceholderText("Skipped")
        completer = QCompleter(self._known, field)
        completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        field.setCompleter(completer)
        field.textEdited.connect(self._offer)
        field.textChanged.connect(partial(self._name, place))
        self._list.addRow(str(place + 1), field)
        self.setTabOrder(self.names[-1] if self.names else self.use, field)
        self.names.append(field)

    def _offer(self, typed: str) -> None:
        cards = by_name(self.workspace.catalog, typed, OFFERED)
        self._known.setStringList([card.name for card in cards])

    def _name(self, place: int, text: str) -> None:
        self._typed[place] = text
        self._suggest()

    def _choose_set(self) -> None:
        name = self.of_set.currentData()
        cards = sets.cards_in(self.workspace.catalog, name)

        def read(job: Job) -> list[tuple[str, bool]]:
            members = sets.members(watched(cards, job.progress), name)
            return [(card.name, not printing.image) for card, printing in members]

        def show(members: list[tuple[str, bool]]) -> None:
            self._order = [card for card, _ in members]
            # A scan is of real cards, so no sample is suggested.
            bare = (at for at, (_, bare) in enumerate(members) if bare and name != SAMPLE_SET)
            self._first_bare = next(bare, len(members))
            self._suggest()

        self._stop_listing()
        self._listing = self.workspace.jobs.start("", read, show)

    def _stop_listing(self) -> None:
        if self._listing:
            self._listing.cancel()

    def _suggest(self) -> None:
        """The set's cards in order, from the first without a picture or the last one named."""
        order, following = self._order, self._first_bare
        for place, piece in enumerate(self.view.pieces):
            if place in self._typed:
                card = next(iter(self.workspace.catalog.meant(self._typed[place])), None)
                following = order.index(card.name) + 1 if card and card.name in order else following
                continue
            used = self.scan is not None and not self.scan.is_blank(piece)
            self.names[place].blockSignals(True)
            self.names[place].setText(order[following] if used and following < len(order) else "")
            self.names[place].blockSignals(False)
            if used:
                following += 1

    def _add(self) -> None:
        scan, store = self.scan, self.workspace.library.pictures.store
        pieces: dict[int, Box] = {}
        for number, (field, piece) in enumerate(zip(self.names, self.view.pieces, strict=False), 1):
            if not field.text().strip():
                continue
            cards = self.workspace.catalog.meant(field.text())
            if not cards:
                field.setFocus()
                raise UserError(f'Piece {number}: no card is named "{field.text()}" yet.')
            card, *others = cards
            if others:
                field.setFocus()
                raise UserError(f"Piece {number}: is it {listed((c.name for c in cards), 'or')}?")
            in_set = [each for each in card.printings if each.set == self.of_set.currentData()]
            free = [each for each in in_set or card.printings if each.id not in pieces]
            if not free:
                field.setFocus()
                raise UserError(f"Piece {number}: an earlier piece is {card.name} too.")
            pieces[min(free, key=lambda each: bool(each.image)).id] = piece

        def cut(piece: Box) -> Path:
            assert scan is not None
            return store(scan.cut(piece))

        self.bring({printing_id: partial(cut, piece) for printing_id, piece in pieces.items()})
