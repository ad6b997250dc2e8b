"""Dice, fights, shots, damage and death."""

from deckbuilder.engine.chance import roll_die
from deckbuilder.engine.log import note
from deckbuilder.engine.records import NONE
from deckbuilder.games.ferrball.effects import Kind, Verb
from deckbuilder.games.ferrball.rules.agenda import offer, schedule
from deckbuilder.games.ferrball.rules.cards import destroy, discard_hand, refit
from deckbuilder.games.ferrball.rules.state import Event, Seat, State

FIGHT_DICE = 2


def roll(state: State, seat: Seat, dice: int, added: int) -> int:
    shown, total = 0, added
    for _ in range(dice):
        die = roll_die(state.chance)
        shown = shown * 10 + die
        total += die
    total = max(0, total)
    if dice:
        seat.dice, seat.total, seat.rolled_at = shown, total, state.clock
        note(state.log, Event.ROLL, seat.index, NONE, shown, total)
    return total


def strength(state: State, seat: Seat) -> int:
    """What the seat adds to its dice in a fight. It uses its best weapon, and only that."""
    return seat.fight + (0 if seat.weapon == NONE else state.faces[seat.weapon].weapon)


def fight(state: State, attacker: Seat, defender: Seat) -> None:
    note(state.log, Event.FIGHT, attacker.index, attacker.weapon, defender.index, 0)
    margin = roll(state, attacker, FIGHT_DICE, strength(state, attacker))
    margin -= roll(state, defender, FIGHT_DICE, strength(state, defender))
    if margin == 0:
        note(state.log, Event.TIE, attacker.index, NONE, defender.index, 0)
    else:
        loser = defender.index if margin > 0 else attacker.index
        schedule(state, Verb.DAMAGE, loser, NONE, abs(margin))


def shoot(state: State, attacker: Seat, gun: int, defender: Seat) -> None:
    note(state.log, Event.SHOOT, attacker.index, gun, defender.index, 0)
    # A dying shot is made with a weapon that death has destroyed by then.
    last_gun = defender.gun if state.dying_shot else NONE
    schedule(state, Verb.RETURN_FIRE, defender.index, last_gun, 0).other = attacker.index
    fire(state, attacker, gun, defender.index)


def fire(state: State, shooter: Seat, gun: int, target: int) -> None:
    damage = roll(state, shooter, state.faces[gun].dice, state.faces[gun].damage)
    schedule(state, Verb.DAMAGE, target, gun, damage)


def offer_guns(state: State, seat: Seat, last_gun: int) -> None:
    if seat.dead and last_gun != NONE:
        offer(state, last_gun, seat.index)
    for index in range(seat.in_play.count):
        if state.faces[seat.in_play.cards[index]].kind == Kind.SHOOTING_WEAPON:
            offer(state, seat.in_play.cards[index], seat.index)


def hurt(state: State, seat: Seat, damage: int) -> None:
    seat.health = max(0, seat.health - damage)
    note(state.log, Event.DAMAGE, seat.index, NONE, seat.health, damage)
    if seat.health == 0:
        die(state, seat)


def die(state: State, seat: Seat) -> None:
    seat.health, seat.dead = 0, 1
    note(state.log, Event.DEATH, seat.index, NONE, NONE, 0)
    while seat.in_play.count:
        destroy(state, seat, seat.in_play.cards[seat.in_play.count - 1])
    discard_hand(state, seat)
    seat.more_move = seat.more_carry = seat.more_fight = 0
    refit(state, seat)


def heal(state: State, seat: Seat, amount: int) -> None:
    gained = min(amount, state.faces[seat.character].health - seat.health)
    seat.health += gained
    note(state.log, Event.HEAL, seat.index, NONE, seat.health, gained)
