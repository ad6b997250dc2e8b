"""The search language: reads what a user types into a query tree."""

import operator
import re
from collections.abc import Iterable, Mapping
from itertools import chain, islice

from deckbuilder.cards import query as q
from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.game import Game, NumberField
from deckbuilder.cards.names import fold
from deckbuilder.errors import UserError
from deckbuilder.phrases import listed

MAX_QUERY = 1_000
MAX_DEPTH = 50

# Longest first, so that ">=" is not read as ">".
COMPARISONS = {
    ">=": operator.ge,
    "<=": operator.le,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
    ":": operator.eq,
}
TEXT_KEYWORDS = {"o": "text", "text": "text", "n": "spellings", "name": "spellings"}
PRINTING_KEYWORDS = {"set": "set", "r": "rarity", "rarity": "rarity"}
COUNT_KEYWORDS = ("owned", "free")
FLAGS: dict[str, q.Query] = {"manual": q.Manual(), "sample": q.OneOf("sample", frozenset({True}))}
CHOICE_KEYWORDS = ("t", "type", "c", "color", "colour", "is")

_FILTER = re.compile(rf"([a-z_]+) ?({'|'.join(COMPARISONS)}) ?")


class QueryError(UserError):
    """The query is unfinished or wrong. The message is a hint."""


def search(catalog: Catalog, text: str, counts: Mapping[str, q.Counts] | None = None) -> list[Card]:
    """The shown cards that match, in name order."""
    rows = parse(text, catalog.game).select(catalog.order(), q.SearchScope(catalog, counts or {}))
    return [catalog.cards[row] for row in rows]


def by_name(catalog: Catalog, typed: str, most: int) -> list[Card]:
    """The shown cards that a half-typed name could mean, likeliest first."""
    text = fold(typed)
    if not text:
        return []
    names, words, rows = catalog.column("spellings"), text.split(), catalog.shown
    for word in words:
        rows = [row for row in rows if word in names[row]]
    start = f"\n{text}"
    ranked = chain(
        (row for row in rows if names[row].startswith(text)),
        (row for row in rows if start in names[row]),
        (row for row in rows if all(f" {word}" in f" {names[row]}" for word in words)),
        rows,
    )
    return [catalog.cards[row] for row in list(dict.fromkeys(islice(ranked, 4 * most)))[:most]]


def parse(text: str, game: Game) -> q.Query:
    if len(text) > MAX_QUERY:
        raise QueryError(f"A search can have at most {MAX_QUERY:,} characters.")
    parser = _Parser(fold(text), game)
    if not parser.rest:
        return q.All()
    query = parser.either(0)
    if parser.rest:
        raise QueryError('There is a ")" without a "(".')
    return query


