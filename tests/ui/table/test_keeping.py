from threading import Event

import pytest
from PySide6.QtWidgets import QApplication

from deckbuilder.games.frankenfur.game import FRANKENFUR as GAME
from deckbuilder.games.frankenfur.match.initial_state import deal
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player, Setup
from deckbuilder.games.frankenfur.ui.table.hit_targets import Zone, whole


def saved(library):
    return [(game.title, game.moves) for game in library.saved_games.all(GAME)]


def open_list(user):
    user.press(user.table.toolbar.saved)
    return QApplication.activeModalWidget()


def test_a_game_survives_a_crash_and_can_be_stepped_back_through(user, new_user, decks):
    user.screen.dealer.play(decks[0])
    first = user.table.session.board
    user.keys("T")
    user.wait()
    user.keys("Space")
    other = new_user()  # the first window was never closed
    assert other.table.session.board == user.table.session.board
    assert other.table.toolbar.title.text() == decks[0].name
    other.keys("Ctrl+Z", "Ctrl+Z")
    assert other.table.session.board == first


def test_a_hot_seat_game_comes_back_with_hands_hidden(user, new_user, card):
    user.sit_down([card("Secret", "Legs")], [])
    user.keys("Return")
    user.window.close()
    assert "Secret" not in new_user().cards_in_sight()


@pytest.mark.parametrize("damage", [{"match": {}}, {"match": None}, {"delegated": 3}])
def test_a_damaged_save_is_reported_and_another_game_can_start(
    user, new_user, library, decks, damage
):
    user.screen.dealer.play(decks[0])
    user.window.close()
    last = library.saved_games.get(library.saved_games.all(GAME)[0].id)
    library.saved_games.save(GAME, last.summary, last.contents | damage, last)
    other = new_user()
    assert other.screen.empty.isVisible() and other.window.workspace.message.error
    other.screen.dealer.play(decks[0])
    assert other.table.isVisible()


def test_dealing_another_game_loses_no_unfinished_one(user, decks, library):
    user.sit_down([], [])
    user.keys("Return", "Space")
    user.screen.dealer.play(decks[0])
    for _ in range(12):
        user.keys("Space", "N", "N")
    dialog = open_list(user)
    assert len(dialog.list.items) == 14  # the last is the hand on the table
    dialog.list.go_to(13)
    user.press(dialog.main)
    user.qtbot.waitUntil(lambda: not user.table.dealer.getting_ready)
    assert (user.match.names, len(user.match.moves)) == (["Ada", "Bram"], 1)
    assert saved(library)[0] == ("Test", 1)


def test_games_of_one_deck_are_told_apart(user, decks, library):
    user.screen.dealer.play(decks[0])
    user.keys("Space")
    first = str(user.match.setup.seed), str(user.table.session.board.seats[0].turn)
    user.keys("N", "Space")
    rows = open_list(user).list
    texts = rows.texts(rows.items[1])
    assert texts[0] == str(library.saved_games.all(GAME)[1].id)
    assert (texts[2], texts[4]) == first
    rows.header.sectionClicked.emit(0)
    assert rows.texts(rows.items[0]) == texts


def test_games_are_deleted_only_after_a_yes(user, decks, library):
    user.screen.dealer.play(decks[0])
    user.keys("Space", "N", "Space")
    dialog = open_list(user)
    dialog.list.selectAll()
    user.press(dialog.remove)
    assert len(saved(library)) == 2
    user.press(QApplication.activeModalWidget().main)
    assert not dialog.list.items and not dialog.main.isEnabled()
    user.window.close()
    assert saved(library) == []


def test_two_windows_that_resume_one_game_each_keep_their_own(user, new_user, decks, library):
    user.sit_down([], [])
    user.keys("Return", "Space")
    other = new_user()
    other.keys("Return", "Home", "End")
    assert saved(library) == [("Test", 1)]
    for each, moves in ((user, 3), (other, 1), (user, 1)):
        for _ in range(moves):
            each.table.session.play(each.match.hint())
    assert saved(library) == [("Test", 5), ("Test", 2)]


