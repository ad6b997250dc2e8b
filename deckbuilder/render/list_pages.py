"""The deck list on paper: a row for each name, with a box to tick, its numbers and its text."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from deckbuilder.cards.game import Game, NumberField
from deckbuilder.render import tick_list
from deckbuilder.render.icons import paint_emblem
from deckbuilder.render.listing import Listing, Stack
from deckbuilder.render.paper import Paper
from deckbuilder.render.proxies import Page
from deckbuilder.render.text import TextStyle, paint_text
from deckbuilder.render.tick_list import BLACK, BODY, GREY, Row, RowGroup, paint_count

ROW, NUMBER = 46, 68
SMALL = TextStyle(19, 12)


def pages(listing: Listing, paper: Paper) -> list[Page]:
    titled = (*listing.groups.items(), ("Maybeboard", listing.maybeboard))
    groups = (_group(listing.game, title, stacks) for title, stacks in titled if stacks)
    return tick_list.pages(listing.title, listing.subtitle, paper, groups)


def _group(game: Game, title: str, stacks: Sequence[Stack]) -> RowGroup:
    """It has a column for each number that any of its cards has."""
    present = {key for stack in stacks if stack.card for key, _ in stack.card.numbers}
    fields = [field for field in game.fields if field.key in present]
    return RowGroup(
        title,
        sum(stack.copies for stack in stacks),
        lambda text: Row(ROW, partial(_paint_heading, text, fields), BLACK),
        [Row(ROW, partial(_paint_row, stack, fields)) for stack in stacks],
    )


def _number_box(row: QRectF, place: int) -> QRectF:
    return QRectF(row.left() + 560 + place * NUMBER, row.top(), NUMBER, ROW)


def _paint_heading(text: str, fields: list[NumberField], painter: QPainter, box: QRectF) -> None:
    box = box.translated(0, 5)
    paint_text(painter, box, text, BODY._replace(bold=True, display=True), BLACK)
    for place, field in enumerate(fields):
        paint_text(painter, _number_box(box, place), field.short, SMALL._replace(lines=1), GREY)


def _paint_row(stack: Stack, fields: list[NumberField], painter: QPainter, box: QRectF) -> None:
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
