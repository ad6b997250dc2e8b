"""The monsters that a deck's Body Parts could make, by their printed numbers."""

from collections.abc import Mapping

from deckbuilder.cards.card import Card
from deckbuilder.games.frankenfur.description import BODY_PARTS


def highlights(cards: Mapping[Card, int]) -> list[tuple[str, str]]:
    """The cheapest and the best-scoring monster, or nothing if a Body Part is missing."""
    slots = [[card for card in cards if card.type == part.name] for part in BODY_PARTS]
    if not all(slots):
        return []
    cheapest = [min(slot, key=lambda c: (_cost(c), -_bonus(c), c.name)) for slot in slots]
    best = [min(slot, key=lambda c: (-_bonus(c), _cost(c), c.name)) for slot in slots]
    return [("Cheapest monster", _described(cheapest)), ("Best-scoring monster", _described(best))]


def _cost(part: Card) -> int:
    return part.number("energy_cost") or 0


def _bonus(part: Card) -> int:
    return part.number("completion_bonus") or 0


def _described(parts: list[Card]) -> str:
    totals = f"{sum(map(_cost, parts))} Energy for a bonus of {sum(map(_bonus, parts))}"
    return f"{totals}\n{', '.join(part.name for part in parts)}"
