"""Glassware, machines and tools. Each piece stands about 240 tall, around the origin."""

from deckbuilder.render.art.palette import INK, SPARK, WHITE
from deckbuilder.render.art.sketch import (
    BONE,
    BRASS,
    FLESH,
    GLASS,
    IRON,
    POTIONS,
    STEEL,
    WOOD,
    Sketch,
    lighter,
)

RED = "#e0484a"


def _bubbles(s: Sketch, x: float, y: float, spread: float) -> None:
    for step in range(3):
        across = x + s.between(-spread, spread)
        s.dot(across, y - 20 * step, s.between(7, 13), lighter(s.potion, 0.3), 3.5)


def cone_flask(s: Sketch) -> None:
    _bubbles(s, 0, -98, 30)
    s.whole("M0 -76 H24 V-20 L82 92 Q92 118 62 118 H0", GLASS)
    s.solid("M0 22 H45 L82 92 Q92 118 62 118 H0", s.potion)
    s.limb("M-28 -76 H28", GLASS, 8)
    s.line("M-26 10 L-62 86", WHITE, 7)
    s.dot(20, 72, 10, lighter(s.potion))
    s.dot(-8, 92, 6, lighter(s.potion))


def round_flask(s: Sketch) -> None:
    s.whole("M0 -118 H24 L18 -80 H0", WOOD)
    s.whole("M0 -88 H22 V-34 C104 -6 100 118 0 118", GLASS)
    s.solid("M0 26 H75 C84 72 56 118 0 118", s.potion)
    s.limb("M-26 -88 H26", GLASS, 8)
    s.line("M-30 -12 Q-56 4 -60 40", WHITE, 7)
    s.spark(4, 70, 1.1)


def test_tubes(s: Sketch) -> None:
    for x in (-58, 0, 58):
        s.potion = s.pick(POTIONS)
        with s.at(x, 0):
            level = s.pick((-36, -10, 20))
            s.dot(s.between(-8, 8), s.between(-124, -100), 10, s.potion, 3.5)
            s.whole("M0 -76 H19 V84 Q18 104 0 104", GLASS)
            s.whole(f"M0 {level} H19 V84 Q18 104 0 104", s.potion, 4)
            s.limb("M-21 -76 H21", GLASS, 5)
    s.limb("M-96 46 H96 M-92 46 V112 M92 46 V112 M-104 112 H104", WOOD, 12)


def coil(s: Sketch) -> None:
    s.limb(
        "M30 -84 L66 -118 L78 -80 L126 -106 M34 -62 L76 -50 L68 -22 L118 -6", SPARK, 6, both=True
    )
    s.solid("M0 -44 H22 L32 90 H0", "#d07a45")
    s.limb("M-36 -16 H36 M-42 18 H42 M-48 52 H48", BRASS, 10)
    s.solid("M0 84 H56 L70 118 H0", IRON)
    s.dot(0, -74, 40, s.pick((STEEL, s.potion)), 5)
    s.line("M-24 -80 Q-20 -96 -4 -99", WHITE, 7)


def battery(s: Sketch) -> None:
    s.limb("M-44 -84 L-26 -118 L-8 -88 L12 -122 L26 -92 L44 -84", SPARK, 6)
    s.pair("M30 -78 H60 V-50 H30 Z", BRASS)
    s.solid("M0 -40 H82 V118 H0", s.potion)
    s.solid("M0 -54 H90 V-16 H0", IRON)
    s.line("M-56 -35 H-34 M34 -35 H56 M45 -45 V-25", WHITE, 5)
    s.spark(0, 50, 1.8)


def brain_jar(s: Sketch) -> None:
    s.whole("M0 -112 C50 -112 80 -80 80 -30 V88 H0", lighter(s.potion, 0.45))
    s.limb("M0 20 Q14 54 -4 86", FLESH, 9)
    s.solid("M0 -52 C16 -72 44 -62 46 -42 C70 -34 68 -4 54 4 C54 32 16 38 0 22", FLESH)
    s.line(
        "M0 -50 V22 M46 -42 Q28 -42 24 -26 M54 4 Q36 8 30 -8 M12 2 Q18 -8 12 -16",
        INK,
        3.5,
        both=True,
    )
    s.line("M-62 -54 Q-54 -86 -26 -96", WHITE, 7)
    s.dot(44, 58, 7, WHITE)
    s.solid("M0 84 H88 L94 118 H0", BRASS)
    s.line("M20 101 H21 M58 101 H59", INK, 9, both=True)


def syringe(s: Sketch) -> None:
    with s.at(0, 4, turn=28):
        s.limb("M0 -70 V-128", STEEL, 3)
        s.limb("M0 60 V116 M-30 118 H30", STEEL, 11)
        s.whole("M0 -86 H10 L32 -62 V70 H0", GLASS)
        s.solid("M0 -44 H32 V44 H0", s.potion)
        s.line("M-30 -22 H-10 M-30 0 H-10 M-30 22 H-10")
        s.limb("M-48 72 H48", BRASS, 10)
    s.shape("M86 -112 Q108 -76 86 -74 Q64 -76 86 -112 Z", s.potion, 4)


