"""Works out the odds of drawing groups of cards, for each turn."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckbuilder.analysis.answer import Answer
from deckbuilder.analysis.estimates import exactly
from deckbuilder.analysis.figures import Bar, Series
from deckbuilder.analysis.odds import Odds, Want
from deckbuilder.analysis.request import SimulationRequest
from deckbuilder.analysis.units import EXACT_PERCENT
from deckbuilder.cards.query import Counts
from deckbuilder.errors import UserError
from deckbuilder.games.frankenfur.analysis.draws import (
    BUILT_IN_WANTS,
    blanks,
    cards_seen,
    draft_note,
)
from deckbuilder.games.frankenfur.description import PARTY
from deckbuilder.phrases import counted, sentences

TURNS = range(11)  # 0 is the opening hand
SECOND = "Whoever starts draws too, so going second changes these only in Party Mode."


class Chances(NamedTuple):
    by_group: list[Series]
    by_turn: list[Series]
    problem: str
    draft_note: str


def chances(
    request: SimulationRequest,
    searches: Sequence[tuple[str, int]],
    second: bool,
    counts: Mapping[str, Counts],
) -> Answer:
    deck, own = request.deck, [Want(*search) for search in searches]
    empty = blanks(deck)
    groups = [*BUILT_IN_WANTS.items(), *((f"{w.at_least}+ of {w.query}", (w,)) for w in own)]
    if len(own) > 1:
        groups.append(("All your searches", tuple(own)))
    seen = [cards_seen(deck, turn, second) for turn in TURNS]
    titles = [f"Turn {turn}" if turn else "Opening" for turn in TURNS]
    by_group: list[Series] = []
    problem = ""
    for name, wants in groups:
        try:
            odds = Odds(deck, request.catalog, wants, counts, empty)
        except UserError as error:
            if not by_group:
                raise
            problem = str(error)
            continue
        bars = [
            Bar(
                str(turn or "Opening"),
                exactly(float(odds.within(cards))),
                note=f"{title}: {cards} cards seen",
            )
            for turn, title, cards in zip(TURNS, titles, seen, strict=True)
        ]
        held = f" ({counted(odds.copies[0], 'card')})" if len(wants) == 1 else ""
        by_group.append(Series(name + held, EXACT_PERCENT, bars, top=1))
    by_turn = [
        Series(title, EXACT_PERCENT, [Bar(g.title, g.bars[n].estimate) for g in by_group], top=1)
        for n, title in enumerate(titles)
    ]
    size = counted(deck.size + empty, "card")
    byline = sentences(
        f"Exact, for {size}: one draw a turn, no card text, no pilot.",
        SECOND if second and deck.mode != PARTY.key else "",
    )
    return Answer(Chances(by_group, by_turn, problem, draft_note(empty)), byline, None)
