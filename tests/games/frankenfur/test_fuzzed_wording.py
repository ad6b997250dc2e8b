"""No text is worse than a Misread, and every text that is understood can be played.

FUZZ_ROUNDS=100 tries a hundred times as many.
"""

import os
from random import Random

import pytest

from deckbuilder.cards.game import ParseFailure
from deckbuilder.games.frankenfur.wording import parse_text
from tests.games.frankenfur import adapter
from tests.games.frankenfur.scenario import PARTS, assistant, experiment, part, samples
from tests.games.test_random_play import forbid_negative_indexes, play_at_random

ROUNDS = range(int(os.environ.get("FUZZ_ROUNDS", "1")))
TYPES = (*PARTS, "Assistant", "Assistant", "Experiment", "Experiment")
ODD = [
    "",
    ".",
    "\n",
    ":",
    "-1",
    "+2",
    "0",
    "99",
    "9" * 5000,
    "²",
    "٣",
    "+٣",
    "’s",
    "\0",
    "😀",
    "#",
    "ß",
]


def read(text, kind):
    reading = parse_text(text, kind)
    if isinstance(reading, ParseFailure):
        assert 0 <= reading.start <= reading.end <= len(text)
        assert reading.message
    return not isinstance(reading, ParseFailure)


def walk(random, kind, text):
    """A sentence made by following the reader's own suggestions."""
    for _ in range(25):
        expected = parse_text(f"{text} @", kind).expected
        if not expected or ("." in expected and random.random() < 0.6):
            break
        phrase = random.choice(expected)
        if phrase == ".":
            break
        text += " " + phrase.replace("2", random.choice("01223"))
    return text + "."


def mutated(random):
    texts = [card.text for card in samples().values() if card.text]
    words, others = random.choice(texts).split(), random.choice(texts).split()
    for _ in range(random.randint(1, 2)):
        at = random.randrange(len(words) + 1)
        words[at : at + random.randint(0, 1)] = [random.choice(random.choice([others, ODD]))]
    return " ".join(words)


def spliced(random):
    """One sample's trigger, with other samples' doings."""
    texts = [card.text for card in samples().values() if card.text]
    opening = random.choice([text for text in texts if text.startswith(("When", "During", "Up"))])
    doings = [card.text for card in samples().values() if card.type == "Experiment"]
    pieces = [random.choice(["", "You may ", "If you do, "]) + random.choice(doings) for _ in "ab"]
    return f"{opening.split(',')[0]}, " * (random.random() < 0.8) + " ".join(pieces)


def understood(random, write, count):
    cards = []
    while len(cards) < count:
        kind = random.choice(TYPES)
        text, name, vp = write(kind), f"Card {len(cards)}", random.randint(0, 5)
        if read(text, kind):
            if kind in PARTS:
                cards.append(part(kind, text, name=name, vp=vp, cost=random.randint(0, 2)))
            elif kind == "Assistant":
                cards.append(assistant(name, text, vp=vp, hp=vp, defense=random.randint(0, 3)))
            else:
                cards.append(experiment(text, name=name, vp=vp))
    return cards


@pytest.mark.parametrize("seed", ROUNDS)
def test_any_text_is_understood_or_misread(seed):
    random = Random(seed)
    assert {read(mutated(random), random.choice(TYPES)) for _ in range(1_000)} == {True, False}


@pytest.mark.parametrize("seed", ROUNDS)
@pytest.mark.parametrize("mode", adapter.MODES)
def test_whatever_is_understood_can_be_played(mode, seed, monkeypatch):
    random = Random(f"{mode} {seed}")
    openings = ["", "", "When played,", "During Standby,", "When played, you may"]
    pool = understood(random, lambda kind: walk(random, kind, random.choice(openings)), 13)
    pool += [
        card._replace(name=f"Spliced {card.name}")
        for card in understood(random, lambda _: spliced(random), 13)
    ]
    forbid_negative_indexes(monkeypatch)
    play_at_random(adapter, adapter.new_match(mode, random, pool), random)
