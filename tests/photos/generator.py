"""Seeded photos of card faces on a table, with tilt, uneven light, glare and noise."""

import io
import math

import cv2
import numpy as np
from PIL import Image, ImageDraw

from deckbuilder.photos.geometry import area, overlap

TABLES = ("wood", "cloth", "dark", "white", "patterned", "planks")


def photo(faces, seed, size=(4000, 3000), table=None):
    """A picture of the faces lying apart, and each one's corners from its own top left."""
    chance = np.random.default_rng(seed)
    pixels = _table(table or TABLES[seed % len(TABLES)], size, chance)
    camera = _camera(size, chance)
    pixels = cv2.warpPerspective(pixels, camera, size, borderMode=cv2.BORDER_REFLECT)
    sleeved, outlines = chance.random() < 0.35, []
    for face, place in zip(faces, _places(faces, size, chance), strict=True):
        outlines.append(cv2.perspectiveTransform(place[None], camera)[0])
        _lay(pixels, face, outlines[-1], sleeved)
    return _exposed(pixels, outlines, chance), outlines


def columns(faces, seed, size=(3000, 2250), deep=5):
    """A picture of a deck in columns, where each card leaves the top of the last one showing."""
    chance = np.random.default_rng(seed)
    pixels = _table(TABLES[seed % len(TABLES)], size, chance)
    step = 0.9 * size[0] / max(4, math.ceil(len(faces) / deep))
    scale, outlines = 0.85 * step / faces[0].width, []
    for number, face in enumerate(faces):
        column, row = divmod(number, deep)
        x = 0.05 * size[0] + (column + 0.5) * step + chance.normal(0, step / 60)
        y = 0.05 * size[1] + (0.5 + 0.2 * row) * scale * face.height
        outlines.append(_outline(face, (x, y), scale, chance.normal(0, 0.015)))
        _lay(pixels, face, outlines[-1], False)
    return _exposed(pixels, outlines, chance)


