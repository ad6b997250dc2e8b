"""Recognises cards that the catalog knows, by name and by picture, and copies of one card."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np
from PIL.Image import Image
from rapidfuzz import fuzz, process

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.names import fold, letters
from deckbuilder.photos import ocr
from deckbuilder.photos.finding import cut, find_cards
from deckbuilder.photos.fingerprints import SAME, agreement, likeliest, stored_fingerprint
from deckbuilder.photos.geometry import Array, Corners, holds, plain, shrunk, sides
from deckbuilder.photos.lines import SURE, Line, read_either_way
from deckbuilder.photos.looking import Seen, look
from deckbuilder.progress import Progress, unwatched, watched

MOST_PICTURES = 2000  # that a face is compared with
SEARCH_SIDE = 1920  # of the copy of a photo in which lines are found
MOST_LINES = 600
NEAREST = 76  # of 100: how like a name a misread line must be


class Match(NamedTuple):
    card: Card
    sure: bool


class Sighting(NamedTuple):
    """One card in a photo."""

    corners: Corners  # of the card, or of its name where the rest is covered
    name: str  # the catalog's, or else as it was read
    match: Match | None
    whole: bool


class Recogniser:
    """Use it on one thread at a time."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        # A line that gives a card's type is not its name, even if another card is called that.
        self._types = {letters(fold(kind.name)) for kind in catalog.game.types}

    def match(self, seen: Seen) -> Match | None:
        """The catalog's card that a face shows."""
        named = [(match, line) for line in _titles(seen.lines) if (match := self._named(line))]
        named.sort(key=lambda each: (not each[0].sure, -each[1].prominence))
        if named and named[0][0].sure:
            return named[0][0]
        return self._pictured(seen) or (named[0][0] if named else None)

    def sightings(
        self, picture: Image, aspect: float, progress: Progress = unwatched
    ) -> list[Sighting]:
        """Every card in a photo of a pile or a deck, those that are partly covered too."""
        outlines = find_cards(picture, aspect)
        pixels = shrunk(np.asarray(picture), min(4000, max(SEARCH_SIDE, *picture.size)))
        scale = picture.width / pixels.shape[1]
        boxes = sorted(ocr.find_lines(pixels, SEARCH_SIDE), key=lambda box: -sides(box).max())
        boxes = boxes[:MOST_LINES]
        total = len(outlines) + len(boxes)

        found: list[Sighting] = []
        for corners in watched(outlines, lambda done, _: progress(done, total), 1):
            seen = look(cut(picture, corners, aspect))
            match, titles = self.match(seen), _titles(seen.lines)
            if sum(bool((named := self._named(a)) and named.sure) for a in titles) > 1:
                continue  # a piece of a column, whose names are read below
            read = max(titles, key=lambda line: line.prominence).text if titles else ""
            found.append(Sighting(corners, match.card.name if match else read, match, True))

        whole = [np.array(each.corners) / scale for each in found]
        lines = [
            line
            for box in watched(boxes, lambda done, _: progress(len(outlines) + done, total), 1)
            if not any(holds(outline, box.mean(axis=0)) for outline in whole)
            for line in read_either_way(pixels, box)
        ]
        return found + self._covered(lines, scale)

    def _covered(self, lines: list[Line], scale: float) -> list[Sighting]:
        """The cards of which only a name shows, with unknown names that stand among them."""
        named = {line: match for line in _titles(lines) if (match := self._named(line))}
        # Of "Wolf" above "Grin" and "Wolf Grin", which have one box, the longer is the name.
        named = {
            line: match
            for line, match in named.items()
            if not any(line.text in a.text != line.text and _is_on(line, a) for a in named)
        }
        unknown = [
            line
            for line in _titles(lines)
            if line in lines
            and not any(_is_on(line, each) for each in named)
            and any(_in_one_column(line, each) for each in named)
            and re.fullmatch(r"[A-Z][^\d]{3,}[^.,]", line.text)
            and letters(fold(line.text)) not in self._types
        ]
        return [
            Sighting(plain(line.box * scale), match.card.name if match else line.text, match, False)
            for line, match in (named | dict.fromkeys(unknown)).items()
        ]

    def _named(self, line: Line) -> Match | None:
        """The card that a line names. One that clearly says something else names none."""
        said = letters(fold(line.text))
        if said in self._types:
            return None
        if cards := self._catalog.meant(line.text) or self._by_letters.get(said, []):
            return Match(cards[0], len(cards) == 1)
        near = process.extract(said, self._spellings, scorer=fuzz.ratio, score_cutoff=NEAREST)
        if not near or len(said) < 4:
            return None
        name, likeness, _ = near[0]
        if name in said and len(said) - len(name) <= 2 and _has_stray_end(line, name):
            return Match(self._by_letters[name][0], False)
        if min(line.chances) > 0.98:
            return None
        lead = likeness - (near[1][1] if len(near) > 1 else 0)
        is_slip = likeness >= 88 and lead > 10 and _digits(name) == _digits(said)
        return Match(self._by_letters[name][0], is_slip and min(line.chances) < SURE)

    def _pictured(self, seen: Seen) -> Match | None:
        """The one card whose picture the face has. Two cards may share their art."""
        known = [(a, mark) for a, path in self._pictures if (mark := stored_fingerprint(path))]
        rows = likeliest(seen.fingerprint, [mark for _, mark in known], 4)
        cards = {known[n][0] for n in rows if agreement(seen.fingerprint, known[n][1]) > SAME}
        if len(cards) != 1:
            return None
        card = cards.pop()
        largest = max(_titles(seen.lines), key=lambda line: line.prominence, default=None)
        if largest is None or min(largest.chances) < 0.98:
            return Match(card, True)
        return Match(card, fold(largest.text) in fold(f"{card.name} {card.type} {card.text}"))

    @cached_property
    def _by_letters(self) -> dict[str, list[Card]]:
        cards: dict[str, list[Card]] = {}
        for key, card in self._catalog.by_key.items():
            cards.setdefault(letters(key), []).append(card)
        return cards

    @cached_property
    def _spellings(self) -> list[str]:
        return list(self._by_letters)

    @cached_property
    def _pictures(self) -> list[tuple[Card, str]]:
        cards = self._catalog.by_key.values()
        every = ((card, each.image) for card in cards for each in card.printings if each.image)
        return list(islice(every, MOST_PICTURES))


