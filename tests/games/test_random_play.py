"""Seeded random play keeps the invariants, in every mode of every game.

A game takes part by having an `adapter.py` in its test folder, with:

    MODES                        the names of its ways to play
    new_match(mode, random)      a match with random decks and house rules
    by_hand(match, random)       a manual move, legal or not, or None
    stray_move(match, random)    any move, legal or not
    cards(match)                 a Counter of the cards, wherever they lie
    check(match)                 asserts the game's own invariants, such as a recount of the score

RANDOM_GAMES=1000 plays so many games of each mode.
"""

import inspect
import json
import os
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

from deckbuilder.engine.records import Record
from deckbuilder.errors import UserError

GAMES = int(os.environ.get("RANDOM_GAMES", "2"))
MOST_MOVES = 20_000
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


def forbid_negative_indexes(monkeypatch):
    make = Record.__init__

    def make_unsigned(self, *room, **values):
        make(self, *room, **values)
        vars(self).update({k: Unsigned(v) for k, v in vars(self).items() if type(v) is list})

    monkeypatch.setattr(Record, "__init__", make_unsigned)


def position(match):
    return match.state.to_data(without=match.fixed)


def try_every_move(adapter, match, random):
    before, legal = position(match), match.legal_moves()
    assert len(set(legal)) == len(legal)
    assert match.hint() in legal
    for move in legal:
        match.play(move)
        match.undo()
    for _ in range(20):
        stray = adapter.stray_move(match, random)
        if stray not in legal:
            with pytest.raises(UserError, match=r"\w"):
                match.play(stray)
    assert position(match) == before


def play_at_random(adapter, match, random):
    dealt = adapter.cards(match)
    for _ in range(MOST_MOVES):
        if match.over or random.random() < 0.2:  # a fault lasts, and looking is slow
            assert adapter.cards(match) == dealt
            adapter.check(match)
        if match.over:
            assert match.legal_moves() == []
            return
        if random.random() < 0.02:
            try_every_move(adapter, match, random)
        move = adapter.by_hand(match, random) if random.random() < 0.1 else None
        if move is None or match.why_not(move):
            # Some sense is needed to reach the end of a game.
            move = match.hint() if random.random() < 0.3 else random.choice(match.legal_moves())
        match.play(move)
    pytest.fail("the game does not end")


@pytest.mark.parametrize("seed", range(GAMES))
@pytest.mark.parametrize(
    ("game", "mode"), [(game, mode) for game in ADAPTERS for mode in ADAPTERS[game].MODES]
)
def test_random_play_keeps_the_invariants(game, mode, seed, monkeypatch):
    forbid_negative_indexes(monkeypatch)
    adapter, random = ADAPTERS[game], Random(f"{mode} {seed}")
    match = adapter.new_match(mode, random)
    play_at_random(adapter, match, random)
    replay = type(match).load(json.loads(json.dumps(match.save())))
    assert (replay.moves, replay.log) == (match.moves, match.log)
    assert position(replay) == position(match)
