"""Finds the cards in a picture, and straightens them."""

from collections.abc import Sequence

import cv2
import numpy as np
from PIL.Image import Image, fromarray

from deckbuilder.errors import UserError
from deckbuilder.photos import ocr
from deckbuilder.photos.edges import SHORTEST_SIDE
from deckbuilder.photos.geometry import (
    Array,
    Corners,
    Point,
    area,
    clockwise,
    holds,
    plain,
    rectangle,
    shape_error,
    shrunk,
    sides,
    true_sides,
    warp,
)
from deckbuilder.photos.likeness import BLURRED, blur_of
from deckbuilder.photos.sheets import cards_on_sheet
from deckbuilder.photos.table import cards_on_table

SEARCH_SIDE = 1400  # cards are looked for in a copy of this size
FACE_SIDE = 2048


def find_cards(picture: Image, aspect: float) -> list[Corners]:
    """Each whole card's corners, in reading order. `aspect` is a card's width over its height."""
    pixels = _small(picture)
    if min(pixels.shape[:2]) < SHORTEST_SIDE:
        return []
    found = cards_on_sheet(pixels, aspect) or cards_on_table(pixels, aspect)
    whole = rectangle(0, 0, *pixels.shape[1::-1])
    if shape_error(whole, aspect) < 0.04 and _is_one_card(pixels, found):
        found = [whole]
    scale = np.divide(picture.size, pixels.shape[1::-1])
    return [plain(outline * scale) for outline in _in_reading_order(found)]


def no_cards(picture: Image, name: str) -> UserError:
    """What to say of a picture in which no card was found."""
    if blur_of(_small(picture)) > BLURRED:
        return UserError(f"{name} is too blurred to read. Take it again, in more light.")
    return UserError(
        f"No card was found in {name}. Lay the cards apart, with all their corners in view."
    )


def cut(picture: Image, corners: Sequence[Point], aspect: float) -> Image:
    """The card within four corners in any order, straightened. It may be upside down."""
    outline = clockwise(np.array(corners))
    if sides(outline).min() < 8 or not cv2.isContourConvex(outline):
        raise UserError("That outline is not a card's: put a point on each of its four corners.")
    across, down = true_sides(outline[None], picture.size)
    if (np.linalg.norm(across) > np.linalg.norm(down)) != (aspect > 1):
        outline = np.roll(outline, 1, axis=0)
    long = min(FACE_SIDE, float(sides(outline).max()))
    size = round(long * min(1, aspect)), round(long / max(1, aspect))
    left, top = np.maximum(0, np.floor(outline.min(axis=0)) - 2).tolist()
    right, bottom = np.minimum(picture.size, np.ceil(outline.max(axis=0)) + 2).tolist()
    part = picture.crop((left, top, max(right, left + 1), max(bottom, top + 1)))
    return fromarray(warp(np.asarray(part), outline - (left, top), size))


def _in_reading_order(outlines: list[Array]) -> list[Array]:
    """Row by row. A row is followed from card to card, so it may slope."""
    rows: list[list[Array]] = []
    for outline in sorted(outlines, key=lambda each: each[:, 0].mean()):
        steps = [abs(row[-1][:, 1].mean() - outline[:, 1].mean()) for row in rows]
        if steps and min(steps) < 0.45 * np.ptp(outline[:, 1]):
            rows[int(np.argmin(steps))].append(outline)
        else:
            rows.append([outline])
    return [each for row in sorted(rows, key=lambda row: np.mean(row, (0, 1))[1]) for each in row]


def _small(picture: Image) -> Array:
    times = max(1, min(max(picture.size) // SEARCH_SIDE, *picture.size))
    return shrunk(np.asarray(picture.reduce(times)), SEARCH_SIDE)


def _is_one_card(pixels: Array, found: list[Array]) -> bool:
    """Whether a picture of a card's shape is a face from edge to edge."""
    if len(found) > 2:
        return False
    if any(area(each) > 0.7 * pixels.shape[0] * pixels.shape[1] for each in found):
        return True
    middles = [box.mean(axis=0) for box in ocr.find_lines(pixels, 512)]
    return any(not any(holds(each, middle) for each in found) for middle in middles)
