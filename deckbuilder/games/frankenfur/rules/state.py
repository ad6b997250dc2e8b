"""Everything there is to know about a game in progress.

Saved games hold these fields and codes: add to them, but renumber or rename none.

A set of seats, slots or triggers is the bits of one int. The rules can then pass over a whole Lab
with one test, which they do at almost every move of a simulated game.
"""

from enum import IntEnum
from typing import Annotated

from deckbuilder.engine.chance import Chance
from deckbuilder.engine.log import Log
from deckbuilder.engine.piles import Pile
from deckbuilder.engine.records import NONE, ROOM, Record
from deckbuilder.games.frankenfur.effects import (
    ACTIONS,
    LAB_STATS,
    PARTS,
    RULES,
    SOURCES,
    TURN_FACTS,
)
from deckbuilder.games.frankenfur.program import (
    Ability,
    CardDefinition,
    Selector,
    Step,
    Term,
    Test,
)

SEATS = 4
SLOTS = PARTS + 5  # the monster, and the longest bench that house rules allow
PLACES = SEATS * SLOTS  # a place is seat * SLOTS + slot

# Loops stop here.
MAX_EFFECTS = 100  # set off by one move
MAX_ACTIONS = 50  # in one turn
TURN_CAP = 100  # turns of each player, beyond one for each card of a Deck that is their own
TASKS = MAX_EFFECTS + 8  # a played card must still arrive when the limit is reached
MAX_ROUNDS = 20  # of "repeat this effect"
MAX_LASTING = 64  # effects with a duration, at one time
MAX_NAMED = 256  # cards that running effects refer to
MAX_SHOWN = 128  # hidden cards that players remember
MAX_USES = 64  # of limited abilities, at one time
MAX_MODIFIERS = 64

TEXT_ROOM = 6 * ROOM  # in each list of a table's card text

EVERY_LAB = (1 << SEATS) - 1

Code = tuple[int, int, int]  # a move: its Act, card and place


class Phase(IntEnum):
    CUT = 0
    DRAW = 1
    STANDBY = 2
    ACTION = 3
    CANNON = 4
    END = 5
    SCORING = 6


class Ask(IntEnum):
    """The pending decision. All but ACTION are answered by one of the state's options."""

    NOTHING = 0
    ACTION = 1
    STARTER = 2  # a seat
    PLAYER = 3  # a seat
    CONFIRM = 4
    TARGET = 5  # a place
    RECEIVER = 6  # a place, for Energy or for the card that is swapped in
    CARD = 8  # a card of a pile
    ENERGY = 11  # a card and its place
    CANNON = 12  # a card, in payment
    DEFEND = 13  # a card and its place, or a place for one of its Counters
    OPTION = 14  # in place of a place: which of "choose one", or the Color, type or number named
    REMINDER = 15  # of a card that is played by hand; it can only be declined
    TOLL = 16  # a card, to discard before the Cannon is loaded


class TaskKind(IntEnum):
    DONE = 0
    ABILITY = 1
    ARRIVE = 2  # the played card takes effect
    BURY = 3  # the played Experiment goes to the Graveyard
    CANNON = 4
    ATTACK = 5
    WAKE = 6  # Unsabotage in the End phase
    # These wait only where text could replace them:
    DRAW = 7
    DESTROY = 8
    SABOTAGE = 9


class Event(IntEnum):
    CUT = 0
    ROLL = 1
    START = 2
    DEAL = 3
    TURN = 4
    DRAW = 5
    PLAY = 6
    ENERGIZE = 7
    SCRAP = 8
    DISCARD = 9
    MILL = 10
    TAKE = 11
    SHUFFLE = 12
    RESHUFFLE = 13
    BOTTOM = 14
    ABILITY = 15
    MANUAL = 16
    COUNTERS = 17
    CHANGE = 18  # amount is the change * LAB_STATS + the stat
    FULL = 19
    EXTRA = 20
    CANNON = 21
    ATTACK = 22
    DEFEND = 23
    BLOCK = 24
    CANCEL = 25
    DESTROY = 26
    RETURN = 27
    SWAP = 28
    REMOVE_ENERGY = 29
    MOVE_ENERGY = 30
    SABOTAGE = 31
    UNSABOTAGE = 32
    ALIVE = 33
    OUT = 34
    LIMIT = 35
    OVER = 36
    MOVE = 37  # place is the spot that it left; amount is its new spot * VIEWS + who saw which card
    LOOK = 38  # seat looks; place is the card's spot
    REVEAL = 39  # likewise
    CHOOSE = 40  # a card in a Lab
    DIE = 41  # place is its sides
    NAME = 42  # place is the Naming, and amount the answer
    OPTION = 43  # place is the step, and amount which of its options
    LASTING = 44  # card is the source, place the card affected or NONE, and amount the step
    EXPIRE = 45  # likewise
    POINTS = 46
    REDIRECT = 47
    COPY = 48
    DELAY = 49
    END_TURN = 50
    PLAYER = 51  # amount is the seat that was chosen


