"""The odder things that a lab collects. Each piece stands about 240 tall, around the origin."""

from deckbuilder.render.art.apparatus import RED
from deckbuilder.render.art.palette import CREAM, INK, SPARK, WHITE
from deckbuilder.render.art.sketch import (
    BONE,
    BRASS,
    GLASS,
    IRON,
    LEAF,
    MOUTH,
    STEEL,
    WOOD,
    Sketch,
    darker,
    lighter,
)


def book(s: Sketch) -> None:
    s.whole("M0 -20 L118 -34 L128 102 L0 118", darker(s.potion, 0.45))
    s.solid("M0 -26 Q50 -62 106 -46 L114 86 Q54 72 0 106", CREAM)
    s.line("M0 -26 V106")
    s.line("M-88 -18 Q-54 -26 -20 -6 M-90 10 Q-54 2 -20 22 M-92 38 Q-66 32 -44 40", "#8d8478", 5)
    s.symbol("glyphs/head", 58, 16, 68, darker(s.potion, 0.45), -6)
    s.spark(0, -92, 1.2)


def storm(s: Sketch) -> None:
    s.line("M-70 30 L-82 62 M-96 84 L-104 106 M72 30 L62 58 M82 76 L72 104", GLASS, 7)
    s.spark(0, 52, 2.4, 4)
    s.shape(
        "M-76 4 C-132 2 -126 -70 -76 -66 C-70 -126 10 -134 30 -88 C64 -108 96 -84 88 -56 "
        "C132 -48 124 4 80 4 Z",
        s.pick(("#8f8fb0", "#b9c2d6", "#7a6a9e")),
    )
    s.line("M-44 -56 L-16 -44 M-30 -40 V-32", INK, 7, both=True)
    s.line("M-14 -14 Q0 -24 14 -14", INK, 5)


def grave(s: Sketch) -> None:
    s.solid("M0 -104 C50 -104 72 -72 72 -36 V104 H0", STEEL)
    s.symbol("emblems/black", 0, -28, 76, IRON)
    s.line("M-36 32 H36 M-24 52 H24", IRON, 6)
    s.line("M40 -92 L30 -70 L44 -60")
    s.shape("M-108 120 Q-80 74 -30 88 Q10 72 50 88 Q90 82 108 120 Z", WOOD)
    s.limb("M78 92 L84 46 M84 46 L68 22 M84 46 L86 14 M84 46 L104 24", s.graft, 10)


def seedling(s: Sketch) -> None:
    s.limb("M0 50 Q-18 -6 4 -56", LEAF, 9)
    s.pair("M0 24 Q28 -30 88 -16 Q66 36 0 24 Z", LEAF)
    s.dot(4, -72, 46, s.potion, 5)
    s.dot(4, -72, 26, WHITE, 4)
    s.dot(9, -70, 11, INK)
    s.solid("M0 56 H54 L42 118 H0", "#c9683f")
    s.limb("M-56 54 H56", "#c9683f", 16)


def spool(s: Sketch) -> None:
    s.solid("M0 -44 H52 V98 H0", s.potion)
    s.line("M-52 -14 L52 -26 M-52 14 L52 2 M-52 42 L52 30 M-52 70 L52 58", darker(s.potion, 0.4))
    s.limb("M-62 -50 H62 M-62 106 H62", "#d9a866", 18)
    s.limb("M112 -110 L66 60", STEEL, 6)
    s.line("M110 -102 C60 -150 -10 -70 -60 -110 Q-110 -120 -54 -20", lighter(s.potion), 6)


def shield(s: Sketch) -> None:
    s.solid("M0 -112 Q46 -88 94 -92 C100 10 74 80 0 120", STEEL)
    s.solid("M0 -88 Q36 -70 73 -71 C75 8 56 62 0 96", s.potion)
    s.spark(0, -2, 2)


def fishbowl(s: Sketch) -> None:
    s.whole("M0 -80 H62 C132 -30 122 84 54 118 H0", GLASS)
    s.solid("M0 -36 H97 C120 20 104 92 54 118 H0", "#4fb4e8")
    s.limb("M-66 -82 H66", GLASS, 9)
    s.symbol("emblems/blue", 2, 44, 124, "#ffb63d", s.between(-20, 20))
    s.dot(-62, -4, 7, WHITE)
    s.dot(-48, -22, 5, WHITE)


