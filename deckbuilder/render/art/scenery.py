"""Backdrops. They are flat shapes, with no gradient or transparency, so that they print well."""

from deckbuilder.render.art.sketch import Sketch
from deckbuilder.render.shapes import mix

SKY = "M-240 -220 H240 V220 H-240 Z"


def backdrop(s: Sketch) -> None:
    s.patch(SKY, _tone(s, 0.12))
    s.pick((_rays, _rings, _bricks, _night, _wallpaper))(s)
    s.dot(0, 0, 146, _tone(s, 0.5))
    s.dot(0, 0, 122, _tone(s, 0.68))


def _tone(s: Sketch, share: float) -> str:
    return mix(s.paints.sky, s.paints.glow, share)


def _rays(s: Sketch) -> None:
    start = s.between(0, 30)
    for turn in range(0, 180, 30):
        with s.at(0, 0, turn=start + turn):
            s.patch("M-42 -320 H42 L-42 320 H42 Z", _tone(s, 0.28))


def _rings(s: Sketch) -> None:
    for radius, share in ((250, 0.2), (214, 0.29), (180, 0.38)):
        s.dot(0, 0, radius, _tone(s, share))


def _bricks(s: Sketch) -> None:
    for row in range(-5, 5):
        for column in range(-3, 3):
            if s.chance(0.75):
                with s.at(column * 88 + row % 2 * 44, row * 42):
                    s.patch("M3 3 H85 V39 H3 Z", _tone(s, s.pick((0.2, 0.26, 0.32))))


def _night(s: Sketch) -> None:
    for _ in range(14):
        with s.at(s.pick((-1, 1)) * s.between(110, 210), s.between(-190, 40), s.between(0.4, 1)):
            s.patch("M0 -12 L3 -3 L12 0 L3 3 L0 12 L-3 3 L-12 0 L-3 -3 Z", _tone(s, 0.8))
    s.pair(
        "M100 220 V90 L128 60 L156 90 V40 L174 -10 L192 40 V76 L216 54 L240 76 V220 Z",
        _tone(s, 0.3),
        0,
    )


def _wallpaper(s: Sketch) -> None:
    for x, y in ((184, -124), (186, -24), (180, 76), (104, -160), (110, 156)):
        for side in (-1, 1):
            s.symbol(s.paints.emblem, side * x, y, 56, _tone(s, 0.32), s.between(-30, 30))
