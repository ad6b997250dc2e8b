"""Which decks a search finds: by their own words, or by the cards inside."""

from collections.abc import Mapping, Sequence

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.names import fold
from deckbuilder.cards.query import Counts, Scope
from deckbuilder.cards.search import QueryError, parse


def find_decks(
    decks: Sequence[Deck], text: str, catalog: Catalog, counts: Mapping[str, Counts]
) -> list[Deck]:
    """Decks whose name, tags or notes have every word, then those with a matching card."""
    words = fold(text).split()
    if not words:
        return list(decks)
    named: list[Deck] = []
    others: list[Deck] = []
    for deck in decks:
        own = fold(" ".join([deck.name, *deck.tags, deck.notes]))
        (named if all(word in own for word in words) else others).append(deck)
    try:
        query = parse(text, catalog.game)
    except QueryError:
        if named:  # a deck's name need not be a well-formed search
            return named
        raise
    keys = {
        catalog.keys[row] for row in query.select(list(range(len(catalog))), Scope(catalog, counts))
    }
    return named + [deck for deck in others if not keys.isdisjoint(deck.cards)]
