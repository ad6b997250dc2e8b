"""Torsos, arms and legs, each ready to be stitched on."""

from collections.abc import Iterator

from deckbuilder.render.art.palette import CREAM, INK, SPARK, WHITE
from deckbuilder.render.art.sketch import (
    BONE,
    BRASS,
    FLESH,
    GLASS,
    IRON,
    LEAF,
    MOUTH,
    STEEL,
    Sketch,
    darker,
    lighter,
)
from deckbuilder.render.art.species import Body, Build, Hide, Species

TRUNKS = (
    "M0 -98 Q60 -104 104 -80 Q118 -40 92 0 Q70 50 76 104 Q40 124 0 124",
    "M0 -98 Q56 -102 88 -76 Q112 -10 104 50 Q96 124 0 124",
    "M0 -98 Q48 -100 84 -78 Q86 -30 104 20 Q126 122 0 124",
)
# From the shoulder: the elbow, then the wrist and the way that the hand points.
ARM_POSES = (
    ((126, 44), (134, -34), 2),
    ((116, 22), (122, -44), -14),
    ((112, 52), (138, -12), 16),
)
# From the hip: the knee and the ankle.
LEG_POSES = (((66, 14), (56, 88)), ((92, 0), (62, 88)), ((54, 16), (70, 88)))


def torso(s: Sketch, species: Species) -> None:
    hide = species.body.hide
    with s.at(0, 0, 1, s.between(-6, 6), flip=s.chance(0.5)):
        _back(s, species.body)
        s.limb("M-54 -108 H54", STEEL, 10)
        s.whole("M0 -126 H32 L42 -88 H0", darker(s.coat))
        _socket(s, 0, -126, 0)
        grafted = s.chance(0.4) and hide is not Hide.BONES
        s.solid(s.pick(TRUNKS), s.coat, s.graft if grafted else "")
        for _ in s.sides():
            _socket(s, 98, -54, 76)
            s.spark(142, -72, 0.8, 62)
        _belly(s, hide)
        if hide is not Hide.BONES:
            s.seam("M-70 -76 L0 -44 L70 -76")
        with s.at(s.pick((0, 0, 34)), -34):
            s.pick((_gauge, _heart, _battery))(s)


def _back(s: Sketch, body: Body) -> None:
    """What shows of the creature from behind its torso."""
    dark = darker(s.coat, 0.3)
    if body.hide is Hide.SHELL:
        s.solid("M0 -106 C110 -106 146 -30 142 30 C138 104 70 134 0 134", "#7a6a35")
        s.line("M96 -6 L140 -12 M96 44 L136 58 M70 90 L100 114", both=True)
    elif body.build in (Build.WINGED, Build.FINNED):
        s.pair(
            "M70 -20 Q130 -40 180 -10 L152 6 L174 32 L140 36 L150 68 L116 60 L112 90 L60 70 Z",
            lighter(s.coat, 0.3),
        )
        s.line("M90 0 L152 6 M90 16 L140 36 M86 36 L116 60", both=True)
    elif body.build is Build.BONELESS:
        s.limb("M60 96 C150 130 186 60 146 34 Q126 22 140 0", dark, 24)
    elif body.hide is Hide.BARK:
        s.limb("M80 30 L136 10 L150 -14 M120 16 L152 36", dark, 12, both=True)
        s.pair("M150 -10 Q140 -46 176 -50 Q184 -16 150 -10 Z", LEAF, 4)
    elif body.hide in (Hide.SCALES, Hide.RINGS):
        s.pair("M80 -24 L146 -8 L90 16 L142 42 L84 54 L124 94 L60 90 Z", lighter(s.coat))
    elif body.hide is not Hide.BONES:
        s.pair("M30 -104 L62 -126 L68 -106 L96 -116 L92 -80 Z", dark)
        s.pair("M80 -20 L126 2 L108 14 L130 44 L110 50 L122 84 L60 96 Z", dark)


def _socket(s: Sketch, x: float, y: float, turn: float) -> None:
    with s.at(x, y, turn=turn):
        s.oval(0, 0, 35, 15, STEEL, 5)
        s.oval(0, -1, 21, 7, IRON)


