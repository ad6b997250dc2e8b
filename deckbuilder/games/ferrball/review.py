"""Checks that a play deck has the cards that its number of players needs."""

from collections.abc import Mapping

from deckbuilder.cards.card import Card
from deckbuilder.cards.game import ParseFailure, Review
from deckbuilder.engine.records import NONE
from deckbuilder.games.ferrball.description import CHARACTER, CODE, DIAL, PLAY_DECK, TRAP, code_of
from deckbuilder.games.ferrball.effects import Verb
from deckbuilder.games.ferrball.wording import parse_text
from deckbuilder.phrases import counted, listed


def review(cards: Mapping[Card, int], players: int, length: int) -> Review:
    problems = missing_roles(cards, players, length)
    needed, held = _opening_hands(cards, players), _holdable(cards)
    if held < needed:
        problems.append(
            f"Needs {counted(needed - held, 'more card')} for opening hands: {players} players "
            f"may draw {needed}, and traps, characters and code cards do not count."
        )
    codes = [card for card in cards if card.type == CODE.name]
    problems += [
        f"{card.name} is too short: the code has {length} slots."
        for card in codes
        if len(code_of(card, length)) < length
    ]
    settable, by_hand = _settable(cards, length)
    unsettable = []
    for card in codes:
        missing = [
            f"slot {slot + 1} to {digit}"
            for slot, digit in enumerate(code_of(card, length))
            if (slot, digit) not in settable
        ]
        if missing:
            unsettable.append(f"{card.name} cannot be set: no card sets {listed(missing, 'or')}.")
    if unsettable and by_hand:
        return Review(
            tuple(problems), (*unsettable, f"{listed(by_hand)}, played by hand, may do it.")
        )
    return Review((*problems, *unsettable))


def missing_roles(cards: Mapping[Card, int], players: int, length: int) -> list[str]:
    """Without these, a game cannot even be dealt."""
    problems = []
    if (short := players - _count(cards, CHARACTER.name)) > 0:
        problems.append(f"Needs {counted(short, 'more character')}: each player takes one.")
    if (short := players - len(different_codes(cards, length))) > 0:
        problems.append(f"Needs {counted(short, 'more code card')}: each player's is different.")
    return problems


def different_codes(cards: Mapping[Card, int], length: int) -> list[Card]:
    """One card for each code that fills the row."""
    found = {
        code_of(card, length): card for card in reversed(list(cards)) if card.type == CODE.name
    }
    return [card for code, card in sorted(found.items()) if len(code) == length and all(code)]


def highlights(cards: Mapping[Card, int]) -> list[tuple[str, str]]:
    traps = _count(cards, TRAP.name)
    drawn = _holdable(cards) + traps
    if not drawn:
        return []
    return [
        ("Known cards to draw", f"{drawn:,}"),
        ("Dials among them", f"{_count(cards, DIAL.name) / drawn:.0%}"),
        ("Traps among them", f"{traps / drawn:.0%}"),
    ]


def _count(cards: Mapping[Card, int], *types: str) -> int:
    return sum(count for card, count in cards.items() if card.type in types)


def _holdable(cards: Mapping[Card, int]) -> int:
    return sum(cards.values()) - _count(cards, CHARACTER.name, CODE.name, TRAP.name)


def _opening_hands(cards: Mapping[Card, int], players: int) -> int:
    """The most that the players could draw, whichever characters they are dealt."""
    carries = []
    for card, count in cards.items():
        if card.type == CHARACTER.name:
            text = parse_text(card.wording, card.type)
            more = 0 if isinstance(text, ParseFailure) else text.modifiers["carry"]
            carry = max(0, (card.number("carry") or 0) + more)
            carries += [carry] * min(count, PLAY_DECK.players[-1])
    return sum(sorted(carries)[-players:])


def _settable(cards: Mapping[Card, int], length: int) -> tuple[set[tuple[int, int]], list[str]]:
    """Each slot and digit that the play deck can set, and its Dials that are played by hand.

    A character's Ability does not count: only one player has it.
    """
    found: set[tuple[int, int]] = set()
    swaps, by_hand = False, []
    for card in cards:
        text = parse_text(card.wording, card.type)
        if isinstance(text, ParseFailure):
            if card.type == DIAL.name:
                by_hand.append(card.name)
        elif card.type != CHARACTER.name:
            for step in (*text.played, *text.ability):
                if step.verb == Verb.SWAP:
                    swaps = True
                elif step.verb == Verb.SET:
                    slots = [slot for slot in range(length) if step.slot in (NONE, slot)]
                    digits = [digit for digit in range(10) if step.digits >> digit & 1]
                    found |= {(slot, digit) for slot in slots for digit in digits}
    if swaps:
        found = {(slot, digit) for slot in range(length) for _, digit in found}
    return found, by_hand
