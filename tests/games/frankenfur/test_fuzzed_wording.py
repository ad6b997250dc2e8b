"""Any text is parsed or refused, and every text that is parsed can be played."""

from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from deckbuilder.cards.game import ParseFailure
from deckbuilder.games.frankenfur.wording import parse_text
from tests.games.frankenfur import adapter
from tests.games.frankenfur.scenario import PARTS, assistant, experiment, part, samples
from tests.games.test_random_play import few_games, no_negative_indexes, play_at_random  # noqa: F401

TYPES = st.sampled_from([*PARTS, "Assistant", "Assistant", "Experiment", "Experiment"])
ODD = ["", *".\n:0²٣\0😀#ß", "-1", "+2", "99", "9" * 5000, "+٣", "’s"]


def sample_texts(keep=lambda card: True):
    return st.deferred(
        lambda: st.sampled_from(
            [card.text for card in samples().values() if card.text and keep(card)]
        )
    )


TEXTS = sample_texts()
TRIGGERED = sample_texts(lambda card: card.text.startswith(("When", "During", "Up")))
EXPERIMENTS = sample_texts(lambda card: card.type == "Experiment")


def parses(text, kind):
    parsed = parse_text(text, kind)
    if isinstance(parsed, ParseFailure):
        assert 0 <= parsed.start <= parsed.end <= len(text)
        assert parsed.message
    return not isinstance(parsed, ParseFailure)


def suggested(card, chance):
    """The card's text with words given over to the parser's own suggestions, if that parses.
    Suggestions alone hardly ever come to the end of a sentence."""
    words = card.text.split()
    at = chance.randrange(len(words))
    text, rest = " ".join(words[:at]), " ".join(words[at + 1 :])
    for _ in range(3):
        expected = getattr(parse_text(f"{text} @", card.type), "expected", ())
        if not (phrases := [each for each in expected if each != "."]):
            break
        text += " " + chance.choice(phrases).replace("2", chance.choice("12203"))
        for whole in (f"{text} {rest}", f"{text}."):
            if parses(whole, card.type):
                return whole
    return None


@pytest.fixture(scope="module")
def suggested_texts():
    """Types and texts. They are found outside Hypothesis, which limits an example's draws."""
    chance = Random(0)
    models = [card for card in samples().values() if card.text]
    tries = ((card.type, suggested(card, chance)) for card in chance.choices(models, k=300))
    found = [each for each in dict.fromkeys(tries) if each[1]]
    assert len(found) >= 40
    return found


@st.composite
def mutated(draw):
    words = draw(TEXTS).split()
    others = st.sampled_from(draw(TEXTS).split()) | st.sampled_from(ODD) | st.text(max_size=3)
    for _ in range(draw(st.integers(1, 2))):
        at = draw(st.integers(0, len(words)))
        words[at : at + draw(st.integers(0, 1))] = [draw(others)]
    return " ".join(words)


@st.composite
def spliced(draw):
    """One sample's trigger, with other samples' effects."""
    first, second = (
        draw(st.sampled_from(["", "You may ", "If you do, "])) + draw(EXPERIMENTS) for _ in range(2)
    )
    if draw(st.integers(0, 4)):
        return f"{draw(TRIGGERED).split(',')[0]}, {first} {second}"
    return f"{first} {second}"


@st.composite
def spliced_texts(draw):
    """A type, with the first of a few texts that parses, or else with none."""
    kind = draw(TYPES)
    tries = (draw(spliced()) for _ in range(6))
    return kind, next((each for each in tries if parses(each, kind)), "")


@st.composite
def cards(draw, name, texts):
    (kind, text), vp = draw(texts), draw(st.integers(0, 5))
    if kind in PARTS:
        return part(kind, text, name=name, vp=vp, cost=draw(st.integers(0, 2)))
    if kind == "Assistant":
        return assistant(name, text, vp=vp, hp=vp, defense=draw(st.integers(0, 3)))
    return experiment(text, name=name, vp=vp)


@settings(max_examples=500)
@given(mutated(), TYPES)
@example("Whenever you play he Bonus +1.", "Assistant")
def test_any_text_is_parsed_or_refused_with_a_place_and_a_reason(text, kind):
    parses(text, kind)


@pytest.mark.parametrize("mode", adapter.MODES)
@pytest.mark.usefixtures("no_negative_indexes")
@settings(few_games, max_examples=few_games.max_examples - 1)
@given(data=st.data())
def test_whatever_is_parsed_can_be_played(mode, suggested_texts, data):
    suggestions = st.sampled_from(suggested_texts)
    pool = [data.draw(cards(f"Suggested {n}", suggestions)) for n in range(13)]
    pool += [data.draw(cards(f"Spliced {n}", spliced_texts())) for n in range(13)]
    play_at_random(adapter, data.draw(adapter.matches(mode, pool)), data.draw)
