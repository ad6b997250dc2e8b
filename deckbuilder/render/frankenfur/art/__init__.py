"""Generated art for a card without a picture: the same for a name, different from card to card."""

import re

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from deckbuilder.cards.card import Card
from deckbuilder.render.frankenfur.art import species
from deckbuilder.render.frankenfur.art.assistants import assistant
from deckbuilder.render.frankenfur.art.bodies import arms, legs, torso
from deckbuilder.render.frankenfur.art.experiments import experiment
from deckbuilder.render.frankenfur.art.heads import head
from deckbuilder.render.frankenfur.art.scenery import backdrop
from deckbuilder.render.frankenfur.art.sketch import Sketch
from deckbuilder.render.frankenfur.colors import PAINTS, UNDYED

BODY_PARTS = {"Head": head, "Torso": torso, "Arms": arms, "Legs": legs}


def paint_art(painter: QPainter, box: QRectF, card: Card, small: bool) -> None:
    sketch = Sketch(painter, card.key, PAINTS.get(card.color, UNDYED), small)
    words = _words(card.key)
    creature = species.named(words) or sketch.pick(species.native(card.color))
    sketch.coat = creature.coat or sketch.coat
    painter.save()
    painter.setClipRect(box, Qt.ClipOperation.IntersectClip)
    with sketch.at(box.center().x(), box.center().y() - 4, 1.14 if small else 1):
        backdrop(sketch)
        if card.type in BODY_PARTS:
            BODY_PARTS[card.type](sketch, creature)
        elif card.type == "Assistant":
            assistant(sketch, creature, words)
        else:
            experiment(sketch, words)
    painter.restore()


def _words(name: str) -> list[str]:
    """Each word, as it is and without a plural's s."""
    return [form for word in re.findall("[a-z]+", name) for form in (word, word.removesuffix("s"))]
