"""Everything there is to know about a game in progress.

Saved games hold these fields and codes: add to them, but renumber or rename none.
"""

from enum import IntEnum
from typing import Annotated

from deckbuilder.engine.chance import Chance
from deckbuilder.engine.log import Log
from deckbuilder.engine.piles import Pile
from deckbuilder.engine.records import NONE, ROOM, Record
from deckbuilder.games.ferrball.effects import Script, Step
from deckbuilder.games.ferrball.house_rules import MAX_SLOTS

SEATS = 6
DEAD_HEALING = 3

# Loops stop here.
MAX_TRAPS = 12  # sprung by one move
MAX_MOVES = 50  # in one turn
TURN_CAP = 100  # turns of each player
TASKS = (MAX_TRAPS + 2) * (SEATS + 1)

Code = tuple[int, int, int]  # a move: its Act, then a card and a seat, or what Ask says


class Act(IntEnum):
    DRAW = 0
    PLAY = 1
    USE = 2
    FIGHT = 3
    SHOOT = 4
    END_TURN = 5
    HEAL = 6
    RESPAWN = 7
    CHOOSE = 8
    DECLINE = 9


class Ask(IntEnum):
    """The pending decision. From OPPONENT on, the answer is one of the state's options."""

    NOTHING = 0
    MOVE = 1
    DEAD = 2
    BY_HAND = 3
    OPPONENT = 4  # a seat
    DISCARD = 5  # a card and its seat, as are the next six
    HAND_LIMIT = 6
    WEIGHT = 7
    DESTROY = 8
    STEAL = 9
    SACRIFICE = 10
    RETURN_FIRE = 11
    SET = 12  # a slot and a digit
    SWAP = 13  # two slots
    CLEAR = 14  # a slot


class Event(IntEnum):
    CHARACTER = 0
    CODE = 1
    DEAL = 2
    REPLACE = 3
    TURN = 4
    DRAW = 5
    PLAY = 6
    TRAP = 7
    ABILITY = 8
    DISCARD = 9
    DESTROY = 10
    STEAL = 11
    PICKPOCKET = 12
    RESHUFFLE = 13
    SET = 14
    SWAP = 15
    CLEAR = 16
    FIGHT = 17
    SHOOT = 18
    RETURN_FIRE = 19
    ROLL = 20  # place holds the dice as decimal digits
    TIE = 21
    DAMAGE = 22
    SACRIFICE = 23
    HEAL = 24
    MOVES = 25
    DEATH = 26
    RESPAWN = 27
    LIMIT = 28
    OVER = 29


class CardDefinition(Record):
    kind: int
    health: int
    # A character's stats, or what a card in play adds to them:
    move: int
    carry: int
    fight: int
    weight: int
    weapon: int  # what it adds as the one weapon of a fight
    dice: int
    damage: int
    code: int  # a pattern
    manual: int
    once: int  # its Ability is for once a turn
    worth: int  # to the pilot, in play
    played: Script
    ability: Script


class Seat(Record):
    index: int
    chosen: int = NONE  # a character that the player asked for
    character: int
    code_card: int
    code: int  # a pattern
    health: int
    dead: int
    turn: int
    # Its latest roll, for the table to show:
    dice: int
    total: int
    rolled_at: int
    # Changes made by hand:
    more_move: int
    more_carry: int
    more_fight: int
    # Worked out again whenever its cards in play change:
    move: int
    carry: int
    fight: int
    weight: int
    weapon: int = NONE  # its best of each kind
    gun: int = NONE
    followers: int
    hand: Pile
    in_play: Pile


class Task(Record):
    """Something that is waiting to happen. The newest goes first."""

    verb: int
    seat: int
    card: int
    amount: int  # what is left to do; for a script, its latest roll
    other: int  # "that player"
    step: int
    end: int
    holds: int  # the card goes to the discards when its script ends


class State(Record):
    chance: Chance
    players: int
    slots: int
    dying_shot: int
    starter: int = NONE  # NONE: the lowest Health

    first: int
    turn: int
    active: int
    spent: int  # moves, this turn
    extra: int  # moves gained this turn
    ending: int
    clock: int  # moves spent in the whole game
    traps: int  # sprung since the last move was spent
    unchecked: int  # a hand or a load may be over its limit
    over: int
    winner: int

    row: Annotated[list[int], MAX_SLOTS]  # 0 is blank
    pattern: int  # the row again

    ask: int
    chooser: int
    depth: int
    tasks: Annotated[list[Task], TASKS]

    seats: Annotated[list[Seat], SEATS]
    deck: Pile
    discards: Pile
    aside: Pile
    used: Pile  # this turn's once-a-turn Abilities
    option_firsts: Pile
    option_seconds: Pile
    # Before shuffling:
    characters: Pile
    codes: Pile
    play_cards: Pile

    log: Log
    faces: Annotated[list[CardDefinition], ROOM]
    steps: Annotated[list[Step], 4 * ROOM]
