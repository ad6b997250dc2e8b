from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckbuilder.cards.availability import CardCounts, CollectionSnapshot
from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.cards.completion import completion
from deckbuilder.cards.deck import Entry, Loan, Share, renamed, tally
from deckbuilder.cards.party import essential_types, filling, piles, scarcities
from deckbuilder.cards.party_lists import pull_list, return_list
from deckbuilder.cards.registry import GAMES
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME

PARTS = ("Head", "Torso", "Arms", "Legs")
CARDS = Catalog(
    GAME,
    {
        kind.name.lower(): Card(GAME.key, kind.name, kind.name, "Red", (), "", "", printings)
        for kind in GAME.types
        for printings in [(Printing("Core", "1"), Printing("Moon", "1"))]
    },
)


def deck(name="Pool", number=0, shares=(), built=False, **counts):
    entries = tally(Entry(*pair) for pair in counts.items())
    blank = GAME.new_deck(name, "party")
    return replace(blank, entries=entries, shares=tuple(shares), id=number, built=built)


def snapshot(records, built=()):
    by_key = {record.name.lower(): (record,) for record in records}
    owned = {key: records[0].copies for key, records in by_key.items()}
    return CollectionSnapshot(by_key, owned, {}, CardCounts(built))


def test_filling_levels_the_body_parts():
    free = dict.fromkeys(CARDS.keys, 99)
    assert filling(deck(Head=40, Legs=5), CARDS, free) == {"Torso": 20, "Arms": 20, "Legs": 15}
    assert filling(deck(Head=100), CARDS, free) == {}


def test_when_a_type_runs_out_other_cards_go_in_before_it_is_outnumbered():
    free = {"head": 10, "torso": 99, "arms": 99, "legs": 99, "assistant": 30, "unknown": 9}
    assert filling(deck(), CARDS, free) == dict.fromkeys(PARTS, 20) | {"Head": 10, "Assistant": 30}
    assert filling(deck(), CARDS, {"head": 3}) == {"Head": 3}


def test_filling_leaves_alone_what_the_pool_and_built_decks_need():
    built, unbuilt = deck("Built", 1, built=True, Head=3), deck("Unbuilt", 2, Head=2)
    pool = deck("Pool", 3, [Share(unbuilt), Share(deck("Hers", 4, Head=3), "Ann")], Head=1)
    assert filling(pool, CARDS, snapshot([OwnedCopies("Head", 10)], [built]).unused(pool)) == {
        "Head": 4
    }


@pytest.mark.parametrize(
    ("legs", "warning"),
    [
        (0, "No Legs for 2 players."),
        (1, "Only 1 Legs card for 2 players."),
        (3, "Only 3 Legs cards in 98: players will wait long for one. Add 2 or more."),
        (5, None),
    ],
)
def test_a_scarce_type_is_named(legs, warning):
    found = scarcities(deck(Head=35, Torso=30, Arms=30, Legs=legs), CARDS)
    assert found == ({"Legs": warning} if warning else {})


def test_a_family_that_is_only_a_wider_name_is_not_essential():
    assert [kind.name for kind in essential_types(GAME)] == list(PARTS)
    assert essential_types(GAMES["ferrball"]) == []


def test_the_lists_say_where_cards_come_from_and_go():
    mine, other = deck("Mine", 1, built=True, Head=2), deck("Other", 2, built=True, Arms=1)
    pool = deck("Pool", 4, [Share(mine), Share(deck("Hers", 3, Head=1), "Ann")], Arms=3, Legs=2)
    pool = replace(pool, loans=(Loan("legs", "Bob", 2),))
    owned = snapshot([OwnedCopies("Head", 2), OwnedCopies("Arms", 2, box="Tin")], [mine, other])
    assert pull_list(pool, CARDS, owned).sections == [
        ("Decks that come whole", [(2, "Mine", "Me"), (1, "Hers", "Ann")]),
        ("From my collection", [(3, "Arms", "Tin")]),
        ("Of my cards, these are not free", [(2, "Arms", "Take 1 from Other (1); 1 not owned")]),
        ("Bob: Loose cards", [(2, "Legs", "")]),
    ]
    sorter, *checks = return_list(pool, CARDS, owned).sections
    assert sorter.items[1] == (3, "Head", "2 to Me (Mine), 1 to Ann")
    assert [title for title, _ in checks] == [
        "Me: Mine",
        "Me: Loose cards",
        "Ann: Hers",
        "Bob: Loose cards",
    ]


@st.composite
def nested_pools(draw):
    """Six decks, of which each may pool the ones before it."""
    decks = []
    for number in range(1, 7):
        inner = draw(st.lists(st.sampled_from(decks), max_size=2)) if decks else []
        shares = [Share(each, draw(st.sampled_from(["", "", "Ann"]))) for each in inner]
        made = deck(str(number), number, shares, draw(st.booleans()), Head=draw(st.integers(0, 3)))
        decks.append(replace(made, loans=(Loan("head", "Bob", draw(st.integers(0, 1))),)))
    return decks


@given(nested_pools(), st.integers(1, 11))
def test_no_card_is_lost_or_counted_twice_in_any_nest_of_pools(decks, copies):
    built = [each for each in decks if each.built]
    owned = snapshot([OwnedCopies("Head", copies)], built)
    for wanted in decks:
        assert sum(pile.size for pile in piles(wanted)) == wanted.size
        # A deck is short of cards exactly when building it too would need more than are owned.
        after = CardCounts(list({each.id: each for each in [*built, wanted]}.values()))
        need = owned.needs(wanted).get("head", Entry("", 0)).count
        over = max(0, after.held["head"] - owned.owned["head"])
        assert owned.shortfall(wanted)[0] == min(need, over)


def test_completion_counts_a_copy_for_its_own_set():
    records = {
        "head": (OwnedCopies("Head", 2, "Moon"), OwnedCopies("Head", 1, "Core")),
        "arms": (OwnedCopies("Arms", 3, "Ice"),),
    }
    parts = {part.name: part[2:] for part in completion(CARDS, records)}
    assert parts["Every card"] == parts["Red"] == (6, 2, 2)
    assert parts["Moon"] == parts["Core"] == (6, 1, 0)
    assert (parts["Head"], parts["Legs"]) == ((1, 1, 1), (1, 0, 0))
    assert Counter(part.group for part in completion(CARDS, {}))["Type"] == 6


def test_a_friends_loans_are_summed_when_two_names_become_one():
    pool = GAME.new_deck("Night", "party").with_counts({"Wlof": 1, "Wolf": 2})
    pool = replace(pool, loans=(Loan("wlof", "Ann", 1), Loan("wolf", "Ann", 2)))
    assert renamed(pool, {"Wlof": "Wolf"}).loans == (Loan("wolf", "Ann", 3),)
