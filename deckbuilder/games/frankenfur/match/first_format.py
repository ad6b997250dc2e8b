"""Carries over a game that was saved in format 1.

Its piles and Labs are as today's. Its card text was laid out differently, in steps that the save
does not hold, so an effect that had begun is placed by how many steps it had left.
"""

import re
from typing import Any

from deckbuilder.cards.card import Card
from deckbuilder.engine.piles import push
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import (
    ACTIONS,
    LAB_STATS,
    TURN_FACTS,
    Cause,
    Pick,
    Ref,
    Stat,
    To,
    Trigger,
    Verb,
    Zone,
)
from deckbuilder.games.frankenfur.program import TAKEN, CardDefinition
from deckbuilder.games.frankenfur.rules import opening, picks, zones
from deckbuilder.games.frankenfur.rules.abilities import go_to
from deckbuilder.games.frankenfur.rules.agenda import clockwise, source_of
from deckbuilder.games.frankenfur.rules.names import add_name, share_names
from deckbuilder.games.frankenfur.rules.selectors import seats_of
from deckbuilder.games.frankenfur.rules.spots import energy_spot, pile_spot
from deckbuilder.games.frankenfur.rules.state import (
    PLACES,
    SLOTS,
    Ask,
    Phase,
    State,
    Task,
    TaskKind,
)
from deckbuilder.games.frankenfur.rules.triggers import ready

Data = dict[str, Any]
Log = list[list[Any]]  # each line's kind, text, seat and public text

AS_UNPLAYED = 1 << Trigger.BECOMES_ENERGY | 1 << Trigger.SCRAPS | 1 << Trigger.RETURNED
DISCARDS = ("scrap", "discard", "mill", "destroy")
DISCARDED = r"(\n|discarded |put |, | and ){}([.,]| and | ×| to draw| from the| went)"


def by_hand(state: State, cards: list[Card], saved: Data) -> dict[Card, bool]:
    """The cards that were played by hand, as far as that can be told. None has reminders."""
    log, position = saved["log"], saved["position"]
    manual, played = _lines(log, "manual"), _lines(log, "play")
    triggered, discards = _lines(log, "ability"), _lines(log, *DISCARDS)
    tasks = position["tasks"][: position["tasks_used"]]
    set_off = {task["card"] for task in tasks if task["job"] == TaskKind.ABILITY}
    kept = {}
    for number, (card, face) in enumerate(zip(cards, state.faces, strict=True)):
        name = card.name
        ran = f" played {name}.\n" in played or f"\n{name} triggered.\n" in triggered
        if face.manual or f"\n{name} is " in manual:
            kept[card] = False
        elif not ran and number not in set_off:
            listed = re.search(DISCARDED.format(re.escape(name)), discards)
            if _would_have_acted(state, face, discarded=bool(listed)):
                kept[card] = False
    return kept


def _lines(log: Log, *kinds: str) -> str:
    return "\n".join(["", *(text for kind, text, *_ in log if kind in kinds), ""])


def _would_have_acted(state: State, face: CardDefinition, discarded: bool) -> bool:
    """Of a card that was never played. Only "when discarded" could then run outside a Lab."""
    uses = (face.energy_vp, face.numbers[Stat.CANNON_VP], face.numbers[Stat.DEFENSE_VP])
    if uses != (face.vp,) * len(uses) or face.numbers[Stat.WEIGHT] != 1 or face.other_triggers:
        return True
    if face.numbers[Stat.COLORS].bit_count() != 1:
        return True
    for ability in state.abilities[face.first_ability : face.end_ability]:
        if ability.own and ability.trigger == Trigger.DISCARDED:
            is_sure = not ability.upgrade and state.steps[ability.first].verb != Verb.IF
            as_energy = (state.selectors[ability.subject].zones >> Zone.ENERGY) & 1
            if as_energy or (discarded and is_sure):
                return True
    return bool(face.own_triggers & AS_UNPLAYED)


