from pathlib import Path

import pytest

from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.catalog import Catalog
from deckbuilder.games.frankenfur.game import FRANKENFUR

NAMES = (
    "Wolf Head",
    "Eel Arms",
    "1000 Volts",
    "Volts",
    "Igor",
    "Igor (Retired)",
    "Igor's Wrench",
    "Séance",
    'Igor, "The Intern"',
    "=Zap",
    "X-Ray Eyes",
    "#1 Fan",
    "Catch 22",
)


@pytest.fixture
def known():
    """A small catalog of the names that trip readers up."""
    numbers = (("vp", 3), ("energy_cost", 2), ("completion_bonus", 6))
    printings = (Printing("Core Set", "12"),)
    cards = [
        Card("frankenfur", name, "Head", "Red", numbers, printings=printings) for name in NAMES
    ]
    return Catalog(FRANKENFUR, {card.key: card for card in cards})


@pytest.fixture
def real_files():
    """Files that other tools wrote. They are their authors', and not in the project."""
    folder = Path(__file__).parents[3] / "shared" / "samples"
    if not folder.is_dir():
        pytest.skip("other tools' files are not here")
    return folder
