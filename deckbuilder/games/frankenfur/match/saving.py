"""Reopens a saved game, whose cards may be read differently by now.

A position refers to steps and abilities by their numbers at the table, and those shift whenever
any card's reading changes. So a save notes each card's layout.
"""

import zlib
from bisect import bisect_right
from typing import Any, NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.engine.records import NONE
from deckbuilder.games.frankenfur.effects import Act
from deckbuilder.games.frankenfur.match import first_format
from deckbuilder.games.frankenfur.match.initial_state import lay_table
from deckbuilder.games.frankenfur.match.setup import Setup
from deckbuilder.games.frankenfur.rules import lasting, standing
from deckbuilder.games.frankenfur.rules.state import EVERY_LAB, Ask, State, TaskKind

# What a replay must arrive at. Every format has these fields.
GAME_FIELDS = ("chance", "turn", "active", "phase", "doomsday", "over", "chooser")
SEAT_FIELDS = ("turn", "alive_turn", "out", "hand", "deck", "graveyard", "energy", "energy_places")
LAB_FIELDS = ("card", "counters", "sabotaged")


class Layout(NamedTuple):
    """Where a card's text lies among the table's."""

    first_step: int
    first_ability: int
    shape: int  # a hash of its abilities and steps, whatever their numbers
    by_hand: bool
    reminds: bool


def layouts(state: State) -> list[Layout]:
    ends = [face.first_step for face in state.faces[1:]] + [len(state.steps)]
    found = []
    for face, end in zip(state.faces, ends, strict=True):
        first, own = face.first_step, state.abilities[face.first_ability : face.end_ability]
        shape = [number for each in own for number in (each.trigger, each.first - first)]
        for step in state.steps[first:end]:
            shape += step.verb, step.jump and step.jump - first, step.to, step.stat, step.until
            for index in (step.cards, step.other):
                if index != NONE:
                    cards = state.selectors[index]
                    shape += cards.zones, cards.whose, cards.pick, cards.among, cards.named
        digest = zlib.crc32(str([int(number) for number in shape]).encode())
        found.append(Layout(first, face.first_ability, digest, bool(face.manual), end > first))
    return found


def saved_table(setup: Setup, saved: dict[str, Any]) -> tuple[State, list[Card]]:
    """A card that was played by hand stays so for the rest of that game."""
    state, cards = lay_table(setup)
    if saved["format"] == 1:
        return lay_table(setup, by_hand=first_format.by_hand(state, cards, saved))
    stored = zip(cards, _stored_layouts(saved["position"]), strict=True)
    by_hand = {card: layout.reminds for card, layout in stored if layout.by_hand}
    return lay_table(setup, by_hand=by_hand) if by_hand else (state, cards)


def _stored_layouts(position: dict[str, Any]) -> list[Layout]:
    return [Layout(*layout) for layout in position["layouts"]]


def is_same(replayed: dict[str, Any], stored: dict[str, Any]) -> bool:
    """Whether two positions have the same cards, Counters, changes and question."""
    if "layouts" not in stored:
        stored = first_format.widened(stored)
    return _facts(replayed) == _facts(stored)


def _facts(position: dict[str, Any]) -> list[Any]:
    facts = [position[field] for field in GAME_FIELDS]
    for seat in position["seats"][: position["players"]]:  # older saves list empty seats too
        facts += (seat[field] for field in (*SEAT_FIELDS, "points", "aside"))
        facts += seat["used"][: Act.CANNON]  # format 1 did not count shots
    for place, held in enumerate(position["lab"]):
        if held["card"] != NONE:
            facts += place, held["changes"], *(held[field] for field in LAB_FIELDS)
    facts += ((effect["card"], effect["target"]) for effect in position["lasting"])
    if position["ask"] > Ask.STARTER:
        facts.append(position["tasks"][position["agenda"]]["card"])
    return facts


def restore(state: State, saved: dict[str, Any]) -> set[int]:
    """Gives the cards whose effects could not be carried over. The rules must then advance."""
    if saved["format"] == 1:
        lost = first_format.restore(state, saved["position"], saved["log"])
    else:
        state.load_data(saved["position"])
        lost = _renumber(state, _stored_layouts(saved["position"]))
    for seat in state.seats:
        seat.modified = seat.ruled = True
    state.changed = state.linking = EVERY_LAB
    standing.refresh(state)
    return lost


def _renumber(state: State, stored: list[Layout]) -> set[int]:
    """What is running or lasting on a card whose shape has changed is dropped."""
    pairs = list(zip(stored, layouts(state), strict=True))
    changed = {card for card, (old, new) in enumerate(pairs) if old.shape != new.shape}
    steps = [new.first_step - old.first_step for old, new in pairs]
    abilities = [new.first_ability - old.first_ability for old, new in pairs]
    tasks, lost = state.tasks[: state.tasks_used], set()
    arriving = {task.card for task in tasks if task.job == TaskKind.ARRIVE}
    for task in tasks:
        if task.job == TaskKind.ABILITY and task.card in changed:
            lost.add(task.card)
            # An Experiment that was played in answer has no other task to bury it.
            task.job = TaskKind.DONE if task.card in arriving else TaskKind.BURY
            if task.index == state.agenda:
                state.ask = Ask.NOTHING
        elif task.job == TaskKind.ABILITY:
            task.ability += abilities[task.card]
            task.step += 0 if task.step == NONE else steps[task.card]
            task.end += steps[task.card]
            task.refusal += steps[task.card]
    for at in reversed(range(state.lasting_count)):
        effect = state.lasting[at]
        effect.step += steps[effect.card]
        if effect.card in changed:
            lost.add(effect.card)
            lasting.remove(state, at)
    uses, state.use_count = state.uses[: state.use_count], 0
    for use in uses:
        card = bisect_right(stored, use.ability, key=lambda layout: layout.first_ability) - 1
        if card not in changed:
            use.ability += abilities[card]
            state.uses[state.use_count].load_data(use.to_data())
            state.use_count += 1
    return {card for card in lost if not stored[card].by_hand}
