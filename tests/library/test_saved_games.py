import sqlite3
from contextlib import closing

import pytest

from deckbuilder.cards.registry import GAMES
from deckbuilder.library.backups import Reason
from deckbuilder.library.library import Library
from deckbuilder.library.saved_games import SavedGame

GAME = GAMES["frankenfur"]
BEGUN = SavedGame("Begun", begun=True)


@pytest.fixture
def other(library):
    with Library(library.folder) as second:
        yield second


def positions(library):
    games = library.saved_games
    return [games.get(each.id).contents for each in games.all(GAME)]


def test_only_a_game_that_nobody_moved_in_makes_way(library):
    games = library.saved_games
    games.save(GAMES["ferrball"], SavedGame("Dealt"), "upstairs")
    games.save(GAME, SavedGame("Pilots alone", finished=True), "over")
    for number in range(30):
        games.save(GAME, SavedGame("Dealt"), "untouched")
        last = games.save(GAME, BEGUN, "moved")
        games.save(GAME, SavedGame("Move taken back"), number, last)
    assert positions(library) == [*reversed(range(30)), "over"]
    assert len(games.all(GAMES["ferrball"])) == 1


def test_two_programs_that_go_on_from_one_save_each_keep_their_game(library, other):
    start = library.saved_games.save(GAME, BEGUN, "start")
    mine = library.saved_games.save(GAME, BEGUN, "the same move", start)
    theirs = other.saved_games.save(GAME, BEGUN, "the same move", start)
    assert positions(library) == ["the same move"]
    mine = library.saved_games.save(GAME, BEGUN, "left", mine)
    other.saved_games.save(GAME, BEGUN, "right", theirs)
    library.saved_games.save(GAME, BEGUN, "further left", mine)
    assert positions(library) == ["further left", "right"]


def test_a_game_deleted_elsewhere_comes_back_with_the_next_move(library, other):
    last = library.saved_games.save(GAME, BEGUN, "start")
    other.saved_games.delete([last.summary.id])
    assert positions(library) == []
    library.saved_games.save(GAME, BEGUN, "next", last)
    assert positions(library) == ["next"]


def test_the_order_does_not_follow_the_clock(library, monkeypatch):
    for now in (4e9, 2e9, 1e9):
        monkeypatch.setattr("time.time", lambda now=now: now)
        library.saved_games.save(GAME, BEGUN, now)
    assert positions(library) == [1e9, 2e9, 4e9]


def test_a_move_or_a_setting_in_any_window_leaves_undo_and_redo_alone(library, other):
    for name in ("First", "Second"):
        library.decks.create(GAME.new_deck(name))
    library.database.undo()
    heard = []
    library.database.listeners.append(heard.append)
    for where in (other, library, other):
        where.saved_games.save(GAME, BEGUN, "moved")
        where.settings.set("window", {})
        library.database.poll()
    assert heard == []
    assert library.database.redo() and library.database.undo() and library.database.undo()
    assert not library.decks.find(GAME, "First") and len(positions(library)) == 3


def test_an_edit_among_the_moves_or_by_another_tool_is_still_noticed(library, other):
    library.decks.create(GAME.new_deck("Mine"))
    other.decks.create(GAME.new_deck("Theirs"))
    other.saved_games.save(GAME, BEGUN, "moved")
    assert library.database.undo() is None
    library.decks.create(GAME.new_deck("Mine too"))
    with closing(sqlite3.connect(library.database.path)) as tool, tool:
        tool.execute("UPDATE deck SET notes = 'by hand'")
    assert library.database.undo() is None


def test_a_move_is_worth_a_backup_and_a_deal_is_not(library):
    backups = library.database.backups
    backups.make(Reason.AUTOMATIC)
    last = library.saved_games.save(GAME, SavedGame("Dealt"), "untouched")
    assert not backups.make_if_changed(Reason.AUTOMATIC)
    library.saved_games.save(GAME, BEGUN, "moved", last)
    assert backups.make_if_changed(Reason.AUTOMATIC)
