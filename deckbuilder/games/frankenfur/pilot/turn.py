"""A pilot's next move. In its Action Phase: cards that may draw first, Energy last."""

from deckbuilder.engine.piles import remove
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import (
    BODY_PARTS,
    PARTS,
    Act,
    Kind,
    Rule,
    Stat,
    Trigger,
    Zone,
)
from deckbuilder.games.frankenfur.pilot.answers import choose_answer
from deckbuilder.games.frankenfur.pilot.estimates import EXCEPTION, POINT
from deckbuilder.games.frankenfur.pilot.foresight import best_use, playing_gain
from deckbuilder.games.frankenfur.pilot.outlook import (
    BUSY_TURN,
    FEW_CARDS,
    LONG,
    NEEDED,
    cards_of,
    has_bench_room,
    is_needed,
    lab_worth,
    loss_of,
    monster_lacks,
    part_worth,
    receiver_worth,
    situation,
    spare_cards,
    text_worth,
    turns_left,
)
from deckbuilder.games.frankenfur.rules.actions import (
    SCRAP_DRAW,
    actions_left,
    can_act,
    has_place_for,
    is_acting,
    meets_terms,
    source_for,
)
from deckbuilder.games.frankenfur.rules.agenda import clockwise
from deckbuilder.games.frankenfur.rules.combat import ammunition, can_aim, cannon_cost, cannon_vp
from deckbuilder.games.frankenfur.rules.lab import takes_energy
from deckbuilder.games.frankenfur.rules.playing import act_for
from deckbuilder.games.frankenfur.rules.spots import deck_of, graveyard_of, pile_spot
from deckbuilder.games.frankenfur.rules.state import Ask, Code, Pilot, Seat, State
from deckbuilder.games.frankenfur.rules.zones import is_forbidden

WORST = -1_000_000
# Both found by playing pilots with different values against each other.
RESERVE = 4  # VP that the Cannon leaves in the hand, beyond next turn's Energy
CANNON_RISK = 3 * POINT  # that an Assistant runs while opponents have turns to come


def choose_move(state: State) -> Code:
    seat = state.seats[state.chooser]
    if state.ask != Ask.ACTION:
        return choose_answer(state, seat)
    if seat.pilot == Pilot.ONLY_DRAWS:
        return Act.END_TURN, NONE, NONE
    if is_acting(state):
        move = choose_action(state, seat)
        if move[0] != Act.END_TURN:
            return move
    place = cannon_target(state, seat)
    return Act.END_TURN if place == NONE else Act.CANNON, NONE, place


def choose_action(state: State, seat: Seat) -> Code:
    """END_TURN if there is nothing more to do before the Cannon."""
    held, twice = kinds_in_hand(state, seat)
    # Three cards for a spare one is always a gain, while the Deck lasts.
    scrappable = (held & seat.filled | twice) & BODY_PARTS
    may_scrap = can_act(state, seat, Act.SCRAP) and scrappable != 0
    if may_scrap and spare_cards(state, seat) >= SCRAP_DRAW + seat.allowed[Rule.SCRAP_DRAW]:
        return Act.SCRAP, part_to_scrap(state, seat, scrappable), NONE
    if seat.ruled:
        card = best_in_other_piles(state, seat, spare_cards(state, seat))
        if card != NONE:
            return act_for(state.faces[card].kind), card, NONE
    can_energize = can_act(state, seat, Act.ENERGIZE) and seat.filled != 0
    can_spend = seat.hand.count > 1 or not can_energize  # the last card is kept for Energy
    if held & BODY_PARTS & ~seat.filled and can_act(state, seat, Act.BODY_PART):
        card = part_to_play(state, seat, spare_cards(state, seat), can_spend)
        if card != NONE:
            return Act.BODY_PART, card, NONE
    playable = EXCEPTION
    if can_act(state, seat, Act.ASSISTANT) and has_bench_room(seat):
        playable |= 1 << Kind.ASSISTANT
    if can_act(state, seat, Act.EXPERIMENT):
        playable |= 1 << Kind.EXPERIMENT
    if can_spend and held & playable:
        card = best_to_play(state, seat, playable, max(spare_cards(state, seat), 0))
        if card != NONE:
            return act_for(state.faces[card].kind), card, NONE
    if can_energize:
        card, place = best_energy(state, seat)
        if card != NONE:
            return Act.ENERGIZE, card, place
    if ((seat.listening | state.text.other_triggers) >> Trigger.AT_WILL) & 1:
        ability, spot = best_use(state, seat)
        if ability != NONE:
            return Act.USE, ability, spot
    return Act.END_TURN, NONE, NONE


