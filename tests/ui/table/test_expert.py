"""The opponents' levels, and the expert, which thinks while the window goes on."""

from threading import Event

import pytest

from deckbuilder.errors import UserError
from deckbuilder.games.frankenfur.analysis import decisions
from deckbuilder.games.frankenfur.analysis.decisions import Expert
from deckbuilder.games.frankenfur.analysis.loop import KERNEL
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.match.setup import PilotStyle
from tests.ui.table.test_seats import deal, open_set_up

DUEL = [PilotStyle.PERSON, PilotStyle.EXPERT]


@pytest.fixture
def head(card):
    KERNEL.prepare()
    return card("Wolf Head", "Head")


@pytest.fixture
def slow_thought(monkeypatch):
    """The expert thinks until this is set."""
    enough, choose_move = Event(), Expert.choose_move
    monkeypatch.setattr(Expert, "choose_move", lambda *a: enough.wait(30) and choose_move(*a))
    yield enough
    enough.set()


@pytest.fixture
def compiling(head, monkeypatch):
    """The rules are being compiled until this is set."""
    compiled = Event()

    def prepare(waiting=lambda share: None):
        while not compiled.wait(0.01):
            waiting(0.5)

    monkeypatch.setattr(KERNEL, "prepare", prepare)
    monkeypatch.setattr(KERNEL, "is_compiling", True)
    return compiled


def wait_for_jobs(user):
    user.qtbot.waitUntil(lambda: not user.window.workspace.jobs.running)


def test_the_usual_opponent_is_best_score_and_a_saved_game_keeps_its_level(user):
    dialog = open_set_up(user, "Free-for-All")
    user.choose(dialog.seats[2].style, "Novice: easy to beat")
    deal(user, dialog)
    styles = [player.style for player in Match.load(user.match.save()).setup.players]
    assert styles == [PilotStyle.PERSON, PilotStyle.BEST_SCORE, PilotStyle.NOVICE]


def test_an_expert_plays_its_turn_alike_each_time(user, head):
    games = []
    for _ in range(2):
        user.sit_down([], [head], styles=DUEL, starter=1)
        user.qtbot.waitUntil(lambda: user.table.session.waiting)
        games.append(user.match.moves)
    assert games[0] == games[1] and user.match.movers[0] == 1
    assert Match.load(user.match.save()).experts == {1}


@pytest.mark.parametrize("key", ["Ctrl+Z", "R"])
def test_a_thought_is_dropped_after_an_undo_or_a_new_deal(user, head, slow_thought, key):
    user.sit_down([], [head], styles=DUEL)
    user.keys("Space")
    user.qtbot.waitUntil(lambda: user.table.session.thinking)
    user.keys(key)
    slow_thought.set()
    wait_for_jobs(user)
    assert user.match.moves == [] and user.table.session.waiting


def test_the_expert_gives_the_hints(user, head):
    user.sit_down([head], [], styles=[PilotStyle.PERSON, PilotStyle.NOVICE])
    move = user.match.move_for(
        Expert(user.match.state, decisions.TABLE_EFFORT).choose_move(user.match.state)
    )
    user.keys("H")
    user.qtbot.waitUntil(lambda: user.prompt == f"Hint: {user.match.describe(move)}.")
    user.keys("H")
    assert user.match.moves == [move]


def test_a_hint_is_dropped_once_the_person_picks_up_a_card(user, head, slow_thought):
    user.sit_down([head])
    user.keys("H", "H")
    assert user.prompt == "The expert is thinking…"
    user.click(user.in_hand(head))
    slow_thought.set()
    wait_for_jobs(user)
    assert user.table.session.selected and not user.match.moves
    assert "Hint" not in user.prompt and "thinking" not in user.prompt


def test_while_the_rules_compile_best_score_gives_the_hints_and_an_expert_waits(
    user, head, compiling
):
    user.sit_down([head], [head], styles=DUEL)
    user.keys("H")
    user.qtbot.waitUntil(lambda: user.prompt.startswith("Hint from Best score"))
    assert user.table.session.hinted == user.match.hint()
    user.press("End turn")
    user.qtbot.waitUntil(lambda: user.table.session.thinking)
    assert "is getting ready" in user.prompt
    compiling.set()
    user.qtbot.waitUntil(lambda: user.table.session.waiting)


def test_an_expert_that_cannot_compile_says_why_and_can_try_again(user, head, monkeypatch):
    def refuse(waiting):
        raise UserError("The disk is full.")

    with monkeypatch.context() as full:
        full.setattr(KERNEL, "prepare", refuse)
        user.sit_down([], [head], styles=DUEL, starter=1)
        user.qtbot.waitUntil(lambda: user.prompt == "Bram cannot play. The disk is full.")
    user.press("Try again")
    user.qtbot.waitUntil(lambda: user.table.session.waiting)
