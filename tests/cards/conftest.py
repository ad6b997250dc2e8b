import pytest

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.columns import columns, read_card
from deckbuilder.games.frankenfur.game import FRANKENFUR

ROWS = """\
Wolf Head|Head|Red|3|2|6|||||Core
Owl Torso|Torso|Blue|1|1|2|||When played, draw 2 cards.||Core
Eel Arms|Arms|Blue|5|4|9|||||Promo
Frog Legs|Legs|Green|2|3|4|||||Core
Igor, "The Intern"|Assistant|Black|2|||4|1|Sing to the wolf.||Core
Séance|Experiment|Black|4|||||||Promo"""


@pytest.fixture
def small():
    rows = (
        dict(zip(columns(FRANKENFUR), row.split("|"), strict=False)) for row in ROWS.split("\n")
    )
    cards = [read_card(FRANKENFUR, row) for row in rows]
    return Catalog(FRANKENFUR, {card.key: card for card in cards})
