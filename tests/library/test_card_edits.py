from dataclasses import replace

import pytest

from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.cards.search import search
from deckbuilder.errors import UserError
from deckbuilder.formats import samples
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.library import card_edits, sets
from deckbuilder.library.card_edits import Picture, Uses
from deckbuilder.resources import DATA


def zap(name="Zap", vp=1, edition=("Box", "1")):
    return Card(GAME.key, name, "Experiment", "Red", (("vp", vp),), printings=(Printing(*edition),))


def enter(library, *args, printing_id=0, **values):
    return card_edits.enter(library, GAME, zap(*args, **values), printing_id)


def find(library, name):
    return library.cards.catalog(GAME).find(name)


def editions(library, name):
    return [each[:2] for each in find(library, name).printings]


def records(library):
    snapshot = library.collection.snapshot(GAME)
    return [
        (record.name, record.copies, record.set, record.number)
        for some in snapshot.records.values()
        for record in some
    ]


def upgrade(library):
    library.settings.set("samples.frankenfur.digest", 0)
    samples.install(library, GAME, DATA / GAME.key)


def test_a_name_can_have_several_printings(library):
    enter(library)
    enter(library, "ZAP", edition=("Promo", "7"))
    enter(library, edition=("box", "1", "Rare"))
    card = find(library, "zap")
    assert (card.name, [each[:3] for each in card.printings]) == (
        "Zap",
        [("Box", "1", "Rare"), ("Promo", "7", "")],
    )


def test_a_new_card_never_overwrites_one_of_the_users(library):
    enter(library)
    _, other = enter(library, "Pop")
    for printing_id in (0, other.id):
        with pytest.raises(UserError, match='another card named "Zap"'):
            enter(library, "zap", vp=9, printing_id=printing_id)
    assert find(library, "Zap").number("vp") == 1 and find(library, "Pop")


def test_a_rename_reaches_every_place_that_holds_the_name_and_is_one_undo_step(library):
    _, printing = enter(library)
    decks = library.decks
    deck = GAME.new_deck("Mine").with_count("Zap", 2).with_count("Bolt", 1)
    deck = decks.create(replace(deck.with_count("zap", 3, maybeboard=True), cover="ZAP"))
    binned = decks.create(GAME.new_deck("Old").with_count("Zap", 1))
    decks.delete(binned.id)
    decks.history.save(deck, "First")
    library.collection.add(GAME, [OwnedCopies("Zap", 4, "Box", "1")])

    enter(library, "Bolt", printing_id=printing.id)
    after = decks.get(deck.id)
    assert (after.count("Bolt"), after.count("Bolt", True), after.size) == (3, 3, 3)
    assert (after.cover, decks.get(binned.id).count("Bolt")) == ("Bolt", 1)
    assert decks.history.versions(after)[0].deck.count("Bolt") == 3
    assert records(library) == [("Bolt", 4, "Box", "1")] and not find(library, "Zap")

    library.database.undo()
    assert decks.get(deck.id) == deck and records(library) == [("Zap", 4, "Box", "1")]
    assert find(library, "Zap") and not find(library, "Bolt")


def test_a_change_of_spelling_alone_is_a_rename_too(library):
    _, printing = enter(library, "seance of mine")
    deck = library.decks.create(GAME.new_deck("Mine").with_count("seance of mine", 2))
    enter(library, "Séance of Mine", printing_id=printing.id)
    (entry,) = library.decks.get(deck.id).entries.values()
    assert (entry.name, entry.count) == ("Séance of Mine", 2)


def test_a_rename_that_would_pass_the_limit_on_copies_changes_nothing(library):
    _, printing = enter(library)
    library.decks.create(GAME.new_deck("Big").with_count("Zap", 9000).with_count("Bolt", 9000))
    with pytest.raises(UserError, match="9,999"):
        enter(library, "Bolt", printing_id=printing.id)
    assert find(library, "Zap")


