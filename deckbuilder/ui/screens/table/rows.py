"""Lines of text to choose from or to read, laid over the foot of the stage."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from deckbuilder.ui import theme
from deckbuilder.ui.screens.table import drawing
from deckbuilder.ui.screens.table.offer import Row
from deckbuilder.ui.screens.table.scene import Piece, Scene

SIZE, PADDING, GAP, KEY_ROOM = 13, 7, 10, 26
SHORT = 12  # letters; rows that are all so short stand side by side


def list_rows(scene: Scene, rows: Sequence[Row], page: int) -> int:
    """Lay out a page of them, no higher than it must be. Gives the number of pages."""
    unit, gap = scene.unit, GAP * scene.unit
    area = scene.stage.adjusted(gap, gap, -gap, -gap)
    pages: list[list[tuple[Row, QRectF]]] = [[]]
    side_by_side = all(len(row.text) <= SHORT for row in rows)
    margins, x, y = (KEY_ROOM + 2 * PADDING) * unit, 0.0, 0.0
    for row in rows:
        width = drawing.width(row.text, SIZE * unit) + margins + 4 if side_by_side else area.width()
        height = drawing.height(row.text, SIZE * unit, width - margins) + 2 * PADDING * unit
        if x and x + width > area.width():
            x, y = 0, pages[-1][-1][1].bottom() + gap
        if y and y + height > area.height():
            pages.append([])
            y = 0
        pages[-1].append((row, QRectF(x, y, width, min(height, area.height()))))
        x += width + gap
    shown = pages[page % len(pages)]
    top = area.bottom() - shown[-1][1].bottom()
    panel = QRectF(scene.stage)
    panel.setTop(top - gap)
    scene.add(Piece(panel, Row, draw=_paint_panel))
    for row, rect in shown:
        draw = partial(_paint_row, row, unit)
        scene.add(Piece(rect.translated(area.left(), top), row.ref, draw=draw, about=row.about))
    scene.home = shown[0][0].ref
    return len(pages)


def _paint_panel(painter: QPainter, rect: QRectF) -> None:
    drawing.box(painter, rect, theme.colors().window, theme.colors().accent, 10)


def _paint_row(row: Row, unit: float, painter: QPainter, rect: QRectF) -> None:
    colors, padding = theme.colors(), PADDING * unit
    drawing.box(painter, rect, colors.panel, colors.border)
    if row.key:
        at = QPointF(rect.left() + padding + 9 * unit, rect.center().y())
        drawing.pill(painter, at, row.key, 11 * unit, colors.good, colors.panel)
    indent = KEY_ROOM * unit * (1 if row.key else 0.5)
    inner = rect.adjusted(padding + indent, 0, -padding, 0)
    drawing.paragraph(painter, inner, row.text, SIZE * unit, colors.text)
