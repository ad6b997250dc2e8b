"""The game from set-up to the cracked safe. `start` and `apply` each run to the next decision."""

from deckbuilder.engine.chance import below, seed_chance
from deckbuilder.engine.log import note
from deckbuilder.engine.piles import all_alike, copy_pile, pop, push, remove, shuffle
from deckbuilder.engine.records import NONE
from deckbuilder.games.ferrball.effects import Kind, Verb, bit
from deckbuilder.games.ferrball.rules import cards, combat, tasks
from deckbuilder.games.ferrball.rules.agenda import (
    ask,
    clockwise,
    offer_hand,
    offer_in_play,
    run_text,
)
from deckbuilder.games.ferrball.rules.state import (
    DEAD_HEALING,
    MAX_MOVES,
    TURN_CAP,
    Act,
    Ask,
    Code,
    Event,
    Seat,
    State,
)


def start(state: State, seed: int) -> None:
    seed_chance(state.chance, seed)
    state.turn = state.clock = state.depth = state.over = state.pattern = 0
    state.discards.count = 0
    state.winner = NONE
    for slot in range(state.slots):
        state.row[slot] = 0
        state.pattern |= bit(slot, 0)
    deal_roles(state)
    copy_pile(state.play_cards, state.deck)
    shuffle(state.deck, state.chance)
    for index in range(state.players):
        cards.deal_hand(state, state.seats[index])
    state.first = weakest_seat(state) if state.starter == NONE else state.starter
    begin_turn(state, state.first)
    advance(state)


def deal_roles(state: State) -> None:
    """A character and a code card each."""
    spare = state.aside
    copy_pile(state.characters, spare)
    for index in range(state.players):
        if state.seats[index].chosen != NONE:
            remove(spare, state.seats[index].chosen)
    shuffle(spare, state.chance)
    for index in range(state.players):
        seat = state.seats[index]
        seat.character = pop(spare) if seat.chosen == NONE else seat.chosen
        seat.health = state.faces[seat.character].health
        seat.dead = seat.turn = seat.dice = seat.rolled_at = 0
        seat.hand.count = seat.in_play.count = 0
        cards.refit(state, seat)
        note(state.log, Event.CHARACTER, index, seat.character, NONE, seat.health)
    copy_pile(state.codes, spare)
    shuffle(spare, state.chance)
    for index in range(state.players):
        seat = state.seats[index]
        seat.code_card = pop(spare)
        seat.code = state.faces[seat.code_card].code
        note(state.log, Event.CODE, index, seat.code_card, NONE, 0)
    spare.count = 0


def weakest_seat(state: State) -> int:
    """The seat with the lowest Health. Each of several is as likely."""
    found, ties = 0, 1
    for index in range(1, state.players):
        if state.seats[index].health < state.seats[found].health:
            found, ties = index, 1
        elif state.seats[index].health == state.seats[found].health:
            ties += 1
            if below(state.chance, ties) == 0:
                found = index
    return found


def begin_turn(state: State, index: int) -> None:
    seat = state.seats[index]
    if seat.turn == TURN_CAP:
        end_game(state, NONE)
        return
    state.active = index
    state.turn += 1
    seat.turn += 1
    state.spent = state.extra = state.ending = state.used.count = state.traps = 0
    note(state.log, Event.TURN, index, NONE, NONE, seat.turn)
    if seat.dead:
        ask(state, Ask.DEAD, index)
    else:
        state.ask = Ask.NOTHING


def end_game(state: State, winner: int) -> None:
    state.over, state.winner = 1, winner
    state.ask = Ask.NOTHING
    note(state.log, Event.OVER, winner, NONE, NONE, 0)


def moves_left(state: State) -> int:
    """Moves spent are compared with the current Move, so a change counts at once."""
    return max(0, min(state.seats[state.active].move + state.extra, MAX_MOVES) - state.spent)


