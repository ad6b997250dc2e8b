from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QFrame, QLabel, QLineEdit

from deckbuilder.cards.collection import OwnedCopies
from deckbuilder.cards.deck import Entry, tally
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.ui import deck_actions

CTRL = Qt.KeyboardModifier.ControlModifier


def counts(deck, maybeboard=False):
    return {e.name: e.count for e in (deck.maybeboard if maybeboard else deck.cards).values()}


def groups(builder):
    return {title: copies for title, copies, _ in builder.pane.view.groups}


@pytest.fixture
def draft(workspace, user):
    user.press("Ctrl+N")
    user.type("Draft\n3 wolf h\n2 eel a\n1000 v\n")
    assert counts(workspace.deck) == {"Wolf Head": 3, "Eel Arms": 2, "1000 Volts": 1}


def test_the_first_click_starts_a_deck_in_one_undo_step(workspace, builder, user):
    assert builder.welcome.isVisible()
    user.click_step(builder.browser.view, "Wolf Head", 1)
    assert counts(workspace.deck) == {"Wolf Head": 1} and builder.pane.isVisible()
    user.press("Ctrl+Z")
    assert workspace.deck is None and builder.welcome.isVisible()
    user.click_button(builder.welcome, "Shell Garden")
    assert builder.pane.meter.standing.text() == "Legal"


def test_a_draft_says_what_it_lacks(builder, draft):
    meter = builder.pane.meter
    assert (meter.standing.text(), meter.size_label.text()) == ("Draft", "6 of 50")
    assert meter.problems.text().startswith("Needs 44 more cards")
    assert meter.warnings.isVisible() and "No Torso or Legs" in meter.warnings.text()
    assert groups(builder) == {"Heads": 3, "Arms": 2, "Experiments": 1}


def test_clicks_and_keys_count_cards(workspace, builder, draft, user):
    user.click_step(builder.pane.view, "Wolf Head", -1)
    assert workspace.deck.count("Wolf Head") == 2
    for key, count in (
        ("1", 1),
        ("+", 2),
        ("Return", 3),
        ("Backspace", 2),
        ("+", 3),
        ("-", 2),
        ("Del", 0),
    ):
        user.press(key)
        assert workspace.deck.count("Wolf Head") == count
    user.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Y")
    assert workspace.deck.count("Wolf Head") == 2


def test_letters_typed_on_cards_begin_a_search_or_a_quick_add(workspace, builder, draft, user):
    user.click_item(builder.pane.view, "Wolf Head")
    user.type("eel a\n")
    assert workspace.deck.count("Eel Arms") == 3
    user.click_item(builder.browser.view, "1000 Volts")
    user.type("moth at")
    assert builder.browser.search.text() == "moth at"


def test_the_list_stays_put_as_a_deck_becomes_a_draft(builder, starter, user):
    view = builder.pane.view
    QApplication.processEvents()
    top = view.mapToGlobal(QPoint())
    user.click_step(view, view.items[0].name, -1)
    assert builder.pane.meter.standing.text() == "Draft" and view.mapToGlobal(QPoint()) == top


def test_undo_works_from_the_quick_add_field(workspace, draft, user):
    user.press("Ctrl+Z")
    assert "1000 Volts" not in counts(workspace.deck)


def test_several_cards_change_in_one_step(workspace, builder, draft, user):
    user.click_item(builder.pane.view, "Eel Arms")
    user.click_item(builder.pane.view, "1000 Volts", CTRL)
    user.press("3")
    assert workspace.deck.size == 9
    user.press("Ctrl+Z")
    assert workspace.deck.size == 6


def test_cards_are_dragged_in_and_out(workspace, builder, draft, user):
    catalog, deck = builder.browser.view, builder.pane.view
    user.click_item(catalog, "Eel Arms")
    assert user.drop(deck.viewport(), catalog.drag_data())
    assert workspace.deck.count("Eel Arms") == 3
    user.click_item(deck, "1000 Volts")
    assert not user.drop(deck.viewport(), deck.drag_data())
    assert user.drop(catalog.viewport(), deck.drag_data())
    assert "1000 Volts" not in counts(workspace.deck)


def test_a_card_dropped_on_the_welcome_pane_starts_a_deck(workspace, builder, user):
    user.click_item(builder.browser.view, "Eel Arms")
    assert user.drop(builder.welcome, builder.browser.view.drag_data())
    assert counts(workspace.deck) == {"Eel Arms": 1}


def test_a_fourth_copy_and_a_71st_card_are_refused(window, workspace, builder, draft, user):
    user.type("wolf h\n")
    assert window.toast.isVisible() and "at most 3 copies" in window.toast.text.text()
    spare = [card.name for card in workspace.catalog if card.type == "Assistant"]
    workspace.library.decks.add(workspace.deck_id, dict.fromkeys(spare[:32], 2))
    user.type("eel a\n")
    assert workspace.deck.size == 70 and "at most 70 cards" in window.toast.text.text()


