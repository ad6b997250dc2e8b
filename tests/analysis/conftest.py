from dataclasses import replace

import pytest

from deckbuilder.cards.deck import Entry, tally
from deckbuilder.formats.starters import starter_decks
from deckbuilder.games.frankenfur.game import FRANKENFUR


@pytest.fixture
def starters(catalog):
    return starter_decks(catalog)


@pytest.fixture
def deck_of():
    def make(counts, name="Test", **fields):
        entries = tally(Entry(card, count) for card, count in counts.items())
        return replace(FRANKENFUR.new_deck(name), entries=entries, **fields)

    return make
