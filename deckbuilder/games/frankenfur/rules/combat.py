"""The Cannon, attacks and defence."""

from deckbuilder.engine.log import note
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import (
    UNLIMITED,
    Cause,
    Deed,
    Fact,
    Harm,
    Kind,
    Ref,
    Rule,
    Stat,
    Trigger,
    Until,
    Zone,
)
from deckbuilder.games.frankenfur.rules import lasting
from deckbuilder.games.frankenfur.rules.agenda import (
    Rank,
    act_as,
    ask,
    clear_options,
    has_room,
    new_wave,
    offer,
    schedule,
    source_of,
)
from deckbuilder.games.frankenfur.rules.amounts import worth
from deckbuilder.games.frankenfur.rules.lab import is_protected
from deckbuilder.games.frankenfur.rules.moving import destroy, discard
from deckbuilder.games.frankenfur.rules.names import add_name, forget, share_names
from deckbuilder.games.frankenfur.rules.spots import energy_spot, pile_spot
from deckbuilder.games.frankenfur.rules.state import Ask, Event, Seat, State, Task, TaskKind
from deckbuilder.games.frankenfur.rules.triggers import announce
from deckbuilder.games.frankenfur.rules.zones import is_forbidden

PAID = 1 << Ref.PAID
# Triggers whose abilities may ask which cards were paid.
PAYMENTS = 1 << Trigger.CANNON | 1 << Trigger.DEFENDED | 1 << Trigger.ATTACK_FAILS


def can_attack(state: State, seat: Seat, place: int, by_experiment: bool) -> bool:
    held = state.lab[place]
    if held.card == NONE or held.seat == seat.index or is_forbidden(seat, Deed.ATTACK):
        return False
    is_assistant = state.faces[held.card].kind == Kind.ASSISTANT
    return is_assistant and not is_protected(held, Harm.ATTACKED, seat.index, by_experiment)


def can_aim(state: State, seat: Seat, place: int) -> bool:
    if not can_attack(state, seat, place, False):
        return False
    return not is_protected(state.lab[place], Harm.CANNON, seat.index, False)


def cannon_cost(state: State, seat: Seat, place: int) -> int:
    return max(state.lab[place].numbers[Stat.HP] + seat.allowed[Rule.CANNON_COST], 0)


def cannon_vp(state: State, seat: Seat, card: int) -> int:
    return worth(state, card, pile_spot(Zone.HAND, seat.index), Stat.CANNON_VP)


def ammunition(state: State, seat: Seat, toll: int) -> int:
    """The hand's VP once its `toll` cheapest cards have gone, or NONE if it has too few."""
    if toll > seat.hand.count:
        return NONE
    points, floor = 0, NONE
    for index in range(seat.hand.count):
        points += cannon_vp(state, seat, seat.hand.cards[index])
    while toll > 0:
        least, copies = UNLIMITED * UNLIMITED, 0
        for index in range(seat.hand.count):
            vp = cannon_vp(state, seat, seat.hand.cards[index])
            if floor < vp <= least:
                least, copies = vp, copies + 1 if vp == least else 1
        points, toll, floor = points - least * min(copies, toll), toll - copies, least
    return points


def aim_cannon(state: State, seat: Seat, place: int) -> None:
    task = schedule(state, TaskKind.CANNON, new_wave(state), Rank.CARD, seat.index, place)
    task.cause, task.left = Cause.CANNON, cannon_cost(state, seat, place)
    task.amount = max(seat.allowed[Rule.CANNON_TOLL], 0)
    seat.done[Fact.CANNON_USES] += 1
    note(state.log, Event.CANNON, seat.index, task.card, place, task.left)


def load_cannon(state: State, task: Task) -> None:
    """Ask for the toll, then for one card after another until they reach the target's HP."""
    seat = state.seats[task.seat]
    clear_options(state)
    if task.left <= 0 and task.amount == 0:
        fire(state, task)
        return
    spare = ammunition(state, seat, task.amount - 1) - task.left if task.amount else 0
    for index in range(seat.hand.count):
        if not task.amount or cannon_vp(state, seat, seat.hand.cards[index]) <= spare:
            offer(state, seat.hand.cards[index], NONE, NONE)
    if state.option_cards.count:
        ask(state, Ask.TOLL if task.amount else Ask.CANNON, seat.index, 0)
    else:
        task.job = TaskKind.DONE


def pay_cannon(state: State, task: Task, card: int) -> None:
    spot = pile_spot(Zone.HAND, task.seat)
    if task.amount:
        task.amount -= 1
        act_as(state, task.seat, Cause.EFFECT)
    else:
        task.left -= cannon_vp(state, state.seats[task.seat], card)
        note_payment(state, task, card, spot)
    discard(state, card, spot)


def note_payment(state: State, task: Task, card: int, spot: int) -> None:
    if (state.listening | state.faces[task.card].own_triggers) & PAYMENTS:
        add_name(state, task.index, card, spot, PAID)


