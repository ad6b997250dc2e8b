"""Reads a card's fields from what was seen on it, by a layout that is learned from known cards."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.names import fold
from deckbuilder.photos.aligning import Frame
from deckbuilder.photos.geometry import Array
from deckbuilder.photos.lines import Line
from deckbuilder.photos.looking import Seen
from deckbuilder.photos.numbers import Example, read_number
from deckbuilder.photos.roles import Roles, guess_roles, known_roles
from deckbuilder.photos.symbols import Looks, Symbols, likeliest_color, looks_of
from deckbuilder.photos.words import Vocabulary, read_name, read_text

MOST_LESSONS = 28
MOST_TEXTS = 2000  # of the catalog's, which are enough to know the game's words by
FEWEST_LESSONS = 3  # before which nothing is sure


class Fields(NamedTuple):
    values: dict[str, str]  # by column, as `cards.columns.read_card` takes them
    unsure: frozenset[str]  # the columns that a person should check


class Lesson(NamedTuple):
    seen: Seen
    card: Card
    roles: Roles
    looks: Looks


class Reader:
    """Reads one game's cards. Use it on one thread at a time."""

    def __init__(self, catalog: Catalog) -> None:
        self._game = game = catalog.game
        self._kinds = {"type": tuple(kind.name for kind in game.types)}
        if game.colors:
            self._kinds["color"] = game.colors
        self._words = Vocabulary(game, (card.text for card in islice(catalog, MOST_TEXTS)))
        self._frame = Frame()
        self._lessons: list[Lesson] = []
        self._symbols: dict[str, Symbols] = {}

    def teach(self, seen: Seen, card: Card) -> None:
        """Learns from a face whose card is known, in place of what that face taught before."""
        self._lessons = [each for each in self._lessons if each.seen is not seen]
        perspective = self._frame.fit(seen.pixels)
        self._frame.add(seen.pixels, perspective)
        roles = known_roles([line.moved(perspective) for line in seen.lines], card)
        looks = looks_of(self._frame.warped(seen.pixels, perspective))
        if len(self._lessons) == MOST_LESSONS:
            del self._lessons[self._most_spare()]
        self._lessons.append(Lesson(seen, card, roles, looks))
        self._words.add(card.text)
        self._symbols.clear()

    def read(self, seen: Seen) -> Fields:
        lessons, pixels, lines = self._lessons, seen.pixels, list(seen.lines)
        if lessons:
            perspective = self._frame.fit(pixels)
            pixels = self._frame.warped(pixels, perspective)
            lines = [line.moved(perspective) for line in lines]
        roles = guess_roles(lines, [each.roles for each in lessons], self._words)
        found = {"name": read_name(roles.name, self._words, self._names_are_in_capitals())}
        looks = looks_of(pixels)
        for column in self._kinds:
            found[column] = self._read_kind(column, roles, looks)
        found |= self._read_numbers(*found["type"], roles.rest, pixels)
        found["text"] = read_text(roles.text, self._words)
        if not roles.text:
            found["text"] = "", any(not each.card.text for each in lessons)

        unsure = roles.doubtful.union(column for column, (_, sure) in found.items() if not sure)
        if seen.blurred or len(lessons) < FEWEST_LESSONS:
            unsure = unsure.union(column for column, (value, _) in found.items() if value)
        return Fields({column: value for column, (value, _) in found.items()}, unsure)

    def _read_kind(self, column: str, roles: Roles, looks: Looks) -> tuple[str, bool]:
        """The type or the Color, from a word if the cards print one, and else from its symbol."""
        choices = self._kinds[column]
        taught = [getattr(each.card, column) for each in self._lessons]
        printed = [_named(choices, each.roles.rest) for each in self._lessons]
        if sum(map(str.__eq__, printed, taught)) >= 0.7 * len(taught) and (
            word := _named(choices, roles.rest)
        ):
            return word, True
        examples = [each.looks for each in self._lessons]
        if column not in self._symbols:
            self._symbols[column] = Symbols(examples, taught)
        guess = self._symbols[column].guess(looks)
        untaught = [each for each in choices if each not in taught]
        if not (guess.new and untaught):
            return guess.kind, guess.sure
        if column == "color":
            return likeliest_color(looks, [guess.kind, *untaught], examples, taught), False
        return _named(untaught, roles.name) or untaught[0], False

    def _read_numbers(
        self, kind: str, kind_is_sure: bool, lines: list[Line], pixels: Array
    ) -> dict[str, tuple[str, bool]]:
        """Those of the type. If that is in doubt, any that are clearly printed too."""
        examples = [Example(each.card, each.roles.rest) for each in self._lessons]
        own = self._game.card_type(kind).fields if kind else ()
        found = {}
        for field in self._game.fields:
            found[field.key] = "", True
            if field in own or not kind_is_sure:
                value, sure = read_number(self._game, field, kind, lines, pixels, examples)
                if field in own:
                    found[field.key] = value, sure
                elif sure or not kind:
                    found[field.key] = value, False
        return found

    def _names_are_in_capitals(self) -> bool:
        """Whether names are printed in capitals, but not typed so."""
        printed = [(line.text, a.card.name) for a in self._lessons for line in a.roles.name]
        return 2 * sum(text.isupper() and not name.isupper() for text, name in printed) > len(
            printed
        )

    def _most_spare(self) -> int:
        """The oldest of the lessons whose type and Color have the most others."""
        cards = [each.card for each in self._lessons]
        types, colors = Counter(a.type for a in cards), Counter(a.color for a in cards)
        return int(np.argmax([min(types[card.type], colors[card.color]) for card in cards]))


def _named(choices: Sequence[str], lines: list[Line]) -> str:
    """The longest of the choices that a short line holds."""
    said = "\n".join(fold(line.text) for line in lines if len(line.text.split()) <= 5)
    held = [each for each in choices if re.search(rf"\b{re.escape(fold(each))}\b", said)]
    return max(held, key=len, default="")
