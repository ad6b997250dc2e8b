import os
import subprocess
import sys
import threading
import time
from copy import copy

import pytest
from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, QUrl
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QTabBar,
    QWidget,
)
from shiboken6 import delete, isValid

from deckbuilder.app import SCREENS
from deckbuilder.cards.registry import GAMES
from deckbuilder.errors import UserError
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.library.library import Library
from deckbuilder.render.registry import DESIGNS
from deckbuilder.ui import keys, system, theme
from deckbuilder.ui.commands import Command, merged
from deckbuilder.ui.jobs import Jobs
from deckbuilder.ui.window import PLACES

linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has these faults")


def test_the_window_says_what_it_is(window):
    assert window.windowTitle() == "Deck Lab"
    assert "unofficial" in window.footer.notice.text()
    assert "samples" in window.footer.notice.text()


def test_screens_are_made_when_first_shown(window, workspace, user):
    assert list(workspace.screens) == ["builder"]
    user.click(window.places["decks"])
    assert window.front is workspace.screens["decks"] and window.front.isVisible()
    user.press("Ctrl+2")
    assert [key for key, place in window.places.items() if place.isChecked()] == ["builder"]


@pytest.mark.parametrize("key", ["builder", "decks"])
def test_a_screen_fits_and_names_its_controls(window, workspace, starter, key):
    workspace.show(key)
    QApplication.processEvents()
    assert window.minimumSizeHint().width() <= 1280 and window.minimumSizeHint().height() <= 720
    for kind in (QAbstractButton, QLineEdit, QComboBox, QAbstractItemView, QTabBar):
        for control in window.centralWidget().findChildren(kind):
            if control.isVisible() and not isinstance(control.parent(), QLineEdit | QTabBar):
                assert control.accessibleName() or (kind is QAbstractButton and control.text())
    keys = [key.toString() for command in window.commands for key in command.shortcuts]
    assert all(keys) and len(keys) == len(set(keys))


def test_a_screen_takes_a_key_for_itself():
    undo, redo = Command("Undo", print, "Ctrl+Z"), Command("Redo", print, "Ctrl+Y; Ctrl+Shift+Z")
    own, other = Command("Take back", print, "U; Ctrl+Z"), Command("Hint", print, "H")
    assert merged([undo, redo], [other, own]) == [own, redo, other]


def test_the_palette_runs_commands_and_opens_decks(workspace, user):
    user.command("open shell")
    assert workspace.deck.name == "Shell Garden"
    user.command("duplic")
    assert workspace.deck.name == "Shell Garden (2)"


def test_the_shortcut_dialog_lists_commands_and_hints(window, user):
    user.press("F1")
    texts = {label.text() for label in user.dialog.findChildren(QLabel)}
    assert {"Play the deck", "F5", "Set the number of copies"} <= texts


def test_hints_write_keys_as_the_system_does(monkeypatch, open_window):
    monkeypatch.setattr(keys, "_written", lambda typed: typed.replace("Ctrl+", "⌘"))
    window = open_window()
    window.workspace.open_deck(window.workspace.library.decks.find(FRANKENFUR, "Shell Garden"))
    for place in PLACES:
        window.workspace.show(place)
    hints = [widget.toolTip() for widget in window.findChildren(QWidget)]
    assert any("⌘K" in hint for hint in hints)
    assert [hint for hint in hints if "Ctrl+" in hint] == []


def test_the_window_reopens_as_it_was_left(window, builder, user, open_window):
    user.command("open deep")
    user.command("open shell")
    user.command("group by color")
    user.command("dark theme")
    user.click(builder.browser.chips.buttons["Head"])
    user.press("Ctrl+T", "Ctrl+L", "Ctrl+F")
    user.type("cost<3")
    found = list(builder.browser.cards)
    user.press("Ctrl+1")
    window.close()
    theme.apply("light")

    workspace = open_window().workspace
    assert theme.colors().dark and workspace.showing == "decks"
    builder = workspace.show("builder")
    assert builder.pane.header.tabs.count() == 2 and workspace.deck.name == "Shell Garden"
    assert builder.browser.view is builder.browser.table and list(builder.browser.cards) == found
    assert builder.pane.view.stacked and builder.pane.grouping.currentText() == "Color"


