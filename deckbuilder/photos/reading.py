"""Reads a card's fields from what was seen on it."""

from typing import NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.columns import PRINTING_COLUMNS, columns
from deckbuilder.photos.looking import Seen


class Fields(NamedTuple):
    values: dict[str, str]  # by column, as `cards.columns.read_card` takes them
    unsure: frozenset[str]  # the columns that a person should check


class Reader:
    """Reads one game's cards. Use it on one thread at a time."""

    def __init__(self, catalog: Catalog) -> None:
        self._game = catalog.game
        self._name_lines: list[int] = []

    def teach(self, seen: Seen, card: Card) -> None:
        """Learns from a face whose card is known."""
        if card.name in seen.lines:
            self._name_lines.append(seen.lines.index(card.name))

    def read(self, seen: Seen) -> Fields:
        skipped = ("effect", *PRINTING_COLUMNS)
        values = {column: "" for column in columns(self._game) if column not in skipped}
        row = self._name_lines[-1] if self._name_lines else 0
        values["name"] = "".join(seen.lines[row : row + 1])
        values["text"] = " ".join(line for line in seen.lines[row + 1 :] if len(line) > 12)
        return Fields(values, frozenset(values))
