"""Turns a request into the games to play, and says in words which games those are.

The window and the command line both start here, so that one question gets one answer.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from deckbuilder.analysis.coverage import Coverage
from deckbuilder.analysis.request import Opponents, SimulationRequest
from deckbuilder.analysis.units import INTERVALS
from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.games.frankenfur.analysis.draws import BLANK, blanks, draft_note
from deckbuilder.games.frankenfur.analysis.opponents import opponents_of
from deckbuilder.games.frankenfur.analysis.study import Study
from deckbuilder.games.frankenfur.description import PARTY, missing_parts
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match.initial_state import deal
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player
from deckbuilder.phrases import counted, sentences

FIRST_LOOK = 5_000


class RunPlan(NamedTuple):
    study: Study
    opponents: Opponents | None  # None alone, and for a party deck, which every seat shares
    coverage: Coverage

    @property
    def why_no_win_rate(self) -> str:
        """Empty if a win rate says something about the deck."""
        study = self.study
        if study.mode == PARTY.key:
            return "In Party Mode every seat draws from one pool, so a deck has no win rate."
        if not study.opponents:
            return "A deck that plays alone has no win rate."
        if all(map(missing_parts, (study.deck, *(other.deck for other in study.opponents)))):
            return "No deck here can come alive, so a win would only say who decks out last."
        return ""

    @property
    def company(self) -> str:
        """Such as "alone, going first"."""
        study = self.study
        seats = len(study.setups[0].players)
        order = "seats rotated" if study.rotates else "going first"
        if study.second:
            order = "going last" if seats > 2 else "going second"
        if study.mode == PARTY.key:
            pool = f", pooled with {self.opponents.name}" if self.opponents else ""
            played = "every seat played" if study.opponents else "the other seats only drawing"
            return f"in Party Mode for {seats}{pool}, {played}, {order}"
        if not self.opponents:
            return f"alone, {order}"
        return f"of {FRANKENFUR.mode(study.mode).label} against {self.opponents.name}, {order}"

    @property
    def draft_note(self) -> str:
        return draft_note(self.study.deck.count(BLANK))

    def byline(self, games: int) -> str:
        played = f"{counted(games, 'game')} {self.company}, {self.study.style.value} pilot."
        return sentences(played, self.draft_note, f"{INTERVALS}.")


def plan_for(
    request: SimulationRequest,
    against: bool,
    *,
    mode: str | None = None,
    players: int | None = None,
    style: PilotStyle | None = None,
    second: bool = False,
    seed: int = 0,
    as_listed: bool = False,
    compared: Sequence[Deck] = (),
) -> RunPlan:
    """What is not given follows the deck. Drafts are made up with blanks, unless `as_listed`."""
    deck, catalog = request.deck, request.catalog
    mode = FRANKENFUR.mode(mode or deck.mode).key
    style = style or (PilotStyle.BEST_SCORE if against else PilotStyle.FASTEST)

    def cards(each: Deck, known: Catalog) -> tuple[Card, ...]:
        return deal(each, known) if as_listed else padded(each, known, mode)

    opponents, seats = None, list[Player]()
    if against and mode == deck.mode == PARTY.key:
        seats = [Player("its other seats", style)]
    elif against:
        opponents = opponents_of(request, compared)
        seats = [Player(o.name, style, cards(o, opponents.catalog)) for o in opponents.decks]
    study = Study.of(
        deck,
        catalog,
        opponents.decks if opponents else (),
        mode=mode,
        players=players,
        style=style,
        second=second,
        seed=seed,
    )
    study = replace(study, deck=cards(deck, catalog), opponents=tuple(seats))
    study.check()
    return RunPlan(study, opponents, Coverage.of(deck, catalog, opponents))


def padded(deck: Deck, catalog: Catalog, mode: str) -> tuple[Card, ...]:
    """The deck's cards and its blanks. Outside Party Mode, a party deck needs one seat's cards."""
    return deal(deck, catalog) + (BLANK,) * blanks(
        deck if mode == PARTY.key else replace(deck, mode=mode)
    )


def stages(games: int) -> list[int]:
    """A first look, and then all the games."""
    return sorted({min(FIRST_LOOK, games), games})
