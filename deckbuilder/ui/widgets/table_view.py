"""A table with an item in each row, described by its columns. They can be resized and sorted."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, Literal, NamedTuple

from PySide6.QtCore import QModelIndex, QRect, QRectF, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPainter
from PySide6.QtWidgets import QMenu, QTableView

from deckbuilder.ui import theme
from deckbuilder.ui.widgets.basics import tip
from deckbuilder.ui.widgets.counting import STEPPER_WIDTH, CountingView, T
from deckbuilder.ui.widgets.items import ROW, Move, Role
from deckbuilder.ui.widgets.painting import CENTRED, LEFT, RIGHT, fill, metrics, write

SORT_HINT = "F6", "In a table: sort by a column"
BAR_WORDS = 150  # pixels for the figures beside a bar
ICON = 18
INDENT, EM_SPACE = 12, "\u2003"  # the same width, in a cell and in a heading
ALIGNMENTS = {"number": RIGHT, "note": RIGHT, "stepper": RIGHT, "centred": CENTRED}


class Column(NamedTuple, Generic[T]):
    title: str
    value: Callable[[T], Any]  # text, a count, or (part, whole) for a bar
    width: int = 0  # with none, it shares what is left
    look: Literal["text", "card", "number", "centred", "note", "bar", "stepper"] = "text"
    color: Callable[[T], str] | str = "text"  # one of the theme's
    order: Callable[[T], Any] | None = None  # what to sort by, if not the value


class TableView(CountingView[T]):
    """A subclass gives `sort_by`, and answers it with `show_order`."""

    padding = 7
    name_column = 0  # where the cursor starts

    def __init__(self, name: str, columns: Sequence[Column[T]]) -> None:
        self.columns = list(columns)
        self.sorted_by, self.descending = -1, False
        self._dragged: dict[int, int] = {}  # the widths that the user has set
        self._sizing = False
        super().__init__(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.header = header = self.horizontalHeader()
        header.setAccessibleName("Columns")
        header.setFixedHeight(ROW)
        header.show()
        # QTableView would select the column, and measure its cells through the model.
        header.sectionPressed.disconnect()
        header.sectionEntered.disconnect()
        header.sectionHandleDoubleClicked.disconnect()
        header.sectionClicked.connect(self.sort_by)
        header.sectionResized.connect(self._remember_width)
        header.sectionHandleDoubleClicked.connect(self._forget_widths)

    def sort_by(self, place: int) -> None:
        raise NotImplementedError

    def sortable(self) -> Sequence[int]:
        return range(len(self.columns))

    def show_order(self, place: int, descending: bool) -> None:
        if (place, descending) != (self.sorted_by, self.descending):
            self.sorted_by, self.descending = place, descending
            self.cells.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(self.columns) - 1)

    def widths(self, width: int) -> list[int]:
        """For each column, until the user drags it. One of no width is hidden."""
        fixed = [
            self._dragged.get(place, STEPPER_WIDTH + 12 if each.look == "stepper" else each.width)
            for place, each in enumerate(self.columns)
        ]
        share = max(40, (width - sum(fixed)) // max(1, fixed.count(0)))
        return [each or share for each in fixed]

    def icon(self, place: int, item: T) -> QIcon | None:
        """What stands before a cell's text."""
        return None

    def text(self, place: int, item: T) -> str:
        column = self.columns[place]
        value = column.value(item)
        if column.look == "bar":
            return f"{value[0] * 100 // value[1]}%  ·  {value[0]:,} of {value[1]:,}"
        return f"{value:,}" if isinstance(value, int) else str(value)

    def texts(self, item: T) -> list[str]:
        return [self.text(place, item) for place in range(len(self.columns))]

    def describe(self, item: T) -> str:
        cells = zip(self.columns, self.texts(item), strict=True)
        return ", ".join(f"{column.title} {text}" for column, text in cells if text)

    def cell_data(self, row: int, column: int, role: int) -> str | None:
        if role == Role.DisplayRole:
            return self.text(column, self.items[row])
        if role == Role.AccessibleDescriptionRole and column == self.name_column:
            return self.describe(self.items[row])
        if role == Role.ToolTipRole:  # a cell that is cut short can be read whole
            text = self.text(column, self.items[row])
            if len(text) > 8 and metrics().horizontalAdvance(text) > self.columnWidth(column) - 40:
                return tip(text)
        return None

    def header_data(self, column: int, role: int) -> object:
        title = self.columns[column].title
        if role == Role.DisplayRole and self._is_indented(column):
            title = EM_SPACE + title
        if role == Role.DisplayRole and column == self.sorted_by:
            return f"{title}▾" if self.descending else f"{title}▴"
        if role in (Role.DisplayRole, Role.AccessibleTextRole):
            return title
        if role == Role.TextAlignmentRole:
            return ALIGNMENTS.get(self.columns[column].look, LEFT)
        return None

    def shape(self) -> tuple[int, int]:
        return len(self.items), len(self.columns)

    def size_columns(self, width: int) -> None:
        self._sizing = True
        for place, size in enumerate(self.widths(width)):
            self.setColumnHidden(place, size == 0)
            self.setColumnWidth(place, self._dragged.get(place, size))
        self._sizing = False

    def index_of(self, row: int, column: int) -> int:
        return row if row < len(self.items) else -1

    def cell_of(self, index: int) -> tuple[int, int]:
        cursor = self.currentIndex()
        return index, cursor.column() if cursor.isValid() else self.name_column

    def rect_of(self, index: int) -> QRect:
        return QRect(
            -self.horizontalOffset(), self.rowViewportPosition(index), self.header.length(), ROW
        )

    def stepper(self, index: int) -> QRect:
        place = [column.look for column in self.columns].index("stepper")
        right = self.columnViewportPosition(place) + self.columnWidth(place) - 5
        return QRect(right - STEPPER_WIDTH, self.rowViewportPosition(index) + 3, STEPPER_WIDTH, 22)

    def paint_cell(self, painter: QPainter, row: int, column: int, rect: QRect) -> None:
        item, colors = self.items[row], theme.colors()
        _, value, _, look, color, _ = self.columns[column]
        if look == "stepper" and self.counting:
            self.paint_stepper(painter, row, value(item))
            return
        icon, text = self.icon(column, item), self.text(column, item)
        if not (icon or text):
            return
        room = rect.adjusted(self.padding, 0, -self.padding, 0)
        if self._is_indented(column):
            room.adjust(INDENT, 0, 0, 0)
        if icon:
            left = max(room.left(), rect.left() + 6)
            icon.paint(painter, QRect(left, rect.top() + 5, ICON, ICON))
            if look != "card":
                return
            room.adjust(ICON + 7, 0, 0, 0)
        elif look == "bar":
            part, whole = value(item)
            bar = QRectF(room.left(), room.top() + 11, max(0, room.width() - BAR_WORDS), 6)
            fill(painter, bar, colors.border, 3)
            bar.setWidth(bar.width() * part / whole)
            fill(painter, bar, colors.good if part == whole else colors.accent, 3)
            room.setLeft(max(room.left(), room.right() - BAR_WORDS + 10))
        role = color if isinstance(color, str) else color(item)
        size, align = 11 if look == "note" else 13, ALIGNMENTS.get(look, LEFT)
        write(painter, room, text, getattr(colors, role), size, align=align)

    def moveCursor(self, move: Move, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        """Left and Right go through a row's cells, for a screen reader."""
        if move not in (Move.MoveLeft, Move.MoveRight):
            return super().moveCursor(move, modifiers)
        cell = QTableView.moveCursor(self, move, modifiers)
        self.scrollTo(cell)
        return cell

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F6 and self.header.isVisible():
            self._offer_sorts()
        else:
            super().keyPressEvent(event)

    def _is_indented(self, place: int) -> bool:
        """Text stands off from numbers before it, which are set to the right."""
        looks = self.columns[place - 1].look, self.columns[place].look
        return place > 0 and looks == ("number", "text")

    def _offer_sorts(self) -> None:
        menu = QMenu(self)
        for place in self.sortable():
            if self.isColumnHidden(place):
                continue
            words = f"Sort by {self.columns[place].title}"
            if place == self.sorted_by:
                words += ", ascending" if self.descending else ", descending"
            menu.addAction(words).triggered.connect(partial(self.header.sectionClicked.emit, place))
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self.viewport().mapToGlobal(self.viewport().rect().topLeft()))

    def _remember_width(self, place: int, _old: int, width: int) -> None:
        if not self._sizing:
            self._dragged[place] = max(width, ICON)

    def _forget_widths(self) -> None:
        self._dragged.clear()
        self.rearrange()
