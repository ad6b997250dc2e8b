import random
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest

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


@pytest.mark.parametrize("seed", range(20))
def test_overlapping_groups_agree_with_counting_every_hand(catalog, deck_of, seed):
    chance = random.Random(seed)
    counts = {card.name: chance.randint(1, 3) for card in chance.sample(catalog.cards, 5)}
    deck = deck_of(counts | {"Not a card": 1})
    queries = ["t:part", "vp>=3", "-t:assistant", "o:draw or c:red", "vp<4"]
    wants = [Want(query, chance.randint(1, 3)) for query in chance.sample(queries, 3)]
    groups = [{card.name for card in search(catalog, want.query)} for want in wants]
    names = [entry.name for entry in deck.cards.values() for _ in range(entry.count)]
    draws = chance.randint(0, 6)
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
