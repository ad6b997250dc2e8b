"""A deck's JSON, from one library to another."""

import gc
import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from deckbuilder.cards.card import Printing
from deckbuilder.cards.deck import Loan, Share
from deckbuilder.cards.registry import GAMES
from deckbuilder.errors import UserError
from deckbuilder.formats import card_json, deck_json, decks
from deckbuilder.formats.samples import open_library
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.library import card_edits


@pytest.fixture
def friend(tmp_path):
    with open_library(tmp_path / "friend") as library:
        yield library


@pytest.fixture
def text(library, catalog, tmp_path):
    """A pool of a pictured card, an edited sample and a sample, with more cards further in."""
    Image.new("RGB", (50, 70), "teal").save(tmp_path / "moth.jpg")
    picture = str(library.pictures.add(tmp_path / "moth.jpg"))
    wolf = catalog.find("Wolf Head")._replace(sample=False, printings=())
    printings = Printing("Night", "1", "Rare", picture, True), Printing("Promo", "007")
    own = [
        wolf._replace(name="Moth", text="Two\nlines", effect="Draw a card.", printings=printings),
        wolf._replace(color="Black"),
        *(wolf._replace(name=name) for name in ("Spare", "Inner", "Inner spare", "Private")),
    ]
    library.cards.save(FRANKENFUR, own)
    inner = FRANKENFUR.new_deck("Ann's").with_count("Inner", 1).with_count("Inner spare", 1, True)
    pool = FRANKENFUR.new_deck("Pool", "party").with_count("Spare", 1, True)
    pool = pool.with_counts({"Moth": 3, "Wolf Head": 2, "Eel Arms": 1})
    return deck_json.write(replace(pool, shares=(Share(inner),)), cards_of(library))


def cards_of(library, game=FRANKENFUR):
    return library.cards.catalog(game)


def receive(library, text, replacing=(), game=FRANKENFUR):
    """Imports the deck, and gives what differed."""
    parsed = decks.read(text, cards_of(library, game))
    assert (parsed.unknown(cards_of(library, game)), parsed.notes) == ([], ())
    conflicts = parsed.carried.conflicts(cards_of(library, game))
    decks.store(library, parsed.deck, parsed.carried, replacing)
    return {each.stored.name: each.differences for each in conflicts}


def test_only_the_decks_own_cards_are_written(text):
    document = json.loads(text)
    names = [card["name"] for card in document["own_cards"]]
    assert names == ["Inner", "Inner spare", "Moth", "Spare", "Wolf Head"]
    assert document["samples"] == ["Eel Arms"]


def test_a_deck_arrives_whole_as_one_undo_step(text, friend):
    before = list(cards_of(friend))
    assert receive(friend, text, {"wolf head"}) == {"Wolf Head": ["Color Red → Black"]}
    assert deck_json.write(friend.decks.find(FRANKENFUR, "Pool"), cards_of(friend)) == text
    assert Path(cards_of(friend).find("Moth").printings[0].image).parent == friend.pictures.folder
    friend.database.undo()
    assert list(cards_of(friend)) == before and not friend.decks.find(FRANKENFUR, "Pool")


def test_the_librarys_card_is_kept_and_a_second_import_adds_nothing(text, friend):
    receive(friend, text)
    after = list(cards_of(friend))
    assert cards_of(friend).find("Wolf Head").sample
    assert list(receive(friend, text)) == ["Wolf Head"]
    assert list(cards_of(friend)) == after


def test_a_deleted_sample_comes_back(text, friend):
    eel = cards_of(friend).find("Eel Arms")
    card_edits.delete_cards(friend, FRANKENFUR, [eel])
    receive(friend, text)
    assert cards_of(friend).find("Eel Arms")._replace(printings=eel.printings) == eel


def test_an_edited_sample_differs_and_keeps_its_picture_when_replaced(text, friend):
    eel = cards_of(friend).find("Eel Arms")
    edited = eel._replace(text="Win.", sample=False, printings=(Printing(image="mine.png"),))
    friend.cards.save(FRANKENFUR, [edited])
    assert receive(friend, text, {"eel arms"})["Eel Arms"] == ["text"]
    now = cards_of(friend).find("Eel Arms")
    assert (now.text, Path(now.printings[0].image).name) == (eel.text, "mine.png")


