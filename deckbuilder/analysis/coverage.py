"""How much of a deck's text the simulator runs, and the warning about the rest."""

from collections.abc import Iterable
from typing import NamedTuple

from deckbuilder.analysis.figures import Figure
from deckbuilder.analysis.request import Opponents
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.phrases import counted, listed


class ManualCard(NamedTuple):
    name: str
    copies: int
    deck: str
    text: str
    reason: str


class Coverage(NamedTuple):
    size: int
    own: list[ManualCard]
    others: list[ManualCard]

    @classmethod
    def of(cls, deck: Deck, catalog: Catalog, opponents: Opponents | None = None) -> "Coverage":
        """Reads the cards' texts, which is slow."""
        theirs = []
        if opponents:
            theirs = [
                card for other in opponents.decks for card in _manual(other, opponents.catalog)
            ]
        return cls(deck.size, _manual(deck, catalog), theirs)

    @property
    def text(self) -> str:
        return f"{self.size - _copies(self.own):,} of {counted(self.size, 'card')} simulated"

    @property
    def names(self) -> list[str]:
        """Of the cards at the table that play without their text."""
        return sorted({card.name for card in (*self.own, *self.others)})

    @property
    def remark(self) -> str:
        return f"Played without their text: {listed(self.names)}" if self.names else ""

    @property
    def warnings(self) -> tuple[str, ...]:
        found = []
        if self.own:
            found.append(f"{_copies(self.own):,} of {counted(self.size, 'card')} not simulated")
        if self.others:
            theirs = counted(_copies(self.others), "opponent’s card", "opponents’ cards")
            found.append(f"{theirs} not simulated")
        return tuple(found)

    def alone(self) -> "Coverage":
        return self._replace(others=[])

    def warned(self, figures: Iterable[Figure]) -> list[Figure]:
        return [figure._replace(warnings=self.warnings) for figure in figures]


def _copies(cards: list[ManualCard]) -> int:
    return sum(card.copies for card in cards)


def _manual(deck: Deck, catalog: Catalog) -> list[ManualCard]:
    found = []
    for key, entry in sorted(deck.cards.items()):
        card = catalog.by_key.get(key)
        if card is None:
            reason = "It is not in the catalog, so it plays as a blank."
            found.append(ManualCard(entry.name, entry.count, deck.name, "", reason))
        elif card.wording and (failure := catalog.game.parse_failure(card)):
            words = card.wording[failure.start : failure.end].strip()
            reason = f"“{words}”: {failure.message}" if words else failure.message
            found.append(ManualCard(card.name, entry.count, deck.name, card.wording, reason))
    return found