def fire(state: State, task: Task) -> None:
    task.job = TaskKind.DONE
    if source_of(state, task) == NONE or not has_room(state):
        return
    seat = state.seats[task.seat]
    attack = declare_attack(state, seat, task.place, seat.allowed[Rule.SURE_CANNON] > 0)
    share_names(state, task.index, attack.index, PAID)
    announce_attack(state, attack, Trigger.CANNON, 0)
    forget(state, attack.index, PAID)


def declare_attack(state: State, seat: Seat, place: int, sure: bool) -> Task:
    """An attack is settled at once, even in the middle of an effect."""
    task = schedule(state, TaskKind.ATTACK, -new_wave(state), Rank.CARD, seat.index, place)
    task.cause = Cause.CANNON if state.scratch.cause == Cause.CANNON else Cause.ATTACK
    task.declinable, task.amount = True, 0
    task.sure = sure or seat.allowed[Rule.SURE_ATTACKS] > 0
    note(state.log, Event.ATTACK, seat.index, task.card, place, int(is_sure(state, task)))
    seat.done[Fact.ATTACKS] += 1
    announce_attack(state, task, Trigger.ATTACKED, 0)
    return task


def is_sure(state: State, task: Task) -> bool:
    """Whether card text rules out a defence."""
    held = state.lab[task.place]
    if task.sure or is_forbidden(state.seats[held.seat], Deed.DEFEND):
        return True
    return is_protected(held, Harm.DEFENDED, task.seat, False)


def announce_attack(state: State, task: Task, trigger: int, amount: int) -> None:
    cause = state.scratch.cause
    state.scratch.cause = task.cause
    announce(state, trigger, task.wave, task.seat, task.card, task.place, amount, task.index)
    state.scratch.cause = cause


def settle_attack(state: State, task: Task) -> None:
    """The defender may decline until the first payment, which settles the price."""
    if task.cancelled or source_of(state, task) == NONE:
        end_attack(state, task, False)
        return
    held = state.lab[task.place]
    defender = state.seats[held.seat]
    if task.declinable:
        task.left = held.numbers[Stat.DEFENSE]
        task.sure = is_sure(state, task)
    if task.sure:
        lose_assistant(state, task)
    elif task.left <= 0:
        note(state.log, Event.BLOCK, held.seat, held.card, task.place, 0)
        announce_attack(state, task, Trigger.DEFENDED, task.amount)
        end_attack(state, task, False)
    elif offer_defence(state, defender) >= task.left:
        ask(state, Ask.DEFEND, held.seat, task.declinable)
    else:
        lose_assistant(state, task)


def defence_vp(state: State, seat: Seat, card: int, place: int) -> int:
    """What an Energy pays, or with no card, a Counter."""
    if card == NONE:
        return max(state.rules.counters_defend, seat.allowed[Rule.COUNTERS_DEFEND])
    return worth(state, card, energy_spot(place), Stat.DEFENSE_VP)


def offer_defence(state: State, seat: Seat) -> int:
    """Offer all that the seat could sacrifice, and give its VP."""
    clear_options(state)
    points = 0
    for index in range(seat.energy.count):
        card, place = seat.energy.cards[index], seat.energy_places.cards[index]
        if not is_protected(state.lab[place], Harm.SACRIFICE_ENERGY, seat.index, False):
            offer(state, card, place, NONE)
            points += defence_vp(state, seat, card, place)
    each = defence_vp(state, seat, NONE, NONE)
    for place in range(seat.lab_start, seat.lab_end if each > 0 else 0):
        if state.lab[place].card != NONE and state.lab[place].counters:
            offer(state, NONE, place, NONE)
            points += each * state.lab[place].counters
    return points


def pay_defence(state: State, task: Task, card: int, place: int) -> None:
    held = state.lab[place]
    points = defence_vp(state, state.seats[held.seat], card, place)
    note(state.log, Event.DEFEND, held.seat, card, place, points)
    task.declinable = False
    task.left -= points
    if card == NONE:
        held.counters -= 1
    else:
        task.amount += 1
        note_payment(state, task, card, energy_spot(place))
        act_as(state, held.seat, Cause.DEFENSE)
        discard(state, card, energy_spot(place))


def lose_assistant(state: State, task: Task) -> None:
    state.seats[task.seat].done[Fact.SUCCESSFUL_ATTACKS] += 1
    end_attack(state, task, True)
    destroy(state, task.place, NONE)


def end_attack(state: State, task: Task, hit: bool) -> None:
    task.job = TaskKind.DONE
    if source_of(state, task) != NONE:
        trigger = Trigger.ATTACK_SUCCEEDS if hit else Trigger.ATTACK_FAILS
        announce_attack(state, task, trigger, task.amount)
    if task.parent != NONE:
        state.tasks[task.parent].hits += hit
        state.tasks[task.parent].misses += not hit
    if state.lasting_count:
        lasting.expire(state, Until.THIS_ATTACK)
