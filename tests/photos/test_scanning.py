"""Learning from the library."""

from deckbuilder.cards.card import Printing
from deckbuilder.cards.catalog import Catalog
from deckbuilder.photos.scanning import MOST_EXAMPLES, examples
from tests.photos.box import BADGER, GAME, HERON, OTTER


def test_examples_are_own_whole_faces_and_include_the_rare_kinds():
    def pictured(card, number, whole=True, **changes):
        printing = Printing(image=f"{number}.jpg", full_face=whole, id=number)
        return card._replace(name=f"{card.name} {number}", printings=(printing,), **changes)

    rare = pictured(HERON, 1)
    unfit = [pictured(OTTER, 200, whole=False), pictured(OTTER, 201, sample=True)]
    cards = [rare, *(pictured(BADGER, number) for number in range(2, 100)), *unfit]
    chosen = [card for _, card in examples(Catalog(GAME, {card.key: card for card in cards}))]
    assert len(chosen) == MOST_EXAMPLES and rare in chosen and not set(unfit) & set(chosen)
