"""Finds the cards in a picture, and straightens them."""

from collections.abc import Sequence

import cv2
import numpy as np
from PIL.Image import Image, fromarray

from deckbuilder.errors import UserError
from deckbuilder.photos.geometry import Corners, Point, area, clockwise, plain, shrunk, sides, warp

FACE_SIDE = 2048


def find_cards(picture: Image, aspect: float) -> list[Corners]:
    """Each whole card's corners, in reading order. `aspect` is a card's width over its height."""
    small = shrunk(np.asarray(picture), 1200)
    edges = cv2.dilate(cv2.Canny(cv2.GaussianBlur(small, (5, 5), 0), 40, 100), np.ones((3, 3)))
    found = []
    for contour in cv2.findContours(edges, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        hull = cv2.convexHull(contour)
        points = cv2.approxPolyDP(hull, 0.03 * cv2.arcLength(hull, True), True)[:, 0]
        if len(points) == 4 and area(points) > 5000:
            found.append(clockwise(points) * picture.width / small.shape[1])
    return [plain(each) for each in sorted(found, key=lambda each: each[:, 1].mean())]


def cut(picture: Image, corners: Sequence[Point], aspect: float) -> Image:
    """The card within four corners in any order, straightened. It may be upside down."""
    outline = clockwise(np.array(corners))
    if sides(outline).min() < 8 or not cv2.isContourConvex(outline):
        raise UserError("That outline is not a card's: put a point on each of its four corners.")
    top, right, bottom, left = sides(outline)
    if (top + bottom > left + right) != (aspect > 1):
        outline = np.roll(outline, 1, axis=0)
    long = min(FACE_SIDE, sides(outline).max())
    size = round(long * min(1, aspect)), round(long / max(1, aspect))
    return fromarray(warp(np.asarray(picture), outline, size))
