"""Tells an event to the abilities that wait for it, and puts those on the agenda."""

from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import Cause, Harm, Kind, Ref, Trigger, Verb, Who, Zone
from deckbuilder.games.frankenfur.program import Ability
from deckbuilder.games.frankenfur.rules import lasting
from deckbuilder.games.frankenfur.rules.agenda import Rank, has_room, schedule
from deckbuilder.games.frankenfur.rules.amounts import prepare, read_as
from deckbuilder.games.frankenfur.rules.names import add_name, name_card, share_names
from deckbuilder.games.frankenfur.rules.selectors import covers, seats_of
from deckbuilder.games.frankenfur.rules.spots import (
    energy_spot,
    graveyard_of,
    holder_at,
    pile_spot,
    place_at,
    zone_at,
)
from deckbuilder.games.frankenfur.rules.state import MAX_USES, LabCard, Seat, State, Task, TaskKind


def is_heard(state: State, trigger: int, card: int) -> bool:
    own = 0 if card == NONE else state.faces[card].own_triggers
    return ((own | state.listening) >> trigger) & 1 != 0


def announce(
    state: State, trigger: int, wave: int, by: int, card: int, spot: int, amount: int, parent: int
) -> None:
    """`card` is the subject, and `parent` the task that an ability could prevent."""
    if is_heard(state, trigger, card):
        event = state.scratch.happening
        event.trigger, event.wave, event.by, event.card = trigger, wave, by, card
        event.spot, event.amount, event.parent = spot, amount, parent
        tell_everyone(state)


def announce_moment(state: State, trigger: int, wave: int, by: int) -> None:
    announce(state, trigger, wave, by, NONE, NONE, 0, NONE)


def tell_everyone(state: State) -> None:
    event = state.scratch.happening
    trigger = event.trigger
    if event.card != NONE and (state.faces[event.card].own_triggers >> trigger) & 1:
        tell_card(state, holder_at(event.spot), event.card, event.spot, True)
    for index in range(state.players):
        seat = state.seats[index]
        for place in range(seat.lab_start, seat.lab_end if (seat.listening >> trigger) & 1 else 0):
            card = state.lab[place].card
            if card != NONE and (state.faces[card].triggers >> trigger) & 1:
                tell_card(state, index, card, place, False)
        if (state.text.other_triggers >> trigger) & 1 and not seat.out:
            tell_other_zones(state, seat)
    if state.lasting_count:
        tell_lasting(state)


def tell_other_zones(state: State, seat: Seat) -> None:
    spot = pile_spot(Zone.HAND, seat.index)
    for index in range(seat.hand.count):
        tell_outsider(state, seat, seat.hand.cards[index], spot)
    for index in range(seat.energy.count):
        spot = energy_spot(seat.energy_places.cards[index])
        tell_outsider(state, seat, seat.energy.cards[index], spot)
    # A Graveyard that all share is the active player's.
    pile, spot = graveyard_of(state, seat), pile_spot(Zone.GRAVEYARD, seat.index)
    for index in range(pile.count if not state.rules.party or seat.index == state.active else 0):
        tell_outsider(state, seat, pile.cards[index], spot)


def tell_outsider(state: State, seat: Seat, card: int, spot: int) -> None:
    """A card outside the Lab."""
    if (state.faces[card].other_triggers >> state.scratch.happening.trigger) & 1:
        tell_card(state, seat.index, card, spot, False)


def is_working(state: State, ability: Ability, spot: int) -> bool:
    """Sabotage silences a card, and an Upgrade needs Energy."""
    if zone_at(spot) != Zone.LAB:
        return not ability.upgrade
    held = state.lab[spot]
    return not held.sabotaged and has_text(held) and (held.energy > 0 or not ability.upgrade)


def has_text(held: LabCard) -> bool:
    return (held.protected >> Harm.USE_TEXT) & 1 == 0


def tell_card(state: State, seat: int, card: int, spot: int, own: bool) -> None:
    face = state.faces[card]
    place = spot if zone_at(spot) == Zone.LAB else NONE
    for index in range(face.first_ability, face.end_ability):
        ability = state.abilities[index]
        if ability.trigger != state.scratch.happening.trigger or (ability.own != 0) != own:
            continue
        if not (own or ability.zone == zone_at(spot)) or not is_working(state, ability, spot):
            continue
        reader = read_as(state, seat, place)
        if not is_about(state, reader, ability) or not has_room(state):
            continue
        if ability.limit and not has_uses(state, index, reader):
            continue
        if ability.first_time:
            spend_use(state, index, reader)
        task = set_off(state, index, seat, card, place)
        if (ability.names >> Ref.THIS) & 1 and (own or place != NONE):
            name_card(state, task.index, card, spot, 1 << Ref.THIS, 0, 0)
        elif (ability.names >> Ref.THIS) & 1:  # it is not the subject, even if that is like it
            add_name(state, task.index, card, spot, 1 << Ref.THIS)


