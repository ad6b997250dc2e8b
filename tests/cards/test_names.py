import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckbuilder.cards.names import MAX_NAME, clean_name, fold
from deckbuilder.errors import UserError


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("igor's wrench", "Igor’s Wrench"),
        ("Igor`s", "Igor´s"),
        ("seance", "SÉANCE"),
        ("Se\u0301ance", "Séance"),
        ('"lucky"', "“Lucky”"),
        ("x-ray", "X–Ray"),
        (" wolf \t head ", "Wolf\u00a0Head\u200b"),
        ("aether", "Æther"),
        ("strasse", "Straße"),
        ("fire", "ﬁre"),
        ("ΣΟΦΟΣ", "σοφος"),
    ],
)
def test_the_same_name(typed, printed):
    assert fold(typed) == fold(printed)


@pytest.mark.parametrize(("one", "other"), [("Wolf Head", "WolfHead"), ("雷", "電"), ("か", "が")])
def test_different_names(one, other):
    assert fold(one) != fold(other)


def test_folding_twice_changes_nothing():
    """A folded name is a key, and keys are looked up by folding."""
    text = "".join(map(chr, [*range(0x3400), *range(0xF900, 0x10000), *range(0x1D400, 0x1F200)]))
    assert fold(fold(text)) == fold(text)


@given(st.text())
def test_folding_any_text_twice_changes_nothing(text):
    assert fold(fold(text)) == fold(text)


def test_a_clean_name_is_one_printable_line():
    assert clean_name(" Wolf\n\x1b \x00\uffff Head\ud800", "card") == "Wolf Head"


@pytest.mark.parametrize("name", ["", " \n", "\u200b", "\x00", "a" * (MAX_NAME + 1)])
def test_a_name_is_neither_empty_nor_absurd(name):
    with pytest.raises(UserError, match="A deck"):
        clean_name(name, "deck")
