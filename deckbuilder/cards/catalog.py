"""All the cards of one game, held in memory to be searched and sorted within a frame."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from deckbuilder.cards.card import Card
from deckbuilder.cards.game import Game
from deckbuilder.cards.names import fold


class Catalog:
    """Never changes: the library makes a new one. Cards are addressed by row, in name order."""

    def __init__(
        self, game: Game, cards: Mapping[str, Card], hidden_sets: frozenset[str] = frozenset()
    ) -> None:
        self.game = game
        self.hidden_sets = hidden_sets
        self.by_key = cards
        self.keys = sorted(cards)
        self.cards = [cards[key] for key in self.keys]
        self._columns: dict[str, list[Any]] = {"name": self.keys}
        self._orders: dict[tuple[str, bool], list[int]] = {}

    def __len__(self) -> int:
        return len(self.cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def find(self, name: str) -> Card | None:
        """The card of that name. Decks find it here even when its set is hidden."""
        return self.by_key.get(fold(name))

    @cached_property
    def shown(self) -> Sequence[int]:
        """The rows to browse: every card with a printing outside the hidden sets."""
        if not self.hidden_sets:
            return range(len(self.cards))
        return [
            row
            for row, card in enumerate(self.cards)
            if any(printing.set not in self.hidden_sets for printing in card.printings)
        ]

    def column(self, name: str) -> list[Any]:
        """One comparable value a card: folded text, a place in the game's order, or a number."""
        if name not in self._columns:
            self._columns[name] = self._read_column(name)
        return self._columns[name]

    def order(self, column: str = "name", descending: bool = False) -> list[int]:
        """The shown rows, sorted. Ties keep name order; cards without the number come last."""
        if (column, descending) not in self._orders:
            values = self.column(column)
            present = [row for row in self.shown if values[row] is not None]
            present.sort(key=values.__getitem__, reverse=descending)
            absent = [row for row in self.shown if values[row] is None]
            self._orders[column, descending] = present + absent
        return self._orders[column, descending]

    def _read_column(self, name: str) -> list[Any]:
        match name:
            case "type":
                places = {kind.name: place for place, kind in enumerate(self.game.types)}
                return [places[card.type] for card in self.cards]
            case "color":
                places = {color: place for place, color in enumerate(self.game.colors)}
                return [places.get(card.color) for card in self.cards]
            case "text":
                return [fold(card.text) for card in self.cards]
            case "set" | "rarity":
                return [
                    "\n".join([fold(getattr(printing, name)) for printing in card.printings])
                    for card in self.cards
                ]
        return [card.number(name) for card in self.cards]