def test_a_taken_name_is_refused_where_it_was_typed(workspace, builder, draft, user):
    user.press("F2")
    user.type("shell garden\n")
    assert "already a deck" in workspace.message.text
    assert workspace.deck.name == builder.pane.header.name.text() == "Draft"


def test_a_half_typed_name_stays_with_its_deck(workspace, library, starter, draft, user):
    user.press("F2")
    user.type("Mine")
    user.press("Ctrl+PgUp")
    assert workspace.deck.name == starter.name and library.decks.find(FRANKENFUR, "Mine").size == 6


def test_tabs_close_and_a_deleted_deck_can_come_back(window, workspace, starter, draft, user):
    user.press("Ctrl+Shift+Del")
    assert workspace.deck.id == starter.id
    user.click(window.toast.offer)
    assert (workspace.deck.name, workspace.deck.size) == ("Draft", 6)
    user.press("Ctrl+W", "Ctrl+W")
    assert workspace.deck is None


def test_the_maybeboard_is_outside_the_deck(workspace, builder, draft, user):
    user.click_item(builder.pane.view, "Wolf Head")
    user.press("Alt+M")
    assert workspace.deck.size == 3 and counts(workspace.deck, True) == {"Wolf Head": 3}
    user.click(builder.pane.pages, builder.pane.pages.tabRect(1).center())
    user.click_step(builder.browser.view, "Wolf Head", 1)
    user.click_item(builder.pane.view, "Wolf Head")
    user.press("Alt+M")
    assert "at most 3 copies" in workspace.message.text
    user.press("2", "Alt+M")
    assert workspace.deck.count("Wolf Head") == 2 and not workspace.deck.maybeboard


def test_tags_group_the_deck(workspace, builder, draft, user):
    user.click_item(builder.pane.view, "Wolf Head")
    user.press("Alt+T")
    user.type("Bite, core\n")
    user.click_item(builder.pane.view, "Eel Arms")
    user.press("Alt+T")
    user.type("CORE\n")
    user.choose(builder.pane.grouping, "Tag")
    assert groups(builder) == {"Bite": 3, "core": 5, "No tag": 1}


@pytest.mark.parametrize("facet", ["Type", "Color", "VP", "Cost"])
def test_stacks_show_every_card_in_any_grouping(builder, starter, user, facet):
    user.click(builder.pane.stacks)
    user.choose(builder.pane.grouping, facet)
    view = builder.pane.view
    assert sum(groups(builder).values()) == starter.size
    for line in view.items[::4]:
        user.click_item(view, line.name)
        assert view.selected() == [line]


def test_the_context_menu_chooses_a_cover(workspace, builder, draft, user):
    view = builder.pane.view
    user.click_item(view, "Eel Arms")
    point = QPoint(5, 5)
    QApplication.sendEvent(view, QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, point, point))
    menu = QApplication.activePopupWidget()
    action = next(action for action in menu.actions() if "cover" in action.text())
    user.click(menu, menu.actionGeometry(action).center())
    assert workspace.deck.cover == "Eel Arms"


def test_a_click_on_a_bar_filters_the_deck(builder, draft, user):
    chart = builder.figures.charts["type"]
    assert [count for _, count in chart.counts] == [3, 0, 2, 0, 0, 1]
    user.click(chart.viewport(), chart.bar_rect(2).center())
    assert groups(builder) == {"Arms": 2}
    assert builder.pane.unfilter.text() == "Showing the 2 cards of Arms"
    user.click(builder.pane.unfilter)
    assert len(groups(builder)) == 3


def test_the_monsters_are_shown(builder, starter):
    texts = {label.text() for label in builder.figures.findChildren(QLabel)}
    assert {"Cheapest monster", "Best-scoring monster"} <= texts


def test_editing_as_text_keeps_tags_and_flags_faults(workspace, builder, draft, user):
    user.click_item(builder.pane.view, "Wolf Head")
    user.press("Alt+T")
    user.type("Bite\n")
    before = workspace.deck
    user.press("Ctrl+Shift+T", "Ctrl+Return")
    assert workspace.deck == before
    user.press("Ctrl+Shift+T", "Ctrl+A")
    user.type("4 wolf head\nSB: 2 Eel Arms")
    user.press("Ctrl+Return")
    assert workspace.deck.entries == {"wolf head": Entry("Wolf Head", 4, ("Bite",))}
    assert counts(workspace.deck, True) == {"Eel Arms": 2}
    assert builder.pane.meter.standing.text() == "Not legal"


