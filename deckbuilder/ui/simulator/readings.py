"""What the live figures know of a deck, and of its last edit."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from deckbuilder.cards.deck import Deck
from deckbuilder.errors import UserError
from deckbuilder.library.history import differences
from deckbuilder.phrases import counted
from deckbuilder.ui.simulator.coverage import Coverage
from deckbuilder.ui.simulator.figures import Figure
from deckbuilder.ui.simulator.parts import part
from deckbuilder.ui.simulator.question import Question
from deckbuilder.ui.simulator.runs import Run

NAMED = 4  # cards of one edit


class Reading(NamedTuple):
    """What a game's `live.measure` yields. It gets the last one shown back, with the next deck."""

    deck: Deck
    edit: str  # what the figures' changes are due to
    figures: Sequence[Figure]
    byline: str  # the games and their pilots
    opponents: Sequence[Deck]
    coverage: Coverage
    memory: Any = None  # the game's own


def edit_between(before: Deck, after: Deck) -> str:
    """Such as "+1 Wolf Head, −1 Bat Arms"."""
    changes = sorted(differences(before.cards, after.cards), key=lambda c: c.after < c.before)
    steps = [change.after - change.before for change in changes]
    if len(changes) > NAMED:
        moved = {"in": sum(n for n in steps if n > 0), "out": -sum(n for n in steps if n < 0)}
        return ", ".join(f"{counted(n, 'card')} {way}" for way, n in moved.items() if n)
    return ", ".join(
        f"{'+' if step > 0 else '−'}{abs(step)} {change.name}"
        for step, change in zip(steps, changes, strict=True)
    )


def readings(
    run: Run, question: Question, last: Reading | None, first: Deck | None
) -> Iterator[Reading]:
    """For a worker. `first` is the deck that an edit is measured from if there is no `last`."""
    measure = part(question.catalog.game, "live").measure
    run.progress()  # that import was slow
    if last is None and first and first.size and edit_between(first, question.deck):
        # The edit came before any figures did, as during the compile.
        with suppress(UserError):
            last = next(measure(run, question._replace(deck=first), None))
    yield from measure(run, question, last)
