"""What each verb of card text does to a card or a player, and when it can."""

from deckbuilder.engine.chance import below
from deckbuilder.engine.log import note
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import (
    ACTIONS,
    LAB_STATS,
    Deed,
    Harm,
    How,
    Kind,
    Pick,
    Rule,
    Stat,
    To,
    Trigger,
    Until,
    Verb,
    Who,
    Zone,
)
from deckbuilder.games.frankenfur.program import REVEALED, TAKEN, Need, Step
from deckbuilder.games.frankenfur.rules import lab, lasting, moving, playing, shown, zones
from deckbuilder.games.frankenfur.rules.agenda import has_room, new_wave
from deckbuilder.games.frankenfur.rules.amounts import value_of
from deckbuilder.games.frankenfur.rules.combat import can_attack, declare_attack
from deckbuilder.games.frankenfur.rules.names import add_name, first_named, forget, is_card
from deckbuilder.games.frankenfur.rules.selectors import neighbour, seat_of, seats_of
from deckbuilder.games.frankenfur.rules.spots import (
    energy_spot,
    holder_at,
    is_deck,
    is_hidden,
    is_same_spot,
    pile_spot,
    place_at,
    zone_at,
)
from deckbuilder.games.frankenfur.rules.state import (
    EVERY_LAB,
    Event,
    Phase,
    Seat,
    State,
    Task,
    TaskKind,
)
from deckbuilder.games.frankenfur.rules.triggers import announce, is_heard

MAX_DICE = 20
MAX_DELAY = 10  # rounds that text can add to one Doomsday
MAX_COUNTERS = 9_999  # from one step


def is_shielded(state: State, task: Task, place: int, harm: int) -> bool:
    by_experiment = state.faces[task.card].kind == Kind.EXPERIMENT
    return lab.is_protected(state.lab[place], harm, task.seat, by_experiment)


def is_chosen(pick: int) -> bool:
    return pick == Pick.CHOSEN or pick == Pick.UP_TO or pick >= Pick.ORDERED


def can_affect(state: State, task: Task, step: Step, card: int, spot: int) -> bool:
    """Apart from where Energy would go, and what it would be swapped with."""
    verb, seat = step.verb, state.seats[task.actor]
    in_lab = zone_at(spot) == Zone.LAB
    if in_lab and state.lab[spot].protected and is_chosen(state.selectors[step.cards].pick):  # noqa: SIM102
        if is_shielded(state, task, spot, Harm.TARGETED):
            return False
    if verb == Verb.MOVE or verb == Verb.SWAP:
        return can_move(state, task, step, card, spot)
    if verb <= Verb.REVEAL or verb == Verb.COPY:
        return True
    if verb == Verb.PLAY:
        if zone_at(spot) == Zone.GRAVEYARD and zones.is_forbidden(seat, Deed.TAKE_FROM_GRAVEYARD):
            return False
        return not in_lab and zone_at(spot) != Zone.PLAYING and can_put_in_play(state, seat, card)
    if not in_lab:  # all that is left there is Counters that it had
        return verb == Verb.REMOVE_COUNTERS and counters_on(state, task, card, spot) > 0
    held, by_experiment = state.lab[spot], state.faces[task.card].kind == Kind.EXPERIMENT
    if verb == Verb.PUT_COUNTERS:
        return not is_shielded(state, task, spot, Harm.GAIN_COUNTERS)
    if verb == Verb.REMOVE_COUNTERS:
        needed = max(task.amount, 1) if step.need == Need.ALL else 1
        return held.counters >= needed and not is_shielded(state, task, spot, Harm.LOSE_COUNTERS)
    if verb == Verb.SABOTAGE:
        return lab.can_sabotage(state, held, task.actor, by_experiment)
    if verb == Verb.UNSABOTAGE:
        return lab.can_unsabotage(state, held, task.actor)
    if verb == Verb.REDIRECT:
        if task.parent == NONE or state.tasks[task.parent].place == spot:
            return False
        seat = state.seats[state.tasks[task.parent].seat]
    return verb > Verb.REDIRECT or can_attack(state, seat, spot, by_experiment)


def can_put_in_play(state: State, seat: Seat, card: int) -> bool:
    """By an effect, which pays no price and so plays no card that has one."""
    face = state.faces[card]
    if face.answers_only or (face.own_triggers >> Trigger.TO_PLAY) & 1:
        return False
    if zones.is_forbidden(seat, playing.act_for(face.kind)):
        return False
    return face.kind == Kind.EXPERIMENT or lab.free_place(state, seat, card) != NONE


def counters_on(state: State, task: Task, card: int, spot: int) -> int:
    if zone_at(spot) == Zone.LAB:
        return state.lab[spot].counters
    for index in range(state.named_count):
        if is_card(state, state.named[index], task.index, card, spot):
            return state.named[index].counters
    return 0


