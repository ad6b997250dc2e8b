"""The best-score pilot: it makes each move on a copy of the game, and has the result judged."""

from deckbuilder.engine.chance import below
from deckbuilder.engine.piles import Pile, find, push
from deckbuilder.engine.records import NONE, copy_position
from deckbuilder.games.frankenfur.effects import PARTS, Act, Fact, Rule, Trigger
from deckbuilder.games.frankenfur.lookahead.features import clipped, describe
from deckbuilder.games.frankenfur.lookahead.guess import guess
from deckbuilder.games.frankenfur.lookahead.network import WIN, judge
from deckbuilder.games.frankenfur.lookahead.workspace import SHORTLIST, Candidate, Lookahead
from deckbuilder.games.frankenfur.pilot.answers import choose_answer
from deckbuilder.games.frankenfur.pilot.foresight import card_at
from deckbuilder.games.frankenfur.pilot.outlook import BUSY_TURN
from deckbuilder.games.frankenfur.pilot.turn import best_energy, can_play, open_card
from deckbuilder.games.frankenfur.rules.actions import can_act, can_use, is_acting, source_for
from deckbuilder.games.frankenfur.rules.combat import ammunition, can_aim, cannon_cost
from deckbuilder.games.frankenfur.rules.lab import takes_energy
from deckbuilder.games.frankenfur.rules.playing import act_for
from deckbuilder.games.frankenfur.rules.scoring import score, winners
from deckbuilder.games.frankenfur.rules.spots import graveyard_of
from deckbuilder.games.frankenfur.rules.state import Ask, Code, Seat, State
from deckbuilder.games.frankenfur.rules.turns import apply
from deckbuilder.games.frankenfur.rules.zones import is_forbidden

WORST = -1 << 40
MARGIN = 30  # points, beyond which a lead counts for no more
SOLITAIRE_SCORE = 50  # that counts as much as a win
# Text that helps later plays goes first, and Energy is placed when all else is known.
ORDER = (Act.SCRAP, Act.ASSISTANT, Act.BODY_PART, Act.EXPERIMENT, Act.USE, Act.ENERGIZE)


