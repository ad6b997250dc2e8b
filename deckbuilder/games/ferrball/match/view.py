"""The board as one seat may see it, and the open question in words."""

from deckbuilder.cards.card import Card
from deckbuilder.engine.dealing import pile_cards
from deckbuilder.engine.records import NONE
from deckbuilder.games.ferrball.effects import Verb
from deckbuilder.games.ferrball.match.board import Board, Outcome, Prompt, Roll, SeatView
from deckbuilder.games.ferrball.rules.combat import strength
from deckbuilder.games.ferrball.rules.state import DEAD_HEALING, TURN_CAP, Ask, Seat, State
from deckbuilder.games.ferrball.rules.turns import moves_left
from deckbuilder.phrases import counted

BY_A_CARD = {
    Ask.OPPONENT: "choose an opponent.",
    Ask.DISCARD: "discard a card.",
    Ask.DESTROY: "choose what to destroy.",
    Ask.STEAL: "choose what to steal.",
    Ask.SET: "set a slot.",
    Ask.SWAP: "choose two slots to swap.",
    Ask.CLEAR: "choose a slot to clear.",
}


def board(state: State, names: list[str], cards: list[Card], viewer: int | None) -> Board:
    seats = state.seats[: state.players]
    return Board(
        seats=tuple(_seat(state, seat, names[seat.index], cards, viewer) for seat in seats),
        row=tuple(digit or None for digit in state.row[: state.slots]),
        active=state.active,
        moves_left=0 if state.ending or seats[state.active].dead else moves_left(state),
        deck_size=state.deck.count,
        discards=pile_cards(state.discards, cards),
        resolving=tuple(cards[task.card] for task in state.tasks[: state.depth] if task.holds),
        prompt=prompt(state, names, cards),
        outcome=outcome(state, names),
    )


def outcome(state: State, names: list[str]) -> Outcome | None:
    if not state.over:
        return None
    if state.winner == NONE:
        return Outcome(f"Unfinished: nobody cracked the safe in {TURN_CAP} turns each.", None)
    turns = counted(state.seats[state.winner].turn, "turn")
    return Outcome(f"{names[state.winner]} cracked the safe in {turns}.", state.winner)


def prompt(state: State, names: list[str], cards: list[Card]) -> Prompt | None:
    if state.over:
        return None
    asking, seat = Ask(state.ask), state.seats[state.chooser]
    task = state.tasks[state.depth - 1]
    match asking:
        case Ask.MOVE:
            return Prompt(asking, f"{counted(moves_left(state), 'move')} left.")
        case Ask.DEAD:
            back = f", or respawn with {seat.health}" if seat.health else ""
            return Prompt(asking, f"You are dead. Gain {DEAD_HEALING} health{back}.")
        case Ask.HAND_LIMIT:
            excess = counted(seat.hand.count - seat.carry, "card")
            return Prompt(asking, f"You can hold only {seat.carry}: discard {excess}.")
        case Ask.WEIGHT:
            load = f"Your items weigh {seat.weight} and you can carry {seat.carry}"
            return Prompt(asking, f"{load}: destroy one.")
        case Ask.RETURN_FIRE:
            return Prompt(asking, f"Shoot back at {names[task.other]}?", "Hold fire")
    card = None if task.card == NONE else cards[task.card]
    if asking == Ask.SACRIFICE:
        sudden = task.verb == Verb.SUDDEN_DEATH
        harm = "sudden death" if sudden else f"{task.amount} damage"
        fatal = sudden or task.amount >= seat.health
        text = f"Sacrifice a follower to prevent {harm}?"
        return Prompt(asking, text, "Die" if fatal else "Take the damage", card)
    assert card
    if asking == Ask.BY_HAND:
        return Prompt(asking, f"Carry out {card.name} by hand.", "Done", card)
    return Prompt(asking, f"{card.name}: {BY_A_CARD[asking]}", card=card)


def dice_of(shown: int) -> tuple[int, ...]:
    return tuple(map(int, str(shown)))


def _seat(state: State, seat: Seat, name: str, cards: list[Card], viewer: int | None) -> SeatView:
    own = viewer == seat.index
    rolled = seat.dice and seat.rolled_at == max(each.rolled_at for each in state.seats)
    return SeatView(
        name=name,
        character=cards[seat.character],
        code_card=cards[seat.code_card] if own or state.over else None,
        hand=pile_cards(seat.hand, cards) if own else None,
        hand_size=seat.hand.count,
        in_play=pile_cards(seat.in_play, cards),
        health=seat.health,
        dead=bool(seat.dead),
        move=seat.move,
        carry=seat.carry,
        fight=seat.fight,
        strength=strength(state, seat),
        weight=seat.weight,
        turn=seat.turn,
        roll=Roll(dice_of(seat.dice), seat.total) if rolled else None,
    )
