"""What every plot shares: a bar can be pointed at, read aloud, and opened at the table."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QLineF, QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from deckbuilder.analysis.figures import Bar, Series
from deckbuilder.ui import theme
from deckbuilder.ui.widgets.basics import tip

Key = Qt.Key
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


def tone_of(series: Series, bar: Bar) -> QColor:
    """A bar that is clearly off its series' par is good or bad; one that is not is grey."""
    tone = bar.tone
    if series.par is not None and bar.estimate:
        side = (bar.estimate.low > series.par) - (bar.estimate.high < series.par)
        tone = {1: "good", 0: "muted", -1: "error"}[side * series.better]
    return QColor(TONES[tone])


def whisker(painter: QPainter, line: QLineF) -> None:
    """An interval, with a tick at each end. One too short to see is left out."""
    if line.length() >= 4:
        painter.setPen(QPen(QColor(theme.colors().text), 1.2))
        across = QPointF(0, 3) if line.dx() else QPointF(3, 0)
        painter.drawLine(line)
        for end in (line.p1(), line.p2()):
            painter.drawLine(end - across, end + across)


class Plot(QWidget):
    """Its places are the bars of a series, or the rows of several."""

    watched = Signal(object)  # a call that plays one of a bar's games again
    picked = Signal(int)  # a place

    def __init__(self, name: str) -> None:
        super().__init__()
        self.series: Sequence[Series] = ()
        self.current = -1
        self.by_cell = False  # whether each series has games of its own
        self.cell = 0  # if so, the series that is pointed at
        self._seen: Counter[tuple[str, int]] = Counter()
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_series(self, *series: Series) -> None:
        self.series = series
        self.current = min(self.current, len(self.bars) - 1)
        self.setAccessibleDescription("; ".join(map(self.describe, range(len(self.bars[:30])))))
        self.setEnabled(True)
        self.update()

    @property
    def bars(self) -> Sequence[Bar]:
        return self.series[0].bars if self.series else ()

    def rect_of(self, place: int) -> QRect:
        raise NotImplementedError

    def cell_of(self, index: int, row: QRect) -> QRect:
        """One series' part of a place."""
        return row

    def paint(self, painter: QPainter, exposed: QRect) -> None:
        raise NotImplementedError

    def describe(self, place: int) -> str:
        first = self.bars[place]
        lines = [first.note or first.label]
        for series in self.series:
            bar = series.bars[place]
            lines.append(f"{series.title}: {series.unit.whole(bar.estimate)}")
            parts = zip(series.legend, bar.parts, strict=False)
            lines += [f"    {name}: {series.unit.whole(part)}" for name, part in parts]
        pointed = self.series[self.cell]
        if pointed.bars[place].games:
            which = f": {pointed.title}" * self.by_cell
            lines.append(f"Click to watch one of these games{which}.")
        return "\n".join(lines)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.bars:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setOpacity(1 if self.isEnabled() else 0.4)
                self.paint(painter, event.rect())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(
            self._place_at(event), event.globalPosition().toPoint(), self._cell_at(event)
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._open(self._place_at(event), self._cell_at(event))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(-1, QPoint())

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.current = max(self.current, 0) if self.bars else -1
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point_at(-1, QPoint())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        step = (key in (Key.Key_Right, Key.Key_Down)) - (key in (Key.Key_Left, Key.Key_Up))
        if step and self.bars:
            place, cell = (self.current + step) % len(self.bars), self.cell
            if self.by_cell and key in (Key.Key_Left, Key.Key_Right):
                place, cell = max(self.current, 0), (cell + step) % len(self.series)
            self.reveal(place)
            self._point_at(place, self.mapToGlobal(self.rect_of(place).center()), cell)
        elif key in (Key.Key_Return, Key.Key_Enter, Key.Key_Space):
            self._open(self.current, self.cell)
        else:
            super().keyPressEvent(event)

    def reveal(self, place: int) -> None:
        """Scroll to it, in a plot that scrolls."""

    def _place_at(self, event: QMouseEvent) -> int:
        point = event.position().toPoint()
        return next((n for n in range(len(self.bars)) if self.rect_of(n).contains(point)), -1)

    def _cell_at(self, event: QMouseEvent) -> int:
        later = range(1, len(self.series) * self.by_cell)
        return sum(self.cell_of(n, self.rect()).left() <= event.position().x() for n in later)

    def _point_at(self, place: int, at: QPoint, cell: int = 0) -> None:
        if (place, cell) != (self.current, self.cell):
            self.current, self.cell = place, cell
            opens = place >= 0 and self.series[cell].bars[place].games
            shape = Qt.CursorShape
            self.setCursor(shape.PointingHandCursor if opens else shape.ArrowCursor)
            QToolTip.showText(at, tip(self.describe(place)) if place >= 0 else "", self)
            self.update()

    def _open(self, place: int, cell: int) -> None:
        if place >= 0:
            bar = self.series[cell].bars[place]
            self.picked.emit(place)
            if bar.games:  # another one each time
                self.watched.emit(bar.games[self._seen[bar.label, cell] % len(bar.games)])
                self._seen[bar.label, cell] += 1
