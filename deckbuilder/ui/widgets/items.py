"""The base of every list, table and gallery: a QTableView over a lazy model, with a delegate.

A gallery is a table too, with an item in each cell, because a QListView lays out every item
when it is reset. The delegate paints straight from the item; the model's text is for screen
readers. Items are addressed by their index in `items`, and cells by row and column.
"""

from collections.abc import Hashable, Iterable, Sequence
from math import inf
from time import perf_counter
from typing import Any, Generic, TypeAlias, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QItemSelectionRange,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QRegion,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from deckbuilder.cards.card import Card
from deckbuilder.render.pictures import thumbnails
from deckbuilder.render.pixmaps import awaits_picture, face_pixmap, kept_face
from deckbuilder.ui import theme
from deckbuilder.ui.widgets.basics import set_role
from deckbuilder.ui.widgets.painting import CENTRED, write

T = TypeVar("T")
Cell = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
Move: TypeAlias = QTableView.CursorAction
Select = QItemSelectionModel.SelectionFlag
NO_CELL = QModelIndex()
ROW = 28
FRAME_SECONDS = 0.005  # this far into a paint, new faces wait for the next one
FEW = 500  # selected items; more are quicker to look up all at once


class ItemModel(QAbstractTableModel):
    """Holds nothing: it asks its view about a cell when Qt does."""

    def __init__(self, view: "ItemView[Any]") -> None:
        super().__init__(view)
        self.view, self.rows, self.columns = view, 0, 1

    def rowCount(self, parent: Cell | None = None) -> int:
        return self.rows

    def columnCount(self, parent: Cell | None = None) -> int:
        return self.columns

    def data(self, cell: Cell, role: int = Role.DisplayRole) -> str | None:
        return self.view.cell_data(cell.row(), cell.column(), role) if cell.isValid() else None

    def headerData(self, section: int, side: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        return self.view.header_data(section, role) if side == Qt.Orientation.Horizontal else None


class ItemDelegate(QStyledItemDelegate):
    def __init__(self, view: "ItemView[Any]") -> None:
        super().__init__(view)
        self.view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, cell: Cell) -> None:
        rect = option.rect  # type: ignore[attr-defined, unused-ignore]
        self.view.paint_cell(painter, cell.row(), cell.column(), rect)


