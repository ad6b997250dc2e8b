"""Completes card text by asking the game what it could read next. It knows no grammar itself."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.cards.game import UNREADABLE, Game
from deckbuilder.cards.names import fold

LONGEST_PHRASE = 7  # words


class TextCompletion(NamedTuple):
    start: int  # where the typed beginning of the phrase starts
    phrase: str


def completions(game: Game, card: Card, typed: str, usage: str = "") -> list[TextCompletion]:
    """The phrases that go on from the end of `typed`, those commonest in `usage` first."""
    opening = last_sentence(typed)
    starts = [
        opening + word.start() for word in re.finditer(r"(?<![^\s,:])[^\s,:]", typed[opening:])
    ]
    if not typed or typed[-1] in " \n":
        starts.append(len(typed))
    found: dict[str, TextCompletion] = {}
    for start in starts[-LONGEST_PHRASE:]:
        before, begun = typed[opening:start], _words(typed[start:])
        failure = game.parse_failure(card.reworded(before + UNREADABLE))
        if failure is None or failure.start != len(before):
            continue
        for phrase in failure.expected:
            words = _words(phrase)
            if words.startswith(begun) and words != begun and phrase[0].isalpha():
                spelt = phrase if before.strip() else phrase[0].upper() + phrase[1:]
                found.setdefault(words[len(begun) :], TextCompletion(start, spelt))

    def uses(offer: TextCompletion) -> tuple[int, int]:
        phrase, previous = _spaced(offer.phrase), _spaced(f".{typed[: offer.start]}").split()[-1]
        return usage.count(f" {previous}{phrase}"), usage.count(phrase)

    return sorted(found.values(), key=uses, reverse=True)


def last_sentence(typed: str) -> int:
    return max(typed.rfind(stop) for stop in ".!") + 1


def usage_of(texts: Iterable[str]) -> str:
    """Texts that show which phrases are common, in the form that `completions` wants."""
    return _spaced(". ".join(["", *texts]))


def _spaced(text: str) -> str:
    return " " + " ".join(re.findall(r"[\w']+|\.", fold(text))) + " "


def _words(text: str) -> str:
    return f"{fold(text)} " if text.strip() and text[-1].isspace() else fold(text)
