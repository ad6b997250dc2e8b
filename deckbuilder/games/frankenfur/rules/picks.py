"""Runs a step that takes cards: finds them, asks wherever a player must pick, and acts on each."""

from deckbuilder.engine.chance import below
from deckbuilder.engine.records import NONE, ROOM
from deckbuilder.games.frankenfur.effects import UNLIMITED, Deed, Harm, Pick, Trigger, Verb, Zone
from deckbuilder.games.frankenfur.program import TAKEN, Need, Selector, Step
from deckbuilder.games.frankenfur.rules import verbs, zones
from deckbuilder.games.frankenfur.rules.agenda import ask, clear_options, new_wave, offer
from deckbuilder.games.frankenfur.rules.amounts import prepare, value_of
from deckbuilder.games.frankenfur.rules.names import forget, name_card
from deckbuilder.games.frankenfur.rules.selectors import add, gather, leave_out, seat_of, seats_of
from deckbuilder.games.frankenfur.rules.spots import is_at, place_at, zone_at
from deckbuilder.games.frankenfur.rules.state import PLACES, Ask, Found, State, Task
from deckbuilder.games.frankenfur.rules.triggers import announce_moment, spend_use

DECK = 1 << Zone.DECK | 1 << Zone.BOTTOM


def size_up(state: State, task: Task, step: Step) -> None:
    """Who picks, how many cards, and the amount for each. None are left if nothing can be done."""
    selector = state.selectors[step.cards]
    task.actor = seat_of(state, task, selector.chooser)
    task.taken = task.shuffles = 0
    task.held_card = task.from_place = task.to_place = NONE
    task.amount = 1 if step.per_card else value_of(state, task, step.amount)
    if selector.pick == Pick.SPREAD:
        task.left, task.amount = min(max(task.amount, 0), UNLIMITED), 1
    else:
        task.left = max(value_of(state, task, selector.count), 0)
    is_counters = step.verb == Verb.PUT_COUNTERS or step.verb == Verb.REMOVE_COUNTERS
    if task.actor == NONE or state.seats[task.actor].out or (is_counters and task.amount <= 0):
        task.left = 0
    if task.left and step.searches and selector.zones == DECK and not may_search(state, task):
        task.left = 0


def is_attack(step: Step) -> bool:
    return step.verb == Verb.ATTACK or step.verb == Verb.SURE_ATTACK


def may_search(state: State, task: Task) -> bool:
    return not zones.is_forbidden(state.seats[task.actor], Deed.SEARCH)


def begin_step(state: State, task: Task, step: Step) -> None:
    selector = state.selectors[step.cards]
    size_up(state, task, step)
    if state.named_count:
        renamed = 0 if step.other == NONE else state.selectors[step.other].renamed
        forget(state, task.index, TAKEN | selector.renamed | renamed)
    if step.verb == Verb.REMOVE_COUNTERS:
        task.number = 0
    elif is_attack(step):
        task.hits = task.misses = 0
    if state.rules.party and (selector.zones >> Zone.DECK) & 1:  # renew an empty Deck, as draws do
        zones.check_deck(state, state.seats[task.seat])
    if step.searches and task.left and may_search(state, task):
        # A Party search sees too little to need a shuffle.
        task.shuffles = 0 if state.rules.party else seats_of(state, task, selector.whose)
        announce_moment(state, Trigger.SEARCHES, new_wave(state), task.actor)


def partners_of(state: State, task: Task, step: Step) -> int:
    """A bit for each place that could get the Energy, or be swapped out."""
    selector, found, places = state.selectors[step.other], state.scratch.found, 0
    prepare(state, task, selector)
    gather(state, task, selector, found, ROOM)
    for index in range(found.count):
        place = found.spots[index]
        if zone_at(place) == Zone.LAB and (task.to_place == NONE or place == task.to_place):
            chosen = verbs.is_chosen(selector.pick)
            if not (chosen and verbs.is_shielded(state, task, place, Harm.TARGETED)):
                places |= 1 << place
    return places


def joinable(state: State, task: Task, step: Step, card: int, spot: int, places: int) -> int:
    """Those of the places that this card could join."""
    open_places, place = 0, 0
    while places >> place:
        if (places >> place) & 1 and verbs.can_join(state, task, step, card, spot, place):
            open_places |= 1 << place
        place += 1
    return open_places


