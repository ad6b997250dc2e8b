from dataclasses import replace

import pytest

from deckbuilder.cards.card import Printing
from deckbuilder.cards.ruleset import Ruleset
from deckbuilder.errors import UserError
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME


def test_a_users_card_replaces_a_sample_and_never_the_other_way(library, catalog):
    sample = catalog.find("Wolf Head")
    own = sample._replace(text="Mine.", sample=False, printings=(Printing("Box", "1"),))
    library.cards.save(GAME, [own])
    library.cards.save(GAME, [sample])
    card = library.cards.catalog(GAME).find("wolf head")
    assert (card.text, card.sample, card.printings[-1].set) == ("Mine.", False, "Box")


def test_the_catalog_is_the_same_object_until_a_card_changes(library, catalog):
    library.decks.create(GAME.new_deck("Mine"))
    assert library.cards.catalog(GAME) is catalog


def test_a_name_that_is_taken_gets_a_number_or_an_error(library):
    names = [library.decks.create(GAME.new_deck(name)) for name in ("Séance", "seance", "Séance")]
    assert [deck.name for deck in names] == ["Séance", "seance (2)", "Séance (3)"]
    with pytest.raises(UserError, match="already a deck"):
        library.decks.rename(names[1].id, "SEANCE")


def test_a_refused_addition_adds_none_of_its_cards(library):
    deck = library.decks.create(GAME.new_deck("Mine"))
    with pytest.raises(UserError, match="at most 3 copies"):
        library.decks.add(deck.id, {"Moth": 1, "Wolf Head": 4})
    assert library.decks.get(deck.id).size == 0


def test_a_pool_follows_its_decks_and_keeps_the_cards_of_a_deleted_one(library):
    decks = library.decks
    deck = decks.create(GAME.new_deck("Mine").with_count("Wolf Head", 1))
    pool = decks.pool(decks.create(GAME.new_deck("Pool", "party")).id, deck.id, "Ann")
    decks.add(deck.id, {"Wolf Head": 2})
    assert decks.get(pool.id).size == 3
    decks.delete(deck.id)
    assert (decks.get(pool.id).count("Wolf Head"), decks.get(pool.id).shares) == (3, ())
    library.database.undo()
    assert [share.brought_by for share in decks.get(pool.id).shares] == ["Ann"]
    assert decks.get(pool.id).size == 3


def test_a_pool_cannot_hold_itself(library):
    first, second = (library.decks.create(GAME.new_deck(name, "party")) for name in "AB")
    library.decks.pool(first.id, second.id)
    with pytest.raises(UserError, match="into itself"):
        library.decks.pool(second.id, first.id)


def test_a_ruleset_that_comes_with_a_deck_replaces_no_other(library):
    def stored(least):
        rules = Ruleset("Quick", (("min_cards", least),))
        return library.decks.create(replace(GAME.new_deck("Mine"), ruleset=rules)).ruleset.name

    assert [stored(30), stored(40), stored(30), stored(40)] == ["Quick", "Quick (2)"] * 2


def test_a_second_ruleset_of_the_longest_name_is_adopted_under_another(library):
    rule = GAME.house_rules[0]
    first, second = (Ruleset("x" * 200, ((rule.key, rule.default + n),)) for n in (1, 2))
    ids = [library.rulesets.adopt(GAME, each) for each in (first, second, first, second)]
    assert ids[0] != ids[1] and ids[:2] == ids[2:]
