from dataclasses import replace

import pytest
from sqlalchemy import delete

from deckbuilder.cards.card import Printing
from deckbuilder.cards.collection import MAX_OWNED, OwnedCopies
from deckbuilder.cards.deck import Entry, tally
from deckbuilder.cards.party import piles
from deckbuilder.cards.search import search
from deckbuilder.errors import UserError
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.library import card_edits
from deckbuilder.library.library import Library
from deckbuilder.library.tables import CARD, PRINTING

WOLF = "wolf head"


@pytest.fixture
def own(library):
    def own(copies, name="Wolf Head", **extras):
        library.collection.add(GAME, [OwnedCopies(name, copies, **extras)])
        return library.collection.snapshot(GAME)

    return own


@pytest.fixture
def snapshot(library):
    return lambda: library.collection.snapshot(GAME)


@pytest.fixture
def deck(library):
    def deck(name, wolves=0, built=False, pools=()):
        blank = GAME.new_deck(name, "party" if pools else "")
        entries = tally([Entry("Wolf Head", wolves)])
        made = library.decks.create(replace(blank, entries=entries, built=built))
        for pooled, person in pools:
            made = library.party.bring_deck(made.id, pooled.id, person)
        return made

    return deck


def test_copies_of_a_kind_are_one_record_in_the_catalogs_spelling(own, catalog):
    own(2, "wolf  HEAD")
    own(1, finish="Foil")
    own(1, finish="foil")
    printing = catalog.find(WOLF).printings[0]
    plain = OwnedCopies("Wolf Head", 3, printing.set, printing.number)
    assert own(1).records[WOLF] == (plain, plain._replace(copies=2, finish="Foil"))


def test_plain_copies_are_removed_before_foils_and_never_below_none(own):
    own(2)
    own(1, finish="Foil")
    assert [(record.copies, record.finish) for record in own(-2).records[WOLF]] == [(1, "Foil")]
    assert not own(-5).tracked


def test_a_snapshot_never_changes_and_edits_undo(library, own, snapshot):
    before = own(2)
    assert snapshot() is before
    assert (own(1).owned[WOLF], before.owned[WOLF]) == (3, 2)
    assert library.database.undo() == "Add 1 Wolf Head to the collection"
    assert snapshot().owned == {WOLF: 2}
    library.database.redo()
    with Library(library.folder) as again:
        assert again.collection.snapshot(GAME).owned == {WOLF: 3}


def test_too_many_copies_are_refused_whole(own, snapshot):
    own(MAX_OWNED)
    with pytest.raises(UserError, match="At most"):
        own(1)
    assert snapshot().size == MAX_OWNED


def test_an_unknown_name_becomes_known_when_its_card_arrives(library, catalog, own, snapshot):
    own(2, "yeti head")
    yeti = catalog.find(WOLF)._replace(name="Yeti Head", printings=(Printing("Ice", "1"),))
    library.cards.save(GAME, [yeti])
    found = search(library.cards.catalog(GAME), "owned>0", snapshot().counts)
    assert [card.name for card in found] == ["Yeti Head"]
    assert own(1, "Yeti Head").records["yeti head"] == (OwnedCopies("Yeti Head", 3, "Ice", "1"),)


@pytest.mark.parametrize("table", [CARD, PRINTING])
def test_it_outlives_cards_and_printings(library, own, snapshot, table):
    records = own(2).records
    with library.database.edit("Delete") as sql:
        sql.execute(delete(table))
    assert snapshot().records == records


def test_it_follows_a_rename_and_a_new_number(library, catalog, own, snapshot):
    old = catalog.find(WOLF).printings[0]
    own(2)
    library.collection.wish(GAME, {"Wolf Head": 1})
    library.collection.reprint(GAME, "Wolf Head", old, Printing("Moon", "9"))
    library.collection.rename(GAME, "Wolf Head", "Dire Head")
    assert snapshot().records == {"dire head": (OwnedCopies("Dire Head", 2, "Moon", "9"),)}
    assert snapshot().wishes() == {"dire head": Entry("Dire Head", 1)}


def test_entering_a_card_answers_a_wish(library, own):
    own(1)
    library.collection.wish(GAME, {"Wolf Head": 2})
    assert own(1).wished(WOLF) == 1
    assert own(1).wishes() == {}


def test_a_built_deck_holds_its_cards_and_names_itself_as_their_source(
    library, own, snapshot, deck
):
    own(4)
    first, second = deck("First", 3, built=True), deck("Second", 3)
    assert snapshot().free[WOLF] == 1
    assert snapshot().shortfalls(first) == {}
    lack = snapshot().shortfalls(second)[WOLF]
    assert (lack.missing, lack.unowned, lack.sources) == (2, 0, "First (3)")
    assert snapshot().shortfalls(first, second)[WOLF][1:] == (6, 2, 2, ())
    assert snapshot().shortfall(second) == (2, 0)
    library.decks.add(first.id, {"Wolf Head": -1})
    assert snapshot().free[WOLF] == 2
    library.decks.delete(first.id)
    assert snapshot().free[WOLF] == 4


