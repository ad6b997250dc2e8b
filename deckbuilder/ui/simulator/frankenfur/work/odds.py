"""Works out the odds of drawing groups of cards, for each turn."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from deckbuilder.analysis.estimates import Estimate
from deckbuilder.analysis.frankenfur.draws import BUILT_IN_WANTS, cards_seen
from deckbuilder.analysis.odds import Odds, Want
from deckbuilder.analysis.units import EXACT_PERCENT
from deckbuilder.cards.deck import Entry
from deckbuilder.cards.query import Counts
from deckbuilder.errors import UserError
from deckbuilder.games.frankenfur.game import PARTY
from deckbuilder.phrases import counted
from deckbuilder.ui.simulator.figures import Bar, Series
from deckbuilder.ui.simulator.frankenfur.work import studies
from deckbuilder.ui.simulator.page import Answer
from deckbuilder.ui.simulator.question import Question

TURNS = range(11)  # 0 is the opening hand


class Chances(NamedTuple):
    by_group: list[Series]
    by_turn: list[Series]
    problem: str


def chances(
    question: Question,
    searches: Sequence[tuple[str, int]],
    second: bool,
    counts: Mapping[str, Counts],
) -> Answer:
    draft, own = question.deck, [Want(*search) for search in searches]
    # No search finds a card without a name.
    deck = replace(draft, entries={**draft.entries, "": Entry("", studies.blanks(draft))})
    groups = [*BUILT_IN_WANTS.items(), *((f"{w.at_least}+ of {w.query}", (w,)) for w in own)]
    if len(own) > 1:
        groups.append(("All your searches", tuple(own)))
    seen = [cards_seen(deck, turn, second) for turn in TURNS]
    titles = [f"Turn {turn}" if turn else "Opening" for turn in TURNS]
    by_group: list[Series] = []
    problem = ""
    for name, wants in groups:
        try:
            odds = Odds(deck, question.catalog, wants, counts)
        except UserError as error:
            if not by_group:
                raise
            problem = str(error)
            continue
        bars = [
            Bar(str(turn or "Opening"), _exactly(odds, cards), note=f"{title}: {cards} cards seen")
            for turn, title, cards in zip(TURNS, titles, seen, strict=True)
        ]
        held = f" ({counted(odds.copies[0], 'card')})" if len(wants) == 1 else ""
        by_group.append(Series(name + held, EXACT_PERCENT, bars, top=1))
    by_turn = [
        Series(title, EXACT_PERCENT, [Bar(g.title, g.bars[n].estimate) for g in by_group], top=1)
        for n, title in enumerate(titles)
    ]
    byline = (
        f"Exact, for all {counted(deck.size, 'card')}: one draw a turn, no card text, no pilot."
    )
    byline += studies.draft_note(draft)
    if second and deck.mode != PARTY.key:
        byline += " Whoever starts draws too, so going second changes these only in Party Mode."
    return Answer(Chances(by_group, by_turn, problem), byline, None)


def _exactly(odds: Odds, cards: int) -> Estimate:
    chance = float(odds.within(cards))
    return Estimate(chance, chance, chance)