def find_cards(state: State, task: Task, step: Step) -> int:
    """Put what the step could take next in `found`. Gives the places that they could join."""
    selector, found = state.selectors[step.cards], state.scratch.found
    partners = 0 if step.other == NONE else partners_of(state, task, step)
    from_end = selector.pick == Pick.TOP or selector.pick == Pick.BOTTOM
    prepare(state, task, selector)
    gather(state, task, selector, found, task.left if from_end else ROOM)
    if from_end:
        found.count = min(found.count, task.left)
    elif task.taken and selector.pick != Pick.SPREAD:
        leave_out(state, task, TAKEN, found)
    count, places = found.count, 0
    found.count = 0
    for index in range(count):
        card, spot = found.cards[index], found.spots[index]
        if task.from_place != NONE and place_at(spot) != task.from_place:
            continue
        if step.searches and zone_at(spot) == Zone.DECK and not may_search(state, task):
            continue
        if verbs.can_affect(state, task, step, card, spot):
            open_places = joinable(state, task, step, card, spot, partners) if partners else 0
            if open_places or step.other == NONE:
                places |= open_places
                add(found, card, spot)
    return places


def can_do(state: State, task: Task, step: Step, need: int) -> bool:
    """Whether some or all of a step that has not begun could be done."""
    if step.verb == Verb.DRAW:
        seat = seat_of(state, task, step.who)
        return seat != NONE and not zones.is_forbidden(state.seats[seat], Deed.DRAW)
    if step.cards == NONE or step.ongoing:
        return True
    selector, found = state.selectors[step.cards], state.scratch.found
    size_up(state, task, step)
    left = task.left
    if left and not step.searches:  # what a search will find is not known yet
        find_cards(state, task, step)
    task.left = NONE
    if left == 0 or step.searches:
        return left > 0
    if need == Need.SOME or left >= UNLIMITED or selector.pick == Pick.UP_TO or step.optional:
        return found.count > 0 or (need == Need.ALL and is_whole_hand(selector))
    return supply(state, task, step, found) >= left


def supply(state: State, task: Task, step: Step, found: Found) -> int:
    """How many picks these cards are good for."""
    selector, most = state.selectors[step.cards], 0
    if selector.pick == Pick.SPREAD and step.verb == Verb.PUT_COUNTERS:
        return UNLIMITED * found.count
    if selector.pick == Pick.SPREAD:
        for index in range(found.count):
            most += verbs.counters_on(state, task, found.cards[index], found.spots[index])
        return most
    if not has_one_host(state, selector):
        return found.count
    for index in range(found.count):
        most = max(most, count_at(found, found.spots[index]))
    return most


def count_at(found: Found, spot: int) -> int:
    count = 0
    for index in range(found.count):
        count += found.spots[index] == spot
    return count


def has_one_host(state: State, selector: Selector) -> bool:
    return selector.under != NONE and state.selectors[selector.under].pick == Pick.CHOSEN


def is_whole_hand(selector: Selector) -> bool:
    """Even an empty hand can be discarded or revealed."""
    return selector.pick == Pick.ALL and selector.zones == 1 << Zone.HAND and not selector.among


def go_on(state: State, task: Task, step: Step) -> bool:
    """Ask the next question, or do what needs none. False once the step is over."""
    if task.left == NONE:
        begin_step(state, task, step)
    if task.left == 0 or state.seats[task.actor].out:
        return False
    selector, found = state.selectors[step.cards], state.scratch.found
    if task.held_card != NONE:
        places = partners_of(state, task, step)
        places = joinable(state, task, step, task.held_card, task.held_spot, places)
        if not is_at(state, task.held_card, task.held_spot):
            return False
        return ask_for_place(state, task, step, places, False)
    places = find_cards(state, task, step)
    up_to = selector.pick == Pick.UP_TO or step.optional != 0
    if places and step.place_first and task.to_place == NONE:
        return ask_for_place(state, task, step, places, task.declinable != 0 or up_to)
    if not verbs.is_chosen(selector.pick):
        return take_all(state, task, step)
    if found.count == 0 and (task.taken or not step.shows):
        return False
    if selector.pick == Pick.ORDERED:
        task.left = min(task.left, found.count)
    ask_for_card(state, task, step, task.declinable != 0 or up_to or found.count == 0)
    return True


def ask_for_place(state: State, task: Task, step: Step, places: int, may_stop: bool) -> bool:
    clear_options(state)
    for place in range(PLACES):
        if (places >> place) & 1:
            offer(state, NONE, place, place)
    chooser = seat_of(state, task, state.selectors[step.other].chooser)
    if not places or chooser == NONE or state.seats[chooser].out:
        return False
    ask(state, Ask.RECEIVER, chooser, int(may_stop))
    return True


