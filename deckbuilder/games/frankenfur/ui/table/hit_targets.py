"""Names for the things on the table that can be pointed at."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.games.frankenfur.description import ASSISTANT, BODY_PARTS
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match.board import Board, Location, Place, Zone
from deckbuilder.ui.screens.table.offer import Shown, with_copies

PARTS = [part.name for part in BODY_PARTS]  # by slot
TYPE_ORDER = {kind.name: place for place, kind in enumerate(FRANKENFUR.types)}


class Ref(NamedTuple):
    """A pile, a Lab or one of its slots; or, with `card`, a card in a hand, a tray or as Energy."""

    at: Location
    card: Card | None = None
    copy: int = 0

    @property
    def place(self) -> Place | None:
        return None if self.at.slot is None else Place(self.at.seat, self.at.slot)


@dataclass(frozen=True)
class UseButton:
    """On a card with an ability that can be used now."""

    on: Ref


def whole(zone: Zone, seat: int) -> Ref:
    return Ref(Location(zone, seat))


def slot(place: Place) -> Ref:
    return Ref(Location(Zone.LAB, *place))


def each(at: Location, cards: Iterable[Card]) -> list[Ref]:
    return [Ref(at, *each) for each in with_copies(cards)]


def stacked(at: Location, cards: Iterable[Card]) -> list[Shown]:
    """For a tray: each name once, with its number."""
    copies = Counter(in_order(cards))
    return [Shown(Ref(at, card), card, f"×{n}" if n > 1 else "") for card, n in copies.items()]


def in_order(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (TYPE_ORDER[card.type], card.name))


def hand(board: Board, seat: int) -> list[Ref]:
    return each(Location(Zone.HAND, seat), in_order(board.seats[seat].hand or ()))


def energy(board: Board) -> list[Ref]:
    held = (held for seat in board.seats for held in seat.lab)
    return [ref for at in held for ref in each(Location(Zone.ENERGY, *at.place), at.energy)]


def landing(board: Board, seat: int, card: Card) -> Ref:
    """Where a card is dropped to play it: its slot or, for an Experiment, the whole Lab."""
    if card.type in PARTS:
        return slot(Place(seat, PARTS.index(card.type)))
    taken = {held.place.slot for held in board.seats[seat].lab}
    free = [n for n in range(len(PARTS), len(PARTS) + board.seats[seat].bench) if n not in taken]
    if card.type == ASSISTANT.name and free:
        return slot(Place(seat, free[0]))
    return whole(Zone.LAB, seat)
