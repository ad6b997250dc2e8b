"""The window at a launch, and with more cards than a frame has time for."""

from dataclasses import replace
from threading import Event

import pytest
from PySide6.QtGui import QPixmapCache

from deckbuilder.app import SCREENS
from deckbuilder.cards.card import Printing
from deckbuilder.cards.deck import Entry, tally
from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.render import faces
from deckbuilder.ui.dialogs.working import BulkDialog
from deckbuilder.ui.panels.catalog.searching import STOPPED
from deckbuilder.ui.window import Window


@pytest.fixture
def many(library, catalog):
    model = catalog.find("Wolf Head")._replace(sample=False, printings=(Printing(),))
    cards = [model._replace(name=f"Wolf {number}") for number in range(2_100)]
    library.cards.save(GAME, cards, "Import")
    return cards


@pytest.fixture
def launch(open_window, library, qtbot):
    def launched():
        qtbot.addWidget(window := Window(library, GAME, SCREENS))
        return window

    return launched


def test_a_launch_shows_the_catalog_and_the_open_deck(window, starter, launch, user):
    window.close()
    again = launch()
    builder = again.front
    assert len(builder.browser.cards) > 100
    again.show()
    assert builder.pane.isVisible() and builder.pane.header.name.text() == starter.name
    assert builder.figures.preview.card == builder.pane.view.items[0].card
    assert "Play the deck" in [command.title for command in again.commands]


def test_a_window_closed_before_it_is_shown_forgets_nothing(builder, window, launch, library):
    builder.pane.toggle_stacks()
    window.close()
    launch().close()
    assert library.settings.get("window/frankenfur/builder")["deck"]["stacks"]


def test_a_large_edit_is_undone_and_redone_behind_a_dialog(many, workspace, user):
    for act, said, known in ((workspace.undo, "Undone", False), (workspace.redo, "Redone", True)):
        act()
        assert isinstance(user.dialog, BulkDialog)
        user.wait_until(lambda said=said: workspace.message.text == f"{said}: Import")
        assert bool(workspace.catalog.find("Wolf 7")) == known and user.dialog is None


def test_a_cancelled_undo_changes_nothing_and_can_be_tried_again(many, library):
    def stop_halfway(done, total):
        if done > total / 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        library.database.undo(stop_halfway)
    assert all(card.key in library.cards.catalog(GAME).by_key for card in many)
    assert library.database.undo() == "Import"


def test_a_whole_large_catalog_is_not_added_at_one_go(many, builder, workspace, starter, user):
    builder.browser.focus_results()
    user.press("Ctrl+A", "+")
    assert "at most 2,000" in workspace.message.text and workspace.deck == starter
    user.press("Ctrl+A", "Del")
    assert workspace.deck.size == 0


def test_a_search_for_manual_cards_is_answered_by_a_job(library, catalog, builder, user):
    odd = catalog.find("Wolf Head")._replace(name="Odd", text="Juggle.", sample=False)
    library.cards.save(GAME, [odd])
    browser = builder.browser
    browser.search.setText("is:manual")
    assert "Reading" in browser.status.text()
    user.wait_until(lambda: [card.name for card in browser.cards] == ["Odd"], timeout=20_000)
    assert browser.status.text().startswith("1 of ")


def test_a_screen_of_stacks_fits_the_cache(many, window, builder, workspace, user, monkeypatch):
    lines = [Entry(card.name, 1, (f"Tag {n % 8}",)) for n, card in enumerate(many[:400])]
    deck = workspace.library.decks.create(GAME.new_deck("Tall"))
    workspace.library.decks.change(deck.id, "", lambda d: replace(d, entries=tally(lines)))
    workspace.open_deck(deck)
    window.resize(1920, 1080)
    builder.toggle_catalog()
    builder.pane.group_by(builder.pane.grouping.findText("Tag"))
    builder.pane.toggle_stacks()
    QPixmapCache.clear()
    view, painted = builder.pane.view, []
    view.faces_pending = False
    view.viewport().repaint()
    monkeypatch.setattr(faces, "paint_card", lambda *_, **card: painted.append(card))
    view.viewport().repaint()
    assert len(list(view.in_sight())) > 100 and not painted


def test_a_start_with_the_catalog_hidden_keeps_the_widths(window, builder, starter, launch, user):
    def widths(screen):
        return [pane.width() for pane in (screen.browser, screen.pane, screen.figures)]

    window.resize(1200, 700)
    builder._panes.setSizes([380, 480, 240])
    user.press("F9", "F9")
    left = widths(builder)
    user.press("F9")
    window.close()
    again = launch()
    again.resize(1200, 700)
    again.show()
    again.activateWindow()
    user.wait_until(again.isActiveWindow)
    assert user.focus is again.front.pane.quick_add
    user.press("F9")
    assert widths(again.front) == pytest.approx(left, abs=4)


@pytest.mark.parametrize("key", ["builder", "decks", "editor"])
def test_a_cancelled_text_check_says_so_and_can_be_taken_up_again(
    key, workspace, user, monkeypatch
):
    screen, go_on = workspace.show(key), Event()
    user.wait_until(lambda: not workspace.jobs.running, timeout=20_000)
    monkeypatch.setattr(type(GAME), "is_manual", lambda *_: not go_on.wait(20))
    box = getattr(screen, {"builder": "browser", "editor": "cards"}.get(key, ""), screen)
    box.search.setText("is:manual")
    for job in workspace.jobs.running:
        job.cancel()
    go_on.set()
    user.wait_until(lambda: not workspace.jobs.running, timeout=20_000)
    assert box.status.text() == STOPPED
    box.search.setText("-is:manual")
    user.wait_until(lambda: not workspace.jobs.running, timeout=20_000)
    assert box.status.text()[0].isdigit()


def test_typing_replaces_the_search_of_the_last_start(builder, window, open_window, user):
    builder.browser.search.setText("wolf")
    window.close()
    again = open_window()
    user.type("eel")
    assert again.front.browser.search.text() == "eel"


def test_a_cancelled_manual_queue_says_so(workspace, user):
    editor = workspace.show("editor")
    editor.tabs.setCurrentWidget(editor.queue)
    for job in workspace.jobs.running:
        job.cancel()
    user.wait_until(lambda: not workspace.jobs.running, timeout=20_000)
    assert editor.queue.view.empty_text.startswith("Stopped")
