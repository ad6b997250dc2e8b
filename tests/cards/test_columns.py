import pytest

from deckbuilder.cards.columns import card_row, read_card
from deckbuilder.errors import UserError
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME

ROW = {
    "name": "Moth",
    "type": "Body Part - arm",
    "color": "RED",
    "vp": "3,0",
    "energy_cost": " 2 ",
    "completion_bonus": "0",
    "text": "One\r\nTwo\x1b",
}


def test_a_row_has_the_documented_columns_in_order():
    assert list(card_row(GAME, read_card(GAME, ROW)).items()) == [
        ("name", "Moth"),
        ("type", "Arms"),
        ("color", "Red"),
        ("vp", 3),
        ("energy_cost", 2),
        ("completion_bonus", 0),
        ("hp", None),
        ("defense_cost", None),
        ("text", "One\nTwo"),
        ("effect", ""),
        ("set", ""),
        ("number", ""),
        ("rarity", ""),
        ("image", ""),
    ]


@pytest.mark.parametrize(
    ("column", "typed", "cause"),
    [
        ("name", " ", "needs a name"),
        ("type", "", "type is missing"),
        ("color", "Pink", '"Pink" is not a Color'),
        ("energy_cost", "", "Energy Cost is missing"),
        *(("vp", typed, "whole number") for typed in ("-1", "2.5", "1.000", "1000", "X", "1_0")),
        ("text", "a" * 2001, "at most 2,000"),
        ("set", "a" * 201, "set can have at most 200"),
    ],
)
def test_a_bad_value_is_named(column, typed, cause):
    with pytest.raises(UserError, match=cause):
        read_card(GAME, ROW | {column: typed})
