"""The slow half of reading a card, which needs no layout: its way up, and its lines of print."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from PIL.Image import Image

from deckbuilder.photos import ocr
from deckbuilder.photos.geometry import Array, shrunk


@dataclass(frozen=True, eq=False)
class Seen:
    """A card's face as `look` saw it."""

    turn: int  # `face.rotate(turn, expand=True)` is upright
    pixels: Array  # a small upright copy
    lines: tuple[str, ...]


def look(face: Image) -> Seen:
    """Looks at a straightened face, which may be any way up."""
    pixels = shrunk(np.asarray(face.convert("RGB")), 896)
    boxes = sorted(ocr.find_lines(pixels, 512), key=lambda box: box[:, 1].mean())
    strips = [ocr.strip(pixels, box) for box in boxes]
    turn = 180 * (sum(ocr.upside_down(each) - 0.5 for each in strips) > 0)
    if turn:
        pixels, strips = np.rot90(pixels, 2), [np.rot90(each, 2) for each in strips[::-1]]
    return Seen(turn, pixels, tuple(ocr.read(each).text for each in strips))
