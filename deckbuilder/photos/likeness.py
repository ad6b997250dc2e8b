"""How alike two pictures are, whatever the light."""

import cv2
import numpy as np

from deckbuilder.photos.geometry import Array, warp

BLURRED = 3  # by `blur_of`, past which small print cannot be read


def contours(pixels: Array, blur: float) -> Array:
    """Two values a pixel: the direction of the edge there, longer where it is clearer.

    They are the same for dark on light as for light on dark, and in any color.
    """
    smooth = cv2.GaussianBlur(pixels.astype(np.float32), (0, 0), 0.7)
    dx, dy = cv2.Sobel(smooth, -1, 1, 0), cv2.Sobel(smooth, -1, 0, 1)
    total = np.ones((1, 3))
    field = cv2.merge([cv2.transform(each, total) for each in (dx * dx - dy * dy, 2 * dx * dy)])
    power = np.hypot(field[..., 0], field[..., 1])
    scale = power + 0.5 * cv2.blur(power, (7, 7)) + 1500
    return np.asarray(cv2.GaussianBlur(field / scale[..., None], (0, 0), blur))


def layout_of(pixels: Array, outline: Array) -> Array:
    """Where a card has edges, where it is busy, and where it is light: a third of 1 each."""
    face = warp(pixels, outline, (96, 96))
    edges, layers = contours(face, 0.1), []
    for sharp in (edges, np.linalg.norm(edges, axis=2), face.mean(axis=2)):
        layer = cv2.GaussianBlur(sharp, (0, 0), 1.5)[4:-4, 4:-4]
        layer -= layer.mean(axis=(0, 1))
        layers.append(layer / (3**0.5 * np.linalg.norm(layer) + 1e-6))
    return np.dstack(layers)


def layout_likeness(one: Array, other: Array) -> float:
    """Over 0.4 or so for two cards of one layout, either way up."""
    return float(max(np.vdot(one, other), np.vdot(one, other[::-1, ::-1])))


def blur_of(pixels: Array) -> float:
    """About how many pixels wide the sharpest edges are, or 0 if the picture is blank."""
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY).astype(np.float32)
    slopes = []
    for blur in (1, 3):
        smooth = cv2.GaussianBlur(grey, (0, 0), blur)
        slope = np.hypot(cv2.Sobel(smooth, -1, 1, 0), cv2.Sobel(smooth, -1, 0, 1))
        slopes.append(float(np.quantile(slope, 0.998)))
    if slopes[1] < 8:
        return 0
    # An edge's slope is in inverse proportion to its width, and blurs add as squares.
    ratio = max(1.01, (slopes[0] / slopes[1]) ** 2)
    return float(np.sqrt(max(0, (9 - ratio) / (ratio - 1))))