def kinds_in_hand(state: State, seat: Seat) -> tuple[int, int]:
    """A bit for each type that it holds, and for each that it holds more than once."""
    held = twice = 0
    for index in range(seat.hand.count):
        sort = state.faces[seat.hand.cards[index]].appraisal.sort
        twice |= held & sort
        held |= sort
    return held, twice


def can_play(state: State, seat: Seat, card: int) -> bool:
    face = state.faces[card]
    act = act_for(face.kind)
    if is_forbidden(seat, act) or (actions_left(seat, act) <= 0 and not face.free):
        return False
    spot = source_for(state, seat, act, card) if seat.ruled else pile_spot(Zone.HAND, seat.index)
    return has_place_for(state, seat, card) and meets_terms(state, seat, card, spot)


def open_card(state: State, seat: Seat, act: int, index: int) -> int:
    """The Graveyard's card at this index, or past its end the Deck's top card, if text lets
    the seat use it for the action. Otherwise NONE."""
    graveyard, deck = graveyard_of(state, seat), deck_of(state, seat)
    if index < graveyard.count:
        opened = seat.allowed[Rule.BODY_PARTS_FROM_GRAVEYARD + act] > 0
        return graveyard.cards[index] if opened else NONE
    opened = seat.allowed[Rule.USE_TOP_CARD] > 0 and deck.count > 1
    return deck.cards[deck.count - 1] if opened and spare_cards(state, seat) > 0 else NONE


def best_in_other_piles(state: State, seat: Seat, spare: int) -> int:
    """A card that text lets it play without spending one from the hand."""
    best, best_worth, facts = NONE, 0, situation(state, seat)
    for act in range(Act.ENERGIZE):
        for index in range(graveyard_of(state, seat).count + 1):
            card = open_card(state, seat, act, index)
            if card != NONE and act_for(state.faces[card].kind) == act:
                face = state.faces[card]
                worth = text_worth(face, facts) + (
                    0 if act == Act.EXPERIMENT else POINT * face.vp + 1
                )
                safe = face.appraisal.draws <= max(spare, 0) and state.actions < BUSY_TURN
                if worth > best_worth and safe and can_play(state, seat, card):
                    best, best_worth = card, worth
    return best


def part_to_scrap(state: State, seat: Seat, kinds: int) -> int:
    best, least = NONE, -WORST
    parts = cards_of(state, seat, kinds, state.scratch.shortlist)
    for index in range(parts.count):
        card = parts.cards[index]
        loss = loss_of(state, seat, card) + state.faces[card].vp
        if loss < least:
            best, least = card, loss
    return best


def part_to_play(state: State, seat: Seat, spare: int, can_spend: bool) -> int:
    parts, energy = monster_lacks(state, seat)
    if energy > 0 and not can_spend:
        return NONE
    turns = turns_left(state, seat)
    # While there is other work for the Energy, a cheaper part may still turn up.
    can_wait = seat.pilot == Pilot.FASTEST and turns == LONG and energy >= parts
    best, best_worth = NONE, WORST
    needed = cards_of(state, seat, BODY_PARTS & ~seat.filled, state.scratch.shortlist)
    for index in range(needed.count):
        card = needed.cards[index]
        face = state.faces[card]
        waits = can_wait and face.numbers[Stat.COST] > seat.cheapest[face.kind]
        unsafe = face.appraisal.draws > max(spare + 2, 0) or face.appraisal.stalls != 0
        worth = WORST if waits or unsafe else part_worth(seat, face, turns)
        if worth > best_worth and can_play(state, seat, card):
            best, best_worth = card, worth
    return best


