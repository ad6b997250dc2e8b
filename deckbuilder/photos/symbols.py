"""Learns where a card shows its type or Color, and what each one looks like.

The place is the patch in which cards of one kind are most alike, against how alike the nearest
card of another kind is. Patches are compared by shape, by color, or by both.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import cv2
import numpy as np
from PIL import ImageColor

from deckbuilder.photos.geometry import Array, shrunk
from deckbuilder.photos.likeness import contours

SIDE = 288  # of the copy that is compared
CELL = 4  # pixels; patches are squares of cells
PATCHES = (3, 5, 8)  # their sides, in cells
PLAY = 3  # pixels by which a symbol may be out of place
NOISE = 0.004  # a difference that even two photos of one card have
SHAPE, COLOR = 0, 1

Looks = tuple[Array, Array]  # a face's shapes and its colors


def looks_of(pixels: Array) -> Looks:
    small = shrunk(pixels, SIDE)
    # The lightest print is taken for white, which undoes the color of the light.
    white = np.quantile(pixels[::3, ::3], 0.99, axis=(0, 1)) + 1
    colors = _tint(cv2.GaussianBlur((small / white).astype(np.float32), (0, 0), 1))
    return contours(small, 1), colors


def _tint(rgb: Array) -> Array:
    """Colors from 0 to 1, measured so that hue counts for more than light and glare do."""
    lab = cv2.cvtColor(rgb.clip(0, 1), cv2.COLOR_RGB2Lab)
    hue = lab[..., 1:] / (np.linalg.norm(lab[..., 1:], axis=2, keepdims=True) + 20)
    return np.dstack([lab[..., 0] / 150, hue]).astype(np.float32)


def likeliest_color(
    looks: Looks, choices: Sequence[str], examples: Sequence[Looks], taught: Sequence[str]
) -> str:
    """The choice whose name, such as "Orange", suits the spot where the taught names suit best."""

    def misfit(face: Looks, name: str) -> Array:
        rgb = ImageColor.getrgb(name if name.lower() in ImageColor.colormap else "grey")
        meant = _tint(0.1 + 0.8 * np.array([[rgb]], np.float32) / 255)
        return np.asarray(cv2.blur(np.linalg.norm(face[COLOR] - meant, axis=2), (3, 3)))

    spot = np.sum([*map(misfit, examples, taught)], axis=0).argmin()
    return min(choices, key=lambda name: misfit(looks, name).take(spot))


class Patch(NamedTuple):
    layer: int
    left: int
    top: int
    side: int

    def of(self, looks: Looks, margin: int = 0) -> Array:
        top, left = max(0, self.top - margin), max(0, self.left - margin)
        reach = self.side + margin
        return looks[self.layer][top : self.top + reach, left : self.left + reach]

    def difference(self, one: Looks, other: Looks) -> float:
        squares = cv2.matchTemplate(self.of(one, PLAY), self.of(other), cv2.TM_SQDIFF)
        return max(0, float(squares.min())) / self.side**2 + NOISE


class Guess(NamedTuple):
    kind: str
    sure: bool
    new: bool  # it looks like none of the kinds that were taught


class Symbols:
    def __init__(self, examples: Sequence[Looks], kinds: Sequence[str]) -> None:
        self._examples, self._kinds = examples, np.array(kinds)
        self._other = self._kinds[:, None] != self._kinds
        self._same = ~self._other & ~np.eye(len(kinds), dtype=bool)
        self._patches: list[tuple[Patch, float]] = []  # with the usual difference within a kind
        self._apart = 1.0  # the usual difference from the nearest other kind, in those units
        if self._same.any() and self._other.any():
            self._choose([each for layer in (SHAPE, COLOR) for each in self._promising(layer)])

    def guess(self, looks: Looks) -> Guess:
        if not self._patches:
            return Guess(str(self._kinds[-1]) if self._examples else "", False, False)
        differences = np.mean(
            [
                [patch.difference(looks, example) / usual for example in self._examples]
                for patch, usual in self._patches
            ],
            axis=0,
        )
        kind, nearest = self._kinds[differences.argmin()], differences.min()
        second = differences[self._kinds != kind].min()
        new = nearest > self._apart**0.65
        proven = self._same.sum() >= 6 and self._apart > 2
        return Guess(str(kind), bool(proven and not new and second > 2 * nearest), bool(new))

    def _promising(self, layer: int) -> list[Patch]:
        """The best few patches of each size, judged quickly and with no play."""
        count = len(self._examples)
        high, wide = np.array(self._examples[0][layer].shape[:2]) // CELL
        cells = np.zeros((count, count, high, wide), np.float32)
        for one, other in combinations(range(count), 2):
            change = self._examples[one][layer] - self._examples[other][layer]
            squares = cv2.transform(change * change, np.ones((1, change.shape[2])))
            cells[one, other] = cells[other, one] = cv2.resize(
                squares[: high * CELL, : wide * CELL], (wide, high), interpolation=cv2.INTER_AREA
            )
        sums = np.pad(cells, ((0, 0), (0, 0), (1, 0), (1, 0)))
        sums = sums.cumsum(axis=2).cumsum(axis=3)
        found = []
        for n in PATCHES:
            totals = (
                sums[..., n:, n:] - sums[..., :-n, n:] - sums[..., n:, :-n] + sums[..., :-n, :-n]
            )
            merits = self._merit(totals.clip(0) / n**2 + NOISE)
            for _ in range(3):
                y, x = map(int, np.unravel_index(merits.argmax(), merits.shape))
                found.append(Patch(layer, x * CELL, y * CELL, n * CELL))
                merits[max(0, y - n + 1) : y + n, max(0, x - n + 1) : x + n] = -np.inf
        return found

    def _choose(self, patches: list[Patch]) -> None:
        """Takes the best patch, and then others while they tell the kinds apart better."""
        tables, usual = {}, {}
        for patch in patches:
            table = np.ones(self._same.shape)
            for (i, one), (j, other) in combinations(enumerate(self._examples), 2):
                table[i, j] = table[j, i] = patch.difference(one, other)
            usual[patch] = float(table[self._same].mean())
            tables[patch] = table / usual[patch]
        total, best = np.zeros(self._same.shape), -np.inf
        for _ in range(3):
            merit, patch = max((float(self._merit(total + tables[a])), a) for a in patches)
            if merit < best + 0.03:
                break
            total, best = total + tables[patch], merit
            self._patches.append((patch, usual[patch]))
        nearest = np.where(self._other, total, np.inf).min(axis=1) / len(self._patches)
        self._apart = float(np.quantile(nearest, 0.3))

    def _merit(self, differences: Array) -> Array:
        """The first two axes are pairs of examples. 0 is no use, and 2 is very good."""
        usual = differences[self._same].mean(axis=0)
        nearest = [
            row[other].min(axis=0) for row, other in zip(differences, self._other, strict=True)
        ]
        return np.asarray(np.log(nearest / usual).clip(-1, 3).mean(axis=0))
