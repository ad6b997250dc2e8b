"""Ears, horns and muzzles. The head is about 200 wide, around the origin."""

from collections.abc import Callable

from deckbuilder.render.art.palette import INK, SPARK, WHITE
from deckbuilder.render.art.sketch import (
    BONE,
    BRASS,
    FLESH,
    LEAF,
    MOUTH,
    Sketch,
    darker,
    lighter,
)

Feature = Callable[[Sketch], None]


def nothing(s: Sketch) -> None:
    pass


# Behind the skull.


def pointed_ears(s: Sketch) -> None:
    s.pair("M24 -66 Q50 -116 92 -134 Q106 -80 84 -22 Z", darker(s.coat, 0.1))
    s.pair("M48 -62 Q60 -94 83 -110 Q90 -76 78 -44 Z", FLESH, 0)


def round_ears(s: Sketch) -> None:
    for _ in s.sides():
        s.dot(76, -70, 36, darker(s.coat, 0.1), 5)
        s.dot(76, -68, 19, FLESH)


def big_ears(s: Sketch) -> None:
    for _ in s.sides():
        s.oval(104, -52, 54, 60, darker(s.coat, 0.1), 5)
        s.oval(102, -48, 36, 42, FLESH)


def long_ears(s: Sketch) -> None:
    s.pair("M16 -66 C8 -120 40 -150 74 -150 C92 -124 78 -84 58 -56 Z", s.coat)
    s.pair("M32 -70 C30 -106 46 -128 66 -134 C72 -112 62 -88 50 -66 Z", FLESH, 0)


def side_ears(s: Sketch) -> None:
    s.pair("M66 -46 Q110 -72 148 -42 Q120 0 72 -12 Z", darker(s.coat, 0.1))
    s.pair("M80 -36 Q108 -52 128 -40 Q108 -18 80 -22 Z", FLESH, 0)


def floppy_ears(s: Sketch) -> None:
    s.pair("M44 -72 C110 -92 146 -10 140 48 C120 76 92 50 84 0 Z", darker(s.coat, 0.35))


def bat_ears(s: Sketch) -> None:
    s.pair("M20 -66 Q70 -128 148 -132 Q132 -108 142 -86 Q122 -72 128 -48 Q108 -36 92 0 Z", s.coat)
    s.pair("M50 -60 Q80 -104 126 -114 Q114 -60 86 -28 Z", FLESH, 0)


def tufts(s: Sketch) -> None:
    s.pair("M30 -70 Q80 -78 112 -124 Q118 -96 110 -84 L128 -88 Q120 -50 88 -28 Z", darker(s.coat))


def fins(s: Sketch) -> None:
    s.pair(
        "M84 -22 L150 -68 Q142 -38 166 -22 Q148 -2 164 24 Q140 30 142 60 L90 44 Z", s.paints.glow
    )
    s.detail("M96 -6 L160 -22 M98 16 L158 24", both=True)


def dorsal_fin(s: Sketch) -> None:
    s.shape("M-30 -70 Q-16 -128 34 -146 Q18 -110 34 -70 Z", darker(s.coat))
    s.pair("M92 20 Q140 36 162 84 Q124 84 90 68 Z", darker(s.coat))


def horns(s: Sketch) -> None:
    side_ears(s)
    s.pair("M34 -66 C80 -72 100 -96 92 -140 C140 -100 122 -52 66 -40 Z", BONE)
    s.detail("M78 -80 L94 -56 M92 -98 L116 -84", both=True)


def curled_horns(s: Sketch) -> None:
    s.pair(
        "M24 -72 C60 -128 152 -108 152 -34 C152 22 96 40 82 4 C110 14 122 -14 114 -38 "
        "C106 -62 80 -60 66 -44 Z",
        "#e2c58c",
    )
    s.detail("M70 -100 L76 -56 M114 -96 L98 -56 M146 -62 L114 -40 M148 -10 L116 -14", both=True)


def antlers(s: Sketch) -> None:
    s.limb(
        "M34 -66 Q58 -110 134 -120 M60 -98 Q48 -118 52 -140 M92 -113 Q92 -128 102 -142 "
        "M100 -114 Q120 -96 144 -94",
        "#e2c58c",
        11,
        both=True,
    )
    side_ears(s)


def antennae(s: Sketch) -> None:
    s.limb("M28 -68 Q36 -130 88 -120", darker(s.coat), 5, both=True)
    for _ in s.sides():
        s.dot(92, -118, 15, s.potion, 5)


def crest(s: Sketch) -> None:
    s.whole(
        "M0 -146 Q22 -126 20 -104 Q36 -128 58 -128 Q62 -104 46 -88 Q64 -98 82 -92 Q70 -60 0 -50",
        s.potion,
    )


