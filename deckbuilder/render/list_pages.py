"""The deck list on paper: a row for each name, with a box to tick, its numbers and its text."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from deckbuilder.cards.game import NumberField
from deckbuilder.render.design import UNITS_PER_INCH as INCH
from deckbuilder.render.icons import paint_emblem
from deckbuilder.render.listing import Listing, Stack, heading
from deckbuilder.render.paper import Paper
from deckbuilder.render.proxies import Page
from deckbuilder.render.text import TextStyle, paint_text

MARGIN, HEADER, ROW, NUMBER = 110, 130, 46, 68
BLACK, GREY = "#000000", "#555555"
BODY = TextStyle(27, 16, align=0, lines=1)
SMALL = TextStyle(19, 12)

Row = Stack | str  # or a heading


def pages(listing: Listing, paper: Paper) -> list[Page]:
    area = written_area(paper)
    room = int((area.height() - HEADER) / ROW)
    filled: list[list[Row]] = [[]]
    for title, stacks in (*listing.groups.items(), ("Maybeboard", listing.maybeboard)):
        for place, stack in enumerate(stacks):
            rows: list[Row] = [stack] if place else [heading(title, stacks), stack]
            if len(filled[-1]) + len(rows) > room:
                filled.append([f"{title}, continued"] if place else [])
            filled[-1] += rows
    return [
        partial(_paint_page, listing, area, rows, f"Page {number} of {len(filled)}")
        for number, rows in enumerate(filled, 1)
    ]


def written_area(paper: Paper) -> QRectF:
    return QRectF(MARGIN, MARGIN, paper.width * INCH - 2 * MARGIN, paper.height * INCH - 2 * MARGIN)


def paint_header(
    painter: QPainter, area: QRectF, title: str, subtitle: str, page_label: str
) -> None:
    left, top, width = area.left(), area.top(), area.width()
    large = TextStyle(60, 24, bold=True, display=True, align=0, lines=1)
    paint_text(painter, QRectF(left, top, width, 76), title, large, BLACK)
    paint_text(painter, QRectF(left, top + 76, width - 240, 40), subtitle, BODY, GREY)
    corner = QRectF(area.right() - 230, top + 76, 230, 40)
    paint_text(painter, corner, page_label, BODY._replace(align=1), GREY)


def paint_rule(painter: QPainter, row: QRectF, under_heading: bool) -> None:
    painter.setPen(QPen(QColor(BLACK if under_heading else "#d0d0d0"), 1.5))
    painter.drawLine(QLineF(row.bottomLeft(), row.bottomRight()))


def paint_count(painter: QPainter, row: QRectF, copies: int) -> None:
    """A box to tick, then the number of copies."""
    painter.setPen(QPen(QColor(GREY), 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(QRectF(row.left() + 1, row.center().y() - 11, 22, 22))
    box = QRectF(row.left() + 26, row.top(), 52, row.height())
    paint_text(painter, box, str(copies), BODY._replace(bold=True, align=1), BLACK)


def _paint_page(
    listing: Listing, area: QRectF, rows: Sequence[Row], page_label: str, painter: QPainter
) -> None:
    paint_header(painter, area, listing.title, listing.subtitle, page_label)
    fields: Sequence[NumberField] = ()
    for place, row in enumerate(rows):
        box = QRectF(area.left(), area.top() + HEADER + place * ROW, area.width(), ROW)
        if isinstance(row, str):
            fields = _fields(listing, rows[place + 1 :])
            _paint_heading(painter, box, row, fields)
        else:
            _paint_row(painter, box, row, fields)
        paint_rule(painter, box, isinstance(row, str))


def _fields(listing: Listing, rows: Sequence[Row]) -> list[NumberField]:
    """The numbers that the cards before the next heading have."""
    present: set[str] = set()
    for row in rows:
        if isinstance(row, str):
            break
        present.update(key for key, _ in (row.card.numbers if row.card else ()))
    return [field for field in listing.game.fields if field.key in present]


def _number_box(row: QRectF, place: int) -> QRectF:
    return QRectF(row.left() + 560 + place * NUMBER, row.top(), NUMBER, ROW)


def _paint_heading(
    painter: QPainter, box: QRectF, text: str, fields: Sequence[NumberField]
) -> None:
    box = box.translated(0, 5)
    paint_text(painter, box, text, BODY._replace(bold=True, display=True), BLACK)
    for place, field in enumerate(fields):
        paint_text(painter, _number_box(box, place), field.short, SMALL._replace(lines=1), GREY)


def _paint_row(painter: QPainter, box: QRectF, stack: Stack, fields: Sequence[NumberField]) -> None:
    left, top, card = box.left(), box.top(), stack.card
    paint_count(painter, box, stack.copies)
    paint_text(
        painter, QRectF(left + 136, top, 420, ROW), stack.name, BODY._replace(lines=2), BLACK
    )
    if card is None:
        return
    if card.color:
        paint_emblem(painter, QRectF(left + 92, top + 7, 32, 32), card.game, card.color)
    for place, field in enumerate(fields):
        if (value := card.number(field.key)) is not None:
            paint_text(
                painter, _number_box(box, place), str(value), BODY._replace(align=0.5), BLACK
            )
    rest = box.adjusted(560 + max(3, len(fields)) * NUMBER + 14, 0, 0, 0)
    paint_text(painter, rest, card.text, SMALL._replace(align=0), BLACK)
