"""The sheets that proxies are printed on, and the user's choices. This module needs no Qt."""

from dataclasses import dataclass
from typing import NamedTuple

from deckbuilder.errors import UserError

MILLIMETRE = 1 / 25.4
# In millimetres.
MAX_OFFSET = 10.0
MAX_GAP = 10.0
MAX_BLEED = 5.0
PRINTER_MARGIN = 4.2  # most printers cannot print nearer to the paper's edge
RULER_MARGIN = 4.5  # beyond the bleed, beside the cards' long sides


class Paper(NamedTuple):
    name: str
    width: float
    height: float


LETTER = Paper("Letter", 8.5, 11)
A4 = Paper("A4", 210 * MILLIMETRE, 297 * MILLIMETRE)


class PageLayout(NamedTuple):
    """Lengths are in inches. Each pair is across, then down."""

    label: str
    paper: Paper
    cell: tuple[float, float]
    grid: tuple[int, int]
    origin: tuple[float, float]
    pitch: tuple[float, float]
    precut: bool = False

    def corners(self) -> list[tuple[float, float]]:
        """Each cell's top left, by rows."""
        return [
            (self.origin[0] + column * self.pitch[0], self.origin[1] + row * self.pitch[1])
            for row in range(self.grid[1])
            for column in range(self.grid[0])
        ]

    def spaced(self, gap: float, bleed: float) -> "PageLayout":
        """With the cells set apart, and on their side if more then fit. Both are in mm."""
        if not (gap or bleed):
            return self
        if self.precut:
            raise UserError(
                "A gap or a bleed does not fit on an Avery sheet, whose cards are already cut: "
                "choose Letter or A4."
            )
        between = (gap + 2 * bleed) * MILLIMETRE

        def fit(paper: float, cell: float, margin: float) -> tuple[int, float, float]:
            pitch = cell + between
            count = int((paper - 2 * margin * MILLIMETRE + between) / pitch)
            return count, (paper - count * pitch + between) / 2, pitch

        def with_cells(cell: tuple[float, float], margins: tuple[float, float]) -> PageLayout:
            columns, left, across = fit(self.paper.width, cell[0], margins[0])
            rows, top, down = fit(self.paper.height, cell[1], margins[1])
            return self._replace(
                cell=cell, grid=(columns, rows), origin=(left, top), pitch=(across, down)
            )

        margins = bleed + RULER_MARGIN, max(bleed, PRINTER_MARGIN)
        upright, turned = with_cells(self.cell, margins), with_cells(self.cell[::-1], margins[::-1])
        return max(upright, turned, key=lambda sheet: len(sheet.corners()))


def _poker(paper: Paper) -> PageLayout:
    origin = (paper.width - 3 * 2.5) / 2, (paper.height - 3 * 3.5) / 2
    return PageLayout(f"{paper.name}, 9 poker cards", paper, (2.5, 3.5), (3, 3), origin, (2.5, 3.5))


SHEETS = {
    "letter": _poker(LETTER),
    "a4": _poker(A4),
    "avery-5371": PageLayout(
        "Avery 5371, 10 business cards", LETTER, (3.5, 2), (2, 5), (0.75, 0.5), (3.5, 2), True
    ),
    "avery-5163": PageLayout(
        "Avery 5163, 10 labels", LETTER, (4, 2), (2, 5), (0.1625, 0.5), (4.1875, 2), True
    ),
}


@dataclass(frozen=True)
class PrintOptions:
    sheet: str = ""  # a key of SHEETS; by default the first that is made for the game's cards
    proxies: bool = True
    deck_list: bool = False
    one_each: bool = False  # one proxy of each name, however many the deck holds
    cut_marks: bool = True
    ruler: bool = True
    backs: bool = False  # after each page of faces, for a printer that flips on the long edge
    offset: tuple[float, float] = (0, 0)  # millimetres right and down, for every page of proxies
    back_offset: tuple[float, float] = (0, 0)  # added for the backs
    gap: float = 0  # millimetres of bare paper between neighbours, outside their bleed
    bleed: float = 0  # millimetres of the border's color around each card, to be cut away

    def __post_init__(self) -> None:
        if not all(abs(shift) <= MAX_OFFSET for shift in (*self.offset, *self.back_offset)):
            raise UserError(f"An offset must be from -{MAX_OFFSET:g} to {MAX_OFFSET:g} mm.")
        if not 0 <= self.gap <= MAX_GAP:
            raise UserError(f"The gap must be from 0 to {MAX_GAP:g} mm.")
        if not 0 <= self.bleed <= MAX_BLEED:
            raise UserError(f"The bleed must be from 0 to {MAX_BLEED:g} mm.")
