"""Whether a deck may be played. The editor, the table and the command line all ask here."""

from dataclasses import dataclass

from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.game import Game, Limits
from deckbuilder.phrases import counted


@dataclass(frozen=True)
class Verdict:
    size: int
    limits: Limits
    cards: dict[Card, int]
    unknown: dict[str, int]
    problems: tuple[str, ...]
    warnings: tuple[str, ...]

    @property
    def legal(self) -> bool:
        return not self.problems

    @property
    def shortfall(self) -> int:
        return max(0, self.limits.least - self.size)


def check(deck: Deck, catalog: Catalog) -> Verdict:
    game = catalog.game
    limits = game.limits(deck)
    cards: dict[Card, int] = {}
    unknown: dict[str, int] = {}
    problems = []
    if deck.size < limits.least:
        lacking = counted(limits.least - deck.size, "more card")
        problems.append(f"Needs {lacking}: {_format(game, deck)} takes at least {limits.least}.")
    if rule := _too_large(game, deck):
        problems.append(f"Has {counted(deck.size, 'card')}: {rule}.")
    for key, entry in deck.cards.items():
        if card := catalog.by_key.get(key):
            cards[card] = entry.count
        else:
            unknown[entry.name] = entry.count
            problems.append(f'"{entry.name}" is not in the catalog.')
        if rule := _too_many(limits, entry.count):
            problems.append(f"Has {entry.count} copies of {(card or entry).name}: {rule}.")
    review = game.review(deck, cards)
    return Verdict(
        deck.size, limits, cards, unknown, (*problems, *review.problems), review.warnings
    )


def refusal(before: Deck, after: Deck, game: Game) -> str | None:
    """Why the editor may not make this edit. One that leaves a fault no worse is allowed."""
    limits = game.limits(after)
    for key, entry in after.cards.items():
        had = before.cards[key].count if key in before.cards else 0
        if entry.count > had and (rule := _too_many(limits, entry.count)):
            return f"No more {entry.name}: {rule}."
    if after.size > before.size and (rule := _too_large(game, after)):
        return f"No room: {rule}."
    return None


def _too_large(game: Game, deck: Deck) -> str | None:
    most = game.limits(deck).most
    if most is None or deck.size <= most:
        return None
    return f"{_format(game, deck)} takes at most {counted(most, 'card')}"


def _too_many(limits: Limits, count: int) -> str | None:
    if limits.copies is None or count <= limits.copies:
        return None
    return f"a deck takes at most {counted(limits.copies, 'copy', 'copies')} of a name"


def _format(game: Game, deck: Deck) -> str:
    mode = game.mode(deck.mode)
    name = f"{mode.label} for {deck.players}" if mode.pooled else mode.label
    return f"{name} ({deck.ruleset.name})" if deck.ruleset.changes else name
