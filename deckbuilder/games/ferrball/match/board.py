"""Moves and the board as named objects: all that the table sees of the engine."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.games.ferrball.rules.state import Ask


class Action(Enum):
    DRAW = "draw"
    PLAY = "play"  # a card
    USE = "use"  # a card's Ability
    FIGHT = "fight"  # a seat
    SHOOT = "shoot"  # a seat, with a card
    END_TURN = "end turn"
    HEAL = "heal"  # while dead
    RESPAWN = "respawn"
    CHOOSE = "choose"  # a seat, a seat's card, a slot, a slot's digit or two slots
    DECLINE = "decline"


class Move(NamedTuple):
    action: Action
    card: Card | None = None
    seat: int | None = None
    slots: tuple[int, ...] = ()
    digit: int | None = None


class Tool(Enum):
    DRAW = "draw"
    DAMAGE = "damage"
    HEAL = "heal"
    MOVES = "moves"  # more or fewer, this turn
    STAT = "stat"  # until the player dies
    ROLL = "roll"
    FLIP = "flip"  # a coin
    SET = "set"  # the amount is the digit, and 0 clears
    MOVE = "move"
    SEARCH = "search"
    SHUFFLE = "shuffle"
    LOOK = "look"  # at a player's hand and code card


class Zone(Enum):
    HAND = "hand"
    IN_PLAY = "cards in play"
    DECK = "play deck"
    DISCARDS = "discards"


class Location(NamedTuple):
    zone: Zone
    seat: int = 0


class ManualMove(NamedTuple):
    tool: Tool
    seat: int = 0
    amount: int = 0
    stat: str = ""  # "move", "carry" or "fight"
    slot: int = 0
    card: Card | None = None
    source: Location | None = None
    to: Location | None = None


class Roll(NamedTuple):
    dice: tuple[int, ...]
    total: int


@dataclass(frozen=True)
class SeatView:
    name: str
    character: Card
    code_card: Card | None  # None where it is secret, as is the hand
    hand: tuple[Card, ...] | None
    hand_size: int
    in_play: tuple[Card, ...]
    health: int
    dead: bool
    move: int
    carry: int
    fight: int  # without a weapon
    strength: int  # with its best
    weight: int
    turn: int
    roll: Roll | None  # its part in the latest dice to be thrown


class Prompt(NamedTuple):
    asking: Ask
    text: str
    decline: str = ""  # what passing it up is called, where that is allowed
    card: Card | None = None  # whose text is asking


class Outcome(NamedTuple):
    text: str
    winner: int | None


@dataclass(frozen=True)
class Board:
    seats: tuple[SeatView, ...]
    row: tuple[int | None, ...]
    active: int
    moves_left: int
    deck_size: int
    discards: tuple[Card, ...]
    resolving: tuple[Card, ...]  # played cards and traps whose text is under way
    prompt: Prompt | None
    outcome: Outcome | None