def test_an_unknown_name_is_flagged_and_mended_in_one_click(workspace, builder, user):
    entries = tally([Entry("Wolf Hed", 2), Entry("Wolf Head", 1), Entry("Zzyzx <b>&</b>", 1)])
    deck = replace(FRANKENFUR.new_deck("<i>Typos</i>"), entries=entries)
    workspace.open_deck(workspace.library.decks.create(deck))
    banner = builder.pane.unknown
    assert groups(builder) == {"Unknown cards": 3, "Heads": 1}
    user.click(banner.accept)
    assert counts(workspace.deck) == {"Wolf Head": 3, "Zzyzx <b>&</b>": 1}
    assert "Zzyzx <b>&</b>" in banner.text.text() and not banner.accept.isVisible()
    assert all(
        each.textFormat() == Qt.TextFormat.PlainText for each in builder.findChildren(QLabel)
    )


def test_a_pool_shows_shares_and_follows_its_decks(workspace, builder, starter, user):
    user.press("Ctrl+Shift+N")
    user.type("Friday\n9 eel a\n")
    user.choose(builder.pane.header.players, "3 players")
    for name in (starter.name, "Shell Garden"):
        user.choose(builder.pane.pool.adder, name)
    shares = [f.accessibleName() for f in builder.pane.pool.findChildren(QFrame) if f.isVisible()]
    assert list(filter(None, shares)) == [
        f"{starter.name}: 50 cards",
        "Shell Garden: 50 cards",
        "Loose cards: 9 cards",
        "Shortfall: 41 cards",
    ]
    name = next(iter(starter.entries.values())).name
    user.press("Ctrl+J")
    user.click_step(builder.pane.view, name, -1)
    assert f"comes from {starter.name}" in workspace.message.text
    workspace.library.decks.add(starter.id, {name: -1})
    assert builder.pane.meter.size_label.text() == "108 of 150"
    user.click(builder.pane.pages, builder.pane.pages.tabRect(2).center())
    user.click_button(builder.pane.pool, "Take Shell Garden out")
    assert workspace.deck.size == 58


def test_a_ruleset_is_made_and_legality_follows_it(workspace, builder, draft, user):
    user.choose(builder.pane.header.ruleset, "House rules…")
    dialog = user.dialog
    user.click(dialog.fields["copies"].lineEdit())
    user.press("Up")
    user.click(dialog.name)
    user.press("Ctrl+A")
    user.type("Four of a kind")
    user.click(dialog.main)
    ruleset = workspace.deck.ruleset
    assert (ruleset.name, ruleset.changes) == ("Four of a kind", (("copies", 4),))
    user.press("Ctrl+Space")
    user.type("wolf h\n")
    assert workspace.deck.count("Wolf Head") == 4
    user.choose(builder.pane.header.ruleset, "Rulebook")
    assert builder.pane.meter.standing.text() == "Not legal"


def test_a_named_version_is_compared_and_restored(workspace, draft, user):
    before = counts(workspace.deck)
    user.press("Ctrl+S")
    user.type("First idea\n")
    user.type("-2 wolf h\neel a\n")
    user.press("Ctrl+Shift+H")
    dialog = user.dialog
    assert dialog.before.currentItem().text().startswith("First idea")
    assert dialog.summary.text() == "1 added, 2 removed" and "3 → 1" in dialog.changes.toPlainText()
    user.click(dialog.main)
    assert counts(workspace.deck) == before


def test_the_list_is_copied(draft, user):
    user.press("Ctrl+Shift+C")
    assert "3 Wolf Head" in QApplication.clipboard().text()


def test_searching_brings_a_hidden_catalog_back(builder, starter, user):
    user.press("F9")
    assert not builder.browser.isVisible() and builder.pane.width() > 800
    user.press("Ctrl+F")
    assert user.focus is builder.browser.search


def test_without_a_collection_nothing_is_said_of_it(builder, starter):
    assert not builder.pane.holdings.isVisible()
    assert not builder.browser.chips.buttons["Owned"].isVisible()
    assert not any(line.flag for line in builder.pane.view.items)
    assert not builder.browser.view.marks(builder.browser.cards[0]).note


def test_a_built_deck_holds_its_copies(workspace, library, builder, catalog, draft, user):
    library.collection.add(FRANKENFUR, [OwnedCopies("Wolf Head", 4), OwnedCopies("Eel Arms", 2)])
    holdings, browser = builder.pane.holdings, builder.browser
    assert holdings.missing.text() == "1 card missing…"
    user.click(holdings.built, QPoint(8, 8))
    assert workspace.deck.built and holdings.built.isChecked()
    assert browser.view.marks(catalog.find("Wolf Head")).note == "own 4"

    user.press("Ctrl+N")
    user.type("Second\n3 wolf h\n")
    assert browser.view.marks(catalog.find("Wolf Head")).note == "1 of 4 free"
    assert [line.flag for line in builder.pane.view.items] == ["2 missing"]
    user.click(browser.chips.buttons["Owned"])
    assert [card.name for card in browser.cards] == ["Eel Arms", "Wolf Head"]
    user.click(browser.chips.buttons["Free"])
    assert [card.name for card in browser.cards] == ["Wolf Head"]


