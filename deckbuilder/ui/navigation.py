"""The window's screens, and what one screen can ask of another."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Any, ClassVar

from deckbuilder.cards.card import Card
from deckbuilder.cards.deck import Deck

if TYPE_CHECKING:
    from deckbuilder.engine.match import BaseMatch
    from deckbuilder.photos.review import Unread


class Destination(StrEnum):
    """In the order of the navigation rail. The values name settings in the library."""

    DECKS = "decks"
    BUILDER = "builder"
    TABLE = "table"
    SIMULATOR = "simulator"
    COLLECTION = "collection"
    EDITOR = "editor"


@dataclass(frozen=True)
class NameDeck:
    """Put the cursor in the open deck's name."""

    destination: ClassVar = Destination.BUILDER


@dataclass(frozen=True)
class PlayDeck:
    deck: Deck
    destination: ClassVar = Destination.TABLE


@dataclass(frozen=True)
class WatchGame:
    match: "BaseMatch[Any, Any, Any]"
    destination: ClassVar = Destination.TABLE


@dataclass(frozen=True)
class EditCard:
    card: Card | str  # an unknown name starts a new card
    destination: ClassVar = Destination.EDITOR


@dataclass(frozen=True)
class ReviewPhotos:
    """Read new cards from photos, after those of any review that was interrupted."""

    unread: Sequence["Unread"] = ()
    notes: Sequence[str] = ()  # on files that were left out
    destination: ClassVar = Destination.EDITOR


ScreenRequest = NameDeck | PlayDeck | WatchGame | EditCard | ReviewPhotos
