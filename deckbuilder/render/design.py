"""What a game supplies so that its cards can be painted."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from deckbuilder.cards.card import Card, Printing

UNITS_PER_INCH = 200


class Swatch(NamedTuple):
    color: str
    foreground: str  # reads well on `color`
    emblem: str  # a symbol's name


class Face(NamedTuple):
    """One card as it is to be painted."""

    card: Card
    printing: Printing
    picture: QImage | None  # the user's art; without it the design generates some
    small: bool  # so small that fine print could not be read


class Design(ABC):
    """Paints within `bounds`, which are in `UNITS_PER_INCH`; the caller scales the painter."""

    bounds: QRectF
    corner: float  # radius
    edge: str  # the color of the border, which also fills the corners of a square-cut card
    small_below = 0  # the width in pixels under which a face is `small`
    swatches: Mapping[str, Swatch] = {}  # by Color
    glyphs: Mapping[str, str] = {}  # by card type, an SVG in `assets/` such as "glyphs/bolt"

    @abstractmethod
    def paint_front(self, painter: QPainter, face: Face) -> None: ...

    @abstractmethod
    def paint_back(self, painter: QPainter) -> None: ...
