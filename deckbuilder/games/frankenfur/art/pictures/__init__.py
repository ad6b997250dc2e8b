"""Generated art for a card without a picture: the same for a name, different from card to card."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from deckbuilder.cards.card import Card
from deckbuilder.games.frankenfur.art.colors import PAINTS, UNDYED
from deckbuilder.games.frankenfur.art.pictures.assistants import assistant
from deckbuilder.games.frankenfur.art.pictures.bodies import arms, legs, torso
from deckbuilder.games.frankenfur.art.pictures.experiments import experiment
from deckbuilder.render.art import species
from deckbuilder.render.art.heads import head
from deckbuilder.render.art.scenery import backdrop
from deckbuilder.render.art.sketch import Sketch, words_of

BODY_PARTS = {"Head": head, "Torso": torso, "Arms": arms, "Legs": legs}


def paint_art(painter: QPainter, box: QRectF, card: Card, small: bool) -> None:
    sketch = Sketch(painter, card.key, PAINTS.get(card.color, UNDYED), small)
    words = words_of(card.key)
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