def test_owned_copies_follow_a_printing_that_is_renumbered_or_removed(library):
    enter(library)
    _, promo = enter(library, edition=("Promo", "7"))
    library.collection.add(
        GAME, [OwnedCopies("Zap", 1, "Box", "1"), OwnedCopies("Zap", 2, "Promo", "7")]
    )
    card, promo = enter(library, edition=("Promo", "8"), printing_id=promo.id)
    assert records(library) == [("Zap", 1, "Box", "1"), ("Zap", 2, "Promo", "8")]
    with pytest.raises(UserError, match="already has a printing"):
        enter(library, edition=("Box", "1"), printing_id=promo.id)
    card_edits.remove_printing(library, GAME, card, promo)
    assert records(library) == [("Zap", 3, "Box", "1")]
    with pytest.raises(UserError, match="at least one"):
        card_edits.remove_printing(library, GAME, find(library, "Zap"), card.printings[0])


def test_deleting_says_where_and_loses_no_entry_or_owned_copy(library):
    card, _ = enter(library)
    deck = GAME.new_deck("Mine").with_count("Zap", 2).with_count("Zap", 1, maybeboard=True)
    deck = library.decks.create(deck)
    library.decks.delete(library.decks.create(GAME.new_deck("Old").with_count("Zap", 3)).id)
    library.collection.add(GAME, [OwnedCopies("Zap", 4, "Box", "1")])
    places = {"Mine": 2, "Mine (maybeboard)": 1, "Old (in the bin)": 3}
    assert card_edits.uses(library, GAME, [card.key]) == Uses(places, 4)
    assert card_edits.plays(library, GAME)["zap"] == (2, 1)
    card_edits.delete_cards(library, GAME, [card])
    assert not find(library, "Zap")
    assert library.decks.get(deck.id) == deck and records(library) == [("Zap", 4, "Box", "1")]


@pytest.mark.parametrize("way", ["typed", "edited", "renamed", "imported", "pictured"])
def test_a_card_in_a_samples_place_is_the_users_for_good(way, library, catalog):
    sample = catalog.find("Wolf Head")
    (printing,) = sample.printings
    library.collection.add(GAME, [OwnedCopies("Wolf Head", 2)])
    match way:
        case "typed":
            enter(library, "Wolf Head")
        case "edited":
            card_edits.enter(library, GAME, sample._replace(text="Mine."), printing.id)
        case "renamed":
            enter(library, "Wolf Head", printing_id=enter(library)[1].id)
        case "imported":
            library.cards.save(GAME, [zap("Wolf Head")])
        case "pictured":
            card_edits.set_pictures(library, GAME, {printing.id: Picture("a.png")})
    own = find(library, "Wolf Head")
    sets.hide(library, GAME, "Samples")
    upgrade(library)
    assert search(library.cards.catalog(GAME), "") == [own] and not own.sample
    (edition,) = editions(library, "Wolf Head")
    assert edition[0] != "Samples" and records(library) == [("Wolf Head", 2, *edition)]


def test_an_upgrade_brings_back_no_sample_that_was_renamed_or_deleted(library, catalog):
    wolf = catalog.find("Wolf Head")
    card_edits.enter(library, GAME, wolf._replace(name="Dog Head"), wolf.printings[0].id)
    card_edits.delete_cards(library, GAME, [catalog.find("Eel Arms")])
    upgrade(library)
    assert not find(library, "Wolf Head") and not find(library, "Eel Arms")
    assert len(library.cards.catalog(GAME)) == len(catalog) - 1


def test_a_hidden_set_leaves_the_search_but_not_the_decks(library):
    enter(library)
    enter(library, "Pop")
    enter(library, "Pop", edition=("Promo", "1"))
    for name in ("Samples", "Box"):
        sets.hide(library, GAME, name)
    assert [card.name for card in search(library.cards.catalog(GAME), "")] == ["Pop"]
    assert find(library, "Zap")
    sets.hide(library, GAME, "Box", False)
    assert len(search(library.cards.catalog(GAME), "")) == 2


def test_a_renamed_set_stays_hidden_and_keeps_its_owned_copies(library):
    enter(library)
    library.collection.add(GAME, [OwnedCopies("Zap", 2, "Box", "1")])
    sets.hide(library, GAME, "Box")
    sets.rename(library, GAME, "Box", "Core")
    assert library.cards.catalog(GAME).hidden_sets == {"Core"}
    assert records(library) == [("Zap", 2, "Core", "1")]
    enter(library, edition=("Promo", "1"))
    for name, cause in (("core", "twice"), ("samples", "sample cards")):
        with pytest.raises(UserError, match=cause):
            sets.rename(library, GAME, "Promo", name)
    assert editions(library, "Zap") == [("Core", "1"), ("Promo", "1")]
