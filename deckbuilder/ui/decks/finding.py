"""Which decks a search finds: by their own words, or by the cards inside."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.legality import check
from deckbuilder.cards.names import fold
from deckbuilder.cards.query import Scope
from deckbuilder.cards.search import QueryError, parse
from deckbuilder.ui.catalog import searching


class Finder:
    """Keeps what does not change from one keystroke to the next."""

    def __init__(
        self, decks: Sequence[Deck], catalog: Catalog, last: "Finder | None" = None
    ) -> None:
        self.decks, self._catalog = decks, catalog
        # By id, with the deck that was judged: an edit makes another object.
        self._judged: dict[int, tuple[Deck, bool]] = {}
        if last and last._catalog is catalog:
            self._judged = last._judged

    def steps(self) -> Iterator[object]:
        """Each works out something that a search or a filter will need."""
        yield self._own_words
        yield self._rows_in_use
        yield from searching.columns(self._catalog)
        yield from map(self.is_legal, self.decks)

    def is_legal(self, deck: Deck) -> bool:
        judged = self._judged.get(deck.id)
        if judged is None or judged[0] is not deck:
            judged = self._judged[deck.id] = deck, check(deck, self._catalog).legal
        return judged[1]

    def find(self, text: str, scope: Scope) -> list[Deck]:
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
        return [fold(" ".join([deck.name, *deck.tags, deck.notes])) for deck in self.decks]

    @cached_property
    def _rows_in_use(self) -> list[int]:
        used = set[str]().union(*(deck.cards for deck in self.decks))
        return [row for row, key in enumerate(self._catalog.keys) if key in used]