class _Parser:
    """either: all ("or" all)*    all: term+    term: "-" term | "(" either ")" | filter | words"""

    def __init__(self, text: str, game: Game) -> None:
        self.rest = text
        self.game = game

    def take(self, prefix: str) -> bool:
        found = self.rest.startswith(prefix)
        self.rest = self.rest.removeprefix(prefix)
        return found

    def next_word(self) -> str:
        return self.rest.partition(" ")[0].partition("(")[0].partition(")")[0]

    def keywords(self) -> set[str]:
        numbers = (word for field in self.game.fields for word in (field.short.lower(), field.key))
        return {*TEXT_KEYWORDS, *PRINTING_KEYWORDS, *COUNT_KEYWORDS, *CHOICE_KEYWORDS, *numbers}

    def either(self, depth: int) -> q.Query:
        choices = [self.all(depth)]
        while self.next_word() == "or":
            self.take("or")
            choices.append(self.all(depth))
        return choices[0] if len(choices) == 1 else q.Either(tuple(choices))

    def all(self, depth: int) -> q.Query:
        terms: list[q.Query] = []
        self.take(" ")
        while self.rest and self.rest[0] != ")" and self.next_word() != "or":
            if terms and self.next_word() == "and":
                self.take("and")
            else:
                terms.append(self.term(depth))
            self.take(" ")
        if not terms:
            raise QueryError('Put something to find inside brackets, and on each side of "or".')
        return terms[0] if len(terms) == 1 else q.All(tuple(terms))

    def term(self, depth: int) -> q.Query:
        if depth > MAX_DEPTH:
            raise QueryError(f"A search can nest at most {MAX_DEPTH} deep.")
        if self.take("- "):  # a dash on its own, as in a card's name
            return q.All()
        if self.take("-"):
            return q.Not(self.term(depth + 1))
        if self.take("("):
            inner = self.either(depth + 1)
            if not self.take(")"):
                raise QueryError('Close the bracket with ")".')
            return inner
        if self.take("!"):
            return q.ExactName(self.value('Type a name after "!".'))
        if found := _FILTER.match(self.rest):
            keyword, sign = found[1], found[2]
            # With a space in it, "vp >= 3" is still a filter, but "Plan: Nine" is a name.
            if " " not in found[0] or keyword in self.keywords():
                self.take(found[0])
                return self.filter(keyword, sign)
        return q.NameOrText(self.value("Type what to leave out, as in -t:head."))

    def value(self, hint: str) -> str:
        if self.take('"'):
            # A doubled quote stands for one, so that any name can be asked for.
            value, closed, self.rest = self.rest.partition('"')
            while closed and self.take('"'):
                more, closed, self.rest = self.rest.partition('"')
                value += '"' + more
            if not closed:
                raise QueryError("Close the quotation marks.")
            return value
        word = self.next_word()
        if not word:
            raise QueryError(hint)
        self.take(word)
        return word

    def values(self, hint: str) -> tuple[str, ...]:
        """Alternatives with commas between them. A comma inside quotation marks is text."""
        found = []
        while True:
            if self.rest.startswith('"'):
                found.append(self.value(hint))
            else:
                found.append(self.next_word().partition(",")[0])
                self.take(found[-1])
            if not self.take(","):
                break
        if not any(found):
            raise QueryError(hint)
        return tuple(filter(None, found))

    def filter(self, keyword: str, sign: str) -> q.Query:
        for field in self.game.fields:
            if keyword in (field.short.lower(), field.key):
                return q.Compare(field.key, COMPARISONS[sign], self.number(keyword + sign, field))
        if keyword in COUNT_KEYWORDS:
            return q.Counted(keyword, COMPARISONS[sign], self.number(keyword + sign))
        query = self.text_filter(keyword)
        if sign not in (":", "=", "!="):
            raise QueryError(f'"{keyword}" is not a number: write {keyword}: instead.')
        return q.Not(query) if sign == "!=" else query

    def text_filter(self, keyword: str) -> q.Query:
        game = self.game
        if keyword in TEXT_KEYWORDS:
            hint = f'Type the words to find, as in {keyword}:"two words".'
            return q.Contains(TEXT_KEYWORDS[keyword], self.value(hint))
        if keyword in PRINTING_KEYWORDS:
            column = PRINTING_KEYWORDS[keyword]
            return q.Printed(column, self.values(f"Name a {column}, or several with commas."))
        if keyword in ("t", "type"):
            names = {kind.name: kind.spellings for kind in game.types}
            return q.OneOf("type", self.choice("type", names))
        if keyword in ("c", "color", "colour") and game.colors:
            return q.OneOf("color", self.choice("Color", {c: (c,) for c in game.colors}))
        if keyword == "is":
            places = self.choice("kind of card", {flag: (flag,) for flag in FLAGS})
            return q.Either(tuple(list(FLAGS.values())[place] for place in places))
        known = ["t", *(["c"] if game.colors else []), "o", "set", "r", "is", *COUNT_KEYWORDS]
        known += [field.short.lower() for field in game.fields]
        raise QueryError(
            f'"{keyword}" is not a filter: use {listed(known, "or")}, or put the words in quotes.'
        )

    def choice(self, what: str, names: Mapping[str, Iterable[str]]) -> frozenset[int]:
        """The places of the choices that the next value begins; "red,blue" gives both."""
        hint = f"Name a {what}: {listed(names, 'or')}."
        places: set[int] = set()
        for typed in filter(None, ",".join(self.values(hint)).split(",")):
            begun = {
                place
                for place, spellings in enumerate(names.values())
                if any(fold(spelling).startswith(typed) for spelling in spellings)
            }
            if not begun:
                raise QueryError(f'"{typed}" is not a {what}: use {listed(names, "or")}.')
            places |= begun
        if not places:
            raise QueryError(hint)
        return frozenset(places)

    def number(self, typed: str, field: NumberField | None = None) -> int:
        hint = f"Type a whole number, as in {typed}{field.example if field else 3}."
        value = self.value(hint)
        try:
            return int(field.digits(value) if field else value)
        except ValueError:
            raise QueryError(hint) from None