def widened(position: Data) -> Data:
    """With the fields that a position has gained, as they are when no text has used them."""
    gained = {"points": 0, "aside": {"count": 0, "cards": []}}
    seats = [seat | gained | {"used": _padded(seat["used"], ACTIONS)} for seat in position["seats"]]
    lab = [held | {"changes": _padded(held["changes"], LAB_STATS)} for held in position["lab"]]
    return position | {"seats": seats, "lab": lab, "lasting": []}


def _padded(numbers: list[int], length: int) -> list[int]:
    return numbers + [0] * (length - len(numbers))


def restore(state: State, position: Data, log: Log) -> set[int]:
    """Gives the cards whose effects could not be carried over."""
    opening.set_up(state, 0)
    state.load_data(widened(position))
    for place, held in enumerate(state.lab):
        held.seat, held.entered_on = place // SLOTS, 0
        if held.card == NONE:
            zones.vacate(state, place)
    for seat in state.seats:
        taken = seat.used if seat.index == state.active else []
        seat.done = _padded([max(times, 0) for times in taken], TURN_FACTS)
    alive = next((seat for kind, _, seat, _ in log if kind == "alive"), None)
    state.first_alive = NONE if alive is None else alive
    if position["playing"] != NONE:
        push(state.seats[state.active].playing, position["playing"])
    if state.ask == Ask.STARTER:
        state.option_spots.load_data(position["option_cards"])
    elif state.ask != Ask.ACTION:
        state.ask = Ask.NOTHING  # the first task asks again
    waiting, index = [], state.agenda
    while index != NONE:
        waiting.append(state.tasks[index])
        state.tasks[index].index, index = index, state.tasks[index].next
    return {task.card for task in waiting if not _carry_over(state, task, waiting, position)}


def _carry_over(state: State, task: Task, waiting: list[Task], position: Data) -> bool:
    task.parent, task.amount, task.sure, task.cause = NONE, 0, False, Cause.ANY
    if task.job in (TaskKind.CANNON, TaskKind.ATTACK):
        task.cause = Cause.CANNON if state.phase == Phase.CANNON else Cause.ATTACK
    elif task.job == TaskKind.BURY:
        task.card = position["playing"]
    if task.job != TaskKind.ABILITY:
        return True
    old, face = position["tasks"][task.index], state.faces[task.card]
    if face.first_ability + old["ability"] >= face.end_ability:
        task.job = TaskKind.DONE
        return False
    ready(state, task, face.first_ability + old["ability"], task.card)
    task.other, task.declinable, task.unspent = old["other"], old["declinable"], False
    for threat in waiting:
        if threat.wave == task.wave and threat.job in (TaskKind.ARRIVE, TaskKind.ATTACK):
            task.parent = threat.index
    ability, spot = state.abilities[task.ability], source_of(state, task)
    if spot == NONE:
        is_played = ability.trigger == Trigger.PLAYED and task.card == position["playing"]
        spot = pile_spot(Zone.PLAYING if is_played else Zone.GRAVEYARD, task.seat)
    add_name(state, task.index, task.card, spot, 1 << Ref.THIS | ability.own << Ref.SUBJECT)
    if old["step"] != NONE:
        task.end = ability.end
        _resume(state, task, old, position)
    return True


def _step_with(state: State, task: Task, steps_left: int) -> int:
    """The step from which format 1 had so many to go, or the nearest."""
    ability, left = state.abilities[task.ability], 0
    counts: dict[int, int] = {}
    for at in reversed(range(ability.first, ability.end)):
        step = state.steps[at]
        if step.verb == Verb.LOOK and any(_takes_from(state, later, at) for later in counts):
            continue  # a look was one step with what it takes
        if step.verb < Verb.IF or step.verb in (Verb.IF, Verb.PAID):
            left += 1 + step.searches  # a search's shuffle was a step
        if step.verb < Verb.IF:
            counts[at] = left
    return min(counts, key=lambda at: abs(counts[at] - steps_left))


