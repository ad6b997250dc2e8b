import numpy as np
import pytest
from PIL import Image, ImageFilter, ImageOps

from deckbuilder.cards.columns import read_card
from deckbuilder.games.ferrball.game import FERRBALL
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.photos.geometry import rectangle
from deckbuilder.photos.lines import Line
from deckbuilder.photos.looking import look
from deckbuilder.photos.reading import Reader
from deckbuilder.photos.words import Vocabulary, read_text
from tests.photos.conftest import CARDS, catalog_of, part, seen
from tests.photos.drawing import face
from tests.photos.layouts import plain, ticket

NEW = part("Toad Springs", "Legs", "Red", (4, 1, 12), "Draw 3 cards.")


@pytest.fixture(scope="module")
def reader():
    reader = Reader(catalog_of([]))
    for card in CARDS:
        reader.teach(seen(card), card)
    return reader


def card_of(fields, game=FRANKENFUR):
    return read_card(game, fields.values)._replace(printings=())


@pytest.mark.parametrize("turn, rim", [(0, 0), (180, 25), (90, -25)])
def test_a_new_card_is_read_any_way_up_however_closely_it_was_cut(reader, turn, rim):
    shown = look(ImageOps.expand(face(NEW, plain), rim, "tan").rotate(turn, expand=True))
    fields = reader.read(shown)
    assert (shown.turn + turn) % 360 == 0
    assert card_of(fields) == NEW and not fields.unsure


def test_a_type_and_a_color_that_were_never_taught_are_marked(reader):
    fields = reader.read(seen(part("Bear Torso", "Torso", "Green")))
    assert fields.unsure >= {"type", "color"}
    assert (fields.values["type"], fields.values["color"]) == ("Torso", "Green")


def test_a_covered_number_is_marked(reader):
    covered = face(NEW, plain)
    covered.paste("white", (100, 585, 160, 645))
    assert reader.read(look(covered)).unsure == {"energy_cost"}


def test_before_any_teaching_all_is_marked():
    fields = Reader(catalog_of([])).read(seen(CARDS[0]))
    assert fields.values["name"] == "Wolf Grin" and fields.values["text"] == "Draw 2 cards."
    assert fields.unsure >= {"name", "text", "type", "color"}


def test_a_corrected_card_replaces_what_it_taught():
    reader = Reader(catalog_of([]))
    reader.teach(seen(CARDS[4]), CARDS[4]._replace(numbers=(("vp", 6),)))
    assert reader.read(seen(CARDS[3])).values["vp"] == "8"
    reader.teach(seen(CARDS[4]), CARDS[4])
    assert reader.read(seen(CARDS[3])).values["vp"] == "5"


def test_a_face_with_no_print_is_all_in_doubt(reader):
    fields = reader.read(look(Image.new("RGB", (50, 70), "teal")))
    assert not fields.values["name"] and fields.unsure >= {"name", "type", "color", "text"}


def test_a_face_too_blurred_to_read_is_called_that():
    assert look(face(NEW, plain).filter(ImageFilter.GaussianBlur(9))).blurred
    assert not seen(CARDS[0]).blurred


def test_another_game_is_read_by_its_own_description():
    row = {"name": "Pea Cannon", "type": "Shooting Weapon", "text": "Draw a card."}
    card = read_card(FERRBALL, row | {"weight": "3", "dice": "2", "damage": "-1"})
    card = card._replace(printings=())
    assert card_of(Reader(catalog_of([], FERRBALL)).read(seen(card, ticket)), FERRBALL) == card


@pytest.mark.parametrize(
    "said, chance, meant, sure",
    [
        ("Draw 2 cards.", 1, "Draw 2 cards.", True),
        ("Draw 2 cands.", 0.8, "Draw 2 cards.", False),
        ("Draw 7 cards.", 0.8, "Draw 7 cards.", False),
        ("Draw ten cards.", 0.8, "Draw ten cards.", False),
        ("Draw 2 carda.", 1, "Draw 2 carda.", False),
        ("When played. Discard a card.", 1, "When played, Discard a card.", False),
        ("Discard a card's Upgrade.", 1, "Discard a card's Upgrade.", True),
        ("Draw l card.", 1, "Draw l card.", False),
        ("Draw 2 cards", 1, "Draw 2 cards.", False),
        ("When played draw a card.", 1, "When played draw a card.", False),
        ("Dis-\ncard a card.", 1, "Discard a card.", True),
    ],
)
def test_slips_are_mended_and_numbers_are_not(said, chance, meant, sure):
    words = Vocabulary(FRANKENFUR, ["When played, draw 2 cards, then Discard a card."])
    lines = [
        Line(text, (chance,) * len(text), np.linspace(0, 1, len(text)), rectangle(0, 0, 9, 1), 0)
        for text in said.splitlines()
    ]
    assert read_text(lines, words) == (meant, sure)
