"""Draws made-up card faces. A layout is a function that takes a `Pen` and a card."""

import math
import random
from functools import cache

import cv2
import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont

INKS = {
    "Red": "#c8322d",
    "Green": "#3a8f45",
    "Blue": "#2f62b8",
    "Yellow": "#ecd03a",
    "Orange": "#ea8527",
    "Purple": "#7b3fa0",
    "Black": "#26242a",
    "White": "#f1efe8",
    "": "#8a7355",
}
FLAVOUR = (
    "It seemed a good idea at midnight.",
    "Nobody asked where the rest of it went.",
    "The villagers have written again, and at some length.",
    "Mind the stitches!",
)


@cache
def font(name, size):
    """Pillow's own font stands in for one that is not installed."""
    try:
        return ImageFont.truetype(name, size)
    except OSError:
        return ImageFont.load_default(size)


def mixed(one, other, share):
    pairs = zip(ImageColor.getrgb(one), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def legible_on(color):
    return "black" if ImageColor.getcolor(color, "L") > 140 else "white"


class Pen:
    def __init__(self, card, layout):
        self.card, self.layout = card, layout
        self.chance = random.Random(card.name)
        self.color = INKS[card.color]

    def start(self, fill, size=(750, 1050)):
        self.image = Image.new("RGB", size, fill)
        self.draw = ImageDraw.Draw(self.image)

    def panel(self, box, fill, outline=None, radius=0, width=3):
        self.draw.rounded_rectangle(box, radius, fill, outline, width)

    def art(self, box):
        left, top, right, bottom = box
        size, chance = (right - left, bottom - top), self.chance
        noise = np.random.default_rng(chance.getrandbits(32))
        wash = cv2.resize(noise.uniform(20, 230, (3, 4, 3)), size, interpolation=cv2.INTER_CUBIC)
        art = Image.fromarray(wash.clip(0, 255).astype(np.uint8))
        draw = ImageDraw.Draw(art)
        for _ in range(45):
            x, y = chance.uniform(0, size[0]), chance.uniform(0, size[1])
            radius, fill = chance.uniform(8, 80), tuple(chance.choices(range(256), k=3))
            draw.polygon(_blob(chance, x, y, radius), fill, chance.choice(("black", None)))
        grain = cv2.resize(noise.normal(0, 7, (size[1] // 5, size[0] // 5, 3)), size)
        self.image.paste(Image.fromarray((art + grain).clip(0, 255).astype(np.uint8)), box[:2])

    def badge(self, x, y, radius, fill, corners=0, outline="black"):
        if corners:
            self.draw.regular_polygon((x, y, radius), corners, 0, fill, outline, 3)
        else:
            self.draw.circle((x, y), radius, fill, outline, 3)

    def symbol(self, meaning, x, y, radius, ink):
        """A shape that always stands for this meaning in this layout."""
        chance = random.Random(self.layout + meaning)
        self.draw.polygon(_blob(chance, x, y, radius * 0.8), ink)
        for _ in range(2):
            turn = chance.uniform(0, math.tau)
            end = x + 0.8 * radius * math.cos(turn), y + 0.8 * radius * math.sin(turn)
            self.draw.line((x, y, *end), ink, round(radius / 6))
            self.draw.circle(end, radius / 5, ink)

    def write(self, words, x, y, face, size, ink, anchor="mm", room=2000, outline=None):
        while font(face, size).getlength(words) > room:
            size -= 1
        edge = {"stroke_width": 3, "stroke_fill": outline} if outline else {}
        self.draw.text((x, y), words, ink, font(face, size), anchor, **edge)

    def paragraph(self, words, box, face, size, ink, centred=False, middle=False):
        """Shrinks the words until they fit, and gives the bottom of their last line."""
        left, top, right, bottom = box
        while len(lines := _wrapped(words, font(face, size), right - left)) * size * 1.25 > (
            bottom - top
        ):
            size -= 1
        y = (top + bottom - len(lines) * size * 1.25) / 2 if middle else top
        x, anchor = ((left + right) / 2, "ma") if centred else (left, "la")
        for line in lines:
            self.write(line, x, y, face, size, ink, anchor)
            y += size * 1.25
        return y

    def flavour(self):
        return self.chance.choice(FLAVOUR)


def face(card, layout):
    pen = Pen(card, layout.__name__)
    layout(pen, card)
    return pen.image


def _blob(chance, x, y, radius):
    count = chance.randint(5, 11)
    reaches = [radius * chance.uniform(0.3, 1) for _ in range(count)]
    return [
        (x + reach * math.cos(math.tau * n / count), y + reach * math.sin(math.tau * n / count))
        for n, reach in enumerate(reaches)
    ]


def _wrapped(words, face, room):
    lines = []
    for word in words.split():
        if lines and face.getlength(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