class ItemView(QTableView, Generic[T]):
    """A subclass gives `identity`, `describe` and `paint_item`, and a gallery `measure` too."""

    looked = Signal(object)  # the item under the pointer or the cursor
    chosen = Signal()  # the selection changed
    # The selected items, on Enter or a double click. Qt's own signal gives one cell.
    activated = Signal(object)  # type: ignore[assignment, unused-ignore]
    menu_wanted = Signal(object, QPoint)  # the selected items, and a point of the screen

    across = 1  # items in a row
    row_height = ROW
    radius = 6  # of a selected item's corners
    faces_at_once = True  # False where the items fill a frame even without new faces

    def __init__(self, name: str) -> None:
        super().__init__()
        self.items: Sequence[T] = ()
        self.selection: set[int] = set()  # Qt's own lists of selected cells are slow to make
        self.hovered = -1
        self.empty_text = ""
        self.faces_pending = False  # new faces are spread over frames, until all are painted
        self._deadline, self._face_owed, self._late = inf, False, QRegion()
        self._quiet = False
        self.cells = ItemModel(self)
        self.setModel(self.cells)
        self.setItemDelegate(ItemDelegate(self))
        self.setAccessibleName(name)
        set_role(self, "items")
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(0)
            # A header that shares the selection asks about every selected cell as it paints.
            header.setSelectionModel(QItemSelectionModel(self.cells, self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setAutoScroll(False)  # or a click would move the button that is under the pointer
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A bar that came and went would change the width, and so the height, and so the bar.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        bar = self.verticalScrollBar()
        bar.setSingleStep(32)
        bar.setEnabled(False)
        bar.rangeChanged.connect(lambda _, most: bar.setEnabled(most > 0))
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        thumbnails().loaded.connect(self._show_pictures)

    def identity(self, item: T) -> Hashable:
        """What stays the same when the item is edited."""
        raise NotImplementedError

    def identities(self, items: Sequence[T]) -> Iterable[Hashable]:
        return map(self.identity, items)

    def describe(self, item: T) -> str:
        """The item's name for a screen reader."""
        raise NotImplementedError

    def paint_item(self, painter: QPainter, index: int, rect: QRect) -> None:
        raise NotImplementedError

    # Where the items are. These suit a list or a gallery.

    def measure(self, width: int) -> None:
        """Set `across` and `row_height` for that width."""

    def shape(self) -> tuple[int, int]:
        """The rows and the columns."""
        return -(-len(self.items) // self.across), self.across

    def size_columns(self, width: int) -> None:
        self.horizontalHeader().setDefaultSectionSize(width // self.across)

    def index_of(self, row: int, column: int) -> int:
        """The item in that cell, or -1."""
        index = row * self.across + column
        return index if 0 <= index < len(self.items) else -1

    def cell_of(self, index: int) -> tuple[int, int]:
        return divmod(index, self.across)

    def neighbor(self, index: int, rows: int, columns: int) -> int:
        """Where a key that moves so far leads. It may be past either end."""
        target = index + rows * self.across + columns
        return index if target < 0 and rows == -1 else target

    def rect_of(self, index: int) -> QRect:
        """Where the item is in the viewport."""
        return self.visualRect(self.cells.index(*self.cell_of(index)))

    def index_at(self, point: QPoint) -> int:
        cell = self.indexAt(point)
        return self.index_of(cell.row(), cell.column()) if cell.isValid() else -1

    def in_sight(self) -> set[int]:
        top = self.verticalOffset()
        rows = range(
            top // self.row_height, (top + self.viewport().height()) // self.row_height + 1
        )
        return self._indexes(rows, range(self.across))

    def cell_data(self, row: int, column: int, role: int) -> str | None:
        if role == Role.DisplayRole and (index := self.index_of(row, column)) >= 0:
            return self.describe(self.items[index])
        return None

    def header_data(self, column: int, role: int) -> object:
        return None

    # The items and the selection.

    @property
    def current(self) -> int:
        cell = self.currentIndex()
        return self.index_of(cell.row(), cell.column()) if cell.isValid() else -1

    def selected(self) -> Sequence[T]:
        return [self.items[index] for index in sorted(self.selection)]

    def set_items(self, items: Sequence[T], keep: bool = True) -> None:
        """With `keep`, the selection and the scrolling stay with the items that remain."""
        selection, current = self._places_in(items) if keep and items else (set(), -1)
        hovered, selected = self.identity_at(self.hovered), self.identity_at(self.current)
        self.items = items
        if not keep or self.identity_at(self.hovered) != hovered:
            self.hovered = -1
        self._reset(selection, current)
        if not keep:
            self.scroll_to_top()
        elif current in selection and self.identity_at(current) != selected and self._is_in_use():
            self.looked.emit(items[current])  # it has taken the place of one that is gone

    def identity_at(self, index: int) -> Hashable:
        return self.identity(self.items[index]) if 0 <= index < len(self.items) else None

    def scroll_to_top(self) -> None:
        self.faces_pending, self.hovered = True, -1
        self.verticalScrollBar().setValue(0)

    def rearrange(self) -> None:
        """Lay the same items out again."""
        self._reset(self.selection, self.current)

    def select(self, indexes: Iterable[int], current: int) -> None:
        """Set the selection and the cursor, without `chosen` or `looked`."""
        self._quiet = True
        self.setCurrentIndex(self.cells.index(*self.cell_of(current)) if current >= 0 else NO_CELL)
        self._select(indexes, Select.ClearAndSelect)
        self._quiet = False

    def go_to(self, index: int) -> None:
        """Select one item, as a click would."""
        if self.items:
            index = max(0, min(index, len(self.items) - 1))
            self.select([index], index)
            self._announce()

    def reveal(self, index: int) -> None:
        """Scroll to the item, and to any heading over it."""
        self.hover(-1)  # or the item that scrolls under a resting pointer would be looked at
        rect, bar = self.rect_of(index), self.verticalScrollBar()
        down = max(0, rect.bottom() + 6 - self.viewport().height())
        bar.setValue(bar.value() + min(down, rect.top() - 30))

    def take_focus(self) -> None:
        self.setFocus()
        if not self.selection:
            self.go_to(0)

    # Painting.

    def redraw(self) -> None:
        self.viewport().update()

    def redraw_item(self, index: int) -> None:
        self.viewport().update(self.rect_of(index))

    def face(self, index: int, card: Card, width: int, top: int = 0) -> QPixmap | None:
        """A face for the item, or None if it must wait: the item is then painted again later.

        This lets new results answer a keystroke at once, however many faces they show.
        """
        ratio = self.devicePixelRatioF()
        if kept := kept_face(card, width, ratio, top=top):
            return kept
        if awaits_picture(card, width, ratio):
            return None
        if perf_counter() > self._deadline and not self._face_owed:
            self._late += self.rect_of(index)
            return None
        self._face_owed = False
        return face_pixmap(card, width, ratio, top=top)

    def paint_cell(self, painter: QPainter, row: int, column: int, rect: QRect) -> None:
        if (index := self.index_of(row, column)) >= 0:
            self.paint_item(painter, index, rect)

    def paint_highlight(self, painter: QPainter, index: int) -> None:
        """The backing of a selected or hovered item, and the ring of the keyboard's cursor."""
        colors, ringed = theme.colors(), index == self.current and self.hasFocus()
        if index in self.selection:
            painter.setBrush(QColor(colors.tint))
        else:
            painter.setBrush(QColor(colors.raised if index == self.hovered else colors.panel))
        painter.setPen(QPen(QColor(colors.accent), 1) if ringed else Qt.PenStyle.NoPen)
        rect = QRectF(self.rect_of(index)).adjusted(0.5, 0.5, -0.5, -0.5)
        painter.drawRoundedRect(rect, self.radius, self.radius)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = theme.colors()
        # A frame that follows a late one paints at least one face, however slow the machine.
        self._face_owed, self._late = not self._late.isEmpty(), QRegion()
        seconds = FRAME_SECONDS if self._face_owed or self.faces_at_once else 0
        self._deadline = perf_counter() + seconds if self.faces_pending else inf
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(colors.panel))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self.items:
                room = self.viewport().rect().adjusted(24, 0, -24, 0)
                write(painter, room, self.empty_text, colors.muted, align=CENTRED, wrap=True)
            cursor = self.hovered, self.current
            for index in self.in_sight():
                if index in self.selection or index in cursor:
                    self.paint_highlight(painter, index)
        super().paintEvent(event)
        self.faces_pending = not self._late.isEmpty()
        if self.faces_pending:
            self.viewport().update(self._late)

    # What Qt asks and tells.

    def moveCursor(self, move: Move, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        page, last = max(1, self.viewport().height() // self.row_height), len(self.items) - 1
        steps = {
            Move.MoveLeft: (0, -1),
            Move.MoveRight: (0, 1),
            Move.MoveUp: (-1, 0),
            Move.MoveDown: (1, 0),
            Move.MovePageUp: (-page, 0),
            Move.MovePageDown: (page, 0),
        }
        if move == Move.MoveEnd:
            index = last
        elif move in steps and self.current >= 0:
            index = self.neighbor(self.current, *steps[move])
        else:
            index = 0
        return self.cells.index(*self.cell_of(max(0, min(index, last)))) if self.items else NO_CELL

    def setSelection(self, rect: QRect, command: Select) -> None:
        """A range runs in reading order, where a table's would be a rectangle."""
        ends = [at for at in map(self.index_at, (rect.topLeft(), rect.bottomRight())) if at >= 0]
        self._select(range(min(ends), max(ends) + 1) if ends else (), command)

    def selectionChanged(self, added: QItemSelection, removed: QItemSelection) -> None:
        super().selectionChanged(added, removed)
        self.selection, ranges = set(), self.selectionModel().selection()
        for part in map(ranges.at, range(ranges.count())):
            columns = range(part.left(), min(part.right() + 1, self.across))
            self.selection |= self._indexes(range(part.top(), part.bottom() + 1), columns)
        self.redraw()
        if not self._quiet:
            self._announce()

    def currentChanged(self, current: Cell, previous: Cell) -> None:
        super().currentChanged(current, previous)
        self.redraw()

    def keyboardSearch(self, search: str) -> None:
        """Search boxes do this. Qt's own search would describe every item on each key."""

    def showEvent(self, event: QShowEvent) -> None:
        self.faces_pending = True

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.rearrange()
        super().resizeEvent(event)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.faces_pending = True
        super().scrollContentsBy(dx, dy)
        viewport = self.viewport()
        pointer = viewport.mapFromGlobal(self.cursor().pos())
        self.hover(self.index_at(pointer) if viewport.underMouse() and self.hovered >= 0 else -1)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave and self.hovered >= 0:
            self.hover(-1)
            if self.current in self.selection:
                self.looked.emit(self.items[self.current])
        return super().viewportEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.hover(self.index_at(event.position().toPoint()))
        super().mouseMoveEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        index = self.index_at(event.position().toPoint())
        if index >= 0 and event.button() == Qt.MouseButton.LeftButton:
            self.go_to(index)
            self.activated.emit(self.selected())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.selection:
            point = event.globalPos()
            if event.reason() == QContextMenuEvent.Reason.Keyboard:
                point = self.viewport().mapToGlobal(self.rect_of(self.current).center())
            self.menu_wanted.emit(self.selected(), point)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.selection:
            self.activated.emit(self.selected())
            return
        before = self.current
        super().keyPressEvent(event)
        if self.current not in (before, -1):
            self.reveal(self.current)

    def hover(self, index: int) -> None:
        if index != self.hovered:
            for changed in {self.hovered, index} - {-1}:
                self.redraw_item(changed)
            self.hovered = index
            if index >= 0:
                self.looked.emit(self.items[index])

    def _is_in_use(self) -> bool:
        """It has the keyboard, or will have again when a menu or dialog closes."""
        return self.window().focusWidget() is self

    def _announce(self) -> None:
        if self.current in self.selection:
            self.looked.emit(self.items[self.current])
        self.chosen.emit()

    def _show_pictures(self) -> None:
        self.faces_pending = True
        self.redraw()

    def _indexes(self, rows: range, columns: range) -> set[int]:
        return {self.index_of(row, column) for row in rows for column in columns} - {-1}

    def _places_in(self, items: Sequence[T]) -> tuple[set[int], int]:
        """Where the selection and the cursor will be among those new items."""
        old, current, identity = self.items, self.current, self.identity
        marked = (self.selection | {current}) - {-1}
        if len(marked) < FEW and all(
            at < len(items) and identity(items[at]) == identity(old[at]) for at in marked
        ):
            return self.selection, current
        places = {same: index for index, same in enumerate(self.identities(items))}
        if current >= 0:
            current = places.get(identity(old[current]), min(current, len(items) - 1))
        kept = {places[same] for same in self.identities(self.selected()) if same in places}
        return kept or ({current} - {-1} if self.selection else set()), current

    def _reset(self, selection: set[int], current: int) -> None:
        width = self.viewport().width()
        self.cells.beginResetModel()
        self.measure(width)
        self.cells.rows, self.cells.columns = self.shape()
        self.selection = set()
        self.cells.endResetModel()
        if self.verticalHeader().defaultSectionSize() != self.row_height:
            self.verticalHeader().setDefaultSectionSize(self.row_height)
        self.size_columns(width)
        self.doItemsLayout()
        if selection or current >= 0:
            self.select(selection, current)

    def _select(self, indexes: Iterable[int], command: Select) -> None:
        """Qt is given a range for each run of cells down a column."""
        runs: list[list[int]] = []
        for column, row in sorted(self.cell_of(index)[::-1] for index in indexes):
            if runs and runs[-1][0] == column and runs[-1][2] == row - 1:
                runs[-1][2] = row
            else:
                runs.append([column, row, row])
        ranges, cell = QItemSelection(), self.cells.index
        for column, top, bottom in runs:
            ranges.append(QItemSelectionRange(cell(top, column), cell(bottom, column)))
        if self.selectionBehavior() == QTableView.SelectionBehavior.SelectRows:
            command |= Select.Rows
        self.selectionModel().select(ranges, command)