def _belly(s: Sketch, hide: Hide) -> None:
    pale, dark = lighter(s.coat), darker(s.coat, 0.42)
    belly = "M0 -20 C44 -20 58 30 56 64 C54 100 28 110 0 110"
    match hide:
        case Hide.BONES:
            s.whole("M0 -76 Q84 -78 76 -20 Q62 40 58 96 L0 108", MOUTH, 4)
            s.limb(
                "M0 -56 Q50 -70 76 -44 M0 -22 Q48 -34 72 -6 M0 12 Q42 2 64 28 M0 46 Q34 38 52 58",
                BONE,
                11,
                both=True,
            )
            s.limb("M0 -78 V104", BONE, 15)
        case Hide.SHELL:
            s.solid("M0 -66 C60 -66 86 -20 84 30 C82 90 44 114 0 114", "#d6bd6e")
            s.whole("M0 6 H24 L40 38 L24 70 H0", "#b3953f", 4)
            s.line("M24 6 L56 -44 M40 38 H83 M24 70 L44 102", both=True)
        case Hide.BARK:
            s.line("M-62 -30 Q-46 20 -58 84 M60 -20 Q48 30 58 90 M-28 4 V30 M30 84 V106", dark, 5)
            s.oval(0, 56, 24, 32, MOUTH, 5)
            s.line("M9 50 V56", SPARK, 8, both=True)
            s.pair("M58 -92 Q62 -132 104 -132 Q102 -94 58 -92 Z", LEAF, 4)
        case Hide.RINGS:
            s.whole(belly, pale, 4)
            s.line("M0 14 Q50 14 84 -4 M0 46 Q46 46 76 32 M0 78 Q44 78 74 66", INK, 4, both=True)
        case Hide.SCALES | Hide.FEATHERS:
            s.whole(belly, pale, 4 if hide is Hide.SCALES else 0)
            s.line(
                "M0 20 Q10 42 20 20 Q30 42 40 20 M0 58 Q8 56 10 46 Q20 68 30 46 Q38 64 48 48 "
                "M0 74 Q10 96 20 74 Q30 94 40 74",
                dark,
                3.5,
                both=True,
            )
        case _:
            s.whole("M0 -24 L20 -8 L38 -14 L40 10 L56 20 L50 42 Q60 104 0 110", pale, 0)
            s.seam("M0 0 Q6 50 -2 96")
            if hide is Hide.STRIPES:
                s.pair(
                    "M88 -14 L50 -4 L82 4 Z M76 30 L52 42 L74 48 Z M74 70 L50 80 L74 88 Z", dark, 0
                )
            elif hide is Hide.SPOTS:
                for x, y, radius in (
                    (-68, -26, 12),
                    (-62, 26, 8),
                    (68, -10, 10),
                    (62, 76, 9),
                    (-60, 78, 11),
                ):
                    s.dot(x, y, radius, dark)


def _gauge(s: Sketch) -> None:
    s.dot(0, 0, 32, BRASS, 5)
    s.dot(0, 0, 22, CREAM, 3)
    s.line("M6 -15 Q15 -11 16 -2", "#e8455a", 5)
    with s.at(0, 2, turn=s.between(-70, 70)):
        s.line("M0 2 V-16")


def _heart(s: Sketch) -> None:
    s.dot(0, 0, 34, STEEL, 5)
    s.dot(0, 0, 25, GLASS, 3)
    s.whole("M0 -7 C8 -24 32 -6 0 17", "#e8455a", 3)


def _battery(s: Sketch) -> None:
    s.line("M14 -24 V-32", BRASS, 10, both=True)
    s.box(-28, -26, 56, 52, IRON)
    s.spark(0, 0, 0.72)


def arms(s: Sketch, species: Species) -> None:
    body = species.body
    with s.at(0, 14, 0.98, s.between(-5, 5), flip=s.chance(0.5)):
        for _ in _odd_pair(s):
            _arm(s, body)
        # The yoke that holds the pair together until they have a torso.
        s.whole("M0 2 H40 V62 H0", IRON)
        s.pair("M30 -4 H46 V68 H30 Z", STEEL)
        with s.at(0, 32, 0.74):
            s.pick((_gauge, _heart))(s)
        s.limb("M0 0 V-26", BRASS, 7)
        s.dot(0, -32, 12, BRASS, 5)
        s.spark(0, -86, 1.2, s.between(-10, 20))


def _odd_pair(s: Sketch) -> Iterator[None]:
    """Both sides of a pair of limbs. One is in shade, or came from another creature."""
    coats = s.graft if s.chance(0.4) else darker(s.coat, 0.1), s.coat
    for _, coat in zip(s.sides(), coats, strict=True):
        s.coat = coat
        yield


