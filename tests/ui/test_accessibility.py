"""What a screen reader finds, by walking Qt's accessibility tree."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QTabBar

from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.cards.registry import GAMES
from deckbuilder.ui.navigation import Destination
from deckbuilder.ui.widgets.items import ItemView

Role, NAME = QAccessible.Role, QAccessible.Text.Name
LISTS = {Role.Table, Role.List, Role.Tree}
CONTROLS = LISTS | {
    Role.Button,
    Role.ButtonMenu,
    Role.CheckBox,
    Role.ComboBox,
    Role.EditableText,
    Role.PageTab,
    Role.RadioButton,
    Role.Slider,
    Role.SpinBox,
}


def children(node):
    return [node.child(place) for place in range(node.childCount())]


def walk(node):
    """Everything on show, without the insides of a control."""
    if node and not node.state().invisible:
        yield node
        if node.role() not in CONTROLS:
            for child in children(node):
                yield from walk(child)


def cells(view):
    node = QAccessible.queryAccessibleInterface(view)
    return [child.text(NAME) for child in children(node) if child.role() == Role.Cell]


def check(window):
    """Gives the names of the views that have rows."""
    QApplication.processEvents()
    unnamed, filled = [], set()
    for node in walk(QAccessible.queryAccessibleInterface(window)):
        widget = node.object()
        # On Linux, Qt names a combo box for its value.
        name = widget.accessibleName() if isinstance(widget, QComboBox) else node.text(NAME)
        qts_own = widget and isinstance(widget.parent(), QLineEdit | QTabBar)
        if node.role() in CONTROLS and not name and not qts_own:
            unnamed.append((widget, widget and widget.parent()))
        if isinstance(widget, ItemView) and widget.items:
            heard = "\n".join(cells(widget))
            if name != "Copies of this card":  # whose rows are printings
                assert all(item.name in heard for item in widget.items), name
            assert heard.strip()
            filled.add(name)
    assert not unnamed
    return filled


ROWS = {
    Destination.DECKS: {"Decks", "Cards of the selected deck"},
    Destination.BUILDER: {"Cards", "Deck"},
    Destination.COLLECTION: {"Cards", "Owned cards", "Completion", "Spare copies", "Missing cards"},
    Destination.EDITOR: {"Cards"},
}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("destination", Destination)
def test_a_screen_names_its_controls_and_rows(open_window, library, user, game, destination):
    card = library.cards.catalog(game).cards[0]
    library.collection.add(game, [OwnedCopies(card.name, 20)])
    window = open_window(game)
    workspace = window.workspace
    workspace.open_deck(library.decks.all(game)[0])
    workspace.show(destination)
    filled = check(window)
    if destination != Destination.SIMULATOR:  # whose tabs would each start a simulation
        for tabs in filter(QTabBar.isVisible, window.front.findChildren(QTabBar)):
            for tab in filter(tabs.isTabVisible, range(tabs.count())):
                tabs.setCurrentIndex(tab)
                user.wait_until(lambda: not workspace.jobs.running, timeout=20_000)
                filled |= check(window)
    assert filled >= ROWS.get(destination, set())


def test_the_table_and_the_stacks_are_read_too(window, builder, starter):
    builder.browser.show_table(True)
    builder.pane.toggle_stacks()
    assert check(window) == {"Cards", "Deck"}
    title, copies, _ = builder.pane.view.groups[0]
    assert cells(builder.pane.view)[0] == f"{title}: {copies} cards"


def test_only_the_cell_that_is_asked_for_is_described(builder, monkeypatch):
    gallery, described = builder.browser.gallery, []
    monkeypatch.setattr(gallery, "describe", lambda card: described.append(card) or card.name)
    node = QAccessible.queryAccessibleInterface(gallery)
    assert node.childCount() > len(gallery.items)
    assert node.child(node.childCount() - gallery.across).text(NAME) == described[0].name
    assert len(described) == 1


def test_a_table_sorts_by_keyboard(builder, user):
    browser = builder.browser
    browser.show_table(True)
    browser.focus_results()
    for descending in (False, True):
        user.press("F6", "Down", "Return")
        assert (browser.order.currentData(), browser.descending) == ("color", descending)


def test_a_dragged_column_keeps_its_width(builder, user):
    builder.browser.show_table(True)
    table = builder.browser.table
    QApplication.processEvents()
    header, width = table.header.viewport(), table.columnWidth(table.name_column)
    edge = QPoint(table.columnViewportPosition(table.name_column) + width - 1, 10)
    QTest.mousePress(header, Qt.MouseButton.LeftButton, pos=edge)
    QTest.mouseMove(header, edge + QPoint(40, 0))
    QTest.mouseRelease(header, Qt.MouseButton.LeftButton, pos=edge + QPoint(40, 0))
    builder.browser.search.setText("wolf")
    assert table.columnWidth(table.name_column) == width + 40


def test_a_range_in_the_gallery_runs_in_reading_order(builder, user):
    gallery = builder.browser.gallery
    user.press("Down", "Right", "Shift+Down")
    assert gallery.selection == set(range(1, gallery.across + 2))
    user.click_item(gallery, gallery.items[0].name, Qt.KeyboardModifier.ControlModifier)
    assert gallery.selection == set(range(gallery.across + 2))


def test_each_card_of_a_stack_is_read_once_and_can_be_unselected(builder, starter, user):
    view = builder.pane.view
    builder.pane.toggle_stacks()
    builder.pane.focus_list()
    assert len([name for name in cells(view) if name]) == len(view.items) + len(view.groups)
    user.press("Ctrl+A")
    user.click_item(view, view.items[-1].name, Qt.KeyboardModifier.ControlModifier)
    assert view.selection == set(range(len(view.items) - 1))
