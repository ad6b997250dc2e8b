"""The two ways to see a list of cards: a gallery of faces, and a table."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QWheelEvent

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import CardList
from deckbuilder.cards.game import Game
from deckbuilder.phrases import counted
from deckbuilder.render.faces import aspect
from deckbuilder.render.icons import type_icon
from deckbuilder.ui import theme
from deckbuilder.ui.widgets.basics import set_role
from deckbuilder.ui.widgets.counting import STEPPER_WIDTH, CountingView
from deckbuilder.ui.widgets.items import Role
from deckbuilder.ui.widgets.painting import emblem, metrics, paint_stand_in, write
from deckbuilder.ui.widgets.table_view import Column, TableView


class Mark(NamedTuple):
    """What a screen has to say about a card."""

    copies: int = 0
    note: str = ""
    dimmed: bool = False
    brief: str = ""  # the note again, for a narrow table


class CardsView(CountingView[Card]):
    """What the gallery and the table share."""

    items: CardList
    game: Game

    def set_game(self, game: Game) -> None:
        self.game = game
        self.items = CardList({}, [])
        self.marks: Callable[[Card], Mark] = lambda _card: Mark()
        self._marks: dict[str, Mark] = {}  # as painted, by name

    def identity(self, item: Card) -> Hashable:
        return item.key

    def identities(self, items: Sequence[Card]) -> Iterable[Hashable]:
        assert isinstance(items, CardList)
        return items.keys

    def selected(self) -> CardList:
        return self.items.at(sorted(self.selection))

    def set_items(self, items: Sequence[Card], keep: bool = True) -> None:
        self._marks = {}
        super().set_items(items, keep)

    def mark(self, card: Card) -> Mark:
        if card.name not in self._marks:
            self._marks[card.name] = self.marks(card)
        return self._marks[card.name]

    def redraw_marks(self) -> None:
        """After an edit, paint again only the cards whose marks it changed."""
        painted, self._marks = self._marks, {}
        for index in self.in_sight():
            card = self.items[index]
            if painted.get(card.name) != self.mark(card):
                self.redraw_item(index)

    def describe(self, item: Card) -> str:
        mark = self.marks(item)
        copies = counted(mark.copies, "copy", "copies") if mark.copies else ""
        kind = f"{item.color} {item.type}".strip()
        return ", ".join(filter(None, (item.name, kind, copies, mark.note)))


class CardGallery(CardsView):
    PAD, FOOT = 5, 26
    radius = 10
    zoom = 0

    def __init__(self, game: Game) -> None:
        super().__init__("Cards")
        self.set_game(game)

    def set_zoom(self, zoom: int) -> None:
        self.zoom = max(-3, min(zoom, 4))
        self.rearrange()

    def measure(self, width: int) -> None:
        shape = aspect(self.game.key)
        wanted = (166 if shape < 1 else 220) * 1.2**self.zoom
        self.across = max(1, int(width / wanted + 0.15))
        face_width = max(60, width // self.across) - 2 * self.PAD
        self.row_height = round(face_width / shape) + 2 * self.PAD + self.FOOT

    def stepper(self, index: int) -> QRect:
        rect = self.rect_of(index).adjusted(0, 0, -self.PAD, 0)
        return QRect(rect.right() - STEPPER_WIDTH + 1, rect.bottom() - 25, STEPPER_WIDTH, 22)

    def paint_item(self, painter: QPainter, index: int, rect: QRect) -> None:
        pad = self.PAD
        mark = self.mark(self.items[index])
        painter.setOpacity(0.4 if mark.dimmed else 1)
        self._paint_face(painter, index, rect.adjusted(pad, pad, -pad, -pad - self.FOOT))
        painter.setOpacity(1)
        taken = (STEPPER_WIDTH if mark.copies else 24) if self.counting else 0
        note = QRect(rect.left() + pad + 2, rect.bottom() - 25, rect.width() - taken - 14, 22)
        write(painter, note, mark.note, theme.colors().muted, 11)
        if self.counting:
            self.paint_stepper(painter, index, mark.copies)

    def _paint_face(self, painter: QPainter, index: int, rect: QRect) -> None:
        card = self.items[index]
        if face := self.face(index, card, rect.width()):
            painter.drawPixmap(rect.topLeft(), face)
        else:
            paint_stand_in(painter, rect, card.name)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.set_zoom(self.zoom + round(event.angleDelta().y() / 120))
        else:
            super().wheelEvent(event)


class CardTable(CardsView, TableView[Card]):
    sort_wanted = Signal(str)  # a catalog column
    NOTE_WIDTH = 90
    padding = 2

    def __init__(self, game: Game) -> None:
        columns: dict[str, Column[Card]] = {
            "color": Column("Color", attrgetter("color")),
            "name": Column("Name", attrgetter("name"), color=self._color),
            "type": Column("Type", attrgetter("type"), color="muted"),
            **{
                field.key: Column(
                    field.short, partial(_number, field.key), 0, "centred", self._color
                )
                for field in game.fields
            },
            "text": Column("Text", attrgetter("text"), color="muted"),
            "owned": Column("Own", self._note, look="note", color="muted"),
            "count": Column("Copies", lambda card: self.mark(card).copies, look="stepper"),
        }
        if not game.colors:
            del columns["color"]
        self.keys = list(columns)
        super().__init__("Cards", list(columns.values()))
        self.set_game(game)
        self.name_column = self.keys.index("name")
        self.noted = False  # whether marks have notes, which then get a column
        self._type_width = max(metrics().horizontalAdvance(kind.name) for kind in game.types) + 12
        set_role(self.header, "tight")

    def sortable(self) -> Sequence[int]:
        return range(self.keys.index("count"))

    def sort_by(self, place: int) -> None:
        if place in self.sortable():
            self.sort_wanted.emit(self.keys[place])

    def widths(self, width: int) -> list[int]:
        titles = (metrics(12).horizontalAdvance(f"{each.title}▾") + 6 for each in self.columns)
        widths = dict(zip(self.keys, titles, strict=True))
        glyph_width = widths["type"]
        widths |= {"name": 0, "text": 0, "owned": 0, "type": self._type_width}
        widths["count"] = STEPPER_WIDTH + 8 if self.counting else 0
        if self.noted:
            widths["owned"] = self.NOTE_WIDTH if width > 700 else 44
        if "color" in widths:
            widths["color"] = 30
        if width - sum(widths.values()) < 170:  # names matter more: the type becomes its glyph
            widths["type"] = glyph_width
        for field in reversed(self.game.fields):  # and then the least telling numbers go
            if width - sum(widths.values()) < 125:
                widths[field.key] = 0
        spare = max(90, width - sum(widths.values()))
        widths["name"] = spare if spare < 340 else 200
        widths["text"] = spare - widths["name"]
        return list(widths.values())

    def header_data(self, column: int, role: int) -> object:
        data = super().header_data(column, role)
        if role == Role.DisplayRole and self.keys[column] in ("color", "count"):
            return str(data).removeprefix(self.columns[column].title)  # these explain themselves
        return data

    def icon(self, place: int, item: Card) -> QIcon | None:
        key = self.keys[place]
        if key == "type" and self.columnWidth(place) < self._type_width:
            return type_icon(item.game, item.type, theme.colors().muted)
        return emblem(item) if key == "color" else None

    def _color(self, card: Card) -> str:
        return "muted" if self.mark(card).dimmed else "text"

    def _note(self, card: Card) -> str:
        mark, width = self.mark(card), self.columnWidth(self.keys.index("owned"))
        return mark.note if width >= self.NOTE_WIDTH else mark.brief


def _number(key: str, card: Card) -> str:
    number = card.number(key)
    return "" if number is None else str(number)