def ask_for_card(state: State, task: Task, step: Step, may_stop: bool) -> None:
    found, question = state.scratch.found, Ask.CARD
    selector = state.selectors[step.cards]
    # A price in one card's Energy must be begun on a card that can pay it all.
    whole = step.need == Need.ALL and selector.pick == Pick.CHOSEN
    from_one = whole and has_one_host(state, selector)
    clear_options(state)
    for index in range(found.count):
        card, spot = found.cards[index], found.spots[index]
        if zone_at(spot) == Zone.LAB:
            question = Ask.TARGET
            offer(state, NONE, spot, spot)
        elif zone_at(spot) != Zone.ENERGY:
            offer(state, card, NONE, spot)
        elif not from_one or count_at(found, spot) >= task.left:
            question = Ask.ENERGY
            offer(state, card, place_at(spot), spot)
    ask(state, question, task.actor, int(may_stop or state.option_cards.count == 0))


def take_all(state: State, task: Task, step: Step) -> bool:
    """True if there may be more: each attack is settled first, and a Party Deck is renewed."""
    selector, found = state.selectors[step.cards], state.scratch.found
    count = min(found.count, 1 if is_attack(step) else task.left)
    for index in range(count):
        if selector.pick == Pick.RANDOM:
            other = index + below(state.chance, found.count - index)
            found.cards[index], found.cards[other] = found.cards[other], found.cards[index]
            found.spots[index], found.spots[other] = found.spots[other], found.spots[index]
        card, spot = found.cards[index], found.spots[index]
        if index == 0 or is_still_open(state, task, step, card, spot):
            take(state, task, step, card, spot)
    if is_attack(step):
        return count > 0 and task.left > 0
    goes_on = selector.pick == Pick.TOP and step.verb == Verb.MOVE and state.rules.party != 0
    return goes_on and count > 0 and 0 < task.left < UNLIMITED // 2 and not selector.among


def is_still_open(state: State, task: Task, step: Step, card: int, spot: int) -> bool:
    """What was done to the cards before it may have changed that."""
    if state.over or state.seats[task.actor].out or not is_at(state, card, spot):
        return False
    if step.other != NONE and (
        state.lab[task.to_place].card == NONE
        or not verbs.can_join(state, task, step, card, spot, task.to_place)
    ):
        return False
    return verbs.can_affect(state, task, step, card, spot)


def spend(state: State, task: Task) -> None:
    """The ability does something, so it counts as used."""
    task.declinable = False
    if task.unspent:
        task.unspent = False
        spend_use(state, task.ability, task)


def take(state: State, task: Task, step: Step, card: int, spot: int) -> None:
    selector, names = state.selectors[step.cards], 0
    spend(state, task)
    may_recur = task.left > 1 and (verbs.is_chosen(selector.pick) or is_attack(step))
    if may_recur or selector.named | selector.among | selector.but or step.verb <= Verb.REVEAL:
        but = selector.but if selector.pick == Pick.SPREAD else selector.but | TAKEN
        given = TAKEN | selector.named
        names = name_card(state, task.index, card, spot, given, selector.among, but)
    if selector.under != NONE and zone_at(spot) == Zone.ENERGY:
        name_host(state, task, state.selectors[selector.under], place_at(spot))
    if step.one_card or has_one_host(state, selector):
        task.from_place = place_at(spot)
    if step.other != NONE:
        name_host(state, task, state.selectors[step.other], task.to_place)
    verbs.affect(state, task, step, card, spot, names)
    task.taken += 1
    task.left -= 1
    if step.other != NONE and state.selectors[step.other].pick == Pick.SPREAD:
        task.to_place = NONE


def name_host(state: State, task: Task, selector: Selector, place: int) -> None:
    if selector.named:
        name_card(state, task.index, state.lab[place].card, place, selector.named, 0, 0)


def choose(state: State, task: Task, step: Step, question: int, card: int, spot: int) -> None:
    task.declinable = False
    if question == Ask.RECEIVER:
        task.to_place, card, spot = spot, task.held_card, task.held_spot
        task.held_card = NONE
        if card != NONE:
            take(state, task, step, card, spot)
        return
    if zone_at(spot) == Zone.LAB:
        card = state.lab[spot].card
    if step.other != NONE and task.to_place == NONE:
        task.held_card, task.held_spot = card, spot
    else:
        take(state, task, step, card, spot)


def end_step(state: State, task: Task, step: Step) -> None:
    selector = state.selectors[step.cards]
    is_open_ended = selector.pick == Pick.UP_TO or step.optional or task.left > UNLIMITED // 2
    if task.taken == 0:
        task.did &= is_whole_hand(selector) or (selector.pick == Pick.ALL and not step.need)
    else:
        task.did &= task.left == 0 or is_open_ended != 0
    for index in range(state.players if task.shuffles else 0):
        if (task.shuffles >> index) & 1 and not state.seats[index].out:
            zones.shuffle_deck(state, state.seats[index])
