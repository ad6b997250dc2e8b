"""The collection as it is held in memory."""

import pytest

from deckbuilder.cards.card import Printing
from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.cards.owned_lists import Words, in_name_order, matching, sorted_by
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.library import sets

RECORDS = [
    OwnedCopies("anvil %s", 10, "Core", "10", box="b"),
    OwnedCopies("Séance", 9, "Core", "9", "Foil", "Mint", "A", "Igor’s 100%"),
    OwnedCopies("Séance", 77, "Core 2", "1", box="C"),
]


@pytest.fixture
def records(library):
    library.collection.add(GAME, RECORDS)
    return in_name_order(library.collection.snapshot(GAME).records)


def test_records_come_back_as_they_went_in(records):
    assert records == RECORDS


def test_typed_text_cannot_split_a_record(library):
    library.collection.add(GAME, [OwnedCopies("A\x1eB\x1fC", 1, *["x\x1f\x1ey"] * 6)])
    assert dict(library.collection.snapshot(GAME).records) == {
        "a b c": (OwnedCopies("A B C", 1, *["x y"] * 6),)
    }


@pytest.mark.parametrize(
    ("field", "copies"),
    [("copies", [9, 10, 77]), ("set", [9, 10, 77]), ("box", [9, 10, 77]), ("note", [10, 77, 9])],
)
def test_numbers_sort_as_numbers_and_words_in_any_case(records, field, copies):
    assert [record.copies for record in sorted_by(records, field, False)] == copies


@pytest.mark.parametrize(
    ("typed", "copies"), [("SEANCE", [9, 77]), ("igor's foil", [9]), ("77", []), ("", [10, 9, 77])]
)
def test_a_search_reads_every_field_but_the_count(records, typed, copies):
    assert [record.copies for record in matching(records, typed, Words())] == copies


def test_records_of_two_printings_in_one_set_follow_its_new_name(library, catalog):
    printings = Printing("Old", "1"), Printing("Old", "2"), Printing("Other", "1")
    card = catalog.find("Wolf Head")._replace(name="Dire", sample=False, printings=printings)
    library.cards.save(GAME, [card])
    library.collection.add(GAME, [OwnedCopies("Dire", 1, *each[:2]) for each in printings])
    sets.rename(library, GAME, "Old", "New")
    editions = [record.edition for record in library.collection.snapshot(GAME).records["dire"]]
    assert editions == ["New 1", "New 2", "Other 1"]
    assert sets.sizes(library.cards.catalog(GAME))["New"] == 1
