"""Frankenfur! as the rest of the program knows it: its cards and deck rules."""

from collections.abc import Mapping

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.game import Game, Limits, ParseFailure, Review
from deckbuilder.cards.guide import GuidedTrigger
from deckbuilder.games.frankenfur import description, house_rules, monsters


class Frankenfur(Game):
    key = "frankenfur"
    title = "Frankenfur!"
    notice = (
        "Deck Lab is an unofficial tool. The cards that come with it are original samples, "
        "not real Frankenfur! cards."
    )
    types = description.TYPES
    colors = description.COLORS
    fields = description.FIELDS
    charted = (description.VP, description.ENERGY_COST)
    modes = description.MODES
    house_rules = house_rules.ALL

    def limits(self, deck: Deck) -> Limits:
        rules = deck.ruleset
        least = rules[house_rules.MIN_CARDS]
        if deck.mode == description.PARTY.key:
            return Limits(least * deck.players, None, None)
        return Limits(least, max(least, rules[house_rules.MAX_CARDS]), rules[house_rules.COPIES])

    def review(self, deck: Deck, cards: Mapping[Card, int]) -> Review:
        if missing := description.missing_parts(cards):
            return Review(warnings=(f"No {missing}: this deck can never come alive.",))
        return Review()

    def highlights(self, cards: Mapping[Card, int]) -> list[tuple[str, str]]:
        return monsters.highlights(cards)

    def guide(self, card_type: str) -> tuple[GuidedTrigger, ...]:
        from deckbuilder.games.frankenfur.guide import moments

        return moments(card_type)

    def parse_failure(self, card: Card) -> ParseFailure | None:
        # Late, because building the grammar would slow every start.
        from deckbuilder.games.frankenfur.wording import parse_text

        reading = parse_text(card.wording, card.type, card.name)
        return reading if isinstance(reading, ParseFailure) else None

    def plays_as(self, card: Card) -> str | None:
        from deckbuilder.games.frankenfur.effects import Kind
        from deckbuilder.games.frankenfur.wording import parse_text
        from deckbuilder.games.frankenfur.wording.plays_as import describe

        reading = parse_text(card.wording, card.type, card.name)
        if isinstance(reading, ParseFailure):
            return None
        return describe(reading, Kind[card.type.upper()]) or None


FRANKENFUR = Frankenfur()
