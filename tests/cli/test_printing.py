import os
import subprocess
import sys

import pytest
from pypdf import PdfReader

from deckbuilder.app import main


@pytest.fixture
def deck(tmp_path):
    (tmp_path / "pack.txt").write_text("3 Wolf Head\n7 Eel Arms\n")
    return str(tmp_path / "pack.txt")


def test_printing_needs_no_display(deck, tmp_path):
    bare = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "QT_QPA_PLATFORM"}
    command = ["-m", "deckbuilder", "print", deck, "--sheet", "a4", "-o", tmp_path / "out.pdf"]
    done = subprocess.run([sys.executable, *command], env=bare, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert [round(page.mediabox.height) for page in PdfReader(tmp_path / "out.pdf").pages] == [
        842
    ] * 2


def test_options_reach_the_pages(qapp, deck, tmp_path, capsys):
    options = ["--sheet", "Avery-5371", "--what", "both", "--backs", "--offset", "-1.5", "2"]
    assert main(["print", deck, *options, "-o", str(tmp_path)]) == 0
    assert len(PdfReader(tmp_path / "pack.pdf").pages) == 3
    assert "80%" in capsys.readouterr().err


def test_a_bleed_that_leaves_less_room_says_so(qapp, deck, tmp_path, capsys):
    assert main(["print", deck, "--sheet", "a4", "--bleed", "3", "-o", str(tmp_path)]) == 0
    assert "8 cards fit on a page, not 9" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--sheet", "a5"], "letter"),
        (["--offset", "11", "0"], "10 mm"),
        (["--gap", "-1"], "gap must be from 0 to 10 mm"),
        (["--bleed", "nan"], "bleed must be from 0 to 5 mm"),
        (["--sheet", "avery-5163", "--bleed", "1"], "does not fit on an Avery sheet"),
        (["-o", "pack.txt"], "must end in .pdf"),
        (["-o", "nowhere/out.pdf"], "cannot be written"),
    ],
)
def test_bad_usage_is_explained(qapp, deck, tmp_path, monkeypatch, capsys, options, message):
    monkeypatch.chdir(tmp_path)
    assert main(["print", deck, *options]) == 2
    assert message in capsys.readouterr().err
    assert not list(tmp_path.rglob("*.pdf"))
