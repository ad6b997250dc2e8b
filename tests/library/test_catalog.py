import sqlite3
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.catalog import Catalog
from deckbuilder.formats.samples import open_library
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.library import card_edits, sets
from deckbuilder.library.checks import check_rows
from deckbuilder.library.library import Library
from deckbuilder.library.storage import Damaged

COLUMNS = ("name", "type", "color", "text", "set", "sets", "rarity", "sample", "newest", "vp", "hp")
ODD = st.sampled_from(["", "%s %d", "þÿ", "a\nb", "\x1e\x1f", "“🐺”", '"]', "1"])


@st.composite
def odd_cards(draw, models):
    printings = tuple(
        Printing(draw(ODD), str(number), draw(ODD), full_face=number == 1)
        for number in range(draw(st.integers(1, 3)))
    )
    return draw(st.sampled_from(models))._replace(
        name=f"Card {draw(st.integers(0, 39))}",
        text=draw(ODD),
        effect=draw(ODD),
        printings=printings,
        sample=False,
    )


def assert_alike(catalog, cards):
    plain = Catalog(GAME, cards, catalog.hidden_sets)
    assert list(catalog) == list(plain)
    assert list(catalog.shown) == list(plain.shown)
    for column in COLUMNS:
        assert catalog.column(column) == plain.column(column), column


@settings(max_examples=40)
@given(data=st.data())
def test_any_text_comes_back_as_it_was_saved(library, catalog, data):
    card = data.draw(odd_cards(catalog.cards))
    card_edits.delete_cards(library, GAME, [card])
    library.cards.save(GAME, [card])
    back = library.cards.catalog(GAME).find(card.name)
    printings = tuple(each._replace(id=0) for each in back.printings)
    assert back._replace(printings=printings) == card


@settings(max_examples=3)
@given(data=st.data())
def test_a_catalog_that_follows_edits_is_the_one_a_new_start_reads(tmp_path_factory, data):
    with open_library(tmp_path_factory.mktemp("library")) as library:
        for turn in range(15):
            cards = library.cards.catalog(GAME).cards
            victim = data.draw(st.sampled_from(cards))
            match turn % 5:
                case 0 | 1:
                    new = [data.draw(odd_cards(models)) for models in (cards, [victim])]
                    library.cards.save(GAME, new)
                case 2:
                    renamed = victim._replace(name=f"A{turn} {victim.name}")
                    library.cards.replace(GAME, victim, renamed)
                case 3:
                    card_edits.delete_cards(library, GAME, [victim])
                    sets.hide(library, GAME, "Samples", data.draw(st.booleans()))
                case 4:
                    library.database.undo()
            with Library(library.folder) as again:
                assert_alike(library.cards.catalog(GAME), dict(again.cards.catalog(GAME).by_key))


def test_an_old_catalog_keeps_a_card_that_was_deleted_since(library):
    library.cards.save(GAME, [Card(GAME.key, "Brief", "Experiment", "Red", ())])
    old = library.cards.catalog(GAME)
    card_edits.delete_cards(library, GAME, [Card(GAME.key, "Brief", "", "", ())])
    assert old.find("brief").name == "Brief"
    with pytest.raises(KeyError):
        library.cards.catalog(GAME).by_key["brief"]


@pytest.mark.parametrize("garbage", ["c3", "fe", "ff"])
def test_garbled_text_is_damage_and_never_another_card(garbage, library):
    with closing(sqlite3.connect(library.database.path)) as file, file:
        file.execute(f"UPDATE card SET name = name || x'{garbage}' WHERE key = 'wolf head'")
    with pytest.raises(Damaged), Library(library.folder) as again:
        check_rows(again)
