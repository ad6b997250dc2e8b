"""Card text as the rules run it: `script.py`'s trees, laid out in flat lists that no move changes.

Compiled code cannot recurse. So steps jump, an amount is a run of terms in which each uses only
earlier ones, and records refer to each other by their numbers in these lists.
"""

from enum import IntEnum
from typing import Annotated

from deckbuilder.engine.records import NONE, Record, Small
from deckbuilder.games.frankenfur.effects import ANY, PRINTED_STATS, Pick, Who

# A set of names is the bits of one int. Beside those of `Ref`:
TAKEN = 1 << 6  # by the step that is running
REVEALED = 1 << 7

HOLDER = 16  # plus a name's bit: the player who has that card, where a `Who` could stand


class Scope(IntEnum):
    """For "this" on a card that only acts from its Lab, which needs no name to be followed."""

    ANY = 0
    NOT_THIS = 1
    THIS = 2
    EACH = 3


class Selector(Record):
    zones: int  # a bit for each; 0 is wherever a named card is
    whose: int = Who.EVERYONE
    scope: int
    among: int
    but: int
    kinds: int = ANY
    colors: int = ANY
    sorts: int  # it asks for cards of some sort
    first_test: int
    end_test: int
    first_term: int  # what its tests and those of `under` compare with
    end_term: int
    under: int = NONE
    pick: int = Pick.ALL
    count: int  # a term
    chooser: int = Who.YOU
    named: int  # the names that taken cards get
    renamed: int  # and those among them that an earlier round's cards lose


class Test(Record):
    stat: int
    op: int
    term: int


class Operator(IntEnum):
    NUMBER = 0
    TALLY = 1
    KNOWN = 2
    PLUS = 3
    TIMES = 4
    PER = 5
    AT_MOST = 6
    COMPARE = 7
    BOTH = 8
    EITHER = 9


class Term(Record):
    """Part of an amount or a condition."""

    operator: int
    value: int  # as it was last worked out
    first: int  # the first term that it needs
    left: int  # a term, a selector or a Fact
    right: int  # a term, a Stat or a player
    how: int  # an Op or a Total
    players: int


class Need(IntEnum):
    """How much of a step must be possible for its "may" to be offered."""

    NOTHING = 0
    SOME = 1
    ALL = 2


class Stage(IntEnum):
    """The order in which standing text applies, so that later text can ask about earlier."""

    IDENTITY = 0  # Colors, and the loss of text
    SET_COST = 1
    COST = 2  # after which it is known what is fully Energized
    SET = 3
    REST = 4
    LAST = 5  # doubling, and reductions with a floor


class Aim(IntEnum):
    """What becomes of the cards, the player or the Color that a step only chooses."""

    SAME = 0  # a later step is done to them
    SPARED = 1  # it is done to the rest
    HELPED = 2  # they get Energy; the player gains; the Color is sought among your own cards


class Hint(Record):
    """What the pilots think of a step, in quarter points for the ability's owner."""

    worth: int  # without a look at the table
    blind: int  # a look would not tell, or would read hidden cards
    draws: int  # cards that it takes from the owner's Deck
    each: int  # what later steps give for each card that this one takes
    aim: int
    later: int = NONE  # the step that is done to the cards which this one chooses
    onward: int  # the worth of the steps from here to the end, as it was last worked out


class Step(Record):
    verb: int
    jump: int
    who: int = Who.YOU
    cards: int = NONE  # a selector
    other: int = NONE  # another: the host, the card to swap out, or the only Energy allowed
    amount: int  # a term
    per_card: int  # the amount differs from card to card
    need: int
    optional: int  # MAY; and "up to", for OPTIONS and REMOVE_COUNTERS
    merged: int  # MAY: passing up the next step's first pick says no, which spares a question
    searches: int
    shows: int  # its question shows hidden cards, even if none can be taken
    one_card: int  # Counters are taken one by one, but all from the first card
    place_first: int  # `other` is chosen before the cards
    to: int
    keep: int
    stat: int
    how: int
    low: int  # a floor, or the least that can be named
    high: int  # the most, a die's sides, or how many options there are
    price_end: int  # MAY: the step after those that it asks for
    has_otherwise: int
    which: int  # the Harm, Rule, Deed or Naming, or the ability of LATER
    sabotaged: int  # MOVE: an Assistant arrives so
    in_all: int  # ALLOW: as in `script.Allow`
    source: int
    until: int
    ongoing: int  # it holds for whatever cards fit at the time, so none are picked
    stage: int
    volatile: int  # it reads something that changes without any Lab changing
    hint: Hint


class Ability(Record):
    card: int
    trigger: int
    by: int
    subject: int = NONE  # a selector
    own: int  # the subject is this card
    cause: int
    zone: int
    upgrade: int
    early: int  # it goes before what triggered it
    prevents: int  # so it lapses if that is stopped already
    plays: int  # an Experiment that is played in answer
    limit: int
    first_time: int
    per_game: int
    later: int  # it was made by LATER, and needs its card no more
    once: int  # of LATER
    names: int  # those of `Ref` that its steps use
    first: int
    end: int


class Appraisal(Record):
    """What the pilots think of a card's text, in quarter points."""

    worth: int
    worth_if: int  # more, when the game is as `needs` says
    needs: int
    upgrade: int
    spare: int  # in a hand that does not need it
    sort: int  # its type as a bit, and EXCEPTION
    draws: int  # cards that playing it takes from the Deck
    drains: int  # and those that it takes each turn from then on, like it or not
    stalls: int  # a Body Part that cards from the hand could never fully Energize
    varies: int  # what playing it does depends on the table more than `needs` can say


class Timing(IntEnum):
    """When a card's text yields something."""

    TURN = 0  # every turn
    UPGRADE = 1  # every turn, once it has Energy
    FULL = 2
    ENERGIZED = 3
    NOW_AND_THEN = 4
    DOOMSDAY = 5
    PLAYED = 6


class Good(IntEnum):
    """What it yields."""

    POINTS = 0
    CARDS = 1
    ENERGY = 2
    HARM = 3  # to opponents
    OWN_DECK = 4  # cards taken from it
    OTHER_DECKS = 5
    SAFETY = 6
    OTHER = 7


TIMINGS = len(Timing)
GOODS = len(Good)


class CardDefinition(Record):
    kind: int
    vp: int
    energy_vp: int
    # A bit for each Trigger that it answers:
    own_triggers: int  # about itself
    triggers: int  # from a Lab
    other_triggers: int  # from a hand, a Graveyard or Energy
    appraisal: Appraisal
    timings: int  # a bit for each Timing at which it yields anything
    yields: Annotated[list[Small], TIMINGS * GOODS]
    numbers: Annotated[list[int], PRINTED_STATS]
    name: int  # a hash of it
    stages: int  # a bit for each Stage of its standing text
    links: int  # that text reads or changes more than its own Lab
    volatile: int
    has_upgrade: int
    free: int  # playing it uses no action
    takes_no_room: int  # on the bench, unless it is Sabotaged
    answers_only: int  # it cannot be played as an action
    makes_room: int  # its price takes an Assistant out of the Lab
    manual: int
    first_step: int
    first_ability: int
    end_ability: int
