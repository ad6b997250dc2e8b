"""A few made-up cards, and scans of them, for the tests of the window and the commands."""

from deckbuilder.cards.card import Printing
from deckbuilder.cards.columns import read_card
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from tests.photos import drawing, generator, layouts

KEYS = "name", "type", "color", "vp", "energy_cost", "completion_bonus", "text", "set"
BADGER, HERON, OTTER = (
    read_card(GAME, dict(zip(KEYS, [*row, "Core"], strict=True)))
    for row in (
        ("Badger Brow", "Head", "Green", "3", "2", "5", "When played, draw a card."),
        ("Heron Stilts", "Legs", "Blue", "1", "4", "7", "When played, draw 2 cards."),
        ("Otter Mitts", "Arms", "Red", "6", "1", "8", "Your Assistants get +1 HP."),
    )
)


def face(card):
    return drawing.face(card, layouts.plain)


def scanned(path, *cards, **options):
    generator.sheet([face(card) for card in cards], len(cards), gap=90).save(path, **options)
    return path


def enter(library, *cards, pictured=False):
    for card in cards:
        image = str(library.pictures.store(face(card))) if pictured else ""
        printing = Printing("Core", image=image, full_face=pictured)
        library.cards.save(GAME, [card._replace(printings=(printing,))])
