"""Pages of proxies at exact size, with their cut marks, rulers and backs."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import floor

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from deckbuilder.errors import UserError
from deckbuilder.render import faces
from deckbuilder.render.design import UNITS_PER_INCH as INCH
from deckbuilder.render.listing import Listing, Stack
from deckbuilder.render.paper import MILLIMETRE, SHEETS, PageLayout, PrintOptions
from deckbuilder.render.pictures import decode_for_paper, for_paper
from deckbuilder.render.registry import DESIGNS
from deckbuilder.render.text import TextStyle, paint_text

Page = Callable[[QPainter], None]  # paints from the paper's top left, in `UNITS_PER_INCH`

MAX_PROXIES = 5_000
MM = MILLIMETRE * INCH
BACK_BLEED = 1.5 * MM  # at least, for the backs never land exactly behind the faces
HAIRLINE = 0.12 * MM
CLEARANCE = 1 * MM  # between the cards and anything in the margin
MARK = 5 * MM
FINE_PRINT = TextStyle(17, 12, align=0, lines=1)


def usual_sheet(game_key: str) -> str:
    """The first sheet whose cells are the size of the game's cards."""
    bounds = DESIGNS[game_key].bounds
    size = bounds.width() / INCH, bounds.height() / INCH
    return next((key for key, sheet in SHEETS.items() if sheet.cell == size), "letter")


def scale(game_key: str, sheet: PageLayout) -> float:
    """1, or less where a card must shrink to fit the sheet's cells."""
    bounds = DESIGNS[game_key].bounds
    sides = zip(sorted(sheet.cell), sorted((bounds.width(), bounds.height())), strict=True)
    return min(1, *(room * INCH / side for room, side in sides))


def pages(listing: Listing, sheet: PageLayout, options: PrintOptions) -> list[Page]:
    count = len(listing.stacks) if options.one_each else listing.size
    if count > MAX_PROXIES:
        raise UserError(f"At most {MAX_PROXIES:,} proxies are printed at once, not {count:,}.")
    _check_offsets(sheet, options)
    copies = [
        each for each in listing.stacks for _ in range(1 if options.one_each else each.copies)
    ]
    room = len(sheet.corners())
    starts = range(0, count, room)
    made: list[Page] = []
    for number, start in enumerate(starts, 1):
        page = _ProxyPage(listing.game.key, sheet, options, copies[start : start + room])
        made.append(partial(page.front, f"Sheet {number} of {len(starts)} · {listing.title}"))
        if options.backs:
            made.append(page.back)
    return made


def _check_offsets(sheet: PageLayout, options: PrintOptions) -> None:
    """The cards are centred, so each margin is as wide as the one opposite."""
    behind = (own + more for own, more in zip(options.offset, options.back_offset, strict=True))
    for offset in (options.offset, behind) if options.backs else (options.offset,):
        for shift, margin, way in zip(
            offset, sheet.origin, ("sideways", "up or down"), strict=True
        ):
            if abs(shift) * MILLIMETRE > margin:
                raise UserError(
                    "The offset would push cards off the paper: on this sheet they can move at "
                    f"most {floor(10 * margin / MILLIMETRE) / 10:g} mm {way}."
                )


