"""The terms that card text is made of. `script.py` composes them, and the rules act on them."""

from enum import IntEnum

ANY = 0xFFFF  # a set of types or Colors that holds them all
UNLIMITED = 9_999

MAX_ABILITIES = 6  # on one card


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
COLORS = 8


class Act(IntEnum):
    """What a move does. The first six are allowed once a turn."""

    BODY_PART = 0
    ASSISTANT = 1
    EXPERIMENT = 2
    ENERGIZE = 3
    SCRAP = 4  # discard a Body Part to draw 3
    CANNON = 5
    END_TURN = 6
    CHOOSE = 7
    DECLINE = 8
    USE = 9  # an ability that is used at will


ACTIONS = 6


class Stat(IntEnum):
    """What can be asked of a card."""

    # Text can change these on a card in a Lab:
    COST = 0
    BONUS = 1
    HP = 2
    DEFENSE = 3
    VP = 4  # on Energy too
    COLORS = 5  # a bit for each
    CHARGE = 6  # Energy that counts toward its cost without being there
    # And these, which tell what a card is worth when it is put to one use:
    CANNON_VP = 7
    DEFENSE_VP = 8
    WEIGHT = 9  # how many Energy it counts as
    # These can only be read:
    CARDS = 10  # always 1, so that its total is a count
    KIND = 11  # as a bit
    NAME = 12
    ENERGY = 13  # how many are attached
    COUNTERS = 14
    FULL = 15  # 1 or 0, like those below
    SABOTAGED = 16
    HAS_UPGRADE = 17
    NEW = 18  # it entered the Lab this turn


LAB_STATS = 7
PRINTED_STATS = 10


class Zone(IntEnum):
    LAB = 0  # Body Parts and Assistants, not their Energy
    ENERGY = 1
    HAND = 2
    DECK = 3
    GRAVEYARD = 4
    ASIDE = 5  # set aside, or removed from the game
    PLAYING = 6  # played, and not yet in the Lab or the Graveyard
    BOTTOM = 7  # the Deck from below, which tells the rules which copy of a card is meant


class To(IntEnum):
    """Where a card can be moved."""

    HAND = 0
    TOP = 1  # of the Deck
    GRAVEYARD = 2
    LAB = 3  # without being played
    ENERGY = 4
    ASIDE = 5
    BOTTOM = 6
    SHUFFLED = 7  # into the Deck


class Keep(IntEnum):
    """What becomes of the Energy and Counters of a card that leaves its place in a Lab."""

    NOTHING = 0
    ENERGY = 1  # stays, for the card that is swapped in
    BOTH = 2  # likewise
    ATTACHED = 3  # they go with the card, to another Lab


class Who(IntEnum):
    YOU = 0
    OPPONENTS = 1
    EVERYONE = 2
    THAT_PLAYER = 3  # the last that a trigger, a choice of player or "each player" named
    LEFT = 4  # of you; as a destination, of the card's holder
    RIGHT = 5
    ACTIVE = 6  # whose turn it is


class Pick(IntEnum):
    """How the cards are taken from those that fit."""

    ALL = 0
    CHOSEN = 1  # `count` of them, or as many as there are
    UP_TO = 2  # with a `count` of UNLIMITED: any number
    RANDOM = 3
    TOP = 4  # of a pile, whatever they are
    BOTTOM = 5
    UNTIL = 6  # from the top of the Deck, down to and with the first that fits
    ORDERED = 7  # all, in a chosen order
    SPREAD = 8  # chosen again for each Counter or Energy, and the same card may be


class Ref(IntEnum):
    """Cards that have a name before any step has run. Steps give names from FIRST_NAME up."""

    THIS = 1
    SUBJECT = 2  # the card that the trigger is about
    OTHER = 3  # ENERGIZED: the Energy. BECOMES_ENERGY: the card that it is under.
    PAID = 4  # spent on the Cannon, or sacrificed in defence
    EACH = 5  # within an amount: the card that is being changed or given Counters


FIRST_NAME = 8


class Op(IntEnum):
    AT_LEAST = 0
    AT_MOST = 1
    EQUAL = 2
    DIFFERENT = 3
    MORE = 4
    LESS = 5
    SHARES = 6  # a Color or a type
    LACKS = 7  # shares none


class Total(IntEnum):
    """How several numbers make one. With none, it is 0."""

    SUM = 0  # of Colors or types: all that occur
    HIGHEST = 1
    LOWEST = 2
    DIFFERENT = 3  # how many different Colors, types, names or numbers


