"""Cards that lie anyhow on a table: picks theirs from all the outlines that edges make."""

from collections.abc import Sequence
from itertools import combinations

import cv2
import numpy as np

from deckbuilder.photos.edges import Edges, closed_outlines
from deckbuilder.photos.geometry import (
    Array,
    area,
    holds,
    overlap,
    scaled,
    sides,
    true_sides,
    warp,
    within,
)
from deckbuilder.photos.likeness import layout_likeness, layout_of
from deckbuilder.photos.sheets import cards_on_sheet

LENSES = (0.7, 1.2, 4.0)  # the focal lengths that a picture may have
MOST_TRIED = 6000  # outlines
STEPS = np.linspace(0.06, 0.94, 32)  # along a side, between its round corners
BEYOND = np.array([-0.12, -0.08, -0.04, 1.04, 1.08, 1.12])
FAINTEST = 0.6  # edge
LIKELY = -3.0  # the least merit of a card


def cards_on_table(pixels: Array, aspect: float) -> list[Array]:
    edges = Edges(pixels)
    outlines, misses = closed_outlines(edges.segments)
    errors = _shape_errors(outlines, pixels.shape[1::-1], aspect)
    tried = np.flatnonzero(errors < 0.18)
    tried = tried[np.argsort(misses[tried])[:MOST_TRIED]]
    merits = _merits(edges, outlines[tried]) - 30 * errors[tried] - 1.5 * misses[tried]
    # Of two good outlines, one inside the other, the outer one is the card.
    order = np.argsort(-merits - 3 * np.log([area(each) for each in outlines[tried]]))
    outlines, merits = outlines[tried][order], merits[order]
    found = [
        card
        for outline in _apart(outlines[merits > LIKELY])
        for card in _cards_within(outline, outlines, pixels, edges, aspect)
        if _detail(edges, card) > 0.02
    ]
    if not found:
        return []
    # What is much smaller than the rest is a part of a card, or a pattern on the table.
    areas = np.array([area(each) for each in found])
    usual = np.quantile(areas, 0.5, weights=areas, method="inverted_cdf")
    found = [each for each in found if area(each) > 0.45 * usual]
    models = [each for each in found if area(each) > 0.85 * usual]
    for card in _faint_cards(edges, pixels, models, found):
        found = [*(each for each in found if not _clash(each, card)), card]
    return [_with_border(card, outlines, edges) for card in found]


def _faint_cards(
    edges: Edges, pixels: Array, models: list[Array], found: list[Array]
) -> list[Array]:
    """Cards that have one clear side, and the size and the layout of the nearest of `models`."""
    guesses = []
    middles = np.mean(models, axis=1)
    for segment in edges.segments:
        middle = segment.mean(axis=0)
        model = _standing(models[np.linalg.norm(middles - middle, axis=1).argmin()])
        # Right angles are taken along the model's sides, which the view has skewed.
        axes = np.array([[-1, 1, 1, -1], [-1, -1, 1, 1]]) @ model / 2
        wide, high = np.linalg.norm(axes, axis=1)
        axes /= [[wide], [high]]
        way = np.linalg.solve(axes.T, segment[1] - segment[0])
        length = np.linalg.norm(way)
        for side, depth in ((wide, high), (high, wide)):
            if 0.8 < length / side < 1.1 and not holds(scaled(model, 1.1), middle):
                half, away = np.array([way * side / 2, way[::-1] * (-depth, depth)]) @ axes / length
                for along, inwards in ((half, away), (-half, -away)):
                    corners = [-along, along, along + inwards, inwards - along]
                    guesses.append((middle + corners, model))
    cards = []
    for guess, model in guesses:
        under = [each for each in found if _clash(each, guess)]
        in_view = ((guess > 0) & (guess < pixels.shape[1::-1])).all()
        if not in_view or any(area(each) > 0.75 * area(guess) for each in under):
            continue
        card = edges.snapped(guess, 0.1 * sides(guess).min())
        drawn = (edges.along(card[None], STEPS) > FAINTEST).mean()
        if drawn > 0.5 and _detail(edges, card) > 0.1:
            alike, *others = (_likeness(pixels, a, model) for a in (card, *under))
            if alike > max([0.4, *others]):
                cards.append((alike + drawn, card))
    return _apart(np.array([card for _, card in sorted(cards, key=lambda each: -each[0])]))


def _with_border(card: Array, outlines: Array, edges: Edges) -> Array:
    """A frame can be clearer than the card's own edge, which then runs evenly round it."""
    width = sides(card).min()
    near = outlines[np.linalg.norm(outlines.mean(axis=1) - card.mean(axis=0), axis=1) < width / 20]
    for outline in near:
        middles = (card + np.roll(card, 1, axis=0)) / 2
        margins = np.array([cv2.pointPolygonTest(outline, at.tolist(), True) for at in middles])
        if (
            0.025 * width < margins.min()
            and margins.max() < min(0.1 * width, 2 * margins.min())
            and (edges.along(outline[None], STEPS) > FAINTEST).mean() > 0.75
        ):
            return np.asarray(outline)
    return card


