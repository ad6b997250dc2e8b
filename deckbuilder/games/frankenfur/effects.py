"""Card text as data: an ability is a trigger and a short list of steps."""

from enum import IntEnum

from deckbuilder.engine.records import Record

ANY = 0xFFFF  # a set of types or Colors that holds them all
UNLIMITED = 9_999

MAX_ABILITIES = 4  # on one card


class Kind(IntEnum):
    """A card's type. A Body Part's is also its slot in the Lab."""

    HEAD = 0
    TORSO = 1
    ARMS = 2
    LEGS = 3
    ASSISTANT = 4
    EXPERIMENT = 5


PARTS = 4
BODY_PARTS = 0b1111


class Stat(IntEnum):
    COST = 0
    BONUS = 1
    HP = 2
    DEFENSE = 3


STATS = 4


class Act(IntEnum):
    """What a move does. The first five are the once-a-turn actions."""

    BODY_PART = 0
    ASSISTANT = 1
    EXPERIMENT = 2
    ENERGIZE = 3
    SCRAP = 4  # discard a Body Part to draw 3
    CANNON = 5
    END_TURN = 6
    CHOOSE = 7
    DECLINE = 8


ACTIONS = 5


class Trigger(IntEnum):
    STANDING = 0
    PLAYED = 1
    STANDBY = 2
    ENERGIZED = 3
    FULL = 4
    ATTACKED = 5
    DISCARDED = 6
    YOU_PLAY = 7
    OPPONENT_PLAYS = 8
    OPPONENT_ENERGIZES = 9
    OPPONENT_ATTACKS = 10
    DOOMSDAY = 11
    SCORING = 12
    POINTS = 13  # counted whenever the score is
    COUNTS_ENERGY = 14  # only marks a face whose standing text does


class Verb(IntEnum):
    # On a card in a Lab:
    COUNTERS = 0
    ATTACK = 1
    SABOTAGE = 2
    UNSABOTAGE = 3
    RETURN = 4
    DESTROY = 5
    CHANGE = 6  # `stat` by `amount`
    # On a picked card:
    DISCARD = 7
    TAKE = 8  # into the hand, from `zone`
    ENERGIZE = 9
    REMOVE_ENERGY = 10  # to `zone`
    MOVE_ENERGY = 11
    SWAP = 12  # `amount` 1 keeps the Energy
    PICK_OPPONENT = 13
    # With nothing to pick:
    DRAW = 14
    MILL = 15
    DISCARD_HAND = 16
    SHUFFLE = 17
    PUT_REST = 18  # of the cards looked at, to `zone`
    EXTRA = 19  # `amount` more of the action `stat`
    CANCEL = 20
    IF = 21  # test `stat`; on failure pass over `skip` steps
    # Standing only:
    SHIELD = 22  # from the verb `stat`
    BAR = 23  # opponents from the action `stat`
    POINTS = 24


class Test(IntEnum):
    """Each gives a number, which must lie from `count` to `amount`."""

    DID = 0
    LAB = 1
    HAND = 2
    DOOMSDAY = 3


class Who(IntEnum):
    YOU = 0
    OPPONENTS = 1
    EVERYONE = 2
    THAT_PLAYER = 3


class TextZone(IntEnum):
    HAND = 0
    DECK = 1  # as a destination, its bottom
    GRAVEYARD = 2


class Scope(IntEnum):
    PICKED = 0
    EACH = 1
    THIS = 2


class Status(IntEnum):
    ANY = 0
    FULL = 1
    UNFINISHED = 2
    SABOTAGED = 3


class Selector(Record):
    """Which cards. The last five fields are for cards in a Lab."""

    kinds: int = ANY
    colors: int = ANY
    low: int = 0  # VP
    high: int = UNLIMITED
    owner: int = Who.EVERYONE
    status: int = Status.ANY
    scope: int = Scope.PICKED
    other: int = False  # not the card whose text this is
    energy: int = False  # when counting: the Energy, not the cards that it is under


class Step(Record):
    verb: int
    who: int = Who.YOU
    count: int = 1  # how many picks
    up_to: int = False
    amount: int = 1
    for_each: int = False  # multiplies `amount` by the cards that `second` counts
    optional: int = False
    skip: int = 0  # the later steps that fall with this one
    stat: int = 0
    zone: int = TextZone.HAND
    depth: int = 0  # TAKE sees only so many cards of the pile; 0 is a search
    cards: Selector  # in a pile, or Energy
    target: Selector  # in a Lab
    second: Selector  # in a Lab: where Energy goes, or what is counted


class Ability(Record):
    trigger: int
    upgrade: int = False
    prevents: int = False  # it can cancel what triggered it, so it goes first
    subject: Selector  # the played card that triggers it
    first: int  # its steps in the state's list
    end: int
