from fractions import Fraction
from itertools import combinations
from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckbuilder.analysis.odds import Odds, Want
from deckbuilder.cards.search import search
from deckbuilder.errors import UserError
from deckbuilder.games.frankenfur.analysis.draws import (
    BUILT_IN_WANTS,
    cards_seen,
    earliest_alive_turn,
)

PARTS = {"Wolf Head": 3, "Grizzly Barrel": 3, "Eel Arms": 3, "Hyena Haunches": 3}


def test_three_copies_in_an_opening_hand(catalog, deck_of):
    odds = Odds(deck_of({"Wolf Head": 3, "Deep Dive": 47}), catalog, [Want('!"wolf head"')])
    assert odds.within(7) == 1 - Fraction(comb(47, 7), comb(50, 7))
    assert f"{float(odds.within(7)):.2%}" == "37.04%"


def test_all_four_types_within_eight_cards(catalog, deck_of):
    odds = Odds(deck_of(PARTS | {"Deep Dive": 38}), catalog, BUILT_IN_WANTS["All four"])
    assert odds.within(8) == Fraction(9_154_944, 536_878_650)


QUERIES = st.sampled_from(["t:part", "vp>=3", "-t:assistant", "o:draw or c:red", "vp<4"])
WANTS = st.lists(st.builds(Want, QUERIES, st.integers(1, 3)), min_size=1, max_size=3)


@settings(max_examples=40)
@given(data=st.data(), wants=WANTS, draws=st.integers(0, 6))
def test_overlapping_groups_agree_with_counting_every_hand(catalog, deck_of, data, wants, draws):
    card_names = st.sampled_from([card.name for card in catalog.cards])
    counts = data.draw(st.dictionaries(card_names, st.integers(1, 3), min_size=5, max_size=5))
    deck = deck_of(counts | {"Not a card": 1})
    groups = [{card.name for card in search(catalog, want.query)} for want in wants]
    names = [entry.name for entry in deck.cards.values() for _ in range(entry.count)]
    hits = sum(
        all(
            sum(name in group for name in hand) >= want.at_least
            for group, want in zip(groups, wants, strict=True)
        )
        for hand in combinations(names, draws)
    )
    assert Odds(deck, catalog, wants).within(draws) == Fraction(hits, comb(len(names), draws))


def test_cards_of_a_hidden_set_still_count(catalog, deck_of):
    hidden = type(catalog)(catalog.game, catalog.by_key, frozenset({"Samples"}))
    assert Odds(deck_of(PARTS), hidden, [Want("t:head")]).copies == [3]


@pytest.mark.parametrize("draws", [-1, 13])
def test_an_impossible_draw_is_refused(catalog, deck_of, draws):
    with pytest.raises(UserError, match="12 cards"):
        Odds(deck_of(PARTS), catalog, [Want("t:head")]).within(draws)


def test_going_second_adds_a_card_only_in_party_mode(deck_of):
    duel, party = deck_of({"Deep Dive": 50}), deck_of({"Deep Dive": 100}, mode="party")
    assert [cards_seen(duel, 3), cards_seen(duel, 3, second=True)] == [10, 10]
    assert [cards_seen(party, 3), cards_seen(party, 3, second=True)] == [10, 11]


def test_the_earliest_turn_follows_the_cheapest_parts(catalog):
    cards = [catalog.find(name) for name in PARTS]
    total = sum(card.number("energy_cost") for card in cards)
    assert earliest_alive_turn(cards) == total + 1
    assert earliest_alive_turn(cards, second=True) == total
    assert earliest_alive_turn(cards[1:]) is None