def same_card(one: Seen, other: Seen) -> bool:
    """Whether two faces are copies of one card: they look alike, and say nothing different."""
    if _contradicts(one, other) or _contradicts(other, one):
        return False
    alike = agreement(one.fingerprint, other.fingerprint)
    said = [" ".join(line.text for line in seen.lines) for seen in (one, other)]
    return alike > SAME or (alike > 0.6 and len(said[0]) > 8 and fuzz.ratio(*said) > 90)


def _contradicts(one: Seen, other: Seen) -> bool:
    """Whether a clear line of one face has a different clear line in its place on the other."""
    clear = [line for line in other.lines if min(line.chances) > 0.97]
    for line in one.lines:
        there = [a for a in clear if np.linalg.norm(a.middle - line.middle) < 1.5 * line.height]
        if there and min(line.chances) > 0.97:
            said = letters(fold(line.text))
            near = [a for a in other.lines if abs(a.middle[1] - line.middle[1]) < 60]
            if said not in letters(fold("".join(a.text for a in near))):
                return True
    return False


def _titles(lines: Sequence[Line]) -> list[Line]:
    """What could be a name: a line or two that stand apart, unlike a mention in a card's text."""
    wordy = [line for line in lines if line.is_wordy]
    titles = []
    for line in wordy:
        beside = [each for each in wordy if each is not line and _are_stacked(line, each)]
        if not any(each.is_prose for each in beside) and not re.search('["“”]', line.text):
            titles.append(line)
            titles += [line.joined(a) for a in beside if _offset(line, a)[1] > 0]
    return titles


def _are_stacked(one: Line, other: Line) -> bool:
    across, down = np.abs(_offset(one, other))
    in_one_size = 0.75 < one.height / other.height < 1.33
    return bool(in_one_size and down < 1.35 * one.height and 2 * across < one.width + other.width)


def _is_on(line: Line, name: Line) -> bool:
    """Whether a line is a name's own, or its second."""
    return line.box is name.box or _are_stacked(line, name)


def _in_one_column(line: Line, name: Line) -> bool:
    across, down = np.abs(_offset(name, line))
    is_aligned = min(across, abs(across - abs(line.width - name.width) / 2)) < name.height
    return bool(is_aligned and down < 7 * name.height and 0.8 < line.height / name.height < 1.25)


def _offset(line: Line, other: Line) -> Array:
    """Where the other lies, along the line and below it."""
    x, y = (line.box[1] - line.box[0]) / line.width
    return np.asarray(np.array([[x, y], [-y, x]]) @ (other.middle - line.middle))


def _has_stray_end(line: Line, name: str) -> bool:
    """Whether a name is followed or led by a number or symbol that stands beside it."""
    words = line.text.split()
    return name in (letters(fold("".join(each))) for each in (words[1:], words[:-1]))


def _digits(text: str) -> list[str]:
    return re.findall(r"\d+", text)
