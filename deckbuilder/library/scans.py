"""Cuts a scanned sheet of cards into one picture a card."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

if TYPE_CHECKING:
    from PIL.Image import Image

SCAN_SIDE = 7200  # A4 at 600 dots an inch
MOST = 10  # columns, and rows
SMALL_SIDE = 1000  # edges are found on a copy of about this size

Box = tuple[float, float, float, float]  # left, top, right and bottom, from 0 to 1


class Grid(NamedTuple):
    columns: int
    rows: int
    frame: Box = (0, 0, 1, 1)

    def cells(self) -> list[Box]:
        """In reading order. Even gaps between the cards do no harm: each cut falls in one."""
        left, top, right, bottom = self.frame
        wide, high = (right - left) / self.columns, (bottom - top) / self.rows
        return [
            (left + x * wide, top + y * high, left + (x + 1) * wide, top + (y + 1) * high)
            for y in range(self.rows)
            for x in range(self.columns)
        ]


class Scan:
    def __init__(self, image: Image, aspect: float) -> None:
        """`aspect` is a card's width over its height."""
        self.image, self._aspect = image, aspect
        self.small = image.reduce(max(1, max(image.size) // SMALL_SIDE)).convert("RGB")
        pixels = np.asarray(self.small, dtype=np.int16)
        rim = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
        # What differs from the scanner's lid, whose color is that of the sheet's rim.
        distance = np.abs(pixels - np.median(rim, axis=0).astype(np.int16)).max(axis=2)
        self._foreground: np.ndarray = distance > 28

    def turned(self) -> Scan:
        return Scan(self.image.rotate(-90, expand=True), self._aspect)

    def guess(self) -> Grid:
        """Cards with gaps between them are counted. Those that touch are taken for a full page."""
        frame = self._content_box((0, 0, 1, 1))
        shape = self._shape(frame)
        counted = Grid(
            _bands(self._foreground.mean(axis=0)), _bands(self._foreground.mean(axis=1)), frame
        )
        page = 9 if self._aspect < 1 else 10

        def mismatch(grid: Grid) -> float:
            return abs(float(np.log(shape * grid.rows / grid.columns)))

        if min(counted[:2]) > 0 and 1 < max(counted[:2]) <= MOST and mismatch(counted) < 0.15:
            return counted
        sizes = range(1, MOST + 1)
        return min(
            (Grid(columns, rows, frame) for columns in sizes for rows in sizes),
            key=lambda grid: mismatch(grid) + 0.004 * abs(grid.columns * grid.rows - page),
        )

    def pieces(self, grid: Grid) -> list[Box]:
        """The grid's cells, each drawn in to its card where the card's edges show."""
        return [self._trimmed(cell) for cell in grid.cells()]

    def is_blank(self, box: Box) -> bool:
        part = self._part(box)
        return not part.size or bool(part.mean() < 0.01)

    def cut(self, box: Box) -> Image:
        return self.image.crop(_pixels(box, *self.image.size))

    def _trimmed(self, cell: Box) -> Box:
        content = self._content_box(cell)
        large = content[2] - content[0] > 0.7 * (cell[2] - cell[0])
        return content if large and abs(self._shape(content) - 1) < 0.06 else cell

    def _shape(self, box: Box) -> float:
        """1 for a box of a card's shape."""
        wide, high = (box[2] - box[0]) * self.image.width, (box[3] - box[1]) * self.image.height
        return wide / high / self._aspect

    def _part(self, box: Box) -> np.ndarray:
        left, top, right, bottom = _pixels(box, *self.small.size)
        return self._foreground[top:bottom, left:right]

    def _content_box(self, box: Box) -> Box:
        part, (width, height) = self._part(box), self.small.size
        if not part.size:
            return box
        xs, ys = (np.flatnonzero(part.mean(axis=axis) > 0.1) for axis in (0, 1))
        if not (xs.size and ys.size):
            return box
        left, top, _, _ = _pixels(box, width, height)
        return (
            (left + int(xs[0])) / width,
            (top + int(ys[0])) / height,
            (left + int(xs[-1]) + 1) / width,
            (top + int(ys[-1]) + 1) / height,
        )


def _pixels(box: Box, width: int, height: int) -> tuple[int, int, int, int]:
    left, top = min(round(box[0] * width), width - 1), min(round(box[1] * height), height - 1)
    return left, top, max(left + 1, round(box[2] * width)), max(top + 1, round(box[3] * height))


def _bands(shares: np.ndarray) -> int:
    """How many wide runs of foreground lines there are."""
    edges = np.flatnonzero(np.diff(np.concatenate([[0], shares > 0.05, [0]])))
    return int(np.sum(edges[1::2] - edges[::2] > len(shares) / (2 * MOST)))
