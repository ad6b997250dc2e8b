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
from deckbuilder.games.frankenfur.effects import ACTIONS, MAX_ABILITIES, PARTS, STATS, Ability, Step

SEATS = 4
SLOTS = PARTS + 5  # the monster, and the longest bench that house rules allow
PLACES = SEATS * SLOTS  # a place is seat * SLOTS + slot

# Loops stop here.
MAX_EFFECTS = 100  # set off by one move
MAX_ACTIONS = 50  # in one turn
PARTY_TURN_CAP = 100  # turns of each player
TASKS = MAX_EFFECTS + 8  # a played card must still arrive when the limit is reached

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
    OPPONENT = 3  # a seat
    CONFIRM = 4
    TARGET = 5  # a place
    RECEIVER = 6  # a place, for Energy
    DISCARD = 7  # a card
    TAKE = 8  # a card
    FUEL = 9  # a card, to become Energy
    SWAP = 10  # a card
    ENERGY = 11  # a card and its place
    CANNON = 12  # a card, in payment
    DEFEND = 13  # a card and its place, or a place for one of its Counters


class TaskKind(IntEnum):
    DONE = 0
    ABILITY = 1
    ARRIVE = 2  # the played card takes effect
    BURY = 3  # the played Experiment goes to the Graveyard
    CANNON = 4
    ATTACK = 5
    WAKE = 6  # Unsabotage in the End phase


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
    CHANGE = 18  # amount is the change * STATS + the stat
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


class Pilot(IntEnum):
    FASTEST = 0
    BEST_SCORE = 1
    ONLY_DRAWS = 2


class Appraisal(Record):
    """What the pilots think of a card's text, in quarter points."""

    worth: int
    worth_if: int  # more, when the game is as `needs` says
    needs: int
    upgrade: int
    draws: int  # cards that playing it takes from the Deck


class CardDefinition(Record):
    kind: int
    color: int
    vp: int
    triggers: int  # a bit for each Trigger among its abilities
    appraisal: Appraisal
    numbers: Annotated[list[int], STATS]
    links: int  # its standing text reads or changes another Lab
    manual: int
    ability_count: int
    abilities: Annotated[list[Ability], MAX_ABILITIES]


class LabCard(Record):
    card: int = NONE
    seat: int
    entered: int  # larger is newer; it also tells a card from a later one in the same place
    energy: int
    counters: int
    sabotaged: int  # the turn on which it was, or 0
    was_full: int
    changes: Annotated[list[int], STATS]  # lasting ones, made by effects
    # Worked out again whenever a Lab changes:
    full: int
    shields: int  # a bit for each Verb that cannot touch it
    numbers: Annotated[list[int], STATS]


class Seat(Record):
    index: int
    home: int  # the seat whose Deck and Graveyard it uses
    lab_start: int
    lab_end: int
    pilot: int
    cheapest: Annotated[list[int], PARTS]  # the lowest Energy Costs in its deck, for the pilot
    turn: int
    alive_turn: int
    out: int
    used: Annotated[list[int], ACTIONS]  # this turn, less the extra ones granted
    # Worked out again whenever a Lab changes:
    extra: Annotated[list[int], ACTIONS]
    barred: int  # a bit for each Act
    filled: int  # a bit for each slot that holds a card
    full: int  # a bit for each slot whose Body Part is fully Energized
    standing: int  # a bit for each slot whose card has standing text
    listening: int  # a bit for each Trigger
    hand: Pile
    deck: Pile
    graveyard: Pile
    energy: Pile
    energy_places: Pile  # where each card of `energy` is tucked
    decklist: Pile
    picked: Pile  # cards that the opening hand must hold


class Task(Record):
    """Something that is waiting to happen. The agenda is a list of these, linked in order."""

    job: int
    next: int
    order: int
    wave: int  # tasks set off by one event share a wave
    seat: int
    card: int
    place: int
    entered: int
    other: int  # "that player"
    cancelled: int
    declinable: int
    left: int  # picks to make, or VP to pay
    # An ability's progress:
    ability: int  # which of the card's
    step: int
    end: int
    waiting: int  # a bit for each seat that has yet to do the step
    actor: int
    did: int
    window: int  # how many cards of the pile are on show
    chosen: int  # a bit for each place that the step has touched
    held_card: int  # the first half of a pick in two halves
    held_place: int
    from_place: int  # where the step's first Energy came from, and where it went
    to_place: int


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


class State(Record):
    rules: Rules
    chance: Chance
    players: int
    turn: int
    active: int
    phase: int
    actions: int  # taken this turn
    playing: int  # the played card, until it lands
    doomsday: int  # turns still to come, or NONE
    initiator: int  # until the turn in which they came alive has ended
    over: int
    finished: int
    entered: int
    changed: int  # a bit for each seat whose Lab has changed since its numbers were worked out
    linking: int  # and for each whose Lab then held a card that `links`

    ask: int
    chooser: int
    declinable: int

    agenda: int  # the first task
    tasks_used: int
    limited: int
    wave: int
    tasks: Annotated[list[Task], TASKS]

    lab: Annotated[list[LabCard], PLACES]
    seats: Annotated[list[Seat], SEATS]
    option_cards: Pile
    option_places: Pile

    log: Log
    faces: Annotated[list[CardDefinition], ROOM]
    steps: Annotated[list[Step], 4 * ROOM]
