import importlib
import sys
from threading import Event

import numpy as np
import pytest

from deckbuilder.analysis.arrays import to_array
from deckbuilder.analysis.compiler import Kernel
from deckbuilder.engine.chance import Chance, below, seed_chance
from deckbuilder.errors import UserError

LOOP = """
from deckbuilder.engine.chance import below, seed_chance
from toy.rule import sides

def roll(states, seed, out):
    seed_chance(states[0], seed)
    for index in range(len(out)):
        out[index] = below(states[0], sides())
"""


@pytest.fixture
def toy(tmp_path, monkeypatch):
    """Gives a kernel whose one rule, in another file, is the number of a die's sides."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    monkeypatch.setenv("DECKBUILDER_CACHE", str(tmp_path / "cache"))
    (tmp_path / "toy").mkdir()
    (tmp_path / "toy/loop.py").write_text(LOOP)

    def kernel(sides):
        (tmp_path / "toy/rule.py").write_text(f"def sides():\n    return {sides}\n")
        for name in ("toy", "toy.loop", "toy.rule"):
            sys.modules.pop(name, None)
        importlib.invalidate_caches()
        return Kernel(importlib.import_module("toy.loop").roll, Chance, "int64, int64[::1]")

    return kernel


def test_it_compiles_once_and_again_when_a_rule_in_another_file_changes(toy):
    seed = 2**53 - 1
    for sides in (6, 2**31 - 1):
        kernel, progress = toy(sides), []
        assert not kernel.is_compiled
        kernel.prepare(progress.append)
        assert progress and toy(sides).is_compiled
        rolls, chance = np.zeros(1_000, np.int64), Chance()
        kernel(to_array(chance), seed, rolls)
        seed_chance(chance, seed)
        assert rolls.tolist() == [below(chance, sides) for _ in rolls]


def test_a_cache_that_cannot_be_written_is_a_clear_error(toy, tmp_path):
    (tmp_path / "cache").write_text("a file, where the folder should be")
    with pytest.raises(UserError, match="DECKBUILDER_CACHE"):
        toy(6).prepare()


def test_code_that_has_gone_from_the_cache_is_compiled_again(toy):
    kernel = toy(6)
    kernel._folder.mkdir(parents=True)
    (kernel._folder / "done").touch()
    kernel.prepare()
    rolls = np.zeros(100, np.int64)
    kernel(to_array(Chance()), 1, rolls)
    assert set(rolls) == set(range(6))


def test_a_wait_for_numba_can_be_given_up_and_taken_up_again(toy, monkeypatch):
    kernel, imported = toy(6), Event()
    kernel._folder.mkdir(parents=True)
    (kernel._folder / "done").touch()
    monkeypatch.setattr(kernel, "_load", lambda: imported.wait(30) and abs)

    def give_up(share):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        kernel.prepare(give_up)
    imported.set()
    kernel.prepare()
    assert kernel(-1) == 1
