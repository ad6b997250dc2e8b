"""Tries edits where the reader stops, the cheapest first, until a wording runs."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from enum import Enum
from functools import cache
from heapq import heappop, heappush
from typing import NamedTuple

from deckbuilder.cards.card import Card
from deckbuilder.cards.game import UNREADABLE, Game, ParseFailure
from deckbuilder.cards.proposal import english
from deckbuilder.cards.proposal.clauses import Clause, Role, clauses
from deckbuilder.cards.proposal.cuts import cuts
from deckbuilder.cards.proposal.edits import Edit, rewordings, widenings
from deckbuilder.progress import Progress, unwatched

MAX_LENGTH = 600  # characters; no card has room for more
MAX_READINGS = 150
LOOK_BACK = 2  # words; the phrase that was meant may begin before the reader stops
MOST_LOST = 0.6  # of a text, along with a price or a condition; more would make another card
LOOSENED = "It may leave out a price, condition or limit, so it may play stronger than the card."


class Change(Enum):
    KEPT = "kept"
    LEFT_OUT = "left out"
    ADDED = "added"


class Proposal(NamedTuple):
    original: str
    wording: str
    loosened: bool  # see LOOSENED

    def summary(self) -> str:
        """The changes in words, for where marks cannot be shown."""
        return " ".join(
            f"{change.value.capitalize()}: “{' '.join(words.split())}”."
            for change, words in self.changes()
            if change != Change.KEPT and english.words(words)
        )

    def changes(self) -> Iterator[tuple[Change, str]]:
        """Both texts in one, piece by piece."""
        old, new = (re.findall(r"\s*(?:[\w'’]+|\S)", text) for text in self[:2])
        was, now = ([piece.strip().lower() for piece in text] for text in (old, new))
        for tag, a, b, c, d in SequenceMatcher(None, was, now, autojunk=False).get_opcodes():
            if tag == "equal":
                yield Change.KEPT, "".join(old[a:b] if a and not c else new[c:d])
                continue
            if a < b:
                yield Change.LEFT_OUT, "".join(old[a:b])
            if c < d:
                yield Change.ADDED, "".join(new[c:d])


class _Attempt(NamedTuple):
    """In the order in which they are tried."""

    loosened: bool
    cost: int
    wording: str
    unread: int  # at most so many characters may follow a failure, or the edit was no help
    reworded: int = -1  # where the words that the last edit put in end
    unknown: bool = False  # as an Edit's


def propose(game: Game, card: Card, progress: Progress = unwatched) -> Proposal | None:
    """None if the card runs as it is, or if nothing near it both runs and makes sense."""
    original = card.wording
    if len(original) > MAX_LENGTH or not game.is_manual(card):
        return None
    readings = 0

    @cache
    def read(wording: str) -> ParseFailure | None:
        nonlocal readings
        readings += 1
        progress(readings, MAX_READINGS)
        return game.parse_failure(card.reworded(wording))

    waiting, seen = [_Attempt(False, 0, original, len(original))], set()
    while waiting and readings < MAX_READINGS:
        loosened, cost, wording, unread, reworded, unknown = heappop(waiting)
        if wording in seen or not english.words(wording):
            continue
        seen.add(wording)
        if (failure := read(wording)) is None:
            return Proposal(original, wording, loosened or unknown)
        if failure.expected and len(wording) - failure.end > unread:
            continue
        expected = set(failure.expected)
        starts = [word.start() for word in english.WORD.finditer(wording, 0, failure.start)]
        for start in starts[-LOOK_BACK:] if expected else ():
            if earlier := read(wording[:start] + UNREADABLE):
                expected.update(earlier.expected)
        for edit in _edits(wording, failure, sorted(expected)):
            # A clause is left out for what the card says, not for what an edit made of it.
            if edit.start < reworded <= edit.end:
                continue
            if edit.loosens and (loosened or edit.end - edit.start > len(wording) * MOST_LOST):
                continue
            attempt = _Attempt(
                loosened or edit.loosens,
                cost + edit.cost,
                edit.apply(wording),
                len(wording) - max(edit.end, failure.end + 1),
                edit.start + len(edit.text) if edit.text else -1,
                unknown or edit.unknown,
            )
            heappush(waiting, attempt)
    return None


def _edits(text: str, failure: ParseFailure, expected: list[str]) -> Iterator[Edit]:
    start, end = failure.start, failure.end
    if failure.expected:
        yield from rewordings(text, start, end, expected)
    parts = clauses(text)
    at_fault = [at for at, each in enumerate(parts) if each.start < end and each.end >= start]
    # Between two clauses, either may be the cause.
    begun = sum(each.start < start for each in parts)
    for at in at_fault or range(max(0, begun - 1), min(len(parts), begun + 1)):
        yield from widenings(text, parts[at], start, end)
        unknown = _has_unknown_verb(text, parts[at], start)
        yield from (cut._replace(unknown=unknown) for cut in cuts(text, parts, at))


def _has_unknown_verb(text: str, clause: Clause, stop: int) -> bool:
    """Whether the reader stops at the verb of an order. An offer or an exclamation is no price."""
    if clause.role != Role.EFFECT or "may" in clause.words or text.startswith("!", clause.end):
        return False
    return english.BEFORE_VERB.issuperset(english.words(text[clause.start : stop]))
