from dataclasses import replace

import pytest

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Entry, Share, tally
from deckbuilder.cards.legality import check, refusal
from deckbuilder.cards.ruleset import Ruleset
from deckbuilder.errors import UserError
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME


@pytest.fixture
def wide(small):
    """Card 0 to Card 99, of each type in turn."""
    cards = [small.cards[n % 6]._replace(name=f"Card {n}") for n in range(100)]
    return Catalog(GAME, {card.key: card for card in cards})


def deck_of(size, mode="one-on-one", players=None):
    entries = tally(Entry(f"Card {n // 3}", 1) for n in range(size))
    return replace(GAME.new_deck("Test", mode, players), entries=entries)


@pytest.mark.parametrize("mode", ["one-on-one", "free-for-all"])
@pytest.mark.parametrize(("size", "legal"), [(49, False), (50, True), (70, True), (71, False)])
def test_fifty_to_seventy_cards(mode, size, legal, wide):
    assert check(deck_of(size, mode), wide).legal is legal


def test_a_short_deck_says_what_it_lacks(wide):
    verdict = check(deck_of(48), wide)
    assert verdict.problems == ("Needs 2 more cards: One-on-One takes at least 50.",)
    assert verdict.shortfall == 2


def test_at_most_three_of_a_name_however_it_is_spelt(wide):
    [problem] = check(deck_of(50).with_count("CARD  0", 4), wide).problems
    assert problem.startswith("Has 4 copies of Card 0")


def test_an_unknown_card_counts_and_is_a_problem_but_the_maybeboard_is_neither(wide):
    deck = deck_of(49).with_count("Moth", 1).with_count("Bat", 9, maybeboard=True)
    verdict = check(deck, wide)
    assert (verdict.size, verdict.unknown) == (50, {"Moth": 1})
    assert verdict.problems == ('"Moth" is not in the catalog.',)


def test_a_missing_body_part_is_only_a_warning(wide):
    verdict = check(GAME.new_deck("Arms", "party").with_count("Card 0", 100), wide)
    assert verdict.legal and "No Head, Torso or Legs" in verdict.warnings[0]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_party_needs_fifty_a_player_and_has_no_other_limit(players, wide):
    pool = replace(GAME.new_deck("Pool", "party", players), shares=(Share(deck_of(49)),) * players)
    assert check(pool, wide).shortfall == players
    assert check(pool.with_count("Card 99", players), wide).legal
    assert check(pool.with_count("Card 0", 5000), wide).legal
    assert refusal(pool, pool.with_count("Card 0", 5000), GAME) is None


@pytest.mark.parametrize(("mode", "players"), [("party", 1), ("party", 5), ("one-on-one", 3)])
def test_a_mode_is_for_so_many_players(mode, players):
    with pytest.raises(UserError, match=f"players, not {players}"):
        GAME.new_deck("Test", mode, players)


def test_the_editor_refuses_a_fourth_copy_and_a_seventy_first_card():
    deck = deck_of(70)
    assert "at most 3 copies" in refusal(deck, deck.with_count("Card 0", 4), GAME)
    assert "at most 70 cards" in refusal(deck, deck.with_count("Card 99", 1), GAME)
    assert refusal(deck, deck.with_count("Card 0", 9, maybeboard=True), GAME) is None


def test_an_imported_fault_can_be_mended_step_by_step():
    deck = deck_of(80).with_count("Card 0", 9)
    assert refusal(deck, deck.with_count("Card 0", 8), GAME) is None


def test_house_rules_move_the_limits(wide):
    rules = Ruleset("Quick", (("copies", 4), ("min_cards", 30)))
    assert check(replace(deck_of(29).with_count("Card 0", 4), ruleset=rules), wide).legal
