"""Lab assistants: a creature in a coat, holding up a tool of the trade."""

from collections.abc import Sequence

from deckbuilder.games.frankenfur.art.pictures import experiments
from deckbuilder.render.art.heads import face
from deckbuilder.render.art.palette import INK
from deckbuilder.render.art.sketch import IRON, STEEL, Sketch, darker
from deckbuilder.render.art.species import Species

COATS = ("#f4f4f0", "#f4f4f0", "#dff0ea", "#e6e9f7")


def assistant(s: Sketch, species: Species, words: Sequence[str]) -> None:
    tool = experiments.named(words) or s.pick(experiments.HANDHELD)
    cloth = s.pick(COATS)
    with s.at(0, 0, flip=s.chance(0.5)):
        s.limb("M30 100 L104 130 L122 72", darker(cloth, 0.13), 34)
        with s.at(-34, 0):
            s.solid("M0 34 L40 40 Q92 52 98 110 L102 210 H0", cloth)
            s.whole("M0 40 H32 L0 126", IRON, 4)
            s.pair("M32 38 L54 62 L38 72 L46 88 L0 130 Z", cloth, 4)
            s.line("M0 130 V210")
            if s.chance(0.5):
                s.pair("M0 68 L24 56 V82 Z", s.potion, 4)
            else:
                s.whole("M0 60 L9 64 L5 74 L11 102 L0 116", s.potion, 3.5)
            s.detail("M-62 112 V96", s.potion, 6)
            s.detail("M-52 112 V100", STEEL, 6)
            s.detail("M-72 112 H-42 V134 H-72 Z", INK)
            with s.at(0, -26, 0.78, s.between(-9, 7)):
                face(s, species, goggles=s.chance(0.6))
        with s.at(126, -6, 0.52, s.between(2, 14)):
            tool(s)
        s.dot(121, 62, 22, s.coat, 5)
        s.detail("M104 55 H118 M103 66 H118")
