"""What the user allows the tuner to do to a deck. It is remembered for each deck."""

from typing import NamedTuple

from deckbuilder.cards.deck import Deck
from deckbuilder.cards.query import Counts
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.library.library import Library


class TuningConstraints(NamedTuple):
    locked: frozenset[str] = frozenset()  # folded names that must stay
    colors: frozenset[str] = frozenset()  # that may come in; empty is any
    owned: Counts | None = None  # if given, the deck may not hold more copies than these


def saved_constraints(library: Library, deck: Deck) -> TuningConstraints:
    saved = library.settings.get(_setting(deck), {})
    owned = library.collection.snapshot(FRANKENFUR).owned if saved.get("owned") else None
    locked, colors = (frozenset(saved.get(key, ())) for key in ("locked", "colors"))
    return TuningConstraints(locked, colors, owned)


def save_constraints(
    library: Library, deck: Deck, locked: list[str], colors: list[str], owned: bool
) -> None:
    library.settings.set(_setting(deck), {"locked": locked, "colors": colors, "owned": owned})


def _setting(deck: Deck) -> str:
    return f"simulator/wishes/{deck.id}"
