import pytest

from deckbuilder.engine.wording import MisreadError, Reader

GRAMMAR = """
%declare NUMBER SIGNED
start: "{verb}" NUMBER "cards" "."
"""


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("DECKBUILDER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def read(text, verb="draw"):
    return Reader("toy", GRAMMAR.format(verb=verb), {}).read(text).children


def test_a_parser_is_built_once_and_again_when_its_grammar_changes(cache):
    assert read("Draw two cards.") == ["2"]
    (kept,) = cache.iterdir()
    built = kept.stat().st_mtime_ns
    assert read("Draw 3 cards") == ["3"] and kept.stat().st_mtime_ns == built
    with pytest.raises(MisreadError):
        read("Draw 3 cards", "discard")


def test_a_parser_that_was_half_written_is_built_again(cache):
    read("Draw 2 cards.")
    (kept,) = cache.iterdir()
    kept.write_bytes(kept.read_bytes()[:300])
    assert read("Draw 2 cards.") == ["2"]


def test_text_is_read_where_no_parser_can_be_kept(cache):
    cache.write_text("a file, where the folder should be")
    assert read("Draw 2 cards.") == ["2"]
