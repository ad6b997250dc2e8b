"""The compiled loop: pilots play game after game, and seat 0 is measured."""

from enum import IntEnum
from typing import Any

import numpy as np

from deckbuilder.analysis.compiler import Kernel
from deckbuilder.engine.log import WIDTH
from deckbuilder.games.frankenfur.effects import PARTS, Act, Zone
from deckbuilder.games.frankenfur.lookahead.choice import note_move
from deckbuilder.games.frankenfur.lookahead.pilots import choose_move, looks_ahead
from deckbuilder.games.frankenfur.lookahead.workspace import PilotedGame
from deckbuilder.games.frankenfur.pilot.appraisal import study_deck
from deckbuilder.games.frankenfur.pilot.outlook import monster_lacks
from deckbuilder.games.frankenfur.rules.actions import actions_left
from deckbuilder.games.frankenfur.rules.lab import may_energize
from deckbuilder.games.frankenfur.rules.scoring import itemised_score, score, winners
from deckbuilder.games.frankenfur.rules.spots import holder_at, zone_at
from deckbuilder.games.frankenfur.rules.state import EVERY_LAB, VIEWS, Event, Pilot, Seat, State
from deckbuilder.games.frankenfur.rules.turns import apply, start

SCORE_TURN = 6  # the fixed turn at which decks' scores are compared
TURNS = 20  # that are followed one by one
FINGERPRINT_MASK = (1 << 31) - 1


class Result(IntEnum):
    """The columns of a game's row."""

    MOVES = 0
    ALIVE_TURN = 1  # 0: never
    SCORE = 2
    OUT = 3
    HALF_WINS = 4  # 2 for a win, 1 for a shared one
    EARLY_SCORE = 5  # at the end of SCORE_TURN, or of a shorter game
    FINISHED = 6
    # Only with details:
    FINGERPRINT = 7  # of every event, to show that the table plays the same game
    OPENING_TYPES = 8  # Body Part types in the opening hand
    DELAY = 9  # the first of one column for each Delay: turns lost to it


class Delay(IntEnum):
    """Why a turn before "It's Alive!" brought it no nearer. The first four are a missing part."""

    NO_HEAD = 0
    NO_TORSO = 1
    NO_ARMS = 2
    NO_LEGS = 3
    NO_ENERGY = 4  # a part was waiting, and no card went under it


class TurnColumn(IntEnum):
    """What is noted at the end of each turn. The first five are the score's items."""

    HAND = 5
    PLAYED = 6  # 1 if the game lasted to this turn


class Use(IntEnum):
    PLAYED = 0
    ENERGY = 1
    DISCARDED = 2
    STRANDED = 3  # still in the hand at the end
    OPENING = 4  # in the opening hand


RESULTS = Result.DELAY + len(Delay)
READINGS = TurnColumn.PLAYED + 1
USES = len(Use)
NO_GAMES = np.zeros((0, 0), np.int64), np.zeros((0, 0, 0), np.int64), np.zeros((0, 0, 0), np.int32)


def play_games(
    states: Any, stop: Any, seed: int, rotate: int, results: Any, readings: Any, uses: Any
) -> None:
    """One game for each row of `results`. Details are kept if `readings` has rows.

    With `NO_GAMES`, the move for the position as it stands is left in `look.best`. A loop of its
    own for that would take as long again to compile.
    """
    piloted: PilotedGame = states[0]
    state, look = piloted.state, piloted.look
    if len(results) == 0:
        act, card, place = choose_move(state, look)
        note_move(look.best, act, card, place, 0)
        return
    seat = state.seats[0]
    detailed = len(readings) > 0
    state.log.open = detailed
    state.forgetful = EVERY_LAB
    for index in range(state.players):
        study_deck(state, state.seats[index])
        if looks_ahead(state.seats[index]):
            state.forgetful ^= 1 << index
    for game in range(len(results)):
        row = results[game]
        if rotate:
            state.rules.starter = (seed + game) % state.players
        start(state, seed + game)
        moves = noted = 0
        while True:
            if detailed:
                read_log(state, row, uses[game])
            if state.over:
                break
            if stop[0]:
                return
            move = choose_move(state, look)
            # A turn is read at its first shot or its end; or just after, if card text ended it.
            ends = state.chooser == 0 and (move[0] == Act.END_TURN or move[0] == Act.CANNON)
            while noted < seat.turn - (state.active == 0 and not ends):
                noted += 1
                if noted == SCORE_TURN:
                    row[Result.EARLY_SCORE] = score(state, seat)
                if detailed:
                    read_turn(state, seat, noted, row, readings[game])
            if state.seats[state.chooser].pilot != Pilot.ONLY_DRAWS:
                moves += 1
            apply(state, move)
        row[Result.MOVES] = moves
        read_end(state, seat, row)
        for index in range(seat.hand.count if detailed else 0):
            uses[game, seat.hand.cards[index], Use.STRANDED] += 1