def test_a_finished_game_stays_as_it_ended(user, new_user, library):
    user.sit_down([], [], size=9)
    while not user.match.over:
        user.table.session.play(user.match.hint())
    (ended,) = library.saved_games.all(GAME)
    other = new_user()
    other.table.session.seek(0)
    assert ended.finished and library.saved_games.all(GAME) == [ended]
    other.table.session.play(other.match.hint())
    other.table.dealer.deal_again()
    assert saved(library)[1:] == [("Test", 1), ("Test", ended.moves)]


def test_a_finished_game_is_watched_without_losing_ones_own(user, decks, catalog):
    user.screen.dealer.play(decks[0])
    user.keys("Space")
    mine = user.table.session.board
    players = [Player(deck.name, PilotStyle.NOVICE, deal(deck, catalog)) for deck in decks[:2]]
    match = Match(Setup(tuple(players), 3, starter=0))
    match.play_out()
    length = match.length
    user.screen.dealer.watch(match)
    user.keys(".", ".", ".", ",", "N", "H", "T", "Ctrl+Z")
    assert (len(match.moves), match.length) == (2, length)
    user.click(whole(Zone.HAND, 1))
    assert user.me.name == decks[1].name and user.me.hand
    user.table.replay.slider.setValue(length - 2)
    user.keys("Space")
    user.wait()
    assert user.prompt == match.board(None).outcome.text
    user.press(user.table.toolbar.my_game)
    assert user.table.session.board == mine


def test_stepping_through_ones_own_game_never_plays_over_it(user, decks):
    user.screen.dealer.play(decks[0])
    user.keys("T")
    user.wait()
    user.keys("Space", "Space")
    moves = user.match.moves
    user.keys("Home", "H", "H", "T", "Space", "Space", "Space")
    user.wait()
    assert user.match.moves == moves
    user.keys(",", ",", "Return")
    assert user.table.session.waiting and user.match.moves == moves[:-2]


@pytest.fixture
def slow_opening(user, decks, monkeypatch):
    """A saved game, which takes until the event is set to open."""
    user.screen.dealer.play(decks[0])
    user.keys("Space")
    user.window.close()
    opened, load = Event(), Match.load
    monkeypatch.setattr(Match, "load", lambda saved: opened.wait(30) and load(saved))
    monkeypatch.setattr("deckbuilder.ui.screens.table.dealer.PATIENCE_SECONDS", 0)
    yield opened
    opened.set()


def test_a_long_game_opens_without_holding_up_the_window(user, slow_opening, new_user, qtbot):
    other = new_user()
    qtbot.waitUntil(lambda: not other.screen.empty.isVisible())
    assert other.table.dealer.getting_ready and not other.table.session.in_play
    with qtbot.waitSignal(other.table.dealer.began):
        slow_opening.set()
    assert other.table.isVisible() and other.table.session.board == user.table.session.board


def test_cancelling_that_keeps_the_saved_game(slow_opening, new_user, qtbot, library):
    before, other = library.saved_games.all(GAME), new_user()
    for job in other.window.workspace.jobs.running:
        job.cancel()
    qtbot.waitUntil(lambda: not other.table.dealer.getting_ready and other.screen.empty.isVisible())
    assert library.saved_games.all(GAME) == before


def test_a_deal_overtakes_it_and_puts_it_aside(slow_opening, new_user, qtbot, decks, library):
    other = new_user()
    other.screen.dealer.play(decks[1])
    slow_opening.set()
    qtbot.waitUntil(lambda: not other.window.workspace.jobs.running)
    assert other.table.session.dealt.title == decks[1].name
    assert [title for title, _ in saved(library)] == [decks[1].name, decks[0].name]