def lure(s: Sketch) -> None:
    fins(s)
    s.limb("M-6 -60 C-14 -150 66 -150 78 -118", darker(s.coat), 5)
    s.dot(80, -104, 17, SPARK, 5)


def mane(s: Sketch) -> None:
    s.whole(
        "M0 -130 L30 -108 L70 -122 L82 -88 L124 -82 L118 -46 L152 -20 L130 10 L150 48 L118 64 "
        "L118 104 L80 106 L58 136 L26 124 L0 142",
        darker(s.coat, 0.4),
    )
    round_ears(s)


def hood(s: Sketch) -> None:
    s.solid("M0 -108 C100 -112 160 -50 150 20 C142 80 80 100 60 140 L0 140", darker(s.coat, 0.3))
    s.line("M112 -30 L136 -38 M116 8 L138 8 M106 46 L124 56", s.paints.glow, 8, both=True)


def leaves(s: Sketch) -> None:
    s.pair("M50 -56 Q90 -104 150 -84 Q128 -30 70 -36 Z", darker(LEAF))
    s.pair("M14 -66 Q24 -128 86 -134 Q88 -76 40 -56 Z", LEAF)
    s.whole("M0 -148 Q40 -104 0 -60", lighter(LEAF, 0.25))
    s.detail("M30 -70 L70 -116 M80 -52 L128 -76", both=True)


def petals(s: Sketch) -> None:
    for turn in range(-120, 121, 40):
        with s.at(0, 10, turn=turn):
            s.shape("M-26 -80 Q-46 -132 0 -148 Q46 -132 26 -80 Z", s.potion)


def shell(s: Sketch) -> None:
    s.solid("M0 -112 C96 -112 156 -30 156 76 L0 90", "#7a6a35")
    s.line("M40 -106 L30 -70 M108 -66 L76 -44 M144 2 L100 14", both=True)
    s.limb("M-156 80 H156", "#d6bd6e", 16)


def spines(s: Sketch) -> None:
    for turn in range(-100, 101, 25):
        with s.at(0, 12, turn=turn):
            s.shape("M-17 -70 L0 -142 L17 -70 Z", lighter(s.coat), 4)


def electrodes(s: Sketch) -> None:
    s.limb("M40 -70 L62 -116", BRASS, 8, both=True)
    s.line("M-58 -120 L-32 -134 L-16 -110 L6 -138 L26 -112 L58 -120", SPARK, 6)
    for _ in s.sides():
        s.dot(64, -120, 13, BRASS, 5)


# Under the eyes.


def _nose(s: Sketch, fill: str = INK) -> None:
    s.whole("M0 22 Q24 22 19 34 Q10 46 0 47", fill, 4)
    s.detail("M-9 29 H-1", WHITE)


def fanged_snout(s: Sketch) -> None:
    s.whole("M0 56 L42 60 Q38 108 0 110", MOUTH)
    s.whole("M0 84 Q22 80 20 100 Q16 120 0 120", FLESH, 4)
    s.pair("M20 70 L31 98 L40 66 Z", WHITE, 3.5)
    s.whole("M0 6 Q22 8 30 26 Q58 42 50 64 Q34 84 0 66", lighter(s.coat))
    s.line("M0 44 V66")
    _nose(s)


def whiskers(s: Sketch) -> None:
    s.pair("M14 68 L23 100 L33 66 Z", WHITE, 3.5)
    s.pair("M0 40 C24 24 58 42 48 64 C40 80 10 80 0 62 Z", lighter(s.coat, 0.75), 4)
    _nose(s, FLESH)
    s.line("M40 50 L128 34 M42 60 L124 70", INK, 3, both=True)


def buck_teeth(s: Sketch) -> None:
    s.pair("M0 62 H16 V94 H0 Z", WHITE, 4)
    s.pair("M0 42 C20 28 50 42 42 62 C34 76 8 74 0 62 Z", lighter(s.coat, 0.75), 4)
    _nose(s, FLESH)
    s.detail("M38 50 L112 38 M38 59 L110 68", both=True)


def tusks(s: Sketch) -> None:
    s.line("M-52 72 Q0 98 52 72", INK, 5)
    s.pair("M38 82 Q62 68 62 24 Q88 62 58 88 Z", BONE, 4)
    s.oval(0, 46, 36, 27, FLESH, 5)
    for _ in s.sides():
        s.oval(13, 46, 6, 11, MOUTH)


def soft_nose(s: Sketch) -> None:
    s.whole("M0 48 C40 48 58 66 54 92 C50 120 20 124 0 124", lighter(s.coat))
    s.line("M14 76 Q22 66 29 72", INK, 7, both=True)
    s.pair("M0 100 H12 V114 H0 Z", WHITE, 3)
    s.line("M-32 94 Q0 108 32 94")


