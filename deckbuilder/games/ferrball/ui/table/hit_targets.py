"""The names of the things on the table."""

from collections.abc import Iterable
from dataclasses import dataclass

from deckbuilder.cards.card import Card
from deckbuilder.games.ferrball.match.board import Board, Location, Zone
from deckbuilder.ui.screens.table.offer import with_copies

DECK, DISCARDS = Location(Zone.DECK), Location(Zone.DISCARDS)


@dataclass(frozen=True)
class CardRef:
    at: Location
    card: Card
    copy: int = 0


@dataclass(frozen=True)
class SeatRef:
    seat: int


@dataclass(frozen=True)
class SlotRef:
    slot: int


@dataclass(frozen=True)
class DigitRef:
    digit: int


def each(at: Location, cards: Iterable[Card]) -> list[CardRef]:
    return [CardRef(at, *each) for each in with_copies(cards)]


def hand(board: Board, seat: int) -> list[CardRef]:
    return each(Location(Zone.HAND, seat), board.seats[seat].hand or ())


def in_play(board: Board, seat: int) -> list[CardRef]:
    """The seat's character comes first."""
    view = board.seats[seat]
    return each(Location(Zone.IN_PLAY, seat), (view.character, *view.in_play))
