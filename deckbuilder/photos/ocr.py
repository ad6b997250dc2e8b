"""Finds lines of print and reads them, with the PP-OCR models that come in rapidocr's wheel.

OpenCV runs the models. rapidocr's own code is not imported: it can download models, and the
runtime that it uses reports to its maker.
"""

from __future__ import annotations

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from deckbuilder.photos.geometry import Array, sides, warp

DETECTOR = "PP-OCRv6_det_small.onnx"
RECOGNISER = "PP-OCRv6_rec_small.onnx"
TURNER = "ch_ppocr_mobile_v2.0_cls_mobile.onnx"
HEIGHT = 48  # of a strip, as the models take it

# A network holds its input and output, so it serves one thread at a time.
_idle: dict[str, list[cv2.dnn.Net]] = {DETECTOR: [], RECOGNISER: [], TURNER: []}


class Print(NamedTuple):
    """What a strip says."""

    text: str
    chances: tuple[float, ...]  # that each character is right
    places: tuple[float, ...]  # each character's middle, from 0 at the strip's left to 1

    @property
    def confidence(self) -> float:
        return float(np.mean(self.chances)) if self.chances else 0.0


def find_lines(pixels: Array, side: int) -> list[Array]:
    """A box round each line of print, as seen in a copy whose longer side is `side`."""
    shape = np.array(pixels.shape[1::-1])
    size = np.maximum(1, np.round(shape * side / shape.max() / 32)).astype(int) * 32
    heat = _run(DETECTOR, cv2.resize(pixels, size.tolist(), interpolation=cv2.INTER_AREA))[0]
    contours, _ = cv2.findContours(
        (heat > 0.25).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
    )
    boxes = []
    for contour in contours:
        x, y, wide, high = cv2.boundingRect(contour)
        if max(wide, high) < 4 or heat[y : y + high, x : x + wide].max() < 0.35:
            continue
        middle, (long, short), angle = cv2.minAreaRect(contour)
        if max(long, short) < (4 if high > wide else 2) * min(long, short):  # it has no direction
            long, short, angle = wide - 1, high - 1, 0
        # The model marks a line's core, which is smaller than the line by this rule.
        grown = 1 + 1.6 * long * short / (long + short)
        long, short = max(long, 3), max(short, 3)
        box = cv2.boxPoints((middle, (long + grown, short + grown), angle))
        box = np.roll(box, -int(np.argmax((np.roll(box, -1, 0) - box)[:, 0] / sides(box))), 0)
        boxes.append((box + 0.5) * shape / size)
    return boxes


def strip(pixels: Array, box: Array, stretch: float = 1) -> Array:
    """The part of the picture in a box, level and of the height that `read` takes."""
    wide, high = sides(box)[:2]
    return warp(pixels, box, (int(np.clip(HEIGHT * stretch * wide / high, 16, 2400)), HEIGHT))


def upside_down(line: Array) -> float:
    """The chance that a strip is upside down."""
    return float(_run(TURNER, cv2.resize(line[:, :288], (192, HEIGHT)))[1])


def read(line: Array) -> Print:
    """What a strip says, in Latin letters."""
    padded = cv2.copyMakeBorder(line, 0, 0, 0, -line.shape[1] % 8, cv2.BORDER_REPLICATE)
    columns, letters = _alphabet()
    steps = _run(RECOGNISER, padded)[:, columns]
    best, stops = steps.argmax(axis=1), [letters.index(stop) for stop in ",.;:"]
    # A character lasts for a run of steps, and column 0 is the gap between two.
    runs = np.split(np.arange(len(best)), np.flatnonzero(np.diff(best)) + 1)
    found: list[tuple[str, float, float]] = []
    for run in runs:
        if letter := letters[best[run[0]]]:
            place = (run.mean() + 0.5) * 8 / line.shape[1]
            found.append((letter, float(steps[run, best[run[0]]].max()), float(place)))
        elif found and not found[-1][0].isspace():
            # A gap that might be a comma or a stop puts the character before it in doubt.
            missed = float(steps[run][:, stops].sum(axis=1).max())
            letter, chance, place = found[-1]
            found[-1] = letter, min(chance, 1 - 2 * missed if letter.isalnum() else 1), place
    text = "".join(letter for letter, _, _ in found)
    found = found[len(text) - len(text.lstrip()) : len(text.rstrip())]
    return Print(text.strip(), tuple(a[1] for a in found), tuple(a[2] for a in found))


def _run(model: str, pixels: Array) -> Array:
    blob = cv2.dnn.blobFromImage(pixels[..., ::-1], 1 / 127.5, mean=(127.5, 127.5, 127.5))
    try:
        network = _idle[model].pop()
    except IndexError:
        network = cv2.dnn.readNetFromONNX(np.frombuffer(_model_file(model), np.uint8))
    network.setInput(blob)
    output = np.array(network.forward()[0])
    _idle[model].append(network)
    return output


def _model_file(model: str) -> bytes:
    package = find_spec("rapidocr")
    assert package and package.origin
    return (Path(package.origin).parent / "models" / model).read_bytes()


@cache
def _alphabet() -> tuple[list[int], list[str]]:
    """The recogniser's columns that are wanted, and their characters."""
    # The file ends with its list of characters, one a line from "!" on.
    data = _model_file(RECOGNISER)
    letters = ["", *data[data.rindex(b'!\n"\n#\n') :].decode().splitlines(), " "]
    columns = [
        column for column, letter in enumerate(letters) if letter < "ƀ" or letter in "‘’“”–—−•…"
    ]
    return columns, [letters[column] for column in columns]
