from functools import cache

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.photos.looking import look
from tests.photos.drawing import face
from tests.photos.layouts import plain

ASPECT = 5 / 7


def part(name, kind="Head", color="Red", numbers=(1, 2, 5), text="Draw 2 cards."):
    fields = (field.key for field in FRANKENFUR.card_type(kind).fields)
    return Card(FRANKENFUR.key, name, kind, color, tuple(zip(fields, numbers, strict=True)), text)


CARDS = (
    part("Wolf Grin", "Head", "Red", (1, 2, 5)),
    part("Heron Stilts", "Legs", "Blue", (3, 4, 10), "Discard a card."),
    part("Otter Mask", "Head", "Blue", (2, 1, 3), "Draw a card."),
    part("Yak Hooves", "Legs", "Red", (5, 3, 8)),
    part("Moth Face", "Head", "Red", (4, 2, 6), "Discard 3 cards."),
    part("Crab Shuffle", "Legs", "Blue", (2, 4, 9), "Draw a card."),
)


def catalog_of(cards, game=FRANKENFUR):
    return Catalog(game, {card.key: card for card in cards})


@cache
def seen(card, layout=plain):
    return look(face(card, layout))
