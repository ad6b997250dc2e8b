import subprocess
import sys

import pytest

from deckbuilder.games.frankenfur.game import FRANKENFUR


@pytest.mark.parametrize(
    "args",
    [
        ["dance"],
        ["deck"],
        ["deck", "list", "--jsn"],
        ["deck", "check"],
        ["deck", "check", "No Such Deck"],
        ["deck", "check", "a" * 5000],
        ["deck", "check", "Shell Garden", "--mode", "solo"],
        ["deck", "check", "Shell Garden", "--players", "9"],
        ["deck", "export", "Shell Garden", "--format", "doc"],
        ["deck", "export", "Shell Garden", "-o", "missing/a.txt"],
        ["deck", "export", "Shell Garden", "-o", "a" * 5000],
        ["deck", "import", "missing.txt"],
        ["deck", "import", "."],
        ["cards", "search", "vp>", "--json"],
        ["cards", "export", "-o", "cards.doc"],
        ["--game", "chess", "deck", "list"],
        ["--library"],
    ],
)
def test_bad_input_is_exit_2_and_one_line(args, command):
    code, out, err = command(*args)
    assert (code, out, err.count("\n")) == (2, "", 1)


@pytest.mark.parametrize("place", [0, 1, 2])
def test_global_options_go_anywhere(place, command, tmp_path, home):
    args = ["deck", "list"]
    args[place:place] = ["--library", tmp_path / "other", "--game=Frankenfur"]
    assert command(*args).code == 0
    assert (tmp_path / "other" / "library.sqlite").exists() and not home.exists()


@pytest.mark.parametrize("args", [["--help"], ["deck", "check", "-h"], ["--version"]])
def test_help_makes_no_library(args, command, home):
    code, out, _ = command(*args)
    assert code == 0 and out and not home.exists()


def test_alone_it_opens_the_window(command, monkeypatch, home):
    opened = []
    monkeypatch.setattr(
        "deckbuilder.ui.start.run", lambda folder, game, screens: opened.append((folder, game)) or 0
    )
    assert (command().code, command("--game", "frankenfur").code) == (0, 0)
    assert opened == [(home, None), (home, FRANKENFUR)]


def test_a_closed_pipe_is_no_traceback():
    args = [sys.executable, "-m", "deckbuilder", "cards", "search", ""]
    with subprocess.Popen(args, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_command_that_paints_nothing_loads_neither_qt_nor_the_compiler():
    script = (
        "import sys; from deckbuilder.app import main;"
        "main(['deck', 'export', 'Shell Garden']); main(['cards', 'search', 'wolf']);"
        "sys.exit(', '.join({'PySide6', 'numba'} & set(sys.modules)) or 0)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
