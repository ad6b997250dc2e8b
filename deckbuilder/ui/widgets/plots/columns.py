"""A plot of upright bars, plain or stacked, each with its interval."""

from math import ceil, floor, log10

from PySide6.QtCore import QLineF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy

from deckbuilder.analysis.figures import Bar, Series
from deckbuilder.ui import theme
from deckbuilder.ui.widgets.painting import CENTRED, RIGHT, fill, metrics, write
from deckbuilder.ui.widgets.plots.plot import PART_COLORS, Plot, tone_of, whisker

AXIS, LINE = 40, 15
WIDEST = 96


def grid_step(span: float) -> float:
    """A round number that cuts the span into five parts or fewer."""
    power = 10.0 ** floor(log10(span / 5))
    return next(power * n for n in (1, 2, 5, 10) if span / (power * n) <= 5 + 1e-9)


class Columns(Plot):
    def __init__(self, name: str, axis: str = "") -> None:
        super().__init__(name)
        self._axis = axis
        self._low, self._high, self._step = 0.0, 1.0, 0.2
        self.setMinimumSize(220, 130)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_series(self, *series: Series) -> None:
        ends = [0.0, series[0].top]
        for bar in series[0].bars:
            parts = [part.value for part in bar.parts if part]
            ends += [sum(n for n in parts if n > 0), sum(n for n in parts if n < 0)]
            ends += [bar.estimate.value, bar.estimate.high] if bar.estimate else []
        self._low, self._high = min(ends), max(ends) or 1
        self._step = grid_step(self._high - self._low)
        super().show_series(*series)

    def rect_of(self, place: int) -> QRect:
        field = self._field()
        width = field.width() / len(self.bars)
        left, top = round(field.left() + place * width), field.top() - 2 * LINE - 2
        return QRect(left, top, round(width), field.bottom() + LINE + 6 - top)

    def paint(self, painter: QPainter, exposed: QRect) -> None:
        colors, series, field = theme.colors(), self.series[0], self._field()
        if self.current >= 0:
            fill(painter, self.rect_of(self.current), colors.window, 6)
        self._paint_grid(painter, series)
        size = next((size for size in (11, 9) if self._labels_fit(series, size)), 0)
        widest = max(
            metrics(11).horizontalAdvance(bar.label) for bar in self.bars[:-1] or self.bars
        )
        every = ceil((widest + 4) / max(self.rect_of(0).width(), 1))
        for place, bar in enumerate(self.bars):
            rect = self.rect_of(place)
            self._paint_bar(painter, rect, series, bar, size)
            if (len(self.bars) - 1 - place) % every == 0:
                under = QRect(rect.center().x() - 30, field.bottom() + 4, 60, LINE)
                write(painter, under, bar.label, colors.muted, 11, align=CENTRED)
        foot = QRect(AXIS, self.height() - LINE, field.width(), LINE)
        write(painter, foot, self._axis, colors.muted, 11, align=CENTRED)
        if series.mark:
            place, text = series.mark
            x = self.rect_of(place).left()
            painter.setPen(QPen(QColor(colors.warning), 1.3, Qt.PenStyle.DashLine))
            painter.drawLine(x, 2, x, field.bottom())
            fits = x + 6 + metrics(11, True).horizontalAdvance(text) < self.width()
            if fits:
                write(painter, QRect(x + 6, 0, self.width(), LINE), text, colors.warning, 11, True)
            else:
                write(painter, QRect(0, 0, x - 6, LINE), text, colors.warning, 11, True, RIGHT)
        x = AXIS
        for name, color in zip(series.legend, PART_COLORS, strict=False):
            fill(painter, QRect(x, 3, 10, 10), color, 3)
            write(painter, QRect(x + 14, 0, self.width(), LINE), name, colors.muted, 11)
            x += metrics(11).horizontalAdvance(name) + 28

    def _field(self) -> QRect:
        headed = bool(self.series[0].mark or self.series[0].legend)
        top, foot = 2 * LINE + 2 + headed * (LINE + 4), LINE + 7 + LINE * bool(self._axis)
        return self.rect().adjusted(AXIS, top, -2, -foot)

    def _y(self, value: float) -> float:
        field = self._field()
        return field.bottom() - field.height() * (value - self._low) / (self._high - self._low)

    def _labels_fit(self, series: Series, size: int) -> bool:
        texts = (series.unit.value(bar.estimate.value) for bar in self.bars if bar.estimate)
        widest = max(map(metrics(size, size > 9).horizontalAdvance, texts), default=0)
        return widest + 2 <= self.rect_of(0).width()

    def _paint_grid(self, painter: QPainter, series: Series) -> None:
        colors, unit = theme.colors(), series.unit
        for line in range(ceil(self._low / self._step), floor(self._high / self._step + 1e-9) + 1):
            value = line * self._step
            y = round(self._y(value))
            painter.fillRect(AXIS, y, self.width(), 1, QColor(colors.raised))
            text = f"{value * unit.factor:g}{unit.suffix}"
            write(painter, QRect(0, y - 7, AXIS - 5, LINE), text, colors.muted, 10, align=RIGHT)

    def _paint_bar(
        self, painter: QPainter, rect: QRect, series: Series, bar: Bar, size: int
    ) -> None:
        if not (estimate := bar.estimate):
            return
        colors, middle = theme.colors(), QRectF(rect).center().x()
        width = min(rect.width() * 0.72, WIDEST)

        def block(start: float, end: float) -> QRectF:
            low, high = sorted((self._y(start), self._y(end)))
            return QRectF(middle - width / 2, low, width, max(high - low, 1))

        above = below = 0.0
        for part, color in zip(bar.parts, PART_COLORS, strict=False):
            if part and part.value > 0:
                fill(painter, block(above, above := above + part.value), color, 1.5)
            elif part and part.value < 0:
                fill(painter, block(below, below := below + part.value), color, 1.5)
        if not bar.parts:
            hue = tone_of(series, bar)
            fill(painter, block(0, estimate.value), hue if estimate.value else colors.border, 3)
        whisker(painter, QLineF(middle, self._y(estimate.low), middle, self._y(estimate.high)))
        if size and (estimate.value or series.unit.exact):
            margin = series.unit.margin(estimate)
            top = round(self._y(max(estimate.high, above, 0))) - LINE - 2
            line = QRect(rect.left() - 8, top, rect.width() + 16, LINE)
            if margin:
                write(painter, line, margin, colors.muted, size - 1, align=CENTRED)
                line.translate(0, -size - 1)
            value = series.unit.value(estimate.value)
            write(painter, line, value, colors.text, size, size > 9, CENTRED)
