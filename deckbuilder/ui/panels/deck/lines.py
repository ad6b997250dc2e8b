"""A deck as lines, and the ways to group them. The deck views and the charts share these."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Entries
from deckbuilder.cards.game import Game, NumberField
from deckbuilder.cards.names import fold


class DeckLine(NamedTuple):
    name: str
    copies: int
    card: Card | None  # None for a name that is not in the catalog
    tags: tuple[str, ...] = ()
    flag: str = ""  # a short warning
    group: str = ""  # a card with several tags has a line under each


class Value(NamedTuple):
    """A group that a facet puts a line in. Values sort in the order to show them."""

    rank: float
    key: str
    title: str


UNKNOWN = Value(-1e9, "", "Unknown cards")  # first, where they will be seen
LAST = 1e9


class Facet(NamedTuple):
    key: str
    title: str
    of_card: Callable[[Card], Value] | None  # None: by the user's tags

    def values(self, line: DeckLine) -> list[Value]:
        if line.card is None:
            return [UNKNOWN]
        if self.of_card:
            return [self.of_card(line.card)]
        return [Value(0, fold(tag), tag) for tag in line.tags] or [Value(LAST, "", "No tag")]

    def groups(self, lines: Iterable[DeckLine]) -> dict[Value, list[DeckLine]]:
        found = defaultdict(list)
        for line in lines:
            for value in self.values(line):
                found[value].append(DeckLine(*line[:-1], value.title))
        return dict(sorted(found.items()))


def facets(game: Game) -> list[Facet]:
    types, colors = named_values(game, "type"), named_values(game, "color")
    return [
        Facet("type", "Type", lambda card: types[card.type]),
        *([Facet("color", "Color", lambda card: colors[card.color])] if colors else []),
        *(Facet(f.key, f.short, partial(_number, f)) for f in game.charted),
        Facet("tag", "Tag", None),
    ]


def named_values(game: Game, facet: str) -> dict[str, Value]:
    """Every type, or every Color."""
    if facet == "type":
        return {kind.name: Value(n, kind.name, kind.plural) for n, kind in enumerate(game.types)}
    return {color: Value(n, color, color) for n, color in enumerate(game.colors)}


@lru_cache(maxsize=256)
def number_value(short: str, number: int | None) -> Value:
    if number is None:
        return Value(LAST, "", f"No {short}")
    return Value(number, str(number), f"{short} {number}")


def lines_of(entries: Entries, catalog: Catalog) -> list[DeckLine]:
    lines = []
    for key, entry in sorted(entries.items()):
        card = catalog.by_key.get(key)
        lines.append(DeckLine((card or entry).name, entry.count, card, entry.tags))
    return lines


def total(lines: Sequence[DeckLine]) -> int:
    return sum(line.copies for line in lines)


def _number(field: NumberField, card: Card) -> Value:
    return number_value(field.short, card.number(field.key))
