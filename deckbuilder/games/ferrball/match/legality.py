"""Which moves are legal, and which rule forbids the others."""

from collections.abc import Iterator

from deckbuilder.engine.piles import find
from deckbuilder.engine.records import NONE
from deckbuilder.games.ferrball.effects import Kind
from deckbuilder.games.ferrball.rules.state import Act, Ask, Code, Seat, State
from deckbuilder.games.ferrball.rules.turns import may_decline, may_use


def fault(state: State, move: Code) -> str | None:
    """The rule that forbids the move, or None."""
    act, first, second = move
    seat = state.seats[state.chooser]
    if state.ask == Ask.DEAD:
        if act == Act.RESPAWN and not seat.health:
            return "You need at least 1 health to respawn."
        return None if act in (Act.HEAL, Act.RESPAWN) else "The dead can only heal or respawn."
    if state.ask != Ask.MOVE:
        if act == Act.DECLINE:
            return None if may_decline(state) else "This choice cannot be passed up."
        if act != Act.CHOOSE:
            return "Answer the open question first."
        return None if (first, second) in _options(state) else "That is not one of the choices."
    return _move_fault(state, seat, move)


def _move_fault(state: State, seat: Seat, move: Code) -> str | None:
    act, card, target = move
    match act:
        case Act.DRAW if not state.deck.count + state.discards.count:
            return "The play deck and the discards are both empty."
        case Act.PLAY if find(seat.hand, card) == NONE:
            return "That card is not in your hand."
        case Act.USE if card != seat.character and find(seat.in_play, card) == NONE:
            return "You can use only your character and your own items in play."
        case Act.USE if not may_use(state, seat, card):
            once = state.faces[card].once
            return "That Ability is for once a turn." if once else "That card has no Ability."
        case Act.FIGHT | Act.SHOOT if not 0 <= target < state.players or target == seat.index:
            return "An attack is made on another player."
        case Act.FIGHT | Act.SHOOT if state.seats[target].dead:
            return "A dead player is out of the game, and cannot be attacked."
        case Act.SHOOT if (
            find(seat.in_play, card) == NONE or state.faces[card].kind != Kind.SHOOTING_WEAPON
        ):
            return "Shooting takes a shooting weapon in play."
        case Act.HEAL | Act.RESPAWN:
            return "That is for a dead player's turn."
        case Act.CHOOSE | Act.DECLINE:
            return "There is no question to answer."
    return None


def _options(state: State) -> list[tuple[int, int]]:
    firsts = state.option_firsts
    return list(zip(firsts.cards[: firsts.count], state.option_seconds.cards, strict=False))


def candidates(state: State) -> Iterator[Code]:
    seat = state.seats[state.chooser]
    in_play = seat.in_play.cards[: seat.in_play.count]
    yield from ((Act.CHOOSE, first, second) for first, second in _options(state))
    yield from ((Act.PLAY, card, NONE) for card in seat.hand.cards[: seat.hand.count])
    yield from ((Act.USE, card, NONE) for card in (seat.character, *in_play))
    for target in range(state.players):
        yield Act.FIGHT, NONE, target
        yield from ((Act.SHOOT, card, target) for card in in_play)
    for act in (Act.DRAW, Act.END_TURN, Act.HEAL, Act.RESPAWN, Act.DECLINE):
        yield act, NONE, NONE
