"""A deck under headings: as a list of names, or as stacks of cards."""

from collections.abc import Hashable, Iterable, Mapping

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from deckbuilder.cards.game import Game, NumberField
from deckbuilder.render.faces import aspect
from deckbuilder.render.pixmaps import unknown_pixmap
from deckbuilder.ui import theme
from deckbuilder.ui.panels.deck.lines import DeckLine, Value, total
from deckbuilder.ui.widgets.counting import STEPPER_WIDTH, CountingView
from deckbuilder.ui.widgets.painting import (
    CENTRED,
    RIGHT,
    fill,
    metrics,
    paint_badge,
    paint_stand_in,
    write,
)

ROW, HEADING, GAP, NUMBER = 24, 26, 10, 40
CORNERS = 12  # of a stacked card, this much more shows beside the round corners of the next
NUMBERS = 2  # columns of them in the list
LIST_WIDTH, STACK_WIDTH = 370, 172  # a column may be a little narrower


class DeckView(CountingView[DeckLine]):
    def __init__(self, game: Game, name: str = "Deck") -> None:
        super().__init__(name)
        self._game = game
        self._fields: dict[str, list[NumberField]] = {}  # by group: the numbers in its columns
        self.stacked = False
        self.groups: list[tuple[str, int, int]] = []  # title, copies, lines
        self._rects: list[QRect] = []
        self._tops: list[int] = []
        self._headings: list[QRect] = []
        self._strip = self._height = ROW
        # A wide card's name fills its top edge, so its count goes beside it.
        self._gutter = 26 if aspect(game.key) > 1 else 0

    def show_groups(self, groups: Mapping[Value, list[DeckLine]], keep: bool = True) -> None:
        titles = [(value.title, total(lines), len(lines)) for value, lines in groups.items()]
        lines = [line for lines in groups.values() for line in lines]
        if not (keep and self._recount(titles, lines)):
            self.groups = titles
            self._fields = {value.title: self._numbers_of(each) for value, each in groups.items()}
            self.set_items(lines, keep)

    def find_line(self, name: str) -> int:
        return next((index for index, line in enumerate(self.items) if line.name == name), -1)

    def identity(self, item: DeckLine) -> Hashable:
        return item.group, item.name

    def describe(self, item: DeckLine) -> str:
        return f"{item.copies} {item.name}, in {item.group}. {item.flag}"

    def arrange(self, width: int) -> int:
        shape = aspect(self._game.key)
        wanted = STACK_WIDTH if self.stacked else LIST_WIDTH
        count = max(1, min(int((width + GAP) / (wanted + GAP) + 0.2), len(self.groups)))
        across = (width - 4 - GAP * (count - 1)) // count
        if self.stacked:
            across = min(across, int(wanted * 1.3))
        height = round((across - self._gutter) / shape) if self.stacked else ROW
        self._strip = max(ROW, round((across - self._gutter) * 0.19)) if self.stacked else ROW
        sizes = [HEADING + self._strip * (lines - 1) + height + 6 for *_, lines in self.groups]
        bottoms, side = [0] * count, 0
        self._rects, self._headings = [], []
        for (*_, lines), size in zip(self.groups, sizes, strict=True):
            if self.stacked:
                side = bottoms.index(min(bottoms))
            elif (
                side < count - 1 and bottoms[side] and bottoms[side] + size / 2 > sum(sizes) / count
            ):
                side += 1  # a list reads down one column and on to the next
            x, y = 2 + side * (across + GAP), bottoms[side]
            self._headings.append(QRect(x, y, across, HEADING))
            tops = (y + HEADING + self._strip * line for line in range(lines))
            self._rects += [QRect(x, top, across, height) for top in tops]
            bottoms[side] += size
        self._tops, self._height = [rect.top() for rect in self._rects], height
        return max(bottoms)

    def place(self, index: int) -> QRect:
        return self._rects[index]

    def between(self, top: int, bottom: int) -> Iterable[int]:
        return [n for n, y in enumerate(self._tops) if top - self._height < y <= bottom]

    def stepper(self, index: int) -> QRect:
        rect = self.place(index)
        top = rect.top() + (self._strip - 22) // 2 + 2 * self.stacked
        return QRect(rect.right() - STEPPER_WIDTH - 1, top, STEPPER_WIDTH, 22)

    def paint_behind(self, painter: QPainter, top: int, bottom: int) -> None:
        colors = theme.colors()
        for (title, copies, _), rect in zip(self.groups, self._headings, strict=True):
            if rect.bottom() < top or rect.top() > bottom:
                continue
            room = rect.adjusted(6, 2, -4, 0)
            if not self.stacked:
                for place, field in enumerate(self._fields[title]):
                    cell = self._number_cell(room.adjusted(0, 0, 4, 0), place)
                    write(painter, cell, field.short, colors.muted, 10, align=CENTRED)
                room.adjust(0, 0, -NUMBER * NUMBERS, 0)
            used = min(metrics(12, True).horizontalAdvance(title) + 2, room.width() - 36)
            write(painter, room.adjusted(0, 0, -36, 0), title, colors.text, 12, True)
            write(painter, room.adjusted(used + 6, 0, 0, 0), str(copies), colors.accent, 12, True)

    def paint_item(self, painter: QPainter, index: int, rect: QRect) -> None:
        line = self.items[index]
        stepping = self.counting and index == self.hovered
        if self.stacked:
            self._paint_face(painter, index, rect)
        else:
            self.paint_state(painter, index, rect)
            self._paint_row(painter, line, rect, stepping)
        if stepping:
            self.paint_stepper(painter, index, line.copies)

    def _recount(self, groups: list[tuple[str, int, int]], lines: list[DeckLine]) -> bool:
        """Most edits change a count and move no line, so only that is painted again."""
        if not lines or len(lines) != len(self.items):
            return False
        changed = [n for n, line in enumerate(lines) if line != self.items[n]]
        if any(_uncounted(lines[n]) != _uncounted(self.items[n]) for n in changed):
            return False
        for old, new, rect in zip(self.groups, groups, self._headings, strict=True):
            if old != new:
                self.viewport().update(rect.translated(0, -self.verticalScrollBar().value()))
        self.groups, self.items = groups, lines
        for index in changed:
            self.redraw_item(index)
        return True

    def _paint_row(self, painter: QPainter, line: DeckLine, rect: QRect, stepping: bool) -> None:
        colors = theme.colors()
        digits = max(22, metrics(13, True).horizontalAdvance(str(line.copies)) + 4)
        count = QRect(rect.left(), rect.top(), digits, ROW)
        write(painter, count, str(line.copies), colors.text, 13, True, RIGHT)
        badge = QRect(count.right() + 8, rect.top() + 4, 16, 16)
        if line.card:
            paint_badge(painter, badge, line.card)
        else:
            theme.icon("warning", colors.error).paint(painter, badge)
        room = rect.adjusted(digits + 30, 0, -NUMBER * NUMBERS - 6, 0)
        if line.flag:
            write(painter, room, line.flag, colors.warning, 11, align=RIGHT)
            room.adjust(0, 0, -metrics(11).horizontalAdvance(line.flag) - 6, 0)
        write(painter, room, line.name, colors.text if line.card else colors.error)
        after = room.adjusted(metrics().horizontalAdvance(line.name) + 8, 0, 0, 0)
        if after.width() > 24:
            write(painter, after, ", ".join(line.tags), colors.muted, 11)
        for place, field in enumerate(self._fields[line.group]):
            if line.card and not stepping and (number := line.card.number(field.key)) is not None:
                cell = self._number_cell(rect, place)
                write(painter, cell, str(number), colors.muted, 12, align=CENTRED)

    def _paint_face(self, painter: QPainter, index: int, rect: QRect) -> None:
        line, ratio, colors = self.items[index], self.devicePixelRatioF(), theme.colors()
        rect = rect.adjusted(self._gutter, 0, 0, 0)
        if index in self.selection:
            fill(painter, rect.adjusted(-2, -3, 2, 2), colors.accent, 10)
        covered = index + 1 < len(self.items) and self.items[index + 1].group == line.group
        top = self._strip + CORNERS if covered else 0
        if line.card:
            face = self.face(index, line.card, rect.width(), top)
        else:
            face = unknown_pixmap(self._game.key, line.name, rect.width(), ratio, top)
        if face:
            painter.drawPixmap(rect.topLeft(), face)
        else:
            paint_stand_in(painter, rect, line.name)
        size, count = max(20, self._strip - 6), f"{line.copies}!" if line.flag else str(line.copies)
        across = max(size, metrics(13, True).horizontalAdvance(count) + 8)
        badge = QRect(rect.left() + 5, rect.top() + 6, across, size)
        if self._gutter:
            badge = QRect(rect.left() - self._gutter, rect.top() + 4, self._gutter - 3, 22)
        fill(painter, badge, colors.warning if line.flag else theme.BRAND, badge.height() / 2)
        ink = colors.panel if line.flag else "#ffffff"
        write(painter, badge, count, ink, 13, True, CENTRED)

    def _numbers_of(self, lines: list[DeckLine]) -> list[NumberField]:
        present = {key for line in lines if line.card for key, _ in line.card.numbers}
        return [field for field in self._game.fields if field.key in present][:NUMBERS]

    def _number_cell(self, row: QRect, place: int) -> QRect:
        left = row.right() - NUMBER * (NUMBERS - place)
        return QRect(left, row.top(), NUMBER, row.height())


def _uncounted(line: DeckLine) -> DeckLine:
    return line._replace(copies=0, flag="")
