"""Whom a deck's win rate is measured against, and what they are called beside it."""

from collections.abc import Sequence
from itertools import islice

from deckbuilder.analysis.frankenfur.draws import blanks
from deckbuilder.analysis.request import Opponents, SimulationRequest, holds
from deckbuilder.cards.catalog import Catalog
from deckbuilder.cards.deck import Deck
from deckbuilder.cards.legality import check
from deckbuilder.cards.names import fold
from deckbuilder.games.frankenfur.game import PARTY
from deckbuilder.phrases import counted, listed

MAX_USUAL_OPPONENTS = 6
NAMED = 2  # more decks are counted


def opponents_of(request: SimulationRequest, compared: Sequence[Deck] = ()) -> Opponents:
    """The chosen decks, or else the newest legal ones without samples, or else the starters.

    A starter meets the other starters. The cards in the deck play no part in the choice, so an
    edit cannot change it. Neither the deck nor those that are being `compared` are among them.
    """
    deck, catalog = request.deck, request.catalog
    if chosen := [o for o in request.chosen if not any(holds(o, each) for each in compared)]:
        return _named(chosen, catalog)

    def is_tested(other: Deck) -> bool:
        return any(_is_same(other, each) for each in (deck, *compared))

    starters = request.starters()
    if not any(_is_same(starter, deck) for starter in starters.decks):
        own = (
            other
            for other in sorted(request.saved(), key=lambda other: -other.id)
            if other.mode != PARTY.key and not is_tested(other)
            if not has_samples(other, catalog) and check(other, catalog).legal
        )
        if newest := list(islice(own, MAX_USUAL_OPPONENTS)):
            return _named(newest, catalog)
    others = [starter for starter in starters.decks if not is_tested(starter)]
    if len(others) == len(starters.decks):
        return starters
    return starters._replace(name=counted(len(others), "other starter"), decks=others)


def has_samples(deck: Deck, catalog: Catalog) -> bool:
    return any(catalog.by_key[key].sample for key in deck.cards if key in catalog.by_key)


def _is_same(other: Deck, deck: Deck) -> bool:
    """A deck in a file has no id, and goes by its name."""
    return holds(other, deck) or fold(other.name) == fold(deck.name)


def _named(decks: Sequence[Deck], catalog: Catalog) -> Opponents:
    """A draft is easy to beat, so the name tells of it."""
    name = listed(f"{deck.name} (a draft)" if blanks(deck) else deck.name for deck in decks)
    if len(decks) > NAMED:
        name = f"{len(decks)} of your decks"
        if drafts := sum(blanks(deck) > 0 for deck in decks):
            name += f" ({counted(drafts, 'draft')})"
    return Opponents(name, decks, catalog)
