"""The business cards of Ferrball's Mansion."""

import pytest
from PIL import Image
from PySide6.QtGui import QColor

from deckbuilder.cards.card import Printing
from deckbuilder.games.ferrball.game import FERRBALL
from deckbuilder.render import faces
from deckbuilder.render.proxies import usual_sheet
from tests.games.ferrball.scenario import card, sample_catalog
from tests.render.test_faces import painted

pytestmark = pytest.mark.usefixtures("qapp")


def pixels(image):
    return bytes(image.constBits())


def test_a_face_is_a_business_card_and_prints_on_that_sheet_by_default():
    assert faces.aspect(FERRBALL.key) == 3.5 / 2
    assert usual_sheet(FERRBALL.key) == "avery-5371"


@pytest.mark.parametrize("width", [120, 350])
def test_every_sample_has_its_own_face(width):
    drawn = {pixels(painted(each, width, paper=False)) for each in sample_catalog()}
    assert len(drawn) == len(sample_catalog())


@pytest.mark.parametrize("kind", FERRBALL.types, ids=lambda kind: kind.name)
def test_each_number_and_the_text_show_on_the_face(kind):
    plain = card(kind.name, name="Same", **{field.key: field.high for field in kind.fields})
    others = [
        plain._replace(numbers=tuple((k, v - (k == field.key)) for k, v in plain.numbers))
        for field in kind.fields
    ]
    others.append(plain._replace(text="Words. " * 280))
    assert len({pixels(painted(each, 350)) for each in (plain, *others)}) == 1 + len(others)


def test_a_users_picture_takes_the_place_of_the_art(tmp_path):
    Image.new("RGB", (300, 300), "#ff00ff").save(tmp_path / "art.png")
    face = painted(card("Item"), 350, Printing(image=str(tmp_path / "art.png")))
    assert face.pixelColor(65, 110) == QColor("#ff00ff")


def test_a_small_item_shows_both_its_text_and_its_weight():
    items = [
        card("Item", text, name="Same", weight=weight)
        for text, weight in (("Heal 2.", 1), ("Heal 3.", 1), ("Heal 2.", 2))
    ]
    assert len({pixels(painted(each, 150, paper=False)) for each in items}) == 3
