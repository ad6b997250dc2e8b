"""What card text is read into. No card has code of its own."""

from enum import IntEnum

from deckbuilder.engine.records import NONE, Record

SLOT_BITS = 10  # a pattern has a bit for each digit in each slot
SLOT_MASK = (1 << SLOT_BITS) - 1
ANY_DIGIT = SLOT_MASK - 1  # 1 to 9; 0 is a blank slot


class Kind(IntEnum):
    CHARACTER = 0
    CODE = 1
    DIAL = 2
    ACTION = 3
    TRAP = 4
    FOLLOWER = 5  # from here on, cards stay in play
    ITEM = 6  # from here on, they have weight
    FIGHTING_WEAPON = 7
    SHOOTING_WEAPON = 8


class Who(IntEnum):
    YOU = 0
    THAT_PLAYER = 1
    EACH_OPPONENT = 2
    EACH_PLAYER = 3


class Verb(IntEnum):
    """What a step does, and what a task is waiting to do. Saved games hold these codes."""

    DRAW = 0
    DISCARD = 1
    DISCARD_HAND = 2
    DAMAGE = 3
    SUDDEN_DEATH = 4
    HEAL = 5
    GAIN_MOVES = 6
    END_TURN = 7
    DESTROY_THIS = 8
    DESTROY_OWN = 9
    DESTROY_OPPOSING = 10
    STEAL = 11
    STEAL_FROM_HAND = 12
    SET = 13
    SWAP = 14
    CLEAR = 15
    CLEAR_ALL = 16
    PICK_OPPONENT = 17
    ROLL = 18
    IF_ROLLED = 19
    # Never in a card's text:
    SCRIPT = 20
    BY_HAND = 21
    RETURN_FIRE = 22


class Step(Record):
    verb: int
    who: int
    amount: int
    dice: int  # rolled and added to the amount
    followers: int  # it takes followers, not items
    slot: int = NONE  # NONE: the player's choice
    digits: int  # a bit for each digit to choose from; for IF_ROLLED, each roll that passes
    skip: int  # steps that a failed IF_ROLLED leaves out


class Script(Record):
    """A run of the state's steps, with the pilot's values for it."""

    first: int
    end: int
    sets: int  # a pattern of what it is sure to be able to set
    swaps: int
    draws: int
    moves: int
    heals: int
    hurts: int  # the damage to its own player
    hostile: int  # its worth against opponents
    against_items: int  # more, if an opponent has one
    against_followers: int
    against_row: int  # more, if a slot is set and is not right for the pilot
    gamble: int  # its worth as a chance to set the code


def kind_of(card_type: str) -> Kind:
    return Kind[card_type.upper().replace(" ", "_")]


def bit(slot: int, digit: int) -> int:
    return 1 << (slot * SLOT_BITS + digit)
