"""Hands and feet. A hand points up from its wrist, and a foot right from its ankle."""

from deckbuilder.render.art.sketch import BONE, FLESH, LEAF, Sketch, darker, lighter

SCALY = "#f5b53a"


def paw(s: Sketch) -> None:
    s.shape(
        "M-34 -48 L-38 -82 L-16 -60 Z M-10 -62 L0 -96 L10 -62 Z M34 -48 L38 -82 L16 -60 Z", BONE, 4
    )
    s.shape("M-21 4 C-48 -14 -48 -62 -18 -60 Q0 -78 18 -60 C48 -62 48 -14 21 4", s.coat)
    s.oval(0, -20, 17, 13, FLESH)
    for x, y in ((-23, -41), (0, -51), (23, -41)):
        s.dot(x, y, 8, FLESH)


def fist(s: Sketch) -> None:
    s.shape("M-21 4 Q-42 -14 -38 -50 Q-30 -68 0 -68 Q34 -68 38 -48 Q42 -14 21 4", s.coat)
    s.line("M-18 -65 V-42 M1 -68 V-42 M20 -64 V-42")
    s.limb("M-30 -22 L-2 -26", lighter(s.coat, 0.3), 13)


def pincer(s: Sketch) -> None:
    s.shape("M-10 -14 C-50 -26 -48 -68 -24 -88 Q-22 -54 0 -42 Z", darker(s.coat))
    s.shape("M-18 2 C-32 -26 -10 -40 6 -46 L0 -58 L10 -64 L2 -102 C62 -80 60 -6 18 6 Z", s.coat)
    s.detail("M26 -66 Q36 -48 30 -26", lighter(s.coat), 5)


def hoof(s: Sketch) -> None:
    s.shape("M-24 -14 L-32 -62 L-6 -66 L0 -46 L6 -66 L32 -62 L24 -14 Z", "#4a3c4c")
    s.shape(
        "M-22 6 L-32 -24 L-16 -18 L-8 -30 L2 -18 L14 -30 L18 -18 L32 -24 L22 6 Z", lighter(s.coat)
    )


def talon(s: Sketch) -> None:
    s.shape(
        "M-42 -44 L-40 -78 L-26 -54 Z M-8 -62 L6 -92 L9 -62 Z M42 -42 L54 -72 L28 -54 Z", BONE, 4
    )
    s.limb("M0 -6 L-32 -48 M0 -6 V-60 M0 -6 L33 -46", s.coat, 16)


def webbed_hand(s: Sketch) -> None:
    s.shape("M0 0 L-42 -50 Q-14 -44 0 -72 Q14 -44 42 -50 Z", lighter(s.coat), 4)
    s.limb("M0 -2 L-40 -50 M0 -2 V-68 M0 -2 L40 -50", s.coat, 10)
    for x, y in ((-42, -53), (0, -72), (42, -53)):
        s.dot(x, y, 11, s.coat, 4)


def twigs(s: Sketch) -> None:
    s.limb("M0 0 L-10 -30 L-36 -52 M-10 -30 L-4 -68 M0 0 L20 -28 L34 -56", s.coat, 11)
    for x, y, turn in ((-36, -52, -50), (-4, -66, 0), (34, -54, 40)):
        with s.at(x, y, turn=turn):
            s.shape("M0 4 Q-24 -14 0 -36 Q24 -14 0 4 Z", LEAF, 4)


def finger_bones(s: Sketch) -> None:
    s.limb(
        "M-8 -14 L-38 -30 M-10 -24 L-22 -52 L-20 -74 M2 -26 L2 -58 L8 -80 M12 -22 L26 -48 L36 -64",
        BONE,
        8,
    )
    s.oval(0, -14, 20, 18, BONE, 5)


def padded_foot(s: Sketch) -> None:
    s.shape("M58 14 L80 32 L56 32 Z", BONE, 4)
    s.shape("M-21 -6 Q-30 32 -16 32 H60 Q70 0 21 -6", s.coat)
    s.line("M28 32 Q32 22 26 14 M45 32 Q49 22 43 14")


def hoofed_foot(s: Sketch) -> None:
    s.shape("M-22 2 L-26 32 H10 L12 20 L18 32 H38 L24 2 Z", "#4a3c4c")
    s.shape("M-20 -14 L-28 10 L-12 4 L-4 12 L6 4 L18 12 L30 6 L20 -14 Z", lighter(s.coat))


def bird_foot(s: Sketch) -> None:
    s.limb("M0 -4 V14 L-28 28 M0 14 L54 14 M0 14 L36 30", SCALY, 10)
    s.shape("M54 6 L76 24 L52 21 Z", BONE, 3.5)


def webbed_foot(s: Sketch) -> None:
    s.shape("M-16 -6 L-20 32 H34 Q44 22 70 28 Q62 14 80 4 Q40 4 16 -6", lighter(s.coat, 0.25))
    s.detail("M4 10 L66 26 M0 14 L32 30")


def roots(s: Sketch) -> None:
    s.limb("M0 -6 Q-6 22 -30 28 M0 -6 Q4 18 14 30 M0 -6 Q24 20 46 14 Q60 14 68 28", s.coat, 13)


def toe_bones(s: Sketch) -> None:
    s.limb("M0 4 L-16 26 M0 4 L34 8 L60 22 M0 6 L24 20 L40 29", BONE, 9)
    s.dot(0, 2, 14, BONE, 5)
