"""Learns which lines are a card's name, which its text, and which neither, as flavour is."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz

from deckbuilder.cards.card import Card
from deckbuilder.cards.names import fold
from deckbuilder.photos.lines import Line
from deckbuilder.photos.words import Vocabulary

FAR = 4.0  # lines that differ by more have nothing to do with each other


class Roles(NamedTuple):
    name: list[Line]
    text: list[Line]
    rest: list[Line]
    doubtful: frozenset[str] = frozenset()  # "name" or "text", if it may have the wrong lines


def known_roles(lines: Sequence[Line], card: Card) -> Roles:
    """The roles on a face whose card is known."""
    wordy = [line for line in lines if line.is_wordy]
    parts = [line for line in wordy if _is_part(line, card.name)]
    # The text may repeat the name, in smaller print.
    first = max(parts, key=lambda a: a.height * fuzz.ratio(fold(a.text), card.key), default=None)
    name = [line for line in parts if line is first or (first and _adjoin(line, first))]
    rest = [line for line in lines if line not in name]
    text = [line for line in rest if len(line.text) > 14 and _is_part(line, card.text)]
    if not text:
        text = [line for line in rest if fuzz.ratio(fold(line.text), fold(card.text)) > 75]
    text = [
        line
        for line in rest
        if line in text or (_is_part(line, card.text) and any(_adjoin(line, a) for a in text))
    ]
    return Roles(name, text, [line for line in rest if line not in text])


def guess_roles(lines: Sequence[Line], examples: Sequence[Roles], words: Vocabulary) -> Roles:
    """The roles of the most similar lines in the examples. With none, the largest is the name."""
    names = [line for each in examples for line in each.name]
    texts = [line for each in examples for line in each.text]
    others = [line for each in examples for line in each.rest]
    unfinished = [line for line in lines if line.is_prose and not line.text.endswith(".")]
    captions = [
        line
        for line in lines
        if _is_caption(line, others, words)
        and not any(_adjoin(a, line) and a.middle[1] < line.middle[1] for a in unfinished)
    ]
    wordy = [line for line in lines if line.is_wordy]
    doubtful = set()

    name = []
    if wordy:
        unlike = {line: _unlike(line, names) for line in wordy}
        first = min(wordy, key=lambda a: unlike[a] - _unlike(a, texts + others) / 2)
        if unlike[first] >= FAR:
            first = max(wordy, key=lambda line: line.prominence / (2 if line in captions else 1))
        beside = [a for a in lines if a is not first and a not in captions and _adjoin(a, first)]
        # The rest of a long name lies where nothing else does.
        more = [a for a in beside if a.is_wordy and _unlike(a, texts + others) > FAR / 3]
        name = [line for line in wordy if line is first or (line in more and names)]
        is_usual = len(name) <= max((len(each.name) for each in examples), default=1)
        if unlike[first] > FAR / 2 or first in captions or not is_usual:
            doubtful.add("name")

    text: list[Line] = []
    for paragraph in _paragraphs([line for line in lines if line not in name + captions]):
        if not any(line.is_wordy for line in paragraph):
            continue
        said = " ".join(line.text for line in paragraph)
        as_text, as_other = (
            np.average(
                [_unlike(line, group) for line in paragraph],
                weights=[len(line.text) for line in paragraph],
            )
            for group in (texts, others)
        )
        # Rules are sentences in the game's words.
        is_sentence = len(said.split()) > 1 and said.rstrip("\"”')").endswith((".", "!", "?"))
        lean = 0.5 if is_sentence or len(said.split()) > 9 else -1
        if texts:
            lean += as_other - as_text + 4 * (words.share(said) - 0.75)
        if lean > 0:
            text += paragraph
        if (abs(lean) < 0.7 and len(said) > 12) or (lean > 0 and as_text > 0.75 * FAR):
            doubtful.add("text")
    rest = [line for line in lines if line not in name and line not in text]
    if not text and any(line.is_wordy and line.text.endswith(".") for line in rest):
        doubtful.add("text")
    return Roles(name, text, rest, frozenset(doubtful))


def _is_caption(line: Line, taught: list[Line], words: Vocabulary) -> bool:
    """Whether a line is such as "Cost 3" or "Item", or is near one that said the same."""
    if line.text.endswith((".", ",")) or not line.is_wordy:
        return False
    same = [each for each in taught if fuzz.ratio(each.text, line.text) > 75]
    return _unlike(line, same) < FAR / 2 or words.are_terms(line.text)


def _is_part(line: Line, whole: str) -> bool:
    part = fold(line.text)
    return len(part) < len(whole) + 6 and fuzz.partial_ratio(part, fold(whole)) > 78


def _unlike(line: Line, group: Sequence[Line]) -> float:
    """How far a line is from the most similar in a group, in place, size and slant."""
    if not group:
        return FAR
    boxes = np.array([each.box for each in group])
    # Lines may be set from the left, the middle or the right.
    across = [
        np.abs(f(boxes[..., 0], axis=1) - f(line.box[:, 0])) for f in (np.min, np.mean, np.max)
    ]
    down = [np.abs(f(boxes[..., 1], axis=1) - f(line.box[:, 1])) for f in (np.min, np.mean, np.max)]
    differences = (
        np.min(across, axis=0) / 60,
        np.min(down, axis=0) / 35,
        np.log([each.height / line.height for each in group]) / 0.3,
        # A few letters say little of a slant.
        np.array([each.slant - line.slant for each in group]) / (0.06 + 0.6 / len(line.text)),
    )
    return min(FAR, float(np.linalg.norm(differences, axis=0).min()))


def _adjoin(one: Line, other: Line) -> bool:
    """Whether two lines are in one style, and follow each other down or across."""
    high = (one.height + other.height) / 2
    across, down = np.abs(one.middle - other.middle)
    gap = across - (one.width + other.width) / 2
    is_long = min(len(one.text), len(other.text)) > 8  # enough to judge a style by
    if is_long and abs(one.slant - other.slant) > 0.12:
        return False
    near = (down < 1.4 * high and gap < 0) or (down < 0.4 * high and gap < 1.5 * high)
    return bool(near and abs(np.log(one.height / other.height)) < 0.42)


def _paragraphs(lines: list[Line]) -> list[list[Line]]:
    paragraphs: list[list[Line]] = []
    for line in lines:
        for paragraph in paragraphs:
            if any(_adjoin(line, each) for each in paragraph[-2:]) and not _ends(paragraph, line):
                paragraph.append(line)
                break
        else:
            paragraphs.append([line])
    return paragraphs


def _ends(paragraph: list[Line], following: Line) -> bool:
    """Whether a sentence ends it: a wider gap follows, or the next word would have fitted."""
    last = paragraph[-1]
    steps = np.diff([line.middle[1] for line in (*paragraph, following)])
    usual = np.median(steps[:-1]) if len(steps) > 1 else last.height
    word = following.width * (len(following.text.split()[0]) + 3) / len(following.text)
    has_room = last.width + word < max(line.width for line in (*paragraph, following))
    return last.text.endswith(".") and bool(steps[-1] > 1.15 * usual or has_room)
