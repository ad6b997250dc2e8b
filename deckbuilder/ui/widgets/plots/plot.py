"""What every bar chart shares: its colors, and choosing a bar with the mouse or the keyboard."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QModelIndex, QPersistentModelIndex, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import (
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QToolTip,
)

from deckbuilder.analysis.figures import Bar, Series
from deckbuilder.ui import theme
from deckbuilder.ui.widgets.basics import tip
from deckbuilder.ui.widgets.painting import fill

Index = QModelIndex | QPersistentModelIndex
# Told apart by lightness too, for readers who cannot tell the hues.
PART_COLORS = ("#7a66f0", "#f2b134", "#1b9e8f", "#f08fb4", "#8f98ab")
# Lighter than the theme's, which are for text: an interval is drawn over them.
TONES = {
    "": PART_COLORS[0],
    "good": "#2fb277",
    "warning": PART_COLORS[1],
    "error": "#ea6676",
    "muted": PART_COLORS[4],
}


def whisker(painter: QPainter, line: QLineF) -> None:
    """An interval, with a tick at each end. One too short to see is left out."""
    if line.length() >= 4:
        painter.setPen(QPen(QColor(theme.colors().text), 1.2))
        across = QPointF(0, 3) if line.dx() else QPointF(3, 0)
        painter.drawLine(line)
        for end in (line.p1(), line.p2()):
            painter.drawLine(end - across, end + across)


class BarItem(QTableWidgetItem):
    """The cell of the bar at one place in a series."""

    def __init__(
        self, series: Series, place: int, description: str, hint: str = "", opens_games: bool = True
    ) -> None:
        super().__init__()
        self.series, self.place, self.bar = series, place, series.bars[place]
        self.setData(Qt.ItemDataRole.AccessibleTextRole, description)
        self.games = self.bar.games if opens_games else ()
        if self.games:
            hint = "Click to watch one of these games."
        self.setToolTip(tip(f"{description}\n{hint}".strip()))


class Plot(QTableWidget):
    """A subclass fills it with `BarItem`s, and paints them."""

    watched = Signal(object)  # a call that plays one of a bar's games again
    picked = Signal(int)  # a bar's place in its series

    def __init__(self, name: str) -> None:
        super().__init__()
        self.series: Sequence[Series] = ()
        self.chosen = -1  # the place that is shown as selected
        self._times_watched: Counter[tuple[str, int]] = Counter()
        self.setAccessibleName(name)
        self.setStyleSheet("QTableView { border: none; background: transparent; }")
        self.setItemDelegate(PlotDelegate(self))
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.verticalHeader().hide()
        self.horizontalHeader().setMinimumSectionSize(0)
        self.horizontalHeader().setSectionResizeMode(self.horizontalHeader().ResizeMode.Stretch)
        self.itemClicked.connect(self._open)
        self.itemEntered.connect(self._set_cursor)

    @property
    def bars(self) -> Sequence[Bar]:
        return self.series[0].bars if self.series else ()

    def choose(self, place: int) -> None:
        if place != self.chosen:
            self.chosen = place
            self.viewport().update()

    def paint_item(self, painter: QPainter, item: BarItem) -> None:
        """Paint what lies within one cell."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentItem()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._open(before)
            return
        super().keyPressEvent(event)
        if (item := self.currentItem()) and item is not before:
            middle = self.viewport().mapToGlobal(self.visualItemRect(item).center())
            QToolTip.showText(middle, item.toolTip(), self)

    def _set_cursor(self, item: QTableWidgetItem) -> None:
        if isinstance(item, BarItem) and item.games:
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.viewport().unsetCursor()

    def _open(self, item: QTableWidgetItem | None) -> None:
        if isinstance(item, BarItem):
            games, key = item.games, (item.bar.label, item.column())
            self.picked.emit(item.place)
            if games:  # another one each time
                self.watched.emit(games[self._times_watched[key] % len(games)])
                self._times_watched[key] += 1


class PlotDelegate(QStyledItemDelegate):
    """Marks a cell that is chosen, pointed at or has the keyboard, and has its plot paint it."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        plot, colors, flag = self.parent(), theme.colors(), QStyle.StateFlag
        assert isinstance(plot, Plot)
        item, rect = plot.item(index.row(), index.column()), plot.visualRect(index)
        state = option.state  # type: ignore[attr-defined, unused-ignore]
        if isinstance(item, BarItem):
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if plot.isEnabled() else 0.4)
            if item.place == plot.chosen:
                painter.fillRect(rect, QColor(colors.tint))
            if state & (flag.State_HasFocus | flag.State_MouseOver):
                fill(painter, rect, colors.raised, 6)
            plot.paint_item(painter, item)
            painter.restore()
