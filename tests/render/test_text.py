import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from deckbuilder.render import text
from deckbuilder.render.text import TextStyle, fit, paint_text

STYLE = TextStyle(32, 10)


def shown(fitted):
    return " ".join(line.text for line in fitted.lines)


def test_a_short_text_keeps_its_size():
    assert fit("Draw a card.", 400, 140, STYLE).size == 32


def test_a_long_text_shrinks_and_keeps_every_word():
    long = " ".join(["When played, draw a card."] * 12)
    fitted = fit(long, 400, 140, STYLE)
    assert 10 < fitted.size < 32
    assert shown(fitted) == long


def test_a_long_word_shrinks_before_it_splits():
    word = "Electroencephalographically"
    assert shown(fit(word, 260, 140, STYLE)) == word


def test_what_cannot_fit_is_visibly_cut_short():
    assert shown(fit("word " * 5000, 400, 140, STYLE)).endswith("…")


def test_line_breaks_markup_and_emoji_stay_as_typed():
    fitted = fit("🐺 <b>R&D</b>\n\nTwo 🐺", 400, 140, STYLE)
    assert [line.text for line in fitted.lines] == ["🐺 <b>R&D</b>", "Two 🐺"]


def test_no_text_is_no_trouble():
    assert shown(fit(" \n", 400, 140, STYLE)) == ""


@pytest.fixture(params=["sans-serif", "serif", "monospace"])
def any_font(request, monkeypatch):
    monkeypatch.setattr(text, "_family", lambda display: request.param)
    fit.cache_clear()
    yield
    fit.cache_clear()


@pytest.mark.parametrize("words", ["W" * 200, "Quaggy jump " * 30, "word " * 5000, "Wolf"])
def test_ink_stays_in_the_box(any_font, words):
    image = QImage(500, 300, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    blank = image.copy()
    box = QRectF(100, 100, 300, 100)
    with QPainter(image) as painter:
        paint_text(painter, box, words, STYLE, "black")
    assert image != blank
    with QPainter(image) as painter:
        painter.fillRect(box.adjusted(-2, -2, 2, 2), QColor("white"))
    assert image == blank
