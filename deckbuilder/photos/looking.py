"""The slow half of reading a card, which needs no layout: its way up, and its lines of print."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from PIL.Image import Image

from deckbuilder.photos import ocr
from deckbuilder.photos.fingerprints import Fingerprint, fingerprint
from deckbuilder.photos.geometry import Array, shrunk, sides
from deckbuilder.photos.likeness import BLURRED, blur_of
from deckbuilder.photos.lines import Line, in_rows, is_steep, read_either_way, read_line

SIDE = 1000  # of the copy that is read, and so the unit of every place on a card
SEARCH_SIDE = 576  # of the copy in which its lines are found
MOST_LINES = 60


@dataclass(frozen=True, eq=False)
class Seen:
    """A card's face as `look` saw it."""

    turn: int  # `face.rotate(turn, expand=True)` is upright
    pixels: Array  # a small upright copy
    lines: tuple[Line, ...]

    @cached_property
    def fingerprint(self) -> Fingerprint:
        return fingerprint(self.pixels)

    @property
    def blurred(self) -> bool:
        """Whether too little of its print is clear for any of it to be trusted."""
        chances = [chance for line in self.lines if line.is_wordy for chance in line.chances]
        return bool(np.median(chances) < 0.9) if chances else blur_of(self.pixels) > BLURRED


def look(face: Image, upright: bool = False) -> Seen:
    """Looks at a straightened face, which may be any way up unless it is said to be `upright`."""
    pixels = shrunk(np.asarray(face.convert("RGB")), SIDE)
    boxes = sorted(ocr.find_lines(pixels, SEARCH_SIDE), key=lambda box: -sides(box).max())
    boxes, turn = boxes[:MOST_LINES], 0
    if not upright:
        if sum(sides(box)[0] - sides(box)[1] for box in boxes) < -SIDE / 5:
            pixels, boxes, turn = *_turned(pixels, boxes), 90
        if _is_upside_down(pixels, boxes):
            pixels, boxes, turn = *_turned(*_turned(pixels, boxes)), turn + 180

    def read(box: Array) -> list[Line]:
        return (read_either_way if is_steep(box) else read_line)(pixels, box)

    # One line is too little work to share between cores, so each core takes whole lines.
    with ThreadPoolExecutor(min(4, cv2.getNumThreads())) as pool:
        lines = [line for found in pool.map(read, boxes) for line in found]
    return Seen(turn, pixels, tuple(in_rows(lines)))


def _turned(pixels: Array, boxes: list[Array]) -> tuple[Array, list[Array]]:
    """A quarter turn anticlockwise."""
    boxes = [np.roll(box[:, ::-1] * (1, -1) + (0, pixels.shape[1]), -1, axis=0) for box in boxes]
    return np.ascontiguousarray(np.rot90(pixels)), boxes


def _is_upside_down(pixels: Array, boxes: list[Array]) -> bool:
    strips = [ocr.strip(pixels, box) for box in boxes if not is_steep(box)][:6]
    if not strips:
        return False
    widths = [min(strip.shape[1], 300) for strip in strips]
    chance = np.average([ocr.upside_down(strip) for strip in strips], weights=widths)
    if abs(chance - 0.5) > 0.35 and len(strips) > 2:
        return bool(chance > 0.5)
    # The quick model is in doubt, so see which way reads better.
    up, down = (
        sum(
            np.power(ocr.read(strip[:, :320][::way, ::way]).chances, 3).sum()
            for strip in strips[:3]
        )
        for way in (1, -1)
    )
    return bool(down > up)