def take_former_counters(state: State, task: Task, card: int, spot: int, amount: int) -> int:
    for index in range(state.named_count):
        named = state.named[index]
        if is_card(state, named, task.index, card, spot):
            taken = max(min(amount, named.counters), 0)
            named.counters -= taken
            return taken
    return 0


def receiver_of(state: State, task: Task, step: Step, spot: int) -> int:
    """The seat that a moved card goes to, or NONE."""
    if step.who == NONE:
        return holder_at(spot)
    if step.who == Who.LEFT or step.who == Who.RIGHT:
        return neighbour(state, holder_at(spot), step.who)
    return seat_of(state, task, step.who)


def destination(state: State, task: Task, step: Step, card: int, spot: int) -> int:
    """The spot that it would go to, or NONE. Not for Energy."""
    seat = receiver_of(state, task, step, spot)
    if seat == NONE or state.seats[seat].out:
        return NONE
    if step.to == To.LAB:
        place = lab.free_place(state, state.seats[seat], card)
        if place == NONE and is_passing_on(state, task, step, seat):
            return lab.spare_place(state, state.seats[seat], card)
        return place
    if step.to == To.HAND:
        return pile_spot(Zone.HAND, seat)
    if step.to == To.GRAVEYARD:
        return pile_spot(Zone.GRAVEYARD, seat)
    if step.to == To.ASIDE:
        return pile_spot(Zone.ASIDE, seat)
    return pile_spot(Zone.BOTTOM if step.to == To.BOTTOM else Zone.DECK, seat)


def is_passing_on(state: State, task: Task, step: Step, seat: int) -> bool:
    """Whether the seat has an Assistant that this step is still to pass to a neighbour."""
    among = state.selectors[step.cards].among
    for index in range(state.named_count if step.who == Who.LEFT or step.who == Who.RIGHT else 0):
        named = state.named[index]
        waits = named.owner == task.index and named.names & among and not named.names & TAKEN
        if waits and zone_at(named.spot) == Zone.LAB and holder_at(named.spot) == seat:
            return state.faces[named.card].kind == Kind.ASSISTANT
    return False


def can_move(state: State, task: Task, step: Step, card: int, spot: int) -> bool:
    zone = zone_at(spot)
    if zone == Zone.ENERGY and is_shielded(state, task, place_at(spot), Harm.LOSE_ENERGY):
        return False
    if zone == Zone.GRAVEYARD and zones.is_forbidden(
        state.seats[task.actor], Deed.TAKE_FROM_GRAVEYARD
    ):
        return False
    if zone == Zone.LAB and state.lab[spot].protected:
        harm = Harm.RETURNED
        if step.verb == Verb.SWAP or step.to == To.LAB or step.to == To.ENERGY:
            harm = Harm.STOLEN
        elif step.to == To.GRAVEYARD or step.to == To.ASIDE:
            harm = Harm.DISCARDED
        if is_shielded(state, task, spot, harm):
            return False
    if step.other != NONE:
        return True
    to = destination(state, task, step, card, spot)
    return to != NONE and (is_deck(zone) or not is_same_spot(state, spot, to))


def can_join(state: State, task: Task, step: Step, card: int, spot: int, place: int) -> bool:
    """Whether the card can go under the one at this place, or be swapped for it."""
    if step.verb == Verb.SWAP:
        is_held = is_shielded(state, task, place, Harm.STOLEN)
        return not is_held and moving.can_swap(state, card, spot, place)
    if zone_at(spot) <= Zone.ENERGY and place_at(spot) == place:
        return False
    if zone_at(spot) != Zone.ENERGY:
        forbidden = zones.is_forbidden(state.seats[state.lab[place].seat], Deed.ENERGIZE)
        if forbidden or not lab.may_energize(state):
            return False
    return lab.takes_energy(state, place, card, spot)


def affect(state: State, task: Task, step: Step, card: int, spot: int, names: int) -> None:
    """`names` are those that the ability has for this card."""
    verb, seat = step.verb, state.seats[task.actor]
    if verb == Verb.MOVE:
        move(state, task, step, card, spot, names)
    elif verb >= Verb.PUT_COUNTERS:
        change(state, task, step, card, spot)
    elif verb == Verb.SWAP:
        moving.swap(state, card, spot, task.to_place, step.keep)
    elif verb == Verb.LOOK or verb == Verb.REVEAL:
        show(state, task, step, card, spot)
    elif verb == Verb.CHOOSE:
        if zone_at(spot) == Zone.LAB and is_chosen(state.selectors[step.cards].pick):
            note(state.log, Event.CHOOSE, seat.index, card, spot, 0)
    elif verb == Verb.UNSABOTAGE:
        lab.unsabotage(state, spot)
    elif verb == Verb.REDIRECT:
        attack = state.tasks[task.parent]
        attack.place, attack.card, attack.entered = spot, card, state.lab[spot].entered
        note(state.log, Event.REDIRECT, seat.index, card, spot, 0)
    elif verb == Verb.SABOTAGE and not is_heard(state, Trigger.WOULD_SABOTAGE, card):
        lab.sabotage(state, spot)
    elif has_room(state):
        interrupt(state, task, step, card, spot)