def _arm(s: Sketch, body: Body) -> None:
    match body.build:
        case Build.WINGED:
            with s.at(36, 32, turn=s.between(-8, 8)):
                s.shape(
                    "M0 -20 Q30 -110 140 -156 Q156 -124 122 -96 Q146 -102 158 -98 "
                    "Q154 -64 120 -54 "
                    "Q140 -50 148 -42 Q132 -14 100 -16 Q112 -6 114 6 Q88 24 62 12 Q40 40 0 22 Z",
                    s.coat,
                )
                s.line("M122 -96 L78 -66 M120 -54 L74 -42 M100 -16 L62 -20 M62 12 L44 -4")
                s.shape(
                    "M0 -20 Q22 -86 90 -124 Q98 -94 76 -82 Q88 -58 62 -48 "
                    "Q68 -22 40 -18 Q36 14 0 14 Z",
                    lighter(s.coat),
                    4,
                )
        case Build.LEATHER_WINGED:
            with s.at(36, 32, turn=s.between(-8, 8)):
                s.shape(
                    "M0 -10 L62 -132 Q130 -126 160 -62 Q126 -70 126 -14 "
                    "Q90 -36 72 22 Q40 -4 0 22 Z",
                    lighter(s.coat, 0.3),
                )
                s.line("M62 -130 Q112 -80 126 -14 M62 -130 Q80 -50 72 22")
                s.shape("M54 -134 L58 -160 L72 -134 Z", BONE, 4)
                s.limb("M0 0 Q40 -40 62 -130 Q130 -126 158 -66", s.coat, 11)
        case Build.FINNED:
            with s.at(36, 32, turn=s.between(-14, 6)):
                s.shape(
                    "M0 -22 Q50 -50 96 -140 Q108 -104 142 -98 Q130 -62 158 -42 Q128 -22 138 12 "
                    "Q70 34 0 24 Z",
                    lighter(s.coat, 0.3),
                )
                s.line("M30 -8 L140 -96 M30 0 L154 -42 M30 8 L134 10")
                s.shape("M0 -24 Q44 -50 62 -30 Q76 0 54 22 Q30 32 0 26 Z", s.coat)
        case Build.BONELESS:
            with s.at(36, 32, turn=s.between(-12, 4)):
                _tentacle(s)
        case _:
            (x, y), (wrist_x, wrist_y), turn = s.pick(ARM_POSES)
            bony = body.hide is Hide.BONES
            if bony:
                s.limb(f"M44 32 L{x} {y} L{wrist_x} {wrist_y}", BONE, 16)
                s.dot(x, y, 17, BONE, 5)
            else:
                s.dot((44 + x) / 2 + 2, (32 + y) / 2 - 14, 27, s.coat, 5)
                s.limb(f"M56 32 L{x} {y} L{wrist_x} {wrist_y}", s.coat, 38)
                s.dot((44 + x) / 2 + 2, (32 + y) / 2 - 14, 24, s.coat)
                _limb_marks(s, body.hide, (x + wrist_x) / 2, (y + wrist_y) / 2 + 8)
            with s.at(wrist_x, wrist_y, turn=turn):
                body.hand(s)


def _tentacle(s: Sketch) -> None:
    s.shape(
        "M0 -24 C70 -6 96 -30 76 -70 C50 -126 100 -168 138 -144 C160 -128 152 -98 128 -98 "
        "C140 -112 132 -128 118 -126 C96 -120 104 -96 116 -74 C152 0 84 46 0 26 Z",
        s.coat,
    )
    for x, y, radius in (
        (48, 14, 9),
        (80, 6, 9),
        (104, -18, 9),
        (105, -50, 8),
        (92, -80, 6),
        (88, -108, 5),
    ):
        s.dot(x, y, radius, lighter(FLESH, 0.4), 3)


def _limb_marks(s: Sketch, hide: Hide, x: float, y: float) -> None:
    dark = darker(s.coat, 0.42)
    with s.at(x, y):
        if hide is Hide.SPOTS:
            s.dot(-6, -10, 7, dark)
            s.dot(6, 10, 6, dark)
        elif hide in (Hide.STRIPES, Hide.RINGS, Hide.BARK):
            s.line("M-14 -14 H8 M-8 0 H14 M-14 14 H8", dark, 5)
        else:
            s.seam("M-19 -3 Q0 7 19 -1")


