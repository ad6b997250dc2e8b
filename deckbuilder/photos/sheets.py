"""Cards in straight rows on a plain page, as a scanner or a PDF gives them. They may touch."""

from itertools import combinations, pairwise, product

import numpy as np

from deckbuilder.photos.geometry import Array, rectangle, shape_error
from deckbuilder.photos.likeness import layout_likeness, layout_of

MOST = 10  # columns, and rows

Span = tuple[float, float]


def cards_on_sheet(pixels: Array, aspect: float) -> list[Array]:
    """Their outlines, or none if the picture is not such a page."""
    rim = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    paper = np.median(rim, axis=0).astype(np.int16)
    printed, on_rim = (np.abs(each - paper).max(axis=-1) > 28 for each in (pixels, rim))
    columns, rows = _bands(printed.mean(axis=0)), _bands(printed.mean(axis=1))
    counts = list(product(range(1, MOST + 1), repeat=2))
    grids = []
    if columns and rows and on_rim.mean() < 0.1:
        across, down = (columns[0][0], columns[-1][1]), (rows[0][0], rows[-1][1])
        grids = [_cells(columns, rows)]  # with gaps between the cards
        grids += [_cells(_divided(across, x), _divided(down, y)) for x, y in counts]
        grids = [cells for cells in grids if _fits(cells, aspect, 0.04)]
        grids = [[cell for cell in cells if _part(printed, cell).mean() > 0.02] for cells in grids]
        grids = [cells for cells in grids if _lie_straight(cells, printed)]
    for x, y in counts:  # with no margin
        cells = _cells(_divided((0, printed.shape[1]), x), _divided((0, printed.shape[0]), y))
        if len(cells) > 2 and _fits(cells, aspect, 0.015):
            grids.insert(0, [a for a in cells if _part(pixels, a).std(axis=(0, 1)).max() > 3])

    # Blocks of four cards are alike too, so the finest grid is the one.
    grids.sort(key=len, reverse=True)
    return next((cells for cells in grids if len(cells) > 1 and _repeat(cells, pixels)), [])


def _repeat(cells: list[Array], pixels: Array) -> bool:
    """Whether the cells are alike, and are less so when out of step, unlike stripes or blanks."""
    sample = np.random.default_rng(0).permutation(cells)[:8]
    layouts = [layout_of(pixels, cell) for cell in sample]
    alike = [layout_likeness(*two) for two in combinations(layouts, 2)]
    if np.median(alike) < 0.4 or np.quantile(alike, 0.2) < 0.25:
        return False
    for step in np.diag(cells[0][2] - cells[0][0]) / 8:
        shifted = [layout_of(pixels, cell + step) for cell in sample]
        if np.median([*map(layout_likeness, layouts, shifted[1:])]) > np.median(alike) - 0.05:
            return False
    return True


def _cells(columns: list[Span], rows: list[Span]) -> list[Array]:
    return [rectangle(x[0], y[0], x[1], y[1]) for y in rows for x in columns]


def _fits(cells: list[Array], aspect: float, error: float) -> bool:
    return all(shape_error(cell, aspect) < error for cell in cells)


def _lie_straight(cells: list[Array], printed: Array) -> bool:
    """Cards that are askew, or out of line, leave paper showing along the sides of their cells."""
    parts = [part for cell in cells if min((part := _part(printed, cell)).shape) > 8]
    rims = [np.concatenate([each[2], each[-3], each[:, 2], each[:, -3]]).mean() for each in parts]
    return bool(rims) and bool(np.median(rims) > 0.8)


def _bands(shares: Array) -> list[Span]:
    """The wide runs of lines that have print on them."""
    runs = np.flatnonzero(np.diff(np.concatenate([[0], shares > 0.05, [0]]))).reshape(-1, 2)
    return [(start, end) for start, end in runs if end - start > len(shares) / (2 * MOST)]


def _divided(span: Span, parts: int) -> list[Span]:
    return list(pairwise(np.linspace(*span, parts + 1)))


def _part(pixels: Array, cell: Array) -> Array:
    (left, top), (right, bottom) = cell[::2].astype(int)
    return pixels[top : bottom + 1, left : right + 1]