class Fact(IntEnum):
    """A number that is not about cards."""

    # What a player has done this turn:
    BODY_PARTS_PLAYED = 0
    ASSISTANTS_PLAYED = 1
    EXPERIMENTS_PLAYED = 2
    TIMES_ENERGIZED = 3
    SCRAPS = 4
    CANNON_USES = 5
    ATTACKS = 6
    SUCCESSFUL_ATTACKS = 7
    CARDS_DRAWN = 8
    CARDS_DISCARDED = 9  # from the hand
    # Also of a player:
    SCORE = 10
    TURNS = 11  # begun
    HAS_TURN = 12  # 1 or 0
    STARTED_DOOMSDAY = 13
    PLAYERS = 14  # 1 for each who is still in
    # Of the game:
    DOOMSDAY = 15
    DRAW_PHASE = 16  # the trigger happened in one
    # Of the ability as it runs:
    ROOM = 17  # you have room for an Assistant
    PLAY_LEFT = 18  # you have an action left that plays a card of this one's type
    UPGRADED = 19  # this card has Energy, or had when it left the Lab
    ROLL = 20  # the dice's total, or how many coins came up heads
    NUMBER = 21  # the last named, or Counters last removed, or at first the trigger's amount
    NAMED = 22  # the Color or the type, as a bit
    HITS = 23  # how many attacks of the last attacking step succeeded
    MISSES = 24  # and how many did not


TURN_FACTS = 10


class Trigger(IntEnum):
    """When an ability acts. Beside each event: its subject, and who does it."""

    STANDING = 0  # always
    POINTS = 1  # whenever the score is counted
    AT_WILL = 2  # in your Action Phase
    TO_PLAY = 3  # what playing this card takes: its steps are `Require` and prices
    PLAYED = 4  # this card's own "when played"
    # A moment, which the player whose turn it is "does":
    STANDBY = 5
    TURN_END = 6
    DOOMSDAY = 7  # the player who came alive
    SCORING = 8
    # Before the event, which `Prevent` stops:
    WOULD_DRAW = 9  # the Draw Phase's draw
    WOULD_SCRAP = 10  # the three cards for a discarded Body Part
    WOULD_DISCARD = 11  # a card in a Lab
    WOULD_SABOTAGE = 12
    ENTERING = 13  # a card, as it enters a Lab and before its own text; cannot be prevented
    # After the event, unless the ability prevents or redirects a play or an attack:
    PLAYS = 14  # the played card, never this one
    ENTERS = 15
    LEAVES = 16  # a Lab
    DISCARDED = 17  # a card, from its `zones`; by the player whose attack or text it was
    RETURNED = 18  # to a hand, from its `zones`
    ENERGIZED = 19  # the card that gets Energy
    BECOMES_ENERGY = 20
    FULL = 21  # by its holder
    CANNON = 22  # the target, once the Cannon is paid
    ATTACKED = 23  # the target, by the attacker, as for the next three
    ATTACK_SUCCEEDS = 24
    ATTACK_FAILS = 25  # it was defended or prevented
    DEFENDED = 26
    SABOTAGED = 27
    UNSABOTAGED = 28
    COUNTERS = 29  # a card that gains some; the amount is how many
    DRAWS = 30  # once for each draw; the amount is how many cards
    SCRAPS = 31  # the Body Part that was discarded to draw 3
    SEARCHES = 32  # their Deck
    ROLLS = 33  # dice or coins
    ALIVE = 34


class Cause(IntEnum):
    ANY = 0
    ATTACK = 1  # any attack, the Cannon's included
    CANNON = 2  # its attack, or paying for it
    EFFECT = 3  # a card's text, but not an attack that the text makes
    DEFENSE = 4  # sacrificed
    SCRAP = 5
    DRAW_PHASE = 6


