"""Pages of a list to tick off: sections of rows, under a title and a page number."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from deckbuilder.render.design import UNITS_PER_INCH as INCH
from deckbuilder.render.paper import Paper
from deckbuilder.render.proxies import Page
from deckbuilder.render.text import TextStyle, paint_text

MARGIN, HEADER = 110, 130
BLACK, GREY = "#000000", "#555555"
BODY = TextStyle(27, 16, align=0, lines=1)


class Row(NamedTuple):
    height: int
    paint: Callable[[QPainter, QRectF], None]
    rule: str = "#d0d0d0"  # the color of the line under it


class RowGroup(NamedTuple):
    title: str
    copies: int
    heading: Callable[[str], Row]  # makes the row that shows a heading's text
    rows: Sequence[Row]


def pages(title: str, subtitle: str, paper: Paper, groups: Iterable[RowGroup]) -> list[Page]:
    area = QRectF(MARGIN, MARGIN, paper.width * INCH - 2 * MARGIN, paper.height * INCH - 2 * MARGIN)
    filled = _paginate(groups, area.height() - HEADER)
    return [
        partial(_paint_page, area, title, subtitle, f"Page {number} of {len(filled)}", rows)
        for number, rows in enumerate(filled, 1)
    ]


def paint_count(painter: QPainter, row: QRectF, copies: int) -> None:
    """A box to tick, then the number of copies."""
    painter.setPen(QPen(QColor(GREY), 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(QRectF(row.left() + 1, row.center().y() - 11, 22, 22))
    box = QRectF(row.left() + 26, row.top(), 52, row.height())
    paint_text(painter, box, str(copies), BODY._replace(bold=True, align=1), BLACK)


def _paginate(groups: Iterable[RowGroup], room: float) -> list[list[Row]]:
    filled: list[list[Row]] = [[]]
    for title, copies, heading, rows in groups:
        first = heading(f"{title} ({copies:,})")
        # A short group stays whole, so that it can be cut out and handed over.
        kept = rows if _height(rows) < room / 4 else rows[:1]
        if filled[-1] and _height([*filled[-1], first, *kept]) > room:
            filled.append([])
        for row in (first, *rows):
            if _height(filled[-1]) + row.height > room:
                filled.append([heading(f"{title}, continued")])
            filled[-1].append(row)
    return filled


def _height(rows: Iterable[Row]) -> int:
    return sum(row.height for row in rows)


def _paint_page(
    area: QRectF, title: str, subtitle: str, page_label: str, rows: list[Row], painter: QPainter
) -> None:
    left, top, width = area.left(), area.top(), area.width()
    large = TextStyle(60, 24, bold=True, display=True, align=0, lines=1)
    paint_text(painter, QRectF(left, top, width, 76), title, large, BLACK)
    paint_text(painter, QRectF(left, top + 76, width - 240, 40), subtitle, BODY, GREY)
    corner = QRectF(area.right() - 230, top + 76, 230, 40)
    paint_text(painter, corner, page_label, BODY._replace(align=1), GREY)
    top += HEADER
    for row in rows:
        row.paint(painter, QRectF(left, top, width, row.height))
        top += row.height
        painter.setPen(QPen(QColor(row.rule), 1.5))
        painter.drawLine(QLineF(left, top, area.right(), top))
