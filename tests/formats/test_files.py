import errno
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckbuilder.errors import UserError
from deckbuilder.formats import files


def test_a_full_disk_leaves_the_older_file_intact(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("old")
    with pytest.raises(UserError, match="No space left"), files.replacing(path) as draft:
        draft.write_text("half of the n")
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@pytest.mark.skipif(os.name == "nt", reason="links and modes differ on Windows")
def test_a_replaced_file_keeps_its_mode_and_its_link(tmp_path):
    path, link = tmp_path / "deck.txt", tmp_path / "link.txt"
    path.touch(0o600)
    link.symlink_to(path)
    files.write(link, "new")
    assert (path.read_text(), path.stat().st_mode & 0o777, link.is_symlink()) == (
        "new",
        0o600,
        True,
    )


@pytest.mark.parametrize("name", ["", "missing/deck.txt"])
def test_a_place_that_cannot_be_written_or_read_is_named(name, tmp_path):
    with pytest.raises(UserError, match="cannot be written"):
        files.write(tmp_path / name, "text")
    with pytest.raises(UserError, match="cannot be read"):
        files.read_text(tmp_path / name)


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "big.txt").open("wb") as file:
        file.truncate(files.MAX_BYTES + 1)
    with pytest.raises(UserError, match="the limit is 50 MB"):
        files.read_text(tmp_path / "big.txt")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text", ["1 Séance", "é", "2 Ærø’s “Zap”\n", "3 Wolf Head", "Señor Müller", "1 Café\n2 Crème\n"]
)
def test_short_lists_decode_right(text, encoding):
    assert files.decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("name", "safe"),
    [("../a/b", "a b.txt"), ("CON", "_CON.txt"), ("???", "Untitled.txt"), ("雷" * 200, None)],
)
def test_any_name_makes_a_file_name(name, safe, tmp_path):
    (tmp_path / files.file_name(name, ".txt")).touch()
    assert [path.name for path in tmp_path.iterdir()] == [safe or "雷" * 66 + ".txt"]


ALPHABETS = [
    st.characters(min_codepoint=first, max_codepoint=first + 79)
    for first in (0xC0, 0x410, 0x3041, 0x4E00, 0x5C00, 0x8200, 0xAC00)
]


@given(st.one_of(st.text(each, min_size=1, max_size=4) for each in ALPHABETS), st.integers(0, 30))
def test_any_few_letters_in_a_utf8_list_come_back_as_they_are(word, lines):
    text = "3 Wolf Head\n" * lines + f"1 Old Oak Trunk {word}\n"
    assert files.decode(text.encode()) == text
