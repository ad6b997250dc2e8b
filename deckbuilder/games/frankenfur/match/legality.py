"""Which moves are legal, and which rule forbids the others."""

from collections.abc import Iterator

from deckbuilder.engine.piles import find
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import PARTS, Act, Kind, Stat
from deckbuilder.games.frankenfur.rules.actions import act_for, actions_left, can_act, is_barred
from deckbuilder.games.frankenfur.rules.combat import can_attack, hand_points
from deckbuilder.games.frankenfur.rules.lab import free_place, may_energize
from deckbuilder.games.frankenfur.rules.state import MAX_ACTIONS, PLACES, Ask, Code, Seat, State
from deckbuilder.phrases import counted

DOING = {
    Act.BODY_PART: "play a Body Part",
    Act.ASSISTANT: "play an Assistant",
    Act.EXPERIMENT: "play an Experiment",
    Act.ENERGIZE: "Energize",
    Act.SCRAP: "discard a Body Part to draw 3",
    Act.CANNON: "use the Cannon",
}


def fault(state: State, move: Code) -> str | None:
    """The rule that forbids the move, or None."""
    act, card, place = move
    if state.ask != Ask.ACTION:
        if act == Act.DECLINE:
            return None if state.declinable else "This choice cannot be passed up."
        if act != Act.CHOOSE:
            return "Answer the open question first."
        return None if (card, place) in _options(state) else "That is not one of the choices."
    seat = state.seats[state.active]
    if act == Act.END_TURN:
        return None
    if act not in DOING:
        return "There is no question to answer."
    if is_barred(seat, act):
        return f"An opponent's card says that you can't {DOING[Act(act)]}."
    if act == Act.CANNON:
        return _cannon_fault(state, seat, place)
    if find(seat.hand, card) == NONE:
        return "That card is not in your hand."
    if not can_act(state, seat, act):
        return _closed_action(state, seat, Act(act))
    return _card_fault(state, seat, move)


def _closed_action(state: State, seat: Seat, act: Act) -> str:
    if act == Act.ENERGIZE and not may_energize(state):
        return "The player who goes first may not Energize on their first turn."
    if actions_left(seat, act) <= 0:
        return f"You may {DOING[act]} only once a turn."
    return f"A turn stops at {MAX_ACTIONS} actions, to end loops."


def _card_fault(state: State, seat: Seat, move: Code) -> str | None:
    act, card, place = move
    kind = state.faces[card].kind
    if act == Act.ENERGIZE:
        own = seat.lab_start <= place < seat.lab_end and state.lab[place].card != NONE
        return None if own else "Energy goes under a Body Part or an Assistant in your own Lab."
    if act == Act.SCRAP:
        return None if kind < PARTS else "Only a Body Part can be discarded to draw 3."
    if kind == Kind.EXPERIMENT or free_place(state, seat, card) != NONE:
        return None
    return no_room(state, seat, card)


def no_room(state: State, seat: Seat, card: int) -> str:
    """Why a Lab has no place for this card."""
    kind = state.faces[card].kind
    if kind < PARTS:
        name = Kind(kind).name.title()
        some = name if name.endswith("s") else f"a {name}"
        return f"The Lab already has {some}, and a Body Part cannot be swapped."
    bench = range(seat.lab_start + PARTS, seat.lab_end)
    if any(state.lab[place].card == card for place in bench):
        return "A Lab may hold only one Assistant of each name."
    return f"A Lab may hold only {counted(len(bench), 'Assistant')} in this game."


def _cannon_fault(state: State, seat: Seat, place: int) -> str | None:
    if not 0 <= place < PLACES or not can_attack(state, seat, place):
        return "The Cannon must target an opposing Assistant that can be attacked."
    points, needed = hand_points(state, seat), state.lab[place].numbers[Stat.HP]
    if points < needed:
        return f"The Cannon needs {needed} VP from your hand, the target's HP; you hold {points}."
    return None


def _options(state: State) -> list[tuple[int, int]]:
    count = state.option_cards.count
    return list(zip(state.option_cards.cards[:count], state.option_places.cards, strict=False))


def candidates(state: State) -> Iterator[Code]:
    if state.ask != Ask.ACTION:
        # Sorted, so that a search does not give away the order of the Deck.
        yield from ((Act.CHOOSE, card, place) for card, place in sorted(_options(state)))
        yield Act.DECLINE, NONE, NONE
        return
    seat = state.seats[state.active]
    filled = [place for place in range(PLACES) if state.lab[place].card != NONE]
    for card in seat.hand.cards[: seat.hand.count]:
        yield act_for(state.faces[card].kind), card, NONE
        yield Act.SCRAP, card, NONE
        yield from ((Act.ENERGIZE, card, place) for place in filled)
    yield from ((Act.CANNON, NONE, place) for place in filled)
    yield Act.END_TURN, NONE, NONE
