"""Turns the window's questions into the simulator's."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from deckbuilder.analysis.frankenfur import comparison
from deckbuilder.analysis.frankenfur.loop import SCORE_TURN
from deckbuilder.analysis.frankenfur.study import Example, Study, has_samples, usual_opponents
from deckbuilder.analysis.frankenfur.tuner import FILLER
from deckbuilder.analysis.units import INTERVALS, MEAN, PERCENT, POINTS
from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.formats.starters import starter_decks
from deckbuilder.games.frankenfur.game import FRANKENFUR, PARTY, missing_parts
from deckbuilder.games.frankenfur.setup import Player, Style
from deckbuilder.games.frankenfur.table import deal
from deckbuilder.phrases import counted, listed
from deckbuilder.ui.simulator.figures import Figure, Games
from deckbuilder.ui.simulator.question import Question

# A draft's empty places. A short deck would draw its best cards too often, and then deck out.
BLANK = FILLER._replace(name="Blank card")
FIRST_LOOK = 5_000
ALIVE_TURN = "“It’s Alive!” turn"
EARLY_SCORE = f"Score at turn {SCORE_TURN}"

_starters = lru_cache(maxsize=1)(starter_decks)  # read again only for a new catalog


def opponents_of(question: Question) -> list[Deck]:
    """None for a party deck, which every seat shares."""
    return [] if question.deck.mode == PARTY.key else rivals_of(question)


def rivals_of(question: Question) -> list[Deck]:
    """The chosen decks, or else the usual ones, whatever the deck's mode."""
    deck, catalog = question.deck, question.catalog
    if question.chosen:
        return question.chosen
    if has_samples(deck, catalog):
        return usual_opponents(deck, catalog, _starters(catalog), [])
    return usual_opponents(deck, catalog, [], question.saved())


def study_of(question: Question, against: Sequence[Deck] = (), **options: Any) -> Study:
    """Drafts, the opponents' too, are made up to size with blanks."""
    study = Study.of(question.deck, question.catalog, against, **options)
    others = tuple(
        replace(player, deck=padded(deck, question.catalog))
        for player, deck in zip(study.opponents, against, strict=True)
    )
    return replace(study, deck=padded(question.deck, question.catalog), opponents=others)


def is_contest(study: Study, *others: Sequence[Card]) -> bool:
    """If no deck can come alive, a win only says who took longer to deck out: it rewards idling."""
    decks = study.deck, *others, *(player.deck for player in study.opponents)
    return not all(map(missing_parts, decks))


def padded(deck: Deck, catalog: Catalog) -> tuple[Card, ...]:
    return deal(deck, catalog) + (BLANK,) * blanks(deck)


def in_company(question: Question, mode: str, **options: Any) -> tuple[Study, list[Deck]]:
    """With a pilot in every seat, and the decks that they bring: none to a party deck."""
    if mode == question.deck.mode == PARTY.key:
        style = options.pop("style", None) or Style.BEST_SCORE
        study = study_of(question, style=style, **options)
        return replace(study, opponents=(Player("its other seats", style),)), []
    opponents = rivals_of(question)
    return study_of(question, opponents, mode=mode, **options), opponents


def blanks(deck: Deck) -> int:
    return max(FRANKENFUR.limits(deck).least - deck.size, 0)


def draft_note(deck: Deck) -> str:
    empty = blanks(deck)
    return f" {counted(empty, 'blank card')} in the draft’s empty places." if empty else ""


def pilots(study: Study) -> str:
    """Of a comparison, which plays both alone and against others."""
    both = "best-score for the win rate, fastest for the rest"
    return f"Pilot: {both if study.opponents else 'fastest, playing alone'}."


def games_of(study: Study, examples: Sequence[Example]) -> Games:
    return [partial(study.replay, example) for example in examples]


def never_alive(study: Study) -> str:
    missing = missing_parts(study.deck)
    return f"never: no {missing}" if missing else "never"


def compared(study: Study, found: comparison.Figures) -> list[Figure]:
    """The win rate (or, with nobody to beat, how often it comes alive), the turn and the score."""
    alone = "Played alone by the fastest pilot"
    won, share, turn, score = found.win_rate, found.alive_share, found.alive_turn, found.early_score
    against = f"Played by the best-score pilot against {listed(o.name for o in study.opponents)}."
    return [
        Figure(study.win_rate_title, PERCENT, won.now, won.change, note=against)
        if study.opponents
        else Figure("Comes alive", PERCENT, share.now, share.change, note=f"{alone}."),
        Figure(
            ALIVE_TURN,
            MEAN,
            turn.now,
            turn.change,
            -1,
            f"{alone}. The mean over the games that come alive: {PERCENT.whole(share.now)}."
            + " The change is over those that come alive with both decks." * bool(turn.change),
            never_alive(study),
        ),
        Figure(EARLY_SCORE, POINTS, score.now, score.change, note=f"{alone}."),
    ]


def stages(games: int) -> list[int]:
    """A first look, and then all the games."""
    return sorted({min(FIRST_LOOK, games), games})


def byline(study: Study, deck: Deck, games: int, company: str) -> str:
    return f"{games:,} games {company}, {study.style.value} pilot. {INTERVALS}.{draft_note(deck)}"