def interrupt(state: State, task: Task, step: Step, card: int, spot: int) -> None:
    """What is settled before the ability goes on."""
    seat = state.seats[task.actor]
    if step.verb == Verb.SABOTAGE:
        moving.await_replacement(state, TaskKind.SABOTAGE, Trigger.WOULD_SABOTAGE, spot, task.index)
    elif step.verb == Verb.PLAY:
        playing.play(state, seat, card, spot, -new_wave(state))
    elif step.verb == Verb.COPY:
        note(state.log, Event.COPY, seat.index, card, NONE, 0)
        copy = pile_spot(Zone.PLAYING, seat.index)
        announce(state, Trigger.PLAYED, -new_wave(state), seat.index, card, copy, 0, NONE)
    else:
        declare_attack(state, seat, spot, step.verb == Verb.SURE_ATTACK).parent = task.index


def move(state: State, task: Task, step: Step, card: int, spot: int, names: int) -> None:
    if step.to == To.ENERGY:
        to = energy_spot(task.to_place)
    else:
        to = destination(state, task, step, card, spot)
    if zone_at(spot) == Zone.LAB and step.to == To.LAB:
        moving.change_labs(state, spot, to, step.keep)
    elif zone_at(spot) == Zone.LAB and step.to == To.GRAVEYARD:
        # Text that replaces a discard must not be asked about its own.
        if state.abilities[task.ability].trigger == Trigger.WOULD_DISCARD:
            moving.discard(state, card, spot)
        else:
            moving.destroy(state, spot, task.index)
    else:
        witnesses = 1 << task.actor if is_chosen(state.selectors[step.cards].pick) else 0
        if state.selectors[step.cards].pick == Pick.RANDOM and is_deck(zone_at(to)):
            if is_deck(zone_at(spot)):  # nobody knows the new order
                shown.forget_deck(state, spot, 0)
        elif names & REVEALED:
            witnesses = EVERY_LAB
        elif witnesses and is_deck(zone_at(spot)):
            shown.forget_deck(state, spot, witnesses)
        # Cards from several Labs go to several Decks, so each goes on top.
        earlier = task.taken if zone_at(spot) > Zone.ENERGY else 0
        moving.move(state, card, spot, to, witnesses, earlier)
        if step.to == To.SHUFFLED:
            task.shuffles |= 1 << holder_at(to)
    if step.sabotaged and state.faces[card].kind == Kind.ASSISTANT:
        lab.silence(state, to)


def show(state: State, task: Task, step: Step, card: int, spot: int) -> None:
    looks, copies = step.verb == Verb.LOOK, 0
    for index in range(state.named_count):
        named = state.named[index]
        if named.names & TAKEN and is_card(state, named, task.index, card, spot):
            copies += 1
            named.names |= 0 if looks else REVEALED
    shower = holder_at(spot) if zone_at(spot) == Zone.HAND else task.actor
    note(
        state.log,
        Event.LOOK if looks else Event.REVEAL,
        task.actor if looks else shower,
        card,
        spot,
        0,
    )
    if is_hidden(zone_at(spot)):
        shown.show(state, card, spot, max(copies - 1, 0), 1 << task.actor if looks else EVERY_LAB)


def change(state: State, task: Task, step: Step, card: int, spot: int) -> None:
    """Counters, numbers and protection."""
    amount = task.amount
    if step.per_card:
        task.each = spot
        amount = value_of(state, task, step.amount)
    if step.verb == Verb.PUT_COUNTERS:
        if amount > 0:
            lab.add_counters(state, spot, min(amount, MAX_COUNTERS))
    elif step.verb == Verb.REMOVE_COUNTERS and zone_at(spot) == Zone.LAB:
        task.number -= lab.add_counters(state, spot, -max(amount, 0))
    elif step.verb == Verb.REMOVE_COUNTERS:
        task.number += take_former_counters(state, task, card, spot, amount)
    elif is_for_good(step):
        held = state.lab[spot]
        held.changes[step.stat] += amount
        state.seats[held.seat].modified = True
        state.changed |= 1 << held.seat
        note(state.log, Event.CHANGE, held.seat, card, spot, amount * LAB_STATS + step.stat)
    else:
        lasting.begin(state, task, 1 << holder_at(spot), spot, amount)


