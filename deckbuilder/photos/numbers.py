"""Learns where each number is printed, and reads it there."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from deckbuilder.cards.card import Card
from deckbuilder.cards.game import Game, NumberField
from deckbuilder.photos import ocr
from deckbuilder.photos.geometry import Array, rectangle
from deckbuilder.photos.lines import SURE, Line, evened

NEAR = 35  # two numbers this close are in one place
LOOKALIKES = str.maketrans("OoIl|−–—", "00111---")


class Number(NamedTuple):
    value: int
    print: Line
    alone: bool  # on its line
    label: str = ""  # the key of the field that is named beside it


class Example(NamedTuple):
    card: Card
    lines: list[Line]  # all but its name and text


def read_number(
    game: Game,
    field: NumberField,
    kind: str,
    lines: list[Line],
    pixels: Array,
    examples: Sequence[Example],
) -> tuple[str, bool]:
    """The field's value on a card of that type, or "", and whether it is sure."""
    taught = [
        (card, _numbers(game, field, printed))
        for card, printed in examples
        if card.number(field.key) is not None
    ]
    numbers = _numbers(game, field, lines)
    labelled = [each for each in numbers if each.label == field.key]
    label_was_right = [
        each.value == card.number(field.key)
        for card, printed in taught
        for each in printed
        if each.label == field.key
    ]
    if labelled and sum(label_was_right) >= 0.8 * len(label_was_right):
        number, proven = labelled[0], len(labelled) == 1 and bool(label_was_right)
        box = _box([number.print])
    else:
        prints, proven = _place(field, kind, taught)
        if not prints:
            return "", False
        box = _box(prints)
        near = [each for each in numbers if _distance(each.print, box.mean(axis=0)) < NEAR]
        if not near:
            value, chance = _voted(field, pixels, box, None)
            return value, proven and chance > 0.97
        number = min(near, key=lambda each: _distance(each.print, box.mean(axis=0)))
        proven &= number.label in ("", field.key)
    if not number.alone:
        # A stroke between two numbers can be read as a 1, so its length must be usual too.
        digits = len(str(number.value))
        is_usual = any(len(str(card.number(field.key))) >= digits for card, _ in taught)
        return str(number.value), proven and is_usual and min(number.print.chances) > SURE
    value, chance = _voted(field, pixels, box, number)
    return value, proven and chance > SURE


def _numbers(game: Game, field: NumberField, lines: list[Line]) -> list[Number]:
    """The numbers in these lines that the field could hold."""
    found = []
    labels = [(key, line, span) for line in lines for key, span in _labels(game, line.text)]
    for line in lines:
        beside = [(key, span) for key, each, span in labels if each is line]
        for value, start, end in _values(field, line.text):
            # "Cost 3 Bonus 9" names each number first, and "3 VP" last.
            if beside and not re.search(r"\d", line.text[: beside[0][1][0]]):
                keys = [key for key, span in beside if 0 <= start - span[1] <= 3]
            else:
                keys = [key for key, span in beside if 0 <= span[0] - end <= 1]
            label = field.key if field.key in keys else "".join(keys[:1])
            found.append(Number(value, line.part(start, end), end - start == len(line.text), label))
    for key, line, _ in labels:
        if found and not re.search(r"\d", line.text):
            reaches = [_distance(each.print, line.middle) for each in found]
            nearest = int(np.argmin(reaches))
            reach = line.width / 2 + 1.3 * found[nearest].print.height
            if reaches[nearest] < reach and not found[nearest].label:
                found[nearest] = found[nearest]._replace(label=key)
    return found


def _labels(game: Game, text: str) -> list[tuple[str, tuple[int, int]]]:
    """The fields that a line names, and where. "Cost" in "Defense Cost" names none."""
    keys = {
        name.lower(): field.key
        for field in game.fields
        for name in (field.key, field.label, field.short, *field.synonyms)
        if name.replace(" ", "").isalpha()
    }
    names = "|".join(map(re.escape, sorted(keys, key=len, reverse=True)))
    found = re.finditer(f"(?<![a-z])(?:{names})(?![a-z])", text, re.IGNORECASE | re.ASCII)
    return [(keys[each[0].lower()], each.span()) for each in found]


def _values(field: NumberField, text: str) -> list[tuple[int, int, int]]:
    """Each value that the field allows, with its start and end."""
    text = text.translate(LOOKALIKES) if len(text) <= 2 else re.sub("[−–—]", "-", text)
    if field.ignored:
        pattern = field.ignored.removesuffix("$")
        text = re.sub(pattern, lambda ignored: "_" * len(ignored[0]), text)
    sign = "[+-]?" if field.low < 0 else r"\+?"
    found = [
        (int(each[0].replace("_", "")), *each.span())
        for each in re.finditer(rf"{sign}[0-9][0-9_]*", text)
    ]
    return [each for each in found if field.low <= each[0] <= field.high]


def _place(
    field: NumberField, kind: str, taught: list[tuple[Card, list[Number]]]
) -> tuple[list[Line], bool]:
    """The field as it was printed in the place that explains most cards, and if that is proven."""
    ranked = []
    for card, numbers in taught:
        for start in (each for each in numbers if each.value == card.number(field.key)):
            merit, prints = 0.0, []
            for other, printed in taught:
                near = [a for a in printed if _distance(a.print, start.print.middle) < NEAR]
                right = [each.print for each in near if each.value == other.number(field.key)]
                # Another type may be laid out differently.
                weight = 1 if other.type == kind else 0.2
                merit += weight * (1 if right else -1 if near else -0.2)
                prints += right[:1]
            ranked.append((merit, start.print.middle, prints))
    if not ranked:
        return [], False
    merit, middle, prints = max(ranked, key=lambda each: each[0])
    rivals = [each[0] for each in ranked if np.linalg.norm(each[1] - middle) > 2 * NEAR]
    return prints, len(prints) > 1 and merit > max([0, *rivals]) + 0.3


def _box(prints: list[Line]) -> Array:
    """Round all of these, with room for two digits."""
    x, y = np.median([each.middle for each in prints], axis=0)
    high = float(np.median([each.height for each in prints]))
    wide = max(1.1 * high, *(each.width for each in prints))
    return rectangle(x - wide / 2, y - high / 2, x + wide / 2, y + high / 2)


def _voted(field: NumberField, pixels: Array, box: Array, seen: Number | None) -> tuple[str, float]:
    """The value that most readings of a box give, and their chance, which is 0 if any dissents."""
    votes = [(seen.value, min(seen.print.chances))] if seen else []
    middle = box.mean(axis=0)
    for scale, prepare in ((1, np.asarray), (0.85, evened), (1.15, np.asarray)):
        said = ocr.read(prepare(ocr.strip(pixels, middle + scale * (box - middle))))
        for value, start, end in _values(field, said.text)[:1]:
            votes.append((value, min(said.chances[start:end])))
        if len(votes) == 2 and votes[0][0] == votes[1][0] and min(v[1] for v in votes) > SURE:
            break
    if not votes:
        return "", 0
    best = max(votes, key=lambda vote: sum(chance for a, chance in votes if a == vote[0]))[0]
    agreed = sorted(chance for value, chance in votes if value == best)
    dissent = any(value != best and chance > 0.6 for value, chance in votes)
    return str(best), 0 if dissent or len(agreed) < 2 else agreed[-1]


def _distance(line: Line, point: Array) -> float:
    return float(np.linalg.norm(line.middle - point))