def _takes_from(state: State, at: int, look: int) -> bool:
    step, seen = state.steps[at], state.selectors[state.steps[look].cards].named
    if step.cards == NONE or step.to != To.HAND:
        return False
    return state.selectors[step.cards].among & seen != 0


def _resume(state: State, task: Task, old: Data, position: Data) -> None:
    at = _step_with(state, task, old["end"] - old["step"])
    earlier = range(at - 1, state.abilities[task.ability].first - 1, -1)
    last = {state.steps[before].verb: before for before in reversed(earlier)}
    may, look, loop = last.get(Verb.MAY), last.get(Verb.LOOK), last.get(Verb.NEXT_PLAYER)
    start = at - 1 if may == at - 1 else at
    if loop is not None and at < state.steps[loop].jump:
        _split_by_player(state, task, old["actor"], old["waiting"], loop, start, at)
    task.did = old["did"] or old["left"] > 0
    task.declinable = False
    if may is not None:
        task.refusal = state.steps[may].jump
        if old["declinable"] and old["left"]:  # it is still open, and is asked afresh
            go_to(state, task, may)
            return
    if look is not None:
        _begin(state, task, look)
        task.left = old["window"]
        picks.go_on(state, task, state.steps[look])
    if old["left"] == 0:
        go_to(state, task, at + 1)
    elif state.steps[at].cards == NONE or state.steps[at].verb == Verb.LOOK:
        go_to(state, task, at)
    else:
        _resume_picks(state, task, old, at)
        if start == may and state.steps[may].merged and not task.taken:
            # "You may put one into your hand" was "up to one".
            task.declinable = state.steps[may].optional and position["declinable"]


def _begin(state: State, task: Task, at: int) -> None:
    task.step = at
    picks.begin_step(state, task, state.steps[at])


def _resume_picks(state: State, task: Task, old: Data, at: int) -> None:
    _begin(state, task, at)
    step = state.steps[at]
    selector = state.selectors[step.cards]
    if selector.pick != Pick.ALL:
        task.taken, task.left = max(task.left - old["left"], 0), old["left"]
    for place in range(PLACES):
        if (old["chosen"] >> place) & 1:
            add_name(state, task.index, state.lab[place].card, place, TAKEN)
    if step.to == To.HAND and selector.zones & (1 << Zone.DECK | 1 << Zone.GRAVEYARD):
        # A Party search sees no more cards in place of those that it has taken.
        hand = state.seats[task.actor].hand
        for card in hand.cards[hand.count - task.taken : hand.count]:
            add_name(state, task.index, card, pile_spot(Zone.HAND, task.actor), TAKEN)
    if picks.has_one_host(state, selector):
        task.from_place = old["from_place"]
    is_held = old["held_place"] != NONE
    if is_held and (selector.zones >> Zone.ENERGY) & 1:
        task.held_card, task.held_spot = old["held_card"], energy_spot(old["held_place"])
    elif step.other != NONE and (is_held or state.selectors[step.other].pick != Pick.SPREAD):
        task.to_place = old["to_place"]


def _split_by_player(
    state: State, task: Task, actor: int, waiting: int, loop: int, start: int, at: int
) -> None:
    """Every player did one step before any did the next, so each gets a task for what is left.

    This task becomes the actor's. `start` is the step `at`, or its "may".
    """
    after = state.steps[loop].jump
    seats = seats_of(state, task, state.steps[loop - 1].who)
    go_to(state, _copy_behind(state, task), after)
    task.end = after - 1
    others = [clockwise(state, actor, steps) for steps in range(1, state.players)]
    for seat in reversed(others):
        if (seats >> seat) & 1:
            copy = _copy_behind(state, task)
            copy.other = seat
            go_to(state, copy, start if (waiting >> seat) & 1 else at + 1)
    task.other = actor


def _copy_behind(state: State, task: Task) -> Task:
    copy = state.tasks[state.tasks_used].load_data(task.to_data())
    copy.index = task.next = state.tasks_used
    copy.declinable = False
    state.tasks_used += 1
    share_names(state, task.index, copy.index, ~0)
    return copy