class _ProxyPage:
    def __init__(
        self, game_key: str, sheet: PageLayout, options: PrintOptions, stacks: Sequence[Stack]
    ) -> None:
        self.game_key, self.sheet, self.options, self.stacks = game_key, sheet, options, stacks
        self.design = DESIGNS[game_key]
        width, height = sheet.cell
        self.cells = [
            QRectF(x * INCH, y * INCH, width * INCH, height * INCH) for x, y in sheet.corners()
        ]
        self.used = self.cells[: len(stacks)]
        self.grid = self.cells[0].united(self.cells[-1])
        self.bleed = options.bleed * MM
        self.turn = 0 if (width > height) == (faces.aspect(game_key) > 1) else 90

    def front(self, caption: str, painter: QPainter) -> None:
        decode_for_paper(faces.usual_printing(each.card).image for each in self.stacks if each.card)
        painter.translate(self.options.offset[0] * MM, self.options.offset[1] * MM)
        edges = [self._edge(stack) for stack in self.stacks]
        if self.bleed:
            _bleed(painter, self.used, edges, self.bleed)
        rects = self._card_rects(painter, self.used, edges, self.turn)
        for stack, rect in zip(self.stacks, rects, strict=True):
            faces.paint_stack(painter, rect, self.game_key, stack)
        if self.options.cut_marks:
            self._cut_marks(painter)
        if self.options.ruler:
            self._margins(painter, caption)

    def back(self, painter: QPainter) -> None:
        for right, down in (self.options.offset, self.options.back_offset):
            painter.translate(right * MM, down * MM)
        # Flipping the paper swaps left and right, and with them the top of a card on its side.
        width = self.sheet.paper.width * INCH
        cells = [cell.translated(width - cell.right() - cell.left(), 0) for cell in self.used]
        edges = [QColor(self.design.edge)] * len(cells)
        _bleed(painter, cells, edges, max(self.bleed, BACK_BLEED))
        for rect in self._card_rects(painter, cells, edges, -self.turn):
            faces.paint_back(painter, rect, self.game_key)

    def _edge(self, stack: Stack) -> QColor:
        """The border's color. For a whole-face picture, that is the mean of its left side."""
        printing = faces.usual_printing(stack.card) if stack.card else None
        if printing and printing.full_face and (picture := for_paper(printing.image)):
            side = picture.copy(0, 0, max(1, picture.width() // 50), picture.height())
            smoothly = Qt.TransformationMode.SmoothTransformation
            return side.scaled(1, 1, Qt.AspectRatioMode.IgnoreAspectRatio, smoothly).pixelColor(
                0, 0
            )
        return QColor(self.design.edge)

    def _card_rects(
        self, painter: QPainter, cells: Sequence[QRectF], edges: Sequence[QColor], turn: int
    ) -> Iterator[QRectF]:
        """Fill each cell with the border's color, and give the rectangle for its card."""
        card = QRectF()
        card.setSize(self.design.bounds.size() * scale(self.game_key, self.sheet))
        card.translate(-card.center())
        for cell, edge in zip(cells, edges, strict=True):
            painter.fillRect(cell, edge)
            painter.save()
            painter.translate(cell.center())
            painter.rotate(turn)
            yield card
            painter.restore()

    def _cut_marks(self, painter: QPainter) -> None:
        across = {round(x, 3) for cell in self.used for x in (cell.left(), cell.right())}
        down = {round(y, 3) for cell in self.used for y in (cell.top(), cell.bottom())}
        clear = self.bleed + CLEARANCE
        near = self.grid.adjusted(-clear, -clear, clear, clear)
        painter.setPen(QPen(QColor("black"), HAIRLINE))
        for x in sorted(across):
            painter.drawLine(QLineF(x, near.top(), x, near.top() - MARK))
            painter.drawLine(QLineF(x, near.bottom(), x, near.bottom() + MARK))
        for y in sorted(down):
            painter.drawLine(QLineF(near.left(), y, near.left() - MARK, y))
            painter.drawLine(QLineF(near.right(), y, near.right() + MARK, y))
        if self.sheet.precut:
            return
        # The first cut takes the margin's marks away, and a printer may not reach them at all.
        painter.setPen(QPen(QColor("#b0b0b0"), HAIRLINE))
        for cell in self.used:
            for corner in (cell.topLeft(), cell.topRight(), cell.bottomLeft(), cell.bottomRight()):
                x, y = corner.x(), corner.y()
                painter.drawLine(QLineF(x - CLEARANCE, y, x + CLEARANCE, y))
                painter.drawLine(QLineF(x, y - CLEARANCE, x, y + CLEARANCE))

    def _margins(self, painter: QPainter, caption: str) -> None:
        """Rulers and captions run beside the cells' long sides, between the cut marks."""
        painter.save()
        if self.sheet.cell[0] > self.sheet.cell[1]:
            painter.translate(self.grid.topLeft())
            pitch, breadth = self.sheet.pitch[0] * INCH, self.grid.height()
        else:
            painter.translate(self.grid.bottomLeft())
            painter.rotate(-90)
            pitch, breadth = self.sheet.pitch[1] * INCH, self.grid.width()
        painter.translate(0, -self.bleed)
        breadth += 2 * self.bleed
        _ruler(painter, 2 * MM, INCH / 8, 8, 3, "in")
        _ruler(painter, pitch + 2 * MM, MM, 10, 8, "cm")
        advice = "Print at actual size (100%), then check the rulers."
        for left, text in ((0, caption), (pitch, advice)):
            box = QRectF(left + 2 * MM, breadth + CLEARANCE, 82 * MM, 3 * MM)
            paint_text(painter, box, text, FINE_PRINT, "black")
        painter.restore()


def _bleed(
    painter: QPainter, cells: Sequence[QRectF], edges: Sequence[QColor], bleed: float
) -> None:
    """Paint each border's color over its cell, and that far around it."""
    for cell, edge in zip(cells, edges, strict=True):
        painter.fillRect(cell.adjusted(-bleed, -bleed, bleed, bleed), edge)


def _ruler(painter: QPainter, left: float, step: float, steps: int, units: int, unit: str) -> None:
    painter.setPen(QPen(QColor("black"), HAIRLINE))
    painter.drawLine(QLineF(left, -CLEARANCE, left + step * steps * units, -CLEARANCE))
    for tick in range(steps * units + 1):
        length = 2.8 if tick % steps == 0 else 1.3 if tick % (steps // 2) == 0 else 0.7
        painter.drawLine(
            QLineF(left + tick * step, -CLEARANCE, left + tick * step, -CLEARANCE - length * MM)
        )
    for whole in range(units + 1):
        box = QRectF(
            left + whole * steps * step + 0.4 * MM, -CLEARANCE - 3.2 * MM, 7 * MM, 2.4 * MM
        )
        label = f"{whole} {unit}" if whole == units else str(whole)
        paint_text(painter, box, label, FINE_PRINT._replace(size=14), "black")
