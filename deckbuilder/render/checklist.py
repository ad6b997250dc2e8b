"""A checklist on paper: sections of counted names, each with a box to tick."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from deckbuilder.cards.party_lists import Checklist, Item, Section
from deckbuilder.render import tick_list
from deckbuilder.render.document import Document
from deckbuilder.render.paper import SHEETS, PrintOptions
from deckbuilder.render.text import TextStyle, paint_text
from deckbuilder.render.tick_list import BLACK, BODY, Row, RowGroup, paint_count

ROW, NAME, ACROSS = 42, 480, 3
DETAIL = TextStyle(23, 15, align=0, lines=2)
DETAIL_LETTERS = 150  # what a row surely holds; a longer detail gets a taller row


class ChecklistDocument(Document):
    def __init__(self, checklist: Checklist, sheet: str) -> None:
        self.title, self.options = checklist.title, PrintOptions(sheet, proxies=False)
        self.sheet, self.scale = SHEETS[sheet], 1
        groups = map(_group, checklist.sections)
        self.pages = tick_list.pages(checklist.title, checklist.subtitle, self.sheet.paper, groups)


def _group(section: Section) -> RowGroup:
    """A row holds one item with its detail, or several without."""
    title, items = section
    across = 1 if any(item.detail for item in items) else ACROSS
    rows = [_row(items[at : at + across]) for at in range(0, len(items), across)]
    return RowGroup(title, sum(item.copies for item in items), _heading, rows)


def _heading(text: str) -> Row:
    def paint(painter: QPainter, box: QRectF) -> None:
        style = BODY._replace(size=32, bold=True, display=True)
        paint_text(painter, box.adjusted(0, ROW - 6, 0, 0), text, style, BLACK)

    return Row(2 * ROW, paint, BLACK)


def _row(items: Sequence[Item]) -> Row:
    def paint(painter: QPainter, box: QRectF) -> None:
        for place, item in enumerate(items):
            _paint_item(painter, box.adjusted(place * box.width() / ACROSS, 0, 0, 0), item)

    return Row(ROW * min(20, 1 + len(items[0].detail) // DETAIL_LETTERS), paint)


def _paint_item(painter: QPainter, box: QRectF, item: Item) -> None:
    left, top = box.left(), box.top()
    paint_count(painter, QRectF(left, top, box.width(), ROW), item.copies)
    name = BODY._replace(size=25, lines=2)
    paint_text(painter, QRectF(left + 100, top, NAME - 108, ROW), item.name, name, BLACK)
    if item.detail:
        style = DETAIL._replace(lines=2 * round(box.height() / ROW))
        paint_text(painter, box.adjusted(NAME, 0, 0, 0), item.detail, style, BLACK)
