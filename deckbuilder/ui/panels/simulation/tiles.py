"""One figure with its interval and, where there is one, the change in it."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from deckbuilder.analysis.figures import Figure
from deckbuilder.ui import theme
from deckbuilder.ui.widgets.basics import tip
from deckbuilder.ui.widgets.painting import CENTRED, RIGHT, fill, metrics, write

LINE = 15  # the height of the title, and of each caption
MARK = 13  # the size of the warning sign
TONES = {"better": "good", "worse": "error", "changed": "accent"}


class Tile(QWidget):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.figure: Figure | None = None
        self._size = size
        self._captions: list[tuple[str, str]] = []  # each a text and the name of its color

    def show_figure(self, figure: Figure, warnings: Sequence[str]) -> None:
        """Of the figure's own warnings, `warnings` are written out under it."""
        self.figure = figure
        captions = (figure.basis, "muted"), *((text, "warning") for text in warnings)
        self._captions = [(text, color) for text, color in captions if text]
        self.setFixedHeight(LINE * (1 + len(self._captions)) + self._size + 6)
        self.setAccessibleName(figure.explanation)
        self.setToolTip(tip(figure.explanation))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (figure := self.figure):
            return
        colors = theme.colors()
        top, line = QRect(0, 0, self.width(), LINE), QRect(0, LINE, self.width(), self._size + 6)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() and not figure.stale else 0.45)
            title = QRect(top)
            if figure.warnings:
                theme.icon("warning", colors.warning).paint(painter, QRect(0, 1, MARK, MARK))
                title.setLeft(MARK + 4)
            write(painter, title, figure.title, colors.muted, 11)
            for place, (text, color) in enumerate(self._captions):
                below = top.translated(0, line.bottom() + place * LINE)
                write(painter, below, text, getattr(colors, color), 11)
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
        color: str = getattr(colors, TONES.get(figure.verdict, "muted"))
        width = metrics(11, real).horizontalAdvance(text) + 12
        pill, tint = QRect(line.right() - width, line.center().y() - 9, width, 20), QColor(color)
        tint.setAlphaF(0.13)
        fill(painter, pill, tint, 10)
        write(painter, pill, text, color, 11, real, CENTRED)
        if real:
            write(painter, top.adjusted(0, 0, -6, 0), figure.verdict, color, 11, True, RIGHT)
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
            self._box.addWidget(self._tiles[-1], 1, Qt.AlignmentFlag.AlignTop)
        for place, tile in enumerate(self._tiles):
            tile.setVisible(place < len(figures))
            if place < len(figures):
                # Each warned figure has the sign, but the words appear once.
                said = {text for figure in figures[:place] for text in figure.warnings}
                figure = figures[place]
                tile.show_figure(figure, [text for text in figure.warnings if text not in said])
        self.setEnabled(True)
