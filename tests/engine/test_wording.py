import pytest

from deckbuilder.engine.wording import ParseError, Reader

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
    (kept,) = cache.rglob("parser")
    built = kept.stat().st_mtime_ns
    assert read("Draw 3 cards") == ["3"] and kept.stat().st_mtime_ns == built
    with pytest.raises(ParseError):
        read("Draw 3 cards", "discard")


@pytest.mark.parametrize(
    "damage", [lambda data: data[:300], lambda data: data.replace(b"draw", b"drew")]
)
def test_a_damaged_parser_is_built_again(cache, damage):
    read("Draw 2 cards.")
    (kept,) = cache.rglob("parser")
    kept.write_bytes(damage(kept.read_bytes()))
    assert read("Draw 2 cards.") == ["2"]


def test_text_is_read_where_no_parser_can_be_kept(cache):
    cache.write_text("a file, where the folder should be")
    assert read("Draw 2 cards.") == ["2"]
