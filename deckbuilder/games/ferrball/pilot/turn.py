"""The pilot's moves: crack the safe if it can be done now, or else get ready and do harm."""

from deckbuilder.engine.records import NONE
from deckbuilder.games.ferrball.effects import Kind, Script, bit
from deckbuilder.games.ferrball.pilot.answers import choose_answer, threat
from deckbuilder.games.ferrball.pilot.appraisal import DRAW
from deckbuilder.games.ferrball.pilot.plan import (
    after_best_swap,
    bits_in,
    cover,
    source_at,
    source_count,
)
from deckbuilder.games.ferrball.rules.agenda import clockwise
from deckbuilder.games.ferrball.rules.cards import firepower
from deckbuilder.games.ferrball.rules.combat import strength
from deckbuilder.games.ferrball.rules.state import Act, Ask, CardDefinition, Code, Seat, State
from deckbuilder.games.ferrball.rules.turns import may_use, moves_left

WINNING = 1_000
RESTRAINT_TURNS = 20  # turns over which the pilot grows less willing to attack


def choose_move(state: State) -> Code:
    seat = state.seats[state.chooser]
    if state.ask == Ask.MOVE:
        return choose_action(state, seat)
    if state.ask == Ask.DEAD:
        ready = seat.health >= min(state.faces[seat.character].health, deadliest_shot(state))
        return (Act.RESPAWN if ready else Act.HEAL), NONE, NONE
    return choose_answer(state, seat)


def deadliest_shot(state: State) -> int:
    """The average of the best gun at the table. To respawn with less health is to die again."""
    damage = 1
    for index in range(state.players):
        if state.seats[index].gun != NONE:
            damage = max(damage, firepower(state.faces[state.seats[index].gun]) // 2)
    return damage


def choose_action(state: State, seat: Seat) -> Code:
    moves = moves_left(state)
    wrong = seat.code & ~state.pattern
    unset, first = cover(state, seat, wrong)
    needed = bits_in(wrong)
    if unset == 0 and needed <= moves:
        return (Act.PLAY if first < seat.hand.count else Act.USE), source_at(seat, first), NONE

    act, card, target, best = Act.END_TURN, NONE, NONE, 0
    if state.deck.count + state.discards.count:
        act, best = Act.DRAW, DRAW if unset else DRAW // 3
    for index in range(source_count(seat)):
        source, in_hand = source_at(seat, index), index < seat.hand.count
        face = state.faces[source]
        if face.manual or not (in_hand or may_use(state, seat, source)):
            continue
        script = face.played if in_hand else face.ability
        worth = script_worth(state, seat, script, unset, moves)
        if index == first and (unset == 0 or seat.hand.count > seat.carry or not in_hand):
            # A slot that is set early may be overwritten, but this one cannot wait.
            waits = unset == 0 and needed <= seat.move and seat.hand.count <= seat.carry
            worth += 0 if waits and in_hand and state.players > 1 else DRAW + 4
        elif index == first and state.players == 1:
            worth += DRAW + 4
        if in_hand and face.kind >= Kind.FOLLOWER:
            worth += equipment_worth(state, seat, face)
        if worth > best:
            act, card, best = Act.PLAY if in_hand else Act.USE, source, worth
    # At a full table, harm done to one player helps all the others just as much.
    restraint = 2 * state.players + 2 * min(seat.turn, RESTRAINT_TURNS) - 6
    for away in range(1, state.players):
        index = clockwise(state, seat.index, away)
        other = state.seats[index]
        if not other.dead:
            worth = fight_worth(state, seat, other) - restraint
            if worth > best:
                act, card, target, best = Act.FIGHT, NONE, index, worth
            worth = 0 if seat.gun == NONE else shot_worth(state, seat, other) - restraint
            if worth > best:
                act, card, target, best = Act.SHOOT, seat.gun, index, worth
    return act, card, target


def script_worth(state: State, seat: Seat, script: Script, unset: int, moves: int) -> int:
    if script.first == script.end or script.hurts >= seat.health:
        return 0
    worth = script.draws if unset else script.draws // 3
    worth += 4 * min(script.heals, state.faces[seat.character].health - seat.health)
    worth += script.gamble - 3 * script.hurts
    if state.players > 1:
        worth += script.hostile + disruption_worth(state, seat, script)
    needed = bits_in(seat.code & ~state.pattern)
    if script.moves:
        wins = unset == 0 and needed < moves + script.moves
        worth += WINNING if wins else (script.moves - 1) * (DRAW + 2)
    if script.swaps:
        left = after_best_swap(state, seat)
        if left < moves:
            worth += WINNING
        elif left < 8 * bits_in(unset) + needed - 1 and state.players == 1:
            worth += DRAW + 6
    return worth


def disruption_worth(state: State, seat: Seat, script: Script) -> int:
    """The worth of taking opponents' cards in play, and of clearing slots that they set."""
    if script.against_items + script.against_followers + script.against_row == 0:
        return 0
    items = followers = wrong_slots = 0
    for index in range(state.players):
        if index != seat.index:
            followers += state.seats[index].followers
            items += state.seats[index].in_play.count - state.seats[index].followers
    for slot in range(state.slots):
        if state.row[slot]:
            wrong_slots += -1 if seat.code & bit(slot, state.row[slot]) else 1
    worth = script.against_items * min(items, 1) + script.against_followers * min(followers, 1)
    return worth + script.against_row * max(-1, min(wrong_slots, 1))


def equipment_worth(state: State, seat: Seat, face: CardDefinition) -> int:
    if seat.weight + face.weight > seat.carry + face.carry:
        return 0
    if face.kind == Kind.FIGHTING_WEAPON and seat.weapon != NONE:
        return face.worth - state.faces[seat.weapon].worth
    if face.kind == Kind.SHOOTING_WEAPON and seat.gun != NONE:
        return face.worth - state.faces[seat.gun].worth
    return 0 if state.players == 1 and face.kind > Kind.ITEM else face.worth


def fight_worth(state: State, seat: Seat, other: Seat) -> int:
    """Nearer a kill is better, and nearer death worse."""
    edge = strength(state, seat) - strength(state, other)
    kill = max(0, min(8, edge + 5 - other.health - 3 * other.followers))
    risk = max(0, min(8, 5 - edge - seat.health))
    return 4 * min(edge, 5) + kill * threat(other) // 3 - 8 * risk


def shot_worth(state: State, seat: Seat, other: Seat) -> int:
    damage = firepower(state.faces[seat.gun]) // 2
    reply = 0 if other.gun == NONE else firepower(state.faces[other.gun]) // 2
    kill = max(0, min(8, damage + 4 - other.health - 3 * other.followers))
    risk = max(0, reply + 3 - seat.health) if reply else 0
    return 5 * min(damage, 5) - 2 * reply + kill * threat(other) // 3 - 8 * risk