VIEWS = 1 << SEATS


class Pilot(IntEnum):
    FASTEST = 0
    BEST_SCORE = 1
    ONLY_DRAWS = 2
    NOVICE = 3
    EXPERT = 4


class LabCard(Record):
    card: int = NONE
    seat: int
    entered: int  # larger is newer; it also tells a card from a later one in the same place
    entered_on: int  # the turn
    energy: int
    counters: int
    sabotaged: int  # the turn on which it was, or 0
    was_full: int
    changes: Annotated[list[int], LAB_STATS]  # made for good by effects
    # Worked out again whenever a Lab changes:
    full: int
    numbers: Annotated[list[int], LAB_STATS]
    protected: int  # a bit for each Harm, from any source
    protected_from: Annotated[list[int], SOURCES]


class Seat(Record):
    index: int
    home: int  # the seat whose Deck and Graveyard it uses
    lab_start: int
    lab_end: int
    bench: int  # room for Assistants, before card text
    pilot: int
    person: int
    cheapest: Annotated[list[int], PARTS]  # the lowest Energy Costs in its deck, for the pilot
    deck_vp: int  # and eight times its average VP
    turn: int
    alive_turn: int
    out: int
    points: int  # gained or lost for good by card text
    used: Annotated[list[int], ACTIONS]  # this turn, less the extra ones granted
    done: Annotated[list[int], TURN_FACTS]
    # Worked out again whenever a Lab changes:
    allowed: Annotated[list[int], RULES]
    in_all: Annotated[list[int], ACTIONS]  # the part of `allowed` that is from a total, as "twice"
    forbidden: int  # a bit for each Deed
    ruled: int  # text has touched those two
    modified: int  # or its cards' numbers or protection
    filled: int  # a bit for each slot that holds a card
    full: int  # a bit for each slot whose Body Part is fully Energized
    standing: int  # a bit for each slot whose card has standing text
    stages: int  # a bit for each Stage of that text
    listening: int  # a bit for each Trigger
    links: int
    volatile: int
    hand: Pile
    deck: Pile
    graveyard: Pile
    energy: Pile
    energy_places: Pile  # where each card of `energy` is tucked
    playing: Pile
    aside: Pile
    decklist: Pile
    picked: Pile  # cards that the opening hand must hold


class Task(Record):
    """Something that is waiting to happen. The agenda is a list of these, linked in order."""

    job: int
    index: int  # its own, by which it has names for cards
    next: int
    order: int
    wave: int  # tasks set off by one event share a wave
    parent: int  # the task that it could prevent, or the ability behind this attack or harm
    seat: int
    card: int
    place: int
    entered: int
    cause: int
    cancelled: int
    declinable: int
    left: int  # picks to make, or VP to pay; NONE before a step has begun
    amount: int
    sure: int  # the attack cannot be defended
    # An ability's progress:
    ability: int
    step: int  # NONE before it has begun
    end: int
    unspent: int  # it has a limit, and has done nothing yet
    refusal: int  # the step to go to if the open "may" is passed up
    did: int  # all that the last "may" asked
    actor: int
    taken: int  # cards, by this step
    shuffles: int  # a bit for each seat whose Deck this step must shuffle
    held_card: int  # the first half of a pick in two halves
    held_spot: int
    from_place: int  # where the step's first Energy or Counter came from, and where it goes
    to_place: int
    # What its sentences refer to:
    other: int  # "that player"
    each: int
    upgraded: int
    draw_phase: int
    roll: int
    number: int
    naming: int
    hits: int
    misses: int
    # Its loops:
    waiting: int  # a bit for each seat whose round is to come
    outer_other: int
    times: int
    rounds: int
    options_left: int
    options_taken: int


class NamedCard(Record):
    """A card that an effect refers to. It is followed from zone to zone."""

    owner: int  # a task or a lasting effect
    card: int
    spot: int
    names: int
    under: int  # the names of the card whose Energy it was
    counters: int  # as it left its Lab
    energy: int