def _merits(edges: Edges, outlines: Array) -> Array:
    """Roughly the log of the odds that each is a card's. The weights were fitted on test photos."""
    strengths = edges.along(outlines, STEPS)
    usual = np.median(strengths, axis=2, keepdims=True)
    enough = np.maximum(FAINTEST, 0.3 * usual)
    drawn = strengths > enough
    runs_on = edges.along(outlines, BEYOND) > enough
    # The outline of two cards side by side has a gap in both its long sides.
    gaps = (~drawn[:, :2] & ~drawn[:, 2:, ::-1]).sum(axis=(1, 2)).clip(0, 3)
    outside, inside = (edges.on_table(outlines, STEPS[::2], away) for away in (5, -4))
    return np.asarray(
        9 * drawn.mean(axis=2).min(axis=1)
        - 11 * runs_on.mean(axis=(1, 2))
        - 1.3 * gaps
        + 5 * outside.mean(axis=1)
        + 2 * outside.min(axis=1)
        - 3 * inside.mean(axis=1)
        - 5
    )


def _apart(outlines: Array) -> list[Array]:
    """Each outline that does not overlap an earlier one."""
    kept: list[Array] = []
    for outline in outlines:
        if not any(_clash(outline, each) for each in kept):
            kept.append(outline)
    return kept


def _clash(one: Array, other: Array) -> bool:
    shared = overlap(one, other)
    return shared > 0 and shared > 0.12 * min(area(one), area(other))


def _cards_within(
    outline: Array, outlines: Array, pixels: Array, edges: Edges, aspect: float
) -> list[Array]:
    """The outline itself, unless it is that of a mat, or of several cards that touch."""
    if area(outline) > 0.1 * edges.strength.size:
        across, down = map(np.linalg.norm, true_sides(outline[None], pixels.shape[1::-1]))
        size = round(800 * float(across / down) ** 0.5), round(800 * float(down / across) ** 0.5)
        for page in (outline, scaled(outline, 0.98)):  # the second is clear of the paper's edge
            if cells := cards_on_sheet(warp(pixels, page, size), aspect):
                return [within(page, cell / size) for cell in cells]
    low, high = outline.min(axis=0) - 20, outline.max(axis=0) + 20
    near = outlines[((outlines > low) & (outlines < high)).all(axis=(1, 2))]
    inner = np.array(
        [a for a in near if 0.92 * area(a) < overlap(a, outline) < 0.55 * area(outline)]
    )
    parts = _apart(inner)
    if parts and (_detail(edges, outline, parts[:1]) < 0.004 or _are_alike(parts, pixels)):
        return [
            card for part in parts for card in _cards_within(part, inner, pixels, edges, aspect)
        ]
    return [outline]


def _are_alike(parts: list[Array], pixels: Array) -> bool:
    """Cards are, but not one card's art and text."""
    return any(
        0.6 < area(one) / area(other) < 1.7 and _likeness(pixels, one, other) > 0.45
        for one, other in combinations(parts[:5], 2)
    )


def _likeness(pixels: Array, one: Array, other: Array) -> float:
    return layout_likeness(layout_of(pixels, _standing(one)), layout_of(pixels, _standing(other)))


def _standing(outline: Array) -> Array:
    top, right, bottom, left = sides(outline)
    return np.roll(outline, int(top + bottom > left + right), axis=0)


def _detail(edges: Edges, outline: Array, apart_from: Sequence[Array] = ()) -> float:
    """The share of an outline's inside that is on an edge."""
    mask = np.zeros(edges.strength.shape, np.uint8)
    for each, scale, fill in [(outline, 0.88, 1), *((part, 1.12, 0) for part in apart_from)]:
        cv2.fillConvexPoly(mask, scaled(each, scale).astype(np.int32), (fill,))
    inside = edges.strength[mask > 0]
    return float((inside > 3).mean()) if inside.size else 1.0


def _shape_errors(outlines: Array, size: tuple[int, ...], aspect: float) -> Array:
    """How far each outline is from any view of a rectangle of a card's shape."""
    errors = []
    for lens in LENSES:
        across, down = true_sides(outlines, size, lens)
        wide, high = np.linalg.norm(across, axis=1), np.linalg.norm(down, axis=1)
        normal = np.cross(across, down)
        is_edge_on = np.abs(normal[:, 2]) < 0.55 * np.linalg.norm(normal, axis=1)
        skew = (across * down).sum(axis=1) / (wide * high)
        stretch = np.abs(np.log(wide / high)) - abs(np.log(aspect))
        errors.append(np.hypot(stretch, skew) + is_edge_on)
    return np.asarray(np.min(errors, axis=0))
