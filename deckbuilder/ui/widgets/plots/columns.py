"""A chart of upright bars, plain or stacked, each with its interval."""

from math import ceil, floor, log10

from PySide6.QtCore import QLineF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QTableWidgetItem

from deckbuilder.analysis.figures import Series, describe
from deckbuilder.ui import theme
from deckbuilder.ui.widgets.painting import CENTRED, RIGHT, fill, metrics, write
from deckbuilder.ui.widgets.plots.plot import PART_COLORS, TONES, BarItem, Plot, whisker

LINE = 15


def grid_step(span: float) -> float:
    """A round number that cuts the span into five parts or fewer."""
    power = 10.0 ** floor(log10(span / 5))
    return next(power * n for n in (1, 2, 5, 10) if span / (power * n) <= 5 + 1e-9)


class Columns(Plot):
    """One row: the scale in column 0, and then a column for each bar."""

    scale_width, widest_bar = 40, 96
    text_sizes: tuple[int, ...] = (11, 9)  # of the values: the first that fits is used

    def __init__(self, name: str, axis: str = "") -> None:
        super().__init__(name)
        self._axis = axis
        self._low, self._high = 0.0, 1.0
        self._field = QRect()  # as it is for this paint
        self.setMinimumSize(220, 130)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRowCount(1)
        self.setColumnCount(1)
        scale, header = QTableWidgetItem(name), self.horizontalHeader()
        scale.setFlags(Qt.ItemFlag.NoItemFlags)
        self.setItem(0, 0, scale)
        header.hide()
        header.setSectionResizeMode(0, header.ResizeMode.Fixed)
        header.resizeSection(0, self.scale_width)
        self.verticalHeader().setSectionResizeMode(header.ResizeMode.Stretch)

    def show_series(self, series: Series, hint: str = "") -> None:
        """`hint` ends each bar's tooltip."""
        self.series, ends = [series], [0.0, series.top, series.unit.least_scale]
        self.setColumnCount(len(series.bars) + 1)
        for place, bar in enumerate(series.bars):
            self.setItem(0, place + 1, BarItem(series, place, describe(self.series, place), hint))
            parts = [part.value for part in bar.parts if part]
            ends += [sum(n for n in parts if n > 0), sum(n for n in parts if n < 0)]
            ends += [bar.estimate.value, bar.estimate.high] if bar.estimate else []
        self._low, self._high = min(ends), max(ends) or 1
        self.setEnabled(True)
        self.viewport().update()

    def bar_rect(self, place: int) -> QRect:
        return self.visualRect(self.model().index(0, place + 1))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.currentColumn() < 1:  # Qt would stay on the scale, from which no key moves
            self.setCurrentCell(0, 1)
        super().focusInEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Not cell by cell, because the grid and long labels cross cells."""
        super().paintEvent(event)
        if self.bars:
            self._field = self.field()
            with QPainter(self.viewport()) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setOpacity(1 if self.isEnabled() else 0.4)
                self.paint_frame(painter)
                size = next(filter(self._values_fit, self.text_sizes), 0)
                for place in range(len(self.bars)):
                    self._paint_bar(painter, place, size)
                self.paint_labels(painter)

    def field(self) -> QRect:
        """Where the bars stand."""
        top, foot = 2 * LINE + 2, LINE + 7
        if self.series[0].mark or self.series[0].legend:
            top += LINE + 4
        if self._axis:
            foot += LINE
        return self.rect().adjusted(self.scale_width, top, -2, -foot)

    def paint_block(self, painter: QPainter, block: QRectF, place: int) -> None:
        """A bar that has no parts, and is not zero."""
        fill(painter, block, TONES[self.series[0].tone_of(self.bars[place])], 3)

    def paint_labels(self, painter: QPainter) -> None:
        """Under the bars. Where they would touch, some are left out, but never the last."""
        bars, top = self.bars, self.field().bottom() + 4
        widest = max(metrics(11).horizontalAdvance(bar.label) for bar in bars[:-1] or bars)
        every = ceil((widest + 4) / max(self.bar_rect(0).width(), 1))
        for place in range(len(bars) - 1, -1, -every):
            under = QRect(self.bar_rect(place).center().x() - 30, top, 60, LINE)
            write(painter, under, bars[place].label, theme.colors().muted, 11, align=CENTRED)

    def paint_frame(self, painter: QPainter) -> None:
        """The grid, the name of the axis, the marked line and the legend."""
        colors, series, field = theme.colors(), self.series[0], self.field()
        step, x = grid_step(self._high - self._low), field.left()
        for line in range(ceil(self._low / step), floor(self._high / step + 1e-9) + 1):
            y = round(self._y(line * step))
            painter.fillRect(x, y, self.width(), 1, QColor(colors.raised))
            text = f"{line * step * series.unit.factor:g}{series.unit.suffix}"
            write(painter, QRect(0, y - 7, x - 5, LINE), text, colors.muted, 10, align=RIGHT)
        foot = QRect(x, self.height() - LINE, field.width(), LINE)
        write(painter, foot, self._axis, colors.muted, 11, align=CENTRED)
        for name, color in zip(series.legend, PART_COLORS, strict=False):
            fill(painter, QRect(x, 3, 10, 10), color, 3)
            write(painter, QRect(x + 14, 0, self.width(), LINE), name, colors.muted, 11)
            x += metrics(11).horizontalAdvance(name) + 28
        if series.mark:
            place, text = series.mark
            x = self.bar_rect(place).left()
            painter.setPen(QPen(QColor(colors.warning), 1.3, Qt.PenStyle.DashLine))
            painter.drawLine(x, 2, x, field.bottom())
            if x + 6 + metrics(11, True).horizontalAdvance(text) < self.width():
                write(painter, QRect(x + 6, 0, self.width(), LINE), text, colors.warning, 11, True)
            else:
                write(painter, QRect(0, 0, x - 6, LINE), text, colors.warning, 11, True, RIGHT)

    def _y(self, value: float) -> float:
        field = self._field
        return field.bottom() - field.height() * (value - self._low) / (self._high - self._low)

    def _values_fit(self, size: int) -> bool:
        unit = self.series[0].unit
        texts = (unit.value(bar.estimate.value) for bar in self.bars if bar.estimate)
        widest = max(map(metrics(size, size > 10).horizontalAdvance, texts), default=0)
        return widest + 2 <= self.bar_rect(0).width()

    def _paint_bar(self, painter: QPainter, place: int, size: int) -> None:
        """Its value is written over it in this size of text, unless that is 0."""
        bar, unit, rect = self.bars[place], self.series[0].unit, self.bar_rect(place)
        if not (estimate := bar.estimate):
            return
        colors, middle = theme.colors(), QRectF(rect).center().x()
        width = min(rect.width() * 0.72, self.widest_bar)

        def block(start: float, end: float) -> QRectF:
            top, bottom = sorted((self._y(start), self._y(end)))
            return QRectF(middle - width / 2, top, width, max(bottom - top, 1))

        above = below = 0.0
        for part, color in zip(bar.parts, PART_COLORS, strict=False):
            if part and part.value > 0:
                fill(painter, block(above, above := above + part.value), color, 1.5)
            elif part and part.value < 0:
                fill(painter, block(below, below := below + part.value), color, 1.5)
        if not estimate.value:
            fill(painter, block(0, 0), colors.border, 3)
        elif not bar.parts:
            self.paint_block(painter, block(0, estimate.value), place)
        if estimate.margin:
            whisker(painter, QLineF(middle, self._y(estimate.low), middle, self._y(estimate.high)))
        if size and (estimate.value or unit.exact):
            top = round(self._y(max(estimate.high, above, 0))) - LINE - 2
            line = QRect(rect.left() - 8, top, rect.width() + 16, LINE)
            if margin := unit.margin(estimate):
                write(painter, line, margin, colors.muted, size - 1, align=CENTRED)
                line.translate(0, -size - 1)
            write(painter, line, unit.value(estimate.value), colors.text, size, size > 10, CENTRED)