def test_another_picture_is_a_difference(text, library, friend):
    friend.cards.save(FRANKENFUR, [cards_of(library).find("Moth")._replace(printings=())])
    assert receive(friend, text)["Moth"] == ["picture"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_kind_of_card_travels(game, library, friend):
    own = [
        card._replace(name=f"My {card.name}", sample=False, printings=())
        for card in cards_of(library, game)
    ]
    library.cards.save(game, own)
    deck = game.new_deck("Mine").with_counts({card.name: 1 for card in own})
    receive(friend, deck_json.write(deck, cards_of(library, game)), game=game)
    assert [cards_of(friend, game).find(card.name)._replace(printings=()) for card in own] == own


def test_unpacked_pictures_go_with_the_reading(text, friend):
    parsed = decks.read(text, cards_of(friend))
    picture = Path(parsed.carried.by_key["moth"].printings[0].image)
    assert picture.is_file()
    del parsed
    gc.collect()
    assert not picture.parent.exists()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda d: d["own_cards"][2].update(type="Tail"), '"Moth": "Tail" is not a type'),
        (lambda d: d["own_cards"][2].pop("vp"), "Voltage Points is missing"),
        (lambda d: d["own_cards"].append(d["own_cards"][0] | {"vp": 9}), "Inner twice"),
        (lambda d: d["pictures"].clear(), "picture is not in the file"),
        (lambda d: d["pictures"].update(a="é"), "Picture 2 in the JSON is damaged"),
        (lambda d: d["pictures"].update(a="AAAA"), "not a picture"),
    ],
    ids=range(6),
)
def test_bad_cards_name_their_cause(text, catalog, change, cause):
    change(document := json.loads(text))
    with pytest.raises(UserError, match=cause):
        decks.read(json.dumps(document), catalog)


@settings(max_examples=150)
@given(data=st.data(), value=st.sampled_from([None, True, -1, 2.5, "", "\ud800", [[]], {}]))
def test_a_value_of_any_kind_gives_a_deck_or_a_clear_error(text, friend, data, value):
    document = json.loads(text)
    moth = document["own_cards"][2]
    owner = data.draw(st.sampled_from([document, moth, moth["printings"][0], document["pictures"]]))
    owner[data.draw(st.sampled_from(list(owner)))] = value
    with suppress(UserError):
        parsed = decks.read(json.dumps(document), cards_of(friend))
        decks.store(friend, parsed.deck, parsed.carried)


def test_a_file_too_large_to_import_is_not_written(text, library, monkeypatch):
    monkeypatch.setattr(card_json, "MAX_PICTURE_BYTES", 10)
    with pytest.raises(UserError, match="set archive"):
        deck_json.write(FRANKENFUR.new_deck("Big").with_count("Moth", 1), cards_of(library))


def test_a_released_file_of_version_1_opens_whole(library, catalog):
    parsed = decks.read_file(Path(__file__).parent / "stored" / "deck-1.json", catalog)
    deck = decks.store(library, parsed.deck, parsed.carried)
    counts = {entry.name: entry.count for entry in deck.cards.values()}
    assert counts == {"Eel Arms": 2, "Moth": 1, "Wolf Head": 3}
    assert (deck.name, deck.mode, deck.players, deck.notes) == ("Friday", "party", 3, "Bring dice.")
    assert (deck.tags, deck.cover, list(deck.maybeboard)) == (
        ("party",),
        "Wolf Head",
        ["hammerhead"],
    )
    assert [(share.deck.name, share.brought_by) for share in deck.shares] == [("Ann's", "Ann")]
    assert (deck.loans, deck.entries["eel arms"].tags) == ((Loan("eel arms", "Bo", 1),), ("spare",))
    assert deck.ruleset.changes == (("min_cards", 30),)
