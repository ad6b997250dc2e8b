"""Heads, alone on a stand or on a pair of shoulders."""

from deckbuilder.render.art.palette import INK, SPARK, WHITE
from deckbuilder.render.art.sketch import BRASS, IRON, STEEL, Sketch, darker, lighter
from deckbuilder.render.art.species import Hide, Species

EYE_X, EYE_Y = 40, -12


def head(s: Sketch, species: Species) -> None:
    with s.at(0, 0, s.between(0.94, 1.0), s.between(-8, 8), flip=s.chance(0.5)):
        s.limb("M-76 108 H76", STEEL, 12)
        for _ in s.sides():
            s.box(72, 92, 16, 32, STEEL)
        s.whole("M0 70 H46 L50 128 Q26 138 0 138", darker(s.coat, 0.3))
        face(s, species)
    s.spark(s.between(-176, -158), s.between(-70, 20), 1, -20)
    s.spark(s.between(158, 176), s.between(-70, 20), 0.8, 25)


def face(s: Sketch, species: Species, goggles: bool = False, stitched: bool = True) -> None:
    species.crown(s)
    grafted = stitched and s.chance(0.35)
    s.solid(species.skull, s.coat, s.graft if grafted else "")
    _markings(s, species.body.hide)
    if grafted:
        s.seam("M0 -66 L0 30")
    elif stitched:
        s.seam(s.pick(("M-58 -46 Q-10 -66 44 -54", "M8 -66 Q40 -60 62 -40", "M-80 14 L-58 48")))
    if goggles:
        _goggles(s)
    elif species.body.hide is Hide.BONES:
        _sockets(s)
    else:
        _eyes(s)
    species.muzzle(s)


def _markings(s: Sketch, hide: Hide) -> None:
    dark = darker(s.coat, 0.42)
    match hide:
        case Hide.STRIPES:
            s.pair("M10 -72 L16 -40 L28 -70 Z M78 10 L52 24 L72 28 Z", dark, 0)
        case Hide.SPOTS:
            for x, y, radius in (
                (-30, -54, 8),
                (-62, 22, 7),
                (-8, -44, 5),
                (60, 24, 8),
                (34, -54, 6),
            ):
                s.dot(x, y, radius, dark)
        case Hide.MASK:
            s.pair("M4 -20 Q44 -62 84 -20 L92 14 Q46 34 4 4 Z", darker(s.coat, 0.72), 0)
        case Hide.FEATHERS:
            s.pair("M0 -30 C30 -66 88 -44 78 2 C70 36 24 40 0 20 Z", lighter(s.coat), 0)
        case Hide.SCALES | Hide.SHELL:
            s.detail("M0 -46 Q10 -34 20 -46 M10 -58 Q20 -46 30 -58", dark, both=True)
        case Hide.RINGS | Hide.BARK:
            s.detail("M-40 -54 Q0 -66 40 -54 M-22 -42 Q0 -48 22 -42", dark)
        case Hide.FUR:
            s.detail("M-12 -48 L-6 -36 M2 -50 V-36 M15 -48 L10 -36", dark)


def _eyes(s: Sketch) -> None:
    gaze_x, gaze_y = s.between(-6, 6), s.between(-3, 5)
    iris = s.pick((SPARK, s.potion, WHITE))
    mood = s.pick(("wild", "wild", "fierce", "fierce", "sleepy", "button"))
    radii = (20, 28) if mood == "wild" else (23, 23)
    for side, radius in zip(s.sides(), radii, strict=True):
        if mood == "button" and side == 1:
            s.dot(EYE_X, EYE_Y, 22, s.potion, 5)
            s.line("M32 -20 L48 -4 M48 -20 L32 -4", INK, 5)
            continue
        s.dot(EYE_X, EYE_Y, radius, iris if mood == "fierce" else WHITE, 4.5)
        x, y = EYE_X + gaze_x * side, EYE_Y + gaze_y
        if mood != "fierce":
            s.dot(x, y, radius * 0.56, iris)
        s.oval(x, y, 8, 13 if mood == "fierce" else 9, INK)
        s.dot(x - 3 * side, y - 4, 3, WHITE)
        if mood == "fierce":
            s.shape("M12 -16 L68 -38 Q30 -52 12 -16 Z", darker(s.coat, 0.45), 4)
        elif mood == "sleepy":
            s.shape("M17 -14 C18 -43 62 -43 63 -14 Z", darker(s.coat, 0.25), 4)


def _sockets(s: Sketch) -> None:
    for _ in s.sides():
        s.oval(EYE_X, EYE_Y + 4, 27, 29, INK)
        s.dot(EYE_X - 3, EYE_Y + 6, s.between(6, 12), s.potion)


def _goggles(s: Sketch) -> None:
    s.limb("M-88 -14 H88", IRON, 12)
    rim, gaze = s.pick((BRASS, STEEL)), s.between(-7, 7)
    for side in s.sides():
        s.dot(EYE_X, EYE_Y, 34, rim, 5)
        s.dot(EYE_X, EYE_Y, 23, lighter(s.potion, 0.6), 4)
        s.dot(EYE_X + gaze * side, EYE_Y + 2, 9, INK)
        s.detail("M26 -18 Q29 -26 37 -27", WHITE, 4)
