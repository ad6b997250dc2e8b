"""What the user allows the tuner to do to a deck."""

from typing import NamedTuple

from deckbuilder.cards.query import Counts


class TuningConstraints(NamedTuple):
    locked: frozenset[str] = frozenset()  # folded names that must stay
    colors: frozenset[str] = frozenset()  # that may come in; empty is any
    owned: Counts | None = None  # if given, the deck may not hold more copies than these
