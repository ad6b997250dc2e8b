"""The check of a play deck."""

from collections import Counter
from dataclasses import replace

import pytest

from deckbuilder.cards.legality import check
from deckbuilder.games.ferrball.review import highlights, review
from tests.games.ferrball.scenario import (
    BLANK,
    CODES,
    HERO,
    card,
    character,
    code,
    house,
    sample_catalog,
    sample_deck,
)

ANY = card("Dial", "Set any slot to any digit.")
ROLES = (HERO, HERO, *CODES[:2])


def problems(*cards, length=3):
    return review(Counter(cards), 2, length).problems


@pytest.mark.parametrize("players", range(2, 7))
def test_the_sample_deck_serves_every_table(players):
    assert check(replace(sample_deck(), players=players), sample_catalog()).problems == ()


def test_each_player_needs_a_character():
    assert problems(*ROLES[1:], *[ANY] * 8) == ("Needs 1 more character: each player takes one.",)


def test_each_player_needs_a_different_code():
    twin = CODES[0]._replace(name="The same digits")
    (problem,) = problems(HERO, HERO, CODES[0], CODES[0], twin, *[ANY] * 8)
    assert problem.startswith("Needs 1 more code card")
    assert problems(HERO, HERO, code(123), code(124), *[ANY] * 8, length=2)


def test_opening_hands_count_the_largest_carries_and_no_traps():
    assert problems(*ROLES, *[ANY] * 8) == ()
    (problem,) = problems(*ROLES, character(carry=6), *[ANY] * 8, *[card("Trap")] * 9)
    assert problem.startswith("Needs 2 more cards for opening hands")


def test_every_code_must_be_settable():
    dials = [card("Dial", "Set any slot to 1 or 2."), card("Dial", "Set slot 3 to 3.")]
    assert problems(*ROLES, *dials, *[BLANK] * 8) == (
        "Code 231 cannot be set: no card sets slot 2 to 3.",
    )
    swap = card("Item", "Ability: Swap two slots.")
    assert problems(*ROLES, *dials, swap, *[BLANK] * 8) == ()


def test_one_characters_ability_does_not_set_everyones_code():
    assert len(problems(*ROLES, character(f"Ability: {ANY.text}"), *[BLANK] * 8)) == 2


def test_a_manual_dial_turns_the_problem_into_a_warning():
    found = review(Counter([*ROLES, card("Dial", "Guess.", "Hunch"), *[BLANK] * 8]), 2, 3)
    assert (found.problems, found.warnings[-1]) == ((), "Hunch, played by hand, may do it.")


def test_a_code_must_fill_the_row():
    deck = replace(sample_deck(), ruleset=house(code_length=4))
    assert (
        "Code 1-2-4 is too short: the code has 4 slots." in check(deck, sample_catalog()).problems
    )


def test_the_shares_of_a_draw_say_that_they_are_of_the_known_cards():
    assert highlights(Counter([*ROLES, ANY, *[BLANK] * 3])) == [
        ("Known cards to draw", "4"),
        ("Dials among them", "25%"),
        ("Traps among them", "0%"),
    ]
