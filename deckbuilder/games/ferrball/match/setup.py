"""What a game starts from. With its moves, this replays the game."""

from dataclasses import dataclass
from enum import Enum

from deckbuilder.cards.card import Card
from deckbuilder.cards.ruleset import RULEBOOK, Ruleset


class PilotStyle(Enum):
    """Who plays a seat."""

    PERSON = "person"
    PILOT = "pilot"


@dataclass(frozen=True)
class Player:
    name: str
    style: PilotStyle = PilotStyle.PERSON
    character: Card | None = None  # None: dealt at random


@dataclass(frozen=True)
class Setup:
    """One player makes a game solitaire."""

    players: tuple[Player, ...]
    deck: tuple[Card, ...]  # one item a copy, characters and code cards included
    seed: int
    ruleset: Ruleset = RULEBOOK
    starter: int | None = None  # None: the lowest Health