def tell_lasting(state: State) -> None:
    for at in range(state.lasting_count - 1, -1, -1):
        waiting = state.lasting[at]
        step = state.steps[waiting.step]
        if step.verb != Verb.LATER or not lasting.is_active(state, waiting):
            continue
        ability, reader = state.abilities[step.which], lasting.read(state, waiting)
        if ability.trigger != state.scratch.happening.trigger:
            continue
        if is_about(state, reader, ability) and has_room(state):
            task = set_off(state, step.which, waiting.seat, waiting.card, reader.place)
            task.roll, task.naming = waiting.roll, waiting.naming
            if ability.trigger != Trigger.COUNTERS and ability.trigger != Trigger.DRAWS:
                task.number = waiting.number
            if waiting.other != NONE and waiting.other != waiting.seat:
                task.other = waiting.other
            share_names(state, waiting.index, task.index, ~ability.names)
            if ability.once:
                lasting.remove(state, at)


def is_about(state: State, reader: Task, ability: Ability) -> bool:
    """Whether the event is the one that the ability waits for."""
    event, cause = state.scratch.happening, state.scratch.cause
    if ability.by != Who.EVERYONE and (
        event.by == NONE or not (seats_of(state, reader, ability.by) >> event.by) & 1
    ):
        return False
    if ability.cause == Cause.ATTACK and cause == Cause.CANNON:
        cause = Cause.ATTACK
    if ability.cause != Cause.ANY and ability.cause != cause:
        return False
    if ability.subject == NONE or event.card == NONE:
        return True
    subject = state.selectors[ability.subject]
    prepare(state, reader, subject)
    return covers(state, reader, subject, event.card, event.spot)


def set_off(state: State, index: int, seat: int, card: int, place: int) -> Task:
    event, ability = state.scratch.happening, state.abilities[index]
    rank = Rank.ASSISTANT if state.faces[card].kind == Kind.ASSISTANT else Rank.BODY_PART
    is_moment = event.trigger == Trigger.DOOMSDAY or event.trigger == Trigger.SCORING
    if ability.early:
        rank = Rank.PREVENTION
    elif event.by != seat and not is_moment:
        rank = Rank.REACTION
    elif event.trigger == Trigger.PLAYED:
        rank = Rank.CARD
    task = schedule(state, TaskKind.ABILITY, event.wave, rank, seat, place)
    ready(state, task, index, card)
    task.parent, task.number, task.other = event.parent, event.amount, event.by
    task.draw_phase = state.scratch.cause == Cause.DRAW_PHASE
    if event.card != NONE and event.by == seat:
        task.other = holder_at(event.spot)
    if ability.names:
        name_subjects(state, task, ability.names)
    return task


def ready(state: State, task: Task, ability: int, card: int) -> None:
    task.ability, task.card, task.cause = ability, card, Cause.EFFECT
    task.step = task.other = NONE
    task.roll = task.number = task.naming = task.hits = task.misses = task.rounds = 0
    task.draw_phase = False
    task.upgraded = task.place != NONE and state.lab[task.place].energy > 0
    task.declinable = state.abilities[ability].plays


def name_subjects(state: State, task: Task, names: int) -> None:
    event = state.scratch.happening
    if event.card != NONE and (names >> Ref.SUBJECT) & 1:
        add_name(state, task.index, event.card, event.spot, 1 << Ref.SUBJECT)
    if event.card != NONE and (names >> Ref.OTHER) & 1:
        place = place_at(event.spot)
        if event.trigger == Trigger.ENERGIZED:
            add_name(state, task.index, event.amount, energy_spot(place), 1 << Ref.OTHER)
        else:
            add_name(state, task.index, state.lab[place].card, place, 1 << Ref.OTHER)
    if event.parent != NONE and (names >> Ref.PAID) & 1:
        share_names(state, event.parent, task.index, 1 << Ref.PAID)


def has_uses(state: State, ability: int, task: Task) -> bool:
    used = 0
    for index in range(state.use_count):
        use = state.uses[index]
        used += use.ability == ability and use.seat == task.seat and use.entered == task.entered
    return used < state.abilities[ability].limit and state.use_count < MAX_USES


def spend_use(state: State, ability: int, task: Task) -> None:
    if state.use_count < MAX_USES:
        use = state.uses[state.use_count]
        use.ability, use.seat, use.entered = ability, task.seat, task.entered
        state.use_count += 1


def renew_uses(state: State) -> None:
    """A turn begins."""
    count = state.use_count
    state.use_count = 0
    for index in range(count):
        use, kept = state.uses[index], state.uses[state.use_count]
        if state.abilities[use.ability].per_game:
            kept.ability, kept.seat, kept.entered = use.ability, use.seat, use.entered
            state.use_count += 1