def bomb(s: Sketch) -> None:
    s.limb("M26 -56 Q40 -108 76 -90", BONE, 6)
    with s.at(0, 34, turn=18):
        s.box(-22, -102, 44, 30, STEEL)
    s.dot(0, 34, 84, "#413d55", 5)
    s.line("M-60 20 Q-54 -16 -22 -26", "#9d99b5", 9)
    s.symbol("glyphs/bolt", 8, 44, 84, s.potion)
    s.shape(
        "M84 -128 L92 -104 L118 -110 L102 -88 L120 -68 L94 -72 L84 -48 "
        "L76 -74 L54 -76 L70 -92 L58 -114 L78 -106 Z",
        SPARK,
        4,
    )


def cauldron(s: Sketch) -> None:
    _bubbles(s, 0, -70, 64)
    s.limb("M34 -20 L76 -104", WOOD, 10)
    s.limb("M52 90 L66 114", IRON, 14, both=True)
    s.solid("M0 -14 H80 C124 40 90 106 0 106", "#413d55")
    s.oval(0, -16, 92, 24, IRON, 5)
    s.oval(0, -17, 74, 14, s.potion, 3)
    s.limb("M-44 -6 V26 M-22 -2 V10", s.potion, 11)
    s.whole("M0 62 L14 90 L32 76 Q48 120 0 122", "#ff9d3a", 4)


def magnet(s: Sketch) -> None:
    with s.at(0, 10, turn=s.between(-18, 18)):
        s.solid("M0 54 C26 54 36 34 36 10 V-70 H86 V14 C86 74 50 106 0 106", RED)
        s.pair("M36 -70 H86 V-32 H36 Z", STEEL)
        s.line("M-70 0 Q-70 56 -36 78", lighter(RED), 7)
        for _ in s.sides():
            s.spark(60, -108, 0.9, 10)


def lever(s: Sketch) -> None:
    s.solid("M0 -70 H74 V118 H0", WOOD)
    s.pair("M20 50 H46 V92 H20 Z M20 -44 H46 V-16 H20 Z", BRASS, 4)
    s.limb("M-33 70 L-44 -62 H44 L33 70", STEEL, 10)
    s.limb("M0 -66 V-112", RED, 20)
    s.spark(-98, -44, 1.2, -40)
    s.spark(98, -30, 1.2, 50)


def ray_gun(s: Sketch) -> None:
    with s.at(-6, 6, turn=-22):
        s.limb("M-44 10 L-62 90", WOOD, 30)
        s.limb("M20 -14 H92", STEEL, 12)
        s.limb("M46 -46 V18 M68 -38 V10", BRASS, 8)
        s.shape("M-70 -40 L-92 -84 L-26 -52 Z", BRASS)
        s.oval(-36, -14, 66, 44, RED, 5)
        s.oval(-36, -14, 32, 17, s.potion, 4)
        s.dot(98, -14, 15, s.potion, 5)
    s.spark(112, -92, 1, 40)


def bulb(s: Sketch) -> None:
    s.line("M92 -40 H116 M76 -96 L94 -114 M80 14 L100 28", SPARK, 8, both=True)
    s.solid("M0 -116 C76 -116 92 -30 50 14 Q32 36 32 64 H0", lighter(SPARK, 0.3))
    s.line("M-12 62 L-26 -30 L-12 -14 L0 -36 L12 -14 L26 -30 L12 62", "#d0692a", 5)
    s.solid("M0 62 H34 V104 L16 118 H0", STEEL)
    s.line("M-34 78 H34 M-34 92 H34")
    s.line("M-50 -56 Q-44 -88 -16 -96", WHITE, 7)


def hourglass(s: Sketch) -> None:
    s.whole("M0 -100 H54 C58 -40 10 -20 10 4 C10 28 58 48 54 106 H0", GLASS)
    s.whole("M0 -48 H38 Q24 -26 3 -2 V62 Q40 80 48 104 H0", s.potion, 0)
    s.limb("M68 -100 V106", BRASS, 6, both=True)
    s.limb("M-74 -106 H74 M-74 110 H74", WOOD, 15)


def wrench(s: Sketch) -> None:
    with s.at(0, 0, turn=s.between(-4, 16)):
        s.solid("M0 -66 L22 -76 V-122 C72 -100 66 -36 20 -22 V104 Q18 122 0 122", STEEL)
        s.limb("M0 24 V96", RED, 30)


def lens(s: Sketch) -> None:
    s.limb("M22 30 L48 110", WOOD, 22)
    s.dot(-4, -36, 78, BRASS, 5)
    s.dot(-4, -36, 62, GLASS, 4)
    s.shape("M-52 -36 Q-4 -86 44 -36 Q-4 14 -52 -36 Z", WHITE, 4)
    s.dot(-4, -36, 21, s.potion, 4)
    s.dot(-4, -36, 9, INK)