@pytest.mark.parametrize("colors", [theme.LIGHT, theme.DARK])
def test_text_has_enough_contrast(colors):
    def luminance(color):
        parts = [int(color[at : at + 2], 16) / 255 for at in (1, 3, 5)]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    inks = colors.text, colors.muted, colors.accent, colors.good, colors.warning, colors.error
    papers = colors.window, colors.panel, colors.raised, colors.tint
    for pair in [*((ink, paper) for ink in inks for paper in papers), ("#ffffff", theme.BRAND)]:
        darker, lighter = sorted(map(luminance, pair))
        assert lighter / darker >= 4.5, pair


def test_another_programs_edit_is_shown(builder, starter, user, home):
    with Library(home) as other:
        other.decks.rename(starter.id, "Renamed elsewhere")
    user.wait_until(lambda: builder.pane.header.name.text() == "Renamed elsewhere")


def test_a_bug_is_logged_and_shown(window, workspace, home):
    workspace.report(ZeroDivisionError("<b>oops</b>"))
    assert window.toast.isVisible() and "<b>oops</b>" in window.toast.text.text()
    assert window.toast.text.textFormat() == Qt.TextFormat.PlainText
    assert "ZeroDivisionError" in (home / "errors.log").read_text()


def test_a_bug_that_repeats_at_once_is_logged_once(workspace, home):
    for _ in range(3):
        workspace.report(KeyError("paint"))
    assert (home / "errors.log").read_text().count("KeyError") == 1


def test_an_edit_that_could_not_be_saved_is_not_shown(builder, starter, library, user, monkeypatch):
    def full(*_):
        raise UserError("The disk is full.")

    monkeypatch.setattr(library.decks, "change", full)
    header = builder.pane.header
    user.choose(header.mode, "Party Mode")
    user.press("F2")
    user.type("Lost\n")
    assert builder.workspace.message.text == "The disk is full."
    assert (header.mode.currentText(), header.name.text()) == ("One-on-One", starter.name)


def test_a_job_ends_on_the_main_thread(workspace, user):
    ended = []
    workspace.jobs.start(
        "Thinking",
        lambda job: threading.current_thread(),
        lambda worker: ended.extend([worker, threading.current_thread()]),
    )
    user.wait_until(lambda: bool(ended))
    assert ended[0] is not ended[1] and ended[1] is threading.main_thread()


def test_cancel_stops_a_job_and_takes_back_its_edit(window, workspace, library, user):
    def work(job):
        with library.database.edit("Slow"):
            library.decks.create(FRANKENFUR.new_deck("Half done"))
            while True:
                job.progress(1, 4)
                time.sleep(0.005)

    workspace.jobs.start("Importing", work, lambda _: pytest.fail("it was cancelled"))
    user.wait_until(lambda: window.footer.bar.value() == 250)
    user.click(window.footer.cancel)
    user.wait_until(lambda: not workspace.jobs.running)
    assert not window.footer.work.isVisible()
    assert library.decks.find(FRANKENFUR, "Half done") is None


def test_a_job_may_outlive_its_window(qapp):
    owner, release = QObject(), threading.Event()
    jobs = Jobs(owner, pytest.fail)
    thread = jobs.running[jobs.start("", lambda job: release.wait(), pytest.fail)]
    delete(owner)
    release.set()
    thread.join()  # an exception on the thread would fail the test
    assert not isValid(jobs)


def test_a_jobs_error_is_shown(workspace, user):
    def work(job):
        raise UserError("That file is empty.")

    workspace.jobs.start("Reading", work)
    user.wait_until(lambda: workspace.message.text == "That file is empty.")


