"""Windows's folders, laid out as Python's manual describes them."""

from pathlib import Path

import pytest

from deckbuilder.library.location import windows_folder

USUAL = "AppData/Local/deckbuilder"
PRIVATE = (
    "AppData/Local/Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0"
    "/LocalCache/Local/deckbuilder"
)


@pytest.fixture
def folder(tmp_path):
    return lambda store_python: windows_folder(tmp_path / USUAL, tmp_path, store_python)


def stored(folder, text):
    folder.mkdir(parents=True)
    (folder / "library.sqlite").write_text(text)
    return folder


def test_without_the_stores_python_nothing_moves(folder, tmp_path):
    assert folder(False) == tmp_path / USUAL
    assert stored(tmp_path / USUAL, "mine") == folder(False)


def test_the_stores_python_starts_a_library_where_the_others_find_it(folder, tmp_path):
    assert stored(folder(True), "mine") == folder(False) == tmp_path / ".deckbuilder"


@pytest.mark.parametrize("place, first", [(PRIVATE, True), (PRIVATE, False), (USUAL, True)])
def test_an_existing_library_is_found_by_every_python(place, first, folder, tmp_path):
    stored(tmp_path / place, "mine")
    assert folder(first) == folder(not first) == tmp_path / ".deckbuilder"
    assert (folder(first) / "library.sqlite").read_text() == "mine"


def test_of_two_libraries_the_larger_is_opened_and_the_other_stays(folder, tmp_path):
    stored(tmp_path / PRIVATE, "years of work")
    samples = stored(tmp_path / USUAL, "samples")
    assert (folder(False) / "library.sqlite").read_text() == "years of work" and samples.exists()


def test_a_library_that_cannot_be_moved_is_opened_where_it_is(folder, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(Path, "rename", refuse)
    assert stored(tmp_path / PRIVATE, "mine") == folder(False)