class Verb(IntEnum):
    """What a step does. Those down to REDIRECT need nothing but their cards."""

    CHOOSE = 0  # only names them
    LOOK = 1
    REVEAL = 2
    SABOTAGE = 3
    UNSABOTAGE = 4
    PLAY = 5  # without using an action
    COPY = 6  # do its "when played" text, or an Experiment's, as your own
    ATTACK = 7
    SURE_ATTACK = 8  # one that cannot be defended
    REDIRECT = 9  # the attack that triggered this
    MOVE = 10
    SWAP = 11
    PUT_COUNTERS = 12
    REMOVE_COUNTERS = 13
    CHANGE = 14
    PROTECT = 15
    # With no cards:
    DRAW = 16
    SHUFFLE = 17
    ROLL = 18
    NAME = 20
    CHOOSE_PLAYER = 21
    POINTS = 22
    PREVENT = 23
    END_TURN = 24
    DELAY_DOOMSDAY = 25
    ALLOW = 26
    FORBID = 27
    ONLY_ENERGY = 28
    LATER = 29
    REMIND = 30
    # These steer the steps:
    IF = 31
    JUMP = 32
    MAY = 33
    PAID = 34
    OPTIONS = 35
    NEXT_OPTION = 36
    PLAYERS = 37
    NEXT_PLAYER = 38
    NEXT_CARD = 39
    TIMES = 40
    NEXT_TIME = 41
    AGAIN = 42


class How(IntEnum):
    """How a number is changed. Whatever sets it comes first, and doubling comes last."""

    SET = 0
    ADD = 1  # of Colors: as well as its own
    TIMES = 2


class Harm(IntEnum):
    """What a card in a Lab "can't be"."""

    ATTACKED = 0
    CANNON = 1  # the Cannon's target
    SABOTAGED = 2
    UNSABOTAGED = 3
    DISCARDED = 4  # by card text
    RETURNED = 5  # to a hand or a Deck
    STOLEN = 6  # or swapped
    TARGETED = 7  # chosen by card text
    ENERGIZED = 8
    ENERGIZED_FROM_HAND = 9
    DEFENDED = 10
    LOSE_ENERGY = 11  # by card text
    SACRIFICE_ENERGY = 12
    LOSE_COUNTERS = 13
    GAIN_COUNTERS = 14
    USE_TEXT = 15


class Source(IntEnum):
    """Whose doing a card is protected from."""

    ANYONE = 0
    OPPONENTS = 1  # of its holder
    EXPERIMENTS = 2
    OPPOSING_EXPERIMENTS = 3


SOURCES = 4


class Rule(IntEnum):
    """What text can change for a player. Amounts add up, and may be negative."""

    # More of an action each turn, numbered as in Act:
    BODY_PARTS = 0
    ASSISTANTS = 1
    EXPERIMENTS = 2
    ENERGIZE = 3
    SCRAPS = 4
    CANNONS = 5
    DRAW = 6  # cards in the Draw Phase
    SCRAP_DRAW = 7
    CANNON_COST = 8  # VP
    CANNON_TOLL = 9  # cards to discard first
    BENCH = 10  # room for Assistants
    COUNTERS_DEFEND = 11  # the VP that a Counter pays
    # These hold or do not:
    OPEN_HAND = 12
    OPEN_DECK = 13  # its top card is face up
    USE_TOP_CARD = 14  # play it or Energize with it, as from the hand
    BODY_PARTS_FROM_GRAVEYARD = 15  # play them from there
    ASSISTANTS_FROM_GRAVEYARD = 16
    EXPERIMENTS_FROM_GRAVEYARD = 17
    ENERGY_FROM_GRAVEYARD = 18
    SURE_ATTACKS = 19  # they cannot be defended
    SURE_CANNON = 20
    SURE_EXPERIMENTS = 21  # they cannot be cancelled
    NO_DECK_OUT = 22


RULES = 23


class Deed(IntEnum):
    """What a player "can't" do. The first six are numbered as in Act."""

    BODY_PART = 0
    ASSISTANT = 1
    EXPERIMENT = 2
    ENERGIZE = 3  # by card text either
    SCRAP = 4
    CANNON = 5
    ATTACK = 6
    DEFEND = 7
    SEARCH = 8  # a Deck
    DRAW = 9  # outside the Draw Phase
    SABOTAGE = 10
    UNSABOTAGE = 11
    TAKE_FROM_GRAVEYARD = 12


class Until(IntEnum):
    """How long an effect lasts. "Their" is the player, or the card's holder, whom it affects."""

    FOREVER = 0  # on a card: while that card stays in its Lab
    THIS_TURN = 1
    YOUR_NEXT_TURN = 2  # until it starts
    END_OF_YOUR_NEXT_TURN = 3
    END_OF_THEIR_NEXT_TURN = 4
    DURING_THEIR_NEXT_TURN = 5  # and not before it
    THIS_LEAVES = 6  # while this card stays in its Lab
    THIS_ATTACK = 7  # the one that triggered this


class Naming(IntEnum):
    COLOR = 0
    KIND = 1  # Body Part, Assistant or Experiment
    NUMBER = 2