def may_use(state: State, seat: Seat, card: int) -> bool:
    """Whether the seat's character, or its card in play, has an Ability that is not used up."""
    face = state.faces[card]
    if face.manual:
        return face.kind != Kind.FOLLOWER
    if face.ability.first == face.ability.end or not face.once:
        return face.ability.first != face.ability.end
    ready = 1 if card == seat.character else 0
    for index in range(seat.in_play.count):
        if seat.in_play.cards[index] == card:
            ready += 1
    for index in range(state.used.count):
        if state.used.cards[index] == card:
            ready -= 1
    return ready > 0


def apply(state: State, move: Code) -> None:
    """Make a legal move."""
    act, first, second = move
    question, seat = state.ask, state.seats[state.chooser]
    state.ask = Ask.NOTHING
    if act == Act.CHOOSE:
        tasks.answer(state, question, first, second)
    elif act == Act.DECLINE:
        tasks.decline(state, question)
    elif act == Act.END_TURN:
        state.ending = 1
    elif act == Act.HEAL:
        combat.heal(state, seat, DEAD_HEALING)
    elif act == Act.RESPAWN:
        seat.dead, state.ending = 0, 1
        note(state.log, Event.RESPAWN, seat.index, NONE, NONE, seat.health)
        cards.deal_hand(state, seat)
    else:
        spend_move(state, seat, act, first, second)
    advance(state)


def spend_move(state: State, seat: Seat, act: int, card: int, target: int) -> None:
    state.spent += 1
    state.clock += 1
    state.traps = 0
    if act == Act.DRAW:
        cards.draw(state, seat)
    elif act == Act.PLAY:
        face = state.faces[card]
        remove(seat.hand, card)
        note(state.log, Event.PLAY, seat.index, card, NONE, 0)
        if face.kind >= Kind.FOLLOWER:
            cards.enter_play(state, seat, card)
        run_text(state, seat.index, card, face.played, int(face.kind < Kind.FOLLOWER))
    elif act == Act.USE:
        if state.faces[card].once:
            push(state.used, card)
        note(state.log, Event.ABILITY, seat.index, card, NONE, 0)
        run_text(state, seat.index, card, state.faces[card].ability, 0)
    elif act == Act.FIGHT:
        combat.fight(state, seat, state.seats[target])
    else:
        combat.shoot(state, seat, card, state.seats[target])


def advance(state: State) -> None:
    """Run until somebody has a real choice, or the game is over."""
    while state.ask == Ask.NOTHING and not state.over:
        state.option_firsts.count = state.option_seconds.count = 0
        seat = state.seats[state.active]
        if state.pattern == seat.code and not seat.dead:
            end_game(state, seat.index)
        elif state.unchecked and not is_drawing(state):
            check_limits(state, 0)
        elif state.depth:
            tasks.advance_task(state)
        elif not (state.ending or seat.dead) and moves_left(state):
            ask(state, Ask.MOVE, seat.index)
        elif seat.hand.count > seat.carry:
            state.ending = 1
            check_limits(state, 1)
        else:
            begin_turn(state, clockwise(state, seat.index, 1))
        if is_forced(state):
            question = state.ask
            state.ask = Ask.NOTHING
            tasks.answer(
                state, question, state.option_firsts.cards[0], state.option_seconds.cards[0]
            )


def is_drawing(state: State) -> bool:
    """A player who draws several cards sees them all before discarding any."""
    return state.depth > 0 and state.tasks[state.depth - 1].verb == Verb.DRAW


def check_limits(state: State, turn_is_over: int) -> None:
    """Weight counts at all times; a hand's size, except during its player's own turn."""
    for away in range(state.players):
        seat = state.seats[clockwise(state, state.active, away)]
        if seat.weight > seat.carry:
            offer_in_play(state, seat, 0)
            ask(state, Ask.WEIGHT, seat.index)
            return
        if seat.hand.count > seat.carry and (away or turn_is_over):
            offer_hand(state, seat)
            ask(state, Ask.HAND_LIMIT, seat.index)
            return
    state.unchecked = 0


def may_decline(state: State) -> bool:
    return state.ask == Ask.SACRIFICE or state.ask == Ask.RETURN_FIRE or state.ask == Ask.BY_HAND


def is_forced(state: State) -> bool:
    if state.ask < Ask.OPPONENT or may_decline(state):
        return False
    return all_alike(state.option_firsts) and all_alike(state.option_seconds)