def sheet(faces, across, gap=0, margin=120):
    """A scanned page of cards in rows."""
    wide, high = faces[0].width + gap, faces[0].height + gap
    down = math.ceil(len(faces) / across)
    size = across * wide - gap + 2 * margin, down * high - gap + 2 * margin
    page = Image.new("RGB", size, "white")
    for number, face in enumerate(faces):
        page.paste(face, (margin + number % across * wide, margin + number // across * high))
    return page


def _outline(face, middle, scale, angle):
    corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * face.size * scale / 2
    cos, sin = math.cos(angle), math.sin(angle)
    return (corners @ [[cos, sin], [-sin, cos]] + middle).astype(np.float32)


def _places(faces, size, chance):
    """Up to six cards may lie at any angle. More lie in rough rows, a few upside down."""
    loose = len(faces) <= 6 and chance.random() < 0.7
    wide, high = faces[0].size
    cell = np.array([math.hypot(wide, high)] * 2 if loose else [wide, high]) * (
        1.02 if loose else 1.2
    )
    grids = [np.array([n, math.ceil(len(faces) / n)]) for n in range(1, len(faces) + 1)]
    grid = max(grids, key=lambda grid: min(size / (grid * cell)))
    scale = 0.86 * min(size / (grid * cell))
    for number, face in enumerate(faces):
        spot = np.array(divmod(number, grid[0])[::-1]) + 0.5 - grid / 2
        middle = np.array(size) / 2 + (spot + chance.uniform(-0.01, 0.01, 2)) * cell * scale
        tidy = chance.uniform(-0.07, 0.07) + math.pi * (chance.random() < 0.2)
        yield _outline(face, middle, scale, chance.uniform(0, math.tau) if loose else tidy)


def _camera(size, chance):
    """The view of a phone that is tilted by up to 20 degrees."""
    focal, (x, y) = 0.8 * max(size), np.array(size) / 2
    turn = cv2.Rodrigues(np.radians(chance.uniform(-1, 1, 3) * (20, 8, 3)))[0]
    lens = np.array([[focal, 0, x], [0, focal, y], [0, 0, 1]])
    centred = np.array([[1, 0, -x], [0, 1, -y], [0, 0, 1]])
    return lens @ np.column_stack([turn[:, 0], turn[:, 1], [0, 0, focal * 1.08]]) @ centred


def _table(kind, size, chance):
    def noise(across, down):
        values = chance.normal(0, 1, (down, across)).astype(np.float32)
        return cv2.resize(values, small, interpolation=cv2.INTER_CUBIC)[..., None]

    small = size[0] // 2, size[1] // 2
    if kind in ("wood", "planks"):
        pixels = (1 + 0.09 * noise(6, 250) + 0.05 * noise(40, 700)) * (176, 128, 82)
        if kind == "planks":
            for y in range(int(chance.integers(200)), small[1], small[1] // 5):
                pixels[y : y + 4] *= 0.35
    else:
        shade = {"dark": (30, 29, 32), "white": (232, 231, 228)}.get(
            kind, chance.uniform(50, 190, 3)
        )
        weave = 0.015 if kind == "white" else 0.08
        pixels = (1 + weave * noise(700, 500) + 0.02 * noise(8, 6)) * shade
    pixels = pixels.clip(0, 255).astype(np.uint8)
    for _ in range(160 if kind == "patterned" else 0):
        middle, ink = chance.uniform(0, small).astype(int), chance.uniform(30, 250, 3)
        axes = (chance.uniform(0.005, 0.04, 2) * small[0]).astype(int)
        cv2.ellipse(pixels, middle, axes, chance.uniform(0, 180), 0, 360, ink.tolist(), -1)
    return cv2.resize(pixels, size)


def _lay(pixels, face, outline, sleeved):
    """Lays a face with round corners on the table, over its shadow and its sleeve's rim."""
    rim = 60
    wide, high = face.size
    layer = Image.new("RGBA", (wide + 2 * rim, high + 2 * rim))
    box = np.array([rim, rim, rim + wide, rim + high])
    ImageDraw.Draw(layer).rounded_rectangle((box + 5).tolist(), 34, (0, 0, 0, 110))
    layer = Image.fromarray(cv2.blur(np.asarray(layer), (13, 13)))
    if sleeved:
        sleeve = np.add(box, (-16, -28, 16, 8)).tolist()
        ImageDraw.Draw(layer).rectangle(sleeve, (210, 215, 225, 45), (240, 240, 240, 110), 3)
    mask = Image.new("L", face.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, wide - 1, high - 1), 34, 255)
    layer.paste(
        Image.blend(face, Image.new("RGB", face.size, "#ccc"), 0.1 * sleeved), (rim, rim), mask
    )
    left, top = np.maximum(outline.min(axis=0) - 100, 0).astype(int)
    right, bottom = (outline.max(axis=0) + 100).astype(int)
    part = pixels[top:bottom, left:right]
    source = box[[[0, 1], [2, 1], [2, 3], [0, 3]]].astype(np.float32)
    view = cv2.getPerspectiveTransform(source, (outline - (left, top)).astype(np.float32))
    seen = cv2.warpPerspective(
        cv2.GaussianBlur(np.asarray(layer), (3, 3), 0.6), view, part.shape[1::-1]
    )
    cover = seen[..., 3:] / np.float32(255)
    part[:] = seen[..., :3] * cover + part * (1 - cover)


def _exposed(pixels, outlines, chance):
    size = pixels.shape[1::-1]
    y, x = np.mgrid[0 : size[1] : 8, 0 : size[0] : 8].astype(np.float32)
    light = cv2.resize(
        chance.uniform(0.55, 1.05, (3, 3)), x.shape[::-1], interpolation=cv2.INTER_CUBIC
    )
    light = light[..., None] * (1 + chance.uniform(-0.06, 0.12) * np.array([1, 0, -1]))
    glare = np.zeros_like(x)
    for outline in outlines:  # a bright patch on one card in four
        if chance.random() < 0.25:
            middle = chance.dirichlet([1] * 4) @ outline
            reach = np.linalg.norm(outline[0] - outline[2]) * chance.uniform(0.05, 0.16, 2)
            distance = ((x - middle[0]) / reach[0]) ** 2 + ((y - middle[1]) / reach[1]) ** 2
            glare = np.maximum(glare, chance.uniform(0.35, 0.8) * np.exp(-distance))
    glare = glare[..., None]
    lit = pixels * cv2.resize((light * (1 - glare)).astype(np.float32), size)
    lit += cv2.resize(255 * glare, size)[..., None]
    lit = cv2.GaussianBlur(lit, (0, 0), chance.uniform(0.7, 1.5) * size[0] / 4000)
    lit += chance.standard_normal(lit.shape, np.float32) * np.float32(chance.uniform(2, 7))
    saved = io.BytesIO()
    Image.fromarray(lit.clip(0, 255).astype(np.uint8)).save(saved, "JPEG", quality=85)
    return Image.open(saved).convert("RGB")


def covers(corners, outline):
    """Whether the two share four fifths of all that either covers."""
    corners = np.array(corners)
    shared = overlap(corners, outline)
    return shared > 0.8 * (area(corners) + area(outline) - shared)
