"""What a game starts from. With its moves, this replays the game."""

from dataclasses import dataclass
from enum import Enum

from deckbuilder.cards.card import Card
from deckbuilder.cards.ruleset import RULEBOOK, Ruleset


class PilotStyle(Enum):
    """Who plays a seat."""

    PERSON = "person"
    FASTEST = "fastest"  # races to "It's Alive!"
    NOVICE = "novice"  # plays to win, by rules of thumb
    BEST_SCORE = "best-score"  # looks a move ahead
    EXPERT = "expert"  # plays its likely moves out
    ONLY_DRAWS = "only-draws"


@dataclass(frozen=True)
class Player:
    name: str
    style: PilotStyle = PilotStyle.PERSON
    deck: tuple[Card, ...] = ()  # one item a copy; in Party Mode the first player's is shared
    hand: tuple[Card, ...] = ()  # cards of the deck that the opening hand must hold


@dataclass(frozen=True)
class Setup:
    """One player makes a game solitaire."""

    players: tuple[Player, ...]
    seed: int
    mode: str = "one-on-one"
    ruleset: Ruleset = RULEBOOK
    starter: int | None = None  # None: the cut decides, or in Party Mode the die
    second: bool = False  # solitaire: an imaginary opponent had the game's first turn
    rival_turn: int = 0  # solitaire: its own turn on which that opponent comes alive; 0 is never
