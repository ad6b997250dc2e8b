"""A hand-painted table of named rows, described by its columns."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, NamedTuple

from PySide6.QtCore import QEvent, QRect, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QToolTip

from deckbuilder.ui import theme
from deckbuilder.ui.widgets.basics import tip
from deckbuilder.ui.widgets.counting import STEPPER_WIDTH, CountingView, T
from deckbuilder.ui.widgets.painting import LEFT, RIGHT, fill, paint_badge, write
from deckbuilder.ui.workspace import Workspace

ROW = 28
BAR_WORDS = 150
FEW = 500  # chosen rows; more are quicker to look up all at once


class Column(NamedTuple, Generic[T]):
    title: str
    value: Callable[[T], Any]  # text, a count, or (part, whole) for a bar
    width: int = 0  # with none, it shares what is left
    look: str = "text"  # or "number", "bar", "stepper", or "card" for a name with its emblem
    color: Callable[[T], str] | str = "text"  # one of the theme's
    order: Callable[[T], Any] | None = None  # what to sort by, if not the value


class Rows(CountingView[T]):
    def __init__(
        self,
        workspace: Workspace,
        name: str,
        columns: Sequence[Column[T]],
        identity: Callable[[T], Hashable] = lambda item: item.name,
        headed: bool = True,
    ) -> None:
        super().__init__(name)
        self._workspace, self.described, self._identity = workspace, columns, identity
        self.counting = any(column.look == "stepper" for column in columns)
        self._spans: list[tuple[int, int]] = []
        self._given: Sequence[T] = ()
        self._sorted: Sequence[T] = ()
        self._catalog = workspace.catalog
        self._sorted_by, self._descending = -1, False
        self._titles = QStandardItemModel(0, len(columns), self)
        self.header = QHeaderView(Qt.Orientation.Horizontal, self)
        self.header.setModel(self._titles)
        self.header.setSectionsClickable(True)
        self.header.setMinimumSectionSize(0)
        self.header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.header.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.header.sectionClicked.connect(self.sort_by)
        self.header.setVisible(headed)
        self.setViewportMargins(0, ROW * headed, 0, 0)
        self._write_titles()

    def show_rows(self, items: Sequence[T], keep: bool = True) -> None:
        self._given, self._catalog = items, self._workspace.catalog
        place = self._sorted_by
        self._sorted = items if place < 0 else self.sort(items, place, self._descending)
        self.show_narrowed(keep)

    def sort(self, items: Sequence[T], place: int, descending: bool) -> Sequence[T]:
        column = self.described[place]

        def key(item: T) -> Any:
            value = (column.order or column.value)(item)
            if column.look == "bar":
                return value[0] / value[1]
            return value.casefold() if isinstance(value, str) else value

        return sorted(items, key=key, reverse=descending)

    def narrow(self, items: Sequence[T]) -> Sequence[T]:
        """Those of the sorted items to show. A search narrows them without another sort."""
        return items

    def show_narrowed(self, keep: bool) -> None:
        items = self.narrow(self._sorted)
        places = (self.selection | {self.current}) - {-1}
        if (
            keep
            and len(places) < FEW
            and all(
                at < len(items) and self.identity(items[at]) == self.identity(self.items[at])
                for at in places
            )
        ):  # nothing chosen has moved, so there is no need to look through every row for it
            self.items, self.hovered = items, min(self.hovered, len(items) - 1)
            self.rearrange()
        else:
            self.set_items(items, keep)

    def sort_by(self, place: int) -> None:
        self._descending = place == self._sorted_by and not self._descending
        self._sorted_by = place
        self._write_titles()
        self.show_rows(self._given, keep=False)

    def take_focus(self) -> None:
        self.setFocus()
        if not self.selection:
            self.go_to(0)

    def texts(self, item: T) -> list[str]:
        return [_text(column, item) for column in self.described]

    def identity(self, item: T) -> Hashable:
        return self._identity(item)

    def describe(self, item: T) -> str:
        cells = zip(self.described, self.texts(item), strict=True)
        return ", ".join(f"{column.title} {text}" for column, text in cells if text)

    def measure(self, width: int) -> None:
        self.cell = width, ROW
        fixed = [
            STEPPER_WIDTH + 12 if column.look == "stepper" else column.width
            for column in self.described
        ]
        share = max(40, (width - sum(fixed)) // max(1, fixed.count(0)))
        self._spans, left = [], 0
        for place, size in enumerate(each or share for each in fixed):
            self._spans.append((left, size))
            self.header.resizeSection(place, size)
            left += size
        self.header.setGeometry(0, 0, width, ROW)

    def stepper(self, index: int) -> QRect:
        place = [column.look for column in self.described].index("stepper")
        return QRect(self._spans[place][0] + 6, self.place(index).top() + 3, STEPPER_WIDTH, 22)

    def paint_item(self, painter: QPainter, index: int, rect: QRect) -> None:
        item, colors = self.items[index], theme.colors()
        self.paint_state(painter, index, rect)
        for column, (left, width) in zip(self.described, self._spans, strict=True):
            cell = QRect(left + 7, rect.top(), width - 14, ROW)
            role = column.color if isinstance(column.color, str) else column.color(item)
            text = _text(column, item)
            if column.look == "stepper" and self.counting:
                self.paint_stepper(painter, index, column.value(item))
                continue
            if column.look == "card":
                badge = QRect(cell.left(), cell.top() + 5, 18, 18)
                if card := self._catalog.find(text):
                    paint_badge(painter, badge, card)
                    text = card.name
                else:
                    theme.icon("warning", colors.warning).paint(painter, badge)
                cell.adjust(25, 0, 0, 0)
            elif column.look == "bar":
                part, whole = column.value(item)
                bar = QRectF(cell.left(), cell.top() + 11, max(0, cell.width() - BAR_WORDS), 6)
                fill(painter, bar, colors.border, 3)
                bar.setWidth(bar.width() * part / whole)
                fill(painter, bar, colors.good if part == whole else colors.accent, 3)
                cell.setLeft(cell.right() - BAR_WORDS + 10)
            write(painter, cell, text, getattr(colors, role), align=_alignment(column))

    def viewportEvent(self, event: QEvent) -> bool:
        """A cell that is cut short can be read whole."""
        if isinstance(event, QHelpEvent) and (index := self.index_at(event.pos())) >= 0:
            for column, (left, width) in zip(self.described, self._spans, strict=True):
                text = _text(column, self.items[index])
                cut = self.fontMetrics().horizontalAdvance(text) > width - 40
                if left <= event.pos().x() < left + width:
                    QToolTip.showText(event.globalPos(), tip(text * (cut and len(text) > 8)), self)
            return True
        return super().viewportEvent(event)

    def _write_titles(self) -> None:
        across, arrow = Qt.Orientation.Horizontal, " ▾" if self._descending else " ▴"
        for place, column in enumerate(self.described):
            title = column.title + arrow * (place == self._sorted_by)
            align = _alignment(column)
            self._titles.setHeaderData(place, across, title)
            self._titles.setHeaderData(place, across, align, Qt.ItemDataRole.TextAlignmentRole)


def _alignment(column: Column[T]) -> int:
    return RIGHT if column.look in ("number", "stepper") else LEFT


def _text(column: Column[T], item: T) -> str:
    value = column.value(item)
    if column.look == "bar":
        return f"{value[0] * 100 // value[1]}%  ·  {value[0]:,} of {value[1]:,}"
    return f"{value:,}" if isinstance(value, int) else str(value)