@pytest.mark.parametrize("deck_built", [False, True])
@pytest.mark.parametrize("pool_built", [False, True])
def test_a_pooled_deck_counts_once(own, snapshot, deck, deck_built, pool_built):
    own(4)
    mine = deck("Mine", 3, deck_built)
    pool = deck("Pool", 1, pool_built, [(mine, "me")])
    assert snapshot().free[WOLF] == (0 if pool_built else 1 if deck_built else 4)
    assert (
        snapshot().shortfalls(pool)
        == snapshot().shortfalls(mine)
        == snapshot().shortfalls(pool, mine)
        == {}
    )
    assert snapshot().available(pool)[WOLF] == 4


def test_one_deck_cannot_be_in_two_pools_or_twice_in_one(own, snapshot, deck):
    own(3)
    mine = deck("Mine", 3, built=True)
    assert snapshot().shortfalls(deck("Twice", pools=[(mine, ""), (mine, "")]))[WOLF].missing == 3
    deck("First", built=True, pools=[(mine, "")])
    lack = snapshot().shortfalls(deck("Second", pools=[(mine, "")]))[WOLF]
    assert (lack.missing, lack.sources) == (3, "First (3)")


def test_what_friends_bring_takes_nothing_from_the_collection(library, own, snapshot, deck):
    own(1)
    pool = deck("Pool", 1, True, [(deck("Hers", 3), "Ann")])
    pool = library.party.bring(pool.id, "ANN", {"Wolf Head": 2})
    assert (pool.size, snapshot().holdings.held[WOLF], snapshot().shortfalls(pool)) == (6, 1, {})
    pool = library.party.bring(pool.id, "", {"Wolf Head": -9})
    assert whose(pool) == [("Ann", 3), ("Ann", 2)]
    assert snapshot().free[WOLF] == 1


def test_spares_leave_a_playset_and_what_built_decks_hold(own, snapshot, deck):
    assert own(7).spares(3) == {WOLF: 4}
    deck("One", 3, True), deck("Two", 3, True)
    assert snapshot().spares(3) == {WOLF: 1}


def test_a_friends_cards_stay_theirs_in_a_copy_and_when_their_deck_is_deleted(library, deck):
    hers = deck("Hers", 3)
    pool = deck("Pool", 1, pools=[(hers, "Ann")])
    library.decks.delete(hers.id)
    for each in (library.decks.get(pool.id), library.decks.duplicate(pool.id)):
        assert whose(each) == [("", 1), ("Ann", 3)]


def whose(pool):
    return [(pile.person, pile.size) for pile in piles(pool)]


@pytest.fixture
def lent(library):
    """A pool with one Wolf Head of the user's and two of Ann's."""
    pool = library.decks.create(GAME.new_deck("Pool", "party"))
    library.party.bring(pool.id, "", {"Wolf Head": 1})
    return library.party.bring(pool.id, "Ann", {"Wolf Head": 2})


def test_a_friends_card_that_is_removed_and_added_again_is_the_users(library, lent):
    assert whose(library.decks.add(lent.id, {WOLF: -2})) == [("Ann", 1)]
    assert whose(library.decks.add(lent.id, {WOLF: 2})) == [("", 2), ("Ann", 1)]
    library.database.undo(), library.database.undo()
    assert library.decks.get(lent.id) == lent


def test_one_friend_taking_cards_back_leaves_the_others(library, lent):
    library.party.bring(lent.id, "", {WOLF: -1})
    library.party.bring(lent.id, "Bob", {WOLF: 2})
    assert whose(library.party.bring(lent.id, "Ann", {WOLF: -1})) == [("Ann", 1), ("Bob", 2)]


def test_a_restored_version_knows_who_lent_what(library, catalog, lent):
    library.decks.history.save(lent, "Friday")
    library.party.hand_over(lent.id, None, "Ann", "Bob")
    library.party.bring(lent.id, "Cy", {WOLF: 5})
    wolf = catalog.find(WOLF)
    card_edits.enter(library, GAME, wolf._replace(name="Dire Head"), wolf.printings[0].id)
    friday = next(each for each in library.decks.history.versions(lent) if each.name)
    assert library.decks.restore(friday).loans == (("dire head", "Ann", 2),)


def test_a_pooled_pool_that_comes_back_loose_keeps_its_lenders(library, deck, lent):
    outer = deck("Outer", pools=[(lent, "Bob")])
    library.decks.history.save(outer, "Friday")
    library.decks.add(lent.id, {WOLF: -3})
    restored = library.decks.restore(library.decks.history.versions(outer)[0])
    assert (restored.shares, whose(restored)) == ((), [("Ann", 2), ("Bob", 1)])


def test_a_pool_in_another_mode_is_the_users_and_its_history_has_the_lenders(library, lent):
    assert whose(library.decks.set_mode(lent.id, GAME.modes[0].key)) == [("", 3)]
    restored = library.decks.restore(library.decks.history.versions(lent)[0])
    assert whose(restored) == [("", 1), ("Ann", 2)]


def test_the_card_editors_changes_carry_over(library, catalog, own, snapshot, deck):
    own(2)
    pool = library.party.bring(deck("Pool", pools=[(deck("Empty"), "")]).id, "Ann", {WOLF: 1})
    wolf = catalog.find(WOLF)
    edited = wolf._replace(name="Dire Head", sample=False, printings=(Printing("Moon", "9"),))
    card_edits.enter(library, GAME, edited, wolf.printings[0].id)
    assert snapshot().records == {"dire head": (OwnedCopies("Dire Head", 2, "Moon", "9"),)}
    assert snapshot().needs(library.decks.get(pool.id)) == {}
    library.database.undo()
    assert snapshot().owned == {WOLF: 2}