def outcome(state: State, seat: Seat) -> int:
    """What a finished game is worth. The margin of points counts too, and teaches far sooner."""
    if seat.out:
        return -WIN
    if state.players == 1:
        return WIN * score(state, seat) // SOLITAIRE_SCORE - WIN
    won, lead = winners(state), MARGIN
    for index in range(state.players):
        if index != seat.index and not state.seats[index].out:
            lead = min(lead, score(state, seat) - score(state, state.seats[index]))
    result = 1 if won == 1 << seat.index else ((won >> seat.index) & 1) - 1
    return (WIN * result + WIN * clipped(lead, MARGIN) // MARGIN) // 2


def settle(state: State) -> None:
    """Answer questions by rule of thumb until someone is to take an action."""
    while not state.over and state.ask != Ask.ACTION:
        apply(state, choose_answer(state, state.seats[state.chooser]))


def value_of_position(look: Lookahead, state: State, unknown: int) -> int:
    seat = state.seats[look.seat]
    if state.over or seat.out:
        return outcome(state, seat)
    describe(state, seat, unknown, look.deck_vp, look.features)
    return judge(look.network, look.features)


def value_after(look: Lookahead, act: int, card: int, place: int) -> int:
    guessed, trial = look.guessed, look.trial
    copy_position(guessed, trial)
    apply(trial, (act, card, place))
    settle(trial)
    drawn = trial.seats[look.seat].done[Fact.CARDS_DRAWN]
    if trial.turn == guessed.turn:
        drawn -= guessed.seats[look.seat].done[Fact.CARDS_DRAWN]
    return value_of_position(look, trial, drawn)


def consider(look: Lookahead, act: int, card: int, place: int) -> None:
    value = value_after(look, act, card, place)
    if look.noise:
        value += below(look.chance, look.noise) * (16 if below(look.chance, 64) == 0 else 1)
    if is_better(look.best, act, card, place, value):
        note_move(look.best, act, card, place, value)
    if look.is_listing:
        note_move(look.shortlist[look.listed], act, card, place, value)
        index = look.listed
        while index and is_better(look.shortlist[index - 1], act, card, place, value):
            swap_moves(look.shortlist[index - 1], look.shortlist[index])
            index -= 1
        look.listed = min(look.listed + 1, SHORTLIST)


def is_better(other: Candidate, act: int, card: int, place: int, value: int) -> bool:
    """Ties go by the move, and not by the order of the options, which in a Deck is secret."""
    earlier = card < other.card or (card == other.card and place < other.place)
    return value > other.value or (value == other.value and earlier and act == other.act)


def note_move(move: Candidate, act: int, card: int, place: int, value: int) -> None:
    move.act, move.card, move.place, move.value = act, card, place, value


def swap_moves(one: Candidate, other: Candidate) -> None:
    act, card, place, value = one.act, one.card, one.place, one.value
    note_move(one, other.act, other.card, other.place, other.value)
    note_move(other, act, card, place, value)


def begin(state: State, look: Lookahead, round_number: int) -> None:
    guess(state, look.guessed, look.tally, round_number)
    look.seat, look.deck_vp = state.chooser, state.seats[state.chooser].deck_vp
    note_move(look.best, Act.END_TURN, NONE, NONE, WORST)


def choose_move(state: State, look: Lookahead) -> Code:
    begin(state, look, 0)
    guessed, seat = look.guessed, look.guessed.seats[look.seat]
    if state.ask != Ask.ACTION:
        consider_answers(look)
    elif not (is_acting(guessed) and choose_action(look, seat)):
        note_move(look.best, Act.END_TURN, NONE, NONE, WORST)
        consider_cannon(look, seat, False)
    return look.best.act, look.best.card, look.best.place


def consider_answers(look: Lookahead) -> None:
    cards, places = look.guessed.option_cards, look.guessed.option_places
    if look.guessed.declinable:
        consider(look, Act.DECLINE, NONE, NONE)
    for index in range(cards.count):
        first = 0
        while (
            cards.cards[first] != cards.cards[index] or places.cards[first] != places.cards[index]
        ):
            first += 1
        if first == index:
            consider(look, Act.CHOOSE, cards.cards[index], places.cards[index])


def choose_action(look: Lookahead, seat: Seat) -> bool:
    """Each sort of action in turn: its best move is made if that beats forgoing the action."""
    for act in ORDER:
        consider_action(look, seat, act)
        if look.best.value > WORST and look.best.value > value_without(look, seat, act):
            return True
    return False


def consider_action(look: Lookahead, seat: Seat, act: int) -> None:
    look.best.value = WORST
    if act == Act.USE:
        consider_uses(look, seat)
    elif act == Act.ENERGIZE:
        consider_energy(look, seat)
    else:
        consider_cards(look, seat, act)


def value_without(look: Lookahead, seat: Seat, act: int) -> int:
    if act == Act.USE:
        return value_of_position(look, look.guessed, 0) + look.noise // 2
    seat.used[act] += 1
    value = value_of_position(look, look.guessed, 0)
    seat.used[act] -= 1
    return value + look.noise // 2


def list_cards(state: State, seat: Seat, act: int, cards: Pile) -> None:
    """The different cards that the seat could use for the action, as far as their piles go."""
    cards.count = 0
    others = graveyard_of(state, seat).count + 1 if seat.ruled and act != Act.SCRAP else 0
    for index in range(seat.hand.count + others):
        if index < seat.hand.count:
            card = seat.hand.cards[index]
        else:
            card = open_card(state, seat, act, index - seat.hand.count)
        if card != NONE and find(cards, card) == NONE:
            kind = state.faces[card].kind
            if act == Act.ENERGIZE or (kind < PARTS if act == Act.SCRAP else act_for(kind) == act):
                push(cards, card)


def consider_cards(look: Lookahead, seat: Seat, act: int) -> None:
    if act == Act.SCRAP and not can_act(look.guessed, seat, act):
        return
    list_cards(look.guessed, seat, act, look.cards)
    for index in range(look.cards.count):
        if act == Act.SCRAP or can_play(look.guessed, seat, look.cards.cards[index]):
            consider(look, act, look.cards.cards[index], NONE)


def can_energize(state: State, seat: Seat, card: int, place: int) -> bool:
    if state.lab[place].card == NONE:
        return False
    return takes_energy(state, place, card, source_for(state, seat, Act.ENERGIZE, card))


def consider_energy(look: Lookahead, seat: Seat) -> None:
    """Every place with one likely card, then every card at the best place."""
    guessed = look.guessed
    if not can_act(guessed, seat, Act.ENERGIZE) or not seat.filled:
        return
    list_cards(guessed, seat, Act.ENERGIZE, look.cards)
    likely, _ = best_energy(guessed, seat)
    if likely == NONE and look.cards.count:
        likely = look.cards.cards[0]
    for place in range(seat.lab_start, seat.lab_end if likely != NONE else 0):
        if can_energize(guessed, seat, likely, place):
            consider(look, Act.ENERGIZE, likely, place)
    place = look.best.place
    for index in range(look.cards.count if look.best.value > WORST else 0):
        card = look.cards.cards[index]
        if card != likely and can_energize(guessed, seat, card, place):
            consider(look, Act.ENERGIZE, card, place)


def consider_uses(look: Lookahead, seat: Seat) -> None:
    guessed = look.guessed
    elsewhere = (guessed.text.other_triggers >> Trigger.AT_WILL) & 1
    if guessed.actions >= BUSY_TURN or not (elsewhere or (seat.listening >> Trigger.AT_WILL) & 1):
        return
    piles = seat.hand.count + seat.energy.count + graveyard_of(guessed, seat).count
    for index in range(seat.lab_start - seat.lab_end, piles if elsewhere else 0):
        card, spot = card_at(guessed, seat, index)
        if card != NONE:
            for ability in range(
                guessed.faces[card].first_ability, guessed.faces[card].end_ability
            ):
                if can_use(guessed, seat, ability, card, spot):
                    consider(look, Act.USE, ability, spot)


def can_fire(state: State, seat: Seat, place: int) -> bool:
    if not can_aim(state, seat, place) or is_forbidden(seat, Act.CANNON):
        return False
    toll = max(seat.allowed[Rule.CANNON_TOLL], 0)
    return ammunition(state, seat, toll) >= cannon_cost(state, seat, place)


def consider_cannon(look: Lookahead, seat: Seat, must_judge: bool) -> None:
    """With no target, the turn ends, and that need not be judged."""
    targets = 0
    for place in range(look.guessed.places):
        if can_fire(look.guessed, seat, place):
            targets |= 1 << place
    if targets or must_judge:
        consider(look, Act.END_TURN, NONE, NONE)
    for place in range(look.guessed.places if targets else 0):
        if (targets >> place) & 1:
            consider(look, Act.CANNON, NONE, place)