def test_a_list_pasted_even_in_the_search_box_is_imported(workspace, builder, user):
    QApplication.clipboard().setText("// Deck: Pasted\n3 Wolf Head\n2 Eel Arms")
    user.press("Ctrl+F", "Ctrl+V")
    user.wait_until(lambda: workspace.deck is not None)
    assert (workspace.deck.name, workspace.deck.size) == ("Pasted", 5)
    QApplication.clipboard().setText("wolf")
    user.press("Ctrl+F", "Ctrl+V")
    assert builder.browser.search.text() == "wolf"


def test_a_dropped_file_is_imported(window, workspace, user, tmp_path):
    (tmp_path / "Dropped.txt").write_text("3 Wolf Head\n")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "Dropped.txt")])
    assert user.drop(window, data)
    user.wait_until(lambda: workspace.deck is not None)
    assert workspace.deck.count("Wolf Head") == 3


def test_each_game_keeps_its_own_screens(monkeypatch, open_window, user):
    other = copy(FRANKENFUR)
    other.key, other.title, other.notice, other.colors = "other", "Other Game", "Made up.", ()
    monkeypatch.setitem(GAMES, "other", other)
    monkeypatch.setitem(SCREENS, "other", SCREENS["frankenfur"])
    monkeypatch.setitem(DESIGNS, "other", DESIGNS["frankenfur"])
    window = open_window()
    assert window.game_button.isVisible()
    user.command("open shell")
    user.press("Ctrl+S")
    user.type("Before\n")
    user.press("Ctrl+Space")
    user.type("wolf h\n")
    user.command("switch to other")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert window.workspace.deck is None and not window.front.browser.cards
    assert window.footer.notice.text() == "Made up."
    user.press("Ctrl+N")
    assert window.workspace.deck.game == "other"
    user.command("switch to frank")
    assert window.front.pane.header.name.text() == "Shell Garden"


@linux
@pytest.mark.parametrize(
    ("tool", "command"),
    [
        ("apt", "sudo apt install libxcb-icccm4 libxcb-keysyms1"),
        ("dnf", "sudo dnf install xcb-util-keysyms xcb-util-wm"),
        ("pacman", "sudo pacman -S xcb-util-keysyms xcb-util-wm"),
    ],
)
def test_missing_libraries_give_the_install_command(monkeypatch, tool, command):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    absent = ("libqxcb", "icccm", "keysyms")
    monkeypatch.setattr(system, "loads", lambda name: not any(part in name for part in absent))
    monkeypatch.setattr(system.shutil, "which", lambda name: name == tool)
    with pytest.raises(UserError) as refusal:
        system.check()
    assert str(refusal.value).endswith(f":\n\n    {command}")


@linux
@pytest.mark.parametrize(
    ("setting", "words"), [({}, "no display"), ({"QT_QPA_PLATFORM": "absent"}, "cannot open")]
)
def test_without_a_display_there_is_a_message_and_no_abort(setting, words):
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    env = {key: value for key, value in os.environ.items() if key not in displays} | setting
    command = [sys.executable, "-m", "deckbuilder"]
    ran = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert ran.returncode == 2 and words in ran.stderr and "Traceback" not in ran.stderr


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_games_deck_opens_on_its_cards_and_its_table_fits(open_window, user, game):
    workspace = open_window(game).workspace
    deck = workspace.library.decks.all(game)[0]
    workspace.open_deck(deck)
    builder = workspace.screens["builder"]
    user.press("Ctrl+T")
    assert builder.pane.view.isVisible()
    assert sum(line.copies for line in builder.pane.view.items) == deck.size
    assert builder.browser.table.header.length() == builder.browser.table.viewport().width()


def test_the_palette_opens_the_deck_whose_whole_name_is_typed(workspace, user):
    decks = workspace.library.decks
    decks.create(FRANKENFUR.new_deck("New pool"))
    pool = decks.create(FRANKENFUR.new_deck("Pool"))
    user.command("pool")
    assert workspace.deck == pool
