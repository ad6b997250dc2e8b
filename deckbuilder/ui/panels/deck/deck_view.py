"""A deck under headings: as a list of names, or as stacks of cards."""

from collections.abc import Hashable, Mapping

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPixmap

from deckbuilder.cards.game import Game, NumberField
from deckbuilder.phrases import counted
from deckbuilder.render.faces import aspect
from deckbuilder.render.pixmaps import unknown_pixmap
from deckbuilder.ui import theme
from deckbuilder.ui.panels.deck.lines import DeckLine, Value, total
from deckbuilder.ui.widgets.counting import STEPPER_WIDTH, CountingView
from deckbuilder.ui.widgets.items import Role
from deckbuilder.ui.widgets.painting import (
    CENTRED,
    RIGHT,
    emblem,
    fill,
    metrics,
    paint_stand_in,
    write,
)

ROW, GAP, NUMBER = 24, 6, 40
CORNERS = 12  # of a stacked card, this much more shows beside the round corners of the next
NUMBERS = 2  # columns of them in the list
LIST_WIDTH, STACK_WIDTH = 370, 172  # a column may be a little narrower


class DeckView(CountingView[DeckLine]):
    """A heading and a line take a cell each. The last card of a stack spans several."""

    def __init__(self, game: Game, name: str = "Deck") -> None:
        super().__init__(name)
        self._game = game
        self._fields: dict[str, list[NumberField]] = {}  # by group: the numbers in its columns
        self.stacked = False
        self.groups: list[tuple[str, int, int]] = []  # title, copies, lines
        self._places: list[tuple[int, int]] = []  # each line's cell
        self._lines: dict[tuple[int, int], int] = {}  # by cell
        self._headings: dict[tuple[int, int], int] = {}  # each group, by its heading's cell
        self._rows, self._card_rows, self._column_width = 0, 1, 1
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
        return ", ".join(filter(None, (f"{item.copies} {item.name}", item.group, item.flag)))

    def measure(self, width: int) -> None:
        wanted = STACK_WIDTH if self.stacked else LIST_WIDTH
        self.across = max(1, min(int((width + GAP) / (wanted + GAP) + 0.2), len(self.groups)))
        self._column_width, self.row_height, self._card_rows = width // self.across, ROW, 1
        if self.stacked:
            self._column_width = min(self._column_width, int(wanted * 1.3) + GAP)
            face_width = max(1, self._column_width - GAP - self._gutter)
            self.row_height = max(ROW, round(face_width * 0.19))
            self._card_rows = int((face_width / aspect(self._game.key) + 5) // self.row_height) + 1
        self._place_groups()

    def shape(self) -> tuple[int, int]:
        return self._rows, self.across

    def size_columns(self, width: int) -> None:
        self.horizontalHeader().setDefaultSectionSize(self._column_width)
        self.clearSpans()
        for index, cell in enumerate(self._places):
            if self._card_rows > 1 and not self._is_covered(index):
                self.setSpan(*cell, self._card_rows, 1)

    def index_of(self, row: int, column: int) -> int:
        return self._lines.get((row, column), -1)

    def cell_of(self, index: int) -> tuple[int, int]:
        return self._places[index]

    def neighbor(self, index: int, rows: int, columns: int) -> int:
        row, column = self._places[index]
        ahead = [
            (abs(other_row - row - rows), other)
            for other, (other_row, other_column) in enumerate(self._places)
            if other_column == column + columns and (columns or (other_row - row) * rows > 0)
        ]
        return min(ahead)[1] if ahead else index + columns

    def cell_data(self, row: int, column: int, role: int) -> str | None:
        if role == Role.DisplayRole and (row, column) in self._headings:
            title, copies, _ = self.groups[self._headings[row, column]]
            return f"{title}: {counted(copies, 'card')}"
        if self._lines.get((row - 1, column)) == self.index_of(row, column):
            return None  # the rest of a card that spans several cells
        return super().cell_data(row, column, role)

    def selectAll(self) -> None:
        """The lines alone, without the headings and the spare cells."""
        if self.items:
            self.select(range(len(self.items)), max(0, self.current))
            self.chosen.emit()

    def stepper(self, index: int) -> QRect:
        rect = self.rect_of(index)
        if self.stacked:
            rect.translate(-GAP // 2, (self.row_height - 18) // 2)
        return QRect(rect.right() - STEPPER_WIDTH - 1, rect.top() + 1, STEPPER_WIDTH, 22)

    def paint_highlight(self, painter: QPainter, index: int) -> None:
        if not self.stacked:
            super().paint_highlight(painter, index)

    def paint_cell(self, painter: QPainter, row: int, column: int, rect: QRect) -> None:
        if (row, column) in self._headings:
            self._paint_heading(painter, self._headings[row, column], rect)
        else:
            super().paint_cell(painter, row, column, rect)

    def paint_item(self, painter: QPainter, index: int, rect: QRect) -> None:
        line = self.items[index]
        stepping = self.counting and index == self.hovered
        if self.stacked:
            painter.save()
            painter.setClipRect(rect)
            if index > 0 and self._is_covered(index - 1):  # it shows beside this one's corners
                self._paint_face(painter, index - 1, index, rect.translated(0, -self.row_height))
            self._paint_face(painter, index, index, rect)
            self._paint_count(painter, line, rect)
            painter.restore()
        else:
            self._paint_row(painter, line, rect, stepping)
        if stepping:
            self.paint_stepper(painter, index, line.copies)

    def _place_groups(self) -> None:
        sizes = [lines + self._card_rows for *_, lines in self.groups]
        bottoms, column = [0] * self.across, 0
        self._places, self._lines, self._headings = [], {}, {}
        for group, size in enumerate(sizes):
            full = bottoms[column] and bottoms[column] + size / 2 > sum(sizes) / self.across
            if self.stacked:
                column = bottoms.index(min(bottoms))
            elif full and column < self.across - 1:
                column += 1  # a list reads down one column and on to the next
            top = bottoms[column]
            self._headings[top, column] = group
            for row in range(top + 1, top + size):
                if row <= top + self.groups[group][2]:
                    self._places.append((row, column))
                self._lines[row, column] = len(self._places) - 1
            bottoms[column] += size
        self._rows = max(bottoms)

    def _is_covered(self, index: int) -> bool:
        lines = self.items
        return index + 1 < len(lines) and lines[index + 1].group == lines[index].group

    def _paint_heading(self, painter: QPainter, group: int, rect: QRect) -> None:
        (title, copies, _), colors = self.groups[group], theme.colors()
        room = rect.adjusted(8, rect.height() - ROW + 4, -4, 0)
        if not self.stacked:
            for place, field in enumerate(self._fields[title]):
                cell = self._number_cell(room.adjusted(0, 0, 4, 0), place)
                write(painter, cell, field.short, colors.muted, 10, align=CENTRED)
            room.adjust(0, 0, -NUMBER * NUMBERS, 0)
        used = min(metrics(12, True).horizontalAdvance(title) + 2, room.width() - 36)
        write(painter, room.adjusted(0, 0, -36, 0), title, colors.text, 12, True)
        write(painter, room.adjusted(used + 6, 0, 0, 0), str(copies), colors.accent, 12, True)

    def _recount(self, groups: list[tuple[str, int, int]], lines: list[DeckLine]) -> bool:
        """Most edits change a count and move no line, so only that is painted again."""
        if not lines or len(lines) != len(self.items):
            return False
        changed = [n for n, line in enumerate(lines) if line != self.items[n]]
        if any(_uncounted(lines[n]) != _uncounted(self.items[n]) for n in changed):
            return False
        cells = [self._places[index] for index in changed]
        cells += [cell for cell, n in self._headings.items() if groups[n] != self.groups[n]]
        self.groups, self.items = groups, lines
        for row, column in cells:
            self.cells.dataChanged.emit(cell := self.cells.index(row, column), cell)
        return True

    def _paint_row(self, painter: QPainter, line: DeckLine, rect: QRect, stepping: bool) -> None:
        colors = theme.colors()
        digits = max(22, metrics(13, True).horizontalAdvance(str(line.copies)) + 4)
        count = QRect(rect.left(), rect.top(), digits, ROW)
        write(painter, count, str(line.copies), colors.text, 13, True, RIGHT)
        badge = QRect(count.right() + 8, rect.top() + 4, 16, 16)
        emblem(line.card).paint(painter, badge)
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

    def _paint_face(self, painter: QPainter, index: int, within: int, cell: QRect) -> None:
        """Paint one line's card, as far as it reaches into the cell of line `within`."""
        line, ratio = self.items[index], self.devicePixelRatioF()
        width = cell.width() - GAP - self._gutter
        left, height = cell.left() + GAP // 2 + self._gutter, round(width / aspect(self._game.key))
        rect = QRect(left, cell.top() + 3, width, height)
        if index in self.selection:
            fill(painter, rect.adjusted(-2, -3, 2, 2), theme.colors().accent, 10)
        top = self.row_height + CORNERS if self._is_covered(index) else 0
        if line.card is None:
            face: QPixmap | None = unknown_pixmap(self._game.key, line.name, width, ratio, top)
        else:
            face = self.face(within, line.card, width, top)
        if face:
            painter.drawPixmap(rect.topLeft(), face)
        else:
            paint_stand_in(painter, rect, line.name)

    def _paint_count(self, painter: QPainter, line: DeckLine, cell: QRect) -> None:
        colors, size = theme.colors(), max(20, self.row_height - 9)
        count = f"{line.copies}!" if line.flag else str(line.copies)
        width = max(size, metrics(13, True).horizontalAdvance(count) + 8)
        badge = QRect(cell.left() + 8, cell.top() + min(9, self.row_height - size), width, size)
        if self._gutter:
            badge = QRect(cell.left() + 3, badge.top(), self._gutter - 3, size)
        fill(painter, badge, colors.warning if line.flag else theme.BRAND, badge.height() / 2)
        write(painter, badge, count, colors.panel if line.flag else "#ffffff", 13, True, CENTRED)

    def _numbers_of(self, lines: list[DeckLine]) -> list[NumberField]:
        present = {key for line in lines if line.card for key, _ in line.card.numbers}
        return [field for field in self._game.fields if field.key in present][:NUMBERS]

    def _number_cell(self, row: QRect, place: int) -> QRect:
        left = row.right() - NUMBER * (NUMBERS - place)
        return QRect(left, row.top(), NUMBER, row.height())


def _uncounted(line: DeckLine) -> DeckLine:
    return line._replace(copies=0, flag="")
