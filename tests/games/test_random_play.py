"""Random play keeps the invariants, in every mode of every game.

A game takes part by having an `adapter.py` in its test folder, with:

    MODES                        the names of its ways to play
    matches(mode)                a strategy for a match with any decks and house rules
    manual_moves(match)          a strategy for a move made by hand, legal or not
    stray_moves(match)           a strategy for any other move, legal or not
    cards(match)                 a Counter of the cards, wherever they lie
    check(match)                 asserts the game's own invariants, such as a recount of the score

RANDOM_GAMES=1000 plays so many games of each mode.
"""

import inspect
import json
import os
from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from deckbuilder.engine.records import Record
from deckbuilder.errors import UserError

GAMES = int(os.environ.get("RANDOM_GAMES", "2"))
MOST_MOVES = 20_000
DRAWN_MOVES = 400  # Hypothesis limits an example's size, so a longer game is finished by the pilot
# How often each is done. Some sense is needed to reach the end of a game.
STEPS = Counter(hint=13, any=31, by_hand=5, try_all=1)
STEP = st.tuples(st.sampled_from(list(STEPS.elements())), st.integers(0, 255))
# Hypothesis begins with the simplest game, which is not counted.
few_games = settings(max_examples=GAMES + 1, suppress_health_check=list(HealthCheck))
ADAPTERS = {
    path.parent.name: import_module(f"tests.games.{path.parent.name}.adapter")
    for path in sorted(Path(__file__).parent.glob("*/adapter.py"))
}


def called_by_compiled_code():
    caller = inspect.currentframe().f_back.f_back
    return Path(caller.f_code.co_filename).parent.name in ("engine", "rules", "pilot")


class Unsigned(list):
    """Compiled rules index without a sign, so NONE as an index would read stray memory."""

    def __getitem__(self, index):
        assert type(index) is slice or index >= 0 or not called_by_compiled_code()
        return list.__getitem__(self, index)

    def __setitem__(self, index, value):
        assert type(index) is slice or index >= 0 or not called_by_compiled_code()
        list.__setitem__(self, index, value)


@pytest.fixture
def no_negative_indexes(monkeypatch):
    make = Record.__init__

    def make_unsigned(self, *room, **values):
        make(self, *room, **values)
        vars(self).update({k: Unsigned(v) for k, v in vars(self).items() if type(v) is list})

    monkeypatch.setattr(Record, "__init__", make_unsigned)


def position(match):
    return match.state.to_data(without=match.fixed)


def try_every_move(adapter, match, draw):
    before, legal = position(match), match.legal_moves()
    assert len(set(legal)) == len(legal)
    assert match.hint() in legal
    for move in legal:
        match.play(move)
        match.seek(len(match.moves) - 1)
    for stray in draw(st.lists(adapter.stray_moves(match), min_size=15, max_size=15)):
        if stray not in legal:
            with pytest.raises(UserError, match=r"\w"):
                match.play(stray)
    assert position(match) == before


def play_at_random(adapter, match, draw):
    dealt = adapter.cards(match)
    for number in range(MOST_MOVES):
        if match.over or number % 5 == 0:  # a fault lasts, and looking is slow
            assert adapter.cards(match) == dealt
            adapter.check(match)
        if match.over:
            assert match.legal_moves() == []
            return
        step, index = draw(STEP) if number < DRAWN_MOVES else ("hint", 0)
        if step == "try_all":
            try_every_move(adapter, match, draw)
        if step == "hint":
            match.play(match.hint())
        elif step == "by_hand" and not match.why_not(move := draw(adapter.manual_moves(match))):
            match.play(move)
        else:
            legal = match.legal_moves()
            match.play(legal[index % len(legal)])
    pytest.fail("the game does not end")


@pytest.mark.parametrize(
    ("game", "mode"), [(game, mode) for game in ADAPTERS for mode in ADAPTERS[game].MODES]
)
@pytest.mark.usefixtures("no_negative_indexes")
@few_games
@given(data=st.data())
def test_random_play_keeps_the_invariants(game, mode, data):
    adapter = ADAPTERS[game]
    match = data.draw(adapter.matches(mode))
    play_at_random(adapter, match, data.draw)
    replay = type(match).load(json.loads(json.dumps(match.save())))
    assert (replay.moves, replay.log) == (match.moves, match.log)
    assert position(replay) == position(match)
