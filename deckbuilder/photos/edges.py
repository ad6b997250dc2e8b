"""The straight edges in a picture, and the four-sided outlines that they close."""

import cv2
import numpy as np

from deckbuilder.photos.geometry import Array

SHORTEST_SIDE = 45  # of an outline, in pixels
MOST_SEGMENTS = 1400
MOST_CORNERS = 30_000


class Edges:
    def __init__(self, pixels: Array) -> None:
        # Dark tones are spread out, so that a black border shows on a dark table.
        lifted = cv2.LUT(pixels, (255 * np.linspace(0, 1, 256) ** 0.7).astype(np.uint8))
        self._lab = cv2.cvtColor(lifted, cv2.COLOR_RGB2Lab)
        smooth = cv2.GaussianBlur(self._lab.astype(np.float32), (0, 0), 0.9)
        # The strength of the change of color at each pixel, and twice its direction.
        dx, dy = (cv2.Sobel(smooth, -1, *way, scale=1 / 8) for way in ((1, 0), (0, 1)))
        x, y = (cv2.transform(each, np.ones((1, 3))) for each in (dx * dx - dy * dy, 2 * dx * dy))
        power, self._direction = cv2.cartToPolar(cv2.blur(x, (3, 3)), cv2.blur(y, (3, 3)))
        self.strength: Array = np.sqrt(power)
        self._ridge = cv2.dilate(self.strength, np.ones((3, 3)))
        self._table = _like_the_rim(smooth)
        pieces = self._pieces()
        joined = _joined(pieces[self._stands_out(pieces)], 0.0)
        segments = np.unique(np.concatenate([joined, _joined(joined, 0.6)]), axis=0)
        lengths = np.linalg.norm(segments[:, 1] - segments[:, 0], axis=1)
        longest = np.argsort(-lengths)[:MOST_SEGMENTS]
        self.segments: Array = segments[longest[lengths[longest] > 0.6 * SHORTEST_SIDE]]

    def snapped(self, outline: Array, reach: float) -> Array:
        """The outline with each side moved to the clearest edge within `reach` of it."""
        shifts = np.linspace(-reach, reach, 13)
        moves = np.stack(np.meshgrid(shifts, shifts), axis=-1).reshape(-1, 2, 1)
        lines = []
        for side in np.stack([outline, np.roll(outline, -1, axis=0)], axis=1):
            run = side[1] - side[0]
            tried = side + moves * run[::-1] * (1, -1) / np.linalg.norm(run)
            strengths = self.along(tried, np.linspace(0.06, 0.94, 32))[:, 0]
            merits = (strengths / (strengths + 1)).mean(axis=1)
            ends = tried[np.argmax(merits - 0.05 * np.abs(moves).sum(axis=(1, 2)) / reach)]
            lines.append(np.cross([*ends[0], 1], [*ends[1], 1]))
        corners = np.cross(np.roll(lines, 1, axis=0), lines)
        return np.asarray(corners[:, :2] / corners[:, 2:], np.float32)

    def along(self, outlines: Array, steps: Array, outwards: float = 0) -> Array:
        """By outline, side and step along it: the strength of the edge that runs there, or 0."""
        x, y = np.moveaxis(np.roll(outlines, -1, axis=1) - outlines, -1, 0)
        wanted = 2 * np.arctan2(-x, y)[..., None]
        at = self._places(outlines, steps, outwards)
        return np.asarray(self._ridge.take(at) * (np.cos(self._direction.take(at) - wanted) > 0.85))

    def on_table(self, outlines: Array, steps: Array, outwards: float) -> Array:
        """By outline and side, from 0 to 1: how much of it has the colors of the table."""
        return np.asarray(self._table.take(self._places(outlines, steps, outwards)).mean(axis=2))

    def _places(self, outlines: Array, steps: Array, outwards: float) -> Array:
        runs = np.roll(outlines, -1, axis=1) - outlines
        normals = (
            runs[..., ::-1]
            * np.array([1, -1], np.float32)
            / np.linalg.norm(runs, axis=2)[..., None]
        )
        starts = outlines + outwards * normals
        high, wide = self.strength.shape
        x, y = (
            (starts[..., n, None] + runs[..., n, None] * steps.astype(np.float32)).astype(np.int32)
            for n in (0, 1)
        )
        return np.asarray(y.clip(0, high - 1) * wide + x.clip(0, wide - 1))

    def _stands_out(self, segments: Array) -> Array:
        """The grain of a table makes edges too, but none stronger than those on both its sides."""
        steps = np.linspace(0.1, 0.9, 8)
        grain = np.mean([self.along(segments, steps, away) for away in (5, 8, 12, 16)], axis=(0, 3))
        return np.asarray(self.along(segments, steps).mean(axis=(1, 2)) > 1.8 * grain.min(axis=1))

    def _pieces(self) -> Array:
        detector = cv2.createLineSegmentDetector(cv2.LSD_REFINE_STD, 0.75, 0.7, 1.0)
        half = cv2.createLineSegmentDetector(cv2.LSD_REFINE_STD, 0.5, 0.7, 1.0)
        light, *hues = cv2.split(self._lab)
        found = [detector.detect(light)[0], *(half.detect(each)[0] for each in (light, *hues))]
        pieces = np.concatenate(
            [np.zeros((0, 2, 2)), *(each.reshape(-1, 2, 2) for each in found if each is not None)]
        )
        return np.asarray(pieces[np.linalg.norm(pieces[:, 1] - pieces[:, 0], axis=1) > 14] + 0.5)


