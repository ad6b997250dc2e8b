"""Ferrball's Mansion as the rest of the program knows it: its cards and deck rules."""

from collections.abc import Mapping

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.game import Game, Limits, ParseFailure, Review
from deckbuilder.cards.guide import GuidedTrigger
from deckbuilder.games.ferrball import house_rules
from deckbuilder.games.ferrball.description import FIELDS, PLAY_DECK, TYPES, WEIGHT


class Ferrball(Game):
    key = "ferrball"
    title = "Ferrball's Mansion"
    notice = (
        "This is an unofficial reconstruction of Ferrball's Mansion from its rules summary. "
        "The row of code slots, the Dials and all the sample cards are our own invention."
    )
    types = TYPES
    fields = FIELDS
    charted = (WEIGHT,)
    modes = (PLAY_DECK,)
    house_rules = house_rules.ALL

    def limits(self, deck: Deck) -> Limits:
        """A character, a code card and a card to hold for each player. `review` asks for more."""
        return Limits(3 * deck.players, None, None)

    # These import late, because building the grammar would slow every start.

    def review(self, deck: Deck, cards: Mapping[Card, int]) -> Review:
        from deckbuilder.games.ferrball.review import review

        return review(cards, deck.players, deck.ruleset[house_rules.CODE_LENGTH])

    def highlights(self, cards: Mapping[Card, int]) -> list[tuple[str, str]]:
        from deckbuilder.games.ferrball.review import highlights

        return highlights(cards)

    def guide(self, card_type: str) -> tuple[GuidedTrigger, ...]:
        from deckbuilder.games.ferrball.guide import triggers

        return triggers(card_type)

    def parse_failure(self, card: Card) -> ParseFailure | None:
        from deckbuilder.games.ferrball.wording import parse_text

        parsed = parse_text(card.wording, card.type)
        return parsed if isinstance(parsed, ParseFailure) else None

    def plays_as(self, card: Card) -> str | None:
        from deckbuilder.games.ferrball.effects import kind_of
        from deckbuilder.games.ferrball.wording import parse_text
        from deckbuilder.games.ferrball.wording.plays_as import plays_as

        parsed = parse_text(card.wording, card.type)
        if isinstance(parsed, ParseFailure):
            return None
        return plays_as(parsed, kind_of(card.type)) or None


FERRBALL = Ferrball()
