"""Exact odds of drawing cards: the multivariate hypergeometric, for groups that may overlap."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from math import comb
from typing import NamedTuple

from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.query import Counts
from deckbuilder.cards.search import search
from deckbuilder.engine.records import MAX_CARDS
from deckbuilder.errors import UserError
from deckbuilder.phrases import counted

MAX_WANTED = 12  # cards, over all the groups


class Want(NamedTuple):
    query: str
    at_least: int = 1


class Odds:
    """The chance of finding all that is wanted, for any number of cards drawn."""

    def __init__(
        self,
        deck: Deck,
        catalog: Catalog,
        wants: Sequence[Want],
        counts: Mapping[str, Counts] | None = None,
        blanks: int = 0,
    ) -> None:
        """`blanks` are further cards in the deck, which no search finds."""
        if sum(max(want.at_least, 1) for want in wants) > MAX_WANTED:
            raise UserError(f"Odds can be worked out for at most {MAX_WANTED} wanted cards.")
        if deck.size > 50 * MAX_CARDS:
            raise UserError(f"Odds can be worked out for at most {50 * MAX_CARDS:,} cards.")
        known = {key: catalog.by_key[key] for key in deck.cards if key in catalog.by_key}
        undrawn = {kind.name for kind in catalog.game.types if not kind.drawn}
        apart = {key for key, card in known.items() if card.type in undrawn}
        own = Catalog(catalog.game, {key: known[key] for key in known.keys() - apart})
        groups = [{card.key for card in search(own, want.query, counts)} for want in wants]
        self.size = deck.size + blanks - sum(deck.cards[key].count for key in apart)
        self.copies = [sum(deck.cards[key].count for key in group) for group in groups]
        # Inclusion and exclusion over the sets of groups that fall short.
        self._terms: Counter[tuple[int, int]] = Counter()
        for many in range(len(wants) + 1):
            for short in combinations(range(len(wants)), many):
                kinds: Counter[tuple[bool, ...]] = Counter()
                for key in set().union(*(groups[index] for index in short)):
                    kinds[tuple(key in groups[index] for index in short)] += deck.cards[key].count
                limits = [wants[index].at_least for index in short]
                for drawn, ways in _ways_to_fall_short(kinds, limits).items():
                    self._terms[self.size - kinds.total(), drawn] += (-1) ** many * ways

    def within(self, draws: int) -> Fraction:
        if not 0 <= draws <= self.size:
            raise UserError(f"The deck has {counted(self.size, 'card')}: {draws} cannot be drawn.")
        ways = sum(
            weight * comb(others, draws - drawn)
            for (others, drawn), weight in self._terms.items()
            if drawn <= draws
        )
        return Fraction(ways, comb(self.size, draws))


def _ways_to_fall_short(kinds: Mapping[tuple[bool, ...], int], limits: list[int]) -> Counter[int]:
    """By the number of cards drawn from these groups: the ways that leave each under its limit."""
    ways = Counter({(0, (0,) * len(limits)): int(all(limit > 0 for limit in limits))})
    for member, copies in kinds.items():
        for (drawn, held), count in list(ways.items()):
            for more in range(1, min(copies, max(limits)) + 1):
                now = tuple(
                    had + more if is_in else had for had, is_in in zip(held, member, strict=True)
                )
                if all(have < limit for have, limit in zip(now, limits, strict=True)):
                    ways[drawn + more, now] += count * comb(copies, more)
    by_drawn: Counter[int] = Counter()
    for (drawn, _), count in ways.items():
        by_drawn[drawn] += count
    return by_drawn