class Lasting(Record):
    """An effect with a duration, or an ability that waits for its trigger."""

    index: int  # above every task's
    step: int
    seat: int
    card: int
    place: int
    entered: int
    target: int  # a place, or NONE
    target_entered: int
    seats: int  # a bit for each that it can affect
    amount: int
    clock: int  # the seat by whose turn it ends
    turn: int
    other: int
    roll: int
    number: int
    naming: int


class Modifier(Record):
    """Standing text about cards outside a Lab's places, which is asked when they are used."""

    step: int
    index: int
    seat: int
    place: int
    other: int
    naming: int
    amount: int


class ShownCard(Record):
    """A card in a hand or a Deck that others know."""

    card: int
    spot: int
    index: int  # in a Deck, from its bottom
    viewers: int  # a bit for each seat


class Use(Record):
    ability: int
    seat: int
    entered: int


class Found(Record):
    count: int
    cards: Annotated[list[int], ROOM, "count"]
    spots: Annotated[list[int], ROOM, "count"]


class Happening(Record):
    """The event that abilities are being asked about."""

    trigger: int
    wave: int
    by: int
    card: int
    spot: int
    amount: int
    parent: int


class Scratch(Record):
    """Working space, which means nothing between two calls of the rules."""

    reader: Task  # for text that is read and not run
    trial: Task  # for asking whether an ability could be used
    happening: Happening
    doer: int  # who is behind what is being done
    cause: int
    scores: Annotated[list[int], SEATS]
    found: Found  # by a step
    counted: Found  # by an amount
    shortlist: Pile  # the cards of a hand that a pilot is choosing from
    alike: Pile  # and those that it compares one of them with


class Rules(Record):
    party: int
    opening_hand: int
    doomsday_rounds: int
    out_on_failed_draw: int
    counters_defend: int
    unsabotage_replays: int
    party_first_draw: int
    starter: int  # NONE: by the cut or the die
    second: int
    rival_turn: int


class Text(Record):
    """What the text of this table's cards can ask of the rules, which otherwise skip that work."""

    other_triggers: int
    reads_scores: int
    weighs_energy: int


class State(Record):
    rules: Rules
    chance: Chance
    players: int
    places: int  # theirs
    turn: int
    active: int
    phase: int
    actions: int  # taken this turn
    reloads: int  # the Cannon has fired, and text may allow it again
    doomsday: int  # turns still to come, or NONE
    initiator: int  # until the turn in which they came alive has ended
    first_alive: int
    delayed: int  # rounds that text has added to Doomsday
    over: int
    finished: int
    entered: int
    changed: int  # a bit for each seat whose Lab has changed since its numbers were worked out
    linking: int  # whether standing text then linked the Labs
    volatile: int  # a bit for each seat whose Lab must be worked out after anything at all
    listening: int  # a bit for each Trigger that anything waits for

    ask: int
    chooser: int
    declinable: int

    agenda: int  # the first task
    limited: int
    wave: int
    tasks_used: int
    running: int  # the task that is acting
    fresh: int  # the first task that its latest step has set off
    named_count: int
    lasting_count: int
    lasting_made: int
    modifier_count: int
    shown_count: int
    forgetful: int  # a bit for each seat that has no use for a memory of shown cards
    use_count: int
    text: Text

    lab: Annotated[list[LabCard], PLACES, "places"]
    tasks: Annotated[list[Task], TASKS, "tasks_used"]
    named: Annotated[list[NamedCard], MAX_NAMED, "named_count"]
    lasting: Annotated[list[Lasting], MAX_LASTING, "lasting_count"]
    modifiers: Annotated[list[Modifier], MAX_MODIFIERS, "modifier_count"]
    shown: Annotated[list[ShownCard], MAX_SHOWN, "shown_count"]
    uses: Annotated[list[Use], MAX_USES, "use_count"]
    seats: Annotated[list[Seat], SEATS, "players"]
    option_cards: Pile
    option_places: Pile
    option_spots: Pile

    scratch: Scratch
    log: Log
    faces: Annotated[list[CardDefinition], ROOM]
    abilities: Annotated[list[Ability], TEXT_ROOM]
    steps: Annotated[list[Step], TEXT_ROOM]
    selectors: Annotated[list[Selector], TEXT_ROOM]
    tests: Annotated[list[Test], TEXT_ROOM]
    terms: Annotated[list[Term], TEXT_ROOM]


PROGRAM = ("abilities", "steps", "selectors", "tests", "terms")
# The fields that are no part of a position, so that snapshots and saved games leave them out.
FIXED = ("text", "scratch", "log", "faces", *PROGRAM)
State.fixed = FIXED