def read_end(state: State, seat: Seat, row: Any) -> None:
    row[Result.ALIVE_TURN] = seat.alive_turn
    row[Result.SCORE] = score(state, seat)
    row[Result.OUT] = seat.out
    row[Result.FINISHED] = state.finished
    if row[Result.EARLY_SCORE] == 0 and seat.turn <= SCORE_TURN and not seat.out:
        row[Result.EARLY_SCORE] = row[Result.SCORE]
    if state.players > 1:
        won = winners(state)
        row[Result.HALF_WINS] = 2 if won == 1 else won & 1


def read_turn(state: State, seat: Seat, turn: int, row: Any, readings: Any) -> None:
    if turn <= TURNS:
        reading = readings[turn - 1]
        for item, points in enumerate(itemised_score(state, seat)):
            reading[item] = points
        reading[TurnColumn.HAND] = seat.hand.count
        reading[TurnColumn.PLAYED] = 1
    if seat.alive_turn or turn < seat.turn:  # a later turn has renewed its actions
        return
    parts, energy = monster_lacks(state, seat)
    # A missing part holds the monster up once the Energy has nowhere useful to go.
    if parts and energy < parts and actions_left(seat, Act.BODY_PART) > 0:
        for kind in range(PARTS):
            row[Result.DELAY + kind] += state.lab[seat.lab_start + kind].card < 0
    elif energy and may_energize(state) and actions_left(seat, Act.ENERGIZE) > 0:
        row[Result.DELAY + Delay.NO_ENERGY] += 1


def read_log(state: State, row: Any, uses: Any) -> None:
    values = state.log.values
    for at in range(state.log.used):
        row[Result.FINGERPRINT] = fingerprint(row[Result.FINGERPRINT], values[at])
    types = 0
    for at in range(0, state.log.used, WIDTH):
        event, card = values[at], values[at + 2]
        if event == Event.MOVE:
            count_move(uses[card], values[at + 3], values[at + 4] // VIEWS)
        if values[at + 1] != 0:
            continue
        if event == Event.PLAY or event == Event.SWAP:
            uses[card, Use.PLAYED] += 1
        elif event == Event.ENERGIZE:
            uses[card, Use.ENERGY] += 1
        elif event == Event.DISCARD or event == Event.SCRAP:
            uses[card, Use.DISCARDED] += 1
        elif event == Event.DEAL:
            uses[card, Use.OPENING] += 1
            types |= 1 << state.faces[card].kind
    for kind in range(PARTS):
        row[Result.OPENING_TYPES] += (types >> kind) & 1
    state.log.used = 0


def count_move(uses: Any, spot: int, to: int) -> None:
    """A card that text puts into the Lab counts as played, and one that it sets aside from
    the hand as discarded."""
    if holder_at(to) == 0 and zone_at(to) <= Zone.ENERGY:  # Energy has an event of its own
        uses[Use.PLAYED] += zone_at(to) == Zone.LAB and zone_at(spot) != Zone.LAB
    elif holder_at(spot) == 0 and zone_at(spot) == Zone.HAND:
        uses[Use.DISCARDED] += zone_at(to) == Zone.GRAVEYARD or zone_at(to) == Zone.ASIDE


def fingerprint(so_far: int, value: int) -> int:
    return (so_far * 1_000_003 + value + 2) & FINGERPRINT_MASK


KERNEL = Kernel(
    play_games, PilotedGame, "int64, int64, int64[:, ::1], int64[:, :, ::1], int32[:, :, ::1]"
)
