from dataclasses import replace

import pytest
from PIL import Image

from deckbuilder.cards.deck import Entry, Share, tally
from deckbuilder.errors import UserError
from deckbuilder.formats import deck_picture


@pytest.fixture
def pictured(qapp, catalog, tmp_path):
    def read(deck):
        (path,) = deck_picture.write(deck, catalog, tmp_path / "deck.png")
        with Image.open(path) as image:
            assert image.format == "PNG"
            return image.copy()

    return read


def test_a_deck_is_about_the_shape_of_a_screen(pictured, library, catalog):
    image = pictured(library.decks.all(catalog.game)[0])
    assert 1.1 < image.width / image.height < 2.3


def test_counts_unknown_names_and_pooled_decks_show(pictured, catalog):
    deck = catalog.game.new_deck("One").with_count("Wolf Head", 1)
    others = (
        deck.with_count("Wolf Head", 2),
        deck.with_count("Mystery", 1),
        replace(deck, shares=(Share(deck.with_count("Eel Arms", 1)),)),
    )
    below_the_title = [
        image.crop((0, 180, *image.size)).tobytes() for image in map(pictured, (deck, *others))
    ]
    assert len(set(below_the_title)) == 4


def test_too_many_names_are_refused(pictured, catalog):
    entries = tally(Entry(f"Card {number}", 1) for number in range(1001))
    with pytest.raises(UserError, match="at most 1,000 names"):
        pictured(replace(catalog.game.new_deck("Many"), entries=entries))
