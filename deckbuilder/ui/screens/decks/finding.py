"""Which decks a search finds: by their own words, or by the cards inside."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.names import fold, spellings
from deckbuilder.cards.query import SearchScope
from deckbuilder.cards.search import QueryError, parse
from deckbuilder.ui.panels.catalog import searching


class Finder:
    """Keeps what does not change from one keystroke to the next."""

    def __init__(self, decks: Sequence[Deck], catalog: Catalog) -> None:
        self.decks, self._catalog = decks, catalog

    def steps(self) -> Iterator[object]:
        """Each works out something that a search will need."""
        yield self._own_words
        yield self._rows_in_use
        yield from searching.columns(self._catalog)

    def find(self, text: str, scope: SearchScope) -> list[Deck]:
        """Decks whose name, tags or notes have every word, then those with a matching card."""
        if not (words := fold(text).split()):
            return list(self.decks)
        places: Sequence[int] = range(len(self.decks))
        for word in words:
            places = [place for place in places if word in self._own_words[place]]
        named = {place: self.decks[place] for place in places}
        try:
            query = parse(text, self._catalog.game)
        except QueryError:
            if named:  # a deck's name need not be a well-formed search
                return list(named.values())
            raise
        rows = query.select(self._rows_in_use, scope)
        keys = set(map(self._catalog.keys.__getitem__, rows))
        holding = (
            deck
            for place, deck in enumerate(self.decks)
            if place not in named and not keys.isdisjoint(deck.cards)
        )
        return [*named.values(), *holding]

    @cached_property
    def _own_words(self) -> list[str]:
        return [
            fold(" ".join([spellings(fold(deck.name)), *deck.tags, deck.notes]))
            for deck in self.decks
        ]

    @cached_property
    def _rows_in_use(self) -> list[int]:
        used = set[str]().union(*(deck.cards for deck in self.decks))
        return [row for row, key in enumerate(self._catalog.keys) if key in used]
