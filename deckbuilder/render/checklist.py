"""A checklist on paper: sections of counted names, each with a box to tick."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from deckbuilder.cards.party_lists import Checklist, Item, Section
from deckbuilder.render.document import Document
from deckbuilder.render.list_pages import (
    BLACK,
    BODY,
    HEADER,
    paint_count,
    paint_header,
    paint_rule,
    written_area,
)
from deckbuilder.render.paper import SHEETS, PrintOptions
from deckbuilder.render.text import TextStyle, paint_text

ROW, NAME, ACROSS = 42, 480, 3
DETAIL = TextStyle(23, 15, align=0, lines=2)
DETAIL_LETTERS = 150  # what a row surely holds; a longer detail gets a taller row

Row = str | Sequence[Item]  # a heading, one item with its detail, or several without


class ChecklistDocument(Document):
    def __init__(self, checklist: Checklist, sheet: str) -> None:
        self.title, self.options = checklist.title, PrintOptions(sheet, proxies=False)
        self.sheet, self.scale = SHEETS[sheet], 1
        area = written_area(self.sheet.paper)
        filled = _paginate(checklist.sections, int((area.height() - HEADER) / ROW))
        self.pages = [
            partial(_paint_page, checklist, area, rows, f"Page {number} of {len(filled)}")
            for number, rows in enumerate(filled, 1)
        ]


def _paginate(sections: Sequence[Section], room: int) -> list[list[Row]]:
    filled: list[list[Row]] = [[]]
    used = 0
    for title, items in sections:
        across = 1 if any(item.detail for item in items) else ACROSS
        rows = [items[at : at + across] for at in range(0, len(items), across)]
        heading = f"{title} ({sum(item.copies for item in items):,})"
        # A short section stays whole, so that it can be cut out and handed over.
        kept = sum(map(_height, rows if len(rows) < room // 4 else rows[:1]))
        if used and used + _height(heading) + kept > room:
            filled.append([])
            used = 0
        lines: list[Row] = [heading, *rows]
        for row in lines:
            if used + _height(row) > room:
                filled.append([f"{title}, continued"])
                used = _height(heading)
            filled[-1].append(row)
            used += _height(row)
    return filled


def _height(row: Row) -> int:
    return 2 if isinstance(row, str) else min(20, 1 + len(row[0].detail) // DETAIL_LETTERS)


def _paint_page(
    checklist: Checklist, area: QRectF, rows: Sequence[Row], page_label: str, painter: QPainter
) -> None:
    paint_header(painter, area, checklist.title, checklist.subtitle, page_label)
    top, width = area.top() + HEADER - ROW / 2, area.width()
    for row in rows:
        box = QRectF(area.left(), top, width, ROW * _height(row))
        top = box.bottom()
        if isinstance(row, str):
            style = BODY._replace(size=32, bold=True, display=True)
            paint_text(painter, box.adjusted(0, ROW - 6, 0, 0), row, style, BLACK)
        else:
            for place, item in enumerate(row):
                _paint_item(painter, box.adjusted(place * width / ACROSS, 0, 0, 0), item)
        paint_rule(painter, box, isinstance(row, str))


def _paint_item(painter: QPainter, box: QRectF, item: Item) -> None:
    left, top = box.left(), box.top()
    paint_count(painter, QRectF(left, top, box.width(), ROW), item.copies)
    name = BODY._replace(size=25, lines=2)
    paint_text(painter, QRectF(left + 100, top, NAME - 108, ROW), item.name, name, BLACK)
    if item.detail:
        style = DETAIL._replace(lines=2 * round(box.height() / ROW))
        paint_text(painter, box.adjusted(NAME, 0, 0, 0), item.detail, style, BLACK)
