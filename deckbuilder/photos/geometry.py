"""Four-sided outlines. Each is an array of four (x, y), clockwise from its top left."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Point = tuple[float, float]
Corners = tuple[Point, ...]  # an outline as plain numbers, in pixels


def rectangle(left: float, top: float, right: float, bottom: float) -> Array:
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]], np.float32)


UNIT = rectangle(0, 0, 1, 1)


def plain(outline: Array) -> Corners:
    return tuple((float(x), float(y)) for x, y in outline)


def sides(outline: Array) -> Array:
    """The lengths of the top, right, bottom and left."""
    return np.asarray(np.linalg.norm(outline[..., [1, 2, 3, 0], :] - outline, axis=-1))


def area(outline: Array) -> float:
    return cv2.contourArea(outline.astype(np.float32))


def overlap(one: Array, other: Array) -> float:
    """The area that two outlines share."""
    # OpenCV can miss it where two sides lie along one line.
    return max(0, cv2.intersectConvexConvex(scaled(one, 0.997), other.astype(np.float32))[0])


def scaled(outline: Array, scale: float) -> Array:
    middle = outline.sum(axis=0) / 4
    return np.asarray(middle + scale * (outline - middle), np.float32)


def holds(outline: Array, point: Array) -> bool:
    return cv2.pointPolygonTest(outline.astype(np.float32), point.tolist(), False) >= 0


def clockwise(points: Array) -> Array:
    """Four points in any order, as an outline."""
    x, y = (points - points.mean(axis=0)).T
    return points[np.argsort(np.arctan2(y, x))].astype(np.float32)


def mapping(source: Array, target: Array) -> Array:
    """The perspective that takes one outline to another."""
    return cv2.getPerspectiveTransform(source.astype(np.float32), target.astype(np.float32))


def moved(points: Array, perspective: Array) -> Array:
    flat = cv2.perspectiveTransform(points.reshape(1, -1, 2).astype(np.float32), perspective)
    return flat.reshape(points.shape)


def within(outline: Array, part: Array) -> Array:
    """Where points lie, given from 0 to 1 across and down an outline."""
    return moved(part, mapping(UNIT, outline))


def warp(pixels: Array, outline: Array, size: tuple[int, int]) -> Array:
    """What an outline holds, as a rectangle of that width and height."""
    # Warping skips pixels when it shrinks, so it is done larger and then averaged.
    times = int(np.clip(np.round(np.sqrt(area(outline) / size[0] / size[1])), 1, 4))
    wide, high = size[0] * times, size[1] * times
    perspective = mapping(outline - 0.5, rectangle(0, 0, wide, high) - 0.5)
    flat = cv2.warpPerspective(pixels, perspective, (wide, high), borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(flat, size, interpolation=cv2.INTER_AREA)


def shrunk(pixels: Array, side: int) -> Array:
    """A copy whose longer side is `side`, which may also be larger."""
    scale = side / max(pixels.shape[:2])
    size = [max(1, round(length * scale)) for length in pixels.shape[1::-1]]
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)


def shape_error(outline: Array, aspect: float) -> float:
    """0 for a rectangle of a card's shape, standing or lying, and 0.1 for one that is 10% off."""
    wide, high = sides(outline)[:2]
    return abs(abs(float(np.log(wide / high))) - abs(float(np.log(aspect))))


def true_sides(outlines: Array, size: tuple[int, ...], lens: float = 1.0) -> tuple[Array, Array]:
    """The top and left sides, in space, of the parallelograms that a lens shows as `outlines`.

    `lens` is the focal length, in the picture's longer side.
    """
    flat = (outlines - np.divide(size, 2)) / (lens * max(size))
    a, b, c, d = np.moveaxis(np.dstack([flat, np.ones(flat.shape[:2])]), 1, 0)
    # Opposite corners have the same sum, which gives the depths of b and d against a's.
    depths = np.linalg.solve(np.stack([b, -c, d], axis=2), a[..., None])
    return b * depths[:, 0] - a, d * depths[:, 2] - a
