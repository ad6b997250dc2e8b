from dataclasses import replace

import pytest

from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.library import history


@pytest.fixture
def decks(library):
    return library.decks


@pytest.fixture
def deck(decks):
    return decks.find(FRANKENFUR, "Shell Garden")


def sizes(decks, deck):
    return [version.deck.size for version in decks.history.versions(deck)]


def test_a_sitting_of_small_edits_makes_one_version(decks, deck, monkeypatch):
    for _ in range(2):
        decks.add(deck.id, {"Wolf Head": 1})
    assert sizes(decks, deck) == [50]
    monkeypatch.setattr(history, "QUIET_SECONDS", -1)
    decks.add(deck.id, {"Wolf Head": 1})
    decks.rename(deck.id, "No card changes")
    assert sizes(decks, deck) == [52, 50]


def test_a_large_edit_always_makes_one_and_undo_takes_it_back(library, decks, deck):
    decks.add(deck.id, {"Wolf Head": 1})
    decks.change(deck.id, "Empty", lambda deck: replace(deck, entries={}))
    assert sizes(decks, deck) == [51, 50]
    library.database.undo()
    assert sizes(decks, deck) == [50]


def test_old_automatic_versions_go_and_named_ones_stay(decks, deck, monkeypatch):
    monkeypatch.setattr(history, "QUIET_SECONDS", -1)
    monkeypatch.setattr(history, "AUTOMATIC_KEPT", 2)
    decks.history.save(deck, "Start")
    for name in ("Wolf Head", "Eel Arms") * 3:
        decks.add(deck.id, {name: 1})
    assert sizes(decks, deck) == [55, 54, 50]


def test_restoring_keeps_what_it_replaces(decks, deck):
    decks.add(deck.id, {"Wolf Head": 1})
    assert decks.restore(decks.history.versions(deck)[0]) == deck
    assert sizes(decks, deck) == [51, 50]


def test_a_restored_pool_has_exactly_its_old_cards(decks, deck):
    other = decks.find(FRANKENFUR, "Deep Mischief")
    pool = decks.create(FRANKENFUR.new_deck("Pool", "party"))
    decks.pool(pool.id, deck.id, "Ann")
    pool = decks.pool(pool.id, other.id)
    decks.history.save(pool, "Friday")
    decks.add(other.id, {"Wolf Head": 1})
    restored = decks.restore(decks.history.versions(pool)[0])
    assert restored.cards == pool.cards
    assert [(share.deck.id, share.brought_by) for share in restored.shares] == [(deck.id, "Ann")]


def test_versions_follow_a_renamed_card(decks, deck):
    decks.history.save(deck.with_count("Þór's 100%", 2).with_count("Wolf Head", 1), "Odd")
    decks.history.rename_card(FRANKENFUR.key, "þor’s 100%", "Wolf Head")
    then = decks.history.versions(deck)[0].deck
    assert (then.count("Wolf Head"), then.size) == (3, 53)


def test_a_recovered_deck_takes_a_free_name(decks, deck):
    decks.delete(deck.id)
    decks.create(FRANKENFUR.new_deck(deck.name))
    assert decks.recover(deck.id) == replace(deck, name="Shell Garden (2)")


def test_only_binned_decks_are_purged_and_it_can_be_undone(library, decks, deck):
    decks.history.save(deck, "Kept")
    decks.purge([deck.id])
    assert decks.exists(FRANKENFUR, deck.id)
    decks.delete(deck.id)
    decks.purge([deck.id])
    assert not decks.names(FRANKENFUR, binned=True) and not sizes(decks, deck)
    library.database.undo()
    assert decks.recover(deck.id) == deck and sizes(decks, deck) == [50]


def test_versions_go_on_after_the_clock_goes_back(decks, deck, monkeypatch):
    for now in (4e9, 2e9, 2e9 + 60, 2e9 + 3600):
        monkeypatch.setattr("time.time", lambda now=now: now)
        decks.add(deck.id, {f"Moth {now}": 1})
    assert sizes(decks, deck) == [53, 51, 50]