def chattering_teeth(s: Sketch) -> None:
    s.limb("M36 80 V112 H64", BRASS, 12, both=True)
    s.whole("M0 -50 H84 L74 60 H0", MOUTH)
    s.pair("M0 -44 H26 L13 -8 Z M26 -44 H50 L40 -10 Z M50 -44 H84 L64 22 Z", WHITE, 4)
    s.pair("M0 54 H24 L12 22 Z M24 54 H52 L38 16 Z", WHITE, 4)
    s.solid("M0 -92 Q96 -92 98 -40 H0", RED)
    s.solid("M0 50 H88 Q84 92 0 92", RED)
    for side in s.sides():
        s.dot(32, -100, 22, WHITE, 5)
        s.dot(32 + 5 * side, -98, 8, INK)


def crystal_ball(s: Sketch) -> None:
    s.solid("M0 60 H46 L74 118 H0", BRASS)
    s.dot(0, -18, 94, "#4a3a8c", 5)
    s.shape("M22 -78 C-70 -84 -70 48 22 42 C-26 22 -26 -58 22 -78 Z", SPARK, 4)
    for x, y, radius in ((30, -30, 8), (54, 6, 5), (56, -52, 4)):
        s.dot(x, y, radius, WHITE)
    s.line("M-74 -40 Q-66 -76 -36 -92", WHITE, 6)


def germ(s: Sketch) -> None:
    s.oval(0, 100, 104, 19, GLASS, 5)
    for turn in range(0, 360, 45):
        with s.at(0, -12, turn=turn + 20):
            s.limb("M0 -60 V-92", darker(s.potion), 8)
            s.dot(0, -96, 11, lighter(s.potion), 4)
    s.dot(0, -12, 72, s.potion, 5)
    s.dot(0, -30, 26, WHITE, 4)
    s.dot(s.between(-8, 8), -28, 10, INK)
    s.whole("M0 10 H38 Q30 42 0 42", MOUTH, 4)
    s.pair("M8 10 L17 27 L26 10 Z", WHITE, 3)


def whirlwind(s: Sketch) -> None:
    for step in range(7, -1, -1):
        sway = s.between(-12, 12)
        color = lighter(s.potion, 0.75 if step % 2 else 0.4)
        s.oval(sway, -92 + 28 * step, 112 - 13 * step, 28 - 2 * step, color, 5)
    s.oval(0, -96, 70, 11, darker(s.potion, 0.35))
    s.spark(-104, 0, 0.9, -50)
    s.spark(86, 36, 0.8, 60)


def toadstools(s: Sketch) -> None:
    for x, y, scale, turn in ((-76, 66, 0.46, -14), (6, 0, 1, 4), (78, 78, 0.36, 18)):
        with s.at(x, y, scale, turn):
            s.solid("M0 -30 H26 Q24 60 42 116 H0", BONE)
            s.solid("M0 -118 C70 -118 108 -60 104 -24 Q50 -4 0 -4", s.potion)
            for spot in ((-52, -58, 17), (6, -86, 14), (54, -52, 15), (0, -36, 9)):
                s.dot(*spot, CREAM)
            s.line("M11 30 V40 M0 62 Q8 62 12 56", INK, 6, both=True)


def bones(s: Sketch) -> None:
    for turn in (s.between(-34, -20), s.between(-6, 6), s.between(20, 34)):
        with s.at(0, 60, turn=turn):
            s.whole("M0 -150 C20 -184 52 -146 14 -122 V0 H0", BONE)
    s.solid("M0 24 H84 L74 118 H0", WOOD)
    s.limb("M-84 26 H84", lighter(WOOD, 0.2), 12)
    s.shape("M-34 56 H34 V96 H-34 Z", CREAM, 4)
    s.seam("M-24 76 H24")


def spade(s: Sketch) -> None:
    with s.at(0, 0, turn=s.between(6, 18)):
        s.limb("M0 20 V-84 L-22 -118 H22 L0 -84", WOOD, 11)
        s.solid("M0 -8 H12 L16 16 H48 Q52 84 0 112", STEEL)
    s.shape("M-112 120 Q-90 70 -40 84 Q0 64 44 84 Q92 76 112 120 Z", darker(WOOD, 0.1))
    s.symbol("emblems/black", -66, 58, 64, BONE, -70)
