"""What follows from a Frankenfur! deck by arithmetic alone, with no card text."""

from collections.abc import Iterable

from deckbuilder.analysis.odds import Want
from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Deck
from deckbuilder.games.frankenfur import house_rules
from deckbuilder.games.frankenfur.description import BODY_PARTS, ENERGY_COST, PARTY
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.phrases import counted

# Good for Energy alone. It takes a draft's empty places, since a short deck would draw its best
# cards too often, and then deck out.
BLANK = Card(FRANKENFUR.key, "Blank card", "Experiment", "", (("vp", 3),))

BUILT_IN_WANTS: dict[str, tuple[Want, ...]] = {
    part.name: (Want(f"t:{part.name}"),) for part in BODY_PARTS
}
BUILT_IN_WANTS["All four"] = tuple(want for (want,) in BUILT_IN_WANTS.values())


def blanks(deck: Deck) -> int:
    """How many make a draft up to its least legal size. An empty deck is no draft."""
    return max(FRANKENFUR.limits(deck).least - deck.size, 0) if deck.size else 0


def draft_note(empty: int) -> str:
    return f"With {counted(empty, 'blank card')} in the draft’s empty places." if empty else ""


def cards_seen(deck: Deck, turn: int, second: bool = False) -> int:
    """By the Action Phase of an own turn, drawing only for the turn; 0 is the opening hand.

    The starter draws too, so going second adds a card only in Party Mode.
    """
    seen = deck.ruleset[house_rules.OPENING_HAND] + turn
    if deck.mode == PARTY.key:
        if second:
            seen += 1
        if turn > 0 and not deck.ruleset[house_rules.PARTY_FIRST_DRAW]:
            seen -= 1
    return min(seen, deck.size + blanks(deck))


def earliest_alive_turn(cards: Iterable[Card], second: bool = False) -> int | None:
    """With the cheapest parts, one part and one Energy a turn. None if a type is missing."""
    costs: dict[str, int] = {}
    for card in cards:
        if (cost := card.number(ENERGY_COST.key)) is not None:
            costs[card.type] = min(cost, costs.get(card.type, cost))
    if len(costs) < len(BODY_PARTS):
        return None
    return max(len(BODY_PARTS), sum(costs.values()) + (0 if second else 1))