def test_an_unknown_name_is_taken_to_the_editor(workspace, builder, user):
    deck = FRANKENFUR.new_deck("Real cards").with_count("Zzyzx Jaw", 2)
    workspace.open_deck(workspace.library.decks.create(deck))
    user.click(builder.pane.unknown.enter)
    fields = workspace.screens["editor"].findChildren(QLineEdit)
    assert "Zzyzx Jaw" in [field.text() for field in fields if field.isVisible()]


def test_a_changed_count_is_repainted_with_its_heading_and_no_more(qtbot, builder, starter):
    view, painted = builder.pane.view, []
    view.paint_item = lambda painter, index, rect: painted.append(view.items[index])
    for _ in range(10):  # the first layout takes several turns of the event loop
        qtbot.wait(1)
    painted.clear()
    before, (title, copies, lines) = view.items[0], view.groups[0]
    builder.step([before], -1)
    qtbot.waitUntil(lambda: bool(painted))
    assert view.groups[0] == (title, copies - 1, lines)
    assert painted[0] == before._replace(copies=before.copies - 1) and len(painted) <= 3


def test_three_tabs_fit_and_a_copy_is_told_from_its_deck(workspace, builder, starter, user):
    user.press("Ctrl+D", "Ctrl+D")
    tabs = builder.pane.header.tabs
    assert tabs.tabRect(0).left() == 0 and tabs.tabRect(2).right() <= tabs.width()
    # How much of a title fits depends on the font; its end always does.
    assert [tabs.tabText(tab)[-2:] for tab in range(3)] == ["er", "2)", "3)"]
    assert workspace.deck.name == "Fang and Feather (3)"


def test_a_line_typed_at_the_end_of_the_text_joins_the_deck(workspace, starter, user):
    workspace.library.decks.add(starter.id, {"Hammerhead": 1}, maybeboard=True)
    user.press("Ctrl+Shift+T")
    user.type("2 forage")
    user.press("Ctrl+Return")
    assert (workspace.deck.count("Forage"), list(workspace.deck.maybeboard)) == (2, ["hammerhead"])


def test_a_wide_pane_does_not_trade_whole_names_for_a_second_column(builder, starter):
    view = builder.pane.view
    for width, columns in ((545, 1), (800, 2)):
        view.measure(width)
        assert view.across == columns


def test_a_stray_scroll_or_key_changes_no_deck(workspace, builder, user):
    user.press("Ctrl+Shift+N")
    pool, adder = workspace.deck, builder.pane.pool.adder
    for box, turn in ((builder.pane.header.mode, 120), (adder, -120)):
        nothing = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
        how = QPoint(), QPoint(0, turn), *nothing, Qt.ScrollPhase.NoScrollPhase, False
        QApplication.sendEvent(box, QWheelEvent(QPoint(5, 5), QPoint(5, 5), *how))
    adder.setFocus()
    user.type("sh")
    assert workspace.deck == pool
    user.press("Return")
    assert [share.deck.name for share in workspace.deck.shares] == ["Shell Garden"]


def test_the_first_deck_opened_has_a_tab_and_its_first_card_in_view(qtbot, builder, starter):
    qtbot.wait(1)
    tabs = builder.pane.header.tabs
    assert tabs.height() >= tabs.tabRect(0).height() > 0
    assert builder.figures.preview.card == builder.pane.view.items[0].card


def test_removing_a_pools_cards_takes_the_loose_ones_and_names_the_rest(
    builder, workspace, starter, user
):
    deck_actions.new_pool(workspace, [starter])
    workspace.library.decks.add(workspace.deck_id, {"Forage": 4})
    user.press("Ctrl+J", "Ctrl+A", "Del")
    assert not workspace.deck.entries and workspace.deck.size == starter.size
    assert f"comes from {starter.name}" in workspace.message.text


@pytest.mark.parametrize("keys", [("Ctrl+Z",), ("X", "Esc", "Ctrl+Z")])
def test_an_unwanted_new_deck_is_undone_from_its_name(keys, builder, workspace, user):
    before = workspace.library.decks.names(workspace.game)
    user.press("Ctrl+N", *keys)
    assert workspace.library.decks.names(workspace.game) == before
