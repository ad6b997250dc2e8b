"""Moves and the board as the table and the command line see them: named things, no codes.

In a Place, slots 0 to 3 hold the Head, Torso, Arms and Legs; the bench follows.
"""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.engine.match import Place as Place
from deckbuilder.games.frankenfur.match.setup import PilotStyle


class Action(Enum):
    PLAY = "play"  # card
    ENERGIZE = "energize"  # card, place
    SCRAP = "scrap"  # card: discard a Body Part to draw 3
    CANNON = "cannon"  # place; the payment is then asked for, card by card
    END_TURN = "end turn"
    USE = "use"  # card, its place if it is in a Lab, and number: which of its at-will abilities
    # Answers a prompt: a card, a place, both (an Energy), a seat, a number, or just yes.
    CHOOSE = "choose"
    DECLINE = "decline"


@dataclass(frozen=True)
class Move:
    action: Action
    card: Card | None = None
    place: Place | None = None
    seat: int | None = None
    number: int | None = None


class Asking(Enum):
    """What the moves that answer a prompt pick."""

    ACTION = "action"  # the Action Phase: any action but CHOOSE and DECLINE
    YES = "yes"
    SEAT = "seat"
    HAND_CARD = "hand card"
    SHOWN_CARD = "shown card"  # one of the prompt's `shown` cards
    PLACE = "place"
    ENERGY = "energy"  # a card and its place; a place alone is one of its Counters
    OPTION = "option"  # the number of one of the prompt's `options`
    REMINDER = "reminder"  # of a card that is played by hand: DECLINE goes on


@dataclass(frozen=True)
class Prompt:
    seat: int
    asking: Asking
    text: str
    source: Card | None = None  # the card that asks
    shown: tuple[Card, ...] = ()  # what a search or a look reveals, choosable or not
    decline: str = ""  # the label for DECLINE, where it is legal
    target: Place | None = None  # the Assistant under attack
    options: dict[int, str] = field(default_factory=dict)  # each label, by its number
    played: Card | None = None  # the card whose play could be stopped


@dataclass(frozen=True)
class LabCardView:
    place: Place
    card: Card
    energy: tuple[Card, ...]
    energy_vp: tuple[int, ...]  # of each, as effects have changed it
    charge: int  # how much Energy counts toward its cost
    counters: int
    numbers: dict[str, int]  # as effects have changed them, by field
    colors: tuple[str, ...]  # likewise
    full: bool
    sabotaged: bool
    points: int


class Score(NamedTuple):
    energy: int
    bonuses: int
    assistants: int
    counters: int
    effects: int

    @property
    def total(self) -> int:
        return sum(self)


@dataclass(frozen=True)
class SeatView:
    name: str
    style: PilotStyle
    hand: tuple[Card, ...] | None  # None where the viewer may not see it
    hand_size: int
    known_hand: tuple[Card, ...]  # what the viewer knows of a hand that is not theirs
    deck_size: int
    known_deck: dict[int, Card]  # and of the Deck, by how many cards lie above each
    aside: tuple[Card, ...]  # those that the viewer has seen
    aside_size: int
    graveyard: tuple[Card, ...]  # oldest first
    lab: tuple[LabCardView, ...]
    bench: int  # how many places its bench has now
    score: Score  # for a player who is out, the Lab's points when they went out
    turn: int  # own turns begun
    alive_turn: int | None
    out: bool
    actions_left: dict[str, int]  # the five once-a-turn actions, by label
    shots_left: int  # of the Cannon, this turn


@dataclass(frozen=True)
class LastingView:
    """An effect with a duration, or an ability that waits."""

    source: Card
    seat: int  # who is "you" in the text
    text: str
    end: str  # such as "until Ann's next turn"
    target: Place | None


@dataclass(frozen=True)
class Outcome:
    text: str
    winners: tuple[int, ...]
    scores: tuple[int | None, ...]  # None for a player who is out
    finished: bool  # False: a Party game stopped at the turn cap


@dataclass(frozen=True)
class Board:
    seats: tuple[SeatView, ...]
    active: int
    phase: str
    communal: bool  # one Deck and one Graveyard, which every seat reports
    doomsday: int | None  # turns still to come after this one, over all seats
    playing: Card | None  # played, and not yet in the Lab or the Graveyard
    by_hand: frozenset[Card]  # whose text the rules do not run in this game
    lasting: tuple[LastingView, ...]
    prompt: Prompt | None  # None once the game is over
    outcome: Outcome | None


class Zone(Enum):
    HAND = "hand"
    DECK = "Deck"  # its top, as a destination
    DECK_BOTTOM = "bottom of the Deck"
    GRAVEYARD = "Graveyard"
    LAB = "Lab"
    ENERGY = "Energy"


class Location(NamedTuple):
    zone: Zone
    seat: int
    slot: int | None = None  # the Lab card, or the one that the Energy is under


class Tool(Enum):
    """By hand, for text that the engine does not run."""

    DRAW = "draw"  # seat, amount
    LOOK = "look"  # seat, amount (0: search the whole Deck); the cards are `Match.top_cards`
    SHUFFLE = "shuffle"  # seat
    MOVE = "move"  # card, source, to; into the Lab, the slot is found for you
    COUNTERS = "counters"  # place, amount (negative removes)
    SABOTAGE = "sabotage"  # place; again to Unsabotage
    GRANT = "grant"  # seat, action: one more of a label in `actions_left`
    ROLL = "roll"  # seat: one die
    FLIP = "flip"  # seat: a coin


@dataclass(frozen=True)
class ManualMove:
    tool: Tool
    seat: int = 0
    amount: int = 0
    card: Card | None = None
    source: Location | None = None
    to: Location | None = None
    place: Place | None = None
    action: str = ""
