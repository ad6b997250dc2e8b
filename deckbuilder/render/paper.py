"""The sheets that proxies are printed on, and the user's choices. This module needs no Qt."""

from dataclasses import dataclass
from typing import NamedTuple

from deckbuilder.errors import UserError

MILLIMETRE = 1 / 25.4
MAX_OFFSET = 10.0  # millimetres


class Paper(NamedTuple):
    name: str
    width: float
    height: float


LETTER = Paper("Letter", 8.5, 11)
A4 = Paper("A4", 210 * MILLIMETRE, 297 * MILLIMETRE)


class Sheet(NamedTuple):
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


def _poker(paper: Paper) -> Sheet:
    origin = (paper.width - 3 * 2.5) / 2, (paper.height - 3 * 3.5) / 2
    return Sheet(f"{paper.name}, 9 poker cards", paper, (2.5, 3.5), (3, 3), origin, (2.5, 3.5))


SHEETS = {
    "letter": _poker(LETTER),
    "a4": _poker(A4),
    "avery-5371": Sheet(
        "Avery 5371, 10 business cards", LETTER, (3.5, 2), (2, 5), (0.75, 0.5), (3.5, 2), True
    ),
    "avery-5163": Sheet(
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

    def __post_init__(self) -> None:
        if not all(abs(shift) <= MAX_OFFSET for shift in (*self.offset, *self.back_offset)):
            raise UserError(f"An offset must be from -{MAX_OFFSET:g} to {MAX_OFFSET:g} mm.")
