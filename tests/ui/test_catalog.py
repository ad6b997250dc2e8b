import re
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from deckbuilder.cards.registry import GAMES
from deckbuilder.cards.search import parse, search
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.ui.panels.catalog.help import examples
from deckbuilder.ui.panels.quick_add import complete
from deckbuilder.ui.widgets import items


@pytest.fixture
def browser(builder):
    return builder.browser


def test_chips_widen_within_a_kind_and_narrow_across(browser, catalog, user):
    for chip in ("Red", "Blue", "Head"):
        user.click(browser.chips.buttons[chip])
    assert list(browser.cards) == search(catalog, "c:red,blue t:head")
    assert browser.status.text() == f"4 of {len(catalog)} cards"
    user.click(browser.reset)
    assert len(browser.cards) == len(catalog)


def test_a_half_typed_query_keeps_the_results_and_hints(browser, catalog, user):
    user.type("t:head o:")
    before = list(browser.cards)
    user.type('"dr')
    assert before and list(browser.cards) == before
    assert browser.status.text() == "Close the quotation marks."
    user.type('aw"')
    assert list(browser.cards) == search(catalog, 't:head o:"draw"')


def test_a_half_typed_filter_shows_what_the_words_before_it_find(browser, catalog, user):
    user.type("c:green vp>")
    assert list(browser.cards) == search(catalog, "c:green")
    assert browser.status.text() == "Type a whole number, as in vp>3."


def test_the_table_sorts_by_a_click_on_a_heading(browser, user):
    user.click(browser.table_button)
    header = browser.table.header
    point = QPoint(header.sectionPosition(browser.table.keys.index("vp")) + 10, 10)
    for descending in (False, True):
        user.click(header.viewport(), point)
        values = [card.number("vp") for card in browser.cards]
        assert values == sorted(values, reverse=descending)


def test_arrows_walk_the_gallery_and_the_preview_follows(builder, browser, user):
    user.press("Down", "Right", "Down")
    assert builder.figures.preview.card == browser.cards[browser.gallery.across + 1]
    user.press("End")
    assert list(browser.view.selected()) == [browser.cards[-1]]
    assert browser.view.viewport().rect().contains(browser.view.rect_of(browser.view.current))


def test_help_tries_an_example(browser, catalog, user):
    user.click(browser.help)
    user.click_button(QApplication.activePopupWidget(), "t:part")
    assert list(browser.cards) == search(catalog, "t:part")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_example_is_a_search(game):
    assert all(parse(query, game) for query, _ in examples(game))


def test_a_search_is_saved_with_its_chips(browser, user):
    user.click(browser.chips.buttons["Green"])
    user.type("vp>2")
    found = list(browser.cards)
    user.command("save this search")
    user.type("Big & green\n")
    user.click(browser.reset)
    user.click(browser.saved)
    user.press("Down", "Return")
    assert list(browser.cards) == found and browser.search.text() == "vp>2"


@pytest.mark.parametrize(
    ("typed", "count", "name"),
    [
        ("3 wolf h", 3, "Wolf Head"),
        ("3x WOLF", 3, "Wolf Head"),
        ("wolf h x2", 2, "Wolf Head"),
        ("head wolf", 1, "Wolf Head"),
        ("-1 wolf h", -1, "Wolf Head"),
        ("1000 v", 1, "1000 Volts"),
        ("1000 volts", 1, "1000 Volts"),
        ("2 1000", 2, "1000 Volts"),
        ("1 eel a", 1, "Eel Arms"),
    ],
)
def test_quick_add_reads_a_count_and_a_name(catalog, typed, count, name):
    found, cards = complete(typed, catalog)
    assert (found, cards[0].name) == (count, name)


@pytest.mark.parametrize("typed", ["", "3", "3 ", "3 zzz"])
def test_quick_add_offers_nothing_without_a_name(catalog, typed):
    assert complete(typed, catalog)[1] == []


def test_the_manuals_examples_are_searches():
    page = Path(__file__).parents[2] / "docs" / "search.md"
    queries = re.findall(r"^\| `(.+?)` \|", page.read_text("utf-8"), re.MULTILINE)
    assert len(queries) > 10 and all(parse(query, FRANKENFUR) for query in queries)


def test_partial_repaints_leave_nothing_stale(browser, user, monkeypatch):
    monkeypatch.setattr(items, "FRAME_SECONDS", 0)
    user.click(browser.direction)
    user.wait_until(lambda: not browser.gallery.faces_pending)
    user.click_step(browser.gallery, browser.cards[0].name, 1)
    user.click_step(browser.gallery, browser.cards[1].name, 1)
    user.press("Ctrl+Z")
    browser.window().toast.hide()
    QApplication.processEvents()
    viewport, window = browser.gallery.viewport(), browser.window()
    corner = viewport.mapTo(window, QPoint())
    shown = window.screen().grabWindow(
        window.winId(), *corner.toTuple(), *viewport.size().toTuple()
    )
    rgb = QImage.Format.Format_RGB32
    assert shown.toImage().convertToFormat(rgb) == viewport.grab().toImage().convertToFormat(rgb)