def legs(s: Sketch, species: Species) -> None:
    body = species.body
    s.oval(0, 126, 130, 14, darker(s.paints.sky, 0.25))
    with s.at(0, 0, flip=s.chance(0.5)):
        if body.build is Build.FINNED:
            _fish_tail(s)
        else:
            _tail(s, body)
            for _ in _odd_pair(s):
                _leg(s, body)
            _shorts(s)
        s.whole("M0 -108 H60 L63 -84 Q30 -76 0 -76", IRON)
        s.oval(0, -108, 60, 13, STEEL, 5)
        s.oval(0, -108, 36, 5, s.potion)
        s.box(-12, -94, 24, 20, BRASS)
    s.spark(-104, -116, 0.9, -35)
    s.spark(100, -120, 0.7, 40)


def _tail(s: Sketch, body: Body) -> None:
    if body.build is Build.WINGED:
        s.shape("M40 -70 L150 -104 L134 -76 L166 -66 L134 -50 L152 -26 L50 -40 Z", darker(s.coat))
    elif body.build is Build.JOINTED and body.hide is Hide.FUR:
        s.shape("M50 -66 C110 -44 110 -100 166 -104 C184 -40 120 -4 56 -40 Z", darker(s.coat))
    elif body.build is Build.JOINTED and body.hide in (Hide.STRIPES, Hide.SCALES):
        s.limb("M50 -54 C120 -10 172 -40 150 -90", darker(s.coat), 13)


def _leg(s: Sketch, body: Body) -> None:
    (x, y), (ankle_x, ankle_y) = s.pick(LEG_POSES)
    if body.build is Build.BONELESS:
        with s.at(44, -44, 0.86, 76):
            _tentacle(s)
        s.limb("M20 -40 C50 20 0 60 28 104 Q46 124 62 106", s.coat, 24)
        return
    if body.build is Build.MANY_LEGGED:
        for (x, y), toe in (((136, -66), "170 56"), ((106, -22), "122 112"), ((62, 20), "54 120")):
            s.limb(f"M30 -52 L{x} {y} L{toe}", s.coat, 15)
            s.dot(x, y, 14, lighter(s.coat), 4)
        return
    bone = f"M34 -50 L{x} {y} L{ankle_x} {ankle_y}"
    if body.hide is Hide.BONES:
        s.limb(bone, BONE, 16)
        s.dot(x, y, 17, BONE, 5)
    elif body.hide is Hide.FEATHERS:
        s.limb(bone, "#f5b53a", 12)
        s.limb(f"M34 -50 L{(34 + 3 * x) / 4} {(3 * y - 50) / 4}", s.coat, 44)
    else:
        s.line(f"M34 -50 L{x} {y}", INK, 60)
        s.limb(bone, s.coat, 37)
        s.line(f"M34 -50 L{x} {y}", s.coat, 50)
        _limb_marks(s, body.hide, (x + ankle_x) / 2, (y + ankle_y) / 2)
    with s.at(ankle_x, ankle_y + 4):
        body.foot(s)


def _shorts(s: Sketch) -> None:
    cloth = s.pick(("#6a4fa3", "#3f6f9e", "#a8433f", "#4f7d58", "#70584a"))
    s.solid("M0 -90 H62 L88 -40 L72 -40 L68 -22 L52 -30 L40 -14 L28 -28 L14 -20 L0 -42", cloth)
    with s.at(-42, -56, turn=s.between(-16, 16)):
        s.shape("M-11 -10 H11 V10 H-11 Z", s.potion, 3)
    s.detail("M0 -72 V-48", WHITE)


def _fish_tail(s: Sketch) -> None:
    s.shape(
        "M40 70 Q70 -6 150 -22 Q130 24 108 52 Q140 76 150 118 Q84 122 40 92 Z", lighter(s.coat, 0.3)
    )
    s.line("M64 70 L122 10 M66 84 L122 102")
    s.shape("M-62 -88 C-110 30 -50 132 66 96 L70 62 C10 60 52 0 62 -88 Z", s.coat)
    s.line(
        "M-56 -48 Q-42 -26 -28 -48 Q-14 -26 0 -48 Q14 -26 28 -48 M-54 -12 Q-40 10 -26 -12 "
        "Q-12 10 2 -12 Q14 8 26 -12",
        darker(s.coat, 0.42),
    )
    s.seam("M-58 48 Q-16 48 26 28")
