"""What the lists share: clicks, the selection, sorting and the large card."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

COPIES = 6


@pytest.fixture
def rows(screen, own):
    own(2, "Wolf Head")
    own(3, "Eel Arms")
    screen.open(screen.owned)
    QApplication.processEvents()
    return screen.owned.rows


def names(items):
    return [item.name for item in items]


def test_clicks_at_one_spot_follow_a_row_that_moves(rows, user, snapshot):
    rows.sort_by(COPIES)
    spot = rows.step_button(0, 1).center()
    for _ in range(3):
        user.click(rows.viewport(), spot)
    assert snapshot().owned == {"wolf head": 5, "eel arms": 3}
    QTest.mouseMove(rows.viewport(), spot - QPoint(90, 0))
    user.click(rows.viewport(), spot)
    assert snapshot().owned == {"wolf head": 5, "eel arms": 4}


def test_clicks_at_one_spot_stop_when_the_card_is_gone(builder, starter, workspace, user):
    QApplication.processEvents()
    view = builder.pane.view
    line, spot = view.items[0], view.viewport().mapToGlobal(view.step_button(0, -1).center())
    for _ in range(line.copies + 2):
        user.click(view.viewport(), view.viewport().mapFromGlobal(spot))
    assert workspace.deck.size == starter.size - line.copies


def test_double_clicks_at_one_spot_count_no_other_card(screen, user, snapshot):
    browser = screen.binder.browser
    browser.search.setText("owned=0")
    QApplication.processEvents()
    first, spot = browser.cards[0], browser.view.rect_of(0).center()
    for _ in range(2):
        QTest.mouseDClick(browser.view.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert snapshot().owned == {first.key: 1}


def test_del_in_owned_shows_the_next_card_and_is_undone_as_a_removal(screen, rows, user, library):
    user.press("Del")
    assert screen.detail.name == "Wolf Head"
    assert library.database.undo_label == "Remove Eel Arms"


def test_del_in_the_deck_shows_the_next_card(builder, starter, user):
    view = builder.pane.view
    following = view.items[1].name
    view.take_focus()
    user.press("Del")
    assert builder.figures.preview.card.name == following


def test_sorting_owned_keeps_the_selection(rows):
    rows.sort_by(COPIES)
    assert (names(rows.selected()), rows.current) == (["Eel Arms"], 1)


def test_the_catalog_keeps_its_selection_through_views_and_sorts(builder):
    browser = builder.browser
    browser.view.select([1, 2, 5], 2)
    chosen = set(names(browser.view.selected()))
    browser.show_table(True)
    browser.sort_by("name")
    browser.show_table(False)
    assert set(names(browser.view.selected())) == chosen


def test_the_keyboard_beats_a_resting_pointer(builder, user):
    builder.browser.show_table(True)
    table = builder.browser.table
    table.take_focus()
    QApplication.processEvents()
    table.cursor().setPos(table.viewport().mapToGlobal(table.rect_of(3).center()))
    table.viewport().setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    table.hover(3)
    user.press("End")
    assert builder.figures.preview.card == table.items[-1]
    table.cursor().setPos(0, 0)


def test_f6_offers_the_columns_that_show_and_says_which_way(own, builder, user, shown, pick):
    own(2, "Wolf Head")
    builder.browser.show_table(True)
    builder.browser.focus_results()
    user.press("F6")
    offered = [action.text() for action in shown(QMenu).actions()]
    assert "Sort by Name, descending" in offered and "Sort by Text" not in offered
    pick("Sort by Own")
    assert builder.browser.cards[-1].name == "Wolf Head"


def test_the_entry_box_says_what_comes_next(screen, enter):
    enter(screen.entry, "wolf h")
    assert screen.entry.placeholderText() == "Next card, or +/\N{MINUS SIGN} to correct the last"
