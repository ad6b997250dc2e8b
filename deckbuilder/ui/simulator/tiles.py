"""One figure with its interval and, where there is one, the change in it."""

from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from deckbuilder.analysis.units import INTERVALS
from deckbuilder.ui import theme
from deckbuilder.ui.simulator.figures import Figure
from deckbuilder.ui.widgets.basics import tip
from deckbuilder.ui.widgets.painting import CENTRED, RIGHT, fill, metrics, write

TITLE = 15
TONES = {"better": "good", "worse": "error", "changed": "accent"}


class Tile(QWidget):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.figure: Figure | None = None
        self._size = size
        self.setFixedHeight(TITLE + size + 6)

    def show_figure(self, figure: Figure) -> None:
        self.figure, unit = figure, figure.unit
        value = unit.whole(figure.estimate) if figure.estimate else figure.absent
        lines = [f"{figure.title}: {value}", figure.note]
        if figure.change and figure.change.is_noise:
            noise = unit.margin(figure.change)
            lines.append(f"Any change is within the noise of {noise}." if noise else "No change.")
        elif figure.change:
            lines.append(f"Change: {unit.change(figure.change)} ({figure.verdict}).")
        if not unit.exact:
            lines.append(f"{INTERVALS}{', or 99% for a change' * bool(figure.change)}.")
        words = "\n".join(filter(None, lines))
        self.setAccessibleName(words)
        self.setToolTip(tip(words))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (figure := self.figure):
            return
        colors = theme.colors()
        top, line = QRect(0, 0, self.width(), TITLE), self.rect().adjusted(0, TITLE, 0, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() and not figure.stale else 0.45)
            write(painter, top, figure.title, colors.muted, 11)
            line.setRight(line.right() - self._paint_change(painter, figure, top, line))
            if figure.estimate is None:
                write(painter, line, figure.absent, colors.muted)
                return
            value = figure.unit.value(figure.estimate.value)
            write(painter, line, value, colors.text, self._size, True)
            line.adjust(metrics(self._size, True).horizontalAdvance(value) + 4, 4, 0, 0)
            write(painter, line, figure.unit.margin(figure.estimate), colors.muted, 11)

    def _paint_change(self, painter: QPainter, figure: Figure, top: QRect, line: QRect) -> int:
        """Gives the width that it took."""
        colors = theme.colors()
        if figure.change is None:
            return 0
        real = figure.verdict in TONES
        text = figure.unit.change(figure.change) if real else figure.verdict
        ink: str = getattr(colors, TONES.get(figure.verdict, "muted"))
        width = metrics(11, real).horizontalAdvance(text) + 12
        pill, wash = QRect(line.right() - width, line.center().y() - 9, width, 20), QColor(ink)
        wash.setAlphaF(0.13)
        fill(painter, pill, wash, 10)
        write(painter, pill, text, ink, 11, real, CENTRED)
        if real:
            write(painter, top.adjusted(0, 0, -6, 0), figure.verdict, ink, 11, True, RIGHT)
        return width


class Tiles(QWidget):
    """Disabled, they fade: their figures are of a deck that has since changed."""

    def __init__(self, box: QBoxLayout, size: int = 22) -> None:
        super().__init__()
        self.setLayout(box)
        self._box, self._size = box, size
        self._tiles: list[Tile] = []
        self.figures: Sequence[Figure] = ()

    def show_figures(self, figures: Sequence[Figure]) -> None:
        self.figures = figures
        while len(self._tiles) < len(figures):
            self._tiles.append(Tile(self._size))
            self._box.addWidget(self._tiles[-1], 1)
        for place, tile in enumerate(self._tiles):
            tile.setVisible(place < len(figures))
            if place < len(figures):
                tile.show_figure(figures[place])
        self.setEnabled(True)
