"""Lines of print: what each says, and where it lies."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property

import cv2
import numpy as np

from deckbuilder.photos import ocr
from deckbuilder.photos.geometry import Array, moved, rectangle, sides, within

SURE = 0.9  # a character's chance of being right
NARROWED = 0.85  # print reads as well when squeezed, and sooner


@dataclass(frozen=True, eq=False)
class Line:
    text: str
    chances: tuple[float, ...]
    places: tuple[float, ...]  # of each character, from 0 to 1 along the box
    box: Array
    slant: float  # about 0.2 for italics

    @cached_property
    def middle(self) -> Array:
        return np.asarray(self.box.mean(axis=0))

    @cached_property
    def width(self) -> float:
        return float(sides(self.box)[0])

    @cached_property
    def height(self) -> float:
        return float(sides(self.box)[1])

    @property
    def is_wordy(self) -> bool:
        return bool(re.search(r"[^\W\d]{2}", self.text))

    @property
    def is_prose(self) -> bool:
        return len(re.findall(r"\b[a-z]{2,}", self.text)) > 2

    @property
    def prominence(self) -> float:
        """How much it looks like a name: large, a word or more, and no end of a sentence."""
        size = (self.height * self.width / (len(self.text) + 1)) ** 0.5
        is_sentence = self.text[0].islower() or self.text.endswith((".", ","))
        return float(size * min(len(self.text), 5) / (2 if is_sentence else 1))

    def moved(self, perspective: Array) -> Line:
        return replace(self, box=moved(self.box, perspective))

    def joined(self, below: Line) -> Line:
        """Its words and those of the next line, in its own box."""
        chances = (*self.chances, 1, *below.chances)
        places = tuple(np.linspace(0, 1, len(chances)))
        return replace(self, text=f"{self.text} {below.text}", chances=chances, places=places)

    def part(self, start: int, end: int) -> Line:
        """Some of its characters, in a box of their own."""
        margin = 0.35 * self.height / self.width
        left = self.places[start] - margin if start else 0
        right = self.places[end - 1] + margin if end < len(self.text) else 1
        places = tuple((place - left) / (right - left) for place in self.places[start:end])
        box = within(self.box, rectangle(left, 0, right, 1))
        return Line(self.text[start:end], self.chances[start:end], places, box, self.slant)


def read_line(pixels: Array, box: Array) -> list[Line]:
    """What a box holds: nothing, a line, or several with wide gaps between them."""
    wide, high = sides(box)[:2]
    if wide > 3 * high:  # the box may have left out a stop
        box = within(box, rectangle(-0.25 * high / wide, 0, 1 + 0.3 * high / wide, 1))
    strip = ocr.strip(pixels, box, NARROWED)
    said = ocr.read(strip)
    if said.confidence > 0.4 and min(_inked(said)) < SURE:
        wider = ocr.strip(pixels, within(box, rectangle(0, 0.04, 1, 0.98)), 1.2)
        sharper = cv2.addWeighted(wider, 2, cv2.GaussianBlur(wider, (0, 0), 2.5), -1, 0)
        said = _agreed(said, ocr.read(sharper))
    if said.confidence < 0.5:
        return []
    line = Line(*said, box, _slant(strip))
    inked = [place for place, letter in enumerate(line.text) if letter != " "]
    steps = np.diff([line.places[place] for place in inked]) * line.width
    gaps = np.flatnonzero(steps > 1.5 * line.height) + 1
    return [line.part(int(run[0]), int(run[-1]) + 1) for run in np.split(inked, gaps)]


def _inked(said: ocr.Print) -> list[float]:
    return [chance for letter, chance in zip(said.text, said.chances, strict=True) if letter != " "]


def evened(strip: Array) -> Array:
    """A strip in grey, with the same contrast all along it, as if it had no glare or shadow."""
    grey = cv2.cvtColor(strip, cv2.COLOR_RGB2GRAY).astype(np.float32)
    window = ocr.HEIGHT, 1
    grey -= cv2.blur(grey.mean(axis=0, keepdims=True), window)
    spread = np.sqrt(cv2.blur((grey**2).mean(axis=0, keepdims=True), window))
    even = 128 + 50 * grey / (spread + 0.15 * spread.max() + 1)
    return np.dstack([even.clip(0, 255).astype(np.uint8)] * 3)


def _agreed(one: ocr.Print, other: ocr.Print) -> ocr.Print:
    """The surer of two readings: surer still where they agree, and doubtful where they differ."""
    # Stops are more often lost than made up.
    best, second = sorted((one, other), key=lambda a: -a.confidence - 0.01 * len(_inked(a)))
    chances = list(best.chances)
    matcher = SequenceMatcher(None, best.text, second.text, autojunk=False)
    for change, start, end, other_start, _ in matcher.get_opcodes():
        if change == "equal":
            for place, chance in zip(range(start, end), second.chances[other_start:], strict=False):
                chances[place] = 1 - (1 - chances[place]) * (1 - chance / 2)
        elif second.confidence > 0.8:
            for place in range(
                min(start, len(chances) - 1), min(len(chances), max(end, start + 1))
            ):
                chances[place] *= 0.85
    return best._replace(chances=tuple(chances))


def _slant(strip: Array) -> float:
    """The lean at which the strokes line up best."""
    strokes = cv2.Sobel(cv2.cvtColor(strip, cv2.COLOR_RGB2GRAY), cv2.CV_32F, 1, 0)
    leans = np.arange(-0.1, 0.4, 0.05)

    def sharpness(lean: float) -> float:
        shear = np.array([[1, lean * NARROWED, 0], [0, 1, 0]])
        sheared = cv2.warpAffine(strokes, shear, strokes.shape[::-1], flags=cv2.INTER_CUBIC)
        return float((sheared.sum(axis=0) ** 2).sum())

    return float(max(leans, key=sharpness))


def is_steep(box: Array) -> bool:
    """Whether a box holds a line that runs up or down."""
    wide, high = sides(box)[:2]
    return bool(high > 1.9 * wide)


def read_either_way(pixels: Array, box: Array) -> list[Line]:
    """Reads a box whose print may run in any direction."""
    box = np.roll(box, int(is_steep(box)), axis=0)
    ways = [box, np.roll(box, 2, axis=0)]
    if ocr.upside_down(ocr.strip(pixels, box)) > 0.5:
        ways.reverse()
    first = read_line(pixels, ways[0])
    if legibility(first) > 0.9 * sum(len(line.text) for line in first):
        return first
    return max(first, read_line(pixels, ways[1]), key=legibility)


def legibility(lines: list[Line]) -> float:
    """About how many characters were read with confidence."""
    return sum(chance**3 for line in lines for chance in line.chances)


def in_rows(lines: list[Line]) -> list[Line]:
    """From the top, and from the left within a row."""
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.middle[1]):
        last = rows[-1][0] if rows else None
        if last and line.middle[1] - last.middle[1] < 0.4 * min(line.height, last.height):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [line for row in rows for line in sorted(row, key=lambda line: line.middle[0])]
