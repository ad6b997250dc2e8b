"""From a deck's names to a table's cards, and from the engine's piles back to cards."""

from collections.abc import Sequence

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.engine.piles import Pile
from deckbuilder.engine.records import MAX_CARDS
from deckbuilder.errors import UserError


def copies_in(deck: Deck, catalog: Catalog, blank: Card) -> tuple[Card, ...]:
    """One item a copy, in name order. A name that is not in the catalog plays as `blank`."""
    check_size(deck.size)
    cards: list[Card] = []
    for key, entry in sorted(deck.cards.items()):
        cards += [catalog.by_key.get(key) or blank._replace(name=entry.name)] * entry.count
    return tuple(cards)


def check_size(cards: int) -> None:
    if cards > MAX_CARDS:
        raise UserError(f"A table holds at most {MAX_CARDS:,} cards, and this is {cards:,}.")


def pile_cards(pile: Pile, cards: Sequence[Card]) -> tuple[Card, ...]:
    """From the bottom up."""
    return tuple(cards[card] for card in pile.cards[: pile.count])