def nose_horn(s: Sketch) -> None:
    soft_nose(s)
    s.solid("M0 -26 Q8 24 24 54 Q14 66 0 66", BONE)


def trunk(s: Sketch) -> None:
    s.pair("M28 56 Q44 104 84 104 Q58 84 52 46 Z", BONE, 4)
    s.shape(
        "M-26 22 C-30 80 -24 134 22 136 Q50 136 56 114 L36 106 Q32 116 22 114 C8 108 22 70 26 22",
        s.coat,
    )
    s.detail("M-14 52 H12 M-14 70 H8 M-12 88 H4")


def beak(s: Sketch) -> None:
    s.whole("M0 50 L34 50 Q24 90 0 94", darker("#f5b53a"))
    s.solid("M0 6 Q28 12 40 48 Q14 62 0 110", "#f5b53a")
    s.detail("M10 30 L15 37", INK, 5, both=True)


def long_beak(s: Sketch) -> None:
    s.shape("M-24 40 L96 138 L26 34 Z", darker("#f5b53a"))
    s.shape("M-26 38 Q-14 4 16 14 Q50 44 104 130 Q30 76 -26 38 Z", "#f5b53a")
    s.detail("M2 28 L10 36", INK, 5)


def grin(s: Sketch) -> None:
    s.oval(0, 58, 62, 42, lighter(s.coat), 4)
    s.whole("M0 56 Q26 56 44 48 Q38 86 0 86", WHITE, 4)
    s.line("M0 56 V86 M20 56 V82", INK, 3, both=True)
    s.line("M8 32 L11 36", INK, 6, both=True)


def bill(s: Sketch) -> None:
    s.whole("M0 60 L56 62 Q44 104 0 104", darker("#f59a3a"))
    s.solid("M0 20 Q24 20 34 42 Q74 54 68 70 Q44 86 0 86", "#f59a3a")
    s.line("M10 42 L13 50", INK, 5, both=True)


def jaws(s: Sketch) -> None:
    s.whole("M0 36 Q46 36 84 20 Q78 92 0 94", MOUTH)
    s.whole("M0 36 Q46 36 84 20 L72 48 L60 33 L50 58 L37 38 L25 62 L12 40 L0 62", WHITE, 3)
    s.whole("M0 90 L11 72 L22 88 L34 68 L44 81 L58 60 L65 69 Q44 94 0 94", WHITE, 3)


def smile(s: Sketch) -> None:
    s.shape("M-2 62 Q-6 112 20 112 Q44 110 38 56 Z", FLESH, 4)
    s.detail("M18 70 L20 94")
    s.line("M-78 36 Q0 88 78 36 M-85 42 L-73 28 M85 42 L73 28", INK, 6)
    s.line("M9 26 L11 30", INK, 6, both=True)


def forked_tongue(s: Sketch) -> None:
    s.limb("M0 68 Q10 92 0 110 L-13 128 M0 110 L13 128", "#e8455a", 5)
    s.pair("M28 62 L38 100 L50 54 Z", WHITE, 3.5)
    s.line("M-74 40 Q0 88 74 40", INK, 6)
    s.line("M9 34 L13 29", INK, 6, both=True)


def tentacles(s: Sketch) -> None:
    s.limb("M66 62 Q92 122 126 104 Q138 90 124 80", darker(s.coat, 0.1), 20, both=True)
    s.limb("M24 72 Q14 128 52 130 Q68 126 62 112", s.coat, 21, both=True)
    s.whole("M0 34 L84 34 Q80 62 70 74 L36 80 L0 76", s.coat, 0)
    s.oval(0, 48, 11, 13, MOUTH, 4)


def mandibles(s: Sketch) -> None:
    s.whole("M0 54 L30 54 Q26 82 0 82", MOUTH, 4)
    s.pair("M34 46 C86 56 72 122 12 130 Q36 112 36 100 L22 96 Q46 80 34 46 Z", darker(s.coat, 0.45))


def sucker(s: Sketch) -> None:
    s.dot(0, 58, 44, FLESH, 5)
    s.dot(0, 58, 31, MOUTH, 3)
    for turn in range(0, 360, 45):
        with s.at(0, 58, turn=turn):
            s.patch("M-8 -29 L0 -11 L8 -29 Z", WHITE)


def bare_teeth(s: Sketch) -> None:
    s.whole("M0 24 Q18 44 13 53 L0 49", INK, 2)
    s.whole("M0 68 L50 64 L48 92 L0 98", WHITE, 4)
    s.line("M0 68 V98 M17 67 V96 M34 66 V94 M0 83 L49 78", INK, 3, both=True)
