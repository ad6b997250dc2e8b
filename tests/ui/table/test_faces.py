import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from deckbuilder.cards.card import Printing
from deckbuilder.render.pictures import thumbnails
from deckbuilder.render.pixmaps import back_pixmap, face_pixmap
from deckbuilder.ui.screens.table import drawing, faces


@pytest.fixture
def frame(qapp, monkeypatch):
    """Paints a frame that has time for only one new face."""
    monkeypatch.setattr(faces, "SECONDS_A_FRAME", 0)
    kept = faces.Faces("frankenfur")

    def paint(cards, width=100, angle=0):
        kept.begin_frame()
        images = [kept.get(card, angle, width, 1.0).toImage() for card in cards]
        kept.end_frame()
        return images, kept.late

    paint.kept = kept
    return paint


def face(card, width=100):
    return face_pixmap(card, width).toImage()


def test_a_new_card_shows_its_back_until_there_is_time(frame, card):
    one, two = cards = card("One", "Head"), card("Two", "Legs")
    assert frame(cards) == ([face(one), back_pixmap("frankenfur", 100).toImage()], True)
    assert frame(cards) == ([face(one), face(two)], False)


def test_a_card_that_changes_size_keeps_its_face_meanwhile(frame, card):
    one = card("One", "Head")
    frame([one])
    assert frame([one], 120) == ([face(one)], True)
    assert frame([one], 120) == ([face(one, 120)], False)
    assert len(frame.kept.shown) == 1


def test_a_sideways_card_is_turned_beforehand(frame, card):
    (image,), _ = frame([card("One", "Head")], angle=90)
    assert (image.width(), image.height()) == (140, 100)


def test_a_face_takes_its_picture_once_that_is_decoded(frame, card, tmp_path, qtbot):
    picture = QImage(300, 300, QImage.Format.Format_RGB32)
    picture.fill(QColor("#00ff00"))
    picture.save(path := str(tmp_path / "green.png"))
    pictured = card("One", "Head")._replace(printings=(Printing(image=path),))
    with qtbot.waitSignal(thumbnails().loaded):
        frame([pictured])
    frame([pictured])
    (image,), late = frame([pictured])
    assert (image.pixelColor(50, 60).name(), late) == ("#00ff00", False)


def test_the_board_ends_with_every_face_and_lets_go_when_hidden(user, decks, monkeypatch):
    monkeypatch.setattr(faces, "SECONDS_A_FRAME", 0)
    user.screen.dealer.play(decks[0])
    kept = user.board_view.faces
    user.qtbot.waitUntil(lambda: {card for card, *_ in kept.shown} == {None, *user.me.hand})
    user.window.workspace.show("decks")
    assert not kept.shown


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
def test_a_face_is_stamped_pixel_for_pixel(qapp, card, ratio):
    pixmap = face_pixmap(card("One", "Head"), 101, ratio)
    stamped, drawn = (QImage(400, 400, QImage.Format.Format_RGB32) for _ in range(2))
    for image in (stamped, drawn):
        image.fill(QColor("white"))
    stamped.setDevicePixelRatio(ratio)
    with QPainter(stamped) as painter:
        drawing.image(painter, QRectF(8, 8, 101, 141.4), pixmap)
    with QPainter(drawn) as painter:
        plain = pixmap.toImage()
        plain.setDevicePixelRatio(1)
        painter.drawImage(round(8 * ratio), round(8 * ratio), plain)
    stamped.setDevicePixelRatio(1)
    assert stamped == drawn
