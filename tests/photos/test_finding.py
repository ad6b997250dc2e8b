import numpy as np
import pytest
from PIL import Image, ImageFilter

from deckbuilder.errors import UserError
from deckbuilder.photos.finding import cut, find_cards, no_cards
from deckbuilder.photos.geometry import rectangle
from tests.photos import drawing, generator, layouts
from tests.photos.conftest import ASPECT, CARDS

SIZE = 1400, 1050


@pytest.fixture(scope="module")
def faces():
    return [drawing.face(card, layouts.plain) for card in CARDS]


@pytest.mark.parametrize("seed, table", [(1, "planks"), (2, "dark"), (3, "patterned")])
def test_cards_on_a_table_are_found_in_reading_order(faces, seed, table):
    picture, outlines = generator.photo(faces, seed, SIZE, table)
    found = find_cards(picture, ASPECT)
    assert len(found) == len(outlines) and all(map(generator.covers, found, outlines))


@pytest.mark.parametrize("count, gap, margin", [(6, 0, 120), (5, 0, 120), (6, 40, 120), (6, 0, 0)])
def test_a_sheet_is_cut_up_whether_or_not_its_cards_touch(faces, count, gap, margin):
    found = find_cards(generator.sheet(faces[:count], 3, gap, margin), ASPECT)
    places = [(margin + n % 3 * (750 + gap), margin + n // 3 * (1050 + gap)) for n in range(count)]
    assert np.allclose(found, [rectangle(x, y, x + 750, y + 1050) for x, y in places], atol=8)


def test_a_face_from_edge_to_edge_is_one_card(faces):
    assert np.allclose(find_cards(faces[0], ASPECT), [rectangle(0, 0, 750, 1050)])


def test_the_paper_under_a_card_is_not_a_card(faces):
    picture, (paper,) = generator.photo([generator.sheet(faces[:1], 1, 0, 500)], 1, SIZE)
    (card,) = find_cards(picture, ASPECT)
    assert np.ptp(card, axis=0).max() < 0.6 * np.ptp(paper, axis=0).max()


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (500, 700)])
def test_a_blank_picture_has_no_cards(size):
    picture = Image.new("RGB", size, "tan")
    assert find_cards(picture, ASPECT) == []
    assert "No card was found in a.jpg" in str(no_cards(picture, "a.jpg"))


def test_a_blurred_picture_is_called_that(faces):
    sharp = generator.sheet(faces, 3, 40).reduce(2)
    assert "blurred" in str(no_cards(sharp.filter(ImageFilter.GaussianBlur(8)), "a.jpg"))
    assert "blurred" not in str(no_cards(sharp, "a.jpg"))


def test_an_outline_is_straightened_whatever_the_order_of_its_corners(faces):
    lying = generator.sheet(faces[:1], 1, 0, 100).rotate(90, expand=True)
    face = cut(lying, [(100, 100), (1150, 850), (1150, 100), (100, 850)], ASPECT)
    assert faces[0].tobytes() in (face.tobytes(), face.rotate(180).tobytes())


@pytest.mark.parametrize("corners", [[(5, 5)] * 4, [(0, 0), (50, 0), (100, 0), (150, 0)]])
def test_corners_that_make_no_outline_are_refused(faces, corners):
    with pytest.raises(UserError, match="four corners"):
        cut(faces[0], corners, ASPECT)