def _like_the_rim(lab: Array) -> Array:
    """For each pixel, from 0 to 1: how common its color is round the rim of the picture."""
    rim = np.ones(lab.shape[:2], np.uint8)
    rim[60:-60, 60:-60] = 0
    bins = (lab.astype(np.int32) >> (3, 2, 2)) @ (64 * 64, 64, 1)
    shares = np.bincount(bins[rim > 0], minlength=32 * 64 * 64).reshape(32, -1) / rim.sum()
    shares = cv2.blur(shares, (1, 7)) * 7  # the same color, in more light or less
    return np.asarray((shares / (shares + 0.003)).take(bins), np.float32)


def _cross(one: Array, other: Array) -> Array:
    return np.asarray(one[..., 0] * other[..., 1] - one[..., 1] * other[..., 0])


def _joined(segments: Array, bridge: float) -> Array:
    """Joins segments that continue each other, over gaps of `bridge` times the shorter one."""
    lengths = np.linalg.norm(segments[:, 1] - segments[:, 0], axis=1)
    order = np.argsort(-lengths)[: 4 * MOST_SEGMENTS]
    segments, lengths = segments[order], lengths[order]
    ways = (segments[:, 1] - segments[:, 0]) / lengths[:, None]
    free, joined = np.ones(len(segments), bool), []
    for first in range(len(segments)):
        if not free[first]:
            continue
        near = np.flatnonzero(free & (np.abs(ways @ ways[first]) > 0.996))
        ends, members = segments[first], [first]
        while True:
            free[members] = False
            length = np.linalg.norm(ends[1] - ends[0])
            way, offsets = (ends[1] - ends[0]) / length, segments[near] - ends[0]
            places = offsets @ way
            gaps = np.maximum(places.min(axis=1) - length, -places.max(axis=1))
            in_line = np.abs(_cross(offsets, way)).max(axis=1) < 2 + 0.015 * gaps.clip(0)
            close = gaps < 6 + bridge * np.minimum(lengths[near], length)
            if not (more := near[free[near] & in_line & close]).size:
                break
            members += more.tolist()
            ends = _fitted(segments[members].reshape(-1, 2), lengths[members].repeat(2))
        joined.append(ends)
    return np.array(joined, np.float32).reshape(-1, 2, 2)


def _fitted(points: Array, weights: Array) -> Array:
    middle = weights @ points / weights.sum()
    offsets = points - middle
    way = np.linalg.eigh(offsets.T * weights @ offsets)[1][:, 1]
    places = offsets @ way
    return np.asarray(middle + np.outer([places.min(), places.max()], way))


def closed_outlines(segments: Array) -> tuple[Array, Array]:
    """The outlines that four segments make, and how far their ends are from its corners."""
    starts, runs = segments[:, 0], segments[:, 1] - segments[:, 0]
    lengths = np.linalg.norm(runs, axis=1)
    sines = _cross(runs[:, None], runs[None]) / np.outer(lengths, lengths)
    square = np.abs(sines) > 0.75
    # How far along segment i, from 0 to 1, its line meets that of segment j.
    places = _cross(starts[None] - starts[:, None], runs[None]) / np.where(
        square, sines * np.outer(lengths, lengths), 1
    )
    misses = np.abs(np.abs(places - 0.5) - 0.5)
    misses = np.where(square, misses + misses.T, np.inf)
    # A corner joins an end of one segment to an end of another, and turns clockwise.
    leaves, enters = places > 0.5, places.T < 0.5
    one, other = np.nonzero((misses < 0.9) & ((sines > 0) == (leaves == enters)))
    best = np.argsort(misses[one, other])[:MOST_CORNERS]
    one, other = one[best], other[best]
    points, misses = starts[one] + places[one, other, None] * runs[one], misses[one, other]
    # Each segment is numbered twice, once for each way along it.
    before, after = 2 * one + leaves[one, other], 2 * other + enters[one, other]

    first, second = _matching(after, before)
    kept = np.linalg.norm(points[first] - points[second], axis=1) > SHORTEST_SIDE
    kept &= np.abs(sines[one[first], other[second]]) < 0.45
    kept &= misses[first] + misses[second] < 1.1
    first, second = first[kept], second[kept]
    # Two halves make an outline if each ends on the segment that the other starts on.
    count, start, end = 2 * len(segments), before[first], after[second]
    half, rest = _matching(np.where(start < end, start * count + end, -1), end * count + start)
    corners = np.stack([first[half], second[half], first[rest], second[rest]], axis=1)
    # Each was made twice, from its two pairs of opposite sides.
    corners = corners[before[corners[:, 0]] == before[corners].min(axis=1)]
    return points[corners], misses[corners].sum(axis=1)


def _matching(keys: Array, others: Array) -> tuple[Array, Array]:
    """Every pair of places at which the two arrays hold the same value."""
    order = np.argsort(others)
    low, high = (np.searchsorted(others[order], keys, side) for side in ("left", "right"))
    counts = high - low
    offsets = np.arange(counts.sum()) - np.repeat(counts.cumsum() - counts, counts)
    return np.repeat(np.arange(len(keys)), counts), order[np.repeat(low, counts) + offsets]
