"""What the Decks screen shows of a deck, and filters by."""

from collections import Counter
from typing import NamedTuple

from deckbuilder.cards.availability import CollectionSnapshot
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.legality import check
from deckbuilder.ui.panels.deck.meter import standing


class Summary(NamedTuple):
    deck: Deck
    legal: bool
    standing: tuple[str, str]
    missing: int  # from the collection
    fan: list[str]  # cards' keys, the cover first
    colors: list[str]  # the commonest first


class Summaries:
    """Each is worked out when first needed, and kept until its deck is edited."""

    def __init__(self, catalog: Catalog, collection: CollectionSnapshot) -> None:
        self.catalog, self.collection = catalog, collection
        self._by_id: dict[int, Summary] = {}

    def of(self, deck: Deck) -> Summary:
        if deck.id not in self._by_id or self._by_id[deck.id].deck is not deck:
            self._by_id[deck.id] = self._summarise(deck)
        return self._by_id[deck.id]

    def _summarise(self, deck: Deck) -> Summary:
        catalog, verdict = self.catalog, check(deck, self.catalog)
        colors: Counter[str] = Counter()
        for card, copies in verdict.cards.items():
            colors[card.color] += copies
        cover = catalog.find(deck.cover)
        # The deck's staples, one of each type.
        ranked = sorted(verdict.cards, key=lambda c: (-verdict.cards[c], -colors[c.color]))
        staples = {card.type: card for card in reversed(ranked) if card != cover}
        fan = [staples[kind.name] for kind in catalog.game.types if kind.name in staples]
        return Summary(
            deck,
            verdict.legal,
            standing(verdict),
            self.collection.shortfall(deck)[0] if self.collection.tracked else 0,
            [card.key for card in ([cover, *fan] if cover else fan)[:3]],
            [color for color, _ in colors.most_common() if color],
        )
