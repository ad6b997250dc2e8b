"""Props for the mansion's cards, drawn within ±140 of the origin."""

from deckbuilder.render.art.palette import CREAM, INK, SPARK, WHITE
from deckbuilder.render.art.sketch import BRASS, GLASS, IRON, STEEL, WOOD, Sketch, darker

RED = "#e4483f"


def dial(s: Sketch) -> None:
    s.dot(0, 0, 122, STEEL, 6)
    s.dot(0, 0, 104, IRON, 5)
    start = s.between(0, 30)
    for turn in range(0, 360, 30):
        with s.at(0, 0, turn=start + turn):
            s.line("M0 -94 V-78", CREAM, 6)
    s.dot(0, 0, 66, BRASS, 5)
    s.shape("M-16 -138 H16 L0 -108 Z", RED)


def safe(s: Sketch) -> None:
    s.pair("M56 100 H92 V128 H56 Z", IRON)
    s.solid("M0 -116 H108 V108 H0", STEEL)
    s.box(-84, -92, 168, 176, IRON)
    s.limb("M-88 -60 V-36 M-88 30 V54 M58 -18 V30", BRASS, 10)
    with s.at(-8, -2, 0.4):
        dial(s)


def mallet(s: Sketch) -> None:
    with s.at(0, 0, turn=32):
        s.limb("M0 -30 V128", "#d9a866", 20)
        s.solid("M0 -112 H78 Q94 -70 78 -28 H0", s.potion)
        s.line("M52 -112 Q62 -70 52 -28", both=True)


def pan(s: Sketch) -> None:
    s.limb("M30 30 L112 112", WOOD, 24)
    s.dot(-26, -26, 98, IRON, 5)
    s.dot(-26, -26, 78, darker(IRON, 0.4), 4)
    s.shape("M-70 -40 C-70 -90 0 -80 12 -50 C40 0 -10 30 -40 12 C-80 10 -84 -20 -70 -40 Z", WHITE)
    s.dot(-28, -32, 20, "#ffb63d", 4)


def clock(s: Sketch) -> None:
    s.solid("M0 -136 L62 -104 V-10 H46 V104 H62 V132 H0", WOOD)
    s.dot(0, -62, 42, CREAM, 5)
    s.line("M0 -92 V-62 L20 -50", INK, 6)
    s.box(-26, 4, 52, 96, darker(WOOD, 0.5))
    s.line("M0 6 L6 66", BRASS, 5)
    s.dot(6, 72, 15, BRASS, 4)


def loaf(s: Sketch) -> None:
    s.limb("M-90 96 L92 -94", "#dba35c", 56)
    s.line("M-72 52 L-30 56 M-36 14 L6 18 M0 -24 L42 -20 M36 -62 L78 -58", CREAM, 9)


def pie(s: Sketch) -> None:
    s.solid("M0 20 H118 L90 86 H0", STEEL)
    s.whole("M0 -74 C30 -80 50 -56 50 -44 C90 -52 104 -20 100 -8 C134 -4 132 36 0 30", "#fff0b8")
    s.line("M0 44 V74 M44 44 L38 74 M84 42 L70 74", both=True)
    s.dot(0, -88, 19, RED, 5)


def bag(s: Sketch) -> None:
    s.limb("M-44 -40 C-50 -124 50 -124 44 -40", WOOD, 12)
    s.solid("M0 -46 H86 C130 20 126 104 96 108 H0", s.potion)
    s.limb("M-86 -44 H86", BRASS, 10)
    s.pair("M50 14 L72 46 L50 78 L28 46 Z", CREAM, 4)


def skate(s: Sketch) -> None:
    s.shape("M-70 20 L-136 6 L-112 36 L-138 66 L-70 56 Z", SPARK)
    s.shape("M-72 -104 H6 L14 -24 C90 -14 118 14 112 66 H-76 Z", RED)
    s.line("M-14 -76 H18 M-12 -52 H22 M-6 -28 L26 -36", CREAM, 7)
    for x in (-40, 74):
        s.dot(x, 94, 26, STEEL, 5)


def key(s: Sketch) -> None:
    with s.at(0, 0, turn=-40):
        s.limb("M-40 0 H124 M116 0 V44 M78 0 V34", BRASS, 18)
        s.dot(-80, 0, 54, BRASS, 5)
        s.dot(-84, 0, 24, darker(BRASS, 0.7), 5)


def bell(s: Sketch) -> None:
    s.dot(14, 92, 22, IRON, 5)
    s.limb("M0 -120 V-80", WOOD, 20)
    s.solid("M0 -88 C84 -88 54 30 104 70 V84 H0", BRASS)
    s.line("M92 -70 Q116 -40 112 -6 M112 -92 Q140 -52 134 -10", WHITE, 6, both=True)


