import pytest

from deckbuilder.cards.card import Card


@pytest.fixture(autouse=True)
def application(qapp):
    """Fonts and pixmaps need one."""


@pytest.fixture
def wolf():
    numbers = (("vp", 3), ("energy_cost", 2), ("completion_bonus", 6))
    return Card("frankenfur", "Wolf Head", "Head", "Red", numbers, "When played, draw a card.")
