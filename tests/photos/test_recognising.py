from collections import Counter

import pytest
from PIL import Image, ImageFilter

from deckbuilder.cards.card import Printing
from deckbuilder.photos.finding import cut
from deckbuilder.photos.looking import look
from deckbuilder.photos.recognising import Match, Recogniser, same_card
from tests.photos import generator
from tests.photos.conftest import ASPECT, CARDS, catalog_of, part, seen
from tests.photos.drawing import face
from tests.photos.layouts import plain

WOLF = CARDS[0]


def photographed(picture):
    photo, (outline,) = generator.photo([picture], 1, (1200, 900))
    return look(cut(photo, outline, ASPECT))


def with_pictures(folder, box=None):
    for card in CARDS:
        face(card, plain).crop(box).save(path := folder / f"{card.name}.jpg")
        yield card._replace(printings=(Printing(image=str(path), full_face=not box),))


@pytest.fixture(scope="module")
def nameless():
    picture = face(WOLF, plain)
    picture.paste(picture.filter(ImageFilter.GaussianBlur(14)).crop((60, 60, 400, 120)), (60, 60))
    return photographed(picture)


def test_a_card_is_known_by_its_name():
    assert Recogniser(catalog_of(CARDS)).match(seen(WOLF)) == Match(WOLF, True)


def test_a_clear_name_is_not_taken_for_one_that_is_like_it():
    assert Recogniser(catalog_of([part("Wolf Grip"), part("Wolf")])).match(seen(WOLF)) is None


@pytest.mark.parametrize("box", [None, (60, 145, 690, 560)], ids=["face", "art"])
def test_a_card_is_known_by_its_picture_and_not_by_its_frame(tmp_path, nameless, box):
    cards = list(with_pictures(tmp_path, box))
    assert Recogniser(catalog_of(cards)).match(nameless) == Match(cards[0], True)
    assert Recogniser(catalog_of(cards[1:])).match(nameless) is None


def test_a_deck_in_columns_is_counted_without_the_names_in_its_text():
    last = part("Eel Tail", text="Search your deck for a card named Heron Stilts.")
    deck = [WOLF, WOLF, CARDS[2], last, CARDS[3], WOLF]
    picture = generator.columns([face(card, plain) for card in deck], 1, (1800, 1000), deep=4)
    found = Recogniser(catalog_of([*CARDS, last])).sightings(picture, ASPECT)
    assert Counter(each.name for each in found) == Counter(card.name for card in deck)


def test_copies_are_the_same_card_and_others_are_not():
    assert same_card(seen(WOLF), photographed(face(WOLF, plain)))
    assert not same_card(seen(WOLF), seen(CARDS[4]))
    assert not same_card(seen(WOLF), seen(part(WOLF.name, numbers=(1, 3, 5))))


def test_pieces_with_no_print_are_told_apart_by_their_art():
    one, other = (look(face(card, plain).crop((200, 145, 500, 560))) for card in CARDS[:2])
    assert same_card(one, one) and not same_card(one, other)
    assert not same_card(one, look(Image.new("RGB", (50, 70))))