def anvil(s: Sketch) -> None:
    s.limb("M10 -200 V-40", "#d9a866", 8)
    s.shape("M-132 -44 H112 V-4 Q44 6 46 56 L88 76 V104 H-64 V76 L-22 56 Q-20 14 -132 -44 Z", IRON)
    s.line("M-70 -28 H94", STEEL, 7)


def peel(s: Sketch) -> None:
    s.pair("M10 -50 C50 -20 50 60 132 62 C90 112 10 80 0 10 Z", "#f2c530")
    s.whole("M0 -92 H12 C44 -30 44 60 0 116", "#ffe066")
    s.box(-11, -112, 22, 22, WOOD)


def hatch(s: Sketch) -> None:
    s.whole("M0 10 H86 L126 112 H0", INK)
    s.solid("M0 -112 H100 L86 10 H0", WOOD)
    s.line("M0 -112 V10 M50 -112 L43 10", both=True)
    s.dot(-20, 66, 10, SPARK)
    s.dot(20, 66, 10, SPARK)


def stairs(s: Sketch) -> None:
    s.shape("M-124 116 V60 H-62 V44 H0 V-52 H62 V-108 H124 V116 Z", WOOD)
    s.limb("M-128 58 H-62 M-4 -54 H62 M58 -110 H126 M-72 -14 L-8 18", "#d9a866", 10)
    s.spark(-70, -66, 1.3, -20)


def bottle(s: Sketch) -> None:
    s.line("M60 -94 L130 -122 M64 -84 H136 M60 -74 L126 -46", GLASS, 7)
    s.limb("M-24 -40 V-92 L42 -84 M-24 -104 L-78 -118", STEEL, 14)
    with s.at(-24, 0):
        s.solid("M0 -56 H20 Q62 -36 60 20 V124 H0", "#4fb4e8")
        s.box(-60, 24, 120, 54, CREAM)


def cannon(s: Sketch) -> None:
    for _ in range(9):
        s.dot(s.between(70, 136), s.between(-136, -50), 8, s.pick((RED, SPARK, WHITE, s.potion)), 3)
    s.shape("M-100 84 C-140 50 -124 10 -96 -4 L48 -88 L90 -22 Z", IRON)
    s.limb("M44 -92 L92 -18", BRASS, 14)
    s.dot(-24, 70, 52, WOOD, 5)
    s.dot(-24, 70, 15, BRASS, 5)


def plunger(s: Sketch) -> None:
    with s.at(0, 0, turn=50):
        s.line("M-96 30 L0 104 L96 30", CREAM, 5)
        s.limb("M-98 30 Q0 -50 98 30", IRON, 12)
        s.limb("M0 -70 V124", "#d9a866", 14)
        s.solid("M0 -62 C40 -62 52 -90 54 -126 H0", RED)


def straw(s: Sketch) -> None:
    s.limb("M-116 86 L40 -24", CREAM, 26)
    s.line("M-96 56 L-74 72 M-56 28 L-34 44 M-16 0 L6 16", RED, 10)
    for x, y in ((78, -52), (114, -84)):
        s.dot(x, y, 15, "#6fe06a", 5)


def glove(s: Sketch) -> None:
    s.limb("M-44 10 L-62 -84 M-8 0 L-10 -106 M28 8 L42 -90 M44 56 L100 10", WHITE, 30)
    s.dot(-4, 36, 60, WHITE, 5)
    s.line("M-28 14 L-22 54 M-2 10 V52 M22 14 L18 54")
    s.limb("M-44 104 H38", s.potion, 26)


def tin(s: Sketch) -> None:
    s.limb("M-40 -62 V-94 H40 V-62", IRON, 10)
    s.solid("M0 -66 H112 V96 H0", WHITE)
    s.whole("M0 -38 H18 V-4 H52 V32 H18 V66 H0", "#3fae5a")


def chandelier(s: Sketch) -> None:
    s.limb("M0 -140 V70", BRASS, 10)
    s.limb("M0 50 C30 120 110 100 104 20 M0 30 Q52 70 52 0", BRASS, 9, both=True)
    for _ in s.sides():
        for x, y in ((104, 20), (52, 0)):
            with s.at(x, y):
                s.box(-9, -46, 18, 46, CREAM)
                s.shape("M0 -84 C22 -56 8 -50 0 -50 C-8 -50 -22 -56 0 -84 Z", SPARK, 4)
    s.whole("M0 76 L16 102 L0 130", GLASS, 4)


def rug(s: Sketch) -> None:
    s.whole("M0 -50 H84 L132 90 H0", RED)
    s.whole("M0 -26 L70 18 L0 68", BRASS)
    s.line("M20 90 V108 M56 90 L60 108 M92 90 L98 108 M126 90 L134 108", CREAM, 6, both=True)
    s.limb("M-30 20 Q-36 -40 -14 -84 M30 30 Q40 -20 28 -60", "#6fe06a", 8)
