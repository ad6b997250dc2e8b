import shutil
import threading

import pytest
from PIL import Image
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from deckbuilder.cards.card import Card, Printing
from deckbuilder.cards.registry import GAMES
from deckbuilder.games.frankenfur.art.pictures import experiments, paint_art
from deckbuilder.render import faces, icons, pictures, pixmaps
from deckbuilder.render.art import species

MAGENTA = QColor("#ff00ff")
ART, TEXT_BOX = (125, 110), (30, 295)  # on a face 250 pixels wide


def painted(card, width=250, printing=None, paper=True):
    image = QImage(width, round(width / faces.aspect(card.game)), QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        faces.paint_card(painter, image.rect(), card, printing, paper=paper)
    return image


def art(card):
    image = QImage(108, 80, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        painter.scale(0.25, 0.25)
        paint_art(painter, QRectF(0, 0, 432, 320), card, small=False)
    return bytes(image.constBits())


@pytest.fixture
def picture(tmp_path):
    path = tmp_path / "picture.png"
    Image.new("RGB", (500, 700), "#ff00ff").save(path)
    return str(path)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_has_a_design_for_each_color_and_type(game):
    drawn = [icons.color_icon(game.key, color) for color in game.colors]
    drawn += [icons.type_icon(game.key, kind.name) for kind in game.types]
    images = [icon.pixmap(32).toImage() for icon in drawn]
    assert len({bytes(image.constBits()) for image in images}) == len(drawn)


def test_the_app_has_an_icon():
    assert icons.app_icon().pixmap(64).toImage().pixelColor(32, 32).alpha() == 255


def test_art_differs_from_card_to_card(catalog):
    assert len({art(card) for card in catalog}) == len(catalog)


def test_art_follows_the_name_alone(wolf):
    assert art(wolf) == art(wolf._replace(name="WOLF  head", text="", numbers=()))
    assert art(wolf) != art(wolf._replace(name="Old Wolf Head"))


def test_every_creature_and_apparatus_can_be_drawn():
    names = [(each.words, kind) for each in species.SPECIES for kind in ("Head", "Arms", "Legs")]
    names += [(each.words, kind) for each in species.SPECIES for kind in ("Torso", "Assistant")]
    names += [(words, "Experiment") for words in experiments.WORDS.values()]
    cards = [Card("frankenfur", words.split()[0], kind, "Red", ()) for words, kind in names]
    assert len({art(card) for card in cards}) == len(cards)


def test_a_name_calls_for_its_animal():
    assert species.named(["tree", "frog"]) == species.named(["frog"]) != species.named(["tree"])


@pytest.mark.parametrize("width", [110, 250])
@pytest.mark.parametrize("field", ["vp", "energy_cost", "completion_bonus"])
def test_each_number_shows_at_any_size(wolf, field, width):
    changed = wolf._replace(numbers=tuple((dict(wolf.numbers) | {field: 999}).items()))
    assert painted(changed, width, paper=False) != painted(wolf, width, paper=False)


def test_a_small_face_drops_its_fine_print(wolf):
    silent = wolf._replace(text="")
    assert painted(wolf, 110, paper=False) == painted(silent, 110, paper=False)
    assert painted(wolf, 110) != painted(silent, 110)
    assert painted(wolf, 160, paper=False) != painted(silent, 160, paper=False)


def test_a_sample_is_marked(wolf):
    assert painted(wolf) != painted(wolf._replace(sample=True))


def test_a_card_still_being_typed_can_be_painted(wolf):
    image = painted(wolf._replace(name="", color="", numbers=(), text=""))
    assert image.pixelColor(*ART) != QColor("white")


def test_a_picture_is_the_art_or_the_whole_face(wolf, picture):
    as_art = painted(wolf, printing=Printing(image=picture))
    assert as_art.pixelColor(*ART) == MAGENTA != as_art.pixelColor(*TEXT_BOX)
    as_face = painted(wolf, printing=Printing(image=picture, full_face=True))
    assert as_face.pixelColor(*ART) == MAGENTA == as_face.pixelColor(*TEXT_BOX)


def test_a_printing_with_a_picture_is_preferred(wolf, picture):
    card = wolf._replace(printings=(Printing("A"), Printing("B", image=picture)))
    assert painted(card).pixelColor(*ART) == MAGENTA


@pytest.mark.parametrize("content", [None, b"", b"not a picture"])
def test_a_missing_or_broken_picture_gives_generated_art(wolf, tmp_path, content):
    path = tmp_path / "broken.png"
    if content is not None:
        path.write_bytes(content)
    assert painted(wolf, printing=Printing(image=str(path), full_face=True)) == painted(wolf)


def test_a_phone_photo_is_decoded_upright_and_small(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (2000, 1000)).save(tmp_path / "photo.jpg", exif=exif)
    assert pictures.decode(str(tmp_path / "photo.jpg"), 256).size() == QSize(128, 256)


def test_on_screen_a_picture_arrives_from_a_worker(wolf, picture, qtbot, monkeypatch):
    threads, decode = [], pictures.decode

    def watched(path, side):
        threads.append(threading.current_thread())
        return decode(path, side)

    monkeypatch.setattr(pictures, "decode", watched)
    card = wolf._replace(printings=(Printing(image=picture, full_face=True),))
    with qtbot.waitSignal(pictures.thumbnails().loaded):
        assert pixmaps.face_pixmap(card, 250).toImage().pixelColor(*TEXT_BOX) != MAGENTA
    assert pixmaps.face_pixmap(card, 250).toImage().pixelColor(*TEXT_BOX) == MAGENTA
    assert threads and threading.main_thread() not in threads


def test_a_pixmap_is_sharp_and_kept_until_its_card_changes(wolf):
    first = pixmaps.face_pixmap(wolf, 100, 1.5)
    assert (first.size(), first.devicePixelRatio()) == (QSize(150, 210), 1.5)
    assert pixmaps.face_pixmap(wolf, 100, 1.5).cacheKey() == first.cacheKey()
    assert pixmaps.face_pixmap(wolf._replace(color="Blue"), 100, 1.5).toImage() != first.toImage()


def test_an_unknown_card_shows_its_name():
    one, other = (pixmaps.unknown_pixmap("frankenfur", name, 110) for name in ("Wlof", "Eeel"))
    assert one.toImage() != other.toImage()


def test_a_missing_picture_is_shown_once_it_is_back(wolf, picture, qtbot, tmp_path):
    late = tmp_path / "late.png"
    card = wolf._replace(printings=(Printing(image=str(late), full_face=True),))
    qtbot.waitUntil(lambda: not pixmaps.awaits_picture(card, 250, 1.0))

    def shows_it():
        return pixmaps.face_pixmap(card, 250).toImage().pixelColor(*TEXT_BOX) == MAGENTA

    assert not shows_it()
    shutil.copy(picture, late)
    qtbot.waitUntil(shows_it, timeout=20_000)
