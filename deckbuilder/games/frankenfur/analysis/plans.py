"""Turns a request into the games to play and their opponents, and says in words which those are.

The window and the command line both start here, so that one question gets one answer.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from deckbuilder.analysis.coverage import Coverage
from deckbuilder.analysis.edits import changed_cards
from deckbuilder.analysis.request import Opponents, SimulationRequest, holds
from deckbuilder.analysis.units import INTERVALS
from deckbuilder.cards.card import Card
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.names import fold
from deckbuilder.games.frankenfur.analysis.draws import BLANK, blanks, draft_note
from deckbuilder.games.frankenfur.analysis.study import Study
from deckbuilder.games.frankenfur.description import PARTY, missing_parts
from deckbuilder.games.frankenfur.game import FRANKENFUR
from deckbuilder.games.frankenfur.match.initial_state import deal
from deckbuilder.games.frankenfur.match.setup import PilotStyle, Player
from deckbuilder.phrases import counted, listed, sentences

FIRST_LOOK = 1_000  # games
NAMED = 4  # of more decks, the rest are counted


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
        played = f"{counted(games, 'game')} {self.company}, {self.study.pilots}."
        return sentences(played, self.draft_note, f"{INTERVALS}.")


def plan_for(
    request: SimulationRequest,
    against: bool,
    *,
    mode: str | None = None,
    players: int | None = None,
    style: PilotStyle | None = None,
    opponent_style: PilotStyle | None = None,
    second: bool = False,
    seed: int = 0,
    as_listed: bool = False,
    compared: Sequence[Deck] = (),
) -> RunPlan:
    """What is not given follows the deck. Drafts are made up with blanks, unless `as_listed`."""
    deck, catalog = request.deck, request.catalog
    chosen = FRANKENFUR.mode(mode or deck.mode)
    mode, style = chosen.key, style or (PilotStyle.BEST_SCORE if against else PilotStyle.FASTEST)

    def cards(each: Deck, known: Catalog) -> tuple[Card, ...]:
        return deal(each, known) if as_listed else padded(each, known, mode)

    opponents, seats = None, list[Player]()
    if against and mode == deck.mode == PARTY.key:
        seats = [Player("its other seats", style)]
    elif against:
        opponents = opponents_of(request, compared)
        seats = [Player(o.name, style, cards(o, opponents.catalog)) for o in opponents.decks]
    if players is None:
        wanted = deck.players if mode == deck.mode else len(seats) + 1
        players = min(max(wanted, chosen.players[0]), chosen.players[-1])
    FRANKENFUR.new_deck(deck.name, mode, players)  # refuses a wrong number
    own = cards(deck, catalog)
    study = Study(deck.name, own, tuple(seats), mode, players, deck.ruleset, style, second, seed)
    study = study.piloted_by(style, opponent_style)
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


def opponents_of(request: SimulationRequest, compared: Sequence[Deck] = ()) -> Opponents:
    """The chosen decks, or else the starters as they ship.

    A starter meets the other starters. No deck's cards play a part in the choice, so an edit
    cannot change it. Neither the deck nor those that are being `compared` are among them.
    """
    starters, tested = request.starters(), (request.deck, *compared)
    others = [o for o in starters.decks if not any(_is_same(o, each) for each in tested)]
    if len(others) < len(starters.decks):
        starters = starters._replace(name=counted(len(others), "other starter"), decks=others)
    chosen = [o for o in request.chosen if not any(holds(o, each) for each in compared)]
    if not chosen:
        return starters
    name = starters.name if _same_lists(chosen, request.catalog, starters) else _names(chosen)
    return Opponents(name, chosen, request.catalog)


def _is_same(other: Deck, deck: Deck) -> bool:
    """A deck in a file has no id, and goes by its name."""
    return holds(other, deck) or fold(other.name) == fold(deck.name)


def _same_lists(decks: Sequence[Deck], catalog: Catalog, starters: Opponents) -> bool:
    """An edited starter is the user's own deck."""
    if len(decks) != len(starters.decks):
        return False
    dealt = [deal(deck, catalog) for deck in decks]
    shipped = (deal(starter, starters.catalog) for starter in starters.decks)
    return all(any(not changed_cards(cards, each) for each in dealt) for cards in shipped)


def _names(decks: Sequence[Deck]) -> str:
    """A draft is easy to beat, so it is marked, and comes before a narrow label ends."""
    names = [f"{deck.name} (a draft)" for deck in decks if blanks(deck)]
    names += [deck.name for deck in decks if not blanks(deck)]
    if len(names) > NAMED:
        names[NAMED - 1 :] = [counted(len(names) - NAMED + 1, "more deck")]
    return listed(names)
