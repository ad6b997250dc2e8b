"""Whole games, recorded move by move, and saved games.

In golden/MODE.txt a line that starts with ">" is a move, and the others are the log. After a change
that is meant, RECORD=1 writes each log afresh from its moves. Never rewrite golden/saved-*.json.
"""

import json
import os
from pathlib import Path

import pytest

from deckbuilder.errors import UserError
from deckbuilder.games.frankenfur.match.match import Match
from deckbuilder.games.frankenfur.rules import actions
from tests.games.frankenfur.scenario import HEAD, assistant, experiment, new_game, part

GOLDEN = Path(__file__).with_name("golden")
CARDS = (
    part("Head", "When this is fully Energized, attack an Assistant.", name="Fox Head", vp=3),
    part("Head", name="Wren Head", vp=2, cost=1, bonus=3),
    part("Torso", "When played, draw a card.", name="Cod Torso", vp=2, cost=1, bonus=3),
    part("Torso", "Your Assistants get +1 HP.", name="Crab Torso", vp=4, bonus=6),
    part("Arms", "Whenever this is Energized, put a Counter on it.", name="Vine Arms", vp=2),
    part("Arms", name="Bat Arms", vp=3, cost=1, bonus=2),
    part("Legs", "When this is discarded, draw a card.", name="Hare Legs", vp=3, cost=1),
    part("Legs", "When Doomsday begins, put 2 Counters on this.", name="Ox Legs", vp=5),
    assistant("Gardener", "Upgrade: During Standby, put a Counter on one of your Body Parts."),
    assistant("Clerk", "When played, search your Deck for a Body Part.", vp=2, defense=2),
    assistant("Porter", "When attacked, you may discard a card to prevent the attack.", vp=4),
    assistant("Banker", "At scoring, gain 1 point for each of your Body Parts.", vp=2, hp=6),
    experiment("Sabotage an opposing Assistant, then draw a card.", name="Spanner", vp=4),
    experiment("Energize one of your cards with the top card of your Deck.", name="Jolt", vp=2),
    experiment("Each opponent discards a card.", name="Itch", vp=3),
    experiment("Attack an opposing Assistant.", name="Hounds", vp=2),
    experiment("Put 3 Counters on one of your Body Parts.", name="Tonic", vp=5),
)
MODES = {
    "solitaire": lambda: new_game(CARDS * 3, seed=1),
    "one-on-one": lambda: new_game(*[CARDS * 3] * 2, seed=2, starter=None),
    "free-for-all": lambda: new_game(*[CARDS * 3] * 3, seed=3, starter=None),
    "party": lambda: new_game(CARDS * 6, (), seed=4, starter=None, party=True),
}


def written(move):
    card = move.card and move.card.name
    place = move.place and f"at {move.place.seat}.{move.place.slot}"
    seat = move.seat is not None and f"seat {move.seat}"
    return " ".join(filter(None, (">", move.action.value, card, place, seat)))


def replay(mode, moves=None):
    """The match after so many of its recorded moves, and its record."""
    recorded = (GOLDEN / f"{mode}.txt").read_text("utf-8").splitlines()
    match = MODES[mode]()
    lines = [entry.text for entry in match.log]
    for line in [line for line in recorded if line.startswith(">")][:moves]:
        move = {written(move): move for move in match.legal_moves()}[line]
        lines += [line, *(entry.text for entry in match.play(move))]
    return match, lines


@pytest.mark.parametrize("mode", MODES)
def test_a_golden_game_plays_as_recorded(mode):
    match, lines = replay(mode)
    lines += [f"{seat.name}: {seat.score}" for seat in match.board(None).seats]
    if os.environ.get("RECORD"):
        (GOLDEN / f"{mode}.txt").write_text("\n".join(lines) + "\n", "utf-8")
    assert match.over
    assert lines == (GOLDEN / f"{mode}.txt").read_text("utf-8").splitlines()


def stored(match):
    return json.loads(json.dumps(match.save()))


def test_a_game_can_be_stepped_back_through_and_a_new_move_drops_what_was_undone():
    match, _ = replay("one-on-one", 30)
    earlier, _ = replay("one-on-one", 12)
    match.seek(12)
    assert (match.board(0), match.log, match.length) == (earlier.board(0), earlier.log, 30)
    match.play(match.legal_moves()[-1])
    assert (match.length, match.can_redo) == (13, False)


def test_a_save_keeps_the_history_and_the_moves_that_were_undone():
    match, _ = replay("party", 30)
    match.seek(20)
    loaded = Match.load(stored(match))
    assert (loaded.board(0), loaded.log) == (match.board(0), match.log)
    for each in (match, loaded):
        each.seek(30)
    assert loaded.board(1) == match.board(1)


def test_a_game_saved_by_the_first_version_loads_at_its_open_question():
    match = Match.load(json.loads((GOLDEN / "saved-1.json").read_text("utf-8")))
    board = match.board(match.to_move)
    assert (board.prompt.source.name, board.prompt.asking.value) == ("Clerk", "shown card")
    seats = [(seat.hand_size, seat.deck_size, seat.score.total) for seat in board.seats]
    assert seats == [(5, 31, 24), (3, 33, 21)]
    match.play_out()
    assert match.board(None).outcome.finished


def test_a_save_whose_replay_no_longer_matches_goes_on_from_its_position(monkeypatch):
    match = new_game([HEAD] * 50)
    match.scrap(HEAD)
    monkeypatch.setattr(actions, "SCRAP_DRAW", 2)
    loaded = Match.load(stored(match))
    assert (loaded.board(0), loaded.moves) == (match.board(0), [])
    assert [entry.text for entry in loaded.log] == [entry.text for entry in match.log]
    loaded.play(loaded.legal_moves()[0])
    assert Match.load(stored(loaded)).board(0) == loaded.board(0)


@pytest.mark.parametrize(
    "damage",
    [
        lambda saved: saved.clear(),
        lambda saved: saved.pop("moves"),
        lambda saved: saved.update(format="one"),
        lambda saved: saved.update(now=None),
        lambda saved: saved["cards"].pop(),
        lambda saved: saved["position"].update(active=9),
        lambda saved: saved["position"]["seats"][0]["hand"].update(count=9),
    ],
)
def test_a_damaged_save_is_refused(damage):
    saved = stored(new_game([HEAD] * 50))
    damage(saved)
    with pytest.raises(UserError, match="damaged"):
        Match.load(saved)


@pytest.mark.parametrize(("saved", "reason"), [(None, "damaged"), ({"format": 999}, "newer")])
def test_what_is_no_save_of_ours_is_refused(saved, reason):
    with pytest.raises(UserError, match=reason):
        Match.load(saved)
