import errno
import importlib
import os
import shutil
import subprocess
import sys
import tempfile
from threading import Event
from types import SimpleNamespace

import numpy as np
import pytest

from deckbuilder.analysis import translation
from deckbuilder.analysis.arrays import to_array
from deckbuilder.analysis.compiler import Kernel
from deckbuilder.engine.chance import Chance, below, seed_chance
from deckbuilder.errors import UserError

LOOP = """
from deckbuilder.engine.chance import below, seed_chance
from toy.rule import sides

def roll(states, stop, seed, out):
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


def faces_rolled(kernel):
    kernel.prepare()
    rolls = np.zeros(100, np.int64)
    kernel(to_array(Chance()), 1, rolls)
    return set(rolls)


def test_a_damaged_build_is_never_loaded_and_is_compiled_again(toy, tmp_path):
    toy(6).prepare()
    files = [path for path in (tmp_path / "cache").rglob("*") if path.is_file()]
    assert len(files) == 3
    for path in files:
        sound = path.read_bytes()
        middle = len(sound) // 2
        for damaged in (sound[:middle], sound[:middle] + bytes(8) + sound[middle + 8 :], b""):
            path.write_bytes(damaged)
            assert not toy(6).is_compiled
        path.unlink()
        assert not toy(6).is_compiled
        path.write_bytes(sound)
    assert toy(6).is_compiled
    code = max(files, key=lambda path: path.stat().st_size)
    code.write_bytes(code.read_bytes()[:2000] + bytes(4096) + code.read_bytes()[6096:])
    assert faces_rolled(toy(6)) == set(range(6))
    assert toy(6).is_compiled


def test_a_build_loads_with_no_write_wherever_the_program_has_moved(toy, tmp_path, monkeypatch):
    toy(6).prepare()

    def refuse(*arguments, **options):
        raise PermissionError(errno.EROFS, "Read-only file system")

    (tmp_path / "moved").mkdir()
    shutil.copytree(tmp_path / "toy", tmp_path / "moved/toy", copy_function=shutil.copy)
    monkeypatch.syspath_prepend(tmp_path / "moved")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "another program"))
    for name in ("TemporaryFile", "TemporaryDirectory"):
        monkeypatch.setattr(tempfile, name, refuse)
    assert faces_rolled(toy(6)) == set(range(6))


def test_a_full_cache_disk_is_named_before_the_wait_and_can_be_mended(toy, monkeypatch):
    kernel = toy(6)
    with monkeypatch.context() as full:
        full.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=0))
        with pytest.raises(UserError, match=r"No space left.*DECKBUILDER_CACHE"):
            kernel.prepare()
    assert faces_rolled(kernel) == set(range(6))


def test_a_wait_for_numba_can_be_given_up_and_taken_up_again(toy, monkeypatch):
    kernel, imported = toy(6), Event()
    toy(6).prepare()
    load_loop = translation.load_loop
    monkeypatch.setattr(
        translation, "load_loop", lambda *loop: imported.wait(30) and load_loop(*loop)
    )

    def give_up(share):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        kernel.prepare(give_up)
    imported.set()
    assert faces_rolled(kernel) == set(range(6))


def test_a_bundle_loads_what_it_ships_or_else_compiles(toy, tmp_path):
    """Each run is a process of its own, as numba takes its aim once."""
    toy(6)
    shipped, cache = tmp_path / "shipped", tmp_path / "cache"

    def run(cache_folder, before=""):
        code = f"""
import pathlib, toy.loop
from deckbuilder.analysis import compiler
from deckbuilder.engine.chance import Chance
compiler.COMPILED = pathlib.Path({str(shipped)!r})
{before}
compiler.Kernel(toy.loop.roll, Chance, "int64, int64[::1]").prepare()
"""
        paths = {"PYTHONPATH": os.pathsep.join(sys.path), "DECKBUILDER_CACHE": str(cache_folder)}
        subprocess.run([sys.executable, "-c", code], env=os.environ | paths, check=True)

    shipped.mkdir()
    run(shipped)
    run(cache)
    assert not cache.exists()
    run(cache, "compiler.aim_at_common_processor = lambda: None")  # as on an older processor
    assert cache.exists()
