"""Tells whether two pictures show the same thing, from any angle and in any light."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from deckbuilder.errors import UserError
from deckbuilder.library import pictures
from deckbuilder.photos.geometry import Array, shrunk

SIDE = 400
LANDMARKS = 400
TILE = 12  # pixels of the half-size copies
SAME = 0.8  # the agreement of two pictures of one card
CLOSE = 56  # bits of 256 in which two views of one landmark may differ


class Fingerprint(NamedTuple):
    points: Array  # in `grey`
    landmarks: Array  # what lies round each point, as 32 bytes
    grey: Array


def fingerprint(pixels: Array) -> Fingerprint:
    grey = shrunk(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), SIDE)
    finder = cv2.ORB.create(4 * LANDMARKS, nlevels=5, edgeThreshold=16, fastThreshold=8)
    points = finder.detect(grey) if min(grey.shape) > 3 * TILE else ()
    # Print has the strongest corners, so each part of the picture gets its share.
    parts: dict[tuple[float, float], list[cv2.KeyPoint]] = {}
    for point in sorted(points, key=lambda point: -point.response):
        parts.setdefault((point.pt[0] // 50, point.pt[1] // 50), []).append(point)
    ranked = sorted(
        (pair for part in parts.values() for pair in enumerate(part)), key=lambda a: a[0]
    )
    small = shrunk(grey, SIDE // 2)
    if not ranked:
        return Fingerprint(np.zeros((0, 2)), np.zeros((0, 32), np.uint8), small)
    points, landmarks = finder.compute(grey, [point for _, point in ranked[:LANDMARKS]])
    return Fingerprint(np.array([point.pt for point in points]) / 2, landmarks, small)


@lru_cache(maxsize=2048)
def stored_fingerprint(path: str) -> Fingerprint | None:
    """A library's pictures never change."""
    try:
        return fingerprint(np.asarray(pictures.load(Path(path), SIDE).convert("RGB")))
    except UserError:
        return None


def likeliest(face: Fingerprint, known: Sequence[Fingerprint], count: int) -> list[int]:
    """The places in `known` of those that are nearest to most of the face's landmarks."""
    if not known or not len(face.landmarks):
        return []
    distances = np.full((len(known), len(face.landmarks)), 256)
    for row, each in enumerate(known):
        if len(each.landmarks):
            distances[row] = _nearest(face, each)[0]
    # A landmark of the frame is near to all of them, and so counts for none.
    usual = np.minimum(np.median(distances, axis=0), CLOSE + 10)
    return list(np.argsort(-((usual - distances).clip(0) ** 2).sum(axis=1))[:count])


def agreement(face: Fingerprint, other: Fingerprint) -> float:
    """The share of the detail in `other` that the face has too, in the same arrangement."""
    if min(len(face.landmarks), len(other.landmarks)) < 12:
        return 0
    distances, nearest = _nearest(face, other)
    close = distances < CLOSE
    if close.sum() < 12:
        return 0
    view, _ = cv2.findHomography(face.points[close], other.points[nearest[close]], cv2.RANSAC, 2)
    if view is None:
        return 0
    seen = cv2.warpPerspective(face.grey, view, other.grey.shape[::-1])
    one, two = _detail(seen), _detail(other.grey)
    energies, shared = (_tiled(one * one), _tiled(two * two)), _tiled(one * two)
    busy = np.maximum(*energies) > 12
    alike = shared > 0.5 * np.sqrt(energies[0] * energies[1]) + 0.1
    return float(alike[busy].mean()) if busy.sum() > 10 else 0


def _nearest(face: Fingerprint, other: Fingerprint) -> tuple[Array, Array]:
    found = cv2.batchDistance(face.landmarks, other.landmarks, -1, normType=cv2.NORM_HAMMING, K=1)
    return found[0][:, 0], found[1][:, 0]


def _detail(grey: Array) -> Array:
    values = grey.astype(np.float32)
    return np.asarray(cv2.GaussianBlur(values, (0, 0), 1) - cv2.GaussianBlur(values, (0, 0), 3))


def _tiled(values: Array) -> Array:
    """The mean of each tile, without those at the rim, where the table may show."""
    size = [length // TILE for length in values.shape[::-1]]
    return cv2.resize(values, size, interpolation=cv2.INTER_AREA)[1:-1, 1:-1]