def best_to_play(state: State, seat: Seat, kinds: int, spare: int) -> int:
    """The Assistant or Experiment that does most now, if any does more than it costs."""
    facts = situation(state, seat)
    goes_on = turns_left(state, seat) > 0
    scarcity = 2 if goes_on and seat.hand.count <= FEW_CARDS else 1
    risk = CANNON_RISK if goes_on and state.players > 1 else 0
    cards = cards_of(state, seat, kinds, state.scratch.shortlist)
    # The best is found without asking which can be played, and nearly always can be.
    while True:
        best, best_worth = NONE, 0
        for index in range(cards.count):
            card = cards.cards[index]
            face = state.faces[card]
            appraisal = face.appraisal
            if appraisal.draws + appraisal.drains > spare:
                continue
            # An Assistant scores its VP; an Experiment could have been Energy.
            assisting = 1 + POINT * face.vp + appraisal.upgrade // 4 - risk
            worth = assisting if face.kind == Kind.ASSISTANT else -face.vp * scarcity
            if appraisal.varies and face.kind == Kind.EXPERIMENT:
                worth += playing_gain(state, seat, card)
            else:
                worth += text_worth(face, facts)
            if worth > best_worth:
                best, best_worth = card, worth
        if best == NONE or can_play(state, seat, best):
            return best
        remove(cards, best)


def best_energy(state: State, seat: Seat) -> tuple[int, int]:
    """The card and its place. Text may bar a place to all its cards, and then the next is tried."""
    tried = 0
    while tried != seat.filled:
        place = best_receiver(state, seat, seat.filled & ~tried)
        card = best_fuel(state, seat, place)
        if card != NONE:
            return card, place
        tried |= 1 << (place - seat.lab_start)
    return NONE, NONE


def best_receiver(state: State, seat: Seat, slots: int) -> int:
    best, best_worth = NONE, WORST
    for place in range(seat.lab_start, seat.lab_end):
        if (slots >> (place - seat.lab_start)) & 1:
            worth = receiver_worth(state, seat, place)
            if worth > best_worth:
                best, best_worth = place, worth
    return best


def best_fuel(state: State, seat: Seat, place: int) -> int:
    """A part that the monster lacks is worth more than one turn's Energy, until the last turn."""
    keeps = turns_left(state, seat) > 0
    best, best_worth = NONE, -NEEDED // 2
    is_choosy = state.lab[place].protected | state.modifier_count
    for index in range(seat.hand.count):
        card = seat.hand.cards[index]
        loss = loss_of(state, seat, card) if keeps else 0
        worth = 4 * POINT * state.faces[card].energy_vp - loss
        if not is_choosy or takes_fuel(state, seat, place, card):
            best, best_worth = card if worth > best_worth else best, max(worth, best_worth)
    for index in range(graveyard_of(state, seat).count + 1 if seat.ruled else 0):
        card = open_card(state, seat, Act.ENERGIZE, index)
        worth = WORST if card == NONE else POINT * (4 * state.faces[card].energy_vp + 2)
        if worth > best_worth and takes_fuel(state, seat, place, card):
            best, best_worth = card, worth
    return best


def takes_fuel(state: State, seat: Seat, place: int, card: int) -> bool:
    return takes_energy(state, place, card, source_for(state, seat, Act.ENERGIZE, card))


def cannon_target(state: State, seat: Seat) -> int:
    """The most valuable Assistant that the hand's spare cards can reach."""
    if seat.pilot != Pilot.NOVICE or state.players == 1 or is_forbidden(seat, Act.CANNON):
        return NONE
    if actions_left(seat, Act.CANNON) <= 0:
        return NONE
    best, best_worth, points = NONE, 0, NONE
    last_turn = turns_left(state, seat) == 0
    for steps in range(1, state.players):  # from its left, or ties would all fall on one seat
        rival = state.seats[clockwise(state, seat.index, steps)]
        if rival.filled <= BODY_PARTS:
            continue
        if points == NONE:
            points = spare_points(state, seat, last_turn)
        for place in range(rival.lab_start + PARTS, rival.lab_end):
            cost = cannon_cost(state, seat, place)
            if cost <= points and can_aim(state, seat, place):
                worth = lab_worth(state, place) - (0 if last_turn else cost)
                if worth > best_worth:
                    best, best_worth = place, worth
    return best


def spare_points(state: State, seat: Seat, last_turn: bool) -> int:
    """The hand's VP, without the parts that the monster lacks, a reserve and any toll."""
    points = highest = 0
    for index in range(seat.hand.count):
        card = seat.hand.cards[index]
        is_spare = last_turn or not is_needed(seat, state.faces[card])
        vp = cannon_vp(state, seat, card) if is_spare else 0
        points, highest = points + vp, max(highest, vp)
    points -= 0 if last_turn else highest + RESERVE
    toll = seat.allowed[Rule.CANNON_TOLL]
    if toll > 0:
        return min(points - (0 if last_turn else toll * RESERVE), ammunition(state, seat, toll))
    return points
