"""`cards scan`, and photos in the place of lists."""

import subprocess
import sys

import pytest
from PIL import Image, ImageFilter

from deckbuilder.cards.columns import columns
from tests.photos.box import BADGER, GAME, HERON, OTTER, enter, scanned


def test_a_scan_saves_only_when_asked_and_only_what_leaves_no_doubt(command, library, tmp_path):
    enter(library, BADGER)
    path = scanned(tmp_path / "box.png", BADGER, OTTER)
    known, new = command("cards", "scan", path, "--json").json["cards"]
    assert known.keys() >= set(columns(GAME))
    assert (known["match"], known["vp"], known["hp"], known["unsure"]) == (BADGER.name, 3, None, [])
    assert (new["name"], new["match"]) == (OTTER.name, None) and "type" in new["unsure"]
    assert not library.pictures.folder.exists()

    result = command("cards", "scan", path, "--save", "--own")
    assert "Saved 1" in result.out and "Not saved: 1 card in doubt" in result.err
    assert command("collection", "list", "--json").json == {BADGER.name: 1}
    assert command("cards", "search", BADGER.name, "--json").json[0]["image"]
    assert not command("cards", "search", OTTER.name, "--json").json


def test_a_photo_is_a_deck_or_a_pile(command, library, tmp_path):
    enter(library, HERON)
    path = scanned(tmp_path / "Wading.png", HERON, OTTER)
    checked = command("deck", "check", path, "--json").json
    assert (checked["cards"], checked["unknown"]) == ({HERON.name: 1}, {OTTER.name: 1})
    result = command("collection", "import", path, "--json")
    assert result.json["added"] == 1 and "Left out: 1 card" in result.err


@pytest.mark.parametrize("words", ["cards scan", "deck import", "collection import"])
def test_a_picture_with_no_cards_is_refused_by_name(command, tmp_path, words):
    Image.new("RGB", (64, 48), "tan").save(tmp_path / "table.png")
    (tmp_path / "torn.pdf").write_text("damaged")
    for name in ("table.png", "torn.pdf", "lost.jpg"):
        result = command(*words.split(), tmp_path / name)
        assert result.code == 2 and name in result.err and not result.out


def test_an_exported_picture_is_not_taken_for_a_photo_of_the_deck(command):
    command("deck", "export", "Shell Garden", "-o", "garden.png")
    result = command("deck", "import", "garden.png")
    assert result.code == 2 and "counts cannot be read" in result.err


def test_a_blurred_photo_is_called_so(command, tmp_path):
    with Image.open(scanned(tmp_path / "sharp.png", BADGER)) as sharp:
        sharp.filter(ImageFilter.GaussianBlur(14)).save(tmp_path / "shaken.png")
    for words in ("cards scan", "deck check"):
        assert "too blurred" in command(*words.split(), tmp_path / "shaken.png").err


def test_nothing_that_reads_photos_is_loaded_without_one():
    code = (
        "import sys, deckbuilder.app, deckbuilder.ui.window, deckbuilder.cli.scanning;"
        "import deckbuilder.ui.screens.editor.screen, deckbuilder.ui.screens.collection.screen;"
        "import deckbuilder.ui.dialogs.exchange.actions;"
        "print(*{'cv2', 'numpy', 'pypdfium2', 'pi_heif'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []
