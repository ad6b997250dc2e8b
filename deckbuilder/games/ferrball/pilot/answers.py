"""The pilot's answer to a question: the option that it scores highest."""

from deckbuilder.engine.records import NONE
from deckbuilder.games.ferrball.effects import Verb, bit
from deckbuilder.games.ferrball.pilot.plan import bits_in, cover, distance, wrong_after_swap
from deckbuilder.games.ferrball.rules.cards import firepower
from deckbuilder.games.ferrball.rules.state import Act, Ask, Code, Seat, State

SAFE_HEALTH = 3  # a follower is worth more than damage that leaves this much


def choose_answer(state: State, seat: Seat) -> Code:
    if state.ask == Ask.BY_HAND:
        return Act.DECLINE, NONE, NONE
    if state.ask == Ask.SACRIFICE:
        task = state.tasks[state.depth - 1]
        if task.verb == Verb.DAMAGE and seat.health - task.amount >= SAFE_HEALTH:
            return Act.DECLINE, NONE, NONE
    unset = cover(state, seat, seat.code & ~state.pattern)[0] if state.ask == Ask.SET else 0
    best, chosen = 0, NONE
    for index in range(state.option_firsts.count):
        first, second = state.option_firsts.cards[index], state.option_seconds.cards[index]
        worth = option_worth(state, seat, first, second, unset)
        if chosen == NONE or worth > best:
            best, chosen = worth, index
    return Act.CHOOSE, state.option_firsts.cards[chosen], state.option_seconds.cards[chosen]


def threat(seat: Seat) -> int:
    """How much an opponent seems to have to lose."""
    return 2 + 2 * seat.hand.count + seat.in_play.count


def option_worth(state: State, seat: Seat, first: int, second: int, unset: int) -> int:
    question = state.ask
    if question == Ask.SET or question == Ask.CLEAR:
        setting = bit(first, second)
        worth = 2 if seat.code & setting else 0
        if unset & setting:
            worth += 1
        if seat.code & bit(first, state.row[first]):  # the slot is right already
            worth -= 2
        return worth
    if question == Ask.SWAP:
        return -distance(state, seat, wrong_after_swap(state, seat, first, second))
    if question == Ask.OPPONENT:
        return 2 * threat(state.seats[second]) - state.seats[second].health
    if question == Ask.DISCARD or question == Ask.HAND_LIMIT:
        return -worth_in_hand(state, seat, first)
    face = state.faces[first]
    if question == Ask.RETURN_FIRE:
        return firepower(face)
    if question == Ask.WEIGHT:
        return 100 * min(face.weight, seat.weight - seat.carry) - face.worth
    return -face.worth if second == seat.index else face.worth


def worth_in_hand(state: State, seat: Seat, card: int) -> int:
    face = state.faces[card]
    script = face.played
    sets = script.sets & seat.code
    if sets == 0:
        text = script.draws + script.hostile + script.gamble
        text += script.against_items + script.against_followers
        return (face.worth + text) // 2 + 14 * (script.swaps + script.moves) + script.heals
    alike = 0
    for index in range(seat.hand.count):
        if state.faces[seat.hand.cards[index]].played.sets & seat.code == sets:
            alike += 1
    if alike > bits_in(sets):
        return 12
    return 40 + 5 * bits_in(sets) + (15 if sets & ~state.pattern else 0)
