"""A table whose cells are bars: a row for each thing, a column for each series."""

from PySide6.QtCore import QLineF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from deckbuilder.analysis.figures import Bar, Series
from deckbuilder.ui import theme
from deckbuilder.ui.widgets.basics import column, scrolling
from deckbuilder.ui.widgets.painting import CENTRED, LEFT, fill, metrics, write
from deckbuilder.ui.widgets.plots.plot import Plot, tone_of, whisker

ROW, TALLEST_ROW, HEADING = 26, 58, 22
NARROW = 130  # a cell under this width has its bar behind its text


class BarRows(Plot):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.chosen = -1
        self._height = ROW
        self._names = self._texts = 0
        self._spans: list[tuple[float, float]] = []

    def show_series(self, *series: Series) -> None:
        super().show_series(*series)
        widths = metrics().horizontalAdvance
        self._names = max((widths(bar.label) for bar in self.bars), default=0) + 20
        texts = (each.unit.whole(bar.estimate) for each in series for bar in each.bars)
        self._texts = max(map(metrics(12).horizontalAdvance, texts), default=0) + 4
        self._spans = [_span(each) for each in series]

    def spread_over(self, room: int) -> None:
        """A few rows grow, so as not to leave their panel empty."""
        self._height = min(max(room // max(len(self.bars), 1), ROW), TALLEST_ROW)
        self.setFixedHeight(self._height * len(self.bars))
        self.update()

    def rect_of(self, place: int) -> QRect:
        return QRect(0, place * self._height, self.width(), self._height)

    def cell_of(self, index: int, row: QRect) -> QRect:
        names = min(
            self._names, self.width() * 2 // 5 if len(self.series) == 1 else self.width() // 4
        )
        width = (self.width() - names) // len(self.series)
        gap = 3 if width < NARROW else 14
        return QRect(names + index * width, row.top(), width - gap, row.height())

    def track_of(self, cell: QRect) -> QRect:
        """Where a cell's bar goes, after its text."""
        return cell.adjusted(self._texts + 4, 0, -8, 0)

    def reveal(self, place: int) -> None:
        area = self.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if isinstance(area, QScrollArea):
            area.ensureVisible(0, self.rect_of(place).center().y(), 0, self._height)

    def paint(self, painter: QPainter, exposed: QRect) -> None:
        colors = theme.colors()
        last = min(exposed.bottom() // self._height + 1, len(self.bars))
        for place in range(exposed.top() // self._height, last):
            row = self.rect_of(place)
            if place in (self.chosen, self.current):
                fill(painter, row, colors.tint if place == self.chosen else colors.window, 6)
            if self.by_cell and place == self.current:
                fill(painter, self.cell_of(self.cell, row).adjusted(-6, 0, 0, 0), colors.tint, 6)
            name = QRect(6, row.top(), self.cell_of(0, row).left() - 12, row.height())
            write(painter, name, self.bars[place].label, colors.text)
            for index, series in enumerate(self.series):
                self._paint_cell(painter, self.cell_of(index, row), index, series.bars[place])

    def _paint_cell(self, painter: QPainter, cell: QRect, index: int, bar: Bar) -> None:
        colors, series, estimate = theme.colors(), self.series[index], bar.estimate
        text, (low, high) = series.unit.whole(estimate), self._spans[index]
        hue = tone_of(series, bar)
        if cell.width() < NARROW:
            hue.setAlphaF(0.06 + 0.44 * (estimate.value - low) / (high - low) if estimate else 0)
            fill(painter, cell.adjusted(0, 2, 0, -2), hue, 4)
            write(painter, cell, text, colors.text, 12, align=CENTRED)
            return
        figure = QRect(cell.left(), cell.top(), self._texts, cell.height())
        write(painter, figure, text, colors.text, 12, align=LEFT if estimate else CENTRED)
        track = QRectF(self.track_of(cell))
        middle, thick = track.center().y(), min(self._height * 0.42, 18)

        def x(value: float) -> float:
            return track.left() + track.width() * max(value - low, 0) / (high - low)

        if estimate:
            start, end = sorted((x(series.par or 0), x(estimate.value)))
            fill(painter, QRectF(start, middle - thick / 2, max(end - start, 1), thick), hue, 3)
            whisker(painter, QLineF(x(estimate.low), middle, x(estimate.high), middle))
        if series.par is not None:
            line = QRectF(round(x(series.par)), track.top(), 1, track.height())
            painter.fillRect(line, QColor(colors.muted))


class BarTable(QWidget):
    """Rows under their headings. A click on a heading sorts by it, if the table is sortable."""

    def __init__(self, name: str, sortable: bool = True) -> None:
        super().__init__()
        self.rows = BarRows(name)
        self._sortable = sortable
        self._series: tuple[Series, ...] = ()
        self._order: tuple[int, int] | None = None  # a column, and -1 for descending
        layout = column(scrolling(column(self.rows, None, spacing=0)))
        layout.setContentsMargins(0, HEADING, 0, 0)
        self.setLayout(layout)
        self.setMinimumHeight(HEADING + ROW)

    def show_series(self, *series: Series) -> None:
        self._series = series
        if self._order and self._order[0] < len(series):
            index, sign = self._order
            keys = [
                (0, sign * b.estimate.value) if b.estimate else (1, 0.0) for b in series[index].bars
            ]
            order = sorted(range(len(keys)), key=keys.__getitem__)
            series = tuple(each._replace(bars=[each.bars[n] for n in order]) for each in series)
        self.rows.show_series(*series)
        self.rows.spread_over(self.height() - HEADING)
        self.update()

    def make_room(self, rows: int) -> None:
        """Be just tall enough for so many rows, or scroll in a window too small for that."""
        self.setMaximumHeight(HEADING + ROW * rows)

    def sizeHint(self) -> QSize:
        return QSize(400, min(self.maximumHeight(), HEADING + ROW * 10))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rows.spread_over(self.height() - HEADING)

    def sort(self, index: int, sign: int) -> None:
        self._order = index, sign
        self.show_series(*self._series)

    def heading_of(self, index: int) -> QRect:
        return self.rows.cell_of(index, QRect(0, 0, 0, HEADING))

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = theme.colors()
        with QPainter(self) as painter:
            for index, series in enumerate(self._series):
                cell, title, ink = self.heading_of(index), series.title, colors.muted
                if self._order and self._order[0] == index:
                    title, ink = f"{title} {'↓' if self._order[1] < 0 else '↑'}", colors.text
                narrow = cell.width() < NARROW
                write(painter, cell, title, ink, 11, True, CENTRED if narrow else LEFT)
                track, taken = self.rows.track_of(cell), metrics(11, True).horizontalAdvance(title)
                if series.par is not None and cell.left() + taken + 22 < track.center().x():
                    par = series.unit.value(series.par)
                    write(painter, track, par, colors.muted, 11, align=CENTRED)
            if self._series:
                painter.fillRect(0, HEADING - 1, self.width(), 1, QColor(colors.border))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._sortable and event.button() == Qt.MouseButton.LeftButton:
            for index, series in enumerate(self._series):
                if self.heading_of(index).contains(event.position().toPoint()):
                    best_first = -series.better
                    self.sort(index, best_first * (-1 if self._order == (index, best_first) else 1))


def _span(series: Series) -> tuple[float, float]:
    """From nothing or, around a par, as far each way as the furthest bar."""
    estimates = [bar.estimate for bar in series.bars if bar.estimate]
    if series.par is None:
        return 0, max([series.top, *(each.high for each in estimates)]) or 1
    reach = max((abs(end - series.par) for each in estimates for end in each), default=0)
    reach = max(reach, series.top) or 1
    return series.par - reach, series.par + reach
