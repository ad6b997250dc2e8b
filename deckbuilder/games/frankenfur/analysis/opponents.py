"""Whom a deck's win rate is measured against, and what they are called beside it."""

from collections.abc import Sequence

from deckbuilder.analysis.edits import changed_cards
from deckbuilder.analysis.request import Opponents, SimulationRequest, holds
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.names import fold
from deckbuilder.games.frankenfur.analysis.draws import blanks
from deckbuilder.games.frankenfur.match.initial_state import deal
from deckbuilder.phrases import counted, listed

NAMED = 4  # of more decks, the rest are counted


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