def is_for_good(step: Step) -> bool:
    """A plain change that needs no record of its own."""
    plain = step.how == How.ADD and step.stat != Stat.COLORS and not step.low
    return step.verb == Verb.CHANGE and step.until == Until.FOREVER and plain


def do_without_cards(state: State, task: Task, step: Step) -> None:
    verb, amount = step.verb, value_of(state, task, step.amount)
    if verb >= Verb.ALLOW or step.ongoing:
        begin_effect(state, task, step, amount)
        return
    index = seat_of(state, task, step.who)
    if index == NONE or state.seats[index].out:
        task.did = False
        return
    seat = state.seats[index]
    if verb == Verb.DRAW:
        draw(state, task, step, seat, amount)
    elif verb == Verb.SHUFFLE:
        zones.shuffle_deck(state, seat)
    elif verb == Verb.ROLL:
        roll(state, task, step.high, seat, amount)
    elif verb == Verb.POINTS:
        seat.points += amount
        note(state.log, Event.POINTS, index, task.card, NONE, amount)
    elif verb == Verb.PREVENT:
        prevent(state, task)
    elif verb == Verb.END_TURN and state.phase <= Phase.CANNON:
        state.phase, state.reloads = Phase.CANNON, 0
        note(state.log, Event.END_TURN, state.active, task.card, NONE, 0)
    elif verb == Verb.DELAY_DOOMSDAY and state.doomsday != NONE and state.phase != Phase.SCORING:
        delay_doomsday(state, task, amount)


def delay_doomsday(state: State, task: Task, rounds: int) -> None:
    """The round that has begun is always finished."""
    rounds = min(rounds, MAX_DELAY - state.delayed)
    if rounds:
        state.delayed += max(rounds, 0)
        least = state.doomsday % state.players
        state.doomsday = max(state.doomsday + rounds * state.players, least)
        note(state.log, Event.DELAY, task.seat, task.card, NONE, rounds)


def draw(state: State, task: Task, step: Step, seat: Seat, amount: int) -> None:
    drawn = zones.draw(state, seat, amount)
    task.did &= drawn >= amount
    if step.other != NONE:  # which only gives the drawn cards their names
        selector, spot = state.selectors[step.other], pile_spot(Zone.HAND, seat.index)
        forget(state, task.index, selector.renamed)
        for index in range(seat.hand.count - drawn, seat.hand.count):
            add_name(state, task.index, seat.hand.cards[index], spot, selector.named)


def roll(state: State, task: Task, sides: int, seat: Seat, count: int) -> None:
    """A coin's heads is 1, and its tails 0."""
    task.roll = 0
    for _ in range(min(count, MAX_DICE)):
        result = below(state.chance, sides) + (sides > 2)
        task.roll += result
        note(state.log, Event.DIE, seat.index, task.card, sides, result)
    announce(state, Trigger.ROLLS, new_wave(state), seat.index, NONE, NONE, task.roll, NONE)


def has_threat(state: State, task: Task) -> bool:
    """Whether what a preventing ability answers is still to happen."""
    if task.parent == NONE:
        return False
    threat = state.tasks[task.parent]
    if threat.job == TaskKind.DONE or threat.cancelled:
        return False
    is_play = threat.job == TaskKind.ARRIVE or threat.job == TaskKind.ABILITY
    if is_play and state.faces[threat.card].kind == Kind.EXPERIMENT:
        return state.seats[threat.seat].allowed[Rule.SURE_EXPERIMENTS] <= 0
    return True


def prevent(state: State, task: Task) -> None:
    if has_threat(state, task):
        threat = state.tasks[task.parent]
        threat.cancelled = True
        is_harm = threat.job == TaskKind.DESTROY or threat.job == TaskKind.SABOTAGE
        if is_harm and threat.parent != NONE:  # as a price, it has not been paid
            state.tasks[threat.parent].did = False
        note(state.log, Event.CANCEL, task.seat, threat.card, threat.place, threat.job)


def begin_effect(state: State, task: Task, step: Step, amount: int) -> None:
    if step.verb == Verb.LATER and step.other != NONE:  # noqa: SIM102
        if first_named(state, task.index, state.selectors[step.other].among) == NONE:
            return
    who = step.who if step.cards == NONE else state.selectors[step.cards].whose
    seats = seats_of(state, task, who)
    is_action = step.verb == Verb.ALLOW and step.which < ACTIONS and amount > 0
    if is_action and step.until == Until.THIS_TURN and seats == 1 << state.active:
        state.seats[state.active].used[step.which] -= amount
        note(state.log, Event.EXTRA, state.active, NONE, NONE, step.which)
    else:
        lasting.begin(state, task, seats, NONE, amount)
