"""A table whose cells are bars: a row for each thing, a column for each series."""

from PySide6.QtCore import QLineF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QResizeEvent

from deckbuilder.analysis.figures import Series, describe, sorted_by
from deckbuilder.ui import theme
from deckbuilder.ui.widgets.painting import CENTRED, LEFT, fill, metrics, write
from deckbuilder.ui.widgets.plots.plot import TONES, BarItem, Plot, whisker

ROW, TALLEST_ROW, HEADING = 26, 58, 26
NARROW = 130  # a cell under this width is shaded by its value, and has no bar


class BarTable(Plot):
    """Column 0 has the names. A click on a heading, or Shift+Enter, sorts a sortable table."""

    def __init__(self, name: str, sortable: bool = True) -> None:
        super().__init__(name)
        self._order: tuple[int, bool] | None = None  # a series, and whether it descends
        self._text_width = 0
        self._spans: list[tuple[float, float]] = []
        self.setMinimumHeight(HEADING + ROW)
        header = self.horizontalHeader()
        header.setAccessibleName(f"Headings of {name}")
        header.setFixedHeight(HEADING)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        header.setSectionsClickable(sortable)
        header.sectionClicked.connect(self._sort_by_column)
        header.sectionResized.connect(self._align_headings)

    def show_series(self, *series: Series) -> None:
        if self._order and self._order[0] < len(series):
            series = sorted_by(series, *self._order)
        self.series, self._spans = series, [each.span for each in series]
        texts = (each.unit.whole(bar.estimate) for each in series for bar in each.bars)
        self._text_width = max(map(metrics(12).horizontalAdvance, texts), default=0) + 4
        self.setRowCount(len(self.bars))
        self.setColumnCount(len(series) + 1)
        self.setHorizontalHeaderLabels(["", *map(self._heading, range(len(series)))])
        for row in range(len(self.bars)):
            name = BarItem(series[0], row, describe(series, row), opens_games=False)
            self.setItem(row, 0, name)
            for column, each in enumerate(series, 1):
                self.setItem(row, column, BarItem(each, row, describe([each], row)))
        self._fit()
        self.setEnabled(True)

    def sort(self, index: int, descending: bool) -> None:
        self._order = index, descending
        self.show_series(*self.series)

    def make_room(self, rows: int) -> None:
        """Be just tall enough for so many rows, or scroll in a window too small for that."""
        self.setMaximumHeight(HEADING + ROW * rows)

    def sizeHint(self) -> QSize:
        return QSize(400, min(self.maximumHeight(), HEADING + ROW * 10))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if enter and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._sort_by_column(self.currentColumn())
        else:
            super().keyPressEvent(event)

    def paint_item(self, painter: QPainter, item: BarItem) -> None:
        colors, cell = theme.colors(), self.visualItemRect(item).adjusted(6, 0, -6, 0)
        if item.column() == 0:
            write(painter, cell, item.bar.label, colors.text)
            return
        series, estimate = item.series, item.bar.estimate
        text, (low, high) = series.unit.whole(estimate), self._spans[item.column() - 1]
        hue = QColor(TONES[series.tone_of(item.bar)])
        if self.columnWidth(1) < NARROW:
            hue.setAlphaF(0.06 + 0.44 * (estimate.value - low) / (high - low) if estimate else 0)
            cell.adjust(-4, 2, 4, -2)
            fill(painter, cell, hue, 4)
            write(painter, cell, text, colors.text, 12, align=CENTRED)
            return
        figure = QRect(cell.left(), cell.top(), self._text_width, cell.height())
        write(painter, figure, text, colors.text, 12, align=LEFT if estimate else CENTRED)
        track = QRectF(cell.adjusted(self._text_width + 4, 0, -8, 0))
        middle, thick = track.center().y(), min(cell.height() * 0.42, 18)

        def x(value: float) -> float:
            return track.left() + track.width() * max(value - low, 0) / (high - low)

        if estimate:
            start, end = sorted((x(series.par or 0), x(estimate.value)))
            fill(painter, QRectF(start, middle - thick / 2, max(end - start, 1), thick), hue, 3)
            whisker(painter, QLineF(x(estimate.low), middle, x(estimate.high), middle))
        if series.par is not None:
            line = QRectF(round(x(series.par)), track.top(), 1, track.height())
            painter.fillRect(line, QColor(colors.muted))

    def _heading(self, index: int) -> str:
        series = self.series[index]
        title = series.title
        if self._order and self._order[0] == index:
            title += " ↓" if self._order[1] else " ↑"
        if series.par is not None:
            title += f" (line at {series.unit.value(series.par)})"
        return title

    def _sort_by_column(self, column: int) -> None:
        """The best first, and the second time the worst."""
        if column > 0 and self.horizontalHeader().sectionsClickable():
            index = column - 1
            descending = self.series[index].better > 0
            self.sort(index, not descending if self._order == (index, descending) else descending)

    def _align_headings(self, column: int, _old_width: int, width: int) -> None:
        """As the figures under them are aligned."""
        if column == 1:
            alignment = Qt.AlignmentFlag(CENTRED if width < NARROW else LEFT)
            self.horizontalHeader().setDefaultAlignment(alignment)

    def _fit(self) -> None:
        """The names get the width that they need. A few rows grow, to fill their panel."""
        if self.bars:
            names = max(metrics().horizontalAdvance(bar.label) for bar in self.bars) + 20
            most = self.width() * 2 // 5 if len(self.series) == 1 else self.width() // 4
            header, height = self.horizontalHeader(), (self.height() - HEADING) // len(self.bars)
            header.setSectionResizeMode(0, header.ResizeMode.Interactive)
            header.resizeSection(0, min(names, most))
            self.verticalHeader().setDefaultSectionSize(min(max(height, ROW), TALLEST_ROW))
