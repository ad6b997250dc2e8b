"""What differs between two states of a deck, and whether the simulator can judge it."""

from collections import Counter
from collections.abc import Iterable

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.game import Game
from deckbuilder.phrases import counted, listed

NAMED = 4  # cards of one edit


def as_played(card: Card) -> Card:
    """The card without what does not play, such as its pictures."""
    return Card(card.game, card.name, card.type, card.color, card.numbers, card.wording)


def edit_between(before: Deck, after: Deck) -> str:
    """Such as "+1 Wolf Head, −1 Bat Arms"."""
    entries = {**before.cards, **after.cards}
    old, new = (
        Counter({key: entry.count for key, entry in sorted(deck.cards.items())})
        for deck in (before, after)
    )
    added, cut = new - old, old - new
    if len(added) + len(cut) > NAMED:
        moved = {"added": added.total(), "removed": cut.total()}
        return ", ".join(f"{counted(n, 'card')} {way}" for way, n in moved.items() if n)
    return ", ".join(
        f"{sign}{copies} {entries[key].name}"
        for sign, counts in (("+", added), ("−", cut))
        for key, copies in counts.items()
    )


def changed_cards(before: Iterable[Card], after: Iterable[Card]) -> set[Card]:
    """Those that were added or cut. A card that was rewritten is there as it was and as it is."""
    old, new = Counter(map(as_played, before)), Counter(map(as_played, after))
    return {*(new - old), *(old - new)}


def describe_edit(before: Deck, after: Deck, changed: set[Card]) -> str:
    return edit_between(before, after) or f"Changed {listed(_names(changed))}"


def why_no_verdict(game: Game, changed: set[Card]) -> str:
    """Empty if the edit can be judged. A card's numbers alone may say the opposite of its text."""
    names = _names(filter(game.is_manual, changed))
    if len(names) > 1:
        return f"No verdict: {len(names)} of the changed cards are not simulated."
    return f"No verdict: {names[0]} is not simulated." if names else ""


def _names(cards: Iterable[Card]) -> list[str]:
    return sorted({card.name for card in cards})
