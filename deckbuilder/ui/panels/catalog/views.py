"""The two ways to see a list of cards: a gallery of faces, and a table."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QPainter, QStandardItemModel, QWheelEvent
from PySide6.QtWidgets import QHeaderView

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import CardList
from deckbuilder.cards.game import Game
from deckbuilder.render.faces import aspect
from deckbuilder.render.icons import type_icon
from deckbuilder.ui import theme
from deckbuilder.ui.widgets.basics import set_role
from deckbuilder.ui.widgets.counting import STEPPER_WIDTH, CountingView
from deckbuilder.ui.widgets.painting import (
    CENTRED,
    LEFT,
    RIGHT,
    metrics,
    paint_badge,
    paint_stand_in,
    write,
)


class Mark(NamedTuple):
    """What a screen has to say about a card."""

    copies: int = 0
    note: str = ""
    dimmed: bool = False
    brief: str = ""  # the note again, for a narrow table


class CardGrid(CountingView[Card]):
    """Builds only the cards in sight, even when all of a large catalog is selected."""

    items: CardList

    def __init__(self, game: Game, name: str = "Cards") -> None:
        super().__init__(name)
        self.game = game
        self.items = CardList({}, [])
        self.marks: Callable[[Card], Mark] = lambda _card: Mark()
        self._painted_marks: dict[int, Mark] = {}

    def identity(self, item: Card) -> Hashable:
        return item.key

    def identities(self, items: Sequence[Card]) -> Iterable[Hashable]:
        assert isinstance(items, CardList)
        return items.keys

    def selected(self) -> CardList:
        return self.items.at(sorted(self.selection))

    def painted_mark(self, index: int) -> Mark:
        mark = self._painted_marks[index] = self.marks(self.items[index])
        return mark

    def redraw_marks(self) -> None:
        """After an edit, paint again only the cards whose marks it changed."""
        painted = self._painted_marks
        self._painted_marks = {
            index: painted[index] for index in self.in_sight() if index in painted
        }
        for index, mark in self._painted_marks.items():
            if mark != self.marks(self.items[index]):
                self.redraw_item(index)

    def describe(self, item: Card) -> str:
        mark = self.marks(item)
        return f"{item.name}, {item.color} {item.type}, {mark.copies}. {mark.note}"


class CardGallery(CardGrid):
    PAD, FOOT = 5, 26
    zoom = 0

    def set_zoom(self, zoom: int) -> None:
        self.zoom = max(-3, min(zoom, 4))
        self.rearrange()

    def measure(self, width: int) -> None:
        shape = aspect(self.game.key)
        wanted = (166 if shape < 1 else 220) * 1.2**self.zoom
        self.columns = max(1, int(width / wanted + 0.15))
        across = max(60, width // self.columns)
        self.cell = across, round((across - 2 * self.PAD) / shape) + 2 * self.PAD + self.FOOT

    def stepper(self, index: int) -> QRect:
        rect = self.place(index).adjusted(0, 0, -self.PAD, 0)
        return QRect(rect.right() - STEPPER_WIDTH + 1, rect.bottom() - 25, STEPPER_WIDTH, 22)

    def paint_item(self, painter: QPainter, index: int, rect: QRect) -> None:
        pad = self.PAD
        mark = self.painted_mark(index)
        self.paint_state(painter, index, rect, 10)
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


class CardTable(CardGrid):
    sort_wanted = Signal(str)  # a catalog column
    ROW, NOTE = 28, 90

    def __init__(self, game: Game, name: str = "Cards") -> None:
        super().__init__(game, name)
        self.noted = False  # whether marks have notes, which then get a column
        self.titles = {"color": ""} if game.colors else {}
        self.titles |= {"name": "Name", "type": "Type"}
        self.titles |= {field.key: field.short for field in game.fields}
        self.titles |= {"text": "Text", "note": "", "count": ""}
        self._widths: dict[str, int] = {}
        self._glyph_width = metrics(12).horizontalAdvance("Type▾") + 6
        model = QStandardItemModel(0, len(self.titles), self)
        model.setHorizontalHeaderLabels(list(self.titles.values()))
        self.header = QHeaderView(Qt.Orientation.Horizontal, self)
        self.header.setModel(model)
        self.header.setAccessibleName("Sort by a column")
        self.header.setSectionsClickable(True)
        set_role(self.header, "tight")
        self.header.setMinimumSectionSize(0)
        self.header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.header.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.header.sectionClicked.connect(self._sort)
        for place, key in enumerate(self.titles):
            side = {"name": LEFT, "type": LEFT, "text": LEFT, "note": RIGHT}.get(key, CENTRED)
            model.horizontalHeaderItem(place).setTextAlignment(Qt.AlignmentFlag(side))
        self._model = model
        self.setViewportMargins(0, self.ROW, 0, 0)

    def show_order(self, column: str, descending: bool) -> None:
        for place, (key, title) in enumerate(self.titles.items()):
            title = "Own" if key == "note" and self.noted else title
            arrow = ("▾" if descending else "▴") if key == column else ""
            self._model.horizontalHeaderItem(place).setText(title + arrow)

    def measure(self, width: int) -> None:
        self.cell = width, self.ROW
        widths = {key: metrics(12).horizontalAdvance(f"{t}▾") + 6 for key, t in self.titles.items()}
        widths["type"] = max(metrics().horizontalAdvance(t.name) for t in self.game.types) + 12
        widths |= {"name": 0, "text": 0, "count": (STEPPER_WIDTH + 8) * self.counting}
        widths["note"] = self.noted * (self.NOTE if width > 700 else 40)
        if "color" in widths:
            widths["color"] = 30
        if width - sum(widths.values()) < 170:  # names matter more: the type becomes its glyph
            widths["type"] = self._glyph_width
        for field in reversed(self.game.fields):  # and then the least telling numbers go
            if width - sum(widths.values()) < 125:
                widths[field.key] = 0
        spare = max(90, width - sum(widths.values()))
        widths["name"] = spare if spare < 340 else 200
        widths["text"] = spare - widths["name"]
        self._widths = widths
        self.header.setGeometry(0, 0, width, self.ROW)
        for place, size in enumerate(widths.values()):
            self.header.resizeSection(place, size)

    def stepper(self, index: int) -> QRect:
        rect = self.place(index)
        return QRect(rect.right() - STEPPER_WIDTH - 3, rect.top() + 3, STEPPER_WIDTH, 22)

    def paint_item(self, painter: QPainter, index: int, rect: QRect) -> None:
        card, colors = self.items[index], theme.colors()
        mark, numbers, x = self.painted_mark(index), dict(card.numbers), 0
        ink = colors.muted if mark.dimmed else colors.text
        self.paint_state(painter, index, rect)
        for key, width in self._widths.items():
            cell = QRect(x + 2, rect.top(), width - 4, self.ROW)
            x += width
            if key == "color":
                paint_badge(painter, QRect(6, rect.top() + 5, 18, 18), card)
            elif key == "name":
                write(painter, cell, card.name, ink)
            elif key == "type" and width == self._glyph_width:
                glyph = QRect(cell.left() + 5, rect.top() + 5, 18, 18)
                type_icon(card.game, card.type, colors.muted).paint(painter, glyph)
            elif key in ("type", "text"):
                write(painter, cell, getattr(card, key), colors.muted)
            elif key in numbers:
                write(painter, cell, str(numbers[key]), ink, align=CENTRED)
            elif key == "note":
                note = mark.note if width == self.NOTE else mark.brief
                write(painter, cell.adjusted(-6, 0, 0, 0), note, colors.muted, 11, align=RIGHT)
        if self.counting:
            self.paint_stepper(painter, index, mark.copies)

    def _sort(self, place: int) -> None:
        if (key := list(self.titles)[place]) not in ("note", "count"):
            self.sort_wanted.emit(key)
